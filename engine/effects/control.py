"""Exchanging control (701.12)."""

from engine.abilities import changes, flow, patterns, refs
from engine.abilities.actions.continuous import ExchangeControl, StillResolves, SwapControl
from engine.abilities.terms import Verb, Zone
from engine.effects.matching import Seen, fill_roles
from engine.effects.references import available
from engine.game.context import Context, fits, match, perform, players, possible, present
from engine.game.event import Event
from engine.game.events import Move
from engine.game.objects import Id
from engine.game.wording import turn as say
from engine.rules.durations import begin_effect
from engine.rules.happen import settle
from engine.rules.in_force import forbidden


def _obstacle(things: list[Id], context: Context) -> tuple[str, str] | None:
    game = context.game
    things = [one for one in things if game[one].zone in (Zone.BATTLEFIELD, Zone.STACK)]
    if len(things) != 2:
        return "it takes two objects, and they aren't both there", "701.12a"
    if game.controller(things[0]) == game.controller(things[1]):
        return "one player controls both", "701.12b"
    for one, other in (things, things[::-1]):
        if reason := forbidden(game, Verb.GAIN_CONTROL, game.controller(other), one):
            return reason.text.rstrip("."), "701.12a"
    return None


@possible.register
def _exchange_possible(effect: ExchangeControl, context: Context) -> bool:
    things = available(effect.what, context)
    chooses = any(isinstance(node, refs.Choose) for node in effect.below)
    return things is not None and (chooses or _obstacle(things, context) is None)


@perform.register
def _exchange(effect: ExchangeControl, context: Context) -> None:
    game, things = context.game, present(effect.what, context)
    if obstacle := _obstacle(things, context):
        game.say(say.NO_EXCHANGE, rule=obstacle[1], why=obstacle[0])
        return
    game.say(say.EXCHANGE, *things)
    for entity, player in zip(things, [game.controller(one) for one in things[::-1]], strict=True):
        begin_effect(game, context.frame, refs.Exactly((entity,)), (changes.Control(refs.Exactly((player,))),))
    settle(game)


@possible.register(SwapControl)
@possible.register(StillResolves)
def _always_possible(effect: SwapControl | StillResolves, context: Context) -> bool:
    return True


@perform.register
def _still_resolves(effect: StillResolves, context: Context) -> None:
    """Resolution looks for it."""


@perform.register
def _swap(effect: SwapControl, context: Context) -> None:
    game, swapped = context.game, list[Id]()
    for other in players(effect.player, context):
        sides = {
            taker: [one for one in game.permanents(giver) if fits(effect.kind, one, context)]
            for taker, giver in ((context.you, other), (other, context.you))
        }
        for taker, things in sides.items():
            taken = tuple(one for one in things if not forbidden(game, Verb.GAIN_CONTROL, taker, one))
            control = changes.Control(refs.Exactly((taker,)))
            begin_effect(game, context.frame, refs.Exactly(taken), (control,), flow.THIS_TURN)
            swapped += things
    context.name(effect.name, swapped)
    settle(game)


@match.register
def _loses_control(pattern: patterns.YouLoseControl, event: Event, context: Context) -> Seen:
    left = isinstance(event, Move) and event.origin is Zone.BATTLEFIELD
    if not left and event.detail != patterns.LOSE_CONTROL:
        return None
    loser = context.game.controller(event.subject) if left else event.actor
    return fill_roles(context, subject=(pattern.subject, event.subject)) if loser == context.you else None
