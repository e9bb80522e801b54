"""How clauses make sentences: subjects, "may", "unless", "then", "for each", delays and durations."""

from dataclasses import replace

from engine.abilities import actions, amounts, conditions, filters, flow, patterns, refs
from engine.abilities.node import Amount, Effect, Node, Pattern, Ref, find, substitute
from engine.abilities.terms import Step
from engine.oracle.grammar import Rule, list_of, mapped, run_of, starting, table
from engine.oracle.phrases import (
    action,
    amount,
    clause,
    condition,
    duration,
    each,
    mana_cost,
    player,
    qualifier,
    sentence,
    statement,
)
from engine.oracle.topics.conditions import steps, whose_turn
from engine.oracle.topics.options import labelled, one_of

_kind_of_player = table({"player": filters.PLAYER, "opponent": filters.OPPONENT})
_kind_of_player.means("other player", filters.every(filters.PLAYER, filters.OTHER))
AND_THEN = "(, then|, and|, and then|and|and then|,)"


def _is_third_person(word: str) -> bool:
    return word.endswith("s") and not word.endswith("ss")


imperative = starting(lambda word: not _is_third_person(word), action)
_third_person = starting(_is_third_person, action)


def _chain(step: Rule[Effect]) -> Rule[Effect]:
    return mapped("$", lambda steps: flow.then(*steps), run_of(step, AND_THEN))


def _alternatives(step: Rule[Effect]) -> Rule[Effect]:
    return mapped("$", lambda options: one_of(*options), list_of(labelled(step), "or", 2))


imperatives = _chain(imperative)
_caused: Rule[Effect] = Rule()
"""After "have": that player lose 1 life, ~ deal 2 damage to you"""
_caused.include(clause, penalty=1)
_caused.add("$ $", lambda who, effect: None if _anyone(who) else flow.By(who, effect), player, imperatives, penalty=2)
_option: Rule[Effect] = Rule[Effect]().include(imperative)
_option.add("[choose to] have $", lambda effect: effect, _caused)

_one_payment: Rule[Effect] = Rule[Effect]().include(action)
_one_payment.add("(has|have) $", lambda effect: effect, _caused)
payment: Rule[Effect] = Rule[Effect]().include(_one_payment)
"""After "unless [a player]"."""
payment.include(_alternatives(_one_payment), penalty=2)
payment.add("$ and $", flow.then, action, action, penalty=1)
_mana = labelled(mapped("$", actions.PayMana, mana_cost), "pay")
payment.add("pay* $ or $", one_of, _mana, _mana, penalty=1)

optional: Rule[Effect] = mapped("may [also] $", flow.May, _chain(_option))
optional.add("may $", flow.May, _alternatives(_option), penalty=2)


def _steps(step: Rule[Effect]) -> Rule[Effect]:
    """A "may" covers all that follows it and can."""
    chain: Rule[Effect] = Rule[Effect]().include(step).include(optional)
    chain.add(f"$ {AND_THEN} $", flow.then, step, chain)
    chain.add(f"$ {AND_THEN} $", flow.then, optional, chain, penalty=1)
    return chain


_their_step: Rule[Effect] = Rule[Effect]().include(_third_person)
_their_step.add(
    "$ unless (they|that player) $", lambda effect, cost: flow.Unless(effect, refs.ACTOR, cost), _third_person, payment
)
_their_step.include(_alternatives(_third_person), penalty=4)
_their_steps, _your_steps = _steps(_their_step), _steps(imperative)

clause.include(imperative)
clause.include(_alternatives(imperative), penalty=4)
clause.add(
    "$ [each|also] $",
    lambda who, effect: None if who == refs.YOU or _anyone(who) else flow.By(who, effect),
    player,
    _their_steps,
)
clause.add("you [also] $", lambda effect: flow.By(refs.YOU, effect), _your_steps)
clause.add("they $", lambda effect: flow.By(refs.Pronoun(filters.PLAYER), effect), _your_steps)
clause.add("$ each $", flow.By, player, imperatives)
clause.add("any $ $", lambda who, effect: flow.By(refs.All(who), effect), _kind_of_player, optional, penalty=-1)
clause.add("$ $", lambda effect, until: replace(effect, duration=until), statement, duration)
clause.include(statement, penalty=1)
clause.add(
    "each of them $", lambda effect: flow.By(refs.Pronoun(filters.PLAYER, True), effect), _their_steps, penalty=1
)
player.means("that attacking player", refs.ActivePlayer(), penalty=1)
clause.add("also $", lambda effect: effect, imperative)

qualifier.means("who (does|did|do)", filters.Is(flow.WHO_DID), penalty=1)
qualifier.means("who (doesn't|didn't|don't|can't)", filters.Is(flow.WHO_DID_NOT), penalty=1)


def _anyone(who: Ref) -> bool:
    """ "Any player may" and "a player" choose nobody."""
    return isinstance(who, refs.Choose) and who.filter == filters.PLAYER


