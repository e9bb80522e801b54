"""What each replacement or prevention effect does to its event."""

from dataclasses import replace
from typing import cast

from engine.abilities import flow, replacements
from engine.abilities.replacements import Prevent, Replace
from engine.abilities.terms import Verb
from engine.effects.damage_and_life import can_be_damaged
from engine.game.context import Context, Rewritten, applicable, count, known, perform, possible, present, rewritten
from engine.game.event import Event
from engine.game.events import AddMana, Destroy, Entry, Move, StatusChange
from engine.game.objects import NOBODY, Lasting
from engine.game.wording import events as say
from engine.rules.commit import remove_from_combat
from engine.rules.copying import copy_values
from engine.rules.in_force import forbidden


@rewritten.register
def _instead(rewrite: replacements.DoInstead, event: Event, context: Context) -> Rewritten:
    return Rewritten([], rewrite.effect)


@applicable.register
def _redirect_applicable(rewrite: replacements.Redirect, event: Event, context: Context) -> bool:
    return isinstance(event, Move) and (event.to is not rewrite.to or rewrite.then is not None)


@rewritten.register
def _redirect(rewrite: replacements.Redirect, event: Event, context: Context) -> Rewritten:
    moved = cast(Move, event)
    linked, key = context.game.state.linked, (context.source, "exiled")
    linked[key] = (*linked.get(key, ()), moved.new)  # 607.2b
    return Rewritten(
        [replace(moved, to=rewrite.to, position=rewrite.position, entry=Entry(moved.entry.controller))], rewrite.then
    )


@rewritten.register
def _resize(rewrite: replacements.Resize, event: Event, context: Context) -> Rewritten:
    amount = count(rewrite.amount, context)
    if isinstance(event, AddMana):
        return Rewritten([replace(event, amount=amount, mana=(event.mana * amount)[:amount])])
    return Rewritten([replace(event, amount=amount)] if amount else [])


@rewritten.register
def _prevent(rewrite: Prevent, event: Event, context: Context) -> Rewritten:
    game = context.game
    if forbidden(game, Verb.PREVENT, NOBODY, event.actor):
        game.say(say.UNPREVENTABLE, event.actor)
        return Rewritten([event], rewrite.then)
    size = event.amount if rewrite.amount is None else count(rewrite.amount, context)
    prevented = min(event.amount, size)
    if rewrite.shield:
        stamp = context.frame.numbers["effect"]
        kept = (one for one in game.state.effects if one.timestamp != stamp or size > prevented)
        game.state.effects = tuple(_worn_down(one, size - prevented) if one.timestamp == stamp else one for one in kept)
        game.changed()
    ability = context.frame.ability
    game.say(
        say.PREVENTED,
        context.source,
        event.actor,
        event.subject,
        rule=ability.rule if ability else "",
        amount=prevented,
    )
    left = [replace(event, amount=event.amount - prevented)] if event.amount > prevented else []
    return Rewritten(
        left, rewrite.then, (Event(verb=Verb.PREVENT, actor=event.actor, subject=event.subject, amount=prevented),)
    )


def _worn_down(effect: Lasting, left: int) -> Lasting:
    traits = (
        replace(one, rewrite=replace(one.rewrite, amount=left))
        if isinstance(one, Replace) and isinstance(one.rewrite, Prevent)
        else one
        for one in effect.traits
    )
    return effect._replace(traits=tuple(traits))


@applicable.register
def _deal_to_applicable(rewrite: replacements.DealTo, event: Event, context: Context) -> bool:
    return any(can_be_damaged(context.game, one) for one in present(rewrite.recipient, context))  # 614.9


@rewritten.register
def _deal_to(rewrite: replacements.DealTo, event: Event, context: Context) -> Rewritten:
    return Rewritten([replace(event, subject=present(rewrite.recipient, context)[0])])


@applicable.register
def _regeneration_applicable(rewrite: replacements.RegenerationShield, event: Event, context: Context) -> bool:
    return (
        isinstance(event, Destroy)
        and event.regenerable
        and not forbidden(context.game, Verb.REGENERATE, NOBODY, event.subject)
    )


@rewritten.register
def _regenerate(rewrite: replacements.RegenerationShield, event: Event, context: Context) -> Rewritten:
    game, thing = context.game, context.game[event.subject]
    game.say(say.REGENERATES, thing.id)
    game.put(thing._replace(damage=0))
    remove_from_combat(game, thing.id)
    return Rewritten(
        [] if thing.tapped else [StatusChange(verb=Verb.TAP, actor=game.controller(thing.id), subject=thing.id)]
    )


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
        return _entering(event, moved.entry._replace(copied=values))
    return Rewritten([event])


@applicable.register
def _transformed_applicable(rewrite: replacements.EntersTransformed, event: Event, context: Context) -> bool:
    return context.game[event.subject].card.layout == "transform"


@rewritten.register
def _enters_transformed(rewrite: replacements.EntersTransformed, event: Event, context: Context) -> Rewritten:
    return _entering(event, cast(Move, event).entry._replace(face=1))


@rewritten.register
def _as_it_happens(rewrite: replacements.AsItHappens, event: Event, context: Context) -> Rewritten:
    perform(rewrite.effect, context)
    return Rewritten(context.frame.trigger)


@perform.register
def _alter(effect: replacements.Alter, context: Context) -> None:
    changed = [one for event in context.frame.trigger for one in rewritten(effect.rewrite, event, context).events]
    context.frame = context.frame._replace(trigger=tuple(changed))
