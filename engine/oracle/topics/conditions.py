"""Conditions, durations, and restrictions on when something may be done."""

from collections.abc import Callable

from engine.abilities import conditions, filters, flow, refs
from engine.abilities.conditions import During, Fits, Holds, Untrue
from engine.abilities.filters import every
from engine.abilities.node import Condition, Filter, Ref, find
from engine.abilities.terms import COMBAT_PHASE, EVERYWHERE, MAIN_PHASES, TURN, Step, Zone
from engine.oracle.grammar import Rule, flag, mapped, table
from engine.oracle.phrases import (
    Compared,
    amount,
    compared,
    condition,
    counter_kind,
    duration,
    keyword_name,
    noun,
    objects,
    place,
    player,
    restriction,
    stat,
    whose,
)
from engine.oracle.topics.adjectives import adjectives
from engine.oracle.topics.nouns import in_place, someone
from engine.oracle.topics.numbers import is_countable

counted: Rule[Compared] = table({"(a|an)": Compared(">=", 1), "no": Compared("==", 0)})
"""How many there must be: a, no, three or more"""
counted.add("$", lambda test: test, compared)
counted.means("any", Compared(">=", 1))
some: Rule[tuple[Compared, Filter]] = Rule()
"""no other creatures, three or more artifacts"""
some.add(
    "$ $ $",
    lambda test, other, described: (test, every(described.filter, *[filters.OTHER] * bool(other))),
    counted,
    flag("other"),
    noun,
)
some.add("another $", lambda described: (Compared(">=", 1), every(described.filter, filters.OTHER)), noun)


def there_are(wanted: tuple[Compared, Filter], *more: Filter) -> Condition | None:
    test, described = wanted[0], every(wanted[1], *more)
    if filters.zones_of(described) == EVERYWHERE and any(isinstance(part, filters.ControlledBy) for part in more):
        described = every(filters.PERMANENT, described)  # "You control a commander"
    return conditions.exists(described, *test) if is_countable(described) else None


def for_some_player(who: Ref, test: Callable[[Ref], Condition | None]) -> Condition | None:
    """ "An opponent controls two lands" is about one opponent at a time."""
    if not isinstance(who, refs.Choose):
        return test(who)
    own = test(refs.EACH)
    return own and conditions.ForSome(refs.All(who.filter), own)


simple: Rule[Condition] = Rule()
"""A condition with no "and" or "or" in it. Topics add theirs here."""
simple.add(
    "$ control* $",
    lambda who, wanted: for_some_player(who, lambda one: there_are(wanted, filters.ControlledBy(one))),
    player,
    some,
)
simple.add(
    "$ (don't|doesn't) control $",
    lambda who, wanted: (test := there_are(wanted, filters.ControlledBy(who))) and Untrue(test),
    someone,
    some,
)
simple.add(
    "$ control* ~",
    lambda who: conditions.exists(every(filters.PERMANENT, filters.ITSELF, filters.ControlledBy(who))),
    someone,
)


def _with_this(held: Filter, wanted: tuple[Compared, Filter]) -> Condition | None:
    other = there_are(wanted, *filters.conjuncts(held))
    return other and conditions.AllOf((conditions.exists(every(filters.PERMANENT, filters.ITSELF, held)), other))


_holding = table({"control": filters.YOURS, "both own and control": every(filters.OwnedBy(refs.YOU), filters.YOURS)})
simple.add("you $ ~ and $", _with_this, _holding, some, penalty=1)
simple.add("there (is|are|'s) $", there_are, some)
simple.add("$ (is|are) (in|on) $", lambda wanted, where: there_are(wanted, in_place(where)), some, place)
simple.add(
    "$ (is|are) above ~",
    lambda wanted: there_are(wanted, filters.InZone(Zone.GRAVEYARD), filters.Above(refs.THIS)),
    some,
)
simple.add(
    "$ (have|has) $",
    lambda who, wanted: there_are(wanted) if who == refs.YOU and find(wanted[1], filters.OwnedBy) else None,
    player,
    some,
)
simple.add(
    "$ (have|has) $ in hand",
    lambda who, wanted: for_some_player(who, lambda one: there_are(wanted, filters.cards_in(Zone.HAND, one))),
    player,
    some,
)


def _have_life(who: Ref, test: Compared) -> Condition:
    enough = filters.Compare("life", *test)
    return Untrue(Fits(who, filters.Not(enough))) if isinstance(who, refs.All) and who.each else Fits(who, enough)


simple.add("$ (have|has) $ life", _have_life, someone, compared)
simple.add("$ (is|was) $", lambda left, test: None if isinstance(left, int) else Holds(left, *test), amount, compared)

definite: Rule[Ref] = mapped(
    "$", lambda ref: None if isinstance(ref, refs.Choose | refs.All | refs.Several) else ref, objects
)
kind_of: Rule[Filter] = Rule[Filter]().include(adjectives)
"""After "is": red, a creature card, in your graveyard"""
kind_of.add(
    "(a|an) $",
    lambda described: (
        every(*(part for part in filters.conjuncts(described.filter) if part not in (filters.PERMANENT, filters.CARD)))
        if described.filter != filters.PERMANENT
        else None
    ),
    noun,
)
kind_of.add("(in|on) $", in_place, place)
kind_of.add("(in|on) $ or (in|on) $", lambda one, other: filters.either(in_place(one), in_place(other)), place, place)
kind_of.means("exiled", filters.InZone(Zone.EXILE))
kind_of.means("a card", filters.CARD, penalty=-1)
simple.add("$ (is|'s|was|are|were|remain*) [still] $", Fits, definite, kind_of)
simple.add("$ (isn't|wasn't|aren't|is not|'s not) $", lambda what, kind: Untrue(Fits(what, kind)), definite, kind_of)
simple.add("$ (has|had) $", lambda what, name: Fits(what, filters.HasKeyword(name)), definite, keyword_name)
simple.add(
    "$ (has|had) $ $", lambda what, which, test: Fits(what, filters.Compare(which, *test)), definite, stat, compared
)
simple.add(
    "$ (has|had) $ $ counter* on (it|him|her)",
    lambda what, test, kind: Fits(what, filters.HasCounters(kind, *test)),
    definite,
    counted,
    counter_kind,
)
simple.add(
    "there (is|are) $ $ counter* on $",
    lambda test, kind, what: Fits(what, filters.HasCounters(kind, *test)),
    counted,
    counter_kind,
    definite,
)

