"""A granted ability that reached an object without learning its granter isn't simulated."""

from collections.abc import Sequence

from engine.abilities.granter import Granter
from engine.game.context import Context, entities
from engine.game.errors import Unsupported
from engine.game.objects import Id


@entities.register
def _unknown(ref: Granter, context: Context) -> Sequence[Id]:
    raise Unsupported(ref.key, context.frame.ability.text if context.frame.ability else "")
