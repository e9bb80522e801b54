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
    room: "Card | None" = None
    """Both halves of a Room are among its copiable values (709.5)."""
    doors: frozenset[int] = frozenset()
    """The halves of it that these values come from."""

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
    described: bool = False
    """Its name only describes it, as "legendary creature" does."""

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

    @cached_property
    def name(self) -> str:
        return self.whole.name

    @cached_property
    def full_name(self) -> str:
        """Of all its faces, as card lists have it."""
        return " // ".join(face.name for face in self.faces)

    def face(self, index: int) -> Characteristics:
        return self.whole if index == BOTH_HALVES or (index == 0 and self.whole.inset) else self.faces[index]

    @cached_property
    def is_room(self) -> bool:
        """Whether it is a split permanent card with a shared type line (709.5)."""
        return self.layout == "split" and self.whole.is_permanent

    def with_doors(self, unlocked: frozenset[int], values: Characteristics) -> Characteristics:
        """This Room, or a copy of it with these values, when those halves are unlocked. Exceptions stay (707.9)."""
        now = self._by_doors[unlocked]
        if values.room is None:
            return now
        copied = self._by_doors[values.doors]
        return values._replace(
            name=now.name if values.name == copied.name else values.name,
            colors=now.colors if values.colors == copied.colors else values.colors,
            mana_cost=now.mana_cost,
            abilities=now.abilities + values.abilities[len(copied.abilities) :],
            doors=unlocked,
        )

    @cached_property
    def _by_doors(self) -> dict[frozenset[int], Characteristics]:
        """A Room's characteristics on the battlefield, for each set of unlocked halves."""
        left, right = (_unlocking(half, face) for half, face in enumerate(self.faces))
        each: dict[frozenset[int], Characteristics] = {
            frozenset(): Characteristics(types=self.whole.types, abilities=(left, right)),
            frozenset({0}): self.faces[0]._replace(abilities=(*self.faces[0].abilities, right)),
            frozenset({1}): self.faces[1]._replace(abilities=(*self.faces[1].abilities, left)),
            frozenset({0, 1}): self.whole,
        }
        return {doors: values._replace(room=self, doors=doors) for doors, values in each.items()}

    @cached_property
    def works_elsewhere(self) -> bool:
        """Whether it has an ability that functions off the battlefield (113.6)."""
        return any(ability.zones != ON_BATTLEFIELD for face in self.faces for ability in expand(face.abilities))


def _unlocking(half: int, door: Characteristics) -> SpecialAction:
    cost, effect = PayMana(door.mana_cost or ManaCost()), Unlock(refs.THIS, half)
    return SpecialAction("unlock", (cost,), effect, (SorceryTiming(),), text=f"Unlock {door.name}", rule="709.5e")


BLANK = Card((Characteristics(),))
