"""Damage, life, counters, tokens and the status of permanents."""

from typing import Literal

from engine.abilities import filters
from engine.abilities.actions.zones import PLAINLY, Arrival, Counters
from engine.abilities.mana import ManaCost
from engine.abilities.node import (
    Ability,
    Amount,
    Change,
    Effect,
    Filter,
    Instruction,
    Mention,
    Node,
    Ref,
)


class DealDamage(Instruction):
    source: Ref
    amount: Amount
    to: Ref
    one_by_one = True


class Divided(Instruction):
    """Damage or counters, divided among the targets as the spell is cast (601.2d)."""

    source: Ref
    amount: Amount
    among: Ref
    counter: str | None = None


class DamageEvenly(Instruction):
    source: Ref
    amount: Amount
    among: Ref


class Fight(Instruction):
    first: Ref
    second: Ref


class GainLife(Instruction):
    amount: Amount


class LoseLife(Instruction):
    amount: Amount


class PayLife(Instruction):
    amount: Amount


class SetLife(Instruction):
    player: Ref
    amount: Amount
    one_by_one = True


class Tap(Instruction):
    what: Ref


class Untap(Instruction):
    what: Ref


class PutCounters(Instruction):
    counters: Counters
    on: Ref
    one_by_one = True


class RemoveCounters(Instruction):
    kind: str | None
    amount: Amount | None
    """None is all of them."""
    on: Ref


class Token(Node):
    """111.3"""

    types: frozenset[str]
    colors: frozenset[str] = frozenset()
    power: Amount = 0
    toughness: Amount = 0
    abilities: tuple[Ability, ...] = ()
    name: str = ""
    order: tuple[str, ...] = ()
    """Its subtypes as written, for its name."""
    back: "Token | None" = None
    mana_cost: ManaCost | None = None
    as_chosen: bool = False
    """Whether it has the colour and creature type that a linked ability chose (607.2d)."""


class CopyOf(Node):
    """Copiable values, with exceptions (707.2, 707.9)."""

    original: Ref
    exceptions: tuple[Change, ...] = ()


class Create(Instruction, Mention):
    amount: Amount
    token: Token | CopyOf
    how: Arrival = PLAINLY

    @property
    def noun(self) -> Filter | None:
        types = sorted(self.token.types) if isinstance(self.token, Token) else []
        return filters.every(filters.permanent(*types), filters.Status("token"))


class CreateEmblem(Effect):
    abilities: tuple[Ability, ...]


class Attach(Instruction):
    what: Ref
    to: Ref


class Transform(Instruction):
    what: Ref


class TurnFace(Instruction):
    what: Ref
    up: bool


class PhaseOut(Instruction):
    what: Ref


class RemoveFromCombat(Effect):
    what: Ref


class Regenerate(Effect):
    what: Ref


class Designate(Instruction):
    what: Ref
    designation: str


class ChooseWord(Effect):
    kind: Literal["color", "creature type", "basic land type", "card type", "name"]


class BecomeBlocked(Effect):
    """509.1h"""

    what: Ref
