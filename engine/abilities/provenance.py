"""The order of cards in a graveyard."""

from engine.abilities.node import Filter, Ref


class DirectlyAbove(Filter):
    """The next card up in the same graveyard (404.2)."""

    card: Ref
