"""Making players give things up, and what protects them from that."""

from engine.abilities.node import Amount, Effect, Filter, RuleChange


class EvenOut(Effect):
    """Each player keeps as many of these as the player with the fewest has, and sacrifices or discards the rest."""

    kind: Filter


class SacrificeTotalling(Effect):
    """Sacrifice any number of these whose total power is at least this much."""

    kind: Filter
    power: Amount


class SearchesTop(RuleChange):
    """The subject searches only this many cards of a library (701.23f)."""

    count: Amount
