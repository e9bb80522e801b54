"""Effects on the turn itself."""

from engine.abilities import actions
from engine.abilities.terms import COMBAT_PHASE, MAIN_PHASES, Step, Zone
from engine.game.context import Context, perform
from engine.game.wording import events as say_events
from engine.game.wording import turn as say
from engine.rules.happen import do
from engine.rules.immediate import set_time
from engine.rules.moving import move
from engine.rules.state_based import check_state_based_actions

_PHASE_ENDS = (Step.DRAW, Step.END_OF_COMBAT, Step.CLEANUP, *MAIN_PHASES)


@perform.register
def _extra_turn(effect: actions.ExtraTurn, context: Context) -> None:
    context.game.state.extra_turns += (context.actor,)
    context.game.say(say.EXTRA_TURN_ADDED, context.actor)


@perform.register
def _extra_steps(effect: actions.ExtraSteps, context: Context) -> None:
    state = context.game.state
    if effect.only_after_main and state.step not in MAIN_PHASES:
        return
    rest = next(place for place, step in enumerate((state.step, *state.steps_left)) if step in _PHASE_ENDS)
    state.steps_left = state.steps_left[:rest] + effect.steps + state.steps_left[rest:]
    names = [
        "combat phase" if step in COMBAT_PHASE else "main phase" if step in MAIN_PHASES else step
        for step in effect.steps
    ]
    context.game.say(say.EXTRA_STEPS, steps=", ".join(f"an additional {name}" for name in dict.fromkeys(names)))


@perform.register
def _end_turn(effect: actions.EndTurn, context: Context) -> None:
    """724.1"""
    game = context.game
    game.say(say.TURN_ENDED)
    game.state.waiting = ()
    do(context, [move(game, entity, Zone.EXILE) for entity in game.stack])
    while check_state_based_actions(game):
        pass
    game.state.turn_ended = True


@perform.register
def _set_time(effect: actions.SetTime, context: Context) -> None:
    do(context, set_time(context.game, effect.time))


@perform.register
def _increase_speed(effect: actions.IncreaseSpeed, context: Context) -> None:
    player = context.game.player(context.actor)
    context.game.put_player(player._replace(speed=player.speed + 1))
    context.game.say(say_events.SPEED, player.id, speed=player.speed + 1)
