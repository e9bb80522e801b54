"""Casts that a trigger offers, as with madness and cascade."""

import re

from engine.abilities import actions, refs
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from rulings.scenario import script as said
from rulings.scenario.limits import repeats
from rulings.scenario.markers import A_SPELL
from rulings.scenario.mentions import all_named, held_in
from rulings.scenario.script import (
    Activate,
    Answer,
    Happening,
    Item,
    Play,
    Question,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.story import Story, meant, opponent_of, plain

_USUAL = 3
"""The mana value of most spells with cascade."""
_STEALS_FROM_THE_TOP = r"combat damage to a player, [^.]*exile the top card of that player's library"
_CAST_BY_A_TRIGGER = frozenset({"madness", "miracle", "rebound", "cascade"})


def _on_offer(story: Story, card: Thing) -> Thing | None:
    """The card, if an earlier action sets off a trigger that casts it."""
    earlier = [one.deed for one in story.items if isinstance(one.deed, Play | Activate | Happening)]
    cascades = any(isinstance(deed, Play) and story.face(deed.what).has("cascade") for deed in earlier)
    cascades |= bool(earlier) and any("discover" in story.text(one) for one in all_named(story))
    attackers = (one for item in story.items for attack in find(item, said.Attack) for one in attack.attackers)
    pickpockets = story.has_hit and any(re.search("a player, you may cast", story.text(one)) for one in attackers)
    discards = any(
        find(deed.effect, actions.Discard) if isinstance(deed, Happening) else "discard" in story.text(deed.what)
        for deed in earlier
    )
    texts = [story.text(deed.what) for deed in earlier[:-1] if isinstance(deed, Play)]
    for one in card.antecedents or (card,):
        suspended = story.face(one).has("suspend") and story.is_listed(one, Zone.EXILE) and not earlier
        held = (
            story.is_targeted(one)
            and "exiled card's owner" not in story.text(one)
            and any("leaves the battlefield, the exiled card's owner may cast" in text for text in texts)
        )
        if (
            suspended
            or held
            or (pickpockets and story.is_listed(one, Zone.GRAVEYARD))
            or (cascades and story.is_listed(one, Zone.LIBRARY))
            or (story.face(one).has("miracle") and story.is_listed(one, Zone.LIBRARY) and bool(earlier))
            or (discards and story.face(one).has("madness"))
        ):
            return one
    return None


def cast_by_a_trigger(story: Story, statement: Statement) -> list[Statement] | None:
    """A cast with madness is a yes to its trigger."""
    match statement:
        case Item(who, Play(card, details), said.Timing(steps=(), at_once=False, next_turn=False), True) if (
            offered := _on_offer(story, card)
        ):
            face = [Answer(word=card.label.lower())] * (card.face > 0)
            answers = (Answer(word="yes"), *face, *map(Answer, details.targets))
            there = [fact for one in details.targets for fact in story.put(one, opponent_of(who))]
            return [*there, *(Item(who, one, implied=True) for one in answers), Item(None, Question("cast", offered))]
        case Item(who, Play(card, details), said.UNTIMED, False) if story.goes_on and _on_offer(story, card):
            return [Item(who, one, implied=True) for one in (Answer(word="yes"), *map(Answer, details.targets))]
        case Item(who, Play(card, details), asked=False) if not _CAST_BY_A_TRIGGER.isdisjoint(details.keywords):
            discarded = any(isinstance(one.deed, Happening | Play | Activate) for one in story.items)
            discard = Item(who, Happening((card,), actions.Discard(refs.Bound("0")), Zone.HAND))
            x = [Answer(number=details.x)] * (details.x is not None)
            answers = (Answer(word="yes"), *x, *map(Answer, details.targets), *details.answers)
            return [
                *[discard] * ("madness" in details.keywords and not discarded),
                *(Item(who, one) for one in answers),
            ]
    return None


def _only_cast_permanents(story: Story) -> bool:
    return all(isinstance(one.deed, Play) and story.face(one.deed.what).is_permanent for one in story.items)


def allowed_somehow(story: Story, statement: Statement) -> list[Statement] | None:
    """Whoever tells of casting Living End, or of cascading into a card, had something that let them."""
    match statement:
        case Item(who, Play(card, said.Details(keywords=()) as details) as deed, asked=False) if story.wants_a_result:
            face = story.face(card)
            costless = bool(meant(card).card) and face.mana_cost is None and "Land" not in face.types
            exiled = "from exile" in story.words and not story.has_actions()
            if (costless and face.has("suspend")) or exiled:
                return [replace(statement, deed=replace(deed, details=replace(details, keywords=(said.FREELY,))))]
        case Item(who, Play(card, said.Details(keywords=("flashback",))), when, True) if not story.has_actions():
            held = (
                one for one in held_in(story, Zone.HAND) if one.whose == who and "gains flashback" in story.text(one)
            )
            for giver in held if not story.face(card).has("flashback") else ():
                giving = Play(plain(giver), said.Details(targets=(card,)))
                return [Item(who, giving, when, implied=True), replace(statement, when=said.UNTIMED)]
        case Item(who, Play(card, said.Details(keywords=("flashback",))), _, True) if not story.face(card).has(
            "flashback"
        ):
            match story.items[-1:]:
                case [Item(_, Play(giver, said.PLAIN) as cast) as last] if "gains flashback" in story.text(giver):
                    story.items[-1] = replace(last, deed=replace(cast, details=said.Details(targets=(card,))))
                    is_a_counterspell = story.text(card).startswith("counter target")
                    return [*[Item(opponent_of(who), Play(A_SPELL), implied=True)] * is_a_counterspell, statement]
        case Item(who, Answer(word="yes"), implied=False) if not story.items and "cascad" in story.words:
            top = [one for fact in story.facts[-1:] if isinstance(fact, said.Holding) for one in fact.things]
            costs = (story.face(one).mana_cost for one in top)
            value = 1 + max((cost.value for cost in costs if cost), default=0)
            spell = said.Kind(
                types=("Sorcery",), text=("cascade",), name="Cascade Spell", mana_value=max(value, _USUAL)
            )
            return [Item(who, Play(Thing(kind=spell)), implied=True), statement]
        case Item(who, Answer(word="yes"), implied=False) if "put" in story.words and _only_cast_permanents(story):
            for card in (one for one in story.cards_of(who) if ": you may put" in story.text(one)):
                return [Item(who, Activate(card), implied=True), statement]
        case Item(who, Answer(Thing() as aim, serves=Thing(ability=said.AbilityName("trigger")) as card)) if (
            card.card and not story.items and not story.is_listed(card) and story.has_an_enters_trigger(card)
        ):
            return [Item(who, Play(plain(card), said.Details(targets=(aim,)), as_spell=False))]
        case Item(who, Answer(serves=Thing(ability=said.AbilityName(about="attack")))) if not story.items:
            for card in (one for one in story.cards_of(who) if "attacks" in story.text(one)):
                return [Item(who, said.Attack((card,)), implied=True), statement]
        case Item(who, Answer(), said.Timing(steps=(step,), whose=whose)) if story.wants_a_result:
            if not story.items and not any(isinstance(one, said.Now) for one in story.facts):
                return [said.Now(whose or who, step), replace(statement, when=said.UNTIMED)]
    return None


def exiled_from_the_top(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I attack with Ragavan and exile their Opt" it is Ragavan's trigger that exiles it, after the damage."""
    match statement, story.items[-1:]:
        case Item(Who() as who, Happening((Thing(pronoun="") as card,), actions.Put(to=Zone.EXILE)), said.UNTIMED), [
            Item(attacker, said.Attack((source,)))
        ] if who == attacker and re.search(_STEALS_FROM_THE_TOP, story.text(source)) and not story.is_in_play(card):
            return [
                said.Holding(card.whose or opponent_of(who), Zone.LIBRARY, (plain(card),), on_top=True),
                Item(None, said.RunOn(), said.Timing(steps=(Step.END_OF_COMBAT,))),
            ]
    return None


def picked_from_hiding(story: Story, statement: Statement) -> list[Statement] | None:
    """What is put in with Sneak Attack is in hand, and what is picked for Collected Company is looked at."""
    match statement:
        case Item(
            who, Play(spell, said.Details(answers=(Answer(word="yes"), Answer(Thing()))) as how) as deed, asked=False
        ):
            if "from your hand onto" in story.text(spell) and not story.face(spell).is_permanent:
                cast = replace(statement, deed=replace(deed, details=replace(how, answers=())))
                return [cast, *(Item(who, one) for one in how.answers)]
    match statement, story.items[-2:]:
        case Item(Who() as who, Answer(Thing(pronoun="", definite=False) as card, topic=None)), [
            Item(user, Activate(source)),
            Item(deed=Answer(word="yes")),
        ] if who == user and "from your hand onto" in story.text(source) and not story.has_a_hand(who):
            return [said.Holding(who, Zone.HAND, (plain(card),)), statement]
    match statement, story.items[-1:]:
        case Item(Who() as who, Answer(Thing(pronoun="", definite=False) as card, topic=None)), [
            Item(caster, said.Play(spell))
        ]:
            if who == caster and "look at the top" in story.text(spell) and not story.is_listed(card, Zone.LIBRARY):
                return [
                    said.Holding(who, Zone.LIBRARY, (replace(plain(card), count=card.count),), on_top=True),
                    *[replace(statement, deed=Answer(replace(card, count=1, definite=True)))] * repeats(card.count),
                ]
    return None


def paid_to_a_counterspell(story: Story, statement: Statement) -> list[Statement] | None:
    """Whoever "pays the 3" is answering the Mana Leak that was only said to be in hand."""
    match statement:
        case Item(Who() as who, Answer(word="yes" | "no"), implied=False) if "pa" in story.words:
            held = (one for one in held_in(story, Zone.HAND) if one.whose != who and not story.was_used(one))
            for card in (one for one in held if "unless its controller pays" in story.text(one)):
                cast = Item(card.whose, Play(plain(card)), said.AT_ONCE, implied=True)
                return [cast, statement] if story.is_threatened(card.whose) else None
    return None
