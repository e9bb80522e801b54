"""One look over the battlefield, shared by the checks that are made after every change."""

from typing import NamedTuple

from engine.abilities.ability import Keyword
from engine.abilities.cards import Characteristics
from engine.game.board import Board
from engine.game.game import Game
from engine.game.objects import GameObject, Id, Ids


class Survey(NamedTuple):
    board: Board
    zone: Ids
    permanents: list[GameObject]
    views: list[Characteristics]
    types: frozenset[str]
    """Every type that some permanent has."""
    keywords: frozenset[str]

    def of_type(self, word: str) -> list[tuple[GameObject, Characteristics]]:
        if word not in self.types:
            return []
        return [(thing, view) for thing, view in zip(self.permanents, self.views, strict=True) if word in view.types]

    def having(self, keyword: str) -> list[Id]:
        if keyword not in self.keywords:
            return []
        return [thing.id for thing, view in zip(self.permanents, self.views, strict=True) if view.has(keyword)]


def survey(game: Game) -> Survey:
    """Any change to an object makes a new board, so a survey is good for as long as its board is."""
    last: Survey | None = game.surveyed
    board = game.board
    if last is not None and last.board is board:
        return last
    objects, zone = game.state.objects, game.battlefield
    things = [thing for entity in zone if (thing := objects[entity]).phased_out_under is None]
    if last is not None and last.board.views is board.views and last.zone is zone:
        views, types, keywords = last.views, last.types, last.keywords
    else:
        views = [board.views.get(thing.id) or thing.printed for thing in things]
        types = frozenset().union(*{view.types for view in views})
        keywords = frozenset([one.name for view in views for one in view.abilities if isinstance(one, Keyword)])
    game.surveyed = found = Survey(board, zone, things, views, types, keywords)
    return found
