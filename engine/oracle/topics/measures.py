"""Counting kinds, symbols, counters and mana spent."""

from engine.abilities import amounts, filters, patterns, refs, types
from engine.abilities.amounts import TypeWords
from engine.abilities.conditions import Fits, Holds, Untrue
from engine.abilities.filters import every
from engine.abilities.mana import ManaCost
from engine.abilities.node import Condition, Filter, Ref
from engine.abilities.refs import TESTED
from engine.abilities.terms import Verb, Zone
from engine.oracle.grammar import Rule, list_of, mapped, maybe, table
from engine.oracle.phrases import (
    color,
    compared,
    counter_kind,
    each,
    fact,
    its,
    mana_cost,
    noun,
    number,
    objects,
    per,
    place,
    stat,
    type_word,
    whose,
)
from engine.oracle.topics.conditions import counted, definite, simple
from engine.oracle.topics.nouns import qualifiers, someone
from engine.oracle.topics.numbers import is_countable, measure
from engine.oracle.topics.player_facts import controlled, holding
from engine.oracle.topics.qualifiers import quality
from engine.oracle.topics.references import THAT_PLAYER
from engine.oracle.topics.words import ordinal

group: Rule[Ref] = mapped(
    "$",
    lambda ref: (
        None if isinstance(ref, refs.Choose) or (isinstance(ref, refs.All) and not is_countable(ref.filter)) else ref
    ),
    objects,
)
each.add("[different] $ among $", amounts.Kinds, quality, group)
each.add("[different] kind* of counter* (among|on) $", lambda what: amounts.Kinds("counter", what), group)
each.add(
    "differently named $",
    lambda things: amounts.Kinds("name", refs.All(things.filter)) if is_countable(things.filter) else None,
    noun,
)
each.add("of $ $", lambda what, which: amounts.Kinds(which, what), its, quality)
each.add("$ $ has", amounts.Kinds, quality, definite)
each.add("$ counter* among $", amounts.CountersOn, maybe(counter_kind), group)
each.add("$ counter* $ (has|have)", amounts.CountersOn, counter_kind, someone)
each.means("opponent* you have", amounts.Count(filters.OPPONENTS))
each.add("creature* in $ party", amounts.Party, whose)
each.add(
    "of $",
    lambda what: amounts.Count(what) if isinstance(what, refs.Pronoun | refs.Linked) else None,
    objects,
    penalty=2,
)
each.add(
    "$ mana symbol* in the mana cost* of $", lambda one, what: amounts.ManaSymbols(frozenset({one}), what), color, group
)
each.add("$ mana symbol* in $ mana cost*", lambda one, what: amounts.ManaSymbols(frozenset({one}), what), color, its)
each.means("time* you've cast (your|a) commander from the command zone this game", amounts.CommanderCasts(refs.YOU))
each.add(
    "$ beyond the first",
    lambda things: (
        amounts.Greater((0, amounts.Sum((amounts.Count(refs.All(things.filter)), -1))))
        if is_countable(things.filter)
        else None
    ),
    noun,
)
per.add("for each $ and [for] each $", lambda one, other: amounts.Sum((one, other)), each, each, penalty=1)
per.add("for every $ $", lambda size, count: amounts.Quotient(count, size) if size else None, number, each)
simple.add(
    "there (is|are) $ [different] $ among $",
    lambda test, what, among: Holds(amounts.Kinds(what, among), *test),
    counted,
    quality,
    group,
)
simple.add(
    "there (is|are) $ $ counter* among $",
    lambda test, kind, among: Holds(amounts.CountersOn(kind, among), *test),
    counted,
    maybe(counter_kind),
    group,
)
simple.add(
    "there (is|are) $ counter* on $", lambda test, what: Fits(what, filters.HasCounters(None, *test)), counted, definite
)
simple.add(
    "$ have total $ $", lambda what, which, test: Holds(amounts.StatOf(what, which), *test), group, stat, compared
)

measure.add(
    "$ devotion to $",
    lambda who, colors: amounts.ManaSymbols(
        frozenset(colors), refs.All(every(filters.PERMANENT, filters.ControlledBy(who)))
    ),
    whose,
    list_of(color, "and"),
)
measure.means("(your|their) starting life total", amounts.StartingLife())
measure.add(
    "$ speed", lambda who: None if isinstance(who, refs.All) else amounts.StatOf(who, "speed"), whose, penalty=1
)
measure.add("$ total $", amounts.StatOf, its, stat)
measure.add("the (least|lowest) $ among $", lambda which, what: amounts.StatOf(what, which, "least"), stat, group)
measure.add(
    "the greatest $ of (a|an) $",
    lambda which, things: (
        amounts.StatOf(refs.All(things.filter), which, "greatest") if is_countable(things.filter) else None
    ),
    stat,
    noun,
)
_end = table({"(highest|greatest)": True, "lowest": False})
measure.add(
    "the $ life total among $",
    lambda top, who: amounts.StatOf(who, "life", "greatest" if top else "least"),
    _end,
    someone,
)
measure.add("the greatest number of $ $ controls", amounts.Extreme, controlled, someone)
measure.add(
    "the greatest number of $ that (have|share) a $ [in common]",
    lambda things, what: amounts.MostAlike(what, refs.All(things.filter)) if is_countable(things.filter) else None,
    noun,
    quality,
)
measure.add("the amount of {e} $ (has|have)", lambda who: amounts.CountersOn("energy", who), someone, penalty=1)
measure.means(
    "(that damage|the [amount of] damage [it|~|those creatures] dealt [to that player])",
    amounts.ThatMuch(of_damage=True),
    penalty=1,
)
measure.means("the amount of life (you|they) (gained|lost)", amounts.ThatMuch(), penalty=1)
each.means("1 life (you|they) (gained|lost)", amounts.ThatMuch(), penalty=1)

