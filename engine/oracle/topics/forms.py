"""Becoming, or being, another type or colour (205.1, 105.3)."""

from dataclasses import replace
from typing import NamedTuple

from engine.abilities import actions, amounts, changes, filters, flow, refs, types
from engine.abilities.ability import SpecialAction, Static
from engine.abilities.actions.continuous import EndOwnEffect, EntersAs, Offers
from engine.abilities.mana import ManaCost
from engine.abilities.node import Amendment, Amount, Change, Effect, Node, Ref, find, substitute
from engine.abilities.terms import EVERYWHERE, Zone
from engine.keywords import evergreen
from engine.oracle.grammar import Rule, flag, list_of, mapped, maybe, run_of, table, token
from engine.oracle.phrases import (
    Traits,
    ability,
    action,
    amount,
    card_name,
    duration,
    granted,
    its,
    mana_cost,
    objects,
    predicate,
    qualifier,
    sentence,
    statement,
    type_word,
)
from engine.oracle.topics.characteristics import BE, OnlyTheseTypes, loose_predicates, merged, one_of, predicates
from engine.oracle.topics.tokens import colors, size

Changes = tuple[Change, ...]
_ITS = "(its|their|his|her)"
_ALL_COLORS = frozenset(types.COLORS)
_BASIC_TYPES = frozenset(types.BASIC_LAND_MANA)


class Adding(NamedTuple):
    types: bool = False
    colors: bool = False


_adding: Rule[Adding] = table(
    {
        f"in addition to {_ITS} other [creature|land|card] types": Adding(types=True),
        f"in addition to {_ITS} other colors and [creature] types": Adding(True, True),
        f"in addition to {_ITS} other colors": Adding(colors=True),
        "(that's|that are) still [a|an] (land*|planeswalker|enchantment|artifact)": Adding(types=True),
    }
)
_supertype = table({word.lower(): word for word in types.SUPERTYPES})
_kind: Rule[str] = mapped("$", lambda word: word[0], type_word)
_kinds: Rule[frozenset[str]] = mapped("$", frozenset, run_of(Rule[str]().include(_kind).include(_supertype)))
_colors: Rule[frozenset[str]] = Rule[frozenset[str]]().include(colors).means("all colors", _ALL_COLORS)

base_size: Rule[changes.SetSize] = mapped("base power and toughness $", lambda stats: changes.SetSize(*stats), size)
base_size.add("[base] power and [base] toughness each equal to $", lambda both: changes.SetSize(both, both), amount)
base_size.add(
    "[base] power and toughness equal to $ power and toughness",
    lambda other: (
        None
        if isinstance(other, refs.Counted)
        else changes.SetSize(amounts.StatOf(other, "power"), amounts.StatOf(other, "toughness"))
    ),
    its,
)
_extra: Rule[Changes] = mapped("$", lambda abilities: (changes.Gain(abilities),), granted)
_extra.add("$", lambda stats: (stats,), base_size)
_extra.means("all creature types", (changes.AddTypes(types.CREATURE_TYPES),))


def _flat(groups: tuple[Changes, ...]) -> Changes:
    return tuple(one for one in merged(*groups) if isinstance(one, Change))


_detail: Rule[Changes] = mapped("with $", _flat, list_of(_extra, "and"))
_detail.add("named $", lambda name: (changes.Rename(name),), card_name)
_details: Rule[Changes] = mapped("$", _flat, run_of(_detail))


class Form(NamedTuple):
    types: frozenset[str]
    colors: frozenset[str] | None
    size: tuple[Amount, Amount] | None


_form: Rule[Form] = Rule()
_form.add(
    "[a|an] $ $ $ $",
    lambda supertype, stats, own, words: Form(words | {supertype} if supertype else words, own, stats),
    maybe(_supertype), maybe(size), maybe(colors), _kinds,
)  # fmt: skip
_form.add("[a|an] $ $", lambda own, stats: Form(frozenset(), own, stats), colors, size)
_form.add("$", lambda words: Form(frozenset(words), None, None), list_of(_supertype, "and", least=2))
_form.add("[a|an] $", lambda words: Form(frozenset(words), None, None), list_of(_kind, "and", least=2), penalty=1)


def _becomes(form: Form, before: Changes | None, adding: Adding | None, after: Changes | None) -> Changes | None:
    """205.1a-b"""
    if after and not adding:
        return None
    adding = adding or Adding()
    found: list[Change] = []
    if form.types:
        found += [
            changes.AddTypes(form.types)
            if adding.types or form.types <= types.SUPERTYPES
            else changes.SetTypes(form.types)
        ]
    found += [changes.SetColors(form.colors, adding.colors)] if form.colors is not None else []
    found += [changes.SetSize(*form.size)] if form.size else []
    return _flat((tuple(found), before or (), after or ()))


