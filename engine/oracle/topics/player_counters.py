"""Counters that players get, lose and pay, such as energy (107.14)."""

from engine.abilities import actions, conditions, patterns, refs
from engine.abilities.actions import Counters, PutCounters, RemoveCounters
from engine.abilities.counters import CHOSEN, AnyAmount, CountersRemoved
from engine.abilities.node import Amount
from engine.abilities.terms import Verb
from engine.oracle.grammar import Rule, mapped, maybe, run_of, table
from engine.oracle.phrases import action, amount, counter_kind, each, how_many, per
from engine.oracle.topics.conditions import simple
from engine.oracle.topics.counters import open_amount, several_counters
from engine.oracle.topics.events import DOER, happening
from engine.oracle.topics.numbers import scaled

_ENERGY = "energy"
_energy: Rule[Amount] = mapped("$", len, run_of(table({"{e}": 1})))
_energy.add("$ {e}", lambda count: count, how_many)
_energy.add("an amount of {e} equal to $", lambda count: count, amount)
action.add(
    "get* $ $",
    lambda held, times: PutCounters(Counters(held.kind, scaled(held.amount, times)), refs.ACTOR),
    several_counters,
    maybe(per),
)
action.add(
    "get* $ $",
    lambda count, times: PutCounters(Counters(_ENERGY, scaled(count, times)), refs.ACTOR),
    _energy,
    maybe(per),
)
action.add("lose* all $ counters", lambda kind: RemoveCounters(kind, None, refs.ACTOR), maybe(counter_kind))
action.add(
    "pay* $ $", lambda count, times: RemoveCounters(_ENERGY, scaled(count, times), refs.ACTOR), _energy, maybe(per)
)
action.add("pay* $ {e}", lambda limits: AnyAmount(RemoveCounters(_ENERGY, CHOSEN, refs.ACTOR), *limits), open_amount)
action.means("pay* any amount of life", AnyAmount(actions.PayLife(CHOSEN)))
each.means("{e} paid this way", CountersRemoved(_ENERGY))
amount.means("the amount of {e} paid this way", CountersRemoved(_ENERGY))
happening.means("get* one or more {e}", patterns.Does(Verb.PUT_COUNTERS, subject=DOER, detail=_ENERGY))
simple.means("you pay", conditions.DID, penalty=3)
