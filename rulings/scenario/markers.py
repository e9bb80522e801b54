"""Values that the grammar writes, and that binding looks for."""

from typing import Literal

from rulings.scenario.script import Kind, Status, Thing

ABOUT_SPELLS = frozenset({"countered", "resolves", "fizzles"})
ABOUT_TRIGGERS = frozenset({"triggers", "times"})
POSSESSION = Kind(types=("Creature",), marks=("permanent",))
"""The kind of "mine" and "theirs", until a card is found for them."""
A_SPELL = Thing(kind=Kind(types=("Instant",)))
DEPARTURES: tuple[Literal["revolt", "morbid"], ...] = ("revolt", "morbid")
"""Among the `keywords` of a cast. None is left there after binding."""
SOME = Status("some")
"""Of the group that was named last. None is left after binding."""
RIDER = "spend this mana only|if that mana is spent"
