"""Keyword actions that move cards, and seeing hidden cards."""

from engine.abilities import actions, amounts, card_actions, conditions, filters, flow, patterns, refs
from engine.abilities.card_actions import Behold, CollectEvidence, Forage, Manifest, ManifestDread
from engine.abilities.casting import ThisUnnamed
from engine.abilities.node import Amount, Effect, Ref
from engine.abilities.piles import MovedFrom
from engine.abilities.rule_changes.casting import Sees
from engine.abilities.terms import Verb, Zone
from engine.keywords.exiling import champion
from engine.oracle.grammar import Rule, mapped, maybe, table
from engine.oracle.phrases import (
    Noun,
    action,
    amount,
    clause,
    cost,
    each,
    how_many,
    noun,
    objects,
    qualifier,
    sentence,
    statement,
    thing,
    type_word,
    whose,
)
from engine.oracle.topics.conditions import simple
from engine.oracle.topics.events import DOER, happening
from engine.oracle.topics.keywords import written
from engine.oracle.topics.moving import is_located
from engine.oracle.topics.nouns import head

_times: Rule[Amount] = mapped("$ times", lambda count: count, how_many).means("twice", 2)

clause.add("$ explore* [again]", card_actions.Explore, objects)
clause.add(
    "$ explore* $",
    lambda what, times: None if isinstance(what, refs.Choose) else flow.Repeat(card_actions.Explore(what), times),
    objects,
    _times,
)
clause.add("$ connive* $", lambda what, count: card_actions.Connive(what, count or 1), objects, maybe(how_many))
action.means("learn*", card_actions.Learn())
action.add("discover* $", card_actions.Discover, how_many)
action.add("airbend* $", card_actions.Airbend, objects)
action.add("fateseal* $", lambda count: actions.Scry(count, library=refs.Choose(filters.OPPONENT)), how_many)
action.add(
    "$ $",
    lambda cloak, what: Manifest(what, cloak) if is_located(what) else None,
    table({"manifest*": False, "cloak*": True}),
    objects,
)
action.add(
    "exile $ in a face-down pile , shuffle that pile , then $ (those cards|them)",
    lambda what, cloak: flow.then(
        actions.Put(what, Zone.EXILE, actions.Arrival(face_down=True)), Manifest(MovedFrom(Zone.EXILE), cloak)
    ),
    objects,
    table({"manifest": False, "cloak": True}),
)
action.add("manifest* dread $", lambda times: ManifestDread(times or 1), maybe(_times))


def _behold(count: Amount, kind: Noun, exile: bool = False) -> Effect:
    quality = filters.every(*(part for part in filters.conjuncts(kind.filter) if part != filters.PERMANENT))
    return Behold(quality, count, exile)


_payable: Rule[Effect] = Rule()
_payable.add("collect* evidence $", CollectEvidence, how_many)
_payable.means("forage*", Forage())
_payable.add("behold* $ $", _behold, how_many, head)
_payable.add("behold* $ $ and exile it", lambda count, kind: _behold(count, kind, True), how_many, head, penalty=-2)
action.include(_payable)
cost.include(_payable)


_PAID = conditions.Fits(ThisUnnamed(), filters.Paid("additional"))
simple.means("evidence was collected", _PAID)
simple.add("(a|an) $ was beheld", lambda _: _PAID, type_word)
written.add("champion (a|an) $", lambda kind: champion(kind.filter), noun)


for _deed in ("discover", "manifest dread", "collect evidence", "forage", "learn"):
    _words = _deed.replace(" ", "* ") if " " in _deed else f"{_deed}*"
    happening.means(_words, patterns.Does(Verb.KEYWORD_ACTION, DOER, detail=_deed))
for _deed in ("explore", "explore a land card", "explore a nonland card", "connive"):
    _words = _deed.replace(" ", "* ", 1) if " " in _deed else f"{_deed}*"
    happening.means(_words, patterns.Does(Verb.KEYWORD_ACTION, subject=DOER, detail=_deed))
sentence.add("when (it|~) connives this way , $", flow.Reflexive, sentence)
qualifier.means("drawn this turn", card_actions.DrawnThisTurn())
each.means("card* looked at while scrying this way", amounts.EventAmount())
each.means("card* manifested this way", amounts.Count(MovedFrom(Zone.BATTLEFIELD)))
thing.means("the discovered card", refs.Bound("discovered"))
action.add("(scry|scries) a number of cards equal to $", actions.Scry, amount)


def _seen(cards: Ref) -> flow.Apply:
    return flow.Apply(cards, (Sees(refs.YOU),))


_hidden: Rule[Ref] = Rule()
_hidden.add("the top card of $ library", refs.TopCards, whose)
_hidden.add("$", lambda kind: refs.All(kind.filter) if filters.Status("face down") in kind.filter.below else None, noun)
statement.add("you may look at $ any time", _seen, _hidden)
statement.add("you may look at $ and at $ any time", lambda *both: _seen(refs.Several(both)), _hidden, _hidden)
