"""Casts and activations that were told with the wrong verb."""

import re

from engine.abilities import actions, flow
from engine.abilities.ability import Activated, Functioning, Triggered
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.rule_changes import ExtraCost
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.effects import FIRST
from rulings.scenario.errors import Unreadable
from rulings.scenario.script import Activate, Answer, Holding, Item, Kind, Play, Statement, Thing, Use, Who
from rulings.scenario.stand_ins import is_token, token_for
from rulings.scenario.story import Story, meant, plain


def extra_costs(story: Story, card: Thing) -> list[ExtraCost]:
    return [cost for one in story.abilities(card, Functioning) for cost in find(one, ExtraCost)]


def played_token(story: Story, statement: Statement) -> list[Statement] | None:
    """A token that is "played" is created (111.2)."""
    match statement:
        case Item(_, Play(Thing("", kind=Kind() as kind) as one, said.PLAIN, False), asked=False) if is_token(kind):
            if not one.definite and re.search("play|drop|slam", story.words) and (token := token_for(kind)):
                return [replace(statement, deed=said.Happening((), actions.Create(one.count, token)))]
    return None


def not_activated(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I sacrifice it to Village Rites" is a cast, and Banishing Light's "ability" is a trigger."""
    match statement:
        case Item(who, Activate(card, details)) if meant(card).card and not story.abilities(card, Activated):
            source = replace(card, ability=None)
            if story.face(card).is_permanent:
                aimed = details.targets and story.targets(card) and story.abilities(card, Triggered)
                return (
                    [replace(statement, deed=Use(source, details))] if aimed and "activate" not in story.words else None
                )
            if not details.paid_with or card.pronoun:
                return None
            if "tap" in story.words and all("Land" in story.face(one).types for one in details.paid_with):
                taps = [replace(statement, deed=Activate(one, for_mana=True)) for one in details.paid_with]
                return [*taps, *[Item(who, Play(source))] * (not statement.asked)]
            _refuse_too_many(story, card, details.paid_with)
            discards = "discard" in story.words and not story.has_a_hand(who)
            hand = [Holding(who, Zone.HAND, tuple(one for one in details.paid_with if not one.pronoun))] * discards
            if not extra_costs(story, card):
                details = replace(details, paid_with=(), answers=(*details.answers, *map(Answer, details.paid_with)))
            if source.whose not in (None, who):  # "I discard it to their Mind Rot."
                return [*hand, Item(source.whose, Play(plain(source))), *(Item(who, one) for one in details.answers)]
            return [*hand, replace(statement, deed=Play(source, details))]
    return None


def _refuse_too_many(story: Story, card: Thing, paid: tuple[Thing, ...]) -> None:
    takes_one = re.search(r"additional cost to cast this spell, sacrifice an? \w+\.", story.text(card))
    if takes_one and sum(one.count for one in paid) > 1:
        message = f"{story.face(card).name} takes exactly one sacrifice: a cost can't be paid more than once (601.2h)."
        raise Unreadable(message, "Name the one that is sacrificed.")


def flipped_its_own_way(story: Story, statement: Statement) -> list[Statement] | None:
    """A Saga or a young planeswalker "flips" by being exiled and returned, and so is a new object (400.7)."""
    match statement:
        case Item(deed=said.Happening((Thing() as card,), actions.Transform()) as deed) if "flip" in story.words:
            if re.search(r"exile [^.]*return [^.]*transformed", story.text(card)):
                arrival = actions.Arrival(transformed=True)
                effect = flow.then(actions.Put(FIRST, Zone.EXILE), actions.Put(FIRST, Zone.BATTLEFIELD, arrival))
                return [replace(statement, deed=replace(deed, effect=effect))]
    return None


def put_into_play(story: Story, statement: Statement) -> list[Statement] | None:
    """Whoever "casts" a land, and asks what comes of it, has played it. A Room that isn't out is cast to unlock it."""
    match statement:
        case Item(Who() as who, Play(card), asked=False) if story.wants_a_result and story.is_listed(
            card, Zone.GRAVEYARD
        ):
            needed = re.search(r"from your graveyard as long as you control an? (\w+)\.", story.text(card))
            helper = Thing(kind=Kind((2, 2), types=(needed[1].title(),))) if needed else None
            if helper and not any(needed and needed[1].title() in story.face(one).types for one in story.cards_of(who)):
                return [Holding(who, Zone.BATTLEFIELD, (helper,)), statement]
        case Item(Who() as who, Play(card, said.PLAIN, True) as deed, asked=True) if story.face(card).types == {"Land"}:
            is_another = re.search("second|another|extra", story.words) or said.Standing(who, "lands", 1) in story.facts
            return [replace(statement, deed=replace(deed, as_spell=False))] if is_another else None
        case Item(deed=said.Special("unlock", card), asked=False) if card.card and story.questions:
            return None if story.is_in_play(card) else [replace(statement, deed=Play(card))]
        case Item(deed=Play(card, said.Details(keywords=()), True) as deed, asked=False) if card.card and story.asks:
            lands = all("Land" in face.types for face in story.library.card(card.card).faces)
            if lands and all(one.asks not in ("legal", "works") for one in story.questions):
                return [replace(statement, deed=replace(deed, as_spell=False))]
    return None
