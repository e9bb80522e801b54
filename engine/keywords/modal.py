"""The keywords of modal spells."""

from engine.abilities.rule_changes import ExtraCost
from engine.abilities.rule_changes.modes import Escalate
from engine.keywords.table import Costs, Meaning, costed, when_casting


@costed("entwine", "702.42")
def entwine(costs: Costs) -> Meaning:
    return (when_casting(ExtraCost(costs, "entwine", optional=True)),)


@costed("escalate", "702.120")
def escalate(costs: Costs) -> Meaning:
    return (when_casting(Escalate(costs)),)
