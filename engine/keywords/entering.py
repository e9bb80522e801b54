"""Keywords that change how a permanent enters, or trigger when one does."""

from engine.abilities import actions, amounts, changes, conditions, filters, flow, keyworded, patterns, refs
from engine.abilities.ability import Keyword, Static, Triggered
from engine.abilities.filters import CREATURE, OTHER, YOURS, Stat, every
from engine.abilities.keyworded import Offer
from engine.abilities.node import Amount, Condition, Effect, Filter
from engine.abilities.replacements import Alter, AsItHappens, EntersWith, Replace, Resize, as_this_enters
from engine.abilities.rule_changes import Cant
from engine.abilities.terms import Verb, Zone
from engine.keywords.table import Meaning, enters_with, grow, itself, keyword, numbered, plain

_COUNTERS = ("counter", "counters")
_HAS_A_COUNTER = conditions.Fits(refs.THIS, filters.HasCounters("+1/+1"))


def _as_it_enters(*effects: Effect) -> Static:
    return itself(as_this_enters(AsItHappens(flow.then(*effects))))


def _with_counters(count: Amount = 1) -> Effect:
    return Alter(EntersWith(actions.Counters("+1/+1", count)))


@numbered("bloodthirst", "702.54")
def bloodthirst(count: Amount) -> Meaning:
    damage = amounts.Occurrences(patterns.Does(Verb.DAMAGE, None, filters.OPPONENT), total=True)
    return (enters_with("+1/+1", damage if count == amounts.X() else count, conditions.Holds(damage, ">", 0)),)


def devour_only(food: Filter, count: Amount) -> Keyword:
    eaten = refs.Affected(Verb.SACRIFICE)
    sacrifice = Offer(actions.Sacrifice(refs.Choose(every(food, YOURS), 1, None)), "have {} devour", usual=False)
    counters = _with_counters(amounts.times(count, amounts.Count(eaten)))
    return keyword("devour", "702.82", _as_it_enters(sacrifice, actions.Select(eaten, keyworded.DEVOURED), counters))


@numbered("devour", "702.82")
def devour(count: Amount) -> Meaning:
    return devour_only(CREATURE, count).abilities


@numbered("amplify", "702.38")
def amplify(count: Amount) -> Meaning:
    kin = every(
        filters.cards_in(Zone.HAND), filters.Shares("creature type", refs.THIS), filters.Not(keyworded.Entering())
    )
    counters = _with_counters(amounts.times(count, amounts.Count(refs.Bound("kin"))))
    return (_as_it_enters(actions.Reveal(refs.Choose(kin, 0, None, name="kin")), counters),)


@numbered("tribute", "702.104")
def tribute(count: Amount) -> Meaning:
    offer = flow.By(
        refs.Choose(filters.OPPONENT),
        Offer(actions.Select(refs.ACTOR, keyworded.TRIBUTE_PAID), "pay tribute to {}", yes=("tribute", *_COUNTERS)),
    )
    return (_as_it_enters(offer, flow.If(conditions.DID, _with_counters(count))),)


@plain("riot", "702.136")
def riot() -> Meaning:
    haste = flow.Apply(refs.THIS, (changes.Gain((plain.keywords["haste"](),)),))
    return (
        _as_it_enters(
            Offer(_with_counters(), "give {} a +1/+1 counter rather than haste", yes=_COUNTERS, no=("haste",)),
            flow.If(conditions.Untrue(conditions.DID), haste),
        ),
    )


@plain("unleash", "702.98")
def unleash() -> Meaning:
    offer = Offer(_with_counters(), "unleash {}", yes=("unleash", *_COUNTERS))
    return _as_it_enters(offer), itself(Cant(Verb.BLOCK), only_if=_HAS_A_COUNTER)


@plain("ravenous", "702.156")
def ravenous() -> Meaning:
    draws = Triggered(patterns.enters(), actions.Draw(), conditions.Holds(amounts.X(), ">=", 5))
    return enters_with("+1/+1", amounts.X()), draws


@numbered("modular", "702.43")
def modular(count: Amount) -> Meaning:
    heir = refs.Target(filters.permanent("Artifact", "Creature"))
    bequest = flow.May(grow(amounts.CountersOn("+1/+1", refs.THIS), heir))
    return enters_with("+1/+1", count), Triggered(patterns.dies(), bequest)


