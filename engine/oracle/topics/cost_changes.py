"""Spells and abilities that cost more or less."""

from dataclasses import replace

from engine.abilities import actions, amounts, conditions, filters, flow, patterns, refs
from engine.abilities.ability import Static
from engine.abilities.activation import AbilityKind, Activates, ActivationWay, PaymentFor
from engine.abilities.mana import ManaCost
from engine.abilities.node import Ability, Condition, Effect, Filter, Ref, RuleChange, find
from engine.abilities.rule_changes import ExtraCost
from engine.abilities.rule_changes.paying import (
    AbilityCostChange,
    CostChange,
    SpendOnlyFrom,
    Surcharge,
    XPaidWith,
)
from engine.abilities.spending import ReducingCost
from engine.abilities.terms import Verb, Zone
from engine.oracle.checking import CASTING_TRAITS
from engine.oracle.grammar import Rule, flag, mapped, maybe, table
from engine.oracle.phrases import (
    Costs,
    Noun,
    Traits,
    ability,
    any_such,
    clause,
    condition,
    cost,
    costs,
    mana_cost,
    noun,
    number,
    per,
    predicate,
    qualifier,
    statement,
)
from engine.oracle.topics.ability_kinds import ANY_SOURCE, Abilities, abilities, ability_kind
from engine.oracle.topics.activating import activation_change, but_not_mana, mana_kinds
from engine.oracle.topics.conditions import ITS_CONTROLLERS_TURN
from engine.oracle.topics.words import less, ordinal

CASTING_TRAITS.extend((Surcharge, SpendOnlyFrom, XPaidWith))


def _change(mana: ManaCost, lower: bool, test: Condition | None = None) -> CostChange | None:
    return None if "X" in mana.symbols else CostChange(mana, lower, only_if=test)


_ONLY_COLORED = ". this effect reduces only the amount of (colored|white|blue|black|red|green) mana you pay"
predicate.add("cost* {x} $ to cast", lambda lower: (CostChange(ManaCost(1), lower, amounts.X()),), less)
predicate.add(
    f"cost* $ less to cast $ {_ONLY_COLORED}",
    lambda mana, times: (CostChange(mana, True, times or 1, colored_only=True),),
    mana_cost,
    maybe(per),
)
_conditional: Rule[CostChange] = Rule()
_conditional.add("$ $ to cast if $", _change, mana_cost, less, condition)
statement.add(
    "~ costs $ (and|. it also costs) $",
    lambda first, second: flow.Apply(refs.THIS, (first, second)),
    _conditional,
    _conditional,
)
predicate.add(
    "cost* $ more to cast except during its controller's turn",
    lambda mana: (CostChange(mana, False, only_if=conditions.Untrue(ITS_CONTROLLERS_TURN)),),
    mana_cost,
)
predicate.add("cost* an additional $ life to cast", lambda life: (Surcharge(actions.PayLife(life)),), number)
predicate.add(
    "cost* $ life more to cast for each target",
    lambda life: (Surcharge(actions.PayLife(amounts.times(life, amounts.TargetCount()))),),
    number,
)


def _only_changes(traits: Traits) -> CostChange | None:
    return traits[0] if len(traits) == 1 and isinstance(traits[0], CostChange) and not traits[0].only_if else None


def _spells(described: Noun) -> Filter | None:
    return described.filter if find(described.filter, filters.OnStackAs) else None


_spell_change: Rule[CostChange] = mapped("$", _only_changes, predicate)
_spell: Rule[Filter] = mapped("$", _spells, noun)


def _nth(place: int, spell: Filter, own_turns: bool, change: CostChange) -> flow.Apply:
    earlier = amounts.Occurrences(patterns.Does(Verb.CAST, filters.IS_YOU, spell))
    test: Condition = conditions.Holds(earlier, "==", place - 1)
    if own_turns:
        test = conditions.both(test, conditions.During(whose=filters.IS_YOU))
    return flow.Apply(refs.All(filters.every(spell, filters.YOURS)), (replace(change, only_if=test),))


_turns = table({"each turn": False, "during each of your turns": True})
statement.add("the $ $ you cast $ $", _nth, ordinal, _spell, _turns, _spell_change, penalty=-1)


def _this_turn(spell: Filter, more: Filter | None, change: CostChange) -> Effect | None:
    if not find(spell, filters.ControlledBy):
        return None
    return flow.Apply(refs.All(filters.every(spell, more or filters.ANYTHING)), (change,), flow.THIS_TURN)


clause.add("$ this turn $ $", _this_turn, _spell, maybe(qualifier), _spell_change, penalty=-1)

# Abilities and special actions

_floor = flag(". this effect can't reduce the mana in (that|that ability's activation) cost to less than one mana")


def _for_abilities(found: Abilities, change: CostChange, spares_mana: bool | None, floor: bool | None) -> flow.Apply:
    kind = replace(found.kind, mana=False) if spares_mana else found.kind
    return flow.Apply(found.of, (AbilityCostChange(kind, replace(change, least=int(bool(floor)))),))


