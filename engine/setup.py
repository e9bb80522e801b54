"""Starting a game."""

import engine.effects  # noqa: F401  (registers what every node means)
from engine.game.game import Game
from engine.game.objects import Player
from engine.game.state import Settings
from engine.rules.deriving import derive


def new_game(players: list[Player], settings: Settings) -> Game:
    return Game(players, settings, derive)
