"""Words for players."""

from collections.abc import Iterator

from engine.oracle.grammar import Rule, mapped, table, token
from engine.oracle.topics.words import TYPE_WORDS
from rulings.scenario.phrases import Words, reading
from rulings.scenario.script import ME, OPP, SAME_PLAYER, Who

_OPPONENT = "[my|the|a] (opp|opponent|oppo|op|friend|buddy|enemy|villain)"
_LONGEST_NAME = 32


def _could_be_a_player(word: str) -> bool:
    return word.isalpha() or word.startswith("<@")


def _known(text: Words, at: int) -> Iterator[tuple[Who, int]]:
    if name := text.lexicon.players.get(text.tokens[at]):
        yield Who(name), at + 1


def _new(text: Words, at: int) -> Iterator[tuple[Who, int]]:
    word, lexicon = text.tokens[at], text.lexicon
    if word.startswith("<@"):
        yield Who(word.replace("!", "")), at + 1
    elif word.isalpha() and word not in lexicon.vocabulary and word not in TYPE_WORDS and len(word) <= _LONGEST_NAME:
        typed = text.typed(at, at + 1)
        yield Who(typed.capitalize() if typed.islower() or typed.isupper() else typed), at + 1


def _stranger(text: Words, at: int) -> Iterator[tuple[Who, int]]:
    if text.tokens[at].startswith("<@") or (text.strangers and text.typed(at, at + 1)[0].isupper()):
        yield from _new(text, at)


_fixed = table(
    {_OPPONENT: OPP, "(ap|[the] active player)": Who("AP"), "(nap|[the] (nonactive|non active) player)": Who("NAP")}
)
_fixed.add(
    "player $",
    lambda seat: Who(f"Player {seat.upper()}"),
    token(lambda word: word if len(word) == 1 and word.isalnum() else None),
)
_fixed.include(reading(_known, _could_be_a_player))

subject: Rule[Who] = (
    table({"(i|me|you)": ME, "(they|he|she)": OPP})
    .include(_fixed)
    .include(reading(_new, _could_be_a_player), penalty=5)
)
"""A player who does or has something. Any unknown word may be one."""

player: Rule[Who] = table({"(me|myself|you|my face)": ME, "(him|her|(their|his|her) face)": OPP}).include(_fixed)
player.means("them", OPP, penalty=1).means("(themselves|themself|himself|herself)", SAME_PLAYER)
player.include(reading(_stranger, _could_be_a_player), penalty=6).add("$ 's face", lambda who: who, _fixed)

whose: Rule[Who] = table({"(my|your) [own]": ME, "(their|his|her) [own]": OPP})
whose.include(
    mapped(
        "$ 's [own]", lambda who: who, Rule[Who]().include(_fixed).include(reading(_new, _could_be_a_player), penalty=5)
    )
)
