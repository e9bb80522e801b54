"""Rejecting a reading in which a pronoun came to stand for the wrong sort of thing, such as a player to be tapped."""

from collections.abc import Iterator
from typing import Literal

from engine.abilities import actions, amounts, changes, filters, flow, refs
from engine.abilities.ability import Functioning
from engine.abilities.node import Filter, Mention, Node, Ref
from engine.abilities.terms import ON_STACK

Sort = Literal["player", "spell", "object"]
_PERMANENT: tuple[Sort, ...] = ("object",)
_OBJECT: tuple[Sort, ...] = ("object", "spell")
_ON_PLAYERS = ("poison", "energy", "experience", "rad", "ticket")
_ONLY_ON_OBJECTS = (changes.Pump, changes.Control, changes.SetSize, changes.SetTypes, changes.AddTypes)
_PLAYER: tuple[Sort, ...] = ("player",)


def _sort(wanted: Filter) -> Sort | None:
    """None if it could be of several."""
    if isinstance(wanted, filters.Or):
        sorts = set(map(_sort, wanted.filters))
        return sorts.pop() if len(sorts) == 1 else None
    if filters.admits_players(wanted):
        return None if any(isinstance(part, filters.Or) for part in filters.conjuncts(wanted)) else "player"
    zones = filters.zones_of(wanted)
    return "spell" if zones == ON_STACK else "object" if zones.isdisjoint(ON_STACK) else None


def _uses(node: Node) -> Iterator[tuple[Ref, tuple[Sort, ...]]]:
    """Its references, and what each may stand for."""
    match node:
        case actions.Destroy() | actions.Sacrifice() | actions.Tap() | actions.Untap() | actions.Transform():
            yield node.what, _PERMANENT
        case actions.Regenerate() | actions.RemoveFromCombat() | actions.PhaseOut() | actions.Discard():
            yield node.what, _PERMANENT
        case actions.Fight():
            yield from ((node.first, _PERMANENT), (node.second, _PERMANENT))
        case actions.Put() | actions.Reveal() | actions.Copy():
            yield node.what, _OBJECT
        case actions.Counter():
            yield node.what, ("spell",)
        case actions.CopyOf():
            yield node.original, _OBJECT
        case actions.DealDamage():
            yield from ((node.source, _OBJECT), (node.to, ("object", "player")))
        case actions.PutCounters() if node.counters.kind not in _ON_PLAYERS:
            yield node.on, _PERMANENT if "/" in node.counters.kind else _OBJECT
        case actions.RemoveCounters() if node.kind and node.kind not in _ON_PLAYERS:
            yield node.on, _OBJECT
        case amounts.CountersOn() if node.kind and node.kind not in _ON_PLAYERS:
            yield node.what, _OBJECT
        case actions.Attach() | actions.TurnFace() | actions.ExileUntilThisLeaves() | actions.Cast():
            yield node.what, _OBJECT
        case refs.OwnerOf():
            yield node.what, _OBJECT
        case amounts.StatOf() if node.stat in ("power", "toughness", "mana value"):
            yield node.what, _OBJECT
        case flow.Apply() if any(isinstance(trait, _ONLY_ON_OBJECTS) for trait in node.traits):
            yield node.subject, _OBJECT
        case flow.By() | flow.Unless():
            yield node.players, _PLAYER
        case filters.ControlledBy() | filters.OwnedBy() | refs.TopCards():
            yield node.player, _PLAYER


def _is_for_objects(test: Filter) -> bool:
    return isinstance(test, filters.InCombatWith | filters.HasType | filters.HasColor | filters.Status)


def has_wrong_sort(ability: Functioning) -> bool:
    sorts: dict[str, set[Sort | None]] = {}
    for node in ability.below:
        if isinstance(node, Mention):
            sorts.setdefault(node.name, set()).add(node.noun and _sort(node.noun))
        for role, wanted in getattr(node.parts.get("event"), "roles", ()):
            sorts.setdefault(role, set()).add(_sort(wanted))
    for node in ability.below:
        if isinstance(node, filters.And) and filters.PLAYER in node.filters and any(map(_is_for_objects, node.filters)):
            return True
        for ref, allowed in _uses(node):
            known = sorts.get(ref.name, {None}) if isinstance(ref, refs.Bound) else {None}
            if None not in known and known.isdisjoint(allowed):
                return True
    return False
