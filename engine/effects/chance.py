"""Flipping coins, rolling dice and clashing."""

from engine.abilities import chance
from engine.abilities.node import walk
from engine.abilities.terms import Verb, Zone
from engine.effects.control_flow import repeats, run
from engine.effects.filtering import stat_of
from engine.effects.matching import Seen, fill_roles
from engine.game import ask, limits
from engine.game.choices import Number, Option, Topic
from engine.game.context import Context, count, fits, holds, match, number, perform, players, possible
from engine.game.event import Event
from engine.game.objects import Id
from engine.game.trace import Phrase
from engine.rules.happen import do, intended

_FLIP = Phrase("event", "{0} {0:flip} a coin: {how}.", "705.2")
_ROLL = Phrase("event", "{0} {0:roll} a d{sides}, and the result is {result}.", "706.2")
_CLASH = Phrase("event", "{0} {0:win} the clash.", "701.30d")
_NO_WINNER = Phrase("event", "Nobody wins the clash.", "701.30d")
_BOTTOM = Phrase("event", "{0} {0:put} {1} on the bottom of {0:their} library.", "701.30a")
_HOW = {"win": "the flip is won", "lose": "the flip is lost", "heads": "heads", "tails": "tails"}


class Roll(Event):
    verb: Verb = Verb.KEYWORD_ACTION
    detail: str = chance.ROLL
    result: int


def _is_called(context: Context) -> bool:
    """705.2: nobody wins a flip when the effect cares only which side is up."""
    nodes = walk(context.frame.ability) if context.frame.ability else ()
    return not any(getattr(node, "side", None) in ("heads", "tails") for node in nodes)


@perform.register
def _flip(effect: chance.FlipCoins, context: Context) -> None:
    game, player = context.game, context.actor
    sides = ("win", "lose") if _is_called(context) else ("heads", "tails")
    choices = [
        (Option(f"({_HOW[side]})", words=(side, word)), side) for side, word in zip(sides, ("win", "lose"), strict=True)
    ]
    for place in repeats(limits.REPEATS if effect.times is None else count(effect.times, context)):
        order = choices[::-1] if effect.times is None and place else choices
        prompt, source = f"for the coin of {game.name(context.source)}", context.source
        coins = [
            ask.one_of(game, player, prompt, order, source, Topic.COIN) for _ in repeats(intended(context, "flip"))
        ]
        kept = [choice for choice in choices if choice[1] in coins]
        side = ask.one_of(game, player, "as the flip to keep", kept, source) if len(kept) > 1 else coins[0]
        with game.because(game.say(_FLIP, player, how=_HOW[side])):
            do(context, [Event(verb=Verb.FLIP_COIN, actor=player, detail=side)])
        if effect.times is None and side == "lose":
            break


def _flips(context: Context) -> list[Event]:
    return [event for event in context.frame.done if event.verb is Verb.FLIP_COIN]


@number.register
def _flip_count(amount: chance.Flips, context: Context) -> int:
    return sum(event.detail == amount.side for event in _flips(context))


@holds.register
def _last_flip(condition: chance.LastFlip, context: Context) -> bool:
    return any(event.detail == condition.side for event in _flips(context)[-1:])


@fits.register
def _flipped(wanted: chance.Flipped, entity: Id, context: Context) -> bool:
    return [event.detail for event in _flips(context) if event.actor == entity][-1:] == [wanted.side]


@perform.register
def _roll(effect: chance.RollDice, context: Context) -> None:
    game, player, source = context.game, context.actor, context.source
    die = Number(
        player, Topic.DIE, f"on the die of {game.name(source)}", (effect.sides + 1) // 2, 1, effect.sides, source
    )
    wanted = count(effect.times, context)
    natural = [game.chooser.number(die) for _ in repeats(intended(context, "roll", wanted))]
    if len(natural) > wanted:  # The extra dice come with "ignore the lowest roll".
        natural = sorted(natural)[len(natural) - wanted :]
    if effect.keep == "highest":
        natural = sorted(natural)[-1:]  # 706.6
    results = [one + number(effect.plus, context) for one in natural]
    for result in results:
        game.say(_ROLL, player, sides=effect.sides, result=result)
    if effect.keep == "choose" and len(set(results)) > 1:
        options = [(Option(str(one), words=(str(one),)), one) for one in sorted(results, reverse=True)]
        chosen = ask.one_of(game, player, "as the result", options, source)
        results.sort(key=lambda one: one == chosen)
    do(context, [Roll(actor=player, result=result) for result in results])


def _results(context: Context) -> list[int]:
    """Those of this spell or ability, or else those that triggered it."""
    own = [event.result for event in context.frame.done if isinstance(event, Roll)]
    return own or [event.result for event in context.frame.trigger if isinstance(event, Roll)]


@number.register
def _result(amount: chance.Result, context: Context) -> int:
    results = _results(context)
    return results[-1 - amount.other] if len(results) > amount.other else 0


@number.register
def _odd_or_even(amount: chance.Results, context: Context) -> int:
    return sum(result % 2 == amount.odd for result in _results(context))


@perform.register
def _table(effect: chance.ResultsTable, context: Context) -> None:
    for result in _results(context)[-1:]:
        for row, (least, most) in zip(effect.rows, effect.ranges, strict=True):
            if least <= result and (most is None or result <= most):
                run(row.effect, context)


@match.register
def _rolled(pattern: chance.Rolled, event: Event, context: Context) -> Seen:
    if not isinstance(event, Roll):
        return None
    if not (pattern.least or event.result) <= event.result <= (pattern.most or event.result):
        return None
    return fill_roles(context, actor=(pattern.player, event.actor))


@perform.register
def _clash(effect: chance.Clash, context: Context) -> None:
    game = context.game
    clashing = game.apnap([context.actor, *players(effect.opponent, context)])
    shown = {player: library[-1] for player in clashing if (library := game.zone(Zone.LIBRARY, player))}
    do(context, [Event(verb=Verb.REVEAL, actor=player, subject=card) for player, card in shown.items()])
    values = {player: stat_of(game, card, "mana value") for player, card in shown.items()}
    winners = [one for one in values if all(values[one] > values[other] for other in values if other != one)]
    for player, card in shown.items():
        if ask.yes_or_no(
            game, player, f"put {game.name(card)} on the bottom", context.source, default=False, open=False
        ):
            game.say(_BOTTOM, player, card)
            game.place(game.take(card), -1)
    game.say(_CLASH if winners else _NO_WINNER, *winners)
    clashes = [Event(verb=Verb.KEYWORD_ACTION, actor=player, detail=chance.CLASH) for player in clashing]
    wins = [Event(verb=Verb.KEYWORD_ACTION, actor=player, detail=chance.WIN_CLASH) for player in winners]
    do(context, clashes + wins)


@possible.register
def _clash_possible(effect: chance.Clash, context: Context) -> bool:
    return True


@holds.register
def _won_clash(condition: chance.WonClash, context: Context) -> bool:
    """The wins of a clash follow its announcements in the log."""
    mine = (event for event in (*context.frame.trigger, *context.frame.done)[::-1] if event.actor == context.you)
    clash = next((event for event in mine if event.detail == chance.CLASH), None)
    if clash is None:
        return False
    log = context.game.state.log
    after = log[log.index(clash) + 1 :][:2]
    return any(event.detail == chance.WIN_CLASH and event.actor == context.you for event in after)
