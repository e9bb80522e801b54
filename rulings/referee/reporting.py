"""A played game as JSON."""

from functools import cache

from engine.abilities import types
from engine.abilities.mana import braced
from engine.abilities.terms import Zone
from engine.game.game import Game, is_player
from engine.game.objects import Id, Ids, Player
from engine.game.trace import Entry
from rulings.result import Permanent, PlayerState, Step

MOST_OF_THE_STACK = 50
"""Listed at each step of a trace, from the top."""


def _permanent(game: Game, entity: Id) -> Permanent:
    thing, view = game[entity], game.view(entity)
    creature, host = "Creature" in view.types, thing.attached_to
    return Permanent(
        name=view.name,
        token=thing.token,
        tapped=thing.tapped,
        power=view.power if creature else None,
        toughness=view.toughness if creature else None,
        damage=thing.damage,
        types=types.in_order(view.types),
        colors=[color for color in types.COLORS if color in view.colors],
        keywords=view.keywords,
        counters=dict(thing.counters),
        attached_to=None if host is None else game.player(host).name if is_player(host) else game.view(host).name,
        id=thing.identity,
    )


def _player(game: Game, player: Player) -> PlayerState:
    def names(zone: Zone) -> list[str]:
        return [game.state.objects[card].card.name for card in game.zone(zone, player.id)]

    return PlayerState(
        name=player.name,
        life=player.life,
        counters=dict(player.counters),
        mana_pool=braced(mana.kind for mana in player.pool),
        lost=player.lost,
        won=player.won,
        battlefield=[_permanent(game, entity) for entity in game.permanents(player.id)],
        hand=names(Zone.HAND),
        graveyard=names(Zone.GRAVEYARD),
        exile=names(Zone.EXILE),
        library=names(Zone.LIBRARY)[::-1],
        command=names(Zone.COMMAND),
    )


def player_states(game: Game) -> list[PlayerState]:
    return [_player(game, player) for player in game.state.players]


def trace_steps(game: Game) -> list[Step]:
    @cache
    def name(entity: Id) -> str:
        return game.name(entity) if entity in game.state.objects or entity in game.state.last_known else "a spell"

    @cache
    def shown(stack: Ids) -> list[str]:
        below = len(stack) - MOST_OF_THE_STACK
        return [f"{below} more"] * (below > 0) + list(map(name, stack[-MOST_OF_THE_STACK:]))

    def step(entry: Entry, following: Ids) -> Step:
        # An entry is made after something is put on the stack, but before something leaves it.
        stack = following if len(following) < len(entry.stack) else entry.stack
        kind = entry.phrase.kind
        found = Step(
            kind=kind,
            text=entry.text,
            rules=list(entry.rules),
            weight=entry.phrase.weight,
            stack=shown(stack).copy(),
        )
        if entry.about and is_player(entry.about[0]) and kind not in ("sba", "event", "note"):
            found["player"] = game.player(entry.about[0]).name
        return found

    return list(map(step, game.trace, [*(entry.stack for entry in game.trace[1:]), game.stack]))
