"""Deriving every object's characteristics, and the rule changes and triggers in force (613)."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import attrgetter

from engine.abilities import changes, refs
from engine.abilities.cards import FACE_DOWN, Characteristics
from engine.abilities.durations import OnlyWhile
from engine.abilities.node import Change, RuleChange
from engine.abilities.terms import Layer, Zone
from engine.game.board import Board, InForce
from engine.game.context import changed
from engine.game.game import Game, is_player
from engine.game.objects import Frame, GameObject, Id, Lasting
from engine.keywords import intrinsic
from engine.keywords.table import plain
from engine.rules import markers
from engine.rules.continuous import Continuous, by_layer, profile, static_effects
from engine.rules.dependency import next_effect
from engine.rules.durations import has_begun

_SIZE_COUNTER = re.compile(r"([+-]\d+)/([+-]\d+)")
_KEYWORD_COUNTERS = (  # 122.1b
    "flying", "first strike", "double strike", "deathtouch", "decayed", "exalted", "haste", "hexproof",
    "indestructible", "lifelink", "menace", "reach", "shadow", "trample", "vigilance",
)  # fmt: skip
_OBJECT_INPUTS = attrgetter(
    "id", "card", "copied", "face", "face_down", "zone", "owner", "controller", "timestamp", "counters",
    "counters_timestamp", "attached_to", "token", "designations", "merged",
)  # fmt: skip
_PLAYER_INPUTS = attrgetter("lost", "designations", "speed", "counters")
_LAYERS = tuple(Layer)[1:]


def derive(game: Game, board: Board) -> None:
    """Most changes, such as tapping, damage and mana, leave the last board true."""
    state, things = game.state, _functioning(game)
    inputs = (
        list(map(_OBJECT_INPUTS, things)),
        list(map(_PLAYER_INPUTS, state.players)),
        state.turn,
        [(id(one), one, _existing(game, one)) for one in state.effects],
    )
    if state.derived is not None and state.derived[0] == inputs:
        vars(board).update(vars(state.derived[1]))
        return
    effects = _derive(game, board, things)
    state.derived = (inputs, board) if all(effect.steady for effect in effects) else None


def _existing(game: Game, effect: Lasting) -> list[bool]:
    return list(map(game.exists, effect.subject.ids)) if isinstance(effect.subject, refs.Exactly) else []


def _derive(game: Game, board: Board, things: list[GameObject]) -> list[Continuous]:
    effects = [
        Continuous(one.frame, one.subject, layers, one.timestamp)
        for one in game.state.effects
        if (layers := by_layer(one.traits)) and has_begun(game, one)
    ]
    _apply_layer(game, Layer.COPY, effects)
    for thing in things:
        if thing.face_down:
            board.views[thing.id] = FACE_DOWN if thing.zone in (Zone.BATTLEFIELD, Zone.STACK) else Characteristics()
    board.copiable = dict(board.views)
    for thing in things:
        effects += static_effects(game, thing.id)
        if thing.counters:
            effects += _counter_effects(thing)
    marked = any(thing.counters for thing in things)
    if marked:
        effects += markers.effects(game)
    for layer in _LAYERS:
        if layer is Layer.ABILITY:
            _add_intrinsic_abilities(game, things)
        if not effects or not _apply_layer(game, layer, effects):
            continue
        if layer is Layer.TEXT:
            effects += _new_effects(game, effects)
        elif layer is Layer.ABILITY:
            granted = _new_effects(game, effects)
            _apply_layer(game, layer, granted)
            effects += granted
            _remove_barred_abilities(game, effects)
    _index_abilities(game, board, dict.fromkeys([*(thing.id for thing in things), *board.views]))
    _index_the_rest(game, board)
    if marked or any(player.counters for player in game.state.players):
        markers.index(game, board)
    return effects


def _functioning(game: Game) -> list[GameObject]:
    """The objects that may have an ability which functions where they are, oldest first."""
    state, found = game.state, list[Id]()
    for key, there in state.zones.items():
        if key[0] is Zone.BATTLEFIELD or key[0] is Zone.STACK:
            found += there
            continue
        seen = state.working.get(key)
        if seen is None or seen[0] is not there:
            seen = state.working[key] = there, tuple(one for one in there if state.objects[one].card.works_elsewhere)
        found += seen[1]
    found.sort()
    return [thing for entity in found if (thing := state.objects[entity]).phased_out_under is None]


def _apply_layer(game: Game, layer: Layer, effects: list[Continuous]) -> bool:
    pending = [effect for effect in effects if layer in effect.layers]
    if not pending:
        return False
    pending.sort(key=lambda effect: (not effect.defining, effect.timestamp))  # 613.3
    latest = 0
    while pending:
        effect = next_effect(game, layer, pending) if len(pending) > 1 else pending[0]
        pending.remove(effect)
        effect.affected = effect.reach(game)
        if effect.affected:
            effect.apply(game, layer, effect.affected, waited=effect.timestamp < latest)
            latest = latest if effect.defining else max(latest, effect.timestamp)
    return True


@lru_cache(maxsize=1000)
def _counter_change(kind: str, count: int) -> Change | None:
    if size := _SIZE_COUNTER.fullmatch(kind):
        return changes.Pump(int(size[1]) * count, int(size[2]) * count)
    if kind in _KEYWORD_COUNTERS and kind in plain.keywords:
        return changes.Gain((plain.keywords[kind](),) * (count if kind in ("exalted", "decayed") else 1))
    return None


def _counter_effects(thing: GameObject) -> Iterator[Continuous]:
    frame = Frame(thing.id, thing.controller)
    for kind, count in thing.counters.items():
        if change := _counter_change(kind, count):
            yield Continuous(frame, refs.THIS, {change.layer: [change]}, thing.counters_timestamp)


def _add_intrinsic_abilities(game: Game, things: list[GameObject]) -> None:
    views = game.board.views
    for thing in things:
        if thing.zone is Zone.BATTLEFIELD:
            view = views.get(thing.id) or thing.printed
            if own := intrinsic.intrinsic_abilities(view.types):
                views[thing.id] = view._replace(abilities=own + view.abilities)


def _new_effects(game: Game, known: list[Continuous]) -> list[Continuous]:
    """The effects of static abilities that objects got in the layer just applied."""
    seen = {(effect.frame.source, id(effect.static)) for effect in known}
    return [
        effect
        for entity in game.board.applied
        if not is_player(entity)
        for effect in static_effects(game, entity)
        if (entity, id(effect.static)) not in seen
    ]


def _remove_barred_abilities(game: Game, effects: list[Continuous]) -> None:
    """113.11: whatever the timestamps."""
    for effect in effects:
        for change in effect.changes(Layer.ABILITY):
            for entity in (effect.affected or ()) if isinstance(change, changes.CantHave) else ():
                game.board.views[entity] = changed(change, game.view(entity), effect.context(game))


def _index_abilities(game: Game, board: Board, entities: Iterable[Id]) -> None:
    objects, rules = game.state.objects, board.rules
    for entity in entities:
        if is_player(entity):
            zone, controller, view = Zone.BATTLEFIELD, entity, board.views[entity]
        else:
            thing = objects[entity]
            zone, controller = thing.zone, board.controllers.get(entity, thing.controller)
            view = board.views.get(entity) or thing.printed
        for place, ability in enumerate(view.abilities):
            own = profile(ability)
            for trigger in own.triggers:
                if zone in trigger.zones:
                    board.triggers.append((Frame(entity, controller, trigger), trigger))
            for part, (static, rule) in enumerate(own.rules):
                if zone in static.zones:
                    frame, key = Frame(entity, controller, static), (entity, place, part)
                    rules.setdefault(type(rule), []).append(InForce(rule, static.subject, frame, static.only_if, key))


def _index_the_rest(game: Game, board: Board) -> None:
    for lasting in game.state.effects:
        for part, trait in enumerate(lasting.traits):
            if isinstance(trait, RuleChange) and has_begun(game, lasting):
                test = lasting.duration.only_while if isinstance(lasting.duration, OnlyWhile) else None
                rule = InForce(
                    trait, lasting.subject, lasting.frame, test, (lasting.timestamp, part), lasting.timestamp
                )
                board.rules.setdefault(type(trait), []).append(rule)
    for player in game.state.players:
        own = [ability for title in sorted(player.designations) for ability in intrinsic.BY_DESIGNATION.get(title, ())]
        own += [intrinsic.SPEED] * bool(player.speed)
        board.triggers += [(Frame(player.id, player.id, ability), ability) for ability in own]
