"""Keywords that offer another cost than the mana cost (118.9)."""

from engine.abilities import actions, amounts, changes, conditions, filters, flow, patterns, refs
from engine.abilities import casting as nodes
from engine.abilities.ability import Keyword, SpecialAction, SpellAbility, Triggered
from engine.abilities.cards import BOTH_HALVES
from engine.abilities.filters import every
from engine.abilities.node import Amount, Condition, Effect, Filter, Pattern
from engine.abilities.patterns import RevealedAsDrawn
from engine.abilities.replacements import EntersWith, as_this_enters
from engine.abilities.rule_changes import AsThough, CastOnlyIf, MayPlay, Way
from engine.abilities.rule_changes.casting import AfterResolving, EntersAttacking, Prototype
from engine.abilities.status import ArrivedBy
from engine.abilities.terms import IN_GRAVEYARD, IN_HAND, ON_STACK, Step, Verb, Zone
from engine.keywords import evergreen
from engine.keywords.additional_costs import sacrifice_one
from engine.keywords.casting import EXILED_AFTERWARDS, UNTAPPED_AND_YOURS, face_down, from_graveyard, paid
from engine.keywords.table import Costs, Meaning, costed, itself, keyword, numbered_and_costed, plain, when_casting

FLASH = AsThough("it had flash")
FROM_HAND = conditions.Fits(refs.THIS, filters.CastFrom(Zone.HAND))
PLOTTED = Way("plot", (), traits=(CastOnlyIf(conditions.SorceryTiming()),))
BESTOWED = Way(
    "bestow",
    traits=(changes.SetTypes(frozenset({"Enchantment", "Aura"})), changes.Gain((evergreen.enchant(filters.CREATURE),))),
    duration=flow.Duration(as_long_as=nodes.StillBestowed()),
)
_YOUR_CREATURE = every(filters.CREATURE, filters.YOURS)


def _happened(event: Pattern) -> Condition:
    return conditions.Holds(amounts.Occurrences(event), ">=", 1)


def _hit_a_player(source: Filter) -> Condition:
    return _happened(patterns.Does(Verb.DAMAGE, every(source, filters.YOURS), filters.PLAYER, "combat"))


def _at_next_end_step(name: str, effect: Effect) -> Meaning:
    return (itself(AfterResolving(flow.Delay(effect, patterns.END_STEP)), zones=ON_STACK, only_if=paid(name)),)


def _leaves_for(zone: Zone) -> Effect:
    return actions.Put(refs.THIS, zone, origin=Zone.BATTLEFIELD)


@costed("evoke", "702.74")
def evoke(costs: Costs) -> Meaning:
    sacrifice = flow.By(refs.ControllerOf(refs.THIS), actions.Sacrifice(refs.THIS))
    return when_casting(Way("evoke", costs)), Triggered(patterns.enters(), sacrifice, paid("evoke"))


@costed("dash", "702.109")
def dash(costs: Costs) -> Meaning:
    haste = itself(changes.Gain((plain.keywords["haste"](),)), only_if=paid("dash"))
    return when_casting(Way("dash", costs)), haste, *_at_next_end_step("dash", _leaves_for(Zone.HAND))


@costed("blitz", "702.152")
def blitz(costs: Costs) -> Meaning:
    draw = Triggered(patterns.dies(), actions.Draw(1), text="Blitz", rule="702.152")
    gains = itself(changes.Gain((plain.keywords["haste"](), draw)), only_if=paid("blitz"))
    return when_casting(Way("blitz", costs)), gains, *_at_next_end_step("blitz", actions.Sacrifice(refs.THIS))


@costed("warp", "702.185")
def warp(costs: Costs) -> Meaning:
    exile = flow.then(_leaves_for(Zone.EXILE), nodes.CastLater(refs.THIS, "warped"))
    return when_casting(Way("warp", costs, from_hand=True)), *_at_next_end_step("warp", exile)


@costed("escape", "702.138")
def escape(costs: Costs) -> Meaning:
    return from_graveyard(Way("escape", costs))


