"""How, when and from where cards are played."""

from typing import Literal

from engine.abilities import flow, refs
from engine.abilities.mana import ManaCost
from engine.abilities.node import Amount, Condition, Effect, Filter, Node, Ref, RuleChange, Trait
from engine.abilities.terms import Zone


class SpellLimit(RuleChange):
    spells: Filter
    most: int


class Prototype(Node):
    """718.2"""

    mana_cost: ManaCost
    power: int
    toughness: int


class Way(RuleChange):
    """Another way to cast the subject (118.9), from wherever it could otherwise be cast."""

    name: str
    costs: tuple[Effect, ...] | None = None
    """What is paid rather than the mana cost. None keeps the mana cost, and so can go with another way."""
    extra: tuple[Effect, ...] = ()
    face_down: bool = False
    face: int | None = None
    traits: tuple[Trait, ...] = ()
    """What is true of a spell cast this way, and of the permanent that it becomes."""
    duration: flow.Duration = flow.FOREVER
    """How long the traits last."""
    discount: Literal["mana value", "power", "mana cost"] | None = None
    """What the total is reduced by, of the permanent that the last cost is paid with."""
    prototype: Prototype | None = None
    once_each_turn: bool = False
    from_hand: bool = False
    """Whether it is only for a card in hand, unless a permission names it."""


class SpellTraits(RuleChange):
    """Among the traits of a way: some that only such spells get, or that don't last as long."""

    only: Filter
    traits: tuple[Trait, ...]
    duration: flow.Duration


class MayPlay(RuleChange):
    """The subject cards may be played from the zone that they are in (601.3)."""

    player: Ref = refs.YOU
    lands: bool = True
    spells: bool = True
    way: Way | None = None
    only: Filter | None = None
    """What the land, or the spell as proposed, must be (601.3e)."""
    origins: frozenset[Zone] | None = None
    most: Amount | None = None
    """How many cards it can be used for."""
    each_turn: bool = False
    """Whether that count begins again each turn."""
    later: bool = False
    """Whether it waits until the turn in which it began has ended."""
    when: Condition | None = None


class NextSpell(RuleChange):
    """The next subject spell to be put on the stack gets these traits, and this effect ends (611.2f)."""

    traits: tuple[Trait, ...]


class MoreCopies(RuleChange):
    """The subject player makes one more copy of a spell, and may choose new targets for it."""


class CastAsThoughFlash(RuleChange):
    """A spell's own permission, whose condition may depend on how it is proposed (601.3b-d)."""


class CastOnlyIf(RuleChange):
    condition: Condition


class ExtraCost(RuleChange):
    """118.8"""

    costs: tuple[Effect, ...]
    name: str = ""
    optional: bool = False
    repeats: bool = False
    when_cast: Effect | None = None
    """What triggers on the spell's being cast, if this instance of the cost was paid (702.56b)."""


class AfterResolving(RuleChange):
    """As the spell finishes resolving, this is done, and "this" is the object that it has become."""

    effect: Effect


class EntersAttacking(RuleChange):
    """Tapped, and attacking what the creature returned for its cost attacked (702.190b)."""


class Sees(RuleChange):
    """The players may look at the subject cards. A scenario hides nothing, so no action depends on it (401.5)."""

    players: Ref


class Splice(RuleChange):
    """702.47"""

    onto: Filter
    costs: tuple[Effect, ...]


class BeginsInPlay(RuleChange):
    """103.6a"""

    effect: Effect
    unless_starting: bool = False
