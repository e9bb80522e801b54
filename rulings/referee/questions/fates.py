"""Questions about what became of a card."""

import re
from collections.abc import Sequence

from engine.abilities.terms import Layer, Verb, Zone
from engine.game.events import Move
from engine.game.game import Game
from engine.game.objects import NOBODY, Id
from engine.game.trace import Name
from engine.game.wording import events, stack
from rulings.referee.answering import Answerer
from rulings.referee.questions.characteristics import what_it_is
from rulings.referee.questions.reasons import (
    abilities_of,
    obstacle,
    passed_by,
    setback,
    thwarted,
)
from rulings.referee.questions.record import (
    aimed_at,
    current,
    entries,
    happened,
    histories,
    moves_of,
    steps_to,
)
from rulings.referee.questions.stories import moved, moves_between_zones, story_of, text_of
from rulings.referee.replies import NOT_UNDERSTOOD, Reply, called, saying, told
from rulings.referee.table import Table
from rulings.scenario.script import Party, Question, Thing, Who


def _is_there(game: Game, objects: Sequence[Id], zone: Zone) -> bool:
    return objects[-1] in game.state.objects and game[objects[-1]].zone is zone


def _is_reshaped(game: Game, entity: Id, found: Reply) -> bool:
    """Whether a card that the reply leaves out has changed more than its size."""
    changes = (one for one in game.board.applied.get(entity, ()) if one.change.layer < Layer.DEFINE_PT)
    return any(one.source != entity and game.name(one.source) not in found.text for one in changes)


def fate(table: Table, objects: Sequence[Id], question: Question) -> Reply:
    game, moves = table.game, moves_between_zones(table.game, objects)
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
    flickered = there and len(moves) > 1 and moves[-1].origin is Zone.EXILE and moves[-1].source == moves[-2].source
    yes = {
        "dies": died,
        "survives": there and not died,
        "gone": not there,
        "enters": bool(arrivals),
        "returns": returned,
        "sacrificed": any(move.verb is Verb.SACRIFICE for move in moves),
        "goes": any(move.to is zone for move in moves) and not (zone is Zone.EXILE and flickered),
        "in": _is_there(game, objects, zone) or (game[objects[-1]].token and game[objects[-1]].zone is zone),
    }.get(question.asks)
    if yes and question.whose and (owner := game[objects[-1]].owner) != table.namer.player(question.whose):
        return found.then(
            saying(game, "It goes to its owner's {zone}, and {0} {0:own} it.", "400.3", owner, zone=zone)
        ).answering(False)
    if question.asks == "enters" and there and not moves:
        return saying(game, "{0} is on the battlefield from the start.", "", objects[-1]).answering(False)
    if question.asks == "returns" and there and game[objects[-1]].phased_out_under is not None:
        text = "{0} phases back in during its controller's next untap step, without ever having left."
        return saying(game, text, "702.26a 702.26d", objects[-1]).answering(True)
    rescuer = leaving[-1].source if leaving and not died and not there and leaving[-1].to is Zone.HAND else NOBODY
    if question.asks == "survives" and rescuer != NOBODY and game.controller(rescuer) == game[objects[-1]].owner:
        found = found.then(thwarted(game, aimed_at(game, objects)))
        return found._replace(yes=False, text=f"It doesn't die, but it does leave the battlefield. {found.text}")
    if question.asks == "fate" and died and _is_there(game, objects, Zone.GRAVEYARD) and "graveyard" not in found.text:
        found = found.then(saying(game, "It goes to {0:'s} graveyard.", "400.3", game[objects[-1]].owner))
    elif question.asks == "fate" and there and arrivals and _is_loose_equipment(game, objects[-1]):
        found = found.then(Reply(None, "It stays on the battlefield, attached to nothing.", ("704.5n",)))
    elif question.asks == "fate" and there and not moves and _is_reshaped(game, objects[-1], found):
        found = found.then(what_it_is(game, objects[-1]))
    elif question.asks == "dies" and leaving and not died and not there:
        found = found.then(Reply(None, "Dying means going to a graveyard.", ("700.4",)))
    elif question.asks == "returns" and not returned and not there and not game[objects[-1]].token:
        found = found.then(_not_returned(game, objects, died))
    elif question.asks == "sacrificed" and not yes:
        found = found.then(obstacle(game, "sacrifice", objects) or obstacle(game, "sacrifice") or setback(game))
    elif not leaving and (question.asks in ("goes", "in", "enters") and not yes and "because" not in found.text):
        found = found.then(obstacle(game, "exile" if zone is Zone.EXILE else str(zone)))
    return found.answering(yes)


