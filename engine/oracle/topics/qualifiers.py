"""What is said of an object, after a noun or in a condition."""

from engine.abilities import amounts, conditions, filters, refs, types
from engine.abilities.conditions import Fits, Holds, Untrue
from engine.abilities.filters import Not, either, every
from engine.abilities.node import Amount, Condition, Filter, Ref
from engine.abilities.terms import Zone
from engine.oracle.grammar import Rule, list_of, mapped, maybe, table
from engine.oracle.phrases import (
    Compared,
    Noun,
    any_such,
    card_name,
    color,
    compared,
    counter_kind,
    fact,
    its,
    keyword_name,
    mana_cost,
    noun,
    number,
    objects,
    place,
    player_fact,
    qualifier,
    stat,
    thing,
    type_word,
)
from engine.oracle.topics.conditions import counted, definite, kind_of, simple, some, there_are
from engine.oracle.topics.nouns import OR, adjectives, head, in_place, someone
from engine.oracle.topics.numbers import is_countable
from engine.oracle.topics.references import IT, THEM, as_test, single
from engine.oracle.topics.words import digits

_QUALITIES: tuple[filters.Quality, ...] = (
    "name", "color", "card type", "permanent type", "creature type", "land type", "basic land type", "power",
    "mana value",
)  # fmt: skip
quality: Rule[filters.Quality] = table({f"{one}*": one for one in _QUALITIES})
quality.means("(toughness|toughnesses)", "toughness")
any_of: Rule[Ref] = mapped(
    "$", lambda ref: (test := as_test(ref)) and refs.All(test) if isinstance(ref, refs.Choose) else ref, objects
)
"""Objects to compare with, where "a creature you control" is any of them."""

# What follows "with" or "has".
feature: Rule[Filter] = Rule()
_either_size: Rule[tuple[filters.Stat, ...]] = Rule[tuple[filters.Stat, ...]]().means(
    "power or toughness", ("power", "toughness")
)
feature.add("$ $", lambda stats, test: either(*(filters.Compare(one, *test) for one in stats)), _either_size, compared)
_SIZE = amounts.Sum((amounts.StatOf(refs.TESTED, "power"), amounts.StatOf(refs.TESTED, "toughness")))
feature.add("total power and toughness $", lambda test: filters.Where(Holds(_SIZE, *test)), compared)
feature.add(
    "$ $",
    lambda which, values: either(*(filters.Compare(which, "==", value) for value in values)),
    stat,
    list_of(number, "or", least=2),
)
_relative: Rule[filters.Comparison] = table(
    {"lesser": "<", "greater": ">", "equal or lesser": "<=", "equal or greater": ">="}
)
feature.add("$ $", lambda how, which: filters.Compare(which, how, amounts.StatOf(IT, which)), _relative, stat)
feature.add(
    "$ $ than $",
    lambda how, which, other: filters.Compare(which, how, amounts.StatOf(other, which)),
    _relative,
    stat,
    definite,
)
_parity = table({"odd": True, "even": False})
feature.add("[an] $ mana value*", lambda odd: filters.Parity(amounts.StatOf(refs.TESTED, "mana value"), odd), _parity)
feature.add(
    "an $ number of $ counters on it",
    lambda odd, kind: filters.Parity(amounts.CountersOn(kind, refs.TESTED), odd),
    _parity,
    maybe(counter_kind),
)
feature.add("the same $ as $", filters.Shares, quality, any_of)
feature.add("a different name (than|from) $", lambda other: Not(filters.Shares("name", other)), any_of)
feature.add(
    "$ $ counter* on (it|them|him|her)",
    lambda test, kind: filters.HasCounters(kind, *test),
    counted,
    maybe(counter_kind),
)
feature.add("$ counters on (it|them)", filters.HasCounters, maybe(counter_kind))
feature.means("a basic land type", either(*map(filters.HasType, types.BASIC_LAND_MANA)))
feature.means("no abilities", Not(filters.HasAbility("any")))
feature.means("(a mana ability|mana abilities)", filters.HasAbility("mana"))
feature.means("(an activated ability|activated abilities)", filters.HasAbility("activated"))
feature.means("a single target", filters.Where(Holds(amounts.TargetCount(refs.TESTED), "==", 1)))
feature.means("one or more targets", filters.Where(Holds(amounts.TargetCount(refs.TESTED), ">=", 1)))
feature.means("the chosen name", filters.HasChosen("name"))
feature.add("$ attached to (it|them)", filters.HasAttached, any_such)
feature.add("$", lambda names: either(*map(filters.HasKeyword, names)), list_of(keyword_name, "(or|and / or)"))
feature.add("$ $", lambda which, test: filters.Compare(which, *test), stat, compared)

_extreme: Rule[filters.Comparison] = table({"(greatest|highest)": ">=", "(least|lowest)": "<="})
_TIED = "[or [is] tied for [the] (greatest|highest|least|lowest) (power|toughness|mana value)]"
feature.add(
    f"the $ $ {_TIED} among $",
    lambda how, which, others: filters.Ranks(amounts.StatOf(refs.TESTED, which), how, others),
    _extreme,
    stat,
    objects,
)
qualifier.add("with $", lambda what: what, feature, penalty=1)
qualifier.add("without $", Not, feature, penalty=1)
qualifier.add(
    "without $", lambda names: Not(either(*map(filters.HasKeyword, names))), list_of(keyword_name, "or", least=2)
)
qualifier.add("with $ and $", lambda one, other: every(one, other), feature, feature, penalty=2)
fact.add("(has|have|had) $", lambda what: what, feature)
fact.add("(doesn't|don't|didn't) have $", Not, feature)


def _foremost(described: Noun, how: filters.Comparison, which: filters.Stat) -> Filter:
    return every(described.filter, filters.Ranks(amounts.StatOf(refs.TESTED, which), how, refs.All(described.filter)))


