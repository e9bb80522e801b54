"""Casting keywords with parameters of their own, and the words that refer to how a spell was cast."""

from engine.abilities import amounts, changes, conditions, filters, flow, patterns, refs
from engine.abilities import casting as nodes
from engine.abilities.ability import Group, Static, Triggered
from engine.abilities.actions.spells import ItsManaCost
from engine.abilities.conditions import Fits, Untrue
from engine.abilities.filters import Paid
from engine.abilities.mana import ManaCost
from engine.abilities.node import Ability, Condition, Effect, Filter, Ref
from engine.abilities.replacements import EntersWith, as_this_enters
from engine.abilities.rule_changes import CostChange, Way
from engine.abilities.rule_changes.casting import Prototype
from engine.abilities.terms import IN_EXILE, Verb, Zone
from engine.keywords import additional_costs, alternative_costs, casting
from engine.keywords.table import costed, when_casting
from engine.oracle.grammar import Rule, Text, mapped, maybe, run_of, table, token
from engine.oracle.layouts import PLAYABLE_LAYOUTS
from engine.oracle.phrases import (
    Costs,
    ability,
    action,
    adjective,
    amount,
    any_such,
    clause,
    counters,
    duration,
    each,
    event,
    granted,
    its,
    mana_cost,
    number,
    objects,
    predicate,
    qualifier,
    type_word,
)
from engine.oracle.tokens import tokenize
from engine.oracle.topics.abilities import effect
from engine.oracle.topics.adjectives import SUSPENDED
from engine.oracle.topics.conditions import definite, simple, timing
from engine.oracle.topics.keywords import price, written

PLAYABLE_LAYOUTS.update(("adventure", "prototype", "mutate"))

ability.add(
    "kicker $ and/or $", lambda first, second: Group((casting.kicker(first), casting.kicker(second))), price, price
)
written.add(
    "emerge from $ $",
    lambda word, paid: alternative_costs.emerge_from(filters.HasType(word[0]), paid),
    type_word,
    price,
)
written.add("$ offering", lambda word: alternative_costs.offering(filters.HasType(word[0])), type_word)
written.add(
    "prototype $ — $ / $", lambda *values: alternative_costs.prototype(Prototype(*values)), mana_cost, number, number
)
ability.means("mayhem", alternative_costs.mayhem_without_cost())

_GIFTS = {  # 702.174d-i
    "a food": "create a Food token",
    "a card": "draw a card",
    "a tapped fish": "create a tapped 1/1 blue Fish creature token",
    "an extra turn": "take an extra turn after this one",
    "a treasure": "create a Treasure token",
    "an octopus": "create an 8/8 blue Octopus creature token",
}
written.add("gift $", lambda words: additional_costs.gift(action.parse(Text(tokenize(words)))[0]), table(_GIFTS))

_WAYS = (
    "awaken", "blitz", "dash", "emerge", "evoke", "freerunning", "madness", "mayhem", "prowl", "sneak", "spectacle",
    "surge", "warp", "web-slinging", "teamwork", "flashback",
)  # fmt: skip
_way = table({**{name: name for name in _WAYS}, "additional": "additional"})
simple.add("$ $ cost was paid", lambda what, name: Fits(what, Paid(name)), its, _way)
simple.add("$ $ cost wasn't paid", lambda what, name: Untrue(Fits(what, Paid(name))), its, _way)
simple.add("$ (was|were) cast using $", lambda what, name: Fits(what, Paid(name)), definite, _way)
_done = table({"bargained": "bargain", "foretold": "foretold"})
simple.add("$ (was|is|'s) $", lambda what, name: Fits(what, Paid(name)), definite, _done, penalty=-1)
simple.add("$ wasn't $", lambda what, name: Untrue(Fits(what, Paid(name))), definite, _done, penalty=-1)
simple.add("$ escaped", lambda what: Fits(what, Paid("escape")), definite)
simple.add("$ was kicked with its $ kicker", lambda what, mana: Fits(what, Paid(f"kicker {mana}")), definite, mana_cost)
simple.means("(it|~) was kicked twice", conditions.Holds(amounts.TimesPaid("kicker"), ">=", 2))
simple.means("the gift was promised", Fits(nodes.ThisUnnamed(), Paid("gift")))
simple.means("the gift wasn't promised", Untrue(Fits(nodes.ThisUnnamed(), Paid("gift"))))
_WARPED = patterns.Does(Verb.CAST, subject=Paid("warp"))
simple.means("a spell was warped this turn", conditions.Holds(amounts.Occurrences(_WARPED), ">=", 1))
each.means("time (it|~|he|she) was kicked", amounts.TimesPaid("kicker"), penalty=-1)
event.means("you give a gift", patterns.Does(Verb.KEYWORD_ACTION, filters.IS_YOU, detail="give a gift"))
event.means("you foretell a card", patterns.Does(Verb.KEYWORD_ACTION, filters.IS_YOU, detail="foretell"))

_open, _close = token(lambda word: word == "[" or None), token(lambda word: word == "]" or None)
_removable: Rule[Filter] = Rule[Filter]().include(adjective)
_removable.add("$", lambda word: filters.HasType(word[0]), type_word)
qualifier.add("$ $ $", lambda _, test, __: nodes.Bracketed(test), _open, qualifier, _close)
adjective.add("$ $ $", lambda _, tests, __: nodes.Bracketed(filters.every(*tests)), _open, run_of(_removable), _close)
qualifier.means("that wasn't cast from its owner's hand", filters.Not(filters.CastFrom(Zone.HAND)), penalty=1)

