"""How sentences make a paragraph: which of them a later one belongs to."""

from dataclasses import replace
from itertools import takewhile

from engine.abilities import conditions, filters, flow, refs
from engine.abilities.chance import LastFlip
from engine.abilities.node import Condition, Effect, Node, find, substitute
from engine.oracle.grammar import Rule, mapped, run_of
from engine.oracle.phrases import clause, how_many, paragraph, player, sentence
from engine.oracle.topics.conditions import simple
from engine.oracle.topics.sentences import imperative

Sentences = tuple[Effect, ...]


class OncePerTurn(Effect):
    """ "Do this only once each turn". None is left in a paragraph."""


_line: Rule[Effect] = Rule[Effect]().include(sentence).means("do this only once each turn", OncePerTurn())

_more_times = mapped("$ more time*", lambda count: count, how_many).means("once", 1)
clause.add("repeat this process $", flow.Again, _more_times)
clause.means("repeat this process", flow.Again())
clause.means("you may repeat this process any number of times", flow.May(flow.Again()))

simple.add("you (don't|didn't|can't) $", lambda done: conditions.Untrue(flow.DidThat(done)), imperative, penalty=4)
simple.add(
    "(they|that player|the player) (don't|doesn't|didn't|can't) $",
    lambda done: conditions.Untrue(flow.DidThat(done)),
    imperative,
    penalty=4,
)
simple.means("(no player does|no opponent does|none of them do)", conditions.Untrue(conditions.DID), penalty=1)
simple.means("(you|they) pay", conditions.DID, penalty=1)
clause.means("repeat this process until no one puts a card onto the battlefield", flow.If(conditions.DID, flow.Again()))
simple.means("(a player|an opponent|any player) does [either]", conditions.DID, penalty=1)


def _asks_about_did(one: Effect) -> bool:
    return isinstance(one, flow.If) and flow.is_about_did(one.condition)


def _restated(before: Effect, one: Effect) -> Effect | None:
    """ "If you don't put it into your hand" is "if you don't", when that is what the sentence before does."""
    for said in find(one, flow.DidThat):
        to = getattr(said.effect, "to", None)
        alike = [node for node in find(before, type(said.effect)) if getattr(node, "to", None) == to]
        if len(alike) != 1:
            return None
    return substitute(flow.Sequence((one,)), _as_did).effects[0]


def _as_did(node: Node) -> Condition | None:
    return conditions.DID if isinstance(node, flow.DidThat) else None


def _once_each_turn(before: Effect) -> Effect | None:
    options = find(before, flow.May)
    if len(options) != 1:
        return None
    once = replace(options[0], once_each_turn=True)
    return substitute(flow.Sequence((before,)), lambda node: once if node is options[0] else None).effects[0]


def _is_about_each_of_them(before: Effect, one: Effect) -> bool:
    """ "Each opponent may discard a card. If they don't, they lose 3 life." """
    return (
        isinstance(before, flow.By)
        and isinstance(before.players, refs.All)
        and _asks_about_did(one)
        and refs.Pronoun(filters.PLAYER) in one.below
    )


def _goes_with_each(repeated: Effect, one: Effect) -> bool:
    """ "For each creature, its controller may pay {1}. If they don't, tap it." """
    if isinstance(one, flow.Otherwise):
        return isinstance(flow.steps(repeated)[-1], flow.If | flow.Provided)
    if not isinstance(one, flow.If):
        return False
    about_it = refs.Pronoun() in one.condition.below and any(not said.plural for said in find(repeated, refs.Pronoun))
    return about_it or flow.is_about_did(one.condition) or isinstance(one.condition, LastFlip)


def _add(done: Sentences, one: Effect) -> Sentences | None:
    """The paragraph so far with one more sentence."""
    if not done:
        return None if isinstance(one, OncePerTurn) else (one,)
    last = done[-1]
    if isinstance(one, OncePerTurn):
        limited = _once_each_turn(flow.then(*done))
        return limited and flow.steps(limited)
    if find(one, flow.DidThat):
        plain = _restated(last, one)
        return plain and _add(done, plain)
    if isinstance(last, flow.Reflexive) and not find(last, flow.May) and _asks_about_did(one):
        return (*done, one)
    if isinstance(last, flow.Reflexive) and not (isinstance(one, flow.Reflexive) and last.only_if and one.only_if):
        inner = _add(flow.steps(last.effect), one)
        if isinstance(one, flow.Otherwise) and not isinstance(flow.steps(last.effect)[-1], flow.If | flow.Provided):
            return (*done, flow.If(conditions.Untrue(conditions.DID), one.effect)) if last.only_if is None else None
        return inner and (*done[:-1], replace(last, effect=flow.then(*inner)))
    if isinstance(last, flow.By) and _is_about_each_of_them(last, one):
        return (*done[:-1], replace(last, effect=flow.then(last.effect, one)))
    if isinstance(last, flow.ForEach | flow.Repeat) and _goes_with_each(last.effect, one):
        inner = _add(flow.steps(last.effect), one)
        return inner and (*done[:-1], replace(last, effect=flow.then(*inner)))
    if isinstance(one, flow.Otherwise):
        cases = [*takewhile(lambda step: isinstance(step, flow.If) and not _asks_about_did(step), reversed(done))]
        if len(cases) > 1:
            tests = tuple(step for step in reversed(cases) if isinstance(step, flow.If))
            return (*done[: -len(cases)], flow.Cases(tests, one.effect))
    if any(isinstance(node, flow.Again) for node in one.below):
        return (flow.Process(flow.then(*done, one)),)
    return (*done, one)


def joined_sentences(sentences: Sentences) -> Effect | None:
    done: Sentences | None = ()
    for one in sentences:
        done = None if done is None else _add(done, one)
    return None if done is None else flow.then(*done)


_plain: Rule[Effect] = mapped("$ .", joined_sentences, run_of(_line, ".", penalty=1))
paragraph.include(_plain)
paragraph.add(
    "repeat the following process $ times . $", lambda times, done: flow.Repeat(done, times), how_many, _plain
)
paragraph.add(
    "repeat the following process for $ in turn order . $",
    lambda who, done: flow.ForEach(who, done) if isinstance(who, refs.All) else None,
    player,
    _plain,
)
