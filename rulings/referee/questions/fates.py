"""What became of a card, and why."""

import re
from collections.abc import Sequence

from engine.abilities.terms import Verb, Zone
from engine.game.events import Move
from engine.game.game import Game
from engine.game.objects import NOBODY, Id
from engine.game.trace import Name
from engine.game.wording import events, stack
from engine.game.wording.nodes import with_article, zone_words
from rulings.referee.questions.reasons import LIMITS, abilities_of, in_combat, limit_of, obstacle, stopping, thwarted
from rulings.referee.questions.record import (
    ability_behind,
    aimed_at,
    current,
    entries,
    happened,
    moves_of,
    source_of,
    steps_to,
)
from rulings.referee.replies import Reply, called, causes, entry_of, own_findings, saying, told
from rulings.referee.table import Table
from rulings.scenario.script import Question, Thing, Who

_PLACES = {
    Zone.HAND: "{2:'s} hand",
    Zone.GRAVEYARD: "{2:'s} graveyard",
    Zone.LIBRARY: "{2:'s} library",
    Zone.EXILE: "exile",
    Zone.COMMAND: "the command zone",
    Zone.BATTLEFIELD: "the battlefield",
}
_SAVING = re.compile(r"would (be destroyed|die|be dealt)|damage would|armor", re.IGNORECASE)
_HOW = {
    Verb.DESTROY: ("is destroyed", "701.8a"),
    Verb.SACRIFICE: ("is sacrificed", "701.21a"),
    Verb.DISCARD: ("is discarded", "701.9a"),
    Verb.COUNTER: ("is countered", "701.6a"),
    Verb.MILL: ("is milled", "701.17a"),
}


def _moves(game: Game, objects: Sequence[Id]) -> list[Move]:
    return [move for move in moves_of(game, objects) if move.to not in (Zone.STACK, Zone.OUTSIDE)]


def _size(game: Game, entity: Id) -> str:
    view = game.view(entity)
    size = f"{view.power}/{view.toughness}"
    return f" as {with_article(size)}" * ("Creature" in view.types and not view.name.startswith(size))


def moved(game: Game, move: Move) -> Reply:
    """A change of zone, with the spell, the state-based action and the replacement behind it."""
    chain = causes(game, entry_of(game, move))
    check = next((game.trace[step] for step in chain[-2:] if game.trace[step].phrase.kind == "sba"), None)
    how, rule = _HOW.get(move.verb, ("", "400.7"))
    own = move.source == NOBODY or game[move.source].identity == game[move.subject].identity
    by = "" if own or check else " by {1}" if move.verb in (Verb.DESTROY, Verb.COUNTER) else ", because of {1}"
    goes = "is exiled" if move.to is Zone.EXILE else f"goes to {_PLACES[move.to]}"
    dies = (move.origin, move.to) == (Zone.BATTLEFIELD, Zone.GRAVEYARD)
    replacers = [
        entry.about[0]
        for index, entry in entries(game, events.REPLACED)
        if move.replaced_by and chain and index < chain[-1] and entry.cause == game.trace[chain[-1]].cause
    ]
    if move.to is Zone.BATTLEFIELD:
        keyword = ability_behind(game, move)
        by = by or f", because of {keyword.lower()}" * keyword.isalpha()
        comes = "enters" if move.origin in (Zone.STACK, Zone.HAND, Zone.LIBRARY, Zone.OUTSIDE) else "returns"
        text = f"{{0}} {comes}{' tapped' * move.entry.tapped}{_size(game, move.new)}{by}."
    elif replacers and move.to is not Zone.GRAVEYARD:
        text, rule = f"{{0}} {goes} instead, because of {{3}}.", "614.1"
    elif check:
        text, rule = (
            ("{0} dies.", "700.4") if dies and "Creature" in game.view(move.subject).types else (f"{{0}} {goes}.", "")
        )
    elif how:
        text = f"{{0}} {how}{by}" + ("." if dies else f" and {goes}.")
    else:
        text = f"{{0}} {'dies' if dies else goes}{by}."
    found = saying(
        game, text, f"{move.rule} {rule}", move.subject, move.source, game[move.subject].owner, *replacers[-1:]
    )
    found = found._replace(steps=chain)
    if move.rule == "704.5j":
        text = "By the legend rule, {1} {1:choose} one {0} to keep, and the other goes to the graveyard."
        return saying(game, text, move.rule, move.subject, game.controller(move.subject))._replace(steps=chain)
    if check and not replacers:
        finding = own_findings(check, game.name(move.subject))
        return found._replace(text=f"{found.text[:-1]}: {_as_a_clause(finding, game.name(move.subject))}")
    return (thwarted(game, [move.subject]) or found).then(found) if move.verb is not Verb.COUNTER else found


