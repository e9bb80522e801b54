"""What is said of an object, after "that" or in a condition."""

from functools import partial

from engine.abilities import amounts, conditions, filters, refs, types
from engine.abilities.conditions import Fits, Holds, Untrue
from engine.abilities.filters import Not, either, every
from engine.abilities.node import Amount, Condition, Filter, Ref
from engine.oracle.grammar import Rule, list_of, mapped, table
from engine.oracle.phrases import (
    Compared,
    Noun,
    any_such,
    card_name,
    color,
    compared,
    fact,
    its,
    noun,
    number,
    place,
    qualifier,
    stat,
    type_word,
)
from engine.oracle.topics.adjectives import adjectives
from engine.oracle.topics.conditions import definite, kind_of, simple, some, there_are
from engine.oracle.topics.nouns import OR, head, in_place, someone
from engine.oracle.topics.numbers import is_countable
from engine.oracle.topics.qualifiers import any_of, parity, quality, sharing
from engine.oracle.topics.references import IT, THEM, single
from engine.oracle.topics.words import digits

state: Rule[Filter] = Rule[Filter]().include(kind_of)
state.add(
    "$",
    lambda words: either(*(filters.HasType(word) for word, _ in words)),
    list_of(mapped("[a|an] $", lambda word: word, type_word), OR),
    penalty=1,
)
_a_kind: Rule[Filter] = mapped(
    "[a|an] $",
    lambda kind: (
        filters.without(kind.filter, filters.PERMANENT, filters.CARD)
        if kind.filter not in (filters.PERMANENT, filters.CARD)
        else None
    ),
    head,
)
state.add("$", lambda kinds: either(*kinds), list_of(_a_kind, OR), penalty=2)
state.add("$ and $", every, adjectives, adjectives, penalty=2)
state.add("another $", lambda kind: every(filters.without(kind.filter, filters.PERMANENT), filters.OTHER), head)
state.add(
    "blocking or blocked by $",
    lambda whom: either(filters.InCombatWith("blocking", whom), filters.InCombatWith("blocked by", whom)),
    any_such,
)
state.add("controlled by $", filters.ControlledBy, someone)
state.add("exiled with $", lambda what: filters.Is(refs.LinkedTo(what, "exiled")), table({"it": IT, "~": refs.THIS}))
_size: Rule[Filter] = Rule()
_size.add(
    "$ / $",
    lambda power, toughness: every(
        filters.Compare("power", "==", power), filters.Compare("toughness", "==", toughness)
    ),
    digits,
    digits,
)


def _of_that_size(kind: type[refs.Described], size: Filter, things: Noun) -> Ref | None:
    return kind(every(things.filter, size)) if filters.PERMANENT in filters.conjuncts(things.filter) else None


state.include(_size)
for _determiner, _ref in {"target": refs.Target, "each": refs.All, "a": refs.Choose}.items():
    single.add(f"{_determiner} $ $", partial(_of_that_size, _ref), _size, noun)
some.add("a $ $", lambda size, things: (Compared(">=", 1), every(things.filter, size)), _size, noun)
state.means("one or more colors", filters.ColorCount(">=", 1)).means("all colors", filters.ColorCount("==", 5))
state.add("exactly $ colors", lambda count: filters.ColorCount("==", count), number)
state.means("face down", filters.Status("face down")).means("face up", Not(filters.Status("face down")))
state.means("the chosen color", filters.HasChosen("color")).means("of the chosen type", filters.HasChosen("type"))
state.means("your commander", every(filters.Status("commander"), filters.OwnedBy(refs.YOU)))
state.add("attached to $", filters.AttachedTo, any_such)
state.add("enchanted by $", filters.HasAttached, any_such)
state.add("attacking $", lambda whom: filters.InCombatWith("attacking", whom), any_such)
state.add("blocking $", lambda whom: filters.InCombatWith("blocking", whom), any_such)
state.add("blocked by $", lambda whom: filters.InCombatWith("blocked by", whom), any_such)
state.add("named $", filters.Named, card_name)
for _word in ("attacking", "blocking"):
    _fighting = filters.Status("attacking" if _word == "attacking" else "blocking")
    _alone = conditions.exists(every(filters.CREATURE, _fighting), "==", 1)
    state.means(f"{_word} alone", every(_fighting, filters.Where(_alone)))  # 506.5
fact.add("(is|'s|are|'re|remains) $", lambda what: what, state)
fact.add("(was|were) $", lambda what: None if isinstance(what, filters.AttachedTo) else what, state)
fact.add("(isn't|aren't|wasn't|weren't|is not|'s not) $", Not, state)

fact.add("share* (a|an|at least one|one or more) $ with $", sharing, quality, any_of)
fact.add("(doesn't|don't) share (a|an) $ with $", lambda what, other: Not(sharing(what, other)), quality, any_of)
fact.add("target* $", filters.Targets, any_such)
fact.add("target* one or more $", lambda described: filters.Targets(described.filter), noun)
fact.add("target* only $", lambda target: filters.Targets(target, only=True), any_such)
fact.add("target* only a single $", lambda described: filters.Targets(described.filter, only=True), noun)
fact.add("(doesn't|don't) target $", lambda target: Not(filters.Targets(target)), any_such)

