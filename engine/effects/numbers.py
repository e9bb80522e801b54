"""What each amount comes to."""

from engine.abilities import amounts
from engine.effects.filtering import counters_on, stat_of
from engine.game.context import Context, known, number, select
from engine.game.game import is_player
from engine.game.objects import Casting


def casting_of(context: Context) -> Casting:
    return (None if is_player(context.source) else context.game[context.source].casting) or Casting()


@number.register
def _fixed(amount: int, context: Context) -> int:
    return amount


@number.register
def _x(amount: amounts.X, context: Context) -> int:
    return casting_of(context).x if context.frame.x is None else context.frame.x  # 107.3m


@number.register
def _once(amount: amounts.Once, context: Context) -> int:
    if amount not in context.frame.numbers:
        value = max(0, number(amount.amount, context))
        context.frame = context.frame._replace(numbers={**context.frame.numbers, amount: value})
    return context.frame.numbers[amount]


@number.register
def _count(amount: amounts.Count, context: Context) -> int:
    return len(select(amount.what, context))


@number.register
def _stat(amount: amounts.StatOf, context: Context) -> int:
    values = [stat_of(context.game, entity, amount.stat) for entity in known(amount.what, context)] or [0]
    return {"total": sum(values), "greatest": max(values), "least": min(values)}[amount.combine]


@number.register
def _printed(amount: amounts.Printed, context: Context) -> int:
    view = context.game.view(context.source)
    return view.loyalty if amount.stat == "loyalty" else view.defense


@number.register
def _counters(amount: amounts.CountersOn, context: Context) -> int:
    return sum(counters_on(context.game, entity, amount.kind) for entity in known(amount.what, context))


@number.register
def _sum(amount: amounts.Sum, context: Context) -> int:
    return sum(number(term, context) for term in amount.terms)


@number.register
def _product(amount: amounts.Product, context: Context) -> int:
    return number(amount.left, context) * number(amount.right, context)


@number.register
def _half(amount: amounts.Half, context: Context) -> int:
    return (number(amount.amount, context) + amount.up) // 2


@number.register
def _quotient(amount: amounts.Quotient, context: Context) -> int:
    return number(amount.amount, context) // amount.by


@number.register
def _event_amount(amount: amounts.EventAmount, context: Context) -> int:
    return sum(event.amount for event in context.frame.trigger)


@number.register
def _this_way(amount: amounts.AmountThisWay, context: Context) -> int:
    done = context.frame.done
    return sum(event.amount for event in done if event.verb is amount.verb and amount.detail in (None, event.detail))


@number.register
def _times_paid(amount: amounts.TimesPaid, context: Context) -> int:
    if amount.what is None:
        return casting_of(context).paid.count(amount.cost)
    castings = (context.game[one].casting for one in known(amount.what, context))
    return sum(casting.paid.count(amount.cost) for casting in castings if casting)


@number.register
def _target_count(amount: amounts.TargetCount, context: Context) -> int:
    spells = known(amount.what, context) if amount.what else [context.source]
    return sum(len(stacked.targets) for spell in spells if (stacked := context.game[spell].stacked))
