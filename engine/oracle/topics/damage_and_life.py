"""Damage, fighting, life, winning and losing."""

from engine.abilities import actions, amounts, flow, refs
from engine.abilities.actions import DealDamage
from engine.abilities.node import Amount, Effect, Mention, Ref
from engine.oracle.grammar import Rule, list_of, mapped, maybe
from engine.oracle.phrases import action, amount, clause, how_many, objects, per, thing, whose
from engine.oracle.topics.numbers import rounding, scaled

BLANK = amounts.Blank()
damage: Rule[Amount] = mapped("$ damage", lambda count: count, how_many)
damage.add("damage equal to $", lambda count: count, amount)
_share: Rule[tuple[Amount, Ref]] = Rule()
_share.add("$ to $", lambda count, to: (count, to), damage, thing)


def _deal(source: Ref, shares: tuple[tuple[Amount, Ref], ...]) -> Effect:
    again = source if not isinstance(source, Mention) else refs.Pronoun()
    blows = tuple(DealDamage(again if place else source, count, to) for place, (count, to) in enumerate(shares))
    return blows[0] if len(blows) == 1 else flow.Together(blows)


clause.add("$ deal* $", _deal, objects, list_of(_share, "and"))
clause.add(
    "$ deal* damage to $ equal to $",
    lambda source, to, count: flow.WhereX(DealDamage(source, BLANK, to), count, BLANK),
    objects,
    thing,
    amount,
)
clause.add(
    "$ deal* $ damage to $ $",
    lambda source, count, to, times: flow.WhereX(DealDamage(source, BLANK, to), scaled(count, times), BLANK),
    objects,
    how_many,
    thing,
    per,
)
clause.add(
    "$ deal* $ damage",
    lambda source, count: actions.DealDamage(source, count, refs.SameRecipient()),
    objects,
    how_many,
    penalty=3,
)
clause.add(
    "$ deal* $ divided as you choose among $",
    lambda source, count, among: actions.Divided(source, count, among) if isinstance(among, refs.Target) else None,
    objects,
    damage,
    thing,
)
clause.add("$ deal* $ divided evenly , rounded down , among $", actions.DamageEvenly, objects, damage, thing)
clause.add("$ fight* $", actions.Fight, objects, objects)
clause.add(
    "$ fight each other", lambda pair: actions.Fight(pair, pair) if isinstance(pair, refs.Pronoun) else None, objects
)

life: Rule[Amount] = Rule()
life.add("$ life $", scaled, how_many, maybe(per))
life.add("life equal to $", lambda count: count, amount)
life.add("half $ life $", lambda who, up: amounts.Half(amounts.StatOf(who, "life"), up), whose, rounding)
action.add("gain* $", actions.GainLife, life)
action.add("lose* $", actions.LoseLife, life)
action.add("pay* $", actions.PayLife, life)
clause.add("$ life total becomes $", actions.SetLife, whose, amount)
action.means("win* the game", actions.EndGame(wins=True)).means("lose* the game", actions.EndGame(wins=False))
