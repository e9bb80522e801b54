"""Tests of a target that are made only as it is chosen."""

from engine.abilities.announced import WhenAnnounced
from engine.game.context import Context, fits
from engine.game.objects import Id


@fits.register
def _when_announced(wanted: WhenAnnounced, entity: Id, context: Context) -> bool:
    own = context.game.state.objects.get(context.frame.stack_id)
    already = own is not None and own.stacked is not None and entity in own.stacked.targets
    return already or fits(wanted.filter, entity, context)
