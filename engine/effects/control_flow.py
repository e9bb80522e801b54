"""Order, options, conditions and delays."""

from collections.abc import Sequence

from engine.abilities import actions, flow, refs
from engine.abilities.node import Effect, Instruction, Mention, Pattern, walk
from engine.abilities.terms import Verb, Zone
from engine.game import ask, limits
from engine.game.choices import Option
from engine.game.context import Context, count, holds, perform, players, possible, present, propose
from engine.game.errors import LimitExceeded, Unsupported
from engine.game.event import Event
from engine.game.events import Move
from engine.game.objects import NOBODY, Delayed, Waiting
from engine.game.wording import stack as say
from engine.rules.announcing import choose_modes
from engine.rules.happen import do
from engine.rules.targets import is_harmful

_COSTS = (actions.PayMana, actions.PayLife, actions.Sacrifice, actions.Discard)


def run(effect: Effect, context: Context) -> None:
    """Perform one step, and note for "if you do" whether it could be done."""
    did = isinstance(effect, flow.Flow | flow.Later) or possible(effect, context)
    perform(effect, context)
    if not isinstance(effect, flow.Flow | flow.Later | actions.Cast):
        context.did = did


def repeats(times: int) -> range:
    if times > limits.REPEATS:
        raise LimitExceeded(f"An instruction would be repeated more than {limits.REPEATS:,} times.")
    return range(times)


@perform.register
def _instruction(instruction: Instruction, context: Context) -> None:
    _follow_together(instruction, [context])


def _follow_together(instruction: Instruction, contexts: Sequence[Context]) -> None:
    """The players choose in order, and then it all happens at once (101.4)."""
    proposed: list[Event] = []
    for context in contexts:
        context.harmful = context.paying or is_harmful(instruction)
        proposed += propose(instruction, context)
    before = contexts[0].frame.done
    done = do(contexts[0], proposed)
    contexts[0].frame = contexts[0].frame._replace(done=before)
    for context in contexts:
        own = [event for event in done if len(contexts) == 1 or event.actor in (context.actor, NOBODY)]
        context.frame = context.frame._replace(done=(*context.frame.done, *own))
        moved = [event for event in own if isinstance(event, Move)]
        if isinstance(instruction, Mention):
            context.name(instruction.name, (event.new for event in moved))
        for key, zone in (("exiled", Zone.EXILE), ("put onto the battlefield", Zone.BATTLEFIELD)):  # 607.2a, 607.2c
            if arrived := tuple(event.new for event in moved if event.to is zone and event.verb is not Verb.RESOLVE):
                linked = context.game.state.linked
                linked[context.source, key] = linked.get((context.source, key), ()) + arrived
                context.game.changed()


@propose.register
def _together(effect: flow.Together, context: Context) -> list[Event]:
    return [event for instruction in effect.instructions for event in propose(instruction, context)]


@perform.register
def _sequence(effect: flow.Sequence, context: Context) -> None:
    for step in effect.effects:
        run(step, context)


@possible.register
def _sequence_possible(effect: flow.Sequence, context: Context) -> bool:
    """Later steps can depend on earlier ones, so only the first, and any that are costs, are looked at."""
    return all(
        possible(step, context)
        for place, step in enumerate(effect.effects)
        if not place or isinstance(step, actions.PayMana | actions.PayLife)
    )


@perform.register
def _by(effect: flow.By, context: Context) -> None:
    outer = context.frame
    each = [Context(context.game, context.frame._replace(actor=player)) for player in players(effect.players, context)]
    for step in flow.steps(effect.effect) if each else ():
        if isinstance(step, Instruction):
            for inner in each:
                inner.did = possible(step, inner)
            _follow_together(step, each)
        else:
            for inner in each:
                run(step, inner)
    named = dict(context.frame.named)
    for name in {name for inner in each for name in inner.frame.named}:
        named[name] = tuple(dict.fromkeys(entity for inner in each for entity in inner.frame.named.get(name, ())))
    done = tuple(dict.fromkeys([*outer.done, *(event for inner in each for event in inner.frame.done)]))
    numbers = each[0].frame.numbers if len(each) == 1 else outer.numbers
    context.frame, context.did = (
        outer._replace(named=named, done=done, numbers=numbers),
        any(inner.did for inner in each),
    )


