"""The moment that a question is about, where its words give none or a loose one."""

import re

from engine.abilities.ability import Triggered
from engine.abilities.record import replace
from engine.abilities.terms import MAIN_PHASES, Step, Zone
from rulings.scenario import script as said
from rulings.scenario.mentions import (
    all_cast,
    all_named,
    held_in,
    since_last_turn,
)
from rulings.scenario.script import ME, UNTIMED, Item, Question, Thing
from rulings.scenario.story import Story, opponent_of

_HAND_SIZE = 7
_LASTING = frozenset({"what", "is", "has", "lacks", "boosted", "controller", "keeps"})
_WHILE_FIGHTING = r"as long as [^.,]* (attacking|blocking)|(attacking|blocking) [^.,]*\b(get|have)\b"
COUNTS = frozenset({"draws", "takes", "deals", "gains", "pays", "tokens", "discards", "mills"})


def _before_it_resolves(story: Story, when: said.Timing) -> said.Timing:
    """Only what was cast or has triggered is ever on the stack."""
    awaited = when.responding_to
    if not awaited or " before " not in story.words or awaited.ability:
        return when
    cast = [one for one in awaited.antecedents or (awaited,) if story.was_used(one)]
    return replace(when, responding_to=cast[0]) if cast else UNTIMED


def _whole_turn(story: Story, question: Question, when: said.Timing) -> said.Timing | None:
    """ "On my turn" covers its upkeep and its draw, unless something is told as being done in it."""
    about, is_told = question.about, any(isinstance(one, said.Now) for one in story.facts)
    if re.search(r"(each|every|per) turn", story.words) and when == said.Timing(whose=ME) and about and not is_told:
        who = story.controller(about) or ME
        story.facts += [said.Now(who, Step.UPKEEP)] * (not story.items)
        return said.Timing(steps=(Step.END,), whose=who, next_turn=story.has_the_turn(who))
    if question.asks == "loses" and isinstance(about, said.Who):
        has_passed = any(one.deed == said.RunOn() and one.when.steps == (Step.CLEANUP,) for one in story.items[-1:])
        may_draw = any(
            isinstance(one, said.Holding) and (one.who, one.zone) == (about, Zone.LIBRARY) for one in story.facts
        )
        if may_draw and (
            when == said.Timing(next_turn=True) or (has_passed and when == UNTIMED and not story.is_later)
        ):
            return replace(when, steps=(Step.FIRST_MAIN,), whose=about)
    if question.asks in ("owns", "counters") and when == said.Timing(whose=when.whose, next_turn=True) and about:
        waits = any("your upkeep" in story.text(one) or "Saga" in story.face(one).types for one in all_named(story))
        return replace(when, steps=(Step.FIRST_MAIN,), whose=when.whose or story.controller(about)) if waits else None
    if (
        not when.whose
        or when != said.Timing(whose=when.whose)
        or question.asks not in {*COUNTS, "loses", "triggers", "gets counters"}
        or is_told
    ):
        return None
    if story.items and not story.has_the_turn(opponent_of(when.whose)):
        return None
    story.facts += [said.Now(when.whose, Step.UPKEEP)] * (not story.items)
    return replace(when, steps=(Step.END,))


def _is_about_one_turn(story: Story, when: said.Timing) -> bool:
    """In a story of several turns, "how many do I draw?" leaves out the earlier ones."""
    if re.search(r"total|altogether|in all|overall|so far|\b(did|have|was|were)\b", story.words):
        return False
    since, says_so = since_last_turn(story), bool(re.search(r"(this|that) turn", story.words))
    if since is None:
        return when.next_turn or (says_so and any(one.when.next_turn for one in story.items))
    return says_so or bool(when.steps) or (bool(since) and not any(one.when.whose for one in since[1:]))


def _through_that_turn(story: Story, question: Question, when: said.Timing) -> said.Timing:
    """A turn that play hasn't reached is the drawing player's own, as far as its draw."""
    unreached = when.next_turn or since_last_turn(story) == []
    if (
        question.asks == "draws"
        and unreached
        and when.steps in ((), (Step.CLEANUP,))
        and isinstance(question.about, said.Who)
    ):
        return replace(when, steps=(Step.FIRST_MAIN,), whose=when.whose or question.about)
    return when


def _whose(story: Story, when: said.Timing) -> said.Timing:
    """ "This upkeep" is that of the player whose card waits for it."""
    if when.whose or when.next or len(when.steps) != 1 or story.has_actions():
        return when
    words = f"beginning of your {when.steps[0]}" + "|cumulative upkeep|echo" * (when.steps[0] is Step.UPKEEP)
    waiting = {one.whose for one in held_in(story, Zone.BATTLEFIELD) if re.search(words, story.text(one))}
    return replace(when, whose=waiting.pop()) if len(waiting) == 1 else when


