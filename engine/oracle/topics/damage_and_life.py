"""Damage, fighting, life, winning and losing."""

from engine.abilities import actions, amounts, conditions, filters, flow, refs
from engine.abilities.actions import DealDamage
from engine.abilities.counters import DivideNow
from engine.abilities.damage import (
    DamageItCouldTake,
    DrawGame,
    ExcessDealt,
    ExchangeLife,
    ExchangeLifeWithSize,
    MoreDividedInstead,
    OnlyIf,
    SpillsOver,
)
from engine.abilities.node import Amount, Effect, Mention, Ref, find, substitute
from engine.abilities.patterns import Does
from engine.abilities.rule_changes import StaysTapped
from engine.abilities.terms import Step, Verb
from engine.oracle.grammar import Rule, list_of, mapped, maybe, table
from engine.oracle.phrases import (
    action,
    amount,
    clause,
    compared,
    condition,
    duration,
    how_many,
    its,
    number,
    objects,
    per,
    player,
    predicate,
    sentence,
    statement,
    thing,
    whose,
)
from engine.oracle.topics.nouns import head
from engine.oracle.topics.numbers import rounding, scaled
from engine.oracle.topics.words import damage_kind

BLANK = amounts.Blank()
sized: Rule[Amount] = Rule[Amount]().include(how_many)
"""Before "damage" or "life": 3, X plus 1, five times X"""
sized.add("x plus $", lambda more: amounts.Sum((amounts.X(), more)), number, penalty=1)

damage: Rule[Amount] = mapped("[an additional] $ damage", lambda count: count, sized)
damage.add("[an amount of] damage equal to $", lambda count: count, amount)
damage.add("half $ damage $ [,]", amounts.Half, how_many, rounding, penalty=1)
damage.add("$ additional damage", lambda count: count, sized)
damage.add("$ minus x damage", lambda whole: amounts.Sum((whole, amounts.times(-1, amounts.X()))), number)
damage.means("that amount of damage", amounts.ThatMuch(), penalty=1)


class Dealer(Ref):
    """Stands for the subject of a `deed`, until the subject is known."""


DEALER = Dealer()
_ITS_OWN = (refs.Pronoun(), refs.Pronoun(plural=True), refs.Pronoun(reflexive=True))
_share: Rule[Effect] = Rule()
_share.add("$ to $", lambda count, to: DealDamage(DEALER, count, to), damage, thing)
_share.add(
    "damage to $ equal to $", lambda to, count: flow.WhereX(DealDamage(DEALER, BLANK, to), count, BLANK), thing, amount
)
_share.add(
    "$ damage to $ $",
    lambda count, to, times: flow.WhereX(DealDamage(DEALER, BLANK, to), scaled(count, times), BLANK),
    how_many,
    thing,
    per,
)


def divided(source: Ref, count: Amount, among: Ref, counter: str | None = None) -> Effect | None:
    """Targets get their shares as they are chosen (601.2d). A pronoun could stand for either sort."""
    if isinstance(among, refs.Target):
        return actions.Divided(source, count, among, counter)
    if isinstance(among, refs.All) or (isinstance(among, refs.Choose) and among.most is None):
        return DivideNow(source, count, refs.All(among.filter), counter)
    return None


def _at_once(shares: tuple[Effect, ...]) -> Effect | None:
    if len(shares) == 1:
        return shares[0]
    blows = [
        DealDamage(DEALER, share.amount, share.effect.to)
        if isinstance(share, flow.WhereX) and isinstance(share.effect, DealDamage) and not find(share, refs.Pronoun)
        else share
        for share in shares
    ]
    plain = tuple(blow for blow in blows if isinstance(blow, DealDamage))
    return flow.Together(plain) if len(plain) == len(shares) else None


deed: Rule[Effect] = mapped("deal* $", _at_once, list_of(_share, "and"))
"""What an object does, without the subject: "deals 2 damage to you", "fights target creature"."""
deed.add("deal* $ damage", lambda count: DealDamage(DEALER, count, refs.SameRecipient()), sized, penalty=3)
deed.means("deal* double that damage", DealDamage(DEALER, amounts.times(2, amounts.ThatMuch()), refs.SameRecipient()))
deed.add(
    "deal* $ [,] divided as you choose among $",
    lambda count, among: divided(DEALER, count, among),
    damage,
    thing,
)
deed.add(
    "deal* $ divided evenly , rounded down , among $",
    lambda *parts: actions.DamageEvenly(DEALER, *parts),
    damage,
    thing,
)
deed.add(
    "deal* $ if $ and $ if $",
    lambda first, test, second, also: (
        flow.Together((OnlyIf(first, test), OnlyIf(second, also)))
        if isinstance(first, DealDamage) and isinstance(second, DealDamage)
        else None
    ),
    _share,
    condition,
    _share,
    condition,
)
deed.add("fight* $", lambda other: actions.Fight(DEALER, other), objects)


def done_by(source: Ref, effect: Effect) -> Effect:
    """A subject that is chosen or targeted is written once; after that it is "it"."""
    subjects = iter((source,))
    if getattr(source, "plural", False) or getattr(source, "most", 1) != 1 or isinstance(source, refs.Several):
        each = flow.Sequence((effect,))  # "Each of those creatures deals damage equal to its power."
        effect = substitute(each, lambda node: refs.EACH if node in _ITS_OWN else None).effects[0]
    again = refs.Pronoun() if isinstance(source, Mention) else source
    done = substitute(flow.Sequence((effect,)), lambda node: next(subjects, again) if node == DEALER else None)
    return done.effects[0]


