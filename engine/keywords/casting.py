"""Keywords that change how a spell is cast or paid for."""

from engine.abilities import actions, amounts, changes, conditions, filters, flow, patterns, refs
from engine.abilities.ability import Keyword, SpecialAction, Triggered
from engine.abilities.casting import KeepX, ResolvesIntoGraveyard
from engine.abilities.mana import ManaCost
from engine.abilities.node import Amount, Condition, Effect, Filter
from engine.abilities.replacements import Redirect, Replace
from engine.abilities.rule_changes import CostChange, ExtraCost, MayPlay, PayWith, Splice, Way
from engine.abilities.terms import IN_EXILE, IN_GRAVEYARD, IN_HAND, ON_STACK, Verb, Zone
from engine.keywords.table import (
    Costs,
    Meaning,
    costed,
    itself,
    keyword,
    numbered_and_costed,
    plain,
    qualified,
    when_casting,
)

UNTAPPED_AND_YOURS = filters.every(filters.YOURS, filters.Not(filters.Status("tapped")))
EXILED_AFTERWARDS = Replace(patterns.Moves(filters.ITSELF, Zone.STACK), Redirect(Zone.EXILE))


def paid(name: str) -> Condition:
    return conditions.Fits(refs.THIS, filters.Paid(name))


def from_graveyard(way: Way) -> Meaning:
    return (itself(MayPlay(lands=False, way=way), zones=IN_GRAVEYARD),)


def face_down(way: Way, costs: Costs, *then: Effect) -> Meaning:
    turn_up = flow.then(KeepX(), actions.TurnFace(refs.THIS, up=True), *then)
    return when_casting(way), SpecialAction("turn face up", costs, turn_up)


@costed("kicker", "702.33")
def kicker(costs: Costs) -> Meaning:
    return (when_casting(ExtraCost(costs, "kicker", optional=True)),)


@costed("multikicker", "702.33")
def multikicker(costs: Costs) -> Meaning:
    return (when_casting(ExtraCost(costs, "kicker", optional=True, repeats=True)),)


@costed("buyback", "702.27")
def buyback(costs: Costs) -> Meaning:
    back = Replace(ResolvesIntoGraveyard(), Redirect(Zone.HAND))
    return when_casting(ExtraCost(costs, "buyback", optional=True)), itself(
        back, zones=ON_STACK, only_if=paid("buyback")
    )


@costed("flashback", "702.34")
def flashback(costs: Costs) -> Meaning:
    return from_graveyard(Way("flashback", costs, traits=(EXILED_AFTERWARDS,)))


@plain("retrace", "702.81")
def retrace() -> Meaning:
    land = refs.Choose(filters.every(filters.cards_in(Zone.HAND), filters.HasType("Land")))
    return from_graveyard(Way("retrace", extra=(actions.Discard(land),)))


@plain("convoke", "702.51")
def convoke() -> Meaning:
    return (when_casting(PayWith("convoke", filters.every(filters.CREATURE, UNTAPPED_AND_YOURS), colored=True)),)


@plain("improvise", "702.126")
def improvise() -> Meaning:
    return (when_casting(PayWith("improvise", filters.every(filters.permanent("Artifact"), UNTAPPED_AND_YOURS))),)


@plain("delve", "702.66")
def delve() -> Meaning:
    return (when_casting(PayWith("delve", filters.cards_in(Zone.GRAVEYARD), exile=True)),)


@qualified("affinity for", "702.41")
def affinity(what: Filter) -> Meaning:
    count = amounts.Count(refs.All(filters.every(what, filters.YOURS)))
    return (when_casting(CostChange(ManaCost(1), less=True, times=count)),)


def splice(onto: Filter, costs: Costs) -> Keyword:
    return keyword("splice", "702.47", itself(Splice(onto, costs), zones=IN_HAND))


@costed("morph", "702.37")
def morph(costs: Costs) -> Meaning:
    return face_down(Way("morph", (actions.pay("{3}"),), face_down=True), costs)


@costed("madness", "702.35")
def madness(costs: Costs) -> Meaning:
    cast = flow.May(actions.Cast(refs.EVENT_SUBJECT, costs, "madness"))
    or_not = flow.If(conditions.Untrue(conditions.DID), actions.Put(refs.EVENT_SUBJECT, Zone.GRAVEYARD))
    exile = Redirect(Zone.EXILE, then=flow.Reflexive(flow.then(cast, or_not)))
    return (itself(Replace(patterns.Does(Verb.DISCARD, subject=filters.ITSELF), exile), zones=IN_HAND),)


@numbered_and_costed("suspend", "702.62")
def suspend(time: Amount, costs: Costs) -> Meaning:
    exile = actions.Put(refs.THIS, Zone.EXILE, actions.Arrival(counters=(actions.Counters("time", time),)))
    special = SpecialAction("suspend", costs, exile, (conditions.CouldBeginCasting(),), zones=IN_HAND)
    return special, *_while_suspended()


def gained_suspend() -> Keyword:
    return keyword("suspend", "702.62", *_while_suspended())


def _while_suspended() -> Meaning:
    waiting = conditions.Fits(refs.THIS, filters.HasCounters("time"))
    last = patterns.While(patterns.Does(Verb.REMOVE_COUNTERS, None, filters.ITSELF, "time"), conditions.Untrue(waiting))
    while_yours = flow.Duration(as_long_as=conditions.Fits(refs.EACH, filters.YOURS))
    haste = flow.Apply(refs.THIS, (changes.Gain((plain.keywords["haste"](),)),), while_yours)
    cast_a_creature = conditions.both(conditions.DID, conditions.Fits(refs.THIS, filters.HasType("Creature")))
    play = flow.then(flow.May(actions.Cast(refs.THIS, (), "suspend")), flow.If(cast_a_creature, haste))
    return (
        Triggered(patterns.YOUR_UPKEEP, actions.RemoveCounters("time", 1, refs.THIS), waiting, zones=IN_EXILE),
        Triggered(last, play, zones=IN_EXILE),
    )


@plain("cascade", "702.85")
def cascade() -> Meaning:
    return (Triggered(patterns.CAST_THIS, actions.Cascade(), zones=ON_STACK),)
