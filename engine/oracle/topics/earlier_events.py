"""What happened to objects this turn, or last turn: as a condition, a count and a qualifier."""

from dataclasses import replace
from typing import NamedTuple

from engine.abilities import amounts, filters, patterns, refs
from engine.abilities.conditions import Holds
from engine.abilities.filters import Not, Period, ThisTurn, either, every
from engine.abilities.node import Filter, Pattern, Ref, find
from engine.abilities.patterns import Does, Moves
from engine.abilities.refs import TESTED
from engine.abilities.status import ArrivedBy
from engine.abilities.terms import Verb, Zone
from engine.oracle.grammar import Rule, flag, mapped, maybe, table
from engine.oracle.phrases import (
    Compared,
    Place,
    any_such,
    each,
    fact,
    noun,
    place,
    qualifier,
    whose,
)
from engine.oracle.topics.conditions import simple, some
from engine.oracle.topics.nouns import in_place, someone
from engine.oracle.topics.player_facts import contracted
from engine.oracle.topics.references import as_test
from engine.oracle.topics.words import damage_kind

period: Rule[Period] = table({"this turn": "this turn", "last turn": "last turn", "this combat": "this combat"})
THEY, AT_LEAST_ONE = filters.Is(TESTED), Compared(">=", 1)
HAS = "[has|have|'s]"
who_it_is: Rule[Filter] = mapped("$", as_test, someone)
who_it_is.add("$", filters.Is, contracted)
by_what = maybe(mapped("by $", lambda what: what, any_such))
to_what = maybe(mapped("to $", lambda what: what, any_such))


class Befell(NamedTuple):
    """An event, with `filters.ANYTHING` in the role of the object that it happened to."""

    event: Pattern
    role: str = "subject"

    def to(self, wanted: Filter) -> Pattern:
        return replace(self.event, **{self.role: every(wanted, getattr(self.event, self.role) or filters.ANYTHING)})


befell: Rule[Befell] = Rule()
"""died, entered under your control, was dealt damage by ~"""
_under = maybe(mapped("under $ control", lambda who: who, whose))


def _controlled(who: Ref | None) -> Filter:
    return filters.ControlledBy(who) if who else filters.ANYTHING


befell.add("[has|have] died $", lambda who: Befell(patterns.dies(_controlled(who))), _under)
befell.add("[has|have] left the battlefield $", lambda who: Befell(patterns.leaves(_controlled(who))), _under)
befell.add(
    "[has|have] entered [the battlefield] $",
    lambda who: Befell(patterns.enters(filters.EnteredUnder(who) if who else filters.ANYTHING)),
    _under,
)
_origin: Rule[Zone] = mapped("from $", lambda where: where.zone, place)
_origin.means("from anywhere", Zone.OUTSIDE)
_WAS = "[was|were|has been|have been]"


def _put_into(where: Place, origin: Zone | None) -> Befell:
    owner = where.owner and as_test(where.owner)
    return Befell(Moves(filters.ANYTHING, None if origin is Zone.OUTSIDE else origin, where.zone, owner))


befell.add(f"{_WAS} put into $ $", _put_into, place, maybe(_origin))
befell.add(
    "left $",
    lambda where: (
        Befell(Moves(filters.ANYTHING, where.zone, None, where.owner and as_test(where.owner)))
        if where.zone is Zone.GRAVEYARD
        else None
    ),
    place,
)
befell.add("[has|have] attacked $", lambda whom: Befell(Does(Verb.ATTACK, None, whom), "actor"), maybe(who_it_is))
befell.add("[has|have] blocked $", lambda whom: Befell(Does(Verb.BLOCK, None, whom), "actor"), maybe(any_such))
befell.add("(was|were|became|has been) blocked $", lambda whom: Befell(Does(Verb.BLOCK, whom)), by_what)
befell.add(
    "(was|were|has been|have been) dealt $ damage $",
    lambda kind, by: Befell(Does(Verb.DAMAGE, by, None, kind)),
    damage_kind,
    by_what,
)
befell.add(
    "[has|have] dealt $ damage $",
    lambda kind, to: Befell(Does(Verb.DAMAGE, None, to, kind), "actor"),
    damage_kind,
    to_what,
)
for _word, _verb in {"sacrificed": Verb.SACRIFICE, "discarded": Verb.DISCARD, "destroyed": Verb.DESTROY}.items():
    befell.means(f"(was|were) {_word}", Befell(Does(_verb)))
befell.means("(was|were) turned face up", Befell(Does(Verb.TURN_FACE_UP)))

