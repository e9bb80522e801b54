"""Signs that a reading is wrong although it parses and binds."""

from collections.abc import Callable

from engine.abilities import actions, amounts, conditions, filters, flow, patterns, refs, rule_changes
from engine.abilities.ability import Functioning, Static, Triggered
from engine.abilities.node import Mention, Pattern, find
from engine.abilities.rule_changes.restrictions import CantEnter
from engine.abilities.terms import ON_BATTLEFIELD, Verb, Zone


def _is_idle_on_permanents(static: Functioning) -> bool:
    """A permanent neither casts nor enters, so a ban on that was meant for something else."""
    if not isinstance(static, Static):
        return False
    groups = static.subject.refs if isinstance(static.subject, refs.Several) else (static.subject,)
    about_permanents = any(
        isinstance(one, refs.All) and filters.zones_of(one.filter) == ON_BATTLEFIELD for one in groups
    )
    return about_permanents and any(
        isinstance(trait, CantEnter) or (isinstance(trait, rule_changes.Cant) and trait.verb is Verb.CAST)
        for trait in static.traits
    )


def _taxes_too_early(ability: Functioning) -> bool:
    """In "creatures can't attack this turn unless their controller pays", nobody pays as the ability resolves."""
    for unless in find(ability, flow.Unless):
        group = unless.effect.subject if isinstance(unless.effect, flow.Apply) else None
        if isinstance(group, refs.All) and refs.Bound(group.name) in unless.players.below:
            return True
    return False


def _attaches_to_another(ability: Functioning) -> bool:
    """In "attach target Aura attached to a creature to another creature", that isn't other than this object."""
    moves = find(ability, actions.Attach)
    return any(find(one.what, filters.AttachedTo) and filters.OTHER in one.to.below for one in moves)


def _needs_what_was_skipped(ability: Functioning) -> bool:
    """A test, or the other branch, can't be about something that only following the instruction brings about."""
    for node in ability.below:
        if isinstance(node, flow.Upgraded):
            skipped, others = node.usual, (node.condition, node.special)
        elif isinstance(node, flow.If | flow.Provided):
            skipped, others = node.effect, (node.condition, getattr(node, "otherwise", None) or flow.NOTHING)
        else:
            continue
        for other in others:
            known = (refs.Target, refs.All, refs.TopCards, *[refs.Choose] * (other is node.parts.get("special")))
            names = {one.name for one in find(skipped, Mention) if not isinstance(one, known)}
            if any(refs.Bound(name) in other.below for name in names - {one.name for one in find(other, Mention)}):
                return True
    return False


def _compares_with_itself(ability: Functioning) -> bool:
    """No card asks whether something has a lesser mana value than itself, so a pronoun was bound wrongly."""
    for node in ability.below:
        if isinstance(node, conditions.Fits | actions.Cast):
            test = node.filter if isinstance(node, conditions.Fits) else node.only or filters.ANYTHING
            for part in filters.conjuncts(test):
                if isinstance(part, filters.Compare) and part.amount == amounts.StatOf(node.what, part.stat):
                    return True
                if isinstance(part, filters.Shares) and part.other == node.what:
                    return True
    return False


def _has_muddled_chooser(ability: Functioning) -> bool:
    """Another player can choose an ability's only target, if that player is known as it goes on the stack."""
    targets = find(ability, refs.Target)
    picked = find(ability, flow.PickedBy)
    if not picked:
        return False
    unknown = any(refs.ACTOR in one.below or find(one, Mention) or one.player == refs.EACH for one in picked)
    return unknown or len(targets) != 1 or refs.YOU in targets[0].below


def _has_undefined_x(ability: Functioning) -> bool:
    """107.3: a trigger's X comes from its own object's spell or ability, from another spell, or from a payment."""
    if not isinstance(ability, Triggered) or not (
        find(ability, amounts.X) or any(map(flow.pays_x, find(ability, actions.PayMana)))
    ):
        return False
    if any(flow.pays_x(flow.steps(option.effect)[0]) for option in find(ability, flow.May)):
        return False
    return not all(_gives_x(patterns.core(event)) for event in patterns.alternatives(ability.event))


def _gives_x(event: Pattern) -> bool:
    if isinstance(event, patterns.Moves):
        return event.subject == filters.ITSELF and event.to is Zone.BATTLEFIELD
    if not isinstance(event, patterns.Does) or event.subject is None:
        return False
    own = event.verb in (Verb.CAST, Verb.DISCARD, Verb.KEYWORD_ACTION, Verb.TURN_FACE_UP)
    return (own and event.subject == filters.ITSELF) or (event.verb is Verb.CAST and bool(find(event, filters.HasX)))


FLAWS: list[Callable[[Functioning], bool]] = [
    _is_idle_on_permanents,
    _taxes_too_early,
    _attaches_to_another,
    _needs_what_was_skipped,
    _compares_with_itself,
    _has_muddled_chooser,
    _has_undefined_x,
]
"""Tests that reject a bound ability. Topics add theirs."""