def _is_loose_equipment(game: Game, entity: Id) -> bool:
    return game.is_a(entity, "Equipment") and game[entity].attached_to is None


def _not_returned(game: Game, objects: Sequence[Id], died: bool) -> Reply | None:
    topic = r"return|persist|undying|until"
    why = obstacle(game, topic, objects) or obstacle(game, f"{topic}|enter the") if died or len(objects) < 2 else None
    buried = any(game[one].zone is Zone.GRAVEYARD for one in objects)
    if (
        why
        or died
        or buried
        or not re.search(r"(?i)persist|undying|graveyard|dies", text_of(game, current(game, objects)))
    ):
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
        if question.asks == "back" and not changed and not moves_between_zones(game, objects):
            return saying(game, "{0} never leaves the battlefield.", "400.1", last)
        return (controls if changed else found).answering(game.controller(last) == player)
    was_out = any(game[one].zone is Zone.BATTLEFIELD for one in objects)
    in_hand = _is_there(game, objects, Zone.HAND) and game[last].owner == player
    yes = in_hand and (question.asks == "back" or not was_out)
    return found.then(None if in_hand else obstacle(game, "return|hand", objects)).answering(yes)


def _cast_trigger(game: Game, spell: Sequence[Id]) -> Reply | None:
    """Countering a spell leaves what triggered as it was cast (113.7a)."""
    own = abilities_of(game, spell)
    for index, entry in (found for found in entries(game, stack.RESOLVES) if found[1].about[0] in own):
        stacked = game[entry.about[0]].stacked
        text = stacked.frame.ability.text if stacked and stacked.frame.ability else ""
        what = text.lower() if text.isalpha() else "cast"
        return Reply(None, f"Its {what} trigger is a separate object, and still resolves.", ("113.7a",), (index,))
    return None


def leaves_the_stack(table: Table, objects: Sequence[Id], question: Question) -> Reply:
    game = table.game
    if not any(game[one].zone is Zone.STACK for one in objects):
        objects = abilities_of(game, objects) or objects
    if stopped := thwarted(game, objects):
        countered = any(move.verb is Verb.COUNTER for move in moves_of(game, objects))
        stopped = stopped.then(_cast_trigger(game, objects) if countered else None)
        return stopped.answering(question.asks == ("countered" if countered else "fizzles"))
    for index, entry in entries(game, stack.RESOLVES):
        if entry.about[0] in objects:
            why = [at for at, one in entries(game, events.IMPOSSIBLE, stack.ILLEGAL_TARGET) if one.about[0] in objects]
            saved = told(game, why[0]) if why else thwarted(game, aimed_at(game, objects))
            return told(game, index).then(saved).answering(question.asks == "resolves")
    if any(game[one].zone is Zone.STACK for one in objects) and moves_between_zones(game, objects):
        return saying(game, "{0} doesn't resolve.", "608.1", objects[0]).then(story_of(game, objects)).answering(False)
    if any(move.to is Zone.BATTLEFIELD for move in moves_between_zones(game, objects)):
        text = "{0} is put onto the battlefield without being cast, so it is never a spell."
        return saying(game, text, "112.1 701.6a", objects[-1]).answering(False)
    return saying(game, "{0} doesn't resolve and isn't countered.", "608.1", objects[-1]).answering(False)


