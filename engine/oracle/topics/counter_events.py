"""Trigger events of counters and attachments."""

from engine.abilities import conditions, filters, patterns, refs
from engine.abilities.node import Filter, Pattern
from engine.abilities.patterns import Does, OneOrMore
from engine.abilities.terms import Verb
from engine.oracle.grammar import Rule, mapped, maybe, table
from engine.oracle.phrases import any_such, counter_kind, noun
from engine.oracle.topics.events import DOER, happening, plain_event, several_such
from engine.oracle.topics.words import ordinal

Holders = tuple[Filter, bool]
_kind = maybe(counter_kind)
_holders: Rule[Holders] = mapped("$", lambda one: (one, False), any_such)
"""With whether several of them count once."""
_holders.add("$", lambda many: (many[1], True) if many[0] == 1 else None, several_such)
_holders.add("$", lambda described: (described.filter, True) if described.plural else None, noun, penalty=-1)
_passive = table({"put on": Verb.PUT_COUNTERS, "removed from": Verb.REMOVE_COUNTERS})


def _several(verb: Verb, actor: Filter | None, kind: str | None, holders: Holders) -> Pattern:
    happened = Does(verb, actor, holders[0], kind)
    if kind and not holders[1]:
        return happened
    return OneOrMore(happened, None if holders[1] else "subject")


def _last(kind: str, holder: Filter, actor: Filter | None = None) -> Pattern:
    none_left = conditions.Fits(refs.EVENT_SUBJECT, filters.HasCounters(kind, "==", 0))
    return patterns.While(Does(Verb.REMOVE_COUNTERS, actor, holder, kind), none_left)


plain_event.add(
    "one or more $ counters are $ $", lambda kind, verb, on: _several(verb, None, kind, on), _kind, _passive, _holders
)
plain_event.add(
    "(a|an) $ counter is $ $",
    lambda kind, verb, on: patterns.EachOne(Does(verb, None, on, kind)),
    _kind,
    _passive,
    any_such,
)
plain_event.add(
    "the $ $ counter is put on $",
    lambda nth, kind, on: patterns.Reaches(Does(Verb.PUT_COUNTERS, None, on, kind), nth),
    ordinal,
    counter_kind,
    any_such,
)
plain_event.add("the last $ counter is removed from $", _last, counter_kind, any_such)
happening.add(
    "put* one or more $ counters on $", lambda kind, on: _several(Verb.PUT_COUNTERS, DOER, kind, on), _kind, _holders
)
happening.add(
    "put* (a|an) $ counter on $",
    lambda kind, on: patterns.EachOne(Does(Verb.PUT_COUNTERS, DOER, on, kind)),
    _kind,
    any_such,
)

happening.add("remove* the last $ counter from $", lambda kind, on: _last(kind, on, DOER), counter_kind, any_such)
happening.add("become* unattached from $", lambda host: Does(Verb.UNATTACH, DOER, host), any_such)
happening.add("become* attached to $", lambda host: Does(Verb.ATTACH, DOER, host), any_such)
