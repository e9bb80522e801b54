"""Cards and states that an action needs, and that nobody thinks to list."""

import re

from engine.abilities import actions
from engine.abilities.ability import Activated
from engine.abilities.node import find, substitute
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from rulings.scenario import script as said
from rulings.scenario.known_names import thing_named
from rulings.scenario.mentions import all_named, among, held_in, is_a_commander
from rulings.scenario.script import ME, Holding, Item, Kind, Statement, Status, Thing, Who
from rulings.scenario.story import Story, opponent_of, plain, target_zones

_OF_EVERY_COLOR = Thing(kind=Kind(marks=("commander",), cost="{W}{U}{B}{R}{G}"))
_ENOUGH_TO_FEED = 3
_STEALING = r"\b(steals?|stole|(gain|take|took)\w* control)\b"


def commander_for(story: Story, source: Thing, who: Who) -> list[Holding]:
    """Arcane Signet makes no mana without one."""
    has_one = any(map(is_a_commander, all_named(story))) or held_in(story, Zone.OUTSIDE, Zone.COMMAND)
    is_needed = "commander's color identity" in story.text(source) and not has_one
    return [Holding(who, Zone.COMMAND, (_OF_EVERY_COLOR,))] * is_needed


def _bounces_alone(story: Story, land: Thing) -> bool:
    """Whether a land that returns one as it enters would have to return itself."""
    lands = [
        one
        for item in story.items[-1:]
        for one in story.cards_of(item.who)
        if "Land" in story.face(one).types and story.was_used(land)
    ]
    lands += [one for one in held_in(story, Zone.BATTLEFIELD) if "Land" in story.face(one).types]
    untaps = any("untap it" in story.text(one) for one in all_named(story))  # Else its staying may be the question.
    return (
        untaps
        and len(lands) == 1
        and any("return a land you control" in story.text(one) for one in land.antecedents or (land,))
    )


def fit_to_be_chosen(story: Story, statement: Statement) -> list[Statement] | None:
    """What is chosen, aimed at or put in is there, and in the state that the card asks for."""
    match statement:
        case Item(_, said.Answer(Thing(kind=Kind(size=(_, _)), whose=Who() as holder) as one)) if story.asks:
            known = story.is_in_play(one) or story.fights(one) or story.is_targeted(one)
            hidden = any(story.is_listed(one, zone) for zone in (Zone.HAND, Zone.GRAVEYARD, Zone.LIBRARY))
            if holder != statement.who and not (known or hidden):
                return [*story.put(one, holder), statement]
        case Item(
            Who() as who,
            said.Play(card, said.Details(targets=(Thing(pronoun="", state=()) as one,)))
            | said.Activate(card, said.Details(targets=(Thing(pronoun="", state=()) as one,))),
            asked=False,
        ):
            unheard_of = story.wants_a_result and not story.is_in_play(one) and not story.fights(one)
            attacking = any(Step.DECLARE_ATTACKERS in item.when.steps for item in story.items)
            unheard_of &= isinstance(statement.deed, said.Play) or attacking
            if unheard_of and "target tapped" in story.text(card) and not story.is_targeted(one):
                tapped = replace(one, whose=None, state=(Status("tapped"),))
                return [Holding(one.whose or opponent_of(who), Zone.BATTLEFIELD, (tapped,)), statement]
        case Item(
            Who() as who, said.Activate(card, said.Details(targets=(Thing(pronoun="") as one,))), said.UNTIMED, True
        ) if (
            "target attacking creature" in story.text(card)
            and not story.items
            and not (one.card or story.is_in_play(one))
        ):
            foe = one.whose or opponent_of(who)
            return [Item(foe, said.Attack((one,)), implied=True), statement]
        case Item(
            who, said.Activate(card, said.Details(answers=(_, said.Answer(Thing(pronoun="", state=()) as one))))
        ) if "from your hand onto" in story.text(card):
            cost, found = (
                story.face(one).mana_cost,
                [Holding(who, Zone.HAND, (plain(one),))] * (not story.has_a_hand(who)),
            )
            if cost and "charge counters" in story.text(card) and not (card.state or story.is_in_play(card)):
                charged = replace(plain(card), state=(Status("counters", cost.value, "charge"),))
                found.append(Holding(who, Zone.BATTLEFIELD, (charged,)))
            return [*found, statement]
    return None


