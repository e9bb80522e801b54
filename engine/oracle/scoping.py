"""What can be settled only once pronouns are bound: how far an X or an "if" reaches, and when a target is chosen."""

from dataclasses import replace
from typing import TypeVar

from engine.abilities import actions, amounts, filters, flow, refs
from engine.abilities.ability import Static, Triggered
from engine.abilities.chance import FlipCoins, LastFlip
from engine.abilities.node import Ability, Effect, Mention, Node, find, map_children, substitute, walk
from engine.abilities.terms import Verb, Zone
from engine.oracle.pronouns import Unbound
from engine.oracle.upgrading import renamed, shared_names, with_reach

A = TypeVar("A", bound=Ability)
_NOT_YOU = filters.every(filters.PLAYER, filters.Not(filters.IS_YOU))


def with_scopes(written: Ability, bound: A) -> A:
    """Raises `Unbound`."""
    done = _with_each_of_them(_with_others_than_them(_with_x_throughout(written, bound)))
    if not any(isinstance(node, flow.Flow | flow.Later) for node in done.below):
        return done
    done = map_children(done, _scoped)
    names = shared_names(done)
    return substitute(done, lambda node: renamed(node, names)) if names else done


def _with_x_throughout(written: Ability, bound: A) -> A:
    """107.3i: "where X is" defines the X of the other sentences too."""
    definitions = [where for where in find(written, flow.WhereX) if where.variable is None]
    values = {one for one in walk(bound, stop=(Ability, amounts.Once)) if isinstance(one, amounts.Once)}
    if len(definitions) != 1 or len(values) != 1 or not find(bound, amounts.X):
        return bound
    value = values.pop()
    if find(value, amounts.X):
        return bound
    return substitute(bound, lambda node: value if node == amounts.X() else None)


def _with_others_than_them(bound: A) -> A:
    """In "Whenever a player casts a spell, each other player draws a card", they are other than that player."""
    if not isinstance(bound, Triggered) or not bound.event.roles:
        return bound
    (role, who), first = bound.event.roles[0], flow.steps(bound.effect)[0]
    if not filters.admits_players(who) or who == filters.IS_YOU or not isinstance(first, flow.By):
        return bound
    if not isinstance(first.players, refs.All) or first.players.filter != _NOT_YOU:
        return bound
    others = filters.every(filters.PLAYER, filters.Not(filters.Is(refs.Bound(role))))
    return substitute(bound, lambda node: others if node == _NOT_YOU else None)


def _with_each_of_them(bound: A) -> A:
    """In "Creatures get -1/-1 for each slime counter on them", each has its own."""
    if not isinstance(bound, Static) or not isinstance(bound.subject, refs.All):
        return bound
    them = refs.Bound(bound.subject.name)
    return substitute(bound, lambda node: refs.EACH if node == them else None) if them in bound.below else bound


def on_an_attachment(ability: A) -> A:
    """An Aura or Equipment is no creature, so "other creatures" are other than the one that it is on."""

    def swap(node: Node) -> Node | None:
        parts = node.filters if isinstance(node, filters.And) else ()
        if filters.OTHER not in parts or not set(filters.conjuncts(filters.CREATURE)) <= set(parts):
            return None
        return filters.every(*parts, filters.Not(filters.Is(refs.HOST)))

    return substitute(ability, swap) if isinstance(ability, Static) and filters.OTHER in ability.below else ability


def _scoped(node: Node, whole: bool = True) -> Node:
    """`whole` is false for one step of a sequence."""
    if isinstance(node, Ability):
        return node
    in_sequence = isinstance(node, flow.Sequence)
    node = map_children(node, lambda child: _scoped(child, not in_sequence))
    if isinstance(node, flow.Delay) and node.targets_now:
        return _targeted_now(replace(node, targets_now=False), node)
    if isinstance(node, flow.When | flow.Delay):
        return _targeted_now(node, node.event)
    if isinstance(node, flow.By):
        return _with_targets_of_theirs(node)
    if isinstance(node, flow.Unless) and isinstance(damage := node.effect, actions.DealDamage):
        dealt = amounts.AmountThisWay(Verb.DAMAGE)  # "… unless they have it deal that much damage to them"
        return substitute(node, lambda part: damage.amount if part == dealt and part in node.cost.below else None)
    if isinstance(node, flow.Sequence):
        return _nested(flow.steps(with_reach(flow.steps(flow.then(*node.effects)))))
    return with_reach((node,)) if isinstance(node, flow.Upgraded) and whole else node