def _as_a_clause(finding: str, name: str) -> str:
    if finding.lower().startswith(f"{name.lower()} "):
        return f"it{finding[len(name) :]}"
    return finding[0].lower() + finding[1:] if finding.split()[0] in ("You", "Two", "The", "A") else finding


def _text(game: Game, entity: Id) -> str:
    return " ".join(one.text for one in game.view(entity).abilities)


def _vain_counter(game: Game, move: Move) -> Reply | None:
    return next((told(game, at) for at, one in entries(game, events.IMPOSSIBLE) if one.about[0] == move.source), None)


def _lesson(game: Game, move: Move) -> Reply | None:
    """Why the keyword that might have saved it didn't."""
    view, targeted = game.view(move.subject), bool(aimed_at(game, [move.subject]))
    if move.origin is not Zone.BATTLEFIELD or (move.verb is Verb.SACRIFICE and move.source == NOBODY):
        return None
    shielded = any("Regenerate" in one.text for _, one in entries(game, stack.BEGIN_ACTIVATING))
    if shielded and move.source != NOBODY and "can't be regenerated" in _text(game, move.source):
        return saying(game, "{0} says that it can't be regenerated.", "701.19c", move.source)
    kept = [word for word in LIMITS if any(one.startswith(word) for one in view.keywords)]
    return next((limit_of(word) for word in kept if word == "indestructible" or not targeted), None)


def _saviour(game: Game, objects: Sequence[Id]) -> Reply | None:
    entity = current(game, objects)
    for index, entry in reversed(list(enumerate(game.trace))):
        phases = entry.event is not None and entry.event.verb is Verb.PHASE_OUT
        if phases and entry.about[0] in objects:
            text = "It is phased out, so it is treated as though it didn't exist."
            return Reply(None, text, ("702.26b",), causes(game, index))
        if entry.phrase in (events.IMPOSSIBLE, events.REGENERATES) and entry.about[0] in objects:
            return told(game, index)
        if entry.phrase is events.PREVENTED and entry.about[2] in objects:
            return stopping(game, index)
        if entry.phrase is events.REPLACED and entry.about[0] in objects and _SAVING.search(entry.text):
            return told(game, index)
    aimed = [one for one in aimed_at(game, objects) if game.controller(one) != game.controller(entity)]
    return thwarted(game, aimed) or _withstands(game, entity, aimed)


def did_nothing_to(game: Game, entity: Id, aimed: Sequence[Id]) -> Reply | None:
    """A spell that resolved with it as its target, to no effect."""
    acted = {event.source for event in game.state.log if event.subject == entity and event.verb is not Verb.TARGET}
    acted |= {one.source for one in game.board.applied.get(entity, ())}
    for spell in (one for one in aimed if source_of(game, one) == one and one not in acted):
        text = next((one.text for one in game.view(spell).abilities if " if " in one.text), "")
        if text and not game.view(spell).is_permanent:
            condition = next(one for one in re.split(r"(?<=\.) ", text) if " if " in one)
            return saying(game, "{0} resolves, but its condition isn't met: “{text}”", "608.2c", spell, text=condition)
    return None


def _withstands(game: Game, entity: Id, aimed: Sequence[Id]) -> Reply | None:
    thing, view = game[entity], game.view(entity)
    if "Creature" in view.types and thing.damage:
        if view.has("indestructible") and (thing.deathtouched or thing.damage >= (view.toughness or 0)):
            return Reply(None, "It is indestructible, so damage doesn't destroy it.", ("702.12b",))
        return None
    if idle := did_nothing_to(game, entity, aimed):
        return idle
    others = [one for _, entry in entries(game, stack.CASTS) for one in entry.about[1:2]]
    stopped = thwarted(game, [one for one in others if game.controller(one) != game.controller(entity)])
    fought = any(one.verb is Verb.BLOCK and entity in (one.actor, one.subject) for one in game.state.log)
    why = in_combat(game, None) if fought and not _dealt_to(game, entity) else None
    return stopped or (why if why and "510.1c" not in why.rules else None)


