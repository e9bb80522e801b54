"""Losing control, a Saga's final chapter, and regenerating with a sequel."""

from engine.abilities import aftermath, filters, flow, patterns, refs
from engine.abilities.ability import expand
from engine.abilities.replacements import RegenerationShield, Replace
from engine.abilities.terms import Verb, Zone
from engine.effects.matching import Seen, fill_roles
from engine.game.context import Context, Rewritten, match, perform, present_permanents, rewritten
from engine.game.event import Event
from engine.game.events import Move
from engine.game.trace import Phrase
from engine.rules.durations import begin_effect
from engine.rules.state_based import chapters

_SHIELDED = Phrase("event", "{0} gets a regeneration shield.", "701.19a", "deciding")


@match.register
def _loses_control(pattern: aftermath.YouLoseControl, event: Event, context: Context) -> Seen:
    left = isinstance(event, Move) and event.origin is Zone.BATTLEFIELD
    if not left and event.detail != aftermath.LOSE_CONTROL:
        return None
    loser = context.game.controller(event.subject) if left else event.actor
    return fill_roles(context, subject=(pattern.subject, event.subject)) if loser == context.you else None


@match.register
def _final_chapter(pattern: aftermath.FinalChapterResolves, event: Event, context: Context) -> Seen:
    game = context.game
    stacked = game[event.subject].stacked if isinstance(event, Move) and event.verb is Verb.RESOLVE else None
    if stacked is None or not (own := chapters(stacked.frame.ability)):
        return None
    saga = stacked.frame.source
    last = max((number for ability in expand(game.view(saga).abilities) for number in chapters(ability)), default=0)
    return fill_roles(context, subject=(pattern.saga, saga)) if last in own else None


@perform.register
def _regenerate(effect: aftermath.RegenerateThen, context: Context) -> None:
    for entity in present_permanents(effect.what, context):
        subject = refs.Exactly((entity,))
        destroyed = patterns.Does(Verb.DESTROY, subject=filters.Is(subject))
        shield = Replace(destroyed, aftermath.ShieldThen(effect.then), once=True)
        context.game.say(_SHIELDED, entity)
        begin_effect(context.game, context.frame, subject, (shield,), flow.THIS_TURN)


@rewritten.register
def _regenerates(rewrite: aftermath.ShieldThen, event: Event, context: Context) -> Rewritten:
    return rewritten(RegenerationShield(), event, context)._replace(then=rewrite.then)
