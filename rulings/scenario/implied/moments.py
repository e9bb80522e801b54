"""When something is done, where the words give a time that the story has to bring about."""

import re

from engine.abilities.ability import Activated
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import MAIN_PHASES, Step, Zone
from rulings.scenario import script as said
from rulings.scenario.markers import A_SPELL
from rulings.scenario.mentions import is_a_body, since_last_turn
from rulings.scenario.script import (
    A_CREATURE,
    ME,
    UNTIMED,
    Activate,
    Details,
    Holding,
    Item,
    Kind,
    Play,
    Statement,
    Thing,
    Timing,
)
from rulings.scenario.stand_ins import is_token
from rulings.scenario.story import Story, meant, opponent_of, plain, target_zones

_PAST = r"(and )?(used|activated|equipped|plussed|minused|tapped|played|cracked)\b(?!.*\b(now|this turn)\b)"
_OF_NO_USE_LATER = r"^prevent all combat damage|^target creature gets \+"
_OF_ITS_HIT = ("commander damage", "gains", "draws", "tokens")


def earlier_time(story: Story, statement: Statement) -> list[Statement] | None:
    if not isinstance(statement, Item) or statement.when.story in ("", "before"):
        return None
    item = replace(statement, when=replace(statement.when, story=""))
    if statement.when.story == "last turn":
        return _last_turn(story, item)
    if statement.when.story == "feared":
        return []  # "Can they Bolt her before I use the -2?" turns on who may act first.
    if statement.when.story == "first":
        if [(one.who, type(one.deed)) for one in story.items[-1:]] == [(item.who, Activate)] and (
            story.is_alike(getattr(item.deed, "what", said.IT), getattr(story.items[-1].deed, "what", said.IT))
        ):
            story.items.pop()  # "He wants to minus her" is the activation that is asked about.
        cast = [Item(None, said.Resolves()) for one in story.items[-1:] if isinstance(one.deed, Play)]
        return [*cast, replace(item, when=said.AT_ONCE)]
    return _in_combat(story, item) if statement.when.story == "in combat" else _on_arrival(story, item)


def _last_turn(story: Story, item: Item) -> list[Statement]:
    card = getattr(item.deed, "what", None)
    countered = [Item(opponent_of(item.who), Play(A_SPELL), implied=True)] * bool(
        isinstance(item.deed, Play)
        and card
        and not story.items
        and target_zones(story.face(card).abilities) == {Zone.STACK}
    )
    # "Now it's my upkeep" is where it ends, and not where it starts.
    story.is_later = True
    waits = card and (re.search(r"next upkeep|\becho\b", story.text(card)) or _taps_to_work(story, card))
    due = Timing(steps=(Step.UPKEEP,), whose=item.who) if waits else None
    return [*countered, item, Item(None, said.RunOn(), due or Timing(steps=(Step.CLEANUP,)))]


def _in_combat(story: Story, item: Item) -> list[Statement]:
    """After the attack or the block that it has in mind."""
    deed = item.deed
    if isinstance(deed, said.Block) and re.search("before block", story.words):
        for told in (one for one in story.items[-1:] if one.when == UNTIMED and isinstance(one.deed, Play | Activate)):
            story.items[-1] = replace(told, when=item.when)  # "…with a 2/2 that they pumped before blocks"
            return [replace(item, when=UNTIMED)]
    fights = isinstance(deed, said.Block) or any({"attacking", "blocking"} & {*one.marks} for one in find(deed, Kind))
    if fights or any(isinstance(one.deed, said.Attack) for one in (*story.items, item)):
        return [item]
    named = [meant(one) for one in find(deed, Thing) if "Creature" in story.face(one).types]
    own = [
        replace(one, state=())
        for one in named
        if one.definite and (story.controller(one) == item.who or story.takes_control())
    ]
    if named and re.search(r"after (chump )?blocking", story.words) and story.controller(named[0]) in (None, item.who):
        return [Item(item.who, said.Block((), (replace(named[0], state=(), ability=None),)), implied=True), item]
    if isinstance(deed, Play) and "Creature" in story.face(deed.what).types and not deed.details.targets:
        foe = opponent_of(item.who)  # It is flashed in against an attack.
        return [Item(foe, said.Attack((replace(A_CREATURE, whose=foe),)), implied=True), item]
    theirs = [one for one in named if one.whose not in (None, item.who) and not story.takes_control()]
    if theirs and not own and item.when.steps == (Step.DECLARE_ATTACKERS,):  # "They tap it after I attack."
        return [Item(theirs[0].whose, said.Attack((replace(theirs[0], state=()),)), implied=True), item]
    sides = [
        who for who in (item.who, opponent_of(item.who)) if any(is_a_body(story, one) for one in story.cards_of(who))
    ]
    if item.who and sides == [opponent_of(item.who)] and not named:  # Only the other player has a creature.
        return [Item(sides[0], said.Attack((said.SOURCE,)), implied=True), item]
    return [Item(item.who or ME, said.Attack(tuple(own[:1]) or (said.SOURCE,)), implied=True), item]


