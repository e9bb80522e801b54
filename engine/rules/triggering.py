"""Noticing that abilities have triggered (603.2)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple, TypeVar

from engine.abilities import amounts, filters, flow, patterns, refs
from engine.abilities.ability import Triggered
from engine.abilities.node import Ability, Effect, Pattern, find
from engine.abilities.rule_changes import DoesntTrigger, TriggersAgain
from engine.abilities.terms import Verb
from engine.game import limits
from engine.game.board import Board, InForce
from engine.game.context import Context, Match, Mismatch, holds, in_force, includes, match, perform
from engine.game.errors import LimitExceeded
from engine.game.event import Event
from engine.game.events import Move
from engine.game.game import Game
from engine.game.objects import NOBODY, Casting, Frame, Id, Waiting
from engine.game.trace import Miss
from engine.game.wording import stack as say
from engine.game.wording.conditions import why_false
from engine.oracle.quantities import SIZED_EFFECTS

Batch = Sequence[tuple[Event, int | None]]
"""Simultaneous events, each with its place in the trace."""
_ONE_FOR_MANY = (Verb.DAMAGE, Verb.BLOCK)


_WORK_TO_WATCH = 8
_IMPERSONAL = frozenset({
    patterns.Moves, patterns.Does, patterns.Begins, filters.And, filters.Or, filters.Not, filters.InZone,
    filters.HasType, filters.HasColor, filters.ControlledBy, filters.IsPlayer, filters.OpponentOf, filters.Is, refs.You,
})  # fmt: skip


P = TypeVar("P", bound=Pattern)


class _Watching(NamedTuple):
    patterns: list[Pattern]
    only_itself: bool
    """Whether they are only about their own object's changing zones."""
    impersonal: bool
    """Whether they are the same for every source of one controller."""
    plain: bool
    """Whether an event of another sort is nothing to them, whatever their source."""


class _Seen(NamedTuple):
    pattern: Pattern
    event: Event
    roles: dict[str, Id]
    entry: int | None


def check_triggers(game: Game, batch: Batch, before: Board) -> None:
    if not (before.triggers or game.board.triggers or game.state.delayed):
        return
    own_moves = _moves_by_object(batch)
    for board, looking_back in ((before, True), (game.board, False)):  # 603.10
        _check_board(game, board, looking_back, batch, own_moves)
    for delayed in game.state.delayed:
        found = [
            (bound, cause)
            for bound, cause in _occurrences(game, patterns.alternatives(delayed.event), delayed.frame, batch)
            if not _modifiers(
                game, before if delayed.event.looks_back else game.board, DoesntTrigger, bound, delayed.event
            )
        ]
        if found and delayed.once:  # 603.7b
            game.state.delayed = tuple(other for other in game.state.delayed if other is not delayed)
            found = found[:1]
        for bound, cause in found:
            if Triggered(delayed.event, delayed.effect).is_mana:  # 605.4a
                game.say(say.TRIGGERED_MANA, bound.source)
                perform(delayed.effect, Context(game, bound))
            elif intervening_if_holds(delayed.effect, Context(game, bound)):
                _wait(game, Waiting(bound, delayed.effect, cause, delayed=True))


def _check_board(game: Game, board: Board, looking_back: bool, batch: Batch, own_moves: Mapping[Id, Batch]) -> None:
    """Of many copies in a row, what the first one didn't see needn't be looked at again."""
    last, controller, watching = None, NOBODY, _Watching([], False, False, False)
    in_vain: list[Miss] | None = None
    for frame, ability in board.triggers:
        if ability is not last:
            last, watching, in_vain = ability, _watched(ability.event, looking_back), None
        if not watching.patterns or not (seen := own_moves.get(frame.source) if watching.only_itself else batch):
            continue
        if in_vain is not None and (not in_vain or frame.controller == controller):
            game.spend(_WORK_TO_WATCH * len(seen))
            for _, event, failed, on, _ in in_vain:
                game.misses.append(Miss(frame, event, failed, on, len(game.trace)))
            continue
        start, fired, controller = len(game.misses), False, frame.controller
        for bound, cause in _occurrences(game, watching.patterns, frame, seen):
            fired = True
            _trigger(game, board, ability, bound, cause)
        is_alike = watching.impersonal or (watching.plain and not watching.only_itself and len(game.misses) == start)
        in_vain = game.misses[start:] if is_alike and not fired else None


def _moves_by_object(batch: Batch) -> dict[Id, list[tuple[Event, int | None]]]:
    """So that when many creatures die, each one's own trigger needn't look at all the others."""
    found: dict[Id, list[tuple[Event, int | None]]] = {}
    for event, entry in batch:
        for entity in (event.subject, event.new) if isinstance(event, Move) else ():
            found.setdefault(entity, []).append((event, entry))
    return found