statement.add("$ cost* $ $ $", _for_abilities, abilities, activation_change, but_not_mana, _floor)
statement.add(
    "$ cost an additional $ life to activate",
    lambda found, life: flow.Apply(found.of, (Surcharge(actions.PayLife(life), found.kind),)),
    abilities,
    number,
)
_YOURS = refs.All(filters.YOURS)
_payments: Rule[tuple[Ref, Filter]] = table(
    {
        "equip costs you pay": (ANY_SOURCE, AbilityKind(rules=("702.6",), player=filters.IS_YOU)),
        "unlock costs you pay": (_YOURS, PaymentFor("unlock")),
        "all morph costs": (ANY_SOURCE, PaymentFor("702.37")),
        "plotting cards from your hand": (refs.All(filters.cards_in(Zone.HAND, refs.YOU)), PaymentFor("plot")),
    }
)
statement.add(
    "$ cost* $ $",
    lambda paid, mana, lower: flow.Apply(paid[0], (AbilityCostChange(paid[1], CostChange(mana, lower)),)),
    _payments,
    mana_cost,
    less,
)

# Optional costs that reduce the mana

_DONE = "(exiled|sacrificed|tapped|discarded|revealed)"


def _reducing(paid: Effect, mana: ManaCost, _: Noun) -> Ability | None:
    chosen = getattr(paid, "what", None)
    if not isinstance(chosen, refs.Choose) or chosen.most == 1:
        return None
    offer = ReducingCost(paid, CostChange(mana, True))
    return Static(refs.THIS, (ExtraCost((offer,)),))


ability.add(
    f"as an additional cost to cast ~ , you may $ . ~ costs $ less to cast for each $ {_DONE} this way .",
    _reducing,
    cost,
    mana_cost,
    noun,
)
ability.add(
    f"as an additional cost to cast $ , you may pay $ life ."
    f" those spells cost $ less to cast if you paid life this way {_ONLY_COLORED} .",
    lambda spells, life, mana: Static(
        refs.All(filters.every(spells, filters.YOURS)),
        (ExtraCost((ReducingCost(actions.PayLife(life), CostChange(mana, True, colored_only=True)),)),),
    ),
    _spell,
    number,
    mana_cost,
)

# Which mana may pay


def _own(trait: RuleChange) -> Ability:
    return Static(refs.THIS, (trait,))


ability.add("spend only $ on x .", lambda kinds: _own(XPaidWith(kinds)), mana_kinds)
ability.add("spend only mana produced by $ to cast ~ .", lambda source: _own(SpendOnlyFrom(source)), any_such)
ability.means("you can't spend mana to cast ~ .", _own(SpendOnlyFrom(None)))

statement.add(
    "$ during your turn $",
    lambda spell, change: flow.Apply(
        refs.All(spell), (replace(change, only_if=conditions.During(whose=filters.IS_YOU)),)
    ),
    _spell,
    _spell_change,
    penalty=1,
)


# Other ways to pay for an ability

_priced = table(
    {
        "the equip cost of the first equip ability you activate": "702.6",
        "the power-up cost of the first power-up ability you activate": "702.193",
        "the cycling cost of the first card you cycle": "702.29",
    }
)


def _is_first(kind: AbilityKind, own_turns: bool) -> Condition:
    first: Condition = conditions.Holds(amounts.Occurrences(Activates(filters.IS_YOU, kind)), "==", 0)
    return conditions.both(first, conditions.During(whose=filters.IS_YOU)) if own_turns else first


def _first_is_cheap(paid: Costs, rule: str, own_turns: bool) -> Ability:
    kind = AbilityKind(rules=(rule,), player=filters.IS_YOU)
    return Static(ANY_SOURCE, (ActivationWay(kind, paid),), _is_first(kind, own_turns))


def _first_costs_less(kind: AbilityKind, own_turns: bool, change: CostChange) -> Ability:
    kind = replace(kind, player=filters.IS_YOU)
    return Static(ANY_SOURCE, (AbilityCostChange(kind, change),), _is_first(kind, own_turns))


ability.add("you may $ rather than pay $ $ .", _first_is_cheap, costs, _priced, _turns)
ability.add("the first $ $ costs $ .", _first_costs_less, ability_kind, _turns, activation_change)
statement.add(
    "you may $ rather than pay $",
    lambda paid, priced: flow.Apply(
        priced[0], (ActivationWay(AbilityKind(rules=(priced[1],), player=filters.IS_YOU), paid),)
    ),
    costs,
    table({"cycling costs": (ANY_SOURCE, "702.29"), "~ 's crew cost": (refs.THIS, "702.122")}),
)

_DIFFERENT_TARGETS = amounts.Count(refs.TargetsOf(refs.EACH, filters.ANYTHING))
predicate.add(
    "cost* $ $ to cast for each target",
    lambda mana, lower: (CostChange(mana, lower, _DIFFERENT_TARGETS),),
    mana_cost,
    less,
    penalty=1,
)
