"""Tokens (111) and emblems (114)."""

from dataclasses import replace
from functools import cache

from engine.abilities import actions, amounts, flow, types
from engine.abilities.ability import Functioning
from engine.abilities.actions import Arrival, CopyOf, Create, Token
from engine.abilities.node import Ability, Amount, Change, Effect
from engine.abilities.terms import Zone
from engine.oracle.grammar import Rule, flag, list_of, mapped, maybe, run_of, table
from engine.oracle.lines import read_ability
from engine.oracle.phrases import (
    action,
    amount,
    card_name,
    color,
    copy_exception,
    granted,
    how_many,
    number,
    objects,
    per,
    type_word,
)
from engine.oracle.topics.numbers import scaled

_SACRIFICE = "Sacrifice ~: "
_ARTIFACTS = {  # 111.10
    "Treasure": ("{T}, " + _SACRIFICE + "Add one mana of any color.",),
    "Food": ("{2}, {T}, " + _SACRIFICE + "You gain 3 life.",),
    "Gold": (_SACRIFICE + "Add one mana of any color.",),
    "Clue": ("{2}, " + _SACRIFICE + "Draw a card.",),
    "Blood": ("{1}, {T}, Discard a card, " + _SACRIFICE + "Draw a card.",),
    "Powerstone": ("{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.",),
    "Map": ("{1}, {T}, " + _SACRIFICE + "Target creature you control explores. Activate only as a sorcery.",),
    "Junk": (
        "{T}, "
        + _SACRIFICE
        + "Exile the top card of your library. You may play that card this turn. Activate only as a sorcery.",
    ),
    "Lander": (
        "{2}, {T}, "
        + _SACRIFICE
        + "Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.",
    ),
    "Mutagen": ("{1}, {T}, " + _SACRIFICE + "Put a +1/+1 counter on target creature. Activate only as a sorcery.",),
    "Vibranium": ("Indestructible", "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."),
}
_ROLES = {
    "Cursed": ("Enchanted creature has base power and toughness 1/1.",),
    "Monster": ("Enchanted creature gets +1/+1 and has trample.",),
    "Royal": ("Enchanted creature gets +1/+1 and has ward {1}.",),
    "Sorcerer": ('Enchanted creature gets +1/+1 and has "Whenever ~ attacks, scry 1."',),
    "Virtuous": ("Enchanted creature gets +1/+1 for each enchantment you control.",),
    "Wicked": (
        "Enchanted creature gets +1/+1.",
        "When ~ is put into a graveyard from the battlefield, each opponent loses 1 life.",
    ),
    "Young Hero": (
        'Enchanted creature has "Whenever ~ attacks, if its toughness is 3 or less, put a +1/+1 counter on it."',
    ),
}


@cache
def predefined(name: str) -> Token | None:
    """None if its text can't be read."""
    role = name in _ROLES
    abilities = [read_ability(text) for text in (("Enchant creature", *_ROLES[name]) if role else _ARTIFACTS[name])]
    if None in abilities:
        return None
    words = {"Enchantment", "Aura", "Role"} if role else {"Artifact", name}
    return Token(frozenset(words), abilities=tuple(one for one in abilities if one), name=name * role)


predefined_name = table(
    {**{name.lower(): name for name in _ARTIFACTS}, **{f"{name.lower()} role": name for name in _ROLES}}
)
figure: Rule[Amount] = Rule[Amount]().include(number).means("x", amounts.X())
size: Rule[tuple[Amount, Amount]] = Rule()
size.add("$ / $", lambda power, toughness: (power, toughness), figure, figure)
colors: Rule[frozenset[str]] = mapped("$", frozenset, list_of(color, "and"))
colors.means("colorless", frozenset())
_supertype = table({word.lower(): (word, False) for word in types.SUPERTYPES})
type_words: Rule[tuple[str, ...]] = mapped(
    "$",
    lambda words: tuple(word for word, _ in words),
    run_of(Rule[tuple[str, bool]]().include(type_word).include(_supertype)),
)


def _token(
    legendary: bool | None, stats: tuple[Amount, Amount] | None, own_colors: frozenset[str], words: tuple[str, ...]
) -> Token | None:
    if types.CARD_TYPES.isdisjoint(words) or (("Creature" in words) and stats is None):
        return None
    subtypes = tuple(word for word in words if word in types.SUBTYPES)
    return Token(frozenset({*words, *["Legendary"] * bool(legendary)}), own_colors, *(stats or (0, 0)), order=subtypes)


_bare: Rule[Token] = mapped("$ token*", predefined, predefined_name)
_bare.add("$ $ $ $ token*", _token, flag("legendary"), maybe(size), colors, type_words)
described_token: Rule[Token] = Rule()
described_token.add(
    "$ $ $",
    lambda token, abilities, name: replace(
        token, abilities=token.abilities + (abilities or ()), name=name or token.name
    ),
    _bare,
    maybe(mapped("with $", lambda abilities: abilities, granted)),
    maybe(mapped("named $", lambda name: name, card_name)),
)
described_token.add(
    "$ named $ with $",
    lambda token, name, abilities: replace(token, abilities=abilities, name=name),
    _bare,
    card_name,
    granted,
)

copy_exceptions: Rule[tuple[Change, ...]] = mapped(
    "[,] except $", lambda groups: tuple(one for group in groups for one in group), list_of(copy_exception, "and")
)
_how: Rule[Arrival] = table(
    {
        "(that's|that are) tapped and attacking": Arrival(tapped=True, attacking=True),
        "(that's|that are) attacking": Arrival(attacking=True),
    }
)
_how.add("attached to $", lambda host: Arrival(attached_to=host), objects)
_tapped = maybe(table({"tapped": Arrival(tapped=True), "tapped and attacking": Arrival(tapped=True, attacking=True)}))

_batch: Rule[Create] = Rule()
_batch.add(
    "$ $ $ $ $",
    lambda count, tapped, token, how, times: None if tapped and how else Create(scaled(count, times), token, how or tapped or actions.PLAINLY),
    how_many, _tapped, described_token, maybe(_how), maybe(per),
)  # fmt: skip
_batch.add(
    "a number of $ $ equal to $",
    lambda tapped, token, count: Create(count, token, tapped or actions.PLAINLY),
    _tapped,
    described_token,
    amount,
)
_batch.add(
    "$ $ token* (that's a copy|that are copies) of $ $",
    lambda count, tapped, original, exceptions: Create(count, CopyOf(original, exceptions or ()), tapped or actions.PLAINLY),
    how_many, _tapped, objects, maybe(copy_exceptions),
)  # fmt: skip
action.add(
    "create* $", lambda batches: batches[0] if len(batches) == 1 else flow.Together(batches), list_of(_batch, "and")
)
action.add("$", lambda name: (clue := predefined(name)) and Create(1, clue), table({"investigate*": "Clue"}))


def _emblem(abilities: tuple[Ability, ...]) -> Effect | None:
    own = [replace(one, zones=frozenset({Zone.COMMAND})) for one in abilities if isinstance(one, Functioning)]
    return actions.CreateEmblem(tuple(own)) if len(own) == len(abilities) else None


action.add("get* an emblem with $", _emblem, granted)
