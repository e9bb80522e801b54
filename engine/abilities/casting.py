"""The tests, events and effects that the ways of casting a spell are written in."""

from engine.abilities import filters, refs
from engine.abilities.node import Amount, Change, Condition, Effect, Filter, Pattern, Quantity, Ref
from engine.abilities.rule_changes.casting import Way
from engine.abilities.terms import Aspect, Layer


class AsSpell(Filter):
    """A card that could be cast as such a spell (601.3e)."""

    spell: Filter


class Bracketed(Filter):
    """Words that are removed if the spell's cleave cost was paid (702.148a)."""

    filter: Filter


class StillExiled(Condition):
    what: Ref


class LastExiled(Condition):
    """`refs.EACH` is the last card that this object exiled."""


class ControlledAsCast(Condition):
    """Its caster controlled such a permanent as this spell became cast."""

    what: Filter


class StillBestowed(Condition):
    """`refs.EACH` is a spell, or is legally attached (702.103f)."""


class CastAsSorcery(Condition):
    """This spell was cast when a sorcery could have been."""


class SpellsBefore(Quantity):
    """How many such spells were cast this turn before that one (702.40a)."""

    kind: Filter = filters.SPELL
    spell: Ref = refs.THIS


class NthCast(Filter):
    """Is the nth such spell of this turn, or would be once it has been cast."""

    kind: Filter
    number: int
    caster: Filter = filters.PLAYER
    own_turn: bool = False


class CastThisGame(Quantity):
    """How many such spells you have cast."""

    kind: Filter


class LimitFurtherSpells(Effect):
    """For the rest of the turn, you can cast only this many more."""

    most: int


class NotYetCast(Condition):
    """This card hasn't been cast from the exile that its cost put it in."""


class TimesMutated(Quantity): ...


class ThisUnnamed(Ref):
    """This object, where the words don't name it, so that "it" can't mean it."""


class Promised(Ref):
    """The opponent who was promised this spell's gift."""


class ResolvesIntoGraveyard(Pattern):
    """This spell goes to a graveyard as the last part of resolving (608.2n)."""

    @property
    def roles(self) -> tuple[tuple[str, Filter], ...]:
        return (("subject", filters.ITSELF),)


class Overloaded(Change):
    """702.96a"""

    layer, writes = Layer.TEXT, frozenset[Aspect]()


class ExileTypes(Effect):
    """As a cost, exile any number of such cards with at least this many card types among them."""

    what: Filter
    least: int


class PromiseGift(Effect):
    """702.174a"""


class Announce(Effect):
    """Something that abilities can trigger on has been done with this object."""

    detail: str


class KeepX(Effect):
    """This permanent's other abilities use the X of this cost (702.37f)."""


class CastLater(Effect):
    """The exiled cards get the designation, and their owners may cast them after this turn."""

    what: Ref
    designation: str
    way: Way | None = None
    printed_cost: bool = False
    """Whether a foretell cost of the card's own serves too (702.143d)."""


class Encode(Effect):
    """702.99a"""


class Ripple(Effect):
    """702.60a"""

    amount: Amount


class Paradigm(Effect):
    """702.192a"""


class CastCopyOfThis(Effect):
    """Create a copy of this spell in exile, and cast it if you choose (702.192a)."""
