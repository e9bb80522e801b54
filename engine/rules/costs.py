"""Working out and paying a total cost (601.2f-h)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.abilities import actions, filters, flow, refs
from engine.abilities.ability import Activated
from engine.abilities.actions.mana import Waterbend
from engine.abilities.crewing import TapWithPower
from engine.abilities.mana import FREE, ManaCost
from engine.abilities.node import Effect, find, substitute
from engine.abilities.payments import AsActivated, PayManaCostOf, XLimit
from engine.abilities.rule_changes.paying import CostChange, PayLifeFor, XPaidWith
from engine.abilities.spending import ReducingCost
from engine.abilities.terms import Verb
from engine.game import ask
from engine.game.choices import Moment, Option, Topic
from engine.game.context import Context, count, known, number, perform, possible
from engine.game.errors import IllegalAction, Reason, require
from engine.game.event import Event
from engine.game.objects import Id, Mana
from engine.game.wording import stack as say
from engine.rules.ability_kinds import is_casting
from engine.rules.assisting import assistance
from engine.rules.cost_changes import adjusted, payment_bans, surcharges, within_bans
from engine.rules.happen import happen
from engine.rules.in_force import rules_on
from engine.rules.mana_payment import announce_phyrexian, pay_mana
from engine.rules.spending import Bill, note_spending
from engine.rules.targets import everything_that_fits

_COST_WORDS: dict[type[Effect], str] = {
    actions.Sacrifice: "sacrifice what the cost asks for",
    actions.Discard: "discard what the cost asks for",
    actions.PayLife: "pay that much life",
    actions.Loyalty: "remove that many loyalty counters",
    actions.RemoveCounters: "remove those counters",
    actions.Tap: "tap what the cost asks for",
    actions.Put: "exile or return what the cost asks for",
    TapWithPower: "tap creatures with that much total power",
}


class TotalCost(NamedTuple):
    mana: ManaCost
    others: tuple[Effect, ...]
    working: str
    """The sum, in words."""
    waterbend: int | None = None
    """How much of the mana is a waterbend cost (701.67b)."""


def awaits_choice(cost: PayManaCostOf, context: Context) -> bool:
    """Whether it is about an object that an earlier cost has yet to choose."""
    return isinstance(cost.what, refs.Bound) and cost.what.name not in context.frame.named


def mana_cost_of(cost: PayManaCostOf, context: Context) -> actions.PayMana | None:
    """None if there is no mana cost to pay (118.6). X is 0 off the stack (107.3h)."""
    for one in known(cost.what, context):
        thing = context.game[one]
        if mana := context.game.view(one).mana_cost:
            return actions.PayMana(
                mana.with_x(thing.casting.x if thing.casting and thing.stacked else 0).reduced(cost.less)
            )
    return None


def _check_x(context: Context) -> None:
    game, x = context.game, context.frame.x
    for limit in rules_on(game, context.source, XLimit) if is_casting(context.frame) and x is not None else ():
        most = x if limit.rule.most is None else count(limit.rule.most, limit.context)
        if not limit.rule.least <= (x or 0) <= (most or 0):
            raise IllegalAction(limit.reason("X can't be {x}", "107.3a 601.2b", x=x))


def _settled(costs: Sequence[Effect], context: Context) -> Iterator[Effect]:
    """The costs, with each choice between costs made (601.2b)."""
    game = context.game
    for cost in costs:
        if isinstance(cost, flow.OneOf):
            options = [
                (Option(f"to {word}", words=(word,)), one) for word, one in zip(cost.labels, cost.effects, strict=True)
            ]
            payable = [option for option in options if possible(option[1], context)] or options
            prompt = f"for {game.name(context.source)}"
            yield from flow.steps(ask.one_of(game, context.actor, prompt, payable, context.source))
        elif isinstance(cost, PayManaCostOf) and not awaits_choice(cost, context):
            if (price := mana_cost_of(cost, context)) is None:
                raise IllegalAction(game.reason("There is no mana cost, and that can't be paid.", "118.6"))
            yield price
        else:
            yield cost


def _take_offers(costs: Sequence[Effect], context: Context) -> tuple[list[Effect], list[CostChange]]:
    """The costs, with what will be paid for each `ReducingCost` announced, and the reductions that this earns."""
    game, paid, earned = context.game, [], []
    for cost in costs:
        if not isinstance(cost, ReducingCost):
            paid.append(cost)
        elif choices := find(cost.cost, refs.Choose):
            prompt, most = f"to reduce the cost of {game.name(context.source)}", choices[0].most
            things = everything_that_fits(choices[0].filter, context)
            limit = None if most is None else count(most, context)
            chosen = ask.some(
                game, context.actor, prompt, things, 0, limit, context.source, Topic.COST, usual=0, open=False
            )
            paid += [_with_objects(cost.cost, chosen)] * bool(chosen)
            earned.append(replace(cost.change, times=len(chosen)))
        elif possible(cost.cost, context) and ask.yes_or_no(
            game,
            context.actor,
            f"pay the additional cost of {game.name(context.source)}",
            context.source,
            False,
            Topic.OPTIONAL_COST,
        ):
            paid.append(cost.cost)
            earned.append(cost.change)
    return paid, earned


def _with_objects(cost: Effect, chosen: Sequence[Id]) -> Effect:
    return substitute(cost, lambda node: refs.Exactly(tuple(chosen)) if isinstance(node, refs.Choose) else None)


def _with_x_limit(mana: ManaCost, x_mana: int, context: Context) -> ManaCost:
    """The cost with X written as the symbols of the only mana that may pay for it."""
    game, ability = context.game, context.frame.ability
    limits = [found.rule.kinds for found in rules_on(game, context.source, XPaidWith) if is_casting(context.frame)]
    limits += [ability.x_paid_with] if isinstance(ability, Activated) and ability.x_paid_with else []
    for kinds in limits[:1]:
        moved = min(x_mana, mana.generic)
        mana = ManaCost(mana.generic - moved, mana.symbols + ("/".join(kinds),) * moved)
    return mana


def with_life_option(mana: ManaCost, context: Context) -> ManaCost:
    """The cost with each symbol that life may pay for written as a Phyrexian one."""
    kinds = {found.rule.kind for found in rules_on(context.game, context.actor, PayLifeFor)}
    symbols = (
        symbol + "/P" * (not kinds.isdisjoint(symbol.split("/")) and "P" not in symbol) for symbol in mana.symbols
    )
    return ManaCost(mana.generic, tuple(symbols))


def _fix_amounts(context: Context) -> None:
    """Work out, and so keep, each amount that the text takes as the spell is cast or the ability activated."""
    for amount in find(context.frame.ability, AsActivated) if context.frame.ability else ():
        number(amount, context)


def total_cost(context: Context, costs: Sequence[Effect]) -> TotalCost:
    """601.2f"""
    x = context.frame.x or 0
    _check_x(context)
    _fix_amounts(context)
    costs, earned = _take_offers([*_settled(costs, context), *surcharges(context)], context)
    payments = [cost for cost in costs if isinstance(cost, actions.PayMana)]
    amounts = [cost.cost.with_x(x) * count(cost.times, context) for cost in payments]
    bent = [amount.generic for cost, amount in zip(payments, amounts, strict=True) if isinstance(cost, Waterbend)]
    mana, life = announce_phyrexian(context, sum(amounts, FREE))
    mana, terms = adjusted(mana, context, earned)
    mana = _with_x_limit(mana, x * sum(cost.cost.symbols.count("X") for cost in payments), context)
    if (optional := with_life_option(mana, context)) != mana:
        plain = [symbol for symbol in mana.symbols if "P" in symbol]
        fresh = ManaCost(mana.generic, tuple(symbol for symbol in optional.symbols if symbol not in plain))
        mana, more = announce_phyrexian(context, fresh)
        mana, life = mana + ManaCost(0, tuple(plain)), life + more
    others = [cost for cost in costs if not isinstance(cost, actions.PayMana)] + [actions.PayLife(life)] * bool(life)
    others = [within_bans(cost, context) for cost in others]
    terms = [" + ".join(map(str, amounts)) or str(FREE), *terms]
    working = str(mana) if terms == [str(mana)] else f"{' '.join(terms)} = {mana}"
    return TotalCost(mana, tuple(others), working + f" and {life} life" * bool(life), sum(bent) if bent else None)


def cant_pay(cost: Effect, context: Context) -> Reason | None:
    if possible(cost, context):
        return None
    for ban in payment_bans(context) if isinstance(cost, actions.Sacrifice) else ():
        if ban.rule.sacrifice:
            return ban.reason("{0} can't sacrifice what the cost asks for", "118.3 601.2h", context.actor)
    words = _COST_WORDS.get(type(cost), "pay that cost")
    if isinstance(cost, actions.Put) and filters.Status("unblocked") in cost.below:
        words = "return an unblocked attacker"
    return context.game.reason(
        "{0} can't {words}, and a cost can't be paid in part.", "118.3 601.2h", context.actor, words=words
    )


def pay_total(context: Context, total: TotalCost) -> tuple[Mana, ...]:
    """601.2g-h. Gives the mana spent."""
    game, frame = context.game, context.frame
    spent: tuple[Mana, ...] = ()
    context.paying = context.harmful = True
    game.say(say.TOTAL_COST, frame.stack_id, sum=total.working)
    for cost in total.others:
        require(cant_pay(cost, context))
    if total.mana.value:
        game.say(say.MANA_WINDOW, context.actor)
        game.players.observe(Moment.MANA_WINDOW, frame.stack_id)
        taps = any(isinstance(cost, actions.TapSymbol) or cost == actions.Tap(refs.THIS) for cost in total.others)
        reserved = frozenset({context.source} if taps else ())
        bill = Bill(total.mana, frame.stack_id, reserved, frame, total.waterbend or 0, total.others)
        bill, spent = assistance(context, bill)
        own = pay_mana(context, bill)
        note_spending(context, bill, own)
        spent += own
    for cost in total.others:
        require(cant_pay(cost, context))
        perform(cost, context)
    if total.waterbend is not None:
        happen(game, [Event(verb=Verb.KEYWORD_ACTION, actor=context.actor, detail="waterbend")])
    context.paying = context.harmful = False
    return spent
