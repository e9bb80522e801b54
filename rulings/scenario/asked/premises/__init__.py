"""What a question takes to have been done, although nobody said so."""

from collections.abc import Callable, Iterator

from engine.abilities.record import replace
from rulings.scenario.asked.premises.attempts import of_attempts
from rulings.scenario.asked.premises.board import on_the_board
from rulings.scenario.asked.premises.combat import in_combat
from rulings.scenario.asked.premises.returning import of_returning
from rulings.scenario.asked.premises.tapping import of_tapping
from rulings.scenario.asked.premises.triggers import of_triggers
from rulings.scenario.script import Concede, Item, Question, Seating, Statement
from rulings.scenario.story import Story

Premise = Callable[[Story, Item, Question], list[Statement] | None]
"""Gives the statements that a question stands for, with the question last, or None if it doesn't apply."""
_PREMISES: tuple[Premise, ...] = (of_tapping, in_combat, of_attempts, of_returning, of_triggers, on_the_board)
_ABOUT_THE_END = frozenset({"wins", "loses", "survives", "happens", "legal", "life"})


def with_premises(story: Story, item: Item, question: Question) -> Iterator[Statement]:
    if question.asks not in _ABOUT_THE_END and any(isinstance(one.deed, Concede) for one in story.items):
        yield Seating(seats=3)  # With two players, nothing more would happen.
    item = replace(item, deed=question)
    yield from next(filter(None, (premise(story, item, question) for premise in _PREMISES)), [item])
