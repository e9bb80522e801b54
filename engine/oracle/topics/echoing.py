"""Sentences that repeat, limit or complete the ones before."""

from engine.abilities import actions, amounts, conditions, filters, flow, patterns, refs
from engine.abilities.ability import Static
from engine.abilities.echoing import BreaksTheTie, CapsCounters, DoesTheSame
from engine.abilities.node import Effect, Pattern
from engine.abilities.rule_changes import BeginsInPlay
from engine.abilities.terms import IN_HAND, Step, Verb
from engine.oracle.grammar import Rule, table
from engine.oracle.phrases import (
    ability,
    counter_kind,
    number,
    paragraph,
    player,
    sentence,
    stat,
    thing,
)
from engine.oracle.topics.conditions import simple
from engine.oracle.topics.qualifiers import superlative

sentence.add("$ does the same", DoesTheSame, player)
sentence.add(
    "this ability can't cause the total number of $ counters on ~ to be greater than $",
    CapsCounters,
    counter_kind,
    number,
)


thing.add("the $", refs.Choose, superlative, penalty=3)  # Of several that are tied, the actor chooses.
sentence.add(
    "if two or more (creatures|cards|permanents) are tied for (least|greatest|lowest) $ , you choose one of them",
    lambda _: BreaksTheTie(),
    stat,
)

_ADDED_MANA = amounts.Occurrences(patterns.Does(Verb.ADD_MANA, filters.IS_YOU, filters.ITSELF, ""))
simple.means("you haven't added mana with this ability this turn", conditions.Holds(_ADDED_MANA, "==", 0))


_first: Rule[Pattern] = table(
    {
        "the first upkeep": patterns.Begins((Step.UPKEEP,)),
        "your first upkeep": patterns.YOUR_UPKEEP,
        "your first main phase of the game": patterns.Begins((Step.FIRST_MAIN,), filters.IS_YOU),
    }
)


def _revealed_at_the_start(when: Pattern, done: Effect) -> Static:
    """103.6b"""
    effect = flow.then(actions.Reveal(refs.THIS), flow.Delay(done, when))
    return Static(refs.THIS, (BeginsInPlay(effect, False),), zones=IN_HAND)


ability.add(
    "you may reveal ~ from your opening hand . if you do , at the beginning of $ , $",
    _revealed_at_the_start,
    _first,
    paragraph,
)
