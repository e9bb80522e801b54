"""Keywords that trigger or apply in combat."""

from engine.abilities import actions, amounts, changes, conditions, filters, flow, keyworded, patterns, refs
from engine.abilities.ability import Triggered
from engine.abilities.filters import CREATURE, ITSELF, OTHER, YOURS, every
from engine.abilities.node import Amount, Effect, Ref
from engine.abilities.replacements import AsItHappens, Prevent, Replace
from engine.abilities.rule_changes import Cant, Must
from engine.abilities.terms import Step, Verb, Zone
from engine.keywords.table import Meaning, grow, itself, numbered, plain

_ATTACKING = every(CREATURE, filters.Status("attacking"))
_BECOMES_BLOCKED = patterns.Does(Verb.BLOCK, subject=ITSELF)
_HITS_A_PLAYER = patterns.Does(Verb.DAMAGE, ITSELF, filters.PLAYER, "combat")
_END_OF_COMBAT = patterns.Begins((Step.END_OF_COMBAT,))
_POWER = amounts.StatOf(refs.THIS, "power")


def _pump(power: Amount, toughness: Amount, what: Ref = refs.THIS) -> Effect:
    return flow.Apply(what, (changes.Pump(power, toughness),), flow.THIS_TURN)


@plain("battle cry", "702.91")
def battle_cry() -> Meaning:
    return (Triggered(patterns.attacks(), _pump(1, 0, refs.All(every(_ATTACKING, OTHER)))),)


@plain("exalted", "702.83")
def exalted() -> Meaning:
    alone = patterns.While(patterns.attacks(every(CREATURE, YOURS)), conditions.exists(_ATTACKING, "==", 1))
    return (Triggered(alone, _pump(1, 1, refs.EVENT_ACTOR)),)


@plain("flanking", "702.25")
def flanking() -> Meaning:
    blocked = patterns.Does(Verb.BLOCK, filters.Not(filters.HasKeyword("flanking")), ITSELF, passive=True)
    return (Triggered(blocked, _pump(-1, -1, refs.EVENT_ACTOR)),)


@numbered("bushido", "702.45")
def bushido(count: Amount) -> Meaning:
    fights = patterns.AnyEvent((patterns.Does(Verb.BLOCK, ITSELF), _BECOMES_BLOCKED))
    return (Triggered(fights, _pump(count, count)),)


@numbered("rampage", "702.23")
def rampage(count: Amount) -> Meaning:
    blockers = amounts.Count(refs.All(every(CREATURE, filters.InCombatWith("blocking", ITSELF))))
    bonus = amounts.times(count, amounts.Once(amounts.Sum((blockers, -1))))
    return (Triggered(_BECOMES_BLOCKED, _pump(bonus, bonus)),)


@numbered("afflict", "702.130")
def afflict(count: Amount) -> Meaning:
    return (Triggered(_BECOMES_BLOCKED, flow.By(refs.DefendingPlayer(), actions.LoseLife(count))),)


@numbered("frenzy", "702.68")
def frenzy(count: Amount) -> Meaning:
    return (Triggered(patterns.Unblocked(ITSELF), _pump(count, 0)),)


@numbered("annihilator", "702.86")
def annihilator(count: Amount) -> Meaning:
    theirs = refs.Choose(every(filters.PERMANENT, filters.ControlledBy(refs.ACTOR)), count, count)
    return (Triggered(patterns.attacks(), flow.By(refs.DefendingPlayer(), actions.Sacrifice(theirs))),)


@plain("melee", "702.121")
def melee() -> Meaning:
    return (Triggered(patterns.attacks(), _pump(keyworded.OpponentsAttacked(), keyworded.OpponentsAttacked())),)


@plain("dethrone", "702.105")
def dethrone() -> Meaning:
    most = amounts.StatOf(refs.All(filters.PLAYER), "life", "greatest")
    leader = every(filters.PLAYER, filters.Compare("life", ">=", most))
    return (Triggered(patterns.Does(Verb.ATTACK, ITSELF, leader), grow()),)


