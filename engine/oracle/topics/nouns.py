"""Descriptions of objects and players: adjectives, a head, then qualifiers."""

from dataclasses import replace

from engine.abilities import filters, patterns, refs, types
from engine.abilities.filters import HasType, Not, Status, either, every
from engine.abilities.node import Filter, Ref, find
from engine.abilities.terms import EVERYWHERE, Verb, Zone
from engine.oracle.grammar import Rule, list_of, mapped, maybe, run_of, table
from engine.oracle.phrases import (
    Noun,
    Place,
    adjective,
    noun,
    player,
    qualifier,
    type_word,
)
from engine.oracle.topics.adjectives import IS_PERMANENT_TYPE, OUTLAW, adjectives

OR = "(or|and/or|and)"
_class_word = table(
    {
        f"{word}{ending}": Noun(meaning, bool(ending))
        for ending in ("", "s")
        for word, meaning in {
            "card": filters.CARD,
            "spell": filters.SPELL,
            "permanent": filters.PERMANENT,
            "token": every(filters.PERMANENT, Status("token")),
            "permanent card": every(filters.CARD, IS_PERMANENT_TYPE),
            "permanent spell": every(filters.SPELL, IS_PERMANENT_TYPE),
            "commander": Status("commander"),
            "source": filters.ANYTHING,
        }.items()
    }
)


def _types(groups: tuple[tuple[tuple[str, bool], ...], ...]) -> Noun | None:
    """ "Angel or Demon creature". Only the first word can be a list, since "Elf creature or land" means otherwise."""
    if any(len(group) > 1 for group in groups[1:]) or any(plural for group in groups[:-1] for _, plural in group):
        return None
    listed = {word for word, _ in groups[0]}
    if len(groups) > 1 and listed & {"Instant", "Sorcery"} and groups[1][0][0] in types.PERMANENT_TYPES:
        return None  # "Instant, sorcery, or Tamiyo planeswalker"
    if len({plural for _, plural in groups[-1]}) > 1:
        return None
    return Noun(every(*(either(*(HasType(word) for word, _ in group)) for group in groups)), groups[-1][-1][1])


_type_words: Rule[Noun] = mapped("$", _types, run_of(list_of(type_word, OR)))


def _kind(described: Filter | None, typed: Noun) -> Noun | None:
    lists_a_land_type = isinstance(typed.filter, filters.Or) and HasType("Land") in typed.filter.filters
    if described == HasType("Basic") and lists_a_land_type:
        return None  # "Basic land or Gate": the adjective is the first item's alone.
    return Noun(every(described or filters.ANYTHING, typed.filter), typed.plural)


def _alternatives(items: tuple[Noun, ...]) -> Noun | None:
    return (
        Noun(filters.one_of_kinds(*(item.filter for item in items)), items[-1].plural)
        if len({item.plural for item in items}) == 1
        else None
    )


_one_kind: Rule[Noun] = Rule()
_one_kind.add("$ $", _kind, maybe(adjectives), _type_words)
_one_kind.add("$ $", _kind, maybe(adjectives), table({"outlaw": Noun(OUTLAW), "outlaws": Noun(OUTLAW, True)}))
_one_kind.add(
    "$ token $",
    lambda described, typed: _kind(every(described or filters.ANYTHING, Status("token")), typed),
    maybe(adjectives),
    _type_words,
)
_one_kind.add("outlaw $", lambda typed: _kind(OUTLAW, typed), _type_words)
_one_kind.add("commander $", lambda typed: _kind(Status("commander"), typed), _type_words)
_kinds: Rule[Noun] = Rule[Noun]().include(_one_kind)
_kinds.add("$", _alternatives, list_of(_one_kind, OR, least=2), penalty=1)

head: Rule[Noun] = Rule()
head.add("$", lambda kind: Noun(every(filters.PERMANENT, kind.filter), kind.plural), _kinds)
head.add(
    "$ $",
    lambda kind, word: None if kind.plural else Noun(every(word.filter, kind.filter), word.plural),
    _kinds,
    _class_word,
)
head.add(
    "$ $",
    lambda described, word: Noun(every(word.filter, described or filters.ANYTHING), word.plural),
    maybe(adjectives),
    _class_word,
)
for _words, _filter in {
    "player": filters.PLAYER,
    "opponent": filters.OPPONENT,
    "spell or ability": either(filters.SPELL, filters.ABILITY),
    "activated ability": filters.OnStackAs("activated ability"),
    "triggered ability": filters.OnStackAs("triggered ability"),
    "(activated or triggered ability|ability)": filters.ABILITY,
}.items():
    head.means(_words, Noun(_filter))
