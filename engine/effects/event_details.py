"""Matching events by their size."""

from itertools import takewhile

from engine.abilities import event_details
from engine.effects.matching import Seen
from engine.game.context import Context, Match, match
from engine.game.event import Event
from engine.game.events import Damage


@match.register
def _at_least(pattern: event_details.DamageOfAtLeast, event: Event, context: Context) -> Seen:
    seen, log = match(pattern.event, event, context), context.game.state.log
    if not isinstance(seen, Match):
        return seen
    if event not in log:
        return None
    # Damage dealt at one time stands together in the log, ahead of its results.
    place = log.index(event)
    batch = [*takewhile(_is_damage, reversed(log[:place])), *takewhile(_is_damage, log[place:])]
    alike = [
        one
        for one in batch
        if all(getattr(one, role) == getattr(event, role) for role in pattern.per)
        and isinstance(match(pattern.event, one, context), Match)
    ]
    first = min(alike, key=log.index) is event
    return seen if first and sum(one.amount for one in alike) >= pattern.least else None


def _is_damage(event: Event) -> bool:
    return isinstance(event, Damage)
