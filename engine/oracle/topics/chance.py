"""Coins, dice and clashes."""

from engine.abilities import amounts, chance, conditions, filters, flow
from engine.abilities.ability import Functioning
from engine.abilities.chance import FlipCoins, Flips, LastFlip, Result, RollDice, Rolled, Side
from engine.abilities.node import Effect, Node, find
from engine.abilities.patterns import Does
from engine.abilities.terms import Verb
from engine.oracle.flaws import FLAWS
from engine.oracle.grammar import Rule, run_of, table, token
from engine.oracle.phrases import action, amount, each, how_many, number, paragraph, per, player, qualifier, sentence
from engine.oracle.topics.abilities import effect
from engine.oracle.topics.conditions import simple
from engine.oracle.topics.events import DOER, happening, together
from engine.oracle.topics.paragraphs import joined_sentences

_call: Rule[Side] = table({"(win|wins|won)": "win", "(lose|loses|lost)": "lose"})
_face: Rule[Side] = table({"heads": "heads", "tails": "tails"})

action.add("flip* $ coin*", FlipCoins, how_many)
action.add("flip* a coin $", FlipCoins, per)
action.means("flip* a coin until (you|they) lose a flip", FlipCoins(None))
simple.add("(you|they|that player) $ the flip", LastFlip, _call)
simple.add("(it|the coin) comes up $", LastFlip, _face)
simple.add("both coins come up $", lambda side: conditions.Holds(Flips(side), "==", 2), _face)
simple.add("you $ $ or more flips", lambda side, least: conditions.Holds(Flips(side), ">=", least), _call, number)
each.add("flip* you $", Flips, _call)
each.add("coin* that (come|comes|came) up $", Flips, _face)
qualifier.add("whose coin comes up $", chance.Flipped, _face)
sentence.add(
    "when you $ the flip , $", lambda side, done: flow.Reflexive(done, only_if=LastFlip(side)), _call, sentence
)
happening.add("$ a coin flip", lambda side: Does(Verb.FLIP_COIN, DOER, detail=side), _call)

_die: Rule[int] = table({"four-sided (die|dice)": 4, "six-sided (die|dice)": 6})
_die.add("d $", lambda sides: sides, number)
_die.add("$ - sided (die|dice)", lambda sides: sides, number)
action.add("roll* $ $", lambda times, sides: RollDice(sides, times), how_many, _die)
action.add("roll* a $ and add $", lambda sides, plus: RollDice(sides, plus=plus), _die, amount)
action.add("roll* a $ and subtract $", lambda sides, less: RollDice(sides, plus=amounts.times(-1, less)), _die, amount)
action.add("roll* two $ and ignore the lower roll", lambda sides: RollDice(sides, 2, keep="highest"), _die)
action.add("roll* two $ and choose one result", lambda sides: RollDice(sides, 2, keep="choose"), _die)
amount.means("(the|that) (result|roll)", Result()).means("the other result", Result(other=True))
amount.add("the result minus $", lambda less: amounts.Sum((Result(), -less)), number)
each.means("odd result", chance.Results(True)).means("even result", chance.Results(False))
simple.add("the roll was $ or higher", lambda least: conditions.Holds(Result(), ">=", least), number)
happening.means("roll* a die", Rolled(DOER)).means("roll* one or more dice", together(Rolled(DOER)))
happening.add("roll* a $", lambda result: Rolled(DOER, result, result), number)
happening.add("roll* a $ or higher", lambda least: Rolled(DOER, least), number)

_range: Rule[tuple[int, int | None]] = Rule()
_range.add("$", lambda only: (only, only), number)
_range.add("$ (—|-) $", lambda least, most: (least, most), number, number)
_range.add("$ +", lambda least: (least, None), number)
_range.add("$ or less", lambda most: (-1000, most), number)
_row: Rule[tuple[tuple[int, int | None], Effect]] = Rule()
_row.add("$ $ $", lambda results, _, done: (results, done), _range, token(lambda word: word == "|" or None), paragraph)


def _with_table(before: Effect, rows: tuple[tuple[tuple[int, int | None], Effect], ...]) -> Effect | None:
    found = chance.ResultsTable(tuple(flow.Mode(done) for _, done in rows), tuple(results for results, _ in rows))
    return joined_sentences((*flow.steps(before), found))


effect.add("$ $", _with_table, paragraph, run_of(_row))

action.add("clash* with $", chance.Clash, player)
simple.means("you (win|won)", chance.WonClash())
happening.means("clash*", Does(Verb.KEYWORD_ACTION, DOER, detail=chance.CLASH))
happening.means("(win a clash|clash and win)", Does(Verb.KEYWORD_ACTION, DOER, detail=chance.WIN_CLASH))


def _has(ability: Functioning, *kinds: type[Node]) -> bool:
    return any(isinstance(node, kinds) for node in ability.below)


def _lacks_its_chance(ability: Functioning) -> bool:
    """A result needs the roll, flip or clash that gives it, and "the result" needs just one die."""
    clashes = _has(ability, chance.Clash) or any(one.detail == chance.CLASH for one in find(ability, Does))
    several = any(roll.times != 1 and roll.keep == "all" for roll in find(ability, RollDice))
    return (
        (_has(ability, Result, chance.Results, chance.ResultsTable) and not _has(ability, RollDice, Rolled))
        or (_has(ability, Result, chance.ResultsTable) and several)
        or (_has(ability, Flips, LastFlip, chance.Flipped) and not _has(ability, FlipCoins))
        or (_has(ability, chance.WonClash) and not clashes)
        or (_has(ability, Rolled) and _has(ability, amounts.EventAmount))
        or any(not filters.admits_players(one) for one in find(ability, filters.And) if _about_a_coin(one))
    )


def _about_a_coin(wanted: filters.And) -> bool:
    return any(isinstance(part, chance.Flipped) for part in wanted.filters)


FLAWS.append(_lacks_its_chance)