@lru_cache(maxsize=1_000)
def _watched(event: Pattern, looking_back: bool) -> _Watching:
    each = _alternatives(event, looking_back)
    return _Watching(
        each,
        all(type(one) is patterns.Moves and one.subject == filters.ITSELF for one in each),
        all(type(node) in _IMPERSONAL for one in each for node in one.below),
        all(type(one) in (patterns.Moves, patterns.Does) for one in each),
    )


def _alternatives(event: Pattern, looking_back: bool) -> list[Pattern]:
    """The alternatives of one "one or more" are looked at together, so that they trigger once."""
    each = patterns.alternatives(event)
    if all(isinstance(one, patterns.OneOrMore) and isinstance(patterns.core(one), patterns.Moves) for one in each):
        arrivals = {getattr(patterns.core(one), "to", None) for one in each}
        if len(arrivals) == 1:
            return [*each] if any(one.looks_back for one in each) == looking_back else []
    return [one for one in each if one.looks_back == looking_back]


def check_state_triggers(game: Game) -> None:
    """603.8: one doesn't trigger again until it has left the stack."""
    for frame, ability in game.board.triggers:
        if not isinstance(ability.event, patterns.Whenever) or not holds(ability.event.state, Context(game, frame)):
            continue
        if not any(other.source == frame.source and other.ability == ability for other in pending_frames(game)):
            _trigger(game, game.board, ability, frame, game.cause, rule="603.8")


def pending_frames(game: Game) -> Iterator[Frame]:
    """Those of the abilities that have triggered and not yet left the stack."""
    yield from (waiting.frame for waiting in game.state.waiting)
    for entity in game.stack:
        if (stacked := game[entity].stacked) and stacked.kind == "triggered ability":
            yield stacked.frame


def with_first_role(pattern: Pattern, seen: Match) -> dict[str, Id]:
    first = seen.roles.get(pattern.roles[0][0]) if pattern.roles else None
    return seen.roles if first is None else {**seen.roles, patterns.FIRST_ROLE: first}


def _layer(pattern: Pattern, kind: type[P]) -> P | None:
    return next((one for one in patterns.layers(pattern) if isinstance(one, kind)), None)


def _grouping(pattern: Pattern, roles: dict[str, int], place: int) -> object:
    """Events with the same key make the ability trigger once between them."""
    if several := _layer(pattern, patterns.OneOrMore):
        attacker = roles.get("player") if isinstance(patterns.core(pattern), patterns.Assault) else None
        return "together", roles.get(several.per or ""), attacker
    pattern = patterns.core(pattern)
    if isinstance(pattern, patterns.Does) and pattern.verb in _ONE_FOR_MANY and len(pattern.roles) == 1:
        return "together", roles[pattern.roles[0][0]]  # 509.3a, 509.3c, 120.4
    return place


def _happened_before(watched: Sequence[Pattern], first: _Seen, context: Context) -> bool:
    """For "the first time each turn": to the same object or player, or to any if the event is "one or more"."""
    several = _layer(first.pattern, patterns.OneOrMore)
    who = (several.per or "") if several else patterns.FIRST_ROLE
    for event in takewhile(lambda one: one is not first.event, context.game.this_turn):
        for pattern in watched:
            plain = (_layer(pattern, patterns.FirstTime) or patterns.FirstTime(pattern)).event
            seen = match(plain, event, context)
            if isinstance(seen, Match) and with_first_role(pattern, seen).get(who) == first.roles.get(who):
                return True
    return False


def _occurrences(
    game: Game, watched: Sequence[Pattern], frame: Frame, batch: Batch
) -> Iterator[tuple[Frame, int | None]]:
    context = Context(game, frame)
    groups: dict[object, list[_Seen]] = {}
    game.spend(_WORK_TO_WATCH * len(batch))
    for place, (event, entry) in enumerate(batch):
        for pattern in watched:
            seen = match(pattern, event, context)
            if isinstance(seen, Match):
                found = _Seen(pattern, event, with_first_role(pattern, seen), entry)
                groups.setdefault(_grouping(pattern, seen.roles, place), []).append(found)
                break
            if isinstance(seen, Mismatch):
                game.misses.append(Miss(frame, event, seen.failed, seen.on, len(game.trace)))
    for group in groups.values():
        first = group[0]
        if (several := _layer(first.pattern, patterns.OneOrMore)) and len(group) < several.least:
            continue
        if _layer(first.pattern, patterns.FirstTime) and _happened_before(watched, first, context):
            continue
        roles = {
            role: tuple(dict.fromkeys(one.roles[role] for one in group if one.roles.get(role, NOBODY) != NOBODY))
            for role in first.roles
        }
        happened = tuple(one.event for one in group)
        this_way = happened if frame.ability and first.event.verb in _verbs_looked_back_on(frame.ability) else ()
        bound = frame._replace(
            named={**frame.named, **roles},
            trigger=happened,
            done=frame.trigger + frame.done + this_way,
            x=_x_of_cause(game, first.event, frame),
        )
        for _ in range(first.event.amount if _layer(first.pattern, patterns.EachOne) else 1):
            yield bound, first.entry


