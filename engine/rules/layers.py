"""Deriving every object's characteristics, and the rule changes and triggers in force (613)."""

import re
from collections.abc import Iterator

from engine.abilities import changes, refs
from engine.abilities.ability import Static, Triggered, expand
from engine.abilities.cards import FACE_DOWN, Characteristics
from engine.abilities.node import RuleChange
from engine.abilities.terms import Layer, Zone
from engine.game.board import Board, InForce
from engine.game.game import Game
from engine.game.objects import Frame, GameObject, Id
from engine.keywords import intrinsic
from engine.keywords.table import plain
from engine.rules.continuous import Continuous, static_effects
from engine.rules.dependency import next_effect

_SIZE_COUNTER = re.compile(r"([+-]\d+)/([+-]\d+)")
_KEYWORD_COUNTERS = (  # 122.1b
    "flying", "first strike", "double strike", "deathtouch", "decayed", "exalted", "haste", "hexproof",
    "indestructible", "lifelink", "menace", "reach", "shadow", "trample", "vigilance",
)  # fmt: skip
_LAYERS = tuple(Layer)[1:]


def derive(game: Game, board: Board) -> None:
    things = [
        thing
        for thing in game.state.objects.values()
        if (thing.zone is Zone.BATTLEFIELD and thing.phased_out_under is None)
        or (thing.zone is not Zone.BATTLEFIELD and (thing.zone is Zone.STACK or thing.card.works_elsewhere))
    ]
    effects = [Continuous(one.frame, one.subject, one.traits, one.timestamp) for one in game.state.effects]
    _apply_layer(game, Layer.COPY, effects)
    for thing in things:
        if thing.face_down:
            board.views[thing.id] = FACE_DOWN if thing.zone in (Zone.BATTLEFIELD, Zone.STACK) else Characteristics()
    board.copiable = dict(board.views)
    for thing in things:
        effects += static_effects(game, thing.id)
        if thing.counters:
            effects += _counter_effects(thing)
    for layer in _LAYERS:
        if layer is Layer.ABILITY:
            _add_intrinsic_abilities(game, things)
        if effects and _apply_layer(game, layer, effects) and layer is Layer.ABILITY:
            granted = list(_granted_effects(game, effects))
            _apply_layer(game, layer, granted)
            effects += granted
    _index(game, board, dict.fromkeys([*(thing.id for thing in things), *board.views]))


def _apply_layer(game: Game, layer: Layer, effects: list[Continuous]) -> bool:
    pending = [effect for effect in effects if effect.changes(layer)]
    pending.sort(key=lambda effect: (not effect.defining, effect.timestamp))  # 613.3
    latest, any_applied = 0, bool(pending)
    while pending:
        effect = next_effect(game, layer, pending) if len(pending) > 1 else pending[0]
        pending.remove(effect)
        effect.affected = effect.reach(game)
        if effect.affected:
            effect.apply(game, layer, effect.affected, waited=effect.timestamp < latest)
            latest = latest if effect.defining else max(latest, effect.timestamp)
    return any_applied


def _counter_effects(thing: GameObject) -> Iterator[Continuous]:
    frame = Frame(thing.id, thing.controller)
    for kind, count in thing.counters.items():
        if size := _SIZE_COUNTER.fullmatch(kind):
            yield Continuous(
                frame, refs.THIS, (changes.Pump(int(size[1]) * count, int(size[2]) * count),), thing.counters_timestamp
            )
        elif kind in _KEYWORD_COUNTERS and kind in plain.keywords:
            yield Continuous(frame, refs.THIS, (changes.Gain((plain.keywords[kind](),)),), thing.counters_timestamp)


def _add_intrinsic_abilities(game: Game, things: list[GameObject]) -> None:
    for thing in things:
        view = game.view(thing.id)
        if thing.zone is Zone.BATTLEFIELD and (own := intrinsic.intrinsic_abilities(view.types)):
            game.board.views[thing.id] = view._replace(abilities=own + view.abilities)


def _granted_effects(game: Game, known: list[Continuous]) -> Iterator[Continuous]:
    """The effects of static abilities that objects gained in layer 6."""
    seen = {(effect.frame.source, id(effect.static)) for effect in known}
    for entity in game.board.applied:
        yield from (effect for effect in static_effects(game, entity) if (entity, id(effect.static)) not in seen)


def _index(game: Game, board: Board, entities: dict[Id, None]) -> None:
    for entity in entities:
        zone, controller = game[entity].zone, game.controller(entity)
        for place, ability in enumerate(expand(game.view(entity).abilities)):
            if zone not in ability.zones:
                continue
            if isinstance(ability, Triggered):
                board.triggers.append((Frame(entity, controller, ability), ability))
            elif isinstance(ability, Static):
                for part, trait in enumerate(ability.traits):
                    if isinstance(trait, RuleChange):
                        frame = Frame(entity, controller, ability)
                        rule = InForce(trait, ability.subject, frame, ability.only_if, (entity, place, part))
                        board.rules.setdefault(type(trait), []).append(rule)
    for lasting in game.state.effects:
        for part, trait in enumerate(lasting.traits):
            if isinstance(trait, RuleChange):
                rule = InForce(
                    trait, lasting.subject, lasting.frame, None, (lasting.timestamp, part), lasting.timestamp
                )
                board.rules.setdefault(type(trait), []).append(rule)
    for player in game.state.players:
        own = [ability for title in sorted(player.designations) for ability in intrinsic.BY_DESIGNATION.get(title, ())]
        own += [intrinsic.SPEED] * bool(player.speed)
        board.triggers += [(Frame(player.id, player.id, ability), ability) for ability in own]
