"""Kinds of activated ability, and what is said about activating them."""

from typing import Literal

from engine.abilities import filters
from engine.abilities.node import Effect, Filter, Pattern, Ref, RuleChange
from engine.abilities.terms import Aspect


class AbilityKind(Filter):
    """An activated ability that is being or has been activated. A field that is None doesn't matter."""

    source: Filter | None = None
    rules: tuple[str, ...] = ()
    """The keywords that it may come from, by their rule numbers."""
    mana: bool | None = None
    loyalty: bool | None = None
    taps: bool | None = None
    """Whether {T} is in its cost."""
    player: Filter | None = None
    targeting: Filter | None = None
    borrowed: bool = False
    """Whether it has to be one that its source has by having the abilities of other objects."""


ANY_ABILITY = AbilityKind()


class PaymentFor(Filter):
    """A payment for a special action of this name, or for the triggered keyword with this rule number."""

    name: str


class HasActivated(Filter):
    """Has an activated ability of this kind."""

    kind: AbilityKind
    reads = frozenset({Aspect.ABILITIES})


class Activates(Pattern):
    player: Filter
    kind: AbilityKind

    @property
    def roles(self) -> tuple[tuple[str, Filter], ...]:
        return ("actor", self.player), ("subject", filters.OnStackAs("activated ability"))


class ItsTargets(Ref):
    """The targets of the ability whose cost is being worked out."""


class ActivationPermit(RuleChange):
    """An allowance for such abilities of the subject."""

    kind: AbilityKind
    allows: Literal["instant timing", "no summoning sickness", "two uses", "another use"]


class ActivationWay(RuleChange):
    """An alternative to the keyword's cost of such abilities of the subject (118.9)."""

    kind: AbilityKind
    costs: tuple[Effect, ...]
