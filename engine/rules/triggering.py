"""Noticing that abilities have triggered (603.2)."""

from collections.abc import Iterator, Sequence

from engine.abilities import patterns
from engine.abilities.ability import Triggered
from engine.abilities.node import Pattern
from engine.abilities.rule_changes import Echo, Silence
from engine.abilities.terms import Verb
from engine.game.board import Board, InForce
from engine.game.context import Context, Match, Mismatch, holds, includes, match, perform
from engine.game.event import Event
from engine.game.game import Game
from engine.game.objects import NOBODY, Frame, Waiting
from engine.game.trace import Miss
from engine.game.wording import stack as say

Batch = Sequence[tuple[Event, int | None]]
"""Simultaneous events, each with its place in the trace."""
_ONE_FOR_MANY = (Verb.DAMAGE, Verb.BLOCK)


def check_triggers(game: Game, batch: Batch, before: Board) -> None:
    for board, looking_back in ((before, True), (game.board, False)):  # 603.10
        for frame, ability in board.triggers:
            watched = [one for one in patterns.alternatives(ability.event) if one.looks_back == looking_back]
            for bound, cause in _occurrences(game, watched, frame, batch) if watched else ():
                _trigger(game, board, ability, bound, cause)
    for delayed in game.state.delayed:
        found = list(_occurrences(game, patterns.alternatives(delayed.event), delayed.frame, batch))
        if found and delayed.once:  # 603.7b
            game.state.delayed = tuple(other for other in game.state.delayed if other is not delayed)
            found = found[:1]
        game.state.waiting += tuple(Waiting(bound, delayed.effect, cause, delayed=True) for bound, cause in found)


def check_state_triggers(game: Game) -> None:
    """603.8: one doesn't trigger again until it has left the stack."""
    for frame, ability in game.board.triggers:
        if isinstance(ability.event, patterns.Whenever) and holds(ability.event.state, Context(game, frame)):
            if not any(other.source == frame.source and other.ability == ability for other in pending_frames(game)):
                _trigger(game, game.board, ability, frame, game.cause, rule="603.8")


def pending_frames(game: Game) -> Iterator[Frame]:
    """Those of the abilities that have triggered and not yet left the stack."""
    yield from (waiting.frame for waiting in game.state.waiting)
    for entity in game.stack:
        if (stacked := game[entity].stacked) and stacked.kind == "triggered ability":
            yield stacked.frame


def _grouping(pattern: Pattern, roles: dict[str, int], place: int) -> object:
    """Events with the same key make the ability trigger once between them."""
    while isinstance(pattern, patterns.Qualified):
        if isinstance(pattern, patterns.OneOrMore):
            return "together", roles.get(pattern.per or "")
        pattern = pattern.event
    if isinstance(pattern, patterns.Does) and pattern.verb in _ONE_FOR_MANY and len(pattern.roles) == 1:
        return "together", roles[pattern.roles[0][0]]  # 509.3a, 509.3c, 120.4
    return place


def _occurrences(
    game: Game, watched: Sequence[Pattern], frame: Frame, batch: Batch
) -> Iterator[tuple[Frame, int | None]]:
    context = Context(game, frame)
    groups: dict[object, list[tuple[Pattern, Event, Match, int | None]]] = {}
    for place, (event, entry) in enumerate(batch):
        for pattern in watched:
            seen = match(pattern, event, context)
            if isinstance(seen, Match):
                groups.setdefault(_grouping(pattern, seen.roles, place), []).append((pattern, event, seen, entry))
                break
            if isinstance(seen, Mismatch):
                game.misses.append(Miss(frame, event, seen.failed, seen.on, len(game.trace)))
    for group in groups.values():
        pattern, _, first, entry = group[0]
        if isinstance(pattern, patterns.OneOrMore) and len(group) < pattern.least:
            continue
        roles = {
            role: tuple(
                dict.fromkeys(seen.roles[role] for _, _, seen, _ in group if seen.roles.get(role, NOBODY) != NOBODY)
            )
            for role in first.roles
        }
        events = tuple(event for _, event, _, _ in group)
        yield frame._replace(named={**frame.named, **roles}, trigger=events, done=frame.trigger + frame.done), entry


def _modifiers(game: Game, board: Board, kind: type[Echo | Silence], frame: Frame) -> list[InForce]:
    found = []
    for origin in board.rules.get(kind, ()):
        rule, context = origin.rule, Context(game, origin.frame)
        if isinstance(rule, Echo | Silence) and includes(origin.subject, frame.source, context):
            causes = rule.event is None or any(
                isinstance(match(rule.event, event, context), Match) for event in frame.trigger
            )
            if causes and (origin.only_if is None or holds(origin.only_if, context)):
                found.append(origin)
    return found


def _trigger(game: Game, board: Board, ability: Triggered, frame: Frame, cause: int | None, rule: str = "") -> None:
    context = Context(game, frame)
    if not game.exists(frame.controller) or _modifiers(game, board, Silence, frame):
        return
    if ability.only_if is not None and not holds(ability.only_if, context):
        for event in frame.trigger[:1]:
            game.misses.append(Miss(frame, event, ability.only_if, NOBODY, len(game.trace)))
            game.say(say.IF_FAILS, frame.source)
        return
    for _ in range(1 + len(_modifiers(game, board, Echo, frame))):
        if ability.per_turn is not None:
            key = (frame.source, ability, game.state.turn)
            game.state.uses[key] = game.state.uses.get(key, 0) + 1
            if game.state.uses[key] > ability.per_turn:
                return
        with game.because(game.cause if cause is None else cause):
            if ability.is_mana:
                game.say(say.TRIGGERED_MANA, frame.source)
                perform(ability.effect, context)
            else:
                entry = game.say(say.TRIGGERS, frame.source, rule=rule, text=ability.text)
                game.state.waiting += (Waiting(frame, ability.effect, entry),)
