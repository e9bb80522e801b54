"""Creating an emblem that is linked to its maker."""

from dataclasses import replace

from engine.abilities import actions, refs
from engine.abilities.linked_emblems import CreateLinkedEmblem
from engine.abilities.node import substitute
from engine.abilities.terms import Zone
from engine.game.context import Context, perform


@perform.register
def _create(effect: CreateLinkedEmblem, context: Context) -> None:
    maker = refs.Exactly((context.source,))
    linked = substitute(
        effect.ability, lambda node: refs.LinkedTo(maker, node.key) if isinstance(node, refs.Linked) else None
    )
    perform(actions.CreateEmblem((replace(linked, zones=frozenset({Zone.COMMAND})),)), context)