@numbered("graft", "702.58")
def graft(count: Amount) -> Meaning:
    both_there = conditions.AllOf(
        tuple(conditions.Fits(one, filters.PERMANENT) for one in (refs.THIS, refs.EVENT_SUBJECT))
    )  # 122.5
    move = flow.Together(
        (
            actions.RemoveCounters("+1/+1", 1, refs.THIS),
            actions.PutCounters(actions.Counters("+1/+1"), refs.EVENT_SUBJECT),
        )
    )
    shares = Triggered(
        patterns.enters(every(CREATURE, OTHER)),
        flow.If(both_there, Offer(move, "move a counter from {}")),
        _HAS_A_COUNTER,
    )
    return enters_with("+1/+1", count), shares


@plain("evolve", "702.100")
def evolve() -> Meaning:
    def greater(stat: Stat) -> Condition:
        return conditions.Holds(amounts.StatOf(refs.EVENT_SUBJECT, stat), ">", amounts.StatOf(refs.THIS, stat))

    bigger = conditions.AnyOf((greater("power"), greater("toughness")))
    creatures = (conditions.Fits(one, filters.HasType("Creature")) for one in (refs.THIS, refs.EVENT_SUBJECT))
    test = conditions.AllOf((*creatures, bigger))  # 702.100c
    return (Triggered(patterns.enters(every(CREATURE, YOURS)), grow(deed="evolve"), test),)


@numbered("fabricate", "702.123")
def fabricate(count: Amount) -> Meaning:
    servos = actions.Create(count, actions.Token(frozenset({"Artifact", "Creature", "Servo"}), frozenset(), 1, 1))
    counters = flow.If(
        conditions.Fits(refs.THIS, filters.PERMANENT),
        Offer(grow(count), "put counters on {} rather than create Servos", yes=_COUNTERS, no=("servo", "servos")),
    )
    return (Triggered(patterns.enters(), flow.then(counters, flow.If(conditions.Untrue(conditions.DID), servos))),)


@plain("exploit", "702.110")
def exploit() -> Meaning:
    return (
        Triggered(
            patterns.enters(),
            Offer(keyworded.Exploit(refs.Choose(every(CREATURE, YOURS))), "have {} exploit a creature", usual=False),
        ),
    )


@numbered("backup", "702.165")
def backup(count: Amount) -> Meaning:
    counters = grow(count, refs.Target(CREATURE, name="backed"))
    return (Triggered(patterns.enters(), flow.then(counters, keyworded.BackUp(refs.Bound("backed")))),)


@plain("soulbond", "702.95")
def soulbond() -> Meaning:
    single = every(CREATURE, YOURS, filters.Not(keyworded.Paired()))
    free = conditions.exists(every(single, filters.ITSELF))
    others = every(single, OTHER)
    arrives = Triggered(
        patterns.enters(),
        Offer(keyworded.Pair(refs.Choose(others)), "pair {}"),
        conditions.AllOf((free, conditions.exists(others))),
    )
    welcomes = Triggered(
        patterns.enters(every(CREATURE, YOURS, OTHER)),
        Offer(keyworded.Pair(refs.EVENT_SUBJECT), "pair {}"),
        conditions.AllOf((free, conditions.exists(every(single, filters.Is(refs.EVENT_SUBJECT))))),
    )
    return arrives, welcomes


def _comes_with_a_bearer(size: int, colors: tuple[str, ...], *subtypes: str) -> Meaning:
    token = actions.Token(frozenset({"Creature", *subtypes}), frozenset(colors), size, size, order=subtypes)
    attach = actions.Attach(refs.THIS, refs.Bound("bearer"))
    return (Triggered(patterns.enters(), flow.then(actions.Create(1, token, name="bearer"), attach)),)


@plain("living weapon", "702.92")
def living_weapon() -> Meaning:
    return _comes_with_a_bearer(0, ("black",), "Phyrexian", "Germ")


@plain("for mirrodin!", "702.163")
def for_mirrodin() -> Meaning:
    return _comes_with_a_bearer(2, ("red",), "Rebel")


@plain("job select", "702.182")
def job_select() -> Meaning:
    return _comes_with_a_bearer(1, (), "Hero")


@plain("compleated", "702.150")
def compleated() -> Meaning:
    symbols = amounts.TimesPaid("phyrexian life")
    fewer = Resize(amounts.Sum((amounts.EventAmount(), amounts.times(-2, symbols))))
    arriving = patterns.Does(Verb.PUT_COUNTERS, None, filters.ITSELF, "loyalty")
    test = conditions.AllOf((conditions.Fits(refs.THIS, keyworded.Entering()), conditions.Holds(symbols, ">", 0)))
    return (itself(Replace(arriving, fewer), only_if=test),)


plain("storied", "702.195")(tuple)  # The rules watch for it.
