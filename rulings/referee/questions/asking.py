"""Finding what a question is about, and who answers it."""

import re
from collections.abc import Callable, Sequence

from engine.abilities.record import replace
from engine.abilities.terms import Verb, Zone
from engine.game.errors import Reason
from engine.game.events import Move
from engine.game.game import Game, is_player
from engine.game.objects import Id
from engine.game.wording import events
from rulings.referee.attempts import Attempts
from rulings.referee.questions import overview
from rulings.referee.questions.characteristics import characteristic
from rulings.referee.questions.fates import affected, chosen, fate, kept, leaves_the_stack, strikes_first, was_cast
from rulings.referee.questions.figures import MEASURES, combat_total, for_each_player, measure, prevented
from rulings.referee.questions.prices import cost
from rulings.referee.questions.reasons import obstacle
from rulings.referee.questions.record import aimed_at, current, entries, histories
from rulings.referee.questions.standings import in_a_zone, standing
from rulings.referee.questions.triggers import acts, does, protects, targeted, triggers
from rulings.referee.replies import NOT_FOUND, NOT_UNDERSTOOD, WHAT_CHANGED, Reply, called
from rulings.referee.table import Table
from rulings.scenario.markers import ABOUT_SPELLS, ABOUT_TRIGGERS
from rulings.scenario.script import Question, Status, Thing, Who

_FATES = ("dies", "survives", "fate", "enters", "returns", "gone", "goes", "in", "sacrificed")
_TRAITS = (
    "what",
    "is",
    "has",
    "lacks",
    "status",
    "controller",
    "mana value",
    "makes",
    "boosted",
    "attached",
    "unattached",
    "connects",
    "leads",
)
_OF_A_THING: dict[str, Callable[[Table, Sequence[Id], Question], Reply]] = {
    **dict.fromkeys(_FATES, fate),
    **dict.fromkeys(("keeps", "back"), kept),
    "cast": was_cast,
    **dict.fromkeys(ABOUT_SPELLS, leaves_the_stack),
    **dict.fromkeys(_TRAITS, characteristic),
}
_STANDINGS = (
    "life",
    "counters",
    "has counters",
    "mana",
    "paid",
    "hand",
    "speed",
    "owns",
    "devotion",
    "land plays",
    "untapping",
)
_COMBAT_ROLES = {"attacking": Verb.ATTACK, "blocking": Verb.BLOCK}
_MOST_SUBJECTS = 8


