"""The object that grants an ability, where the ability names it (201.5a)."""

from functools import lru_cache
from typing import TypeVar

from engine.abilities import refs
from engine.abilities.node import Node, map_children, walk

N = TypeVar("N", bound=Node)


class Granter(refs.Linked):
    """`key` is the name as written. It is replaced by the object itself as the ability is granted."""


@lru_cache(maxsize=2000)
def _names_granter(node: Node) -> bool:
    return any(isinstance(part, Granter) for part in walk(node, stop=()))


@lru_cache(maxsize=2000)
def _filled(node: Node, granter: int) -> Node:
    if isinstance(node, Granter):
        return refs.Exactly((granter,))
    return map_children(node, lambda part: _filled(part, granter))


def granted_by(node: N, granter: int) -> N:
    return map_children(node, lambda part: _filled(part, granter)) if _names_granter(node) else node
