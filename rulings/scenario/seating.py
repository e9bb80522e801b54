"""Who "he", "she", "they" and "each opponent" are, when the players have names or are more than two."""

from collections.abc import Sequence
from itertools import chain

from engine.abilities.node import Node, find, substitute
from engine.abilities.record import replace
from rulings.scenario import script as said
from rulings.scenario.phrases import Clause
from rulings.scenario.script import (
    ANOTHER_PLAYER,
    BOTH_OPPONENTS,
    EACH_OPPONENT,
    HER,
    HIM,
    ITS_CONTROLLER,
    ME,
    OPP,
    SAME_PLAYER,
    THEM,
    Item,
    Question,
    Script,
    Statement,
    Thing,
    Who,
)

_THIRD_PERSON = (OPP, HIM, HER, THEM)
_EVERY = (EACH_OPPONENT, BOTH_OPPONENTS)
_BY_CONTEXT = (SAME_PLAYER, ITS_CONTROLLER, ANOTHER_PLAYER)
_FIGURES = ("draws", "takes", "gains", "pays", "tokens", "discards", "mills", "sacrifices", "life")
_MOST_SEATS = 9
"""One more than a game may have, so that the referee refuses it."""

Sentences = list[list[Clause]]


def _players(clauses: Sequence[Clause]) -> list[Who]:
    return list(dict.fromkeys(who for clause in clauses for who in find(clause, Who) if who not in _BY_CONTEXT))


def _named(clauses: Sequence[Clause]) -> list[Who]:
    return [who for who in _players(clauses) if who not in (ME, *_THIRD_PERSON, *_EVERY)]


def _renamed(clause: Clause, old: Sequence[Who], new: Who) -> Clause:
    return substitute(clause, lambda node: new if node in old else None)


def _doer(clause: Clause) -> Who | None:
    return next((who for one in clause.statements if (who := getattr(one, "who", None))), None)


def with_each_opponent(sentences: Sentences) -> Sentences:
    """What each opponent has or does is told once for each. A question about each is asked of the first."""
    clauses = list(chain(*sentences))
    players = _players(clauses)
    if not any(one in players for one in _EVERY):
        return sentences
    counts = [one.seats for clause in clauses for one in find(clause, said.Seating)]
    seats = min(_MOST_SEATS, max(3 if BOTH_OPPONENTS in players else 2, *counts, 0))
    named = [one for one in _named(clauses) if not one.name.startswith("Player ")]
    opponents = [*(named or [OPP]), *(Who(f"Player {seat}") for seat in range(len(named or [OPP]) + 2, seats + 1))]
    goes_on = False

    def spelt_out(clause: Clause) -> list[Clause]:
        nonlocal goes_on
        doer = _doer(clause)
        goes_on = doer in _EVERY or (goes_on and doer == SAME_PLAYER)
        if not goes_on or any(one.is_question for one in find(clause, Item)):
            return [_renamed(clause, _EVERY, opponents[0])]
        return [_renamed(clause, (*_EVERY, SAME_PLAYER, OPP), who) for who in opponents]

    return [[one for clause in sentence for one in spelt_out(clause)] for sentence in sentences]


def _about_everyone(node: Node) -> Node | None:
    """Names tell no gender, so "does she gain life?" is answered for whoever does."""
    if isinstance(node, Question) and node.about == OPP and node.asks in _FIGURES:
        return replace(node, about=None, either=True)
    return None


def _answers_back(clause: Clause) -> bool:
    return any(isinstance(one.deed, said.Block) or one.when.at_once for one in find(clause, Item)[:1])


class _Table:
    """The named players so far."""

    def __init__(self) -> None:
        self.latest_last: list[Who] = []
        self.holders: dict[str, Who] = {}

    def bound(self, clause: Clause) -> Clause:
        doer, own = _doer(clause), _named([clause])
        self.latest_last = [*(who for who in self.latest_last if who not in own), *own[::-1]]
        others = [who for who in self.latest_last if who != doer]
        if len(self.latest_last) > 1:
            clause = substitute(substitute(clause, _about_everyone), self._with_its_holder)
        if doer == OPP and others:
            subject = others[-2] if others[1:] and _answers_back(clause) else others[-1]
            clause = _renamed(clause, (OPP,), subject)
            others = [who for who in others if who != subject]
            clause = _renamed(clause, (HIM, HER), others[-1]) if others and not find(clause, Thing)[1:] else clause
        elif others:
            clause = _renamed(clause, _THIRD_PERSON if doer in self.latest_last else (OPP,), others[-1])
        self.holders |= {one.card: who for part in clause.statements for one, who in _possessions(part) if one.card}
        return clause

    def _with_its_holder(self, node: Node) -> Node | None:
        if isinstance(node, Thing) and node.whose == OPP and node.card in self.holders:
            return replace(node, whose=self.holders[node.card])
        return None


def _possessions(statement: Statement) -> list[tuple[Thing, Who]]:
    if isinstance(statement, said.Holding) and statement.who and statement.who not in _BY_CONTEXT:
        return [(one, statement.who) for one in statement.things]
    return []


def with_pronouns_named(sentences: Sentences) -> tuple[Sentences, Who | None]:
    """A lone named player is given back, and is the opponent until `with_opponent_named`.

    Among several, "he" is the last to have been named, or the one before if he blocks or responds. "Him" or "his" is
    the last one other than the subject.
    """
    clauses = list(chain(*sentences))
    named = _named(clauses)
    if len(named) == 1 < len(_players(clauses)):
        return [[_renamed(one, named, OPP) for one in sentence] for sentence in sentences], named[0]
    if not named or set(_THIRD_PERSON).isdisjoint(_players(clauses)):
        return sentences, None
    table = _Table()
    return [list(map(table.bound, sentence)) for sentence in sentences], None


def with_opponent_named(script: Script, who: Who) -> Script:
    def swap(node: Node) -> Node | None:
        return who if node == OPP else None

    return Script(
        tuple(substitute(one, swap) for one in script.facts),
        tuple(substitute(one, swap) for one in script.items),
        tuple(who.name if name == OPP.name else name for name in script.players),
        tuple(with_opponent_named(one, who) for one in script.what_ifs),
    )
