"""What a question about mana or a cost is asking."""

import re

from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.mentions import (
    all_acted_on,
    all_cast,
    all_named,
    all_texts,
    among,
    held_in,
    is_a_commander,
    last_deed,
)
from rulings.scenario.script import ME, OPP, Kind, Question, Thing, Who
from rulings.scenario.story import Story, meant, opponent_of, plain

_EARNED_COSTS = ("spectacle", "surge", "prowl", "freerunning")


def mana(story: Story, question: Question) -> Question | None:
    """What was made, what would be made, or what something costs."""
    last = last_deed(story)
    match question:
        case Question("makes", word="") if isinstance(last, said.Activate) and last.for_mana:
            return Question("adds")
        case Question("adds", Thing() as source) if not story.has_actions() or _is_untouched(story, source):
            return Question("makes", source)
        case Question("cost") if re.search(r"how much is (it|that)$", story.words) and _is_all_about_damage(story):
            return Question("happens")
        case Question("cost") if re.search(r"how much is (it|that)$", story.words) and isinstance(last, said.Block):
            return Question("deals", question.about)
        case Question("cost", about) if (
            isinstance(last, said.Attack)
            and not _is_a_tax(story, about)
            and re.search(r"pay (for each|per) |the cost$|cost (me|them) ", story.words)
        ):
            return Question("paid", story.items[-1].who or ME)
        case Question("cost", Thing() as card) if "you lose life equal" in story.text(card) and held_in(
            story, Zone.LIBRARY
        ):
            who = card.whose or ME
            story.facts += [one for one in story.put(card, who) if isinstance(one, said.Fact)]
            return Question("pays", who, other=card)
        case Question("cost", Thing() as card) if "unless" in story.text(card) and re.search(
            r"cost (me|them|him|her) ", story.words
        ):
            if story.was_used(card):
                return None
            payer = ME if "cost me " in story.words else OPP
            story.facts += [one for one in story.put(card, opponent_of(payer)) if isinstance(one, said.Fact)]
            return Question("paid", payer)
        case Question("cost", word="free"):
            enchanted = any("Aura" in story.face(one).types for one in all_acted_on(story) + all_cast(story))
            return Question("happens") if enchanted else None
        case Question("cost", word="tax"):
            demands = re.search(r"unless (that player|its controller|their controller) pays|\bward\b", all_texts(story))
            return Question("paid") if demands and story.has_actions() else replace(question, word="")
        case Question("mana", word="") | Question("cost", word="mana") if not story.items and _has_lands(story):
            return Question("adds", question.about if isinstance(question.about, Who) else ME)
        case Question("cost", word="mana"):
            return Question("adds") if isinstance(last, said.Activate) else replace(question, word="")
        case Question("cost", Thing(kind=Kind() as kind) as card) if "face-down" in kind.marks:
            spell = Kind(types=("Creature",), name="Face-down Creature", mana_value=3)  # 702.37c
            return replace(question, about=replace(card, kind=spell))
    return None


def _is_a_tax(story: Story, about: said.Party | None) -> bool:
    """One that has yet to be put in play."""
    return isinstance(about, Thing) and "unless" in story.text(about) and not story.is_in_play(about)


def _has_lands(story: Story) -> bool:
    floats = any(isinstance(one, said.Standing) and one.what == "pool" for one in story.facts)
    return not floats and any(one.card and "Land" in story.face(one).types for one in held_in(story, Zone.BATTLEFIELD))


def _is_all_about_damage(story: Story) -> bool:
    texts = [story.text(one) for one in all_named(story) if one.card]
    return len(set(texts)) > 1 and all("damage" in one and "cost" not in one for one in texts)


def cheaper_way(story: Story, question: Question) -> Question | None:
    """ "I cast Skewer the Critics. What does it cost?" wants the spectacle cost too, so it is priced and not cast."""
    match question, last_deed(story):
        case Question("paid", Who() as who), said.Play(cast, said.PLAIN) if any(
            "without paying their mana cost" in story.text(one) for one in story.cards_of(who)[1:]
        ):
            story.items.pop()
            story.facts += [said.Holding(who, Zone.HAND, (plain(cast),))] * (not story.is_listed(cast, Zone.HAND))
            return Question("cost", replace(cast, whose=who))
        case Question("cost", Thing() as card), said.Play(cast, said.Details(keywords=())):
            is_earned = any(
                map(story.face(cast).has, _EARNED_COSTS)
            ) or "you may cast this spell without" in story.text(cast)
            if any(story.is_alike(one, cast) for one in card.antecedents or (card,)) and is_earned:
                held = said.Holding(story.items.pop().who, Zone.HAND, (plain(cast),))
                story.facts += [held] * (not story.is_listed(cast, Zone.HAND))
                return replace(question, about=cast) if card.pronoun else None
    return None


