"""Adding and paying mana, and costs."""

from engine.abilities import actions, amounts, refs
from engine.abilities.actions import AddMana, PayMana
from engine.abilities.actions.mana import Waterbend
from engine.abilities.crewing import TapWithPower
from engine.abilities.node import Effect, find
from engine.oracle.grammar import Rule, list_of, mapped, maybe, run_of, starting
from engine.oracle.phrases import action, amount, cost, costs, how_many, mana_cost, per
from engine.oracle.topics.options import labelled, one_of
from engine.oracle.topics.sentences import imperative
from engine.oracle.topics.words import digits, sign

produced: Rule[tuple[str, ...]] = mapped(
    "$", lambda mana: mana.symbols if not mana.generic and set(mana.symbols) <= set("WUBRGC") else None, mana_cost
)
action.add(
    "add* [an additional] $ $", lambda options, times: AddMana(options, times or 1), list_of(produced, "or"), maybe(per)
)
action.add("add* an amount of $ equal to $", lambda mana, count: AddMana((mana,), count), produced, amount)
action.add("add* $ $", lambda count, mana: AddMana((mana,), count) if count != 1 else None, how_many, produced)
action.add("add* $ or one mana of the chosen color", lambda mana: AddMana((mana, ())), produced)
action.add("waterbend* $", Waterbend, mana_cost)
action.add("pay* $ $", lambda mana, times: PayMana(mana, times or 1), mana_cost, maybe(per))

_PAYABLE = (
    PayMana, actions.PayLife, actions.Sacrifice, actions.Discard, actions.Put, actions.Tap, actions.Untap, actions.Mill,
    actions.RemoveCounters, actions.PutCounters, actions.Reveal, TapWithPower,
)  # fmt: skip
PAYABLE: list[type[Effect]] = list(_PAYABLE)
"""The effects that can be costs: `possible` says exactly when each can be paid."""

cost.add("$", PayMana, mana_cost)
cost.means("{t}", actions.TapSymbol()).means("{q}", actions.TapSymbol(untap=True))
cost.add(
    "$",
    lambda effect: effect if not find(effect, refs.Target) and isinstance(effect, tuple(PAYABLE)) else None,
    imperative,
)
either_cost: Rule[Effect] = Rule()
_option = labelled(Rule[Effect]().include(starting(lambda word: word[0] != "{", cost)))
_option.include(labelled(starting(lambda word: word[0] == "{", cost), "pay"))
either_cost.add("$ or $", one_of, _option, _option)
costs.include(run_of(Rule[Effect]().include(cost).include(either_cost, penalty=3), "(,|and)"))
loyalty: Rule[Effect] = (
    Rule[Effect]().means("0", actions.Loyalty(0)).means("- x", actions.Loyalty(amounts.times(-1, amounts.X())))
)
loyalty.means("+ x", actions.Loyalty(amounts.X()))
loyalty.add("$ $", lambda direction, count: actions.Loyalty(int(f"{direction}{count}")), sign, digits)
