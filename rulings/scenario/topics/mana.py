"""How much mana a player has. Saying so has mana tracked."""

import re
from dataclasses import replace

from engine.oracle import phrases as oracle
from engine.oracle.grammar import maybe
from rulings.scenario.phrases import Narrowed, Words, fact, items
from rulings.scenario.script import (
    SAME_PLAYER,
    Item,
    Play,
    Standing,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.stand_ins import ANY_LAND
from rulings.scenario.topics.players import doer, subject
from rulings.scenario.topics.shorthand import HAVE, out
from rulings.scenario.topics.things import (
    how_many,
    name,
    things,
)

_OPEN = "[up|open|available|left|untapped]"
_BASICS = {"white": "Plains", "blue": "Island", "black": "Swamp", "red": "Mountain", "green": "Forest"}


def _with_mana(who: Who, count: int, color: str | None = None) -> tuple[Statement, ...]:
    land = Thing(_BASICS[color], label=_BASICS[color]) if color else Thing(kind=ANY_LAND)
    return Standing(who, "mana"), out(who, (replace(land, count=count),) * bool(count))


items.add(f"$ {HAVE} $ $ mana {_OPEN}", _with_mana, doer, how_many, maybe(oracle.color))
items.means(f"no mana {_OPEN}", _with_mana(SAME_PLAYER, 0))


def _are_all_the_lands(text: Words, held: tuple[Thing, ...]) -> bool:
    stressed = (
        re.search(r"\b(only|just|exactly)\b", text.typed(0, text.length), re.IGNORECASE) or text.tokens[0] == "can"
    )
    return bool(stressed) and all(one.card in _BASICS.values() for one in held)


_lands = Narrowed(things, _are_all_the_lands)
items.add(f"$ {HAVE} $ {_OPEN}", lambda who, held: (Standing(who, "mana"), out(who, held)), doer, _lands, penalty=-1)
items.add("$ is tapped out", lambda who: _with_mana(who, 0), doer)
fact.add("$ have no (lands|mana|lands or mana) [up|open|untapped]", lambda who: Standing(who, "mana"), doer)
items.add(
    "can $ pay for $ with $",
    lambda who, card, lands: (Standing(who, "mana"), out(who, lands), Item(who, Play(card), asked=True)),
    subject,
    name,
    things,
)