later: Rule[Pattern] = Rule()
"""When a delayed trigger triggers."""
later.add(
    "at the beginning of $ next $",
    lambda who, when: patterns.Begins(when, None if who == filters.PLAYER else who),
    whose_turn,
    steps,
)
later.means(
    "at (end of combat|the end of combat|this turn's next end of combat)", patterns.Begins((Step.END_OF_COMBAT,))
)
later.means("at the beginning of the next turn's upkeep", patterns.Begins((Step.UPKEEP,)), penalty=1)
later.means("at the beginning of the next combat [phase]", patterns.Begins((Step.BEGINNING_OF_COMBAT,)))
later.add(
    "at the beginning of (combat on $ next turn|$ next combat [phase])",
    lambda who: None if who == filters.PLAYER else patterns.Begins((Step.BEGINNING_OF_COMBAT,), who),
    whose_turn,
)


def _delayed(effect: Effect, when: Pattern) -> Effect:
    """In "under its owner's control at the beginning of their next upkeep", it is the owner's."""
    if isinstance(effect, actions.Put) and effect.how.under_owner and isinstance(effect.what, refs.Pronoun | refs.This):
        owner = refs.OwnerOf(effect.what)
        when = substitute(when, lambda node: owner if node == refs.Pronoun(filters.PLAYER) else None)
    return flow.Delay(effect, when, targets_now=bool(find(effect, refs.Target)))


def _unless(effect: Effect, who: Ref, cost: Effect) -> Effect:
    return flow.Unless(effect, refs.All(who.filter) if isinstance(who, refs.Choose) else who, cost)


_qualified: Rule[Effect] = Rule[Effect]().include(clause)
_qualified.add(
    "$ unless $ $",
    _unless,
    clause,
    player,
    payment,
    penalty=1,
)
_qualified.add("$ if $", flow.Provided, clause, condition, penalty=1)
_qualified.add(
    "$ unless $", lambda effect, test: flow.Provided(effect, conditions.Untrue(test)), clause, condition, penalty=2
)
_qualified.add(
    "$ $",
    _delayed,
    clause,
    later,
    penalty=1,
)

_qualified.add(
    "$ $ if $",
    lambda effect, when, test: None if find(effect, refs.Target) else flow.Delay(flow.Provided(effect, test), when),
    clause,
    later,
    condition,
    penalty=2,
)
_qualified.add(
    "$ $ unless $",
    lambda effect, when, test: (
        None if find(effect, refs.Target) else flow.Delay(flow.Provided(effect, conditions.Untrue(test)), when)
    ),
    clause,
    later,
    condition,
    penalty=3,
)


def _joined(first: Effect, rest: Effect) -> Effect:
    """In "A gains flying and B gains haste until end of turn", both last that long."""
    following = flow.steps(rest)[0]
    if isinstance(first, flow.Apply) and first.duration == flow.FOREVER and isinstance(following, flow.Apply):
        first = replace(first, duration=following.duration)
    return flow.then(first, rest)


clauses: Rule[Effect] = Rule[Effect]().include(_qualified)
clauses.add(f"$ {AND_THEN} $", _joined, _qualified, clauses, penalty=2)


def lasting(until: flow.Duration, effect: Effect) -> Effect | None:
    def timed(node: Node) -> Node | None:
        return replace(node, duration=until) if isinstance(node, flow.Apply) and node.duration == flow.FOREVER else None

    done = substitute(flow.Sequence((effect,)), timed).effects[0]
    return None if done == effect else done


body: Rule[Effect] = Rule[Effect]().include(clauses)
"""A sentence without a leading "if" or "then"."""
body.add("$ , where x is $", flow.WhereX, clauses, amount)
body.add(
    f"$ , where x is $ {AND_THEN} $",
    lambda first, value, rest: flow.then(flow.WhereX(first, value), rest),
    clauses,
    amount,
    clauses,
    penalty=3,
)
body.add("$ , $", lasting, duration, body)
body.add("$ , $", lambda when, effect: flow.Delay(effect, when), later, sentence)
body.add(
    "unless $ $ , $",
    lambda who, cost, effect: (
        flow.then(actions.Select(who), _unless(effect, refs.Pronoun(filters.PLAYER), cost))
        if isinstance(who, refs.Target)
        else _unless(effect, who, cost)
    ),
    player,
    payment,
    body,
)
_no_pronoun = mapped("$", lambda test: None if find(test, refs.Pronoun) else test, condition)
body.add(
    "unless $ , $", lambda test, effect: flow.Provided(effect, conditions.Untrue(test)), _no_pronoun, body, penalty=2
)


def _for_each(how_many: Amount, effect: Effect) -> Effect | None:
    if not isinstance(how_many, amounts.Count):
        return None if find(effect, refs.Target) else flow.Repeat(effect, how_many, at_once=True)
    things = how_many.what
    of_players = isinstance(things, refs.All) and things.filter in (filters.PLAYER, filters.OPPONENT)
    if find(effect, refs.Target) and not (of_players and _each_has_a_player(effect)):
        return None
    return flow.ForEach(things, effect)


def _each_has_a_player(effect: Effect) -> bool:
    return all(find(target, refs.Pronoun) for target in find(effect, refs.Target))


body.add("for each $ , $", _for_each, each, body)