# Mana spent
_to_cast: Rule[Ref] = mapped("spent to cast $", lambda what: what, definite)
_source: Rule[Filter] = Rule()
_source.add("from [a|an] $ [source*]", lambda word: filters.HasType(word[0]), type_word)
each.add("color* of mana $", lambda what: amounts.ManaSpent(what, "colors"), _to_cast)
each.add("mana $ [that was] $", lambda source, what: amounts.ManaSpent(what, None, source), maybe(_source), _to_cast)
each.add("{s} $", lambda what: amounts.ManaSpent(what, "snow"), _to_cast)
measure.add(
    "the amount of mana $ $", lambda source, what: amounts.ManaSpent(what, None, source), maybe(_source), _to_cast
)
measure.add("the amount of {s} $", lambda what: amounts.ManaSpent(what, "snow"), _to_cast)
_mana_kind: Rule[str] = mapped("$", types.LETTER_OF.get, color)
_mana_kind.means("colored", "WUBRG").means("colorless", "C")
simple.add(
    "$ $ mana $ was $",
    lambda test, kind, source, what: Holds(amounts.ManaSpent(what, kind, source), *test),
    counted,
    maybe(_mana_kind),
    maybe(_source),
    _to_cast,
)
simple.add(
    "mana $ was $", lambda source, what: Holds(amounts.ManaSpent(what, None, source), ">=", 1), _source, _to_cast
)
simple.add(
    "$ colors of mana (was|were) $",
    lambda test, what: Holds(amounts.ManaSpent(what, "colors"), *test),
    counted,
    _to_cast,
)


def _were_spent(mana: ManaCost, what: Ref) -> Condition | None:
    if mana.generic or len(set(mana.symbols)) != 1 or mana.symbols[0] not in tuple("WUBRGC"):
        return None
    return Holds(amounts.ManaSpent(what, mana.symbols[0]), ">=", len(mana.symbols))


simple.add("$ was $", _were_spent, mana_cost, _to_cast)
simple.add("$ wasn't $", lambda mana, what: (test := _were_spent(mana, what)) and Untrue(test), mana_cost, _to_cast)

# How it was cast
_cast_from: Rule[Filter] = mapped(
    "from $",
    lambda where: every(filters.CastFrom(where.zone), *[filters.OwnedBy(where.owner)] if where.owner else []),
    place,
)
cast_how: Rule[Filter] = Rule[Filter]().include(_cast_from)
cast_how.add(
    "from anywhere other than $",
    lambda where: every(
        filters.CastFrom(),
        filters.Not(every(filters.CastFrom(where.zone), *[filters.OwnedBy(where.owner)] if where.owner else [])),
    ),
    place,
)
cast_how.means("from its owner's hand", filters.CastFrom(Zone.HAND), penalty=-1)
cast_how.means("during your main phase", filters.CastDuring("own main phase"))
cast_how.means("during your turn", filters.CastDuring("own turn"))


def _cast(who: Ref, what: Ref, how: Filter | None) -> Condition:
    return Fits(what, every(filters.CastBy(who), how or filters.ANYTHING))


simple.add("$ cast $ $", _cast, someone, definite, maybe(cast_how), penalty=1)
simple.add(
    "$ didn't cast $ $", lambda who, what, how: Untrue(_cast(who, what, how)), someone, definite, maybe(cast_how)
)
fact.add("(was|were) cast $", lambda how: how or filters.CastFrom(), maybe(cast_how))
fact.add("(wasn't|weren't) cast $", lambda how: filters.Not(how or filters.CastFrom()), maybe(cast_how))
fact.add(
    "entered from $",
    lambda where: every(filters.ArrivedFrom(where.zone), *[filters.OwnedBy(where.owner)] if where.owner else []),
    place,
)
_FROM_A_GRAVEYARD = filters.either(filters.ArrivedFrom(Zone.GRAVEYARD), filters.CastFrom(Zone.GRAVEYARD))
fact.means("entered [from a graveyard] or (was|were) cast from a graveyard", _FROM_A_GRAVEYARD, penalty=-1)
each.means(
    "of those cards that (is|are) still exiled",
    amounts.Count(refs.All(every(filters.InZone(Zone.EXILE), filters.Is(refs.Pronoun(filters.CARD, True))))),
)
fact.add("entered under $ control", filters.EnteredUnder, whose)