def _dealt_to(game: Game, entity: Id) -> bool:
    return any(one.verb is Verb.DAMAGE and one.subject == entity for one in game.state.log)


def story_of(game: Game, objects: Sequence[Id]) -> Reply:
    """Where it is now, and why."""
    moves, last = _moves(game, objects), objects[-1]
    leaving = [move for move in moves if move.origin is Zone.BATTLEFIELD]
    if game[last].zone is Zone.BATTLEFIELD and last in game.state.objects and not leaving:
        saviour, living = _saviour(game, objects), "Creature" in game.view(last).types
        if moves and not saviour:
            return moved(game, moves[-1])
        hurt = f" with {game[last].damage} damage" * bool(game[last].damage)
        text = f"{{0}} survives{_size(game, last)}{hurt}." if living else "{0} stays on the battlefield."
        return saying(game, text, "" if saviour else "704.5g" * living, last).then(saviour)
    if not moves:
        return saying(
            game, "{0} stays {where}.", "400.1", last, where=zone_words(game[last].zone).replace(" a ", " the ")
        )
    first = moved(game, leaving[-1]) if leaving else None
    found = first.then(moved(game, moves[-1])) if first else moved(game, moves[-1])
    if (
        leaving
        and game.on_battlefield(last)
        and leaving[-1].source == moves[-1].source != NOBODY
        and leaving[-1].to is Zone.EXILE
    ):
        text = "{1} exiles {0} and returns it{size}."
        both = saying(game, text, "400.7", last, moves[-1].source, size=_size(game, last))
        found = both._replace(steps=found.steps)
    if game[last].token and not game.exists(last) and moves[-1].to is not Zone.GRAVEYARD:
        return found.then(Reply(None, "Off the battlefield, a token ceases to exist.", ("704.5d",)))
    if leaving and game.on_battlefield(last):
        return found.then(thwarted(game, aimed_at(game, objects)))
    if leaving and (vain := _vain_counter(game, leaving[-1])):
        return found.then(vain)
    return found.then(_lesson(game, leaving[-1]) if leaving else None)


def _is_there(game: Game, objects: Sequence[Id], zone: Zone) -> bool:
    return objects[-1] in game.state.objects and game[objects[-1]].zone is zone


def fate(table: Table, objects: Sequence[Id], question: Question) -> Reply:
    game, moves = table.game, _moves(table.game, objects)
    found = story_of(game, objects)
    leaving = [move for move in moves if move.origin is Zone.BATTLEFIELD]
    died = any(move.to is Zone.GRAVEYARD for move in leaving)
    there = _is_there(game, objects, Zone.BATTLEFIELD)
    arrivals = [move for move in moves if move.to is Zone.BATTLEFIELD]
    zone = question.zone or Zone.BATTLEFIELD
    returned = any(
        move.to in (Zone.BATTLEFIELD, Zone.HAND) and move.origin in (Zone.GRAVEYARD, Zone.EXILE) for move in moves
    )
    returned &= objects[-1] in game.state.objects
    yes = {
        "dies": died,
        "survives": there and not died,
        "gone": not there,
        "enters": bool(arrivals),
        "returns": returned,
        "sacrificed": any(move.verb is Verb.SACRIFICE for move in moves),
        "goes": any(move.to is zone for move in moves),
        "in": _is_there(game, objects, zone),
    }.get(question.asks)
    rescuer = leaving[-1].source if leaving and not died and not there and leaving[-1].to is Zone.HAND else NOBODY
    if question.asks == "survives" and rescuer != NOBODY and game.controller(rescuer) == game[objects[-1]].owner:
        found = found.then(thwarted(game, aimed_at(game, objects)))
        return found._replace(yes=False, text=f"It doesn't die, but it does leave the battlefield. {found.text}")
    if question.asks == "dies" and leaving and not died and not there:
        found = found.then(Reply(None, "Dying means going to a graveyard.", ("700.4",)))
    elif question.asks == "returns" and not returned and not there and not game[objects[-1]].token:
        found = found.then(_not_returned(game, objects, died))
    elif question.asks == "sacrificed" and not yes:
        found = found.then(obstacle(game, "sacrifice"))
    elif not leaving and (question.asks in ("goes", "in", "enters") and not yes):
        found = found.then(obstacle(game, "exile" if zone is Zone.EXILE else str(zone)))
    return found.answering(yes)