head.means("activated abilities", Noun(filters.OnStackAs("activated ability"), True), penalty=2)
head.means("(activated and triggered abilities|abilities)", Noun(filters.ABILITY, True), penalty=2)
head.add(
    "$ or $ $",
    lambda described, typed, last: (
        None if typed[1] or last.plural else Noun(every(last.filter, either(described, HasType(typed[0]))))
    ),
    adjective,
    type_word,
    mapped("$", lambda word: Noun(filters.permanent(word[0]), word[1]), type_word),
    penalty=2,
)
_as_adjective: Rule[tuple[Filter, bool]] = mapped("$", lambda one: (one, False), adjective)
_as_adjective.add("$", lambda word: None if word[1] else (HasType(word[0]), True), type_word)


def _mixed(words: tuple[tuple[Filter, bool], ...], last: Noun) -> Noun | None:
    """ "Legendary or Rat card": an adjective and a type word are alternatives."""
    mixed = len({is_type for _, is_type in words}) == 2
    return Noun(every(last.filter, either(*(one for one, _ in words))), last.plural) if mixed else None


head.add("$ $", _mixed, list_of(_as_adjective, "(or|and/or)", least=2), _class_word, penalty=5)
head.means("commander spell", Noun(every(filters.SPELL, Status("commander"))))
head.means("commander spells", Noun(every(filters.SPELL, Status("commander")), True))
head.means("players", Noun(filters.PLAYER, True)).means("opponents", Noun(filters.OPPONENT, True))
head.means("spells (or|and) abilities", Noun(either(filters.SPELL, filters.ABILITY), True))


def _different_heads(items: tuple[Noun, ...]) -> Noun | None:
    """ "Spell or permanent". In "red creature or spell" the adjective may cover both, so that isn't read."""
    parts = [filters.conjuncts(item.filter) for item in items]
    adjective_first = any(isinstance(part, filters.HasColor | Not | filters.ColorCount) for part in parts[0])
    names_a_card = [filters.CARD in one for one in parts]
    return (
        None
        if (adjective_first and len(parts[-1]) < len(parts[0])) or any(names_a_card) != all(names_a_card)
        else _alternatives(items)
    )


_heads: Rule[Noun] = Rule[Noun]().include(head)
_head_list = list_of(head, OR, least=2)
_heads.add("$", _different_heads, _head_list, penalty=2)


def _same_heads(items: tuple[Noun, ...]) -> Noun | None:
    """ "Red spells and white spells you cast": the qualifier is about both."""
    parts = [filters.conjuncts(item.filter) for item in items]
    alike = all(len(one) > 1 for one in parts) and any(
        all(word in one for one in parts) for word in (filters.SPELL, filters.CARD)
    )
    return _alternatives(items) if alike and items[0].plural else None


_heads.add("$", _same_heads, _head_list, penalty=1)


def is_somewhere(wanted: Filter) -> bool:
    """Whether anything could fit: nothing is in two zones. A spell's zone may be the one that it is cast from."""
    wanted = filters.as_cast(wanted)
    return bool(filters.zones_of(wanted)) or filters.admits_players(wanted)


def qualified(described: Noun, qualifiers: tuple[Filter, ...] | None) -> Noun | None:
    found = _qualified(described, qualifiers)
    parts = filters.conjuncts(found.filter)
    if any(isinstance(one, filters.ControlledBy) for one in qualifiers or ()):
        if filters.CARD in parts and filters.zones_of(found.filter).isdisjoint((Zone.BATTLEFIELD, Zone.STACK)):
            return None  # 108.4
        if described.filter == Status("commander"):
            found = Noun(every(filters.PERMANENT, found.filter), found.plural)
    return found if not qualifiers or is_somewhere(found.filter) else None


def _qualified(described: Noun, qualifiers: tuple[Filter, ...] | None) -> Noun:
    if qualifiers and filters.admits_players(described.filter) and isinstance(described.filter, filters.Or):
        # "Player or planeswalker you control": a player is controlled by nobody.
        *first, last = described.filter.filters
        if not filters.admits_players(last) and any(isinstance(one, filters.ControlledBy) for one in qualifiers):
            return Noun(either(*first, every(last, *qualifiers)), described.plural)
    parts = list(filters.conjuncts(described.filter))
    for one in qualifiers or ():
        about_creatures = find(one, filters.HasKeyword) or any(
            test.stat in ("power", "toughness") for test in find(one, filters.Compare)
        )
        mixed = [part for part in parts if isinstance(part, filters.Or) and part.filters[-1] == HasType("Creature")]
        if about_creatures and mixed:  # "Artifact, enchantment, or creature with flying"
            parts[parts.index(mixed[0])] = replace(
                mixed[0], filters=(*mixed[0].filters[:-1], every(HasType("Creature"), one))
            )
        else:
            parts.append(one)
    return Noun(every(*parts), described.plural)