def answer(table: Table, attempts: Attempts, question: Question, refused: Sequence[Reason]) -> Reply:
    about = question.about
    if question.asks in ("happens", "unknown"):
        return WHAT_CHANGED if question.asks == "happens" else NOT_UNDERSTOOD
    sources = _subjects(table, question.other, Question("acts")) if isinstance(question.other, Thing) else []
    source = [one for objects in sources for one in objects] or None
    if isinstance(question.other, Thing) and not source and question.asks in ABOUT_TRIGGERS:
        return Reply(None, f"{NOT_FOUND} {table.namer.words_for(question.other)} in this scenario.", summed_up=True)
    if question.asks == "zone":
        return in_a_zone(table, question)
    if about is None:
        return _in_general(table, question, source, refused)
    if isinstance(about, Who):
        return _about_one(table, [table.namer.player(about)], question, source, refused)
    if question.asks == "chosen":
        found_it = chosen(table, attempts.answerer, about)
        return overview.legal(table.game, refused, True) if found_it == NOT_UNDERSTOOD and refused else found_it
    if question.asks == "cost":
        priced = cost(table, attempts, about)
        return (
            priced.answering(bool(re.search(r"(costs|is|=) \{0\}\.", priced.text)))
            if question.word == "free"
            else priced
        )
    if about.ability and not (about.card or about.kind or about.pronoun) and question.asks in ABOUT_TRIGGERS:
        player = [table.namer.player(about.whose)] if about.whose else None
        return triggers(table.game, player, question, source)
    meanings = [replace(about, antecedents=(one,)) for one in about.antecedents[:3]] if about.pronoun == "it" else []
    found = [subjects for one in meanings or [about] if (subjects := _subjects(table, one, question))]
    if not found:
        return Reply(None, f"{NOT_FOUND} {table.namer.words_for(about)} in this scenario.", summed_up=True)
    if question.asks in ("back", "returns"):  # Only what has left can come back.
        found.sort(key=lambda subjects: len(subjects[0]) == 1 and table.game.on_battlefield(subjects[0][0]))
    first, *others = (
        _together(
            [_about_one(table, objects, question, source, refused) for objects in subjects[:_MOST_SUBJECTS]],
            question.which,
            len({called(table.game, current(table.game, objects)) for objects in subjects}) == 1
            and question.asks == "status",
        )
        for subjects in found
    )
    if question.which == "only" and first.yes and overview.others_died(table.game, found[0]):
        return overview.deaths(table.game, False).answering(False)
    if question.asks == "dies" and others and others[0].yes and not first.yes and _is_unharmed(table.game, found[0][0]):
        found[:2], first, others[0] = found[1::-1], others[0], first  # Nobody asks that of what is in no danger.
    game, is_idle = table.game, not first.yes and not _took_part(table.game, found[0][0])
    stands_out = aimed_at(game, found[0][0]) or (len(found[0][0]) > 1 and question.asks in _TRAITS)
    for subjects, other in zip(found[1:], others, strict=True):
        differs = first.yes is None or first.yes != other.yes
        if (
            subjects == found[0]
            or (stands_out and not _is_in_the_fray(game, subjects[0]))
            or not (_took_part(game, subjects[0]) or other.yes or (is_idle and first.yes is None))
            or not (differs or is_idle)
        ):
            continue
        name = called(game, current(game, subjects[0]))
        brief = re.split(r"(?<=[.:]) ", other.body)[0].rstrip(".:").replace(name, "it", 1)
        if other.yes is None and brief.removeprefix("it ") in first.text:
            continue
        brief = brief if other.yes is None else "yes" if other.yes else "no"
        aside = f"If you meant {name}: {other.text}" if is_idle else f"(If you meant {name}: {brief}.)"
        first = first._replace(text=f"{first.text} {aside}")
    return first


def _is_in_the_fray(game: Game, objects: Sequence[Id]) -> bool:
    return any(
        (event.actor if event.verb in (Verb.ATTACK, Verb.BLOCK) else event.subject) in objects
        for event in game.state.log
        if event.verb in (Verb.ATTACK, Verb.BLOCK, Verb.TARGET, Verb.DAMAGE)
    )


def _is_unharmed(game: Game, objects: Sequence[Id]) -> bool:
    """Whether it only arrived, and nothing was aimed at it or tried on it."""
    arrived = any(isinstance(one, Move) and one.new in objects for one in game.state.log)
    tried = any(entry.about[0] in objects for _, entry in entries(game, events.IMPOSSIBLE))
    return arrived and not (tried or _is_in_the_fray(game, objects) or game.board.applied.get(objects[-1]))


def _took_part(game: Game, objects: Sequence[Id]) -> bool:
    """Whether anything was done to it, other than putting it into play."""
    changed = any(one.source not in objects for entity in objects for one in game.board.applied.get(entity, ()))
    return changed or any(
        event.subject in objects or (event.verb in (Verb.ATTACK, Verb.BLOCK) and event.actor in objects)
        for event in game.state.log
        if event.verb not in (Verb.CAST, Verb.RESOLVE, Verb.PLAY_LAND)
        and not (isinstance(event, Move) and event.to is Zone.STACK)
    )


