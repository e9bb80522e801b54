"""Phrases about Vehicles, Mounts and stationing."""

from engine.abilities import conditions, crewing, filters, patterns, refs
from engine.abilities.crewing import CREW, CREWED, IS_SADDLED, SADDLE, SADDLED, STATION, CountsAs
from engine.abilities.node import Filter, Pattern
from engine.abilities.rule_changes import Cant
from engine.abilities.terms import Verb
from engine.oracle.grammar import Rule, table
from engine.oracle.phrases import (
    action,
    adjective,
    any_such,
    clause,
    event,
    noun,
    number,
    objects,
    predicate,
    qualifier,
)
from engine.oracle.topics.conditions import simple
from engine.oracle.topics.events import plain_event

_purposes = table(
    {
        "crew* vehicles": (CREW,),
        "saddle* mounts and crew* vehicles": (SADDLE, CREW),
        "station* permanents": (STATION,),
        "crew* vehicles and station* permanents": (CREW, STATION),
    }
)
_how = table({"crewed": CREW, "saddled": SADDLE})
_ITS = "(its|their)"
predicate.add(
    f"$ as though {_ITS} power were $ greater", lambda purposes, bonus: (CountsAs(purposes, bonus),), _purposes, number
)
predicate.add(
    f"$ using {_ITS} toughness rather than {_ITS} power",
    lambda purposes: (CountsAs(purposes, toughness=True),),
    _purposes,
)
predicate.means("can't attack , block , or crew vehicles", (Cant(Verb.ATTACK), Cant(Verb.BLOCK), crewing.CantCrew()))
action.add(
    "tap any number of $ with total power $ or greater",
    lambda described, total: crewing.TapWithPower(described.filter, total),
    noun,
    number,
)


def _mounts(how: str, rider: Filter | None, mount: Filter | None) -> Pattern:
    return patterns.Does(Verb.KEYWORD_ACTION, rider, mount, how)


def _mounted_this(how: str) -> Filter:
    return filters.ThisTurn(_mounts(how, None, filters.ITSELF), "actor")


adjective.means("saddled", IS_SADDLED)
qualifier.add("that $ (it|~) this turn", _mounted_this, _how)
qualifier.add("$ by ~ this turn", lambda how: filters.ThisTurn(_mounts(how, filters.ITSELF, None)), _how)
simple.add(
    "$ $ (it|~) this turn",
    lambda rider, how: _was_mounted(how, rider),
    any_such,
    _how,
)


def _was_mounted(how: str, rider: Filter) -> conditions.Fits:
    return conditions.Fits(refs.THIS, filters.ThisTurn(_mounts(how, rider, None)))


clause.add("$ become* saddled until end of turn", lambda what: crewing.BecomeMounted(what, SADDLED), objects)

_mounting: Rule[Pattern] = Rule()
_mounting.add(
    "$ becomes $", lambda what, how: crewing.becomes(how, what), any_such, table({"crewed": CREWED, "saddled": SADDLED})
)
_mounting.add("$ crews $", lambda rider, vehicle: _mounts(CREW, rider, vehicle), any_such, any_such)
_mounting.add(
    "$ saddles $ or crews $",
    lambda rider, mount, vehicle: crewing.CrewsOrSaddles(Verb.KEYWORD_ACTION, rider, filters.either(mount, vehicle)),
    any_such,
    any_such,
    any_such,
)
plain_event.include(_mounting)
event.means(
    "(~|it) attacks while saddled",
    patterns.While(patterns.attacks(), conditions.Fits(refs.THIS, IS_SADDLED)),
    penalty=-1,
)