new_form: Rule[Changes] = Rule()
"""a 3/3 red Dragon creature with flying in addition to its other types"""
new_form.add("$ $ $ $", _becomes, _form, maybe(_details), maybe(_adding), maybe(_details))
new_form.add(
    "$ $", lambda own, adding: (changes.SetColors(own, bool(adding and adding.colors)),), _colors, maybe(_adding)
)
new_form.add(
    "$ and $ $",
    lambda first, second, adding: _becomes(first._replace(types=first.types | second.types), None, adding, None)
    if second.colors is None and second.size is None and adding.types and first.size else None,
    _form, _form, _adding, penalty=2,
)  # fmt: skip
for _words, _types in {
    "basic land": _BASIC_TYPES,
    "land": types.LAND_TYPES,
    "nonbasic land": types.LAND_TYPES - _BASIC_TYPES,
}.items():
    new_form.means(f"every {_words} type [in addition to {_ITS} other types]", (changes.AddTypes(_types),))
predicate.add(f"{BE} [also] $", lambda found: found, new_form)
predicate.means("gain* all basic land types", (changes.AddTypes(_BASIC_TYPES),))

_too = flag(f"in addition to {_ITS} other [creature|land] (types|colors)")
predicate.add(
    f"({BE}|has|have) (the chosen [creature|basic land|land] type|that type) $",
    lambda too: (changes.ChosenType(bool(too)),),
    _too,
)
predicate.add(f"{BE} (the chosen|that) color $", lambda too: (changes.ChosenColor(bool(too)),), _too)
for _asking in (changes.Asking("creature type"), changes.Asking("basic land type")):
    predicate.add(
        "become* $ $",
        lambda asking, too: (asking, changes.ChosenType(bool(too))),
        table({f"the {_asking.kind} of your choice": _asking}),
        _too,
    )
predicate.means("become* the color of your choice", (changes.Asking("color"), changes.ChosenColor()))
predicate.means("become* the color or colors of your choice", (changes.Asking("colors"), changes.ChosenColor()))


def _label(found: Changes) -> str:
    words = [one.types for one in found if isinstance(one, changes.SetTypes | changes.AddTypes)]
    words += [one.colors for one in found if isinstance(one, changes.SetColors) and not words]
    return " ".join(sorted(words[0] - types.CARD_TYPES or words[0])) if words else ""


predicate.add(
    "become* [your choice of] $",
    lambda forms: (
        one_of(*((_label(one), one) for one in forms)) if len(set(map(_label, forms))) == len(forms) else None
    ),
    list_of(new_form, "or", least=2),
)

_NOT = "(isn't|aren't|is not|'s not|are not|is no longer|'s no longer|are no longer)"
predicate.add(f"{_NOT} [a|an] $", lambda words: (changes.RemoveTypes(words),) if len(words) == 1 else None, _kinds)
_LOST: dict[str, Traits] = {
    "other card types": (OnlyTheseTypes(),),
    "other card types and abilities": (OnlyTheseTypes(), changes.LoseOthers()),
    "other abilities , card types , and creature types": (OnlyTheseTypes(), changes.LoseOthers()),
    "other abilities and card types": (OnlyTheseTypes(), changes.LoseOthers()),
    "creature types": (changes.RemoveTypes(types.CREATURE_TYPES),),
    "land types": (changes.RemoveTypes(types.LAND_TYPES),),
    "land types and abilities": (changes.RemoveTypes(types.LAND_TYPES), changes.Lose()),
}
for _words, _traits in _LOST.items():
    predicate.means(f"lose* all {_words}", _traits)

predicate.means("(has|have) no abilities", (changes.Lose(),))
predicate.add(
    "becomes an aura with $",
    lambda _: (changes.AddTypes(frozenset({"Aura"})), changes.Gain((evergreen.enchant(filters.CREATURE_PUT_THERE),))),
    token(lambda word: word.startswith('"enchant creature put onto the battlefield with ') or None),
)

_THEM = refs.Pronoun(plural=True)
_they_are: Rule[Traits] = mapped("they're $", lambda found: found, new_form)
_they_are.add("they're $ [,] and [they] $", merged, new_form, predicates)
_they_are.add(
    "they're (not|no longer) $", lambda words: (changes.RemoveTypes(words),) if len(words) == 1 else None, _kinds
)
statement.add("$", lambda traits: flow.Apply(_THEM, traits), _they_are)
_PRONOUN = "(it|he|she|they)"
statement.add(
    f"$ $ [,] and {_PRONOUN} $",
    lambda subject, first, more: (
        flow.Apply(subject, traits)
        if OnlyTheseTypes() in more and OnlyTheseTypes() not in (traits := merged(first, more))
        else None
    ),
    objects,
    predicates,
    loose_predicates,
)


