"""What must have happened first: the spell that is answered, the turn that has passed."""

from dataclasses import replace

from engine.abilities import actions
from engine.abilities.ability import Activated, Functioning, Triggered
from engine.abilities.node import find, walk
from engine.abilities.terms import COMBAT_PHASE, MAIN_PHASES, Step, Zone
from rulings.scenario import script as said
from rulings.scenario.script import (
    ME,
    OPP,
    PLAIN,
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

_LISTED = (Zone.BATTLEFIELD, Zone.GRAVEYARD)
_A_CREATURE = Thing(kind=Kind(types=("Creature",)))
_A_SPELL = Thing(kind=Kind(types=("Instant",)))


def earlier_time(story: Story, statement: Statement) -> list[Statement] | None:
    if not isinstance(statement, Item) or statement.when.story in ("", "before"):
        return None
    item = replace(statement, when=replace(statement.when, story=""))
    if statement.when.story == "last turn":
        card = getattr(item.deed, "what", None)
        countered = [Item(opponent_of(item.who), Play(_A_SPELL), implied=True)] * bool(
            isinstance(item.deed, Play)
            and card
            and not story.items
            and target_zones(story.face(card).abilities) == {Zone.STACK}
        )
        # "Now it's my upkeep" is where it ends, and not where it starts.
        story.is_later = True
        waits = card and ("next upkeep" in story.text(card) or _taps_to_work(story, card))
        due = Timing(steps=(Step.UPKEEP,), whose=item.who) if waits else None
        return [*countered, item, Item(None, said.RunOn(), due or Timing(steps=(Step.CLEANUP,)))]
    if statement.when.story == "feared":
        return []  # "Can they Bolt her before I use the -2?" turns on who may act first.
    if statement.when.story == "first":
        cast = [Item(None, said.Resolves()) for one in story.items[-1:] if isinstance(one.deed, Play)]
        return [*cast, replace(item, when=said.AT_ONCE)]
    deed = item.deed
    if statement.when.story == "in combat":
        blocks = isinstance(deed, said.Block) or any("blocking" in one.marks for one in find(deed, Kind))
        if blocks or any(isinstance(one.deed, said.Attack) for one in (*story.items, item)):
            return [item]
        named = [meant(one) for one in find(deed, Thing) if "Creature" in story.face(one).types]
        own = [replace(one, state=()) for one in named if story.controller(one) == item.who and one.definite]
        return [Item(item.who or ME, said.Attack(tuple(own[:1]) or (said.SOURCE,)), implied=True), item]
    actors = (*getattr(deed, "blockers", getattr(deed, "attackers", ())), *find(deed, Thing))
    card = next((one for one in map(meant, actors) if story.face(one).is_permanent), None)
    if card is None or story.was_used(card):
        return [item]
    who = item.who or story.controller(card) or ME
    if isinstance(deed, Activate) and not deed.details.targets and not story.facts:
        zones = target_zones(story.abilities(card, Activated))
        aimed_at = [Holding(opponent_of(who), zone, (_A_CREATURE,)) for zone in _LISTED if zone in zones]
        return [*aimed_at, Item(who, Play(plain(card), as_spell=False)), item]
    if story.is_listed(card) or (card.kind and is_token(card.kind)):
        return [said.InState(replace(plain(card), state=(said.Status("summoning sick"),))), item]
    first = Timing(story="before") if story.items and all(one.who == who for one in story.items) else UNTIMED
    return [Item(who, Play(plain(card), as_spell=False), first), item]


def _taps_to_work(story: Story, card: Thing) -> bool:
    return "Creature" in story.face(card).types and "{t}" in story.text(card)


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
            slow = "Instant" not in story.face(card).types and not story.face(card).has("flash")
            untold = not any(isinstance(one, said.Now) for one in story.facts) and not story.has_the_turn(other or ME)
            if who != other and "still" in story.words and slow and untold:
                return [said.Now(who), statement]
        case Item(_, said.Action(), said.AT_ONCE), [Item(deed=said.RunOn(), when=Timing(steps=(Step.DRAW,)) as when)]:
            story.items.pop()  # The response is in that step, and not after it.
            return [replace(statement, when=replace(when, at_once=True))]
        case Item(_, said.Action(), Timing(responding_to=Thing(ability=said.AbilityName()), steps=()) as when), [
            Item(deed=said.RunOn(), when=reached)
        ] if reached.steps != (Step.CLEANUP,):
            story.items.pop()  # The trigger is one of that step.
            return [replace(statement, when=replace(reached, responding_to=when.responding_to))]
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
            aura = "Aura" in story.face(entering).types
            if is_it and not aura and story.has_an_enters_trigger(entering) and Zone.STACK not in zones:
                trigger = replace(meant(entering), whose=None, ability=said.AbilityName("trigger"))
                return [replace(statement, when=Timing(responding_to=trigger))]
    return None


def _is_flashed_in(story: Story, card: Thing) -> bool:
    """Spell Queller answers a spell, and so does a hate card that is "flashed in" after a sorcery."""
    face, last = story.face(card), story.face(getattr(story.items[-1].deed, "what", said.IT))
    answers = target_zones(story.abilities(card, Triggered)) == {Zone.STACK}
    return face.is_permanent and face.has("flash") and (answers or ("flash" in story.words and not last.is_permanent))


def possible_response(story: Story, statement: Statement) -> list[Statement] | None:
    """In "opp casts Armageddon, I cast Boros Charm" the Charm may be a response."""
    match statement:
        case Item(who, Play(card), said.UNTIMED, False) if story.is_threatened(who) and _is_flashed_in(story, card):
            return [replace(statement, when=said.AT_ONCE)]
        case Item(who, Play(card) | Activate(card) as deed, said.UNTIMED, False) if story.runs_on:
            face = story.face(card)
            instant = isinstance(deed, Activate) or "Instant" in face.types or face.has("flash")
            if instant and story.is_threatened(who) and Zone.STACK not in target_zones(face.abilities):
                return [replace(statement, when=Timing(perhaps_at_once=True))]
    return None


def earlier_spells(_: Story, statement: Statement) -> list[Statement] | None:
    match statement:
        case Item(said.Who() as who, Play(_, details) as deed) if details.earlier_spells:
            cast = replace(deed, details=replace(details, earlier_spells=0))
            return [said.Standing(who, "spells", details.earlier_spells), replace(statement, deed=cast)]
    return None


def resolved_unheard_of(story: Story, statement: Statement) -> list[Statement] | None:
    """What resolves was cast."""
    match statement:
        case Item(_, said.Resolves(Thing(ability=None) as card)) if card.card and not story.is_in_play(card):
            return [Item(card.whose or ME, Play(plain(card)), implied=True), statement]
    return None


def pending(story: Story, statement: Statement) -> list[Statement] | None:
    if not isinstance(statement, Item) or not isinstance(deed := statement.deed, said.Pending):
        return None
    story.awaited = deed.what
    if story.was_used(deed.what) or story.is_listed(deed.what):
        return []
    holders = [story.controller(one) for one in deed.details.targets] or [OPP]
    caster = statement.who or (OPP if holders[0] in (ME, None) else ME)
    return [Item(caster, Play(plain(deed.what), deed.details, "Land" not in story.face(deed.what).types))]


def purpose(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Can I Unsummon it to save it from Murder?" asks whether it is saved."""
    if not isinstance(statement, Item) or not isinstance(deed := statement.deed, Play | Activate):
        return None
    details, threat, aim = deed.details, deed.details.against, deed.details.purpose
    if aim is None:
        return None
    if isinstance(aim.about, Thing) and aim.about.pronoun:
        card = next((one for one in aim.about.antecedents if story.face(one).is_permanent), aim.about)
        details = replace(details, targets=tuple(card if one == aim.about else one for one in details.targets))
        aim = replace(aim, about=card)
    if aim.asks == "paid" and isinstance(deed, Activate) and "mana" in story.words:
        return [replace(statement, deed=replace(deed, details=replace(details, purpose=None)))]
    if aim.asks == "paid" and isinstance(deed, Play) and not details.targets:
        plainly = replace(statement, deed=replace(deed, details=replace(details, purpose=None)))
        return [
            plainly,
            *[Item(None, said.Question("cost", replace(deed.what, whose=statement.who)))] * statement.asked,
        ]
    own = tuple(one for one in details.targets if one != aim.about) or details.targets[:1]
    found: list[Statement] = []
    when = statement.when
    if threat:
        if not story.was_used(threat) and not story.is_listed(threat):
            found += [*story.put(aim.about, statement.who or ME)] if isinstance(aim.about, Thing) else []
            targets = (aim.about,) if aim.about and story.aims_at_permanents(threat) else ()
            found.append(
                Item(
                    threat.whose or opponent_of(statement.who),
                    said.Use(replace(threat, whose=None), Details(targets=targets)),
                    implied=True,
                )
            )
        own = (threat,) if target_zones(story.face(deed.what).abilities) == {Zone.STACK} else own
    if aim.asks == "survives" and when == UNTIMED and (threat or story.is_threatened(statement.who)):
        when = said.AT_ONCE
    done = replace(deed, details=replace(details, targets=own, against=None, purpose=None))
    asks_for_the_result = statement.asked and (aim.asks != "survives" or when != UNTIMED)
    found.append(replace(statement, deed=done, when=when, asked=statement.asked and not asks_for_the_result))
    return found + [Item(None, aim)] * asks_for_the_result


def spell_answered(story: Story, statement: Statement) -> list[Statement] | None:
    if not isinstance(statement, Item) or statement.who not in (ME, OPP, None):
        return None
    deed, who = statement.deed, statement.who
    answered = [statement.when.responding_to] if statement.when.responding_to else []
    if (
        answered
        and (loyalty := answered[0].ability)
        and loyalty.start[:1] in ("+", "-")
        and not meant(answered[0]).card
    ):
        walkers = (one for fact in story.facts for one in find(fact, Thing) if "Planeswalker" in story.face(one).types)
        answered = [replace(one, state=(), ability=loyalty) for one in walkers][:1]
    if answered and answered[0] == Thing(ability=said.AbilityName()) and not story.has_actions():
        able = [one for one in story.cards_of(opponent_of(who)) if story.abilities(one, Activated)]
        answered = [replace(one, ability=said.AbilityName()) for one in able[:1]]
    match deed:
        case Play(
            _,
            Details(
                targets=(Thing("", kind=None, pronoun="", ability=said.AbilityName()) as trigger, Thing() as source)
            ),
        ):
            one = replace(source, ability=trigger.ability)
            return [replace(statement, deed=replace(deed, details=replace(deed.details, targets=(one,))))]
        case Play(card, Details(targets=(Thing(pronoun="it"),))) if answered and not answered[0].pronoun:
            if target_zones(story.face(card).abilities) == {Zone.STACK}:
                return [replace(statement, deed=replace(deed, details=replace(deed.details, targets=tuple(answered))))]
    if isinstance(deed, Play | Activate) and not any(isinstance(one.deed, Play | Activate) for one in story.items):
        zones = target_zones(story.abilities(deed.what, Functioning if isinstance(deed, Play) else Activated))
        on_the_stack = zones == {Zone.STACK} or (Zone.STACK in zones and "to counter" in story.words)
        answered += [one for one in deed.details.targets if isinstance(one, Thing) and (on_the_stack or one.ability)]
        if (
            on_the_stack
            and isinstance(deed, Play)
            and (statement.asked or story.wants_a_result)
            and not deed.details.targets
            and not answered
        ):
            return [Item(opponent_of(who), Play(_A_SPELL), Timing(whose=statement.when.whose), implied=True), statement]
    if isinstance(deed, said.Happening) and deed.zone is Zone.STACK:
        answered += [one for one in deed.parties if isinstance(one, Thing)]
    for thing in answered[:1]:
        face = story.face(thing)
        counters_spells = isinstance(deed, Play) and "abilit" not in story.text(deed.what) and not thing.ability
        activates = ("Land" in face.types and not counters_spells and bool(story.abilities(thing, Activated))) or (
            thing.ability and (not story.abilities(thing, Triggered) or thing.ability.start[:1] in ("+", "-"))
        )
        named_activation = activates and thing.ability is not None and thing.ability.kind == "ability"
        is_a_keyword = thing.kind is not None and thing.ability is not None and thing.kind == Kind(text=thing.kind.text)
        if is_a_keyword or not face.types or story.was_used(thing) or (story.is_listed(thing) and not named_activation):
            return None
        # What is saved in response is what the spell was aimed at.
        parts = (*find(getattr(deed, "details", PLAIN), Thing), *find(deed, Thing))
        named = [one for one in parts if not story.is_alike(thing, one) and story.face(one).is_permanent]
        saved = [one for one in named if one != getattr(deed, "what", None)] + named * isinstance(deed, Activate)
        saved = [one for one in saved if not (one.ability and one.ability.start) and "redirect" not in story.words]
        details = Details(targets=tuple(saved[:1])) if story.aims_at_permanents(thing) else PLAIN
        user = story.controller(thing) or (opponent_of(who) if who else ME)
        source = replace(plain(thing), ability=thing.ability if thing.ability and thing.ability.start else None)
        first = Activate(source, details) if activates else Play(plain(thing), details, "Land" not in face.types)
        countering = target_zones(face.abilities) == {Zone.STACK} and not face.is_permanent and not story.items
        spell = Item(opponent_of(user), Play(_A_SPELL))
        when = Timing(steps=statement.when.steps, whose=statement.when.whose)
        return [*[replace(spell, when=when)] * countering, Item(user, first, when, implied=True), statement]
    return None


def done_already(story: Story, statement: Statement) -> list[Statement] | None:
    """A land or a spell that is only counted: "I already played a land", "they cast no spells"."""
    match statement:
        case Item(said.Who() as who, Play(Thing(count=0)), asked=False):
            return [Item(None, said.RunOn(), Timing(steps=(Step.CLEANUP,), whose=statement.when.whose or who))]
        case Item(said.Who() as who, Play(Thing("", kind=Kind() as kind) as card), said.UNTIMED, False):
            if (
                "already" in story.words
                and (kind.types == ("Land",) or kind == Kind(marks=("spell",)))
                and not card.state
            ):
                return [said.Standing(who, "lands" if kind.types else "spells", card.count)]
        case said.Standing(_, "lands") if statement in story.facts:
            return []
    return None


def made_earlier(story: Story, statement: Statement) -> list[Statement] | None:
    if not isinstance(statement, Item) or not isinstance(statement.deed, said.Made):
        return None
    card, who = statement.deed.source, statement.who or ME
    parts = (one for ability in story.abilities(card, Functioning) for one in walk(ability, stop=()))
    making = [one for one in parts if isinstance(one, actions.Create)]
    if story.was_used(card) or story.is_listed(card):
        return []
    if story.face(card).is_permanent and making:
        return [Item(who, said.Happening((), making[0], all_along=True))]
    return [Item(who, Play(card))]
