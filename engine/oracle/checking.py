"""Rejecting readings that parse but that the rules couldn't carry out as written, and finding where each functions."""

from dataclasses import replace

from engine.abilities import actions, amounts, changes, conditions, filters, flow, patterns, refs, rule_changes
from engine.abilities.ability import Activated, Functioning, Group, Keyword, SpellAbility, Static, Triggered, expand
from engine.abilities.actions.continuous import Offers
from engine.abilities.node import Ability, Amendment, Condition, Effect, Pattern, RuleChange, find, walk
from engine.abilities.replacements import Replace
from engine.abilities.rule_changes.paying import Escalate
from engine.abilities.terms import EVERYWHERE, IN_GRAVEYARD, IN_HAND, ON_BATTLEFIELD, ON_STACK, Verb, Zone
from engine.oracle.binding import bind
from engine.oracle.flaws import FLAWS
from engine.oracle.pronouns import Unbound
from engine.oracle.scoping import with_scopes
from engine.oracle.sorts import has_wrong_sort

CASTING_TRAITS: list[type] = [
    rule_changes.Way, rule_changes.CastOnlyIf, rule_changes.ExtraCost, rule_changes.CostChange, rule_changes.PayWith,
    Escalate,
]  # fmt: skip
"""Those that work wherever their card is, when they are about that card (113.6d-e)."""


def finish(ability: Ability) -> Ability | None:
    """The ability bound and checked, or None if this reading can't be right."""
    if isinstance(ability, Group):
        parts = [finish(part) for part in ability.abilities]
        return None if None in parts else replace(ability, abilities=tuple(part for part in parts if part))
    try:
        bound = bind(ability)
        if isinstance(ability, Keyword) and isinstance(bound, Keyword):
            own = tuple(map(with_scopes, ability.abilities, bound.abilities))
            flawed = any(isinstance(part, Activated) and _is_unfinished(part) for part in own)
            return None if flawed else replace(bound, abilities=own)
        scoped = with_scopes(ability, bound)
    except Unbound:
        return None
    if not isinstance(scoped, Functioning):
        return scoped
    return None if _flawed(scoped) else replace(scoped, zones=_zones(scoped))


def _is_unfinished(ability: Functioning) -> bool:
    if any(isinstance(node, Amendment | amounts.Blank | flow.DidThat) for node in ability.below):
        return True
    if any(isinstance(node, flow.Again) for node in walk(ability, stop=(Ability, flow.Process))):
        return True
    if amounts.AmountThisWay(Verb.PREVENT) in walk(ability, stop=(Ability, Replace)):
        return True
    return has_wrong_sort(ability) or any(flaw(ability) for flaw in FLAWS)


def _flawed(ability: Functioning) -> bool:
    nodes = ability.below
    if _is_unfinished(ability):
        return True
    for effect in (node for node in nodes if isinstance(node, flow.Apply)):
        if effect.duration == flow.FOREVER and any(
            isinstance(trait, changes.Pump | RuleChange) and not isinstance(trait, Offers) for trait in effect.traits
        ):
            return True  # Its duration was attached to something else.
    if isinstance(ability, Static):
        announced = walk(ability, stop=(Ability, flow.Later))
        return (
            any(isinstance(node, refs.Target) for node in announced)
            or isinstance(ability.subject, refs.Choose | refs.Affected)
            or any(isinstance(trait, changes.BecomeCopy) for trait in ability.traits)
        )
    # Modes with targets are chosen only as a whole effect goes on the stack.
    effects = [
        node.effect
        for node in nodes
        if isinstance(node, SpellAbility | Activated | Triggered | flow.Reflexive | flow.Delay | flow.When)
    ]
    announced_modes = [step for effect in effects for step in flow.steps(effect)]
    return any(find(modal, refs.Target) and modal not in announced_modes for modal in find(ability, flow.Modal))


def _moves_itself_from(effect: Effect) -> Zone | None:
    for node in walk(effect, stop=(Ability, flow.Later)):
        if isinstance(node, actions.Put | actions.Sacrifice) and node.what == refs.THIS:
            return node.origin if isinstance(node, actions.Put) else None
        if isinstance(node, actions.Put) and isinstance(node.what, refs.Several) and refs.THIS in node.what.refs:
            others = {filters.zones_of(one.filter) for one in node.what.refs if isinstance(one, refs.Described)}
            if others == {IN_GRAVEYARD} and node.to is Zone.BATTLEFIELD:  # "This card and another from your graveyard"
                return Zone.GRAVEYARD
        permitted = node.traits if isinstance(node, flow.Apply) and node.subject == refs.THIS else ()
        for way in (node,) if isinstance(node, actions.Cast) and node.what == refs.THIS else permitted:
            origins: tuple[Zone, ...] = tuple(getattr(way, "origins", None) or ())
            if len(origins) == 1:
                return origins[0]
        if isinstance(node, actions.Discard) and node.what == refs.THIS:
            return Zone.HAND
    return None


