"""Cards made from a description: "a 4/4 red Dragon with flying"."""

from functools import lru_cache

from engine.abilities import types
from engine.abilities.actions import Token
from engine.abilities.cards import BLANK, Card
from engine.abilities.record import replace
from engine.oracle.compiler import PrintedCard, PrintedFace, unread_texts
from engine.oracle.predefined import predefined
from rulings.reference.library import compiled
from rulings.scenario.script import Kind, Thing

ANY_LAND = Kind(types=("Land",), text=("{T}: Add one mana of any color.",), name="Land")
ENOUGH_LANDS = (Thing(kind=ANY_LAND, count=12),)
"""For a player whose mana isn't the question."""
ONE_OF_EACH = ("Land", "Creature", "Sorcery", "Enchantment", "Artifact", "Planeswalker", "Battle", "Instant")
"""Instant is last, since the question is often what one more instant does."""
_USUAL_SIZE = (2, 2)
_USUAL_COUNTERS = "3"
_USUAL_TEXT = {
    "Vehicle": "Crew 1",
    "Equipment": "Equip {1}",
    "Aura": "Enchant permanent",
    "Planeswalker": "+1: You gain 1 life.",
}
_USUAL_TOKENS = ("Treasure", "Food", "Gold", "Clue", "Blood", "Powerstone", "Map", "Junk", "Lander", "Mutagen")
_FOR_MANA = "Sacrifice this creature: Add {C}."
_USUAL_CREATURES = {
    "Spawn": Kind((0, 1), types=("Eldrazi",), text=(_FOR_MANA,)),
    "Scion": Kind((1, 1), types=("Eldrazi",), text=(_FOR_MANA,)),
    "Thopter": Kind((1, 1), types=("Artifact",), text=("flying",)),
    "Servo": Kind((1, 1), types=("Artifact",)),
    "Mite": Kind((1, 1), types=("Artifact",), text=("toxic 1", "This creature can't block.")),
    "Pest": Kind((1, 1), text=("When this creature dies, you gain 1 life.",)),
    "Saproling": Kind((1, 1)),
}
"""Tokens that are nearly always the same."""


def _types(kind: Kind) -> list[str]:
    words = list(kind.types)
    for subtype in (word for word in kind.types if word in types.SUBTYPES):
        homes = [card_type for card_type, subtypes in types.SUBTYPES_OF.items() if subtype in subtypes]
        words += homes[:1] * set(homes).isdisjoint(words)
    if (
        kind.size
        or any(not ("spell" in kind.marks and text.startswith("This spell")) for text in kind.text)
        or {"token", "permanent", "face-down", "attacking", "blocking", "commander"} & {*kind.marks}
    ):
        words += ["Creature"] * (types.CARD_TYPES.isdisjoint(words) or bool(kind.size and "Vehicle" not in words))
    words[:0] = ["Legendary"] * ("commander" in kind.marks)  # 903.3
    return list(
        dict.fromkeys(
            words + ["Instant"] * bool(("spell" in kind.marks or kind.colors or kind.mana_value) and not words)
        )
    )


def is_token(kind: Kind) -> bool:
    return "token" in kind.marks or any(word in _USUAL_TOKENS for word in kind.types)


def described(kind: Kind) -> str:
    size = [f"{kind.size[0]}/{kind.size[1]}"] if kind.size else []
    words = [word.lower() if word in types.CARD_TYPES | types.SUPERTYPES else word for word in kind.types]
    before = [mark for mark in kind.marks if mark in ("face-down", "attacking", "blocking")]
    after = [mark for mark in kind.marks if mark not in before]
    cost = [f"{kind.mana_value}-mana"] * bool(kind.mana_value)
    return kind.name or " ".join([*before, *cost, *size, *kind.colors, *words, *after]) or "creature" * bool(kind.text)


def _as_usual(kind: Kind) -> Kind:
    for usual in (_USUAL_CREATURES[word] for word in kind.types if word in _USUAL_CREATURES):
        if not kind.size and not kind.text:
            name = kind.name or ("" if is_token(kind) else described(kind))
            return replace(kind, size=usual.size, types=kind.types + usual.types, text=usual.text, name=name)
    return kind


@lru_cache(maxsize=4096)  # Cards are compared by identity.
def _as_described(card: Card) -> Card:
    return Card(card.faces, card.layout, card.identity, described=True)


def stand_in(kind: Kind) -> Card:
    kind = _as_usual(kind)
    words = _types(kind)
    if not words:
        return BLANK
    subtypes = [word for word in words if word in types.SUBTYPES]
    name = f"{' '.join(subtypes)} Token".strip() if is_token(kind) else described(kind) or "creature"
    name = "2/2 creature" if name == "creature" else name + " creature" * name.replace("/", "").isdigit()
    power, toughness = map(str, kind.size or _USUAL_SIZE) if {"Creature", "Vehicle"} & {*words} else ("", "")
    lines = kind.text or tuple(_USUAL_TEXT[word] for word in words if word in _USUAL_TEXT)
    lines = lines or ("{T}: Add {C}.",) * (words == ["Land"]) + ("morph {3}",) * ("face-down" in kind.marks)
    text = "\n".join(line[0].upper() + line[1:] for line in lines)
    cost = kind.cost or f"{{{kind.mana_value}}}"
    face = PrintedFace(
        kind.name or name, "" if "Land" in words or is_token(kind) else cost, " ".join(words), text,
        power, toughness,
        str(kind.loyalty or _USUAL_COUNTERS) * ("Planeswalker" in words), _USUAL_COUNTERS * ("Battle" in words),
        "".join(types.LETTER_OF[color] for color in kind.colors),
    )  # fmt: skip
    card = compiled(PrintedCard(face.name, (face,)))
    usual = (token for word in subtypes if word in _USUAL_TOKENS and (token := predefined(word)))
    abilities = tuple(ability for token in usual for ability in token.abilities)
    card = Card((card.whole._replace(abilities=abilities + card.whole.abilities),)) if abilities else card
    return card if kind.name else _as_described(card)


def token_for(kind: Kind) -> Token | None:
    """None if it is no permanent, or its text can't be read."""
    card = stand_in(Kind(kind.size, kind.colors, kind.types, ("token",), kind.text, kind.name))
    face = card.whole
    if not face.is_permanent or unread_texts(card):
        return None
    return Token(face.types, face.colors, face.power, face.toughness, face.abilities, face.name)