def _and_then_does(applied: flow.Apply, until: flow.Duration, effect: Effect) -> Effect | None:
    subject = applied.subject
    if isinstance(subject, refs.All) or getattr(subject, "most", 1) != 1:
        return None
    again = refs.Pronoun(subject.noun) if isinstance(subject, Mention) else subject
    return flow.then(flow.Apply(subject, applied.traits, until), done_by(again, effect))


clause.add("$ [each|also] $", done_by, objects, deed)
clause.add("$ $ (and|, then) $", _and_then_does, statement, duration, deed, penalty=1)
clause.add(
    "~ $ and $ $",
    lambda effect, traits, until: flow.then(done_by(refs.THIS, effect), flow.Apply(refs.THIS, traits, until)),
    deed,
    predicate,
    duration,
    penalty=1,
)
clause.add(
    "~ $ and doesn't untap during your next untap step",
    lambda effect: flow.then(
        done_by(refs.THIS, effect),
        flow.Apply(refs.THIS, (StaysTapped(),), flow.Duration("next step ends", refs.YOU, Step.UNTAP)),
    ),
    deed,
    penalty=1,
)
clause.add(
    "$ fight each other", lambda pair: actions.Fight(pair, pair) if isinstance(pair, refs.Pronoun) else None, objects
)

sentence.add(
    "if $ , (~|it) deals $ divided as you choose among (them|those permanents and/or players) instead",
    MoreDividedInstead,
    condition,
    damage,
)
_SPILLS = "excess damage is dealt to that creature's controller instead"
sentence.means(_SPILLS, SpillsOver())
sentence.add(f"if $ , {_SPILLS}", SpillsOver, condition)
_EXCESS_TO = "[to (that creature|that permanent|it|a creature|a permanent)]"
amount.means(
    f"(the [amount of] excess damage dealt {_EXCESS_TO} [this way]|that [amount of] excess damage)", ExcessDealt()
)
condition.means(
    f"(excess damage (was|is) dealt {_EXCESS_TO}|(that|a) creature (was|is) dealt excess damage) this way",
    conditions.Holds(ExcessDealt(), ">", 0),
)

sentence.add(
    "when (excess damage is dealt to (that creature|the creature an opponent controls)|it deals excess damage)"
    " this way , $",
    lambda effect: flow.then(flow.If(conditions.Holds(ExcessDealt(), ">", 0), flow.NOTHING), flow.Reflexive(effect)),
    sentence,
)

life: Rule[Amount] = Rule()
life.add("[an additional] $ life $", scaled, sized, maybe(per))
life.add("[an amount of] life equal to $", lambda count: count, amount)
life.add("half $ life $", lambda who, up: amounts.Half(amounts.StatOf(who, "life"), up), whose, rounding)
life.add(
    "a third of $ life $",
    lambda who, up: amounts.Quotient(amounts.Sum((amounts.StatOf(who, "life"), 2 * up)), 3),
    whose,
    rounding,
)
life.add(
    "$ life plus $ life $", lambda base, more, times: amounts.Sum((base, scaled(more, times))), number, number, per
)
life.add("half x life $", lambda up: amounts.Half(amounts.X(), up), rounding, penalty=1)
action.add("gain* $", actions.GainLife, life)
action.add("lose* $", actions.LoseLife, life)
action.add("pay* $", actions.PayLife, life)
clause.add("$ life total become* [equal to] $", actions.SetLife, whose, amount)
action.add(  # 701.10d
    "double $ life total", lambda who: actions.SetLife(who, amounts.times(2, amounts.StatOf(refs.EACH, "life"))), whose
)
action.add("exchange* life totals with $", lambda other: ExchangeLife(refs.Several((refs.ACTOR, other))), player)
clause.add("$ exchange life totals", ExchangeLife, player)
action.add(
    "exchange $ life total with $ $",
    ExchangeLifeWithSize,
    whose,
    its,
    table(dict[str, filters.Stat](power="power", toughness="toughness")),
)
action.means("win* the game", actions.EndGame(wins=True)).means("lose* the game", actions.EndGame(wins=False))
clause.means("the game is a draw", DrawGame())
_X = amounts.X()
_measured: Rule[Effect] = table(
    {"gain* life": actions.GainLife(_X), "lose* life": actions.LoseLife(_X), "draw* cards": actions.Draw(_X)}
)
action.add(
    "$ and $ equal to $",
    lambda first, second, count: flow.WhereX(flow.then(first, second), count),
    _measured,
    _measured,
    amount,
    penalty=1,
)
amount.means(
    "the damage dealt , but not more life than the player's life total before the damage was dealt , the"
    " planeswalker's loyalty before the damage was dealt , or the creature's toughness",
    DamageItCouldTake(),
)
condition.add(
    "$ you controlled dealt $ $ damage this turn",
    lambda sources, test, kind: (
        conditions.Holds(
            amounts.Occurrences(
                Does(Verb.DAMAGE, filters.every(sources.filter, filters.YOURS), None, kind), total=True
            ),
            *test,
        )
        if sources.plural
        else None
    ),
    head,
    compared,
    damage_kind,
    penalty=2,
)
