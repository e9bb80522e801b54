"""What spells and abilities cost, how they may be paid for, and whether abilities can be activated."""

from engine.abilities.activation import ANY_ABILITY, AbilityKind
from engine.abilities.mana import ManaCost
from engine.abilities.node import Amount, Condition, Effect, Filter, Ref, RuleChange


class CantActivate(RuleChange):
    """The subject's activated abilities can't be activated by these players."""

    player: Ref
    even_mana: bool = True
    kind: AbilityKind = ANY_ABILITY


class MayNotActivate(RuleChange):
    """The subject is a player, who can't activate such abilities."""

    kind: AbilityKind


class CostChange(RuleChange):
    """601.2f. The subject is a spell."""

    mana: ManaCost
    less: bool
    times: Amount = 1
    only_if: Condition | None = None
    colored_only: bool = False
    """Whether a reduction leaves the generic part alone."""
    least: int = 0
    """The amount of mana below which it can't take the cost."""
    own_mana_cost: bool = False
    """Whether the change is the source's mana cost, rather than `mana`."""


class AbilityCostChange(RuleChange):
    """The subject is the source of the ability or special action."""

    kind: Filter
    change: CostChange


class Surcharge(RuleChange):
    """A cost that is added once the targets are known (601.2f): to the subject spell, or to such abilities of it."""

    cost: Effect
    kind: AbilityKind | None = None


class MinimumCost(RuleChange):
    mana: int


class PayWith(RuleChange):
    """Convoke and its kin: each object tapped or exiled pays for one mana."""

    name: str
    what: Filter
    exile: bool = False
    colored: bool = False


class Assisted(RuleChange):
    """702.132a"""


class SpendAsThough(RuleChange):
    """Mana may be spent as any colour (609.4b): on the subject spell, or by the subject player."""

    any_type: bool = False
    purpose: Filter | None = None
    only: str | None = None
    """The one type of mana that may be spent so."""
    only_as: str | None = None
    """The one colour that it may stand for."""


class PayLifeFor(RuleChange):
    """The subject player may pay 2 life for each such symbol, as if it were Phyrexian."""

    kind: str


class SpendOnlyFrom(RuleChange):
    """Only mana from such sources pays for the subject spell. None is no mana at all."""

    source: Filter | None


class XPaidWith(RuleChange):
    """Only these types of mana pay for the subject's X."""

    kinds: tuple[str, ...]


class KeepsMana(RuleChange):
    """The subject player doesn't lose unspent mana, of this type or any, as steps end (500.5)."""

    kind: str | None = None
    becomes: str | None = None
    """The type that it turns into each time."""


class Escalate(RuleChange):
    """702.120a"""

    costs: tuple[Effect, ...]
