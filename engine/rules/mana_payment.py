"""Paying mana (118.3a, 601.2g-h): from the pool first, then from sources if mana is tracked."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from engine.abilities.mana import FREE, ManaCost, braced
from engine.abilities.rule_changes import MinimumCost
from engine.abilities.terms import Verb
from engine.game import ask
from engine.game.choices import Topic
from engine.game.context import Context, possible
from engine.game.errors import IllegalAction, Unsupported
from engine.game.events import LifeChange
from engine.game.game import Game
from engine.game.objects import NOBODY, Frame, Id, Mana
from engine.game.wording import stack as say
from engine.rules.ability_kinds import is_casting
from engine.rules.assumed_mana import assume_spent
from engine.rules.cost_changes import payment_bans
from engine.rules.happen import do
from engine.rules.in_force import forbidden, rules_on
from engine.rules.mana_solver import payments, plain_costs, spend
from engine.rules.mana_sources import Scripted, Yield, activate_for_mana, check_uses, unread_mana_text, yields
from engine.rules.paying_with import Helper, announce_help, helpers_for, use_helper
from engine.rules.spending import Bill, as_payable, source_limits, usable

__all__ = ["PHYREXIAN_LIFE", "Bill", "announce_phyrexian", "can_pay", "can_pay_life", "pay_mana"]

PHYREXIAN_LIFE = 2
_PLANS_REHEARSED = 24


class Plan(NamedTuple):
    cost: ManaCost
    sources: list[Yield]
    life: int = 0


def can_pay_life(game: Game, player: Id, amount: int) -> bool:
    """119.4, 119.8"""
    return amount == 0 or (game.player(player).life >= amount and forbidden(game, Verb.LOSE_LIFE, player) is None)


def can_pay(context: Context, bill: Bill) -> bool:
    return not context.game.settings.mana_tracked or _plan(context, bill, helpers_for(context, bill)) is not None


def _cant_pay(context: Context, bill: Bill) -> IllegalAction:
    template = "{0} can't pay {cost} with the mana available."
    return IllegalAction(context.game.reason(template, "601.2h 118.3", context.actor, cost=bill.cost))


def pay_mana(context: Context, bill: Bill) -> tuple[Mana, ...]:
    """Pay, and give the mana spent. What was only taken as paid has no source."""
    game, player = context.game, context.actor
    helpers = helpers_for(context, bill)
    bill = announce_help(context, bill, helpers)
    if not game.settings.mana_tracked and all(limit.source for limit in source_limits(context, bill)):
        return _take_as_paid(context, bill)
    plan = _plan(context, bill, helpers)
    if plan is None:
        for card, text in unread_mana_text(game, player):
            raise Unsupported(card, text)
        check_uses(game, player, bill.cost)
        raise _cant_pay(context, bill)
    spent = _follow(context, bill, plan, helpers)
    game.say(
        say.PAYS,
        player,
        rule="601.2h",
        mana=braced(one.kind for one in spent) or FREE,
        how=f" and {plan.life} life" * bool(plan.life),
    )
    if plan.life:
        _note_life(game, bill.purpose, plan.life // PHYREXIAN_LIFE)
        do(context, [LifeChange(verb=Verb.LOSE_LIFE, actor=player, amount=plan.life, rule="107.4f")])
    return spent


def _take_as_paid(context: Context, bill: Bill) -> tuple[Mana, ...]:
    game, player = context.game, context.actor
    payable, pool = as_payable(context, bill, bill.cost), usable(context, bill, game.player(player).pool)
    cost = min(plain_costs(payable), key=lambda plain: spend(plain, pool)[1].value)
    spent, unpaid = _spend(context, bill, cost, sum(game.players.plans(player).costs, FREE))
    how = ", taken as paid since mana isn't tracked" if unpaid.value else ""
    game.say(say.PAYS, player, rule="601.2h", mana=bill.cost, how=how)
    return assume_spent(context, bill, spent, unpaid if spent else payable)


def _follow(context: Context, bill: Bill, plan: Plan, helpers: dict[Id, Helper]) -> tuple[Mana, ...]:
    """Use the plan's sources, and spend their mana."""
    game, player, cost = context.game, context.actor, plan.cost
    order = sorted(plan.sources, key=lambda one: (one.ability is None, one.cost.value, one.entangled, one.slot))
    promised = [one for one in bill.reserved if game.exists(one)]
    for place, one in enumerate(order):
        if one.ability is None:
            if not game.exists(one.source) or game[one.source].tapped:
                raise _cant_pay(context, bill)
            cost = use_helper(context, helpers[one.source], one.source, cost)
            continue
        own = Bill(one.cost, frame=Frame(one.source, player, one.ability))
        if _spend(context, own, one.cost, sum((later.cost for later in order[place + 1 :]), cost))[1].value:
            raise _cant_pay(context, bill)
        needed = bill.reserved | {later.source for later in order[place + 1 :] if not later.slot}
        chooser = game.chooser
        game.chooser = Scripted(one.answers, chooser, needed)
        try:
            activate_for_mana(game, player, one.source, one.ability, one.x, mana_paid=True)
        finally:
            game.chooser = chooser
    spent, unpaid = _spend(context, bill, cost, sum(game.players.plans(player).costs, FREE))
    # 601.2g: mana abilities come before paying, so what is tapped to pay can't have been sacrificed for mana.
    if unpaid.value or not all(map(game.exists, promised)):
        raise _cant_pay(context, bill)
    return spent


