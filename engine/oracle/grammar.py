"""Typed templates over tokens, merged into a trie and memoised.

In a template, `$` is a slot, `[words]` are optional, `(these|those)` are alternatives, and `draw*` also matches
"draws". A builder returns None to reject a reading. A rule must not start with itself.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar, overload

from engine.oracle.templates import openings, spellings, tokens_of

T = TypeVar("T")
A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
E = TypeVar("E")
F = TypeVar("F")
END = "\0"
_END, _PENALTY = attrgetter("end"), attrgetter("penalty")


@dataclass(slots=True)
class Reading:
    value: Any
    end: int
    penalty: int


class Text:
    """Lower-case tokens being parsed, and what has been found in them so far."""

    def __init__(self, tokens: Sequence[str]) -> None:
        self.tokens = [*tokens, END]
        self.memo: list[dict[object, list[Reading]]] = [{} for _ in self.tokens]
        self.furthest = 0


class _Rest(NamedTuple):
    """What is left of a template."""

    tokens: tuple[str, ...]
    slots: "tuple[Rule[Any], ...]"
    build: Callable[..., Any]
    penalty: int


@dataclass(slots=True)
class _Plan:
    """All that is worth trying in a state, given the next word."""

    builders: list[tuple[Callable[..., Any], int]]
    after_word: "_State | None"
    slots: "list[tuple[Rule[Any] | None, _State]]"
    """With None for an optional rule that can only be absent."""
    takes_word: bool
    may_be_done: bool


_DEAD_END = _Plan([], None, [], False, False)


class _State:
    """A node of a trie that grows only where it is visited, since one ruling needs few of the templates."""

    __slots__ = ("builders", "plans", "slots", "unsorted", "words")

    def __init__(self) -> None:
        self.unsorted: list[_Rest] = []
        self.words: defaultdict[str, _State] = defaultdict(_State)
        self.slots: defaultdict[Rule[Any], _State] = defaultdict(_State)
        self.builders: list[tuple[Callable[..., Any], int]] = []
        self.plans: dict[str, _Plan] = {}

    def grow(self) -> None:
        """Safe to do again if it is cut short, as by a `RecursionError`."""
        for template, slots, build, penalty in dict.fromkeys(self.unsorted):
            for first, rest in openings(template):
                if first == "$":
                    self.slots[slots[0]].unsorted.append(_Rest(rest, slots[1:], build, penalty))
                elif first:
                    self.words[first].unsorted.append(_Rest(rest, slots, build, penalty))
                elif slots:
                    raise ValueError(f"A template of {build} doesn't use every slot in each spelling")
                else:
                    self.builders.append((build, penalty))
        self.unsorted.clear()

    def plan(self, word: str) -> _Plan:
        if (known := self.plans.get(word)) is not None:
            return known
        if self.unsorted:
            self.grow()
        if len(_predictions) > _MOST_PREDICTIONS:
            _forget_predictions()
        after_word = self.words.get(word)
        # Should a rule lead back to itself, nothing is ruled out.
        self.plans[word] = _Plan(self.builders, after_word, list(self.slots.items()), True, True)
        slots: list[tuple[Rule[Any] | None, _State]] = []
        takes_word, may_be_done = after_word is not None, bool(self.builders)
        for rule, following in self.slots.items():
            starts, wordless = rule.may_start_at(word), rule._root.plan(word).may_be_done
            wordless = wordless or (rule._peeks is not None and rule._peeks(word))
            beyond = following.plan(word) if wordless or rule._empty else _DEAD_END
            if starts or beyond is not _DEAD_END:
                slots.append((rule if starts or wordless else None, following))
                takes_word = takes_word or starts or beyond.takes_word
                may_be_done = may_be_done or beyond.may_be_done
        alive = takes_word or may_be_done
        self.plans[word] = plan = (
            _Plan(self.builders, after_word, slots, takes_word, may_be_done) if alive else _DEAD_END
        )
        _predictions.append(self.plans)
        return plan


_MOST_PREDICTIONS = 2_000_000
_predictions: list[dict[str, Any]] = []


def _forget_predictions() -> None:
    while _predictions:
        _predictions.pop().clear()


Terminal = Callable[[Text, int], Iterable[tuple[T, int]]]


class Rule(Generic[T]):
    """A kind of phrase. Of several readings of the same words, those with the least penalty count."""

    def __init__(self) -> None:
        self._root = _State()
        self._templates: list[_Rest] = []
        self._terminals: list[Terminal[T]] = []
        self._openers: list[Callable[[str], bool]] = []
        self._empty = False
        self._peeks: Callable[[str], bool] | None = None
        """If it takes no word: the words that it may stand before."""

    # fmt: off
    @overload
    def add(self, template: str, build: Callable[[A], T | None], _a: "Rule[A]", /, *, penalty: int = 0) -> None: ...
    @overload
    def add(self, template: str, build: Callable[[A, B], T | None], _a: "Rule[A]", _b: "Rule[B]", /, *, penalty: int = 0) -> None: ...  # noqa: E501
    @overload
    def add(self, template: str, build: Callable[[A, B, C], T | None], _a: "Rule[A]", _b: "Rule[B]", _c: "Rule[C]", /, *, penalty: int = 0) -> None: ...  # noqa: E501
    @overload
    def add(self, template: str, build: Callable[[A, B, C, D], T | None], _a: "Rule[A]", _b: "Rule[B]", _c: "Rule[C]", _d: "Rule[D]", /, *, penalty: int = 0) -> None: ...  # noqa: E501
    @overload
    def add(self, template: str, build: Callable[[A, B, C, D, E], T | None], _a: "Rule[A]", _b: "Rule[B]", _c: "Rule[C]", _d: "Rule[D]", _e: "Rule[E]", /, *, penalty: int = 0) -> None: ...  # noqa: E501
    @overload
    def add(self, template: str, build: Callable[[A, B, C, D, E, F], T | None], _a: "Rule[A]", _b: "Rule[B]", _c: "Rule[C]", _d: "Rule[D]", _e: "Rule[E]", _f: "Rule[F]", /, *, penalty: int = 0) -> None: ...  # noqa: E501
    # fmt: on
    def add(self, template: str, build: Callable[..., T | None], /, *slots: "Rule[Any]", penalty: int = 0) -> None:
        self._add(template, slots, build, penalty)

    def _add(self, template: str, slots: "tuple[Rule[Any], ...]", build: Callable[..., Any], penalty: int) -> None:
        whole = _Rest(tokens_of(template), slots, build, penalty)
        self._templates.append(whole)
        self._root.unsorted.append(whole)
        _forget_predictions()

    def means(self, template: str, value: T, penalty: int = 0) -> "Rule[T]":
        """A template with no slots."""
        self._add(template, (), lambda: value, penalty)
        return self

    def include(self, other: "Rule[Any]", penalty: int = 0) -> "Rule[T]":
        """Every phrase of another rule is one of this rule."""
        self.add("$", lambda value: value, other, penalty=penalty)
        return self

    def terminal(self, read: Terminal[T], opens: Callable[[str], bool] = bool) -> Terminal[T]:
        """Add a function that gives values, and where they end, for a position whose token passes `opens`."""
        self._terminals.append(read)
        self._openers.append(opens)
        _forget_predictions()
        return read

    def may_start_at(self, word: str) -> bool:
        if self._root.plan(word).takes_word:
            return True
        return bool(self._openers) and any(opens(word) for opens in self._openers)

    def read(self, text: Text, start: int) -> list[Reading]:
        memo = text.memo[start]
        if (found := memo.get(self)) is not None:
            return found
        memo[self] = []
        found = []
        for terminal in self._terminals:
            for value, end in terminal(text, start):
                found.append(Reading(value, end, 0))
        if self._templates or start > text.furthest:
            _advance(self._root, text, start, (), 0, found)
        if len(found) > 1:
            found = _distinct(found)
        if self._empty:
            found.append(Reading(None, start, 0))
        memo[self] = found
        return found

    def vocabulary(self, without: Iterable["Rule[Any]"] = ()) -> frozenset[str]:
        """The words of all the templates that this rule reaches, but not through the rules in `without`."""
        tokens: set[str] = set()
        rules, seen = [self], {self, *without}
        for template in (template for rule in rules for template in rule._templates):
            tokens.update(template.tokens)
            rules += set(template.slots) - seen
            seen.update(template.slots)
        return frozenset(word for one in tokens.difference("$()[]|") for word in spellings(one))

    def parse(self, text: Text) -> list[T]:
        """The readings of the whole text that have the least penalty."""
        return next(iter(self.parses(text)), [])

    def parses(self, text: Text) -> list[list[T]]:
        """All readings of the whole text, grouped by rising penalty."""
        whole = [one for one in self.read(text, 0) if one.end == len(text.tokens) - 1]
        return [
            [one.value for one in whole if one.penalty == penalty] for penalty in sorted({one.penalty for one in whole})
        ]


def _advance(state: _State, text: Text, at: int, values: tuple[Any, ...], penalty: int, found: list[Reading]) -> None:
    if at > text.furthest:
        text.furthest = at
    tokens = text.tokens
    plan = state.plans.get(tokens[at]) or state.plan(tokens[at])
    for build, own in plan.builders:
        if (value := build(*values)) is not None:
            found.append(Reading(value, at, penalty + own))
    if plan.after_word:
        _advance(plan.after_word, text, at + 1, values, penalty, found)
    memo = text.memo[at]
    for rule, following in plan.slots:
        if rule is None:
            _advance(following, text, at, (*values, None), penalty, found)
            continue
        if (readings := memo.get(rule)) is None:
            readings = rule.read(text, at)
        for one in readings:
            if following.plans.get(tokens[one.end]) is not _DEAD_END or one.end > text.furthest:
                _advance(following, text, one.end, (*values, one.value), penalty + one.penalty, found)


def _distinct(readings: list[Reading]) -> list[Reading]:
    """Each meaning of each stretch of words once, with its least penalty."""
    readings.sort(key=_PENALTY)
    if len(set(map(_END, readings))) == len(readings):
        return readings
    least: dict[tuple[Any, int], Reading] = {}
    for reading in readings:
        least.setdefault((reading.value, reading.end), reading)
    return list(least.values())


def table(meanings: Mapping[str, T]) -> Rule[T]:
    rule: Rule[T] = Rule()
    for template, value in meanings.items():
        rule.means(template, value)
    return rule


def mapped(template: str, build: Callable[[A], T | None], slot: Rule[A]) -> Rule[T]:
    """A rule with one template."""
    rule: Rule[T] = Rule()
    rule.add(template, build, slot)
    return rule


@cache
def _maybe(rule: Rule[Any]) -> Rule[Any]:
    optional: Rule[Any] = Rule().include(rule)
    optional._empty = True
    return optional


def maybe(rule: Rule[T]) -> Rule[T | None]:
    return _maybe(rule)


def flag(template: str) -> Rule[bool | None]:
    """True if the words are there."""
    return maybe(table({template: True}))


def run_of(item: Rule[T], separator: str = "", penalty: int = 0) -> Rule[tuple[T, ...]]:
    """One or more."""
    items: Rule[tuple[T, ...]] = mapped("$", lambda one: (one,), item)
    items.add(f"$ {separator} $", lambda first, rest: (first, *rest), item, items, penalty=penalty)
    return items


def list_of(item: Rule[T], joiner: str, least: int = 1) -> Rule[tuple[T, ...]]:
    """ "A", "A and B", "A, B, and C"."""
    several: Rule[tuple[T, ...]] = Rule()
    several.add(f"$ [,] {joiner} $", lambda first, last: (first, last), item, item)
    several.add("$ , $", lambda first, rest: (first, *rest), item, several)
    single: Rule[tuple[T, ...]] = mapped("$", lambda one: (one,), item)
    return several if least > 1 else single.include(several)


def token(read: Callable[[str], T | None]) -> Rule[T]:
    """One token, if the function makes something of it."""
    rule: Rule[T] = Rule()
    rule.terminal(
        lambda text, at: (
            [(value, at + 1)] if text.tokens[at] != END and (value := read(text.tokens[at])) is not None else []
        ),
        lambda word: word != END and read(word) is not None,
    )
    return rule


def peek(see: Callable[[Text, int], T], before: Callable[[str], bool] = bool) -> Rule[T]:
    """A rule that takes no word, and gives what the function sees there. Its value must not hold the text."""
    rule: Rule[T] = Rule()
    rule._terminals.append(lambda text, at: [(see(text, at), at)] if before(text.tokens[at]) else [])
    rule._peeks = before
    return rule


def starting(test: Callable[[str], bool], rule: Rule[T]) -> Rule[T]:
    """The phrases of a rule whose first word passes a test."""
    guarded: Rule[T] = Rule()
    guarded.add("$ $", lambda _, value: value, peek(lambda *_: True, test), rule)
    return guarded
