"""Asking what has happened to something, and how it came about."""

from engine.abilities import causes, filters, flow, patterns, refs
from engine.abilities.causes import TriggeredBy
from engine.abilities.conditions import Untrue
from engine.abilities.filters import Not, either, every
from engine.abilities.node import Filter
from engine.abilities.terms import Verb
from engine.oracle.grammar import Rule, mapped
from engine.oracle.phrases import any_such, fact, noun, sentence
from engine.oracle.topics.conditions import simple
from engine.oracle.topics.sentences import body

_FALLBACK = 5
simple.means("it wasn't sacrificed", Untrue(TriggeredBy(patterns.Does(Verb.SACRIFICE))), _FALLBACK)
simple.means("it didn't die", Untrue(TriggeredBy(patterns.dies(filters.ANYTHING))), _FALLBACK)
simple.means("it isn't being declared as an attacker", Untrue(TriggeredBy(causes.TappedToAttack())), _FALLBACK)
fact.means(
    "didn't attack or enter this turn",
    Not(
        either(
            filters.ThisTurn(patterns.Does(Verb.ATTACK), "actor"), filters.ThisTurn(patterns.enters(filters.ANYTHING))
        )
    ),
    _FALLBACK,
)
fact.add(
    "didn't deal combat damage to $ this turn",
    lambda whom: Not(filters.ThisTurn(patterns.Does(Verb.DAMAGE, None, whom, "combat"), "actor")),
    any_such,
    penalty=_FALLBACK,
)
fact.means(
    "attacked a battle this turn",
    filters.ThisTurn(patterns.Does(Verb.ATTACK, None, filters.HasType("Battle")), "actor"),
    _FALLBACK,
)

_its_source: Rule[Filter] = mapped("an ability of (a|an) $", lambda described: described.filter, noun)
_its_source.means("a permanent's ability", filters.PERMANENT)
sentence.add(
    "if $ is countered this way , $",
    lambda source, effect: flow.ForEach(refs.All(every(source, causes.SourceOfCountered())), effect),
    _its_source,
    body,
    penalty=_FALLBACK,
)
