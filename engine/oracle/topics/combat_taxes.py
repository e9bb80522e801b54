"""Costs of attacking and blocking (508.1h, 509.1d)."""

from engine.abilities import actions, filters, refs
from engine.abilities.filters import every
from engine.abilities.mana import ManaCost
from engine.abilities.node import Effect, find
from engine.abilities.rule_changes import restrictions as rules
from engine.abilities.terms import Verb
from engine.oracle.grammar import Rule, maybe
from engine.oracle.phrases import (
    action,
    amount,
    mana_cost,
    number,
    per,
    predicate,
)
from engine.oracle.topics.combat_rules import combat_verbs, foes
from engine.oracle.topics.nouns import head

_PAYER = "(you|(its|their) controller)"
_EACH_OF_THOSE = (
    "for each (of those creatures|creature they control that's (attacking [you]|blocking [it])"
    "|creature they control that's attacking [you or] a planeswalker you control"
    "|(attacking|blocking) creature they control)"
)
_tax: Rule[Effect] = Rule()
_tax.add(
    f"pay* $ [{_EACH_OF_THOSE}]",
    lambda mana: None if "X" in mana.symbols else actions.PayMana(mana),
    mana_cost,
    penalty=-5,
)
_tax.add("pay* $ $", lambda mana, times: None if "X" in mana.symbols else actions.PayMana(mana, times), mana_cost, per)
_tax.add(
    f"pay* {{x}} {_EACH_OF_THOSE} , where x is $", lambda times: actions.PayMana(ManaCost(1), times), amount, penalty=-5
)
_tax.add(
    "sacrifices a land of their choice for each $ they control that's attacking",
    lambda _: actions.Sacrifice(refs.Choose(every(filters.permanent("Land"), filters.YOURS))),
    head,
    penalty=-5,
)
_tax.add(f"pay* $ life [{_EACH_OF_THOSE}]", actions.PayLife, number)
_tax.add(
    "$",
    lambda cost: (
        cost
        if isinstance(cost, actions.Sacrifice | actions.Put | actions.Discard) and not find(cost, refs.This)
        else None
    ),
    action,
)
predicate.add(
    f"can't $ $ unless {_PAYER} $",
    lambda verbs, to, cost: tuple(rules.CombatTax(verb, to, cost) for verb in verbs),
    combat_verbs,
    maybe(foes),
    _tax,
)
predicate.add(
    "can't be blocked unless defending player $",
    lambda cost: (rules.CombatTax(Verb.BLOCK, None, cost, passive=True),),
    _tax,
)
