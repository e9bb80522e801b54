"""Replacing and preventing the damage that is dealt at one time (120.4b, 615.7)."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from engine.abilities.node import Amount, Rewrite
from engine.abilities.replacements import DealTo, Prevent, Replace
from engine.game.choices import Division
from engine.game.context import Context, Match, count, match
from engine.game.errors import Reason
from engine.game.event import Event
from engine.game.events import Damage
from engine.game.game import Game
from engine.game.objects import Id
from engine.rules.replacement import FollowUp, replace_once

_ALLOTTED = "allotted"


def replace_damage(game: Game, damage: Sequence[Event], follow_ups: list[FollowUp]) -> list[Event]:
    """What one source deals to one recipient is one event, even if it is redirected there in pieces."""
    rules = game.board.rules.get(Replace, ())
    redirections = {one.key for one in rules if one.timestamp and isinstance(cast(Replace, one.rule).rewrite, DealTo)}
    allotted = _allot_shields(game, damage)
    pending, final = list(damage), dict[object, Event]()
    while pending:
        event = pending.pop(0)
        results = replace_once(game, event, follow_ups, lambda one: [one]) if isinstance(event, Damage) else None
        if results is None:
            course = _course(event) if isinstance(event, Damage) else len(final)
            final[course] = _joined(final[course], event) if course in final else event
        for result in results or ():
            if result.subject == event.subject:
                pending.insert(0, result)
            else:
                _add(pending, result, redirections)
    for key in allotted:
        del game.state.uses[key]
    return list(final.values())


def _add(events: list[Event], new: Event, apart_from: set[tuple[object, ...]]) -> None:
    """Join it to its like, provided that the same effects, `apart_from` some, have applied to both."""
    for place, old in enumerate(events):
        alike = isinstance(old, Damage) and isinstance(new, Damage) and _course(old) == _course(new)
        if alike and old.replaced_by ^ new.replaced_by <= apart_from:
            events[place] = _joined(old, new)
            return
    events.append(new)


def _joined(old: Event, new: Event) -> Event:
    return replace(old, amount=old.amount + new.amount, replaced_by=old.replaced_by | new.replaced_by)


def _course(damage: Event) -> tuple[Id, Id, str]:
    return damage.actor, damage.subject, damage.detail


def allotment(context: Context, timestamp: int, damage: Event) -> int | None:
    """How much of a shield its holder has chosen to use on this damage, if they had a choice."""
    return context.game.state.uses.get((_ALLOTTED, timestamp, damage.actor, damage.subject))


def _size(rewrite: Rewrite) -> Amount | None:
    return rewrite.amount if isinstance(rewrite, DealTo) or (isinstance(rewrite, Prevent) and rewrite.shield) else None


def _allot_shields(game: Game, damage: Sequence[Event]) -> list[tuple[object, ...]]:
    """615.7: when a shield can't stop all that is dealt at once, its holder chooses what it stops."""
    shares: dict[tuple[object, ...], int] = {}
    for origin in game.board.rules.get(Replace, ()) if len(damage) > 1 else ():
        context, rule = Context(game, origin.frame), cast(Replace, origin.rule)
        if (size := _size(rule.rewrite)) is None:
            continue
        covered = [one for one in damage if isinstance(match(rule.event, one, context), Match)]
        if len(covered) > 1 and sum(one.amount for one in covered) > count(size, context):
            for one, share in zip(covered, _divide(context, covered, count(size, context)), strict=True):
                shares[_ALLOTTED, origin.timestamp, one.actor, one.subject] = share
    game.state.uses.update(shares)
    return list(shares)


def _divide(context: Context, covered: Sequence[Event], size: int) -> tuple[int, ...]:
    game, amounts = context.game, [one.amount for one in covered]
    by_source = len({one.subject for one in covered}) == 1

    def starting_with(first: int) -> tuple[int, ...]:
        shares = [0] * len(amounts)
        for place in (*range(first, len(amounts)), *range(first)):
            shares[place] = min(amounts[place], size - sum(shares))
        return tuple(shares)

    def why_not(shares: tuple[int, ...]) -> Reason | None:
        fitting = sum(shares) == size and all(0 <= share <= most for share, most in zip(shares, amounts, strict=True))
        return (
            None
            if fitting
            else game.reason("{0} applies to {size} of that damage.", "615.7", context.source, size=size)
        )

    parties = [one.actor if by_source else one.subject for one in covered]
    ways = list(dict.fromkeys(map(starting_with, range(len(amounts)))))
    prompt = f"as the damage that {game.name(context.source)} stops"
    return game.chooser.divide(
        Division(game.controller(covered[0].subject), prompt, size, parties, ways, why_not, context.source)
    )
