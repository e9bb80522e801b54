"""Changes of characteristics and control, by layer (613.1)."""

from typing import Literal

from engine.abilities.actions import CopyOf, Counters
from engine.abilities.filters import Comparison
from engine.abilities.node import Ability, Amount, Change, Condition, Filter, Node, Quantity, Ref, Trait
from engine.abilities.terms import Aspect, Layer


class BecomeCopy(Change):
    copy: CopyOf
    layer, writes = Layer.COPY, frozenset(Aspect)


class Keep(Change):
    """An exception to a copy effect: the value isn't copied (707.9c), or the copy has "this ability"."""

    what: Literal["colors", "name", "this ability", "other abilities"]
    layer, writes = Layer.COPY, frozenset(Aspect)


class AlsoEntersWith(Change):
    """An exception to a copy effect that is an additional effect (707.9e)."""

    counters: Counters
    layer, writes = Layer.COPY, frozenset()


class IfCopyIs(Change):
    """Exceptions that apply only if the copy has the type (707.9f)."""

    type: str
    exceptions: tuple[Change, ...]
    layer, writes = Layer.COPY, frozenset(Aspect)


class IfOriginal(Change):
    test: Filter
    exceptions: tuple[Change, ...]
    layer, writes = Layer.COPY, frozenset(Aspect)


class NoManaCost(Change):
    layer, writes = Layer.COPY, frozenset(Aspect)


class Reword(Change):
    """One colour word or subtype is replaced by another (612.2)."""

    old: str
    new: str
    layer, writes = Layer.TEXT, frozenset({Aspect.TYPES})


class Rename(Change):
    name: str
    layer, writes = Layer.TEXT, frozenset()


class Control(Change):
    player: Ref
    layer, writes = Layer.CONTROL, frozenset({Aspect.CONTROLLER})


class AddTypes(Change):
    types: frozenset[str]
    layer, writes = Layer.TYPE, frozenset({Aspect.TYPES})


class SetTypes(Change):
    """205.1a, 305.7"""

    types: frozenset[str]
    only: bool = False
    """ "And loses all other card types", which matters for an artifact creature (205.1b)."""
    layer, writes = Layer.TYPE, frozenset({Aspect.TYPES, Aspect.EXISTENCE})


class ChosenType(Change):
    """The subtype that was chosen for the source (607.2d)."""

    adding: bool = False
    layer, writes = Layer.TYPE, frozenset({Aspect.TYPES, Aspect.EXISTENCE})


class RemoveTypes(Change):
    types: frozenset[str]
    layer, writes = Layer.TYPE, frozenset({Aspect.TYPES})


class SetColors(Change):
    colors: frozenset[str]
    adding: bool = False
    layer, writes = Layer.COLOR, frozenset({Aspect.COLORS})


class ChosenColor(Change):
    adding: bool = False
    layer, writes = Layer.COLOR, frozenset({Aspect.COLORS})


class Gain(Change):
    abilities: tuple[Ability, ...]
    layer, writes = Layer.ABILITY, frozenset({Aspect.ABILITIES})


class Lose(Change):
    keywords: tuple[str, ...] | None = None
    """None is all abilities."""
    layer, writes = Layer.ABILITY, frozenset({Aspect.ABILITIES, Aspect.EXISTENCE})


class LoseOthers(Lose):
    """All but those that the same effect grants."""


class CantHave(Lose):
    """113.11"""


class LoseThisAbility(Change):
    layer, writes = Layer.ABILITY, frozenset({Aspect.ABILITIES, Aspect.EXISTENCE})


class LoseAllButMana(Change):
    layer, writes = Layer.ABILITY, frozenset({Aspect.ABILITIES, Aspect.EXISTENCE})


class GainFrom(Change):
    """The abilities of some kinds that other objects have."""

    others: Ref
    kinds: tuple[str, ...] = ("activated",)
    """ "activated", "triggered", "loyalty", or the names of keywords."""
    once_a_turn: bool = False
    reads = frozenset({Aspect.ABILITIES})
    layer, writes = Layer.ABILITY, frozenset({Aspect.ABILITIES})


class SetSize(Change):
    power: Amount | None
    toughness: Amount | None
    layer, writes = Layer.SET_PT, frozenset({Aspect.SIZE})


class DefineSize(SetSize):
    layer = Layer.DEFINE_PT


class Pump(Change):
    power: Amount
    toughness: Amount
    layer, writes = Layer.MODIFY_PT, frozenset({Aspect.SIZE})


class Multiply(Pump):
    """Doubling or tripling (701.10b): the numbers are how many times its own size an object gets."""


class SwitchSize(Change):
    layer, writes = Layer.SWITCH_PT, frozenset({Aspect.SIZE})


class BaseSize(Quantity):
    """After layer 7b (613.4b)."""

    what: Ref
    stat: Literal["power", "toughness"]
    reads = frozenset({Aspect.SIZE})


class HasBaseSize(Filter):
    stat: Literal["power", "toughness"]
    comparison: Comparison
    amount: Amount | None
    """None compares it with what that value is now."""
    reads = frozenset({Aspect.SIZE})


class Alternative(Node):
    label: str
    traits: tuple[Trait, ...]


class YourChoice(Trait):
    """One of the alternatives, chosen as the effect begins (608.2d)."""

    alternatives: tuple[Alternative, ...]


class Asking(Trait):
    """A word is chosen as the effect begins, and is "the chosen" one for this effect alone."""

    kind: Literal["color", "colors", "creature type", "basic land type", "card type"]


class Provided(Trait):
    """Traits that an object gets only if a condition holds as the effect begins."""

    traits: tuple[Trait, ...]
    condition: Condition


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
