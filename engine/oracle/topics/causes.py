"""Asking how something came about."""

from engine.abilities import causes, filters, flow, patterns, refs
from engine.abilities.causes import TriggeredBy
from engine.abilities.conditions import Untrue
from engine.abilities.filters import every
from engine.abilities.node import Filter
from engine.abilities.terms import Verb
from engine.oracle.grammar import Rule, mapped
from engine.oracle.phrases import any_such, noun, sentence
from engine.oracle.topics.conditions import simple
from engine.oracle.topics.events import DOER, happening
from engine.oracle.topics.sentences import body

_FALLBACK = 5
simple.means("it wasn't sacrificed", Untrue(TriggeredBy(patterns.Does(Verb.SACRIFICE))), _FALLBACK)
simple.means("it didn't die", Untrue(TriggeredBy(patterns.dies(filters.ANYTHING))), _FALLBACK)
simple.means("it isn't being declared as an attacker", Untrue(TriggeredBy(causes.TappedToAttack())), _FALLBACK)
happening.add(
    "puts $ onto the battlefield", lambda what: causes.PutsOntoBattlefield(DOER, what), any_such, penalty=_FALLBACK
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
