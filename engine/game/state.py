"""Everything that a snapshot has to restore."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.abilities.cards import Characteristics
from engine.abilities.terms import Step, Zone
from engine.game.event import Event
from engine.game.objects import FIRST_OBJECT, NOBODY, Combat, Delayed, GameObject, Id, Ids, Lasting, Player, Waiting


class Settings(NamedTuple):
    commander: bool = False
    two_headed: bool = False
    mana_tracked: bool = False
    from_the_start: bool = False


class LastKnown(NamedTuple):
    """608.2h. An object about to enter is seen through one of these too (614.12)."""

    object: GameObject
    view: Characteristics
    copiable: Characteristics
    combat: Combat


@dataclass
class State:
    players: list[Player]
    objects: dict[Id, GameObject] = field(default_factory=dict)
    zones: dict[tuple[Zone, Id], Ids] = field(default_factory=dict)
    """Bottom first. The battlefield and the stack belong to NOBODY."""
    last_known: dict[Id, LastKnown] = field(default_factory=dict)
    linked: dict[tuple[Id, str], Ids] = field(default_factory=dict)
    chosen: dict[tuple[Id, str], str] = field(default_factory=dict)
    """The colour, type or name chosen for an object (607.2d)."""
    uses: dict[tuple[object, ...], int] = field(default_factory=dict)
    """How often something with a limit has been used."""
    commanders: dict[Id, int] = field(default_factory=dict)
    """Each commander's identity, and how often it was cast from the command zone."""
    worlds: dict[Id, int] = field(default_factory=dict)
    """When each world permanent became one (704.5k)."""
    controlled: dict[Id, Id] = field(default_factory=dict)
    """Each player who is controlled this turn, and by whom (723)."""
    log: list[Event] = field(default_factory=list)
    turn_began_at: int = 0
    last_turn_began_at: int = 0
    checked_at: int = 0
    """The length of the log at the last check of state-based actions."""
    effects: tuple[Lasting, ...] = ()
    delayed: tuple[Delayed, ...] = ()
    exiled_until_gone: tuple[tuple[Id, Id, Zone], ...] = ()
    """A permanent, what it holds in exile, and the zone to return that to (610.3)."""
    waiting: tuple[Waiting, ...] = ()
    combat: Combat = field(default_factory=Combat)
    turn: int = 1
    active: Id = 0
    last_active: Id = 0
    in_rotation: Id = 0
    """Whose ordinary turn was the last, so that extra turns don't change the order."""
    extra_turns: Ids = ()
    turn_adders: Ids = ()
    """For each of `extra_turns`, the spell or ability that added it."""
    turn_adder: Id | None = None
    """That of this turn, if it is an extra one."""
    combat_adders: Ids = ()
    combat_adder: Id | None = None
    to_be_controlled: dict[Id, tuple[Id, bool]] = field(default_factory=dict)
    """Who will control each player in their next turn, and whether an extra turn follows it (723.1)."""
    turn_starts: tuple[tuple[Id, int, int], ...] = ()
    """For each earlier turn: whose it was, and where it starts and ends in the log."""
    bands: tuple[Ids, ...] = ()
    combat_ended: bool = False
    step_began: int = 0
    """The clock as this step began."""
    derived: object = None
    """A cache: the last board, and all that it depends on."""
    board_reads_events: bool = True
    """Whether an event that changes no object may yet change that board."""
    working: dict[tuple[Zone, Id], tuple[Ids, list[Id]]] = field(default_factory=dict)
    """A cache: a zone as last seen, and its cards that have abilities which function there."""
    step: Step = Step.FIRST_MAIN
    steps_left: tuple[Step, ...] = ()
    turn_ended: bool = False
    priority: Id = NOBODY
    time: str | None = None
    next_id: Id = FIRST_OBJECT
    clock: int = 0
    shuffles: int = 0

    def link(self, holder: Id, key: str, *entities: Id) -> None:
        """Add to what a linked ability refers to (607)."""
        self.linked[holder, key] = (*self.linked.get((holder, key), ()), *entities)

    def copy(self) -> "State":
        twin = State.__new__(State)
        twin.__dict__ = parts = vars(self).copy()
        for name in _CONTAINERS:
            parts[name] = parts[name].copy()
        return twin


_CONTAINERS = [name for name, value in vars(State([])).items() if isinstance(value, dict | list)]
