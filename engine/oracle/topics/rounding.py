""" "Round up each time": a last sentence that says how the fractions before it are rounded (107.1a)."""

from collections.abc import Iterator

from engine.abilities import actions, amounts, changes, filters, flow, refs
from engine.abilities.node import Filter, Ref
from engine.abilities.terms import Zone
from engine.oracle.grammar import Text
from engine.oracle.phrases import action, amount, copy_exception, sentence
from engine.oracle.topics.nouns import head
from engine.oracle.topics.numbers import rounding

_AFTER_A_FRACTION = (".", ",", "and", "then")


def _stated_later(text: Text, at: int) -> Iterator[tuple[bool, int]]:
    rest = text.tokens[at:]
    if (
        rest[0] in _AFTER_A_FRACTION
        and "round" in rest
        and rest[(place := rest.index("round")) + 2 :][:2] == ["each", "time"]
    ):
        yield rest[place + 1] == "up", at


rounding.terminal(_stated_later, _AFTER_A_FRACTION.__contains__)
sentence.means("round (up|down) each time", flow.NOTHING)


def _a_third_of(wanted: Filter, up: bool) -> Ref:
    third = amounts.Quotient(amounts.Sum((amounts.Count(refs.All(wanted)), 2 * up)), 3)
    return refs.Choose(wanted, third, third)


action.add(
    "discard* a third of the cards in their hand $",
    lambda up: actions.Discard(_a_third_of(filters.cards_in(Zone.HAND), up)),
    rounding,
)
action.add(
    "sacrifice* a third of the $ they control [of their choice] $",
    lambda kind, up: actions.Sacrifice(_a_third_of(filters.every(kind.filter, filters.ControlledBy(refs.ACTOR)), up)),
    head,
    rounding,
)
copy_exception.add(
    "(its|their) [base] power is $ and (its|their) [base] toughness is $",
    lambda power, toughness: (changes.SetSize(power, toughness),),
    amount,
    amount,
    penalty=1,
)
