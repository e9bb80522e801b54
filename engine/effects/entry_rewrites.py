"""Replacement effects that change how a permanent enters (614.1c-d)."""

from dataclasses import replace
from typing import cast

from engine.abilities import filters, flow, patterns, refs, replacements
from engine.abilities.node import Quantity, substitute
from engine.abilities.replacements import Replace
from engine.abilities.terms import Zone
from engine.game import ask
from engine.game.context import (
    Context,
    Rewritten,
    applicable,
    changed,
    count,
    fits,
    known,
    number,
    perform,
    players,
    possible,
    present,
    rewritten,
)
from engine.game.event import Event
from engine.game.events import Entry, Move
from engine.game.objects import Id
from engine.rules.copying import copy_counters, copy_values
from engine.rules.durations import begin_effect
from engine.rules.in_force import cant_get_counters
from engine.rules.moving import foresee


def _entering(event: Event, entry: Entry) -> Rewritten:
    return Rewritten([replace(cast(Move, event), entry=entry)])


@rewritten.register
def _enters_tapped(rewrite: replacements.EntersTapped, event: Event, context: Context) -> Rewritten:
    context.did = False
    if rewrite.unless_paid is not None:
        perform(flow.May(rewrite.unless_paid), context)
    return Rewritten([event]) if context.did else _entering(event, cast(Move, event).entry._replace(tapped=True))


@rewritten.register
def _enters_with(rewrite: replacements.EntersWith, event: Event, context: Context) -> Rewritten:
    if cant_get_counters(context.game, cast(Move, event).new, rewrite.counters.kind):
        return Rewritten([event])
    entry, added = cast(Move, event).entry, (rewrite.counters.kind, count(rewrite.counters.amount, context))
    return _entering(event, entry._replace(counters=(*entry.counters, added)))


@applicable.register
def _copy_applicable(rewrite: replacements.EntersAsCopy, event: Event, context: Context) -> bool:
    return possible(flow.Apply(rewrite.copy.original, ()), context)


@rewritten.register
def _enters_as_copy(rewrite: replacements.EntersAsCopy, event: Event, context: Context) -> Rewritten:
    moved = cast(Move, event)
    for original in known(rewrite.copy.original, context):
        values = copy_values(rewrite.copy, original, context.game.copiable(moved.new), context)
        more = tuple(
            (one.kind, count(one.amount, context)) for one in copy_counters(rewrite.copy, values, original, context)
        )
        copying = replace(moved, entry=moved.entry._replace(copied=values, counters=moved.entry.counters + more))
        if rewrite.also is None:
            return Rewritten([copying])
        foresee(context.game, copying)
        context.frame = context.frame._replace(trigger=(copying,))
        return rewritten(replacements.AsItHappens(rewrite.also), copying, context)
    return Rewritten([event])


@applicable.register
def _transformed_applicable(rewrite: replacements.EntersTransformed, event: Event, context: Context) -> bool:
    return context.game[event.subject].card.layout == "transform"


@rewritten.register
def _enters_transformed(rewrite: replacements.EntersTransformed, event: Event, context: Context) -> Rewritten:
    return _entering(event, cast(Move, event).entry._replace(face=1))


@rewritten.register
def _enters_untapped(rewrite: replacements.EntersUntapped, event: Event, context: Context) -> Rewritten:
    return _entering(event, cast(Move, event).entry._replace(tapped=False))


@rewritten.register
def _enters_under(rewrite: replacements.EntersUnder, event: Event, context: Context) -> Rewritten:
    entry = cast(Move, event).entry
    return _entering(event, entry._replace(controller=next(iter(players(rewrite.player, context)), entry.controller)))


@perform.register
def _will_enter(effect: replacements.WillEnter, context: Context) -> None:
    how = [  # 608.2h
        substitute(one, lambda node: number(node, context) if isinstance(node, Quantity) else None)
        for one in effect.how
    ]
    for spell in present(effect.spell, context):
        entering = patterns.Moves(filters.Is(refs.Exactly((spell,))), Zone.STACK, Zone.BATTLEFIELD)
        perform(flow.Apply(refs.YOU, tuple(Replace(entering, one) for one in how), flow.THIS_TURN), context)


@rewritten.register
def _toll(rewrite: replacements.Toll, event: Event, context: Context) -> Rewritten:
    game, name = context.game, context.game.name(context.source)
    paid = possible(rewrite.cost, context) and (
        not rewrite.optional or ask.yes_or_no(game, context.you, f"pay for {name}", context.source, words=("object",))
    )
    if paid or not rewrite.optional:
        perform(rewrite.cost, context)
    return Rewritten([event]) if paid else rewritten(replacements.Redirect(Zone.GRAVEYARD), event, context)


@rewritten.register
def _enters_shaped(rewrite: replacements.EntersShaped, event: Event, context: Context) -> Rewritten:
    moved = cast(Move, event)
    values = moved.entry.copied or context.game.copiable(moved.new)
    for change in rewrite.changes:
        values = changed(change, values, context)
    return _entering(event, moved.entry._replace(copied=values))


@rewritten.register
def _enters_changed(rewrite: replacements.EntersChanged, event: Event, context: Context) -> Rewritten:
    begin_effect(context.game, context.frame, refs.Exactly((cast(Move, event).new,)), rewrite.traits)
    return Rewritten([event])


@fits.register
def _its_spell(wanted: replacements.ItsSpell, entity: Id, context: Context) -> bool:
    return context.source in context.trail(entity)
