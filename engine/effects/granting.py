"""Telling a granted ability which object granted it (201.5a)."""

from functools import lru_cache
from typing import Any

from engine.abilities import changes, refs
from engine.abilities.cards import Characteristics
from engine.abilities.granting import GainFromGranter, Granter
from engine.abilities.node import Node, map_children
from engine.game.context import Context, changed
from engine.game.objects import Id


@lru_cache(maxsize=256)
def _from(change: GainFromGranter, granter: Id, texts: tuple[str, ...]) -> changes.Gain:
    """`texts` only tells apart changes that are equal but worded differently."""

    def visit(node: Node) -> Any:
        return refs.Exactly((granter,)) if isinstance(node, Granter) else map_children(node, visit)

    return changes.Gain(tuple(map(visit, change.abilities)))


@changed.register
def _gain_from_granter(change: GainFromGranter, view: Characteristics, context: Context) -> Characteristics:
    granter = context.trail(context.source)[-1]
    return changed(_from(change, granter, tuple(one.text for one in change.abilities)), view, context)
