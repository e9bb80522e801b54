"""Beginning and ending continuous effects and delayed triggers (611.2)."""

from collections.abc import Callable, Iterator

from engine.abilities import amounts, conditions, refs
from engine.abilities.durations import DuringNextTurn, UntilStep
from engine.abilities.flow import FOREVER, Duration
from engine.abilities.node import Condition, Ref, Trait, find
from engine.abilities.terms import Step
from engine.game.context import Context, holds, present, select
from engine.game.game import Game
from engine.game.objects import Delayed, Frame, Lasting
from engine.game.wording import turn as say

Timed = Lasting | Delayed


def begin_effect(
    game: Game, frame: Frame, subject: Ref, traits: tuple[Trait, ...], duration: Duration = FOREVER
) -> None:
    game.state.effects += (Lasting(game.timestamp(), frame, subject, traits, duration, game.state.turn),)
    game.changed()


def still_holds(game: Game, frame: Frame, subject: Ref | None, duration: Duration) -> bool:
    """611.2b"""
    if duration.as_long_as is None:
        return True
    context = Context(game, frame)
    if isinstance(subject, refs.Exactly):
        context.name(refs.EACH.name, subject.ids[-1:])
    return holds(duration.as_long_as, context) and all(
        present(what, context) or context.source in game.arriving for what in _watched(duration.as_long_as)
    )


def _watched(condition: Condition) -> Iterator[Ref]:
    """What has to be there still: last known information can't keep a duration going."""
    if isinstance(condition, conditions.AllOf):
        for part in condition.conditions:
            yield from _watched(part)
    elif isinstance(condition, conditions.Fits | conditions.Holds):
        stats = [one.what for one in find(condition, amounts.StatOf)]
        named = [condition.what] if isinstance(condition, conditions.Fits) else stats
        yield from (one for one in named if isinstance(one, refs.This | refs.Bound))


def _end(game: Game, over: Callable[[Timed, Duration], bool]) -> bool:
    if not game.state.effects and not game.state.delayed:
        return False
    ended = [effect for effect in game.state.effects if over(effect, effect.duration)]
    game.state.delayed = tuple(one for one in game.state.delayed if not (one.duration and over(one, one.duration)))
    for effect in ended:
        game.say(say.EFFECT_ENDS, effect.frame.source)
    if ended:
        gone = {effect.timestamp for effect in ended}
        game.state.effects = tuple(effect for effect in game.state.effects if effect.timestamp not in gone)
        game.changed()
    return bool(ended)


def end_effects(game: Game, over: Callable[[Lasting], bool]) -> None:
    _end(game, lambda timed, _: isinstance(timed, Lasting) and over(timed))


def _is_theirs(game: Game, timed: Timed, duration: Duration, player: int) -> bool:
    return any(one in game.team(player) for one in select(duration.whose or refs.YOU, Context(game, timed.frame)))


def has_begun(game: Game, effect: Lasting) -> bool:
    if not isinstance(effect.duration, DuringNextTurn):
        return True
    return effect.turn < game.state.turn and _is_theirs(game, effect, effect.duration, game.state.active)


def end_lapsed(game: Game) -> bool:
    return _end(
        game, lambda timed, duration: not still_holds(game, timed.frame, getattr(timed, "subject", None), duration)
    )


def end_with_turn(game: Game) -> None:
    """514.2"""

    def over(timed: Timed, duration: Duration) -> bool:
        if duration.ends == "next turn ends":
            return timed.turn < game.state.turn and _is_theirs(game, timed, duration, game.state.active)
        return duration.ends in ("turn", "combat")

    _end(game, over)


def end_with_combat(game: Game) -> None:
    """500.5a"""
    _end(game, lambda _, duration: duration.ends == "combat")


def end_as_turn_begins(game: Game, player: int) -> None:
    _end(
        game, lambda timed, duration: duration.ends == "next turn begins" and _is_theirs(game, timed, duration, player)
    )


def end_as_step_begins(game: Game, step: Step) -> None:
    """500.4"""

    def over(timed: Timed, duration: Duration) -> bool:
        if not isinstance(duration, UntilStep) or duration.step is not step:
            return False
        return duration.anyones or _is_theirs(game, timed, duration, game.state.active)

    _end(game, over)


def end_with_step(game: Game, step: Step) -> None:
    def over(timed: Timed, duration: Duration) -> bool:
        return (
            duration.ends == "next step ends"
            and duration.step is step
            and timed.timestamp <= game.state.step_began
            and _is_theirs(game, timed, duration, game.state.active)
        )

    _end(game, over)
