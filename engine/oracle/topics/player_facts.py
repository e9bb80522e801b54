"""What is said of a player, after "who" or in a condition."""

from engine.abilities import amounts, conditions, filters, refs, types
from engine.abilities.conditions import Fits, Holds, Untrue
from engine.abilities.filters import Not, Where, every
from engine.abilities.node import Amount, Condition, Filter, Ref
from engine.abilities.refs import TESTED
from engine.abilities.terms import Zone
from engine.oracle.grammar import Rule, list_of, mapped, table
from engine.oracle.phrases import card_name, compared, counter_kind, noun, number, player, player_fact, qualifier, whose
from engine.oracle.topics.conditions import counted, simple, some, there_are
from engine.oracle.topics.nouns import head
from engine.oracle.topics.qualifiers import quality
from engine.oracle.topics.references import THAT_PLAYER

LIFE = amounts.StatOf(TESTED, "life")
_THEIRS = filters.ControlledBy(TESTED)


TEAM = refs.All(every(filters.PLAYER, Not(filters.OpponentOf(refs.YOU))))
contracted: Rule[Ref] = table({"you've": refs.YOU, "they've": THAT_PLAYER})


def holding(zone: Zone, wanted: Filter = filters.CARD) -> Amount:
    return amounts.Count(refs.All(every(wanted, filters.cards_in(zone, TESTED))))


def _where(condition: Condition | None) -> Filter | None:
    return condition and Where(condition)


own_zone = table(
    {
        "in [your|their] hand": Zone.HAND,
        "in (your|their) graveyard": Zone.GRAVEYARD,
        "in (your|their) library": Zone.LIBRARY,
    }
)
possession: Rule[Amount] = Rule[Amount]().means("life", LIFE)
"""What a player has, as an amount about `TESTED`."""
possession.add(
    "$ $",
    lambda cards, zone: holding(zone, cards.filter) if filters.CARD in filters.conjuncts(cards.filter) else None,
    head,
    own_zone,
)
possession.add("$ counter*", lambda kind: amounts.CountersOn(kind, TESTED), counter_kind)
possession.means("opponent*", amounts.Count(refs.All(every(filters.PLAYER, filters.OpponentOf(TESTED)))))
controlled: Rule[Amount] = mapped(
    "$",
    lambda things: (
        amounts.Count(refs.All(every(things.filter, _THEIRS)))
        if filters.zones_of(things.filter) == {Zone.BATTLEFIELD}
        else None
    ),
    noun,
)
player_fact.add("(has|have) $ $", lambda test, what: Where(Holds(what, *test)), counted, possession)
player_fact.add(
    "control* $",
    lambda each: _where(
        None
        if None in (tests := [there_are(one, _THEIRS) for one in each])
        else conditions.all_of(*filter(None, tests))
    ),
    list_of(some, "and"),
)
player_fact.add(
    "(doesn't|don't) control $", lambda wanted: (has := _where(there_are(wanted, _THEIRS))) and Not(has), some
)
player_fact.add(
    "control* $ $ with different $",
    lambda test, things, what: Where(Holds(amounts.Kinds(what, refs.All(every(things.filter, _THEIRS))), *test)),
    compared,
    noun,
    quality,
)
player_fact.add(
    "control* $ $ (with the same|that share a) $ [as one another]",
    lambda test, things, what: Where(Holds(amounts.MostAlike(what, refs.All(every(things.filter, _THEIRS))), *test)),
    compared,
    noun,
    quality,
)
_standing: Rule[Filter] = table(
    {
        "poisoned": filters.HasCounters("poison"),
        "the defending player": filters.Is(refs.DefendingPlayer()),
        "your opponent": filters.OpponentOf(refs.YOU),
        "you": filters.IS_YOU,
    }
)
player_fact.add("(is|are) $", lambda said: said, _standing)
simple.add("$ $", Fits, table({"you're": refs.YOU, "they're": THAT_PLAYER}), _standing)
player_fact.add("(doesn't|don't) have $ $", lambda test, what: Not(Where(Holds(what, *test))), counted, possession)
player_fact.add("own* $", lambda wanted: _where(there_are(wanted, filters.OwnedBy(TESTED))), some)
qualifier.add(
    "with $ $",
    lambda test, what: (
        Where(Holds(what, *test))
        if not isinstance(what, amounts.CountersOn) or what.kind in ("poison", "rad")
        else None
    ),
    counted,
    possession,
    penalty=2,
)
qualifier.add("whose life total is $", lambda test: filters.Compare("life", *test), compared)
_every_kind = table(
    {
        "of each basic land type": tuple(map(filters.HasType, types.BASIC_LAND_MANA)),
        "of each color": tuple(map(filters.HasColor, types.COLORS)),
    }
)
_full_set: Rule[Condition] = Rule()
_full_set.add(
    "(a|an) $ $",
    lambda things, kinds: conditions.all_of(*(conditions.exists(every(things.filter, one, _THEIRS)) for one in kinds)),
    head,
    _every_kind,
)
player_fact.add("control* $", lambda each: Where(conditions.all_of(*each)), list_of(_full_set, "and"))
player_fact.add(
    "control* $ named $",
    lambda things, names: Where(
        conditions.all_of(*(conditions.exists(every(things.filter, filters.Named(name), _THEIRS)) for name in names))
    ),
    head,
    list_of(card_name, "and", least=2),
)
simple.add("your team controls $", lambda wanted: there_are(wanted, filters.ControlledBy(TEAM)), some)
qualifier.means("your team controls", filters.ControlledBy(TEAM))
player_fact.means("(has|have) a full party", Where(Holds(amounts.Party(TESTED), ">=", 4)))  # 700.8c
player_fact.add(
    "(has|have) at least $ life more than (your|their) starting life total",
    lambda more: filters.Compare("life", ">=", amounts.Sum((amounts.StartingLife(), more))),
    number,
)

