"""Which cards can be simulated in full, and what stops the others."""

from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from engine.oracle.compiler import PrintedCard, compile_with_failures, unread_texts

_CARDS_A_TASK = 500


class Support(NamedTuple):
    name: str
    unread: list[str]
    causes: list[str]
    """For each text that couldn't be read, the words at which reading stopped."""


def support_of(printed: PrintedCard) -> Support:
    card, failures = compile_with_failures(printed)
    return Support(printed.name, unread_texts(card), [one.failure.cause for one in failures])


def survey(cards: list[PrintedCard]) -> Iterator[Support]:
    if len(cards) < 4 * _CARDS_A_TASK:
        yield from map(support_of, cards)
        return
    with ProcessPoolExecutor() as pool:
        yield from pool.map(support_of, cards, chunksize=_CARDS_A_TASK)


def commonest_causes(found: Iterable[Support], most: int) -> list[tuple[str, int]]:
    return Counter(cause for one in found for cause in dict.fromkeys(one.causes)).most_common(most)
