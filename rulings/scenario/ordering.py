"""The order in which clauses are played, where it isn't the order in which they were typed."""

from collections.abc import Iterator, Sequence
from itertools import chain

from engine.abilities.node import find
from rulings.scenario.phrases import Clause
from rulings.scenario.script import Affects, Answer, Identified, Item, Question, Thing

_ABOUT_THE_PRESENT = {"cost", "what", "is", "has", "status", "mana value", "makes", "controller", "counters"}


def asks(clause: Clause) -> bool:
    return any(
        isinstance(one, Item) and (one.is_question or isinstance(one.deed, Affects)) for one in clause.statements
    )


def _items(clauses: Sequence[Clause]) -> list[Item]:
    return [one for clause in clauses for one in clause.statements if isinstance(one, Item)]


def _is_about_a_result(item: Item) -> bool:
    match item.deed:
        case Question(asks, about):
            return asks not in _ABOUT_THE_PRESENT or (isinstance(about, Thing) and about.place > 1)
    return isinstance(item.deed, Affects)


def _comes_last(opening: Sequence[Clause], rest: Sequence[Clause], at_the_start: bool) -> bool:
    """Whether a question was put first, and the rest only tells what it is about."""
    identifies = any(isinstance(one, Identified) for clause in rest for one in clause.statements)
    if not any(map(asks, opening)) or any(map(asks, rest)) or identifies:
        return False
    about_a_result = all(map(_is_about_a_result, _items(opening)))
    acts = [one for one in rest if any(not isinstance(item.deed, Answer) for item in _items([one]))]
    answers_follow = not acts and bool(_items(rest))
    return (about_a_result and at_the_start) or (not answers_follow and all(one.background for one in acts))


def _with_descriptions_in_place(clauses: list[Clause]) -> list[Clause]:
    """In "does Shock kill a 2/2 if it's white?" the 2/2 has to come up before "it" can be that."""
    for place, clause in enumerate(clauses):
        match clause.statements:
            case (Identified(Thing(pronoun="it")),):
                for at, later in enumerate(clauses[place + 1 :], place + 1):
                    if later.span < clause.span and any(one.kind for one in find(later, Thing)):
                        return [*clauses[:place], *clauses[place + 1 : at + 1], clause, *clauses[at + 1 :]]
    return clauses


def in_playing_order(sentences: Sequence[Sequence[Clause]]) -> Iterator[tuple[Clause, list[Clause]]]:
    """Each clause that says something, with those that were typed before it and are played after it."""
    first = next((place for place, one in enumerate(sentences) if _items(one)), 0)
    at_the_start = not any(clause.statements for clause in chain(*sentences[:first]))
    if sentences and _comes_last(sentences[first], list(chain(*sentences[first + 1 :])), at_the_start):
        sentences = [*sentences[:first], *sentences[first + 1 :], sentences[first]]
    clauses = _with_descriptions_in_place([clause for clause in chain(*sentences) if clause.statements])
    for place, clause in enumerate(clauses):
        yield clause, [later for later in clauses[place + 1 :] if later.span < clause.span]
