"""Changes of characteristics and control, by layer (613.1)."""

from typing import Literal

from engine.abilities.actions import CopyOf
from engine.abilities.node import Ability, Amount, Change, Ref
from engine.abilities.terms import Aspect, Layer


class BecomeCopy(Change):
    copy: CopyOf
    layer, writes = Layer.COPY, frozenset(Aspect)


class Keep(Change):
    """An exception to a copy effect: the value isn't copied (707.9c), or the copy has "this ability"."""

    what: Literal["colors", "name", "this ability"]
    layer, writes = Layer.COPY, frozenset(Aspect)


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
    layer, writes = Layer.TYPE, frozenset({Aspect.TYPES, Aspect.EXISTENCE})


class RemoveTypes(Change):
    types: frozenset[str]
    layer, writes = Layer.TYPE, frozenset({Aspect.TYPES})


class SetColors(Change):
    colors: frozenset[str]
    adding: bool = False
    layer, writes = Layer.COLOR, frozenset({Aspect.COLORS})


class Gain(Change):
    abilities: tuple[Ability, ...]
    layer, writes = Layer.ABILITY, frozenset({Aspect.ABILITIES})


class Lose(Change):
    keywords: tuple[str, ...] | None = None
    """None is all abilities."""
    layer, writes = Layer.ABILITY, frozenset({Aspect.ABILITIES, Aspect.EXISTENCE})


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


class SwitchSize(Change):
    layer, writes = Layer.SWITCH_PT, frozenset({Aspect.SIZE})
