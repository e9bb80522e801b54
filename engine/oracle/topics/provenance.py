"""Where an object came from, and what players did earlier in the same spell or ability."""

from dataclasses import replace

from engine.abilities import amounts, conditions, filters, refs, rooms
from engine.abilities.conditions import Holds
from engine.abilities.filters import Not, ThisWay, Where, either
from engine.abilities.node import Filter
from engine.abilities.terms import Verb
from engine.oracle.grammar import table
from engine.oracle.phrases import (
    Compared,
    Noun,
    fact,
    player_fact,
    qualifier,
    type_word,
)
from engine.oracle.topics.conditions import simple, some
from engine.oracle.topics.measures import cast_how
from engine.oracle.topics.numbers import affected_this_way
from engine.oracle.topics.qualifiers import feature

_FALLBACK = 3


def _did_this_way(how: Filter, wanted: tuple[Compared, Filter]) -> Filter | None:
    found = affected_this_way(Noun(wanted[1]), how)
    return found and Where(Holds(amounts.Count(replace(found, by=refs.TESTED)), *wanted[0]))


_did = table({"discarded": ThisWay(Verb.DISCARD), "sacrificed": ThisWay(Verb.SACRIFICE), "drew": ThisWay(Verb.DRAW)})
_do = table({"discard": ThisWay(Verb.DISCARD), "sacrifice": ThisWay(Verb.SACRIFICE), "draw": ThisWay(Verb.DRAW)})
player_fact.add("$ $ this way", _did_this_way, _did, some, penalty=_FALLBACK)
player_fact.add(
    "didn't $ $ this way",
    lambda how, wanted: (done := _did_this_way(how, wanted)) and Not(done),
    _do,
    some,
    penalty=_FALLBACK,
)
fact.means("wasn't put onto the battlefield with this ability", Not(filters.PUT_THERE_BY_THIS))
qualifier.add("cast $", lambda how: how, cast_how, penalty=_FALLBACK)
qualifier.add("and with $", lambda what: what, feature, penalty=_FALLBACK)
qualifier.means(
    "that are instant cards , sorcery cards , and / or have an adventure",
    either(filters.HasType("Instant"), filters.HasType("Sorcery"), rooms.HasInset("Adventure")),
)


feature.add(
    "mana value less than or equal to that $",
    lambda word: filters.Compare(
        "mana value", "<=", amounts.StatOf(refs.Pronoun(filters.HasType(word[0])), "mana value")
    ),
    type_word,
    penalty=_FALLBACK,
)
simple.add(
    "that target $", lambda said: conditions.Fits(refs.Pronoun(filters.ANY_TARGET), said), fact, penalty=_FALLBACK
)
