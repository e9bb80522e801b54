"""How much mana a player has. Saying so has mana tracked."""

import re

from engine.abilities import types
from engine.abilities.mana import ManaCost
from engine.abilities.record import replace
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, token
from rulings.scenario.limits import stated_mana
from rulings.scenario.markers import RIDER
from rulings.scenario.phrases import Narrowed, Words, action, fact, items, several
from rulings.scenario.script import (
    SAME_PLAYER,
    SOURCE,
    Activate,
    Answer,
    Details,
    Item,
    Play,
    Question,
    Standing,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.stand_ins import ANY_LAND
from rulings.scenario.topics.actions import ending
from rulings.scenario.topics.names import name, typed_as
from rulings.scenario.topics.numbers import how_many, number
from rulings.scenario.topics.players import doer, subject, whose
from rulings.scenario.topics.shorthand import HAVE, NO_NEWS, ability_of, out
from rulings.scenario.topics.things import thing, things

_OPEN = "[up|open|available|left|untapped]"
_BASICS = {"white": "Plains", "blue": "Island", "black": "Swamp", "red": "Mountain", "green": "Forest"}


def _with_mana(who: Who, count: int, color: str | None = None) -> tuple[Statement, ...]:
    land = Thing(_BASICS[color], label=_BASICS[color]) if color else Thing(kind=ANY_LAND)
    return Standing(who, "mana"), out(who, (replace(land, count=count),) * bool(count))


items.add(f"$ {HAVE} $ $ mana {_OPEN}", _with_mana, doer, how_many, maybe(oracle.color))
items.add(f"$ {HAVE} [exactly] $ (up|open|available)", _with_mana, doer, number, penalty=2)
_LETTERS = {letter.lower(): color for color, letter in types.LETTER_OF.items()}
letters = token(
    lambda word: word.upper() if re.fullmatch("[wubrg]{1,5}", word) and word not in ("bug", "rub") else None
)
"""A cost as it is spoken: "UB"."""
items.add(
    f"$ {HAVE} $ (up|open|available|untapped)",
    lambda who, word: tuple(one for letter in word.lower() for one in _with_mana(who, 1, _LETTERS[letter])),
    doer,
    letters,
)
_floating: Rule[tuple[str, int]] = mapped("$", lambda word: ("".join(f"{{{letter}}}" for letter in word), 1), letters)
_floating.add(
    "$ $ [mana]",
    lambda count, color: (f"{{{types.LETTER_OF.get(color or '', 'C')}}}", count),
    number,
    maybe(oracle.color),
)


def _pool(who: Who, mana: tuple[str, int]) -> Standing:
    symbols, count = mana
    return Standing(who, "pool", word=symbols * stated_mana(count))


fact.add(f"$ {HAVE} $ (floating|in [my|their|his|her] [mana] pool) [to pay [for it|with]]", _pool, doer, _floating)
fact.add("$ float* $", _pool, doer, _floating)
fact.add("$ floating", lambda mana: _pool(SAME_PLAYER, mana), _floating, penalty=2)
_price = Rule[object]().include(letters).include(oracle.mana_cost)
_price.add("$ $", lambda *_: True, number, letters)
ending.add("for $ [mana]", lambda _: Details(purpose=Question("paid")), _price)
for _words in (
    "with $ devotion",
    "with [a] devotion [of|at] $",
    "[my] devotion is [at] $",
    "[i] (have|is at) $ devotion",
):
    fact.add(
        f"{_words} $",
        lambda count, color: Standing(SAME_PLAYER, "devotion", count, color or ""),
        number,
        maybe(mapped("to $", str, oracle.color)),
    )
items.add(f"$ {HAVE} no (more|extra) mana {_OPEN}", lambda who: _with_mana(who, 0), doer)
items.means(f"no mana {_OPEN}", _with_mana(SAME_PLAYER, 0))


def _are_all_the_lands(text: Words, held: tuple[Thing, ...]) -> bool:
    stressed = (
        re.search(r"\b(only|just|exactly)\b", text.typed(0, text.length), re.IGNORECASE) or text.tokens[0] == "can"
    )
    return bool(stressed) and all(one.card in _BASICS.values() for one in held)


_lands = Narrowed(things, _are_all_the_lands)
items.add(f"$ {HAVE} $ {_OPEN}", lambda who, held: (Standing(who, "mana"), out(who, held)), doer, _lands, penalty=-1)
items.add("$ is tapped out", lambda who: _with_mana(who, 0), doer)
fact.add("$ have (no|0) untapped lands", lambda who: Standing(who, "mana"), doer, penalty=-4)
fact.add("$ have no (lands|mana|lands or mana) [up|open|untapped]", lambda who: Standing(who, "mana"), doer)
items.add(
    "can $ pay for $ with $",
    lambda who, card, lands: (Standing(who, "mana"), out(who, lands), Item(who, Play(card), asked=True)),
    subject,
    typed_as(r"\A(?![\s\S]*unless (its controller|that player) pays)", name),
    things,
)
ending.add(
    "(paying|spending) $",
    lambda paid: Details(mana=ManaCost(0, tuple("".join(paid)))),
    several(letters),
)
action.add("pay $ [mana] (to|and) $", lambda _, deed: deed, _price, action, penalty=1)
action.add(
    "(tap*|tapped) $ for $",
    lambda source, word: Activate(source, Details(answers=(Answer(word=_LETTERS[word[0].lower()]),)), for_mana=True),
    thing,
    letters,
    penalty=-2,
)
items.add(
    "$ $ mana (up|open|available)", lambda *mana: _with_mana(SAME_PLAYER, *mana), number, maybe(oracle.color), penalty=3
)
action.add(
    "pay $", lambda word: Activate(ability_of(SOURCE, "".join(f"{{{one}}}" for one in word))), letters, penalty=3
)
fact.add(
    "(using|off [of]|(with|using) mana from) $ [mana]",
    lambda source: out(SAME_PLAYER, (source,)),
    Narrowed(thing, lambda text, _: text.lexicon.is_printed(RIDER)),
    penalty=4,
)
fact.add(
    "$ devotion to $ is [at] $",
    lambda who, color, count: Standing(who or SAME_PLAYER, "devotion", count, color),
    maybe(whose),
    oracle.color,
    number,
)
items.add(
    "$ (use|tap*) $ to (cast|pay for) $",
    lambda who, source, card: (Item(who, Play(card)), out(who, (source,))),
    doer,
    Narrowed(thing, lambda text, _: text.lexicon.is_printed(RIDER)),
    thing,
    penalty=-2,
)
fact.add("$ have [enough|plenty of|the] mana (up|open|available|to pay)", lambda _: NO_NEWS, doer)
