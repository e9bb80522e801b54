"""Cards, and the characteristics of any object (109.3)."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.abilities import refs
from engine.abilities.ability import Keyword, SpecialAction, expand
from engine.abilities.actions import PayMana
from engine.abilities.conditions import SorceryTiming
from engine.abilities.mana import ManaCost
from engine.abilities.node import Ability
from engine.abilities.rooms import Unlock
from engine.abilities.terms import ON_BATTLEFIELD
from engine.abilities.types import PERMANENT_TYPES

BOTH_HALVES = -1
DOUBLE_FACED = ("transform", "modal_dfc")


class Characteristics(NamedTuple):
    name: str = ""
    mana_cost: ManaCost | None = None
    colors: frozenset[str] = frozenset()
    types: frozenset[str] = frozenset()
    """Supertypes, card types and subtypes together; no word is in two of those."""
    abilities: tuple[Ability, ...] = ()
    power: int = 0
    toughness: int = 0
    loyalty: int = 0
    defense: int = 0
    inset: "Characteristics | None" = None
    """Its Adventure, Omen or prepare spell, which is among its copiable values (715.2b, 722.2b)."""
    prepares: bool = False
    """Whether that is a prepare spell."""

    def has(self, keyword: str) -> bool:
        return any(isinstance(ability, Keyword) and ability.name == keyword for ability in self.abilities)

    @property
    def keywords(self) -> list[str]:
        return list(dict.fromkeys(ability.name for ability in self.abilities if isinstance(ability, Keyword)))

    @property
    def is_permanent(self) -> bool:
        return not self.types.isdisjoint(PERMANENT_TYPES)


FACE_DOWN = Characteristics(types=frozenset({"Creature"}), power=2, toughness=2)  # 708.2a


@dataclass(frozen=True, eq=False)
class Card:
    """What is printed on a card, or what defines a token."""

    faces: tuple[Characteristics, ...]
    layout: str = "normal"
    identity: frozenset[str] = frozenset()
    """Its colour identity (903.4)."""

    @cached_property
    def whole(self) -> Characteristics:
        """The characteristics outside the stack and the battlefield: both halves of a split card (709.4)."""
        if self.layout in ("adventure", "prepare"):
            return self.faces[0]._replace(inset=self.faces[1], prepares=self.layout == "prepare")
        if self.layout != "split":
            return self.faces[0]
        left, right = self.faces[:2]
        return Characteristics(
            f"{left.name} // {right.name}",
            (left.mana_cost or ManaCost()) + (right.mana_cost or ManaCost()),
            left.colors | right.colors,
            left.types | right.types,
            left.abilities + right.abilities,
        )

    @property
    def name(self) -> str:
        return self.whole.name

    def face(self, index: int) -> Characteristics:
        return self.whole if index == BOTH_HALVES or (index == 0 and self.whole.inset) else self.faces[index]

    @cached_property
    def is_room(self) -> bool:
        """Whether it is a split permanent card with a shared type line (709.5)."""
        return self.layout == "split" and self.whole.is_permanent

    @cached_property
    def by_doors(self) -> dict[frozenset[int], Characteristics]:
        """A Room's characteristics on the battlefield, for each set of unlocked halves."""
        left, right = (_unlocking(half, face) for half, face in enumerate(self.faces))
        return {
            frozenset(): Characteristics(types=self.whole.types, abilities=(left, right)),
            frozenset({0}): self.faces[0]._replace(abilities=(*self.faces[0].abilities, right)),
            frozenset({1}): self.faces[1]._replace(abilities=(*self.faces[1].abilities, left)),
            frozenset({0, 1}): self.whole,
        }

    @cached_property
    def works_elsewhere(self) -> bool:
        """Whether it has an ability that functions off the battlefield (113.6)."""
        return any(ability.zones != ON_BATTLEFIELD for face in self.faces for ability in expand(face.abilities))


def _unlocking(half: int, door: Characteristics) -> SpecialAction:
    cost, effect = PayMana(door.mana_cost or ManaCost()), Unlock(refs.THIS, half)
    return SpecialAction("unlock", (cost,), effect, (SorceryTiming(),), text=f"Unlock {door.name}", rule="709.5e")


BLANK = Card((Characteristics(),))
