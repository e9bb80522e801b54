"""How an event came about."""

from collections.abc import Sequence

from engine.abilities import causes
from engine.abilities.terms import Verb
from engine.effects.matching import Seen
from engine.game.context import Context, Match, entities, fits, holds, match
from engine.game.event import Event
from engine.game.objects import Id


@holds.register
def _triggered_by(condition: causes.TriggeredBy, context: Context) -> bool:
    return any(isinstance(match(condition.event, event, context), Match) for event in context.frame.trigger)


@match.register
def _tapped_to_attack(pattern: causes.TappedToAttack, event: Event, context: Context) -> Seen:
    return Match({}) if event.verb is Verb.TAP and event.rule == "508.1f" else None


@fits.register
def _source_of_countered(wanted: causes.SourceOfCountered, entity: Id, context: Context) -> bool:
    countered = (context.game[event.subject] for event in context.frame.done if event.verb is Verb.COUNTER)
    return any(one.is_ability and one.stacked and one.stacked.frame.source == entity for one in countered)


@entities.register
def _resolving(ref: causes.Resolving, context: Context) -> Sequence[Id]:
    return context.game.stack[-1:]  # 608.2n
