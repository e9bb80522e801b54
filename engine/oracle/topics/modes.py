"""Modal spells and abilities (700.2)."""

from dataclasses import replace
from typing import Literal

from engine.abilities import actions, amounts, changes, filters, flow, refs
from engine.abilities.ability import Keyword
from engine.abilities.node import Amount, Condition, Effect, Node, Ref, find, substitute
from engine.oracle.grammar import Rule, flag, mapped, maybe, run_of, table
from engine.oracle.phrases import (
    Traits,
    amount,
    clause,
    condition,
    duration,
    keyword,
    mana_cost,
    number,
    objects,
    paragraph,
    type_word,
)
from engine.oracle.topics.abilities import effect
from engine.oracle.topics.paragraphs import joined_sentences
from engine.oracle.topics.tokens import size

Modes = tuple[flow.Mode, ...]
Count = tuple[Amount, Amount | None]

_count: Rule[Count] = table({"one or both": (1, 2), "both": (2, 2), "one or more": (1, None), "any number": (0, None)})
_figure: Rule[Amount] = Rule[Amount]().include(number).means("x", amounts.X()).means("that many", amounts.ThatMuch())
_count.add("$", lambda exactly: (exactly, exactly), _figure)
_count.add("up to $", lambda most: (0, most), _figure)
modes: Rule[Modes] = run_of(mapped("• $", flow.Mode, paragraph))


def _modal(count: Count, found: Modes) -> flow.Modal:
    return flow.Modal(found, count[0], len(found) if count[1] is None else count[1])


def _upgraded(count: Count, test: Condition, optional: bool | None, other: Count, found: Modes) -> Effect | None:
    least, most = count[0] if optional else other[0], len(found) if other[1] is None else other[1]
    if not isinstance(least, int) or not isinstance(most, int):
        return None
    return replace(_modal(count, found), if_so=test, count_if_so=(least, most))


def _opponent_chooses(found: Modes) -> Effect:
    def swap(node: Node) -> Node | None:
        return flow.MODE_CHOOSER if node == refs.Pronoun(filters.PLAYER) else None

    return substitute(flow.Modal(found, chooser="opponent"), swap)


modal: Rule[Effect] = Rule()
modal.add("choose $ (—|.) $", _modal, _count, modes)
modal.add(
    "choose $ , where x is $ — $",
    lambda count, value, found: (
        None if find(flow.Modal(found), amounts.X) else flow.WhereX(_modal(count, found), value)
    ),
    _count,
    amount,
    modes,
)
modal.add("choose $ . x is $ . $", lambda count, x, found: flow.WhereX(_modal(count, found), x), _count, amount, modes)
modal.add(
    "choose $ . you may choose the same mode more than once . $",
    lambda count, found: replace(_modal(count, found), repeats=True),
    _count,
    modes,
)
_for_how_long: Rule[Literal["this turn", "ever"]] = table({"chosen this turn": "this turn", "chosen": "ever"})
modal.add(
    "choose one that hasn't been $ (—|.) $", lambda span, found: flow.Modal(found, unchosen=span), _for_how_long, modes
)
modal.add("choose one at random — $", lambda found: flow.Modal(found, chooser="chance"), modes)
modal.add("an opponent chooses one — $", _opponent_chooses, modes)
modal.add(
    "$ choose $ . each mode must target a different player . $",
    lambda optional, count, found: replace(_modal(count, found), different_players=True, optional=bool(optional)),
    flag("you may"),
    _count,
    modes,
)
modal.add(
    "choose $ . if $ [as you cast ~] , $ choose $ instead . $",
    _upgraded,
    _count,
    condition,
    flag("you may"),
    _count,
    modes,
)
modal.add("choose $ and $ . $", lambda count, also, found: flow.then(also, _modal(count, found)), _count, clause, modes)

_priced: Rule[flow.Mode] = Rule()
_priced.add("$ — $", lambda cost, done: flow.Mode(done, (actions.PayMana(cost),)), mana_cost, paragraph)
modal.add(
    "spree $", lambda found: _modal((1, None), found), run_of(mapped("+ $", lambda mode: mode, _priced))
)  # 702.172a
modal.add("tiered $", flow.Modal, run_of(mapped("• $", lambda mode: mode, _priced)))  # 702.183a

_pawed: Rule[flow.Mode] = Rule()
_pawed.add("$ — $", lambda paws, done: flow.Mode(done, weight=len(paws)), run_of(table({"{p}": True})), paragraph)
modal.add(
    "choose up to $ {p} worth of modes . you may choose the same mode more than once . $",
    lambda most, found: flow.Modal(found, 0, most, repeats=True),
    number,
    run_of(_pawed),
)

_last: Rule[Effect] = Rule[Effect]().include(modal)
_last.add("when you do , $", flow.Reflexive, modal)
_last.add("if $ , $", lambda test, chosen: flow.If(test, chosen) if flow.is_about_did(test) else None, condition, modal)
effect.add(
    "$ $",
    lambda before, last: joined_sentences((*flow.steps(before), last)) if before else last,
    maybe(paragraph),
    _last,
)


def _shape(stats: tuple[Amount, Amount], word: tuple[str, bool], gained: Keyword) -> Traits:
    return changes.SetSize(*stats), changes.SetTypes(frozenset({word[0]})), changes.Gain((gained,))


def _one_shape(until: flow.Duration, what: Ref, shapes: tuple[Traits, ...]) -> Effect:
    return flow.Modal(tuple(flow.Mode(flow.Apply(what, traits, until)) for traits in shapes))


_listed_shape: Rule[Traits] = Rule()
_listed_shape.add("• $ $ with $ .", _shape, size, type_word, keyword)
effect.add(
    "choose one . $ , $ has that base power and toughness , becomes that creature type , and gains that ability . $",
    _one_shape,
    duration,
    objects,
    run_of(_listed_shape),
)
