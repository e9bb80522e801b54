"""Paying mana (118.3a, 601.2g-h): from the pool first, then from sources if mana is tracked."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.abilities import types
from engine.abilities.mana import FREE, ManaCost
from engine.abilities.rule_changes import PayWith
from engine.abilities.terms import Verb, Zone
from engine.game import ask
from engine.game.choices import Topic
from engine.game.context import Context, fits
from engine.game.errors import IllegalAction, Unsupported
from engine.game.events import LifeChange, StatusChange
from engine.game.game import Game
from engine.game.objects import NOBODY, Frame, Id, Mana
from engine.game.wording import stack as say
from engine.rules.happen import do
from engine.rules.in_force import Found, forbidden, rules_on
from engine.rules.mana_solver import best_payment, plain_costs, spend
from engine.rules.mana_sources import Scripted, Yield, activate_for_mana, unread_mana_text, yields
from engine.rules.moving import move
from engine.rules.targets import everything_that_fits

PHYREXIAN_LIFE = 2


class Bill(NamedTuple):
    cost: ManaCost
    purpose: Id = NOBODY
    """The spell or ability being paid for."""
    reserved: frozenset[Id] = frozenset()
    """Sources that the other costs need."""


class Plan(NamedTuple):
    cost: ManaCost
    sources: list[Yield]
    life: int = 0


def can_pay_life(game: Game, player: Id, amount: int) -> bool:
    """119.4, 119.8"""
    return amount == 0 or (game.player(player).life >= amount and forbidden(game, Verb.LOSE_LIFE, player) is None)


def can_pay(context: Context, bill: Bill) -> bool:
    return not context.game.settings.mana_tracked or _plan(context, bill, {}) is not None


def pay_mana(context: Context, bill: Bill) -> tuple[Mana, ...] | None:
    """Pay, and give the mana spent, or None if some was taken as paid."""
    game, player = context.game, context.actor
    helpers = _helpers(context, bill)
    bill = _announce_help(context, bill, helpers)
    later = sum(game.players.plans(player).costs, FREE)
    if not game.settings.mana_tracked:
        cost = min(
            plain_costs(bill.cost),
            key=lambda plain: spend(plain, _usable(context, bill, game.player(player).pool))[1].value,
        )
        spent, unpaid = _spend(context, bill, cost, later)
        how = ", taken as paid since mana isn't tracked" if unpaid.value else ""
        game.say(say.PAYS, player, rule="601.2h", mana=bill.cost, how=how)
        return None if unpaid.value else spent
    plan = _plan(context, bill, helpers)
    if plan is None:
        for card, text in unread_mana_text(game, player):
            raise Unsupported(card, text)
        raise IllegalAction(
            game.reason("{0} can't pay {cost} with the mana available.", "601.2h 118.3", player, cost=bill.cost)
        )
    cost = plan.cost
    for one in sorted(plan.sources, key=lambda one: (one.ability is None, one.cost.value)):
        if one.ability is None:
            cost = _help(context, helpers[one.source], one.source, cost)
            continue
        _spend(context, bill._replace(purpose=one.source), one.cost, cost)
        chooser, game.chooser = game.chooser, Scripted(one.answers)
        try:
            activate_for_mana(game, player, one.source, one.ability, mana_paid=True)
        finally:
            game.chooser = chooser
    spent, unpaid = _spend(context, bill, cost, later)
    if unpaid.value:
        raise IllegalAction(
            game.reason("{0} can't pay {cost} with the mana available.", "601.2h 118.3", player, cost=bill.cost)
        )
    game.say(say.PAYS, player, rule="601.2h", mana=cost, how=f" and {plan.life} life" * bool(plan.life))
    do(context, [LifeChange(verb=Verb.LOSE_LIFE, actor=player, amount=plan.life, rule="107.4f")])
    return spent


def _usable(context: Context, bill: Bill, mana: Sequence[Mana]) -> list[Mana]:
    """106.6"""
    game = context.game
    return [
        one
        for one in mana
        if one.only_for is None
        or (
            bill.purpose != NOBODY and fits(one.only_for, bill.purpose, Context(game, Frame(one.source, context.actor)))
        )
    ]


def _spend(context: Context, bill: Bill, cost: ManaCost, keep: ManaCost) -> tuple[tuple[Mana, ...], ManaCost]:
    player = context.game.player(context.actor)
    spent, unpaid = spend(cost, _usable(context, bill, player.pool), keep)
    pool = list(player.pool)
    for mana in spent:
        pool.remove(mana)
    if spent:
        context.game.put_player(player._replace(pool=tuple(pool)))
    return tuple(spent), unpaid


def _plan(context: Context, bill: Bill, helpers: dict[Id, Found[PayWith]]) -> Plan | None:
    game, player = context.game, context.actor
    pool, plans = _usable(context, bill, game.player(player).pool), game.players.plans(player)
    if paid := best_payment(bill.cost, pool, [], ()):
        return Plan(*paid)
    sources: dict[Id, list[Yield]] = {}
    for ways in yields(game, player):
        for one in ways:
            if one.source not in bill.reserved and (mana := tuple(_usable(context, bill, one.mana))):
                drawback = one.drawback + 2 * (one.source in plans.needed or one.source == context.source)
                sources.setdefault(one.source, []).append(one._replace(mana=mana, drawback=drawback))
    for helper, found in helpers.items():
        if helper not in bill.reserved:
            kinds = [types.LETTER_OF[color] for color in sorted(game.view(helper).colors) if found.rule.colored]
            sources.setdefault(helper, []).extend(
                Yield(helper, (Mana(kind),), drawback=2) for kind in kinds or ["generic"]
            )
    ordered = sorted(sources.values(), key=lambda ways: (game.is_a(ways[0].source, "Creature"), len(ways)))
    phyrexian = [symbol for symbol in bill.cost.symbols if symbol.endswith("/P")]
    for by_life in range(len(phyrexian) + 1):
        cost = _without(bill.cost, phyrexian[:by_life])
        if can_pay_life(game, player, by_life * PHYREXIAN_LIFE) and (
            paid := best_payment(cost, pool, ordered, plans.costs)
        ):
            return Plan(*paid, by_life * PHYREXIAN_LIFE)
    return None


def _without(cost: ManaCost, symbols: Sequence[str]) -> ManaCost:
    left = list(cost.symbols)
    for symbol in symbols:
        left.remove(symbol)
    return ManaCost(cost.generic, tuple(left))


def announce_phyrexian(context: Context, cost: ManaCost) -> tuple[ManaCost, int]:
    """The cost without the symbols that will be paid with life, and that life (601.2b)."""
    game, action = context.game, f"pay {PHYREXIAN_LIFE} life for a Phyrexian symbol"
    by_life = [
        symbol
        for symbol in cost.symbols
        if symbol.endswith("/P")
        and ask.yes_or_no(game, context.actor, action, context.frame.stack_id, False, Topic.PHYREXIAN, open=False)
    ]
    return _without(cost, by_life), PHYREXIAN_LIFE * len(by_life)


def _helpers(context: Context, bill: Bill) -> dict[Id, Found[PayWith]]:
    """The objects that could pay through convoke, improvise or delve."""
    rules = rules_on(context.game, bill.purpose, PayWith) if bill.purpose != NOBODY else []
    return {helper: found for found in rules for helper in everything_that_fits(found.rule.what, context)}


def _announce_help(context: Context, bill: Bill, helpers: dict[Id, Found[PayWith]]) -> Bill:
    if not helpers:
        return bill
    chosen = ask.some(
        context.game,
        context.actor,
        "to help pay",
        list(helpers),
        0,
        bill.cost.value,
        bill.purpose,
        Topic.COST,
        usual=0,
        open=False,
    )
    cost = bill.cost
    for helper in chosen:
        cost = _help(context, helpers.pop(helper), helper, cost)
    return Bill(cost, bill.purpose, bill.reserved | set(chosen))


def _help(context: Context, found: Found[PayWith], helper: Id, cost: ManaCost) -> ManaCost:
    """702.51b: it pays part of the total cost, and doesn't reduce it."""
    game = context.game
    letters = [types.LETTER_OF[color] for color in sorted(game.view(helper).colors) if found.rule.colored]
    fitting = [symbol for symbol in cost.symbols if any(letter in symbol for letter in letters)]
    if not fitting and not cost.generic:
        raise IllegalAction(
            game.reason("{0} can't pay for any of the remaining {cost}.", found.cited, helper, cost=cost)
        )
    game.say(say.PAYS_WITH, helper, rule=found.cited, keyword=found.rule.name)
    do(
        context,
        [
            move(game, helper, Zone.EXILE)
            if found.rule.exile
            else StatusChange(verb=Verb.TAP, actor=context.actor, subject=helper)
        ],
    )
    return _without(cost, fitting[:1]) if fitting else ManaCost(cost.generic - 1, cost.symbols)