def _on_arrival(story: Story, item: Item) -> list[Statement]:
    """In the turn in which its card comes in."""
    deed = item.deed
    tapped = getattr(deed, "details", said.PLAIN).paid_with * ("tap" in story.words)
    actors = (*tapped, *getattr(deed, "blockers", getattr(deed, "attackers", ())), *find(deed, Thing))
    card = next((one for one in map(meant, actors) if story.face(one).is_permanent), None)
    played = (one.deed.what for one in story.items if isinstance(one.deed, Play | said.Special))
    if card is None or any(story.is_alike(card, one) for one in played):
        return [item]
    who = card.whose or item.who or story.controller(card) or ME
    if isinstance(deed, Activate) and not (deed.details.targets or story.facts or story.items):
        zones = target_zones(story.abilities(card, Activated))
        aimed_at = [
            Holding(opponent_of(who), zone, (A_CREATURE,))
            for zone in (Zone.BATTLEFIELD, Zone.GRAVEYARD)
            if zone in zones
        ]
        return [*aimed_at, Item(who, Play(plain(card), as_spell=False)), item]
    if isinstance(deed, said.Question) and not story.items and "at the beginning of " in story.text(card):
        story.unlist(card)
        return [Item(who, Play(plain(card)), item.when), replace(item, when=Timing(steps=(Step.END,)))]
    if story.is_in_play(card) or (card.kind and is_token(card.kind)):
        return [said.InState(replace(plain(card), state=(said.Status("summoning sick"),))), item]
    first = Timing(story="before") if story.items and all(one.who in (who, None) for one in story.items) else UNTIMED
    return [Item(who, Play(plain(card), as_spell=False), first), item]


def _taps_to_work(story: Story, card: Thing) -> bool:
    return "Creature" in story.face(card).types and "{t}" in story.text(card)


def _steals_for_good(story: Story, card: Thing) -> bool:
    return "you control enchanted" in story.text(card) and "haste" not in story.text(card)


def is_slow(story: Story, card: Thing) -> bool:
    return "Instant" not in story.face(card).types and not story.face(card).has("flash")


def _waits_for_a_main_phase(story: Story, deed: Play | Activate) -> bool:
    if isinstance(deed, Play):
        return is_slow(story, deed.what)
    is_a_walker = "Planeswalker" in story.face(deed.what).types
    return is_a_walker or bool(re.search(r"\bequip\b|only as a sorcery", story.text(deed.what)))