def _not_returned(game: Game, objects: Sequence[Id], died: bool) -> Reply | None:
    why = obstacle(game, r"return|persist|undying|until", None) if died or len(objects) < 2 else None
    if why or died:
        return why
    return Reply(None, "It never reaches the graveyard, so nothing brings it back.", ("700.4",))


def _several(question: Question) -> bool:
    return isinstance(question.about, Thing) and (question.about.pronoun == "them" or question.about.count > 1)


def kept(table: Table, objects: Sequence[Id], question: Question) -> Reply:
    """ "Do I keep it?", "Do I get it back?"."""
    game, last = table.game, objects[-1]
    player = table.namer.player(question.other) if isinstance(question.other, Who) else game[last].owner
    found = story_of(game, objects)
    legends = [one for one in happened(game) if isinstance(one, Move) and one.rule == "704.5j"]
    if twin := next((one for one in legends if game.name(one.subject) == game.name(last)), None):
        return moved(game, twin).answering(False if _several(question) else None)
    if _is_there(game, objects, Zone.BATTLEFIELD):
        controls = saying(game, "{0} {0:control} {1}.", "110.2", game.controller(last), last)
        changed = game.controller(last) != player or any(True for _ in entries(game, events.CONTROL))
        return (controls if changed else found).answering(game.controller(last) == player)
    was_out = any(game[one].zone is Zone.BATTLEFIELD for one in objects)
    in_hand = _is_there(game, objects, Zone.HAND) and game[last].owner == player
    yes = in_hand and (question.asks == "back" or not was_out)
    return found.then(None if in_hand else obstacle(game, "return|hand", objects)).answering(yes)


def leaves_the_stack(table: Table, objects: Sequence[Id], question: Question) -> Reply:
    game = table.game
    if not any(game[one].zone is Zone.STACK for one in objects):
        objects = abilities_of(game, objects) or objects
    if stopped := thwarted(game, objects):
        countered = any(move.verb is Verb.COUNTER for move in moves_of(game, objects))
        return stopped.answering(question.asks == ("countered" if countered else "fizzles"))
    for index, entry in entries(game, stack.RESOLVES):
        if entry.about[0] in objects:
            why = [at for at, one in entries(game, events.IMPOSSIBLE, stack.ILLEGAL_TARGET) if one.about[0] in objects]
            saved = told(game, why[0]) if why else thwarted(game, aimed_at(game, objects))
            return told(game, index).then(saved).answering(question.asks == "resolves")
    if any(game[one].zone is Zone.STACK for one in objects) and _moves(game, objects):
        return saying(game, "{0} doesn't resolve.", "608.1", objects[0]).then(story_of(game, objects)).answering(False)
    return saying(game, "{0} doesn't resolve and isn't countered.", "608.1", objects[-1]).answering(False)


def affected(table: Table, objects: Sequence[Id], source: Sequence[Id] | None) -> Reply:
    """ "Does Wrath of God hit it?"."""
    game, entity = table.game, current(table.game, objects)
    done = [
        event
        for event in game.state.log
        if event.subject in objects
        and event.verb not in (Verb.TARGET, Verb.CAST, Verb.RESOLVE, Verb.BLOCK)
        and (event.source not in (NOBODY, *objects) if source is None else event.source in source)
    ]
    applied = [one.source for one in game.board.applied.get(entity, ()) if one.source not in objects]
    lasting = [one for one in applied if source is None or one in source]
    changed = [one for _, entry in entries(game, events.REPLACED) for one in entry.about if one in (source or ())]
    found = story_of(game, objects)
    if done or lasting:
        by = Name(called(game, lasting[0] if lasting else done[0].source))
        told_already = by.text in found.text
        return found.then(
            None if told_already else Reply(None, f"It is affected by {by}.", (), steps_to(game, done))
        ).answering(True)
    return found.answering(None if changed or not _is_there(game, objects, Zone.BATTLEFIELD) else False)
