"""Adding to the board what counters do by the rules (122.1)."""

from collections.abc import Iterator

from engine.abilities import changes, filters, refs
from engine.abilities.node import RuleChange
from engine.game.board import Board, InForce
from engine.game.game import Game
from engine.game.objects import Frame
from engine.keywords.counters import BY_COUNTER, RADIATION
from engine.rules.continuous import Continuous

_EQUIPPED = refs.All(
    filters.every(filters.CREATURE, filters.HasAttached(filters.every(filters.ITSELF, filters.HasType("Equipment"))))
)


def counter_effects(game: Game) -> Iterator[Continuous]:
    """122.1j"""
    for entity in game.permanents():
        thing = game[entity]
        if honed := thing.counters.get("hone"):
            frame = Frame(entity, thing.controller)
            yield Continuous(frame, _EQUIPPED, (changes.Pump(honed, 0),), thing.counters_timestamp)


def index_counters(game: Game, board: Board) -> None:
    for entity in game.permanents():
        for kind in game[entity].counters:
            if static := BY_COUNTER.get(kind):
                frame = Frame(entity, game.controller(entity), static)
                for part, trait in enumerate(static.traits):
                    if isinstance(trait, RuleChange):
                        rule = InForce(trait, static.subject, frame, None, (entity, kind, part))
                        board.rules.setdefault(type(trait), []).append(rule)
    for player in game.state.players:
        if "rad" in player.counters:
            board.triggers.append((Frame(player.id, player.id, RADIATION), RADIATION))