def _together(each: Sequence[Reply], which: str, are_alike: bool) -> Reply:
    found, answers = each[0].then(*each[1:]), {one.yes for one in each}
    if len(each) > 1 and found.text == each[0].text and "704.5j" not in found.rules:
        found = found._replace(text=f"{found.text} That goes for {'both' if len(each) == 2 else 'all of them'}.")
    if which in ("any", "none") and None not in answers:
        return found.answering((True in answers) == (which == "any"))
    if answers == {True, False}:
        if are_alike:
            return found._replace(
                yes=False, text=f"Not all. Only {sum(bool(one.yes) for one in each)} of the {len(each)}."
            )
        return found._replace(yes=False, text=f"Not all. {found.body}")
    return found if len(answers) == 1 else found.answering(None)


def _in_general(table: Table, question: Question, source: Sequence[Id] | None, refused: Sequence[Reason]) -> Reply:
    game = table.game
    match question.asks:
        case "legal" | "works":
            return overview.legal(game, refused, question.asks == "works")
        case "wins":
            return overview.game_result(game, None, "wins")
        case "deaths":
            return overview.deaths(game, bool(question.word))
        case "left":
            return overview.what_is_left(game)
        case "combats":
            return overview.combats(game)
        case "commander damage":
            return overview.commander_damage(game)
        case "prevented":
            return prevented(game)
        case "chooses":
            return overview.who_chooses(game)
        case "priority":
            return overview.priority(game)
        case "order":
            return overview.order(game)
        case "life":
            return overview.life_totals(game, [one.id for one in game.state.players])
        case "protects":
            return protects(game, question.word, refused)
        case "does":
            each = [does(game, [one.id], question, source) for one in game.state.players]
            return next((one for one in each if one.yes), each[game.state.active])
        case "triggered" | "times":
            return triggers(game, None, question, source)
        case "damage" | "through":
            return combat_total(table, question)
    return for_each_player(table, question, source) if question.asks in MEASURES else WHAT_CHANGED


def _about_one(
    table: Table, objects: Sequence[Id], question: Question, source: Sequence[Id] | None, refused: Sequence[Reason]
) -> Reply:
    game, asks, player = table.game, question.asks, is_player(objects[0])
    if asks == "drains":
        by = source if player else objects
        drained = for_each_player(table, replace(question, asks="pays"), by)
        if not any(event.verb is Verb.LOSE_LIFE for event in game.state.log):
            return (
                Reply(None, "Nobody loses life.")
                .then(obstacle(game, MEASURES["pays"].topic, by))
                .answering(drained.yes)
            )
        return drained.then(for_each_player(table, Question("gains"), by))
    if asks in MEASURES:
        return measure(table, objects, question, source)
    if asks in _STANDINGS:
        return standing(table, objects, question)
    if asks in (*ABOUT_TRIGGERS, "triggered"):
        return triggers(game, objects, question, source)
    if asks == "targeted":
        return targeted(game, objects[0])
    if asks == "does":
        return does(game, objects, question, source)
    if player:
        return overview.game_result(game, objects[0], asks) if asks in ("loses", "wins", "survives") else NOT_UNDERSTOOD
    if asks == "connects" and not game.view(objects[-1]).is_permanent:
        return leaves_the_stack(table, objects, Question("resolves"))
    if asks == "acts":
        return acts(game, objects, question, refused)
    if asks == "strikes first":
        return strikes_first(game, objects)
    if asks == "affected":
        return affected(table, objects, source)
    return _OF_A_THING[asks](table, objects, question) if asks in _OF_A_THING else NOT_UNDERSTOOD


def _is_enchanted(game: Game, entity: Id) -> bool:
    return any(game[one].attached_to == entity for one in game.permanents())


def _is_a_lord(game: Game, entity: Id) -> bool:
    return any(one.text.startswith("Other ") for one in game[entity].printed.abilities)


