"""Gaining and exchanging control (613.1b, 701.12)."""

from engine.abilities import changes, conditions, filters, flow, refs
from engine.abilities.actions.continuous import ExchangeControl, StillResolves, SwapControl
from engine.abilities.node import Effect, Ref
from engine.abilities.patterns import YouLoseControl
from engine.abilities.rule_changes import CantBe
from engine.abilities.terms import Verb
from engine.oracle.grammar import maybe
from engine.oracle.phrases import (
    action,
    amount,
    any_such,
    clause,
    compared,
    condition,
    duration,
    noun,
    objects,
    player,
    sentence,
    statement,
)
from engine.oracle.topics.conditions import simple
from engine.oracle.topics.events import plain_event

statement.add(
    "you control $", lambda what: flow.Apply(what, (changes.Control(refs.YOU),)) if what == refs.HOST else None, objects
)


def _exchange(what: Ref) -> Effect | None:
    two = (isinstance(what, refs.Several) and len(what.refs) == 2) or (
        isinstance(what, refs.Counted) and what.most == 2
    )
    return ExchangeControl(what) if two or (isinstance(what, refs.Pronoun) and what.plural) else None


action.add("exchange control of $", _exchange, objects)
clause.add(
    "$ gain control of $ $",
    lambda who, what, until: (
        None
        if who == refs.YOU
        else flow.By(who, flow.Apply(what, (changes.Control(refs.ACTOR),), until or flow.FOREVER))
    ),
    player,
    objects,
    maybe(duration),
    penalty=2,
)
statement.add(
    "other players can't gain control of $",
    lambda what: flow.Apply(what, (CantBe(Verb.GAIN_CONTROL, filters.Not(filters.IS_YOU)),)),
    objects,
)

clause.add(
    "you and $ each gain control of all $ the other controls until end of turn",
    lambda who, described: SwapControl(who, described.filter),
    player,
    noun,
)
condition.means("you don't or can't make an exchange", conditions.Untrue(conditions.DID))
sentence.means("this ability still resolves if its target becomes illegal", StillResolves())
simple.add("$ remains $", lambda left, test: conditions.Holds(left, *test), amount, compared, penalty=2)

plain_event.add("you lose control of $", YouLoseControl, any_such)
