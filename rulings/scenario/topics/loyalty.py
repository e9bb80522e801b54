"""Loyalty abilities, as chat tells them: "I tick up Jace", "they ult her"."""

from engine.abilities.record import replace
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.phrases import action
from rulings.scenario.script import (
    ME,
    OPP,
    SOURCE,
    AbilityName,
    Activate,
)
from rulings.scenario.topics.ability_names import party
from rulings.scenario.topics.actions import details, joined
from rulings.scenario.topics.names import typed_as
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.shorthand import aimed
from rulings.scenario.topics.things import thing

loyalty: Rule[AbilityName] = mapped("+ $", lambda cost: AbilityName(start=f"+{cost}:"), number)
loyalty.add("- $", lambda cost: AbilityName(start=f"-{cost}:"), number)
loyalty.means("(tick* up|uptick*|plus*)", AbilityName(start="+")).means("(ult*|ultimate*)", AbilityName(place=-1))
loyalty.add("minus $", lambda cost: AbilityName(start=f"-{cost}:"), number)
loyalty.add("plus $", lambda cost: AbilityName(start=f"+{cost}:"), number)
loyalty.means("(tick* down|downtick*|minus*)", AbilityName(start="-"))
action.add(
    "$ $ [s|' d|'s] $",
    lambda walker, named, at: Activate(replace(walker, ability=named), aimed(at)),
    typed_as(r"\A.*Planeswalker"),
    loyalty,
    party,
    penalty=1,
)
action.add(
    "$ [' d|s|'s] $ $",
    lambda named, walker, how: Activate(replace(walker or SOURCE, ability=named), joined(how)),
    loyalty,
    maybe(thing),
    details,
    penalty=1,
)
action.add(
    "$ [' d|s|'s] $",
    lambda named, who: Activate(replace(SOURCE, ability=named), aimed(who)),
    loyalty,
    table({"me": ME, "[my] (opp|opponent)": OPP}),
    penalty=3,
)
