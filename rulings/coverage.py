"""Which cards can be simulated in full, and what stops the others."""

from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from typing import NamedTuple

from engine.oracle.compiler import PrintedCard, compile_with_failures, unread_texts
from rulings.memory import with_room_for_calls
from rulings.reference.library import Library

_CARDS_A_TASK = 500


class Support(NamedTuple):
    name: str
    unread: list[str]
    causes: list[str]
    """For each text that couldn't be read, the words at which reading stopped."""


def listed_cards(text: str, library: Library) -> tuple[set[str], list[str]]:
    """The full names of the cards listed one a line, and the lines that name none."""
    cards, unknown = set(), []
    for line in filter(None, map(str.strip, text.splitlines())):
        if library.has_card(line):
            cards.add(line)
        elif name := library.find(line):
            cards.add(name.card)
        else:
            unknown.append(line)
    return cards, unknown


def support_of(printed: PrintedCard) -> Support:
    card, failures = compile_with_failures(printed)
    return Support(printed.name, unread_texts(card), [one.failure.cause for one in failures])


def _support_of_each(cards: list[PrintedCard]) -> list[Support]:
    return with_room_for_calls(lambda: list(map(support_of, cards)))


def survey(cards: list[PrintedCard]) -> Iterator[Support]:
    if len(cards) < 4 * _CARDS_A_TASK:
        yield from _support_of_each(cards)
        return
    tasks = (cards[start : start + _CARDS_A_TASK] for start in range(0, len(cards), _CARDS_A_TASK))
    with ProcessPoolExecutor() as pool:
        yield from chain.from_iterable(pool.map(_support_of_each, tasks))


def commonest_causes(found: Iterable[Support], most: int) -> list[tuple[str, int]]:
    return Counter(cause for one in found for cause in dict.fromkeys(one.causes)).most_common(most)
