"""Keyword actions that move cards, and seeing hidden cards."""

from engine.abilities import actions, card_actions, conditions, filters, flow, refs
from engine.abilities.ability import Static
from engine.abilities.card_actions import Behold, CollectEvidence, Forage, Manifest, ManifestDread, Sees
from engine.abilities.node import Ability, Amount, Condition, Effect, Ref
from engine.abilities.piles import MovedFrom
from engine.abilities.rule_changes import ExtraCost
from engine.abilities.terms import Zone
from engine.keywords.exiling import champion
from engine.oracle.grammar import Rule, flag, mapped, maybe, table
from engine.oracle.phrases import (
    Noun,
    ability,
    action,
    clause,
    condition,
    cost,
    how_many,
    noun,
    objects,
    player,
    statement,
    whose,
)
from engine.oracle.topics.keywords import written
from engine.oracle.topics.moving import is_located
from engine.oracle.topics.nouns import head

_times: Rule[Amount] = mapped("$ times", lambda count: count, how_many).means("twice", 2)

clause.add("$ explore* [again]", card_actions.Explore, objects)
clause.add(
    "$ explore* $",
    lambda what, times: None if isinstance(what, refs.Choose) else flow.Repeat(card_actions.Explore(what), times),
    objects,
    _times,
)
clause.add("$ connive* $", lambda what, count: card_actions.Connive(what, count or 1), objects, maybe(how_many))
action.means("learn*", card_actions.Learn())
action.add("discover* $", card_actions.Discover, how_many)
action.add("airbend* $", card_actions.Airbend, objects)
action.add("fateseal* $", lambda count: actions.Scry(count, library=refs.Choose(filters.OPPONENT)), how_many)
action.add(
    "$ $",
    lambda cloak, what: Manifest(what, cloak) if is_located(what) else None,
    table({"manifest*": False, "cloak*": True}),
    objects,
)
action.add(
    "exile $ in a face-down pile , shuffle that pile , then $ (those cards|them)",
    lambda what, cloak: flow.then(
        actions.Put(what, Zone.EXILE, actions.Arrival(face_down=True)), Manifest(MovedFrom(Zone.EXILE), cloak)
    ),
    objects,
    table({"manifest": False, "cloak": True}),
)
action.add("manifest* dread $", lambda times: ManifestDread(times or 1), maybe(_times))


def _behold(count: Amount, kind: Noun, exile: bool | None) -> Effect:
    quality = filters.every(*(part for part in filters.conjuncts(kind.filter) if part != filters.PERMANENT))
    return Behold(quality, count, bool(exile))


_payable: Rule[Effect] = Rule()
_payable.add("collect* evidence $", CollectEvidence, how_many)
_payable.means("forage*", Forage())
_payable.add("behold* $ $ $", _behold, how_many, head, flag("and exile it"))
action.include(_payable)
cost.include(_payable)


def _optional_cost(paid: Effect) -> Ability | None:
    name = "behold" if isinstance(paid, Behold) else "collect evidence" if isinstance(paid, CollectEvidence) else None
    return Static(refs.THIS, (ExtraCost((paid,), name, optional=True),)) if name else None


def _was_paid(name: str) -> Condition:
    return conditions.Fits(refs.THIS, filters.Paid(name))


ability.add("as an additional cost to cast ~ , you may $ .", _optional_cost, _payable, penalty=-2)
condition.means("evidence was collected", _was_paid("collect evidence"))
condition.add("(a|an) $ was beheld", lambda _: _was_paid("behold"), head)
written.add("champion (a|an) $", lambda kind: champion(kind.filter), noun)


def _seen(cards: Ref) -> flow.Apply:
    return flow.Apply(refs.YOU, (Sees(cards),))


_hidden: Rule[Ref] = Rule()
_hidden.add("the top card of $ library", refs.TopCards, whose)
_hidden.add("$", lambda kind: refs.All(kind.filter) if filters.Status("face down") in kind.filter.below else None, noun)
statement.add("you may look at $ any time", _seen, _hidden)
statement.add("you may look at $ and at $ any time", lambda *both: _seen(refs.Several(both)), _hidden, _hidden)
statement.means("[you] play with (the top card of your library|your hand) revealed", _seen(refs.YOU))
statement.add(
    "$ play* with (the top card of their (library|libraries)|their hand*) revealed",
    lambda who: flow.Apply(who, (Sees(),)),
    player,
)
clause.add("you may look at $ for as long as (it remains|they remain) exiled", actions.Select, objects, penalty=-1)
