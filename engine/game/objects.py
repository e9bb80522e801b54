"""Objects and players. All are immutable, so that a snapshot only copies containers."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from engine.abilities.cards import BOTH_HALVES, Card, Characteristics
from engine.abilities.flow import Duration
from engine.abilities.node import Ability, Effect, Filter, Pattern, Ref, Trait
from engine.abilities.rooms import DOORS
from engine.abilities.terms import Zone
from engine.game.event import Event

Id: TypeAlias = int
"""An object or a player. Players are numbered from 0 in turn order."""
Ids: TypeAlias = tuple[Id, ...]
FIRST_OBJECT: Id = 100
NOBODY: Id = -1
EMPTY: Mapping[Any, Any] = MappingProxyType({})


class Frame(NamedTuple):
    """What the words of one spell or ability refer to."""

    source: Id
    controller: Id
    ability: Ability | None = None
    actor: Id = NOBODY
    x: int | None = None
    named: Mapping[str, Ids] = EMPTY
    numbers: Mapping[object, int] = EMPTY
    trigger: tuple[Event, ...] = ()
    """The events that triggered the ability, or the one being replaced."""
    done: tuple[Event, ...] = ()
    """The events of its costs and of its instructions so far."""
    stack_id: Id = NOBODY


class Part(NamedTuple):
    """A mode, a spliced text or a whole effect, with its own targets."""

    effect: Effect
    targets: Mapping[str, Ids] = EMPTY
    shares: Mapping[Id, int] = EMPTY
    """The announced division (601.2d)."""


class Stacked(NamedTuple):
    kind: str
    """ "spell", "activated ability" or "triggered ability"."""
    frame: Frame
    parts: tuple[Part, ...] = ()

    @property
    def targets(self) -> list[Id]:
        return [target for part in self.parts for targets in part.targets.values() for target in targets]


class Mana(NamedTuple):
    kind: str
    source: Id = NOBODY
    snow: bool = False
    only_for: Filter | None = None
    riders: tuple[Effect, ...] = ()
    """What happens when it is spent (106.6)."""
    lasts: str = ""
    """ "turn" or "combat", if it is kept as steps and phases end."""


class Casting(NamedTuple):
    """How a spell was cast. The permanent that it becomes keeps this (400.7d)."""

    caster: Id = NOBODY
    origin: Zone | None = None
    paid: tuple[str, ...] = ()
    """The way of casting and each optional cost, once for each payment."""
    x: int = 0
    spent: tuple[Mana, ...] | None = None
    """None if the mana was taken as paid, so that its colours aren't known."""
    total: int = 0
    promised: Id = NOBODY
    """Who was promised its gift (702.174a)."""
    controlled: tuple[Filter, ...] = ()
    """Of the kinds of permanent that its text asks about, those that its caster controlled."""
    as_sorcery: bool = False
    """Whether a sorcery could have been cast then."""


class GameObject(NamedTuple):
    id: Id
    card: Card
    owner: Id
    controller: Id
    """Before control-changing effects; in last known information, after them."""
    zone: Zone
    identity: Id
    """The same for all the objects that one card becomes."""
    timestamp: int = 0
    face: int = BOTH_HALVES
    token: bool = False
    copy: bool = False
    """A copy of a spell or of a card."""
    copied: Characteristics | None = None
    """The copiable values that it entered with (707.5)."""
    tapped: bool = False
    face_down: bool = False
    phased_out_under: Id | None = None
    counters: Mapping[str, int] = EMPTY
    counters_timestamp: int = 0
    damage: int = 0
    deathtouched: bool = False
    attached_to: Id | None = None
    protector: Id | None = None
    held_by: Id = NOBODY
    """The controller when last looked at, to notice a change of control."""
    summoning_sick: bool = True
    started_untapped: bool = False
    designations: frozenset[str] = frozenset()
    casting: Casting | None = None
    stacked: Stacked | None = None
    merged: Ids = ()
    """The other components of a merged permanent, which wait outside every zone (730.2)."""

    @property
    def printed(self) -> Characteristics:
        card = self.card
        if card.layout == "normal" and self.copied is None and card.faces[0].room is None:
            return card.faces[0]
        values, room = self.copied or card.face(self.face), self.room
        return room.with_doors(self.unlocked, values) if room and self.zone is Zone.BATTLEFIELD else values

    @property
    def room(self) -> Card | None:
        """The Room card that it is, or is a copy of."""
        if self.card.is_room and not self.copied:
            return self.card
        return (self.copied or self.card.whole).room

    @property
    def unlocked(self) -> frozenset[int]:
        """The halves of a Room that are unlocked. The one that was cast is, from the start (709.5d)."""
        cast = self.face if self.room is self.card else None
        return frozenset(half for half, door in enumerate(DOORS) if half == cast or door in self.designations)

    @property
    def is_ability(self) -> bool:
        return self.stacked is not None and self.stacked.kind != "spell"


class Player(NamedTuple):
    id: Id
    name: str
    team: int
    life: int = 20
    counters: Mapping[str, int] = EMPTY
    pool: tuple[Mana, ...] = ()
    lost: bool = False
    won: bool = False
    drew_from_nothing: bool = False
    speed: int = 0
    designations: frozenset[str] = frozenset()
    commander_damage: Mapping[Id, int] = EMPTY


class Lasting(NamedTuple):
    """A continuous effect from a resolved spell or ability (611.2)."""

    timestamp: int
    frame: Frame
    subject: Ref
    traits: tuple[Trait, ...]
    duration: Duration
    turn: int
    """The turn in which it began."""


class Delayed(NamedTuple):
    """603.7"""

    timestamp: int
    frame: Frame
    event: Pattern
    effect: Effect
    duration: Duration | None
    once: bool
    turn: int


class Waiting(NamedTuple):
    """An ability that has triggered and is not yet on the stack."""

    frame: Frame
    effect: Effect
    cause: int | None = None
    delayed: bool = False


class Combat(NamedTuple):
    attackers: Mapping[Id, Id] = EMPTY
    """Each attacking creature, and the player, planeswalker or battle that it attacks."""
    defending: Mapping[Id, Id] = EMPTY
    """Each creature that has been an attacker in this combat, and its defending player (508.5)."""
    blocks: tuple[tuple[Id, Id], ...] = ()
    """Pairs of blocker and attacker."""
    blockers: frozenset[Id] = frozenset()
    blocked: frozenset[Id] = frozenset()
    blocks_declared: bool = False
    struck_first: frozenset[Id] | None = None
    left: frozenset[Id] = frozenset()
    """Attacked permanents that were removed from combat (506.4c)."""


def with_counters(counters: Mapping[str, int], kind: str, change: int) -> Mapping[str, int]:
    changed = {**counters, kind: counters.get(kind, 0) + change}
    return {name: count for name, count in changed.items() if count > 0}
