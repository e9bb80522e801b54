"""The story of one card: where it went and why, or what kept it where it is."""

import re
from collections.abc import Sequence

from engine.abilities.terms import Layer, Verb, Zone
from engine.game.events import Move
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Id
from engine.game.wording import events, stack
from engine.game.wording.nodes import with_article, zone_words
from engine.game.wording.stack import SILENCED
from rulings.referee.changes import altered
from rulings.referee.questions.reasons import (
    LIMITS,
    abilities_of,
    by_the_legend_rule,
    in_combat,
    limit_of,
    passed_by,
    stopping,
    thwarted,
)
from rulings.referee.questions.record import (
    ability_behind,
    aimed_at,
    current,
    entries,
    moves_of,
    source_of,
)
from rulings.referee.replies import Reply, causes, entry_of, grounds_for, own_findings, saying, told

_PLACES = {
    Zone.HAND: "{2:'s} hand",
    Zone.GRAVEYARD: "{2:'s} graveyard",
    Zone.LIBRARY: "{2:'s} library",
    Zone.EXILE: "exile",
    Zone.COMMAND: "the command zone",
    Zone.BATTLEFIELD: "the battlefield",
}
_SAVING = re.compile(r"would (be destroyed|die|be dealt)|damage would", re.IGNORECASE)
_HOW = {
    Verb.DESTROY: ("is destroyed", "701.8a"),
    Verb.SACRIFICE: ("is sacrificed", "701.21a"),
    Verb.DISCARD: ("is discarded", "701.9a"),
    Verb.COUNTER: ("is countered", "701.6a"),
    Verb.MILL: ("is milled", "701.17a"),
}


def moves_between_zones(game: Game, objects: Sequence[Id]) -> list[Move]:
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
    own = own or game.name(move.source).lower() == "an effect"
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
        text = f"{{0}} {comes}{' tapped' * move.entry.tapped}{_size(game, move.new)}{by}{{altered}}."
    elif replacers and game[replacers[-1]].identity == game[move.subject].identity and move.origin is Zone.STACK:
        casting = game[move.subject].casting
        ways = [one for one in (casting.paid if casting else ()) if " " not in one]
        why = (
            f"it was cast with {ways[0]}"
            if ways
            else "of how it was cast"
            if casting and casting.paid
            else "of its own ability"
        )
        text, rule = f"{{0}} {goes} instead, because {why}.", "614.1"
    elif replacers and game[replacers[-1]].identity == game[move.subject].identity:
        text, rule = f"{{0}} {goes} instead, because of its own ability.", "614.1"
    elif replacers and move.to is not Zone.GRAVEYARD:
        text, rule = f"{{0}} {goes} instead, because of {{3}}.", "614.1"
    elif check:
        text, rule = (
            ("{0} dies.", "700.4") if dies and "Creature" in game.view(move.subject).types else (f"{{0}} {goes}.", "")
        )
    elif how:
        text = f"{{0}} {how}{by}" + ("." if dies or game[move.subject].is_ability else f" and {goes}.")
    else:
        text = f"{{0}} {'dies' if dies else goes}{by}."
    found = saying(
        game,
        text,
        f"{move.rule} {rule}",
        move.subject,
        move.source,
        game[move.subject].owner,
        *replacers[-1:],
        altered=altered(game, move.new) if game.on_battlefield(move.new) else "",
    )
    found = found._replace(steps=chain)
    if move.rule == "704.5j":
        return by_the_legend_rule(game, move.subject)._replace(steps=chain)
    if check and not replacers:
        finding = grounds_for(check, move.subject) or own_findings(check, game.name(move.subject))
        return found._replace(text=f"{found.text[:-1]}: {_as_a_clause(finding, game.name(move.subject))}")
    return (thwarted(game, [move.subject]) or found).then(found) if move.verb is not Verb.COUNTER else found


def _as_a_clause(finding: str, name: str) -> str:
    if finding.lower().startswith(f"{name.lower()} "):
        return f"it{finding[len(name) :]}"
    return finding[0].lower() + finding[1:] if finding.split()[0] in ("You", "Two", "The", "A") else finding


def text_of(game: Game, entity: Id) -> str:
    return " ".join(one.text for one in game.view(entity).abilities)


def _vain_counter(game: Game, move: Move) -> Reply | None:
    return next(
        (told(game, at) for at, one in entries(game, events.IMPOSSIBLE) if one.about[0] in (move.source, move.subject)),
        None,
    )


def _lesson(game: Game, move: Move) -> Reply | None:
    """Why the keyword that might have saved it didn't."""
    view, targeted = game.view(move.subject), bool(aimed_at(game, [move.subject]))
    if move.origin is not Zone.BATTLEFIELD or (move.verb is Verb.SACRIFICE and move.source == NOBODY):
        return None
    shielded = any("Regenerate" in one.text for _, one in entries(game, stack.BEGIN_ACTIVATING))
    if shielded and move.source != NOBODY and "can't be regenerated" in text_of(game, move.source):
        return saying(game, "{0} says that it can't be regenerated.", "701.19c", move.source)
    kept = [word for word in LIMITS if any(one.startswith(word) for one in view.keywords)]
    return next((limit_of(word) for word in kept[::-1] if word == "indestructible" or not targeted), None)


def _is_or_was_on(game: Game, entity: Id, objects: Sequence[Id]) -> bool:
    return entity in objects or (not is_player(entity) and game[entity].attached_to in objects)


