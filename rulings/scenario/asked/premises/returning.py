"""How a card is taken to have left, if the question is whether it comes back."""

import re
from collections.abc import Iterator

from engine.abilities import actions
from engine.abilities.ability import Activated, Triggered
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.asked.premises.triggers import set_off
from rulings.scenario.effects import FIRST
from rulings.scenario.mentions import (
    all_cast,
    all_named,
    among,
    held_in,
)
from rulings.scenario.script import ME, Holding, Item, Kind, Question, Statement, Thing
from rulings.scenario.story import Story, meant, opponent_of, plain


def of_returning(story: Story, item: Item, question: Question) -> list[Statement] | None:
    match question:
        case Question("back" | "returns", Thing() as about) if jailer := _unused_jailer(story, about):
            return [*_jailed(story, jailer, about), item]
        case Question("back" | "returns", Thing()) if saved := _only_insured(story):
            dying = said.Happening((saved,), actions.Destroy(FIRST), words="It is destroyed")
            return [Item(None, dying, implied=True), replace(item, deed=Question("returns", saved))]
    if re.search(r"when it leaves\W*$", story.words) and (leaver := _yet_to_leave(story)):
        dying = said.Happening((leaver,), actions.Destroy(FIRST), words=f"{leaver.label} is destroyed")
        return [Item(None, dying, implied=True), item]
    match question:
        case Question("status" | "what" | "is" | "has counters", Thing() as about) if not story.items and re.search(
            r"comes? back", story.words
        ):
            return [*_brought_back(story, meant(about)), item]
        case Question("returns") if able := _able_to_return(story):
            return [Item(able[0].whose, said.Activate(able[0]), asked=True)]
        case Question("returns", Thing() as about) if not story.items and _is_brought_back_for_a_cost(story, about):
            who = about.whose or ME
            return [Holding(who, Zone.GRAVEYARD, (plain(about),)), Item(who, said.Activate(about), asked=True)]
        case Question("returns", Thing() as about) if _has_yet_to_die(story, about):
            return [*set_off(story, meant(about), story.controller(about) or ME, by_dying=True), item]
        case Question("returns", Thing() as about) if _returns_itself(story, about):
            return [Holding(about.whose or ME, Zone.GRAVEYARD, (plain(about),)), item]
        case Question("returns", Thing(kind=Kind(), pronoun="") as about):
            return [*_buried(story, about), item]
    return None


def _unused_jailer(story: Story, prisoner: Thing) -> Thing | None:
    """ "Do they get their creature back?" takes it that Banisher Priest has exiled it."""
    jailers = (
        one
        for one in all_named(story)
        if re.search(r"exile [^.]*target [^.]*until this|return the exiled card", story.text(one))
    )
    is_new = not prisoner.pronoun and not among([prisoner], all_named(story))
    return next((one for one in jailers if is_new and not story.was_used(one)), None)


def _jailed(story: Story, jailer: Thing, prisoner: Thing) -> Iterator[Statement]:
    who = story.controller(jailer) or ME
    story.unlist(jailer)
    yield Holding(opponent_of(who), Zone.BATTLEFIELD, (plain(prisoner),))
    yield Item(
        who, said.Play(plain(jailer), said.Details(targets=(prisoner,))), said.Timing(story="before"), implied=True
    )


def _only_insured(story: Story) -> Thing | None:
    """The target of a spell that brings it back when it dies, if nothing else is done."""
    match story.items:
        case [Item(deed=said.Play(card, said.Details(targets=(Thing() as one,))), asked=False)]:
            return replace(one, definite=True) if '"when this creature dies, return' in story.text(card) else None
    return None


def _yet_to_leave(story: Story) -> Thing | None:
    match story.items:
        case [Item(deed=said.Play(card), asked=False)] if re.search("leaves the battlefield", story.text(card)):
            return replace(plain(card), definite=True)
    return None


def _able_to_return(story: Story) -> list[Thing]:
    """With nothing done, "can it come back?" is about a buried card's own ability."""
    buried = held_in(story, Zone.GRAVEYARD) if re.match("(can|could) ", story.words) and not story.items else []
    return [one for one in buried if any(Zone.GRAVEYARD in own.zones for own in story.abilities(one, Activated))]


def _is_brought_back_for_a_cost(story: Story, card: Thing) -> bool:
    is_able = any(Zone.GRAVEYARD in one.zones for one in story.abilities(card, Activated))
    return is_able and not among([meant(card)], all_named(story))


def _has_yet_to_die(story: Story, card: Thing) -> bool:
    return not story.items and bool(re.search("persist|undying|when this creature dies, return", story.text(card)))


def _brought_back(story: Story, card: Thing) -> Iterator[Statement]:
    """By its own ability, for a question about how it comes back."""
    who = story.controller(card) or ME
    if any(Zone.GRAVEYARD in one.zones for one in story.abilities(card, Activated)):
        yield from [Holding(who, Zone.GRAVEYARD, (plain(card),))] * (not story.is_listed(card, Zone.GRAVEYARD))
        yield Item(who, said.Activate(plain(card)), implied=True)
    else:
        yield from set_off(story, card, who, by_dying=True)


def _returns_itself(story: Story, card: Thing) -> bool:
    """Whether it hasn't come up, and works from a graveyard."""
    works_there = any(
        Zone.BATTLEFIELD not in one.zones and Zone.GRAVEYARD in one.zones for one in story.abilities(card, Triggered)
    )
    return works_there and not among([meant(card)], all_named(story))


def _buried(story: Story, cards: Thing) -> Iterator[Statement]:
    """What is hoped back from Living End is in a graveyard."""
    unheard_of = not any(story.is_alike(cards, one) for one in all_named(story))
    if unheard_of and any("graveyard" in story.text(one) for one in all_cast(story)):
        yield Holding(cards.whose or ME, Zone.GRAVEYARD, (Thing(kind=cards.kind),))
