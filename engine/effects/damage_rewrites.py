"""Preventing and redirecting damage (615, 614.9)."""

from collections.abc import Sequence
from dataclasses import replace

from engine.abilities import filters, flow, patterns, refs, replacements
from engine.abilities.replacements import DealTo, Prevent, Replace
from engine.abilities.terms import Verb, Zone
from engine.effects.damage import can_be_damaged
from engine.effects.matching import Seen
from engine.game import ask
from engine.game.context import (
    Context,
    Match,
    Mismatch,
    Rewritten,
    applicable,
    count,
    entities,
    fits,
    match,
    perform,
    possible,
    present,
    rewritten,
    select,
)
from engine.game.event import Event
from engine.game.events import Move
from engine.game.game import Game, is_player
from engine.game.objects import Id, Lasting
from engine.game.wording import events as say
from engine.rules.damage_replacement import allotment
from engine.rules.replacement import cant_be_prevented


@rewritten.register
def _prevent(rewrite: Prevent, event: Event, context: Context) -> Rewritten:
    game = context.game
    if cant_be_prevented(game, event):
        game.say(say.UNPREVENTABLE, event.actor)
        return Rewritten([event], rewrite.then)
    size = event.amount if rewrite.amount is None else count(rewrite.amount, context)
    prevented = min(_covered(event, context), size)
    if rewrite.shield:
        _wear_down(context, size - prevented)
    cited = context.frame.ability.rule if context.frame.ability else ""
    if prevented:
        game.say(say.PREVENTED, context.source, event.actor, event.subject, rule=cited, amount=prevented)
    left = [replace(event, amount=event.amount - prevented)] if event.amount > prevented else []
    stopped = Event(verb=Verb.PREVENT, actor=event.actor, subject=event.subject, amount=prevented)
    return Rewritten([*left, stopped], rewrite.then, (stopped,))


def _covered(event: Event, context: Context) -> int:
    allotted = allotment(context, context.frame.numbers["effect"], event)
    return event.amount if allotted is None else min(event.amount, allotted)


def _wear_down(context: Context, left: int) -> None:
    """615.7"""

    def worn(effect: Lasting) -> Lasting:
        traits = (
            replace(one, rewrite=replace(one.rewrite, amount=left))
            if isinstance(one, Replace) and isinstance(one.rewrite, Prevent | DealTo)
            else one
            for one in effect.traits
        )
        return effect._replace(traits=tuple(traits))

    state, stamp = context.game.state, context.frame.numbers["effect"]
    state.effects = tuple(
        worn(one) if one.timestamp == stamp else one for one in state.effects if one.timestamp != stamp or left
    )
    context.game.changed()


@perform.register
def _divided_shields(effect: replacements.DividedShields, context: Context) -> None:
    for one in present(effect.among, context):
        damage = patterns.Does(Verb.DAMAGE, None, filters.Is(refs.Exactly((one,))))
        shield = Replace(damage, Prevent(context.frame.numbers.get(("share", one), 0), shield=True))
        perform(flow.Apply(refs.YOU, (shield,), flow.THIS_TURN), context)


@applicable.register
def _deal_to_applicable(rewrite: DealTo, event: Event, context: Context) -> bool:
    game = context.game
    return not cant_be_prevented(game, event, or_redirected=True) and any(
        can_be_damaged(game, one) for one in present(rewrite.recipient, context)
    )  # 614.9


@rewritten.register
def _deal_to(rewrite: DealTo, event: Event, context: Context) -> Rewritten:
    moved = event.amount
    if rewrite.amount is not None:
        size = count(rewrite.amount, context)
        moved = min(_covered(event, context), size)
        _wear_down(context, size - moved)
    redirected = replace(event, subject=present(rewrite.recipient, context)[0], amount=moved)
    return Rewritten([one for one in (redirected, replace(event, amount=event.amount - moved)) if one.amount])


def _possible_sources(game: Game) -> list[Id]:
    """609.7a, with what is about to deal damage first."""
    found: list[Id] = []
    for entity in reversed(game.stack):
        if stacked := game[entity].stacked:
            found += [stacked.frame.source if game[entity].is_ability else entity]
            found += [one for named in stacked.frame.named.values() for one in named]
    found += [*game.state.combat.attackers, *game.state.combat.blockers, *game.permanents(), *game.zone(Zone.COMMAND)]
    found += [delayed.frame.source for delayed in game.state.delayed]
    return [one for one in dict.fromkeys(found) if one >= 0 and not is_player(one) and not game[one].is_ability]


@entities.register
def _chosen_source(ref: replacements.ChosenSource, context: Context) -> Sequence[Id]:
    game, player = context.game, context.actor
    options = [one for one in _possible_sources(game) if fits(ref.filter, one, context)]
    options = ask.sensibly_ordered(game, player, options, harmful=True)
    return ask.some(game, player, f"as the source for {game.name(context.source)}", options, source=context.source)


@fits.register
def _same_source(wanted: replacements.SameSource, entity: Id, context: Context) -> bool:
    chosen = select(wanted.source, context)
    return entity in chosen or any(
        isinstance(event, Move)
        and (event.new, event.origin, event.to) == (entity, Zone.STACK, Zone.BATTLEFIELD)
        and event.subject in chosen
        for event in context.game.this_turn
    )


@match.register
def _involving(pattern: replacements.DamageInvolving, event: Event, context: Context) -> Seen:
    if event.verb is not Verb.DAMAGE or pattern.kind not in (None, event.detail):
        return None
    involved = any(fits(pattern.what, one, context) for one in (event.actor, event.subject))
    return Match({}) if involved else Mismatch(pattern.what, event.subject)


@possible.register
def _shields_possible(effect: replacements.DividedShields, context: Context) -> bool:
    return True
