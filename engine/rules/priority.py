"""Priority (117): state-based actions and triggers, then each player in turn, until all pass."""

from engine.game.game import Game
from engine.game.objects import NOBODY
from engine.game.wording import turn as say
from engine.rules.loops import LoopWatch, draw
from engine.rules.resolution import resolve_top
from engine.rules.stacking import put_triggers_on_stack
from engine.rules.state_based import check_state_based_actions

_CHECKS_IN_A_LOOP = 100


def prepare(game: Game) -> bool:
    """117.5. True if anything happened."""
    for repeat in range(_CHECKS_IN_A_LOOP):
        if not (check_state_based_actions(game) or put_triggers_on_stack(game)):
            return repeat > 0
    raise draw(game)


def give_priority(game: Game) -> None:
    """Play until everyone passes with the stack empty (500.2)."""
    holder, passes, rule = game.state.active, 0, "117.3a"
    loops = LoopWatch(game)
    while not (game.state.turn_ended or game.state.combat_ended):
        prepare(game)
        living = game.in_turn_order(holder)
        holder = game.state.priority = living[0]  # 800.4j
        game.say(say.PRIORITY, holder, rule=rule)
        if game.players.act(holder):
            passes, rule, loops = 0, "117.3c", LoopWatch(game)
            continue
        game.say(say.PASS, holder)
        game.state.priority, passes = NOBODY, passes + 1
        if passes < len(living):
            holder, rule = living[1], "117.3d"
            continue
        if not game.stack:
            break
        loops.look()
        resolve_top(game)
        holder, passes, rule = game.state.active, 0, "117.3b"
    game.state.priority = NOBODY
