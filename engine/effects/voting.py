"""Voting, and choices that the players make in turn."""

from collections import Counter

from engine.abilities import actions, voting
from engine.abilities.mana import ManaCost
from engine.abilities.terms import Verb
from engine.effects.control_flow import choose_x, gather, run
from engine.game import ask
from engine.game.choices import Option
from engine.game.context import Context, number, perform, players, possible
from engine.game.event import Event
from engine.game.objects import Id
from engine.game.trace import Phrase
from engine.rules.happen import do
from engine.rules.in_force import rules_on
from engine.rules.targets import everything_that_fits

_VOTES = Phrase("event", "{0} {0:vote} for {what}.", "701.38a")
_PAID = "mana paid"


def _ballots(player: Id, context: Context) -> int:
    game, source = context.game, context.source
    extra = (found.rule for found in rules_on(game, player, voting.ExtraVote))
    return 1 + sum(not one.optional or ask.yes_or_no(game, player, "vote an additional time", source) for one in extra)


@perform.register
def _vote(effect: voting.Vote, context: Context) -> None:
    game, source = context.game, context.source
    options = [(Option(word, words=(word, f"mode {place}")), word) for place, word in enumerate(effect.words, 1)]
    words: Counter[str] = Counter()
    things: Counter[Id] = Counter()
    for player in game.in_turn_order(context.you):
        for _ in range(_ballots(player, context)):
            if effect.candidates is None:
                words[word := ask.one_of(game, player, "as a vote", options, source)] += 1
                voters = voting.voters(word).name
                context.name(voters, (*context.frame.named.get(voters, ()), player))
                game.say(_VOTES, player, what=word)
                continue
            game.seeking(effect.candidates, context.frame, 0)
            for one in ask.some(
                game, player, "as a vote", everything_that_fits(effect.candidates, context), source=source
            ):
                things[one] += 1
                game.say(_VOTES, player, what=game.name(one))
    context.name(voting.MOST_VOTED.name, (one for one, votes in things.items() if votes == max(things.values())))
    tally: dict[object, int] = {voting.Votes(word): words[word] for word in effect.words}
    context.frame = context.frame._replace(numbers={**context.frame.numbers, **tally})
    do(context, [Event(verb=Verb.KEYWORD_ACTION, actor=context.you, detail="vote")])


@number.register
def _votes(amount: voting.Votes, context: Context) -> int:
    return context.frame.numbers.get(amount, 0)


@number.register
def _other_votes(amount: voting.OtherVotes, context: Context) -> int:
    tally = context.frame.numbers.items()
    return max((votes for key, votes in tally if isinstance(key, voting.Votes) and key.word != amount.word), default=0)


@perform.register
def _in_turn(effect: voting.InTurn, context: Context) -> None:
    game, included = context.game, players(effect.effect.players, context)
    each = []
    for player in game.in_turn_order(context.you) if effect.from_you else included:
        if player in included:
            each.append(inner := Context(game, context.frame._replace(actor=player)))
            run(effect.effect.effect, inner)
    gather(context, each)


@possible.register
def _in_turn_possible(effect: voting.InTurn, context: Context) -> bool:
    return possible(effect.effect, context)


@perform.register
def _join_forces(effect: voting.PayAnyMana, context: Context) -> None:
    game, cost, total = context.game, actions.PayMana(ManaCost.read("{X}")), 0
    for player in game.in_turn_order(context.you):
        payer = Context(game, context.frame._replace(actor=player))
        choose_x(cost, payer, default=0)
        perform(cost, payer)
        total += payer.frame.x or 0
    context.frame = context.frame._replace(numbers={**context.frame.numbers, _PAID: total})


@number.register
def _paid(amount: voting.ManaPaid, context: Context) -> int:
    return context.frame.numbers.get(_PAID, 0)
