"""Votes (701.38), and other choices that the players make in turn."""

from engine.abilities import flow, refs
from engine.abilities.node import Effect, Filter, Quantity, RuleChange

MOST_VOTED = refs.Bound("most votes")


def voters(word: str) -> refs.Bound:
    """A player for each vote that the word got."""
    return refs.Bound(f"voters for {word}")


class Vote(Effect):
    """For one of the words, or for an object or player."""

    words: tuple[str, ...] = ()
    candidates: Filter | None = None


class Votes(Quantity):
    word: str


class OtherVotes(Quantity):
    """The most votes for any other word."""

    word: str


class ExtraVote(RuleChange):
    """701.38d"""

    optional: bool


class InTurn(flow.Flow):
    """Each of the players follows all the instructions before the next begins."""

    effect: flow.By
    from_you: bool = True
    """Otherwise in APNAP order."""


class PayAnyMana(Effect):
    """The actor may pay any amount, which is added to `ManaPaid`."""


class ManaPaid(Quantity): ...