def _next_turn_for(story: Story, question: Question) -> said.Timing | None:
    """Whether an extra turn is skipped shows only as it would begin."""
    may_skip = any(re.search(r"skips? [^.]*turn", story.text(one)) for one in all_named(story))
    return said.Timing(next_turn=True) if question.word == "take an extra turn" and may_skip else None


def _step_for(story: Story, question: Question) -> Step | None:
    last = next((one for one in story.items[::-1] if not isinstance(one.deed, said.Answer)), None)
    if re.search(r"right away|straight away|immediately|instantly|on the spot", story.words):
        return None
    if _waits_on_a_condition(story, question):
        return Step.END
    lasts = question.asks in _LASTING and re.search(r"permanently|for good|forever", story.words)
    if lasts or (isinstance(question.about, Thing) and _is_settled_later(story, question)):
        return Step.CLEANUP
    awaits_combat = question.asks in _LASTING and any(
        re.search("beginning of (each )?combat", story.text(one)) for one in all_named(story)
    )
    if (
        (question.asks == "mana" or awaits_combat)
        and re.search(r"(in|during) combat", story.words)
        and not story.fights(Thing())
    ):
        return Step.BEGINNING_OF_COMBAT
    if question.asks == "discards":
        draws = any(isinstance(one.deed, said.RunOn) for one in story.items) or any(
            "draw" in story.text(one) for one in all_cast(story)
        )
        too_many = sum(one.count for one in held_in(story, Zone.HAND)) + 2 * draws > _HAND_SIZE
        too_many &= not any("discard" in story.text(one) for one in all_cast(story))
        return Step.CLEANUP if too_many or (last and Step.END in last.when.steps) else None
    if question.asks == "draws" and last and last.when.steps == (Step.UPKEEP,):
        waits = any("draw step" in story.text(one) for one in held_in(story, Zone.BATTLEFIELD))
        return Step.DRAW if waits else None
    if last and isinstance(last.deed, said.Attack | said.Block) and _is_about_the_combat(story, question):
        return Step.DECLARE_ATTACKERS if isinstance(last.deed, said.Attack) else Step.DECLARE_BLOCKERS
    return None


def _waits_on_a_condition(story: Story, question: Question) -> bool:
    """Why a trigger with an "if" stays quiet shows only in its step (603.4)."""
    if question.asks not in {*COUNTS, "triggers"} or not isinstance(question.about, Thing):
        return False
    own = [one.text for one in story.abilities(question.about, Triggered)]
    return bool(own) and all(re.match("At the beginning of (each|the) end step, if", one) for one in own)


def _is_about_the_combat(story: Story, question: Question) -> bool:
    """What holds only of an attacking or blocking creature is over once combat is."""
    if question.asks == "status":
        return question.word in ("attacking", "blocking") and "still" not in story.words
    while_fighting = any(re.search(_WHILE_FIGHTING, story.text(one)) for one in all_named(story))
    return not story.has_hit and (question.asks == "cost" or (question.asks in _LASTING and while_fighting))


def _is_settled_later(story: Story, question: Question) -> bool:
    """ "Does it come back?" looks as far as the end of the turn, if what was used waits for that."""
    used = [deed.what for item in story.items if isinstance(deed := item.deed, said.Play | said.Activate)]
    used += [one for one in all_named(story) if "exile that card instead" in story.text(one)]
    texts = " ".join(story.text(one) for one in used)
    waits = {
        r"return [^.]*next end step": ("returns", "back", "keeps", "has counters", "counters", "gone", "survives"),
        r"(sacrifice|exile) [^.]*next end step": ("keeps", "sacrificed"),
        r"gain control [^.]*until end of turn": ("back", "keeps", "returns"),
    }
    return question.word != "now" and any(
        question.asks in asks and re.search(words, texts) for words, asks in waits.items()
    )


def with_its_occasion(story: Story, item: Item, asked: Question) -> Item:
    step = _step_for(story, asked) if item.when == UNTIMED and not asked.asks_when else None
    when = _before_it_resolves(story, said.Timing(steps=(step,)) if step else _whose(story, item.when))
    if whole := _whole_turn(story, asked, when):
        asked, when = replace(asked, this_turn=asked.asks in COUNTS), whole
    if when == said.Timing(steps=MAIN_PHASES, next=True) and isinstance(asked.about, said.Who):
        when = replace(when, whose=asked.about)
    if _is_about_one_turn(story, when) and asked.asks in COUNTS:
        asked, when = replace(asked, this_turn=True), _through_that_turn(story, asked, when)
    return replace(item, deed=asked, when=(when == UNTIMED and _next_turn_for(story, asked)) or when)
