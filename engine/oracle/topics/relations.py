"""Qualifiers that relate an object to others: "you control", "in your graveyard", "attached to it"."""

from engine.abilities import amounts, filters, refs
from engine.abilities.conditions import Fits
from engine.abilities.filters import Not, Status, either, every
from engine.abilities.node import Filter
from engine.oracle.grammar import Rule, list_of, mapped, maybe, table
from engine.oracle.phrases import (
    any_such,
    card_name,
    compared,
    counter_kind,
    counters,
    each,
    fact,
    its,
    keyword_name,
    mana_cost,
    noun,
    objects,
    place,
    player_fact,
    qualifier,
    stat,
    thing,
    type_word,
    whose,
)
from engine.oracle.topics.adjectives import adjectives
from engine.oracle.topics.conditions import definite
from engine.oracle.topics.nouns import in_place, someone
from engine.oracle.topics.references import IT, as_test, personal_zone, single

_MANA_VALUE: filters.Quality = "mana value"

qualifier.add("$ control*", filters.ControlledBy, someone)
qualifier.add("$ (don't|doesn't) control", lambda who: Not(filters.ControlledBy(who)), someone)
qualifier.add("$ own*", filters.OwnedBy, someone)
qualifier.add("$ (don't|doesn't) own", lambda who: Not(filters.OwnedBy(who)), someone)
qualifier.add("$ cast*", filters.ControlledBy, someone)
qualifier.add("(in|from|on) $", in_place, place)
qualifier.add("with $", lambda names: either(*map(filters.HasKeyword, names)), list_of(keyword_name, "or"))
qualifier.add("without $", lambda name: Not(filters.HasKeyword(name)), keyword_name)
qualifier.add("with $ $", lambda which, test: filters.Compare(which, *test), stat, compared)
qualifier.add("with $ on (it|them)", lambda held: filters.HasCounters(held.kind, ">=", held.amount), counters)
qualifier.add("with $ counters on (it|them)", filters.HasCounters, counter_kind)
qualifier.add("with no $ counters on (it|them)", lambda kind: filters.HasCounters(kind, "==", 0), maybe(counter_kind))
qualifier.means("with (a counter|counters) on (it|them)", filters.HasCounters())
qualifier.means("with {x} in (its mana cost|their mana costs)", filters.HasX())
qualifier.add("named $", filters.Named, card_name)
qualifier.add(
    "other than $", lambda other: Not(filters.Is(other)) if not isinstance(other, refs.Described) else None, objects
)
qualifier.means("other than ~", filters.OTHER_THAN_THIS, penalty=-1)
qualifier.means("other than you", Not(filters.And((filters.IS_YOU,))), penalty=-1)
qualifier.add("attached to $", filters.AttachedTo, any_such, penalty=-1)
qualifier.add(
    "that target* $ or $", lambda one, other: filters.Targets(either(one, other)), any_such, any_such, penalty=1
)
qualifier.add("named $", lambda names: either(*map(filters.Named, names)), list_of(card_name, "or", least=2))
qualifier.means("created with (~|it)", every(Status("token"), filters.PUT_THERE_BY_THIS), penalty=1)
qualifier.add("that target* $", filters.Targets, any_such)
qualifier.add("that target* only $", lambda target: filters.Targets(target, only=True), any_such)
qualifier.add("[that's|that are] attacking $", lambda whom: filters.InCombatWith("attacking", whom), any_such)
qualifier.add("blocking $", lambda whom: filters.InCombatWith("blocking", whom), any_such)
qualifier.add("blocked by $", lambda whom: filters.InCombatWith("blocked by", whom), any_such)
qualifier.add("(that's|that are) $", lambda described: described, adjectives)
qualifier.means("of the chosen type", filters.HasChosen("type")).means(
    "of the chosen color", filters.HasChosen("color")
)
qualifier.means("with the chosen name", filters.HasChosen("name"))
qualifier.means("exiled with ~", filters.Is(refs.Linked("exiled")))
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
each.add(
    "$ that (was|were) attached to $",
    lambda things, host: amounts.Count(refs.AttachmentsOf(host, things.filter)),
    noun,
    definite,
    penalty=-1,
)
single.add(
    "all $ that (was|were) attached to $",
    lambda things, host: (
        refs.AttachmentsOf(host, things.filter) if things.filter == filters.permanent("Equipment") else None
    ),
    noun,
    definite,
)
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
qualifier.add(
    "(in|from) $ (or|and|and / or) $",
    lambda one, zone: either(in_place(one), in_place(one._replace(zone=zone))),
    place,
    personal_zone,
    penalty=2,
)
qualifier.add("whose controller $", lambda said: filters.Where(Fits(refs.ControllerOf(refs.TESTED), said)), player_fact)
qualifier.add("with mana cost $", lambda costs: either(*map(filters.HasCost, costs)), list_of(mana_cost, "or"))
qualifier.add(
    "with $ $", lambda what, which: filters.Shares(which, what), its, table({"mana value": _MANA_VALUE}), penalty=1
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

qualifier.add("under $ control", filters.ControlledBy, whose, penalty=6)
qualifier.add(
    "$ neither own nor control", lambda who: Not(either(filters.OwnedBy(who), filters.ControlledBy(who))), someone
)
qualifier.means("you cast but don't own", every(filters.YOURS, Not(filters.OwnedBy(refs.YOU))))
qualifier.means("whose turn it is", filters.Is(refs.ActivePlayer()))
qualifier.add("total in $", in_place, place)
