"""A card's own name inside an ability that it grants, which means the granter (201.5a)."""

import re
from dataclasses import replace
from typing import Any

from engine.abilities import actions, changes, refs
from engine.abilities.granting import GainFromGranter, Granter
from engine.abilities.node import Ability, Node, map_children, walk

MARK = "§"


def marked(line: str, names: list[str]) -> str:
    """The line with `MARK` for the names inside quotations."""
    pieces = re.split(r'("[^"]*")', line)
    for name in names if len(pieces) > 1 else ():
        own = re.compile(rf"(?<![\w«-])(?<!named )«?{re.escape(name)}»?(?![\w»-])(?! (?:planeswalker|emblem))")
        pieces[1::2] = [own.sub(MARK, piece) for piece in pieces[1::2]]
    return "".join(pieces)


def _mentions_granter(node: Node) -> bool:
    return any(isinstance(part, Granter) for part in walk(node, stop=()))


def with_granter(found: Ability, name: str) -> Ability | None:
    """None if the name is somewhere that doesn't know its granter, such as a token's or an emblem's text."""
    lost = False

    def named(node: Node) -> Any:
        done = map_children(node, named)
        return replace(done, text=done.text.replace(MARK, name)) if isinstance(done, Ability) else done

    def own(node: Node) -> Any:
        return refs.THIS if isinstance(node, Granter) else map_children(node, own)

    def visit(node: Node) -> Any:
        nonlocal lost
        if isinstance(node, actions.CopyOf) and _mentions_granter(node):  # A copy has the ability as its own.
            return own(named(node))
        if type(node) is changes.Gain and _mentions_granter(node):
            return GainFromGranter(named(node).abilities)
        lost = lost or isinstance(node, Granter)
        return map_children(node, visit)

    done = map_children(found, visit)
    return None if lost else done
