"""Listing the triggered abilities and rule changes that are in force, once the layers are done (613.11)."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.abilities.ability import Triggered
from engine.abilities.durations import OnlyWhile
from engine.abilities.node import RuleChange
from engine.abilities.terms import Zone
from engine.game.board import Board, InForce
from engine.game.game import Game, is_player
from engine.game.objects import Frame, Id
from engine.keywords import intrinsic
from engine.rules.continuous import profile
from engine.rules.counters import index_counters
from engine.rules.durations import has_begun


class Working(NamedTuple):
    """Those of one object or player."""

    triggers: list[tuple[Frame, Triggered]]
    rules: list[InForce]


def working_abilities(game: Game, entity: Id) -> Working:
    zone = Zone.BATTLEFIELD if is_player(entity) else game[entity].zone
    controller, found = game.controller(entity), Working([], [])
    for place, ability in enumerate(game.view(entity).abilities):
        own = profile(ability)
        for trigger in own.triggers:
            if zone in trigger.zones:
                found.triggers.append((Frame(entity, controller, trigger), trigger))
        for part, (static, rule) in enumerate(own.rules):
            if zone in static.zones:
                frame, key = Frame(entity, controller, static), (entity, place, part)
                found.rules.append(InForce(rule, static.subject, frame, static.only_if, key))
    return found


def index(game: Game, board: Board, working: Iterable[Working], marked: bool) -> None:
    """`marked` is whether any object has counters."""
    for triggers, rules in working:
        board.triggers += triggers
        for found in rules:
            board.rules.setdefault(type(found.rule), []).append(found)
    _index_the_rest(game, board)
    if marked or any(player.counters for player in game.state.players):
        index_counters(game, board)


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
