"""What is taken to have set a card off."""

import re
from collections.abc import Iterator

from engine.abilities import actions, patterns
from engine.abilities.ability import Activated, Triggered
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from rulings.scenario import script as said
from rulings.scenario.causes import plainest_cause
from rulings.scenario.effects import FIRST
from rulings.scenario.mentions import (
    all_named,
    all_texts,
    among,
    held_in,
)
from rulings.scenario.script import ME, UNTIMED, Holding, Item, Question, Statement, Thing, Who
from rulings.scenario.stand_ins import is_token, token_for
from rulings.scenario.story import Story, meant, plain, target_zones

_AS_IT_DIES = r"when [^.]* dies,|\b(undying|persist|afterlife|modular|soulshift)\b(?! counter)"
_YIELDS = frozenset({"tokens", "draws", "gains", "pays", "takes", "mills", "discards", "drains", "damage"})


def of_triggers(story: Story, item: Item, question: Question) -> list[Statement] | None:
    match question:
        case Question("acts", Thing() as about, word="with", other=Thing() as other):
            is_aimed = not story.face(about).is_permanent and story.has_targets(about)
            asked = replace(item, deed=Question("happens") if is_aimed else Question("acts", about, word="with"))
            return [*(() if story.items else _together(story, about, other)), asked]
        case Question("acts" | "counters" | "gets counters" | "what", Thing() as about) if not story.items:
            return [*_arriving(story, question, about), item]
        case Question("survives" | "sacrificed", Thing() as about) if (
            not story.items and not story.is_in_play(about) and "enters, sacrifice it" in story.text(about)
        ):
            return [Item(about.whose or ME, said.Play(plain(about)), implied=True), item]
        case Question(asks) if asks in _YIELDS and (entering := _told_as_entering(story)):
            story.unlist(entering)
            return [Item(entering.whose or ME, said.Play(plain(entering), as_spell=False), implied=True), item]
        case Question("times", Thing() as about) if "self" in story.words and not story.items:
            return [*_on_itself(story, about), item]
        case Question("draws", Who() as who) if item.when == UNTIMED and _turns_on_the_draw_step(story):
            mine = next(one for one in all_named(story) if "draw step, if" in story.text(one))
            about_it = Question("triggers", replace(mine, state=())) if "extra" in story.words else question
            return [said.Now(who, Step.UPKEEP), Item(None, about_it, said.Timing(steps=(Step.DRAW,)))]
        case Question(asks, about) if asks in _YIELDS and not story.items and item.when == UNTIMED:
            return [*_only_source(story, about), item]
        case Question("triggers", Thing() as about) if (
            (turn_of := item.when.whose)
            and item.when == said.Timing(whose=turn_of)
            and _waits_for_an_event(story, about)
        ):
            who = story.controller(about) or ME
            if not (cause := plainest_cause(story, plain(about), who)):
                return [replace(item, deed=Question("unknown"), when=UNTIMED)]
            return [*story.put(about, who), said.Now(turn_of), *cause, replace(item, when=UNTIMED)]
        case Question("triggers", Thing() as about) if _has_yet_to_enter(story, about):
            story.unlist(about)
            return [Item(about.whose or ME, said.Play(plain(about), as_spell=False), implied=True), item]
    return None


def set_off(story: Story, card: Thing, who: Who, by_dying: bool = False) -> Iterator[Statement]:
    """What makes a card do what it does: it dies or attacks, or else it is played."""
    card, text = plain(card), story.text(card)
    if by_dying or (
        story.face(card).is_permanent and not story.has_an_enters_trigger(card) and re.search(_AS_IT_DIES, text)
    ):
        yield from story.put(card, who)
        dying = said.Happening((card,), actions.Put(FIRST, Zone.GRAVEYARD), words=f"{story.face(card).name} dies")
        yield Item(None, dying, implied=True)
    elif (
        not story.has_an_enters_trigger(card)
        and story.face(card).is_permanent
        and (cause := plainest_cause(story, card, who))
    ):
        yield from (*story.put(card, who), *cause)
    elif not story.has_an_enters_trigger(card) and "whenever this creature attacks" in text:
        yield Item(who, said.Attack((card,)), implied=True)
    else:
        yield Item(who, said.Play(card, as_spell=False), implied=True)


