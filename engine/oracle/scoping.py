"""What can be settled only once pronouns are bound: how far an X or an "if" reaches, and when a target is chosen."""

from dataclasses import replace
from typing import TypeVar

from engine.abilities import actions, amounts, flow, refs
from engine.abilities.node import Ability, Effect, Node, find, map_children, substitute, walk

A = TypeVar("A", bound=Ability)


def with_scopes(written: Ability, bound: A) -> A:
    done = _with_x_throughout(written, bound)
    return map_children(done, _scoped) if find(done, refs.Target) else done


def _with_x_throughout(written: Ability, bound: A) -> A:
    """107.3i: "where X is" defines the X of the other sentences too."""
    definitions = [where for where in find(written, flow.WhereX) if where.variable is None]
    values = set(find(bound, amounts.Once))
    if len(definitions) != 1 or len(values) != 1 or not find(bound, amounts.X):
        return bound
    value = values.pop()
    if find(value, amounts.X):
        return bound
    return substitute(bound, lambda node: value if node == amounts.X() else None)


def _scoped(node: Node) -> Node:
    if isinstance(node, Ability):
        return node
    node = map_children(node, _scoped)
    if isinstance(node, flow.Delay) and node.targets_now:
        return _targeted_now(replace(node, targets_now=False), node)
    if isinstance(node, flow.When | flow.Delay):
        return _targeted_now(node, node.event)
    if isinstance(node, flow.Sequence):
        return _nested(flow.steps(flow.then(*node.effects)))
    return node


def _targeted_now(later: Effect, part: Node) -> Effect:
    """These targets belong to the spell or ability that creates the delayed trigger."""
    targets = find(part, refs.Target)
    named = substitute(
        later, lambda node: refs.Bound(node.name) if isinstance(node, refs.Target) and node in targets else None
    )
    return flow.then(*map(actions.Select, targets), named)


def _goes_on_about(first: Effect, following: Effect) -> bool:
    """Whether the following sentence is about a target that only the first brings in."""
    own = {refs.Bound(node.name) for node in walk(first, stop=(Ability, flow.Later)) if isinstance(node, refs.Target)}
    stands_alone = isinstance(following, flow.Reflexive) or (
        isinstance(following, flow.If) and flow.is_about_did(following.condition)
    )
    return not stands_alone and not find(following, refs.Target) and not own.isdisjoint(following.below)


def _nested(steps: tuple[Effect, ...]) -> Effect:
    """In "If you do, untap target creature. It gains haste.", both depend on the "if"."""
    done: list[Effect] = []
    for step in steps:
        last = done[-1] if done else None
        conditional = isinstance(last, flow.If) and last.otherwise is None and not isinstance(step, flow.If)
        moved = isinstance(last, flow.May) and find(last, actions.Put) and isinstance(step, flow.Apply | flow.Later)
        if isinstance(last, flow.If | flow.May) and (conditional or moved) and _goes_on_about(last.effect, step):
            done[-1] = replace(last, effect=flow.then(last.effect, step))
        else:
            done.append(step)
    return flow.then(*done)
