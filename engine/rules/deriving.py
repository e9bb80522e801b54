"""Making the board for a state, with as much of the last board as is still true."""

from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import TypeVar

from engine.abilities import refs
from engine.abilities.terms import Layer, Zone
from engine.game.board import Board
from engine.game.context import fits
from engine.game.game import Game, is_player
from engine.game.objects import GameObject, Id, Lasting
from engine.rules.continuous import Continuous, static_effects
from engine.rules.dependency import may_depend
from engine.rules.indexing import Working, index, working_abilities
from engine.rules.layers import LAYERS_AFTER_COPYING, Step, add_intrinsic_abilities, apply_layers

T = TypeVar("T")
_OBJECT_INPUTS = attrgetter(
    "card", "copied", "face", "face_down", "zone", "owner", "controller", "timestamp", "counters",
    "counters_timestamp", "attached_to", "token", "designations", "merged",
)  # fmt: skip
_COUNTERS = attrgetter("counters")
_PLAYER_INPUTS = attrgetter("lost", "designations", "speed", "counters")


@dataclass
class _Effects:
    """The effects of one pass through the layers. Each is steady, or is watched."""

    all: list[Continuous]
    steps: list[Step]
    hosts: set[Id]
    watched: list[tuple[Continuous, object]]
    """Those that read more, such as a graveyard or a life total, each with what it read."""

    @cached_property
    def involved(self) -> set[Id]:
        """The objects that effects come from or name. Any other is a bystander."""
        named = (one.subject.ids for one in self.all if isinstance(one.subject, refs.Exactly))
        return self.hosts.union((effect.frame.source for effect in self.all), *named)

    @cached_property
    def ignore_bystanders(self) -> bool:
        """Whether a bystander can't change what the effects do to other objects, or their order."""
        return not self.watched and all(effect.one_at_a_time for effect in self.all) and not may_depend(self.all)

    @cached_property
    def sweeping(self) -> dict[Layer, list[tuple[Continuous, refs.All]]]:
        found: dict[Layer, list[tuple[Continuous, refs.All]]] = {}
        for layer, effect in self.steps:
            if isinstance(effect.subject, refs.All):
                found.setdefault(layer, []).append((effect, effect.subject))
        return found

    @cached_property
    def layers_for_bystanders(self) -> list[Layer]:
        return sorted({Layer.ABILITY, *self.sweeping}.intersection(LAYERS_AFTER_COPYING))


@dataclass
class _Derived:
    """A board, and all that it depends on."""

    board: Board
    setting: object
    things: dict[Id, GameObject]
    effects: _Effects
    working: dict[Id, Working]


def derive(game: Game, board: Board) -> None:
    """Most changes, such as tapping, damage and mana, leave the last board true, or true of all but one object."""
    state, things = game.state, _functioning(game)
    setting = (
        list(map(_PLAYER_INPUTS, state.players)),
        state.turn,
        state.chosen.copy(),
        state.effects and [(id(one), one, _existing(game, one)) for one in state.effects],
    )
    last = state.derived
    game.spend(len(things) + len(state.effects))
    if isinstance(last, _Derived) and last.setting == setting:
        stale = _stale(last.things, things)
        if not stale:
            vars(board).update(vars(last.board))
            if all(effect.reading(game) == reading for effect, reading in last.effects.watched):
                return
        elif _update_bystanders(game, last, things, stale):
            working = _index(game, things, _without(last.working, stale))
            state.derived = _Derived(board, setting, things, last.effects, working)
            return
        vars(board).update(vars(Board()))
    game.spend(5 * len(things))
    effects, steps = apply_layers(game, list(things.values()))
    working = _index(game, things, {})
    state.derived, state.board_reads_events = None, True
    sources = (things[one.frame.source] for one in effects if one.frame.source in things)
    hosts = {source.attached_to for source in sources if source.attached_to is not None}
    # The leaving of a host that isn't among the things, such as a card in a graveyard, would go unnoticed.
    unsteady = [effect for effect in effects if not effect.steady]
    if all(effect.can_be_watched for effect in unsteady) and all(host in things or is_player(host) for host in hosts):
        watched = [(effect, effect.reading(game)) for effect in unsteady]
        state.derived = _Derived(board, setting, things, _Effects(effects, steps, hosts, watched), working)
        state.board_reads_events = bool(watched)


def _existing(game: Game, effect: Lasting) -> list[bool]:
    return list(map(game.exists, effect.subject.ids)) if isinstance(effect.subject, refs.Exactly) else []


def _functioning(game: Game) -> dict[Id, GameObject]:
    """The objects that may have an ability which functions where they are, oldest first."""
    state, battlefield = game.state, game.battlefield
    found = list(battlefield)
    for key, there in state.zones.items():
        if not there or there is battlefield:
            continue
        seen = state.working.get(key)
        if seen is None or seen[0] is not there:
            seen = state.working[key] = there, _functioning_in(key[0], [state.objects[one] for one in there])
        found += seen[1]
    found.sort()
    return {entity: thing for entity in found if (thing := state.objects[entity]).phased_out_under is None}


def _functioning_in(zone: Zone, things: list[GameObject]) -> list[Id]:
    if zone is Zone.STACK:
        return [thing.id for thing in things if not thing.is_ability]
    return [thing.id for thing in things if thing.card.works_elsewhere]


def _stale(before: dict[Id, GameObject], now: dict[Id, GameObject]) -> set[Id]:
    """The objects that came, went, or changed in a way that the layers can see."""
    if before == now:
        return set()
    return before.keys() - now.keys() | {
        entity
        for entity, thing in now.items()
        if (old := before.get(entity)) is not thing and (old is None or _OBJECT_INPUTS(old) != _OBJECT_INPUTS(thing))
    }


def _update_bystanders(game: Game, last: _Derived, things: dict[Id, GameObject], stale: set[Id]) -> bool:
    """Apply the same effects in the same order to just the stale objects. False if that isn't enough."""
    board, effects = game.board, last.effects
    fresh = [things[entity] for entity in sorted(stale) if entity in things]
    if not stale.isdisjoint(effects.involved) or not effects.ignore_bystanders:
        return False
    if any(thing.counters or thing.face_down or static_effects(game, thing.id) for thing in fresh):
        return False
    board.controllers = last.board.controllers
    board.views, board.copiable = _without(last.board.views, stale), _without(last.board.copiable, stale)
    board.applied = _without(last.board.applied, stale)
    reached: dict[Continuous, list[Id]] = {}
    for layer in effects.layers_for_bystanders if fresh else ():
        if layer is Layer.ABILITY:
            add_intrinsic_abilities(game, fresh)
        for effect, subject in effects.sweeping.get(layer, ()):
            if effect not in reached:  # 613.6
                context = effect.context(game)
                reached[effect] = [thing.id for thing in fresh if fits(subject.filter, thing.id, context)]
            effect.apply(game, layer, reached[effect])
    return not any(static_effects(game, thing.id) for thing in fresh if thing.id in board.applied)


def _without(known: dict[Id, T], stale: set[Id]) -> dict[Id, T]:
    kept = known.copy()
    for entity in stale:
        kept.pop(entity, None)
    return kept


def _index(game: Game, things: dict[Id, GameObject], known: dict[Id, Working]) -> dict[Id, Working]:
    working = {
        entity: known.get(entity) or working_abilities(game, entity) for entity in {**things, **game.board.views}
    }
    index(game, game.board, working.values(), marked=any(map(_COUNTERS, things.values())))
    return working
