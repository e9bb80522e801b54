"""What must have happened first: the spell that is answered, the turn that has passed."""

import re
from itertools import takewhile

from engine.abilities import actions, filters, refs
from engine.abilities.ability import Activated, Functioning, Triggered
from engine.abilities.node import find, walk
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from engine.game.choices import Topic
from rulings.scenario import script as said
from rulings.scenario.markers import A_SPELL, DEPARTURES
from rulings.scenario.script import (
    ME,
    OPP,
    PLAIN,
    UNTIMED,
    Activate,
    Details,
    Item,
    Kind,
    Play,
    Statement,
    Thing,
    Timing,
)
from rulings.scenario.staging import with_x_for
from rulings.scenario.story import Story, meant, opponent_of, plain, target_zones


def earlier_this_turn(_: Story, statement: Statement) -> list[Statement] | None:
    match statement:
        case Item(said.Who() as who, Play(_, details) as deed) if details.earlier_spells:
            cast = replace(deed, details=replace(details, earlier_spells=0))
            return [said.Standing(who, "spells", details.earlier_spells), replace(statement, deed=cast)]
        case Item(said.Who() as who, Play(_, details) as deed) if met := [
            one for one in DEPARTURES if one in details.keywords
        ]:
            others = tuple(one for one in details.keywords if one not in met)
            cast = replace(deed, details=replace(details, keywords=others))
            return [*(said.Standing(who, one) for one in met), replace(statement, deed=cast)]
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


def done_after_all(story: Story, statement: Statement) -> list[Statement] | None:
    """In "Can I cast it? What's my life after?" it is cast."""
    match statement, story.items[-1:]:
        case Item(None, said.Question("life" | "takes"), said.UNTIMED), [Item(deed=Play(), asked=True) as last]:
            if re.search(r" (after|afterwards|after that)$", story.words) and not last.inverted:
                return [replace(last, asked=False), statement]
    return None