@plain("mentor", "702.134")
def mentor() -> Meaning:
    pupil = refs.Target(every(_ATTACKING, filters.Compare("power", "<", _POWER)), name="pupil")
    return (Triggered(patterns.attacks(), flow.then(grow(1, pupil), keyworded.Mark("mentor", refs.Bound("pupil")))),)


@plain("training", "702.149")
def training() -> Meaning:
    stronger = conditions.exists(every(_ATTACKING, OTHER, filters.Compare("power", ">", _POWER)))
    return (Triggered(patterns.While(patterns.attacks(), stronger), grow(deed="train")),)


@plain("provoke", "702.39")
def provoke() -> Meaning:
    target = refs.Target(every(CREATURE, filters.ControlledBy(refs.DefendingPlayer())), name="provoked")
    must_block = flow.Apply(target, (Must(Verb.BLOCK, ITSELF),), flow.THIS_COMBAT)
    return (Triggered(patterns.attacks(), flow.May(flow.then(must_block, actions.Untap(refs.Bound("provoked"))))),)


@plain("myriad", "702.116")
def myriad() -> Meaning:
    tokens = refs.Bound("myriad")
    exile = flow.Delay(actions.Put(tokens, Zone.EXILE), _END_OF_COMBAT)
    any_made = conditions.Holds(amounts.Count(tokens), ">", 0)
    return (Triggered(patterns.attacks(), flow.then(keyworded.Myriad(name=tokens.name), flow.If(any_made, exile))),)


@numbered("mobilize", "702.181")
def mobilize(count: Amount) -> Meaning:
    warrior = actions.Token(frozenset({"Creature", "Warrior"}), frozenset({"red"}), 1, 1)
    create = actions.Create(count, warrior, actions.Arrival(tapped=True, attacking=True), name="warriors")
    sacrifice = flow.Delay(actions.Sacrifice(refs.Bound("warriors")), patterns.END_STEP)
    return (Triggered(patterns.attacks(), flow.then(create, sacrifice)),)


@plain("enlist", "702.154")
def enlist() -> Meaning:
    ready = every(
        CREATURE, YOURS, *map(filters.Not, (filters.Status("tapped"), filters.Status("attacking"))),
        filters.Not(keyworded.SummoningSick()),
    )  # fmt: skip
    enlisted = refs.Bound("enlisted")
    tap = flow.then(actions.Tap(refs.Choose(ready, name=enlisted.name)), keyworded.Mark("enlist", enlisted))
    bonus = flow.Reflexive(_pump(amounts.Once(amounts.StatOf(enlisted, "power")), 0))
    return (
        itself(
            Replace(
                patterns.attacks(),
                AsItHappens(flow.then(keyworded.Offer(tap, "have {} enlist a creature", usual=False), bonus)),
            )
        ),
    )


@plain("decayed", "702.147")
def decayed() -> Meaning:
    sacrifice = flow.Delay(actions.Sacrifice(refs.THIS), _END_OF_COMBAT)
    return itself(Cant(Verb.BLOCK)), Triggered(patterns.attacks(), sacrifice)


@numbered("renown", "702.112")
def renown(count: Amount) -> Meaning:
    unknown = conditions.Fits(refs.THIS, filters.Not(filters.Designated("renowned")))
    return (Triggered(_HITS_A_PLAYER, flow.then(grow(count), actions.Designate(refs.THIS, "renowned")), unknown),)


@plain("ingest", "702.115")
def ingest() -> Meaning:
    exile = flow.By(refs.EVENT_SUBJECT, actions.Put(refs.TopCards(refs.ACTOR), Zone.EXILE))
    return (Triggered(_HITS_A_PLAYER, exile),)


@numbered("poisonous", "702.70")
def poisonous(count: Amount) -> Meaning:
    return (Triggered(_HITS_A_PLAYER, actions.PutCounters(actions.Counters("poison", count), refs.EVENT_SUBJECT)),)


@numbered("toxic", "702.164")
def toxic(count: Amount) -> Meaning:
    return (itself(keyworded.Toxic(count)),)


@numbered("absorb", "702.64")
def absorb(count: Amount) -> Meaning:
    return (itself(Replace(patterns.Does(Verb.DAMAGE, None, ITSELF), Prevent(count))),)


plain("banding", "702.22")(tuple)  # The combat rules look for it by name.
