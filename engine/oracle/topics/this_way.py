"""What earlier instructions of the same spell or ability did: "destroyed this way"."""

from dataclasses import replace

from engine.abilities import amounts, filters, refs
from engine.abilities.conditions import Fits, Holds, Untrue
from engine.abilities.filters import ThisWay, every
from engine.abilities.node import Amount, Condition, Filter, Ref
from engine.abilities.terms import Verb, Zone
from engine.oracle.grammar import Rule, flag, table
from engine.oracle.phrases import Compared, Noun, each, noun, place, player_fact, qualifier
from engine.oracle.topics.conditions import definite, simple, some
from engine.oracle.topics.nouns import in_place, someone, this_way
from engine.oracle.topics.numbers import affected_this_way, measure
from engine.oracle.topics.qualifiers import quality
from engine.oracle.topics.references import quantity, single

_DIED = ThisWay(None, Zone.GRAVEYARD)
_deed: Rule[Filter] = table(
    {
        "(discard*|discarded)": ThisWay(Verb.DISCARD),
        "(sacrifice*|sacrificed)": ThisWay(Verb.SACRIFICE),
        "(exile*|exiled)": ThisWay(Verb.MOVE, Zone.EXILE),
        "(mill*|milled)": ThisWay(Verb.MILL),
        "(reveal*|revealed)": ThisWay(Verb.REVEAL),
        "(draw*|drew)": ThisWay(Verb.DRAW),
        "(tap*|tapped)": ThisWay(Verb.TAP),
        "cast*": ThisWay(Verb.CAST),
        "(create*|created)": ThisWay(Verb.CREATE, Zone.BATTLEFIELD),
    }
)


def _by(described: Noun, who: Ref, how: Filter) -> refs.Affected | None:
    """Those who exile or tap aren't on record, but then the ability has only one of them."""
    found = affected_this_way(described, how)
    return found and (
        replace(found, by=who)
        if found.verb in (Verb.DISCARD, Verb.SACRIFICE, Verb.MILL, Verb.DRAW, Verb.CAST, Verb.REVEAL)
        else found
    )


_put_where: Rule[Filter] = table(
    {"(into|to) your hand": ThisWay(None, Zone.HAND), "(onto|to) the battlefield": ThisWay(None, Zone.BATTLEFIELD)}
)
affected: Rule[tuple[refs.Affected, Noun]] = Rule()
affected.add(
    "$ [that was|that were] $ this way",
    lambda things, how: (ref := affected_this_way(things, how)) and (ref, things),
    noun,
    this_way,
)
affected.add("$ that died this way", lambda things: (ref := affected_this_way(things, _DIED)) and (ref, things), noun)
affected.add(
    "$ $ $ this way", lambda things, who, how: (ref := _by(things, who, how)) and (ref, things), noun, someone, _deed
)
affected.add(
    "$ exiled from $ this way",
    lambda things, where: (
        refs.Affected(Verb.MOVE, Zone.EXILE, every(things.filter, in_place(where))),
        things,
    ),
    noun,
    place,
)
affected.add(
    "$ you put $ this way",
    lambda things, where: (ref := affected_this_way(things, where)) and (ref, things),
    noun,
    _put_where,
)
each.add("$", lambda found: amounts.Count(found[0]), affected, penalty=1)
_CHOSEN = filters.Is(refs.ChosenThisWay())
qualifier.means("that weren't put there this way", filters.Not(_DIED), penalty=1)
qualifier.means("chosen this way", _CHOSEN, penalty=1)
qualifier.means("(not|that weren't|that wasn't) chosen this way [by any player]", filters.Not(_CHOSEN), penalty=1)
qualifier.add(
    "who $ $ this way",
    lambda how, wanted: (
        filters.Where(Holds(amounts.Count(ref), *wanted[0]))
        if (ref := _by(Noun(wanted[1]), refs.TESTED, how)) and ref.by
        else None
    ),
    _deed,
    some,
    penalty=1,
)
simple.add(
    "two $ that share a $ (were|are) $ this way",
    lambda things, what, how: (ref := affected_this_way(things, how)) and Holds(amounts.MostAlike(what, ref), ">=", 2),
    noun,
    quality,
    this_way,
)
simple.add(
    "$ (didn't|don't|doesn't) $ $ this way",
    lambda who, how, wanted: (ref := _by(Noun(wanted[1]), who, how)) and Untrue(Holds(amounts.Count(ref), *wanted[0])),
    someone,
    _deed,
    some,
    penalty=2,
)
single.add("(all|each|the|all the|each of the|those) $", lambda found: found[0], affected, penalty=2)
single.add("$", lambda found: found[0] if found[1].plural else None, affected, penalty=2)
single.add("$ $", lambda count, found: refs.Choose(every(filters.Is(found[0])), *count), quantity, affected, penalty=2)
simple.add(
    "$ (is|are|was|were|has been) $ this way",
    lambda wanted, how: (ref := affected_this_way(Noun(wanted[1]), how)) and Holds(amounts.Count(ref), *wanted[0]),
    some,
    this_way,
)
simple.add(
    "$ (dies|die|died) this way",
    lambda wanted: (ref := affected_this_way(Noun(wanted[1]), _DIED)) and Holds(amounts.Count(ref), *wanted[0]),
    some,
)
simple.add("$ (is|are|was|were) $ this way", Fits, definite, this_way, penalty=3)
simple.add("$ (dies|died) this way", lambda what: Fits(what, _DIED), definite)
simple.add(
    "$ $ $ this way",
    lambda who, how, wanted: (ref := _by(Noun(wanted[1]), who, how)) and Holds(amounts.Count(ref), *wanted[0]),
    someone,
    _deed,
    some,
    penalty=2,
)


def _put(denied: bool | None, wanted: tuple[Compared, Filter], where: Filter) -> Condition | None:
    ref = affected_this_way(Noun(wanted[1]), where)
    test = ref and Holds(amounts.Count(ref), *wanted[0])
    return Untrue(test) if test and denied else test


simple.add("you $ (put|return|returned) $ $ this way", _put, flag("(don't|didn't)"), some, _put_where, penalty=2)

_size: Rule[Amount] = table(
    {
        "life [you|they] lost": amounts.AmountThisWay(Verb.LOSE_LIFE),
        "life [you|they] paid": amounts.AmountThisWay(Verb.LOSE_LIFE),
        "life [you|they] gained": amounts.AmountThisWay(Verb.GAIN_LIFE),
        "damage dealt": amounts.AmountThisWay(Verb.DAMAGE),
        "damage prevented": amounts.AmountThisWay(Verb.PREVENT),
    }
)
each.add("1 $ this way", lambda size: size, _size, penalty=1)
measure.add("the [total] [amount of] $ this way", lambda size: size, _size, penalty=1)
simple.means("damage (is|was) prevented this way", Holds(amounts.AmountThisWay(Verb.PREVENT), ">=", 1), penalty=1)

player_fact.add(
    "returned $ to your hand this way",
    lambda wanted: (test := _put(None, wanted, ThisWay(None, Zone.HAND))) and filters.Where(test),
    some,
    penalty=4,
)
