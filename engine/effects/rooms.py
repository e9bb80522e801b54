"""Unlocking and locking the doors of Rooms (709.5)."""

from engine.abilities import rooms
from engine.abilities.ability import expand
from engine.abilities.cards import BOTH_HALVES
from engine.game import ask
from engine.game.choices import Option
from engine.game.context import Context, Match, fits, match, number, perform, present_permanents
from engine.game.event import Event
from engine.game.events import Designation
from engine.game.wording import stack as say
from engine.rules.happen import do, settle


@perform.register
def _unlock(effect: rooms.Unlock, context: Context) -> None:
    game = context.game
    for room in present_permanents(effect.what, context):
        thing = game[room]
        names = [face.name for face in thing.room.faces] if thing.room else []
        doors = [
            (Option(name, words=(name.lower(),)), half)
            for half, name in enumerate(names)
            if effect.half in (None, half) and (effect.or_lock or half not in thing.unlocked)
        ]
        if not doors:
            continue
        half = ask.one_of(game, context.actor, "as the door", doors, room) if doors[1:] else doors[0][1]
        if half not in thing.unlocked:
            do(context, [Designation(actor=context.actor, subject=room, detail=rooms.DOORS[half], rule="709.5f")])
            continue
        still = {rooms.DOORS[other] for other in thing.unlocked - {half}}
        game.say(say.LOCKS, context.actor, door=names[half])
        game.put(thing._replace(face=BOTH_HALVES, designations=thing.designations.difference(rooms.DOORS) | still))
        settle(game)


@match.register
def _this_door(pattern: rooms.ThisDoorUnlocked, event: Event, context: Context) -> Match | None:
    if event.detail not in rooms.DOORS or event.subject != context.source:
        return None
    room = context.game[event.subject].room
    assert room is not None
    door = room.faces[rooms.DOORS.index(event.detail)]
    return Match({}) if any(ability is context.frame.ability for ability in expand(door.abilities)) else None


@match.register
def _fully(pattern: rooms.FullyUnlocked, event: Event, context: Context) -> Match | None:
    if event.detail not in rooms.DOORS or len(context.game[event.subject].unlocked) < len(rooms.DOORS):
        return None
    return Match({}) if fits(pattern.player, event.actor, context) else None


@number.register
def _doors(amount: rooms.UnlockedDoors, context: Context) -> int:
    things = [context.game[room] for room in present_permanents(amount.rooms, context)]
    names = [thing.room.faces[half].name for thing in things if thing.room for half in thing.unlocked]
    return len(set(names) if amount.by_name else names)
