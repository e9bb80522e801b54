"""One-shot effects and costs. Unless a node says otherwise, the actor does it."""

from dataclasses import replace
from typing import Literal

from engine.abilities import filters, refs
from engine.abilities.mana import ManaCost
from engine.abilities.node import (
    Ability,
    Amendment,
    Amount,
    Change,
    Effect,
    Filter,
    Instruction,
    Mention,
    Node,
    Ref,
    find,
    substitute,
)
from engine.abilities.terms import Step, Zone


class Counters(Node):
    kind: str
    amount: Amount = 1


class Arrival(Node):
    """How something is put onto the battlefield, or into exile."""

    tapped: bool = False
    attacking: bool = False
    defender: Ref | None = None
    under_owner: bool = False
    transformed: bool = False
    face_down: bool = False
    attached_to: Ref | None = None
    counters: tuple[Counters, ...] = ()


PLAINLY = Arrival()


class Put(Instruction):
    """Move objects to a zone: put, return, exile."""

    what: Ref
    to: Zone
    how: Arrival = PLAINLY
    position: int = 0
    """In a library: cards from the top, or -1 for the bottom."""
    random_order: bool = False
    origin: Zone | None = None
    """The zone that the words say it comes from."""


class ExileUntilThisLeaves(Effect):
    """610.3"""

    what: Ref


class Destroy(Instruction):
    what: Ref
    regenerable: bool = True


class Sacrifice(Instruction):
    what: Ref


class Discard(Instruction):
    what: Ref
    detail: str = ""
    """ "cycle" when it pays for cycling (702.29c)."""


class Mill(Instruction, Mention):
    amount: Amount


class Draw(Effect, Mention):
    amount: Amount = 1


class Reveal(Instruction):
    what: Ref


class Select(Effect):
    """Choose or look at something, for later words to refer to."""

    what: Ref
    record: str | None = None
    """The key under which linked abilities find it."""


class Search(Effect, Mention):
    """701.23"""

    filter: Filter
    least: Amount = 1
    most: Amount | None = 1
    library: Ref = refs.ACTOR

    @property
    def noun(self) -> Filter | None:
        return self.filter


class Shuffle(Instruction):
    library: Ref = refs.ACTOR


class Scry(Effect):
    amount: Amount
    surveil: bool = False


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


class TapSymbol(Instruction):
    """{T}, or {Q} (107.5, 107.6)."""

    untap: bool = False


class Loyalty(Instruction):
    """606.4"""

    amount: Amount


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


class Counter(Instruction):
    what: Ref
    to: Zone = Zone.GRAVEYARD
    position: int = 0


class Copy(Effect, Mention):
    """Copy a spell or ability (707.10), or a card in another zone (707.12)."""

    what: Ref
    times: Amount = 1
    new_targets: bool = False


class Cast(Effect):
    """Cast during resolution (608.2g)."""

    what: Ref
    costs: tuple[Effect, ...] | None = None
    """What is paid rather than the mana cost."""
    way: str = ""
    transformed: bool = False


class Cascade(Effect):
    """702.85a"""


class PayMana(Effect):
    cost: ManaCost
    times: Amount = 1


class AddMana(Instruction):
    options: tuple[tuple[str, ...], ...]
    """The actor chooses one; each is a run of "W", "U", "B", "R", "G" and "C". Empty is the chosen colour."""
    times: Amount = 1
    mixed: bool = False
    """Whether each repeat is chosen apart: "in any combination"."""
    only_for: Filter | None = None
    """What the mana may be spent on (106.6)."""


class ChooseWord(Effect):
    kind: Literal["color", "creature type", "basic land type", "card type", "name"]


class ExtraTurn(Effect): ...


class ExtraSteps(Effect):
    """Added after the current phase (500.8)."""

    steps: tuple[Step, ...]
    only_after_main: bool = False


class EndTurn(Effect): ...


class EndGame(Instruction):
    wins: bool


class SetTime(Effect):
    time: str


class IncreaseSpeed(Effect): ...


class NoRegeneration(Amendment):
    def amend(self, previous: Effect) -> Effect | None:
        return _amend(previous, Destroy, regenerable=False)


class CounterTo(Amendment):
    to: Zone
    position: int = 0

    def amend(self, previous: Effect) -> Effect | None:
        return _amend(previous, Counter, to=self.to, position=self.position)


class NewTargets(Amendment):
    def amend(self, previous: Effect) -> Effect | None:
        return _amend(previous, Copy, new_targets=True)


class SpendOnly(Amendment):
    only_for: Filter

    def amend(self, previous: Effect) -> Effect | None:
        return _amend(previous, AddMana, only_for=self.only_for)


def _amend(previous: Effect, kind: type[Effect], **changes: object) -> Effect | None:
    if isinstance(previous, kind):
        return replace(previous, **changes)
    if not find(previous, kind):
        return None
    return substitute(previous, lambda node: replace(node, **changes) if isinstance(node, kind) else None)


ANY_COLOR = (("W",), ("U",), ("B",), ("R",), ("G",))


def pay(cost: str) -> PayMana:
    return PayMana(ManaCost.read(cost))
