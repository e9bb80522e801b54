"""Players and targets that are picked out by what they did, or by who chooses them."""

from dataclasses import replace

from engine.abilities import actions, amounts, conditions, filters, flow, refs
from engine.abilities.node import Amount, Condition, Effect, Filter, Ref, find, substitute
from engine.abilities.terms import EVERYWHERE, Verb, Zone
from engine.oracle.grammar import Rule, mapped, maybe, starting, table
from engine.oracle.phrases import Noun, any_such, clause, each, noun, objects, per, player, qualifier, sentence, thing
from engine.oracle.topics.conditions import simple
from engine.oracle.topics.player_facts import TEAM
from engine.oracle.topics.references import THAT_PLAYER
from engine.oracle.topics.sentences import body, optional

player.means(
    "each of that player's opponents", refs.All(filters.every(filters.PLAYER, filters.OpponentOf(THAT_PLAYER)))
)


def _attacking(defender: Filter) -> Ref:
    """508.6"""
    attacker = filters.every(
        filters.CREATURE, filters.ControlledBy(refs.TESTED), filters.InCombatWith("attacking", defender)
    )
    return refs.All(filters.every(filters.OPPONENT, filters.Where(conditions.exists(attacker))))


player.add("each opponent attacking $", _attacking, any_such, penalty=-1)

_done = table({"discard": Verb.DISCARD, "sacrifice": Verb.SACRIFICE, "reveal": Verb.REVEAL, "mill": Verb.MILL})


def _did_not(verb: Verb, described: Noun) -> Filter:
    wanted = filters.every(*(part for part in filters.conjuncts(described.filter) if part != filters.CARD))
    return filters.Where(conditions.Holds(amounts.Count(refs.Affected(verb, filter=wanted, by=refs.TESTED)), "==", 0))


qualifier.add("who didn't $ (a|an) $ this way", _did_not, _done, noun, penalty=1)
qualifier.add("each $", lambda test: test, starting(lambda word: word == "with", qualifier), penalty=2)
each.means("opponent dealt damage", amounts.Count(refs.Affected(Verb.DAMAGE, filter=filters.OPPONENT)), penalty=2)


thing.add(
    "target $ of an opponent's choice",
    lambda described: (
        refs.Target(described.filter, opponent_chooses=True)
        if filters.zones_of(described.filter) != EVERYWHERE
        else None
    ),
    noun,
    penalty=1,
)
thing.add(
    "target $ of your choice",
    lambda described: refs.Target(described.filter) if filters.zones_of(described.filter) != EVERYWHERE else None,
    noun,
    penalty=1,
)


_chooser: Rule[Ref] = table({"(their|that player's)": THAT_PLAYER, "defending player's": refs.DefendingPlayer()})
thing.add(
    "target $ of $ choice",
    lambda described, who: (
        refs.Target(filters.every(described.filter, flow.PickedBy(who)))
        if filters.zones_of(described.filter) != EVERYWHERE
        else None
    ),
    noun,
    _chooser,
    penalty=1,
)
thing.means(
    "any target of their choice", refs.Target(filters.every(filters.ANY_TARGET, flow.PickedBy(THAT_PLAYER))), penalty=1
)


def _oath(who: Ref, rival: Filter, done: Effect, if_done: Effect | None) -> Effect | None:
    """ "That player chooses target player who … and is their opponent. The first player may …" """
    target = refs.Target(filters.every(filters.PLAYER, rival, filters.OpponentOf(THAT_PLAYER)))
    theirs = flow.Sequence((done, flow.If(conditions.DID, if_done)) if if_done else (done,))
    theirs = substitute(theirs, lambda node: refs.ACTOR if node == THAT_PLAYER else None)
    return flow.By(who, flow.then(actions.Select(target), theirs))


sentence.add(
    "$ chooses target player $ and is their opponent . the first player $ $",
    _oath,
    player,
    qualifier,
    optional,
    maybe(mapped(". if the first player does , $", lambda done: done, clause)),
)


def _several_targets(first: Ref, second: Ref, more: Amount) -> Effect | None:
    """ "Choose any target, then choose another target for each time ~ was kicked." """
    if not isinstance(first, refs.Target) or replace(first, other=True) != second:
        return None
    total = amounts.Sum((1, more))
    return actions.Select(replace(first, least=total, most=total))


sentence.add("choose $ , then choose $ $", _several_targets, thing, thing, per)
body.add(
    "for each of $ , $",
    lambda what, done: (
        flow.ForEach(what, done) if isinstance(what, refs.Target) and not find(done, refs.Target) else None
    ),
    objects,
    body,
    penalty=2,
)

_IN_YOUR_GRAVEYARD = conditions.Fits(refs.THIS, filters.InZone(Zone.GRAVEYARD))
simple.add(
    "~ is the only $",
    lambda described: (
        conditions.AllOf(
            (
                _IN_YOUR_GRAVEYARD,
                conditions.Fits(refs.THIS, described.filter),
                conditions.exists(described.filter, "==", 1),
            )
        )
        if filters.zones_of(described.filter) == {Zone.GRAVEYARD}
        else None
    ),
    noun,
    penalty=1,
)


def _directly_above(described: Noun) -> Condition:
    """Nothing else is both above ~ and below it."""
    above = filters.every(filters.InZone(Zone.GRAVEYARD), filters.Above(refs.THIS))
    on_top_of_it = amounts.Count(refs.All(filters.every(filters.InZone(Zone.GRAVEYARD), filters.Above(refs.TESTED))))
    next_one = filters.Where(conditions.Holds(amounts.Sum((on_top_of_it, 1)), "==", amounts.Count(refs.All(above))))
    return conditions.AllOf((_IN_YOUR_GRAVEYARD, conditions.exists(filters.every(described.filter, above, next_one))))


simple.add("~ is in your graveyard with (a|an) $ directly above it", _directly_above, noun)
simple.means(
    "it wasn't put onto the battlefield with this ability",
    conditions.Untrue(conditions.Fits(refs.Pronoun(), filters.PUT_THERE_BY_THIS)),
)

_THEIR_PLANESWALKER = filters.every(filters.permanent("Planeswalker"), filters.ControlledBy(THAT_PLAYER))
thing.means(
    "that (player|opponent) or a planeswalker (they control|that player controls)",
    refs.Choose(filters.either(filters.every(filters.PLAYER, filters.Is(THAT_PLAYER)), _THEIR_PLANESWALKER)),
    penalty=-5,
)
player.means("the player whose turn it is", refs.ActivePlayer())
player.means("an opponent of your choice", refs.Choose(filters.OPPONENT))
player.means("each of your teammates", refs.All(filters.every(TEAM.filter, filters.Not(filters.IS_YOU))))
player.means("each player on your team", TEAM)
