"""Applying continuous effects to objects, layer by layer (613)."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from engine.abilities import changes, refs
from engine.abilities.ability import expand
from engine.abilities.cards import FACE_DOWN, Characteristics
from engine.abilities.node import Change
from engine.abilities.terms import Layer, Zone
from engine.game import limits
from engine.game.context import changed
from engine.game.game import Game, is_player
from engine.game.objects import Frame, GameObject
from engine.keywords import intrinsic
from engine.keywords.table import plain
from engine.rules import counters
from engine.rules.continuous import WORK_TO_APPLY, Continuous, by_layer, static_effects
from engine.rules.dependency import next_effect
from engine.rules.durations import has_begun

_SIZE_COUNTER = re.compile(r"([+-]\d+)/([+-]\d+)")
_KEYWORD_COUNTERS = (  # 122.1b
    "flying", "first strike", "double strike", "deathtouch", "decayed", "exalted", "haste", "hexproof",
    "indestructible", "lifelink", "menace", "reach", "shadow", "trample", "vigilance",
)  # fmt: skip
LAYERS_AFTER_COPYING = tuple(Layer)[1:]
_MANY_EFFECTS = 100
Step = tuple[Layer, Continuous]


def apply_layers(game: Game, things: list[GameObject]) -> tuple[list[Continuous], list[Step]]:
    """Fill in the board's characteristics. Gives all the effects, and the order in which they applied."""
    board, steps = game.board, list[Step]()
    effects = [
        Continuous(one.frame, one.subject, layers, one.timestamp)
        for one in game.state.effects
        if (layers := by_layer(one.traits)) and has_begun(game, one)
    ]
    _apply_layer(game, Layer.COPY, effects, steps)
    for thing in things:
        if thing.face_down:
            board.views[thing.id] = FACE_DOWN if thing.zone in (Zone.BATTLEFIELD, Zone.STACK) else Characteristics()
    board.copiable = dict(board.views)
    for thing in things:
        effects += static_effects(game, thing.id)
        if thing.counters:
            effects += _counter_effects(thing)
    if any(thing.counters for thing in things):
        effects += counters.counter_effects(game)
    for layer in LAYERS_AFTER_COPYING if effects else (Layer.ABILITY,):
        if layer is Layer.ABILITY:
            add_intrinsic_abilities(game, things)
        if not _apply_layer(game, layer, effects, steps):
            continue
        if layer is Layer.TEXT:
            effects += _new_effects(game, effects)
        elif layer is Layer.ABILITY:
            granted = _new_effects(game, effects)
            _apply_layer(game, layer, granted, steps)
            effects += granted
            _remove_barred_abilities(game, effects)
    return effects, steps


def _apply_layer(game: Game, layer: Layer, effects: list[Continuous], steps: list[Step]) -> bool:
    pending = [effect for effect in effects if layer in effect.layers]
    if not pending:
        return False
    pending.sort(key=lambda effect: (not effect.defining, effect.timestamp))  # 613.3
    latest = 0
    if len(pending) > _MANY_EFFECTS:
        _foresee(game, layer, pending)
    while pending:
        effect = next_effect(game, layer, pending) if len(pending) > 1 else pending[0]
        pending.remove(effect)
        effect.affected = effect.reach(game)
        if effect.affected is not None:
            steps.append((layer, effect))
        if effect.affected:
            effect.apply(game, layer, effect.affected, waited=effect.timestamp < latest)
            latest = latest if effect.defining else max(latest, effect.timestamp)
    return True


def _foresee(game: Game, layer: Layer, pending: list[Continuous]) -> None:
    """Refuse at once if so many copies of one anthem must pass the limit of work."""
    written = frozenset().union(*(one.writes(layer) for one in pending))
    static, controller = Counter((one.static, one.frame.controller) for one in pending).most_common(1)[0][0]
    if static is None or static.only_if is not None or not written.isdisjoint(static.aspects_read):
        return
    alike = [one for one in pending if (one.static, one.frame.controller) == (static, controller)]
    if all(one.affected is None and one.one_at_a_time for one in alike):
        work = game.work
        least = min(len(one.reach(game) or ()) for one in (alike[0], alike[-1]))
        game.work = work  # Looking is no part of the game.
        limits.check(work=work + WORK_TO_APPLY * least * len(alike))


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


def add_intrinsic_abilities(game: Game, things: list[GameObject]) -> None:
    views = game.board.views
    for thing in things:
        if thing.zone is Zone.BATTLEFIELD:
            view = views.get(thing.id) or thing.printed
            if own := intrinsic.intrinsic_abilities(view.types):
                views[thing.id] = view._replace(abilities=own + view.abilities)


def _new_effects(game: Game, known: list[Continuous]) -> list[Continuous]:
    """The effects of static abilities that objects got in the layer just applied."""
    seen = {(effect.frame.source, id(effect.static)) for effect in known}
    found = [
        effect
        for entity in game.board.applied
        if not is_player(entity)
        for effect in static_effects(game, entity)
        if (entity, id(effect.static)) not in seen
    ]
    for effect in found:  # 613.7a
        effect.timestamp = max([effect.timestamp, *(one.timestamp for one in known if _grants(one, effect))])
    return found


def _grants(granter: Continuous, granted: Continuous) -> bool:
    if granted.frame.source not in (granter.affected or ()):
        return False
    gains = (change for change in granter.changes(Layer.ABILITY) if isinstance(change, changes.Gain))
    return any(one == granted.static for gain in gains for one in expand(gain.abilities))


def _remove_barred_abilities(game: Game, effects: list[Continuous]) -> None:
    """113.11: whatever the timestamps."""
    for effect in effects:
        for change in effect.changes(Layer.ABILITY):
            for entity in (effect.affected or ()) if isinstance(change, changes.CantHave) else ():
                game.board.views[entity] = changed(change, game.view(entity), effect.context(game))
