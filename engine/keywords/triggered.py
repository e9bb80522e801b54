"""Keywords that are triggered abilities."""

from engine.abilities import actions, changes, conditions, filters, flow, patterns, refs
from engine.abilities.ability import Triggered
from engine.abilities.terms import Zone
from engine.keywords.table import Meaning, plain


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


@plain("battle cry", "702.91")
def battle_cry() -> Meaning:
    others = refs.All(filters.every(filters.CREATURE, filters.OTHER, filters.Status("attacking")))
    return (Triggered(patterns.attacks(), flow.Apply(others, (changes.Pump(1, 0),), flow.THIS_TURN)),)
