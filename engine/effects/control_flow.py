"""Order, options, conditions and delays."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import takewhile

from engine.abilities import actions, flow, patterns, refs
from engine.abilities.ability import Triggered
from engine.abilities.node import Ability, Effect, Instruction, Mention, Node, Pattern, Ref, find, walk
from engine.abilities.terms import Verb, Zone
from engine.game import ask, limits
from engine.game.choices import Number, Option, Topic
from engine.game.context import Context, count, holds, perform, players, possible, propose, select
from engine.game.errors import LimitExceeded, Unsupported
from engine.game.event import Event
from engine.game.events import Move
from engine.game.objects import NOBODY, Delayed, Waiting
from engine.game.wording import stack as say
from engine.rules.happen import do
from engine.rules.modes import choose_modes
from engine.rules.targets import everything_that_fits, is_harmful
from engine.rules.triggering import done_this_turn, intervening_if_holds, note_done_this_turn

_ANSWERS = ("yes", "no")
"""To "the first of the two?"."""
_AS_GOOD_AS_UNLIMITED = 512
_COSTS = (actions.PayMana, actions.PayLife, actions.Sacrifice, actions.Discard)
_PRICES = (*_COSTS, actions.RemoveCounters, actions.Tap)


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
    link_arrivals(contexts[0], done)


def link_arrivals(context: Context, done: Sequence[Event]) -> None:
    """607.2a, 607.2c"""
    moved = [event for event in done if isinstance(event, Move) and event.verb is not Verb.RESOLVE]
    for key, zone in (("exiled", Zone.EXILE), ("put onto the battlefield", Zone.BATTLEFIELD)):
        if arrived := tuple(event.new for event in moved if event.to is zone):
            context.game.state.link(context.source, key, *arrived)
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
    costs = list(takewhile(lambda step: isinstance(step, _PRICES) and not find(step, refs.Bound), effect.effects))
    return all(
        possible(step, context)
        for place, step in enumerate(effect.effects)
        if not place or place < len(costs) or isinstance(step, actions.PayMana | actions.PayLife)
    )


@perform.register
def _by(effect: flow.By, context: Context) -> None:
    each = [Context(context.game, context.frame._replace(actor=player)) for player in players(effect.players, context)]
    _in_step(effect.effect, each)
    gather(context, each)
    if effect.players != refs.YOU and not {flow.WHO_DID, flow.WHO_DID_NOT} & set(effect.players.below):
        context.name(flow.WHO_DID.name, (inner.actor for inner in each if inner.did))
        context.name(flow.WHO_DID_NOT.name, (inner.actor for inner in each if not inner.did))


def _in_step(effect: Effect, each: Sequence[Context]) -> None:
    """101.4: all the players decide, and then they act together."""
    for step in flow.steps(effect) if each else ():
        if isinstance(step, Instruction):
            for inner in each:
                inner.did = possible(step, inner)
            _follow_together(step, each)
        elif isinstance(step, flow.May) and len(each) > 1 and isinstance(flow.steps(step.effect)[0], Instruction):
            willing = [inner for inner in each if _agrees(step.effect, inner, *_question(step.effect, inner))]
            _in_step(step.effect, willing)
            for inner in each:
                inner.did = inner in willing
        else:
            for inner in each:
                run(step, inner)


def gather(context: Context, each: Sequence[Context]) -> None:
    """Later words refer to all that was named and done in any of the contexts."""
    outer, named = context.frame, dict(context.frame.named)
    for name in {name for inner in each for name in inner.frame.named}:
        named[name] = tuple(dict.fromkeys(entity for inner in each for entity in inner.frame.named.get(name, ())))
    done = tuple(dict.fromkeys([*outer.done, *(event for inner in each for event in inner.frame.done)]))
    alone = each[0].frame if len(each) == 1 else outer
    context.frame = outer._replace(named=named, done=done, numbers=alone.numbers, x=alone.x)
    context.did = any(inner.did for inner in each)


@possible.register
def _by_possible(effect: flow.By, context: Context) -> bool:
    who = effect.players
    candidates = everything_that_fits(who.filter, context) if isinstance(who, refs.Choose) else players(who, context)
    return any(possible(effect.effect, Context(context.game, context.frame._replace(actor=one))) for one in candidates)


def most_payable(can_pay: Callable[[int], bool]) -> int | None:
    """None if there is no telling. Large amounts are tried last, since they are the slowest to rule out."""
    bound = 1
    while can_pay(bound):
        if bound >= _AS_GOOD_AS_UNLIMITED:
            return None
        bound *= 2
    return bisect_left(range(bound), True, bound // 2 + 1, key=lambda amount: not can_pay(amount)) - 1


def choose_x(cost: Effect, context: Context, default: int = 1) -> None:
    """107.3f: any value that can be paid."""
    game = context.game
    most = most_payable(lambda x: possible(cost, Context(game, context.frame._replace(x=x))))
    prompt = f"as X for {game.name(context.source)}"
    x = game.chooser.number(
        Number(context.actor, Topic.X, prompt, default if most is None else min(default, most), 0, most, context.source)
    )
    context.frame = context.frame._replace(x=x)
    game.say(say.ANNOUNCE, context.actor, what=f"X = {x}")


def _question(effect: Effect, context: Context) -> tuple[str, bool]:
    """What the actor may choose to do, and whether they usually would."""
    name, first = context.game.name(context.source), flow.steps(effect)[0]
    if isinstance(first, flow.Again):
        return f"repeat the process of {name}", False
    if all(isinstance(one, _COSTS) for one in (first.effects if isinstance(first, flow.OneOf) else (first,))):
        return f"pay the optional cost of {name}", False
    return f"use the optional effect of {name}", True


def _agrees(effect: Effect, context: Context, action: str, default: bool) -> bool:
    """What can't be done isn't asked (608.2d)."""
    chooses = any(isinstance(node, refs.Choose | actions.Search) for node in walk(flow.steps(effect)[0]))
    return possible(effect, context) and ask.yes_or_no(
        context.game, context.actor, action, context.source, default, words=("object",) * chooses
    )


def _offer(effect: Effect, context: Context, action: str, default: bool, chooses_x: bool = False) -> bool:
    """Ask the actor about an optional effect, and do it if they agree."""
    if chooses_x:
        context.frame = context.frame._replace(x=0)
    agreed = _agrees(effect, context, action, default)
    if agreed:
        if chooses_x:
            choose_x(flow.steps(effect)[0], context)
        context.did = True
        perform(effect, context)
    context.did = agreed and (context.did or not isinstance(effect, actions.Cast))
    return agreed


@perform.register
def _may(effect: flow.May, context: Context) -> None:
    if effect.once_each_turn and done_this_turn(context.game, context.frame):
        context.did = False
        return
    chooses_x = flow.pays_x(flow.steps(effect.effect)[0]) and isinstance(context.frame.ability, Triggered)
    if _offer(effect.effect, context, *_question(effect.effect, context), chooses_x) and effect.once_each_turn:
        note_done_this_turn(context.game, context.frame)


@perform.register
def _one_of(effect: flow.OneOf, context: Context) -> None:
    options = [
        (Option(f"to {label}", words=(label, label.split()[0], f"mode {place + 1}", *_ANSWERS[place : place + 1])), one)
        for place, (label, one) in enumerate(zip(effect.labels, effect.effects, strict=True))
    ]
    doable = [option for option in options if effect.even_if_impossible or possible(option[1], context)] or options
    game, prompt = context.game, f"for {context.game.name(context.source)}"
    run(doable[0][1] if len(doable) == 1 else ask.one_of(game, context.actor, prompt, doable, context.source), context)


@possible.register
def _one_of_possible(effect: flow.OneOf, context: Context) -> bool:
    return any(possible(one, context) for one in effect.effects)


def _name_ahead(
    unperformed: Effect, later: Node, context: Context, kinds: tuple[type[Ref], ...] = (refs.All, refs.TopCards)
) -> None:
    """Find the objects that later words take from an instruction that hasn't been followed: "those creatures"."""
    own = {node.name for node in find(later, Mention)}
    for node in walk(unperformed, stop=(Ability, flow.By, flow.Later)):
        name = node.name if isinstance(node, Mention) else ""
        if isinstance(node, kinds) and name not in own and refs.Bound(name) in later.below:
            select(node, context)


