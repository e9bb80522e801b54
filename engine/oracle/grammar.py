"""Typed templates over tokens, merged into a trie and memoised.

In a template, `$` is a slot, `[words]` are optional, `(these|those)` are alternatives, and `draw*` also matches
"draws". A builder returns None to reject a reading. A rule must not start with itself.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar, overload

T = TypeVar("T")
A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
E = TypeVar("E")
F = TypeVar("F")
WORD = r"\{[^}]+\}|'s\b|[^\W\d_]+(?:-[^\W\d_]+)*(?:'(?:t|re|ve|d|m|ll)\b)?|\d+|\S"
_TEMPLATE_TOKEN = re.compile(rf"(?:{WORD})\*?")
END = "\0"


class Reading(NamedTuple):
    value: Any
    end: int
    penalty: int


class Text:
    """Lower-case tokens being parsed, and what has been found in them so far."""

    def __init__(self, tokens: Sequence[str]) -> None:
        self.tokens = [*tokens, END]
        self.memo: list[dict[object, list[Reading]]] = [{} for _ in self.tokens]
        self.furthest = 0


class _State:
    __slots__ = ("builders", "slots", "viable", "words")

    def __init__(self) -> None:
        self.words: dict[str, _State] = {}
        self.slots: dict[Rule[Any], _State] = {}
        self.builders: list[tuple[Callable[..., Any], int]] = []
        self.viable: dict[str, list[tuple[Rule[Any], _State]]] = {}
        """For a token, the slots that could be filled from there."""

    def slots_for(self, word: str) -> "list[tuple[Rule[Any], _State]]":
        if len(_predictions) > _MOST_PREDICTIONS:
            _forget_predictions()
        self.viable[word] = found = list(self.slots.items())
        _predictions.append(self.viable)
        self.viable[word] = found = [(rule, following) for rule, following in found if rule.may_start_at(word)]
        return found

    def may_start_at(self, word: str) -> bool:
        viable = self.viable.get(word)
        return bool(self.builders or word in self.words or (self.slots_for(word) if viable is None else viable))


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
        self._pending: list[tuple[str, Callable[..., Any], tuple[Rule[Any], ...], int]] = []
        self._terminals: list[Terminal[T]] = []
        self._openers: list[Callable[[str], bool]] = []
        self._empty = False

    # fmt: off
    @overload
    def add(self, template: str, build: Callable[[A], T | None], a: "Rule[A]", /, *, penalty: int = 0) -> None: ...
    @overload
    def add(self, template: str, build: Callable[[A, B], T | None], a: "Rule[A]", b: "Rule[B]", /, *, penalty: int = 0) -> None: ...  # noqa: E501
    @overload
    def add(self, template: str, build: Callable[[A, B, C], T | None], a: "Rule[A]", b: "Rule[B]", c: "Rule[C]", /, *, penalty: int = 0) -> None: ...  # noqa: E501
    @overload
    def add(self, template: str, build: Callable[[A, B, C, D], T | None], a: "Rule[A]", b: "Rule[B]", c: "Rule[C]", d: "Rule[D]", /, *, penalty: int = 0) -> None: ...  # noqa: E501
    @overload
    def add(self, template: str, build: Callable[[A, B, C, D, E], T | None], a: "Rule[A]", b: "Rule[B]", c: "Rule[C]", d: "Rule[D]", e: "Rule[E]", /, *, penalty: int = 0) -> None: ...  # noqa: E501
    @overload
    def add(self, template: str, build: Callable[[A, B, C, D, E, F], T | None], a: "Rule[A]", b: "Rule[B]", c: "Rule[C]", d: "Rule[D]", e: "Rule[E]", f: "Rule[F]", /, *, penalty: int = 0) -> None: ...  # noqa: E501
    # fmt: on
    def add(self, template: str, build: Callable[..., T | None], /, *slots: "Rule[Any]", penalty: int = 0) -> None:
        self._pending.append((template, build, slots, penalty))
        _forget_predictions()

    def means(self, template: str, value: T, penalty: int = 0) -> "Rule[T]":
        """A template with no slots."""
        self._pending.append((template, lambda: value, (), penalty))
        _forget_predictions()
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
        if self._pending:
            self._compile()
        return self._empty or any(opens(word) for opens in self._openers) or self._root.may_start_at(word)

    def _compile(self) -> None:
        pending, self._pending = self._pending, []
        for template, build, slots, penalty in pending:
            for tokens in _spellings(template):
                state, unused = self._root, list(slots)
                for token in tokens:
                    state = (
                        state.slots.setdefault(unused.pop(0), _State())
                        if token == "$"
                        else state.words.setdefault(token, _State())
                    )
                if unused:
                    raise ValueError(f"“{template}” doesn't use every slot in each spelling")
                state.builders.append((build, penalty))

    def read(self, text: Text, start: int) -> list[Reading]:
        memo = text.memo[start]
        if (found := memo.get(self)) is not None:
            return found
        memo[self] = []
        if self._pending:
            self._compile()
        found = []
        for terminal in self._terminals:
            found += [Reading(value, end, 0) for value, end in terminal(text, start)]
        _advance(self._root, text, start, (), 0, found)
        if len(found) > 1:
            least: dict[tuple[Any, int], Reading] = {}
            for reading in sorted(found, key=lambda one: one.penalty):
                least.setdefault((reading.value, reading.end), reading)
            found = list(least.values())
        memo[self] = found = [*found, Reading(None, start, 0)] if self._empty else found
        return found

    def vocabulary(self, without: Iterable["Rule[Any]"] = ()) -> frozenset[str]:
        """The words of all the templates that this rule reaches, but not through the rules in `without`."""
        words: set[str] = set()
        seen = {self, *without}
        self._compile()
        states = [self._root]
        for state in states:
            words.update(state.words)
            states += [*state.words.values(), *state.slots.values()]
            for rule in state.slots.keys() - seen:
                seen.add(rule)
                rule._compile()
                states.append(rule._root)
        return frozenset(words)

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
    for build, own in state.builders:
        if (value := build(*values)) is not None:
            found.append(Reading(value, at, penalty + own))
    word = text.tokens[at]
    if following := state.words.get(word):
        _advance(following, text, at + 1, values, penalty, found)
    if not state.slots:
        return
    viable, memo = state.viable.get(word), text.memo[at]
    for rule, following in state.slots_for(word) if viable is None else viable:
        readings = memo.get(rule)
        for value, end, own in rule.read(text, at) if readings is None else readings:
            _advance(following, text, end, (*values, value), penalty + own, found)


def _spellings(template: str) -> set[tuple[str, ...]]:
    return set(_alternatives(iter(_TEMPLATE_TOKEN.findall(template))))


def _alternatives(tokens: Iterator[str]) -> list[tuple[str, ...]]:
    done: list[tuple[str, ...]] = []
    current: list[tuple[str, ...]] = [()]
    for token in tokens:
        if token in (")", "]"):
            break
        if token == "|":
            done, current = done + current, [()]
            continue
        if token in ("(", "["):
            endings = _alternatives(tokens) + [()] * (token == "[")
        elif token.endswith("*") and len(token) > 1:
            endings = [(token[:-1],), (token[:-1] + ("es" if token.endswith(("s*", "ch*", "sh*")) else "s"),)]
        else:
            endings = [(token,)]
        current = [start + ending for start in current for ending in endings]
    return done + current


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


def starting(test: Callable[[str], bool], rule: Rule[T]) -> Rule[T]:
    """The phrases of a rule whose first word passes a test."""
    ahead: Rule[bool] = Rule()
    ahead.terminal(lambda text, at: [(True, at)] if test(text.tokens[at]) else [], test)
    guarded: Rule[T] = Rule()
    guarded.add("$ $", lambda _, value: value, ahead, rule)
    return guarded
