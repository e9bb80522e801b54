"""Questions about a card getting past a defence: "Does Wrath of God get around hexproof?"."""

from engine.abilities.record import replace
from engine.oracle import phrases as oracle
from engine.oracle.grammar import table
from rulings.scenario.phrases import items
from rulings.scenario.script import (
    ME,
    OPP,
    Affects,
    Attack,
    Involved,
    Item,
    Kind,
    Play,
    Question,
    Thing,
)
from rulings.scenario.story import opponent_of
from rulings.scenario.topics.actions import ending
from rulings.scenario.topics.asking.interactions import can_or_does
from rulings.scenario.topics.names import name, typed_as
from rulings.scenario.topics.shorthand import out
from rulings.scenario.topics.things import named_card, thing

_SHIELDS = ("hexproof", "indestructible", "shroud")
items.add(
    "$ $ $ $",
    lambda _, source, evades, word: (
        Item(None, Affects(source, "", Thing(kind=Kind((2, 2), text=(word,)))))
        if word in _SHIELDS
        else Involved(source),
        Item(None, Question("protects", word=word), inverted=evades),
    ),
    can_or_does,
    name,
    table({"(get around|get past|bypass*|ignore*|beat|go through)": True, "care about": False}),
    oracle.keyword_name,
)
items.add(
    "$ $ $ (get around|get past|bypass*|ignore*|beat|go through|care about) $",
    lambda _, source, how, word: (
        (
            out(OPP, (Thing(kind=Kind(types=("Creature",), text=(word,))),)),
            Item(ME, Play(source, how)),
            Item(None, Question("affected", Thing(kind=Kind(types=("Creature",)), whose=OPP), other=source)),
        )
        if how.keywords
        else None
    ),
    can_or_does,
    name,
    ending,
    oracle.keyword_name,
)
items.add(
    "$ $ (get|go) (through|past|around) $",
    lambda _, attacker, fog: (
        Item(ME, Attack((attacker,))),
        Item(OPP, Play(replace(fog, whose=None))),
        Item(None, Question("takes", OPP, word="any")),
    ),
    can_or_does,
    typed_as(r"\A.*Creature"),
    typed_as(r"\A.*Instant[\s\S]*Prevent all combat damage"),
    penalty=-2,
)
items.add(
    "$ $ (get|go|resolve) (through|past|around) $",
    lambda _, spell, guard: (
        Involved(guard, OPP),
        Item(opponent_of(guard.whose or OPP), Play(spell)),
        Item(None, Question("resolves", spell)),
    ),
    can_or_does,
    typed_as(r"\A(?!.*Land)"),
    named_card,
)
items.add(
    "$ $ $ (get around|get past|bypass*|ignore*|beat) $ on $",
    lambda _, card, how, __, one: (
        (Involved(one, OPP), Item(ME, Play(card, how)), Item(None, Question("affected", one, other=card)))
        if how.keywords
        else None
    ),
    can_or_does,
    name,
    ending,
    oracle.keyword_name,
    thing,
)
