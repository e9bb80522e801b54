"""Increases and reductions of a total cost (601.2f)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.abilities import actions, filters, refs
from engine.abilities.ability import Activated
from engine.abilities.mana import ManaCost
from engine.abilities.node import Effect
from engine.abilities.payments import CantPayWith
from engine.abilities.rule_changes import CostChange, MinimumCost
from engine.abilities.rule_changes.paying import AbilityCostChange, Surcharge
from engine.game.context import Context, count, fits, in_force, present
from engine.game.errors import IllegalAction
from engine.rules.ability_kinds import is_casting, is_such, pays_for
from engine.rules.in_force import Found, rules_on


class Adjustment(NamedTuple):
    change: CostChange
    context: Context


def _adjustments(context: Context) -> Iterator[Adjustment]:
    game, frame = context.game, context.frame
    if is_casting(frame):
        yield from (Adjustment(found.rule, found.context) for found in rules_on(game, frame.source, CostChange))
        return
    if isinstance(frame.ability, Activated):
        yield from (Adjustment(change, context) for change in frame.ability.adjustments)
    for found in rules_on(game, frame.source, AbilityCostChange):
        if pays_for(found.rule.kind, frame, found.context):
            yield Adjustment(found.rule.change, Context(game, found.context.frame._replace(stack_id=frame.stack_id)))


def _reduced(mana: ManaCost, amount: ManaCost, change: CostChange) -> ManaCost:
    lower = mana.reduced(amount)
    if change.colored_only:
        return ManaCost(mana.generic, lower.symbols)
    return lower + ManaCost(max(0, min(change.least, mana.value) - lower.value))


def adjusted(mana: ManaCost, context: Context, earned: Sequence[CostChange] = ()) -> tuple[ManaCost, list[str]]:
    """The cost of the context's spell, ability or special action, and each term of the sum in words."""
    game, terms = context.game, []
    # The player orders the reductions, and those with a floor do the most when they come first.
    every = [*_adjustments(context), *(Adjustment(change, context) for change in earned)]
    for change, own in sorted(every, key=lambda one: (one.change.less, -one.change.least)):
        amount = change.mana * count(change.times, own) if in_force(change.only_if, own) else ManaCost()
        if change.own_mana_cost and in_force(change.only_if, own):
            amount = (game.view(context.source).mana_cost or amount).with_x(0)
        if amount.value:
            mana = _reduced(mana, amount, change) if change.less else mana + amount
            terms.append(f"{'−' if change.less else '+'} {amount} ({game.name(own.source)})")
    for minimum in rules_on(game, context.source, MinimumCost) if is_casting(context.frame) else []:
        if (short := minimum.rule.mana - mana.value) > 0:
            mana += ManaCost(short)
            terms.append(f"+ {ManaCost(short)} ({game.name(minimum.context.source)}, applied last)")
    return mana, terms


def surcharges(context: Context) -> list[Effect]:
    frame = context.frame
    return [
        found.rule.cost
        for found in rules_on(context.game, frame.source, Surcharge)
        if (is_casting(frame) if found.rule.kind is None else is_such(found.rule.kind, frame, found.context))
    ]


def payment_bans(context: Context) -> list[Found[CantPayWith]]:
    ability = context.frame.ability
    if not (is_casting(context.frame) or isinstance(ability, Activated)):
        return []
    found = rules_on(context.game, context.actor, CantPayWith)
    return [one for one in found if one.rule.even_mana or not (isinstance(ability, Activated) and ability.is_mana)]


def within_bans(cost: Effect, context: Context) -> Effect:
    """The cost, narrowed to what may be sacrificed. Raises `IllegalAction` if an effect forbids paying it."""
    for ban in payment_bans(context) if isinstance(cost, actions.PayLife | actions.Sacrifice) else ():
        kept = ban.rule.sacrifice
        if isinstance(cost, actions.PayLife) and count(cost.amount, context):
            raise IllegalAction(ban.reason("{0} can't pay life for that", "118.3", context.actor))
        if isinstance(cost, actions.Sacrifice) and kept:
            if isinstance(cost.what, refs.Choose):
                allowed = replace(cost.what, filter=filters.every(cost.what.filter, filters.Not(kept)))
                cost = replace(cost, what=allowed)
            elif any(fits(kept, one, ban.context) for one in present(cost.what, context)):
                raise IllegalAction(ban.reason("{0} can't sacrifice that to pay a cost", "118.3", context.actor))
    return cost