def _with_targets_of_theirs(by: flow.By) -> Effect:
    """Nobody is following the instruction yet when "target card from their graveyard" is chosen."""
    by = _with_their_choice(by)
    if not any(refs.ACTOR in target.below for target in find(by.effect, refs.Target)):
        return by
    if isinstance(by.players, refs.All | refs.Choose):
        raise Unbound("whose target")
    who = refs.Bound(by.players.name) if isinstance(by.players, Mention) else by.players

    def swap(node: Node) -> Node | None:
        if not isinstance(node, refs.Target):
            return None
        return substitute(node, lambda part: who if part == refs.ACTOR else None)

    return substitute(by, swap)


def _with_their_choice(by: flow.By) -> flow.By:
    """In "that player chooses target creature", that player does."""
    picked = [step.what for step in flow.steps(by.effect) if isinstance(step, actions.Select)]

    def swap(node: Node) -> Node | None:
        if not isinstance(node, refs.Target) or node not in picked or node.opponent_chooses:
            return None
        return replace(node, filter=filters.every(node.filter, flow.PickedBy(refs.ACTOR)))

    return by if by.players == refs.YOU else substitute(by, swap)


def _targeted_now(later: Effect, part: Node) -> Effect:
    """These targets belong to the spell or ability that creates the delayed trigger."""
    targets = find(part, refs.Target)
    named = substitute(
        later, lambda node: refs.Bound(node.name) if isinstance(node, refs.Target) and node in targets else None
    )
    return flow.then(*map(actions.Select, targets), named)


def _brought_in(first: Effect) -> set[Node]:
    """What later words can be about only if this happens."""
    nodes = list(walk(first))
    own: set[Node] = {refs.Bound(node.name) for node in nodes if isinstance(node, Mention) and node.name}
    return own | {node.what for node in nodes if isinstance(node, actions.Put) and node.to is Zone.BATTLEFIELD}


def _belongs_to(last: Effect, step: Effect) -> bool:
    asks = isinstance(step, flow.Reflexive) or (isinstance(step, flow.If) and flow.is_about_did(step.condition))
    if isinstance(last, flow.When):
        outside = () if isinstance(step, flow.When) else tuple(walk(step, stop=(Ability, flow.When)))
        used = [wanted for role, wanted in last.event.roles if refs.Bound(role) in outside]
        if any(isinstance(wanted, filters.Is) for wanted in used) and not asks:
            raise Unbound("whether it happens now or when the ability triggers")
        asks = asks or bool(used)
    if isinstance(last, flow.Delay | flow.When):
        asks = asks or bool(find(last, FlipCoins) and find(step, LastFlip))
        return asks or not _brought_in(last.effect).isdisjoint(step.below)
    if asks or find(step, refs.Target):
        return False
    if isinstance(last, flow.If) and last.otherwise is None and not isinstance(step, flow.If):
        return not _brought_in(last.effect).isdisjoint(step.below)
    if isinstance(last, flow.May) and find(last, actions.Put) and isinstance(step, flow.Apply | flow.Later):
        return bool(find(last, refs.Target)) and not _brought_in(last.effect).isdisjoint(step.below)
    return False


def _nested(steps: tuple[Effect, ...]) -> Effect:
    """In "If you do, untap target creature. It gains haste.", both depend on the "if"."""
    done: list[Effect] = []
    for step in steps:
        last = done[-1] if done else None
        if isinstance(last, flow.If | flow.May | flow.Delay | flow.When) and _belongs_to(last, step):
            done[-1] = replace(last, effect=_nested((*flow.steps(last.effect), step)))
        else:
            done.append(step)
    return flow.then(*done)
