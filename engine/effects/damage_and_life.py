"""Damage, life, and winning or losing."""

from engine.abilities import actions, refs
from engine.abilities.node import Ref
from engine.abilities.terms import Verb
from engine.game import events
from engine.game.context import Context, count, known, number, players, possible, present, present_permanents, propose
from engine.game.event import Event
from engine.game.game import Game, is_player
from engine.game.objects import Id
from engine.rules.mana_payment import can_pay_life


def can_be_damaged(game: Game, entity: Id) -> bool:
    """120.1a"""
    if is_player(entity):
        return game.exists(entity)
    return game.on_battlefield(entity) and not game.view(entity).types.isdisjoint(
        ("Creature", "Planeswalker", "Battle")
    )


def _recipients(ref: Ref, context: Context) -> list[Id]:
    return [one for one in present(ref, context) if can_be_damaged(context.game, one)]


@propose.register
def _damage(effect: actions.DealDamage, context: Context) -> list[Event]:
    sources, recipients = known(effect.source, context), _recipients(effect.to, context)
    several = (
        len(sources) > 1
        or len(recipients) > 1
        or isinstance(effect.to, refs.All)
        or isinstance(effect.source, refs.All)
    )
    return [
        events.Damage(
            actor=source,
            subject=to,
            amount=count(
                effect.amount,
                context.about(source if len(sources) > 1 or isinstance(effect.source, refs.All) else to)
                if several
                else context,
            ),
        )
        for source in sources
        for to in recipients
    ]


@possible.register
def _damage_possible(effect: actions.DealDamage, context: Context) -> bool:
    return True


@propose.register
def _divided(effect: actions.Divided, context: Context) -> list[Event]:
    shares = {one: context.frame.numbers.get(("share", one), 0) for one in present(effect.among, context)}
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
    pair = (
        pair
        if effect.first == effect.second and len(pair) == 2
        else pair[:1] + present_permanents(effect.second, context)[:1]
    )
    if len(pair) < 2 or not all(game.is_a(one, "Creature") for one in pair):
        return []
    blows = [(pair[0], pair[1]), (pair[1], pair[0])]
    return [
        *(events.Damage(actor=one, subject=other, amount=game.view(one).power, rule="701.14a") for one, other in blows),
        *(Event(verb=Verb.FIGHT, actor=one, subject=other) for one, other in blows),
    ]


@propose.register
def _gain(effect: actions.GainLife, context: Context) -> list[Event]:
    return [events.LifeChange(verb=Verb.GAIN_LIFE, actor=context.actor, amount=count(effect.amount, context))]


@propose.register(actions.LoseLife)
@propose.register(actions.PayLife)
def _lose(effect: actions.LoseLife | actions.PayLife, context: Context) -> list[Event]:
    return [events.LifeChange(verb=Verb.LOSE_LIFE, actor=context.actor, amount=count(effect.amount, context))]


@possible.register
def _pay_possible(effect: actions.PayLife, context: Context) -> bool:
    return can_pay_life(context.game, context.actor, count(effect.amount, context))


@propose.register
def _set_life(effect: actions.SetLife, context: Context) -> list[Event]:
    """119.5"""
    changes = {
        one: number(effect.amount, context.about(one)) - context.game.player(one).life
        for one in players(effect.player, context)
    }
    return [
        events.LifeChange(
            verb=Verb.GAIN_LIFE if change > 0 else Verb.LOSE_LIFE, actor=one, amount=abs(change), rule="119.5"
        )
        for one, change in changes.items()
    ]


@propose.register
def _end_game(effect: actions.EndGame, context: Context) -> list[Event]:
    return [events.GameResult(verb=Verb.WIN_GAME if effect.wins else Verb.LOSE_GAME, actor=context.actor)]
