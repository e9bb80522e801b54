"""Rooms, preparation and Adventures."""

from engine.abilities import filters, flow, refs, rooms
from engine.abilities.conditions import Holds
from engine.abilities.replacements import as_this_enters
from engine.oracle.layouts import PLAYABLE_LAYOUTS
from engine.oracle.phrases import (
    action,
    adjective,
    amount,
    clause,
    compared,
    each,
    event,
    objects,
    qualifier,
    statement,
)
from engine.oracle.topics.conditions import simple

PLAYABLE_LAYOUTS.add("prepare")

event.means("you unlock this door", rooms.ThisDoorUnlocked())
event.means("you fully unlock a room", rooms.FullyUnlocked(filters.IS_YOU))
action.add("unlock a locked door of $", rooms.Unlock, objects)
action.add("lock or unlock a door of $", lambda room: rooms.Unlock(room, or_lock=True), objects)
amount.add("the number of unlocked doors among $", rooms.UnlockedDoors, objects)
each.add("unlocked door among $", rooms.UnlockedDoors, objects)
simple.add(
    "there are $ unlocked doors among $", lambda test, what: Holds(rooms.UnlockedDoors(what), *test), compared, objects
)
simple.add(
    "there are $ different names among unlocked doors of $",
    lambda test, what: Holds(rooms.UnlockedDoors(what, by_name=True), *test),
    compared,
    objects,
)

statement.means("~ enters prepared", flow.Apply(refs.THIS, (as_this_enters(rooms.EntersPrepared()),)))
clause.add("$ become* prepared", rooms.Prepare, objects)
clause.add("$ become* unprepared", lambda what: rooms.Prepare(what, undo=True), objects)
adjective.means("prepared", filters.Designated(rooms.PREPARED))
qualifier.means("that (has|have) an adventure", rooms.HasInset("Adventure"))
