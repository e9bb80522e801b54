"""Abilities that make others trigger an additional time (603.2d), or not at all."""

from engine.abilities import filters, patterns, refs
from engine.abilities.ability import Static
from engine.abilities.node import Condition, Filter, Pattern
from engine.abilities.patterns import Does
from engine.abilities.rule_changes import DoesntTrigger, TriggersAgain
from engine.abilities.terms import Verb
from engine.oracle.grammar import Rule, list_of, mapped, maybe, table
from engine.oracle.phrases import ability, any_such, condition, statement
from engine.oracle.topics.events import DOER, done_by

_doing: Rule[Pattern] = table(
    {
        "entering [the battlefield]": patterns.enters(DOER),
        "dying": patterns.dies(DOER),
        "leaving [the battlefield]": patterns.leaves(DOER),
        "attacking": patterns.attacks(DOER),
        "drawing a card": Does(Verb.DRAW, DOER),
        "dealing combat damage to a player": Does(Verb.DAMAGE, DOER, filters.PLAYER, "combat"),
        "being dealt damage": Does(Verb.DAMAGE, None, DOER),
    }
)
_doing.add(
    "casting or copying $",
    lambda what: patterns.any_of(Does(Verb.CAST, DOER, what), Does(Verb.COPY, DOER, what)),
    any_such,
)
_cause: Rule[Pattern] = Rule()
_cause.add("$ $", done_by, any_such, list_of(_doing, "or"))
_cause.means("turning a face-down permanent face up", Does(Verb.TURN_FACE_UP))

_AGAIN = "(that ability|it) triggers an additional time ."
_while = maybe(mapped("while $", lambda test: test, condition))


def _echo(sources: Filter, cause: Pattern | None, test: Condition | None) -> Static:
    return Static(refs.All(sources), (TriggersAgain(cause),), test, condition_first=True)


_echoing: Rule[Static] = Rule()
_echoing.add(
    f"if $ causes a triggered ability of $ to trigger , {_AGAIN}",
    lambda cause, sources: _echo(sources, cause, None),
    _cause,
    any_such,
)
_echoing.add(
    f"if (a triggered|an) ability of $ triggers $ , {_AGAIN}",
    lambda sources, test: _echo(sources, None, test),
    any_such,
    _while,
)
ability.include(_echoing)
ability.add(
    "as long as $ , $",
    lambda test, found: None if found.only_if else Static(found.subject, found.traits, test, condition_first=True),
    condition,
    _echoing,
)
ability.add(
    "$ don't cause abilities $ to trigger .",
    lambda cause, sources: Static(refs.All(sources or filters.ANYTHING), (DoesntTrigger(cause),)),
    _cause,
    maybe(mapped("of $", lambda sources: sources, any_such)),
)

ability.add(
    "$ . ward abilities of those creatures don't trigger .",
    lambda applied: Static(applied.subject, (*applied.traits, DoesntTrigger(None, "702.21"))),
    statement,
)
