"""The order of turns and steps (500)."""

from collections.abc import Callable
from typing import NoReturn

from engine.abilities.terms import COMBAT_PHASE, TURN, Step, Verb, Zone
from engine.game.choices import Moment
from engine.game.context import Context, perform
from engine.game.event import Event
from engine.game.events import StepBegins
from engine.game.game import Game
from engine.game.objects import NOBODY, Combat, Id
from engine.game.wording import turn as say
from engine.rules import durations, turn_based
from engine.rules.combat_damage import deal_combat_damage, first_strikers
from engine.rules.happen import happen
from engine.rules.priority import give_priority, prepare
from engine.rules.replacement import FollowUp, replace_event
from engine.rules.spending import empty_pools

_TURN_BASED_ACTIONS: dict[Step, Callable[[Game], None]] = {
    Step.UNTAP: turn_based.untap_step,
    Step.DRAW: turn_based.draw_step,
    Step.FIRST_MAIN: turn_based.first_main_phase,
    Step.DECLARE_ATTACKERS: lambda game: game.players.declare_attackers(),
    Step.DECLARE_BLOCKERS: lambda game: game.players.declare_blockers(),
    Step.FIRST_STRIKE_DAMAGE: lambda game: deal_combat_damage(game, first_strike=True),
    Step.COMBAT_DAMAGE: lambda game: deal_combat_damage(game, first_strike=False),
    Step.CLEANUP: turn_based.cleanup_step,
}
_STEP_RULES = dict(
    zip(
        TURN, ("502", "503", "504", "505", "507", "508", "509", "510.4", "510", "511", "505", "513", "514"), strict=True
    )
)
_NEEDS_ATTACKERS = (Step.DECLARE_BLOCKERS, Step.FIRST_STRIKE_DAMAGE, Step.COMBAT_DAMAGE)


def play(game: Game, already_begun: bool) -> NoReturn:
    """Play from the current step until the game ends or its players raise an exception to stop it."""
    state = game.state
    state.steps_left = TURN[TURN.index(state.step) + 1 :]
    if already_begun:
        give_priority(game)
        _end_step(game)
    else:
        _take_step(game)
    while True:
        if not state.steps_left:
            _begin_next_turn(game)
        state.step, state.steps_left = state.steps_left[0], state.steps_left[1:]
        game.changed()
        _take_step(game)


def _is_replaced(game: Game, event: Event) -> bool:
    """614.10: skipping is a replacement effect."""
    follow_ups: list[FollowUp] = []
    replaced = not replace_event(game, event, follow_ups)
    for follow_up in follow_ups:  # 614.10b
        with game.because(follow_up.cause):
            perform(follow_up.effect, Context(game, follow_up.frame))
    return replaced


def _skips(game: Game) -> bool:
    state = game.state
    if state.step in _NEEDS_ATTACKERS and not state.combat.defending:
        if state.step is Step.DECLARE_BLOCKERS:
            game.say(say.NO_ATTACKERS)
        return True
    if state.step is Step.FIRST_STRIKE_DAMAGE:
        return not first_strikers(game)
    if (
        state.step is Step.DRAW
        and state.turn == 1
        and game.settings.from_the_start
        and (len(state.players) == 2 or game.settings.two_headed)
    ):
        game.say(say.FIRST_DRAW_SKIPPED, state.active, rule="103.8b" if game.settings.two_headed else "103.8a")
        return True
    if state.step is Step.BEGINNING_OF_COMBAT:  # The last one added comes first (500.8).
        *earlier, state.combat_adder = state.combat_adders or (None,)
        state.combat_adders = state.combat_adders[: len(earlier)]
    if _is_replaced(game, StepBegins(actor=state.active, step=state.step, detail="skippable")):
        game.say(
            say.SKIPPED, state.active, what="combat phase" if state.step is Step.BEGINNING_OF_COMBAT else state.step
        )
        if state.step is Step.BEGINNING_OF_COMBAT:
            state.steps_left = state.steps_left[len(COMBAT_PHASE) - 1 :]
        return True
    return False


