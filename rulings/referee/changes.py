"""What is different at the end, in the words a player would use."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.abilities.ability import Keyword
from engine.abilities.cards import Characteristics
from engine.abilities.changes import Lose, SetTypes
from engine.abilities.flow import ALL_GAME
from engine.abilities.mana import spoken
from engine.abilities.terms import Verb, Zone
from engine.game.events import Move
from engine.game.game import Game
from engine.game.objects import GameObject, Id, Player
from engine.game.trace import Name, counted, listed, sentence
from engine.game.wording import stack as say
from engine.game.wording.nodes import with_article
from engine.game.wording.traits import words_for
from engine.keywords.evergreen import spelled_out
from rulings.referee.questions.reasons import by_the_legend_rule, thwarted
from rulings.referee.replies import own_name

_GOES = {
    Zone.HAND: "{0} goes to {1:'s} hand.",
    Zone.GRAVEYARD: "{0} goes to {1:'s} graveyard.",
    Zone.LIBRARY: "{0} goes into {1:'s} library.",
    Zone.EXILE: "{0} is exiled.",
    Zone.COMMAND: "{0} goes to the command zone.",
    Zone.STACK: "{0} is on the stack.",
    Zone.OUTSIDE: "{0} leaves the game.",
}
_CAUSES = {"704.5f": " with no toughness", "704.5i": " with no loyalty"}
_BY_VERB = {
    Verb.COUNTER: "{0} is countered.",
    Verb.DISCARD: "{1} {1:discard} {0}.",
    Verb.SACRIFICE: "{0} is sacrificed.",
}


class Seen(NamedTuple):
    thing: GameObject
    view: Characteristics
    controller: Id


class Start(NamedTuple):
    players: tuple[Player, ...]
    things: Mapping[Id, Seen]
    """Those on the battlefield, by identity."""
    history: int
    """How many of the log's events came before."""


def survey(game: Game) -> Start:
    things = {game[one].identity: Seen(game[one], game.view(one), game.controller(one)) for one in game.battlefield}
    return Start(tuple(game.state.players), things, len(game.state.log))


def what_changed(game: Game, start: Start) -> list[str]:
    """The weightiest first. Equal changes are counted."""
    lines = Counter([*_results(game), *_objects(game, start), *_players(game, start), *_for_good(game)])
    return [line if count == 1 else f"{line[:-1]} (×{count})." for line, count in lines.items()]


def _say(game: Game, template: str, *about: Id, **words: object) -> str:
    return game.reason(template, "", *about, timing=False, **words).text


def _results(game: Game) -> Iterator[str]:
    if not game.in_turn_order():
        yield "The game is a draw."
        return
    yield from (_say(game, "{0} {0:lose} the game.", player.id) for player in game.state.players if player.lost)
    if len(left := game.in_turn_order()) == 1:
        yield _say(game, "{0} {0:win}.", left[0])


def _players(game: Game, start: Start) -> Iterator[str]:
    log = game.state.log[start.history :]
    for before, now in zip(start.players, game.state.players, strict=True):
        if before.life != now.life:
            yield _say(game, "{0} {0:go} from {before} to {now} life.", now.id, before=before.life, now=now.life)
        elif lost := sum(one.amount for one in log if one.verb is Verb.LOSE_LIFE and one.actor == now.id):
            yield _say(game, "{0} {0:lose} {life} life and {0:gain} as much.", now.id, life=lost)
        for kind in dict.fromkeys([*before.counters, *now.counters]):
            if before.counters.get(kind, 0) != now.counters.get(kind, 0):
                yield _say(
                    game,
                    "{0} {0:have} {counters}.",
                    now.id,
                    counters=counted(now.counters.get(kind, 0), f"{kind} counter"),
                )
        for verb, template in ((Verb.DRAW, "{0} {0:draw} {cards}."), (Verb.MILL, "{0} {0:mill} {cards}.")):
            if count := sum(
                isinstance(event, Move) and event.verb is verb and game[event.subject].owner == now.id
                for event in log
                if event.detail != "for the turn" or event in game.this_turn  # Earlier turns were only passed through.
            ):
                yield _say(game, template, now.id, cards=counted(count, "card"))
        if now.pool and now.pool != before.pool:
            yield _say(
                game,
                "{0} {0:have} {mana} in {0:their} pool.",
                now.id,
                mana=spoken(one.kind for one in now.pool),
            )
        if turns := game.state.extra_turns.count(now.id):
            yield _say(game, "{0} will take {turns}.", now.id, turns=counted(turns, "extra turn"))
        for title in sorted(now.designations - before.designations - {"left"}):
            holds = "be" if title == "monarch" else "have"
            yield _say(game, f"{{0}} {{0:{holds}}} the {{title}} now.", now.id, title=title)


def _for_good(game: Game) -> Iterator[str]:
    """What a player can or can't do for the rest of the game."""
    for effect in (one for one in game.state.effects if one.duration == ALL_GAME and one.frame.ability):
        text = effect.frame.ability.text if effect.frame.ability else ""
        for words in re.findall(r"[A-Z][^.]*rest of the game[^.]*\.", text)[:1]:
            yield _say(game, "{0:'s} effect stays: “{words}”", effect.frame.source, words=words)