def _saviour(game: Game, objects: Sequence[Id]) -> Reply | None:
    entity = current(game, objects)
    for index, entry in reversed(list(enumerate(game.trace))):
        phases = entry.event is not None and entry.event.verb is Verb.PHASE_OUT
        if phases and entry.about[0] in objects:
            text = "It is phased out, so it is treated as though it didn't exist."
            return Reply(None, text, ("702.26b",), causes(game, index))
        if entry.phrase in (events.IMPOSSIBLE, events.REGENERATES) and entry.about[0] in objects:
            return told(game, index)
        removed = entry.event and (entry.event.verb, entry.event.detail) == (Verb.REMOVE_COUNTERS, "shield")
        if removed and entry.about[0] in objects:
            return Reply(None, "Its shield counter is removed instead.", ("122.1c",), causes(game, index))
        if entry.words.get("text") == "Umbra armor" and _is_or_was_on(game, entry.about[0], objects):
            return saying(
                game, "{0} has umbra armor, so it is destroyed instead.", " ".join(entry.rules), entry.about[0]
            )
        if entry.phrase is events.PREVENTED and entry.about[2] in objects:
            return stopping(game, index)
        if (
            entry.phrase is events.REPLACED
            and _SAVING.search(entry.text)
            and _is_or_was_on(game, entry.about[0], objects)
        ):
            return told(game, index)
    aimed = [one for one in aimed_at(game, objects) if game.controller(one) != game.controller(entity)]
    return thwarted(game, aimed) or _withstands(game, entity, aimed)


def did_nothing_to(game: Game, entity: Id, aimed: Sequence[Id]) -> Reply | None:
    """A spell that resolved with it as its target, to no effect."""
    acted = {event.source for event in game.state.log if event.subject == entity and event.verb is not Verb.TARGET}
    acted |= {one.source for one in game.board.applied.get(entity, ())}
    for spell in (one for one in aimed if source_of(game, one) == one and one not in acted):
        text = " ".join(one.text for one in game.view(spell).abilities)
        condition = " ".join(one for one in re.split(r"(?<=\.)\s", text) if " if " in one)
        if condition and not game.view(spell).is_permanent:
            return saying(game, "{0} resolves, but its condition isn't met: “{text}”", "608.2c", spell, text=condition)
    return None


def _withstands(game: Game, entity: Id, aimed: Sequence[Id]) -> Reply | None:
    thing, view = game[entity], game.view(entity)
    if "Creature" in view.types and thing.damage:
        dealers = (one.actor for one in game.state.log if one.verb is Verb.DAMAGE and one.subject == entity)
        touched = any(game.view(one).has("deathtouch") for one in dealers if one != NOBODY and not is_player(one))
        if view.has("indestructible") and (touched or thing.damage >= (view.toughness or 0)):
            return Reply(None, "It is indestructible, so damage doesn't destroy it.", ("702.12b",))
        if any(one.change.layer is Layer.DEFINE_PT for one in game.board.applied.get(entity, ())):
            return Reply(None, "Its size is counted afresh before its damage is checked.", ("604.3", "704.3"))
        return None
    if idle := did_nothing_to(game, entity, aimed):
        return idle
    others = [one for _, entry in entries(game, stack.CASTS) for one in entry.about[1:2]]
    stopped = thwarted(game, [one for one in others if game.controller(one) != game.controller(entity)])
    fought = any(one.verb is Verb.BLOCK and entity in (one.actor, one.subject) for one in game.state.log)
    why = in_combat(game, _foes(game, entity)) if fought and not _dealt_to(game, entity) else None
    harm = r"destroy|exile|damage|sacrifice|return|-\d"
    return (
        stopped
        or (why if why and "510.1c" not in why.rules else None)
        or (None if fought else passed_by(game, harm, entity))
    )


def _foes(game: Game, entity: Id) -> list[Id]:
    blocks = ({one.actor, one.subject} for one in game.state.log if one.verb is Verb.BLOCK)
    return [other for pair in blocks if entity in pair for other in pair]


def _dealt_to(game: Game, entity: Id) -> bool:
    return any(one.verb is Verb.DAMAGE and one.subject == entity for one in game.state.log)


def story_of(game: Game, objects: Sequence[Id]) -> Reply:
    """Where it is now, and why."""
    moves, last = moves_between_zones(game, objects), objects[-1]
    leaving = [move for move in moves if move.origin is Zone.BATTLEFIELD]
    if last not in game.state.objects and game.player(game[last].owner).lost:
        return saying(game, "{0} leaves the game with its owner.", "800.4a", last)
    if game[last].zone is Zone.BATTLEFIELD and last in game.state.objects and not leaving:
        saviour, living = _saviour(game, objects), "Creature" in game.view(last).types
        if (casting := game[objects[-2]].casting if moves else None) and "bestow" in casting.paid and living:
            text = f"{{0}} has nothing to enchant, so it is a creature{_size(game, last).replace(' as ', ', ')}."
            return saying(game, text, "702.103f", last)
        if moves and (not saviour or "doesn't affect it" in saviour.text):
            silenced = (at for at, one in enumerate(game.trace) if one.phrase is SILENCED and one.about[0] in objects)
            idle = thwarted(game, abilities_of(game, objects)) or next((told(game, at) for at in silenced), None)
            return moved(game, moves[-1]).then(idle)
        hurt = f" with {game[last].damage} damage" * bool(game[last].damage)
        loyalty = f" with {game[last].counters['loyalty']} loyalty" if "loyalty" in game[last].counters else ""
        text = f"{{0}} survives{_size(game, last)}{hurt}." if living else f"{{0}} stays on the battlefield{loyalty}."
        return saying(game, text, "" if saviour else "704.5g" * living, last).then(saviour)
    if not moves:
        where = zone_words(game[last].zone).replace(" a ", " the ")
        homeless = (told(game, at) for at, one in entries(game, events.NOTHING_TO_ENCHANT) if one.about[0] == last)
        return saying(game, "{0} stays {where}.", "400.1", last, where=where).then(*homeless)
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
