"""Events that players take for the one that a trigger waits for."""

import re
from collections.abc import Callable
from typing import NamedTuple

from engine.abilities.terms import Verb, Zone
from engine.game.event import Event
from engine.game.events import Move
from engine.game.game import Game
from rulings.referee.replies import Reply


class Lookalike(NamedTuple):
    awaited: str
    """A pattern for the trigger's condition."""
    fits: Callable[[Event], bool]
    text: str
    rule: str


def _is(*verbs: Verb) -> Callable[[Event], bool]:
    return lambda event: event.verb in verbs


def _is_put_in(event: Event) -> bool:
    played = event.verb in (Verb.RESOLVE, Verb.PLAY_LAND, Verb.CREATE)
    return isinstance(event, Move) and event.to is Zone.BATTLEFIELD and not played


def _is_put_in_hand(event: Event) -> bool:
    is_taken = isinstance(event, Move) and (event.origin, event.to) == (Zone.LIBRARY, Zone.HAND)
    return is_taken and event.verb is not Verb.DRAW


def _enters_attacking(event: Event) -> bool:
    return isinstance(event, Move) and event.entry.attacking


_CAST, _ENTERS = r"\bcasts?\b", r"\benters?\b"
_LOOKALIKES = (
    Lookalike(_CAST, _is(Verb.COPY), "A copy of a spell isn't cast.", "707.10"),
    Lookalike("cast this", _is_put_in, "What is put onto the battlefield isn't cast.", "601.2"),
    Lookalike(_CAST, _is(Verb.ACTIVATE), "An activated ability isn't a spell.", "112.1"),
    Lookalike(_CAST, _is(Verb.PLAY_LAND), "A land is played, and is never a spell.", "305.1"),
    Lookalike(r"\bdraws?\b", _is_put_in_hand, "A card that is put into a hand isn't drawn.", "121.5"),
    Lookalike(_ENTERS, _is(Verb.TURN_FACE_UP), "Turning face up isn't entering.", "708.8"),
    Lookalike(_ENTERS, _is(Verb.TRANSFORM), "Transforming isn't entering.", "712.18"),
    Lookalike(_ENTERS, _is(Verb.PHASE_IN), "Phasing in isn't entering.", "702.26d"),
    Lookalike(_ENTERS, _is(Verb.GAIN_CONTROL), "Changing control isn't entering.", "603.6a"),
    Lookalike(r"\b(leaves?|dies)\b", _is(Verb.PHASE_OUT), "Phasing out isn't leaving the battlefield.", "702.26d"),
    Lookalike(r"\battacks?\b", _enters_attacking, "What enters attacking isn't declared as an attacker.", "508.4"),
    Lookalike(r"\bsacrifices?\b", _is(Verb.DESTROY), "Being destroyed isn't being sacrificed.", "701.21a"),
    Lookalike(r"\bdiscards?\b", _is(Verb.MILL), "Only a card from a hand is discarded.", "701.9a"),
)


def lookalike(game: Game, awaited: str) -> Reply | None:
    """Why what did happen isn't what the words of a trigger's condition ask for."""
    for one in _LOOKALIKES:
        if re.search(one.awaited, awaited) and any(map(one.fits, game.state.log)):
            return Reply(None, one.text, (one.rule,))
    return None
