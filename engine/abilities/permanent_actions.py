"""Keyword actions on permanents (701)."""

from engine.abilities import refs
from engine.abilities.node import Amount, Effect, Instruction, Ref, RuleChange


class Performed(Effect):
    """A keyword action that other effects spell out. It is announced when they are done, even if they did nothing."""

    effect: Effect
    name: str
    subject: Ref | None = None


class Proliferate(Effect):
    """701.34"""


class Monstrosity(Effect):
    """701.37"""

    size: Amount


class Endure(Effect):
    """701.63"""

    what: Ref
    size: Amount


class Earthbend(Effect):
    """701.66"""

    size: Amount
    land: Ref


class Detain(Effect):
    """701.35"""

    what: Ref


class Exert(Effect):
    """701.43"""

    what: Ref = refs.THIS


class Suspect(Effect):
    """701.60"""

    what: Ref


class TimeTravel(Effect):
    """701.56"""


class AsItAttacks(RuleChange):
    """An optional cost to attack with the subject (508.1g)."""

    effect: Effect


class Flip(Instruction):
    """710.2"""

    what: Ref
