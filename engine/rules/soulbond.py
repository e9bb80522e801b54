"""Creatures paired by soulbond (702.95)."""

from engine.game.game import Game
from engine.game.objects import Id, Ids
from engine.game.trace import Phrase

PAIRED = Phrase("event", "{0} and {1} become paired.", "702.95b")
UNPAIRED = Phrase("event", "{0} and {1} are no longer paired.", "702.95e")
_MATE, _KEEPER = "paired with", "paired under"


def mates(game: Game, creature: Id) -> Ids:
    return game.state.linked.get((creature, _MATE), ())


def pair(game: Game, one: Id, other: Id) -> None:
    game.say(PAIRED, one, other)
    for creature, mate in ((one, other), (other, one)):
        game.state.linked[creature, _MATE] = (mate,)
        game.state.linked[creature, _KEEPER] = (game.controller(creature),)
    game.changed()


def break_pairs(game: Game) -> None:
    """702.95e. A phased-out creature is treated as though it were gone (702.26b)."""
    if not (linked := game.state.linked):
        return
    for creature in [entity for entity, key in linked if key == _MATE]:
        stays = game.on_battlefield(creature) and game.is_a(creature, "Creature")
        if not stays or (game.controller(creature),) != linked[creature, _KEEPER]:
            for mate in linked.pop((creature, _MATE), ()):
                game.say(UNPAIRED, creature, mate)
                del linked[mate, _MATE]
                game.changed()
