"""Keywords that make mana, or change who pays it and how much."""

from engine.abilities import actions, amounts, conditions, filters, flow, making_mana, patterns, refs
from engine.abilities.ability import Triggered
from engine.abilities.casting import Announce
from engine.abilities.mana import ManaCost
from engine.abilities.node import Amount
from engine.abilities.replacements import EntersWith, Replace, as_this_enters
from engine.abilities.rule_changes.paying import Assisted, CostChange
from engine.keywords.table import Meaning, itself, numbered, plain, when_casting


@numbered("firebending", "702.189")
def firebending(count: Amount) -> Meaning:
    add = actions.AddMana((("R",),), count, lasts="combat")
    return (Triggered(patterns.attacks(), flow.then(add, Announce("firebend"))),)


@plain("undaunted", "702.125")
def undaunted() -> Meaning:
    return (when_casting(CostChange(ManaCost(1), less=True, times=amounts.Count(filters.OPPONENTS))),)


@plain("assist", "702.132")
def assist() -> Meaning:
    return (when_casting(Assisted()),)


def sunburst_counters(kind: str) -> Replace:
    return as_this_enters(EntersWith(actions.Counters(kind, amounts.ManaSpent(refs.THIS, "colors"))))


@plain("sunburst", "702.44")
def sunburst() -> Meaning:
    creature = conditions.Fits(refs.THIS, making_mana.PrintedCreature())
    return (
        itself(sunburst_counters("+1/+1"), only_if=creature),
        itself(sunburst_counters("charge"), only_if=conditions.Untrue(creature)),
    )