_more: Rule[filters.Comparison] = table({"more": ">", "(fewer|less)": "<"})


def _as_rival(who: Ref) -> tuple[Ref, bool] | None:
    """Who is compared with, and whether each of them is. Nobody has more than "each player"."""
    if isinstance(who, refs.Choose):
        return refs.All(who.filter), False
    return None if who == refs.All(filters.PLAYER) else (who, True)


_rival: Rule[tuple[Ref, bool]] = mapped("$ [do|does]", _as_rival, player)
_rival.means("each other player", (refs.All(filters.PLAYER), True), penalty=-2)
_rival.means("any other player", (refs.All(filters.PLAYER), True), penalty=-2)
_rival.means("another of your opponents", (filters.OPPONENTS, False))
_most: Rule[filters.Comparison] = table({"most": ">=", "(fewest|least|lowest)": "<="})
for _verb, _measure in (("(has|have)", possession), ("control*", controlled)):
    player_fact.add(
        f"{_verb} $ $ than $", lambda how, what, rival: filters.Ranks(what, how, *rival), _more, _measure, _rival
    )
    player_fact.add(
        f"{_verb} at least $ more $ than $",
        lambda lead, what, rival: Where(Holds(what, ">=", amounts.Sum((amounts.Extreme(what, rival[0]), lead)))),
        number,
        _measure,
        _rival,
    )
    player_fact.add(
        f"{_verb} the $ $ or (is|are) tied for [the] (most|fewest|least) [life]",
        lambda how, what: filters.Ranks(what, how, refs.All(filters.PLAYER)),
        _most,
        _measure,
    )
qualifier.means("with the most life or tied for most life", filters.Ranks(LIFE, ">=", refs.All(filters.PLAYER)))

_facts: Rule[Filter] = Rule[Filter]().include(player_fact)
_facts.add("$ or $", lambda one, other: filters.either(one, other), player_fact, player_fact, penalty=1)
_facts.add("$ and $", lambda one, other: every(one, other), player_fact, player_fact, penalty=1)
qualifier.add("who $", lambda said: said, _facts)


def true_of(who: Ref, said: Filter) -> Condition | None:
    if isinstance(who, refs.Choose):
        return (
            conditions.exists(every(who.filter, said), ">=", who.least)
            if who.least != 1
            else Fits(refs.All(who.filter), said)
        )
    if isinstance(who, refs.All):
        return Untrue(Fits(who, Not(said)))
    return Fits(who, said)


simple.add("$ $", true_of, player, _facts, penalty=1)
simple.add("$ $", Fits, contracted, _facts, penalty=1)
simple.add(
    "no $ $",
    lambda who, said: None if filters.zones_of(who.filter) else Untrue(Fits(refs.All(who.filter), said)),
    head,
    _facts,
    penalty=1,
)
_pile = table({"graveyard": Zone.GRAVEYARD, "library": Zone.LIBRARY, "hand": Zone.HAND})
_pile_owner: Rule[Ref] = Rule[Ref]().include(whose).means("a", refs.All(filters.PLAYER))
simple.add(
    "$ $ has $ $ in it",
    lambda who, zone, test, cards: Fits(who, Where(Holds(holding(zone, cards.filter), *test))),
    _pile_owner,
    _pile,
    counted,
    head,
)
