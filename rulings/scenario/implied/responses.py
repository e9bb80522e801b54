"""What a response answers, where nobody told of its being cast or activated."""

import re
from itertools import takewhile

from engine.abilities import filters, refs
from engine.abilities.ability import Activated, Functioning, Triggered
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.markers import A_SPELL
from rulings.scenario.script import (
    ME,
    OPP,
    PLAIN,
    Activate,
    Details,
    Item,
    Kind,
    Play,
    Statement,
    Thing,
    Timing,
)
from rulings.scenario.story import Story, meant, opponent_of, plain, target_zones


def _awaited(story: Story, item: Item) -> list[Thing]:
    """What it is said to be in response to. A bare "the +1" or "the ability" gets its card."""
    answered = [item.when.responding_to] if item.when.responding_to else []
    if (
        answered
        and (loyalty := answered[0].ability)
        and loyalty.start[:1] in ("+", "-")
        and not meant(answered[0]).card
    ):
        walkers = (one for fact in story.facts for one in find(fact, Thing) if "Planeswalker" in story.face(one).types)
        answered = [replace(one, state=(), ability=loyalty) for one in walkers][:1]
    if answered and answered[0] == Thing(ability=said.AbilityName()) and not story.has_actions():
        able = [one for one in story.cards_of(opponent_of(item.who)) if story.abilities(one, Activated)]
        answered = [replace(one, ability=said.AbilityName()) for one in able[:1]]
    return answered


def _saved(story: Story, deed: said.Deed, who: said.Who | None, thing: Thing) -> list[Thing]:
    """What is saved in response is what the spell was aimed at."""
    parts = (*find(getattr(deed, "details", PLAIN), Thing), *find(deed, Thing))
    parts = tuple(one for one in parts if one.pronoun != "itself")
    named = [one for one in parts if not story.is_alike(thing, one) and story.face(one).is_permanent]
    saved = [one for one in named if one != getattr(deed, "what", None)] + named * isinstance(deed, Activate)
    saved = [one for one in saved if not (one.ability and one.ability.start) and "redirect" not in story.words]
    abilities = story.abilities(thing, Functioning)
    wanted = {part.type for one in abilities for aim in find(one, refs.Target) for part in find(aim, filters.HasType)}
    fitting = [one for one in saved if not wanted or not wanted.isdisjoint(story.face(one).types)]
    saved = fitting or saved * (wanted != {"Planeswalker"})  # Else it is aimed at the player.
    if "redirect" in story.words and "Creature" in wanted and not any(story.cards_of(who)):
        saved = [replace(said.A_CREATURE, whose=who)]  # It has to be aimed elsewhere first.
    return saved


def _watched_caster(story: Story) -> said.Who:
    """Whose spell it is, if nobody is named: the one that the card in question waits for."""
    watchers = (one.about for one in story.questions if one.asks == "triggers" and isinstance(one.about, Thing))
    own = (one for one in watchers if "whenever an opponent casts" in story.text(one))
    return next((opponent_of(story.controller(one) or ME) for one in own), ME)


