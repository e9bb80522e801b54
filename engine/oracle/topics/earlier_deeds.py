"""What players did this turn, or last turn: as a condition and as a count."""

from engine.abilities import amounts, conditions, filters, patterns, refs
from engine.abilities.conditions import Holds
from engine.abilities.filters import Not, Period, ThisTurn, Where, every
from engine.abilities.node import Amount, Filter, Ref
from engine.abilities.patterns import Does, Moves
from engine.abilities.refs import TESTED
from engine.abilities.terms import Verb, Zone
from engine.oracle.grammar import Rule, flag, mapped, maybe, table
from engine.oracle.phrases import (
    Compared,
    any_such,
    compared,
    counter_kind,
    each,
    fact,
    noun,
    player_fact,
    qualifier,
    stat,
)
from engine.oracle.topics.adjectives import IS_PERMANENT_TYPE
from engine.oracle.topics.conditions import YOUR_TURN, definite, simple, some
from engine.oracle.topics.earlier_events import (
    AT_LEAST_ONE,
    HAS,
    THEY,
    maybe_other,
    period,
    who_it_is,
)
from engine.oracle.topics.measures import cast_how
from engine.oracle.topics.nouns import someone
from engine.oracle.topics.numbers import measure
from engine.oracle.topics.qualifiers import quality
from engine.oracle.topics.references import IT
from engine.oracle.topics.words import ordinal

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


def _did(
    verb: Verb, who: Filter | None, wanted: Filter, when: Period, how: Filter | None = None
) -> amounts.Occurrences | None:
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


def so_many(count: Amount | None, test: Compared = AT_LEAST_ONE) -> Filter | None:
    return None if count is None else Where(Holds(count, *test))


_how = maybe(cast_how)
player_fact.add(
    f"{HAS} $ $ $ $",
    lambda verb, wanted, how, when: so_many(_did(verb, THEY, wanted[1], when, how), wanted[0]),
    _deed,
    some,
    _how,
    period,
)
player_fact.add(
    "(haven't|hasn't) $ $ $ $",
    lambda verb, wanted, how, when: (did := so_many(_did(verb, THEY, wanted[1], when, how), wanted[0])) and Not(did),
    _deed,
    some,
    _how,
    period,
)
player_fact.add(
    "didn't $ $ $",
    lambda verb, wanted, when: (did := so_many(_did(verb, THEY, wanted[1], when), wanted[0])) and Not(did),
    _plain_deed,
    some,
    period,
)
each.add(
    f"$ $ $ {HAS} $ $ $",
    lambda other, things, who, verb, how, when: _did(verb, who, maybe_other(other, things.filter), when, how),
    flag("other"),
    noun,
    who_it_is,
    _deed,
    _how,
    period,
)
each.add(
    "$ $ $ $",
    lambda other, things, verb, when: _did(verb, None, maybe_other(other, things.filter), when),
    flag("other"),
    noun,
    table({"cast": Verb.CAST}),
    period,
)
simple.add(
    "$ (was|were) cast $",
    lambda wanted, when: (
        (n := _did(Verb.CAST, None, wanted[1], when))
        and conditions.all_of(Holds(n, *wanted[0]), *[conditions.HadEarlierTurn()] * (when == "last turn"))
    ),
    some,
    period,
)


def _attackers(wanted: Filter, when: Period) -> Amount:
    """Only the active player attacks, and a creature that attacked may since have changed type or hands."""
    rest = filters.without(wanted, filters.PERMANENT, filters.HasType("Creature"))
    return amounts.Occurrences(Does(Verb.ATTACK, rest), period=when, distinct="actor")


def _attacked(wanted: tuple[Compared, Filter] | None, when: Period) -> Filter | None:
    test, which = wanted or (AT_LEAST_ONE, filters.ANYTHING)
    if when == "last turn" or test.comparison not in (">=", ">"):
        return None
    return Where(conditions.AllOf((conditions.During(whose=THEY), Holds(_attackers(which, when), *test))))


