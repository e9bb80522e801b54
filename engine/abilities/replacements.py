"""Replacement and prevention effects (614, 615)."""

from dataclasses import replace
from typing import Literal

from engine.abilities import filters, patterns, refs
from engine.abilities.actions import CopyOf, Counters, Create, DealDamage, Divided, Put
from engine.abilities.flow import Delay, Flow, Later
from engine.abilities.node import (
    Ability,
    Amendment,
    Amount,
    Change,
    Effect,
    Filter,
    Node,
    Pattern,
    Ref,
    Rewrite,
    RuleChange,
    Trait,
    walk,
)
from engine.abilities.terms import Verb, Zone


class Replace(RuleChange):
    event: Pattern
    rewrite: Rewrite
    optional: bool = False
    once: bool = False
    """ "The next time": the effect ends when it has been used."""


class Unpreventable(RuleChange):
    """615.12"""

    event: Pattern
    fixed: bool = False
    """Whether it also can't be dealt instead to another permanent or player."""


class DealtAsThough(RuleChange):
    """Such damage is dealt as though its source had the keyword (609.4)."""

    event: Pattern
    keyword: str


class DoInstead(Rewrite):
    """The event doesn't happen; the effect, if any, does."""

    effect: Effect | None = None


class Redirect(Rewrite):
    """The object goes to another zone, and then the effect happens."""

    to: Zone
    position: int = 0
    then: Effect | None = None
    counters: tuple[Counters, ...] = ()


class Resize(Rewrite):
    amount: Amount


class KeepLife(Rewrite):
    """The loss takes the life total no lower than this."""

    least: int


class Prevent(Rewrite):
    amount: Amount | None = None
    """None is all of it."""
    shield: bool = False
    """Whether the amount is used up (615.7)."""
    then: Effect | None = None


class DealTo(Rewrite):
    """614.9"""

    recipient: Ref
    amount: Amount | None = None
    """How much is redirected before the effect is used up. None is any amount."""


class RegenerationShield(Rewrite):
    """701.19a"""


class MultiplyTokens(Rewrite):
    kind: Filter
    times: int


class AddTokens(Rewrite):
    tokens: tuple[Create, ...]


class SwapTokens(Rewrite):
    """Each token of the kind gives way to each of these."""

    kind: Filter
    tokens: tuple[Create, ...]


class EntersTapped(Rewrite):
    unless_paid: Effect | None = None
    commutes = True


class EntersUntapped(Rewrite): ...


class EntersWith(Rewrite):
    counters: Counters
    commutes = True


class EntersUnder(Rewrite):
    player: Ref
    order = 1


class EntersAsCopy(Rewrite):
    copy: CopyOf
    also: Effect | None = None
    """What else comes with being a copy (707.9e), carried out as in `AsItHappens`."""
    order = 2


class EntersShaped(Rewrite):
    """Its size, types or abilities are set as part of its copiable values (707.2)."""

    changes: tuple[Change, ...]


class EntersChanged(Rewrite):
    """It enters with these traits, which last indefinitely and aren't copiable."""

    traits: tuple[Trait, ...]
    commutes = True


class EntersTransformed(Rewrite):
    order = 3


class AsItHappens(Rewrite):
    """ "As this enters": the effect is carried out as part of the event (614.1c)."""

    effect: Effect
    commutes = True


class Alter(Effect):
    """Within `AsItHappens`: change the event that is about to happen."""

    rewrite: Rewrite


class Expire(Effect):
    """End the continuous effect with this timestamp."""

    timestamp: int | None


class Modified(Flow):
    """The effect, with rules that hold only while it is carried out (614.15)."""

    effect: Effect
    rules: tuple[Trait, ...]


class Modify(Amendment):
    """A sentence about the damage that the one before deals, or about what it puts onto the battlefield."""

    rules: tuple[Trait, ...]
    about: Literal["damage", "entering"]

    def _concerns(self, node: Node) -> bool:
        if self.about == "damage":
            return isinstance(node, DealDamage | Divided)
        return isinstance(node, Create) or (isinstance(node, Put) and node.to is Zone.BATTLEFIELD)

    def amend(self, previous: Effect) -> Effect | None:
        if isinstance(previous, Delay):
            inner = self.amend(previous.effect)
            return inner and replace(previous, effect=inner)
        concerned = any(map(self._concerns, walk(previous, stop=(Ability, Later))))
        return Modified(previous, self.rules) if concerned else None


class WillEnter(Effect):
    """How a spell will enter once it resolves."""

    spell: Ref
    how: tuple[Rewrite, ...]


class Toll(Rewrite):
    """The permanent goes to the graveyard instead of entering unless the cost is paid."""

    cost: Effect
    optional: bool


class DividedShields(Divided):
    """ "Prevent the next 4 damage to any number of targets, divided as you choose." """


class ChosenSource(refs.Choose):
    """609.7a"""


class SameSource(Filter):
    """The source, or the permanent that it became as a spell (609.7a)."""

    source: Ref


class ChooseColorFor(Flow):
    """The effect, with a colour chosen now in place of `keyworded.OfChoice`."""

    effect: Effect


class ItsSpell(Filter):
    """The spell that is about to become this permanent."""


class DamageInvolving(Pattern):
    """Damage dealt to or by what fits."""

    what: Filter
    kind: str | None = None


class Creates(Pattern):
    """One or more tokens of a kind are about to be created."""

    creator: Filter
    kind: Filter = filters.ANYTHING

    @property
    def roles(self) -> patterns.Roles:
        return (("actor", self.creator),)


class Intends(Pattern):
    """An action is about to be taken as a whole: drawing or milling some cards, proliferating."""

    deed: str
    actor: Filter | None = None
    subject: Filter | None = None

    @property
    def roles(self) -> patterns.Roles:
        return patterns.Does(Verb.KEYWORD_ACTION, self.actor, self.subject).roles


class ByEffect(patterns.Qualified):
    """Not as a cost, a turn-based action or the result of combat damage (614.16)."""


class FirstTokens(patterns.Qualified):
    """ "The first time you would create one or more tokens each turn." """


def as_this_enters(rewrite: Rewrite, optional: bool = False) -> Replace:
    return Replace(patterns.enters(), rewrite, optional)


def prevent_damage(source: Filter | None = None, to: Filter | None = filters.ITSELF) -> Replace:
    return Replace(patterns.Does(Verb.DAMAGE, source, to), Prevent())


class RegenerateThen(Effect):
    """A regeneration shield, and what happens if it is used."""

    what: Ref
    then: Effect


class ShieldThen(RegenerationShield):
    then: Effect
