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

from engine.oracle.templates import Tokens, openings, spellings, tokens_of

T = TypeVar("T")
A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
E = TypeVar("E")
F = TypeVar("F")
END = "\0"
_ABSENT = (None,)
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
        self.ahead = list(map(_before.__getitem__, self.tokens))
        """What to expect at each token. A text that knows more than the bare words can narrow it with `lookahead`."""


class _Template(NamedTuple):
    tokens: tuple[str, ...]
    slots: "tuple[Rule[Any], ...]"
    build: Callable[..., Any]
    penalty: int


@dataclass(slots=True)
class _Plan:
    """All that is worth trying in a state, given the next word."""

    builders: list[tuple[Callable[..., Any], int]]
    after_word: "_State | None"
    slots: "tuple[tuple[Rule[Any] | None, _State], ...]"
    """With None for an optional rule that can only be absent."""
    takes_word: bool
    may_be_done: bool


_DEAD_END = _Plan([], None, (), False, False)


class _State:
    """A node of a trie that grows only where it is visited, since one ruling needs few of the templates."""

    __slots__ = ("builders", "passes_on", "slots", "unsorted", "words")

    def __init__(self) -> None:
        self.unsorted: list[tuple[Tokens, tuple[Rule[Any], ...], Callable[..., Any], int]] = []
        """As in `_Template`, but only what is left of each."""
        self.words: defaultdict[str, _State] = defaultdict(_State)
        self.slots: defaultdict[Rule[Any], _State] = defaultdict(_State)
        self.builders: list[tuple[Callable[..., Any], int]] = []
        self.passes_on = False
        """Whether all that is left is to take an included rule's reading as it is."""

    def grow(self) -> None:
        """Safe to do again if it is cut short, as by a `RecursionError`."""
        for template, slots, build, penalty in dict.fromkeys(self.unsorted):
            for first, rest in openings(template):
                if first == "$":
                    following = self.slots[slots[0]]
                    following.unsorted.append((rest, slots[1:], build, penalty))
                    following.passes_on = False
                elif first:
                    self.words[first].unsorted.append((rest, slots, build, penalty))
                elif slots:
                    raise ValueError(f"A template of {build} doesn't use every slot in each spelling")
                else:
                    self.builders.append((build, penalty))
        self.passes_on = self.builders == [(_itself, 0)] and not self.words and not self.slots
        self.unsorted.clear()


class _Lookahead(dict[_State, _Plan]):
    """The plan of each state before one word, made when it is first needed."""

    __slots__ = ("signs", "word")

    def __init__(self, word: str, signs: frozenset[object] | None = None) -> None:
        self.word, self.signs = word, signs

    def __missing__(self, state: _State) -> _Plan:
        if state.unsorted:
            state.grow()
        word = self.word
        after_word = state.words.get(word)
        if state.slots:  # Should a rule lead back to itself, nothing is ruled out.
            self[state] = _Plan(state.builders, after_word, tuple(state.slots.items()), True, True)
        slots: list[tuple[Rule[Any] | None, _State]] = []
        takes_word, may_be_done = after_word is not None, bool(state.builders)
        for rule, following in state.slots.items():
            starts = rule._may_start(self)
            wordless = self[rule._root].may_be_done or (rule._peeks is not None and rule._peeks(word))
            beyond = self[following] if wordless or rule._empty else _DEAD_END
            if starts or beyond is not _DEAD_END:
                slots.append((rule if starts or wordless else None, following))
                takes_word = takes_word or starts or beyond.takes_word
                may_be_done = may_be_done or beyond.may_be_done
        plan = _DEAD_END
        if takes_word or may_be_done:
            parts = after_word, tuple(slots), takes_word, may_be_done
            plan = _alike.get((state, parts)) or _alike.setdefault((state, parts), _Plan(state.builders, *parts))
        self[state] = plan
        return plan


class _Lookaheads(dict[str | tuple[str, frozenset[object]], _Lookahead]):
    def __missing__(self, key: str | tuple[str, frozenset[object]]) -> _Lookahead:
        if len(self) >= _MOST_WORDS:
            _forget_plans()
        return self.setdefault(key, _Lookahead(key) if isinstance(key, str) else _Lookahead(*key))


_MOST_WORDS = 5_000
_before = _Lookaheads()
_alike: dict[object, _Plan] = {}
"""Most words have the same plan in a state. Sharing it keeps the parser's data in the processor's cache."""


def lookahead(word: str, signs: frozenset[object] | None = None) -> _Lookahead:
    """With `signs`, a terminal that needs some other sign is not tried here, nor is any rule that depends on it."""
    return _before[word if signs is None else (word, signs)]


def _forget_plans() -> None:
    _before.clear()
    _alike.clear()


def _itself(value: T) -> T:
    return value


