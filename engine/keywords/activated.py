"""Keywords that are activated abilities."""

from dataclasses import replace

from engine.abilities import actions, amounts, changes, conditions, filters, flow, keyworded, patterns, refs, sagas
from engine.abilities.ability import Activated, Keyword
from engine.abilities.node import Amount, Change, Effect, Filter
from engine.abilities.replacements import Redirect, Replace, as_this_enters
from engine.abilities.status import Unattach
from engine.abilities.terms import IN_GRAVEYARD, IN_HAND, Zone
from engine.keywords.table import Costs, Meaning, costed, itself, keyword, numbered_and_costed, plain

AS_A_SORCERY = (conditions.SorceryTiming(),)
DISCARD_THIS = actions.Discard(refs.THIS)
_EXILE_FROM_GRAVEYARD = actions.Put(refs.THIS, Zone.EXILE, origin=Zone.GRAVEYARD)
_FOUND = refs.Bound("found")
_SAME_VALUE = filters.Compare("mana value", "==", amounts.StatOf(refs.THIS, "mana value"))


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


@costed("commander ninjutsu", "702.49d")
def commander_ninjutsu(costs: Costs) -> Meaning:
    return tuple(
        replace(one, zones=IN_HAND | {Zone.COMMAND}, text="")
        for one in ninjutsu(costs).abilities
        if isinstance(one, Activated)
    )


def _search(wanted: Filter, to: Zone) -> Effect:
    search = actions.Search(filters.every(filters.CARD, wanted), name=_FOUND.name)
    return flow.then(search, *[actions.Reveal(_FOUND)] * (to is Zone.HAND), actions.Put(_FOUND, to), actions.Shuffle())


def typecycling(words: tuple[str, ...], costs: Costs) -> Keyword:
    """702.29e-f: it counts as cycling."""
    text = f"{' '.join(words).capitalize()}cycling " + "".join(
        str(cost.cost) for cost in costs if isinstance(cost, actions.PayMana)
    )
    search = _search(filters.every(*map(filters.HasType, words)), Zone.HAND)
    cycle = Activated((*costs, actions.Discard(refs.THIS, "cycle")), search, zones=IN_HAND, text=text)
    return replace(keyword("cycling", "702.29", cycle), text=text)


@costed("transmute", "702.53")
def transmute(costs: Costs) -> Meaning:
    return (Activated((*costs, DISCARD_THIS), _search(_SAME_VALUE, Zone.HAND), AS_A_SORCERY, zones=IN_HAND),)


@costed("transfigure", "702.71")
def transfigure(costs: Costs) -> Meaning:
    search = _search(filters.every(filters.HasType("Creature"), _SAME_VALUE), Zone.BATTLEFIELD)
    return (Activated((*costs, actions.Sacrifice(refs.THIS)), search, AS_A_SORCERY),)


def _from_graveyard(costs: Costs, effect: Effect) -> Meaning:
    return (Activated((*costs, _EXILE_FROM_GRAVEYARD), effect, AS_A_SORCERY, zones=IN_GRAVEYARD),)


@costed("scavenge", "702.97")
def scavenge(costs: Costs) -> Meaning:
    counters = actions.Counters("+1/+1", amounts.StatOf(refs.THIS, "power"))
    return _from_graveyard(costs, actions.PutCounters(counters, refs.Target(filters.CREATURE)))


def _mummy(color: str, *more: Change) -> Effect:
    exceptions = changes.SetColors(frozenset({color})), changes.NoManaCost(), changes.AddTypes(frozenset({"Zombie"}))
    return actions.Create(1, actions.CopyOf(refs.THIS, (*exceptions, *more)))


@costed("embalm", "702.128")
def embalm(costs: Costs) -> Meaning:
    return _from_graveyard(costs, _mummy("white"))


@costed("eternalize", "702.129")
def eternalize(costs: Costs) -> Meaning:
    return _from_graveyard(costs, _mummy("black", changes.SetSize(4, 4)))


@costed("encore", "702.141")
def encore(costs: Costs) -> Meaning:
    tokens = refs.Bound("tokens")
    effect = flow.then(
        actions.Create(amounts.Count(filters.OPPONENTS), actions.CopyOf(refs.THIS), name=tokens.name),
        keyworded.AttackAnOpponentEach(tokens),
        flow.Apply(tokens, (changes.Gain((plain.keywords["haste"](),)),)),
        flow.Delay(actions.Sacrifice(tokens), patterns.END_STEP),
    )
    return _from_graveyard(costs, effect)


@costed("outlast", "702.107")
def outlast(costs: Costs) -> Meaning:
    counter = actions.PutCounters(actions.Counters("+1/+1"), refs.THIS)
    return (Activated((*costs, actions.TapSymbol()), counter, AS_A_SORCERY),)


@costed("level up", "702.87")
def level_up(costs: Costs) -> Meaning:
    return (Activated(costs, actions.PutCounters(actions.Counters("level"), refs.THIS), AS_A_SORCERY),)


@costed("fortify", "702.67")
def fortify(costs: Costs) -> Meaning:
    land = refs.Target(filters.every(filters.permanent("Land"), filters.YOURS))
    return (Activated(costs, actions.Attach(refs.THIS, land), AS_A_SORCERY),)


@costed("reconfigure", "702.151")
def reconfigure(costs: Costs) -> Meaning:
    host = refs.Target(filters.every(filters.CREATURE, filters.YOURS), other=True)
    worn = conditions.Fits(refs.THIS, filters.AttachedTo(filters.PERMANENT))
    return (
        Activated(costs, actions.Attach(refs.THIS, host), AS_A_SORCERY),
        Activated(costs, Unattach(refs.THIS), (worn, *AS_A_SORCERY)),
        itself(changes.RemoveTypes(frozenset({"Creature"})), only_if=worn),
    )


def craft(materials: tuple[refs.Choose, ...], costs: Costs) -> Keyword:
    exile = [actions.Put(one, Zone.EXILE) for one in (refs.THIS, *materials)]
    back = actions.Put(refs.THIS, Zone.BATTLEFIELD, actions.Arrival(under_owner=True, transformed=True))
    return keyword(
        "craft", "702.167", Activated((*costs, *exile), flow.then(back, keyworded.KeepMaterials()), AS_A_SORCERY)
    )


@plain("read ahead", "702.155")
def read_ahead() -> Meaning:
    return (itself(as_this_enters(sagas.ReadAhead())),)
