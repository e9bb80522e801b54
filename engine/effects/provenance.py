"""The order of cards in a graveyard."""

from engine.abilities import provenance
from engine.abilities.terms import Zone
from engine.game.context import Context, fits, select
from engine.game.game import is_player
from engine.game.objects import Id


@fits.register
def _directly_above(wanted: provenance.DirectlyAbove, entity: Id, context: Context) -> bool:
    game = context.game
    pile = () if is_player(entity) else game.zone(Zone.GRAVEYARD, game[entity].owner)
    return entity in pile[1:] and pile[pile.index(entity) - 1] in select(wanted.card, context)