def affected(table: Table, objects: Sequence[Id], source: Sequence[Id] | None) -> Reply:
    """ "Does Wrath of God hit it?"."""
    game, entity = table.game, current(table.game, objects)
    done = [
        event
        for event in game.state.log
        if event.subject in objects
        and event.verb not in (Verb.TARGET, Verb.CAST, Verb.RESOLVE, Verb.BLOCK, Verb.REVEAL)
        and (event.source not in (NOBODY, *objects) if source is None else event.source in source)
    ]
    applied = [one.source for one in game.board.applied.get(entity, ()) if one.source not in objects]
    lasting = [one for one in applied if source is None or one in source]
    changed = [one for _, entry in entries(game, events.REPLACED) for one in entry.about if one in (source or ())]
    for index, entry in entries(game, events.PREVENTED):
        if entry.about[0] in (source or ()) and any(one in objects for one in entry.about[1:]):
            return told(game, index).answering(True)
    found = story_of(game, objects)
    if done or lasting:
        by = Name(called(game, lasting[0] if lasting else done[0].source))
        told_already = by.text in found.text
        return found.then(
            None if told_already else Reply(None, f"It is affected by {by}.", (), steps_to(game, done))
        ).answering(True)
    if _is_there(game, objects, Zone.HAND) and (limit := passed_by(game, "reveals their hand")):
        return found.then(limit).answering(False)
    return found.answering(None if changed or not _is_there(game, objects, Zone.BATTLEFIELD) else False)


def chosen(table: Table, answerer: Answerer, thing: Thing) -> Reply:
    """ "Can I fetch it?", "Can they take it?"."""
    game, namer = table.game, table.namer
    found = histories(game, namer.among(thing, namer.everything())[-1:])
    spent = not any(offer.answer.party and _is_about(offer.answer.party, thing) for offer in answerer.offers)
    if found and spent:
        stopped = None if moves_between_zones(game, found[0]) else setback(game)
        return stopped.answering(False) if stopped else story_of(game, found[0]).answering(True)
    why = setback(game) or thwarted(game, namer.everything()) or passed_by(game, ".")
    if why is None:
        return NOT_UNDERSTOOD
    return Reply(None, f"{namer.words_for(thing)} can't be chosen.", ("608.2d",)).then(why).answering(False)


def _is_about(party: Party, thing: Thing) -> bool:
    return isinstance(party, Thing) and (party.pronoun, party.card, party.kind) == (
        thing.pronoun,
        thing.card,
        thing.kind,
    )


def was_cast(table: Table, objects: Sequence[Id], question: Question) -> Reply:
    """ "Can I cast it?", of a card that a trigger offers."""
    game, card = table.game, question.about
    face = card.label if isinstance(card, Thing) and card.face > 0 else ""
    for index, entry in (found for found in entries(game, stack.CASTS) if found[1].cause is not None):
        if entry.about[1] in objects and (not face or game.name(entry.about[1]) == face):
            return told(game, index).answering(True)
        if entry.about[1] in objects:
            other = Reply(None, f"{face} isn't among what may be cast that way.", ("601.3e",))
            return other.then(told(game, index)).answering(False)
    why = setback(game) or obstacle(game, "cast")
    forbids = (one for one in game.permanents() if re.search(r"can('t)? cast", text_of(game, one)))
    why = why or next((saying(game, "That is because of {0}.", "101.2", one) for one in forbids), None)
    return saying(game, "{0} isn't cast.", "608.2g", objects[-1]).then(why).answering(False)


def strikes_first(game: Game, objects: Sequence[Id]) -> Reply:
    entity = current(game, objects)
    if any(one.verb is Verb.FIGHT for one in game.state.log):
        found = Reply(None, "In a fight both deal damage at once: first strike only matters in combat.", ("701.14a",))
        return found.then(story_of(game, objects)).answering(False)
    foes = [
        one.actor if one.subject in objects else one.subject
        for one in game.state.log
        if one.verb is Verb.BLOCK and not {one.actor, one.subject}.isdisjoint(objects)
    ]
    early = [
        one for one in (entity, *foes) if game.view(one).has("first strike") or game.view(one).has("double strike")
    ]
    text = "{0} deals its damage first." if early == [entity] else "{0} deals no damage before the other does."
    return saying(game, text, "510.4", entity).then(story_of(game, objects)).answering(early == [entity])