def kept_afterwards(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Can I Cloudshift it and keep it?" asks who controls it in the end."""
    match statement, story.items[-1:]:
        case Item(who, said.Answer(Thing() as one, topic=Topic.KEEP)), [Item(asked=True) as last]:
            if story.takes_control():
                story.items[-1] = replace(last, asked=False)
                return [Item(None, said.Question("keeps", one, other=who))]
    return None


def to_stop_it(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Can I use it to stop that?" is about countering only if the card could."""
    match statement:
        case Item(who, said.Use(card, Details(purpose=said.Question("countered", Thing() as other))), asked=True):
            if "to stop" in story.words and not re.search("counter|spell", story.text(card)):
                return [Item(None, said.Affects(replace(card, whose=who), "stops", other))]
        case Item(who, said.Use(card, Details(targets=(Thing() as other,))), asked=True) if " against " in story.words:
            if other.card and not story.face(other).is_permanent and "target" not in story.text(card):
                return [Item(None, said.Affects(replace(card, whose=who), "stops", other))]
    return None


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
    text = story.text(deed.what)
    if aim.asks == "survives" and "•" in text and "you control gain indestructible" in text and not details.modes:
        saved = story.put(aim.about, statement.who or ME) if aim.about else ()
        story.facts += [one for one in saved if isinstance(one, said.Fact)]
        details = replace(details, targets=(), mode_words=("indestructible",))
    if aim.asks in ("gains", "draws") and aim.about is None:
        aim = replace(aim, about=statement.who)
    if aim.asks == "paid" and isinstance(deed, Activate) and "mana" in story.words:
        return [replace(statement, deed=replace(deed, details=replace(details, purpose=None)))]
    if aim.asks == "paid" and isinstance(deed, Play) and not details.targets:
        plainly = replace(statement, deed=replace(deed, details=replace(details, purpose=None)))
        return [
            plainly,
            *[Item(None, said.Question("cost", replace(deed.what, whose=statement.who)))] * statement.asked,
        ]
    own = tuple(one for one in details.targets if one != aim.about) or details.targets[:1]
    counters = isinstance(deed, Play) and target_zones(story.face(deed.what).abilities) == {Zone.STACK}
    if counters and aim.asks == "survives" and own == (aim.about,):
        own = tuple(one.deed.what for one in story.items[-1:] if isinstance(one.deed, Play))
    found: list[Statement] = []
    if (
        isinstance(deed, Activate)
        and own == (aim.about,)
        and meant(deed.what).card
        and not re.search("target|equip", story.text(deed.what))
    ):
        found, own = [*story.put(own[0], statement.who or ME)], ()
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
    pending = takewhile(lambda one: one.deed != said.Resolves(), reversed(story.items))
    casters = {one.who for one in pending if isinstance(one.deed, Play | Activate)}
    aimed_at = getattr(deed, "details", PLAIN).targets
    theirs = {one.whose for one in aimed_at if isinstance(one, Thing) and one.kind} - {None, who}
    if isinstance(deed, Play | Activate) and (not casters or (theirs and casters == {who})):
        zones = target_zones(story.abilities(deed.what, Functioning if isinstance(deed, Play) else Activated))
        faces = (story.face(one) for one in deed.details.targets if isinstance(one, Thing) and one.card)
        counters = "to counter" in story.words or (
            Zone.GRAVEYARD not in zones and any(not one.is_permanent for one in faces)
        )
        on_the_stack = zones == {Zone.STACK} or (Zone.STACK in zones and counters)
        answered += [one for one in deed.details.targets if isinstance(one, Thing) and (on_the_stack or one.ability)]
        if (
            on_the_stack
            and isinstance(deed, Play)
            and (statement.asked or story.wants_a_result)
            and not deed.details.targets
            and not answered
        ):
            aim = said.A_CREATURE if "target creature spell" in story.text(deed.what) else A_SPELL
            return [Item(opponent_of(who), Play(aim), Timing(whose=statement.when.whose), implied=True), statement]
    if isinstance(deed, said.Happening) and deed.zone is Zone.STACK:
        answered += [one for one in deed.parties if isinstance(one, Thing)]
    for thing in answered[:1]:
        face = story.face(thing)
        if thing.ability and thing.ability.about == "enters" and not story.items and story.is_listed(thing):
            owner = story.controller(thing) or ME  # It has only just entered.
            story.unlist(thing)
            return [Item(owner, Play(plain(thing), as_spell=False), implied=True), statement]
        counters_spells = isinstance(deed, Play) and "abilit" not in story.text(deed.what) and not thing.ability
        activates = ("Land" in face.types and not counters_spells and bool(story.abilities(thing, Activated))) or (
            thing.ability
            and (not story.abilities(thing, Triggered) or re.match("[+-]|cycling|channel", thing.ability.start))
        )
        named_activation = activates and thing.ability is not None and thing.ability.kind == "ability"
        is_a_keyword = thing.kind is not None and thing.ability is not None and thing.kind == Kind(text=thing.kind.text)
        was_used = story.was_used(thing) and not (theirs and casters == {who})
        is_out = (
            story.is_listed(thing)
            and not named_activation
            and not (thing.kind and counters_spells and thing != statement.when.responding_to)
        )
        if is_a_keyword or not face.types or was_used or is_out:
            return None
        # What is saved in response is what the spell was aimed at.
        parts = (*find(getattr(deed, "details", PLAIN), Thing), *find(deed, Thing))
        named = [one for one in parts if not story.is_alike(thing, one) and story.face(one).is_permanent]
        saved = [one for one in named if one != getattr(deed, "what", None)] + named * isinstance(deed, Activate)
        saved = [one for one in saved if not (one.ability and one.ability.start) and "redirect" not in story.words]
        abilities = story.abilities(thing, Functioning)
        wanted = {
            part.type for one in abilities for aim in find(one, refs.Target) for part in find(aim, filters.HasType)
        }
        fitting = [one for one in saved if not wanted or not wanted.isdisjoint(story.face(one).types)]
        saved = fitting or saved * (wanted != {"Planeswalker"})  # Else it is aimed at the player.
        if "redirect" in story.words and "Creature" in wanted and not any(story.cards_of(who)):
            saved = [replace(said.A_CREATURE, whose=who)]  # It has to be aimed elsewhere first.
        details = Details(targets=tuple(saved[:1])) if story.aims_at_permanents(thing) else PLAIN
        modes = tuple(one.word for one in thing.state if one.what == "chosen" and one.word and not face.is_permanent)
        details, thing = replace(details, mode_words=modes), replace(thing, state=()) if modes else thing
        user = story.controller(thing) or (opponent_of(who) if who else ME)
        source = replace(plain(thing), ability=thing.ability if thing.ability and thing.ability.start else None)
        first = Activate(source, details) if activates else Play(plain(thing), details, "Land" not in face.types)
        countering = target_zones(face.abilities) == {Zone.STACK} and not face.is_permanent and not story.items
        own = [one for one in getattr(deed, "details", PLAIN).targets if isinstance(one, Thing) and one != thing]
        is_rescued = own and own[0].card and own[0].whose == who and not story.face(own[0]).is_permanent
        spell = Item(opponent_of(user), Play(plain(own[0]) if is_rescued else A_SPELL))
        when = Timing(steps=statement.when.steps, whose=statement.when.whose)
        return [*[replace(spell, when=when)] * countering, Item(user, first, when, implied=True), statement]
    return None


def _came_earlier(story: Story, who: said.Who | None, card: Thing) -> bool:
    """ "…if I just played her this turn" tells what came before the spell that she is to answer."""
    face, is_past = story.face(card), re.search(r"(played|cast) (it|him|her) this turn", story.words)
    return bool(is_past) and face.is_permanent and not face.has("flash") and story.is_threatened(who)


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
        case Item(deed=said.Happening((Thing() as one,), actions.Put(to=Zone.GRAVEYARD))) if not story.items:
            taxed = any(isinstance(fact, said.Standing) and fact.what == "tax" for fact in story.facts)
            if (
                taxed
                and (sort := meant(one).kind)
                and "commander" in sort.marks
                and all(one.asks == "cost" for one in story.questions)
                and story.questions
            ):
                return []  # It is back in the command zone, to be priced.
        case Item(who, Play(Thing(pronoun="it") as card, said.PLAIN), said.UNTIMED, False) if _came_earlier(
            story, who, card
        ):
            return [said.InState(replace(plain(card), whose=who, state=(said.Status("summoning sick"),)))]
        case said.Standing(_, "lands") if statement in story.facts:
            return []
    return None


def off_suspend(story: Story, statement: Statement) -> list[Statement] | None:
    """It is cast from exile, in the upkeep in which its last time counter is removed (702.62a)."""
    match statement:
        case Item(said.Who() as who, Play(card, Details(keywords=(said.FREELY,)) as how), said.UNTIMED) if (
            "suspend" in story.words and story.face(card).has("suspend") and not story.items and card.card
        ):
            if any(isinstance(one, said.Now) for one in story.facts) or story.is_listed(card, Zone.EXILE):
                return None
            waiting = replace(plain(card), state=(said.Status("counters", 1, "time"),))
            answers = (said.Answer(word="yes"), *map(said.Answer, how.targets))
            return (
                [
                    said.Holding(who, Zone.EXILE, (waiting,)),
                    said.Now(who, Step.UPKEEP),
                    *(Item(who, one, implied=True) for one in answers),
                    Item(None, said.Question("cast", plain(card))),
                ]
                if statement.asked
                else None
            )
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


def threat_in_hand(story: Story, statement: Statement) -> list[Statement] | None:
    """A response needs the other player's spell, or the ability of the permanent that it is aimed at."""
    if (
        not isinstance(statement, Item)
        or story.has_actions()
        or not isinstance(deed := statement.deed, Play | said.Happening)
    ):
        return None
    other, parties = opponent_of(statement.who), deed.details.targets if isinstance(deed, Play) else deed.parties
    if isinstance(deed, Play) and statement.when == said.AT_ONCE and not statement.asked and story.wants_a_result:
        held = [one for one in story.cards_of(other) if one.card and not story.face(one).is_permanent]
        if len(held) == 1:
            return [Item(other, Play(plain(held[0])), implied=True), statement]
    if statement.when == said.AT_ONCE and "in response" in story.words and story.wants_a_result:
        for one in (one for one in parties[:1] if isinstance(one, Thing) and story.controller(one) == other):
            if meant(one).card and len(story.abilities(one, Activated)) == 1 and not story.abilities(one, Triggered):
                fodder = story.put(said.A_CREATURE, other) if "sacrifice a creature:" in story.text(one) else ()
                return [*story.put(one, other), *fodder, Item(other, Activate(plain(one)), implied=True), statement]
    awaited = statement.when.responding_to
    is_evoked = "evoke" in story.words
    if awaited and awaited.ability and awaited.ability.kind != "ability" and not awaited.card:
        is_named = awaited.ability.about == "enters" or is_evoked
        entering = (one for one in parties if isinstance(one, Thing) and story.has_an_enters_trigger(one))
        for one in (one for one in entering if is_named or len(story.abilities(one, Triggered)) == 1):
            holder = story.controller(one)
            story.unlist(one)
            cast = Play(plain(one), Details(keywords=("evoke",) * is_evoked))
            return [Item(holder or other, cast, implied=True), statement]
    return None


def anything_to_answer(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Can I do it at instant speed?" needs a spell on the stack."""
    match statement:
        case Item(said.Who() as who, Play() | Activate() | said.Special() as deed, said.AT_ONCE, asked=True) if (
            re.search("instant speed|in response|as an instant|any time", story.words)
            and not story.items
            and not any(isinstance(one, said.Now) and one.step for one in story.facts)
        ):
            card, text = deed.what, story.text(deed.what)
            if not story.facts and story.has_targets(card) and not deed.details.targets:  # A target isn't the point.
                if "Instant" in story.face(card).types:
                    return [Item(None, said.Question("is", card, Kind(types=("Instant",))))]
                if isinstance(deed, Activate) and not re.search(r"sorcery|equip|^[+−0]", text):
                    return [Item(None, said.Question("unknown"))]
            return [Item(opponent_of(who), Play(A_SPELL), implied=True), statement]
    return None


def hoped_result(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Can I crack it for Steam Vents?" and "…play it untapped?" aren't answered by the action's being legal."""
    if (
        not isinstance(statement, Item)
        or not statement.asked
        or not isinstance(deed := statement.deed, Play | Activate)
    ):
        return None
    how, who, done = deed.details, statement.who or ME, replace(statement, asked=False)
    cards = [
        one.party
        for one in how.answers
        if isinstance(one.party, Thing) and (one.party.card or (one.party.kind and one.party.kind.mana_value))
    ]
    if cards and re.search("search your library|from your hand onto", story.text(deed.what)):
        chosen = said.Question("chosen", replace(cards[0], state=()), other=who)
        picks = (Item(who, one, implied=True) for one in (*how.answers, said.Answer(word="yes")))
        enough = with_x_for(story, deed.what, cards[0], replace(how, answers=()))
        if enough is None or cards[1:]:
            return [Item(None, said.Question("unknown"))]
        return [replace(done, deed=replace(deed, details=enough)), *picks, Item(None, chosen)]
    if isinstance(deed, Play) and story.words.endswith(" untapped") and how.answers:
        return [done, Item(None, said.Question("arrives", deed.what, word="untapped"))]
    if isinstance(deed, Activate) and story.words.endswith(" tapped") and how.answers:
        tapped = said.InState(replace(plain(deed.what), state=(said.Status("tapped"),)))
        return [tapped, replace(statement, deed=replace(deed, details=replace(how, answers=())))]
    if isinstance(deed, Play) and how.gist in ("gain", "draw") and "•" not in story.text(deed.what):
        return [done, Item(None, said.Question(f"{how.gist}s", who, word="any", amount=how.figure))]
    return None
