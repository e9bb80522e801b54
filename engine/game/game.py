"""A game: its state, what is derived from it, and its trace."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

from engine.abilities.cards import Card, Characteristics
from engine.abilities.node import Filter
from engine.abilities.terms import Zone
from engine.game import limits
from engine.game.board import Board
from engine.game.choices import Chooser, Defaults, Players
from engine.game.errors import Reason
from engine.game.event import Event
from engine.game.objects import FIRST_OBJECT, NOBODY, Frame, GameObject, Id, Ids, Player
from engine.game.state import LastKnown, Settings, State
from engine.game.trace import Entry, Miss, Name, Phrase, sentence

SHARED_ZONES = (Zone.BATTLEFIELD, Zone.STACK, Zone.OUTSIDE)
_STACK, _BATTLEFIELD = (Zone.STACK, NOBODY), (Zone.BATTLEFIELD, NOBODY)
_name = lru_cache(maxsize=2000)(Name)


def is_player(entity: Id) -> bool:
    return NOBODY < entity < FIRST_OBJECT


@lru_cache(maxsize=2000)
def _rule_numbers(*spaced: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(" ".join(spaced).split()))


class Snapshot(NamedTuple):
    state: State
    board: Board | None
    traced: int
    missed: int


class Game:
    def __init__(self, players: list[Player], settings: Settings, derive: Callable[["Game", Board], None]) -> None:
        self.state = State(players)
        self.settings = settings
        self.chooser: Chooser = Defaults()
        self.players: Players = Defaults()
        self.trace: list[Entry] = []
        self.misses: list[Miss] = []
        self.cause: int | None = None
        self.unsimulated: dict[tuple[str, str], None] = {}
        """Card names and texts that were not simulated and could have mattered."""
        self.assumed: dict[str, None] = {}
        """What was taken to be so because the game does not say, as sentences."""
        self.as_it_was: dict[Event, dict[Id, tuple[Characteristics, Id]]] = {}
        """The characteristics and controllers that the permanents in an event had then."""
        self.replacing: tuple[frozenset[object], ...] = ()
        """The replacement effects that new events come from (614.5)."""
        self.events_instead = 0
        """How many events have happened in place of the one that is being replaced."""
        self.arriving: set[Id] = set()
        """The permanents-to-be of the batch being replaced."""
        self.resolutions = 0
        self.work = 0
        self.free_choices = 0
        """How many decisions could have gone another way, which makes a loop not mandatory (104.4b)."""
        self.card_named: Callable[[str], Card | None] = lambda _: None
        """Finds a card that another one names, such as the back of a meld pair."""
        self.seeking: Callable[[Filter, Frame, int], None] = lambda *_: None
        """Told what objects are about to be chosen from, and how many too few fit."""
        self.surveyed: Any = None
        """A cache: the last look over the battlefield."""
        self.foreseen: tuple[Board, object, LastKnown] | None = None
        """A cache: the last token as it would enter, which serves for each one like it on the same board."""
        self.all_clear_at: object = None
        """A cache: the last moment at which no state-based action applied."""
        self._derive = derive
        self._board: Board | None = None

    @property
    def board(self) -> Board:
        """While the layers are being applied, this is the work so far."""
        if self._board is None:
            self._board = Board()
            self._derive(self, self._board)
        return self._board

    def changed(self) -> None:
        self._board = None

    def spend(self, work: int) -> None:
        """Count work, so that a game stops at the same point on every machine. Nothing undoes this."""
        self.work += work
        if self.work > limits.WORK:
            limits.check(work=self.work)

    def snapshot(self) -> Snapshot:
        return Snapshot(self.state.copy(), self._board, len(self.trace), len(self.misses))

    def restore(self, snapshot: Snapshot) -> None:
        vars(self.state).update(vars(snapshot.state.copy()))
        self._board = snapshot.board
        del self.trace[snapshot.traced :], self.misses[snapshot.missed :]

    @contextmanager
    def trying(self, chooser: Chooser | None = None) -> Iterator[None]:
        """Undo whatever is done inside, and ask no real player about it."""
        snapshot, kept = self.snapshot(), (self.chooser, self.players, self.cause, self.settings, self.free_choices)
        self.chooser, self.players = chooser or Defaults(), Defaults()
        try:
            yield
        finally:
            self.restore(snapshot)
            self.chooser, self.players, self.cause, self.settings, self.free_choices = kept

    # Objects

    def __getitem__(self, entity: Id) -> GameObject:
        """The object, or its last known information."""
        return self.state.objects.get(entity) or self.state.last_known[entity].object

    def exists(self, entity: Id) -> bool:
        """A phased-out permanent is treated as though it doesn't exist (702.26b)."""
        if (thing := self.state.objects.get(entity)) is not None:
            return thing.phased_out_under is None
        return is_player(entity) and not self.state.players[entity].lost

    def on_battlefield(self, entity: Id) -> bool:
        return not is_player(entity) and self.exists(entity) and self[entity].zone is Zone.BATTLEFIELD

    def view(self, entity: Id) -> Characteristics:
        """The characteristics after all continuous effects. A player has none."""
        if (view := (self._board or self.board).views.get(entity)) is not None:
            return view
        if (thing := self.state.objects.get(entity)) is not None:
            return thing.printed
        return Characteristics() if entity < FIRST_OBJECT else self.state.last_known[entity].view

    def copiable(self, entity: Id) -> Characteristics:
        if entity in self.state.objects:
            return self.board.copiable.get(entity) or self[entity].printed
        return self.state.last_known[entity].copiable

    def is_a(self, entity: Id, type_word: str) -> bool:
        return type_word in self.view(entity).types

    def controller(self, entity: Id) -> Id:
        """The owner, for an object with no controller (108.4a); a player, for themselves."""
        if entity < FIRST_OBJECT:
            return entity
        changed = (self._board or self.board).controllers.get(entity)
        return self[entity].controller if changed is None else changed

    def counters(self, entity: Id) -> Mapping[str, int]:
        return self.player(entity).counters if is_player(entity) else self[entity].counters

    def zone(self, zone: Zone, owner: Id = NOBODY) -> Ids:
        """Bottom first. Without an owner, that zone of every player."""
        if zone in SHARED_ZONES:
            return self.state.zones.get((zone, NOBODY), ())
        if owner == NOBODY:
            return sum([self.state.zones.get((zone, player.id), ()) for player in self.state.players], ())
        return self.state.zones.get((zone, owner), ())

    @property
    def stack(self) -> Ids:
        return self.state.zones.get(_STACK, ())

    @property
    def battlefield(self) -> Ids:
        """Phased-out permanents included."""
        return self.state.zones.get(_BATTLEFIELD, ())

    def permanents(self, controller: Id = NOBODY) -> list[Id]:
        objects = self.state.objects
        found = [entity for entity in self.battlefield if objects[entity].phased_out_under is None]
        return found if controller == NOBODY else [entity for entity in found if self.controller(entity) == controller]

    def new_id(self) -> Id:
        self.state.next_id += 1
        return self.state.next_id

    def timestamp(self) -> int:
        self.state.clock += 1
        return self.state.clock

    def put(self, thing: GameObject) -> None:
        self.state.objects[thing.id] = thing
        self._board = None

    def create(self, card: Card, owner: Id, zone: Zone) -> GameObject:
        """A new object that comes from no zone."""
        entity = self.new_id()
        thing = GameObject(entity, card, owner, owner, zone, entity, self.timestamp(), held_by=owner)
        self.place(thing)
        return thing

    def create_all(self, cards: Sequence[Card], owner: Id, zone: Zone) -> Sequence[Id]:
        """`create` for each, bottom first, without making the zone anew each time."""
        self._make_room(len(cards))
        state = self.state
        made = range(state.next_id + 1, state.next_id + 1 + len(cards))
        for entity, card in zip(made, cards, strict=True):
            state.next_id, state.clock = entity, state.clock + 1
            state.objects[entity] = GameObject(entity, card, owner, owner, zone, entity, state.clock, held_by=owner)
        key = (zone, NOBODY if zone in SHARED_ZONES else owner)
        state.zones[key] = (*state.zones.get(key, ()), *made)
        self._board = None
        return made

    def _make_room(self, count: int) -> None:
        limits.check(objects=len(self.state.objects) + count)

    def place(self, thing: GameObject, position: int = 0) -> None:
        """Add the object to its zone, `position` places from the top, or at the bottom for -1."""
        self._make_room(1)
        key = (thing.zone, NOBODY if thing.zone in SHARED_ZONES else thing.owner)
        there = self.state.zones.get(key, ())
        index = 0 if position < 0 else max(0, len(there) - position)
        self.state.zones[key] = (*there[:index], thing.id, *there[index:])
        self.put(thing)

    def take(self, entity: Id) -> GameObject:
        """Remove the object from its zone."""
        thing = self.state.objects.pop(entity)
        key = (thing.zone, NOBODY if thing.zone in SHARED_ZONES else thing.owner)
        there = self.state.zones[key]
        index = there.index(entity)
        self.state.zones[key] = there[:index] + there[index + 1 :]
        self._board = None
        return thing

    # Players

    def player(self, player: Id) -> Player:
        return self.state.players[player]

    def put_player(self, player: Player) -> None:
        self.state.players[player.id] = player
        self._board = None

    def in_turn_order(self, first: Id | None = None) -> list[Id]:
        """The players still in the game, in APNAP order (101.4) or starting from `first`."""
        players, start = self.state.players, self.state.active if first is None else first
        return [player.id for player in players[start:] + players[:start] if not player.lost]

    def apnap(self, entities: Iterable[Id]) -> list[Id]:
        return sorted(
            entities, key=lambda entity: (self.controller(entity) - self.state.active) % len(self.state.players)
        )

    def team(self, player: Id) -> list[Id]:
        """The players who share this player's turns and life: just them, outside Two-Headed Giant."""
        if not self.settings.two_headed:
            return [player]
        return [other.id for other in self.state.players if other.team == self.player(player).team]

    def deciding_for(self, player: Id) -> Id:
        """Who makes the player's decisions (723.5)."""
        return self.state.controlled.get(player, player)

    def is_active(self, player: Id) -> bool:
        return player in self.team(self.state.active)

    def are_opponents(self, one: Id, other: Id) -> bool:
        return self.player(one).team != self.player(other).team

    def opponents(self, player: Id) -> list[Id]:
        return [other for other in self.in_turn_order(player) if self.are_opponents(player, other)]

    @property
    def this_turn(self) -> list[Event]:
        return self.state.log[self.state.turn_began_at :]

    # The trace

    def name(self, entity: Id) -> str:
        if entity == NOBODY:
            return "an effect"
        if entity < FIRST_OBJECT:
            name = self.state.players[entity].name
            return "you" if name == "Me" else name
        thing = self[entity]
        if thing.stacked and thing.is_ability:
            kind = "trigger" if thing.stacked.kind == "triggered ability" else "ability"
            name = f"{Name(self.name(thing.stacked.frame.source)):'s} {kind}"
        elif thing.face_down and thing.zone in SHARED_ZONES:
            name = "a face-down spell" if thing.stacked else "a face-down creature"
        else:
            name = self.view(entity).name or "a card"
        return f"the copy of {name}" if thing.copy else name

    def say(self, phrase: Phrase, *about: Id, rule: str = "", event: Event | None = None, **words: object) -> int:
        """Add an entry to the trace, and give its index."""
        self.spend(50)
        names, rules = tuple(map(_name, map(self.name, about))), _rule_numbers(rule, phrase.rules)
        self.trace.append(Entry(phrase, about, names, words, rules, self.cause, self.stack, event))
        return len(self.trace) - 1

    def reason(self, template: str, rules: str, *about: Id, timing: bool = False, **words: object) -> Reason:
        names = tuple(map(_name, map(self.name, about)))
        return Reason(sentence(template, names, words), tuple(rules.split()), timing)

    @contextmanager
    def because(self, entry: int | None) -> Iterator[None]:
        outer, self.cause = self.cause, entry
        try:
            yield
        finally:
            self.cause = outer
