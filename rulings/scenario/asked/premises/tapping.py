"""What is taken to be tapped, or to be tapped for mana."""

import re
from collections.abc import Iterator

from engine.abilities import actions
from engine.abilities.ability import Triggered
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from rulings.scenario import script as said
from rulings.scenario.asked.referents import likeliest
from rulings.scenario.effects import FIRST
from rulings.scenario.limits import repeats
from rulings.scenario.mentions import (
    all_named,
    held_in,
)
from rulings.scenario.script import ME, UNTIMED, Item, Question, Statement, Thing, Who
from rulings.scenario.stand_ins import is_token
from rulings.scenario.story import Story, plain

_EARLY_STEPS = {Step.UNTAP, Step.UPKEEP}


def of_tapping(story: Story, item: Item, question: Question) -> list[Statement] | None:
    match question:
        case Question("arrives" | "untaps", Thing() as about):
            return list(_about_being_tapped(story, item, question, about))
        case Question("untapping"):
            untold = not story.items and not any(isinstance(one, said.Now) for one in story.facts)
            return [
                *[said.Now(ME, Step.UNTAP)] * untold,
                replace(item, when=said.Timing(steps=(Step.UPKEEP,), whose=ME)),
            ]
        case Question("adds", Who() as who) if not story.items:
            return [*_tapping_all(story, who), item]
        case Question("adds", Who()) if _only_played_lands(story):
            return [replace(item, deed=Question("unknown"))]  # The most that can be made takes a search.
        case Question("makes", Thing() as about) if about.card and not story.face(about).is_permanent:
            who = about.whose or ME
            cast = [Item(who, said.Play(plain(about)), implied=True)] * (not story.was_used(about))
            return [*cast, replace(item, deed=Question("adds", who))]
        case Question("makes", Thing() as about) if tapper := _tapping_others(story, about):
            tapping = said.Activate(tapper, said.Details(paid_with=(about,)), for_mana=True)
            return [*story.put(about, ME), replace(item, who=story.controller(tapper), deed=tapping, asked=True)]
    return None


def _about_being_tapped(story: Story, item: Item, question: Question, about: Thing) -> Iterator[Statement]:
    """ "Does it enter tapped?" has it played. "Does it untap?" waits for the untap step, unless something untaps it."""
    about = replace(about, state=()) if about.state == (said.Status("tapped"),) else about
    status = Question("status", about, word=question.word or "untapped", on_arrival=question.asks == "arrives")
    card = likeliest(story, about, status)[0] if about.antecedents else about
    used = " ".join(
        story.text(one) for one in all_named(story) if story.was_used(one) or story.abilities(one, Triggered)
    )
    used += story.text(card) * story.has_actions() * bool(story.abilities(card, Triggered))
    untapped = any(find(one.effect, actions.Untap) for item in story.items for one in find(item, said.Happening))
    who = story.controller(card) or ME
    if any(
        not one.count and one.whose == who and story.is_alike(card, one) for one in held_in(story, Zone.BATTLEFIELD)
    ):
        status = Question("unknown")  # They have just said that there are none.
    elif question.asks == "arrives" and card.card and not story.is_in_play(card) and _only_paid_life(story):
        story.items.pop()
        yield Item(who, said.Play(plain(card), said.Details(answers=(said.Answer(word="yes"),)), as_spell=False))
    elif question.asks == "arrives" and not story.has_actions():
        new = replace(card, whose=None, definite=False, plural=False)
        enters = said.Happening((new,), actions.Put(FIRST, Zone.BATTLEFIELD), Zone.OUTSIDE)
        yield Item(who, enters if new.kind and is_token(new.kind) else said.Play(new, as_spell=False))
    elif question.asks == "untaps" and item.when.whose and {*item.when.steps} <= _EARLY_STEPS and not story.items:
        yield said.InState(replace(card, plural=False, state=(said.Status("tapped"),)))
        yield from [said.Now(item.when.whose, Step.UNTAP)] * (not any(isinstance(one, said.Now) for one in story.facts))
        item = replace(item, when=said.Timing(steps=(Step.UPKEEP,), whose=item.when.whose))
    elif question.asks == "untaps" and item.when.steps == (Step.END,) and not story.items:
        yield said.InState(replace(card, plural=False, state=(said.Status("tapped"),)))
        has_begun = any(isinstance(one, said.Now) for one in story.facts)
        yield from [said.Now(item.when.whose or who, Step.SECOND_MAIN)] * (not has_begun)
    elif (
        question.asks == "untaps"
        and item.when == UNTIMED
        and not untapped
        and not re.search(r"(?<!n't )untap (?!step|during)", used)
    ):
        begun = [one.whose for one in story.facts if isinstance(one, said.Now) and one.step is Step.UNTAP]
        reached = any(isinstance(one.deed, said.RunOn) and one.when.steps == (Step.UPKEEP,) for one in story.items[-1:])
        when = said.Timing(steps=(Step.UPKEEP,), whose=next(filter(None, begun), who))
        item = item if reached else replace(item, when=when)
        yield from [said.Now(who, Step.UNTAP)] * (
            not story.items and not any(isinstance(one, said.Now) for one in story.facts)
        )
        yield from [said.InState(replace(card, state=(said.Status("tapped"),)))] * (not story.items and not card.plural)
    elif question.asks == "untaps" and card.card and not story.is_in_play(card) and not story.is_targeted(card):
        yield said.InState(replace(card, state=(said.Status("tapped"),)))
    yield replace(item, deed=status)


def _only_paid_life(story: Story) -> bool:
    return len(story.items) == 1 and isinstance(getattr(story.items[0].deed, "effect", None), actions.LoseLife)


def _tapping_all(story: Story, who: Who) -> Iterator[Statement]:
    """ "How much mana can I make?"."""
    for one in held_in(story, Zone.BATTLEFIELD)[::-1]:
        if one.whose == who and ("Land" in story.face(one).types or "{t}: add" in story.text(one)):
            tap = Item(
                who, said.Activate(replace(one, count=1, state=(said.Status("untapped"),)), for_mana=True), implied=True
            )
            yield from [tap] * repeats(one.count)


def _only_played_lands(story: Story) -> bool:
    cards = [getattr(one.deed, "what", None) if isinstance(one.deed, said.Play) else None for one in story.items]
    return " can " in story.words and all(one and "Land" in story.face(one).types for one in cards)


def _tapping_others(story: Story, thing: Thing) -> Thing | None:
    """What makes mana by tapping it, if it makes none itself."""
    idle = "Land" not in story.face(thing).types and "add " not in story.text(thing) and "tap" in story.words
    able = (one for one in story.cards_of(ME) if re.search(r"tap an untapped \w+ you control: add", story.text(one)))
    return next(able, None) if idle else None
