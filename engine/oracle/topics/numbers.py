"""Amounts and comparisons."""

from engine.abilities import actions, amounts, filters, refs
from engine.abilities.node import Amount, Filter
from engine.abilities.terms import EVERYWHERE, Verb, Zone
from engine.oracle.grammar import Rule, flag, maybe, table
from engine.oracle.phrases import (
    Compared,
    Noun,
    amount,
    compared,
    counter_kind,
    counters,
    each,
    how_many,
    its,
    noun,
    number,
    objects,
    per,
    stat,
    whose,
)
from engine.oracle.topics.nouns import this_way

how_many.include(number).means("(a|an)", 1).means("x", amounts.X()).means("that (many|much)", amounts.ThatMuch())
how_many.add("twice $", lambda count: amounts.times(2, count), how_many)
counters.add("$ [additional] $ counter*", lambda count, kind: actions.Counters(kind, count), how_many, counter_kind)
counters.add("another $ counter", actions.Counters, counter_kind)


def is_countable(wanted: Filter) -> bool:
    """Whether the words say where to look."""
    zones = filters.zones_of(wanted)
    return (zones != EVERYWHERE and (bool(zones) or filters.admits_players(wanted))) or any(
        isinstance(part, filters.Is) for part in filters.conjuncts(wanted)
    )


def _counted(other: bool | None, described: Noun) -> Amount | None:
    if not is_countable(described.filter):
        return None
    return amounts.Count(refs.All(filters.every(described.filter, *[filters.OTHER] * bool(other))))


def affected_this_way(described: Noun, how: Filter) -> refs.Affected | None:
    if not isinstance(how, filters.ThisWay):
        return None
    return refs.Affected(
        how.verb,
        how.to,
        filters.without(described.filter, filters.CARD, *[filters.PERMANENT] * (how.to is Zone.BATTLEFIELD)),
    )


each.add("$ $", _counted, flag("other"), noun)
each.add(
    "$ $ this way",
    lambda described, how: (ref := affected_this_way(described, how)) and amounts.Count(ref),
    noun,
    this_way,
)
each.add("$ counter* on $", amounts.CountersOn, maybe(counter_kind), objects)
each.means("time* (it|~) was kicked", amounts.TimesPaid("kicker"))
each.means("target beyond the first", amounts.Sum((amounts.TargetCount(), -1)))

per.add("for each $", lambda count: count, each)

measure: Rule[Amount] = Rule[Amount]().include(number).means("x", amounts.X())
"""An amount with no arithmetic in it. Topics add theirs here."""
measure.means("(that much|that many|that number|that amount)", amounts.ThatMuch())
measure.add("the [total] number of $", lambda count: count, each)
measure.add(
    "$ $",
    lambda what, which: None if isinstance(what, refs.All) and what.each else amounts.StatOf(what, which),
    its,
    stat,
)
measure.add(
    "the $ of $", lambda which, what: None if isinstance(what, refs.All) else amounts.StatOf(what, which), stat, objects
)
measure.add("the total $ of $", lambda which, what: amounts.StatOf(what, which), stat, objects)
measure.add(
    "the (greatest|highest) $ among $", lambda which, what: amounts.StatOf(what, which, "greatest"), stat, objects
)
measure.add("$ life total", lambda who: amounts.StatOf(who, "life"), whose)
measure.means("the (life lost|amount of life lost) this way", amounts.AmountThisWay(Verb.LOSE_LIFE))
measure.means("the (damage dealt|amount of damage dealt) this way", amounts.AmountThisWay(Verb.DAMAGE))
measure.means("the (damage prevented|amount of damage prevented) this way", amounts.AmountThisWay(Verb.PREVENT))
rounding = table({", rounded up": True, ", rounded down": False})
amount.include(measure)
amount.add("$ plus $", lambda left, right: amounts.Sum((left, right)), measure, amount)
amount.add("$ minus $", lambda left, right: amounts.Sum((left, amounts.times(-1, right))), measure, measure)
amount.add("twice $", lambda count: amounts.times(2, count), measure)
amount.add("$ times $", amounts.times, number, measure)
amount.add("half $ $", amounts.Half, measure, rounding)
amount.add("$ or $ , whichever is greater", lambda one, other: amounts.Greater((one, other)), measure, measure)
amount.add("the difference between $ and $", amounts.Difference, measure, measure)
amount.means("the difference", amounts.TheDifference())

_figure: Rule[Amount] = Rule[Amount]().include(number).means("x", amounts.X())
compared.add("$", lambda count: Compared("==", count), _figure)
compared.add("exactly $", lambda count: Compared("==", count), _figure)
compared.add("$ or (less|fewer)", lambda count: Compared("<=", count), _figure)
compared.add("$ or (greater|more)", lambda count: Compared(">=", count), _figure)
compared.add("at least $", lambda count: Compared(">=", count), _figure)
compared.add("equal to $", lambda count: Compared("==", count), amount)
compared.add("(less|fewer) than $", lambda count: Compared("<", count), amount)
compared.add("(greater|more) than $", lambda count: Compared(">", count), amount)
compared.add("equal to or less than $", lambda count: Compared("<=", count), amount)
compared.add("equal to or greater than $", lambda count: Compared(">=", count), amount)
compared.add("less than or equal to half $", lambda count: Compared("<=", amounts.Half(count, False)), measure)
compared.add("less than half $", lambda count: Compared("<", amounts.Half(count, True)), measure)
compared.add("less than or equal to $", lambda count: Compared("<=", count), amount)
compared.add("greater than or equal to $", lambda count: Compared(">=", count), amount)


def scaled(count: Amount, times: Amount | None) -> Amount:
    return count if times is None else amounts.times(count, times)


how_many.add("$ times x", lambda factor: amounts.times(factor, amounts.X()), number, penalty=2)
how_many.add("x minus $", lambda less: amounts.Sum((amounts.X(), -less)), number, penalty=2)
compared.add("x plus $", lambda more: Compared("==", amounts.Sum((amounts.X(), more))), number)
compared.add("at least $ greater than $", lambda lead, base: Compared(">=", amounts.Sum((base, lead))), number, measure)
