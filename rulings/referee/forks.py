"""Open choices: decisions that the scenario leaves unanswered, which other plays of it take differently."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from engine.game.choices import Pick

MOST_WAYS = 12


class Fork(NamedTuple):
    words: str
    """The way taken."""
    others: range
    cut_short: bool = False


class Forks:
    def __init__(self, forced: Mapping[int, int]) -> None:
        self.forced = forced
        """The way to take at each fork, by its place among those met."""
        self.met: list[Fork] = []
        self.guesses: list[tuple[int, int]] = []
        """For each guess at what the action under way means: the way taken, and how many there are."""
        self._floors: list[int] = []

    def take(self, ways: Sequence[str], guess: bool = False, open: bool = True) -> int:
        """A guess is made again, another way, if it makes the action illegal."""
        way = self._floors[len(self.guesses)] if guess and len(self.guesses) < len(self._floors) else 0
        forced = open and len(ways) > 1 and len(self.met) in self.forced
        way = min(self.forced[len(self.met)] if forced else way, len(ways) - 1)
        if guess:
            self.guesses.append((way, 0 if forced else len(ways)))
        if open and len(ways) > 1:
            self.met.append(Fork(ways[way], range(way + 1, min(len(ways), MOST_WAYS)), len(ways) > MOST_WAYS))
        return way

    def begin_action(self) -> None:
        self.guesses, self._floors = [], []

    def guess_again(self) -> bool:
        """Move on to the next combination of guesses, if there is one."""
        while self.guesses and self.guesses[-1][0] + 1 >= self.guesses[-1][1]:
            self.guesses.pop()
        self._floors = [way + (place == len(self.guesses) - 1) for place, (way, _) in enumerate(self.guesses)]
        self.guesses = []
        return bool(self._floors)


def ways_to_pick(decision: Pick, fixed: Sequence[int]) -> list[tuple[int, ...]]:
    """The ways to finish a decision that differ from each other, the default first."""
    options = decision.options
    free = [index for index in range(len(options)) if index not in fixed or decision.repeats]
    usual = [index for index in decision.default if index in free]
    wanted = max(0, decision.least - len(fixed)) if fixed else len(usual)
    default = tuple([*usual, *(index for index in free if index not in usual)][:wanted])
    if not decision.open:
        return [(*fixed, *default)]
    ordering = decision.least == len(options) > 1

    def likeness(index: int) -> object:
        return index if options[index].likeness is None else options[index].likeness

    distinct = list({likeness(index): index for index in reversed(free)}.values())[::-1]

    def others() -> Iterator[tuple[int, ...]]:
        yield default
        if ordering:
            yield from ((first, *(index for index in default if index != first)) for first in sorted(distinct))
            return
        for size in range(wanted, wanted + 1) if fixed else range(decision.least, decision.most + 1):
            yield from combinations(sorted(distinct) if size == 1 else free, size)

    ways: dict[object, tuple[int, ...]] = {}
    for way in islice(others(), 20 * MOST_WAYS):
        likenesses = tuple(map(likeness, way))
        ways.setdefault(
            likenesses if ordering else frozenset((one, likenesses.count(one)) for one in likenesses), (*fixed, *way)
        )
    return list(ways.values())
