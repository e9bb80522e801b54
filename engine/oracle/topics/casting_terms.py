"""The terms on which a spell may be cast: what is paid for it, until when, and what it must be."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.abilities import filters, flow, refs
from engine.abilities.casting import StillExiled
from engine.abilities.node import Condition, Filter, substitute
from engine.abilities.permissions import NO_TERMS, joined
from engine.abilities.rule_changes import AsThough, Way
from engine.abilities.rule_changes.paying import SpendAsThough
from engine.oracle.grammar import Rule, Text, mapped, maybe, run_of, table
from engine.oracle.phrases import (
    Costs,
    Noun,
    compared,
    costs,
    duration,
    keyword_name,
    noun,
)
from engine.oracle.topics.conditions import YOUR_TURN

FLASH = AsThough("it had flash")
FREE = Way("", ())
PLACING = (
    filters.InZone,
    filters.OwnedBy,
    filters.CastFrom,
    filters.Is,
    filters.ThisWay,
    filters.HasCounters,
    filters.ThisTurn,
)
"""What is true of a card where it lies, and not of the spell that it becomes."""

_GERUNDS = {
    "paying": "pay", "discarding": "discard", "sacrificing": "sacrifice", "exiling": "exile", "removing": "remove",
    "tapping": "tap", "returning": "return", "revealing": "reveal", "foraging": "forage", "collecting": "collect",
}  # fmt: skip


def of_the_spell(paid: Costs) -> Costs:
    """In a spell's cost, "its" is that spell's."""
    own = substitute(flow.Sequence(paid), lambda node: refs.THIS if isinstance(node, refs.Pronoun) else None)
    return own.effects


def _read_gerunds(text: Text, at: int) -> Iterator[tuple[Costs, int]]:
    if text.tokens[at] in _GERUNDS:
        for found in costs.read(Text([_GERUNDS.get(word, word) for word in text.tokens[at:-1]]), 0):
            if "~" not in text.tokens[at : at + found.end]:  # In the spell's cost it would be taken for the spell.
                yield of_the_spell(found.value), at + found.end


_paying: Rule[Costs] = Rule()
_paying.terminal(_read_gerunds, _GERUNDS.__contains__)

MANA_COST = "(its|their|that spell's|that card's|~ 's) mana cost*"
_SPELLS = "(it|them|that spell|those spells|spells this way|a spell this way|that card|those cards)"
term: Rule[Way] = table({f"without paying {MANA_COST}": FREE})
"""How a permission lets a spell be cast."""
term.add(f"by $ rather than [paying] {MANA_COST}", lambda paid: Way("", paid), _paying)
term.add("by $ in addition to [paying] (its|their) other costs", lambda paid: Way("", extra=paid), _paying)
term.means("[and] as though (it|they) had flash", Way("", traits=(FLASH,)))
term.means("transformed", Way("", face=1))
spending: Rule[Way] = Rule()
_any_type = table({"color": False, "type": True})
_SPEND = "(you|they|that player) may spend mana as though it were mana of any $ to cast"
spending.add(f"{_SPEND} {_SPELLS}", lambda kind: Way("", traits=(SpendAsThough(kind),)), _any_type)
spending.add(
    f"mana of any $ can be spent to cast {_SPELLS}", lambda kind: Way("", traits=(SpendAsThough(kind),)), _any_type
)
term.add("[,] and $", lambda way: way, spending, penalty=-2)
term.means("and you may cast (it|them) as though (it|they) had flash", Way("", traits=(FLASH,)))


class Terms(NamedTuple):
    way: Way = NO_TERMS
    until: flow.Duration | None = None
    only: Filter | None = None
    when: Condition | None = None


def spell_test(described: Noun) -> Filter | None:
    """What a spell must be, if the words say nothing of where its card is."""
    found = described.filter
    parts = found.filters if isinstance(found, filters.Or) else (found,)
    if not all(filters.SPELL in filters.conjuncts(part) for part in parts):
        return None
    return None if any(isinstance(one, PLACING) for part in parts for one in filters.conjuncts(part)) else found


spell_kind: Rule[Filter] = mapped("$", spell_test, noun)
_term: Rule[Terms] = mapped("$", Terms, term)
_term.add("$", lambda until: Terms(until=until), duration)
_term.add("if it's (a|an) $", lambda only: Terms(only=only), spell_kind)
_term.add(
    "if (that spell's|the spell's) mana value is $",
    lambda test: Terms(only=filters.Compare("mana value", *test)),
    compared,
)


_term.add("using (its|their) $ (ability|abilities)", lambda name: Terms(only=filters.Paid(name)), keyword_name)
_term.means("as an adventure", Terms(only=filters.HasType("Adventure")))
_term.means("during your turn", Terms(when=YOUR_TURN))


def _merged(each: tuple[Terms, ...]) -> Terms | None:
    way = NO_TERMS
    for one in each:
        way = joined(way, one.way)
    untils, tests = [one.until for one in each if one.until], [one.only for one in each if one.only]
    when = next((one.when for one in each if one.when), None)
    return None if untils[1:] or tests[1:] else Terms(way, next(iter(untils), None), next(iter(tests), None), when)


terms_given = maybe(mapped("$", _merged, run_of(_term)))

exiled_cards = table({"(it|that card|the card)": refs.Pronoun(), "(they|those cards)": refs.Pronoun(plural=True)})
duration.add(
    "for as long as $ remain* exiled",
    lambda what: flow.Duration(as_long_as=StillExiled(what)),
    exiled_cards,
    penalty=-1,
)
