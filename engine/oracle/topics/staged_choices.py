"""A choice whose terms are spread over several sentences, which are read as one."""

from engine.abilities import actions, amounts, conditions, filters, flow, keyworded, refs
from engine.abilities.mana import ManaCost
from engine.abilities.node import Amount, Effect, Filter
from engine.abilities.terms import Zone
from engine.oracle.grammar import Rule, mapped
from engine.oracle.phrases import (
    amount,
    clause,
    condition,
    noun,
    sentence,
)

_FALLBACK = 5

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
