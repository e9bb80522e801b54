"""Keywords that are activated abilities."""

from engine.abilities import actions, changes, conditions, filters, flow, patterns, refs
from engine.abilities.ability import Activated
from engine.abilities.node import Amount
from engine.abilities.replacements import Redirect, Replace
from engine.abilities.terms import IN_GRAVEYARD, IN_HAND, Zone
from engine.keywords.table import Costs, Meaning, costed, numbered_and_costed, plain

AS_A_SORCERY = (conditions.SorceryTiming(),)
DISCARD_THIS = actions.Discard(refs.THIS)


@costed("cycling", "702.29")
def cycling(costs: Costs) -> Meaning:
    return (Activated((*costs, actions.Discard(refs.THIS, "cycle")), actions.Draw(), zones=IN_HAND),)


@numbered_and_costed("reinforce", "702.77")
def reinforce(count: Amount, costs: Costs) -> Meaning:
    counters = actions.PutCounters(actions.Counters("+1/+1", count), refs.Target(filters.CREATURE))
    return (Activated((*costs, DISCARD_THIS), counters, zones=IN_HAND),)


@costed("unearth", "702.84")
def unearth(costs: Costs) -> Meaning:
    haste = changes.Gain((plain.keywords["haste"](),))
    exiled_instead = Replace(patterns.leaves(), Redirect(Zone.EXILE))
    stays = flow.then(
        flow.Apply(refs.THIS, (haste, exiled_instead)),
        flow.Delay(actions.Put(refs.THIS, Zone.EXILE), patterns.END_STEP),
    )
    effect = flow.then(actions.Put(refs.THIS, Zone.BATTLEFIELD), flow.If(conditions.DID, stays))
    return (Activated(costs, effect, AS_A_SORCERY, zones=IN_GRAVEYARD),)


@costed("ninjutsu", "702.49")
def ninjutsu(costs: Costs) -> Meaning:
    attacker = refs.Choose(filters.every(filters.CREATURE, filters.Status("unblocked"), filters.YOURS), name="returned")
    swap = actions.Arrival(tapped=True, attacking=True, defender=refs.Bound("returned"))
    all_costs = (*costs, actions.Reveal(refs.THIS), actions.Put(attacker, Zone.HAND))
    return (Activated(all_costs, actions.Put(refs.THIS, Zone.BATTLEFIELD, swap), zones=IN_HAND),)
