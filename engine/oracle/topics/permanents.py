"""Tapping, counters, attaching, transforming and control."""

from engine.abilities import actions, changes, filters, flow, refs
from engine.abilities.actions import Counters, PutCounters, RemoveCounters
from engine.abilities.node import Amount, Effect, Mention, Ref
from engine.oracle.grammar import list_of, maybe, run_of, table
from engine.oracle.phrases import (
    action,
    amount,
    clause,
    counter_kind,
    counters,
    duration,
    how_many,
    objects,
    per,
    thing,
)
from engine.oracle.topics.damage_and_life import BLANK
from engine.oracle.topics.moving import among
from engine.oracle.topics.numbers import scaled

action.add("tap* $", actions.Tap, objects)
action.add("untap* $", actions.Untap, objects)
action.add(
    "tap or untap $",
    lambda what: flow.then(
        actions.Select(what), flow.OneOf((actions.Tap(refs.Pronoun()), actions.Untap(refs.Pronoun())), ("tap", "untap"))
    ),
    objects,
)
action.add("regenerate $", actions.Regenerate, objects)
action.add("(transform|convert) $", actions.Transform, objects)
action.add("turn $ face $", actions.TurnFace, objects, table({"up": True, "down": False}))
action.add("remove $ from combat", actions.RemoveFromCombat, objects)
action.add("attach* $ to $", actions.Attach, objects, thing)
action.add(
    "attach $ to another permanent of that type",
    lambda aura: actions.Attach(
        aura, refs.Choose(filters.every(filters.PERMANENT, filters.OtherHostFor(refs.Pronoun())))
    ),
    objects,
)
clause.add("$ phase* out", actions.PhaseOut, objects)


def _put(kinds: tuple[Counters, ...], on: Ref, times: Amount | None) -> Effect | None:
    if times is not None:
        return (
            flow.WhereX(PutCounters(Counters(kinds[0].kind, BLANK), on), scaled(kinds[0].amount, times), BLANK)
            if len(kinds) == 1
            else None
        )
    again = (
        refs.Pronoun(plural=isinstance(on, refs.All) or getattr(on, "most", 1) != 1) if isinstance(on, Mention) else on
    )
    puts = tuple(PutCounters(one, again if place else on) for place, one in enumerate(kinds))
    return puts[0] if len(puts) == 1 else flow.Together(puts)


action.add("put* $ on $ $", _put, list_of(counters, "and"), objects, maybe(per))
action.add(
    "put* a number of $ counters on $ equal to $",
    lambda kind, on, count: _put((Counters(kind),), on, count),
    counter_kind,
    objects,
    amount,
)
action.add(
    "distribute $ among $",
    lambda held, on: actions.Divided(refs.THIS, held.amount, on, held.kind) if isinstance(on, refs.Target) else None,
    counters,
    objects,
)
action.add(
    "remove* $ $ counter* from $",
    lambda count, kind, on: RemoveCounters(kind, count, _holding(on, kind, count)),
    how_many,
    maybe(counter_kind),
    objects,
)
action.add(
    "remove* all $ counters from $", lambda kind, on: RemoveCounters(kind, None, on), maybe(counter_kind), objects
)
action.add("get* $", lambda held: PutCounters(held, refs.ACTOR), counters)
energy = run_of(table({"{e}": 1}))
action.add("get* $", lambda symbols: PutCounters(Counters("energy", len(symbols)), refs.ACTOR), energy)
action.add("pay* $", lambda symbols: RemoveCounters("energy", len(symbols), refs.ACTOR), energy)


def _holding(on: Ref, kind: str | None, count: Amount) -> Ref:
    return among(on, filters.HasCounters(kind, ">=", count)) if isinstance(on, refs.Choose) else on


action.add(
    "gain* control of $ $",
    lambda what, until: flow.Apply(what, (changes.Control(refs.ACTOR),), until or flow.FOREVER),
    objects,
    maybe(duration),
)
action.means("become* the monarch", actions.Designate(refs.ACTOR, "monarch"))
