"""One continuous effect, as the layers see it."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.abilities import changes, refs
from engine.abilities.ability import Static, expand
from engine.abilities.node import Change, Ref, Trait
from engine.abilities.terms import Aspect, Layer
from engine.game.board import Applied
from engine.game.context import Context, changed, entities, in_force, select
from engine.game.game import Game, is_player
from engine.game.objects import Frame, Id


@dataclass(eq=False)
class Continuous:
    frame: Frame
    subject: Ref
    traits: tuple[Trait, ...]
    timestamp: int
    static: Static | None = None
    affected: list[Id] | None = None
    """Fixed in the first layer in which it applies (613.6)."""

    def changes(self, layer: Layer) -> list[Change]:
        return [trait for trait in self.traits if isinstance(trait, Change) and trait.layer is layer]

    def writes(self, layer: Layer) -> frozenset[Aspect]:
        return frozenset().union(*(change.writes for change in self.changes(layer)))

    @property
    def defining(self) -> bool:
        return self.static is not None and self.static.defining

    def context(self, game: Game) -> Context:
        if self.static is None:
            return Context(game, self.frame)
        return Context(game, self.frame._replace(controller=game.controller(self.frame.source)))

    def reach(self, game: Game) -> list[Id] | None:
        """The objects that it would apply to now, or None if it doesn't exist."""
        if self.affected is not None:
            return self.affected
        context = self.context(game)
        if self.static is not None:
            if not any(ability is self.static for ability in expand(game.view(self.frame.source).abilities)):
                return None
            if self.subject != refs.THIS and self.static.only_if is not None:
                found = (
                    one for one in entities(self.subject, context) if in_force(self.static.only_if, context.about(one))
                )
                return [entity for entity in found if not is_player(entity) and game.exists(entity)]
            if not in_force(self.static.only_if, context):
                return None
        return [entity for entity in entities(self.subject, context) if not is_player(entity) and game.exists(entity)]

    def apply(self, game: Game, layer: Layer, to: list[Id], waited: bool = False) -> None:
        board, context = game.board, self.context(game)
        for change in self.changes(layer):
            for entity in to:
                if isinstance(change, changes.Control):
                    for player in select(change.player, context):
                        if game.exists(player):  # 800.4a
                            board.controllers[entity] = player
                else:
                    board.views[entity] = changed(change, game.view(entity), context.about(entity))
                record = Applied(change, self.frame.source, game.view(entity), waited)
                board.applied[entity] = [*board.applied.get(entity, ()), record]


def static_effects(game: Game, entity: Id) -> Iterator[Continuous]:
    """The effects on characteristics that the object's static abilities generate."""
    thing = game[entity]
    for ability in expand(game.view(entity).abilities):
        if isinstance(ability, Static) and ability.layers and thing.zone in ability.zones:
            yield Continuous(
                Frame(entity, thing.controller, ability), ability.subject, ability.traits, thing.timestamp, ability
            )
