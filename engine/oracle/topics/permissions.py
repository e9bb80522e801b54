"""Playing cards from other zones, at once or for a time (601.3, 608.2g)."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from engine.abilities import actions, amounts, conditions, filters, flow, patterns, refs, types
from engine.abilities.ability import Functioning, Static
from engine.abilities.actions.spells import THE_COPIES
from engine.abilities.casting import AsSpell, LastExiled, NotYetCast, StillExiled
from engine.abilities.filters import every
from engine.abilities.node import Amount, Condition, Effect, Filter, Ref, find, substitute
from engine.abilities.permissions import NO_TERMS
from engine.abilities.rule_changes import MayPlay
from engine.abilities.rule_changes.casting import CastAsThoughFlash
from engine.abilities.terms import Verb, Zone
from engine.oracle.checking import CASTING_TRAITS
from engine.oracle.flaws import FLAWS
from engine.oracle.grammar import Rule, list_of, mapped, maybe, run_of, starting, table
from engine.oracle.phrases import (
    Noun,
    action,
    any_such,
    clause,
    condition,
    duration,
    noun,
    objects,
    place,
    player,
    qualifier,
    sentence,
    statement,
    whose,
)
from engine.oracle.topics.casting_terms import (
    PLACING,
    Terms,
    exiled_cards,
    spell_kind,
    terms_given,
)
from engine.oracle.topics.conditions import YOUR_TURN
from engine.oracle.topics.moving import is_located
from engine.oracle.topics.references import quantity

CASTING_TRAITS += [MayPlay, CastAsThoughFlash]
_LAND = filters.HasType("Land")


class Played(NamedTuple):
    cards: Ref
    lands: bool = False
    spells: bool = True
    only: Filter | None = None
    most: Amount | None = None
    chosen: bool = False
    """Whether the player picks among the cards: "a spell", "any number of spells"."""
    origins: frozenset[Zone] | None = None


def _located(where: Filter) -> Filter | None:
    return where if is_located(refs.All(where)) or find(where, filters.ThisWay) else None


_one_source: Rule[Filter] = mapped("$", _located, starting(lambda word: word == "from", qualifier))
_one_source.add("from the top of $ library", lambda owner: filters.Is(refs.TopCards(owner)), whose, penalty=-1)
_one_source.add(
    "from among $",
    lambda ref: (
        _located(ref.filter)
        if isinstance(ref, refs.All)
        else None
        if isinstance(ref, refs.Counted)
        else filters.Is(ref)
    ),
    objects,
    penalty=1,
)
_zone = table({"hand": Zone.HAND, "graveyard": Zone.GRAVEYARD})
_one_source.add(
    "from your $ (or|and/or) $",
    lambda *zones: filters.either(*(filters.cards_in(zone, refs.YOU) for zone in zones)),
    _zone,
    _zone,
    penalty=-1,
)
_one_source.means(
    "from your hand or the top of your library",
    filters.either(filters.cards_in(Zone.HAND, refs.YOU), filters.Is(refs.TopCards(refs.YOU))),
)
_source: Rule[Filter] = mapped("$", lambda each: filters.either(*each), list_of(_one_source, "or"))
_later_tests = maybe(
    mapped("$", lambda each: every(*each), run_of(starting(lambda word: word in ("with", "that"), qualifier)))
)


def _spells(
    count: tuple[Amount, Amount | None] | None, only: Filter, source: Filter, more: Filter | None
) -> Played | None:
    if more and any(isinstance(part, PLACING) for part in filters.conjuncts(more)):
        return None
    test = every(only, more) if more else only
    return Played(refs.All(source), only=test, most=count[1] if count else None, chosen=count is not None)


def _land_test(described: Noun) -> Filter | None:
    parts = [part for part in filters.conjuncts(described.filter) if part != filters.PERMANENT]
    words = {part.type for part in parts if isinstance(part, filters.HasType)}
    is_land = "Land" in words or words & types.SUBTYPES_OF["Land"]
    return (
        every(*parts) if is_land and not any(isinstance(part, (*PLACING, filters.Status)) for part in parts) else None
    )


def _lands_and_spells(land: Filter, spell: Filter, source: Filter, most: int | None = None) -> Played:
    return Played(refs.All(source), True, True, filters.either(land, spell), most, most is not None)


def _cards(what: Ref, lands: bool) -> Played | None:
    if isinstance(what, refs.Described) and (
        not is_located(what)
        or find(what.filter, filters.OnStackAs)
        or filters.PERMANENT in filters.conjuncts(what.filter)
    ):
        return None
    if isinstance(what, refs.Choose):
        return None if what.random else Played(refs.All(what.filter), lands, most=what.most, chosen=True)
    return Played(what, lands)


_land: Rule[Filter] = mapped("$", _land_test, noun)
_plays = table({"[look at and] cast*": False, "[look at and] play*": True})
played_cards: Rule[Played] = Rule()
played_cards.add("$ $", lambda lands, what: _cards(what, lands), _plays, objects)
played_cards.add(
    "$ $ $",
    lambda lands, what, zones: (
        None if isinstance(what, refs.Described) else Played(what, lands, origins=frozenset(zones))
    ),
    _plays,
    objects,
    list_of(mapped("from $", lambda where: None if where.zone is Zone.LIBRARY else where.zone, place), "or"),
)
played_cards.add("cast* $ $ $ $", _spells, maybe(quantity), spell_kind, _source, _later_tests, penalty=-1)
played_cards.add(
    "play* $ $",
    lambda land, source: Played(refs.All(source), True, False, None if land == _LAND else land),
    _land,
    _source,
)
played_cards.add(
    "play* a $ $", lambda land, source: Played(refs.All(source), True, False, land, 1, True), _land, _source
)
played_cards.add(
    "cast* $ [of] the copies",
    lambda count: Played(refs.All(filters.Is(THE_COPIES)), only=filters.SPELL, most=count[1], chosen=True),
    quantity,
    penalty=-1,
)
played_cards.means("cast* the copies", Played(THE_COPIES), penalty=-1)
played_cards.add("play $ and cast $ $", _lands_and_spells, _land, spell_kind, _source)
played_cards.add("play a $ or cast (a|an) $ $", partial(_lands_and_spells, most=1), _land, spell_kind, _source)


played_cards.add(
    "play a $ $ or cast (a|an) $ $",
    lambda land, source, spell, same: _lands_and_spells(land, spell, source, 1) if source == same else None,
    _land,
    _source,
    spell_kind,
    _source,
)


def _at_once(played: Played, terms: Terms | None) -> Effect | None:
    terms = terms or Terms()
    if terms.until or terms.when:
        return None
    what, way = played.cards, terms.way
    anything = played.only == filters.either(_LAND, filters.SPELL) and not played.chosen
    if played.only and not anything and not (played.chosen and not played.lands):
        return None
    if played.chosen and isinstance(what, refs.All):
        wanted = every(what.filter, *[AsSpell(played.only)] if played.only else [])
        what = refs.Choose(wanted, int(played.most == 1), played.most)
    return actions.Cast(
        what, way.costs, "", way.face == 1, way.traits, played.lands, way.extra, terms.only, played.origins
    )


action.add("$ $", _at_once, played_cards, terms_given)
action.add("$ $ if able", _at_once, played_cards, terms_given)


def permission_to(who: Ref, played: Played, terms: Terms | None) -> flow.Apply | None:
    terms = terms or Terms()
    tests = [test for test in (played.only, terms.only) if test and test != filters.SPELL]
    way = replace(terms.way, name="alternative") if terms.way.costs is not None else terms.way
    who = refs.All(who.filter) if isinstance(who, refs.Choose) else who
    if played.cards == refs.THIS and played.origins is None and not terms.until:
        return None
    rule = MayPlay(
        who, played.lands, played.spells, None if way == NO_TERMS else way, every(*tests) if tests else None,
        played.origins, played.most, when=terms.when,
    )  # fmt: skip
    cards = refs.All(filters.Is(played.cards)) if isinstance(played.cards, refs.TopCards) else played.cards
    return flow.Apply(cards, (rule,), terms.until or flow.FOREVER)


def _is_static(played: Played, terms: Terms | None) -> bool:
    return not played.chosen and not (terms and terms.until)


# One with no duration is a reading of last resort unless a duration comes before it, and then the only right one.
statement.add(
    "$ may $ $",
    lambda who, played, terms: permission_to(who, played, terms) if _is_static(played, terms) else None,
    player,
    played_cards,
    terms_given,
    penalty=-2,
)
clause.add(
    "$ may $ $",
    lambda who, played, terms: None if _is_static(played, terms) else permission_to(who, played, terms),
    player,
    played_cards,
    terms_given,
    penalty=-1,
)


def _while(when: Condition, until: flow.Duration, effect: Effect) -> Effect | None:
    if (
        not isinstance(effect, flow.Apply)
        or effect.duration != flow.FOREVER
        or not isinstance(effect.traits[0], MayPlay)
    ):
        return None
    return replace(effect, traits=(replace(effect.traits[0], when=when),), duration=until)


def _on_attacking(attacker: Filter, effect: Effect) -> Effect | None:
    attack = patterns.Does(Verb.ATTACK, every(attacker, filters.YOURS))
    return _while(conditions.Holds(amounts.Occurrences(attack), ">=", 1), flow.Duration("game"), effect)


def _next_turn(effect: Effect) -> Effect | None:
    timed = _while(YOUR_TURN, flow.Duration("next turn ends", refs.YOU), effect)
    return timed and substitute(timed, lambda node: replace(node, later=True) if isinstance(node, MayPlay) else None)


sentence.add("during any turn you attacked with $ , $", _on_attacking, any_such, clause)
sentence.add("during your next turn , $", _next_turn, clause)
sentence.add(
    "for as long as $ remain* exiled , $ if $",
    lambda what, effect, when: _while(when, flow.Duration(as_long_as=StillExiled(what)), effect),
    exiled_cards,
    clause,
    condition,
)
duration.means("until ~ is cast from exile", flow.Duration(as_long_as=NotYetCast()))
duration.means("until you exile another card with ~", flow.Duration(as_long_as=LastExiled()))


def _is_mistimed(found: Functioning) -> bool:
    """A condition written after a lasting permission may be meant for the moment of playing."""
    return any(isinstance(one.effect, flow.Apply) and find(one.effect, MayPlay) for one in find(found, flow.Provided))


def _is_adrift(found: Functioning) -> bool:
    """A card's own permission names its zone, and a static ability has no "if you do" of its own."""
    if not isinstance(found, Static):
        return False
    unplaced = found.subject == refs.THIS and any(one.origins is None for one in find(found, MayPlay))
    return unplaced or (found.only_if is not None and flow.is_about_did(found.only_if))


FLAWS.extend((_is_mistimed, _is_adrift))


def _asks_whether_it_was_played(found: Functioning) -> bool:
    """After a permission that lasts, "if you do" is about a later moment."""
    for steps in (one.effects for one in find(found, flow.Sequence)):
        for first, second in pairwise(steps):
            asks = isinstance(second, flow.Reflexive) or (
                isinstance(second, flow.If) and flow.is_about_did(second.condition)
            )
            if asks and isinstance(first, flow.Apply) and find(first, MayPlay):
                return True
    return False


FLAWS.append(_asks_whether_it_was_played)
