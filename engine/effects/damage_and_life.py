"""Damage, life, and winning or losing."""

from collections.abc import Sequence
from dataclasses import replace

from engine.abilities import actions, damage, flow, refs
from engine.abilities.changes import SetSize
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
    perform,
    players,
    possible,
    present,
    present_permanents,
    propose,
)
from engine.game.event import Event
from engine.game.game import Game, is_player
from engine.game.objects import Id
from engine.game.wording import events as say
from engine.rules.happen import do
from engine.rules.immediate import end_if_decided
from engine.rules.in_force import forbidden
from engine.rules.mana_payment import can_pay_life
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


@propose.register
def _gain(effect: actions.GainLife, context: Context) -> list[Event]:
    return [events.LifeChange(verb=Verb.GAIN_LIFE, actor=context.actor, amount=count(effect.amount, context))]


@possible.register
def _gain_possible(effect: actions.GainLife, context: Context) -> bool:
    return forbidden(context.game, Verb.GAIN_LIFE, context.actor) is None  # 119.7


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


def _life_change(game: Game, player: Id, total: int) -> Event | None:
    """None if the player can't gain or lose what it takes (119.7-8)."""
    change = total - game.player(player).life
    verb = Verb.GAIN_LIFE if change > 0 else Verb.LOSE_LIFE
    if change and (reason := forbidden(game, verb, player, rules="701.12a")):
        game.say(say.IMPOSSIBLE, player, rule=" ".join(reason.rules), reason=reason.text)
        return None
    return events.LifeChange(verb=verb, actor=player, amount=abs(change), rule="701.12c")


@propose.register
def _exchange(effect: damage.ExchangeLife, context: Context) -> list[Event]:
    game, pair = context.game, players(effect.players, context)
    if len(pair) != 2:
        return []
    changes = [_life_change(game, one, game.player(other).life) for one, other in (pair, pair[::-1])]
    return [] if None in changes else [change for change in changes if change]


@perform.register
def _exchange_with_size(effect: damage.ExchangeLifeWithSize, context: Context) -> None:
    """701.12g"""
    game, by_power = context.game, effect.stat == "power"
    for player, creature in zip(
        players(effect.player, context), present_permanents(effect.what, context), strict=False
    ):
        life, view = game.player(player).life, game.view(creature)
        if "Creature" in view.types and (
            change := _life_change(game, player, view.power if by_power else view.toughness)
        ):
            size = SetSize(life if by_power else None, None if by_power else life)
            do(context, [change])
            perform(flow.Apply(refs.Exactly((creature,)), (size,)), context)


@perform.register
def _draw_game(effect: damage.DrawGame, context: Context) -> None:
    """104.4c"""
    game = context.game
    for player in game.in_turn_order():
        game.put_player(game.player(player)._replace(lost=True))
    end_if_decided(game)


@propose.register
def _end_game(effect: actions.EndGame, context: Context) -> list[Event]:
    return [events.GameResult(verb=Verb.WIN_GAME if effect.wins else Verb.LOSE_GAME, actor=context.actor)]
