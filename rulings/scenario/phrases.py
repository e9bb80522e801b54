"""The rules that the notation's topics share. Each topic module adds its own phrases to them."""

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import field
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

from engine.abilities.node import Node
from engine.oracle.grammar import Reading, Rule, Text, lookahead, wordless
from rulings.scenario.inflections import base_forms
from rulings.scenario.lexicon import Lexicon
from rulings.scenario.script import Action, Deed, Fact, Item, Statement

T = TypeVar("T")
_MOST_TIES = 25
_NEAR_AN_END = 8


class Words(Text):
    """The tokens of one sentence."""

    def __init__(self, lexicon: Lexicon, start: int, end: int, lenient: bool = False, loose: bool = False) -> None:
        super().__init__([token.word for token in lexicon.tokens[start:end]])
        self.lexicon, self.offset, self.length = lexicon, start, end - start
        self.loose = loose
        """On a second try: any clause may leave out the player who was the subject before."""
        self.lenient = lenient
        """On the last try: an unknown name may be a player who does nothing, and a question needn't be understood."""
        self.ahead[:-1] = map(lookahead, self.tokens, map(lexicon.signs_at, range(start, end)))

    def typed(self, start: int, end: int) -> str:
        return self.lexicon.typed(self.offset + start, self.offset + end)

    def reworded(self, at: int, words: list[str]) -> "Words":
        """With some words changed. What was read after them still holds."""
        other, end = copy(self), at + len(words)
        other.tokens = [*self.tokens[:at], *words, *self.tokens[end:]]
        other.memo = [*self.memo[:at], *({} for _ in words), *self.memo[end:]]
        other.ahead = [*self.ahead[:at], *map(lookahead, words), *self.ahead[end:]]
        return other


class Reworded(Rule[T]):
    """The phrases of another rule, read as though their first word were one that `instead` gives."""

    def __init__(self, rule: Rule[T], instead: Callable[[str], Iterable[str]], back: int = 0) -> None:
        """With `back`, that many words are put in before the first one."""
        super().__init__()
        self._rule, self._instead, self._back = rule, instead, back
        self._openers.append((self._opens, None))

    def _opens(self, word: str) -> bool:
        return any(self._rule.may_start_at(words.split()[0]) for words in self._instead(word))

    def read(self, text: Text, start: int) -> list[Reading]:
        found: list[Reading] = []
        if isinstance(text, Words) and self not in text.memo[start] and start >= self._back:
            text.memo[start][self] = found
            for words in map(str.split, self._instead(text.tokens[start])):
                other = text.reworded(start - self._back, words)
                found += [one for one in self._rule.read(other, start - self._back) if one.end > start]
                text.furthest = other.furthest
        return text.memo[start].get(self, found)


class Narrowed(Rule[T]):
    """The phrases of another rule that pass a test which needs the whole text."""

    def __init__(self, rule: Rule[T], test: Callable[[Words, T], bool]) -> None:
        super().__init__()
        self._rule, self._test = rule, test
        self.include(rule)

    def read(self, text: Text, start: int) -> list[Reading]:
        if (found := text.memo[start].get(self)) is None:
            text.memo[start][self] = found = []
            if isinstance(text, Words):
                for one in self._rule.read(text, start):
                    if one.value is not None and self._test(text, one.value):
                        found.append(one)
        return found


class Loosely(Rule[T]):
    """The phrases of another rule, on a second try."""

    def __init__(self, rule: Rule[T]) -> None:
        super().__init__()
        self.include(rule)

    def read(self, text: Text, start: int) -> list[Reading]:
        return super().read(text, start) if isinstance(text, Words) and text.loose else []


_reworded = cache(Reworded[Any])
"""Templates share a start only if they have the very same rule there."""


def _as_a_gerund(word: str) -> tuple[str, ...]:
    return base_forms(word) if word.endswith("ing") else ()


def _as_inflected(word: str) -> tuple[str, ...]:
    return () if word.endswith("ing") else base_forms(word)


def gerund(rule: Rule[T]) -> Rule[T]:
    """The phrases of a rule that start with a verb, in its "-ing" form."""
    return _reworded(rule, _as_a_gerund)


def inflected(rule: Rule[T]) -> Rule[T]:
    """The same, in the third person or the past."""
    return _reworded(rule, _as_inflected)


