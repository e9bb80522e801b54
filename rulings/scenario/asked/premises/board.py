"""What a question takes to be on the battlefield, or on a permanent."""

import re
from collections.abc import Iterator

from engine.abilities import actions
from engine.abilities.ability import Triggered
from engine.abilities.node import find
from engine.abilities.record import replace
from rulings.scenario import script as said
from rulings.scenario.asked.mentions import (
    all_cast,
    all_named,
    among,
    is_a_body,
)
from rulings.scenario.script import Item, Question, Statement, Thing, Who
from rulings.scenario.story import Story, meant, opponent_of, plain


def on_the_board(story: Story, item: Item, question: Question) -> list[Statement] | None:
    match question:
        case Question("acts", Thing() as about) if _is_a_bystander(story, about):
            return [*story.put(about, opponent_of(story.items[-1].who)), replace(item, deed=Question("what", about))]
        case Question("counters" | "has counters", Thing() as about) if _is_bare(story, about):
            counter = said.Status("counters", 1, question.word or "+1/+1")
            return [said.InState(replace(meant(about), state=(counter,))), item]
        case Question("gets counters", Who() as who) if "instead of" in story.words:
            return [replace(item, deed=replace(question, either=True)), replace(item, deed=Question("pays", who))]
        case Question("attached", Thing() as about) if about.card:
            return [*_worn(story, about), item]
    return None


def _is_a_bystander(story: Story, land: Thing) -> bool:
    """ "Does Urborg still work?" after Blood Moon takes it that Urborg is out."""
    is_static = "Land" in story.face(land).types and not story.abilities(land, Triggered)
    return is_static and bool(land.card) and story.has_actions() and not among([land], all_named(story))


def _is_bare(story: Story, creature: Thing) -> bool:
    """Whether "its counters" were never told, and can have come from nothing."""
    told = any(one.what == "counters" for part in (*story.facts, *story.items) for one in find(part, said.Status))
    given = any(
        "counter" in story.text(one) or not one.kind
        for one in (meant(creature), *filter(story.is_listed, all_named(story)))
    )
    given |= any(find(one.effect, actions.PutCounters) for item in story.items for one in find(item, said.Happening))
    return (
        bool(re.search(r"(lose|keep) (its|the) ", story.words))
        and not told
        and not given
        and "counter" not in " ".join(map(story.text, all_cast(story)))
    )


def _worn(story: Story, card: Thing) -> Iterator[Statement]:
    """ "Does Rancor stay on it?" takes it that Rancor is on it."""
    named = all_named(story)
    if not among([card], named) and (host := next((one for one in named[::-1] if is_a_body(story, one)), None)):
        yield said.InState(replace(host, definite=True, state=(said.Status("wearing", other=plain(card)),)))
