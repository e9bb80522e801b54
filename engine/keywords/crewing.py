"""Crew, saddle and station."""

from engine.abilities import actions, changes, crewing, filters, flow, refs
from engine.abilities.ability import Activated
from engine.abilities.node import Amount
from engine.keywords.activated import AS_A_SORCERY
from engine.keywords.table import Meaning, numbered, plain

_HELPERS = filters.every(filters.CREATURE, filters.YOURS, filters.OTHER, filters.Not(filters.Status("tapped")))


@numbered("crew", "702.122")
def crew(power: Amount) -> Meaning:
    animate = flow.Apply(refs.THIS, (changes.AddTypes(frozenset({"Artifact", "Creature"})),), flow.THIS_TURN)
    effect = flow.then(animate, crewing.BecomeMounted(refs.THIS, crewing.CREWED))
    return (Activated((crewing.TapWithPower(_HELPERS, power, crewing.CREW),), effect),)


@numbered("saddle", "702.171")
def saddle(power: Amount) -> Meaning:
    cost = crewing.TapWithPower(_HELPERS, power, crewing.SADDLE)
    return (Activated((cost,), crewing.BecomeMounted(refs.THIS, crewing.SADDLED), AS_A_SORCERY),)


@plain("station", "702.184")
def station() -> Meaning:
    charge = actions.PutCounters(actions.Counters("charge", crewing.StationPower()), refs.THIS)
    return (Activated((actions.Tap(refs.Choose(_HELPERS)),), charge, AS_A_SORCERY),)