Terminal = Callable[[Text, int], Iterable[tuple[T, int]]]


class Rule(Generic[T]):
    """A kind of phrase. Of several readings of the same words, those with the least penalty count."""

    def __init__(self) -> None:
        self._root = _State()
        self._templates: list[_Template] = []
        self._terminals: list[Terminal[T]] = []
        self._openers: list[tuple[Callable[[str], bool], object]] = []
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
        whole = _Template(tokens_of(template), slots, build, penalty)
        self._templates.append(whole)
        self._root.unsorted.append(whole)
        _forget_plans()

    def means(self, template: str, value: T, penalty: int = 0) -> "Rule[T]":
        """A template with no slots."""
        self._add(template, (), lambda: value, penalty)
        return self

    def include(self, other: "Rule[Any]", penalty: int = 0) -> "Rule[T]":
        """Every phrase of another rule is one of this rule."""
        self.add("$", _itself, other, penalty=penalty)
        return self

    def terminal(self, read: Terminal[T], opens: Callable[[str], bool] = bool, needs: object = None) -> Terminal[T]:
        """Add a function that gives values, and where they end, for a position whose token passes `opens`.

        `needs` is a sign without which it finds nothing: see `lookahead`.
        """
        self._terminals.append(read)
        self._openers.append((opens, needs))
        _forget_plans()
        return read

    def may_start_at(self, word: str) -> bool:
        return self._may_start(_before[word])

    def _may_start(self, ahead: _Lookahead) -> bool:
        if ahead[self._root].takes_word:
            return True
        for opens, needs in self._openers:
            if (needs is None or ahead.signs is None or needs in ahead.signs) and opens(ahead.word):
                return True
        return False

    def read(self, text: Text, start: int) -> list[Reading]:
        memo = text.memo[start]
        if (found := memo.get(self)) is not None:
            return found
        memo[self] = []
        found = []
        if start > text.furthest:
            text.furthest = start
        for terminal in self._terminals:
            for value, end in terminal(text, start):
                found.append(Reading(value, end, 0))
                if end > text.furthest:
                    text.furthest = end
        if self._templates:
            _advance(text.ahead[start][self._root], text, start, (), 0, found)
        if len(found) > 1:
            found = _distinct(found)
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


def _advance(plan: _Plan, text: Text, at: int, values: tuple[Any, ...], penalty: int, found: list[Reading]) -> None:
    for build, own in plan.builders:
        if (value := build(*values)) is not None:
            found.append(Reading(value, at, penalty + own))
    ahead = text.ahead
    if plan.after_word:
        if at >= text.furthest:
            text.furthest = at + 1
        if (further := ahead[at + 1][plan.after_word]) is not _DEAD_END:
            _advance(further, text, at + 1, values, penalty, found)
    for rule, following in plan.slots:
        if rule is None:
            _advance(ahead[at][following], text, at, values + _ABSENT, penalty, found)
            continue
        if (readings := text.memo[at].get(rule)) is None:
            readings = rule.read(text, at)
        for one in readings:
            if following.passes_on:
                if one.value is not None:
                    found.append(one)
            elif (further := ahead[one.end][following]).slots or further.after_word:
                _advance(further, text, one.end, (*values, one.value), penalty + one.penalty, found)
            else:  # Most templates end in a slot, so this spares most calls.
                for build, own in further.builders:
                    if (value := build(*values, one.value)) is not None:
                        found.append(Reading(value, one.end, penalty + one.penalty + own))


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


class _Optional(Rule[Any]):
    def __init__(self, rule: Rule[Any]) -> None:
        super().__init__()
        self.include(rule)
        self._rule, self._empty = rule, True

    def read(self, text: Text, start: int) -> list[Reading]:
        memo = text.memo[start]
        if (found := memo.get(self)) is None:
            memo[self] = []
            present = [one for one in self._rule.read(text, start) if one.value is not None]
            memo[self] = found = [*present, Reading(None, start, 0)]
        return found


_optional = cache(_Optional)


def maybe(rule: Rule[T]) -> Rule[T | None]:
    return _optional(rule)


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
    return wordless(lambda text, at: [(see(text, at), at)] if before(text.tokens[at]) else [], before)


def wordless(read: Terminal[T], before: Callable[[str], bool] = bool) -> Rule[T]:
    """A terminal whose readings end where they start. So marked, it lets what follows it rule a template out."""
    rule: Rule[T] = Rule()
    rule._terminals.append(read)
    rule._peeks = before
    return rule


def starting(test: Callable[[str], bool], rule: Rule[T]) -> Rule[T]:
    """The phrases of a rule whose first word passes a test."""
    guarded: Rule[T] = Rule()
    guarded.add("$ $", lambda _, value: value, peek(lambda *_: True, test), rule)
    return guarded