def _objects(game: Game, start: Start) -> Iterator[str]:
    moves: dict[Id, list[Move]] = {}
    for event in game.state.log[start.history :]:
        if isinstance(event, Move) and not game[event.subject].is_ability:
            moves.setdefault(game[event.subject].identity, []).append(event)
    fizzled = {entry.about[0] for entry in game.trace if entry.phrase is say.FIZZLES}
    for own in moves.values():
        last = next((move for move in own[::-1] if move.to is not Zone.OUTSIDE), own[-1])
        owner, came_back = game[last.subject].owner, own[0].origin is Zone.BATTLEFIELD
        if last.to is Zone.BATTLEFIELD and game.exists(last.new):
            template = (
                "{0} leaves and returns"
                if came_back
                else "{1} {1:get} {name}"
                if game[last.new].token
                else "{0} enters"
            )
            yield _say(
                game,
                template + "{state}.",
                last.new,
                game.controller(last.new),
                name=with_article(game.name(last.new)),
                state=_arrived_as(game, last.new),
            )
        elif last.subject in fizzled:
            yield _say(game, "{0} doesn't resolve: it has no legal target left.", last.subject)
        elif last.verb is Verb.COUNTER and last.to is Zone.GRAVEYARD and (why := thwarted(game, [last.subject])):
            yield why.text
        elif last.rule == "704.5j":
            yield by_the_legend_rule(game, last.subject).text
        elif (
            last.verb not in (Verb.DRAW, Verb.MILL)
            and (last.verb is not Verb.RESOLVE or last.to is not Zone.GRAVEYARD)
            and last.to in _GOES
        ):
            dies = (last.origin, last.to) == (Zone.BATTLEFIELD, Zone.GRAVEYARD) and last.rule != "704.5m"
            template = (last.to is Zone.GRAVEYARD and _BY_VERB.get(last.verb)) or (
                "{0} dies" + _CAUSES.get(last.rule, "") + "." if dies else _GOES[last.to]
            )
            if game[last.subject].token and last.to is not Zone.GRAVEYARD:
                template = f"{template[:-1]}, and ceases to exist."
            if own[0].origin is not last.to or dies:
                yield sentence(template, (Name(own_name(game, last.subject)), Name(game.name(owner))), {})
    for identity, before in start.things.items():
        stayed = identity not in moves and before.thing.id in game.state.objects
        if stayed and (differences := list(_differences(game, before))):
            yield sentence(
                "{0} {what}.", (Name(before.view.name or "a face-down creature"),), {"what": listed(differences)}
            )


def keywords_of(view: Characteristics) -> list[str]:
    own = [spelled_out(one) for one in view.abilities if isinstance(one, Keyword) and one.name == "protection"]
    return list(dict.fromkeys([*(one for one in view.keywords if one != "protection" or not own), *own]))


def _counters(thing: GameObject) -> str:
    return listed([counted(count, f"{kind} counter") for kind, count in thing.counters.items()])


def _arrived_as(game: Game, entity: Id) -> str:
    thing, view = game[entity], game.view(entity)
    keywords = f" with {listed(keywords_of(view))}" * bool(thing.token and view.keywords)
    size = f" ({view.power}/{view.toughness}{keywords})" * ("Creature" in view.types)
    host = "" if thing.attached_to is None else f" attached to {game.name(thing.attached_to)}"
    copy = f", which is {thing.card.name} as a copy" * (
        view.name != thing.card.face(thing.face).name and thing.copied is not None and not thing.merged
    )
    return (
        size
        + " tapped" * (thing.tapped and entity not in _attackers(game))
        + f" with {_counters(thing)}" * bool(thing.counters)
        + host
        + copy
        + altered(game, entity)
    )


def altered(game: Game, entity: Id) -> str:
    """What others' effects make of its types and abilities."""
    applied = [one for one in game.board.applied.get(entity, ()) if one.source != entity]
    words = [
        f"{words} ({game.name(one.source)})"
        for one in applied
        if isinstance(one.change, SetTypes | Lose) and (words := words_for(one.change))
    ]
    stripped = game.is_a(entity, "Land") and any(isinstance(one.change, SetTypes) for one in applied)
    return f", and {listed(words)}" * bool(words) + ", which takes away its printed abilities" * stripped


def _differences(game: Game, before: Seen) -> Iterator[str]:
    entity, was = before.thing.id, before.view
    thing, view = game[entity], game.view(entity)
    if thing.phased_out_under != before.thing.phased_out_under:
        yield "phases in" if thing.phased_out_under is None else "phases out"
        return
    if view.name != was.name:
        yield f"is now {game.name(entity)}"
    if game.controller(entity) != before.controller:
        yield f"is controlled by {game.name(game.controller(entity))}"
    if "Creature" in view.types and (view.power, view.toughness, True) != (
        was.power,
        was.toughness,
        "Creature" in was.types,
    ):
        yield f"is {view.power}/{view.toughness}"
    if "Creature" in was.types - view.types:
        yield "is no creature"
    for verb, words in (
        ("gains", [one for one in keywords_of(view) if one not in keywords_of(was)]),
        ("loses", [one for one in keywords_of(was) if one not in keywords_of(view)]),
    ):
        if words:
            yield f"{verb} {listed(words)}"
    if thing.counters != before.thing.counters:
        yield f"has {left}" if (left := _counters(thing)) else f"loses {_counters(before.thing)}"
    if thing.damage > before.thing.damage:
        yield f"has {thing.damage} damage"
    if thing.attached_to != before.thing.attached_to:
        yield "is unattached" if thing.attached_to is None else f"is attached to {game.name(thing.attached_to)}"
    if (
        thing.tapped != before.thing.tapped
        and not view.types.isdisjoint(("Creature", "Artifact"))
        and entity not in _attackers(game)
    ):
        yield "is tapped" if thing.tapped else "untaps"


def _attackers(game: Game) -> set[Id]:
    return {event.actor for event in game.state.log if event.verb is Verb.ATTACK}
