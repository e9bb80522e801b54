"""Whether an action is a response, and to what, where the words leave that open."""

import re

from engine.abilities import actions
from engine.abilities.ability import Triggered
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import COMBAT_PHASE, MAIN_PHASES, Step, Zone
from rulings.scenario import script as said
from rulings.scenario.implied.moments import is_slow
from rulings.scenario.script import (
    ME,
    UNTIMED,
    Activate,
    Details,
    Holding,
    Item,
    Play,
    Statement,
    Thing,
    Timing,
)
from rulings.scenario.story import Story, meant, plain, target_zones

_ONLY_IN_RESPONSE = r"(counter|exile) (all|each) (other )?spells?|^end the turn|(^|: )the next time a (\w+ )?source"
_SHIELDING = r"\bgives? .* (pro|protection|hexproof|indestructible|shroud)\b"


def within_the_step(story: Story, statement: Statement) -> list[Statement] | None:
    """An action in the upkeep that play has just run through comes before what has triggered there."""
    last = next((one for one in story.items[::-1] if not isinstance(one.deed, said.Answer)), None)
    match statement, last:
        case Item(deed=Play() | Activate(), when=Timing(steps=(Step.UPKEEP,), next=False) as when), Item(
            deed=said.RunOn(), when=Timing(steps=(Step.UPKEEP,))
        ) as run if story.is_later:
            story.items.remove(run)
            return [replace(statement, when=replace(when, at_once=not when.responding_to))]
    return None


def later_moment(story: Story, statement: Statement) -> list[Statement] | None:
    """Where the moment that the words give can't be the one that is meant."""
    match statement, story.items[-1:]:
        case said.Now(whose, step), [Item(deed=said.RunOn(), when=reached)] if story.is_later:
            return (
                [Item(None, said.RunOn(), Timing(steps=(step,), whose=whose))] * (step not in (None, *reached.steps))
                if step
                else []
            )
        case Item(who, Play(card), said.UNTIMED, asked=True), [
            Item(other, when=Timing(steps=(Step.UPKEEP | Step.DRAW,)))
        ]:
            if who != other and "still" in story.words and "Instant" not in story.face(card).types:
                return [replace(statement, when=Timing(steps=MAIN_PHASES, whose=who))]
        case Item(said.Who() as who, Play(card), said.UNTIMED, asked=True), [Item(other, Play(), said.UNTIMED)]:
            untold = not any(isinstance(one, said.Now) for one in story.facts) and not story.has_the_turn(other or ME)
            if who != other and "still" in story.words and is_slow(story, card) and untold:
                return [said.Now(who), statement]
        case Item(who, said.Attack(), said.UNTIMED, False), [Item(caster, Play(cast), said.UNTIMED)] if who != caster:
            if re.search("attacker|attacking", story.words) and len(story.items) == 1 and not is_slow(story, cast):
                return [replace(statement, when=Timing(story="before"))]  # "They cast Fog. I'm attacking."
        case Item(who, Activate(card), said.AT_ONCE), [Item(caster, Play(cast))] if who == caster:
            is_there = "Land" in story.face(cast).types and statement.any_chance
            if story.is_alike(card, cast) and "respon" not in story.words and not is_there:  # "…immediately"
                return [replace(statement, when=UNTIMED)]
        case Item(_, said.Action(), said.AT_ONCE, asked=True), [Item(deed=said.Special(), when=said.UNTIMED)]:
            if "respon" in story.words and len(story.items) == 1 and statement.deed != said.Respond():  # 116.1
                return [replace(statement, deed=said.Respond())]
        case Item(_, said.Action(), said.AT_ONCE), [Item(deed=said.RunOn(), when=Timing(steps=(Step.DRAW,)) as when)]:
            story.items.pop()  # The response is in that step, and not after it.
            return [replace(statement, when=replace(when, at_once=True))]
        case Item(_, said.Action(), Timing(responding_to=Thing(ability=said.AbilityName()), steps=()) as when), [
            Item(deed=said.RunOn(), when=reached)
        ] if reached.steps != (Step.CLEANUP,):
            story.items.pop()  # The trigger is one of that step.
            waiting = [
                who
                for who in (ME, said.OPP)
                if any("combat on your turn" in story.text(one) for one in story.cards_of(who))
            ]
            if reached.steps == COMBAT_PHASE and not reached.whose and len(waiting) == 1:
                reached = replace(reached, whose=waiting[0])
            return [replace(statement, when=replace(reached, responding_to=when.responding_to))]
        case Item(_, Activate(Thing(ability=said.AbilityName(start="Crew"))), said.UNTIMED), [
            Item(deed=said.RunOn(), when=Timing(steps=(Step.BEGINNING_OF_COMBAT, *_)) as reached)
        ]:
            story.items.pop()
            return [replace(statement, when=replace(reached, steps=(Step.BEGINNING_OF_COMBAT,)))]
        case Item(_, said.Attack() | said.Block(), said.UNTIMED), [Item(deed=said.RunOn(), when=reached) as last] if (
            reached.steps == COMBAT_PHASE and not any(isinstance(one.deed, said.Attack) for one in story.items)
        ):
            story.items[-1] = replace(last, when=replace(reached, steps=(Step.BEGINNING_OF_COMBAT,)))
        case said.Now(said.Who() as whose, None), [Item(said.Who() as other, said.Attack())] if other != whose:
            return [Item(None, said.RunOn(), Timing(steps=(Step.UPKEEP,), whose=whose))]
        case Item(_, Play() | Activate() | said.Happening() as deed, said.AT_ONCE), [Item(deed=Play(entering, how))]:
            # A creature spell can't be killed and has no target yet, so the response is to its trigger.
            parties = deed.parties if isinstance(deed, said.Happening) else deed.details.targets
            meanings = [meant(one) for one in parties[:1] if isinstance(one, Thing)]
            concerned = [entering, *(one for one in how.targets if isinstance(one, Thing))]
            zones = {deed.zone} if isinstance(deed, said.Happening) else target_zones(story.face(deed.what).abilities)
            is_it = any(story.is_alike(one, other) for one in meanings for other in concerned)
            is_it |= bool(how.targets) and story.is_listed(concerned[-1], Zone.GRAVEYARD)
            is_it |= bool(how.targets) and not parties and zones == {Zone.BATTLEFIELD}
            stays = story.face(entering).is_permanent and "Aura" not in story.face(entering).types
            if is_it and stays and story.has_an_enters_trigger(entering) and Zone.STACK not in zones:
                trigger = replace(meant(entering), whose=None, ability=said.AbilityName("trigger"))
                return [replace(statement, when=Timing(responding_to=trigger))]
    return None