_with = maybe(mapped("with $", lambda wanted: wanted, some))
player_fact.add(f"{HAS} attacked $ $", _attacked, _with, period)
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
player_fact.add(
    f"{HAS} had $ enter [the battlefield] under (your|their) control $",
    lambda wanted, when: so_many(
        amounts.Occurrences(patterns.enters(every(wanted[1], filters.EnteredUnder(TESTED))), period=when), wanted[0]
    ),
    some,
    period,
)
player_fact.add(
    "had $ put into (your|their) graveyard from anywhere $",
    lambda wanted, when: so_many(
        amounts.Occurrences(Moves(wanted[1], None, Zone.GRAVEYARD, THEY), period=when), wanted[0]
    ),
    some,
    period,
)
_DESCENT = every(filters.CARD, IS_PERMANENT_TYPE)  # 700.11
player_fact.means(
    f"{HAS} descended this turn",
    Where(Holds(amounts.Occurrences(Moves(_DESCENT, None, Zone.GRAVEYARD, THEY)), ">=", 1)),
)
each.add(
    "time* $ descended this turn",
    lambda who: amounts.Occurrences(Moves(_DESCENT, None, Zone.GRAVEYARD, who)),
    who_it_is,
)
for _words, _verb in {
    "searched (your|their) library": Verb.SEARCH,
    "surveilled": Verb.SURVEIL,
    "scried": Verb.SCRY,
}.items():
    player_fact.means(f"{HAS} {_words} this turn", ThisTurn(Does(_verb), "actor"))
player_fact.add(
    f"{HAS} put (a|one or more) $ counter* on $ this turn",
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
    f"{HAS} committed a crime this turn", ThisTurn(Does(Verb.KEYWORD_ACTION, detail=patterns.CRIME), "actor")
)
player_fact.add(
    f"{HAS} cast both $ and $ this turn",
    lambda one, other: (
        every(*filter(None, each))
        if all(each := [so_many(_did(Verb.CAST, THEY, it[1], "this turn"), it[0]) for it in (one, other)])
        else None
    ),
    some,
    some,
)
player_fact.add(
    f"{HAS} cycled $ cards this turn",
    lambda test: so_many(amounts.Occurrences(Does(Verb.DISCARD, THEY, None, "cycle")), test),
    compared,
)
player_fact.means(f"{HAS} turned a permanent face up this turn", ThisTurn(Does(Verb.TURN_FACE_UP), "actor"))
simple.add(
    "you attacked with creatures with total power $ this combat",
    lambda test: Holds(amounts.DeclaredPower(), *test),
    compared,
)
simple.add(
    "~ and $ attacked $",
    lambda wanted, when: conditions.AllOf(
        (
            conditions.Fits(refs.THIS, ThisTurn(Does(Verb.ATTACK), "actor", when)),
            Holds(_attackers(wanted[1], when), *wanted[0]),
        )
    ),
    some,
    period,
)
each.add(
    "$ $ $ $ this turn $",
    lambda other, things, who, verb, how: _did(verb, who, maybe_other(other, things.filter), "this turn", how),
    flag("other"),
    noun,
    who_it_is,
    _deed,
    cast_how,
)
each.add(
    "$ $ had enter the battlefield under (your|their) control this turn",
    lambda things, who: amounts.Occurrences(patterns.enters(every(things.filter, filters.EnteredUnder(who)))),
    noun,
    someone,
)
each.add("$ sacrificed this turn", lambda things: amounts.Occurrences(Does(Verb.SACRIFICE, None, things.filter)), noun)
_ATTACKED_NOW = filters.Where(conditions.exists(every(filters.CREATURE, filters.InCombatWith("attacking", THEY))))
qualifier.means("(being attacked|you're attacking)", _ATTACKED_NOW, penalty=1)
qualifier.add(
    "you attacked $", lambda when: every(ThisTurn(Does(Verb.ATTACK), "subject", when), Where(YOUR_TURN)), period
)
simple.add(
    "it (was|is|'s) the $ $ you cast this turn",
    lambda nth, spell: conditions.Fits(IT, filters.NthThisTurn(Does(Verb.CAST, filters.IS_YOU, spell.filter), nth)),
    ordinal,
    noun,
)
fact.means(
    "wasn't the first land you played this turn", Not(filters.NthThisTurn(Does(Verb.PLAY_LAND, filters.IS_YOU), 1))
)
_done: Rule[Ref] = Rule()
"""The objects of such events, as they last were."""
_done.add(
    "$ $ $ $ this turn",
    lambda other, things, who, verb: (
        refs.InEvents(found.event)
        if isinstance(found := _did(verb, who, maybe_other(other, things.filter), "this turn"), amounts.Occurrences)
        else None
    ),
    flag("other"),
    noun,
    who_it_is,
    _deed,
)
_done.add("$ that died this turn", lambda things: refs.InEvents(patterns.dies(things.filter)), noun)
each.add("$ among $", amounts.Kinds, quality, _done)
measure.add("the total $ of $", lambda which, what: amounts.StatOf(what, which), stat, _done)
measure.add("the greatest $ among $", lambda which, what: amounts.StatOf(what, which, "greatest"), stat, _done)
