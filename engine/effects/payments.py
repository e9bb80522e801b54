"""Payments whose size the game or the player decides."""

import math

from engine.abilities import actions, amounts, filters, keyworded, payments, refs
from engine.abilities.mana import ManaCost
from engine.abilities.terms import Verb
from engine.effects.control_flow import most_payable, repeats
from engine.game import ask
from engine.game.choices import Number, Topic
from engine.game.context import (
    Context,
    count,
    fits,
    holds,
    includes,
    number,
    perform,
    possible,
)
from engine.game.errors import IllegalAction
from engine.game.event import Event
from engine.game.events import Spending
from engine.game.objects import NOBODY
from engine.rules.costs import awaits_choice, mana_cost_of
from engine.rules.happen import do
from engine.rules.mana_solver import plain_costs, spend
from engine.rules.spending import Bill, usable

_PAID = "pay"


@perform.register
def _pay_its_cost(effect: payments.PayManaCostOf, context: Context) -> None:
    if cost := mana_cost_of(effect, context):
        perform(cost, context)


@possible.register
def _its_cost_possible(effect: payments.PayManaCostOf, context: Context) -> bool:
    cost = mana_cost_of(effect, context)
    return awaits_choice(effect, context) if cost is None else possible(cost, context)


def _pay_some(cost: ManaCost, most: int | None, prompt: str, context: Context) -> int:
    game = context.game
    if game.settings.mana_tracked:
        allowed = most or math.inf
        most = most_payable(lambda times: times <= allowed and possible(actions.PayMana(cost, times), context))
    decision = Number(
        context.actor, Topic.NUMBER, f"{prompt} for {game.name(context.source)}", 0, 0, most, context.source
    )
    times = game.chooser.number(decision) if most != 0 else 0
    if times:
        perform(actions.PayMana(cost, times), context)
        do(context, [Event(verb=Verb.KEYWORD_ACTION, actor=context.actor, amount=times, detail=_PAID)])
    return times


@perform.register
def _pay_any_amount(effect: payments.PayAnyAmount, context: Context) -> None:
    _pay_some(effect.unit, None, "as the mana to pay", context)


@perform.register
def _pay_repeatedly(effect: payments.PayRepeatedly, context: Context) -> None:
    context.did = bool(_pay_some(effect.cost, effect.most, f"as how often to pay {effect.cost}", context))


@perform.register
def _owe(effect: payments.Owe, context: Context) -> None:
    game, payment = context.game, actions.PayMana(effect.cost)
    pool = usable(context, Bill(effect.cost), game.player(context.actor).pool)
    forced = any(not spend(plain, pool)[1].value for plain in plain_costs(effect.cost))
    context.did = possible(payment, context) and (
        forced or ask.yes_or_no(game, context.actor, f"pay for {game.name(context.source)}", context.source)
    )
    if context.did:
        perform(payment, context)


@number.register
def _paid_this_way(amount: payments.PaidThisWay, context: Context) -> int:
    paid = (event for event in context.frame.done if event.detail == _PAID)
    return sum(event.amount for event in paid if includes(amount.player, event.actor, context))


@number.register
def _spent_on_this(amount: payments.SpentOnThisAbility, context: Context) -> int:
    paid = (
        one for one in context.game.this_turn if isinstance(one, Spending) and one.subject == context.frame.stack_id
    )
    sources = [mana.source for event in paid for mana in event.mana]
    if NOBODY in sources:
        context.game.unsimulated[context.game[context.source].card.name, "Where its mana came from"] = None
    return sum(source != NOBODY and fits(amount.source, source, context) for source in sources)


@number.register
def _chosen_devotion(amount: payments.ChosenDevotion, context: Context) -> int:
    color = context.game.state.chosen.get((context.source, "color"))
    yours = refs.All(filters.every(filters.PERMANENT, filters.YOURS))
    return number(amounts.ManaSymbols(frozenset({color}), yours), context) if color else 0


@possible.register
def _requirement_met(effect: payments.Requires, context: Context) -> bool:
    return holds(effect.condition, context)


@perform.register
def _require(effect: payments.Requires, context: Context) -> None:
    if not holds(effect.condition, context):
        raise IllegalAction(context.game.reason("{0} doesn't allow that value of X.", "107.3a", context.source))


@perform.register
def _pay_each(effect: keyworded.PayEach, context: Context) -> None:
    for _ in repeats(count(effect.times, context)):
        perform(effect.cost, context)


@possible.register
def _each_payable(effect: keyworded.PayEach, context: Context) -> bool:
    trial = Context(context.game, context.frame)
    with context.game.trying():
        for _ in repeats(count(effect.times, context)):
            if not possible(effect.cost, trial):
                return False
            perform(effect.cost, trial)
    return True
