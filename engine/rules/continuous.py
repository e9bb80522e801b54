"""One continuous effect, as the layers see it."""

from functools import lru_cache
from typing import NamedTuple

from engine.abilities import amounts, changes, conditions, filters, refs
from engine.abilities.ability import Static, Triggered, expand
from engine.abilities.cards import Characteristics
from engine.abilities.node import Ability, Change, Node, Ref, RuleChange, Trait, walk
from engine.abilities.terms import ON_BATTLEFIELD, Aspect, Layer
from engine.game.board import Applied
from engine.game.context import Context, changed, entities, in_force, select
from engine.game.game import Game, is_player
from engine.game.objects import Frame, Id
from engine.rules.copying import Copied

ByLayer = dict[Layer, list[Change]]
_MOST_PROFILES = 50_000


def by_layer(traits: tuple[Trait, ...]) -> ByLayer:
    layers: ByLayer = {}
    for trait in traits:
        if isinstance(trait, changes.LoseOthers):
            layers.setdefault(trait.layer, []).insert(0, trait)
        elif isinstance(trait, Change):
            layers.setdefault(trait.layer, []).append(trait)
    return layers


class Profile(NamedTuple):
    """What the layers need to know of one ability, with keywords opened up."""

    ability: Ability
    changing: list[tuple[Static, ByLayer]]
    triggers: list[Triggered]
    rules: list[tuple[Static, RuleChange]]


_profiles: dict[int, Profile] = {}


def profile(ability: Ability) -> Profile:
    """Cached by identity, since equal abilities can differ in their text."""
    if (known := _profiles.get(id(ability))) is None:
        if len(_profiles) > _MOST_PROFILES:
            _profiles.clear()
        parts = list(expand([ability]))
        statics = [one for one in parts if isinstance(one, Static)]
        known = _profiles[id(ability)] = Profile(
            ability,
            [(one, by_layer(one.traits)) for one in statics if one.layers],
            [one for one in parts if isinstance(one, Triggered)],
            [(one, trait) for one in statics for trait in one.traits if isinstance(trait, RuleChange)],
        )
    return known


WORK_TO_APPLY = 4


class Continuous:
    __slots__ = ("affected", "defining", "frame", "layers", "static", "subject", "timestamp")

    def __init__(
        self,
        frame: Frame,
        subject: Ref,
        traits: tuple[Trait, ...] | ByLayer,
        timestamp: int,
        static: Static | None = None,
    ) -> None:
        self.frame, self.subject, self.timestamp, self.static = frame, subject, timestamp, static
        self.layers = by_layer(traits) if isinstance(traits, tuple) else traits
        self.defining = static is not None and static.defining
        self.affected: list[Id] | None = None
        """Fixed in the first layer in which it applies (613.6)."""

    @property
    def steady(self) -> bool:
        """Whether it reads only permanents' characteristics, controllers, counters, attachments and choices."""
        return all(map(_is_steady, self._nodes))

    @property
    def can_be_watched(self) -> bool:
        """Whether all that it reads is final by its first layer, so that `reading` shows any change in what it does."""
        return (
            self.static is not None
            and min(self.layers) >= Layer.ABILITY
            and self.static.aspects_read.isdisjoint((Aspect.ABILITIES, Aspect.SIZE))
            and refs.EACH not in self.static.below
            and all(type(change) in _STEADY for own in self.layers.values() for change in own)
        )

    def reading(self, game: Game) -> object:
        """What it would apply to on the finished board, and what it would make of a blank object."""
        context = self.context(game)
        if self.static and not in_force(self.static.only_if, context):
            return None
        results = [changed(change, Characteristics(), context) for own in self.layers.values() for change in own]
        reached = entities(self.subject, context)  # Nothing else notices a change to one in another zone.
        return [one if is_player(one) or game.on_battlefield(one) else game[one] for one in reached], results

    @property
    def one_at_a_time(self) -> bool:
        """Of a steady effect: whether it looks at no object but its source, those it names and the one it changes."""
        groups = sum(isinstance(part, refs.All | amounts.Count) for node in self._nodes for part in node.below)
        if not isinstance(self.subject, refs.All):
            return not groups and (self.static is not None or isinstance(self.subject, refs.Exactly | refs.This))
        unconditional = self.static is not None and self.static.only_if is None
        return groups == 1 and unconditional and self.layers.keys().isdisjoint((Layer.COPY, Layer.CONTROL))

    @property
    def _nodes(self) -> tuple[Node, ...]:
        return (self.static,) if self.static else (self.subject, *(one for own in self.layers.values() for one in own))

    def changes(self, layer: Layer) -> list[Change]:
        return self.layers.get(layer, [])

    def writes(self, layer: Layer) -> frozenset[Aspect]:
        own = self.layers[layer]
        return own[0].writes if len(own) == 1 else frozenset().union(*(change.writes for change in own))

    def context(self, game: Game) -> Context:
        if self.static is None or (controller := game.controller(self.frame.source)) == self.frame.controller:
            return Context(game, self.frame)
        return Context(game, self.frame._replace(controller=controller))

    def reach(self, game: Game) -> list[Id] | None:
        """What it would apply to now, or None if it doesn't exist. Players only gain or lose abilities (613.10)."""
        if self.affected is not None:
            return self.affected
        context, static = self.context(game), self.static
        if static is not None and not _still_has(game, self.frame.source, static):
            return None
        found = [
            entity
            for entity in entities(self.subject, context)
            if game.exists(entity) and (Layer.ABILITY in self.layers or not is_player(entity))
        ]
        if static is None or static.only_if is None:
            return found
        if self.subject == refs.THIS:
            return found if in_force(static.only_if, context) else []
        return [entity for entity in found if in_force(static.only_if, context.about(entity))]

    def apply(self, game: Game, layer: Layer, to: list[Id], waited: bool = False) -> None:
        board, context = game.board, self.context(game)
        game.spend(WORK_TO_APPLY * len(to))
        for change in self.layers[layer]:
            personal = refs.EACH in change.below
            for entity in to:
                if isinstance(change, changes.Control):
                    for player in select(change.player, context.about(entity)):
                        if game.exists(player):  # 800.4a
                            board.controllers[entity] = player
                elif layer is Layer.ABILITY or not is_player(entity):
                    own = context.about(entity) if personal else context
                    board.views[entity] = changed(change, game.view(entity), own)
                record = Applied(change, self.frame.source, game.view(entity), waited)
                board.applied.setdefault(entity, []).append(record)