def _together(story: Story, card: Thing, other: Thing) -> Iterator[Statement]:
    """In "does Panharmonicon work with Mulldrifter?" the one is out, and the other does what it does."""
    other = replace(plain(other), plural=False, kind=other.kind and replace(other.kind, plural=False))
    if not story.face(card).is_permanent and story.has_targets(card) and story.face(other).is_permanent:
        zones = target_zones(story.face(card).abilities) & {Zone.GRAVEYARD, Zone.BATTLEFIELD}
        for zone in sorted(zones)[:1]:
            yield Holding(ME, zone, (other,))
            yield Item(ME, said.Play(plain(card), said.Details(targets=(replace(other, definite=True),))))
            return
    yield from story.put(card, ME) if story.face(card).is_permanent else set_off(story, card, ME)
    if "Equipment" in story.face(other).types and "attach it to target creature" in story.text(card):
        yield Holding(ME, Zone.BATTLEFIELD, (said.A_CREATURE,))
    if other.kind and is_token(other.kind) and (token := token_for(other.kind)):
        yield Item(ME, said.Happening((), actions.Create(1, token), words="You create one"))
    else:
        yield from set_off(story, other, ME)


def _arriving(story: Story, question: Question, card: Thing) -> Iterator[Statement]:
    """ "What does it enter with?" and "Does it do anything?" have it played, if nothing else is done."""
    enters = re.search(r"\b(enter|comes? in|get its counters)", story.words)
    if (
        card.card
        and not story.is_in_play(card)
        and (enters or (question.asks == "acts" and story.has_an_enters_trigger(card)))
    ):
        yield from set_off(story, card, card.whose or ME)


def _on_itself(story: Story, card: Thing) -> Iterator[Statement]:
    """What its trigger waits for happens to the card itself."""
    events, who = " ".join(one.text.partition(",")[0] for one in story.abilities(card, Triggered)), card.whose or ME
    if "enters" in events or not re.search("dies|sacrifice", events):
        story.unlist(card)
        yield Item(who, said.Play(plain(card), as_spell=False), implied=True)
        return
    yield from story.put(card, who)
    event = actions.Put(FIRST, Zone.GRAVEYARD) if "dies" in events else actions.Sacrifice(FIRST)
    words = f"{story.face(card).name} {'dies' if 'dies' in events else 'is sacrificed'}"
    yield Item(who, said.Happening((card,), event, words=words), implied=True)


def _told_as_entering(story: Story) -> Thing | None:
    """In "I have Wall of Omens. Do I draw when it enters?" it has yet to."""
    out = held_in(story, Zone.BATTLEFIELD) if not story.items and story.words.endswith("when it enters") else []
    able = [one for one in out if story.has_an_enters_trigger(one)]
    return able[0] if len(able) == 1 else None


def _turns_on_the_draw_step(story: Story) -> bool:
    """Why Howling Mine gives no card shows only in that step (603.4)."""
    is_untold = not story.items and not any(isinstance(one, said.Now) for one in story.facts)
    return is_untold and "each player's draw step, if" in all_texts(story)


def _only_source(story: Story, about: said.Party | None) -> Iterator[Statement]:
    """With nothing done, a result comes of the one card that could give any."""
    out = [replace(meant(one), whose=one.whose) for one in held_in(story, Zone.BATTLEFIELD) if meant(one).card]
    if any(isinstance(one, said.Now) for one in story.facts) or any(
        "at the beginning" in story.text(one) for one in out
    ):
        return
    who = (about and story.controller(about)) or ME
    usable = [one for one in out if one.whose == who and story.abilities(one, Activated)]
    striking = [
        one
        for one in out
        if "Creature" in story.face(one).types
        and re.search(r"whenever [^,]*(attacks|deals combat damage)", story.text(one))
    ]
    is_all_it_does = (
        isinstance(about, Thing) and among(usable, [meant(about)]) and not story.abilities(about, Triggered)
    )
    makes_them = "how many tokens" in story.words and all(re.search(":[^.]*create", story.text(one)) for one in usable)
    held = [one for one in held_in(story, Zone.HAND) if one.card and not story.face(one).is_permanent]
    if len(held) == 1 and not out and held[0].whose == who and not story.has_targets(held[0]):
        yield Item(who, said.Play(plain(held[0])), implied=True)
    elif len(usable) == 1 and (is_all_it_does or makes_them or re.match(r"(can|could) ", story.words)):
        yield Item(who, said.Activate(usable[0]))
    elif len(striking) == 1 and said.Setting("no attack") not in story.facts:
        yield Item(striking[0].whose, said.Attack((striking[0],)), implied=True)


def _waits_for_an_event(story: Story, card: Thing) -> bool:
    """With nothing done, and no step that it would trigger in."""
    own = story.abilities(card, Triggered)
    return bool(own and card.card) and not story.items and not any(find(one, patterns.Begins) for one in own)


def _has_yet_to_enter(story: Story, card: Thing) -> bool:
    """With nothing done, "does it trigger?" of a card that triggers only as it enters has it played."""
    is_timed = any(isinstance(one, said.Now) for one in story.facts)
    only = len(story.abilities(card, Triggered)) == 1 and story.has_an_enters_trigger(card)
    return bool(card.card) and only and not story.items and not is_timed and "another" not in story.text(card)