superlative: Rule[Filter] = Rule()
"""creature with the least power, of all that there are"""
superlative.add(f"$ with the $ $ {_TIED}", _foremost, noun, _extreme, stat)
single.add("(a|an) $", refs.Choose, superlative, penalty=1)
single.add("each $", refs.All, superlative, penalty=1)
simple.add(
    "$ control* (the|a|an) $",
    lambda who, best: conditions.exists(every(best, filters.ControlledBy(who))),
    someone,
    superlative,
)

# What follows "is".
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
state.include(_size)
single.add("target $ $", lambda size, things: refs.Target(every(things.filter, size)), _size, noun)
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
fact.add("(is|'s|are|'re|was|were|remains) $", lambda what: what, state)
fact.add("(isn't|aren't|wasn't|weren't|is not|'s not) $", Not, state)

fact.add("share* (a|an|at least one|one or more) $ with $", filters.Shares, quality, any_of)
fact.add("(doesn't|don't) share (a|an) $ with $", lambda what, other: Not(filters.Shares(what, other)), quality, any_of)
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

qualifier.add("$ [both] own and control", lambda who: every(filters.OwnedBy(who), filters.ControlledBy(who)), someone)
qualifier.add(
    "$ control* but (don't|doesn't) own",
    lambda who: every(filters.ControlledBy(who), Not(filters.OwnedBy(who))),
    someone,
)
qualifier.add(
    "$ own* but (don't|doesn't) control",
    lambda who: every(filters.OwnedBy(who), Not(filters.ControlledBy(who))),
    someone,
)
qualifier.add("$ controlled", filters.ControlledBy, someone, penalty=1)
qualifier.add("controlled by $", filters.ControlledBy, someone)
qualifier.add("owned by $", filters.OwnedBy, someone)
qualifier.add(
    "$ (has|have) controlled continuously since the beginning of the turn",
    lambda who: every(filters.ControlledBy(who), filters.HeldSinceTurnBegan()) if who == refs.ActivePlayer() else None,
    someone,
)
qualifier.add("not named $", lambda name: Not(filters.Named(name)), card_name)
qualifier.add("(other than|except [for]) $", lambda other: (test := as_test(other)) and Not(test), thing, penalty=1)
qualifier.add("other than $ or $", lambda one, other: Not(either(one, other)), any_such, any_such, penalty=1)
qualifier.add("except for $ and $", lambda one, other: Not(either(one, other)), any_such, any_such)
qualifier.add(
    "blocking or blocked by $",
    lambda whom: either(filters.InCombatWith("blocking", whom), filters.InCombatWith("blocked by", whom)),
    any_such,
)
_fighter: Rule[Filter] = table({"(it|he|she)": filters.Is(IT), "~": filters.ITSELF})
qualifier.add("$ ('s|is) blocking", lambda whom: filters.InCombatWith("blocked by", whom), _fighter)
qualifier.add("enchanted by $", filters.HasAttached, any_such)
qualifier.add("that (was|were) attached to $", filters.AttachedTo, any_such, penalty=-1)
qualifier.means("exiled with (it|him|her)", filters.Is(refs.LinkedTo(IT, "exiled")), penalty=1)
qualifier.means("of that type", filters.OfThatKind("type"), penalty=1)
qualifier.means("of that color", filters.OfThatKind("color"), penalty=1)
qualifier.means("of the chosen (creature|land|card) type", filters.HasChosen("type"), penalty=1)
qualifier.means("with that name", filters.OfThatKind("name"), penalty=1)
qualifier.add(
    "from (a|an) $ source",
    lambda word: None if word[1] else filters.FromSource(filters.HasType(word[0])),
    type_word,
    penalty=1,
)
_places: Rule[Filter] = mapped("$", in_place, place)
qualifier.add(
    "(in|from|on) $ (or|and|and / or) (in|from|on) $",
    lambda one, other: either(one, other),
    _places,
    _places,
    penalty=2,
)
qualifier.add("(in|from) $ (or|and|and / or) $", either, _places, _places, penalty=3)
_own_zone = table({"graveyard*": Zone.GRAVEYARD, "hand*": Zone.HAND, "(library|libraries)": Zone.LIBRARY})
qualifier.add(
    "(in|from) $ (or|and|and / or) $",
    lambda one, zone: either(in_place(one), in_place(one._replace(zone=zone))),
    place,
    _own_zone,
    penalty=2,
)
qualifier.add("whose controller $", lambda said: filters.Where(Fits(refs.ControllerOf(refs.TESTED), said)), player_fact)
qualifier.add("with mana cost $", lambda costs: either(*map(filters.HasCost, costs)), list_of(mana_cost, "or"))
qualifier.add(
    "with $ $", lambda what, which: filters.Shares(which, what), its, table({"mana value": _QUALITIES[-1]}), penalty=1
)
qualifier.add(
    "$ own* that $ control*",
    lambda owner, who: every(filters.OwnedBy(owner), filters.ControlledBy(who)),
    someone,
    someone,
)
qualifier.add(
    "$ targets",
    lambda what: filters.Is(refs.TargetsOf(what, filters.ANYTHING)),
    table({"it": IT, "~": refs.THIS}),
    penalty=2,
)
qualifier.add("that each $", lambda said: said, fact, penalty=2)
qualifier.add("that was exiled with $", lambda what: filters.Is(refs.LinkedTo(what, "exiled")), table({"~": refs.THIS}))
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
    _parity,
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
feature.add(
    "greater power or toughness than $",
    lambda other: either(
        filters.Compare("power", ">", amounts.StatOf(other, "power")),
        filters.Compare("toughness", ">", amounts.StatOf(other, "toughness")),
    ),
    definite,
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
