"""Determiners, pronouns, players and places."""

from engine.abilities import filters, refs
from engine.abilities.filters import every
from engine.abilities.granting import Granter
from engine.abilities.node import Amount, Filter, Ref
from engine.abilities.refs import Pronoun
from engine.abilities.terms import EVERYWHERE, Verb, Zone
from engine.oracle.grammar import Rule, flag, list_of, mapped, maybe, table
from engine.oracle.granting import MARK
from engine.oracle.phrases import (
    Noun,
    Place,
    any_such,
    how_many,
    its,
    noun,
    number,
    objects,
    place,
    player,
    thing,
    whose,
)
from engine.oracle.topics.nouns import head, one_noun, qualified, qualifiers, this_way

IT, THEM, THAT_PLAYER = Pronoun(), Pronoun(plural=True), Pronoun(filters.PLAYER)
Range = tuple[Amount, Amount | None]

quantity: Rule[Range] = mapped("$", lambda count: (count, count), how_many)
quantity.add("up to $", lambda count: (0, count), how_many)
quantity.add(
    "$",
    lambda counts: (counts[0], counts[-1]) if counts == tuple(range(counts[0], counts[0] + len(counts))) else None,
    list_of(number, "or", least=2),
)
quantity.means("any number of", (0, None))
quantity.add("$ or more", lambda least: (least, None), number)


def _target(count: Range, other: bool | None, described: Noun) -> Ref | None:
    wanted = described.filter
    if filters.Is(refs.Linked("exiled")) in filters.conjuncts(wanted):
        wanted = every(wanted, filters.InZone(Zone.EXILE))
    return refs.Target(wanted, *count, other=bool(other)) if filters.zones_of(wanted) != EVERYWHERE else None


def _others(other: bool | None, described: Noun) -> Filter:
    return every(described.filter, filters.OTHER) if other else described.filter


_other = flag("other")
single: Rule[Ref] = table(
    {
        "~": refs.THIS,
        "it": IT,
        "(he|she|him|her)": Pronoun(personal=True),
        "(them|they|each of them)": THEM,
        "(itself|himself|herself)": Pronoun(reflexive=True),
    }
)
"""A reference with no possessive in it, so that possessives can be built on it."""
single.add("$ target $", lambda other, described: _target((1, 1), other, described), flag("another"), noun)
single.add("[each of] $ $ target $", _target, quantity, _other, noun)
single.means("any target", refs.Target(filters.ANY_TARGET))
single.means("(any other|another) target", refs.Target(filters.ANY_TARGET, other=True))
single.add(
    "[each of] $ $ target*",
    lambda count, other: refs.Target(filters.ANY_TARGET, count[0], count[1], bool(other)),
    quantity,
    _other,
)
single.add(
    "target $ of an opponent's choice they control",
    lambda described: refs.Target(
        every(described.filter, filters.ControlledBy(refs.Bound("chooser"))), opponent_chooses=True
    ),
    noun,
)
single.add("all $ $", lambda other, described: refs.All(_others(other, described)), _other, noun)
single.add("each $ $", lambda other, described: refs.All(_others(other, described), each=True), _other, noun)
single.add(
    "$ $", lambda other, described: refs.All(_others(other, described)) if described.plural else None, _other, noun
)
single.add(
    "$ $ $", lambda count, other, described: refs.Choose(_others(other, described), *count), quantity, _other, noun
)
single.add("another $", lambda described: refs.Choose(_others(True, described)), noun)
single.add(
    "(a|an) $ or another $",
    lambda first, second: refs.Choose(filters.either(first.filter, _others(True, second))),
    one_noun,
    noun,
    penalty=2,
)
single.add("any $", lambda described: None if described.plural else refs.Choose(described.filter), noun)
single.add("all the $", lambda described: refs.All(described.filter) if described.plural else None, noun, penalty=1)
single.add(
    "another $ or (a|an) $",
    lambda first, second: refs.Choose(filters.either(_others(True, first), second.filter)),
    one_noun,
    noun,
    penalty=2,
)
single.add("(a second|a third) target $", lambda described: _target((1, 1), True, described), noun)
single.means("a third target", refs.Target(filters.ANY_TARGET, other=True))


def _at_random(count: Range, other: bool | None, described: Noun, more: tuple[Filter, ...] | None) -> Ref | None:
    whole = qualified(described, more)
    return whole and refs.Choose(_others(other, whole), *count, random=True)


single.add("$ $ $ [chosen] at random $", _at_random, quantity, _other, noun, maybe(qualifiers), penalty=1)
single.add(
    "$ $ $ of (their|your) choice $",
    lambda count, other, described, more: (
        (whole := qualified(described, more)) and refs.Choose(_others(other, whole), *count)
    ),
    quantity,
    _other,
    noun,
    qualifiers,
    penalty=1,
)

