"""Mana whose type the game works out, and what happens when mana is made or spent."""

from engine.abilities import filters
from engine.abilities.node import Amount, Condition, Effect, Filter, Node, Pattern, Quantity, Ref, Rewrite


class Palette(Node):
    """Some types of mana."""


class CouldProduce(Palette):
    """106.7"""

    what: Ref
    colors_only: bool = False


class CommanderIdentity(Palette):
    """903.4"""


class ColorsOf(Palette):
    what: Ref


class JustProduced(Palette):
    """The types in the event that triggered the ability."""


class Noted(Palette):
    """What `NoteSpentMana` last recorded."""


class CanMake(Filter):
    """Could produce this type of mana (106.7)."""

    kind: str


class PrintedCreature(Filter):
    """Is a creature, ignoring type-changing effects (702.44a)."""


class CostContains(Filter):
    """For a spending restriction: the cost being paid has this symbol."""

    symbol: str


class Unspent(Quantity):
    player: Ref
    kind: str | None = None


class TimesFromCommandZone(Quantity):
    """How often the commander that the mana was spent on has been cast from the command zone."""


class IdentitySize(Quantity):
    """The number of colours in your commanders' colour identity."""


class PaidWithManaFrom(Filter):
    source: Filter


class TappedForMana(Pattern):
    """106.12"""

    what: Filter
    player: Filter | None = None
    kind: str | None = None
    """A type that has to be among the mana, or "chosen"."""
    least: int = 1
    needs_tap: bool = True
    """False for "a land's ability causes you to add"."""
    each_time: bool = False
    """Whether it matches every instruction of the ability that adds mana, as a replacement does (106.12b)."""

    @property
    def roles(self) -> tuple[tuple[str, Filter], ...]:
        return ("actor", self.player or filters.PLAYER), ("subject", self.what)


class ProduceInstead(Rewrite):
    """106.12b"""

    kinds: tuple[str, ...] = ()
    """The player chooses one of these types, where "chosen" is the chosen colour. Empty keeps the types."""
    times: Amount = 1
    just_one: bool = False
    colored_only: bool = False
    """Whether colourless mana stays as it is."""


class LoseMana(Effect):
    """The actor loses all unspent mana."""


class DoubleMana(Effect):
    """701.10f"""


class NoteSpentMana(Effect):
    """Note the type of mana that paid for this ability."""


class InCommanderIdentity(Condition):
    """Your commander's colour identity has this colour, or is undefined (903.4f)."""

    color: str
