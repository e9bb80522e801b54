"""Keywords that make a permanent temporary, or costly to keep."""

from dataclasses import replace

from engine.abilities import actions, amounts, conditions, filters, flow, keyworded, patterns, refs
from engine.abilities.ability import Triggered
from engine.abilities.node import Amount, Effect
from engine.abilities.terms import Verb
from engine.keywords.table import Costs, Meaning, costed, enters_with, numbered, plain

PAID, UNPAID = "pay upkeep for", "fail to pay upkeep for"
_SACRIFICE = actions.Sacrifice(refs.THIS)
_PAID = flow.If(conditions.DID, keyworded.Mark(PAID, refs.THIS))


@costed("echo", "702.30")
def echo(costs: Costs) -> Meaning:
    unless_paid = flow.Unless(_SACRIFICE, refs.YOU, flow.then(*costs))
    return (Triggered(patterns.YOUR_UPKEEP, flow.then(unless_paid, _PAID), keyworded.NewSinceLastUpkeep()),)


@costed("cumulative upkeep", "702.24")
def cumulative_upkeep(costs: Costs) -> Meaning:
    age, once = amounts.CountersOn("age", refs.THIS), flow.then(*costs)
    cost: Effect = keyworded.PayEach(once, age)
    if isinstance(once, actions.PayMana):
        cost = replace(once, times=amounts.times(once.times, age))
    unpaid = flow.then(keyworded.Mark(UNPAID, refs.THIS), _SACRIFICE)
    effect = flow.then(
        actions.PutCounters(actions.Counters("age"), refs.THIS), flow.Unless(unpaid, refs.YOU, cost), _PAID
    )
    return (Triggered(patterns.YOUR_UPKEEP, effect, conditions.Fits(refs.THIS, filters.PERMANENT)),)


@numbered("fading", "702.32")
def fading(count: Amount) -> Meaning:
    fades = flow.then(
        actions.RemoveCounters("fade", 1, refs.THIS), flow.If(conditions.Untrue(conditions.DID), _SACRIFICE)
    )
    return enters_with("fade", count), Triggered(patterns.YOUR_UPKEEP, fades)


@plain("vanishing", "702.63")
def vanishing_as_it_is() -> Meaning:
    has_time = conditions.Fits(refs.THIS, filters.HasCounters("time"))
    last = patterns.While(
        patterns.Does(Verb.REMOVE_COUNTERS, None, filters.ITSELF, "time"), conditions.Untrue(has_time)
    )
    ticks = Triggered(patterns.YOUR_UPKEEP, actions.RemoveCounters("time", 1, refs.THIS), has_time)
    return ticks, Triggered(last, _SACRIFICE)


@numbered("vanishing", "702.63")
def vanishing(count: Amount) -> Meaning:
    return enters_with("time", count), *vanishing_as_it_is().abilities