@possible.register
def _by_possible(effect: flow.By, context: Context) -> bool:
    if isinstance(effect.players, refs.Choose):
        return True
    return any(
        possible(effect.effect, Context(context.game, context.frame._replace(actor=one)))
        for one in players(effect.players, context)
    )


@perform.register
def _for_each(effect: flow.ForEach, context: Context) -> None:
    for entity in context.game.apnap(present(effect.what, context)):
        context.name(refs.EACH.name, (entity,))
        run(effect.effect, context)


@perform.register
def _repeat(effect: flow.Repeat, context: Context) -> None:
    for _ in repeats(count(effect.times, context)):
        run(effect.effect, context)


def _offer(effect: Effect, context: Context, action: str, default: bool) -> bool:
    """Ask the actor about an optional effect, and do it if they agree. What can't be done isn't asked (608.2d)."""
    game = context.game
    names_object = ("object",) * any(
        isinstance(node, refs.Choose | actions.Search) for node in walk(flow.steps(effect)[0])
    )
    agreed = possible(effect, context) and ask.yes_or_no(
        game, context.actor, action, context.source, default, words=names_object
    )
    if agreed:
        perform(effect, context)
    context.did = agreed and (context.did or not isinstance(effect, actions.Cast))
    return agreed


@perform.register
def _may(effect: flow.May, context: Context) -> None:
    name, first = context.game.name(context.source), flow.steps(effect.effect)[0]
    costly = isinstance(first, _COSTS)
    _offer(
        effect.effect,
        context,
        f"pay the optional cost of {name}" if costly else f"use the optional effect of {name}",
        not costly,
    )


@perform.register
def _one_of(effect: flow.OneOf, context: Context) -> None:
    options = [
        (Option(f"to {label}", words=(label,)), one) for label, one in zip(effect.labels, effect.effects, strict=True)
    ]
    doable = [option for option in options if possible(option[1], context)] or options
    run(
        ask.one_of(context.game, context.actor, f"for {context.game.name(context.source)}", doable, context.source),
        context,
    )


@possible.register
def _one_of_possible(effect: flow.OneOf, context: Context) -> bool:
    return any(possible(one, context) for one in effect.effects)


@perform.register
def _if(effect: flow.If, context: Context) -> None:
    did, branch = context.did, effect.effect if holds(effect.condition, context) else effect.otherwise
    if branch is not None:
        run(branch, context)
    asks_again = branch is not None and any(isinstance(step, flow.May) for step in flow.steps(branch))
    if flow.is_about_did(effect.condition) and not asks_again:
        context.did = did
    elif branch is None:
        context.did = False


@perform.register
def _provided(effect: flow.Provided, context: Context) -> None:
    perform(flow.If(effect.condition, effect.effect), context)


@perform.register
def _upgraded(effect: flow.Upgraded, context: Context) -> None:
    run(effect.special if holds(effect.condition, context) else effect.usual, context)


@perform.register
def _unless(effect: flow.Unless, context: Context) -> None:
    game = context.game
    for player in players(effect.players, context):
        payer = Context(game, context.frame._replace(actor=player))
        payer.harmful = True
        if _offer(effect.cost, payer, f"pay for {game.name(context.source)}", default=False):
            context.did = True
            return
    run(effect.effect, context)
    context.did = False


@perform.register
def _modal(effect: flow.Modal, context: Context) -> None:
    """A choice of modes that is made as the effect happens. The compiler lets none with targets get here."""
    for part in choose_modes(effect, context)[0]:
        run(part, context)


def _delay(context: Context, event: Pattern, effect: Effect, lasting: flow.Duration | None, once: bool) -> None:
    game = context.game
    game.say(say.DELAYED, context.source)
    game.state.delayed += (Delayed(game.timestamp(), context.frame, event, effect, lasting, once, game.state.turn),)


@perform.register
def _at_a_later_time(effect: flow.Delay, context: Context) -> None:
    _delay(context, effect.event, effect.effect, effect.lasting, True)


@perform.register
def _when(effect: flow.When, context: Context) -> None:
    _delay(context, effect.event, effect.effect, effect.lasting, effect.once or effect.lasting is None)


@perform.register
def _reflexive(effect: flow.Reflexive, context: Context) -> None:
    if context.did:
        context.game.state.waiting += (Waiting(context.frame, effect.effect, context.game.cause, delayed=True),)


@perform.register
def _unread(effect: flow.UnreadEffect, context: Context) -> None:
    raise Unsupported(context.game[context.source].card.name, effect.words)
