"""Dungeons (309) and venturing into them (701.49)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from engine.abilities import designations, filters, flow, patterns
from engine.abilities.ability import Triggered
from engine.abilities.cards import Card, Characteristics
from engine.abilities.terms import Verb, Zone
from engine.game import ask
from engine.game.context import Context, number, perform
from engine.game.event import Event
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.trace import Phrase
from engine.oracle.lines import read_ability
from engine.rules.happen import do
from engine.rules.moving import move
from engine.rules.state_based import CHECKS, Finding
from engine.rules.triggering import pending_frames

_VENTURES = Phrase("event", "{0} {0:venture} into {room}, in {1}.", "701.49", "deciding")
_COMPLETES = Phrase("event", "{0} {0:complete} {1}.", "309.7")
_UNDERCITY, _TREASURE, _DRAW = "Undercity", "create a Treasure token.", "draw a card."
DUNGEONS: dict[str, dict[str, tuple[str, ...]]] = {
    "Lost Mine of Phandelver": {
        "Cave Entrance": ("scry 1.", "Goblin Lair", "Mine Tunnels"),
        "Goblin Lair": ("create a 1/1 red Goblin creature token.", "Storeroom", "Dark Pool"),
        "Mine Tunnels": (_TREASURE, "Dark Pool", "Fungi Cavern"),
        "Storeroom": ("put a +1/+1 counter on target creature.", "Temple of Dumathoin"),
        "Dark Pool": ("each opponent loses 1 life and you gain 1 life.", "Temple of Dumathoin"),
        "Fungi Cavern": ("target creature gets -4/-0 until your next turn.", "Temple of Dumathoin"),
        "Temple of Dumathoin": (_DRAW,),
    },
    "Tomb of Annihilation": {
        "Trapped Entry": ("each player loses 1 life.", "Veils of Fear", "Oubliette"),
        "Veils of Fear": ("each player loses 2 life unless they discard a card.", "Sandfall Cell"),
        "Sandfall Cell": (
            "each player loses 2 life unless they sacrifice a creature, artifact, or land.",
            "Cradle of the Death God",
        ),
        "Oubliette": ("discard a card. Sacrifice a creature, an artifact, and a land.", "Cradle of the Death God"),
        "Cradle of the Death God": (
            "create a legendary 4/4 black God Horror creature token with deathtouch named «The Atropal».",
        ),
    },
    "Dungeon of the Mad Mage": {
        "Yawning Portal": ("you gain 1 life.", "Dungeon Level"),
        "Dungeon Level": ("scry 1.", "Goblin Bazaar", "Twisted Caverns"),
        "Goblin Bazaar": (_TREASURE, "Lost Level"),
        "Twisted Caverns": ("target creature can't attack until your next turn.", "Lost Level"),
        "Lost Level": ("scry 2.", "Runestone Caverns", "Muiral's Graveyard"),
        "Runestone Caverns": (
            "exile the top two cards of your library. You may play them for as long as they remain exiled.",
            "Deep Mines",
        ),
        "Muiral's Graveyard": ("create two 1/1 black Skeleton creature tokens.", "Deep Mines"),
        "Deep Mines": ("scry 3.", "Mad Wizard's Lair"),
        "Mad Wizard's Lair": (
            "draw three cards and reveal them. You may cast a spell from among them without paying its mana cost.",
        ),
    },
    _UNDERCITY: {
        "Secret Entrance": (
            "search your library for a basic land card, reveal it, put it into your hand, then shuffle.",
            "Forge",
            "Lost Well",
        ),
        "Forge": ("put two +1/+1 counters on target creature.", "Trap!", "Arena"),
        "Lost Well": ("scry 2.", "Arena", "Stash"),
        "Trap!": ("target player loses 5 life.", "Archives"),
        "Arena": ("goad target creature.", "Archives", "Catacombs"),
        "Stash": (_TREASURE, "Catacombs"),
        "Archives": (_DRAW, "Throne of the Dead Three"),
        "Catacombs": ("create a 4/1 black Skeleton creature token with menace.", "Throne of the Dead Three"),
        "Throne of the Dead Three": (
            "reveal the top ten cards of your library. Put a creature card from among them onto the battlefield with"
            " three +1/+1 counters on it. It gains hexproof until your next turn. Then shuffle.",
        ),
    },
}
"""Each room's effect, then the rooms that it leads to. The first room is the topmost."""


