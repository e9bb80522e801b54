"""Left and right."""

from engine.abilities import changes, refs, seating
from engine.game import ask
from engine.game.context import Context, fits, perform, players, present_permanents
from engine.game.objects import Id
from engine.game.trace import Phrase
from engine.rules.durations import begin_effect
from engine.rules.happen import settle

_CHOOSES = Phrase("choice", "The chosen direction is {direction}.")


def _neighbor(player: Id, wanted: seating.NextTo, context: Context) -> list[Id]:
    game = context.game
    direction = (
        game.state.chosen.get((context.source, "direction")) if wanted.direction == "chosen" else wanted.direction
    )
    others = game.opponents(player) if wanted.opponent else game.in_turn_order(player)[1:]
    return [] if direction is None else others[:1] if direction == "left" else others[-1:]


@fits.register
def _next_to(wanted: seating.NextTo, entity: Id, context: Context) -> bool:
    return any(entity in _neighbor(player, wanted, context) for player in players(wanted.player, context))


@perform.register
def _choose(effect: seating.ChooseDirection, context: Context) -> None:
    game = context.game
    direction = ask.word(game, context.actor, "as the direction", ("left", "right"), context.source)
    game.state.chosen[context.source, "direction"] = direction
    game.changed()
    game.say(_CHOOSES, direction=direction)


@perform.register
def _take(effect: seating.TakeFromNeighbor, context: Context) -> None:
    game, side = context.game, seating.NextTo(refs.ACTOR, "chosen")
    holders = {one: game.controller(one) for one in present_permanents(effect.what, context)}
    for player in game.in_turn_order():
        if taken := tuple(one for one, holder in holders.items() if holder in _neighbor(player, side, context)):
            begin_effect(game, context.frame, refs.Exactly(taken), (changes.Control(refs.Exactly((player,))),))
    settle(game)
