"""Paying a mana cost, any amount or any number of times, and limits on X and on paying."""

from engine.abilities import actions, amounts, changes, conditions, filters, flow, payments, refs
from engine.abilities.ability import Static
from engine.abilities.activation import ANY_ABILITY
from engine.abilities.mana import ManaCost
from engine.abilities.node import Ability, Effect, Ref
from engine.abilities.payments import CantPayWith, PayManaCostOf, XLimit
from engine.abilities.rule_changes import Cant
from engine.abilities.rule_changes.paying import MayNotActivate
from engine.abilities.terms import Verb
from engine.keywords.table import costed
from engine.oracle.checking import CASTING_TRAITS
from engine.oracle.grammar import Rule, flag, mapped, maybe, run_of, table
from engine.oracle.phrases import (
    ability,
    action,
    amount,
    any_such,
    clause,
    cost,
    costs,
    duration,
    its,
    mana_cost,
    number,
    objects,
    player,
    predicate,
    sentence,
    type_word,
)
from engine.oracle.quantities import SIZED_EFFECTS
from engine.oracle.topics.conditions import simple
from engine.oracle.topics.keywords import price
from engine.oracle.topics.mana import PAYABLE
from engine.oracle.topics.options import labelled, one_of
from engine.oracle.topics.references import single
from engine.oracle.topics.sentences import body, clauses

CASTING_TRAITS.append(XLimit)
PAYABLE.append(PayManaCostOf)
SIZED_EFFECTS.update({payments.PayAnyAmount: Verb.KEYWORD_ACTION, payments.PayRepeatedly: Verb.KEYWORD_ACTION})

action.add("pay* $ mana cost", PayManaCostOf, its)
action.add("pay* $ mana cost reduced by $", PayManaCostOf, its, mana_cost)
action.add("pay* mana equal to $", lambda count: actions.PayMana(ManaCost(1), count), amount)
action.means("pay* any amount of mana", payments.PayAnyAmount(), penalty=1)
action.add("pay* any amount of $", payments.PayAnyAmount, mana_cost)
action.add("pay* $ $", lambda count, mana: actions.PayMana(mana, count) if count > 1 else None, number, mana_cost)
action.add(
    "pay* $ and $ life",
    lambda mana, life: flow.then(actions.PayMana(mana), actions.PayLife(life)),
    mana_cost,
    number,
    penalty=4,
)
_price: Rule[Effect] = mapped("$", actions.PayMana, mana_cost)
_price.add("$ life", actions.PayLife, number)
_price.add("$", lambda symbols: actions.RemoveCounters("energy", len(symbols), refs.ACTOR), run_of(table({"{e}": 1})))
_either: Rule[Effect] = Rule()
_option = labelled(_price, "pay")
_either.add("$ or $", one_of, _option, _option)
action.add("pay* $", lambda choice: choice, _either, penalty=4)
cost.add("pay $", lambda choice: choice, _either, penalty=4)
price.add("$", lambda choice: (choice,), _either, penalty=4)
amount.means("the number of players in the game", amounts.Count(refs.All(filters.PLAYER)), penalty=4)
amount.add("the amount of mana $ paid this way", payments.PaidThisWay, player)
clause.add("pay $", lambda mana: None if "X" in mana.symbols else payments.Owe(mana), mana_cost, penalty=-1)
clause.add("you may pay $ any number of times", payments.PayRepeatedly, mana_cost)
clause.add("you may pay $ up to $ times", payments.PayRepeatedly, mana_cost, number)
sentence.add("when you pay this cost one or more times , $", flow.Reflexive, sentence)

amount.means("your devotion to that color", payments.ChosenDevotion())
simple.add(
    "mana from a $ was spent to activate this ability",
    lambda word: conditions.Holds(payments.SpentOnThisAbility(filters.HasType(word[0])), ">=", 1),
    type_word,
)
single.means(
    "your commander*", refs.All(filters.every(filters.Status("commander"), filters.OwnedBy(refs.YOU))), penalty=1
)

body.add(
    "$ , where x is $ as you (activate this ability|cast ~)",
    lambda done, count: flow.WhereX(done, payments.AsActivated(count)),
    clauses,
    amount,
    penalty=1,
)
body.add("$ , where x is $ as this ability resolves", flow.WhereX, clauses, amount)
ability.means("x can't be 0 .", Static(refs.THIS, (XLimit(1),)))
ability.add("x can't be greater than $ .", lambda most: Static(refs.THIS, (XLimit(0, most),)), amount)

predicate.add(
    "can't pay life $ to cast spells or [to] activate abilities $",
    lambda sacrifice, spares_mana: (CantPayWith(sacrifice, not spares_mana),),
    maybe(mapped("or sacrifice $", lambda what: what, any_such)),
    flag("that aren't mana abilities"),
)
_NOT_THEIR_TURN = refs.All(filters.every(filters.PLAYER, filters.Not(filters.Is(refs.ActivePlayer()))))
ability.means(
    "players can cast spells and activate abilities only during their own turns .",
    Static(_NOT_THEIR_TURN, (Cant(Verb.CAST), MayNotActivate(ANY_ABILITY))),
)

# Activated keywords that are granted at the price of the card's mana cost

_priced = table({name: name for name in ("embalm", "encore", "scavenge", "unearth", "eternalize")})
_stated: Rule[str] = mapped(". (the|its) $ cost is equal to its mana cost", lambda name: name, _priced)


def _at_its_cost(name: str) -> tuple[changes.Gain]:
    return (changes.Gain((costed.keywords[name]((PayManaCostOf(refs.THIS),)),)),)


def _gains(what: Ref, name: str, until: flow.Duration, again: str) -> Effect | None:
    return flow.Apply(what, _at_its_cost(name), until) if name == again else None


def _has(what: Ref, name: str, again: str) -> Ability | None:
    return Static(what, _at_its_cost(name)) if name == again else None


clause.add("$ gain* $ $ $", _gains, objects, _priced, duration, _stated)
ability.add("$ (has|have) $ $ .", _has, objects, _priced, _stated)

_x_limit: Rule[Effect] = table({"0": payments.Requires(conditions.Holds(amounts.X(), ">", 0))})
_x_limit.add("greater than $", lambda most: payments.Requires(conditions.Holds(amounts.X(), "<=", most)), amount)
costs.add("$ . x can't be $", lambda paid, limit: (limit, paid), cost, _x_limit)
price.add("$ . x can't be $ .", lambda mana, limit: (actions.PayMana(mana), limit), mana_cost, _x_limit)
