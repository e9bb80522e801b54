"""Descriptions in place of a name: "a 4/4 red Dragon with flying"."""

from collections.abc import Iterator

from engine.abilities import types
from engine.abilities.record import replace
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, flag, mapped, maybe, run_of, starting, table
from engine.oracle.topics.words import digits
from rulings.scenario.phrases import Likeliest, Words, reading, several
from rulings.scenario.script import Kind
from rulings.scenario.topics.numbers import number, quotation


def _keyword_text(text: Words, at: int) -> Iterator[tuple[str, int]]:
    if text.tokens[at] == "ward" and text.tokens[at + 1].isdigit():
        yield f"ward {{{text.tokens[at + 1]}}}", at + 2
    if text.tokens[at] == "pro":
        for found in oracle.color.read(text, at + 1):
            yield f"protection from {found.value}", found.end
    for found in (*oracle.keyword.read(text, at), *oracle.keyword_name.read(text, at)):
        yield text.typed(at, found.end).lower(), found.end


def _given_name(text: Words, at: int) -> Iterator[tuple[str, int]]:
    for end in range(at + 1, min(at + 3, text.length) + 1):
        if not text.tokens[end - 1].isalpha() or (end > at + 1 and text.tokens[end - 1] in text.lexicon.vocabulary):
            return
        yield text.typed(at, end).title(), end


def merged(parts: tuple[Kind, ...]) -> Kind | None:
    sizes = [part.size for part in parts if part.size]
    colors, words, marks, text = (
        tuple(one for part in parts for one in getattr(part, field)) for field in ("colors", "types", "marks", "text")
    )
    named = "".join(part.name for part in parts)
    whole = Kind(next(iter(sizes), None), colors, tuple(dict.fromkeys(words)), tuple(dict.fromkeys(marks)), text, named)
    return (
        None
        if len(sizes) > 1
        else replace(
            whole, mana_value=sum(part.mana_value for part in parts), plural=any(part.plural for part in parts)
        )
    )


keyword_text = reading(
    _keyword_text,
    lambda word: word == "pro" or oracle.keyword.may_start_at(word) or oracle.keyword_name.may_start_at(word),
)
rules_text = several(Rule[str]().include(keyword_text).include(quotation))
_COUNTED = ("annihilator", "toxic", "bushido", "afflict", "afterlife", "modular", "rampage", "fabricate")
_MARKS = {
    "token*": "token", "(copy|copies)": "copy", "spell*": "spell", "card*": "card", "permanent*": "permanent",
    "commander*": "commander", "(face down|facedown|morph|manifest)": "face-down", "attacking": "attacking",
    "blocking": "blocking",
}  # fmt: skip
quality: Rule[Kind] = table({words: Kind(marks=(mark,)) for words, mark in _MARKS.items()})
quality.means("attacker*", Kind(types=("Creature",), marks=("attacking",)))
quality.means("blocker*", Kind(types=("Creature",), marks=("blocking",)))
quality.add("$ / $ $", lambda power, toughness, s: Kind((power, toughness), plural=bool(s)), digits, digits, flag("s"))
quality.add("$ / $ 's", lambda power, toughness: Kind((power, toughness)), digits, digits, penalty=1)
quality.add(
    "$",
    lambda word: (
        None
        if word[0] in types.PLANESWALKER_TYPES or word == ("Mine", False)
        else Kind(types=(word[0],), plural=word[1])
    ),
    oracle.type_word,
)
quality.add("$ [and]", lambda color: Kind(colors=(color,)), oracle.color)
quality.include(table({word.lower(): Kind(types=(word,)) for word in types.SUPERTYPES}))
quality.means("(vanilla|colorless)", Kind()).means("(flyer*|flier*)", Kind(types=("Creature",), text=("flying",)))
quality.means("(guy|dude|body|beater|vanilla creature)", Kind(types=("Creature",))).means(
    "(walker*|pw)", Kind(types=("Planeswalker",))
)
quality.means("deathtoucher*", Kind(types=("Creature",), text=("deathtouch",))).means(
    "lifelinker*", Kind(types=("Creature",), text=("lifelink",))
)
quality.means("double striker*", Kind(types=("Creature",), text=("double strike",)))
quality.means("trampler*", Kind(types=("Creature",), text=("trample",)))
quality.means("first striker*", Kind(types=("Creature",), text=("first strike",)))
_ONLY_VERBS = ("equip", "enchant")
quality.add("$", lambda word: None if word in _ONLY_VERBS else Kind(text=(word,)), oracle.keyword_name, penalty=2)
quality.add("$", lambda words: Kind(text=(words,)), starting({"pro", "ward"}.__contains__, keyword_text), penalty=1)
quality.add(
    "$ $", lambda word, count: Kind(text=(f"{word} {count}",)), table({word: word for word in _COUNTED}), digits
)
quality.means("(uncounterable|can not be countered)", Kind(text=("This spell can't be countered.",)))
quality.means("unblockable", Kind(text=("This creature can't be blocked.",)))
quality.means("changeling*", Kind(types=("Creature",), text=("changeling",)), penalty=1)
_addition: Rule[Kind] = mapped("(with|that have|which have) $", lambda text: Kind(text=text), rules_text)
_addition.add("[with] (no|without) $", lambda _: Kind(), several(oracle.keyword_name, "(,|or)"))
_addition.add("that is not [a] $", lambda _: Kind(), oracle.type_word)
_addition.add("(with|of) (mana value|cmc|mv) $", lambda value: Kind(mana_value=value), number)
_addition.means("on the ground", Kind())
_addition.means("with a etb [trigger|effect]", Kind(text=("When this creature enters, you gain 1 life.",)))
for _words in ("be blocked", "block", "attack"):
    _addition.means(f"(that|which) can not {_words}", Kind(text=(f"This creature can't {_words}.",)), penalty=-2)
_addition.means("(that|which) can not be countered", Kind(text=("This spell can't be countered.",)), penalty=-2)
_addition.add("(named|called) $", lambda given: Kind(name=given), reading(_given_name))


def _described(qualities: tuple[Kind, ...], additions: tuple[Kind, ...] | None) -> Kind | None:
    found = merged(qualities)
    return merged(qualities + (additions or ())) if found and (found.size or found.types or found.marks) else None


kind: Rule[Kind] = Likeliest()
kind.add("$ $", _described, run_of(quality), maybe(run_of(_addition)))
