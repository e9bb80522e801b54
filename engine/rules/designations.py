"""Gaining and losing designations."""

from engine.abilities.designations import BLESSING, INITIATIVE, MONARCH, RING_BEARER
from engine.abilities.keyworded import ENDURING_STORY
from engine.abilities.terms import Verb, Zone
from engine.game import events
from engine.game.event import Event
from engine.game.events import Designation
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.trace import Phrase
from engine.game.wording.events import tell
from engine.keywords.designations import PERMANENTS_TO_ASCEND
from engine.rules.commit import commit
from engine.rules.moving import move
from engine.rules.survey import survey

UNTIL_NEW_MONARCH = "exiled until an opponent becomes the monarch"
_PHRASES = {
    MONARCH: Phrase("event", "{0} {0:become} the monarch.", "725.1", "deciding"),
    INITIATIVE: Phrase("event", "{0} {0:take} the initiative.", "726.1", "deciding"),
    BLESSING: Phrase("event", "{0} {0:get} the city's blessing.", "702.131c", "deciding"),
    RING_BEARER: Phrase("event", "{0} becomes its controller's Ring-bearer.", "701.54a"),
    "monstrous": Phrase("event", "{0} becomes monstrous.", "701.37a"),
    "suspected": Phrase("event", "{0} becomes suspected: it has menace and can't block.", "701.60c"),
    "harnessed": Phrase("event", "{0} becomes harnessed.", "701.64a"),
}
_LOST = Phrase("event", "{0} is no longer {title}.")


class _Conferred(events.Designation):
    """A designation with wording of its own."""


class DesignationLost(Event):
    """The subject, a permanent, loses the designation `title`."""

    verb: Verb = Verb.KEYWORD_ACTION
    title: str


def confer(actor: Id, subject: Id, designation: str) -> Event:
    kind = _Conferred if designation in _PHRASES else events.Designation
    return kind(actor=actor, subject=subject, detail=designation)


@tell.register
def _tell_conferred(event: _Conferred, game: Game) -> int:
    return game.say(_PHRASES[event.detail], event.subject, rule=event.rule, event=event)


@tell.register
def _tell_lost(event: DesignationLost, game: Game) -> int:
    title = "a Ring-bearer" if event.title == RING_BEARER else event.title
    return game.say(_LOST, event.subject, rule=event.rule, event=event, title=title)


@commit.register
def _lose(event: DesignationLost, game: Game) -> None:
    thing = game[event.subject]
    game.put(thing._replace(designations=thing.designations - {event.title}))


def ascend(game: Game) -> list[Event]:
    """702.131b"""
    if not (ascending := survey(game).having("ascend")):
        return []
    return [
        confer(player, player, BLESSING)
        for player in game.apnap(set(map(game.controller, ascending)))
        if BLESSING not in game.player(player).designations and len(game.permanents(player)) >= PERMANENTS_TO_ASCEND
    ]


def return_for_new_monarch(game: Game) -> list[Event]:
    """610.3. `state.uses` holds the length of the log when each card was exiled."""
    due: list[Event] = []
    for (player, key), cards in game.state.linked.items():
        for card in filter(game.exists, cards) if key == UNTIL_NEW_MONARCH else ():
            since = game.state.log[game.state.uses[key, card] :]
            crowned = (one.subject for one in since if isinstance(one, events.Designation) and one.detail == MONARCH)
            if any(game.are_opponents(player, monarch) for monarch in crowned) and not game[card].token:
                due.append(move(game, card, Zone.BATTLEFIELD, rule="610.3"))
    return due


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
