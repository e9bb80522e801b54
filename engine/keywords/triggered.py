"""Keywords that trigger on a death or a spell, and those that work from the graveyard."""

from engine.abilities import actions, amounts, conditions, filters, flow, keyworded, patterns, refs
from engine.abilities.ability import Triggered
from engine.abilities.node import Amount
from engine.abilities.replacements import DoInstead, Replace
from engine.abilities.terms import IN_GRAVEYARD, Verb, Zone
from engine.keywords.table import Costs, Meaning, costed, grow, itself, numbered, plain

_BACK_TO_HAND = actions.Put(refs.THIS, Zone.HAND, origin=Zone.GRAVEYARD)


def _returns_with(counter: str) -> Meaning:
    arrival = actions.Arrival(under_owner=True, counters=(actions.Counters(counter),))
    had_none = conditions.Fits(refs.THIS, filters.Not(filters.HasCounters(counter)))
    return (Triggered(patterns.dies(), actions.Put(refs.THIS, Zone.BATTLEFIELD, arrival), had_none),)


@plain("persist", "702.79")
def persist() -> Meaning:
    return _returns_with("-1/-1")


@plain("undying", "702.93")
def undying() -> Meaning:
    return _returns_with("+1/+1")


@numbered("afterlife", "702.135")
def afterlife(count: Amount) -> Meaning:
    flying = (plain.keywords["flying"](),)
    spirit = actions.Token(frozenset({"Creature", "Spirit"}), frozenset({"white", "black"}), 1, 1, flying)
    return (Triggered(patterns.dies(), actions.Create(count, spirit)),)


@numbered("soulshift", "702.46")
def soulshift(count: Amount) -> Meaning:
    spirit = filters.every(
        filters.cards_in(Zone.GRAVEYARD, refs.YOU),
        filters.HasType("Spirit"),
        filters.Compare("mana value", "<=", count),
    )
    return (Triggered(patterns.dies(), flow.May(actions.Put(refs.Target(spirit), Zone.HAND))),)


@costed("recover", "702.59")
def recover(costs: Costs) -> Meaning:
    death = patterns.Moves(filters.CREATURE, Zone.BATTLEFIELD, Zone.GRAVEYARD, filters.IS_YOU)
    outcome = flow.If(conditions.DID, _BACK_TO_HAND, actions.Put(refs.THIS, Zone.EXILE))
    return (Triggered(death, flow.then(flow.May(flow.then(*costs)), outcome), zones=IN_GRAVEYARD),)


@numbered("dredge", "702.52")
def dredge(count: Amount) -> Meaning:
    instead = DoInstead(flow.then(actions.Mill(count), _BACK_TO_HAND))
    enough = conditions.exists(filters.cards_in(Zone.LIBRARY, refs.YOU), ">=", count)
    draws = Replace(patterns.Does(Verb.DRAW, filters.IS_YOU), instead, optional=True)
    return (itself(draws, zones=IN_GRAVEYARD, only_if=enough),)


@plain("extort", "702.101")
def extort() -> Meaning:
    drain = flow.then(
        flow.By(filters.OPPONENTS, actions.LoseLife(1)), actions.GainLife(amounts.AmountThisWay(Verb.LOSE_LIFE))
    )
    effect = flow.then(flow.May(actions.pay("{W/B}")), flow.If(conditions.DID, drain))
    return (Triggered(patterns.Does(Verb.CAST, filters.IS_YOU, filters.SPELL), effect),)


@plain("umbra armor", "702.89")
def umbra_armor() -> Meaning:
    instead = DoInstead(flow.then(keyworded.RemoveDamage(refs.EVENT_SUBJECT), actions.Destroy(refs.THIS)))
    return (itself(Replace(patterns.Does(Verb.DESTROY, subject=filters.Is(refs.HOST)), instead)),)


@plain("haunt", "702.55")
def haunt() -> Meaning:
    haunts = keyworded.Haunt(refs.Target(filters.CREATURE))
    resolved = keyworded.Resolved(patterns.Moves(filters.ITSELF, Zone.STACK, Zone.GRAVEYARD))
    return Triggered(patterns.dies(), haunts), Triggered(resolved, haunts, zones=IN_GRAVEYARD)


@plain("increment", "702.191")
def increment() -> Meaning:
    spent = amounts.ManaSpent(refs.EVENT_SUBJECT)
    smaller = filters.either(filters.Compare("power", "<", spent), filters.Compare("toughness", "<", spent))
    test = conditions.Fits(refs.THIS, filters.every(filters.HasType("Creature"), smaller))
    return (Triggered(patterns.Does(Verb.CAST, filters.IS_YOU, filters.SPELL), grow(), test),)