predicate.means("gain* suspend", (changes.Gain((casting.gained_suspend(),)),))
simple.add("$ (is|'s) suspended", lambda what: Fits(what, SUSPENDED), definite, penalty=1)
_VARIANTS = {"kicker": ("kicker", "multikicker"), "morph": ("morph", "megamorph")}  # 702.33c, 702.37b
qualifier.add(
    "with a $ ability", lambda names: filters.either(*map(filters.HasKeyword, names)), table(_VARIANTS), penalty=-1
)
qualifier.means("that convoked (it|~)", filters.Is(refs.Linked("convoke")))
for _word in ("foretold", "plotted", "warped"):
    adjective.means(_word, filters.Designated(_word), penalty=1)
amount.means("the number of times (it|~|he|she) was kicked", amounts.TimesPaid("kicker"), penalty=-1)
clause.add("$ become* foretold", lambda what: nodes.CastLater(what, "foretold", printed_cost=True), objects)

_COMMANDERS = refs.All(
    filters.every(
        filters.Status("commander"),
        filters.OwnedBy(refs.YOU),
        filters.either(filters.PERMANENT, filters.InZone(Zone.COMMAND)),
    )
)
amount.means(
    "the greatest mana value of a commander you own on the battlefield or in the command zone",
    amounts.StatOf(_COMMANDERS, "mana value", "greatest"),
    penalty=-1,
)
ability.add(
    "flashback $ . ~ costs {x} less to cast this way , where x is $ .",
    lambda paid, less: Group(
        (casting.flashback(paid), when_casting(CostChange(ManaCost(1), True, less), only_if=casting.paid("flashback")))
    ),
    price,
    amount,
)

event.add("$ mutates", lambda what: patterns.Does(Verb.KEYWORD_ACTION, subject=what, detail="mutate"), any_such)
amount.means("the number of times ~ has mutated", nodes.TimesMutated())

_ESCAPED = casting.paid("escape")
ability.add(
    "~ escapes with $ on it .", lambda held: Static(refs.THIS, (as_this_enters(EntersWith(held)),), _ESCAPED), counters
)
ability.add("~ escapes with $ .", lambda gained: Static(refs.THIS, (changes.Gain(gained),), _ESCAPED), granted)

ability.add(
    "~ enters with $ on it . it escapes with $ on it instead .",
    lambda usual, more: Group(
        (
            Static(refs.THIS, (as_this_enters(EntersWith(usual)),), Untrue(_ESCAPED)),
            Static(refs.THIS, (as_this_enters(EntersWith(more)),), _ESCAPED),
        )
    ),
    counters,
    counters,
)
simple.add("$ was cast for its $ cost", lambda what, name: Fits(what, Paid(name)), definite, _way, penalty=1)

_PLOTTED = patterns.Does(Verb.KEYWORD_ACTION, subject=filters.ITSELF, detail="plotted")
ability.add("when ~ becomes plotted , $", lambda done: Triggered(_PLOTTED, done, zones=IN_EXILE), effect)
clause.add("$ become* plotted", lambda what: nodes.CastLater(what, "plotted", alternative_costs.PLOTTED), objects)

_granted_way = table(
    {
        name: name
        for name in (
            "flashback",
            "escape",
            "harmonize",
            "mayhem",
            "replicate",
            "blitz",
            "emerge",
            "madness",
            "miracle",
            "foretell",
        )
    }
)
_ITS_COST = "(its|that card's|the card's|their) mana cost*"
_own_cost: Rule[Costs] = table({_ITS_COST: (ItsManaCost(),)})
_own_cost.add(f"{_ITS_COST} plus $", lambda more: (ItsManaCost(), more), action)
_own_cost.add(f"{_ITS_COST} reduced by $", lambda less: (ItsManaCost(less),), mana_cost)
clause.add(
    f"$ become* foretold . its foretell cost is {_ITS_COST} reduced by $",
    lambda what, less: nodes.CastLater(what, "foretold", Way("foretell", (ItsManaCost(less),)), printed_cost=True),
    objects,
    mana_cost,
)
_stated_cost: Rule[tuple[str, Costs]] = Rule()
_stated_cost.add(". (the|its) $ cost is equal to $", lambda name, paid: (name, paid), _granted_way, _own_cost)


def _gain(name: str, stated: tuple[str, Costs]) -> tuple[changes.Gain, ...] | None:
    return (changes.Gain((costed.keywords[name](stated[1]),)),) if name == stated[0] else None


def _gains(what: Ref, name: str, until: flow.Duration, stated: tuple[str, Costs]) -> Effect | None:
    return ((traits := _gain(name, stated)) and flow.Apply(what, traits, until)) or None


def _has(test: Condition | None, what: Ref, name: str, stated: tuple[str, Costs]) -> Ability | None:
    return ((traits := _gain(name, stated)) and Static(what, traits, test)) or None


clause.add("$ gain* $ $ $", _gains, objects, _granted_way, duration, _stated_cost, penalty=-1)
ability.add(
    "$ $ (has|have) $ $ .", _has, maybe(mapped("$ ,", lambda test: test, timing)), objects, _granted_way, _stated_cost
)