def _room_ability(room: str, words: str) -> Triggered:
    """309.4c"""
    read = read_ability(f"At the beginning of your upkeep, {words}")
    entered = patterns.Does(Verb.KEYWORD_ACTION, subject=filters.ITSELF, detail=f"enter {room}")
    text = f"{room} — {words[0].upper()}{words[1:]}".replace("«", "").replace("»", "")
    effect = read.effect if isinstance(read, Triggered) else flow.UnreadEffect(text)
    return Triggered(entered, effect, zones=frozenset({Zone.COMMAND}), text=text, rule="309.4c")


@cache
def dungeon_card(name: str) -> Card:
    rooms = tuple(_room_ability(room, words) for room, (words, *_) in DUNGEONS[name].items())
    return Card((Characteristics(name, abilities=rooms),), "dungeon")


def _dungeons(game: Game, player: Id) -> list[Id]:
    return [one for one in game.zone(Zone.COMMAND, player) if game[one].card.layout == "dungeon"]


def _next_rooms(game: Game, dungeon: Id) -> tuple[str, ...]:
    rooms, here = DUNGEONS[game[dungeon].card.name], game.state.chosen.get((dungeon, "room"))
    return rooms[here][1:] if here else (next(iter(rooms)),)


def _completion(game: Game, dungeon: Id) -> tuple[Event, ...]:
    completed = Event(verb=Verb.KEYWORD_ACTION, actor=game[dungeon].owner, subject=dungeon, detail="complete a dungeon")
    return replace(move(game, dungeon, Zone.OUTSIDE), rule="309.7"), completed


@perform.register
def _venture(effect: designations.Venture, context: Context) -> None:
    game, player = context.game, context.actor
    for finished in [one for one in _dungeons(game, player) if not _next_rooms(game, one)]:  # 701.49c
        game.say(_COMPLETES, player, finished)
        do(context, _completion(game, finished))
    if not _dungeons(game, player):
        names = [name for name in DUNGEONS if (name == _UNDERCITY) == effect.undercity]
        game.create(dungeon_card(ask.word(game, player, "as the dungeon", names, context.source)), player, Zone.COMMAND)
    dungeon = _dungeons(game, player)[0]
    rooms = _next_rooms(game, dungeon)
    room = ask.word(game, player, "as the next room", rooms, context.source) if len(rooms) > 1 else rooms[0]
    game.state.chosen[dungeon, "room"] = room
    with game.because(game.say(_VENTURES, player, dungeon, room=room)):
        details = (f"enter {room}", "venture")
        do(context, [Event(verb=Verb.KEYWORD_ACTION, actor=player, subject=dungeon, detail=one) for one in details])


@number.register
def _completed(amount: designations.DungeonsCompleted, context: Context) -> int:
    game = context.game
    done = (one for one in game.state.log if one.detail == "complete a dungeon" and one.actor == context.you)
    return len({name for event in done if amount.dungeon in ("", name := game[event.subject].card.name)})


def _dungeons_end(game: Game) -> Iterator[Finding]:
    for player in game.in_turn_order() if game.zone(Zone.COMMAND) else ():
        for dungeon in _dungeons(game, player):
            if not _next_rooms(game, dungeon) and all(frame.source != dungeon for frame in pending_frames(game)):
                reason = game.reason("{0} {0:have} completed {1}.", "704.5t 309.6", player, dungeon)
                yield Finding(reason, _completion(game, dungeon))


CHECKS.append(_dungeons_end)
