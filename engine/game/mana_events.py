"""Announcements of activating and paying."""

from engine.abilities.terms import Verb
from engine.game.event import Event
from engine.game.objects import Frame, Mana

TAPPED, TAPPED_AGAIN = "tapped", "tapped again"
"""The `detail` of the first and of any later mana that one tapping for mana makes (106.12)."""


class Activation(Event):
    """The subject is the ability on the stack; a mana ability has none."""

    verb: Verb = Verb.ACTIVATE
    frame: Frame


class Spending(Event):
    """The actor has paid this mana for the subject, a spell or ability."""

    verb: Verb = Verb.KEYWORD_ACTION
    detail: str = "spend"
    mana: tuple[Mana, ...]
