"""Countering and copying spells and abilities, changing their targets, and effects on the next spell."""

from dataclasses import replace

from engine.abilities import actions, amounts, changes, conditions, filters, flow, patterns, refs
from engine.abilities.actions.spells import ChangeTargets, CopyTargets, CounterSomeTo, ExileCountered
from engine.abilities.filters import every
from engine.abilities.node import Amount, Effect, Filter, Ref, Trait
from engine.abilities.permissions import NextSpellToo
from engine.abilities.replacements import EntersWith, as_this_enters
from engine.abilities.rule_changes import CantBe, CostChange, Way
from engine.abilities.rule_changes.casting import NextSpell
from engine.abilities.terms import Verb, Zone
from engine.oracle.grammar import Rule, flag, mapped, maybe, run_of, table
from engine.oracle.phrases import (
    Destination,
    Traits,
    action,
    clause,
    counters,
    destination,
    how_many,
    mana_cost,
    noun,
    objects,
    per,
    predicate,
    qualifier,
    sentence,
    thing,
)
from engine.oracle.topics.casting_terms import FLASH, spell_kind
from engine.oracle.topics.moving import arrival
from engine.oracle.topics.sentences import body
from engine.oracle.topics.tokens import copy_exceptions

action.add("counter* $", actions.Counter, objects)
_COUNTERED = "if (that spell|a spell|the spell) is countered this way ,"
_GRAVEYARD = "instead of (into that player's|putting it into its owner's|into its owner's) graveyard"
sentence.add(
    f"{_COUNTERED} put (it|that card) $ {_GRAVEYARD}",
    lambda to: None if to.zone is Zone.BATTLEFIELD else actions.CounterTo(to.zone, to.position),
    destination,
)
sentence.add(
    f"{_COUNTERED} exile it $ {_GRAVEYARD}", lambda how: ExileCountered(how or actions.PLAINLY), maybe(arrival)
)
sentence.add(
    f"{_COUNTERED} exile it {_GRAVEYARD} , then $",
    lambda then: flow.then(
        ExileCountered(actions.PLAINLY), flow.If(conditions.exists(filters.ThisWay(Verb.COUNTER)), then)
    ),
    body,
)
sentence.add(
    f"if (a|an) $ is countered this way , $ {_GRAVEYARD}",
    lambda only, to: CounterSomeTo(only, to.zone, to.how),
    spell_kind,
    mapped("put that card $", lambda to: None if to.position else to, destination).means(
        "exile it", Destination(Zone.EXILE)
    ),
    penalty=1,
)
action.add(
    "pay* $ plus an additional $ $",
    lambda base, more, times: (
        None
        if base.symbols or more.symbols
        else actions.PayMana(type(base)(1), amounts.Sum((base.generic, amounts.times(more.generic, times))))
    ),
    mana_cost,
    mana_cost,
    per,
    penalty=1,
)

_times: Rule[Amount] = table({"twice": 2, "an additional time": 1})
_times.add("$ times", lambda count: count, how_many)
_times.include(per)
_COPIES = "(the copy [they control]|the copies|that copy|those copies|their copy)"
_NEW_TARGETS = f"may choose (new targets|a new target) for {_COPIES}"
action.add(
    "(copy|copies) $ $ $ $",
    lambda what, times, changed, new: actions.Copy(what, times or 1, bool(new), changed or ()),
    objects,
    maybe(_times),
    maybe(copy_exceptions),
    flag(f"and {_NEW_TARGETS}"),
)
action.add(
    "copy $ , except it isn't legendary if the spell is legendary",
    lambda what: actions.Copy(what, exceptions=(changes.RemoveTypes(frozenset({"Legendary"})),)),
    objects,
)
clause.means(f"(you|they|that player|each of those players) {_NEW_TARGETS}", actions.NewTargets())
sentence.add(
    "copy $ , then return it to its owner's hand . you may choose new targets for the copy",
    lambda what: (
        flow.then(
            actions.Copy(replace(what, name="copied"), new_targets=True), actions.Put(refs.Bound("copied"), Zone.HAND)
        )
        if isinstance(what, refs.Target)
        else None
    ),
    objects,
)
clause.add("the copy targets $", CopyTargets, thing)
action.add(
    "(copy|copies) $ for each [other] $ [that] (the spell|that spell|that ability|it) could target . "
    "each copy targets a different one of those (creatures|permanents|permanents and players|players)",
    lambda what, each: actions.Copy(what, for_each_target=each.filter),
    objects,
    noun,
)

action.add(
    "choose* (new targets|a new target) for $",
    lambda what: ChangeTargets(what, every=True) if _is_no_copy(what) else None,
    objects,
)
action.add("change* any targets of $", lambda what: ChangeTargets(what, every=True), objects)
action.add(
    "change* (the|a) target of $ $",
    lambda what, to: ChangeTargets(what, to=to),
    objects,
    maybe(mapped("to $", lambda to: to, thing)),
)


def _is_no_copy(what: Ref) -> bool:
    """New targets for a copy are chosen as it is made (707.10c)."""
    return what not in (refs.Pronoun(filters.ANYTHING), refs.Pronoun(plural=True))


_next: Rule[Filter] = Rule()
_next.add(
    "the next $ you cast this turn $",
    lambda kind, more: every(kind, filters.YOURS, *more or ()),
    spell_kind,
    maybe(run_of(qualifier)),
)
of_a_spell: Rule[Traits] = mapped(
    "$",
    lambda traits: traits if all(isinstance(one, changes.Gain | CantBe | CostChange) for one in traits) else None,
    predicate,
)
of_a_spell.means("can be cast as though it had flash", (FLASH,))
of_a_spell.means("(can|may) be cast without paying its mana cost", (Way("alternative", ()),))
_of_the_next = Rule[Traits]().include(of_a_spell)
_of_the_next.add("enters with $ on it", lambda held: (as_this_enters(EntersWith(held)),), counters, penalty=1)


def _on_the_next(spells: Filter, traits: tuple[Trait, ...]) -> Effect:
    """611.2f"""
    return flow.Apply(refs.All(spells), (NextSpell(traits),), flow.THIS_TURN)


clause.add("$ $", _on_the_next, _next, _of_the_next, penalty=-1)
sentence.add("that (spell|creature) $", NextSpellToo, _of_the_next, penalty=-1)


def _copy_the_next(spells: Filter, times: Amount | None, new: bool | None) -> Effect:
    cast = patterns.Does(Verb.CAST, filters.IS_YOU, spells)
    return flow.When(cast, actions.Copy(refs.EVENT_SUBJECT, times or 1, bool(new)), flow.THIS_TURN, once=True)


clause.add("copy $ $ when you cast it $", _copy_the_next, _next, maybe(_times), flag(f"and {_NEW_TARGETS}"))
