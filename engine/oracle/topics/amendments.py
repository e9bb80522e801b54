"""Sentences that repeat, limit or complete the ones before."""

from engine.abilities import amounts, conditions, filters, patterns, refs
from engine.abilities.amendments import BreaksTheTie, CapsCounters, DoesTheSame, MoreManaInstead
from engine.abilities.terms import Verb
from engine.oracle.phrases import condition, counter_kind, number, player, sentence, stat, thing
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

sentence.add("if $ , add $ mana of that (type|color) instead", MoreManaInstead, condition, number)