_had: Rule[Filter] = Rule()
_had.add("$ $", lambda what, when: ThisTurn(what.event, what.role, when), befell, period)
_had.add(
    "$ or $ $",
    lambda one, other, when: either(ThisTurn(one.event, one.role, when), ThisTurn(other.event, other.role, when)),
    befell,
    befell,
    period,
)
_had.add(
    "blocked or (was|were) blocked by $ $",
    lambda whom, when: either(
        ThisTurn(Does(Verb.BLOCK, None, whom), "actor", when), ThisTurn(Does(Verb.BLOCK, whom), "subject", when)
    ),
    any_such,
    period,
    penalty=-1,
)


def _stays(had: Filter) -> Filter | None:
    """Something that left its zone is a new object (400.7), and is counted among the events instead."""
    left = any(isinstance(one, Moves) and one.to is not Zone.BATTLEFIELD for one in had.below)
    return (
        None
        if left or any(one.verb in (Verb.SACRIFICE, Verb.DISCARD, Verb.DESTROY) for one in find(had, Does))
        else had
    )


fact.add("$", _stays, _had)
_DENIED = {
    "(didn't attack|hasn't attacked)": Befell(Does(Verb.ATTACK), "actor"),
    "(didn't block|hasn't blocked)": Befell(Does(Verb.BLOCK), "actor"),
    "didn't enter [the battlefield]": Befell(patterns.enters(filters.ANYTHING)),
    "(wasn't|weren't) blocked": Befell(Does(Verb.BLOCK)),
    "(wasn't|hasn't been) dealt damage": Befell(Does(Verb.DAMAGE)),
}
fact.add("$ $", lambda what, when: Not(ThisTurn(what.event, what.role, when)), table(_DENIED), period)
fact.means("hasn't dealt damage yet", Not(ThisTurn(Does(Verb.DAMAGE), "actor", "this game")))
fact.add(
    "(was|were) put there $ this turn",
    lambda origin: filters.ArrivedFrom(None if origin is Zone.OUTSIDE else origin, this_turn=True),
    maybe(_origin),
)
qualifier.add(
    "dealt $ damage $ $",
    lambda kind, by, when: ThisTurn(Does(Verb.DAMAGE, by, None, kind), "subject", when),
    damage_kind,
    by_what,
    period,
)
qualifier.add(
    "dealt $ damage this turn by $", lambda kind, by: ThisTurn(Does(Verb.DAMAGE, by, None, kind)), damage_kind, any_such
)
qualifier.add("blocked by $ this turn", lambda whom: ThisTurn(Does(Verb.BLOCK, whom)), any_such, penalty=1)


def _how_many(wanted: Filter, what: Befell, when: Period) -> amounts.Occurrences | None:
    if filters.admits_players(wanted):
        return None
    event = what.to(wanted)
    return amounts.Occurrences(event, period=when, distinct=None if isinstance(event, Moves) else what.role)


def maybe_other(other: bool | None, wanted: Filter) -> Filter:
    return every(wanted, filters.OTHER) if other else wanted


simple.add(
    "$ $ $",
    lambda wanted, what, when: (n := _how_many(wanted[1], what, when)) and Holds(n, *wanted[0]),
    some,
    befell,
    period,
)
each.add(
    "$ $ [that] $ $",
    lambda other, things, what, when: (
        _how_many(maybe_other(other, things.filter), what, when)
        if _stays(ThisTurn(what.event)) is None or not find(things.filter, filters.ControlledBy)
        else None
    ),
    flag("other"),
    noun,
    befell,
    period,
)

_sent = table({"milled": Verb.MILL, "discarded": Verb.DISCARD, "cycled or discarded": Verb.DISCARD})
qualifier.add("that (was|were) $ this turn", ArrivedBy, _sent, penalty=2)
qualifier.add("that you $ this turn", lambda verb: ArrivedBy(verb, refs.YOU), _sent, penalty=2)
qualifier.add(
    "that (was|were) put into $ from $ this turn",
    lambda where, origin: every(in_place(where), filters.ArrivedFrom(origin.zone, this_turn=True)),
    place,
    place,
    penalty=4,
)
qualifier.add(
    "$ blocked $",
    lambda blocker, when: ThisTurn(Does(Verb.BLOCK, filters.Is(blocker)), "subject", when),
    table({"it": refs.Pronoun(), "~": refs.THIS}),
    period,
    penalty=2,
)
qualifier.add("~ attacked $", lambda when: ThisTurn(Does(Verb.ATTACK, filters.ITSELF), "subject", when), period)
