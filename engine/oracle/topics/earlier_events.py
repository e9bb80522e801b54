"""What happened this turn, or last turn: as a condition, a count and a qualifier."""

from dataclasses import replace
from typing import NamedTuple

from engine.abilities import amounts, conditions, filters, patterns
from engine.abilities.conditions import Holds
from engine.abilities.filters import Not, Period, ThisTurn, Where, either, every
from engine.abilities.node import Amount, Filter, Pattern, Ref, find
from engine.abilities.patterns import Does, Moves
from engine.abilities.refs import TESTED
from engine.abilities.terms import Step, Verb, Zone
from engine.oracle.grammar import Rule, flag, mapped, maybe, table
from engine.oracle.phrases import (
    Compared,
    Place,
    any_such,
    compared,
    counter_kind,
    each,
    fact,
    noun,
    place,
    player_fact,
    qualifier,
    whose,
)
from engine.oracle.topics.conditions import definite, simple, some
from engine.oracle.topics.measures import cast_how
from engine.oracle.topics.nouns import IS_PERMANENT_TYPE, someone
from engine.oracle.topics.numbers import measure
from engine.oracle.topics.player_facts import contracted
from engine.oracle.phrases import stat
from engine.oracle.topics.qualifiers import quality
from engine.oracle.topics.words import ordinal
from engine.oracle.topics.conditions import YOUR_TURN
from engine.oracle.topics.references import IT, as_test

period: Rule[Period] = table({"this turn": "this turn", "last turn": "last turn", "this combat": "this combat"})
_THEY, _SOME = filters.Is(TESTED), Compared(">=", 1)
_HAS = "[has|have|'s]"
_who: Rule[Filter] = mapped("$", as_test, someone)
_who.add("$", filters.Is, contracted)
_kind = maybe(table({"combat": "combat", "noncombat": "noncombat"}))
_by = maybe(mapped("by $", lambda what: what, any_such))
_to = maybe(mapped("to $", lambda what: what, any_such))


def _as_card(wanted: Filter) -> Filter:
    return filters.without(wanted, filters.CARD)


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
befell.add("[has|have] attacked $", lambda whom: Befell(Does(Verb.ATTACK, None, whom), "actor"), maybe(_who))
befell.add("[has|have] blocked $", lambda whom: Befell(Does(Verb.BLOCK, None, whom), "actor"), maybe(any_such))
befell.add("(was|were|became|has been) blocked $", lambda whom: Befell(Does(Verb.BLOCK, whom)), _by)
befell.add(
    "(was|were|has been|have been) dealt $ damage $",
    lambda kind, by: Befell(Does(Verb.DAMAGE, by, None, kind)),
    _kind,
    _by,
)
befell.add(
    "[has|have] dealt $ damage $", lambda kind, to: Befell(Does(Verb.DAMAGE, None, to, kind), "actor"), _kind, _to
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
    _kind,
    _by,
    period,
)
qualifier.add(
    "dealt $ damage this turn by $", lambda kind, by: ThisTurn(Does(Verb.DAMAGE, by, None, kind)), _kind, any_such
)
qualifier.add("blocked by $ this turn", lambda whom: ThisTurn(Does(Verb.BLOCK, whom)), any_such, penalty=1)


def _how_many(wanted: Filter, what: Befell, when: Period) -> Amount | None:
    if filters.admits_players(wanted):
        return None
    event = what.to(wanted)
    return amounts.Occurrences(event, period=when, distinct=None if isinstance(event, Moves) else what.role)


def _others(other: bool | None, wanted: Filter) -> Filter:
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
        _how_many(_others(other, things.filter), what, when)
        if _stays(ThisTurn(what.event)) is None or not find(things.filter, filters.ControlledBy)
        else None
    ),
    flag("other"),
    noun,
    befell,
    period,
)

# What players did
_deed = table(
    {
        "cast": Verb.CAST,
        "(drew|drawn)": Verb.DRAW,
        "discarded": Verb.DISCARD,
        "cycled or discarded": Verb.DISCARD,
        "sacrificed": Verb.SACRIFICE,
        "created": Verb.CREATE,
        "played": Verb.PLAY_LAND,
        "milled": Verb.MILL,
        "discarded or cycled": Verb.DISCARD,
    }
)
_plain_deed = table(
    {"cast": Verb.CAST, "draw": Verb.DRAW, "discard": Verb.DISCARD, "sacrifice": Verb.SACRIFICE, "play": Verb.PLAY_LAND}
)


