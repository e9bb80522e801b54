"""Storied (702.195)."""

from engine.abilities.keyworded import ENDURING_STORY
from engine.game.event import Event
from engine.game.events import Designation
from engine.game.game import Game
from engine.rules.survey import survey

_STORIED_TYPES = ("Artifact", "Saga", "Legendary")
_NEEDED = 3


def begin_stories(game: Game) -> list[Event]:
    if not (storied := survey(game).having("storied")):
        return []
    return [
        Designation(actor=player, subject=player, detail=ENDURING_STORY, rule="702.195a")
        for player in game.apnap(set(map(game.controller, storied)))
        if ENDURING_STORY not in game.player(player).designations
        and sum(not game.view(one).types.isdisjoint(_STORIED_TYPES) for one in game.permanents(player)) >= _NEEDED
    ]
