"""Life, and winning or losing."""

from engine.abilities import actions, damage, flow, refs
from engine.abilities.changes import SetSize
from engine.abilities.terms import Verb
from engine.game import events
from engine.game.context import (
    Context,
    count,
    number,
    perform,
    players,
    possible,
    present_permanents,
    propose,
)
from engine.game.event import Event
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.wording import events as say
from engine.rules.happen import do
from engine.rules.immediate import end_if_decided
from engine.rules.in_force import forbidden
from engine.rules.mana_payment import can_pay_life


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
