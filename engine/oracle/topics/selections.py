"""Picking out some of a group: one of those, all but some, the player who leads."""

from engine.abilities import actions, amounts, conditions, filters, flow, keyworded, patterns, refs
from engine.abilities.filters import Not, either, every
from engine.abilities.mana import ManaCost
from engine.abilities.node import Amount, Effect, Filter
from engine.abilities.rule_changes import CastOnlyIf
from engine.abilities.terms import Verb, Zone
from engine.oracle.grammar import Rule, mapped
from engine.oracle.phrases import (
    Noun,
    action,
    amount,
    any_such,
    clause,
    color,
    condition,
    fact,
    how_many,
    noun,
    player_fact,
    qualifier,
    sentence,
    statement,
    type_word,
)
from engine.oracle.topics.nouns import head, qualifiers
from engine.oracle.topics.player_facts import LIFE, controlled
from engine.oracle.topics.references import THEM, single

_FALLBACK = 5
_EVERYONE = refs.All(filters.PLAYER)


def _leading(measure: Amount) -> Filter:
    return filters.Ranks(measure, ">=", _EVERYONE)


player_fact.add("controls the most $", _leading, controlled, penalty=_FALLBACK)
single.means(
    "the player with the most life [or tied for most life]", refs.All(every(filters.PLAYER, _leading(LIFE))), _FALLBACK
)
single.add(
    "the player who controls the most $",
    lambda measure: refs.All(every(filters.PLAYER, _leading(measure))),
    controlled,
    penalty=_FALLBACK,
)

_those: Rule[Filter] = mapped(
    "those $",
    lambda kind: every(kind.filter, filters.Is(refs.Pronoun(_telling(kind), True))) if kind.plural else None,
    head,
)


def _telling(kind: Noun) -> Filter:
    return every(*[part for part in filters.conjuncts(kind.filter) if part != filters.PERMANENT] or [filters.PERMANENT])


single.add("(one|either) of $", refs.Choose, _those, penalty=_FALLBACK)
single.means("either of them", refs.Choose(every(filters.PERMANENT, filters.Is(THEM))), _FALLBACK)
single.add("each of $ $", lambda group, more: refs.All(every(group, *more)), _those, qualifiers, penalty=_FALLBACK)
single.add(
    "any target that isn't (a|an) $",
    lambda word: refs.Target(every(filters.ANY_TARGET, Not(filters.HasType(word[0])))),
    type_word,
    penalty=_FALLBACK,
)
single.means("target commander", refs.Target(every(filters.PERMANENT, filters.Status("commander"))), _FALLBACK)
action.add(
    "return* all $ to their owners' hands except for $",
    lambda group, spared: actions.Put(refs.All(every(group.filter, Not(spared.filter))), Zone.HAND),
    noun,
    noun,
    penalty=_FALLBACK,
)
clause.add(
    "each $ is sacrificed by its controller",
    lambda kind: flow.By(_EVERYONE, actions.Sacrifice(refs.All(every(kind.filter, filters.ControlledBy(refs.ACTOR))))),
    noun,
    penalty=_FALLBACK,
)

_SUSPENDED = every(filters.CARD, filters.InZone(Zone.EXILE), filters.HasKeyword("suspend"), filters.HasCounters("time"))
noun.add(
    "$ or suspended card",
    lambda kind: None if kind.plural else Noun(either(kind.filter, _SUSPENDED)),
    head,
    penalty=_FALLBACK,
)
noun.add(
    "$ $ or suspended card",
    lambda kind, more: None if kind.plural else Noun(either(every(kind.filter, *more), _SUSPENDED)),
    head,
    qualifiers,
    penalty=_FALLBACK,
)
qualifier.means("you own or control", either(filters.OwnedBy(refs.YOU), filters.YOURS), _FALLBACK)
qualifier.add(
    "that's both $ and $", lambda *colors: every(*map(filters.HasColor, colors)), color, color, penalty=_FALLBACK
)
how_many.means("that number of", amounts.ThatMuch(), _FALLBACK)
fact.means(
    "didn't attack or enter this turn",
    Not(
        either(
            filters.ThisTurn(patterns.Does(Verb.ATTACK), "actor"), filters.ThisTurn(patterns.enters(filters.ANYTHING))
        )
    ),
    _FALLBACK,
)
fact.add(
    "didn't deal combat damage to $ this turn",
    lambda whom: Not(filters.ThisTurn(patterns.Does(Verb.DAMAGE, None, whom, "combat"), "actor")),
    any_such,
    penalty=_FALLBACK,
)
fact.means(
    "attacked a battle this turn",
    filters.ThisTurn(patterns.Does(Verb.ATTACK, None, filters.HasType("Battle")), "actor"),
    _FALLBACK,
)
statement.means(
    "each opponent can cast spells only any time they could cast a sorcery",
    flow.Apply(
        refs.All(every(filters.SPELL, filters.ControlledBy(filters.OPPONENTS))),
        (CastOnlyIf(conditions.SorceryTiming()),),
    ),
    _FALLBACK,
)


# A choice that is stated in two steps
_a_card: Rule[Filter] = mapped(
    "$", lambda kind: kind.filter if filters.CARD in filters.conjuncts(kind.filter) else None, noun
)
sentence.add(
    "search your library for (a|an) $ . if $ , you may search your library for an additional $",
    lambda card, test, more: (
        flow.then(actions.Search(card), flow.Instead(test, actions.Search(card, 1, 2))) if card == more else None
    ),
    _a_card,
    condition,
    _a_card,
    penalty=_FALLBACK,
)


def _or_pay_the_difference(left: Amount, right: Amount, within: Effect, paid: Effect, unpaid: Effect) -> Effect:
    difference = actions.PayMana(ManaCost(1), amounts.Sum((left, amounts.times(-1, right))))
    offer = flow.then(flow.May(difference), flow.If(conditions.DID, paid, unpaid))
    return flow.If(conditions.Holds(left, "<=", right), within, offer)


sentence.add(
    "if $ is less than or equal to $ , $ . if it's greater , you may pay {x} , where x is the difference . "
    "if you do , $ . if you don't , $",
    _or_pay_the_difference,
    amount,
    amount,
    clause,
    clause,
    clause,
    penalty=_FALLBACK,
)

_EXILED = keyworded.Recorded("exiled")
_ALL_DIFFERENT = conditions.Holds(amounts.MostAlike("name", _EXILED), "<", 2)
_TOP = refs.Bound("top")
_KEEP_OR_GO_ON = flow.then(
    flow.May(actions.Put(_TOP, Zone.HAND)), flow.If(conditions.Untrue(conditions.DID), flow.Again())
)
sentence.means(
    "exile the top card of your library . you may put that card into your hand unless it has the same name as another "
    "card exiled this way . repeat this process until you put a card into your hand or you exile two cards with the "
    "same name , whichever comes first",
    flow.Process(
        flow.then(
            actions.Put(refs.TopCards(refs.YOU, name=_TOP.name), Zone.EXILE),
            flow.If(conditions.AllOf((conditions.DID, _ALL_DIFFERENT)), _KEEP_OR_GO_ON),
        )
    ),
    _FALLBACK,
)
