"""Sacrificing an amount that the game works out (701.21)."""

from engine.abilities.node import Amount, Effect, Filter


class EvenOut(Effect):
    """Each player keeps as many of these as the player with the fewest has, and sacrifices or discards the rest."""

    kind: Filter


class SacrificeTotalling(Effect):
    """Sacrifice any number of these whose total power is at least this much."""

    kind: Filter
    power: Amount
