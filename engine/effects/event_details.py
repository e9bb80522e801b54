"""Events told apart by a detail: the size of damage, or a draw's being the first."""

from itertools import takewhile

from engine.abilities import event_details
from engine.abilities.event_details import RevealedAsDrawn
from engine.abilities.terms import Verb
from engine.effects.matching import Seen, fill_roles
from engine.game.context import Context, Match, match
from engine.game.event import Event
from engine.game.events import Damage, Move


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


@match.register
def _revealed_as_drawn(pattern: RevealedAsDrawn, event: Event, context: Context) -> Seen:
    game = context.game
    if not isinstance(event, Move) or event.verb is not Verb.DRAW or event.actor != context.you:
        return None
    draws = (one for one in game.this_turn if isinstance(one, Move) and one.verb is Verb.DRAW)
    if next(one for one in draws if one.actor == event.actor).new != event.new:
        return None
    seen = fill_roles(context, subject=(pattern.card, event.new))
    if pattern.optional and isinstance(seen, Match):
        game.assumed[f"{game.name(event.new)} is revealed as it is drawn."] = None
    return seen
