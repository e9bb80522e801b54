"""The spell, the ability or the gain of life that a question takes to be tried."""

import re
from collections.abc import Iterator

from engine.abilities import actions
from engine.abilities.ability import Activated
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from rulings.scenario import script as said
from rulings.scenario.mentions import (
    all_cast,
    all_named,
    all_texts,
    among,
    held_in,
)
from rulings.scenario.script import ME, OPP, Item, Kind, Question, Statement, Thing, Who
from rulings.scenario.story import Story, meant, opponent_of, plain

_ATTEMPTS = {
    "countered": "Counter target spell.",
    "destroyed": "Destroy target permanent.",
    "killed": "Destroy target permanent.",
    "exiled": "Exile target permanent.",
    "bounced": "Return target permanent to its owner's hand.",
}
_BROUGHT_ABOUT_BY = {
    "countered": "counter target",
    "dies": "destroy|sacrifice|damage to",
    "survives": "destroy|sacrifice|damage to|exile",
    **dict.fromkeys(("goes", "in"), "exile|return"),
}
_CAN_BE = rf"can .* be ({'|'.join(_ATTEMPTS)})\W*$"


def of_attempts(story: Story, item: Item, question: Question) -> list[Statement] | None:
    match question:
        case Question("fate", Thing(kind=said.Kind(), definite=True, plural=True, whose=None)) if _digs(story):
            return [replace(item, deed=Question("happens"))]
        case Question("copies") | Question(about=Thing(kind=said.Kind(marks=("copy",)))) if caster := _of_a_lone_storm(
            story
        ):
            return [said.Standing(caster, "spells", 1), item]
        case Question("gains", Who() as who) if _is_only_forbidden(story):
            when = said.Timing(steps=_after_any_combat(story))
            return [Item(who, said.Happening((), actions.GainLife(1)), when, implied=True), item]
        case Question("tokens") if re.match(r"(can|could) ", story.words) and (asked := _again(story)):
            return [replace(item, who=story.items[-1].who, deed=asked, asked=True)]
        case Question("resolves", Thing() as about) if _was_never_activated(story, about):
            return [Item(story.controller(about) or ME, said.Activate(about), asked=True)]
        case Question("countered" | "resolves", Thing(ability=None) as about) if _is_yet_to_be_cast(story, about):
            return [Item(about.whose or ME, said.Play(plain(about)), implied=True), item]
        case Question("cost", Thing() as about) if warded := _aimed_at(story, about):
            who = opponent_of(warded.whose)
            return [
                replace(item, deed=replace(question, about=replace(about, whose=who))),
                Item(who, said.Play(plain(about), said.Details(targets=(warded,))), implied=True),
                replace(item, deed=Question("paid", who)),
            ]
        case Question(about=Thing() as about) if not story.items and (tried := re.match(_CAN_BE, story.words)):
            return [*_tried_on(story, meant(about), tried[1]), item]
        case Question(asks) if asks in _BROUGHT_ABOUT_BY and (cast := _held_for_it(story, asks)):
            return [cast, item]
        case Question("chosen") if (putter := _able_to_put_in(story, all_cast(story))) and "put" in story.words:
            return [Item(story.controller(putter[0]), said.Activate(replace(putter[0], definite=True)), asked=True)]
        case Question("chosen") if not story.has_actions() and (
            putter := _able_to_put_in(story, held_in(story, Zone.BATTLEFIELD))
        ):
            return [Item(putter[0].whose, said.Activate(putter[0])), item]
    return None


def _digs(story: Story) -> bool:
    """Whether "the creatures" can only be those that a spell finds in a library that isn't listed."""
    finds = any(re.search(r"top [\s\S]*onto the battlefield", story.text(one)) for one in all_cast(story))
    return finds and not any(isinstance(one, said.Holding) and one.things for one in story.facts)


def _of_a_lone_storm(story: Story) -> said.Who | None:
    """Its caster. Whoever asks whether a countered spell's copies still come has cast a spell before it."""
    is_counted = any(isinstance(one, said.Standing) and one.what == "spells" for one in story.facts)
    match story.items:
        case [Item(who, said.Play(card)), Item(other, said.Play() | said.Happening(zone=Zone.STACK))] if who != other:
            return who if story.face(card).has("storm") and not is_counted and " still " in story.words else None
    return None


