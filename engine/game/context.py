"""The protocol between the rules and the meaning of each node.

Each function here dispatches on a node's type; `engine.effects` and `engine.rules` register the cases.
A node with no case is an error, never a no-op.
"""

from collections.abc import Iterable, Sequence
from functools import singledispatch
from typing import NamedTuple

from engine.abilities import filters, refs
from engine.abilities.cards import Characteristics
from engine.abilities.node import Amount, Change, Condition, Effect, Filter, Instruction, Mention, Pattern, Ref, Rewrite
from engine.abilities.terms import Zone
from engine.game.event import Event
from engine.game.events import Move
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Frame, Id


class Context:
    """A frame being used in a game."""

    __slots__ = ("did", "frame", "game", "harmful", "paying")

    def __init__(self, game: Game, frame: Frame) -> None:
        self.game, self.frame = game, frame
        self.did = True
        """What "if you do" finds."""
        self.paying = False
        self.harmful = False
        """Whether being chosen is bad for an object, which sets the default choice."""

    @property
    def source(self) -> Id:
        return self.frame.source

    @property
    def you(self) -> Id:
        return self.frame.controller

    @property
    def actor(self) -> Id:
        return self.frame.controller if self.frame.actor == NOBODY else self.frame.actor

    def name(self, name: str, entities: Iterable[Id]) -> None:
        self.frame = self.frame._replace(named={**self.frame.named, name: tuple(entities)})

    def about(self, entity: Id) -> "Context":
        """A context in which `refs.EACH` is the entity."""
        inner = Context(self.game, self.frame)
        inner.name(refs.EACH.name, (entity,))
        return inner

    def testing(self, *entities: Id) -> "Context":
        """A context in which `refs.TESTED` is the entities."""
        inner = Context(self.game, self.frame)
        inner.name(refs.TESTED.name, entities)
        return inner

    def trail(self, entity: Id) -> list[Id]:
        """The object, then those it became through this ability's trigger, costs and effects (400.7)."""
        trail = [entity]
        for event in self.frame.trigger + self.frame.done:
            if isinstance(event, Move) and event.subject == trail[-1]:
                # An event that is being replaced hasn't made its new object yet.
                trail += [event.new] * (event.new in self.game.state.objects or event.new in self.game.state.last_known)
        return trail


class Match(NamedTuple):
    """Who had which role in an event that fits a pattern."""

    roles: dict[str, Id]


class Mismatch(NamedTuple):
    """An event of the right kind that doesn't fit a pattern."""

    failed: Filter | Condition
    on: Id = NOBODY


class Rewritten(NamedTuple):
    events: Sequence[Event]
    then: Effect | None = None
    """Carried out once the batch has happened."""
    done: tuple[Event, ...] = ()
    """What that effect's "this way" refers to."""


@singledispatch
def entities(ref: Ref, context: Context) -> Sequence[Id]:
    """What a reference stands for. Call `select`, `present` or `known` rather than this."""
    raise NotImplementedError(ref)


@singledispatch
def fits(wanted: Filter, entity: Id, context: Context) -> bool:
    raise NotImplementedError(wanted)


@singledispatch
def number(amount: Amount, context: Context) -> int:
    """May be negative; see `count`."""
    raise NotImplementedError(amount)


@singledispatch
def holds(condition: Condition, context: Context) -> bool:
    raise NotImplementedError(condition)


@singledispatch
def match(pattern: Pattern, event: Event, context: Context) -> Match | Mismatch | None:
    """None if the event is of another kind altogether."""
    raise NotImplementedError(pattern)


@singledispatch
def perform(effect: Effect, context: Context) -> None:
    raise NotImplementedError(effect)


@singledispatch
def propose(instruction: Instruction, context: Context) -> Sequence[Event]:
    raise NotImplementedError(instruction)


@singledispatch
def possible(effect: Effect, context: Context) -> bool:
    """Whether it can be done in full, as a cost or an option must (118.3, 608.2d). Makes no choice."""
    raise NotImplementedError(effect)


@singledispatch
def changed(change: Change, view: Characteristics, context: Context) -> Characteristics:
    raise NotImplementedError(change)


@singledispatch
def rewritten(rewrite: Rewrite, event: Event, context: Context) -> Rewritten:
    raise NotImplementedError(rewrite)


@singledispatch
def applicable(rewrite: Rewrite, event: Event, context: Context) -> bool:
    """Whether the rewrite has anything to do to an event that fits its pattern."""
    return True


@singledispatch
def sifted(wanted: Filter, things: list[Id], context: Context) -> list[Id]:
    """`fits` for many at once. A filter registers here if they can share some of the work."""
    test = fits.dispatch(type(wanted))
    return [entity for entity in things if test(wanted, entity, context)]


def those_that_fit(wanted: Filter, things: list[Id], context: Context) -> list[Id]:
    context.game.spend(len(things))
    for part in filters.conjuncts(wanted):
        things = sifted(part, things, context) if things else things
    return things


def count(amount: Amount, context: Context) -> int:
    """107.1b: a negative result is 0."""
    return max(0, number(amount, context))


def select(ref: Ref, context: Context) -> Sequence[Id]:
    """The objects and players as first named, some of which may be gone."""
    found = entities(ref, context)
    if isinstance(ref, Mention) and ref.name and not isinstance(ref, refs.Target):
        context.name(ref.name, found)
    return found


def _separated(trail: list[Id], context: Context) -> list[Id]:
    """The other cards of a merged or melded permanent that has left the battlefield (730.3c)."""
    linked = context.game.state.linked
    return [context.trail(part)[-1] for step in trail[1:] for part in linked.get((step, "separated"), ())]


def present(ref: Ref, context: Context) -> list[Id]:
    """Those that an effect can still do something to."""
    trails = [context.trail(entity) for entity in select(ref, context)]
    parts = [part for trail in trails if len(trail) > 1 for part in _separated(trail, context)]
    latest = [trail[-1] for trail in trails] + parts
    return [entity for entity in dict.fromkeys(latest) if context.game.exists(entity)]


def present_permanents(ref: Ref, context: Context) -> list[Id]:
    return [entity for entity in present(ref, context) if context.game.on_battlefield(entity)]


def known(ref: Ref, context: Context) -> list[Id]:
    """Those to take information from: as last on the battlefield or the stack, if they have left it (608.2h)."""
    game, found = context.game, []
    for entity in select(ref, context):
        trail = whole = context.trail(entity)
        if len(trail) > 1:
            trail = [step for step in trail if game[step].zone in (Zone.BATTLEFIELD, Zone.STACK)] or trail
        found.append(trail[-1])
        if trail[-1] == whole[-1]:
            found += _separated(whole, context)
    return found


def players(ref: Ref, context: Context) -> list[Id]:
    """The players among them who are still in the game, in APNAP order."""
    return context.game.apnap(entity for entity in present(ref, context) if is_player(entity))


def includes(ref: Ref, entity: Id, context: Context) -> bool:
    if isinstance(ref, refs.All):
        return fits(ref.filter, entity, context)
    if type(ref) is refs.You:
        return entity == context.frame.controller
    return any(entity in context.trail(found) for found in entities(ref, context))


def in_force(condition: Condition | None, context: Context) -> bool:
    return condition is None or holds(condition, context)
