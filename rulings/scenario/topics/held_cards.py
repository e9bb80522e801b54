"""Cards that a permanent keeps in exile: "my Angel is under their Oblivion Ring"."""

import re

from engine.abilities.record import replace
from rulings.scenario.phrases import Narrowed, Words, items
from rulings.scenario.script import (
    SAME_PLAYER,
    Item,
    Play,
    Thing,
    Use,
)
from rulings.scenario.story import opponent_of
from rulings.scenario.topics.names import aimed_name, name, typed_as
from rulings.scenario.topics.players import doer, whose
from rulings.scenario.topics.shorthand import HOLDS_A_CARD, aimed
from rulings.scenario.topics.things import thing


def _holds_cards(text: Words, one: Thing) -> bool:
    printed = text.lexicon.library.printed(one.card).faces[0].text if one.card else ""
    return bool(re.search(HOLDS_A_CARD, printed))


items.add(
    "$ (have|control) $ ((with|that have) $ (exiled|under it)|(exiling|stealing) $)",
    lambda who, card, taken: (Item(who, Play(card, aimed(taken), as_spell=False)),),
    doer,
    name,
    thing,
)
items.add(
    "$ (have|control) $ with $ exiled (under|with|by) it",
    lambda who, card, taken: (Item(who, Use(card, aimed(taken))),),
    doer,
    name,
    thing,
)
items.add(
    "$ $ (have|hold*) $",
    lambda who, card, taken: (Item(who, Play(card, aimed(taken), as_spell=False)),) if taken.whose else None,
    whose,
    typed_as(r"enters, exile [^.]*target"),
    thing,
)
items.add(
    "$ (have|control) $ holding $",
    lambda who, card, taken: (Item(who, Play(card, aimed(taken), as_spell=False)),),
    doer,
    aimed_name,
    thing,
    penalty=-2,
)
items.add(
    "$ have $ (exiled|under it)",
    lambda card, taken: (
        Item(card.whose or SAME_PLAYER, Play(replace(card, whose=None), aimed(taken), as_spell=False)),
    ),
    thing,
    thing,
)
items.add(
    "$ (is|get) ([exiled] under|exiled (with|by)) $",
    lambda taken, card: (
        Item(card.whose or opponent_of(taken.whose), Play(replace(card, whose=None), aimed(taken), as_spell=False)),
    ),
    thing,
    Narrowed(thing, _holds_cards),
    penalty=2,
)
items.add(
    "$ have [a] $ on $",
    lambda who, card, taken: (Item(who, Play(card, aimed(taken), as_spell=False)),),
    doer,
    Narrowed(typed_as(r"\A(?!.*Aura)", name), _holds_cards),
    thing,
    penalty=-2,
)
