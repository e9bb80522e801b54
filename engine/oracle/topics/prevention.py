"""Preventing, redirecting and resizing damage."""

from dataclasses import replace

from engine.abilities import actions, amounts, conditions, filters, flow, keyworded, patterns, refs
from engine.abilities import replacements as rewrites
from engine.abilities.ability import Functioning, Static
from engine.abilities.filters import every
from engine.abilities.node import Ability, Amount, Effect, Ref, Rewrite, find, substitute, walk
from engine.abilities.replacements import DealTo, Modify, Prevent, Replace, Resize, Unpreventable
from engine.abilities.rule_changes import CantBe
from engine.abilities.terms import ON_STACK, Verb
from engine.oracle.flaws import FLAWS
from engine.oracle.grammar import Rule, flag, mapped, maybe, run_of, table
from engine.oracle.phrases import (
    Noun,
    ability,
    action,
    amount,
    any_such,
    clause,
    condition,
    each,
    how_many,
    noun,
    number,
    sentence,
    statement,
    thing,
)
from engine.oracle.topics.events import plain_event
from engine.oracle.topics.numbers import rounding
from engine.oracle.topics.replaced_events import instead_of
from engine.oracle.topics.replacements import THAT_MUCH, Outcome, Would, add_replacement, lasting_rule
from engine.oracle.topics.sentences import body, clauses
from engine.oracle.topics.would_damage import such_damage, would_damage

PREVENTED = amounts.AmountThisWay(Verb.PREVENT)
_TO_EACH = patterns.Does(Verb.DAMAGE, None, filters.Is(refs.EACH))


# What happens because damage was prevented (615.5)
each.means("1 damage prevented this way", PREVENTED)


def _if_prevented(by: Noun | None, effect: Effect) -> Effect:
    done = substitute(flow.Sequence((effect,)), lambda node: PREVENTED if node == amounts.ThatMuch() else None)
    test = conditions.Holds(PREVENTED, ">", 0)
    fitting = conditions.both(by and conditions.Fits(refs.EVENT_ACTOR, by.filter), test)
    return flow.If(fitting, done.effects[0])


_from = maybe(mapped("from (a|an) $", lambda described: described, noun))
_rider: Rule[Effect] = mapped("$", lambda effect: effect if PREVENTED in walk(effect) else None, sentence)
_rider.add("if damage $ is prevented this way , $", _if_prevented, _from, body, penalty=-1)
_rider.add(
    "(when|whenever) damage $ is prevented this way [this turn] , $",
    lambda by, effect: _if_prevented(by, flow.Reflexive(effect)),
    _from,
    body,
)
_rider.add("for each 1 damage prevented this way , $", lambda effect: _scaled(effect), body, penalty=-1)
_riders: Rule[Effect | None] = maybe(mapped(". $", lambda found: flow.then(*found), run_of(_rider, ".")))


def _counts_what_nothing_prevented(found: Functioning) -> bool:
    return PREVENTED in walk(found, stop=(Ability, Replace))


FLAWS.append(_counts_what_nothing_prevented)


def _scaled(effect: Effect) -> Effect | None:
    if isinstance(effect, actions.PutCounters):
        counters = replace(effect.counters, amount=amounts.times(effect.counters.amount, PREVENTED))
        return replace(effect, counters=counters)
    return (
        replace(effect, amount=amounts.times(effect.amount, PREVENTED)) if isinstance(effect, actions.Create) else None
    )


def _with_color_chosen(effect: Effect) -> Effect:
    return rewrites.ChooseColorFor(effect) if find(effect, keyworded.OfChoice) else effect


def _prevent_all(would: Would, then: Effect | None) -> Effect | None:
    return would.until and _with_color_chosen(lasting_rule(Replace(would.event, Prevent(then=then)), would.until))


statement.add(
    "prevent all $",
    lambda would: None if would.until else lasting_rule(Replace(would.event, Prevent())),
    such_damage,
    penalty=1,
)
action.add("prevent all $ $", _prevent_all, such_damage, _riders, penalty=-1)


