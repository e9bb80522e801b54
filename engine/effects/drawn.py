"""Cards that were drawn."""

from engine.abilities.drawn import DrawnThisTurn
from engine.abilities.terms import Verb
from engine.game.context import Context, fits
from engine.game.events import Move
from engine.game.objects import Id


@fits.register
def _drawn(wanted: DrawnThisTurn, entity: Id, context: Context) -> bool:
    return any(isinstance(one, Move) and one.verb is Verb.DRAW and one.new == entity for one in context.game.this_turn)
