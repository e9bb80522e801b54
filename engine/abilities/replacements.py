"""Replacement and prevention effects (614, 615)."""

from engine.abilities import filters, patterns
from engine.abilities.actions import CopyOf, Counters
from engine.abilities.node import Amount, Effect, Filter, Pattern, Ref, Rewrite, RuleChange
from engine.abilities.terms import Verb, Zone


class Replace(RuleChange):
    event: Pattern
    rewrite: Rewrite
    optional: bool = False
    once: bool = False
    """ "The next time": the effect ends when it has been used."""


class DoInstead(Rewrite):
    """The event doesn't happen; the effect, if any, does."""

    effect: Effect | None = None


class Redirect(Rewrite):
    """The object goes to another zone, and then the effect happens."""

    to: Zone
    position: int = 0
    then: Effect | None = None


class Resize(Rewrite):
    amount: Amount


class Prevent(Rewrite):
    amount: Amount | None = None
    """None is all of it."""
    shield: bool = False
    """Whether the amount is used up (615.7)."""
    then: Effect | None = None


class DealTo(Rewrite):
    """614.9"""

    recipient: Ref


class RegenerationShield(Rewrite):
    """701.19a"""


class EntersTapped(Rewrite):
    unless_paid: Effect | None = None
    commutes = True


class EntersWith(Rewrite):
    counters: Counters
    commutes = True


class EntersAsCopy(Rewrite):
    copy: CopyOf
    order = 2


class EntersTransformed(Rewrite):
    order = 3


class AsItHappens(Rewrite):
    """ "As this enters": the effect is carried out as part of the event (614.1c)."""

    effect: Effect
    commutes = True


class Alter(Effect):
    """Within `AsItHappens`: change the event that is about to happen."""

    rewrite: Rewrite


def as_this_enters(rewrite: Rewrite, optional: bool = False) -> Replace:
    return Replace(patterns.enters(), rewrite, optional)


def prevent_damage(source: Filter | None = None, to: Filter | None = filters.ITSELF) -> Replace:
    return Replace(patterns.Does(Verb.DAMAGE, source, to), Prevent())
