"""The events that change a game."""

from typing import NamedTuple

from engine.abilities.cards import Card, Characteristics
from engine.abilities.terms import Step, Verb, Zone
from engine.game.event import Event
from engine.game.objects import NOBODY, Frame, Id, Mana


class Entry(NamedTuple):
    """The state in which an object arrives in its new zone."""

    controller: Id = NOBODY
    tapped: bool = False
    face: int | None = None
    face_down: bool = False
    counters: tuple[tuple[str, int], ...] = ()
    attached_to: Id | None = None
    attacking: bool = False
    defender: Id | None = None
    copied: Characteristics | None = None
    protector: Id | None = None
    designations: frozenset[str] = frozenset()
    components: tuple[Id, ...] = ()
    """Other cards that become part of the same permanent (701.42a)."""


class Move(Event):
    """The subject changes zone and becomes the object `new` (400.7)."""

    verb: Verb = Verb.MOVE
    origin: Zone
    to: Zone
    new: Id
    position: int = 0
    entry: Entry = Entry()


class Reorder(Event):
    """The subject goes to another position in its library. It changes no zone."""

    verb: Verb = Verb.KEYWORD_ACTION
    detail: str = "reorder"
    position: int = 0


class Destroy(Event):
    verb: Verb = Verb.DESTROY
    regenerable: bool = True


class Draw(Event):
    verb: Verb = Verb.DRAW


class FailedDraw(Event):
    verb: Verb = Verb.KEYWORD_ACTION


class Damage(Event):
    """The actor is the source of the damage."""

    verb: Verb = Verb.DAMAGE
    detail: str = "noncombat"


class LifeChange(Event):
    """The actor gains or loses life."""


class CounterChange(Event):
    """Counters of the kind `detail` are put on the subject or removed."""


class StatusChange(Event):
    """The subject taps, untaps, phases, transforms or turns over."""


class Attachment(Event):
    """The actor becomes attached to the subject, or unattached from it."""


class Designation(Event):
    """The subject gains the designation `detail`."""

    verb: Verb = Verb.KEYWORD_ACTION


class CreateTokens(Event):
    verb: Verb = Verb.CREATE
    token: Card
    entry: Entry = Entry()


class AddMana(Event):
    """The subject is the mana's source; `detail` is "tapped" if it was tapped for mana (106.12)."""

    verb: Verb = Verb.ADD_MANA
    mana: tuple[Mana, ...]


class Shuffle(Event):
    """The subject is the library's owner."""

    verb: Verb = Verb.SHUFFLE


class GameResult(Event):
    """The actor wins or loses."""


class StepBegins(Event):
    verb: Verb = Verb.BEGIN
    step: Step


class NotBlocked(Event):
    """The actor attacks the subject and no creature blocked it."""

    verb: Verb = Verb.KEYWORD_ACTION
    detail: str = "go unblocked"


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