def _shield(would: Would, rewrite: Rewrite) -> Effect | None:
    """615.11: "each creature" gets a shield of its own."""
    event = would.event
    if would.until is None or not isinstance(event, patterns.Does):
        return None
    shared = event.subject is None or isinstance(event.subject, filters.Is) or filters.IS_YOU in walk(event.subject)
    if event.subject is not None and not shared:
        own = lasting_rule(Replace(replace(event, subject=filters.Is(refs.EACH)), rewrite), would.until)
        return None if find(event, refs.Target) else flow.ForEach(refs.All(event.subject), own)
    if any(target.most != 1 for target in find(event, refs.Target)):
        return None
    return lasting_rule(Replace(event, rewrite), would.until)


action.add(
    "prevent the next $ $ $",
    lambda size, would, then: _shield(would, Prevent(size, True, then)),
    how_many,
    such_damage,
    _riders,
    penalty=-1,
)
action.add(
    "prevent the next $ damage that would be dealt this turn to $ , divided as you choose",
    lambda size, among: rewrites.DividedShields(refs.THIS, size, among) if isinstance(among, refs.Target) else None,
    how_many,
    thing,
)

_new_recipient: Rule[Ref] = mapped("$", lambda ref: None if isinstance(ref, refs.All | refs.Several) else ref, thing)
_new_recipient.means("(that|the) source's controller", refs.ControllerOf(refs.EVENT_ACTOR), penalty=-1)
_new_recipient.means("itself", refs.EVENT_ACTOR, penalty=-1)
statement.add(
    "all $ is dealt to $ instead",
    lambda would, to: None if would.until else lasting_rule(Replace(would.event, DealTo(to))),
    such_damage,
    _new_recipient,
)
clause.add(
    "all $ is dealt to $ instead",
    lambda would, to: would.until and lasting_rule(Replace(would.event, DealTo(to)), would.until),
    such_damage,
    _new_recipient,
)
action.add(
    "prevent the next $ damage that would be dealt to $ this turn",
    lambda size, whom: (
        flow.ForEach(whom, lasting_rule(Replace(_TO_EACH, Prevent(size, shield=True)), flow.THIS_TURN))
        if isinstance(whom, refs.Several) and find(whom, refs.Target)
        else None
    ),
    how_many,
    thing,
)
clause.add(
    "the next $ $ is dealt to $ instead",
    lambda size, would, to: _shield(would, DealTo(to, size)),
    how_many,
    such_damage,
    _new_recipient,
)

_how_much: Rule[Prevent] = table({"that damage": Prevent()})
_how_much.add("$ of that damage", Prevent, how_many)
_how_much.add("x of that damage , where x is $", Prevent, amount, penalty=-1)
_how_much.add("all but $ of that damage", lambda kept: Prevent(amounts.Sum((THAT_MUCH, -kept))), number)
_how_much.add("half that damage $", lambda up: Prevent(amounts.Half(THAT_MUCH, up)), rounding)
_how_much.add("$ damage that spell would deal to that permanent or player", Prevent, number)

_size: Rule[Amount] = table(
    {
        "(double that|twice that much) damage": amounts.times(2, THAT_MUCH),
        "triple that damage": amounts.times(3, THAT_MUCH),
    }
)
_size.add("that much damage plus [an amount of damage equal to] $", lambda more: amounts.Sum((THAT_MUCH, more)), amount)
_size.add("that much damage plus x , where x is $", lambda more: amounts.Sum((THAT_MUCH, more)), amount, penalty=-1)
_size.add("that much damage minus $", lambda less: amounts.Sum((THAT_MUCH, -less)), number)
_size.add("half that damage $ [,]", lambda up: amounts.Half(THAT_MUCH, up), rounding)
_size.add("$ damage", lambda size: size, number)
_size.add("damage equal to $", lambda size: size, amount)
_IT_DEALS = "(it|that source|that spell|that creature) deals"
_SAME = "[to (that permanent or player|that player or permanent|that player|that creature|that permanent)]"
_changed: Rule[Rewrite] = mapped(f"{_IT_DEALS} $ {_SAME}", Resize, _size)
_changed.add(f"{_IT_DEALS} that damage to $", DealTo, _new_recipient)
_changed.add("that damage is dealt to $", DealTo, _new_recipient)