def _zones(ability: Functioning) -> frozenset[Zone]:
    """113.6"""
    if ability.zones != ON_BATTLEFIELD:
        return ability.zones
    if isinstance(ability, Activated):
        stated = _zones_named(conditions.AllOf(ability.only_if))
        zone = _moves_itself_from(flow.then(*ability.costs, ability.effect))
        revealed = any(isinstance(cost, actions.Reveal) and cost.what == refs.THIS for cost in ability.costs)
        return IN_HAND if revealed else stated or frozenset({zone or Zone.BATTLEFIELD})
    if isinstance(ability, Triggered):
        return frozenset(
            zone for event in patterns.alternatives(ability.event) for zone in _trigger_zones(ability, event)
        )
    if isinstance(ability, Static):
        return _static_zones(ability)
    return ability.zones


def _required_zones(ability: Triggered | Static) -> frozenset[Zone]:
    """The zones that an "if ~ is in the command zone or on the battlefield" clause names (113.6b)."""
    return _zones_named(ability.only_if) if ability.only_if else frozenset()


def _zones_named(test: Condition) -> frozenset[Zone]:
    for condition in walk(test, stop=(conditions.Untrue,)) if not isinstance(test, conditions.Untrue) else ():
        if isinstance(condition, conditions.Fits) and condition.what == refs.THIS:
            zones = filters.zones_of(condition.filter)
            if len(zones) == 1 or (isinstance(condition.filter, filters.Or) and zones and zones != EVERYWHERE):
                return zones
    return frozenset()


def _trigger_zones(ability: Triggered, event: Pattern) -> frozenset[Zone]:
    while isinstance(event, patterns.Qualified):
        if isinstance(event, patterns.While) and (stated := _zones_named(event.condition)):
            return stated
        event = event.event
    if isinstance(event, patterns.Moves) and event.subject == filters.ITSELF:
        zone = event.origin if event.looks_back else event.to
        return frozenset({zone}) if zone else EVERYWHERE
    if isinstance(event, patterns.Does) and event.subject and filters.ITSELF in filters.conjuncts(event.subject):
        own = {
            Verb.CAST: Zone.STACK,
            Verb.COUNTER: Zone.STACK,
            Verb.DISCARD: Zone.HAND,
            Verb.MILL: Zone.GRAVEYARD,
            Verb.SACRIFICE: Zone.BATTLEFIELD,
        }
        if event.verb in own:
            return frozenset({own[event.verb]})
    if refs.HOST in event.below and isinstance(event, patterns.Moves):
        return ON_BATTLEFIELD  # 113.6m
    about_itself = any(
        role == filters.ITSELF or (isinstance(role, filters.Or) and filters.ITSELF in role.filters)
        for _, role in event.roles
    )
    moved_from = None if about_itself else _moves_itself_from(ability.effect)
    return _required_zones(ability) or frozenset({moved_from or Zone.BATTLEFIELD})


def _static_zones(ability: Static) -> frozenset[Zone]:
    if zones := _required_zones(ability):
        return zones
    if ability.subject != refs.THIS:
        return ON_BATTLEFIELD
    for trait in ability.traits:
        if ability.defining or isinstance(trait, tuple(CASTING_TRAITS)):
            return EVERYWHERE
        if isinstance(trait, rule_changes.CantBe) and trait.verb in (Verb.COUNTER, Verb.COPY):
            return ON_STACK
        if isinstance(trait, changes.Gain) and {one.zones for one in expand(trait.abilities)} == {ON_STACK}:
            return ON_STACK  # 113.6e
        if (
            (
                isinstance(trait, Replace)
                and isinstance(trait.event, patterns.Moves)
                and trait.event.subject == filters.ITSELF
            )
            and trait.event.origin is None
            and trait.event.to is not Zone.BATTLEFIELD
        ):
            return EVERYWHERE
    return ON_BATTLEFIELD
