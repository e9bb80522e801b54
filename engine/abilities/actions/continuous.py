"""One-shot effects that create continuous effects of a special kind."""

from engine.abilities.flow import Apply, Duration
from engine.abilities.node import Ability, Condition, Effect, Filter, Mention, Ref, RuleChange, Trait
from engine.abilities.terms import Verb


class ApplyToGroup(Apply):
    """After "creatures you control", unlike "each creature", "it" and "that creature" mean something earlier."""

    one_by_one = False


class ApplyLater(ApplyToGroup):
    """Its duration is written first, and names a player whom the rest refers to."""

    @property
    def written_first(self) -> tuple[str, ...]:
        return ("duration",)


class SwapControl(Effect, Mention):
    """You and the player each gain control of all such permanents that the other controls, until end of turn."""

    player: Ref
    kind: Filter

    @property
    def noun(self) -> Filter | None:
        return self.kind


class StillResolves(Effect):
    """The ability resolves even if all its targets are illegal, despite 608.2b."""


class Confront(Effect):
    """The subject must or can't block the other. As siblings, a pronoun for one can't be taken for the other."""

    subject: Ref
    other: Ref
    verb: Verb
    must: bool
    duration: Duration


class ExchangeControl(Effect):
    """701.12b. The reference stands for both objects."""

    what: Ref


class EntersAs(Effect):
    """What the effect puts onto the battlefield has these traits as it enters (611.2e)."""

    effect: Effect
    traits: tuple[Trait, ...]


class ChangeText(Effect):
    """The actor picks one word of these kinds, and another to replace it (612.2)."""

    what: Ref
    kinds: tuple[str, ...]
    this_turn: bool = False
    new: str | None = None
    barred: str | None = None
    """A word that can't be the new one."""


class Offers(RuleChange):
    """The effect's controller may take this special action. It is no ability, so nothing can remove it (116.2c)."""

    action: Ability


class EndOwnEffect(Effect):
    """Ends the effect that offers this special action (116.2c)."""


class ExchangeText(Effect):
    """612.5"""

    what: Ref
    as_long_as: Condition | None = None
