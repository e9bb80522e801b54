"""Messages for what can't be read, or would be read with something left out."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, process

from engine.abilities.node import find
from rulings.reference.names import name_key
from rulings.scenario.errors import Unreadable
from rulings.scenario.lexicon import Lexicon
from rulings.scenario.phrases import Clause, Words
from rulings.scenario.script import Affects, Happening, Item, Kind, Question, Script, Status, Thing
from rulings.scenario.spelling import MOST_WORDS, SHOWN, SURE, guesses_at, is_of_the_game, strange_words, stuck_at

EXAMPLE = "I control Grizzly Bears. Opp casts Lightning Bolt on it. Does it survive?"
_FORMS = (
    "I control Grizzly Bears and 2 Forest",
    "Opp has Hill Giant (tapped, 2 +1/+1 counters)",
    "My hand: Shock, Forest",
    "I have Shock in my graveyard",
    "I am at 3 life",
    "It is my upkeep",
    "I cast Shock targeting Hill Giant",
    "In response, I cast Giant Growth on it",
    "I activate Mogg Fanatic targeting opp",
    "I equip Bonesplitter to Hill Giant",
    "I play Forest",
    "I attack with Hill Giant",
    "Opp blocks Hill Giant with Grizzly Bears",
    "I choose yes",
    "Hill Giant dies",
    "I draw two cards",
    "After Shock resolves, I pass",
    "Continue through my next upkeep",
    "I put Soul Warden's trigger on the stack first",
    "Does Hill Giant survive?",
    "Can I cast Shock targeting opp?",
)

_EXCLUSIVE = re.compile(
    r"(?i)^\W*(can|could|do|does|will|would) (?!only)((?!\b(or|if|with|have|has|my|their|the) only).)*?\bonly "
    r"(?!(\w+ ){0,3}(\d|one\b|two\b|three\b|once|twice|half))"
)


def refuse_ambiguous_names(readings: Sequence[tuple[Clause, ...]]) -> None:
    meanings: dict[str, dict[str, None]] = {}
    for thing in (thing for clauses in readings for clause in clauses for thing in find(clause, Thing)):
        if thing.typed:
            meanings.setdefault(thing.typed, {})[thing.label] = None
    for typed, cards in meanings.items():
        if len(cards) > 1:
            hint = f"Which do you mean: {' or '.join(list(cards)[:SHOWN])}?"
            raise Unreadable(f"“{typed}” could be several cards.", hint, typed, list(cards))


def refuse_dropped_cards(lexicon: Lexicon, clauses: Sequence[Clause]) -> None:
    """A reading that leaves out a card that was named in full is no reading of what was meant."""
    kept = {one.card for clause in clauses for one in find(clause, Thing)}
    kept_names = " ".join([*kept, *(one.name for clause in clauses for one in find(clause, Kind))])
    if any(one.asks == "unknown" for clause in clauses for one in find(clause, Question)):
        return
    spelt_out = lexicon.spelt_out(besides=kept)
    for label, name in (spelt_out | lexicon.mentioned).items():
        of_the_notation = lexicon.vocabulary.issuperset(name_key(label).split())
        of_the_notation |= " " not in label and is_of_the_game(label.lower())
        if (
            name.card not in kept
            and not of_the_notation
            and label not in kept_names
            and (label in lexicon.text or label in spelt_out)
        ):
            hint = f"Say where it is, or what it does: “I control {label}”, “I cast {label}”."
            raise Unreadable(f"I can't tell what part {label} plays here.", hint, label)


def refuse_exclusives(clause: Clause, typed: str) -> None:
    """ "Does it only hit creatures?" is about every other case, and one play can't show those."""
    asked = [one for one in find(clause, Item) if one.is_question or isinstance(one.deed, Affects)]
    counts = any(
        isinstance(one.deed, Question) and (one.deed.amount is not None or one.deed.asks == "times") for one in asked
    )
    is_a_cap = any(one.asked for one in asked) and re.match(r"(?i)can \w+ only ", typed)
    if asked and not counts and (is_a_cap or _EXCLUSIVE.search(typed)):
        hint = "Ask about a case that might be the exception: “Does Soul Warden trigger when opp casts Memnite?”"
        raise Unreadable("I play one case at a time, so I can't rule on “only”.", hint, "only")


def unused_sizes(lexicon: Lexicon, script: Script, typed_items: Sequence[str]) -> tuple[str, ...]:
    """A sign that part of the board was lost. One that is offered as the answer is left out."""
    typed = re.findall(r"(?<![\w+/-])(?<!or a )(?<!or )(?<!be a )\d+/\d+(?!,? or )", lexicon.text)
    if not typed:
        return ()
    parts = [part for one in (script, *script.what_ifs) for part in (*one.facts, *one.items)]
    faces = (face for one in lexicon.mentioned.values() for face in lexicon.library.printed(one.card).faces)
    known = {f"{face.power}/{face.toughness}" for face in faces}
    known |= {f"{one.size[0]}/{one.size[1]}" for part in parts for one in find(part, Kind) if one.size}
    known |= {one.word for part in parts for one in find(part, Status)}
    events = (words for item, words in zip(script.items, typed_items, strict=False) if isinstance(item.deed, Happening))
    texts = " ".join([lexicon.printed_text, *events])
    return tuple(one for one in typed if one not in known and one not in texts)


def may_be_a_card(words: Words) -> bool:
    return words.tokens[stuck_at(words)].startswith("[[") or any(guess[0] >= SURE for guess in guesses_at(words))


def _looks_like_a_name(words: Words, at: int) -> bool:
    return not words.typed(at, at + 1)[0].islower() or words.tokens[at - 1] in (
        "activate",
        "cast",
        "control",
        "have",
        "play",
        "targeting",
    )


def explained(words: Words) -> Unreadable:
    whole, stuck = words.typed(0, words.length), stuck_at(words)
    starter = " Only the starter cards are loaded: `stacktrace sync` gets the rest." * words.lexicon.library.is_starter
    if (guesses := guesses_at(words)) and (guesses[0][0] >= SURE or _looks_like_a_name(words, guesses[0][1])):
        _, start, end, _ = guesses[0]
        names = list(dict.fromkeys(name.label for _, at, to, name in guesses if (at, to) == (start, end)))
        typed = words.typed(start, end)
        return Unreadable(
            f"I don't know a card called “{typed}”.", f"Did you mean {' or '.join(names)}?{starter}", typed, names
        )
    nearest = process.extract(whole.lower(), _FORMS, scorer=fuzz.token_set_ratio, processor=str.lower, limit=1)[0][0]
    hint = f"A form that works: “{nearest}”."
    if words.furthest >= words.length and stuck not in strange_words(words):
        return Unreadable(f"“{_shortened(whole)}” stops too soon.", hint, whole)
    rest = words.typed(stuck, min(words.length, stuck + MOST_WORDS))
    holding = (
        words.lexicon.library.completions(words.typed(stuck, stuck + 1), SHOWN) if len(words.tokens[stuck]) > 3 else []
    )
    names = [name.label for name in holding] * (words.tokens[stuck] not in words.lexicon.vocabulary)
    hint = f"If that is a card, give its full name, such as {' or '.join(names[:3])}. {hint}" if names else hint
    return Unreadable(
        f"I can't read “{_shortened(rest)}” in “{_shortened(whole)}”.",
        hint + starter,
        words.typed(stuck, stuck + 1),
        names,
    )


def _shortened(text: str, most: int = 200) -> str:
    return text if len(text) <= most else text[:most] + "…"
