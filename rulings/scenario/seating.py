"""Who "he", "she" and "they" are, when the players have names."""

from collections.abc import Sequence
from itertools import chain

from engine.abilities.node import Node, find, substitute
from rulings.scenario.phrases import Clause
from rulings.scenario.script import ANOTHER_PLAYER, HER, HIM, ITS_CONTROLLER, ME, OPP, SAME_PLAYER, THEM, Script, Who

_THIRD_PERSON = (OPP, HIM, HER, THEM)
_BY_CONTEXT = (SAME_PLAYER, ITS_CONTROLLER, ANOTHER_PLAYER)

Sentences = list[list[Clause]]


def _players(clauses: Sequence[Clause]) -> list[Who]:
    return list(dict.fromkeys(who for clause in clauses for who in find(clause, Who) if who not in _BY_CONTEXT))


def _named(clauses: Sequence[Clause]) -> list[Who]:
    return [who for who in _players(clauses) if who not in (ME, *_THIRD_PERSON)]


def _renamed(clause: Clause, old: Sequence[Who], new: Who) -> Clause:
    return substitute(clause, lambda node: new if node in old else None)


def with_pronouns_named(sentences: Sentences) -> tuple[Sentences, Who | None]:
    """A lone named player is given back, and is the opponent until `with_opponent_named`.

    Among several, "he" is the last to have been named, and "him" or "his" is the last one other than the subject.
    """
    clauses = list(chain(*sentences))
    named = _named(clauses)
    if len(named) == 1 < len(_players(clauses)):
        return [[_renamed(one, named, OPP) for one in sentence] for sentence in sentences], named[0]
    if not named or set(_THIRD_PERSON).isdisjoint(_players(clauses)):
        return sentences, None
    so_far: list[Who] = []

    def bound(clause: Clause) -> Clause:
        doer = next((who for one in clause.statements if (who := getattr(one, "who", None))), None)
        own = _named([clause])
        so_far[:] = [*(who for who in so_far if who not in own), *own[::-1]]
        others = [who for who in so_far if who != doer]
        return _renamed(clause, _THIRD_PERSON if doer in so_far else (OPP,), others[-1]) if others else clause

    return [list(map(bound, sentence)) for sentence in sentences], None


def with_opponent_named(script: Script, who: Who) -> Script:
    def swap(node: Node) -> Node | None:
        return who if node == OPP else None

    return Script(
        tuple(substitute(one, swap) for one in script.facts),
        tuple(substitute(one, swap) for one in script.items),
        tuple(who.name if name == OPP.name else name for name in script.players),
    )
