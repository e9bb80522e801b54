"""The four kinds of ability (113.3), keywords, and text that could not be read."""

from collections.abc import Iterable, Iterator
from dataclasses import field
from functools import cached_property

from engine.abilities import actions, flow, patterns, refs
from engine.abilities.making_mana import TappedForMana
from engine.abilities.node import Ability, Amount, Change, Condition, Effect, Filter, Pattern, Ref, Trait, find, walk
from engine.abilities.rule_changes.paying import CostChange
from engine.abilities.terms import EVERYWHERE, ON_BATTLEFIELD, ON_STACK, Aspect, Layer, Verb, Zone


class Functioning(Ability):
    """Any ability but a keyword, which only stands for others."""

    zones: frozenset[Zone] = field(default=ON_BATTLEFIELD, kw_only=True)
    """Where its object must be for it to function (113.6)."""


class SpellAbility(Functioning):
    effect: Effect
    zones: frozenset[Zone] = field(default=ON_STACK, kw_only=True)


class Activated(Functioning):
    costs: tuple[Effect, ...]
    effect: Effect
    only_if: tuple[Condition, ...] = ()
    per_turn: int | None = None
    per_game: int | None = None
    anyone: bool = False
    """Whether any player may activate it (602.2)."""
    only_by: Filter | None = None
    """Narrows `anyone`. "You" in it is the source's controller."""
    adjustments: tuple[CostChange, ...] = ()
    x_paid_with: tuple[str, ...] = ()
    least_x: int = 0
    x_is: Amount | None = None
    """The value of X, if the text defines it (107.3c)."""

    @cached_property
    def is_loyalty(self) -> bool:
        return any(isinstance(cost, actions.Loyalty) for cost in self.costs)

    @cached_property
    def is_mana(self) -> bool:
        """605.1a"""
        return (
            _adds_mana(self.effect)
            and not self.is_loyalty
            and not any(map(_moves_library_cards, (*self.costs, self.effect)))
        )


class SpecialAction(Functioning):
    """Something its object's controller may do with priority, without the stack (116)."""

    name: str
    costs: tuple[Effect, ...]
    effect: Effect
    only_if: tuple[Condition, ...] = ()


class Triggered(Functioning):
    event: Pattern
    effect: Effect
    only_if: Condition | None = None
    """The intervening "if" clause (603.4)."""
    per_turn: int | None = None

    @property
    def written_first(self) -> tuple[str, ...]:
        return ("event", "only_if")

    @cached_property
    def is_mana(self) -> bool:
        """605.1b"""
        event = patterns.core(self.event)
        on_mana = isinstance(event, TappedForMana) or (isinstance(event, patterns.Does) and event.verb is Verb.ADD_MANA)
        return on_mana and _adds_mana(self.effect)


def _moves_library_cards(effect: Effect) -> bool:
    return any(
        isinstance(node, actions.Draw | actions.Mill | actions.Search)
        or (isinstance(node, actions.Scry) and node.surveil)
        or (isinstance(node, actions.Put) and (node.to is Zone.LIBRARY or isinstance(node.what, refs.TopCards)))
        for node in walk(effect, stop=(Ability, flow.Later))
    )


def _adds_mana(effect: Effect) -> bool:
    nodes = list(walk(effect, stop=(Ability, flow.Later)))
    return any(isinstance(n, actions.AddMana) for n in nodes) and not any(isinstance(n, refs.Target) for n in nodes)


class Static(Functioning):
    subject: Ref
    traits: tuple[Trait, ...]
    only_if: Condition | None = None
    defining: bool = False
    """Whether it is a characteristic-defining ability (604.3)."""
    condition_first: bool = field(default=False, compare=False)
    one_by_one = True

    @property
    def written_first(self) -> tuple[str, ...]:
        return ("only_if",) if self.condition_first else ()

    @cached_property
    def layers(self) -> frozenset[Layer]:
        return frozenset(trait.layer for trait in self.traits if isinstance(trait, Change))

    @cached_property
    def aspects_read(self) -> frozenset[Aspect]:
        return frozenset({Aspect.EXISTENCE}).union(*(node.reads for node in walk(self)))


class Keyword(Ability):
    name: str
    abilities: tuple[Ability, ...] = ()


class Group(Ability):
    """One paragraph that is several abilities."""

    abilities: tuple[Ability, ...]


class Unread(Functioning):
    """Text of which nothing is known, so it could matter anywhere."""

    words: str
    zones: frozenset[Zone] = field(default=EVERYWHERE, kw_only=True)


def expand(abilities: Iterable[Ability]) -> Iterator[Functioning]:
    """The abilities, with keywords and groups opened up."""
    for ability in abilities:
        if isinstance(ability, Functioning):
            yield ability
        elif isinstance(ability, Keyword | Group):
            yield from expand(ability.abilities)


def unread_words(ability: Ability) -> str | None:
    """The text of an ability that was not read in full."""
    if isinstance(ability, Unread):
        return ability.words
    return next((effect.words for effect in find(ability, flow.UnreadEffect)), None)