def own_turn(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Now it's my turn" ends the turn that was told, and "on my turn, can I…?" isn't about the upkeep."""
    match statement:
        case said.Now(said.Who() as whose, None) if story.asks and not any(one.is_question for one in story.items):
            moves_on = re.search(r"(?<!right )\bnow\b", story.words) or story.has_the_turn(opponent_of(whose))
            stated = [one.whose for one in story.facts if isinstance(one, said.Now)]
            passed = story.is_later or whose in (*stated, *(one.when.whose for one in story.items))
            if moves_on and story.has_actions() and not passed and not story.has_the_turn(whose):
                story.facts += [said.Now(opponent_of(whose))] * (not stated)
                story.is_later = True
                return [Item(None, said.RunOn(), Timing(steps=(Step.CLEANUP,)))]
        case Holding(said.Who() as whose, Zone.LIBRARY, on_top=True) if "reveal" in story.words and not story.items:
            reveals = any("your upkeep, reveal" in story.text(one) for one in story.cards_of(whose))
            if (
                reveals
                and not re.search("upkeep|turn", story.words)
                and not any(isinstance(one, said.Now) for one in story.facts)
            ):
                return [said.Now(whose, Step.UPKEEP), statement]
        case Item(deed=said.RunOn(), when=Timing(steps=(Step.DRAW,), whose=said.Who() as whose, next=False)):
            if story.asks and not story.items and not any(isinstance(one, said.Now) for one in story.facts):
                return [said.Now(whose, Step.UPKEEP), statement]
        case Item(said.Who() as who, Play() | Activate() as deed, when, asked=True) if when != UNTIMED:
            some_time_then = replace(when, next_turn=False, whose=None) == UNTIMED and when.whose in (who, None)
            if some_time_then and _waits_for_a_main_phase(story, deed):
                return [replace(statement, when=replace(when, whose=who, steps=MAIN_PHASES))]
    return None


def turn_to_attack(story: Story, statement: Statement) -> list[Statement] | None:
    """After "last turn", and in "next turn I attack", it is the attacker's next turn (508.1)."""
    match statement:
        case Item(who, said.Attack((one, *_)), when) if when.whose is None and not when.turn:
            attacker = who or story.controller(one) or next((item.who for item in story.items if item.who), None)
            since = since_last_turn(story)
            if attacker and when.next_turn and not statement.asked and story.asks:
                return [replace(statement, when=replace(when, whose=attacker))]
            if not attacker or since is None or any(item.when.whose or find(item, said.Attack) for item in since):
                return None
            if not since:
                return [replace(statement, when=replace(when, whose=attacker))]
            if since[0].when == UNTIMED:  # What leads up to the attack is in its turn.
                story.items[-len(since)] = replace(since[0], when=Timing(steps=MAIN_PHASES, whose=attacker))
    return None


def still_last_turn(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I cast her last turn and used her +1", both were then."""
    match statement, since_last_turn(story):
        case Item(_, Play(card) | Activate(card), said.UNTIMED, False), [] if story.goes_on and (
            re.match(_PAST, story.words) or story.words == (card.typed or card.label).lower()
        ):
            story.next_place = len(story.items) - 1
    return None


def legal_moment(story: Story, statement: Statement) -> list[Statement] | None:
    """A question takes it that an action comes when it can be done. With no question, it is played as told."""
    if not isinstance(statement, Item) or not (statement.asked or story.wants_a_result):
        return None
    who = statement.who
    match statement, story.items[-1:]:
        case Item(_, Play(_, Details(targets=(Thing() as one,))), said.UNTIMED | said.AT_ONCE), [
            Item(caster, Play(evoked, Details(keywords=("evoke",))))
        ] if who == caster and story.is_alike(one, evoked):
            trigger = replace(meant(evoked), whose=None, ability=said.AbilityName("trigger"))
            return [replace(statement, when=Timing(responding_to=trigger))]  # Afterwards it is gone (702.74a).
        case Item(_, said.Attack((one,)), said.UNTIMED, False), [
            Item(caster, Play(card, Details(targets=(Thing() as stolen,))))
        ] if who == caster and story.is_alike(one, stolen) and _steals_for_good(story, card):
            # For any other question, its summoning sickness may be the answer (302.6).
            waits = "turn" not in story.words and any(one.asks in _OF_ITS_HIT for one in story.questions)
            return [replace(statement, when=Timing(next_turn=True, whose=who))] if waits else None
        case Item(_, Play() | Activate() as deed, said.UNTIMED), _ if (
            since_last_turn(story) == [] and story.next_place is None and _waits_for_a_main_phase(story, deed)
        ):
            return [replace(statement, when=Timing(steps=MAIN_PHASES, whose=who))]
        case Item(_, Play(card), Timing(next_turn=True, whose=None) as when, False), _ if who and is_slow(story, card):
            return [replace(statement, when=replace(when, whose=who))]
        case Item(_, Activate(card), Timing(next_turn=True, whose=None) as when, True), [
            Item(player, Play(played))
        ] if player == who and story.is_alike(card, played):
            return [replace(statement, when=replace(when, whose=who))]
        case Item(_, Play(), Timing(whose=said.Who() as whose) as when, True), [
            Item(caster, Play(card), said.UNTIMED)
        ] if (
            when == Timing(whose=whose)
            and caster == who != whose
            and story.face(card).has("flash")
            and "until end of turn" in story.text(card)
        ):
            is_told = len(story.items) > 1 or any(isinstance(one, said.Now) for one in story.facts)
            return None if is_told else [said.Now(whose), statement]  # It was flashed in then.
        case Item(_, Play() | Activate() as deed, said.UNTIMED, True), [_] if story.words.endswith(" first"):
            if story.is_threatened(who) and "Planeswalker" in story.face(deed.what).types and story.was_used(deed.what):
                story.items.pop()  # The threat has yet to be cast, since they have had no priority (117.3b).
                return [replace(statement, when=Timing(story="first"))]
            return [replace(statement, when=said.AT_ONCE)] if story.is_threatened(who) else None
        case Item(_, Play() | Activate(), Timing(steps=(Step.FIRST_STRIKE_DAMAGE,))), [] if not story.facts:
            striker = Thing(kind=Kind(types=("Creature",), text=("first strike",)))
            return [Item(who, said.Attack((striker,)), implied=True), statement]
    return None


def after_the_damage(story: Story, statement: Statement) -> list[Statement] | None:
    """What follows "it hits them", or comes "later" than a block, isn't done before the damage."""
    match statement:
        case Item(who, said.Attack(), said.UNTIMED, asked=True) if story.items and isinstance(
            story.items[-1].deed, said.Attack
        ):
            is_late = story.has_attacked or re.search(r"\b(afterwards?|then|later)\b", story.words)
            if is_late and story.items[-1].who in (who, None) and not story.items[-1].asked:
                return [Item(None, said.RunOn(), Timing(steps=(Step.DECLARE_BLOCKERS,))), statement]
        case Item(deed=said.Attack()):
            story.has_hit, story.has_attacked = False, "already" in story.words
        case Item(deed=said.Block(blockers=())):
            story.has_hit = bool(re.search(r"\b(hit(s|ting)?|connect\w*|combat damage)\b", story.words))
        case Item(_, Play(card), said.UNTIMED) if (
            story.runs_on and not story.follows and re.search(_OF_NO_USE_LATER, story.text(card))
        ):
            return None
        case Item(said.Who() as who, Play(_, how) | Activate(_, how), said.UNTIMED):
            last = [one for one in story.items if not isinstance(one.deed, said.Answer)][-1:]
            blocked = any(isinstance(one.deed, said.Block) for one in last)
            unopposed = any(one.deed == said.Block() or (find(one, said.Attack) and one.who == who) for one in last)
            # Nobody throws an attacker that is about to deal its damage.
            thrown = unopposed and bool(how.targets) and any(story.fights(meant(one)) for one in how.paid_with)
            if (thrown and story.wants_a_result) or (blocked and (story.has_hit or "later" in story.words)):
                return [Item(None, said.RunOn(), Timing(steps=(Step.END_OF_COMBAT,))), statement]
    return None


def before_the_attack(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I attack with it and cast Opt before combat" the attack was told first, and is played last."""
    if isinstance(statement, Item) and statement.when == Timing(steps=(Step.FIRST_MAIN,)) and story.runs_on:
        own = [
            at for at, one in enumerate(story.items) if isinstance(one.deed, said.Attack) and one.who == statement.who
        ]
        if (
            own
            and re.search("(before|pre) ?combat", story.words)
            and all(isinstance(one.deed, Play | said.Block) for one in story.items[own[-1] + 1 :])
        ):
            fought = [one for one in story.items[own[-1] :] if not isinstance(one.deed, Play)]
            story.items[own[-1] :] = [one for one in story.items[own[-1] :] if one not in fought]
            return [statement, *fought]
    return None


def life_so_far(story: Story, statement: Statement) -> list[Statement] | None:
    """With nothing done yet, "now I'm at 3" tells the start."""
    match statement:
        case said.Standing(who, "life", life) if "still at" in story.words and story.has_actions():
            return [Item(who, said.Reached(life))]
        case Item(said.Who() as who, said.Reached(life), when) if not story.has_actions():
            return [said.Standing(who, "life", life), *[said.Now(when.whose, *when.steps[:1])] * (when != UNTIMED)]
    return None


def in_the_stated_step(story: Story, statement: Statement) -> list[Statement] | None:
    """After "it's their untap step", "can I cast it?" doesn't wait for priority. Nor does "who has it?"."""
    match statement:
        case Item(deed=said.Question("priority"), when=said.UNTIMED):
            return [replace(statement, when=said.AT_ONCE)]
        case Item(deed=Play() | Activate(), when=said.UNTIMED, asked=True) if not story.items:
            steps = (one.step for one in story.facts if isinstance(one, said.Now))
            for step in (one for one in steps if one in (Step.UNTAP, Step.CLEANUP) and one):
                return [replace(statement, when=Timing(steps=(step,)))]
    return None
