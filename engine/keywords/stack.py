"""Keywords that work while a spell is on the stack, or as it resolves."""

from engine.abilities import actions, amounts, changes, conditions, filters, flow, patterns, refs
from engine.abilities import casting as nodes
from engine.abilities.ability import SpellAbility, Static, Triggered
from engine.abilities.node import Amount, Effect
from engine.abilities.replacements import Redirect, Replace
from engine.abilities.rule_changes import Cant, CantActivate
from engine.abilities.terms import ON_STACK, Verb, Zone
from engine.keywords.table import Meaning, itself, numbered, plain


def _when_cast(effect: Effect) -> Meaning:
    return (Triggered(patterns.CAST_THIS, effect, zones=ON_STACK),)


def _copies(times: Amount = 1) -> Effect:
    return actions.Copy(refs.THIS, times, new_targets=True)


@plain("storm", "702.40")
def storm() -> Meaning:
    return _when_cast(_copies(nodes.SpellsBefore()))


@plain("gravestorm", "702.69")
def gravestorm() -> Meaning:
    return _when_cast(_copies(amounts.Occurrences(patterns.dies(filters.ANYTHING))))


@plain("demonstrate", "702.144")
def demonstrate() -> Meaning:
    return _when_cast(flow.May(flow.then(_copies(), flow.By(refs.Choose(filters.OPPONENT), _copies()))))


@numbered("ripple", "702.60")
def ripple(cards: Amount) -> Meaning:
    return _when_cast(flow.May(nodes.Ripple(cards)))


@plain("split second", "702.61")
def split_second() -> Meaning:
    return (
        Static(filters.EVERYONE, (Cant(Verb.CAST, filters.OTHER),), zones=ON_STACK),
        Static(refs.All(filters.ANYTHING), (CantActivate(filters.EVERYONE, even_mana=False),), zones=ON_STACK),
    )


@plain("rebound", "702.88")
def rebound() -> Meaning:
    again = flow.Delay(flow.May(actions.Cast(refs.THIS, (), "rebound")), patterns.YOUR_UPKEEP)
    yours = conditions.Fits(refs.THIS, filters.every(filters.CastFrom(Zone.HAND), filters.OwnedBy(refs.YOU)))
    exile = Replace(nodes.ResolvesIntoGraveyard(), Redirect(Zone.EXILE, then=again))
    return (itself(exile, zones=ON_STACK, only_if=yours),)


@plain("cipher", "702.99")
def cipher() -> Meaning:
    return (SpellAbility(flow.May(nodes.Encode())),)


@plain("epic", "702.50")
def epic() -> Meaning:
    copy = actions.Copy(refs.THIS, new_targets=True, exceptions=(changes.Lose(("epic",)),))
    silence = flow.Apply(refs.YOU, (Cant(Verb.CAST),), flow.ALL_GAME)
    return (SpellAbility(flow.then(silence, flow.When(patterns.YOUR_UPKEEP, copy, flow.ALL_GAME))),)


@plain("paradigm", "702.192")
def paradigm() -> Meaning:
    return (SpellAbility(nodes.Paradigm()),)
