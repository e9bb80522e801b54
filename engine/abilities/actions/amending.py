"""Changing the sentence before."""

from dataclasses import replace

from engine.abilities.node import (
    Effect,
    find,
    substitute,
)


def amend_all(previous: Effect, kind: type[Effect], **changes: object) -> Effect | None:
    if isinstance(previous, kind):
        return replace(previous, **changes)
    if not find(previous, kind):
        return None
    return substitute(previous, lambda node: replace(node, **changes) if isinstance(node, kind) else None)
