"""What each replacement or prevention effect does to its event."""

from dataclasses import replace
from typing import cast

from engine.abilities import filters, flow, keyworded, refs, replacements, types
from engine.abilities.node import substitute
from engine.abilities.terms import Verb, Zone
from engine.effects.control_flow import run
from engine.effects.matching import Seen, fill_roles
from engine.game import ask
from engine.game.context import (
    Context,
    Rewritten,
    applicable,
    count,
    match,
    perform,
    rewritten,
)
from engine.game.event import Event
from engine.game.events import AddMana, Destroy, Entry, Move, StatusChange
from engine.game.objects import NOBODY
from engine.game.wording import events as say
from engine.rules.combatants import remove_from_combat
from engine.rules.durations import begin_effect
from engine.rules.in_force import forbidden
from engine.rules.replacement import Intent, LifeLost


@rewritten.register
def _instead(rewrite: replacements.DoInstead, event: Event, context: Context) -> Rewritten:
    return Rewritten([], rewrite.effect)


@applicable.register
def _redirect_applicable(rewrite: replacements.Redirect, event: Event, context: Context) -> bool:
    return isinstance(event, Move) and (event.to is not rewrite.to or rewrite.then is not None)


@rewritten.register
def _redirect(rewrite: replacements.Redirect, event: Event, context: Context) -> Rewritten:
    moved = cast(Move, event)
    if rewrite.to is Zone.EXILE:
        context.game.state.link(context.source, "exiled", moved.new)  # 607.2b
    counters = tuple((one.kind, count(one.amount, context)) for one in rewrite.counters)
    entry = Entry(moved.entry.controller, counters=counters)
    return Rewritten([replace(moved, to=rewrite.to, position=rewrite.position, entry=entry)], rewrite.then)


@rewritten.register
def _resize(rewrite: replacements.Resize, event: Event, context: Context) -> Rewritten:
    amount = count(rewrite.amount, context)
    if isinstance(event, AddMana):
        return Rewritten([replace(event, amount=amount, mana=(event.mana * amount)[:amount])])
    # 614.16: counters that were a cost are now put on by an effect.
    source = context.source if event.source == NOBODY and event.verb is Verb.PUT_COUNTERS else event.source
    return Rewritten([replace(event, amount=amount, source=source)] if amount else [])


def _life_to_spare(rewrite: replacements.KeepLife, event: Event, context: Context) -> int:
    regained = event.regained if isinstance(event, LifeLost) else 0
    return context.game.player(event.actor).life + regained - rewrite.least


@applicable.register
def _keep_life_applicable(rewrite: replacements.KeepLife, event: Event, context: Context) -> bool:
    return (
        rewrite.least <= context.game.player(event.actor).life
        and _life_to_spare(rewrite, event, context) < event.amount
    )


@rewritten.register
def _keep_life(rewrite: replacements.KeepLife, event: Event, context: Context) -> Rewritten:
    spare = _life_to_spare(rewrite, event, context)
    return Rewritten([replace(event, amount=spare)] if spare else [])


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


@rewritten.register
def _as_it_happens(rewrite: replacements.AsItHappens, event: Event, context: Context) -> Rewritten:
    perform(rewrite.effect, context)
    return Rewritten(context.frame.trigger)


@perform.register
def _alter(effect: replacements.Alter, context: Context) -> None:
    changed = [one for event in context.frame.trigger for one in rewritten(effect.rewrite, event, context).events]
    context.frame = context.frame._replace(trigger=tuple(changed))


@perform.register
def _modified(effect: replacements.Modified, context: Context) -> None:
    game = context.game
    begin_effect(game, context.frame, refs.YOU, effect.rules, flow.THIS_TURN)
    stamp = game.state.effects[-1].timestamp
    run(effect.effect, context)
    perform(replacements.Expire(stamp), context)


@perform.register
def _expire(effect: replacements.Expire, context: Context) -> None:
    state = context.game.state
    state.effects = tuple(one for one in state.effects if one.timestamp != effect.timestamp)
    context.game.changed()


@perform.register
def _with_a_color(effect: replacements.ChooseColorFor, context: Context) -> None:
    game = context.game
    color = ask.word(game, context.actor, f"for {game.name(context.source)}", list(types.COLORS), context.source)
    run(
        substitute(
            effect.effect, lambda node: filters.HasColor(color) if isinstance(node, keyworded.OfChoice) else None
        ),
        context,
    )


@match.register
def _intends(pattern: replacements.Intends, event: Event, context: Context) -> Seen:
    if not isinstance(event, Intent) or event.deed != pattern.deed:
        return None
    return fill_roles(context, actor=(pattern.actor, event.actor), subject=(pattern.subject, event.subject))


@match.register
def _by_effect(pattern: replacements.ByEffect, event: Event, context: Context) -> Seen:
    return None if event.source == NOBODY else match(pattern.event, event, context)
