"""Dealing damage, and fighting."""

from collections.abc import Sequence
from dataclasses import replace

from engine.abilities import actions, damage, refs
from engine.abilities.node import Mention, Ref, find, walk
from engine.abilities.terms import Verb
from engine.effects.counters import is_about_each
from engine.game import events
from engine.game.context import (
    Context,
    count,
    holds,
    known,
    number,
    possible,
    present,
    present_permanents,
    propose,
)
from engine.game.event import Event
from engine.game.game import Game, is_player
from engine.game.objects import Id
from engine.rules.results import excess_damage


def can_be_damaged(game: Game, entity: Id) -> bool:
    """120.1a"""
    if is_player(entity):
        return game.exists(entity)
    return game.on_battlefield(entity) and not game.view(entity).types.isdisjoint(
        ("Creature", "Planeswalker", "Battle")
    )


def _recipients(ref: Ref, context: Context) -> list[Id]:
    return [one for one in present(ref, context) if can_be_damaged(context.game, one)]


def _is_each(ref: Ref) -> bool:
    return isinstance(ref, refs.All) or (isinstance(ref, refs.Several) and any(map(_is_each, ref.refs)))


def _alone(source: Id, among: Ref, context: Context) -> Context:
    """A context in which "its power" and "their power" are those of one of several sources."""
    inner = context.about(source)
    if isinstance(among, refs.Bound | Mention) and among.name:
        inner.name(among.name, (source,))
    return inner


def _blows(effect: actions.DealDamage, context: Context) -> list[events.Damage]:
    sources, found = known(effect.source, context), []
    left_to_bind = refs.EACH.name not in context.frame.named and not _is_each(effect.to)
    has_each = refs.EACH in find(effect, type(refs.EACH))
    several = len(sources) > 1 or _is_each(effect.source) or (left_to_bind and has_each)
    own_recipients = several and refs.EACH in walk(effect.to)  # "to itself", "to its controller"
    shared = [] if own_recipients else _recipients(effect.to, context)
    each = not several and has_each and is_about_each(effect.to)
    for source in sources:
        inner = _alone(source, effect.source, context) if several else context
        for to in _recipients(effect.to, inner) if own_recipients else shared:
            amount = count(effect.amount, inner.about(to) if each else inner)
            found.append(events.Damage(actor=source, subject=to, amount=amount))
    return found


@propose.register
def _damage(effect: actions.DealDamage, context: Context) -> Sequence[Event]:
    return _blows(effect, context)


@propose.register
def _spilling(effect: damage.ExcessToController, context: Context) -> list[Event]:
    """120.4a"""
    game, found = context.game, list[Event]()
    for blow in _blows(effect.damage, context):
        excess = 0 if is_player(blow.subject) else excess_damage(game, blow.subject, [blow])
        found += [replace(blow, amount=blow.amount - excess)]
        found += [replace(blow, subject=game.controller(blow.subject), amount=excess, rule="120.4a")]
    return found


@propose.register
def _only_if(effect: damage.OnlyIf, context: Context) -> Sequence[Event]:
    return propose(effect.instruction, context) if holds(effect.condition, context) else ()


@number.register
def _depending(amount: damage.Depending, context: Context) -> int:
    return number(amount.special if holds(amount.condition, context) else amount.usual, context)


@number.register
def _could_take(amount: damage.DamageItCouldTake, context: Context) -> int:
    game, done, total = context.game, context.frame.done, 0
    for blow in (event for event in done if isinstance(event, events.Damage)):
        to, limits = blow.subject, [blow.amount]
        if is_player(to):
            lost = sum(event.amount for event in done if event.verb is Verb.LOSE_LIFE and event.actor == to)
            limits.append(game.player(to).life + lost)
        if game.is_a(to, "Planeswalker"):
            lost = sum(event.amount for event in done if event.verb is Verb.REMOVE_COUNTERS and event.subject == to)
            limits.append(game[to].counters.get("loyalty", 0) + lost)
        if game.is_a(to, "Creature"):
            limits.append(game.view(to).toughness)
        total += max(0, min(limits))
    return total


@number.register
def _excess(amount: damage.ExcessDealt, context: Context) -> int:
    dealt = [event for event in context.frame.done if event.detail == damage.EXCESS]
    triggering = [event for event in context.frame.trigger if event.detail.endswith(damage.EXCESS)]
    return sum(event.amount for event in dealt or triggering)


@possible.register
def _damage_possible(effect: actions.DealDamage, context: Context) -> bool:
    return True


@propose.register
def _divided(effect: actions.Divided, context: Context) -> list[Event]:
    shares = {one: context.frame.numbers.get(("share", one), 0) for one in present(effect.among, context)}
    shares = {one: share for one, share in shares.items() if effect.counter or can_be_damaged(context.game, one)}
    if effect.counter:
        return [
            events.CounterChange(
                verb=Verb.PUT_COUNTERS, actor=context.actor, subject=one, detail=effect.counter, amount=share
            )
            for one, share in shares.items()
        ]
    return [
        events.Damage(actor=source, subject=one, amount=share)
        for source in known(effect.source, context)
        for one, share in shares.items()
    ]


@propose.register
def _evenly(effect: actions.DamageEvenly, context: Context) -> list[Event]:
    recipients, total = _recipients(effect.among, context), count(effect.amount, context)
    return [
        events.Damage(actor=source, subject=one, amount=total // len(recipients))
        for source in known(effect.source, context)
        for one in recipients
    ]


@propose.register
def _fight(effect: actions.Fight, context: Context) -> list[Event]:
    """701.14"""
    game = context.game
    pair = present_permanents(effect.first, context)
    if effect.first != effect.second:  # Otherwise they "fight each other", and both must be there.
        pair = pair[:1] + present_permanents(effect.second, context)[:1]
    if len(pair) != 2 or not all(game.is_a(one, "Creature") for one in pair):
        return []
    blows = [(pair[0], pair[1]), (pair[1], pair[0])]
    return [
        *(events.Damage(actor=one, subject=other, amount=game.view(one).power, rule="701.14a") for one, other in blows),
        *(Event(verb=Verb.FIGHT, actor=one, subject=other) for one, other in blows),
    ]