def _did(verb: Verb, who: Filter | None, wanted: Filter, when: Period, how: Filter | None = None) -> Amount | None:
    """What the verb implies is left out of the test, since a scenario can say just that a spell was cast."""
    parts = filters.conjuncts(wanted)
    if verb is Verb.CAST and filters.zones_of(filters.as_cast(wanted)) != {Zone.STACK}:
        return None
    if verb is Verb.PLAY_LAND and filters.HasType("Land") not in parts:
        return None
    implied = {
        Verb.CAST: (filters.SPELL,),
        Verb.PLAY_LAND: (filters.PERMANENT, filters.HasType("Land")),
    }.get(verb, (filters.CARD,))
    rest = every(filters.without(filters.as_cast(wanted), *implied), how or filters.ANYTHING)
    return amounts.Occurrences(Does(verb, who, None if rest == filters.ANYTHING else rest), period=when)


def _so_many(count: Amount | None, test: Compared = _SOME) -> Filter | None:
    return None if count is None else Where(Holds(count, *test))


def _never(count: Amount | None) -> Filter | None:
    return _so_many(count, Compared("==", 0))


_how = maybe(cast_how)
player_fact.add(
    f"{_HAS} $ $ $ $",
    lambda verb, wanted, how, when: _so_many(_did(verb, _THEY, wanted[1], when, how), wanted[0]),
    _deed,
    some,
    _how,
    period,
)
player_fact.add(
    "(haven't|hasn't) $ $ $ $",
    lambda verb, wanted, how, when: (did := _so_many(_did(verb, _THEY, wanted[1], when, how), wanted[0])) and Not(did),
    _deed,
    some,
    _how,
    period,
)
player_fact.add(
    "didn't $ $ $",
    lambda verb, wanted, when: (did := _so_many(_did(verb, _THEY, wanted[1], when), wanted[0])) and Not(did),
    _plain_deed,
    some,
    period,
)
each.add(
    f"$ $ $ {_HAS} $ $ $",
    lambda other, things, who, verb, how, when: _did(verb, who, _others(other, things.filter), when, how),
    flag("other"), noun, _who, _deed, _how, period,
)  # fmt: skip
each.add(
    "$ $ $ $", lambda other, things, verb, when: _did(verb, None, _others(other, things.filter), when),
    flag("other"), noun, table({"cast": Verb.CAST}), period,
)  # fmt: skip
simple.add(
    "$ (was|were) cast $",
    lambda wanted, when: (n := _did(Verb.CAST, None, wanted[1], when)) and Holds(n, *wanted[0]),
    some,
    period,
)

_life = table({"gained": Verb.GAIN_LIFE, "lost": Verb.LOSE_LIFE})


def _total(event: Pattern, when: Period) -> Amount:
    return amounts.Occurrences(event, total=True, period=when)


