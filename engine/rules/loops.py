"""Noticing that the stack will never empty (104.4b, 732)."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from engine.abilities import amounts, conditions, filters, patterns, refs
from engine.abilities.ability import Static, expand
from engine.abilities.node import Ability, Node, Ref, find
from engine.game import limits
from engine.game.context import Context, number
from engine.game.errors import GameOver, LimitExceeded
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.wording import turn as say

_RESOLUTIONS_BEFORE_LOOKING = 12
_ROUNDS_OF_GROWTH = 24
_EVEN_ROUNDS = 8
_SMALL = 10
"""A growing number has passed any threshold up to this by the last of those rounds."""


class Position(NamedTuple):
    """The state as a spell or ability is about to resolve, without timestamps or history."""

    top: str
    stack: Counter[str]
    supplies: Counter[object]
    margins: dict[Id, int]
    """How much more damage each permanent could take."""
    lives: list[int]
    free_choices: int


class LoopWatch:
    """Looks for rounds that end as they began, or with only more of things. Any length of round is found, since the
    wait for the next one doubles."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._waited, self._patience = 0, _RESOLUTIONS_BEFORE_LOOKING
        self._last: Position | None = None
        self._settled: set[Id] = set()
        self._resolved: set[str] = set()
        self._rounds = self._rounds_without_choice = 0
        self._drain = _Drain(game)

    def look(self) -> None:
        """Before each resolution. Raises `GameOver` for a draw, and `LimitExceeded` for a loop that needn't be one."""
        game, last = self._game, self._last
        top = game.name(game.stack[-1])
        self._resolved.add(top)
        self._waited += 1
        if last and top == last.top and len(game.stack) >= last.stack.total():
            now = _position(game)
            self._drain.look(now)
            if self._uses_nothing_up(last, now):
                self._judge_round(last, now)
                self._last, self._settled, self._resolved, self._waited = now, set(last.margins), set(), 0
        if self._waited >= self._patience:
            self._last, self._settled, self._resolved = _position(game), set(), set()
            self._waited, self._patience = 0, 2 * self._patience
            self._rounds = self._rounds_without_choice = 0

    def _uses_nothing_up(self, last: Position, now: Position) -> bool:
        """A permanent that has only just arrived may be worn down, as each of its forerunners was."""
        worn = any(now.margins.get(entity, 0) < last.margins.get(entity, 0) for entity in self._settled)
        return now.stack >= last.stack and now.supplies >= last.supplies and not worn

    def _judge_round(self, last: Position, now: Position) -> None:
        # Triggers that pile up unresolved could have been put on the stack in another order.
        chosen = now.free_choices != last.free_choices or not self._resolved.issuperset(now.stack - last.stack)
        self._rounds += 1
        self._rounds_without_choice = 0 if chosen else self._rounds_without_choice + 1
        same = (now.stack, now.supplies, now.lives) == (last.stack, last.supplies, last.lives)
        if same and not chosen and sorted(now.margins.values()) == sorted(last.margins.values()):
            raise draw(self._game)
        if self._rounds_without_choice == _ROUNDS_OF_GROWTH and not could_be_outgrown(self._game, in_one_step=True):
            raise draw(self._game)
        if chosen and self._rounds >= limits.ROUNDS_OF_A_CHOSEN_LOOP:
            raise LimitExceeded(
                f"{now.top[0].upper()}{now.top[1:]} is in a loop that is past the limit of "
                f"{limits.ROUNDS_OF_A_CHOSEN_LOOP} rounds. It is a draw only if no player's choice can end it "
                "(104.4b), so say which choice does."
            )


