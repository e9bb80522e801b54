"""Predicates that change size and abilities, and how predicates join a subject."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from engine.abilities import actions, amounts, changes, filters, flow, patterns, refs, types
from engine.abilities.ability import Keyword
from engine.abilities.actions.continuous import ApplyToGroup
from engine.abilities.durations import NotYet
from engine.abilities.node import Amount, Change, Effect, Ref, RuleChange, Trait
from engine.abilities.rule_changes import restrictions
from engine.abilities.terms import Verb
from engine.oracle.grammar import Rule, flag, list_of, mapped, maybe, starting, table
from engine.oracle.phrases import (
    Noun,
    Traits,
    clause,
    condition,
    duration,
    event,
    granted,
    keyword,
    keyword_name,
    noun,
    objects,
    per,
    player,
    predicate,
    sentence,
    statement,
    thing,
)
from engine.oracle.topics.numbers import scaled
from engine.oracle.topics.tokens import figure
from engine.oracle.topics.words import sign

BE = "(is|are|'s|become*)"
GAIN = "(gain*|has|have)"
Timed = tuple[Traits, flow.Duration]

_signed: Rule[Amount] = Rule()
_signed.add("$ $", lambda direction, count: amounts.times(1 if direction == "+" else -1, count), sign, figure)
_bonus: Rule[changes.Pump] = Rule()
_bonus.add("$ / $", changes.Pump, _signed, _signed)


def _pump(bonus: changes.Pump, times: Amount | None) -> Traits:
    return (changes.Pump(scaled(bonus.power, times), scaled(bonus.toughness, times)),)


def one_of(*options: tuple[str, Traits]) -> Traits:
    return (changes.YourChoice(tuple(changes.Alternative(label, traits) for label, traits in options)),)


def _either_bonus(*bonuses: changes.Pump) -> Traits | None:
    def words(amount: Amount) -> str:
        return f"{amount:+}" if isinstance(amount, int) else "+X" if amount == amounts.X() else "-X"

    return one_of(*((f"{words(one.power)}/{words(one.toughness)}", (one,)) for one in bonuses))


predicate.add("get* [an additional] $ $", _pump, _bonus, maybe(per))
predicate.add(
    "get* $ $ and $ $", lambda a, per_a, b, per_b: _pump(a, per_a) + _pump(b, per_b), _bonus, per, _bonus, per
)
predicate.add("get* [your choice of] $ or $", _either_bonus, _bonus, _bonus)
predicate.add("also $", lambda traits: traits, predicate)

predicate.add(f"{GAIN} $", lambda abilities: (changes.Gain(abilities),), granted)
predicate.add(
    "gain* [your choice of] $",
    lambda options: one_of(*((one.name, (changes.Gain((one,)),)) for one in options)),
    list_of(keyword, "or", least=2),
    penalty=1,
)
sentence.add(
    "choose $ . $ gain* that ability $",
    lambda options, who, until: flow.Apply(
        who, one_of(*((one.name, (changes.Gain((one,)),)) for one in options)), until
    ),
    list_of(keyword, "or", least=2),
    objects,
    duration,
)
_losable: Rule[str] = Rule[str]().include(keyword_name).means("all landwalk abilities", "landwalk")
predicate.add("lose* $", lambda names: (changes.Lose(names),), list_of(_losable, "and"))
predicate.add(
    "lose* [your choice of] $",
    lambda names: one_of(*((name, (changes.Lose((name,)),)) for name in names)),
    list_of(keyword_name, "or", least=2),
)
predicate.add("can't have [or gain] $", lambda names: (changes.CantHave(names),), list_of(keyword_name, "or"))
predicate.means("lose* all abilities", (changes.Lose(),)).means("lose* all other abilities", (changes.LoseOthers(),))
predicate.means("lose* all abilities except mana abilities", (changes.LoseAllButMana(),))
predicate.means("lose* this ability", (changes.LoseThisAbility(),))
_ability_kinds: Rule[tuple[str, ...]] = table(
    {"activated": ("activated",), "activated and triggered": ("activated", "triggered"), "loyalty": ("loyalty",)}
)
predicate.add(
    f"{GAIN} (all|the) $ abilities of $",
    lambda kinds, others: (changes.GainFrom(others, kinds),),
    _ability_kinds,
    objects,
)
predicate.add(
    "has all activated abilities of $ . you may activate each of those abilities only once each turn",
    lambda others: (changes.GainFrom(others, once_a_turn=True),),
    objects,
)
predicate.means(
    f"({BE} (every creature type|all creature types)|gain* all creature types)",
    (changes.AddTypes(types.CREATURE_TYPES),),
)


class OnlyTheseTypes(Trait):
    """ "Loses all other card types". None is left after `merged`."""


def merged(*groups: Traits) -> Traits:
    """One spelling for the same traits, however their words were grouped."""
    traits = [trait for group in groups for trait in group]
    if OnlyTheseTypes() in traits and any(isinstance(trait, changes.SetTypes) for trait in traits):
        traits.remove(OnlyTheseTypes())
        traits = [replace(one, only=True) if isinstance(one, changes.SetTypes) else one for one in traits]
    found: list[Trait] = []
    for trait in traits:
        if isinstance(trait, changes.Gain) and found and isinstance(last := found[-1], changes.Gain):
            found[-1] = changes.Gain(last.abilities + trait.abilities)
        else:
            found.append(trait)
    return tuple(found)


loose_predicates: Rule[Traits] = mapped("$", lambda groups: merged(*groups), list_of(predicate, "and"))
"""These may still need an earlier sentence to make sense."""
loose_predicates.add("$ and $", lambda first, rest: merged(first, rest), predicate, loose_predicates, penalty=1)
predicates: Rule[Traits] = mapped("$", lambda traits: None if OnlyTheseTypes() in traits else traits, loose_predicates)

_PLAYERS_KEYWORDS = ("hexproof", "shroud", "protection")
_OF_CREATURES = (
    restrictions.Must, restrictions.Company, restrictions.CombatTax, restrictions.Escort, restrictions.Goaded,
    restrictions.StaysTapped, restrictions.ExtraBlocks, restrictions.MustBlockEach, restrictions.AssignsDamage,
)  # fmt: skip
_AGAINST = (restrictions.Cant, restrictions.CantBe, restrictions.Must)
_PLAYERS_VERBS = (Verb.GAIN_LIFE, Verb.LOSE_LIFE, Verb.DRAW, Verb.CAST, Verb.PLAY_LAND, Verb.SEARCH)
_OF_PLAYERS = (restrictions.HandSize, restrictions.ExtraLands, restrictions.UntapLimit, restrictions.MustAttackWith)


def _suits_players(trait: Trait) -> bool:
    """613.10"""
    if isinstance(trait, changes.Gain):
        return all(isinstance(one, Keyword) and one.name in _PLAYERS_KEYWORDS for one in trait.abilities)
    if isinstance(trait, changes.Lose):
        return set(trait.keywords or [""]) <= set(_PLAYERS_KEYWORDS)
    if isinstance(trait, restrictions.CantBe):
        return trait.verb in (Verb.TARGET, Verb.ATTACH, Verb.ATTACK)
    return isinstance(trait, RuleChange) and not isinstance(trait, _OF_CREATURES)


class Subject(NamedTuple):
    ref: Ref
    singly: bool
    """Whether it says "each"."""


_subject: Rule[Subject] = mapped(
    "$ [each]", lambda ref: Subject(ref, True), starting(lambda word: word == "each", objects)
)
_subject.add(
    "$ $", lambda ref, each: Subject(ref, bool(each)), starting(lambda word: word != "each", objects), flag("each")
)


def _about_objects(subject: Ref, traits: Traits, singly: bool = True) -> flow.Apply | None:
    only_players_do = any(isinstance(trait, restrictions.Cant) and trait.verb in _PLAYERS_VERBS for trait in traits)
    if any(isinstance(trait, _OF_PLAYERS) for trait in traits) or (
        only_players_do and not filters.names_players(subject)
    ):
        return None
    if filters.names_players(subject) and not all(map(_suits_players, traits)):
        return None
    # No object copies or blocks itself, so there a pronoun can't mean each of them.
    about_another = any(
        isinstance(trait, changes.BecomeCopy) or (isinstance(trait, _AGAINST) and filters.Is in map(type, trait.below))
        for trait in traits
    )
    if isinstance(subject, refs.All) and (about_another or not singly):
        return ApplyToGroup(subject, traits)
    return flow.Apply(subject, traits)


def _about_players(subject: Ref, traits: Traits) -> flow.Apply | None:
    return flow.Apply(subject, traits) if all(map(_suits_players, traits)) else None


statement.add("$ $", lambda who, traits: _about_objects(who.ref, traits, who.singly), _subject, predicates)
statement.add("$ [each] $", _about_players, player, predicates)


def _pumped_for_each(effect: flow.Apply, until: flow.Duration, times: Amount) -> flow.Apply | None:
    *others, last = effect.traits
    if type(last) is not changes.Pump or any(isinstance(trait, changes.Pump) for trait in others):
        return None
    return replace(effect, traits=(*others, *_pump(last, times)), duration=until)


clause.add("$ $ $", _pumped_for_each, statement, duration, per)

timed_within: Rule[Timed] = Rule()
"""A predicate with its duration among its words: "attacks this turn if able"."""
_timed: Rule[Timed] = Rule[Timed]().include(timed_within)
_timed.add("$ $", lambda traits, until: (traits, until), predicates, duration)
_timed.add("get* $ $ $", lambda bonus, until, times: (_pump(bonus, times), until), _bonus, duration, per)
timed_within.add(
    "$ until $",
    lambda traits, until: (
        (traits, flow.Duration(as_long_as=NotYet(until))) if isinstance(until, patterns.Does) else None
    ),
    predicates,
    event,
    penalty=5,
)
_timed_parts: Rule[tuple[Timed, ...]] = mapped("$", lambda one: (one,), timed_within)
_timed.add(
    "$ $ if $",
    lambda traits, until, test: ((changes.Provided(traits, test),), until),
    predicates,
    duration,
    condition,
    penalty=4,
)
_timed_parts.include(list_of(_timed, "and", least=2))
_timed_parts.add(
    "$ and $",
    lambda traits, last: ((traits, flow.FOREVER), last) if _is_gain(traits) else None,
    predicates,
    timed_within,
    penalty=1,
)
_timed_parts.add("$ [,] and $", lambda first, traits: (first, (traits, flow.FOREVER)), _timed, predicates, penalty=3)


def _is_gain(traits: Traits) -> bool:
    return all(isinstance(trait, changes.Gain) for trait in traits)


def _again(subject: Ref) -> Ref:
    if isinstance(subject, refs.Counted):
        return refs.Pronoun(filters.PLAYER if filters.names_players(subject) else None, plural=subject.most != 1)
    return subject


def _each_timed(subject: Ref, parts: tuple[Timed, ...], singly: bool = True) -> Effect | None:
    """One effect for each part, but the characteristics of a group are all changed for the same objects (611.2c)."""
    together = isinstance(subject, refs.Several) or (
        isinstance(subject, refs.All) and sum(any(isinstance(one, Change) for one in part[0]) for part in parts) > 1
    )
    if together and len({until for _, until in parts}) == 1:
        parts = ((merged(*(traits for traits, _ in parts)), parts[0][1]),)
    elif isinstance(subject, refs.Several):
        return None
    build = _about_players if filters.names_players(subject) else partial(_about_objects, singly=singly)
    effects = [
        (found := build(_again(subject) if place else subject, traits)) and replace(found, duration=until)
        for place, (traits, until) in enumerate(parts)
    ]
    return None if None in effects else flow.then(*(one for one in effects if one))


clause.add("$ $", lambda who, parts: _each_timed(who.ref, parts, who.singly), _subject, _timed_parts)
clause.add("$ [each] $", _each_timed, player, _timed_parts)


def _source_also(first: Effect, parts: tuple[Timed, ...]) -> Effect | None:
    """ "~ deals 2 damage to any target and doesn't untap during your next untap step." """
    if not isinstance(first, actions.DealDamage) or first.source != refs.THIS:
        return None
    return (rest := _each_timed(refs.THIS, parts)) and flow.then(first, rest)


_after_damage: Rule[tuple[Timed, ...]] = mapped("$", lambda one: (one,), _timed)
_damage: Rule[Effect] = Rule()
_damage.add("~ deals $ damage to $", lambda size, to: actions.DealDamage(refs.THIS, size, to), figure, thing)
clause.add("$ and $", _source_also, _damage, _after_damage, penalty=3)

_if_so: Rule[Traits] = Rule()
_if_so.add("$ if $", lambda traits, test: (changes.Provided(traits, test),), predicates, condition)
_last_ones = list_of(_if_so, "and", least=2)
_partly: Rule[Traits] = mapped("$", lambda parts: merged(*parts), _last_ones)
_partly.add("$ , $", lambda first, parts: merged(first, *parts), predicate, _last_ones, penalty=-1)
clause.add(
    "$ , $ $", lambda until, subject, traits: flow.Apply(subject, traits, until), duration, objects, _partly, penalty=2
)


def _of_a_type_chosen_now(described: Noun, parts: tuple[Timed, ...]) -> Effect | None:
    effect = _each_timed(refs.All(filters.every(described.filter, filters.HasChosen("type"))), parts, singly=False)
    return effect and flow.then(actions.ChooseWord("creature type"), effect)


clause.add("$ of the creature type of your choice $", _of_a_type_chosen_now, noun, _after_damage, penalty=2)