player_fact.add(
    f"{_HAS} $ $ life $",
    lambda verb, test, when: _so_many(_total(Does(verb, _THEY), when), test or _SOME),
    _life,
    maybe(compared),
    period,
)
player_fact.add(
    f"{_HAS} gained or lost life $",
    lambda when: either(*(ThisTurn(Does(verb), "actor", when) for verb in (Verb.GAIN_LIFE, Verb.LOSE_LIFE))),
    period,
)
player_fact.add(
    f"{_HAS} gained and lost life $",
    lambda when: every(*(ThisTurn(Does(verb), "actor", when) for verb in (Verb.GAIN_LIFE, Verb.LOSE_LIFE))),
    period,
)
player_fact.add(
    "$ life $",
    lambda verb, when: Not(ThisTurn(Does(verb), "actor", when)),
    table({"(didn't gain|haven't gained)": Verb.GAIN_LIFE, "(didn't lose|haven't lost)": Verb.LOSE_LIFE}),
    period,
)
_life_total: Rule[Amount] = Rule()
_life_total.add(f"life $ {_HAS} $ $", lambda who, verb, when: _total(Does(verb, who), when), _who, _life, period)
_life_total.add("life $ by $ $", lambda verb, who, when: _total(Does(verb, who), when), _life, _who, period)
_life_total.add(
    "$ damage [already] dealt to $ $ $",
    lambda kind, to, when, by: _total(Does(Verb.DAMAGE, by, to, kind), when),
    _kind,
    any_such,
    period,
    _by,
)
measure.add("the [total] [amount of] $", lambda total: total, _life_total)
each.add("1 $", lambda total: total, _life_total)
player_fact.add(
    "(was|were|[has|have] been) dealt $ $ damage $ $",
    lambda test, kind, by, when: _so_many(_total(Does(Verb.DAMAGE, by, _THEY, kind), when), test or _SOME),
    maybe(compared), _kind, _by, period,
)  # fmt: skip
fact.add(
    "(was|has been) dealt $ damage $",
    lambda test, when: _so_many(_total(Does(Verb.DAMAGE, None, _THEY), when), test),
    compared,
    period,
)
fact.add(
    "[has] dealt $ damage $ $",
    lambda test, to, when: _so_many(_total(Does(Verb.DAMAGE, _THEY, to), when), test),
    compared,
    _to,
    period,
)
simple.add(
    "$ damage was dealt to $ $",
    lambda test, to, when: Holds(_total(Does(Verb.DAMAGE, None, to), when), *test),
    compared,
    any_such,
    period,
)


def _attackers(wanted: Filter, when: Period) -> Amount:
    """Only the active player attacks, and a creature that attacked may since have changed type or hands."""
    rest = filters.without(wanted, filters.PERMANENT, filters.HasType("Creature"))
    return amounts.Occurrences(Does(Verb.ATTACK, rest), period=when, distinct="actor")


def _attacked(wanted: tuple[Compared, Filter] | None, when: Period) -> Filter | None:
    test, which = wanted or (_SOME, filters.ANYTHING)
    if when == "last turn" or test.comparison not in (">=", ">"):
        return None
    return Where(conditions.AllOf((conditions.During(whose=_THEY), Holds(_attackers(which, when), *test))))


_with = maybe(mapped("with $", lambda wanted: wanted, some))
player_fact.add(f"{_HAS} attacked $ $", _attacked, _with, period)
player_fact.add(
    "(didn't attack|haven't attacked) $ $",
    lambda wanted, when: (did := _attacked(wanted, when)) and Not(did),
    _with,
    period,
)
each.add(
    "$ you attacked with this turn", lambda things: _attackers(every(things.filter, filters.YOURS), "this turn"), noun
)
each.add(
    "time* $ has attacked this turn", lambda what: amounts.Occurrences(patterns.attacks(filters.Is(what))), definite
)
player_fact.means(
    "[has|have] been attacked this step",
    every(Where(conditions.During((Step.DECLARE_ATTACKERS,))), ThisTurn(Does(Verb.ATTACK), "subject", "this combat")),
)
player_fact.add(
    f"{_HAS} had $ enter [the battlefield] under (your|their) control $",
    lambda wanted, when: _so_many(
        amounts.Occurrences(patterns.enters(every(wanted[1], filters.EnteredUnder(TESTED))), period=when), wanted[0]
    ),
    some,
    period,
)
player_fact.add(
    "had $ put into (your|their) graveyard from anywhere $",
    lambda wanted, when: _so_many(
        amounts.Occurrences(Moves(wanted[1], None, Zone.GRAVEYARD, _THEY), period=when), wanted[0]
    ),
    some,
    period,
)
_DESCENT = every(filters.CARD, IS_PERMANENT_TYPE)  # 700.11
player_fact.means(
    f"{_HAS} descended this turn",
    Where(Holds(amounts.Occurrences(Moves(_DESCENT, None, Zone.GRAVEYARD, _THEY)), ">=", 1)),
)
each.add(
    "time* $ descended this turn", lambda who: amounts.Occurrences(Moves(_DESCENT, None, Zone.GRAVEYARD, who)), _who
)
for _words, _verb in {
    "searched (your|their) library": Verb.SEARCH,
    "surveilled": Verb.SURVEIL,
    "scried": Verb.SCRY,
}.items():
    player_fact.means(f"{_HAS} {_words} this turn", ThisTurn(Does(_verb), "actor"))