_outcome: Rule[Outcome] = Rule()
_outcome.add("$ instead", Outcome, _changed)
_outcome.add("instead $", Outcome, _changed)
_outcome.add("you may have that damage dealt to $ instead", lambda to: Outcome(DealTo(to), True), _new_recipient)
_outcome.add(
    f"{_IT_DEALS} $ to $ instead",
    lambda size, to: (
        Outcome(Resize(size), only_for=to) if to in (filters.IS_YOU, filters.ITSELF, filters.Is(refs.HOST)) else None
    ),
    _size,
    any_such,
)
_outcome.add(
    "$ prevent $ $",
    lambda may, prevent, then: Outcome(replace(prevent, then=then), bool(may)),
    flag("you may"),
    _how_much,
    _riders,
    penalty=-1,
)
_outcome.add("prevent that damage (and|,) $", lambda then: Outcome(Prevent(then=then)), clauses)
_outcome.add(
    "$",
    lambda found: (
        None
        if any(isinstance(one, actions.DealDamage) and one.source != refs.THIS for one in walk(found.rewrite))
        else found
    ),
    instead_of,
    penalty=2,
)
add_replacement(would_damage, _outcome)
clause.add(
    "each time $ , $",
    lambda would, outcome: would.until and lasting_rule(Replace(would.event, outcome.rewrite), would.until),
    would_damage,
    _outcome,
)


statement.add(
    "double all $",
    lambda would: None if would.until else lasting_rule(Replace(would.event, Resize(amounts.times(2, THAT_MUCH)))),
    such_damage,
)
plain_event.add(
    "damage that would be dealt to $ is prevented",
    lambda whom: patterns.OneOrMore(patterns.Does(Verb.PREVENT, subject=whom)),
    any_such,
)
statement.means(
    "prevent all damage that would be dealt to a creature by another creature if they share a color",
    lasting_rule(
        Replace(
            patterns.While(
                patterns.Does(Verb.DAMAGE, filters.CREATURE, filters.CREATURE),
                conditions.Fits(
                    refs.EVENT_ACTOR,
                    every(filters.Not(filters.Is(refs.EVENT_SUBJECT)), filters.Shares("color", refs.EVENT_SUBJECT)),
                ),
            ),
            Prevent(),
        )
    ),
)


_ANY_DAMAGE = patterns.Does(Verb.DAMAGE)


def _unpreventable(would: Would, fixed: bool | None) -> flow.Apply:
    return lasting_rule(Unpreventable(would.event, bool(fixed)), would.until or flow.FOREVER)


_NOT_PREVENTED = "can't be prevented $"
_fixed = flag("or dealt instead to another permanent or player")
statement.add(f"$ {_NOT_PREVENTED}", _unpreventable, such_damage, _fixed, penalty=1)
statement.means(
    "combat damage can't be prevented", lasting_rule(Unpreventable(patterns.Does(Verb.DAMAGE, detail="combat"))), 1
)
_OWN_DAMAGE_STANDS = (Unpreventable(_ANY_DAMAGE),)
sentence.means("(the|this|that) damage can't be prevented", Modify(_OWN_DAMAGE_STANDS, "damage"))
body.add(
    "$ and (the|that) damage can't be prevented",
    lambda effect: rewrites.Modified(effect, _OWN_DAMAGE_STANDS) if find(effect, actions.DealDamage) else None,
    clauses,
)
ability.add(
    "if $ , ~ can't be countered and the damage can't be prevented .",
    lambda test: Static(
        refs.THIS,
        (CantBe(Verb.COUNTER), Unpreventable(patterns.Does(Verb.DAMAGE, filters.ITSELF))),
        test,
        zones=ON_STACK,
    ),
    condition,
)