def _is_flashed_in(story: Story, card: Thing) -> bool:
    """Spell Queller answers a spell, and so does a hate card that is "flashed in" after a sorcery."""
    face, last = story.face(card), story.face(getattr(story.items[-1].deed, "what", said.IT))
    answers = target_zones(story.abilities(card, Triggered)) == {Zone.STACK}
    has_arrived = last.is_permanent and isinstance(story.items[-1].deed, Play)
    return (
        face.is_permanent
        and face.has("flash")
        and (answers or ("flash" in story.words and not (has_arrived or story.follows)))
    )


def possible_response(story: Story, statement: Statement) -> list[Statement] | None:
    """In "opp casts Armageddon, I cast Boros Charm" the Charm may be a response."""
    match statement:
        case Item(_, Play(_, Details(targets=(Thing(ability=said.AbilityName()),)))):
            return None  # It waits for that ability.
        case Item(who, Play(card), said.UNTIMED, False) if story.is_threatened(who) and _is_flashed_in(story, card):
            return [replace(statement, when=said.AT_ONCE)]
        case Item(who, said.Special("turn face up", card), said.UNTIMED) if story.is_threatened(who):
            answers = Zone.STACK in target_zones(story.abilities(card, Triggered))
            answers |= statement.asked and story.is_targeted(card) and "still" not in story.words
            return [replace(statement, when=said.AT_ONCE)] if answers else None
        case Item(who, Play(card) | Activate(card), said.UNTIMED) if story.is_threatened(who) and re.search(
            _ONLY_IN_RESPONSE, story.text(card)
        ):
            return [replace(statement, when=said.AT_ONCE)]
        case Item(who, Activate(_, Details(paid_with=(paid,))), said.UNTIMED) if (
            story.is_threatened(who)
            and story.is_targeted(paid)
            and not re.search(r"still|then|after|later", story.words)
        ):
            return [replace(statement, when=said.AT_ONCE)]
        case Item(who, said.Happening((Thing() as one,), actions.Sacrifice()), said.UNTIMED) if (
            story.is_threatened(who) and story.is_targeted(one) and story.runs_on and not story.follows
        ):
            return (
                None
                if "sacrifice" in story.text(find(story.items[-1], Thing)[0])
                else [replace(statement, when=said.AT_ONCE)]
            )
        case Item(who, said.Happening(zone=Zone.STACK), said.UNTIMED) if story.is_threatened(who):
            return [replace(statement, when=said.AT_ONCE)]
        case Item(who, said.Happening(), said.UNTIMED) if (
            story.is_threatened(who)
            and re.search(_SHIELDING, story.words)
            and not any(one.asks in ("gone", "attached", "unattached") for one in story.questions)
        ):
            return [replace(statement, when=said.AT_ONCE)]
        case Item(who, Play(card) | Activate(card) as deed, said.UNTIMED, False) if story.runs_on:
            face = story.face(card)
            instant = isinstance(deed, Activate) or "Instant" in face.types or face.has("flash")
            if instant and story.is_threatened(who) and Zone.STACK not in target_zones(face.abilities):
                return [replace(statement, when=Timing(perhaps_at_once=True))]
    return None