def _brought_on(story: Story, statement: Item, thing: Thing, is_another: bool) -> list[Statement] | None:
    """The response, after the cast or activation of what it answers. `is_another` if no like one used so far is it."""
    deed, who = statement.deed, statement.who
    face = story.face(thing)
    if thing.ability and thing.ability.about == "enters" and not story.items and story.is_listed(thing):
        owner = story.controller(thing) or ME  # It has only just entered.
        story.unlist(thing)
        return [Item(owner, Play(plain(thing), as_spell=False), implied=True), statement]
    if (
        isinstance(deed, said.Happening)
        and not story.items
        and story.runs_on
        and thing.pronoun
        and story.is_listed(thing)
    ):
        owner = story.controller(thing) or ME  # "I have it and they counter it."
        story.unlist(thing)
        return [Item(owner, Play(plain(thing)), implied=True), statement]
    counters_spells = isinstance(deed, Play) and "abilit" not in story.text(deed.what) and not thing.ability
    activates = ("Land" in face.types and not counters_spells and bool(story.abilities(thing, Activated))) or (
        thing.ability
        and (not story.abilities(thing, Triggered) or re.match("[+-]|cycling|channel", thing.ability.start))
    )
    named_activation = activates and thing.ability is not None and thing.ability.kind == "ability"
    is_a_keyword = thing.kind is not None and thing.ability is not None and thing.kind == Kind(text=thing.kind.text)
    was_used = story.was_used(thing) and not is_another
    is_out = (
        story.is_listed(thing)
        and not named_activation
        and not (thing.kind and counters_spells and thing != statement.when.responding_to)
    )
    if is_a_keyword or not face.types or was_used or is_out:
        return None
    saved = _saved(story, deed, who, thing)
    details = Details(targets=tuple(saved[:1])) if story.aims_at_permanents(thing) else PLAIN
    modes = tuple(one.word for one in thing.state if one.what == "chosen" and one.word and not face.is_permanent)
    details, thing = replace(details, mode_words=modes), replace(thing, state=()) if modes else thing
    user = story.controller(thing) or (opponent_of(who) if who else _watched_caster(story))
    source = replace(plain(thing), ability=thing.ability if thing.ability and thing.ability.start else None)
    first = Activate(source, details) if activates else Play(plain(thing), details, "Land" not in face.types)
    countering = target_zones(face.abilities) == {Zone.STACK} and not face.is_permanent and not story.items
    own = [one for one in getattr(deed, "details", PLAIN).targets if isinstance(one, Thing) and one != thing]
    is_rescued = own and own[0].card and own[0].whose == who and not story.face(own[0]).is_permanent
    spell = Item(opponent_of(user), Play(plain(own[0]) if is_rescued else A_SPELL))
    when = Timing(steps=statement.when.steps, whose=statement.when.whose)
    is_at_it = counters_spells and not activates and statement.when == said.UNTIMED and not statement.asked
    response = replace(statement, when=said.AT_ONCE) if is_at_it and not story.items else statement
    return [*[replace(spell, when=when)] * countering, Item(user, first, when, implied=True), response]


def spell_answered(story: Story, statement: Statement) -> list[Statement] | None:
    if not isinstance(statement, Item) or statement.who not in (ME, OPP, None):
        return None
    deed, who = statement.deed, statement.who
    answered = _awaited(story, statement)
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
        counters = re.search(r"to counter|\bspell\b", story.words) or (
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
    return _brought_on(story, statement, answered[0], bool(theirs) and casters == {who}) if answered else None


def cast_told_late(story: Story, statement: Statement) -> list[Statement] | None:
    """In "they didn't pay for it when they cast Sol Ring", that is the spell that had been assumed."""
    match statement, story.items:
        case Item(who, Play(), said.UNTIMED, False), [Item(caster, Play(), implied=True), Item(deed=said.Answer())]:
            if who == caster and not story.follows:
                del story.items[0]
    return None


def shield_against(story: Story, statement: Statement) -> list[Statement] | None:
    """A Circle of Protection that is activated "against my Bolt" answers it, and the Bolt is the chosen source."""
    match statement:
        case Item(said.Who() as who, Activate(card, Details(targets=(Thing() as spell,))) as deed) if (
            "source of your choice" in story.text(card) and spell.card and not story.face(spell).is_permanent
        ):
            at_them = Details(targets=(who,) * story.has_targets(spell))
            cast = [Item(opponent_of(who), Play(plain(spell), at_them), implied=True)] * (not story.was_used(spell))
            chosen = replace(deed, details=Details(answers=(said.Answer(spell),)))
            return [*cast, replace(statement, deed=chosen, when=said.AT_ONCE)]
    return None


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
        case Item(said.Who() as who, Play(_, said.PLAIN), said.UNTIMED, asked=True) if (
            re.search(r"\bflash (\w+ )?in\b", story.words)
            and not story.items
            and not any(isinstance(one, said.Now) for one in story.facts)
        ):
            return [Item(opponent_of(who), Play(A_SPELL), implied=True), replace(statement, when=said.AT_ONCE)]
    return None


def to_what_was_asked(story: Story, statement: Statement) -> list[Statement] | None:
    """In "can I Shock it, and what if they pump it in response?" it has to be cast, and the result is wanted."""
    match statement, story.items[-1:]:
        case Item(who, Play() | Activate(), said.AT_ONCE, False), [
            Item(asker, Play() | Activate(), asked=True, inverted=False) as last
        ] if who != asker and all(one.asked or not isinstance(one.deed, said.Action) for one in story.items):
            result = [Item(None, said.Question("happens"))] * (not story.questions)
            return [replace(last, asked=False), statement, *result]
    return None
