"""Playing cards from other zones, at other times and for other costs (601.3)."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from engine.abilities import actions, amounts, changes, conditions, filters, flow, patterns, refs, types
from engine.abilities.ability import Functioning, Static
from engine.abilities.actions.spells import THE_COPIES
from engine.abilities.casting import AsSpell, LastExiled, NotYetCast, StillExiled
from engine.abilities.filters import every
from engine.abilities.mana import ManaCost
from engine.abilities.node import Ability, Amount, Condition, Effect, Filter, Ref, Trait, find, substitute
from engine.abilities.permissions import NO_TERMS, IfCast, OnTerms, joined, on_terms
from engine.abilities.replacements import EntersTapped, EntersWith, Redirect, Replace, as_this_enters
from engine.abilities.rule_changes import AsThough, CastOnlyIf, CostChange, MayPlay, Way
from engine.abilities.rule_changes.casting import CastAsThoughFlash, Sees, SpellTraits
from engine.abilities.rule_changes.paying import SpendAsThough
from engine.abilities.terms import Verb, Zone
from engine.oracle.checking import CASTING_TRAITS, FLAWS
from engine.oracle.grammar import Rule, Text, list_of, mapped, maybe, run_of, starting, table
from engine.oracle.phrases import (
    Costs,
    Noun,
    ability,
    action,
    any_such,
    clause,
    compared,
    condition,
    costs,
    counters,
    duration,
    granted,
    keyword_name,
    mana_cost,
    noun,
    objects,
    place,
    player,
    qualifier,
    sentence,
    statement,
    whose,
)
from engine.oracle.topics.abilities import static
from engine.oracle.topics.conditions import YOUR_TURN, definite, simple
from engine.oracle.topics.moving import is_located
from engine.oracle.topics.references import quantity
from engine.oracle.topics.sentences import body

CASTING_TRAITS += [MayPlay, CastAsThoughFlash]
FLASH = AsThough("it had flash")
FREE = Way("", ())
_LAND = filters.HasType("Land")
_PLACING = (filters.InZone, filters.OwnedBy, filters.CastFrom, filters.Is, filters.ThisWay)

# What is paid

_GERUNDS = {
    "paying": "pay", "discarding": "discard", "sacrificing": "sacrifice", "exiling": "exile", "removing": "remove",
    "tapping": "tap", "returning": "return", "revealing": "reveal", "foraging": "forage", "collecting": "collect",
}  # fmt: skip


def of_the_spell(paid: Costs) -> Costs:
    """In a spell's cost, "its" is that spell's."""
    own = substitute(flow.Sequence(paid), lambda node: refs.THIS if isinstance(node, refs.Pronoun) else None)
    return own.effects


def _read_gerunds(text: Text, at: int) -> Iterator[tuple[Costs, int]]:
    if text.tokens[at] in _GERUNDS:
        for found in costs.read(Text([_GERUNDS.get(word, word) for word in text.tokens[at:-1]]), 0):
            yield of_the_spell(found.value), at + found.end


_paying: Rule[Costs] = Rule()
_paying.terminal(_read_gerunds, _GERUNDS.__contains__)

_MANA_COST = "(its|their|that spell's|that card's|~ 's) mana cost*"
_SPELLS = "(it|them|that spell|those spells|spells this way|a spell this way|that card|those cards)"
term: Rule[Way] = table({f"without paying {_MANA_COST}": FREE})
"""How a permission lets a spell be cast."""
term.add(f"by $ rather than [paying] {_MANA_COST}", lambda paid: Way("", paid), _paying)
term.add("by $ in addition to [paying] (its|their) other costs", lambda paid: Way("", extra=paid), _paying)
term.means("[and] as though (it|they) had flash", Way("", traits=(FLASH,)))
term.means("transformed", Way("", face=1))
spending: Rule[Way] = Rule()
_any_type = table({"color": False, "type": True})
_SPEND = "(you|they|that player) may spend mana as though it were mana of any $ to cast"
spending.add(f"{_SPEND} {_SPELLS}", lambda kind: Way("", traits=(SpendAsThough(kind),)), _any_type)
spending.add(
    f"mana of any $ can be spent to cast {_SPELLS}", lambda kind: Way("", traits=(SpendAsThough(kind),)), _any_type
)
term.add("[,] and $", lambda way: way, spending, penalty=-2)
term.means("and you may cast (it|them) as though (it|they) had flash", Way("", traits=(FLASH,)))


class Terms(NamedTuple):
    way: Way = NO_TERMS
    until: flow.Duration | None = None
    only: Filter | None = None
    when: Condition | None = None


def _spell_test(described: Noun) -> Filter | None:
    """What a spell must be, if the words say nothing of where its card is."""
    found = described.filter
    parts = found.filters if isinstance(found, filters.Or) else (found,)
    if not all(filters.SPELL in filters.conjuncts(part) for part in parts):
        return None
    return None if any(isinstance(one, _PLACING) for part in parts for one in filters.conjuncts(part)) else found


spell_kind: Rule[Filter] = mapped("$", _spell_test, noun)
_term: Rule[Terms] = mapped("$", Terms, term)
_term.add("$", lambda until: Terms(until=until), duration)
_term.add("if it's (a|an) $", lambda only: Terms(only=only), spell_kind)
_term.add(
    "if (that spell's|the spell's) mana value is $",
    lambda test: Terms(only=filters.Compare("mana value", *test)),
    compared,
)


_term.add("using (its|their) $ (ability|abilities)", lambda name: Terms(only=filters.Paid(name)), keyword_name)
_term.means("as an adventure", Terms(only=filters.HasType("Adventure")))
_term.means("during your turn", Terms(when=YOUR_TURN))


def _merged(each: tuple[Terms, ...]) -> Terms | None:
    way = NO_TERMS
    for one in each:
        way = joined(way, one.way)
    untils, tests = [one.until for one in each if one.until], [one.only for one in each if one.only]
    when = next((one.when for one in each if one.when), None)
    return None if untils[1:] or tests[1:] else Terms(way, next(iter(untils), None), next(iter(tests), None), when)


_terms = maybe(mapped("$", _merged, run_of(_term)))

_exiled = table({"(it|that card|the card)": refs.Pronoun(), "(they|those cards)": refs.Pronoun(plural=True)})
duration.add(
    "for as long as $ remain* exiled", lambda what: flow.Duration(as_long_as=StillExiled(what)), _exiled, penalty=-1
)

# What is played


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


def _spells(count: tuple[Amount, Amount | None] | None, only: Filter, source: Filter, more: Filter | None) -> Played:
    test = every(only, more) if more else only
    return Played(refs.All(source), only=test, most=count[1] if count else None, chosen=count is not None)


def _land_test(described: Noun) -> Filter | None:
    parts = [part for part in filters.conjuncts(described.filter) if part != filters.PERMANENT]
    words = {part.type for part in parts if isinstance(part, filters.HasType)}
    is_land = "Land" in words or words & types.SUBTYPES_OF["Land"]
    return (
        every(*parts) if is_land and not any(isinstance(part, (*_PLACING, filters.Status)) for part in parts) else None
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
_played: Rule[Played] = Rule()
_played.add("$ $", lambda lands, what: _cards(what, lands), _plays, objects)
_played.add(
    "$ $ $",
    lambda lands, what, zones: (
        None if isinstance(what, refs.Described) else Played(what, lands, origins=frozenset(zones))
    ),
    _plays,
    objects,
    list_of(mapped("from $", lambda where: None if where.zone is Zone.LIBRARY else where.zone, place), "or"),
)
_played.add("cast* $ $ $ $", _spells, maybe(quantity), spell_kind, _source, _later_tests, penalty=-1)
_played.add(
    "play* $ $",
    lambda land, source: Played(refs.All(source), True, False, None if land == _LAND else land),
    _land,
    _source,
)
_played.add("play* a $ $", lambda land, source: Played(refs.All(source), True, False, land, 1, True), _land, _source)
_played.add(
    "cast* $ [of] the copies",
    lambda count: Played(refs.All(filters.Is(THE_COPIES)), only=filters.SPELL, most=count[1], chosen=True),
    quantity,
    penalty=-1,
)
_played.means("cast* the copies", Played(THE_COPIES), penalty=-1)
_played.add("play $ and cast $ $", _lands_and_spells, _land, spell_kind, _source)
_played.add("play a $ or cast (a|an) $ $", lambda *parts: _lands_and_spells(*parts, most=1), _land, spell_kind, _source)


_played.add(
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


action.add("$ $", _at_once, _played, _terms)


def _permission(who: Ref, played: Played, terms: Terms | None) -> flow.Apply | None:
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
    lambda who, played, terms: _permission(who, played, terms) if _is_static(played, terms) else None,
    player,
    _played,
    _terms,
    penalty=-2,
)
clause.add(
    "$ may $ $",
    lambda who, played, terms: None if _is_static(played, terms) else _permission(who, played, terms),
    player,
    _played,
    _terms,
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
    _exiled,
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

# Spells from wherever they could be cast


def _on_spells(spells: Filter, way: Way, until: flow.Duration | None = None) -> flow.Apply | None:
    if way == NO_TERMS:
        return None
    plain = way == Way("", traits=way.traits)
    traits = way.traits if plain else (replace(way, name="alternative"),)
    return flow.Apply(refs.All(spells), traits, until or flow.FOREVER)


def _any_spells(who: Ref, described: Noun, terms: Terms | None, lasting: bool) -> flow.Apply | None:
    test = _spell_test(described)
    if not test or not terms or terms.only or terms.when or not described.plural or lasting != bool(terms.until):
        return None
    caster = filters.ControlledBy(refs.All(who.filter) if isinstance(who, refs.Choose) else who)
    return _on_spells(every(test, caster), terms.way, terms.until)


statement.add("$ may cast $ $", lambda *parts: _any_spells(*parts, lasting=False), player, noun, _terms, penalty=-2)
clause.add("$ may cast $ $", lambda *parts: _any_spells(*parts, lasting=True), player, noun, _terms, penalty=-1)


def _this_spell(way: Way) -> flow.Apply:
    trait = CastAsThoughFlash() if way == Way("", traits=(FLASH,)) else replace(way, name="alternative")
    return flow.Apply(refs.THIS, (trait,))


def _all_of(ways: tuple[Way, ...]) -> Way:
    return ways[0] if len(ways) == 1 else joined(ways[0], _all_of(ways[1:]))


_ways: Rule[Way] = mapped("$", _all_of, run_of(term))
statement.add("you may cast (~|it) $", _this_spell, _ways)

_once = table({"once during each of your turns ,": YOUR_TURN, "once each turn ,": conditions.AllOf(())})
_limited: Rule[Static] = Rule()


def _once_each_turn(when: Condition, played: Played, terms: Terms | None) -> Static | None:
    found = _permission(refs.YOU, played, terms)
    if not found or played.most != 1 or found.duration != flow.FOREVER:
        return None
    return Static(found.subject, tuple(replace(one, each_turn=True) for one in find(found, MayPlay)), when)


def _one_spell_each_turn(when: Condition, spells: Filter, way: Way) -> Static:
    return Static(
        refs.All(every(spells, filters.YOURS)), (replace(way, name="alternative", once_each_turn=True),), when
    )


_limited.add("$ you may $ $", _once_each_turn, _once, _played, _terms)
_limited.add("$ you may cast (a|an) $ $", _one_spell_each_turn, _once, spell_kind, _ways)
_limited.add(
    "$ you may $ rather than pay the mana cost for (a|an) $",
    lambda when, paid, spells: (
        _one_spell_each_turn(when, spells.filter, Way("", of_the_spell(paid)))
        if filters.zones_of(spells.filter) == {Zone.STACK}
        else None
    ),
    _once,
    costs,
    noun,
)


def _one_of_each_type() -> Static:
    each = [
        MayPlay(lands=word == "Land", spells=word != "Land", only=filters.HasType(word), most=1, each_turn=True)
        for word in sorted(types.PERMANENT_TYPES)
    ]
    named = tuple(replace(one, way=Way(getattr(one.only, "type", "").lower())) for one in each)
    return Static(refs.All(filters.cards_in(Zone.GRAVEYARD, refs.YOU)), named, YOUR_TURN)


_limited.means(
    "during each of your turns , you may play a land "
    "and cast a permanent spell of each permanent type from your graveyard",
    _one_of_each_type(),
)
static.include(_limited)
ability.means(
    "you may cast ~ from your graveyard , but not from anywhere else .",
    Static(
        refs.THIS,
        (
            MayPlay(lands=False, origins=frozenset({Zone.GRAVEYARD})),
            CastOnlyIf(conditions.Fits(refs.THIS, filters.CastFrom(Zone.GRAVEYARD))),
        ),
    ),
)

# Sentences about the spell that is cast

_EXILED_INSTEAD = Replace(patterns.Moves(filters.ITSELF, Zone.STACK, Zone.GRAVEYARD), Redirect(Zone.EXILE))
_BOTTOM_INSTEAD = replace(_EXILED_INSTEAD, rewrite=Redirect(Zone.LIBRARY, -1))
_cast_so: Rule[Filter] = table({"(that spell|those spells|that card)": filters.SPELL})
_cast_so.add("(a|an|each) $ cast this way", lambda test: test, spell_kind)
_cast_so.add("(a|an|each) $ you cast this way", lambda test: test, spell_kind)
_fate = table({"exile (it|them)": _EXILED_INSTEAD, "put it on the bottom of its owner's library": _BOTTOM_INSTEAD})


def _having(only: Filter, *traits: Trait, until: flow.Duration | None = None) -> Way:
    plain = only == filters.SPELL and until is None
    return Way("", traits=traits if plain else (SpellTraits(only, traits, until or flow.FOREVER),))


_rider: Rule[OnTerms] = mapped("$", OnTerms, spending)
_rider.add(
    "if $ would be put into (a|your|its owner's) graveyard [this turn] , $ instead",
    lambda only, fate: OnTerms(_having(only, fate)),
    _cast_so,
    _fate,
)
_less = table({"less": True, "more": False})


def _costs_differ(only: Filter, mana: ManaCost, less: bool) -> OnTerms | None:
    return None if "X" in mana.symbols else OnTerms(_having(only, CostChange(mana, less)))


_rider.add(
    "you may cast $ this way without paying their mana costs",
    lambda only: OnTerms(_having(only, Way("alternative", ()))),
    spell_kind,
)
_rider.add("$ cost* $ $ to cast [this way]", _costs_differ, _cast_so, mana_cost, _less)
_if_cast: Rule[Filter] = mapped("if you cast (a|an) $ this way ,", lambda test: test, spell_kind)
_if_cast.means("if you cast (it|~|that card) this way ,", filters.SPELL)
_rider.add(
    "if you cast (it|~) this way and it would be put into (a|your) graveyard , $ instead",
    lambda fate: OnTerms(Way("", traits=(replace(fate, event=patterns.Moves(filters.ITSELF, to=Zone.GRAVEYARD)),))),
    _fate,
)
_rider.add(
    "$ you cast it without paying its mana cost",
    lambda only: OnTerms(Way("alternative", ())) if only == filters.SPELL else None,
    _if_cast,
)
_rider.add("$ $", lambda only, way: OnTerms(way) if only == filters.SPELL else None, _if_cast, spending)
_rider.add(
    f"$ [you] $ rather than (pay|paying) {_MANA_COST}",
    lambda only, paid: OnTerms(Way("alternative", of_the_spell(paid))) if only == filters.SPELL else None,
    _if_cast,
    costs,
)
_rider.add("$ you may cast it as though it had flash", lambda only: OnTerms(_having(only, FLASH)), _if_cast)

_becomes: Rule[tuple[Trait, flow.Duration | None]] = table({"enters tapped": (as_this_enters(EntersTapped()), None)})
_becomes.add("enters with $ on it", lambda held: (as_this_enters(EntersWith(held)), None), counters)
_becomes.add("gains $ $", lambda gained, until: (changes.Gain(gained), until), granted, maybe(duration))
_IT = "(it|~|that creature|that artifact|that permanent|that spell)"
_rider.add(f"$ {_IT} $", lambda only, then: OnTerms(_having(only, then[0], until=then[1])), _if_cast, _becomes)
_if_you_do: Rule[OnTerms] = Rule()
_if_you_do.add(
    f"if you do , {_IT} $", lambda then: OnTerms(_having(filters.SPELL, then[0], until=then[1]), True), _becomes
)
sentence.include(_rider, penalty=-1).include(_if_you_do, penalty=2)
_CAST_THIS_WAY = filters.ThisWay(Verb.MOVE, Zone.STACK)
qualifier.means("(not|that weren't|that wasn't) cast this way", filters.Not(_CAST_THIS_WAY), penalty=1)
simple.add(
    "$ (wasn't|weren't) cast this way",
    lambda what: conditions.Untrue(conditions.Fits(what, _CAST_THIS_WAY)),
    definite,
    penalty=1,
)


def _with_riders(found: Static, riders: tuple[OnTerms, ...]) -> Ability | None:
    done: Static | None = found
    for rider in riders:
        done = done and on_terms(done, rider.terms, rider.lands_too)
    return done


ability.add(
    "$ . $ .", _with_riders, static, run_of(Rule[OnTerms]().include(_rider).include(_if_you_do), "."), penalty=-2
)

_THAT_CARD = "(it|that card|the card|the exiled card|a spell|that spell)"
sentence.add(f"if you don't cast {_THAT_CARD} [this way] , $", lambda then: IfCast(False, then), body)
sentence.add(f"if you cast {_THAT_CARD} this way , $", lambda then: IfCast(True, then), body, penalty=1)

# What players can see

_EVERYONE = refs.All(filters.PLAYER)


def _shown(cards: Filter, to: Ref = _EVERYONE) -> flow.Apply:
    return flow.Apply(refs.All(cards), (Sees(to),))


statement.means("play with the top card of your library revealed", _shown(filters.Is(refs.TopCards(refs.YOU))))
statement.add(
    "$ play* with the top card of their (library|libraries) revealed",
    lambda who: _shown(filters.Is(refs.TopCards(who))),
    player,
)
clause.add(
    "you may look at $ $",
    lambda what, until: (
        flow.Apply(what, (Sees(refs.YOU),), until) if isinstance(what, refs.Pronoun | refs.Linked) else None
    ),
    objects,
    duration,
    penalty=1,
)


def _looks_and(cards: Ref, rest: flow.Apply) -> flow.Apply | None:
    """Both are about the same cards."""
    plays = all(isinstance(trait, MayPlay) for trait in rest.traits)
    subject = substitute(rest.subject, lambda node: cards if isinstance(node, refs.Pronoun) else None)
    return (
        flow.Apply(cards if isinstance(subject, refs.Pronoun) else subject, (*rest.traits, Sees(refs.YOU)))
        if plays
        else None
    )


_seen: Rule[Ref] = table({"[the] cards exiled with ~": refs.Linked("exiled")})
_seen.means("the top card of your library any time", refs.TopCards(refs.YOU))
statement.add("you may look at $ [,] and $", _looks_and, _seen, statement, penalty=1)
statement.means("you may look at [the] cards exiled with ~", _shown(filters.Is(refs.Linked("exiled")), refs.YOU))
statement.means("play with your hand revealed", _shown(filters.cards_in(Zone.HAND, refs.YOU)))
statement.add("$ play* with their hand* revealed", lambda who: _shown(filters.cards_in(Zone.HAND, who)), player)