simple.add(
    "this is the $ time this ability has resolved this turn",
    lambda nth: Holds(amounts.Resolutions(), "==", nth),
    ordinal,
)
simple.add("it's the $ time", lambda nth: Holds(amounts.Resolutions(), "==", nth), ordinal)
simple.add(
    "this ability has been activated $ times this turn", lambda test: Holds(amounts.Activations(), *test), compared
)
each.add("time* $ was kicked", lambda what: amounts.TimesPaid("kicker", what), definite, penalty=1)
each.add("color* $ (is|was)", lambda what: amounts.Kinds("color", what), definite)
each.add("$ counter* $ had [on it]", amounts.CountersOn, maybe(counter_kind), definite)
each.add(
    "of your opponents $", lambda more: amounts.Count(refs.All(every(filters.OPPONENT, *more))), qualifiers, penalty=1
)
each.add(
    "your opponents $", lambda more: amounts.Count(refs.All(every(filters.OPPONENT, *more))), qualifiers, penalty=1
)
each.add("$ counter* among players", lambda kind: amounts.CountersOn(kind, refs.All(filters.PLAYER)), counter_kind)
each.means("time* this ability has resolved this turn", amounts.Resolutions())
each.means("time* they've cast a commander from the command zone this game", amounts.CommanderCasts(THAT_PLAYER))
each.add(
    "graveyard* with $ $ in it",
    lambda test, cards: amounts.Count(
        refs.All(every(filters.PLAYER, filters.Where(Holds(holding(Zone.GRAVEYARD, cards.filter), *test))))
    ),
    counted,
    noun,
)
each.add(
    "$ $ in excess of the number $",
    lambda what, who, other: amounts.Greater(
        (0, amounts.Sum((amounts.Extreme(what, who), amounts.times(-1, amounts.Extreme(what, other)))))
    ),
    controlled,
    mapped("$ control*", lambda who: who, someone),
    mapped("$ control*", lambda who: who, someone),
)
each.add(
    "$ $",
    lambda mana, what: (
        amounts.Quotient(amounts.ManaSpent(what, mana.symbols[0]), len(mana.symbols))
        if _were_spent(mana, what)
        else None
    ),
    mana_cost,
    _to_cast,
)
each.add(
    "$ controlled by the player who controls the fewest",
    lambda what: amounts.Extreme(what, refs.All(filters.PLAYER), greatest=False),
    controlled,
)
each.means(
    "cards in the hand of the opponent with the most cards in hand",
    amounts.Extreme(holding(Zone.HAND), filters.OPPONENTS),
)
measure.means("the life total of an opponent with the most life", amounts.StatOf(filters.OPPONENTS, "life", "greatest"))
measure.add(
    "the greatest $ among your commanders",
    lambda which: amounts.StatOf(
        refs.All(every(filters.Status("commander"), filters.OwnedBy(refs.YOU))), which, "greatest"
    ),
    stat,
)
measure.add(
    "the greatest power and / or toughness among $",
    lambda what: amounts.Greater(
        (amounts.StatOf(what, "power", "greatest"), amounts.StatOf(what, "toughness", "greatest"))
    ),
    group,
)
measure.add(
    "the difference between $ power and [its] toughness",
    lambda what: amounts.Difference(amounts.StatOf(what, "power"), amounts.StatOf(what, "toughness")),
    its,
)
MOST_DISCARDED = amounts.Extreme(amounts.Count(refs.Affected(Verb.DISCARD, by=TESTED)), refs.All(filters.PLAYER))
measure.means("the greatest number of cards a player discarded this way", MOST_DISCARDED)
measure.means(
    "the greatest number of cards an opponent has drawn this turn",
    amounts.Extreme(amounts.Occurrences(patterns.Does(Verb.DRAW, filters.Is(TESTED))), filters.OPPONENTS),
)
simple.add(
    "at least $ mana of the same color was $",
    lambda least, what: Holds(
        amounts.Greater(tuple(amounts.ManaSpent(what, letter) for letter in types.COLOR_OF)), ">=", least
    ),
    number,
    _to_cast,
)
simple.add(
    "there are $ $ in a single graveyard",
    lambda test, cards: Holds(amounts.Extreme(holding(Zone.GRAVEYARD, cards.filter), refs.All(filters.PLAYER)), *test),
    compared,
    noun,
)
simple.add(
    "there (are|were) $ different kinds of counters among $",
    lambda test, what: Holds(amounts.Kinds("counter", what), *test),
    counted,
    group,
)
simple.add(
    "there were $ $ among $",
    lambda test, what, among: Holds(amounts.Kinds(what, among), *test),
    counted,
    quality,
    group,
)
simple.means(
    "this is the first or second time this ability has resolved this turn", Holds(amounts.Resolutions(), "<=", 2)
)


each.add("supertype , card type , and subtype $ has", TypeWords, objects)