def _is_only_forbidden(story: Story) -> bool:
    """Whether "can they gain life?" is about a ban, with nothing named that would give them any."""
    texts = " ".join(map(story.text, all_named(story)))
    gives = re.search(r"lifelink|gains? (\w+|that much) life|gains? life equal", texts)
    return story.words.startswith("can ") and "can't gain life" in texts and not gives


def _after_any_combat(story: Story) -> tuple[Step, ...]:
    return (Step.SECOND_MAIN,) * any(isinstance(one.deed, said.Attack) for one in story.items)


def _again(story: Story) -> said.Activate | None:
    """After "I +1 Garruk", "can I make a Beast?" is about another of its abilities."""
    match story.items[-1:]:
        case [Item(deed=said.Activate(Thing(ability=said.AbilityName(start=start)) as source))] if start:
            making = [one for one in story.abilities(source, Activated) if "create" in one.text.lower()]
            if making and not making[0].text.replace("−", "-").startswith(start):
                return said.Activate(replace(source, ability=said.AbilityName(about="create")))
    return None


def _was_never_activated(story: Story, ability: Thing) -> bool:
    """Then "does its ping still work?" asks whether it can be."""
    is_one = ability.ability is not None and ability.ability.kind == "ability" and story.abilities(ability, Activated)
    return bool(is_one) and not any(isinstance(one.deed, said.Activate) for one in story.items)


def _aimed_at(story: Story, spell: Thing) -> Thing | None:
    """In "what does Murder cost on it?", one that asks for a price of its own."""
    is_aimed = re.search(r"\b(on|at|targeting) (it|him|her)\W*$", story.words) and story.aims_at_permanents(spell)
    out = [one for one in held_in(story, Zone.BATTLEFIELD) if is_aimed and one.whose == OPP and not story.items]
    return next((one for one in out if re.search(r"\bward\b|becomes the target[^.]*unless", story.text(one))), None)


def _tried_on(story: Story, card: Thing, done: str) -> Iterator[Statement]:
    """ "Can it be countered?" has the plainest spell that would do that try."""
    who, text = story.controller(card) or ME, _ATTEMPTS[done]
    spell = Thing(kind=Kind(types=("Instant",), text=(text,), name=text.partition(" ")[0] + " Spell"))
    attempt = said.Play(spell, said.Details(targets=(replace(plain(card), definite=True),)))
    if done == "countered":
        yield from (Item(who, said.Play(plain(card))), Item(opponent_of(who), attempt, said.AT_ONCE))
    else:
        yield from (*story.put(card, who), Item(opponent_of(who), attempt))


def _able_to_put_in(story: Story, cards: list[Thing]) -> list[Thing]:
    """ "Can I put it in?" is about Stoneforge Mystic's ability, if that hasn't been activated."""
    idle = cards * (not any(isinstance(one.deed, said.Activate) for one in story.items))
    return [one for one in idle if any("from your hand onto" in own.text for own in story.abilities(one, Activated))]


def _held_for_it(story: Story, asks: str) -> Item | None:
    """ "They have Settle the Wreckage and I attack. Is it exiled?" takes it that they cast it."""
    match story.items, [one for one in held_in(story, Zone.HAND) if one.card]:
        case [Item(Who() as who, said.Attack() | said.Play() as deed, asked=False)], [card] if card.whose != who:
            if "Instant" in story.face(card).types and re.search(_BROUGHT_ABOUT_BY[asks], story.text(card)):
                is_a_spell = isinstance(deed, said.Play)
                if is_a_spell == (asks == "countered") and not story.aims_at_permanents(card):
                    aimed = said.Details(targets=(who,) * ("target player" in story.text(card)))
                    when = said.AT_ONCE if is_a_spell else said.UNTIMED
                    return Item(card.whose, said.Play(plain(card), aimed), when, implied=True)
    return None


def _is_yet_to_be_cast(story: Story, card: Thing) -> bool:
    """With Chalice of the Void out, "is my Sol Ring countered?" has it cast."""
    is_new = bool(card.card) and not story.has_actions() and not among([card], all_named(story))
    return is_new and "counter that spell" in all_texts(story) and "Land" not in story.face(card).types
