"""What shield and rad counters do (122.1c, 728.1)."""

from engine.abilities import actions, amounts, counters, refs
from engine.abilities.replacements import Prevent
from engine.abilities.terms import Verb
from engine.game import events
from engine.game.context import Context, Rewritten, applicable, perform, rewritten
from engine.game.event import Event
from engine.rules.happen import do

_SPEND_SHIELD = actions.RemoveCounters("shield", 1, refs.THIS)


@applicable.register
def _by_an_effect(rewrite: counters.ShieldFromDestruction, event: Event, context: Context) -> bool:
    return isinstance(event, events.Destroy) and not event.rule.startswith("704")


@rewritten.register
def _not_destroyed(rewrite: counters.ShieldFromDestruction, event: Event, context: Context) -> Rewritten:
    return Rewritten([], _SPEND_SHIELD)


@rewritten.register
def _not_damaged(rewrite: counters.ShieldFromDamage, event: Event, context: Context) -> Rewritten:
    state = context.game.state
    batch = ("shield", event.subject, len(state.log))  # The log doesn't grow while one batch is being replaced.
    first, state.uses[batch] = batch not in state.uses, 1
    return rewritten(Prevent(then=_SPEND_SHIELD if first else None), event, context)


@perform.register
def _radiation(effect: counters.Radiation, context: Context) -> None:
    game, player = context.game, context.you
    perform(actions.Mill(amounts.CountersOn("rad", refs.YOU)), context)
    milled = [event.subject for event in context.frame.done if event.verb is Verb.MILL]
    nonland = sum(not game.is_a(card, "Land") for card in milled)
    do(context, [events.LifeChange(verb=Verb.LOSE_LIFE, actor=player, amount=nonland, detail="radiation")])
    perform(actions.RemoveCounters("rad", nonland, refs.YOU), context)
