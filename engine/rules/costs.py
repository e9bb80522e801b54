"""Working out and paying a total cost (601.2f-h)."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.abilities import actions, refs
from engine.abilities.mana import FREE, ManaCost
from engine.abilities.node import Effect
from engine.abilities.rule_changes import CostChange, MinimumCost
from engine.game.choices import Moment
from engine.game.context import Context, count, perform, possible
from engine.game.errors import IllegalAction, Reason
from engine.game.objects import NOBODY, Mana
from engine.game.wording import stack as say
from engine.rules.in_force import rules_on
from engine.rules.mana_payment import Bill, announce_phyrexian, pay_mana

_COST_WORDS: dict[type[Effect], str] = {
    actions.Sacrifice: "sacrifice what the cost asks for",
    actions.Discard: "discard what the cost asks for",
    actions.PayLife: "pay that much life",
    actions.Loyalty: "remove that many loyalty counters",
    actions.RemoveCounters: "remove those counters",
    actions.Tap: "tap what the cost asks for",
}


class TotalCost(NamedTuple):
    mana: ManaCost
    others: tuple[Effect, ...]
    working: str
    """The sum, in words."""


def total_cost(context: Context, costs: Sequence[Effect]) -> TotalCost:
    """601.2f"""
    game, subject = context.game, context.frame.stack_id
    amounts = [
        cost.cost.with_x(context.frame.x or 0) * count(cost.times, context)
        for cost in costs
        if isinstance(cost, actions.PayMana)
    ]
    terms = [" + ".join(map(str, amounts)) or str(FREE)]
    mana, life = announce_phyrexian(context, sum(amounts, FREE))
    others = [cost for cost in costs if not isinstance(cost, actions.PayMana)] + [actions.PayLife(life)] * bool(life)
    for change in sorted(
        rules_on(game, subject, CostChange) if subject != NOBODY else [], key=lambda found: found.rule.less
    ):
        amount = change.rule.mana * count(change.rule.times, change.context)
        if amount.value:
            mana = mana.reduced(amount) if change.rule.less else mana + amount
            terms.append(f"{'−' if change.rule.less else '+'} {amount} ({game.name(change.context.source)})")
    for minimum in rules_on(game, subject, MinimumCost) if subject != NOBODY else []:
        if (short := minimum.rule.mana - mana.value) > 0:
            mana += ManaCost(short)
            terms.append(f"+ {ManaCost(short)} ({game.name(minimum.context.source)}, applied last)")
    working = str(mana) if terms == [str(mana)] else f"{' '.join(terms)} = {mana}"
    return TotalCost(mana, tuple(others), working + f" and {life} life" * bool(life))


def cant_pay(cost: Effect, context: Context) -> Reason | None:
    if possible(cost, context):
        return None
    words = _COST_WORDS.get(type(cost), "pay that cost")
    return context.game.reason(
        "{0} can't {words}, and a cost can't be paid in part.", "118.3 601.2h", context.actor, words=words
    )


def pay_total(context: Context, total: TotalCost) -> tuple[Mana, ...] | None:
    """601.2g-h. Gives the mana spent, if it is known."""
    game, spent = context.game, None
    context.paying = context.harmful = True
    game.say(say.TOTAL_COST, context.frame.stack_id, sum=total.working)
    for cost in total.others:
        if reason := cant_pay(cost, context):
            raise IllegalAction(reason)
    if total.mana.value:
        game.say(say.MANA_WINDOW, context.actor)
        game.players.observe(Moment.MANA_WINDOW, context.frame.stack_id)
        taps_itself = any(
            isinstance(cost, actions.TapSymbol) or cost == actions.Tap(refs.THIS) for cost in total.others
        )
        spent = pay_mana(
            context, Bill(total.mana, context.frame.stack_id, frozenset({context.source} if taps_itself else ()))
        )
    for cost in total.others:
        if reason := cant_pay(cost, context):
            raise IllegalAction(reason)
        perform(cost, context)
    context.paying = context.harmful = False
    return spent if total.mana.value else ()
