"""An effect that is told after the card that has it: "I cast Murder and kill his 4/4"."""

import re

from engine.abilities import actions, flow
from engine.abilities.ability import Activated, Triggered
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.game.choices import Topic
from rulings.scenario import script as said
from rulings.scenario.implied.means import aim_the_last
from rulings.scenario.script import (
    UNTIMED,
    Activate,
    Answer,
    Details,
    Happening,
    Item,
    Play,
    Question,
    Statement,
    Thing,
    Use,
    Who,
)
from rulings.scenario.story import Story, target_zones


def _as_an_answer_to(story: Story, spell: Thing) -> Item:
    """Takes back the last cast, and any spell that was assumed for it to answer."""
    last = story.items.pop()
    assert isinstance(last.deed, Play)
    if story.items and story.items[-1].implied and isinstance(story.items[-1].deed, Play):
        story.items.pop()
    return replace(last, deed=replace(last.deed, details=replace(last.deed.details, targets=(spell,))))


def _is_the_same_cast(asked: Details, told: Details) -> bool:
    """Whether the question only adds a way to pay."""
    adds = (
        bool(asked.keywords)
        and {"kicker", "convoke", "delve", "improvise"} >= {*asked.keywords} - {*told.keywords} > set()
    )
    return adds or said.FREELY in told.keywords


def restated(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I cast Murder and kill his 4/4" it is Murder that kills. "Opp cast it" may be no news either."""
    match statement, [one for one in story.items if isinstance(one.deed, said.Action)][-1:]:
        case Item(who, Play(Thing(pronoun="it") as again, said.PLAIN), said.UNTIMED, False), [Item(caster, Play(card))]:
            known = any(story.is_alike(one, card) for one in again.antecedents) and story.items[-1].is_question
            return [] if who == caster and known else None
    match statement, story.items[-1:]:
        case Item(who, Play(card, how) as deed, asked=True), [Item(caster, Play(cast, told), asked=False)] if (
            who == caster
            and _is_the_same_cast(how, told)
            and any(story.is_alike(one, card) for one in cast.antecedents or (cast,))
        ):
            story.items.pop()  # "Can I kick it if I'm casting it off cascade?" is about one cast.
            return [
                replace(
                    statement,
                    deed=replace(
                        deed,
                        details=replace(
                            how,
                            keywords=how.keywords + told.keywords,
                            targets=how.targets or told.targets,
                            x=told.x if how.x is None else how.x,
                        ),
                    ),
                )
            ]
        case Item(None, Happening(parties, actions.Fight())), [Item(deed=Play(card, Details(targets=())))] if (
            "fights" in story.text(card) and len(parties) == 2
        ):
            aim_the_last(story, Details(targets=parties))
            return []
        case Item(_, Happening((), perhaps_told=False) as event, said.UNTIMED, False), [Item()] if story.goes_on:
            return [replace(statement, deed=replace(event, perhaps_told=True))]
        case Item(who, Happening((Thing() as thing,), effect), when, False), [Item(caster, Play(card, details))] if (
            story.goes_on and who == caster and when == UNTIMED and story.has_targets(card)
        ):
            if not isinstance(flow.steps(effect)[0], actions.Destroy | actions.Put | actions.Counter):
                return None
            if not details.targets and target_zones(story.face(card).abilities) == {Zone.STACK}:
                return [_as_an_answer_to(story, thing)]
            if not details.targets:
                aim_the_last(story, Details(targets=(thing,)))
                return []
            if any(isinstance(one, Thing) and story.is_alike(thing, one) for one in details.targets):
                hoped = story.items[-1].asked and isinstance(effect, actions.Destroy)
                story.items[-1] = replace(story.items[-1], asked=story.items[-1].asked and not hoped)
                return [Item(None, Question("dies", thing))] * hoped
    return None


def by_whatever_they_have(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Can they kill it?" and "I pay 4 life", when they have a card to do it with."""
    match statement:
        case Item(None, Question("dies", Thing() as victim, other=Who() as who)) if "can" in story.words:
            able = [one for one in story.cards_of(who) if story.has_targets(one) and not story.was_used(one)]
            if able and not story.fights(able[0]):
                others = tuple(one for one in victim.antecedents if story.controller(one) != who)
                victim = replace(victim, antecedents=others or victim.antecedents)
                return [
                    Item(
                        who,
                        Use(able[0], Details(targets=(victim,), purpose=Question("dies", victim))),
                        statement.when,
                        True,
                    )
                ]
        case Item(None, Question("countered", Thing() as spell, other=Who() as who)) if "can" in story.words:
            for card in (one for one in story.cards_of(who) if "counter target" in story.text(one)):
                if not story.was_used(card):
                    return [Item(who, Use(card, Details(targets=(spell,))), said.AT_ONCE, asked=True)]
        case Item(Who() as who, Happening((), actions.LoseLife(amount)), when) if "pa" in story.words:
            for card in (one for one in story.cards_of(who) if f"pay {amount} life:" in story.text(one)):
                at_once = when == UNTIMED and story.is_threatened(who)
                return [replace(statement, deed=Activate(card), when=said.AT_ONCE if at_once else when)]
        case Item(Who() as who, Answer(Thing() as aimed_at, topic=Topic.TARGET), when) if (
            story.goes_on and not story.items
        ):
            for card in (one for one in story.cards_of(who)[:1] if story.aims_at_permanents(one)):
                return [Item(who, Play(card, Details(targets=(aimed_at,))), when)]
            for card in (one for one in story.cards_of(who)[:1] if story.has_targets(one, Activated)):
                if not story.has_targets(card, Triggered):  # "I control Scavenging Ooze and target…"
                    return [Item(who, Activate(card, Details(targets=(aimed_at,))), when)]
        case Item(Who() as who, Happening((Thing() as buried,), actions.Put(to=Zone.EXILE))) if (
            "graveyard" in story.words
        ):
            for card in (
                one for one in story.cards_of(who) if re.search(r"exile target [\w ]*card from", story.text(one))
            ):
                return [replace(statement, deed=Use(card, Details(targets=(buried,)), "exile"))]
        case Item(Who() as who, Happening((Thing() as saved,), actions.Regenerate())):
            for card in (one for one in story.cards_of(who) if "regenerate target" in story.text(one)):
                saved = replace(saved, plural=False)
                how = Details(targets=(saved,), purpose=Question("survives", saved))
                return [*story.put(saved, who), replace(statement, deed=Use(card, how, "regenerate"))]
    return None
