"""Mana costs (107.4, 202)."""

import re
from collections import Counter
from collections.abc import Iterable

from engine.abilities.node import Node
from engine.abilities.types import COLOR_OF

MANA_SYMBOL = re.compile(r"\d+|[WUBRGCSX]|[WUBRGC2]/[WUBRG]|(?:[WUBRG]/)?[WUBRGC]/P")
_AT_A_GLANCE = 10


def braced(symbols: Iterable[str]) -> str:
    """As on a card: "{G}{U}"."""
    return "".join([f"{{{symbol}}}" for symbol in symbols])


def spoken(symbols: Iterable[str]) -> str:
    """As `braced`, but more than can be taken in at a glance are counted: "54 {C}"."""
    kinds = list(symbols)
    if len(kinds) <= _AT_A_GLANCE:
        return braced(kinds)
    return " + ".join(f"{count:,} {{{kind}}}" for kind, count in Counter(kinds).items())


class ManaCost(Node):
    generic: int = 0
    symbols: tuple[str, ...] = ()
    """Every symbol but the generic ones, without braces: "G", "X", "G/W", "2/W", "B/P"."""

    @staticmethod
    def read(text: str) -> "ManaCost":
        symbols = re.findall(r"\{([^}]+)\}", text.upper())
        return ManaCost(sum(int(s) for s in symbols if s.isdigit()), tuple(s for s in symbols if not s.isdigit()))

    def __str__(self) -> str:
        variable = [symbol for symbol in self.symbols if symbol == "X"]
        generic = [str(self.generic)] if self.generic or not self.symbols else []
        return braced([*variable, *generic, *self.symbols_without("X")])

    def __add__(self, other: "ManaCost") -> "ManaCost":
        return ManaCost(self.generic + other.generic, self.symbols + other.symbols)

    def __mul__(self, times: int) -> "ManaCost":
        return ManaCost(self.generic * times, self.symbols * times if self.symbols else ())

    def symbols_without(self, unwanted: str) -> tuple[str, ...]:
        return tuple([symbol for symbol in self.symbols if symbol != unwanted])

    def without(self, symbols: Iterable[str]) -> "ManaCost":
        left = list(self.symbols)
        for symbol in symbols:
            left.remove(symbol)
        return ManaCost(self.generic, tuple(left))

    def with_x(self, x: int) -> "ManaCost":
        return ManaCost(self.generic + x * self.symbols.count("X"), self.symbols_without("X"))

    def reduced(self, by: "ManaCost") -> "ManaCost":
        """118.7: a coloured reduction with nothing of its colour to reduce comes off the generic part."""
        symbols, generic = list(self.symbols), self.generic - by.generic
        for symbol in by.symbols:
            fitting = [have for have in symbols if (set(symbol.split("/")) - {"P", "2"}) & set(have.split("/"))]
            if fitting:
                symbols.remove(min(fitting, key=len))
            else:
                generic -= 1
        for symbol in [one for one in symbols if one.startswith("2/")]:
            if generic < 0:  # It is announced as {2} (601.2b), so that the rest of the reduction isn't lost.
                symbols.remove(symbol)
                generic += 2
        return ManaCost(max(0, generic), tuple(symbols))

    @property
    def value(self) -> int:
        """The mana value, with X as 0 (202.3)."""
        value = self.generic
        for symbol in self.symbols:
            value += 0 if symbol == "X" else 2 if symbol[0] == "2" else 1
        return value

    @property
    def colors(self) -> frozenset[str]:
        return frozenset(COLOR_OF[letter] for symbol in self.symbols for letter in symbol if letter in COLOR_OF)


FREE = ManaCost()