_attached = table({"(enchanted|equipped|fortified)": True})
single.add(
    "$ $",
    lambda _, described: (
        None if described.plural or not filters.zones_of(described.filter) else refs.Host(described.filter)
    ),
    _attached,
    head,
)


def _that(described: Noun) -> Ref:
    return Pronoun(_that_noun(described), described.plural)


def _that_noun(described: Noun) -> Filter:
    """Only the telling part of the noun is kept: "that creature" may be a card by now."""
    parts = [part for part in filters.conjuncts(described.filter) if part != filters.PERMANENT]
    typed: list[Filter] = [part for part in parts if isinstance(part, filters.HasType | filters.Or)]
    typed += [
        part for part in parts if typed and (part in filters.FIGHTING or part == filters.Not(filters.HasType("Land")))
    ]
    return every(*(typed or parts or [filters.PERMANENT])) if described.filter != filters.ANYTHING else described.filter


single.add(
    "[each of] the chosen $",
    lambda described: (
        None
        if described.filter == filters.OPPONENT
        else Pronoun(_that_noun(described), described.plural, which="chosen")
    ),
    head,
)
single.add(
    "that $",
    lambda described: None if described.plural or described.filter == filters.OPPONENT else _that(described),
    head,
)
single.add(
    "[each of|any of] those $",
    lambda described: _that(described) if described.plural and described.filter != filters.OPPONENT else None,
    head,
)
single.add(
    "both $", lambda described: Pronoun(_that_noun(described), True, which="both") if described.plural else None, head
)
single.add(
    "the other $",
    lambda described: None if described.plural else Pronoun(_that_noun(described), which="other"),
    head,
    penalty=1,
)
single.means("that target", Pronoun(filters.ANY_TARGET), penalty=1)
single.add("the returned $", _that, head, penalty=1)
single.add(
    "the $ that died",
    lambda described: Pronoun(_that_noun(described), described.plural, which="event"),
    head,
    penalty=1,
)
single.means(
    "(that|those|each of those) (permanent* or player*|creature or player|player or planeswalker)",
    Pronoun(filters.ANY_TARGET),
    penalty=1,
)
single.means("each of those permanents and / or players", THEM)
single.add(
    "the $ you $",
    lambda described, yours: None if described.plural else refs.Pronoun(every(_that_noun(described), yours)),
    head,
    table({"control": filters.YOURS, "don't control": filters.Not(filters.YOURS)}),
    penalty=1,
)
single.add(
    "the $ an opponent controls",
    lambda described: None if described.plural else refs.Pronoun(every(_that_noun(described), filters.OPPOSING)),
    head,
    penalty=1,
)
single.add(
    "the $",
    lambda described: None if described.plural and described.filter == filters.OPPONENT else _that(described),
    head,
    penalty=1,
)
single.means("(the|that) copy", Pronoun(filters.ANYTHING)).means("the copies", THEM)
single.means("[each of] the exiled card*", refs.Linked("exiled"))
single.add(
    "the exiled $",
    lambda described: None if described.filter == filters.CARD else refs.Linked("exiled"),
    head,
    penalty=1,
)
single.add(
    "(the|that) $ $ ('s|is) attacking",
    lambda whom, attacker: refs.AttackedBy(attacker, whom),
    table(
        {
            "player": filters.PLAYER,
            "player or planeswalker": filters.either(filters.PLAYER, filters.permanent("Planeswalker")),
        }
    ),
    table({"it": IT, "~": refs.THIS, "that creature": Pronoun(filters.HasType("Creature"))}),
)


def _the_affected(how: Filter, described: Noun) -> Ref | None:
    """ "The sacrificed creature" isn't the artifact that was sacrificed with it."""
    if not isinstance(how, filters.ThisWay) or how.to is not None or how.verb is None:
        return None
    typed = [part for part in filters.conjuncts(described.filter) if isinstance(part, filters.HasType)]
    return refs.Affected(how.verb, None, every(*typed) if typed and how.verb is Verb.SACRIFICE else None)


single.add("the $ $", _the_affected, this_way, head)

single.include(
    table(
        {
            "you": refs.YOU,
            "(your|each of your) opponents": filters.OPPONENTS,
            "(that|the) opponent": Pronoun(filters.PLAYER, opponent=True),
            "(those|each of those) opponents": Pronoun(filters.PLAYER, True),
            "one of your opponents": refs.Choose(filters.OPPONENT),
            "yourself": refs.YOU,
            "attacking player": refs.ActivePlayer(),
            "the chosen opponent": refs.Linked("chosen"),
            "that player or that planeswalker's controller": refs.ControllerOf(Pronoun(filters.PLAYER)),
            "that player or that (permanent|creature)'s controller": refs.ControllerOf(Pronoun(filters.PLAYER)),
            "that (permanent|creature)'s controller or that player": refs.ControllerOf(Pronoun(filters.PLAYER)),
            "[the] defending player": refs.DefendingPlayer(),
            "the (active|attacking) player": refs.ActivePlayer(),
            "the chosen player": refs.Linked("chosen"),
            "each other player": refs.All(every(filters.PLAYER, filters.Not(filters.IS_YOU))),
            "another player": refs.Choose(every(filters.PLAYER, filters.Not(filters.IS_YOU))),
        }
    ),
    penalty=-1,
)
single.means("enchanted (player|opponent)", refs.HostPlayer())

