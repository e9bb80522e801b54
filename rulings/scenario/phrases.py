"""The rules that the notation's topics share. Each topic module adds its own phrases to them."""

from collections.abc import Callable, Iterable
from dataclasses import field
from typing import TypeVar

from engine.abilities.node import Node
from engine.oracle.grammar import Reading, Rule, Text
from rulings.scenario.lexicon import Lexicon
from rulings.scenario.script import Action, Deed, Fact, Item, Statement

T = TypeVar("T")
_MOST_TIES = 25


class Words(Text):
    """The tokens of one sentence."""

    def __init__(self, lexicon: Lexicon, start: int, end: int, lenient: bool = False) -> None:
        super().__init__([token.word for token in lexicon.tokens[start:end]])
        self.lexicon, self.offset, self.length = lexicon, start, end - start
        self.lenient = lenient
        """On the last try: an unknown name may be a player who does nothing, and a question needn't be understood."""

    def typed(self, start: int, end: int) -> str:
        return self.lexicon.typed(self.offset + start, self.offset + end)


class Likeliest(Rule[T]):
    """A rule that keeps only its best readings of each stretch of words, so that lists stay cheap."""

    def read(self, text: Text, start: int) -> list[Reading]:
        if (found := text.memo[start].get(self)) is None:
            best: dict[int, list[Reading]] = {}
            for reading in sorted(super().read(text, start), key=lambda one: one.penalty):
                ties = best.setdefault(reading.end, [])
                if not ties or (ties[0].penalty == reading.penalty and len(ties) < _MOST_TIES):
                    ties.append(reading)
            text.memo[start][self] = found = [reading for ties in best.values() for reading in ties]
        return found


def could_be_a_name(word: str) -> bool:
    return word[0].isalnum() or word[0] in '["<'


def reading(
    read: Callable[[Words, int], Iterable[tuple[T, int]]], opens: Callable[[str], bool] = could_be_a_name
) -> Rule[T]:
    """A rule made of a function that needs more than the bare tokens."""
    rule: Rule[T] = Rule()
    rule.terminal(lambda text, at: read(text, at) if isinstance(text, Words) and at < text.length else (), opens)
    return rule


def several(item: Rule[T], separator: str = "(,|[,] and|[,] plus)") -> Rule[tuple[T, ...]]:
    items: Rule[tuple[T, ...]] = Likeliest()
    items.add("$", lambda one: (one,), item)
    items.add(f"$ {separator} $", lambda first, rest: (first, *rest), item, items)
    return items


class Clause(Node):
    statements: tuple[Statement, ...]
    holds_priority: bool = False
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
