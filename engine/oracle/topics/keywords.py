"""Keywords with their parameters, and abilities that are granted."""

from engine.abilities import actions, changes, filters, flow, refs
from engine.abilities.ability import Group, Keyword
from engine.abilities.mana import ManaCost
from engine.abilities.node import Ability
from engine.keywords import casting, evergreen
from engine.keywords.table import costed, numbered, numbered_and_costed, plain, qualified
from engine.oracle.checking import finish
from engine.oracle.grammar import Rule, list_of, mapped, run_of, table, token
from engine.oracle.lines import read_ability
from engine.oracle.phrases import (
    Costs,
    ability,
    amount,
    clause,
    costs,
    granted,
    keyword,
    mana_cost,
    noun,
    quotation,
    type_word,
)
from engine.oracle.tokens import quoted_text
from engine.oracle.topics.nouns import head
from engine.oracle.topics.tokens import figure

price: Rule[Costs] = mapped("$", lambda mana: (actions.PayMana(mana),), mana_cost)
"""A keyword's cost: "{2}", or "—Pay 2 life." """
price.add("— $ [.]", lambda paid: paid, costs)

written: Rule[Keyword] = Rule()
"""A keyword before binding. Topics add those with parameters of their own here."""
written.add("$", lambda build: build(), table(plain.keywords))
written.add("$ $", lambda build, count: build(count), table(numbered.keywords), figure)
written.add("$ $", lambda build, paid: build(paid), table(costed.keywords), price)
written.add(
    "$ $ — $ [.]", lambda build, count, paid: build(count, paid), table(numbered_and_costed.keywords), figure, costs
)
written.add("$ $", lambda build, described: build(described.filter), table(qualified.keywords), noun)
written.add("enchant $", lambda described: evergreen.enchant(described.filter), noun)
written.add("equip $ $", lambda described, paid: evergreen.equip_only(described.filter, paid), head, price)
written.add(
    "$ {x} , where x is $ [.]",
    lambda build, value: build((actions.PayMana(ManaCost(1), value),)),
    table({name: costed.keywords[name] for name in ("ward", "echo")}),
    amount,
)
written.add(
    "$ x , where x is $ [.]",
    lambda build, value: build(value),
    table({name: build for name, build in numbered.keywords.items() if name != "bloodthirst"}),
    amount,
)

written.add(
    "splice onto $ $",
    casting.splice,
    mapped("$", lambda words: filters.either(*(filters.HasType(word) for word, _ in words)), list_of(type_word, "or")),
    price,
)
keyword.add("$", lambda found: bound if isinstance(bound := finish(found), Keyword) else None, written)
ability.add("$", lambda found: found[0] if len(found) == 1 else Group(found), run_of(keyword, "(,|;)"))

quotation.include(token(lambda word: ((text := quoted_text(word)) and read_ability(text)) or None))
_grantable: Rule[tuple[Ability, ...]] = mapped("$", lambda one: (one,), keyword)
_grantable.add("$", lambda one: one.abilities if isinstance(one, Group) else (one,), quotation)
granted.add("$", lambda groups: tuple(one for group in groups for one in group), list_of(_grantable, "and"))

_ENCHANT_A_CARD = '"enchant creature card in a graveyard"'
clause.add(
    "it loses $ and gains $",
    lambda *_: flow.Apply(
        refs.THIS, (changes.Lose(("enchant",)), changes.Gain((evergreen.enchant(filters.CREATURE_PUT_THERE),)))
    ),
    token(lambda word: word == _ENCHANT_A_CARD or None),
    token(lambda word: word.startswith('"enchant creature put onto the battlefield with ') or None),
)
