"""Numbers that the game works out."""

from typing import Literal

from engine.abilities.filters import Stat
from engine.abilities.node import Amount, Pattern, Quantity, Ref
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


class ThatMuch(Quantity):
    """None is left after binding."""


class EventAmount(Quantity):
    """The size of the event that triggered the ability or is being replaced."""


class AmountThisWay(Quantity):
    """The total size of such events so far in this spell or ability."""

    verb: Verb


class Occurrences(Quantity):
    """How many such events there were this turn, or their total size."""

    event: Pattern
    total: bool = False


class TimesPaid(Quantity):
    cost: str


class TargetCount(Quantity):
    """How many targets this spell has."""


def times(left: Amount, right: Amount) -> Amount:
    if isinstance(left, int) and isinstance(right, int):
        return left * right
    return 0 if left == 0 else right if left == 1 else Product(left, right)
