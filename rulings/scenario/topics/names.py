"""Card names, and those of one sort of card."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from engine.abilities.record import replace
from engine.oracle.grammar import Rule, maybe, table
from rulings.scenario.known_names import Sureness
from rulings.scenario.phrases import Narrowed, Words, reading
from rulings.scenario.script import ME, Kind, Thing
from rulings.scenario.topics.numbers import how_many, signed
from rulings.scenario.topics.players import whose


def _names(sureness: Sureness) -> Rule[Thing]:
    def read(text: Words, at: int) -> Iterator[tuple[Thing, int]]:
        for thing, end, found in text.lexicon.names_at(text.offset + at):
            if found is sureness and end - text.offset <= text.length:
                yield thing, end - text.offset

    return reading(read, needs=sureness)


# Each name costs something, so that one long name beats two short ones.
name: Rule[Thing] = Rule[Thing]().include(_names(Sureness.GIVEN))
for _sureness, _penalty in ((Sureness.FULL, 1), (Sureness.PART, 2), (Sureness.SHORT, 3), (Sureness.DOUBTFUL, 5)):
    name.include(_names(_sureness), _penalty)


_verb_name: Rule[Thing] = Rule[Thing]().include(name).include(_names(Sureness.VERB), 3)


@lru_cache(maxsize=4096)
def _is_printed(pattern: str, type_line: str, text: str) -> bool:
    return bool(re.search(pattern, f"{type_line}\n{text}"))


@cache
def typed_as(pattern: str, names: Rule[Thing] = _verb_name) -> Rule[Thing]:
    """The names of cards whose type line or text matches."""

    def matches(text: Words, thing: Thing) -> bool:
        face = thing.card and text.lexicon.library.printed(thing.card).faces[max(0, thing.face)]
        return bool(face and _is_printed(pattern, face.type_line, face.text))

    return Narrowed(names, matches)


spell_name = typed_as(r"\A(?!.*(Land|Creature))|copy of")
"""Those that players use as verbs."""
instant_name = typed_as(r"\A.*(Instant|Aura)[\s\S]*(([Tt]arget|Enchant) creature|any target)")
ignorable_name = typed_as("ignore this effect")
aimed_name = typed_as(r"\A.*(Land|Creature)[\s\S]*\btarget\b")
_attachable = typed_as(r"\A.*(Aura|Equipment)", name)
attachment: Rule[Thing] = Rule()
attachment.add("my $ [aura]", lambda card: replace(card, whose=ME), _attachable)
attachment.add("(the|their|a second|another) $ [aura]", lambda card: card, _attachable)
attachment.add("$ $", lambda who, card: replace(card, whose=who), whose, _attachable, penalty=1)
_host_words = table(
    {"equipment": ("Equipment", "Equipped", "Equip {1}"), "aura": ("Aura", "Enchanted", "Enchant creature")}
)
attachment.add("a $", lambda words: Thing(kind=Kind(types=words[:1])), _host_words, penalty=2)
attachment.add(
    "a $ / $ $",
    lambda power, toughness, words: Thing(
        kind=Kind(types=words[:1], text=(words[2], f"{words[1]} creature gets {power:+}/{toughness:+}."), name=words[0])
    ),
    signed,
    signed,
    _host_words,
)
attachment.add(
    "$ $ [aura]",
    lambda count, card: replace(card, count=count or 1),
    maybe(how_many),
    _attachable,
)
part_of_a_name = _names(Sureness.PART)
