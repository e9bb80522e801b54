"""What a pronoun can stand for, and whether its noun suits."""

from dataclasses import replace
from typing import NamedTuple

from engine.abilities import amounts, conditions, filters, refs, types
from engine.abilities.node import Condition, Filter, Node, Pattern, Quantity, Ref, substitute, walk
from engine.abilities.terms import ON_STACK


class Antecedent(NamedTuple):
    ref: Ref
    noun: Filter | None = None
    plural: bool | None = False
    """None if it could be either."""
    topic: bool = True
    """Whether a bare "it" can mean it."""
    deals_damage: bool = False
    """Whether it is the source of the damage that the ability watches for."""
    targeted: bool = False
    made: bool = False
    """Whether an instruction produced it, as a token or a card found."""
    token: bool = False
    weak: bool = False
    """Whether "that creature" rather means some other: it is each of a group, or is gone."""

    @property
    def is_spell(self) -> bool:
        return self.noun is not None and filters.zones_of(self.noun) == ON_STACK

    @property
    def is_player(self) -> bool:
        return self.noun is not None and filters.admits_players(self.noun) and not filters.zones_of(self.noun)


_ABOUT_OTHERS = (
    filters.Not, Ref, Quantity, Condition, Pattern, filters.AttachedTo, filters.HasAttached, filters.Targets,
    filters.InCombatWith,
)  # fmt: skip


def type_words(noun: Filter) -> set[str]:
    return {node.type for node in walk(filters.And((noun,)), stop=_ABOUT_OTHERS) if isinstance(node, filters.HasType)}


def own_type_words(noun: Filter) -> set[str]:
    """Without those that the noun rules out: a "nonland permanent card" is no land."""
    denied = (part.filter for part in filters.conjuncts(noun) if isinstance(part, filters.Not))
    return type_words(noun) - {part.type for part in denied if isinstance(part, filters.HasType)}


def side_of(noun: Filter) -> bool | None:
    """Whether the words say that you control it, or that you don't."""
    parts = filters.conjuncts(noun)
    if filters.YOURS in parts:
        return True
    theirs = any(isinstance(part, filters.ControlledBy) or part == filters.Not(filters.YOURS) for part in parts)
    return False if theirs else None


def implied(ref: Ref, noun: Filter | None) -> list[Antecedent]:
    """What else a description brings up: the opponent who controls it, the creature that it targets."""
    found = []
    for part in filters.conjuncts(noun) if noun else ():
        if isinstance(part, filters.ControlledBy | filters.OwnedBy) and isinstance(part.player, refs.All):
            holder = refs.ControllerOf if isinstance(part, filters.ControlledBy) else refs.OwnerOf
            found.append(Antecedent(holder(ref), filters.PLAYER, topic=False))
        elif isinstance(part, filters.Targets) and part.target != filters.ITSELF:
            found.append(Antecedent(refs.TargetsOf(ref, part.target), part.target, None, topic=False))
    return found


def is_targeting_spell(known: Antecedent) -> bool:
    parts = filters.conjuncts(known.noun) if known.noun else ()
    return not known.targeted and any(isinstance(part, filters.Targets) for part in parts)


def about_itself(test: filters.Compare) -> Filter:
    """In "with toughness greater than its power", "its" is whatever is being tested."""

    def swap(part: Node) -> Node | None:
        if isinstance(part, amounts.StatOf) and part.what == refs.Pronoun():
            return replace(part, what=refs.TESTED) if {part.stat, test.stat} == {"power", "toughness"} else None
        return refs.ControllerOf(refs.TESTED) if part == refs.ControllerOf(refs.Pronoun()) else None

    own = substitute(test, swap)
    if own == test:
        return test
    return filters.Where(conditions.Holds(amounts.StatOf(refs.TESTED, own.stat), own.comparison, own.amount))


def suits(wanted: Filter, known: Antecedent, strictly: bool) -> bool:
    """Whether "that [wanted]" can mean the antecedent."""
    if filters.admits_players(wanted) and known.noun is not None and filters.admits_players(known.noun):
        return True
    if known.is_player or known.ref == refs.THIS or not filters.zones_of(wanted):
        return False
    if (side := side_of(wanted)) is not None:
        rest = filters.every(*(part for part in filters.conjuncts(wanted) if side_of(part) is None))
        return known.noun is not None and side_of(known.noun) == side and suits(rest, known, strictly)
    if wanted == filters.ANYTHING:
        return True
    if known.noun is None:
        return not strictly or wanted == filters.CARD
    own, words = own_type_words(known.noun), own_type_words(wanted)
    if not words:
        named = set(walk(known.noun, stop=_ABOUT_OTHERS))
        return (
            wanted in named
            or (isinstance(wanted, filters.Or) and not named.isdisjoint(wanted.filters))
            or (not strictly and filters.zones_of(wanted) != ON_STACK)
        )
    if not own and filters.zones_of(known.noun) == ON_STACK:
        return False
    if strictly and own and filters.admits_players(known.noun):
        return False
    implied = own | {card_type for card_type, subtypes in types.SUBTYPES_OF.items() if own & subtypes}
    return bool(words & implied) or (not strictly and (not own & types.CARD_TYPES or not words & types.CARD_TYPES))
