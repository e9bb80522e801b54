"""Gaining and exchanging control (613.1b, 701.12)."""

from engine.abilities import changes, filters, flow, patterns, refs
from engine.abilities.actions.continuous import ExchangeControl
from engine.abilities.node import Effect, Pattern, Ref
from engine.abilities.rule_changes import CantBe
from engine.abilities.terms import Verb
from engine.oracle.grammar import mapped, maybe
from engine.oracle.phrases import action, clause, duration, objects, player, sentence, statement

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


def _losing(what: Ref) -> Pattern | None:
    """Only for a delayed trigger, whose controller stays the same when the permanent changes hands (603.7d)."""
    if not isinstance(what, refs.This | refs.Pronoun):
        return None
    taken = patterns.Does(Verb.GAIN_CONTROL, filters.Not(filters.IS_YOU), filters.Is(what), passive=True)
    return patterns.AnyEvent((taken, patterns.leaves(filters.Is(what)))) if what == refs.THIS else taken


_lose_control = mapped("when you lose control of $", _losing, objects)
sentence.add("$ , $", lambda event, effect: flow.Delay(effect, event), _lose_control, clause, penalty=1)
sentence.add("$ $", flow.Delay, clause, _lose_control, penalty=1)