def _is_untouched(story: Story, source: Thing) -> bool:
    """Whether it makes mana by tapping, and nothing has been activated."""
    able = any("{t}: add" in story.text(one) for one in source.antecedents or (source,))
    return able and not any(isinstance(one.deed, said.Activate) for one in story.items)


def payment(story: Story, question: Question) -> Question | None:
    if question.asks not in ("paid", "how much"):
        return None
    if "upkeep" in story.words and "next upkeep, pay" in all_texts(story):
        return Question("triggered")
    if card := _card_to_price(story):
        return Question("cost", card)
    if question.asks == "how much":
        return Question("happens")
    if re.search(r"\bward\b", all_texts(story)) and not re.search(r"how much|what", story.words):
        return Question("triggered", word="ward")
    return replace(question, about=question.about or next((one.who for one in story.items[::-1] if one.who), ME))


def commander(story: Story, question: Question) -> Question | None:
    """After "my commander has died twice", the legend that is priced is that commander."""
    card = question.about
    if question.asks != "cost" or not isinstance(card, Thing) or not card.card or story.is_in_play(card):
        return None
    unnamed = Kind(marks=("commander",))
    taxed = any(isinstance(one, said.Standing) and one.what == "tax" for one in story.facts)
    for place, fact in enumerate(story.facts if taxed and story.face(card).types >= {"Legendary", "Creature"} else ()):
        if isinstance(fact, said.Holding) and [meant(one).kind for one in fact.things] == [unnamed]:
            story.facts[place] = replace(fact, things=(replace(card, whose=None),))
    return None


def commander_again(story: Story, question: Question) -> Question | None:
    """A commander that has left the battlefield was cast once at least (903.8)."""
    card = question.about
    if question.asks != "cost" or not isinstance(card, Thing):
        return None
    crowned = list(filter(is_a_commander, all_named(story)))
    for one in among(among(crowned, card.antecedents or (card,)), all_acted_on(story)):
        who = story.controller(one) or ME
        if not any(
            isinstance(fact, said.Standing) and fact.what == "tax" for fact in story.facts
        ) and not story.was_used(one):
            story.facts += [
                *(fact for fact in story.put(one, who) if isinstance(fact, said.Fact)),
                said.Standing(who, "tax", 1),
            ]
        is_bounced = any("owner's hand" in story.text(spell) for spell in all_cast(story))
        story.items.append(said.Item(who, said.Answer(word="no" if is_bounced else "yes"), implied=True))
        return replace(question, about=replace(one, state=(), whose=who))
    return None


def a_later_spell(story: Story, question: Question) -> Question | None:
    """ "My second spell" comes after one other."""
    card = question.about
    if question.asks != "cost" or not isinstance(card, Thing) or card.place < 2 or "spell" not in story.words:
        return None
    story.facts += [said.Standing(card.whose or ME, "spells", card.place - 1)] * (not all_cast(story))
    return replace(question, about=replace(card, place=0))


def paying_for_a_leak(story: Story, question: Question) -> Question | None:
    """After Mana Leak, "can they pay?" is about what comes of trying."""
    match question, last_deed(story):
        case Question("paid", Who() as who), said.Play(card, said.Details(targets=(spell,))) if story.words.startswith(
            "can "
        ):
            if "unless its controller pays" in story.text(card):
                story.items.append(said.Item(who, said.Answer(word="yes"), implied=True))
                return Question("resolves", spell)
    return None


def _card_to_price(story: Story) -> Thing | None:
    """ "What do I pay?" when nothing has been done."""
    if story.has_actions():
        return None
    held = held_in(story, Zone.HAND, Zone.COMMAND, Zone.OUTSIDE)
    out = [one for one in held_in(story, Zone.BATTLEFIELD) if one.card and "this spell costs" in story.text(one)]
    return next((replace(one, whose=None) if out and not held else one for one in held or out), None)