class _Drain:
    """Watches rounds that change only life totals, to refuse at once a loop that the limit would stop in the end."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._last: tuple[Position, int] | None = None
        self._paces: list[tuple[int, list[int]]] = []
        """For each such round in a row: its resolutions, and the life that each player lost."""

    def look(self, now: Position) -> None:
        game, last, self._last = self._game, self._last, (now, self._game.resolutions)
        if last is None or _apart_from_life(last[0]) != _apart_from_life(now):
            self._paces = []
            return
        losses = [before - after for before, after in zip(last[0].lives, now.lives, strict=True)]
        self._paces = [*self._paces[1 - _EVEN_ROUNDS :], pace := (game.resolutions - last[1], losses)]
        if self._paces.count(pace) == _EVEN_ROUNDS and not could_be_outgrown(game, in_one_step=True):
            rounds = [(life - _SMALL) // loss for life, loss in zip(now.lives, losses, strict=True) if loss > 0]
            limits.check(resolutions=game.resolutions + min(rounds, default=0) * pace[0])


def _apart_from_life(position: Position) -> Position:
    lives = {(player, "life") for player in range(len(position.lives))}
    supplies = Counter({what: count for what, count in position.supplies.items() if what not in lives})
    return position._replace(lives=[], supplies=supplies)


def supplies_of(game: Game) -> Counter[object]:
    """Objects by their kind, counters, life: all that could be used up."""
    supplies = Counter[object]()
    for thing in game.state.objects.values():
        if thing.stacked:
            continue
        view = game.view(thing.id)
        kind = thing.zone, view.name, game.controller(thing.id), thing.tapped
        supplies[kind] += 1
        supplies[kind, "size"] += max(0, view.power) + max(0, view.toughness)
        supplies.update({(kind, counter): count for counter, count in thing.counters.items()})
    for player in game.state.players:
        # One who is still in the game with no life can lose any amount more.
        held = {"life": max(0, player.life), "mana": len(player.pool), **player.counters}
        supplies.update({(player.id, what): count for what, count in held.items()})
    return supplies


def _position(game: Game) -> Position:
    # More damage than is lethal changes nothing.
    margins = {one: max(0, game.view(one).toughness - game[one].damage) for one in game.permanents()}
    lives = [player.life for player in game.state.players]
    names = [game.name(entity) for entity in game.stack]
    return Position(names[-1], Counter(names), supplies_of(game), margins, lives, game.free_choices)


def counts_awaited(game: Game) -> dict[conditions.Holds, int]:
    """For each count of objects that a trigger compares with a number, the least by which it is above that."""
    found: dict[conditions.Holds, int] = {}
    for frame, ability in {(frame.controller, one): (frame, one) for frame, one in game.board.triggers}.values():
        for test in find(ability, conditions.Holds):
            is_plain = all(isinstance(one, refs.All) or one == refs.YOU for one in find(test, Ref))
            if isinstance(test.left, amounts.Count) and isinstance(test.right, int) and is_plain:
                excess = number(test.left, Context(game, frame)) - test.right
                found[test] = min(excess, found.get(test, excess))
    return found


def could_be_outgrown(
    game: Game, passed: int = _SMALL, left_behind: Collection[Node] = (), in_one_step: bool = False
) -> bool:
    """Whether some ability waits for a number that the loop may not have reached yet."""
    held = (ability for entity in game.permanents() for ability in expand(game.view(entity).abilities))
    triggers = (one for _, one in game.board.triggers if not (in_one_step and isinstance(one.event, patterns.Begins)))
    abilities = {*triggers, *(one for one in held if isinstance(one, Static))}
    bounds = (bound for one in abilities for bound in _thresholds(one, left_behind))
    return any(not isinstance(bound, int) or bound > passed for bound in bounds)


def _thresholds(ability: Ability, left_behind: Collection[Node]) -> Iterator[object]:
    for node in (one for one in ability.below if one not in left_behind):
        match node:
            case (
                conditions.Holds(right=bound)
                | filters.Compare(amount=bound)
                | filters.HasCounters(amount=bound)
                | filters.Ranks(measure=bound)
                | patterns.Sized(size=bound)
                | patterns.Nth(number=bound)
                | patterns.NthOfAll(number=bound)
                | patterns.Reaches(number=bound)
            ):
                yield bound


def draw(game: Game) -> GameOver:
    """104.4b"""
    game.say(say.LOOP)
    for player in game.state.players:
        game.put_player(player._replace(lost=True))
    return GameOver()
