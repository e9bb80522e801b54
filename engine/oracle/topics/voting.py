"""Votes, villainous choices, and players acting in turn."""

from engine.abilities import conditions, filters, flow, patterns, refs, voting
from engine.abilities.ability import Functioning, Static
from engine.abilities.node import Effect, Ref, find
from engine.abilities.terms import Verb
from engine.abilities.voting import Vote, Votes
from engine.oracle.flaws import FLAWS
from engine.oracle.grammar import Rule, list_of, token
from engine.oracle.phrases import ability, amount, clause, each, noun, player, qualifier, sentence
from engine.oracle.topics.conditions import simple
from engine.oracle.topics.events import plain_event
from engine.oracle.topics.options import Labelled, labelled
from engine.oracle.topics.sentences import body, clauses

_word = token(lambda word: word if word.isalpha() and word not in ("a", "an", "the", "each", "or") else None)
_ballot: Rule[Effect] = Rule()
_ballot.add("for $", Vote, list_of(_word, "or", least=2))
_ballot.add("for (a|an) $", lambda described: Vote(candidates=described.filter), noun)
body.add("starting with you , each player votes $", lambda vote: vote, _ballot)
body.add("each player secretly votes $ , then those votes are revealed", lambda vote: vote, _ballot)

_more: Rule[tuple[Votes, voting.OtherVotes]] = Rule()
_more.add("$ gets more votes", lambda word: (Votes(word), voting.OtherVotes(word)), _word)
simple.add("$", lambda votes: conditions.Holds(votes[0], ">", votes[1]), _more)
simple.add("$ or the vote is tied", lambda votes: conditions.Holds(votes[0], ">=", votes[1]), _more)
each.add("$ vote*", Votes, _word)
player.means("the voter", refs.EACH)
body.add(
    "for each $ vote , $",
    lambda word, done: flow.ForEach(voting.voters(word), done) if refs.EACH in done.below else None,
    _word,
    body,
    penalty=-1,
)
qualifier.means("with the most votes or tied for most votes", filters.Is(voting.MOST_VOTED))
plain_event.means("players finish voting", patterns.Does(Verb.KEYWORD_ACTION, detail="vote"))
ability.means("while voting , you may vote an additional time .", Static(refs.YOU, (voting.ExtraVote(True),)))
ability.means("while voting , you get an additional vote .", Static(refs.YOU, (voting.ExtraVote(False),)))


def _counts_no_vote(found: Functioning) -> bool:
    words = {word for vote in find(found, Vote) for word in vote.words}
    return any(votes.word not in words for votes in find(found, Votes)) or (
        bool(find(found, voting.ManaPaid)) and not find(found, voting.PayAnyMana)
    )


FLAWS.append(_counts_no_vote)

clause.means(
    "(starting with you , each player|each player starting with you) may pay any amount of mana", voting.PayAnyMana()
)
amount.means("the total amount of mana paid this way", voting.ManaPaid())
body.add(
    "starting with you , $",
    lambda done: voting.InTurn(done) if isinstance(done, flow.By) and isinstance(done.players, refs.All) else None,
    clause,
    penalty=1,
)


def _as_yours(option: Effect) -> Effect:
    """An option with no subject is yours to follow, though another player picks it."""
    return flow.then(*(step if isinstance(step, flow.By) else flow.By(refs.YOU, step) for step in flow.steps(option)))


def _villainous(who: Ref, *each: Labelled) -> Effect:
    """701.55"""
    labels = tuple(f"take “{one.label.removeprefix('take ')}”" for one in each)
    options = flow.OneOf(tuple(_as_yours(one.effect) for one in each), labels, True)
    return voting.InTurn(flow.By(who, options), from_you=False)


_evil = labelled(clauses, "take")
sentence.add("$ faces a villainous choice — $ , or $", _villainous, player, _evil, _evil)
