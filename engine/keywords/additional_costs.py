"""Keywords that add a cost to a spell (118.8)."""

from engine.abilities import actions, amounts, changes, filters, flow, patterns, refs
from engine.abilities import casting as nodes
from engine.abilities.ability import Keyword, SpellAbility, Triggered
from engine.abilities.crewing import TapWithPower
from engine.abilities.filters import every
from engine.abilities.node import Amount, Effect, Filter
from engine.abilities.rule_changes import ExtraCost, Way
from engine.abilities.rule_changes.paying import Escalate
from engine.abilities.terms import Zone
from engine.keywords.casting import EXILED_AFTERWARDS, UNTAPPED_AND_YOURS, from_graveyard, paid
from engine.keywords.table import Costs, Meaning, costed, keyword, numbered, plain, when_casting


def _copying(name: str, costs: Costs, repeats: bool = False) -> Meaning:
    copy = actions.Copy(refs.THIS, amounts.TimesPaid(name), new_targets=True)
    return (when_casting(ExtraCost(costs, name, optional=True, repeats=repeats, when_cast=copy)),)


def sacrifice_one(what: Filter) -> Effect:
    return actions.Sacrifice(refs.Choose(every(filters.PERMANENT, what, filters.YOURS)))


@plain("jump-start", "702.133")
def jump_start() -> Meaning:
    discard = actions.Discard(refs.Choose(filters.cards_in(Zone.HAND)))
    return from_graveyard(Way("jump-start", extra=(discard,), traits=(EXILED_AFTERWARDS,)))


@costed("replicate", "702.56")
def replicate(costs: Costs) -> Meaning:
    return _copying("replicate", costs, repeats=True)


@numbered("casualty", "702.153")
def casualty(power: Amount) -> Meaning:
    return _copying("casualty", (sacrifice_one(every(filters.CREATURE, filters.Compare("power", ">=", power))),))


@plain("conspire", "702.78")
def conspire() -> Meaning:
    allies = every(filters.CREATURE, UNTAPPED_AND_YOURS, filters.Shares("color", refs.THIS))
    return _copying("conspire", (actions.Tap(refs.Choose(allies, 2, 2)),))


@plain("bargain", "702.166")
def bargain() -> Meaning:
    fodder = filters.either(filters.HasType("Artifact"), filters.HasType("Enchantment"), filters.Status("token"))
    return (when_casting(ExtraCost((sacrifice_one(fodder),), "bargain", optional=True)),)


@costed("offspring", "702.175")
def offspring(costs: Costs) -> Meaning:
    token = actions.Create(1, actions.CopyOf(refs.THIS, (changes.SetSize(1, 1),)))
    return when_casting(ExtraCost(costs, "offspring", True)), Triggered(patterns.enters(), token, paid("offspring"))


@costed("squad", "702.157")
def squad(costs: Costs) -> Meaning:
    tokens = actions.Create(amounts.TimesPaid("squad"), actions.CopyOf(refs.THIS))
    return when_casting(ExtraCost(costs, "squad", True, True)), Triggered(patterns.enters(), tokens, paid("squad"))


def gift(present: Effect) -> Keyword:
    give = flow.then(flow.By(nodes.Promised(), present), nodes.Announce("give a gift"))
    return keyword(
        "gift",
        "702.174",
        when_casting(ExtraCost((nodes.PromiseGift(),), "gift", optional=True)),
        SpellAbility(flow.If(paid("gift"), give)),
        Triggered(patterns.enters(), give, paid("gift")),
    )


@numbered("teamwork", "702.194")
def teamwork(power: Amount) -> Meaning:
    return (
        when_casting(ExtraCost((TapWithPower(every(filters.CREATURE, UNTAPPED_AND_YOURS), power),), "teamwork", True)),
    )


@costed("entwine", "702.42")
def entwine(costs: Costs) -> Meaning:
    return (when_casting(ExtraCost(costs, "entwine", optional=True)),)


@costed("escalate", "702.120")
def escalate(costs: Costs) -> Meaning:
    return (when_casting(Escalate(costs)),)