@costed("disturb", "702.146")
def disturb(costs: Costs) -> Meaning:
    return from_graveyard(Way("disturb", costs, face=1))


@costed("more than meets the eye", "702.162")
def more_than_meets_the_eye(costs: Costs) -> Meaning:
    return (when_casting(Way("more than meets the eye", costs, face=1)),)


@costed("harmonize", "702.180")
def harmonize(costs: Costs) -> Meaning:
    tap = actions.Tap(refs.Choose(every(filters.CREATURE, UNTAPPED_AND_YOURS), 0, 1))
    return from_graveyard(Way("harmonize", (*costs, tap), traits=(EXILED_AFTERWARDS,), discount="power"))


_JUST_DISCARDED = conditions.Fits(refs.THIS, ArrivedBy(Verb.DISCARD))


@costed("mayhem", "702.187")
def mayhem(costs: Costs) -> Meaning:
    return (itself(MayPlay(lands=False, way=Way("mayhem", costs)), zones=IN_GRAVEYARD, only_if=_JUST_DISCARDED),)


def mayhem_without_cost() -> Keyword:
    return keyword("mayhem", "702.187", itself(MayPlay(way=Way("mayhem")), zones=IN_GRAVEYARD, only_if=_JUST_DISCARDED))


@costed("foretell", "702.143")
def foretell(costs: Costs) -> Meaning:
    exile = actions.Put(refs.THIS, Zone.EXILE, actions.Arrival(face_down=True))
    effect = flow.then(
        exile, nodes.CastLater(refs.THIS, "foretold", Way("foretell", costs)), nodes.Announce("foretell")
    )
    your_turn = conditions.During(whose=filters.IS_YOU)
    return (SpecialAction("foretell", (actions.pay("{2}"),), effect, (your_turn,), zones=IN_HAND),)


@costed("plot", "702.170")
def plot(costs: Costs) -> Meaning:
    effect = flow.then(actions.Put(refs.THIS, Zone.EXILE), nodes.CastLater(refs.THIS, "plotted", PLOTTED))
    return (SpecialAction("plot", costs, effect, (conditions.SorceryTiming(),), zones=IN_HAND),)


@costed("bestow", "702.103")
def bestow(costs: Costs) -> Meaning:
    return (when_casting(Way("bestow", costs, traits=BESTOWED.traits, duration=BESTOWED.duration)),)


@costed("overload", "702.96")
def overload(costs: Costs) -> Meaning:
    return when_casting(Way("overload", costs)), itself(nodes.Overloaded(), zones=ON_STACK, only_if=paid("overload"))


@costed("cleave", "702.148")
def cleave(costs: Costs) -> Meaning:
    """The bracketed words are read as depending on this cost."""
    return (when_casting(Way("cleave", costs)),)


@costed("mutate", "702.140")
def mutate(costs: Costs) -> Meaning:
    return (when_casting(Way("mutate", costs)),)


@costed("megamorph", "702.37")
def megamorph(costs: Costs) -> Meaning:
    counter = actions.PutCounters(actions.Counters("+1/+1"), refs.THIS)
    return face_down(Way("megamorph", (actions.pay("{3}"),), face_down=True), costs, counter)


@costed("disguise", "702.168")
def disguise(costs: Costs) -> Meaning:
    ward = changes.Gain((costed.keywords["ward"]((actions.pay("{2}"),)),))
    hidden = flow.Duration(as_long_as=conditions.Fits(refs.EACH, filters.Status("face down")))
    return face_down(Way("disguise", (actions.pay("{3}"),), face_down=True, traits=(ward,), duration=hidden), costs)


@costed("miracle", "702.94")
def miracle(costs: Costs) -> Meaning:
    cast = flow.May(actions.Cast(refs.THIS, costs, "miracle"))
    return (Triggered(RevealedAsDrawn(filters.ITSELF), cast, zones=IN_HAND),)


@costed("spectacle", "702.137")
def spectacle(costs: Costs) -> Meaning:
    return (when_casting(Way("spectacle", costs), only_if=_happened(patterns.Does(Verb.LOSE_LIFE, filters.OPPONENT))),)