def _subjects(table: Table, thing: Thing, question: Question) -> list[list[Id]]:
    """For each card that is meant, the objects that it has been, the oldest first."""
    game, namer, asks = table.game, table.namer, question.asks
    if thing.pronoun == "them":
        each = [objects for one in thing.antecedents for objects in _subjects(table, one, question)]
        return [objects for place, objects in enumerate(each) if objects not in each[:place]]
    if (
        thing.pronoun == "it"
        and len(thing.antecedents) == 1
        and (kind := thing.antecedents[0].kind)
        and not _COMBAT_ROLES.keys().isdisjoint(kind.marks)
    ):
        thing = replace(thing.antecedents[0], ability=thing.ability)
    stands_in = (
        thing.kind
        and {*thing.kind.marks} <= {"commander", *["token"] * bool(thing.kind.size and thing.whose)}
        and (
            thing.kind.size or not thing.definite or thing.whose or (thing.plural and thing.kind.types == ("Creature",))
        )
    )
    if (thing.card or stands_in) and not thing.ability and not namer.sources_among(thing, namer.everything()):
        in_play = asks not in ABOUT_SPELLS and (
            stands_in or table.library.card(thing.card).face(thing.face).is_permanent
        )
        # Whether it untaps can only be asked of something tapped.
        tapped = (Status("tapped"),) * (question.word == "untapped" and bool(stands_in))
        table.assume_if_unheard_of(
            replace(thing, state=thing.state + tapped, count=2 if tapped and thing.plural else thing.count),
            namer.seats.get("Me", 0),
            Zone.BATTLEFIELD if in_play else Zone.HAND,
        )
    everything = namer.everything()
    if thing.kind and (roles := [_COMBAT_ROLES[mark] for mark in thing.kind.marks if mark in _COMBAT_ROLES]):
        # Combat may be over by now.
        everything = [event.actor for event in game.state.log if event.verb in roles]
        marks = tuple(mark for mark in thing.kind.marks if mark not in _COMBAT_ROLES)
        thing = replace(thing, kind=replace(thing.kind, marks=marks))
    likely = [one for one in everything if game[one].zone is (Zone.STACK if asks in ABOUT_SPELLS else Zone.BATTLEFIELD)]
    find = namer.sources_among if asks in ABOUT_TRIGGERS else namer.among
    kinds = [one.kind for one in (thing, *thing.antecedents[:1]) if one.kind and "card" in one.kind.marks]
    if kinds:  # 109.2a: "the creature card" is no permanent.
        likely = [one for one in everything if game[one].zone is not Zone.BATTLEFIELD and kinds[0].types]
    found = find(thing, likely) or find(thing, everything)
    if thing.other and thing.kind and not thing.card:
        # "My other creatures" are those that nothing was aimed at, and not the one that helps the others.
        found = [
            one
            for one in find(replace(thing, other=False), likely)
            if not aimed_at(game, [one]) and not _is_enchanted(game, one) and not _is_a_lord(game, one)
        ]
        acted = {event.actor for event in game.state.log if event.verb is Verb.ATTACK}
        acted |= {one.new for one in game.state.log if isinstance(one, Move) and one.verb is Verb.PLAY_LAND}
        if not found or (len(found) == 1 and found[0] in acted and game.card_named(game[found[0]].card.full_name)):
            found = []
            plain = Thing(kind=replace(thing.kind, types=thing.kind.types or ("Creature",)), whose=thing.whose)
            table.assume(plain, namer.seats.get("Me", 0), Zone.BATTLEFIELD)
    several = thing.plural or thing.count > 1
    if several:
        return histories(game, found)
    found = namer.last_meant(thing, found)
    if asks in ABOUT_TRIGGERS:
        return [[one for objects in histories(game, found) for one in objects]] * bool(found)
    # Of several alike, the one that something happened to is the one asked about.
    touched = {
        party
        for event in game.state.log
        if event.verb in (Verb.TARGET, Verb.DAMAGE, Verb.BLOCK, Verb.ATTACK)
        for party in (event.subject, event.actor)
    }
    hurt = [one for one in found if not game.exists(one) or game[one].damage] * (asks in _FATES)
    return histories(game, (hurt or [one for one in found if one in touched] or found)[-1:])
