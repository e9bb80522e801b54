"""The predefined tokens (111.10), and tokens that are created by a card's name (111.11)."""

from dataclasses import replace
from functools import cache

from engine.abilities import types
from engine.abilities.actions import Token
from engine.abilities.mana import ManaCost
from engine.oracle.lines import read_ability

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


def _token(type_line: str, name: str = "", color: str = "", size: int = 0) -> Token:
    return Token(types.read_type_line(type_line), frozenset(color.split()), size, size, name=name)


PREDEFINED: dict[str, tuple[Token, tuple[str, ...]]] = {
    **{name: (_token(f"Artifact {name}"), text) for name, text in _ARTIFACTS.items()},
    **{
        f"{name} Role": (_token("Enchantment Aura Role", name), ("Enchant creature", *text))
        for name, text in _ROLES.items()
    },
    "Walker": (_token("Creature Zombie", "Walker", "black", 2), ()),
    "Shard": (_token("Enchantment Shard"), ("{2}, " + _SACRIFICE + "Scry 1, then draw a card.",)),
    "Incubator": (
        replace(_token("Artifact Incubator"), back=_token("Artifact Creature Phyrexian")),
        ("{2}: Transform ~.",),
    ),
    "Mutavault": (
        _token("Land", "Mutavault"),
        (
            "{T}: Add {C}.",
            "{1}: ~ becomes a 2/2 creature with all creature types until end of turn. It's still a land.",
        ),
    ),
    "Tarmogoyf": (
        replace(_token("Creature Lhurgoyf", "Tarmogoyf", "green"), mana_cost=ManaCost.read("{1}{G}")),
        (
            "~'s power is equal to the number of card types among cards in all graveyards"
            " and its toughness is equal to that number plus 1.",
        ),
    ),
    "Spellgorger Weird": (
        replace(_token("Creature Weird", "Spellgorger Weird", "red", 2), mana_cost=ManaCost.read("{2}{R}")),
        ("Whenever you cast a noncreature spell, put a +1/+1 counter on ~.",),
    ),
}


@cache
def predefined(name: str) -> Token | None:
    """None if its text can't be read."""
    token, text = PREDEFINED[name]
    abilities = [read_ability(line) for line in text]
    return None if None in abilities else replace(token, abilities=tuple(one for one in abilities if one))