@costed("surge", "702.117")
def surge(costs: Costs) -> Meaning:
    cast_by_team = patterns.Does(Verb.CAST, every(filters.PLAYER, filters.Not(filters.OpponentOf(refs.YOU))))
    return (when_casting(Way("surge", costs), only_if=_happened(cast_by_team)),)


@costed("prowl", "702.76")
def prowl(costs: Costs) -> Meaning:
    return (when_casting(Way("prowl", costs), only_if=_hit_a_player(filters.Shares("creature type", refs.THIS))),)


@costed("freerunning", "702.173")
def freerunning(costs: Costs) -> Meaning:
    runner = filters.either(filters.HasType("Assassin"), filters.Status("commander"))
    return (when_casting(Way("freerunning", costs), only_if=_hit_a_player(runner)),)


def emerge_from(quality: Filter, costs: Costs) -> Keyword:
    return keyword(
        "emerge", "702.119", when_casting(Way("emerge", (*costs, sacrifice_one(quality)), discount="mana value"))
    )


@costed("emerge", "702.119")
def emerge(costs: Costs) -> Meaning:
    return emerge_from(filters.HasType("Creature"), costs).abilities


def offering(quality: Filter) -> Keyword:
    way = Way("offering", extra=(sacrifice_one(quality),), traits=(FLASH,), discount="mana cost")
    return keyword("offering", "702.48", when_casting(way))


def _return(status: filters.StatusWord) -> Effect:
    return actions.Put(refs.Choose(every(_YOUR_CREATURE, filters.Status(status))), Zone.HAND)


@costed("web-slinging", "702.188")
def web_slinging(costs: Costs) -> Meaning:
    return (when_casting(Way("web-slinging", (*costs, _return("tapped")))),)


@costed("sneak", "702.190")
def sneak(costs: Costs) -> Meaning:
    blockers = CastOnlyIf(conditions.During((Step.DECLARE_BLOCKERS,), filters.IS_YOU))
    return (when_casting(Way("sneak", (*costs, _return("unblocked")), traits=(FLASH, blockers, EntersAttacking()))),)


@numbered_and_costed("impending", "702.176")
def impending(time: Amount, costs: Costs) -> Meaning:
    waiting = conditions.both(paid("impending"), conditions.Fits(refs.THIS, filters.HasCounters("time")))
    return (
        when_casting(Way("impending", costs)),
        itself(as_this_enters(EntersWith(actions.Counters("time", time))), only_if=paid("impending")),
        itself(changes.RemoveTypes(frozenset({"Creature"})), only_if=waiting),
        Triggered(patterns.Begins((Step.END,), filters.IS_YOU), actions.RemoveCounters("time", 1, refs.THIS), waiting),
    )


@numbered_and_costed("awaken", "702.113")
def awaken(counters: Amount, costs: Costs) -> Meaning:
    land = refs.Target(every(filters.permanent("Land"), filters.YOURS), name="awakened")
    creature = changes.AddTypes(frozenset({"Creature", "Elemental"})), changes.SetSize(0, 0)
    animate = flow.Apply(refs.Bound(land.name), (*creature, changes.Gain((plain.keywords["haste"](),))))
    effect = flow.then(actions.PutCounters(actions.Counters("+1/+1", counters), land), animate)
    return when_casting(Way("awaken", costs)), SpellAbility(flow.If(paid("awaken"), effect))


@plain("fuse", "702.102")
def fuse() -> Meaning:
    return (when_casting(Way("fuse", face=BOTH_HALVES), only_if=FROM_HAND),)


@plain("aftermath", "702.127")
def aftermath() -> Meaning:
    from_there = conditions.Fits(refs.THIS, filters.CastFrom(Zone.GRAVEYARD))
    return (
        *from_graveyard(Way("aftermath")),
        itself(CastOnlyIf(from_there), zones=ON_STACK),
        itself(EXILED_AFTERWARDS, zones=ON_STACK, only_if=from_there),
    )


def prototype(values: Prototype) -> Keyword:
    return keyword("prototype", "702.160", when_casting(Way("prototype", prototype=values)))
