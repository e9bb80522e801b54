"""Life gained and lost, and damage dealt, this turn or last turn."""

from engine.abilities import amounts
from engine.abilities.conditions import Holds
from engine.abilities.filters import Not, Period, ThisTurn, either, every
from engine.abilities.node import Amount, Pattern
from engine.abilities.patterns import Does
from engine.abilities.terms import Verb
from engine.oracle.grammar import Rule, maybe, table
from engine.oracle.phrases import any_such, compared, each, fact, player_fact
from engine.oracle.topics.conditions import simple
from engine.oracle.topics.earlier_deeds import so_many
from engine.oracle.topics.earlier_events import AT_LEAST_ONE, HAS, THEY, by_what, period, to_what, who_it_is
from engine.oracle.topics.numbers import measure
from engine.oracle.topics.words import damage_kind

_life = table({"gained": Verb.GAIN_LIFE, "lost": Verb.LOSE_LIFE})


def _total(event: Pattern, when: Period) -> Amount:
    return amounts.Occurrences(event, total=True, period=when)


player_fact.add(
    f"{HAS} $ $ life $",
    lambda verb, test, when: so_many(_total(Does(verb, THEY), when), test or AT_LEAST_ONE),
    _life,
    maybe(compared),
    period,
)
player_fact.add(
    f"{HAS} gained or lost life $",
    lambda when: either(*(ThisTurn(Does(verb), "actor", when) for verb in (Verb.GAIN_LIFE, Verb.LOSE_LIFE))),
    period,
)
player_fact.add(
    f"{HAS} gained and lost life $",
    lambda when: every(*(ThisTurn(Does(verb), "actor", when) for verb in (Verb.GAIN_LIFE, Verb.LOSE_LIFE))),
    period,
)
player_fact.add(
    "$ life $",
    lambda verb, when: Not(ThisTurn(Does(verb), "actor", when)),
    table({"(didn't gain|haven't gained)": Verb.GAIN_LIFE, "(didn't lose|haven't lost)": Verb.LOSE_LIFE}),
    period,
)
_life_total: Rule[Amount] = Rule()
_life_total.add(f"life $ {HAS} $ $", lambda who, verb, when: _total(Does(verb, who), when), who_it_is, _life, period)
_life_total.add("life $ by $ $", lambda verb, who, when: _total(Does(verb, who), when), _life, who_it_is, period)
_life_total.add(
    "$ damage [already] dealt to $ $ $",
    lambda kind, to, when, by: _total(Does(Verb.DAMAGE, by, to, kind), when),
    damage_kind,
    any_such,
    period,
    by_what,
)
measure.add("the [total] [amount of] $", lambda total: total, _life_total)
each.add("1 $", lambda total: total, _life_total)
player_fact.add(
    "(was|were|[has|have] been) dealt $ $ damage $ $",
    lambda test, kind, by, when: so_many(_total(Does(Verb.DAMAGE, by, THEY, kind), when), test or AT_LEAST_ONE),
    maybe(compared),
    damage_kind,
    by_what,
    period,
)
fact.add(
    "(was|has been) dealt $ damage $",
    lambda test, when: so_many(_total(Does(Verb.DAMAGE, None, THEY), when), test),
    compared,
    period,
)
fact.add(
    "[has] dealt $ damage $ $",
    lambda test, to, when: so_many(_total(Does(Verb.DAMAGE, THEY, to), when), test),
    compared,
    to_what,
    period,
)
simple.add(
    "$ damage was dealt to $ $",
    lambda test, to, when: Holds(_total(Does(Verb.DAMAGE, None, to), when), *test),
    compared,
    any_such,
    period,
)
