"""Regeneration shields (701.19)."""

from engine.abilities import actions, filters, flow, patterns, refs
from engine.abilities.node import Ref
from engine.abilities.replacements import RegenerateThen, RegenerationShield, Replace, ShieldThen
from engine.abilities.terms import Verb
from engine.game.context import Context, Rewritten, perform, present_permanents, rewritten
from engine.game.event import Event
from engine.game.trace import Phrase
from engine.rules.durations import begin_effect

_SHIELDED = Phrase("event", "{0} gets a regeneration shield.", "701.19a", "deciding")


@rewritten.register
def _regenerates(rewrite: ShieldThen, event: Event, context: Context) -> Rewritten:
    return rewritten(RegenerationShield(), event, context)._replace(then=rewrite.then)


def _shield(what: Ref, shield: RegenerationShield, context: Context) -> None:
    for entity in present_permanents(what, context):
        subject = refs.Exactly((entity,))
        destroyed = patterns.Does(Verb.DESTROY, subject=filters.Is(subject))
        context.game.say(_SHIELDED, entity)
        begin_effect(context.game, context.frame, subject, (Replace(destroyed, shield, once=True),), flow.THIS_TURN)


@perform.register
def _regenerate(effect: actions.Regenerate, context: Context) -> None:
    _shield(effect.what, RegenerationShield(), context)


@perform.register
def _regenerate_then(effect: RegenerateThen, context: Context) -> None:
    _shield(effect.what, ShieldThen(effect.then), context)