_STEADY = frozenset({
    Static, refs.This, refs.You, refs.Host, refs.Exactly, refs.All, refs.Several, filters.And, filters.Or, filters.Not,
    filters.Is, filters.InZone, filters.HasType, filters.HasColor, filters.ColorCount, filters.HasKeyword,
    filters.ControlledBy, filters.OwnedBy, filters.IsPlayer, filters.OpponentOf, filters.HasCounters, amounts.Count,
    amounts.Product, amounts.Sum, conditions.Holds, conditions.Untrue, conditions.AllOf, changes.Pump, changes.Gain,
    changes.Lose, changes.AddTypes, changes.SetTypes, changes.RemoveTypes, changes.SetColors, changes.SetSize,
    changes.DefineSize, changes.SwitchSize, changes.Control, changes.Rename, Copied, conditions.Fits,
    filters.Designated, filters.HasChosen, filters.Shares, amounts.ManaSymbols, amounts.CountersOn, changes.ChosenType,
    changes.ChosenColor,
})  # fmt: skip
_STEADY_ONES = (refs.EACH, filters.Status("token"), filters.Status("card"), filters.Status("face down"))


@lru_cache(maxsize=5000)
def _is_steady(node: Node) -> bool:
    for part in walk(node, stop=(Ability, RuleChange)):
        if isinstance(part, refs.All) and not filters.zones_of(part.filter) <= ON_BATTLEFIELD:
            return False
        if type(part) not in _STEADY and not isinstance(part, Ability | RuleChange) and part not in _STEADY_ONES:
            return False
    return True


def _still_has(game: Game, entity: Id, static: Static) -> bool:
    return any(
        ability is static or any(one is static for one, _ in profile(ability).changing)
        for ability in game.view(entity).abilities
    )


def static_effects(game: Game, entity: Id) -> list[Continuous]:
    """The effects on characteristics that the object's static abilities generate."""
    thing = game[entity]
    return [
        Continuous(Frame(entity, thing.controller, static), static.subject, layers, thing.timestamp, static)
        for ability in game.view(entity).abilities
        for static, layers in profile(ability).changing
        if thing.zone in static.zones
    ]