simple.add(
    "$ started the turn untapped", lambda what: Fits(what, filters.Status("started the turn untapped")), definite
)

simple.means("(you|they|the player|that player|a player) (do|does)", conditions.DID)
simple.means("(you|they|the player|that player) (don't|doesn't|can't)", Untrue(conditions.DID))
simple.means("no one does", Untrue(conditions.DID))
YOUR_TURN = During(whose=filters.IS_YOU)
ITS_CONTROLLERS_TURN = During(whose=filters.Is(refs.ControllerOf(refs.EACH)))
simple.means("it's your turn", YOUR_TURN).means("it's not your turn", Untrue(YOUR_TURN))
simple.means("it's day", conditions.ItIs("day")).means("it's night", conditions.ItIs("night"))

condition.include(simple)
condition.add("$ and $", lambda first, second: conditions.AllOf((first, second)), simple, simple, penalty=1)
condition.add(
    "$ , $ , and $",
    lambda first, second, third: conditions.AllOf((first, second, third)),
    simple,
    simple,
    simple,
    penalty=1,
)
condition.add("$ or [if] $", lambda first, second: conditions.AnyOf((first, second)), simple, simple, penalty=1)

steps: Rule[tuple[Step, ...]] = table(
    {
        "upkeep* [step*]": (Step.UPKEEP,),
        "untap step*": (Step.UNTAP,),
        "draw step*": (Step.DRAW,),
        "(first|precombat) main phase*": (Step.FIRST_MAIN,),
        "(second|postcombat) main phase*": (Step.SECOND_MAIN,),
        "main phase*": MAIN_PHASES,
        "declare attackers step": (Step.DECLARE_ATTACKERS,),
        "declare blockers step": (Step.DECLARE_BLOCKERS,),
        "end of combat step": (Step.END_OF_COMBAT,),
        "end step*": (Step.END,),
        "cleanup step": (Step.CLEANUP,),
    }
)
whose_turn: Rule[Filter] = mapped("$", lambda who: who.filter if isinstance(who, refs.All) else filters.Is(who), whose)
whose_turn.means("(the|each|any)", filters.PLAYER).means("each of your", filters.IS_YOU)


def _before(step: Step) -> Condition:
    return During(TURN[: TURN.index(step)], first=True)


def _both_times(first: Condition, second: Condition) -> Condition:
    if isinstance(first, During) and first.steps == COMBAT_PHASE and isinstance(second, During):  # 506.7c
        second = During(second.steps, second.whose)
    return conditions.AllOf((first, second))


timing: Rule[Condition] = Rule()
timing.add("during $ $", lambda who, when: During(when, who), whose_turn, steps)
timing.add("during $ turn*", lambda who: During(whose=who), whose_turn)
timing.means("during turns other than yours", Untrue(YOUR_TURN))
timing.means("during combat", During(COMBAT_PHASE))
timing.means("before the combat damage step", _before(Step.FIRST_STRIKE_DAMAGE))  # 506.7a
timing.means("before attackers are declared", _before(Step.DECLARE_ATTACKERS))
timing.means("before blockers are declared", _before(Step.DECLARE_BLOCKERS))
timing.means("after blockers are declared", During(TURN[TURN.index(Step.DECLARE_BLOCKERS) :]))
simple.add("it's $ $", lambda who, when: During(when, who), whose_turn, steps)
simple.add("it's $ turn", lambda who: During(whose=who), whose_turn)
simple.add("(it's not|it isn't) $ turn", lambda who: Untrue(During(whose=who)), whose_turn)
simple.add("(it's not|it isn't) $ $", lambda who, when: Untrue(During(when, who)), whose_turn, steps)
restriction.include(timing)
restriction.add("$ [,] $", _both_times, timing, timing)
restriction.add("if $", lambda test: test, condition)
restriction.means("as a sorcery", conditions.SorceryTiming()).means("as an instant", conditions.InstantTiming())

duration.means("(until [the] end of turn|this turn)", flow.THIS_TURN).means(
    "(until end of combat|this combat)", flow.THIS_COMBAT
)
duration.means("for the rest of the game", flow.Duration("game"))
duration.add("until $ next turn", lambda who: flow.Duration("next turn begins", who), whose)
duration.add("until the end of $ next turn", lambda who: flow.Duration("next turn ends", who), whose)
duration.add("for as long as $", lambda test: flow.Duration(as_long_as=test), condition)
duration.means("until ~ leaves the battlefield", flow.Duration(as_long_as=Fits(refs.THIS, filters.PERMANENT)))
duration.means(
    "until ~ is turned face down", flow.Duration(as_long_as=Untrue(Fits(refs.THIS, filters.Status("face down"))))
)
