"""Searches that another player controls, or takes the results of."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from engine.abilities.overseeing import ControlledWhileSearching, ExilesWhatIsFound
from engine.abilities.rule_changes import MayPlay, Way
from engine.abilities.rule_changes.paying import SpendAsThough
from engine.abilities.terms import Zone
from engine.effects.playing import let_play_from_exile
from engine.game.events import Move
from engine.game.game import Game
from engine.game.objects import Id
from engine.rules.happen import happen
from engine.rules.in_force import rules_on
from engine.rules.moving import move

_WITH_ANY_COLOR = MayPlay(way=Way("", traits=(SpendAsThough(),)))


@contextmanager
def searching_own_library(game: Game, player: Id) -> Iterator[None]:
    """723.1a: of several effects, the latest decides."""
    before = game.state.controlled
    for found in sorted(
        rules_on(game, player, ControlledWhileSearching), key=lambda one: game[one.context.source].timestamp
    ):
        game.state.controlled = {**before, player: found.context.you}
    try:
        yield
    finally:
        game.state.controlled = before


def kept(game: Game, player: Id, cards: Sequence[Id]) -> list[Id]:
    """Those of the cards, found in a search of the player's own library, that the search's effect still gets."""
    takers = sorted(rules_on(game, player, ExilesWhatIsFound), key=lambda one: game[one.context.source].timestamp)
    if not takers:
        return list(cards)
    for event in happen(game, [move(game, card, Zone.EXILE, actor=player) for card in cards]):
        if isinstance(event, Move) and event.to is Zone.EXILE:
            let_play_from_exile(event.new, _WITH_ANY_COLOR, takers[-1].context)
    return []