def retaining(node: Node) -> Node | None:
    """205.1b"""
    return changes.AddTypes(node.types) if isinstance(node, changes.SetTypes) else None


class StillA(Amendment):
    """ "It's still a land." """

    def amend(self, previous: Effect) -> Effect | None:
        done = substitute(flow.Sequence((previous,)), retaining).effects[0]
        return None if done == previous else done


still: Rule[bool] = mapped("(it's|they're|he's|she's|that land is|~ is) still [a|an] $", lambda _: True, _kinds)
sentence.add("$", lambda _: StillA(), still, penalty=-3)


class IsAsItEnters(Amendment):
    """ "Return it to the battlefield. It's an enchantment." (611.2e)"""

    traits: Traits

    def amend(self, previous: Effect) -> Effect | None:
        puts = [one for one in find(previous, actions.Put) if one.to is Zone.BATTLEFIELD]
        if len(puts) != 1:
            return None
        if earlier := [one for one in find(previous, EntersAs) if one.effect is puts[0]]:
            old, new = earlier[0], replace(earlier[0], traits=merged(earlier[0].traits, self.traits))
            return substitute(flow.Sequence((previous,)), lambda node: new if node is old else None).effects[0]
        if any(puts[0] in together.instructions for together in find(previous, flow.Together)):
            return None
        entering = EntersAs(puts[0], self.traits)
        return substitute(flow.Sequence((previous,)), lambda node: entering if node is puts[0] else None).effects[0]


def _is_as_it_enters(subject: Ref, first: Changes, more: Traits | None) -> Effect | None:
    traits = merged(first, more or ())
    plain = all(isinstance(one, Change) and not find(one, refs.Pronoun) for one in traits)
    return IsAsItEnters(traits) if plain and isinstance(subject, refs.Pronoun) else None


_and_more = maybe(mapped(f"[,] and [{_PRONOUN}] $", lambda traits: traits, loose_predicates))
sentence.add("$ (is|'s|are) $ $", _is_as_it_enters, objects, new_form, _and_more, penalty=-2)
sentence.add(
    "$ (has|have) $ $",
    lambda what, abilities, more: _is_as_it_enters(what, (changes.Gain(abilities),), more),
    objects,
    granted,
    _and_more,
    penalty=-2,
)
sentence.add("$", lambda traits: _is_as_it_enters(_THEM, (), traits), _they_are, penalty=-2)


def _defining(found: Changes) -> Static | None:
    """604.3a: colours and subtypes that an object gives itself work everywhere."""
    subtypes = all(isinstance(one, changes.AddTypes) and one.types <= types.SUBTYPES for one in found)
    if not subtypes and not all(isinstance(one, changes.SetColors) for one in found):
        return None
    return Static(refs.THIS, found, defining=True, zones=EVERYWHERE)


ability.add("~ is $ .", _defining, new_form, penalty=-1)
ability.means(
    "~ is every creature type .",
    Static(refs.THIS, (changes.AddTypes(types.CREATURE_TYPES),), defining=True, zones=EVERYWHERE),
    -1,
)
ability.add(
    "~ is also [a|an] $ .",
    lambda words: _defining((changes.AddTypes(frozenset(words)),)),
    list_of(_kind, "and"),
    penalty=-2,
)
ability.add(
    "as long as ~ isn't on the battlefield , it 's $ .",
    lambda found: Static(refs.THIS, found, zones=EVERYWHERE - {Zone.BATTLEFIELD}),
    new_form,
    penalty=-3,
)

_ELSEWHERE = filters.either(*(filters.InZone(zone) for zone in Zone if zone in EVERYWHERE - {Zone.BATTLEFIELD}))
qualifier.means("that (aren't|isn't) on the battlefield", _ELSEWHERE, penalty=-1)


def _until_paid(effect: flow.Apply, then: Effect, mana: ManaCost) -> Effect | None:
    """116.2c"""
    if effect.subject != refs.THIS or changes.LoseThisAbility() not in effect.traits:
        return None
    text = f"Pay {mana} to end this effect"
    ending = SpecialAction("end effect", (actions.PayMana(mana),), EndOwnEffect(), text=text, rule="116.2c")
    return flow.then(replace(effect, traits=(*effect.traits, Offers(ending))), then)


sentence.add("$ . $ . you may pay $ to end this effect", _until_paid, statement, sentence, mana_cost)


_OF_THE_FIRST = refs.All(filters.every(filters.permanent("Land"), filters.HasChosen("type")))
sentence.add(
    "$ and a basic land type . each land of the first chosen type becomes the second chosen type $",
    lambda first, until: flow.then(
        first, flow.Apply(_OF_THE_FIRST, (changes.Asking("basic land type"), changes.ChosenType()), until)
    ),
    action,
    duration,
)