_facts: Rule[Filter] = Rule[Filter]().include(fact)
_facts.add("$ or $", lambda one, other: either(one, other), fact, fact, penalty=1)
_facts.add("$ and $", lambda one, other: every(one, other), fact, fact, penalty=1)
qualifier.add("that $", lambda said: said, _facts, penalty=1)


def said_of(what: Ref, said: Filter) -> Condition:
    """A denial also holds of something that is gone."""
    return Untrue(Fits(what, said.filter)) if isinstance(said, Not) else Fits(what, said)


simple.add("$ $", said_of, definite, _facts, penalty=1)
simple.add(
    "$ $",
    lambda wanted, said: None if filters.admits_players(wanted[1]) else there_are(wanted, said),
    some,
    fact,
    penalty=3,
)
simple.add(
    "$ (is|are) exiled with ~", lambda wanted: there_are(wanted, filters.Is(refs.Linked("exiled"))), some, penalty=1
)
simple.add(
    "$ control* $",
    lambda who, what: Fits(what, every(filters.PERMANENT, filters.ControlledBy(who))),
    someone,
    definite,
    penalty=1,
)
simple.add("$ controlled $", lambda who, what: Fits(what, filters.ControlledBy(who)), someone, definite)
simple.add("$ own* $", lambda who, what: Fits(what, filters.OwnedBy(who)), someone, definite)
simple.add("$ (don't|doesn't) own $", lambda who, what: Untrue(Fits(what, filters.OwnedBy(who))), someone, definite)
simple.means(
    "you control your commander",
    conditions.exists(every(filters.PERMANENT, filters.Status("commander"), filters.OwnedBy(refs.YOU), filters.YOURS)),
)

_GREATER: filters.Comparison = ">"
simple.add("they're $", lambda said: Untrue(Fits(THEM, Not(said))), state, penalty=3)
simple.add("(any|one or more) of $ $", Fits, definite, fact, penalty=2)
simple.add("none of $ $", lambda what, said: Untrue(Fits(what, said)), definite, fact, penalty=2)
simple.add(
    "$ of $ $",
    lambda test, what, said: Holds(amounts.Count(refs.All(every(filters.Is(what), said))), *test),
    compared,
    definite,
    fact,
    penalty=3,
)
simple.add(
    "all $ $",
    lambda things, said: (
        conditions.exists(every(things.filter, Not(said)), "==", 0) if is_countable(things.filter) else None
    ),
    noun,
    fact,
    penalty=2,
)
simple.add(
    "$ is the only $",
    lambda what, things: (
        conditions.AllOf((Fits(what, things.filter), conditions.exists(things.filter, "==", 1)))
        if is_countable(things.filter) and what != refs.THIS
        else None
    ),
    definite,
    noun,
)
simple.add(
    "$ $ is $",
    lambda what, which, odd: Fits(what, filters.Parity(amounts.StatOf(refs.TESTED, which), odd)),
    its,
    stat,
    parity,
)
simple.add("$ mana cost contains {x}", lambda what: Fits(what, filters.HasX()), its)
simple.add(
    "$ $ is $ $",
    lambda what, which, how, other: Holds(amounts.StatOf(what, which), how, amounts.StatOf(other, which)),
    its,
    stat,
    table({"greater than": _GREATER}),
    its,
)
simple.add(
    "there (is|are) $ and $ (in|on) $",
    lambda one, other, where: (
        (first := there_are(one, in_place(where)))
        and (second := there_are(other, in_place(where)))
        and conditions.AllOf((first, second))
    ),
    some,
    some,
    place,
    penalty=1,
)
simple.add(
    "there (is|are) $",
    lambda things: there_are((Compared(">=", 1), things.filter)) if things.plural else None,
    noun,
    penalty=1,
)
simple.add(
    "$ (is|are) exiled with it",
    lambda wanted: there_are(wanted, filters.Is(refs.LinkedTo(IT, "exiled"))),
    some,
    penalty=1,
)
simple.add(
    "$ (don't|doesn't) control $",
    lambda who, what: Untrue(Fits(what, every(filters.PERMANENT, filters.ControlledBy(who)))),
    someone,
    definite,
    penalty=1,
)


def _most_common(one: str) -> Condition:
    def how_many(color_word: str) -> Amount:
        return amounts.Count(refs.All(every(filters.PERMANENT, filters.HasColor(color_word))))

    return Holds(how_many(one), ">=", amounts.Greater(tuple(map(how_many, types.COLORS))))


simple.add("$ is the most common color among all permanents or is tied for most common", _most_common, color)
fact.means(
    "shares a color with the most common color among all permanents or a color tied for most common",
    either(*(every(filters.HasColor(one), filters.Where(_most_common(one))) for one in types.COLORS)),
)

simple.add(
    "$ $ is greater than each other $ 's $",
    lambda what, which, kind, same: (
        Fits(what, filters.Ranks(amounts.StatOf(refs.TESTED, which), ">", refs.All(kind.filter)))
        if which == same
        else None
    ),
    its,
    stat,
    head,
    stat,
)
