"""Searching (701.23)."""

from dataclasses import replace

from engine.abilities import actions, amounts, conditions, filters, flow, refs
from engine.abilities.ability import Static
from engine.abilities.actions import Search
from engine.abilities.node import Effect, Filter, Ref
from engine.abilities.rule_changes.searching import ControlledWhileSearching, ExilesWhatIsFound, SearchesTop
from engine.abilities.terms import Verb, Zone
from engine.abilities.types import BASIC_LAND_MANA
from engine.oracle.grammar import Rule, list_of, mapped, maybe, table
from engine.oracle.phrases import (
    Noun,
    ability,
    action,
    amount,
    condition,
    how_many,
    noun,
    qualifier,
    statement,
    whose,
)
from engine.oracle.topics.groups import Together, together
from engine.oracle.topics.nouns import qualified, qualifiers
from engine.oracle.topics.references import Range, quantity


def _cards(described: Noun) -> Noun | None:
    parts = described.filter.filters if isinstance(described.filter, filters.Or) else (described.filter,)
    return described if all(filters.CARD in filters.conjuncts(part) for part in parts) else None


def _one_of_each(kinds: tuple[Filter, ...]) -> Search:
    return Search(filters.either(*kinds), 0, len(kinds), one_of_each=kinds)


_card_noun: Rule[Noun] = mapped("$", _cards, noun)
_a_card: Rule[Filter] = mapped("(a|an) $", lambda described: described.filter, _card_noun)

_sought: Rule[Search] = Rule()
_sought.add("$ $", lambda count, described: Search(described.filter, *count), quantity, _card_noun)


def _group(count: Range, described: Noun, joint: Together, more: tuple[Filter, ...] | None) -> Search | None:
    whole = qualified(described, more)
    return whole and Search(whole.filter, *count, together=joint[0]) if joint[1] == filters.ANYTHING else None


_how_many: Rule[Range] = Rule[Range]().include(quantity)
_how_many.add("exactly $", lambda count: (count, count), how_many)
_sought.add("$ $ $ $", _group, _how_many, _card_noun, together, maybe(qualifiers), penalty=-1)
_sought.add("(any|another) $", lambda described: None if described.plural else Search(described.filter), _card_noun)
_sought.add(
    "up to x $ , where x is $", lambda described, most: Search(described.filter, 0, most), _card_noun, amount, penalty=3
)
_sought.add(
    "a $ of each basic land type",
    lambda described: _one_of_each(
        tuple(filters.every(described.filter, filters.HasType(land)) for land in BASIC_LAND_MANA)
    ),
    _card_noun,
)
_sought.add("all $", lambda described: Search(described.filter, None, None), _card_noun)
_sought.add(
    "a number of $ equal to $", lambda described, count: Search(described.filter, count, count), _card_noun, amount
)
_sought.add(
    "a number of $ less than or equal to $",
    lambda described, most: Search(described.filter, 0, most),
    _card_noun,
    amount,
)
_sought.add("$", lambda kinds: Search(filters.either(*kinds)), list_of(_a_card, "or", least=2), penalty=1)
_sought.add(
    "$",
    _one_of_each,
    list_of(_a_card, "(and|and/or)", least=2),
)

_zone = table({"library": Zone.LIBRARY, "graveyard": Zone.GRAVEYARD, "hand": Zone.HAND})
_where: Rule[tuple[Ref, tuple[Zone, ...], bool]] = Rule()
_where.add("$ $", lambda owner, zones: (owner, zones, False), whose, list_of(_zone, "and"))
_where.add("$ $", lambda owner, zones: (owner, zones, True), whose, list_of(_zone, "and/or", least=2))
_where.means("that library", (refs.Pronoun(filters.PLAYER), (Zone.LIBRARY,), False))


def _search(where: tuple[Ref, tuple[Zone, ...], bool], search: Search) -> Effect:
    return replace(search, library=where[0], zones=where[1], any_of_zones=where[2])


action.add("search* $ for $", _search, _where, _sought)
_SEARCHED = conditions.Holds(amounts.Count(refs.Affected(Verb.SEARCH)), ">=", 1)
condition.means("(you|they|that player) (search*|searched) (your|their) library this way", _SEARCHED)
qualifier.means("who (searched|searches) (their|a) library this way", filters.Is(refs.Affected(Verb.SEARCH)))
action.means("shuffle* that library", actions.Shuffle(refs.Pronoun(filters.PLAYER)))


ability.means(
    "you control your opponents while they're searching their libraries .",
    Static(filters.OPPONENTS, (ControlledWhileSearching(),)),
)
ability.means(
    "while an opponent is searching their library , they exile each card they find . "
    "you may play those cards for as long as they remain exiled , "
    "and you may spend mana as though it were mana of any color to cast them .",
    Static(filters.OPPONENTS, (ExilesWhatIsFound(),)),
)


statement.add(
    "if an opponent would search a library , that player searches the top $ cards of that library instead",
    lambda count: flow.Apply(filters.OPPONENTS, (SearchesTop(count),)),
    how_many,
)