def fit_to_be_used(story: Story, statement: Statement) -> list[Statement] | None:
    """Whoever uses a card has the commander, the card in hand or the creature that it takes."""
    match statement:
        case Item(_, said.Activate(card), asked=True) | Item(_, said.Question("untaps", Thing() as card)) if (
            _bounces_alone(story, card)
        ):
            who = story.items[-1].who or ME
            other = Thing(kind=Kind(types=("Land",), name="Other Land"))
            return [Holding(who, Zone.BATTLEFIELD, (other,)), Item(who, said.Answer(other), implied=True), statement]
        case Item(Who() as who, said.Activate(card), asked=False) if (
            story.asks and story.facts and (needed := commander_for(story, card, who))
        ):
            return [*needed, statement]
        case Item(Who() as who, said.Activate(_, said.Details(paid_with=(one,)) as how) as deed) if (
            one == said.A_CREATURE and "sac" in story.words and story.asks
        ):
            return [replace(statement, deed=replace(deed, details=replace(how, paid_with=(replace(one, whose=who),))))]
        case Item(Who() as who, said.Happening((Thing(pronoun="", whose=None) as one,))) if re.search(
            _STEALING, story.words
        ):
            if not story.is_in_play(one):
                return [Holding(opponent_of(who), Zone.BATTLEFIELD, (one,)), statement]
        case Item(
            Who() as who,
            said.Activate(card, how) | said.Play(card, said.Details(keywords=(_, *_), paid_with=()) as how),
            asked=True,
        ) if story.words.endswith("from my hand"):
            held = next(iter(how.paid_with), card)
            if not story.is_listed(held, Zone.HAND):
                return [Holding(who, Zone.HAND, (replace(plain(held), state=()),)), statement]
        case Item(Who() as who, said.Activate(card, said.PLAIN), asked=False) if re.search(
            r"^can .*(twice|times)", story.words
        ):
            if not story.facts and re.search(r"sacrifice (a|another) creature", story.text(card)):
                return [Holding(who, Zone.BATTLEFIELD, (replace(said.A_CREATURE, count=_ENOUGH_TO_FEED),)), statement]
    return None


def as_it_must_have_been(story: Story, statement: Statement) -> list[Statement] | None:
    """Nobody lists the land that an Aura goes on, nor says that what they untap was tapped."""
    match statement:
        case Item(None, said.Happening((Thing() as jailer,), actions.Destroy() | actions.Put(to=Zone.GRAVEYARD))) if (
            story.asks
            and not (story.facts or story.items)
            and re.search(r"enters, exile [^.]*target [^.]*(creature|permanent)", story.text(jailer))
        ) and all(one.asks == "happens" for one in story.questions):
            prisoner = Thing(kind=Kind((2, 2), mana_value=2))
            cast = said.Play(plain(jailer), said.Details(targets=(replace(prisoner, definite=True),)))
            return [Holding(said.OPP, Zone.BATTLEFIELD, (prisoner,)), Item(ME, cast, implied=True), statement]
        case Item(who, said.Happening((Thing(pronoun="", state=()) as one,), actions.Untap())) if not story.items:
            if not story.is_in_play(one) or (
                one.kind and one.count > 1 and not one.definite and not story.is_listed_as_such(one)
            ):
                tapped = replace(one, whose=None, state=(Status("tapped"),))
                return [Holding(one.whose or who or ME, Zone.BATTLEFIELD, (tapped,)), statement]
        case Item(Who() as who, said.Play(card), asked=False) if Status("commander") in card.state and card.card:
            if story.asks and "hand" not in story.words and not among([card], all_named(story)):
                return [Holding(who, Zone.COMMAND, (replace(plain(card), state=()),)), statement]
        case Item(Who() as who, said.Play(card, said.Details(targets=()) as details)):
            land, creature = (Thing(kind=Kind(types=(one,))) for one in ("Land", "Creature"))
            if "enchant land" in story.text(card) and not statement.asked and not story.is_listed(land):
                return [Holding(who, Zone.BATTLEFIELD, (land,)), statement]
            if (
                (statement.asked or any(one.asks == "legal" for one in story.questions))
                and (details.life or "alternative" in details.keywords)
                and story.aims_at_permanents(card)
                and "target" in story.text(card)
                and not story.is_listed(creature)
            ):
                return [Holding(opponent_of(who), Zone.BATTLEFIELD, (creature,)), statement]
    return None


def buried_target(story: Story, statement: Statement) -> list[Statement] | None:
    """What Scavenging Ooze eats is in a graveyard, though another creature is out."""
    match statement:
        case Item(
            Who() as who, said.Activate(card, said.Details(targets=(Thing("", kind=Kind(), definite=False) as one,)))
        ):
            is_unlisted = (
                story.asks
                and (story.is_listed(one) or story.is_alike(one, card))
                and not held_in(story, Zone.GRAVEYARD)
            )
            if is_unlisted and target_zones(story.abilities(card, Activated)) == {Zone.GRAVEYARD}:
                return [Holding(one.whose or opponent_of(who), Zone.GRAVEYARD, (plain(one),)), statement]
    return None


def fetched_land(story: Story, statement: Statement) -> list[Statement] | None:
    """After Rampant Growth, "the land" is the one that it finds."""
    match statement:
        case Item(Who() as who, said.Activate(Thing(kind=Kind(types=("Land",)), definite=True) as land)):
            told = " ".join(story.text(one) for item in story.items for one in find(item, Thing))
            searches = re.search(r"search \w+ library for [\w ]*basic land cards?,[^.]*onto the battlefield", told)
            is_new = not any(
                "Land" in story.face(one).types and story.is_alike(land, one) and "search" not in story.text(one)
                for one in all_named(story)
            )
            if searches and is_new and (forest := story.library.find("Forest")):
                found = thing_named(forest)
                return [
                    Holding(who, Zone.LIBRARY, (found,)),
                    *(Item(who, one, implied=True) for one in (said.Answer(word="yes"), said.Answer(found))),
                    substitute(statement, lambda node: found if node == land else None),
                ]
    return None
