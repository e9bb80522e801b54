"""Effects on the turn itself."""

from engine.abilities import actions, filters, flow, patterns, refs
from engine.abilities.actions import turns
from engine.abilities.replacements import DoInstead, Replace
from engine.abilities.terms import COMBAT_PHASE, MAIN_PHASES, Step, Verb, Zone
from engine.effects.control_flow import repeats
from engine.game.context import Context, count, fits, holds, perform, players
from engine.game.events import StepBegins
from engine.game.objects import Id
from engine.game.trace import Name
from engine.game.wording import turn as say
from engine.rules.durations import begin_effect
from engine.rules.happen import do
from engine.rules.immediate import set_time
from engine.rules.moving import move
from engine.rules.state_based import check_state_based_actions
from engine.rules.turn import add_turn

_PHASE_ENDS = (Step.DRAW, Step.END_OF_COMBAT, Step.CLEANUP, *MAIN_PHASES)


@perform.register
def _extra_turn(effect: actions.ExtraTurn, context: Context) -> None:
    for _ in repeats(count(effect.times, context)):
        add_turn(context.game, context.actor, context.frame.stack_id)
        context.game.say(say.EXTRA_TURN_ADDED, context.actor)


@perform.register
def _skip_next(effect: turns.SkipNext, context: Context) -> None:
    who = refs.Exactly((context.actor,))
    step, until = effect.step, flow.THIS_TURN if effect.this_turn else flow.FOREVER
    event = patterns.Begins((step,), filters.Is(who)) if step else patterns.Does(Verb.TAKE_TURN, filters.Is(who))
    for _ in repeats(count(effect.times, context)):
        what = "combat phase" if step in COMBAT_PHASE else step or "turn"
        context.game.say(say.WILL_SKIP, context.actor, what=what)
        begin_effect(context.game, context.frame, who, (Replace(event, DoInstead(), once=True),), until)


@perform.register
def _control_player(effect: turns.ControlPlayer, context: Context) -> None:
    for player in players(effect.player, context):
        context.game.state.to_be_controlled[player] = context.you, effect.then_extra_turn
        context.game.say(say.WILL_CONTROL, context.you, player)


@holds.register
def _in_added(condition: turns.InAdded, context: Context) -> bool:
    state = context.game.state
    return context.frame.stack_id == (state.turn_adder if condition.what == "turn" else state.combat_adder)


@holds.register
def _own_turn_number(condition: turns.OwnTurnNumber, context: Context) -> bool:
    """A scenario that doesn't begin with the game is taken to be past the first few turns."""
    game = context.game
    earlier = sum(active in game.team(context.you) for active, _, _ in game.state.turn_starts)
    if not game.settings.from_the_start and game.is_active(context.you):
        game.assumed[f"The game is past {Name(game.name(context.you)):'s} turn {max(condition.places)}."] = None
    return game.settings.from_the_start and game.is_active(context.you) and earlier + 1 in condition.places


@holds.register
def _in_extra_turn(condition: turns.InExtraTurn, context: Context) -> bool:
    return context.game.state.turn_adder is not None


@holds.register
def _first_of_turn(condition: turns.FirstOfTurn, context: Context) -> bool:
    game = context.game
    begun = [
        event
        for event in game.this_turn
        if isinstance(event, StepBegins) and event.step is condition.step and event.actor == game.state.active
    ]
    within = COMBAT_PHASE if condition.step in COMBAT_PHASE else (condition.step,)
    return len(begun) <= 1 and game.state.step in within


@perform.register
def _extra_steps(effect: actions.ExtraSteps, context: Context) -> None:
    state = context.game.state
    if effect.only_after_main and state.step not in MAIN_PHASES:
        return
    if effect.own_turn_only and not context.game.is_active(context.actor):
        return
    if effect.after_step:
        state.steps_left = effect.steps + state.steps_left
        context.game.say(say.EXTRA_STEP, step=effect.steps[0])
        return
    state.combat_adders += (context.frame.stack_id,) * effect.steps.count(Step.BEGINNING_OF_COMBAT)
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


@fits.register
def _attacked_last_turn(wanted: turns.AttackedLastTurn, entity: Id, context: Context) -> bool:
    game = context.game
    for player in players(wanted.whose, context) if wanted.whose else [game.controller(entity)]:
        own = [(start, end) for active, start, end in game.state.turn_starts if active in game.team(player)]
        events = game.state.log[slice(*own[-1])] if own else []
        if any(event.verb is Verb.ATTACK and event.actor == entity for event in events):
            return True
    return False