def in_any_tense(rule: Rule[T]) -> Rule[T]:
    """The same, inflected or not. Some past forms are base forms already, as tokens."""
    return Rule[T]().include(rule).include(inflected(rule))


def _best(readings: list[Reading], sort: Callable[[Reading], object]) -> list[Reading]:
    if len(readings) < 2:
        return readings
    best: dict[object, list[Reading]] = {}
    for reading in sorted(readings, key=attrgetter("penalty")):
        ties = best.setdefault(sort(reading), [])
        if not ties or (ties[0].penalty == reading.penalty and len(ties) < _MOST_TIES):
            ties.append(reading)
    return [reading for ties in best.values() for reading in ties]


class Likeliest(Rule[T]):
    """A rule that keeps only its best readings of each stretch of words, so that lists stay cheap."""

    def read(self, text: Text, start: int) -> list[Reading]:
        if (found := text.memo[start].get(self)) is None:
            text.memo[start][self] = found = _best(super().read(text, start), attrgetter("end"))
        return found


def could_be_a_name(word: str) -> bool:
    return word[0].isalnum() or word[0] in '["<'


def reading(
    read: Callable[[Words, int], Iterable[tuple[T, int]]],
    opens: Callable[[str], bool] = could_be_a_name,
    needs: object = None,
) -> Rule[T]:
    """A rule made of a function that needs more than the bare tokens."""
    rule: Rule[T] = Rule()
    rule.terminal(lambda text, at: read(text, at) if isinstance(text, Words) and at < text.length else (), opens, needs)
    return rule


def checking(
    check: Callable[[Words, int], Iterable[tuple[T, int]]], before: Callable[[str], bool] = could_be_a_name
) -> Rule[T]:
    """The same, for a function that takes no word."""
    return wordless(lambda text, at: check(text, at) if isinstance(text, Words) else (), before)


class _List(Likeliest[T]):
    """A long list ends near its start or near its end, since the next clause takes few of its items."""

    def read(self, text: Text, start: int) -> list[Reading]:
        found = super().read(text, start)
        if len(found) > 2 * _NEAR_AN_END and len(ends := sorted({one.end for one in found})) > 2 * _NEAR_AN_END:
            found[:] = [one for one in found if not ends[_NEAR_AN_END] <= one.end < ends[-_NEAR_AN_END]]
        return found


class Whole(Rule[T]):
    """A rule that runs to the end of the sentence. It keeps the best readings of each sort."""

    def __init__(self, sort: Callable[[T], object]) -> None:
        super().__init__()
        self._sort = sort

    def read(self, text: Text, start: int) -> list[Reading]:
        if (found := text.memo[start].get(self)) is None:
            whole = [one for one in super().read(text, start) if one.end == len(text.tokens) - 1]
            text.memo[start][self] = found = _best(whole, lambda one: self._sort(one.value))
        return found


def several(
    item: Rule[T], separator: str = "(,|[,] and|[,] plus|along with|together with|as well as)"
) -> Rule[tuple[T, ...]]:
    items: Rule[tuple[T, ...]] = _List()
    items.add("$", lambda one: (one,), item)
    items.add(f"$ {separator} $", lambda first, rest: (first, *rest), item, items)
    return items


class Clause(Node):
    statements: tuple[Statement, ...]
    holds_priority: bool = False
    elliptical: bool = False
    """Whether it is about an object that it doesn't name."""
    runs_on: bool = False
    """Whether only a comma or an "and" parts it from the clause before."""
    follows: bool = False
    """Whether a "then" puts it after the clause before."""
    background: bool = False
    """Whether it tells what is under way already: "they are attacking"."""
    corrects: bool = False
    """Whether it takes back something that was told: "sorry, I meant…"."""
    span: tuple[int, int] = field(default=(0, 0), compare=False)


fact: Rule[Fact] = Rule()
action: Rule[Action] = Rule()
"""What follows a player as its subject."""
deeds: Rule[tuple[Deed, ...]] = Rule()
"""The same, for several actions or for answers."""
item: Rule[Item] = Rule()
"""A whole action or question, apart from its timing."""
items: Rule[tuple[Statement, ...]] = Rule()
"""All that one clause states."""
