"""The order of effects within one layer: timestamps, unless one depends on another (613.7, 613.8)."""

from engine.abilities import changes
from engine.abilities.cards import Characteristics
from engine.abilities.node import Quantity, find
from engine.abilities.terms import Layer
from engine.game.context import changed, entities, number
from engine.game.game import Game
from engine.rules.continuous import Continuous


def next_effect(game: Game, layer: Layer, pending: list[Continuous]) -> Continuous:
    """The one to apply next of `pending`, which is in timestamp order."""
    first = pending[0]
    game.spend(len(pending))
    if first.static is None or all(first.static.aspects_read.isdisjoint(one.writes(layer)) for one in pending[1:]):
        return first
    awaited: dict[Continuous, list[Continuous]] = {}

    def waits_for(effect: Continuous) -> list[Continuous]:
        if effect not in awaited:
            awaited[effect] = [
                other for other in pending if other is not effect and _depends(game, layer, effect, other)
            ]
        return awaited[effect]

    def leads_to(start: Continuous, goal: Continuous, seen: set[Continuous]) -> bool:
        seen.add(start)
        return any(other is goal or (other not in seen and leads_to(other, goal, seen)) for other in waits_for(start))

    # 613.8b: dependencies that form a loop are ignored.
    return next(one for one in pending if all(leads_to(other, one, set()) for other in waits_for(one)))


def may_depend(effects: list[Continuous]) -> bool:
    """Whether one of them writes, in some layer, what another in that layer reads."""
    return any(
        other is not effect and layer in other.layers and not effect.static.aspects_read.isdisjoint(other.writes(layer))
        for effect in effects
        if effect.static is not None
        for layer in effect.layers
        for other in effects
    )


def _depends(game: Game, layer: Layer, effect: Continuous, other: Continuous) -> bool:
    """613.8a, found by applying the other effect and looking at this one again."""
    if effect.static is None or effect.defining != other.defining:
        return False
    if effect.static.aspects_read.isdisjoint(other.writes(layer)) or not (reached := other.reach(game)):
        return False
    board, before = game.board, _what_it_does(game, layer, effect)
    kept = board.views, board.controllers, board.applied
    board.views, board.controllers, board.applied = dict(board.views), dict(board.controllers), {}
    other.apply(game, layer, reached)
    after = _what_it_does(game, layer, effect)
    board.views, board.controllers, board.applied = kept
    return before != after


def _what_it_does(game: Game, layer: Layer, effect: Continuous) -> object:
    reached, context, own = effect.reach(game), effect.context(game), effect.changes(layer)
    amounts = [amount for change in own for amount in find(change, Quantity)]
    return (
        reached,
        [number(amount, context.about(entity)) for amount in amounts for entity in reached or ()],
        [entities(change.player, context) for change in own if isinstance(change, changes.Control)],
        [changed(change, Characteristics(), context) for change in own if isinstance(change, changes.GainFrom)],
    )