@perform.register
def _if(effect: flow.If, context: Context) -> None:
    _name_ahead(effect.effect, effect.condition, context)
    did, branch = context.did, effect.effect if holds(effect.condition, context) else effect.otherwise
    if branch is not None and branch is effect.otherwise:
        _name_ahead(effect.effect, branch, context)
    if branch is not None:
        run(branch, context)
    asks_again = branch is not None and bool(find(branch, flow.May) or find(branch, flow.Unless))
    if flow.is_about_did(effect.condition) and not asks_again:
        context.did = did
    elif branch is None:
        context.did = False


@perform.register
def _cases(effect: flow.Cases, context: Context) -> None:
    held = False
    for case in effect.cases:
        if holds(case.condition, context):
            held = True
            run(case.effect, context)
    if not held:
        run(effect.otherwise, context)


@perform.register
def _provided(effect: flow.Provided, context: Context) -> None:
    perform(flow.If(effect.condition, effect.effect), context)


@perform.register
def _upgraded(effect: flow.Upgraded, context: Context) -> None:
    _name_ahead(effect.usual, effect.condition, context)
    if holds(effect.condition, context):
        _name_ahead(effect.usual, effect.special, context, (refs.All, refs.TopCards, refs.Choose))
        run(effect.special, context)
    else:
        run(effect.usual, context)


@perform.register
def _unless(effect: flow.Unless, context: Context) -> None:
    game = context.game
    for player in players(effect.players, context):
        payer = Context(game, context.frame._replace(actor=player))
        payer.harmful = True
        if _offer(effect.cost, payer, f"pay for {game.name(context.source)}", default=False):
            context.frame = context.frame._replace(done=payer.frame.done)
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
    named = not isinstance(effect.event, patterns.Begins)
    _delay(context, effect.event if named else patterns.Unnamed(effect.event), effect.effect, effect.lasting, True)


@perform.register
def _when(effect: flow.When, context: Context) -> None:
    _delay(context, effect.event, effect.effect, effect.lasting, effect.once or effect.lasting is None)


@perform.register
def _reflexive(effect: flow.Reflexive, context: Context) -> None:
    happened = context.did if effect.only_if is None else holds(effect.only_if, context)
    if not intervening_if_holds(effect.effect, context):
        return
    for _ in repeats(int(happened) if effect.times is None else count(effect.times, context)):
        context.game.state.waiting += (Waiting(context.frame, effect.effect, context.game.cause, delayed=True),)


@perform.register
def _unread(effect: flow.UnreadEffect, context: Context) -> None:
    raise Unsupported(context.game[context.source].card.name, effect.words)