def _take_step(game: Game) -> None:
    state, step = game.state, game.state.step
    if _skips(game):
        game.players.observe(Moment.STEP_SKIPPED)
        return
    state.step_began = state.clock
    durations.end_as_step_begins(game, step)
    with game.because(game.say(say.STEP, state.active, rule=_STEP_RULES[step], step=step, turn=state.turn)):
        happen(game, [StepBegins(actor=player, step=step) for player in game.team(state.active)])
        if action := _TURN_BASED_ACTIONS.get(step):
            action(game)
    if step is Step.CLEANUP:
        _finish_cleanup(game)
    elif step is not Step.UNTAP:
        give_priority(game)
    _end_step(game)


def _finish_cleanup(game: Game) -> None:
    if prepare(game):
        game.say(say.BUSY_CLEANUP)
        game.state.steps_left = (Step.CLEANUP,)
        give_priority(game)
    else:
        game.say(say.QUIET_CLEANUP)


def _end_step(game: Game) -> None:
    state = game.state
    if state.step is Step.END_OF_COMBAT or state.turn_ended or state.combat_ended:  # 511.3, 724.1d, 724.2d
        state.combat, state.combat_adder, state.bands = Combat(), None, ()
        game.changed()
        durations.end_with_combat(game)
    if state.combat_ended:
        state.combat_ended = False
        state.steps_left = state.steps_left[len(COMBAT_PHASE) - 1 - COMBAT_PHASE.index(state.step) :]
    if state.turn_ended:
        state.turn_ended, state.steps_left = False, (Step.CLEANUP,)
    durations.end_with_step(game, state.step)
    game.players.observe(Moment.STEP_ENDED)
    empty_pools(game)


def _next_player(game: Game) -> Id:
    state = game.state
    if state.extra_turns:  # 500.7
        player, state.extra_turns = state.extra_turns[-1], state.extra_turns[:-1]
        state.turn_adder, state.turn_adders = (state.turn_adders or (NOBODY,))[-1], state.turn_adders[:-1]
        game.say(say.EXTRA_TURN, player)
        return game.team(player)[0]
    state.turn_adder = None
    state.in_rotation = (game.team(state.in_rotation)[-1] + 1) % len(state.players)
    return state.in_rotation


def add_turn(game: Game, player: Id, adder: Id = NOBODY) -> None:
    """500.7"""
    game.state.extra_turns += (player,)
    game.state.turn_adders += (adder,)


def _hand_over_decisions(game: Game) -> None:
    """723.1"""
    state = game.state
    for player in game.team(state.active):
        controller, then_extra_turn = state.to_be_controlled.pop(player, (NOBODY, False))
        if controller != NOBODY and game.exists(controller):
            state.controlled.update(dict.fromkeys(game.team(player), controller))
            game.say(say.CONTROLS_PLAYER, controller, player)
        if then_extra_turn:
            add_turn(game, player)


def _begin_next_turn(game: Game) -> None:
    state = game.state
    state.controlled, state.combat_adders = {}, ()
    while True:
        player = _next_player(game)
        if not game.exists(player):
            durations.end_as_turn_begins(game, player)  # 800.4m
        elif _is_replaced(game, Event(verb=Verb.TAKE_TURN, actor=player)):
            game.say(say.SKIPPED, player, what="turn")
        else:
            break
    state.turn_starts += ((state.active, state.turn_began_at, len(state.log)),)
    state.turn, state.last_active, state.active, state.steps_left = state.turn + 1, state.active, player, TURN
    state.last_turn_began_at, state.turn_began_at = state.turn_began_at, len(state.log)
    game.changed()
    _hand_over_decisions(game)
    durations.end_as_turn_begins(game, player)
    for thing in [game[entity] for entity in game.zone(Zone.BATTLEFIELD)]:
        sick = thing.summoning_sick and not game.is_active(thing.held_by)
        if (sick, not thing.tapped) != (thing.summoning_sick, thing.started_untapped):
            game.put(thing._replace(summoning_sick=sick, started_untapped=not thing.tapped))
