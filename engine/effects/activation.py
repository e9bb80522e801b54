"""Tests of activated abilities, and triggers on activating them."""

from collections.abc import Sequence

from engine.abilities import activation
from engine.abilities.ability import Activated, expand
from engine.effects.matching import Seen, fill_roles
from engine.game.context import Context, Match, entities, fits, match
from engine.game.event import Event
from engine.game.events import Activation
from engine.game.game import is_player
from engine.game.objects import NOBODY, Id
from engine.keywords.intrinsic import intrinsic_abilities
from engine.rules.ability_kinds import has_form, is_such


@fits.register
def _of_kind(wanted: activation.AbilityKind, entity: Id, context: Context) -> bool:
    stacked = None if is_player(entity) else context.game[entity].stacked
    return stacked is not None and stacked.kind == "activated ability" and is_such(wanted, stacked.frame, context)


def _own(kind: activation.AbilityKind, entity: Id, context: Context) -> list[Activated]:
    abilities = expand(context.game.view(entity).abilities)
    return [one for one in abilities if isinstance(one, Activated) and has_form(kind, one)]


@fits.register
def _has_activated(wanted: activation.HasActivated, entity: Id, context: Context) -> bool:
    if _own(wanted.kind, entity, context):
        return True
    # A land type's ability is added only on the battlefield, but a card has it everywhere (305.6).
    innate = expand(intrinsic_abilities(context.game.view(entity).types))
    return any(isinstance(one, Activated) and has_form(wanted.kind, one) for one in innate)


@match.register
def _activates(pattern: activation.Activates, event: Event, context: Context) -> Seen:
    if not isinstance(event, Activation) or not is_such(pattern.kind, event.frame, context):
        return None
    seen = fill_roles(context, actor=(pattern.player, event.actor))
    if not isinstance(seen, Match):
        return seen
    return Match(
        {**seen.roles, "owner": event.frame.source, **({} if event.subject == NOBODY else {"subject": event.subject})}
    )


@entities.register
def _its_targets(ref: activation.ItsTargets, context: Context) -> Sequence[Id]:
    stacked = None if context.frame.stack_id == NOBODY else context.game[context.frame.stack_id].stacked
    return stacked.targets if stacked else ()
