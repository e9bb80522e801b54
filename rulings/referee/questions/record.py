"""Looking things up in what has happened."""

from collections.abc import Iterator, Sequence

from engine.abilities.cards import BLANK
from engine.abilities.terms import Verb, Zone
from engine.game.event import Event
from engine.game.events import Move
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, GameObject, Id
from engine.game.trace import Entry, Phrase
from engine.game.wording.stack import ON_THE_STACK, RESOLVES, STARTS_TO_RESOLVE
from rulings.referee.replies import causes, entry_of

_RESULTS_OF_DAMAGE = (Verb.GAIN_LIFE, Verb.LOSE_LIFE, Verb.PUT_COUNTERS)


def current(game: Game, objects: Sequence[Id]) -> Id:
    """The player, or the object as it is, or as it last was on the battlefield."""
    if is_player(objects[0]):
        return objects[0]
    return next((one for one in objects[::-1] if game[one].zone is Zone.BATTLEFIELD), objects[-1])


def known_objects(game: Game) -> list[GameObject]:
    state = game.state
    known = {one.object.id: one.object for one in state.last_known.values()} | dict(state.objects)
    return [known[one] for one in sorted(known) if known[one].zone is not Zone.OUTSIDE]


def without_filler(game: Game) -> list[GameObject]:
    """The known objects, less the blank cards that fill the libraries, which are most of them."""
    state = game.state
    known = (*state.objects.values(), *(one.object for one in state.last_known.values()))
    library, outside = Zone.LIBRARY, Zone.OUTSIDE  # Python 3.11 is slow to look up a member of an enum.
    return [one for one in known if (one.zone is not library or one.card is not BLANK) and one.zone is not outside]


def histories(game: Game, objects: Sequence[Id] | None = None) -> list[list[Id]]:
    """For each card or token among the objects, or in the game, all that it has been, the oldest first."""
    wanted = None if objects is None else {game[one].identity for one in objects}
    found: dict[Id, list[Id]] = {}
    for thing in known_objects(game):
        if not thing.is_ability if wanted is None else thing.identity in wanted:
            found.setdefault(thing.identity, []).append(thing.id)
    return list(found.values())


def moves_of(game: Game, objects: Sequence[Id]) -> list[Move]:
    return [event for event in game.state.log if isinstance(event, Move) and event.subject in objects]


def entries(game: Game, *phrases: Phrase) -> Iterator[tuple[int, Entry]]:
    return ((index, entry) for index, entry in enumerate(game.trace) if entry.phrase in phrases)


def source_of(game: Game, entity: Id) -> Id:
    """An ability's source, or else the thing itself."""
    if entity == NOBODY or is_player(entity):
        return entity
    thing = game.state.objects.get(entity) or (known.object if (known := game.state.last_known.get(entity)) else None)
    return thing.stacked.frame.source if thing and thing.stacked and thing.is_ability else entity


def leads_back_to(game: Game, index: int | None, objects: Sequence[Id]) -> bool:
    """Through the trace's causes, and from a trigger to its event."""
    stacked = {entry.about[1]: at for at, entry in entries(game, ON_THE_STACK)}
    while chain := causes(game, index):
        if any(source_of(game, one) in objects for step in chain for one in game.trace[step].about):
            return True
        first = game.trace[chain[0]]
        index = stacked.pop(first.about[0], None) if first.phrase is RESOLVES else None
    return False


def comes_from(game: Game, event: Event, objects: Sequence[Id]) -> bool:
    """Whether they did it, or set off what did."""
    if event.source in objects or (event.verb is Verb.DAMAGE and event.actor in objects):
        return True
    if (
        event.source == NOBODY
        and event.verb in _RESULTS_OF_DAMAGE
        and any(one.verb is Verb.DAMAGE and one.actor in objects for one in game.state.log)
    ):
        return event.verb is not Verb.GAIN_LIFE or any(game.view(one).has("lifelink") for one in objects)
    return leads_back_to(game, entry_of(game, event), objects)


def ability_behind(game: Game, event: Event) -> str:
    """The text of the ability whose resolution this was part of."""
    for step in causes(game, entry_of(game, event))[::-1]:
        if game.trace[step].phrase in (RESOLVES, STARTS_TO_RESOLVE):
            stacked = game[game.trace[step].about[0]].stacked
            return stacked.frame.ability.text if stacked and stacked.frame.ability else ""
    return ""


def happened(game: Game) -> list[Event]:
    """The events that the trace tells, which leaves out those that were only stated as history."""
    return [entry.event for entry in game.trace if entry.event]


def aimed_at(game: Game, objects: Sequence[Id]) -> list[Id]:
    """The spells and abilities that targeted them."""
    return [event.actor for event in game.state.log if event.verb is Verb.TARGET and event.subject in objects]


def steps_to(game: Game, events: Sequence[Event]) -> tuple[int, ...]:
    own = set(map(id, events))
    found = [index for index, entry in enumerate(game.trace) if id(entry.event) in own]
    return tuple(sorted({step for index in found[:20] for step in causes(game, index)}))
