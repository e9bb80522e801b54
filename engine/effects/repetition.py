"""Doing something for each of several things, and repeating a process."""

from collections.abc import Sequence
from dataclasses import replace

from engine.abilities import actions, amounts, flow, refs
from engine.abilities.amounts import Once
from engine.abilities.node import Effect, Instruction, Mention, find
from engine.effects.control_flow import gather, link_arrivals, repeats, run
from engine.game import limits
from engine.game.context import Context, count, perform, players, possible, propose, select
from engine.game.errors import LimitExceeded
from engine.game.event import Event
from engine.game.events import Move
from engine.rules.happen import do
from engine.rules.targets import is_harmful

_AGAIN = "again"


@perform.register
def _for_each(effect: flow.ForEach, context: Context) -> None:
    things = context.game.apnap(select(effect.what, context))
    if refs.EACH not in effect.effect.below and (whole := _multiplied(effect.effect, len(things))):
        run(whole, context)
    else:
        _all_of([(effect.effect, context.about(entity)) for entity in things], context)


def _multiplied(effect: Effect, factor: int) -> Effect | None:
    """The same tokens or counters for each of several things are one event."""
    if isinstance(effect, actions.Create):
        return replace(effect, amount=amounts.times(effect.amount, factor))
    if isinstance(effect, actions.PutCounters) and not find(effect, refs.Choose):
        return replace(effect, counters=replace(effect.counters, amount=amounts.times(effect.counters.amount, factor)))
    return None


@perform.register
def _each_targeted(effect: flow.EachTargeted, context: Context) -> None:
    _all_of([(one, Context(context.game, context.frame)) for one in effect.effects], context)
    named = context.frame.named
    for name in {name.split("/")[0] for name in named if "/" in name}:
        context.name(name, (entity for player in effect.players for entity in named.get(f"{name}/{player}", ())))


def _all_of(parts: Sequence[tuple[Effect, Context]], context: Context) -> None:
    """608.2f: at the same time if that can be, and otherwise one after another."""
    before = context.frame.named.get(refs.EACH.name, ())
    each = [inner for _, inner in parts]
    for steps in zip(*(flow.steps(effect) for effect, _ in parts), strict=True) if _in_step(parts) else ():
        if all(map(_is_simultaneous, steps)):
            _at_once(list(zip(steps, each, strict=True)), context)
        else:
            for step, inner in zip(steps, each, strict=True):
                run(step, inner)
    for effect, inner in () if _in_step(parts) else parts:
        run(effect, inner)
    gather(context, each)
    context.name(refs.EACH.name, before)


def _in_step(parts: Sequence[tuple[Effect, Context]]) -> bool:
    """Whether all can take their first step before any takes its second."""
    return all(
        _is_simultaneous(flow.steps(effect)[0])
        and not any(isinstance(step, Mention) for step in flow.steps(effect)[:-1])
        for effect, _ in parts
    )


def _is_simultaneous(step: Effect) -> bool:
    """Not if two of them could take the same object."""
    inner = step.effect if isinstance(step, flow.By) else step
    shared = any(refs.EACH not in one.below for one in find(step, refs.Choose)) or find(step, refs.TopCards)
    return isinstance(inner, Instruction) and not isinstance(inner, actions.Mill) and not shared


def _at_once(parts: Sequence[tuple[Effect, Context]], context: Context) -> None:
    proposed: list[Event] = []
    for step, inner in parts:
        actors = players(step.players, inner) if isinstance(step, flow.By) else [inner.frame.actor]
        instruction, usual = step.effect if isinstance(step, flow.By) else step, inner.frame.actor
        assert isinstance(instruction, Instruction)
        for actor in actors:
            inner.frame, inner.harmful = inner.frame._replace(actor=actor), is_harmful(instruction)
            inner.did = possible(instruction, inner)
            proposed += propose(instruction, inner)
        inner.frame = inner.frame._replace(actor=usual)
    done = do(context, proposed)
    link_arrivals(context, done)
    for step, inner in parts:
        inner.frame = inner.frame._replace(done=(*inner.frame.done, *done))
        if isinstance(mention := step.effect if isinstance(step, flow.By) else step, Mention):
            inner.name(mention.name, (event.new for event in done if isinstance(event, Move)))


@perform.register
def _repeat(effect: flow.Repeat, context: Context) -> None:
    rounds, times = [], count(effect.times, context)
    if effect.at_once and (whole := _multiplied(effect.effect, times)):
        run(whole, context)
        return
    for _ in repeats(times):
        rounds.append(inner := Context(context.game, context.frame))
        run(effect.effect, inner)
    gather(context, rounds)


@perform.register
def _again(effect: flow.Again, context: Context) -> None:
    wanted = -1 if effect.times is None else count(effect.times, context)
    context.frame = context.frame._replace(numbers={**context.frame.numbers, _AGAIN: wanted})


@perform.register
def _process(effect: flow.Process, context: Context) -> None:
    """Each round has its own "this way" and its own X."""
    rounds: list[Context] = []
    start = context.frame._replace(
        numbers={key: value for key, value in context.frame.numbers.items() if not isinstance(key, Once)}
    )
    while not rounds or _goes_on(rounds):
        if len(rounds) > limits.REPEATS:
            raise LimitExceeded(f"A process would be repeated more than {limits.REPEATS:,} times.")
        rounds.append(inner := Context(context.game, start))
        run(effect.effect, inner)
    gather(context, rounds)


def _goes_on(rounds: Sequence[Context]) -> bool:
    return rounds[-1].frame.numbers.get(_AGAIN) == -1 or rounds[0].frame.numbers.get(_AGAIN, 0) >= len(rounds)