@lru_cache(maxsize=1_000)
def _verbs_looked_back_on(ability: Ability) -> frozenset[Verb]:
    """Where "this way" can only mean the trigger event, since the ability does no such thing itself."""
    asked = {
        one.verb for one in ability.below if isinstance(one, refs.Affected | filters.ThisWay | amounts.AmountThisWay)
    }
    own = {SIZED_EFFECTS.get(type(one)) for one in ability.below}
    return frozenset(verb for verb in asked if verb and verb not in own and verb is not Verb.MOVE)


def _x_of_cause(game: Game, event: Event, frame: Frame) -> int | None:
    """The X of the spell that was cast (107.3e), or of this object's ability that cycled it (107.3i)."""
    if frame.x is not None:
        return frame.x
    if event.verb is Verb.CAST and frame.ability and find(frame.ability, filters.HasX):
        return (game[event.subject].casting or Casting()).x
    if event.subject == frame.source and event.verb in (Verb.DISCARD, Verb.KEYWORD_ACTION):
        for entity in reversed(game.stack):
            if (stacked := game[entity].stacked) and stacked.frame.source == frame.source:
                return stacked.frame.x
    return None


def done_this_turn(game: Game, frame: Frame) -> bool:
    """603.2h"""
    return (frame.source, frame.ability, frame.controller, game.state.turn) in game.state.uses


def note_done_this_turn(game: Game, frame: Frame) -> None:
    game.state.uses[frame.source, frame.ability, frame.controller, game.state.turn] = 1


def _modifiers(
    game: Game, board: Board, kind: type[TriggersAgain | DoesntTrigger], frame: Frame, event: Pattern
) -> list[InForce]:
    found = []
    for origin in board.rules.get(kind, ()):
        rule, context = origin.rule, Context(game, origin.frame)
        if not isinstance(rule, TriggersAgain | DoesntTrigger) or not includes(origin.subject, frame.source, context):
            continue
        spared = isinstance(rule, DoesntTrigger) and rule.keyword_rule not in ("", frame.ability and frame.ability.rule)
        causes = [_causes(rule.event, event, one, context) for one in frame.trigger] if rule.event else [True]
        if (
            causes
            and not spared
            and (all if kind is DoesntTrigger else any)(causes)
            and in_force(origin.only_if, context)
        ):
            found.append(origin)
    return found


def _causes(cause: Pattern, watched: Pattern, event: Event, context: Context) -> bool:
    """A creature's dying doesn't cause a trigger on its being sacrificed, nor a land's entering one on playing it."""
    on_the_move = any(not isinstance(patterns.core(one), patterns.Does) for one in patterns.alternatives(watched))
    fitting = (one for one in patterns.alternatives(cause) if on_the_move or not isinstance(one, patterns.Moves))
    return any(isinstance(match(one, event, context), Match) for one in fitting)


def intervening_if_holds(effect: Effect, context: Context) -> bool:
    """603.4, for a delayed or reflexive trigger. Its effect makes the second check."""
    if isinstance(effect, flow.If) and effect.otherwise is None and not find(effect.condition, refs.Target):
        return holds(effect.condition, context)
    return True


def _trigger(game: Game, board: Board, ability: Triggered, frame: Frame, cause: int | None, rule: str = "") -> None:
    context = Context(game, frame)
    if not game.exists(frame.controller) or done_this_turn(game, frame):
        return
    if stopping := _modifiers(game, board, DoesntTrigger, frame, ability.event):
        game.say(say.SILENCED, frame.source, stopping[0].frame.source)
        return
    if ability.only_if is not None and not holds(ability.only_if, context):
        for event in frame.trigger[:1]:
            game.misses.append(Miss(frame, event, ability.only_if, NOBODY, len(game.trace)))
            game.say(say.IF_FAILS, frame.source, why=why_false(ability.only_if, context))
        return
    for again in (None, *_modifiers(game, board, TriggersAgain, frame, ability.event)):
        if ability.per_turn is not None:
            key = (frame.source, ability, game.state.turn)
            game.state.uses[key] = game.state.uses.get(key, 0) + 1
            if game.state.uses[key] > ability.per_turn:
                return
        with game.because(game.cause if cause is None else cause):
            if again:
                game.say(say.TRIGGERS_AGAIN, frame.source, again.frame.source)
            if ability.is_mana:
                game.say(say.TRIGGERED_MANA, frame.source)
                perform(ability.effect, context)
            else:
                entry = game.say(say.TRIGGERS, frame.source, rule=rule, text=ability.text)
                _wait(game, Waiting(frame, ability.effect, entry))


def _wait(game: Game, trigger: Waiting) -> None:
    if len(game.state.waiting) >= limits.RESOLUTIONS:
        raise LimitExceeded(f"More than {limits.RESOLUTIONS:,} abilities would trigger at once.")
    game.state.waiting += (trigger,)
