"""The players that a scenario tells of, and who is among "each opponent", "everyone" and "Ann and Ben"."""

import re
from collections.abc import Sequence
from itertools import chain

from engine.abilities import actions
from engine.abilities.node import Node, find, substitute
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.phrases import Clause
from rulings.scenario.script import (
    ANOTHER_PLAYER,
    BOTH_OPPONENTS,
    BOTH_PLAYERS,
    EACH_OPPONENT,
    EACH_PLAYER,
    HER,
    HIM,
    ITS_CONTROLLER,
    ME,
    OPP,
    SAME_PLAYER,
    THEM,
    Item,
    Thing,
    Together,
    Who,
)

THIRD_PERSON = (OPP, HIM, HER, THEM)
GROUPS = (EACH_OPPONENT, BOTH_OPPONENTS, EACH_PLAYER, BOTH_PLAYERS)
BY_CONTEXT = (SAME_PLAYER, ITS_CONTROLLER, ANOTHER_PLAYER)
_MOST_SEATS = 9
"""One more than a game may have, so that the referee refuses it."""

Sentences = list[list[Clause]]


def players_in(clauses: Sequence[Clause]) -> list[Who]:
    return list(
        dict.fromkeys(
            who
            for clause in clauses
            for who in find(clause, Who)
            if who not in BY_CONTEXT and not isinstance(who, Together)
        )
    )


def named_in(clauses: Sequence[Clause]) -> list[Who]:
    return [who for who in players_in(clauses) if who not in (ME, *THIRD_PERSON, *GROUPS)]


def renamed(clause: Clause, old: Sequence[Who], new: Who) -> Clause:
    return substitute(clause, lambda node: new if node in old else None)


def doer_of(clause: Clause) -> Who | None:
    return next((who for one in clause.statements if (who := getattr(one, "who", None))), None)


def is_a_further_seat(who: Who) -> bool:
    return bool(re.fullmatch("Player [3-9]", who.name))


def _seats(clauses: Sequence[Clause]) -> int:
    players = players_in(clauses)
    counts = [one.seats for clause in clauses for one in find(clause, said.Seating)]
    counts += [4 for clause in clauses if said.Setting("two-headed") in clause.statements]
    counts += [int(seat) for one in players if (seat := one.name.removeprefix("Player ")).isdecimal()]
    return min(_MOST_SEATS, max(3 if BOTH_OPPONENTS in players else 2, *counts, 0))


def _members(clauses: Sequence[Clause]) -> dict[Who, list[Who]]:
    """Of each group of players."""
    seats, named = _seats(clauses), [one for one in named_in(clauses) if not is_a_further_seat(one)]

    def with_the_rest(known: list[Who]) -> list[Who]:
        return [*known, *(Who(f"Player {seat}") for seat in range(len(known) + 1, seats + 1))]

    with_me = with_the_rest([ME, *(named or [OPP])])
    everyone = with_the_rest(named) if named[1:] and ME not in players_in(clauses) else with_me
    return {EACH_OPPONENT: with_me[1:], BOTH_OPPONENTS: with_me[1:], EACH_PLAYER: everyone, BOTH_PLAYERS: everyone[:2]}


def _refuse_if_unclear(clause: Clause, players: Together, earlier: Sequence[Clause]) -> None:
    if any(one.is_question for one in find(clause, Item)):
        raise Unreadable("I can't answer that for several players at once.", "Ask about each of them in turn.")
    if any(one.things[1:] for one in find(clause, said.Holding)) and not players.each:
        raise Unreadable("I can't tell which player has which of those.", "Say “each”, or list them player by player.")
    if _befalls_players(clause) and any(find(one, said.Play) for one in earlier):
        raise Unreadable(
            "I can't tell whether that is what the spell does.", "Leave it out, or tell it of each player."
        )


def _befalls_players(clause: Clause) -> bool:
    return any(not find(one, Thing) for one in find(clause, said.Happening))


def _is_of_the_team(clause: Clause, players: Together) -> bool:
    """A team declares as one (805.10b), and has one life total (810.9)."""
    effects = (part for one in find(clause, said.Happening) for part in one.effect.below)
    changes_life = any(isinstance(one, actions.DealDamage | actions.GainLife | actions.LoseLife) for one in effects)
    return any(isinstance(one, said.Attack | said.Block) for one in clause.below) or (changes_life and not players.each)


def with_groups_spelt_out(sentences: Sentences) -> Sentences:
    """What each opponent or player has or does is told once for each. A question about each is asked of the first."""
    clauses = list(chain(*sentences))
    members: dict[Who, list[Who]] = {one: [*one.members] for clause in clauses for one in find(clause, Together)}
    if not members and set(GROUPS).isdisjoint(players_in(clauses)):
        return sentences
    members, group = members | _members(clauses), None
    first: dict[Node, Node] = {one: players[0] for one, players in members.items()}
    is_two_headed = any(said.Setting("two-headed") in one.statements for one in clauses)

    def spelt_out(clause: Clause) -> list[Clause]:
        nonlocal group
        doer = doer_of(clause)
        goes_on = doer == SAME_PLAYER and group not in (EACH_PLAYER, BOTH_PLAYERS)
        group = doer if doer in members else group if goes_on else None
        for together in find(clause, Together):
            if is_two_headed and _is_of_the_team(clause, together):
                return [renamed(clause, (together,), together.members[-1])]
            _refuse_if_unclear(clause, together, clauses[: clauses.index(clause)])
        if group is None or any(one.is_question for one in find(clause, Item)):
            return [substitute(clause, first.get)]
        their = (OPP,) if group in (EACH_OPPONENT, BOTH_OPPONENTS) else ()
        return [renamed(clause, (*members, SAME_PLAYER, *their), who) for who in members[group]]

    return [[one for clause in sentence for one in spelt_out(clause)] for sentence in sentences]