def as_combat_begins(story: Story, statement: Statement) -> list[Statement] | None:
    """After "I go to combat and target it", a response is to the trigger at the beginning of combat."""
    deeds = [one for one in story.items if not isinstance(one.deed, said.Answer)]
    match statement, deeds[-1:]:
        case Item(deed=said.Action(), when=said.AT_ONCE), [Item(deed=said.RunOn(), when=reached) as last]:
            if reached.steps == COMBAT_PHASE:
                chooser = next((one.who for one in story.items[::-1] if one.who), ME)
                story.items.remove(last)
                if not story.has_actions() and not any(isinstance(one, said.Now) for one in story.facts):
                    story.facts.append(said.Now(reached.whose or chooser))
                return [replace(statement, when=replace(reached, steps=(Step.BEGINNING_OF_COMBAT,), at_once=True))]
    return None


def chapter_awaited(story: Story, statement: Statement) -> list[Statement] | None:
    """A Saga that is "on chapter 2", with its trigger to be answered, is about to get that counter (714.3b)."""
    if not isinstance(statement, Item) or not statement.when.responding_to or story.items:
        return None
    for place, fact in enumerate(story.facts):
        match fact:
            case Holding(
                said.Who() as who, Zone.BATTLEFIELD, (Thing(state=(said.Status(_, chapter, "lore"),)) as saga,)
            ):
                before = said.Status("counters", chapter - 1, "lore")
                if statement.when.responding_to.ability and not any(isinstance(one, said.Now) for one in story.facts):
                    story.facts[place] = replace(fact, things=(replace(saga, state=(before,)),))
                    return [said.Now(who, Step.FIRST_MAIN), statement]
    return None


def flashed_in_to_act(story: Story, statement: Statement) -> list[Statement] | None:
    """A planeswalker that acts at once only as it arrives is taken to have arrived, if it wasn't listed."""
    match statement:
        case Item(said.Who() as who, Activate(card)) if story.asks and not story.is_in_play(card):
            if "entered this turn, you may activate" in story.text(card):
                return [Item(who, Play(plain(card)), statement.when), replace(statement, when=UNTIMED)]
    return None


def no_window(story: Story, statement: Statement) -> list[Statement] | None:
    """Nobody can respond to a mana ability, with anything (605.3b)."""
    match statement, story.items[-1:]:
        case Item(who, Play() | Activate() | said.Use(), said.AT_ONCE, asked=True), [
            Item(user, Activate(for_mana=True))
        ]:
            return [replace(statement, deed=said.Respond())] if who != user else None
    return None
