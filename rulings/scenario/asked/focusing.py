"""A question made definite: its sense, its premises, its subject and its moment."""

import re
from collections.abc import Iterator

from engine.abilities.node import find
from engine.abilities.record import replace
from rulings.scenario import script as said
from rulings.scenario.asked.occasions import with_its_occasion
from rulings.scenario.asked.premises import with_premises
from rulings.scenario.asked.qualifiers import qualified
from rulings.scenario.asked.referents import possession, with_referents
from rulings.scenario.asked.senses import sense_of
from rulings.scenario.effects import gaining
from rulings.scenario.errors import Unreadable
from rulings.scenario.mentions import (
    all_named,
)
from rulings.scenario.script import ME, Item, Kind, Question, Statement, Thing
from rulings.scenario.story import Story, meant

_AVOIDABLE = frozenset({"draws", "gains", "does", "dies", "sacrificed", "goes", "tokens", "paid", "discards"})


def focused(story: Story, item: Item, question: Question) -> Iterator[Statement]:
    if question.asks == "given" and question.kind:
        yield from _given(story, question.kind, question.about)
        return
    if question.asks in ("legal", "works") and story.items and story.items[-1].asked:
        return  # It only repeats "Can I…?".
    for one in with_premises(story, item, sense_of(story, possession(story, question))):
        if isinstance(one, Item) and isinstance(one.deed, Question):
            asked = with_referents(story, one.deed)
            if (
                re.match(r"(must|(do|does|will|would) \w+( \w+){0,3} (have|need) to)\b", story.words)
                and asked.asks in _AVOIDABLE
                and not re.search(r"pay (extra|more)\b", story.words)  # That asks for the price.
            ):
                asked = replace(asked, required=True)
            if re.match(r"(can|could) ", story.words) and asked.asks == "dies":
                asked = replace(asked, possible=True)
            timed = with_its_occasion(story, one, qualified(story, asked))
            if asked.asks == "returns" and asked.kind and isinstance(asked.about, Thing):  # "…with flying?"
                yield replace(one, deed=replace(asked, kind=None))
                meant_first = replace(asked.about, antecedents=asked.about.antecedents[:1])
                timed = replace(timed, deed=Question("has", meant_first, word=asked.kind.text[0]))
            yield timed
        else:
            yield one


def _given(story: Story, given: Kind, about: said.Party | None) -> Iterator[Statement]:
    """ "Even with hexproof" may be left out only if it is no news, or if it is clear what has it."""
    (word,) = (*given.text, *given.marks)
    key = word.partition(" from ")[0]
    named = [*all_named(story), *(meant(one) for one in (about,) if isinstance(one, Thing))]
    described = [
        part for one in named for part in (*(one.kind.marks if one.kind else ()), *(s.what for s in one.state))
    ]
    effects = (repr(one.effect).lower() for item in story.items for one in find(item, said.Happening))
    if key in described or any(key in text for text in (*map(story.text, named), *effects)):
        return
    if isinstance(about, Thing) and (effect := gaining((word,), "")):
        yield from story.put(about, ME)
        yield Item(None, said.Happening((replace(meant(about), definite=True),), effect, all_along=True))
        return
    example = "a 2/2 token" if given.marks else f"a 2/2 with {word}"
    raise Unreadable(f"I can't tell what “{word}” describes.", f"Say it where it is listed: “{example}”.", word)
