"""Words that make a question claim more than its verb does: "first", "for each", "only", "again"."""

import re
from typing import Literal

from engine.abilities.record import replace
from rulings.scenario import script as said
from rulings.scenario.asked.occasions import COUNTS
from rulings.scenario.script import Question, Who
from rulings.scenario.story import Story

_FOR_GOOD = "forever|for good|permanently"
_EVENTS = COUNTS | {"gets counters", "triggers", "does"}
_Claim = Literal["the order", "how long it lasts", "what causes it", "the rest", "each one"]
_CLAIMS: tuple[tuple[_Claim, str, frozenset[str]], ...] = (
    ("the order", r" first\W*$| first or |before the (damage|drain|life)|in time\W*$|same time|all at once", _EVENTS),
    ("the order", "before (it|they) (hits?|strikes?) back|long enough", frozenset({"dies", "enters"})),
    ("how long it lasts", _FOR_GOOD, frozenset({"status", "in", "goes"})),
    ("what causes it", r"for the (storm copy|token)( too)?\W*$", frozenset({"draws", "gains", "tokens"})),
    ("the rest", r"^(do|does|will|would) only ", frozenset({"boosted", "has"})),
    ("the rest", "instead of", frozenset({"is", "makes"})),
    ("each one", r"for each (point|token|creature)|per (opponent|player|creature|token)", _EVENTS),
)


def _compared(story: Story, question: Question) -> Question:
    """Any amount at all is no "yes" to "extra?", nor what came earlier to "again?"."""
    is_a_figure = question.asks == "gets counters" or (question.asks in COUNTS and question.word)
    if not is_a_figure or question.amount is not None:
        return question
    is_the_last = re.search(r"\b(again|from (it|him|her) (dying|leaving)|for the second \w+)\W*$", story.words)
    actions = sum(isinstance(one.deed, said.Action) for one in story.items)
    if is_the_last and not question.other and actions > 1:
        return replace(question, beyond="before" if actions == 2 else "the usual")
    return replace(question, beyond="the usual") if re.search(r"\b(extra|additional|more)\b", story.words) else question


def qualified(story: Story, question: Question) -> Question:
    if question.unchecked:
        return question
    if question.asks == "gone" and re.search(_FOR_GOOD, story.words):
        return replace(question, asks="fate")  # Nobody can tell what later cards will do.
    if (
        question.asks in COUNTS
        and isinstance(question.about, Who)
        and re.match(r"(do|does|will|would) only ", story.words)
    ):
        return Question(question.asks)  # Each player's figure.
    for claim, words, asks in _CLAIMS:
        if question.asks in asks and re.search(words, story.words):
            return replace(question, unchecked=claim)
    return _compared(story, question)
