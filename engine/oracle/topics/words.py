"""Numbers, mana symbols, colours, type words and kinds of counter."""

import re

from engine.abilities import types
from engine.abilities.mana import MANA_SYMBOL, ManaCost
from engine.keywords.table import costed, numbered, numbered_and_costed, plain
from engine.oracle.grammar import Rule, maybe, run_of, table, token
from engine.oracle.phrases import card_name, color, counter_kind, keyword_name, mana_cost, number, stat, type_word
from engine.oracle.tokens import NAME

_UNITS = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty
"""
NUMBER_WORDS = {word: value for value, word in enumerate(_UNITS.split())} | {
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
    "ninety-nine": 99,
}
digits = token(lambda word: int(word) if word.isascii() and word.isdigit() and len(word) < 100 else None)
number.include(digits).include(token(NUMBER_WORDS.get)).means("one hundred", 100)
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
ordinal = table({word: place for place, word in enumerate(_ORDINALS.split(), 1)})

mana_symbol = token(
    lambda word: word[1:-1].upper() if word[0] == "{" and MANA_SYMBOL.fullmatch(word[1:-1].upper()) else None
)
mana_cost.add("$", lambda symbols: ManaCost.read("".join(f"{{{symbol}}}" for symbol in symbols)), run_of(mana_symbol))

color.include(table({name: name for name in types.COLORS}))
stat.include(table({"power": "power", "toughness": "toughness", "mana value": "mana value", "loyalty": "loyalty"}))
card_name.include(token(lambda word: word[1:-1] if word[0] == NAME else None))

_IRREGULAR = {
    "Mouse": "Mice",
    "Ox": "Oxen",
    "Fungus": "Fungi",
    "Homunculus": "Homunculi",
    "Pegasus": "Pegasi",
    "Cyclops": "Cyclopes",
    "Child": "Children",
    "Hero": "Heroes",
    "Locus": "Loci",
}
_UNCHANGED = """
    Aetherborn Astartes Aurochs Bison Custodes Djinn Drix Efreet Eldrazi Elk Equipment Fish Food Jellyfish
    Kithkin Kor Merfolk Moonfolk Myr Plains Samurai Sheep Spacecraft Starfish Treefolk Zubera Kavu Spawn
    Vedalken Blood Gold Junk
"""


def plural(word: str) -> str:
    regular = re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(?<=[lr])f$", "ve", word))
    return _IRREGULAR.get(word) or regular + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


TYPE_WORDS = {word.lower(): word for word in types.CARD_TYPES | types.SUBTYPES}
_PLURALS = {plural(word).lower(): word for word in TYPE_WORDS.values()} | {
    word.lower(): word for word in _UNCHANGED.split()
}
type_word.include(token(lambda word: (TYPE_WORDS[word], False) if word in TYPE_WORDS else None))
type_word.include(token(lambda word: (_PLURALS[word], True) if word in _PLURALS else None))
type_word.means("time lord", ("Time Lord", False)).means("urza's", ("Urza's", False))

sign = table({"+": "+", "-": "-"})
_NOT_COUNTERS = {
    "a", "an", "all", "any", "more", "many", "those", "that", "the", "of", "no", "x", "additional", "each", "its",
    "their", "with", "and", "or", "another", "other", "fewer", "strike", "these", "one", "different",
}  # fmt: skip
counter_kind.add(
    "$ $ / $ $",
    lambda first, power, second, toughness: f"{first}{power}/{second}{toughness}",
    sign,
    digits,
    sign,
    digits,
)
counter_kind.include(
    token(lambda word: word if word.isalpha() and word not in _NOT_COUNTERS and word not in NUMBER_WORDS else None)
)
counter_kind.means("first strike", "first strike").means("double strike", "double strike")

for _name in (
    *plain.keywords,
    *numbered.keywords,
    *costed.keywords,
    *numbered_and_costed.keywords,
    "protection",
    "plainswalk",
    "islandwalk",
    "swampwalk",
    "mountainwalk",
    "forestwalk",
):
    keyword_name.means(_name, _name)

damage_kind = maybe(table({"combat": "combat", "noncombat": "noncombat"}))
less: Rule[bool] = table({"less": True, "more": False})
