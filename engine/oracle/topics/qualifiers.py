"""Qualifiers that say what an object has: "with lesser power", "with the same name as"."""

from engine.abilities import amounts, conditions, filters, refs, types
from engine.abilities.conditions import Holds
from engine.abilities.filters import Not, either, every
from engine.abilities.node import Filter, Ref, substitute
from engine.abilities.status import Another
from engine.oracle.grammar import Rule, list_of, mapped, maybe, table
from engine.oracle.phrases import (
    Noun,
    any_such,
    compared,
    counter_kind,
    fact,
    its,
    keyword_name,
    noun,
    number,
    objects,
    qualifier,
    stat,
)
from engine.oracle.topics.conditions import counted, definite, simple
from engine.oracle.topics.nouns import someone
from engine.oracle.topics.references import IT, as_test, single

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

feature: Rule[Filter] = Rule()
"""After "with" or "has"."""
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
parity = table({"odd": True, "even": False})
feature.add("[an] $ mana value*", lambda odd: filters.Parity(amounts.StatOf(refs.TESTED, "mana value"), odd), parity)
feature.add(
    "an $ number of $ counters on it",
    lambda odd, kind: filters.Parity(amounts.CountersOn(kind, refs.TESTED), odd),
    parity,
    maybe(counter_kind),
)


def sharing(what: filters.Quality, others: Ref) -> Filter:
    """Whatever has "the same name as another creature" isn't that other creature."""
    own = substitute(others, lambda node: Another() if node == filters.OTHER else None)
    test = filters.Shares(what, own)
    return test if own == others else filters.Where(conditions.Fits(refs.TESTED, test))


feature.add("the same $ as $", sharing, quality, any_of)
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
    lambda how, which, others: (
        every(test, filters.Ranks(amounts.StatOf(refs.TESTED, which), how, others))
        if (test := as_test(others))
        else None
    ),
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

feature.add(
    "greater power or toughness than $",
    lambda other: either(
        filters.Compare("power", ">", amounts.StatOf(other, "power")),
        filters.Compare("toughness", ">", amounts.StatOf(other, "toughness")),
    ),
    definite,
)

single.add("target $", refs.Target, superlative, penalty=1)
feature.add(
    "$ less than $",
    lambda which, other: filters.Compare(which, "<", amounts.StatOf(other, which)),
    stat,
    its,
    penalty=4,
)
feature.add("$ card types", lambda test: filters.Where(Holds(amounts.Kinds("card type", refs.TESTED), *test)), compared)
qualifier.means(
    "whose power and toughness aren't equal",
    Not(filters.Where(Holds(amounts.StatOf(refs.TESTED, "power"), "==", amounts.StatOf(refs.TESTED, "toughness")))),
)
