"""Numbers that the game works out."""

from dataclasses import field
from typing import Literal

from engine.abilities.filters import Period, Quality, Stat
from engine.abilities.node import Amount, Filter, Pattern, Quantity, Ref
from engine.abilities.terms import Aspect, Verb


class X(Quantity):
    """107.3"""


class Blank(Quantity):
    """Stands for an amount written later in the sentence; see `flow.WhereX`."""


class Once(Quantity):
    """An X that the text defines: worked out when first needed and then kept (608.2h)."""

    amount: Amount


class Count(Quantity):
    what: Ref


class StatOf(Quantity):
    what: Ref
    stat: Stat
    combine: Literal["total", "greatest", "least"] = "total"
    reads = frozenset({Aspect.SIZE})


class Printed(Quantity):
    """This object's printed loyalty or defense."""

    stat: Literal["loyalty", "defense"]


class CountersOn(Quantity):
    kind: str | None
    what: Ref


class Sum(Quantity):
    terms: tuple[Amount, ...]


class Product(Quantity):
    left: Amount
    right: Amount


class Half(Quantity):
    amount: Amount
    up: bool


class Quotient(Quantity):
    """Rounded down: "for every three cards"."""

    amount: Amount
    by: int


class ThatMuch(Quantity):
    """None is left after binding."""

    of_damage: bool = field(default=False, compare=False)


class EventAmount(Quantity):
    """The size of the event that triggered the ability or is being replaced."""


class AmountThisWay(Quantity):
    """The total size of such events so far in this spell or ability."""

    verb: Verb
    detail: str | None = None
    """The kind of counter."""


class Occurrences(Quantity):
    """How many such events there were this turn, or their total size."""

    event: Pattern
    total: bool = False
    period: Period = "this turn"
    distinct: str | None = None
    """A role whose different holders are counted instead of the events."""


class Kinds(Quantity):
    """How many different colours, card types, names and so on there are among the objects."""

    quality: Quality
    what: Ref
    reads = frozenset({Aspect.TYPES, Aspect.COLORS})


class MostAlike(Quantity):
    """The size of the largest group of the objects that have one name, creature type and so on in common."""

    quality: Quality
    what: Ref
    reads = frozenset({Aspect.TYPES, Aspect.COLORS})


class ManaSymbols(Quantity):
    """How many symbols in their mana costs have one of these colours. This gives devotion (700.5)."""

    colors: frozenset[str]
    what: Ref


class Party(Quantity):
    """700.8"""

    player: Ref
    reads = frozenset({Aspect.TYPES, Aspect.CONTROLLER})


class ManaSpent(Quantity):
    """The mana spent to cast a spell, or the spell that a permanent was."""

    what: Ref
    kind: str | None = None
    """Letters of the types that count, "snow", or "colors" for the number of different colours."""
    source: Filter | None = None


class StartingLife(Quantity):
    """103.4"""


class CommanderCasts(Quantity):
    """How often the player's commanders were cast from the command zone."""

    player: Ref


class Resolutions(Quantity):
    """How often this ability has resolved this turn, this time included."""


class Activations(Quantity):
    """How often this ability has been activated this turn."""


class DeclaredPower(Quantity):
    """The total power of the creatures that attacked this combat, as they were declared."""


class Extreme(Quantity):
    """The greatest or least that a measure comes to, with one of them as `refs.TESTED`."""

    measure: Amount
    what: Ref
    greatest: bool = True


class Greater(Quantity):
    options: tuple[Amount, ...]


class Difference(Quantity):
    left: Amount
    right: Amount


class TheDifference(Quantity):
    """Between the sides of an earlier comparison. None is left after binding."""


class TimesPaid(Quantity):
    cost: str
    what: Ref | None = None
    """By default, this object."""


class TargetCount(Quantity):
    """How many targets a spell has; by default, this one."""

    what: Ref | None = None


def times(left: Amount, right: Amount) -> Amount:
    if isinstance(left, int) and isinstance(right, int):
        return left * right
    return 0 if left == 0 else right if left == 1 else Product(left, right)


class TypeWords(Quantity):
    """How many supertypes, card types and subtypes it has."""

    what: Ref
    reads = frozenset({Aspect.TYPES})
