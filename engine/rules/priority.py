"""Priority (117): state-based actions and triggers, then each player in turn, until all pass."""

from engine.game.errors import GameOver
from engine.game.game import Game
from engine.game.objects import NOBODY
from engine.game.wording import turn as say
from engine.rules.resolution import resolve_top
from engine.rules.stacking import put_triggers_on_stack
from engine.rules.state_based import check_state_based_actions

_RESOLUTIONS_BEFORE_LOOKING_FOR_LOOPS = 12
_CHECKS_IN_A_LOOP = 100


def prepare(game: Game) -> bool:
    """117.5. True if anything happened."""
    for repeat in range(_CHECKS_IN_A_LOOP):
        if not (check_state_based_actions(game) or put_triggers_on_stack(game)):
            return repeat > 0
    raise _draw(game)


def give_priority(game: Game) -> None:
    """Play until everyone passes with the stack empty (500.2)."""
    holder, passes, rule = game.state.active, 0, "117.3a"
    resolutions = 0
    seen: dict[object, int] = {}
    while not (game.state.turn_ended or game.state.combat_ended):
        prepare(game)
        living = game.in_turn_order(holder)
        holder = game.state.priority = living[0]  # 800.4j
        game.say(say.PRIORITY, holder, rule=rule)
        if game.players.act(holder):
            passes, rule, resolutions, seen = 0, "117.3c", 0, {}
            continue
        game.say(say.PASS, holder)
        game.state.priority, passes = NOBODY, passes + 1
        if passes < len(living):
            holder, rule = living[1], "117.3d"
            continue
        if not game.stack:
            break
        resolutions += 1
        if resolutions > _RESOLUTIONS_BEFORE_LOOKING_FOR_LOOPS:
            position = _position(game)
            if seen.get(position) == game.free_choices:
                raise _draw(game)
            seen[position] = game.free_choices
        resolve_top(game)
        holder, passes, rule = game.state.active, 0, "117.3b"
    game.state.priority = NOBODY


def _position(game: Game) -> object:
    """The state without ids, timestamps or history."""
    things = sorted(
        (
            thing.zone,
            game.name(thing.id),
            game.controller(thing.id),
            thing.tapped,
            min(thing.damage, max(0, game.view(thing.id).toughness)),  # More than lethal changes nothing.
            sorted(thing.counters.items()),
            game.view(thing.id).power,
        )
        for thing in game.state.objects.values()
    )
    return repr(
        (things, [(player.life, sorted(player.counters.items()), len(player.pool)) for player in game.state.players])
    )


def _draw(game: Game) -> GameOver:
    game.say(say.LOOP)
    for player in game.state.players:
        game.put_player(player._replace(lost=True))
    return GameOver()
