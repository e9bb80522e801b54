"""Words for players."""

import re
from collections.abc import Callable, Iterator

from rapidfuzz.distance import Levenshtein

from engine.oracle.grammar import END, Rule, flag, mapped, run_of, table, token
from engine.oracle.topics.words import TYPE_WORDS
from rulings.scenario.lexicon import PLAYER
from rulings.scenario.phrases import Narrowed, Words, checking, reading
from rulings.scenario.script import (
    ANOTHER_PLAYER,
    BOTH_OPPONENTS,
    BOTH_PLAYERS,
    EACH_OPPONENT,
    EACH_PLAYER,
    HER,
    HIM,
    ITS_CONTROLLER,
    ME,
    OPP,
    SAME_PLAYER,
    THEM,
    Together,
    Who,
)

_OPPONENT = (
    "([my|the|a|your|one] [last|only|other|same] (opp|opponent|oppo|op|friend|buddy|enemy|villain|brother|sister"
    "|roommate|wife|husband|kid|nephew|uncle|coworker|neighbor|bro|son|daughter|dad|cousin|girlfriend|boyfriend"
    "|gf|bf|partner|mate|oppt|opponet)"
    "|(someone|somebody) [else] [at (fnm|my lgs|the table)]|the other (guy|player)|that player|[the] next player)"
)
_IN_ALL = re.compile(r"(?<!life )\b(total|combined|altogether|between them)\b(?! life)")
_LONGEST_NAME = 32
_AFTER_A_NAME = {
    "'s",
    ",",
    "activate",
    "and",
    "attack",
    "block",
    "blocks",
    "cast",
    "choose",
    "control",
    "have",
    "is",
    "play",
    END,
}


def _could_be_a_player(word: str) -> bool:
    return word.isalpha() or word.startswith("<@")


def _name(read: Callable[[Words, int], Iterator[tuple[Who, int]]]) -> Rule[Who]:
    return reading(read, _could_be_a_player, needs=PLAYER)


def _known(text: Words, at: int) -> Iterator[tuple[Who, int]]:
    word = text.tokens[at]
    if (name := text.lexicon.players.get(word)) and (word != "a" or text.typed(at, at + 1) == "A"):
        yield Who(name), at + 1


def _new(text: Words, at: int) -> Iterator[tuple[Who, int]]:
    word, lexicon = text.tokens[at], text.lexicon
    if word.startswith("<@"):
        yield Who(word.replace("!", "")), at + 1
    elif word.isalpha() and word not in lexicon.vocabulary and word not in TYPE_WORDS and len(word) <= _LONGEST_NAME:
        typed = text.typed(at, at + 1)
        if known := _misspelt(word, lexicon.players):
            yield Who(known), at + 1
        elif text.offset + at not in lexicon.inside_names and (
            text.tokens[at + 1] in _AFTER_A_NAME
            or (
                typed[0].isupper() and (at or text.tokens[1] in lexicon.vocabulary or lexicon.is_named(text.offset + 1))
            )
        ):
            yield Who(typed.capitalize() if typed.islower() or typed.isupper() else typed), at + 1


