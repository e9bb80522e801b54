"""Taking on part of other objects without a copy effect."""

from engine.abilities.node import Ability, Change, Condition, Effect, Ref, Trait
from engine.abilities.terms import Aspect, Layer


class Copiable(Change):
    """Set by an "as ~ enters" ability, which makes them copiable values (707.2)."""

    traits: tuple[Trait, ...]
    layer, writes = Layer.COPY, frozenset(Aspect)


class TextBox(Change):
    abilities: tuple[Ability, ...]
    layer, writes = Layer.TEXT, frozenset(Aspect)


class FullTextOf(Change):
    """612.6"""

    other: Ref
    also: tuple[Ability, ...] = ()
    layer, writes = Layer.TEXT, frozenset(Aspect)


class CreatureTypesOf(Change):
    other: Ref
    layer, writes = Layer.TYPE, frozenset({Aspect.TYPES})


class ExchangeText(Effect):
    """612.5"""

    what: Ref
    as_long_as: Condition | None = None


class LastExiledCreature(Ref):
    """The last creature card exiled with this object."""
