"""Meld (701.42)."""

from dataclasses import replace

from engine.abilities import conditions, filters, refs
from engine.abilities.actions import Arrival
from engine.abilities.filters import every
from engine.abilities.melding import Meld
from engine.abilities.node import Ability, Condition, Filter, find, substitute
from engine.oracle.binding import AFTER_BINDING
from engine.oracle.phrases import Noun, card_name, clause, condition
from engine.oracle.pronouns import Unbound
from engine.oracle.topics.conditions import simple
from engine.oracle.topics.nouns import head

_OWN = every(filters.PERMANENT, filters.OwnedBy(refs.YOU), filters.YOURS)


def _pair(kind: Noun, name: str, both: Filter = _OWN) -> Condition:
    partner = every(kind.filter, filters.Named(name), both, filters.OTHER)
    return conditions.AllOf((conditions.Fits(refs.THIS, both), conditions.exists(partner)))


simple.add("you both own and control ~ and (a|an) $ named $", _pair, head, card_name)
condition.add(
    "~ and (a|an) $ named $ are attacking , and you both own and control them",
    lambda kind, name: _pair(kind, name, every(_OWN, filters.Status("attacking"))),
    head,
    card_name,
)
_MELD = "exile them , then meld them into $"
clause.add(_MELD, Meld, card_name)
clause.add(
    f"{_MELD} . it enters tapped and attacking",
    lambda name: Meld(name, Arrival(tapped=True, attacking=True)),
    card_name,
    penalty=-2,
)


def _with_partner(ability: Ability) -> Ability:
    if not find(ability, Meld):
        return ability
    named = [one.filter for one in find(ability, refs.All) if find(one, filters.Named)]
    if len(named) != 1:
        raise Unbound("what to meld with")
    return substitute(ability, lambda node: replace(node, partner=named[0]) if isinstance(node, Meld) else None)


AFTER_BINDING.append(_with_partner)