def _ends_in_noun(one: Filter) -> bool:
    """Whether a following qualifier could be about a noun inside this one, which is then the likelier reading."""
    nouns = (filters.PERMANENT, filters.CARD, filters.SPELL)
    by_a_source = any(
        event.verb is Verb.DAMAGE and event.actor == filters.ANYTHING for event in find(one, patterns.Does)
    )
    return by_a_source or any(node is not one and node in nouns for node in one.below)


qualifiers: Rule[tuple[Filter, ...]] = mapped("$", lambda one: (one,), qualifier)
qualifiers.add("$ $", lambda one, rest: None if _ends_in_noun(one) else (one, *rest), qualifier, qualifiers)
qualifiers.add("$ $", lambda one, rest: (one, *rest) if _ends_in_noun(one) else None, qualifier, qualifiers, penalty=1)
one_noun: Rule[Noun] = Rule()
"""A noun that isn't a list of whole noun phrases."""
one_noun.add("$ $", qualified, _heads, maybe(qualifiers))
one_noun.add(
    "$ exiled $ $",
    lambda described, cards, more: (
        qualified(cards, (described or filters.ANYTHING, filters.InZone(Zone.EXILE), *more))
        if filters.CARD in filters.conjuncts(cards.filter)
        else None
    ),
    maybe(adjectives),
    head,
    qualifiers,
    penalty=6,
)
noun.include(one_noun)
noun.add(
    "$ and/or other $",
    lambda first, second: _alternatives((first, Noun(every(second.filter, filters.OTHER), second.plural))),
    head,
    head,
    penalty=5,
)
noun.add(
    "$ from the battlefield and/or $ $",
    lambda first, second, more: (cards := qualified(second, more)) and _alternatives((first, cards)),
    head,
    head,
    qualifiers,
    penalty=5,
)


def _second_kind(first: Noun, second: Noun) -> Noun | None:
    """In "a land card or a Gate card from your graveyard", both come from there."""
    if filters.zones_of(first.filter) == EVERYWHERE and filters.CARD in filters.conjuncts(second.filter):
        where = [
            part for part in filters.conjuncts(second.filter) if isinstance(part, filters.InZone | filters.OwnedBy)
        ]
        first = Noun(every(first.filter, *where), first.plural)
    return _alternatives((first, second))


noun.add(
    "$ $ or $",
    lambda first, more, second: (one := qualified(first, more)) and _second_kind(one, second),
    head,
    qualifiers,
    noun,
    penalty=3,
)
noun.add(
    "$ (or|, or|,) (a|an) $",
    lambda first, second: None if first.plural else _second_kind(first, second),
    one_noun,
    noun,
    penalty=4,
)


def in_place(where: Place) -> Filter:
    return every(filters.InZone(where.zone), *[filters.OwnedBy(where.owner)] if where.owner else [])


someone: Rule[Ref] = mapped("$", lambda who: refs.All(who.filter) if isinstance(who, refs.Choose) else who, player)
"""A player in a test, where "an opponent" is any of them."""

this_way: Rule[Filter] = table(
    {
        "destroyed": filters.ThisWay(Verb.DESTROY),
        "discarded": filters.ThisWay(Verb.DISCARD),
        "milled": filters.ThisWay(Verb.MILL),
        "revealed": filters.ThisWay(Verb.REVEAL),
        "sacrificed": filters.ThisWay(Verb.SACRIFICE),
        "countered": filters.ThisWay(Verb.COUNTER),
        "tapped": filters.ThisWay(Verb.TAP),
        "dealt damage": filters.ThisWay(Verb.DAMAGE),
        "exiled": filters.ThisWay(Verb.MOVE, Zone.EXILE),
        "returned": filters.ThisWay(None),
        "created": filters.ThisWay(Verb.CREATE, Zone.BATTLEFIELD),
        "put into graveyards": filters.ThisWay(None, Zone.GRAVEYARD),
        "drawn": filters.ThisWay(Verb.DRAW),
        "untapped": filters.ThisWay(Verb.UNTAP),
        "cast": filters.ThisWay(Verb.CAST),
        "put into exile": filters.ThisWay(Verb.MOVE, Zone.EXILE),
        "put into (a|your|their|its owner's) graveyard": filters.ThisWay(None, Zone.GRAVEYARD),
        "(put into|returned to) (your|their|its owner's) hand": filters.ThisWay(None, Zone.HAND),
        "(put onto|returned to) the battlefield": filters.ThisWay(None, Zone.BATTLEFIELD),
    }
)