its.add("$ ('s|')", lambda owner: None if filters.names_players(owner) else owner, single)
its.means("its", IT).means("(his|her)", Pronoun(personal=True)).means("their", THEM)

_one: Rule[Ref] = Rule[Ref]().include(single)
_one.add("$ controller*", refs.ControllerOf, its)
_one.add("$ owner*", refs.OwnerOf, its)
_one.add("the controller of $", refs.ControllerOf, single)
_one.add("the owner of $", refs.OwnerOf, single)
_end = table({"top": False, "bottom": True})
_pile = table({"graveyard": Zone.GRAVEYARD, "library": Zone.LIBRARY})
_one.add(
    "the $ $ $ of $ $",
    lambda bottom, count, cards, owner, zone: (
        refs.EndOfPile(owner, zone, cards.filter, count or 1, bottom)
        if (bottom or zone is Zone.GRAVEYARD) and filters.CARD in filters.conjuncts(cards.filter)
        else None
    ),
    _end,
    maybe(how_many),
    head,
    whose,
    _pile,
    penalty=1,
)
_one.add("the top card of $ library", refs.TopCards, whose)
_one.add("the top $ cards of $ library", lambda count, owner: refs.TopCards(owner, count), how_many, whose)
_one.add("$ hand", lambda owner: refs.All(filters.cards_in(Zone.HAND, owner)), whose, penalty=1)
_one.add("$ graveyard*", lambda owner: refs.All(filters.cards_in(Zone.GRAVEYARD, owner)), whose, penalty=1)
_one.means("all graveyards", refs.All(every(filters.CARD, filters.InZone(Zone.GRAVEYARD))), penalty=1)
thing.include(_one)
thing.add("$", refs.Several, list_of(_one, "and", least=2), penalty=2)


def _only_players(ref: Ref) -> bool:
    if isinstance(ref, refs.AttackedBy):
        return ref.filter == filters.PLAYER
    if isinstance(ref, refs.Several):
        return all(map(_only_players, ref.refs))
    described = ref.noun if isinstance(ref, refs.Described | Pronoun) else None
    return filters.names_players(ref) and (
        described is None or not filters.zones_of(described) or isinstance(ref, Pronoun)
    )


objects.add("$", lambda ref: None if _only_players(ref) else ref, thing)
player.add("$", lambda ref: ref if _only_players(ref) else None, thing)
player.means("(they|them)", THAT_PLAYER)

_owner: Rule[Ref] = mapped("$", lambda ref: ref if _only_players(ref) else None, single)
_owner.add("$ controller*", refs.ControllerOf, its)
_owner.add("$ owner*", refs.OwnerOf, its)
whose.means("your opponents '", filters.OPPONENTS).means("all players '", refs.All(filters.PLAYER))
whose.means("your", refs.YOU).means("their", THAT_PLAYER)
whose.add("$ ('s|')", lambda ref: refs.All(ref.filter) if isinstance(ref, refs.Choose) else ref, _owner)


def as_test(ref: Ref) -> Filter | None:
    match ref:
        case refs.Choose(random=True):
            return None
        case refs.All(wanted) | refs.Choose(wanted, 1, 1):
            return wanted
        case refs.Choose() | refs.TopCards() | refs.EndOfPile():
            return None
        case refs.Several(parts):
            tests = [as_test(part) for part in parts]
            return None if None in tests else filters.either(*(test for test in tests if test))
    return filters.Is(ref)


_one_such: Rule[Filter] = mapped("$", as_test, thing)
any_such.include(_one_such)


def _either_such(tests: tuple[Filter, ...]) -> Filter:
    """In "~ or another creature you control", the qualifier is the second's alone."""
    return filters.either(*tests)


any_such.add("$", _either_such, list_of(_one_such, "or", least=2), penalty=2)
any_such.add("$", _either_such, list_of(_one_such, "and / or", least=2), penalty=3)

personal_zone = table({"graveyard*": Zone.GRAVEYARD, "hand*": Zone.HAND, "(library|libraries)": Zone.LIBRARY})
place.add("$ $", lambda owner, zone: Place(zone, owner), whose, personal_zone)
place.add("[a|all|any] $", Place, personal_zone)
place.add("each $", lambda zone: Place(zone, refs.All(filters.PLAYER, each=True)), personal_zone, penalty=1)
place.means("the stack", Place(Zone.STACK))
place.means("exile", Place(Zone.EXILE)).means("the battlefield", Place(Zone.BATTLEFIELD))
place.means("the command zone", Place(Zone.COMMAND))


single.means(MARK, Granter())