def _misspelt(word: str, players: dict[str, str]) -> str | None:
    """A slip of the thumb must not seat another player."""
    known = {"opponent": OPP.name, "opponents": OPP.name} | {key: name for key, name in players.items() if len(key) > 5}
    return next((name for key, name in known.items() if Levenshtein.distance(word, key) <= len(key) // 4), None)


def _stranger(text: Words, at: int) -> Iterator[tuple[Who, int]]:
    if text.tokens[at].startswith("<@") or (text.lenient and text.typed(at, at + 1)[0].isupper()):
        yield from _new(text, at)


_fixed = table(
    {_OPPONENT: OPP, "(ap|[the] active player)": Who("AP"), "(nap|[the] (nonactive|non active) player)": Who("NAP")}
)
_fixed.add(
    "player $",
    lambda seat: Who(f"Player {seat.upper()}"),
    token(lambda word: word if len(word) == 1 and word.isalnum() else None),
)
_fixed.include(
    Narrowed(table({"[my|your] mom": OPP}), lambda text, _: not re.search(r"\bopp", text.lexicon.text, re.I))
)
_fixed.add(
    "(opponent|opp) $",
    lambda seat: OPP if seat == 1 else Who(f"Opponent {seat}"),
    table({"1": 1, "2": 2, "3": 3}),
    penalty=2,
)
_fixed.means("the opponents", OPP).add("(my|the) $", lambda who: who if who == OPP else None, _name(_new))
_fixed.include(_name(_known))

subject: Rule[Who] = (
    table(
        {
            "(i|me|you)": ME,
            "they": OPP,
            "((each|every) (opponent|opp)|([each of|all|all of] my|all) (opponents|opps))": EACH_OPPONENT,
            "both [of] [my] (opponents|opps)": BOTH_OPPONENTS,
            "(another|a third|a different) (player|opponent|opp)": Who("Player 3"),
        }
    )
    .include(_fixed)
    .include(_name(_new), penalty=5)
)
"""A player who does or has something. Any unknown word may be one."""

known_player = table({"(i|me|you)": ME, "they": OPP, "(another|a third) (player|opponent|opp)": Who("Player 3")})
"""Not a word that comes up here for the first time, which may be a card's nickname."""
known_player.include(_fixed).means("(he|she)", OPP, penalty=1)

player: Rule[Who] = table({"(me|myself|you|yourself|my face)": ME, "[their|his|her|the] (face|dome)": OPP}).include(
    _fixed
)
player.means("him", HIM).means("her", HER).means("them", THEM, penalty=1).means(
    "(themselves|themself|himself|herself)", SAME_PLAYER
)
player.include(_name(_stranger), penalty=6).add("$ 's face", lambda who: who, _fixed)

whose: Rule[Who] = table(
    {"(my|your) [own]": ME, "(their|his|her|[my|the|a] opponents|each (opponent|opp) 's) [own]": OPP}
)
whose.include(mapped("$ 's [own]", lambda who: who, Rule[Who]().include(_fixed).include(_name(_new), penalty=5)))
whose.means("[my] (opp|opponent)", OPP, penalty=12)
whose.means("another (player|opponent|opp) 's", Who("Player 3"))
whose.means("[my|a] (friends|moms|dads|brothers|sisters|buddys|wifes|husbands|roommates)", OPP)
player.add("$ (face|dome)", lambda who: who, whose, penalty=1)
player.include(Narrowed(table({"theirs": OPP, "mine": ME}), lambda text, _: "face" in text.tokens), penalty=-1)
player.means("a player", ANOTHER_PLAYER, penalty=4)
subject.means("(its|the) (controller|owner)", ITS_CONTROLLER).means("one player", ME, penalty=2)
subject.means("the (defender|defending player)", OPP, penalty=4)
whose.means("[the] defending player 's", OPP)
subject.means("(he|she)", OPP, penalty=1).means("(dude|a player)", OPP, penalty=3)


def _just_named(text: Words, at: int) -> Iterator[tuple[Who, int]]:
    """The player whose word comes before this one, or before a comma."""
    word = next((one for one in reversed(text.tokens[max(0, at - 2) : at]) if one != ","), "")
    if name := _PLAYER_WORDS.get(word) or text.lexicon.players.get(word):
        yield Who(name), at


_PLAYER_WORDS = {"me": ME.name} | dict.fromkeys(("him", "her", "them", "opp", "opponent", "friend", "face"), OPP.name)
SAME = "⋯"
"""Stands where a player was left out. Nobody can type it, since symbols are dropped or spelt out."""
subject.means(SAME, SAME_PLAYER)
one_of_them = checking(lambda text, at: _just_named(text, at) if text.tokens[at - 2] == "a" else (), "with".__eq__)
"""In "at an opp with 3 cards in hand" they are that player's."""
just_named = checking(_just_named, {"at", "on", "who", "whose"}.__contains__)
subject.add("$ who", lambda who: who, just_named)
whose.add("$ whose", lambda who: who, just_named)
doer: Rule[Who] = Rule[Who]().include(subject).means("", SAME_PLAYER, penalty=2)
"""The same, or that of the clause before."""
doer.include(one_of_them)
subject.include(
    Narrowed(
        table({"one [of them]": OPP}), lambda text, _: bool(re.search(r"(?i)\bopp(onent)?s\b", text.lexicon.text))
    ),
    penalty=4,
)
everyone = table(
    {
        "(both of us|we [is] both|both players)": BOTH_PLAYERS,
        "(everyone|everybody|we [all]|(each|all) of us|(each|every) player|all players)": EACH_PLAYER,
    }
)
_one: Rule[Who] = table({"(i|me)": ME}).include(_fixed)


def _is_in_all(text: Words) -> bool:
    """Whether a count is shared among the players, so that it is all given to one of them."""
    return bool(_IN_ALL.search(" ".join(text.tokens)))


subject.add(
    "$ $ [,] and $ $",
    lambda _, first, last, each: Together("(together)", (*first, last), bool(each)) if last not in first else None,
    checking(lambda text, at: [(True, at)] * (not at and not _is_in_all(text))),
    run_of(_one, ","),
    _one,
    flag("(both|each|all)"),
    penalty=1,
)
subject.include(Narrowed(table({"my (opponents|opps)": OPP}), lambda text, _: _is_in_all(text)), penalty=-1)
