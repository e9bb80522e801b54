"""Refusing a repeated action, a tall stack or a long run of turns as soon as it is plain that it will pass a limit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from engine.abilities.conditions import Holds
from engine.game import limits
from engine.game.game import Game
from engine.rules import loops

_ROUNDS_WATCHED = 4
_LOOKS_APART = 50
_MARGIN = 1.05
"""Work isn't quite even from round to round, so its forecast must pass the limit by this factor."""


class _Mark(NamedTuple):
    resolutions: int
    work: int
    objects: int
    supplies: Counter[object]
    awaited: dict[Holds, int]


def _steps(values: Sequence[int]) -> list[int]:
    return [after - before for before, after in pairwise(values)]


def _each_doubles(steps: Sequence[int]) -> bool:
    return all(after >= 2 * before > 0 for before, after in pairwise(steps))


def _least_to_come(values: Sequence[int]) -> Iterator[int]:
    """The totals after each further round, if it goes on doubling, or growing no faster than it has at its slowest."""
    steps, total = _steps(values), values[-1]
    doubles = _each_doubles(steps)
    rise = max(0, min(_steps(steps)))
    step = steps[-1] if doubles or rise else max(0, min(steps))
    while True:
        step += step if doubles else rise
        total += step
        yield total


def _rounds_it_lasts(values: Sequence[int], most: int) -> int:
    """At the fastest pace at which it has been used up, and growing as that pace has."""
    losses = [-one for one in _steps(values)]
    if max(losses) <= 0:
        return most
    if min(losses) <= 0:
        return 0
    left, loss, growth = (
        float(values[-1]),
        float(max(losses)),
        max(1.0, *(after / before for before, after in pairwise(losses))),
    )
    for rounds in range(most):
        loss *= growth
        if (left := left - loss) < 1:
            return rounds
    return most


class Forecast:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._repeated: object = None
        self._marks: list[_Mark] = []

    def look(self, repeated: object, rounds: int) -> None:
        """Before each round, with how many are still to come. Raises `LimitExceeded`."""
        if not self._game.stack:
            self._watch(repeated, rounds)

    def _watch(self, repeated: object, rounds: int) -> None:
        game, work = self._game, self._game.work
        if rounds < _ROUNDS_WATCHED:
            return
        earlier = self._marks[-_ROUNDS_WATCHED:] * (repeated == self._repeated)
        mark = _Mark(
            game.resolutions, work, len(game.state.objects), loops.supplies_of(game), loops.counts_awaited(game)
        )
        self._repeated, self._marks = repeated, [*earlier, mark]
        is_steady = (
            (len(earlier) == _ROUNDS_WATCHED or self._is_even() or self._doubles())
            and self._nothing_mounts()
            and not loops.could_be_outgrown(game, 0, self._left_behind())
        )
        game.work = work  # Looking is no part of the game.
        if is_steady:
            self._check(
                min(
                    _rounds_it_lasts([one.supplies[what] for one in self._marks], rounds)
                    for what in earlier[0].supplies
                )
            )

    def _is_even(self) -> bool:
        """Two rounds show the pace, if they take just the same work and add no object."""
        resolutions, work, objects, *_ = zip(*self._marks, strict=True)
        return len(work) > 2 and len(set(objects)) == 1 and all(len({*_steps(one)}) == 1 for one in (resolutions, work))

    def _doubles(self) -> bool:
        """Three rounds show the pace, if each adds at least twice as many objects as the one before."""
        steps = _steps([one.objects for one in self._marks])
        return len(steps) > 2 and _each_doubles(steps)

    def _left_behind(self) -> set[Holds]:
        """The counts that are past what an ability waits for, and have never fallen."""
        excesses = {test: [one.awaited.get(test, 0) for one in self._marks] for test in self._marks[-1].awaited}
        return {test for test, own in excesses.items() if own[0] > 0 and own == sorted(own)}

    def _nothing_mounts(self) -> bool:
        """Poison, commander damage and damage marked end things by growing."""
        game = self._game
        hurt = any(game[one].damage for one in game.permanents())
        return not hurt and not any(one.counters.get("poison") or one.commander_damage for one in game.state.players)

    def _check(self, rounds: int) -> None:
        resolutions, work, objects, *_ = zip(*self._marks, strict=True)
        coming = zip(*map(_least_to_come, (resolutions, work, objects)), strict=True)
        for resolved, worked, held in islice(coming, rounds):
            limits.check(resolved, int(worked / _MARGIN), held)


class StackForecast(Forecast):
    """The same for many like spells or abilities that are about to resolve one after another."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._before = game.resolutions, game.work, 0
        self._looks = 0

    def look_at_the_stack(self) -> None:
        """Whenever nobody will respond. A closer look is costly, so a few are taken, and only if the pace is high."""
        game, (resolutions, work, height) = self._game, self._before
        if game.resolutions == resolutions:
            return
        self._before = game.resolutions, game.work, len(game.stack)
        if (game.resolutions, len(game.stack)) != (resolutions + 1, height - 1):
            self._marks, self._looks = [], 0
        elif self._marks or game.work + 2 * (game.work - work) * len(game.stack) > limits.WORK:
            self._looks += 1
            if self._looks % _LOOKS_APART <= _ROUNDS_WATCHED + 1 and game.stack:
                top = game.name(game.stack[-1])
                self._watch(top, sum(1 for _ in takewhile(lambda one: game.name(one) == top, reversed(game.stack))))
            else:
                self._marks = []