player_fact.add(
    f"{_HAS} put (a|one or more) $ counter* on $ this turn",
    lambda kind, what: ThisTurn(Does(Verb.PUT_COUNTERS, None, what, kind), "actor"),
    maybe(counter_kind),
    any_such,
)
simple.add(
    "a $ counter was put on $ this turn",
    lambda kind, what: Holds(amounts.Occurrences(Does(Verb.PUT_COUNTERS, None, what, kind)), ">=", 1),
    maybe(counter_kind),
    any_such,
)
player_fact.means(
    f"{_HAS} committed a crime this turn", ThisTurn(Does(Verb.KEYWORD_ACTION, detail=patterns.CRIME), "actor")
)
player_fact.add(
    f"{_HAS} cast both $ and $ this turn",
    lambda one, other: (
        every(*filter(None, each))
        if all(each := [_so_many(_did(Verb.CAST, _THEY, it[1], "this turn"), it[0]) for it in (one, other)])
        else None
    ),
    some,
    some,
)
player_fact.add(
    f"{_HAS} cycled $ cards this turn",
    lambda test: _so_many(amounts.Occurrences(Does(Verb.DISCARD, _THEY, None, "cycle")), test),
    compared,
)
player_fact.means(f"{_HAS} turned a permanent face up this turn", ThisTurn(Does(Verb.TURN_FACE_UP), "actor"))
simple.add(
    "you attacked with creatures with total power $ this combat",
    lambda test: Holds(amounts.DeclaredPower(), *test),
    compared,
)
simple.add(
    "~ and $ attacked $",
    lambda wanted, when: conditions.AllOf(
        (conditions.Fits(refs.THIS, ThisTurn(Does(Verb.ATTACK), "actor", when)), Holds(_attackers(wanted[1], when), *wanted[0]))
    ),
    some,
    period,
)
each.add(
    "$ $ $ $ this turn $",
    lambda other, things, who, verb, how: _did(verb, who, _others(other, things.filter), "this turn", how),
    flag("other"), noun, _who, _deed, cast_how,
)  # fmt: skip
each.add(
    "$ $ had enter the battlefield under (your|their) control this turn",
    lambda things, who: amounts.Occurrences(patterns.enters(every(things.filter, filters.EnteredUnder(who)))),
    noun,
    someone,
)
each.add(
    "$ sacrificed this turn", lambda things: amounts.Occurrences(Does(Verb.SACRIFICE, None, things.filter)), noun
)
_ATTACKED_NOW = filters.Where(conditions.exists(every(filters.CREATURE, filters.InCombatWith("attacking", _THEY))))
qualifier.means("(being attacked|you're attacking)", _ATTACKED_NOW, penalty=1)
qualifier.add("you attacked $", lambda when: every(ThisTurn(Does(Verb.ATTACK), "subject", when), Where(YOUR_TURN)), period)
simple.add(
    "it (was|is|'s) the $ $ you cast this turn",
    lambda nth, spell: conditions.Fits(IT, filters.NthThisTurn(Does(Verb.CAST, filters.IS_YOU, spell.filter), nth)),
    ordinal,
    noun,
)
fact.means("wasn't the first land you played this turn", Not(filters.NthThisTurn(Does(Verb.PLAY_LAND, filters.IS_YOU), 1)))
_done: Rule[Ref] = Rule()
"""The objects of such events, as they last were."""
_done.add(
    "$ $ $ $ this turn",
    lambda other, things, who, verb: (
        refs.InEvents(found.event) if isinstance(found := _did(verb, who, _others(other, things.filter), "this turn"), amounts.Occurrences) else None
    ),
    flag("other"), noun, _who, _deed,
)  # fmt: skip
_done.add("$ that died this turn", lambda things: refs.InEvents(patterns.dies(things.filter)), noun)
each.add("$ among $", amounts.Kinds, quality, _done)
measure.add("the total $ of $", lambda which, what: amounts.StatOf(what, which), stat, _done)
measure.add("the greatest $ among $", lambda which, what: amounts.StatOf(what, which, "greatest"), stat, _done)