def _spend(context: Context, bill: Bill, cost: ManaCost, keep: ManaCost) -> tuple[tuple[Mana, ...], ManaCost]:
    player = context.game.player(context.actor)
    spent, unpaid = spend(cost, usable(context, bill, player.pool), keep)
    pool = list(player.pool)
    for mana in spent:
        pool.remove(mana)
    if spent:
        context.game.put_player(player._replace(pool=tuple(pool)))
    return tuple(spent), unpaid


def _plan(context: Context, bill: Bill, helpers: dict[Id, Helper]) -> Plan | None:
    for plan in islice(_plans(context, bill, helpers), _PLANS_REHEARSED):
        simple = not any(one.entangled or one.slot or one.cost.value for one in plan.sources)
        if (simple and not (plan.sources and bill.others)) or _works(context, bill, plan, helpers):
            return plan
    return None


def _works(context: Context, bill: Bill, plan: Plan, helpers: dict[Id, Helper]) -> bool:
    """Sources can use each other up, or what the other costs need, so such a plan is tried first."""
    rehearsal = Context(context.game, context.frame)
    rehearsal.paying = context.paying
    with context.game.trying():
        try:
            _follow(rehearsal, bill, plan, helpers)
        except IllegalAction:
            return False
        return all(possible(cost, rehearsal) for cost in bill.others)


def _plans(context: Context, bill: Bill, helpers: dict[Id, Helper]) -> Iterator[Plan]:
    """Ways to pay, the best first: the pool, then each source once, then with repeated uses or with life."""
    game, player = context.game, context.actor
    pool, later = usable(context, bill, game.player(player).pool), game.players.plans(player).costs
    yield from (Plan(*paid) for paid in islice(payments(as_payable(context, bill, bill.cost), pool, [], ()), 1))
    phyrexian = [symbol for symbol in bill.cost.symbols if symbol.endswith("/P")]
    found = yields(game, player, bill.cost, bill.reserved)
    sources = _sources(context, bill, found, helpers)
    for by_life in range(1 if bill.frame and payment_bans(context) else len(phyrexian) + 1):
        if can_pay_life(game, player, by_life * PHYREXIAN_LIFE):
            cost = as_payable(context, bill, _by_life(context, bill, phyrexian[:by_life]))
            for paid in payments(cost, pool, sources, later):
                yield Plan(*paid, by_life * PHYREXIAN_LIFE)


def _by_life(context: Context, bill: Bill, symbols: Sequence[str]) -> ManaCost:
    """The cost without these symbols. Printed ones are settled before a minimum cost applies (601.2b, 601.2f)."""
    game, cost = context.game, bill.cost.without(symbols)
    if not symbols or not is_casting(bill.frame):
        return cost
    printed = sum(symbol in (game.view(bill.purpose).mana_cost or FREE).symbols for symbol in symbols)
    least = max((found.rule.mana for found in rules_on(game, bill.purpose, MinimumCost)), default=0)
    return cost + ManaCost(min(printed, max(0, least - cost.value)))


def _sources(context: Context, bill: Bill, found: list[Yield], helpers: dict[Id, Helper]) -> list[list[Yield]]:
    """The yields that could go towards the bill. At most one of each inner list can be used."""
    game = context.game
    # A plan names one of several permanents that are alike, and may turn out to need another of them.
    names = {game.name(one) for one in game.players.plans(context.actor).needed}
    needed = {context.source, *(one.source for one in found if game.name(one.source) in names)}
    sources: dict[tuple[Id, int], list[Yield]] = {}
    for one in found:
        if mana := tuple(usable(context, bill, one.mana)):
            drawback = one.drawback + 2 * (one.source in needed)
            sources.setdefault((one.source, one.slot), []).append(one._replace(mana=mana, drawback=drawback))
    spare = sorted((one for one in helpers if one not in bill.reserved), key=lambda one: (one, 0) in sources)
    benders = [one for one in spare if helpers[one].bends]
    for helper in (one for one in spare if one not in benders[bill.waterbend :]):
        sources.setdefault((helper, 0), []).extend(
            Yield(helper, (Mana(kind),), drawback=2) for kind in helpers[helper].kinds or ["generic"]
        )
    ordered = (sorted(ways, key=lambda one: (one.drawback, one.cost.value)) for ways in sources.values())
    return sorted(ordered, key=lambda ways: (game.is_a(ways[0].source, "Creature"), len(ways)))


def _note_life(game: Game, spell: Id, symbols: int) -> None:
    """702.150a asks how many Phyrexian symbols were paid with life."""
    if symbols and spell != NOBODY and (casting := game[spell].casting):
        game.put(game[spell]._replace(casting=casting._replace(paid=casting.paid + ("phyrexian life",) * symbols)))


def announce_phyrexian(context: Context, cost: ManaCost) -> tuple[ManaCost, int]:
    """The cost without the symbols that will be paid with life, and that life (601.2b)."""
    game, action = context.game, f"pay {PHYREXIAN_LIFE} life for a Phyrexian symbol"
    by_life = [
        symbol
        for symbol in cost.symbols
        if symbol.endswith("/P")
        and ask.yes_or_no(game, context.actor, action, context.frame.stack_id, False, Topic.PHYREXIAN, open=False)
    ]
    _note_life(game, context.frame.stack_id, len(by_life))
    return cost.without(by_life), PHYREXIAN_LIFE * len(by_life)
