"""Casts that are only counted: "I cast two instants", "I have 8 cards in hand and play a land"."""

import re

from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.limits import repeats
from rulings.scenario.mentions import held_in
from rulings.scenario.script import UNTIMED, Activate, Holding, Item, Kind, Play, Statement, Thing, Who
from rulings.scenario.story import Story, plain

_BLANK = Kind(marks=("card",))


def _taken_from_the_count(story: Story, who: Who | None, cards: Thing) -> list[Statement]:
    """In "I have 7 cards in hand and cast two instants" they are two of the seven."""
    for place, fact in enumerate(story.facts):
        match fact:
            case Holding(holder, Zone.HAND, (Thing(kind=Kind(marks=("card",), types=())) as rest,)) if holder == who:
                story.facts[place] = replace(fact, things=(replace(rest, count=max(0, rest.count - cards.count)),))
                return [Holding(who, Zone.HAND, (cards,))]
    return []


def several_casts(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I cast two instants", "they cast their second spell", "I play my sixth land"."""
    match statement:
        case Item(who, Play(card) as deed) if not card.definite and repeats(card.count) > 1:
            last = replace(statement, deed=replace(deed, what=replace(card, count=1)))
            one = replace(last, asked=False, inverted=False)
            later = [replace(one, when=statement.when if statement.when.responding_to else UNTIMED)] * (card.count - 2)
            if (
                card.card
                and statement.asked
                and not story.has_a_hand(who)
                and not story.is_listed(card, Zone.GRAVEYARD)
            ):
                story.facts.append(Holding(who, Zone.HAND, (card,)))
            if statement.when.responding_to:
                return [*_taken_from_the_count(story, who, card), one, *later, last]
            return [
                *_taken_from_the_count(story, who, card),
                one,
                *later,
                replace(last, when=UNTIMED),
            ]
        case Item(who, Play(card) as deed) if card.other and card.card and story.was_used(card):
            if not story.has_a_hand(who):  # "I cast another Approach" is a second card.
                used = sum(story.is_alike(card, one.deed.what) for one in story.items if isinstance(one.deed, Play))
                both = replace(card, other=False, count=max(used, 1) + 1)
                return [
                    Holding(who, Zone.HAND, (both,)),
                    replace(statement, deed=replace(deed, what=replace(card, other=False))),
                ]
        case Item(who, Play(card) as deed) if card.other and card.card and story.is_targeted(card):
            if not story.has_a_hand(who):
                return [
                    *story.put(replace(card, other=False), who or said.ME),
                    Holding(who, Zone.HAND, (replace(card, other=False),)),
                    replace(statement, deed=replace(deed, what=replace(card, other=False))),
                ]
        case Item(_, Play(Thing(pronoun="them", antecedents=(*first, last))) as deed) if first:
            earlier = [replace(statement, deed=replace(deed, what=one), asked=False) for one in first]
            return [*earlier, replace(statement, deed=replace(deed, what=last))]
        case Item(Who() as who, Activate(card) as deed, asked=False) if repeats(card.count) > 1:
            return [
                *story.put(card, who),
                *[replace(statement, deed=replace(deed, what=replace(card, count=1)))] * card.count,
            ]
        case Item(None, said.Happening((Thing(whose=Who() as who, place=place) as card,), zone=Zone.OUTSIDE)) if (
            place > 1 and "Land" in story.face(card).types
        ):
            return [replace(statement, who=who, deed=Play(card, as_spell=False))]
        case Item(Who() as who, Play(Thing(whose=Who(), place=place) as card) as deed) if place > 0:
            if story.has_a_hand(who):
                return None
            played = replace(statement, deed=replace(deed, what=replace(card, whose=None, place=0, definite=False)))
            if "Land" in story.face(card).types:
                lacking = place - 1 - sum(one.count for one in story.cards_of(who) if story.is_alike(card, one))
                lands = (replace(card, whose=None, place=0, definite=False, count=lacking),)
                return [*[Holding(who, Zone.BATTLEFIELD, lands)] * (lacking > 0), played]
            lacking = place - 1 - sum(one.who == who and isinstance(one.deed, Play) for one in story.items)
            return [*[said.Standing(who, "spells", lacking)] * (lacking > 0 and not card.card), played]
    return None


def out_of_the_count(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I have 8 cards in hand and play a land", the land is one of the eight."""
    match statement:
        case Holding(who, Zone.HAND, (Thing(kind=Kind(marks=("card",), types=())),)) if story.asks and not story.items:
            story.whole_hands |= {who} if re.search(r"\b(have|has|got)\b(?!.*(other|more))", story.words) else set()
        case Item(who, Play(card, said.Details(keywords=())), asked=False) if who in story.whole_hands:
            is_named = any(story.is_listed(card, zone) for zone in Zone if zone is not Zone.BATTLEFIELD)
            is_held = any(one.count for one in held_in(story, Zone.HAND) if (one.whose, one.kind) == (who, _BLANK))
            if is_held and not is_named and not (card.state or card.pronoun or statement.implied):
                return [*_taken_from_the_count(story, who, plain(card)), statement]
    return None
