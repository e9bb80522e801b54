"""Sentences that follow a permission, about the spell that is cast with it."""

from dataclasses import replace

from engine.abilities import changes, conditions, filters, flow, patterns
from engine.abilities.ability import Static
from engine.abilities.mana import ManaCost
from engine.abilities.node import Ability, Filter, Trait
from engine.abilities.permissions import IfCast, OnTerms, on_terms
from engine.abilities.replacements import EntersTapped, EntersWith, Redirect, Replace, as_this_enters
from engine.abilities.rule_changes import CostChange, Way
from engine.abilities.rule_changes.casting import SpellTraits
from engine.abilities.terms import Verb, Zone
from engine.oracle.grammar import Rule, mapped, maybe, run_of, table
from engine.oracle.phrases import (
    ability,
    costs,
    counters,
    duration,
    granted,
    mana_cost,
    qualifier,
    sentence,
)
from engine.oracle.topics.abilities import static
from engine.oracle.topics.casting_terms import FLASH, MANA_COST, of_the_spell, spell_kind, spending
from engine.oracle.topics.conditions import definite, simple
from engine.oracle.topics.sentences import body
from engine.oracle.topics.words import less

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


def _costs_differ(only: Filter, mana: ManaCost, less: bool) -> OnTerms | None:
    return None if "X" in mana.symbols else OnTerms(_having(only, CostChange(mana, less)))


_rider.add(
    "you may cast $ this way without paying their mana costs",
    lambda only: OnTerms(_having(only, Way("alternative", ()))),
    spell_kind,
)
_rider.add("$ cost* $ $ to cast [this way]", _costs_differ, _cast_so, mana_cost, less)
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
    f"$ [you] $ rather than (pay|paying) {MANA_COST}",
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
