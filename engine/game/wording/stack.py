"""Casting, activating, triggering and resolving."""

from engine.game.trace import Phrase

PROPOSE = Phrase("note", "{0} {0:put} {1} on the stack{how}.", "601.2a", "detail")
BEGIN_ACTIVATING = Phrase("note", "{0} {0:announce} {1}: “{text}”", "602.2a", "detail")
ANNOUNCE = Phrase("note", "{0} {0:announce} {what}.", "601.2b", "detail")
TARGETS = Phrase("note", "{0} targets {targets}.", "601.2c", "detail")
DIVISION = Phrase("note", "It is divided: {shares}.", "601.2d", "detail")
LEGAL = Phrase("note", "{0} can legally be cast.", "601.2e", "routine")
TOTAL_COST = Phrase("note", "The total cost is locked in: {sum}.", "601.2f", "detail")
MANA_WINDOW = Phrase("note", "{0} may activate mana abilities.", "601.2g", "routine")
PAYS = Phrase("note", "{0} {0:pay} {mana}{how}.", "", "detail")
PAYS_WITH = Phrase("note", "{0} pays for one mana, through {keyword}.", "", "detail")
CASTS = Phrase("cast", "{0} {0:cast} {1}{how}.", "601.2i", "deciding")
ACTIVATES = Phrase("activate", "{0} {0:activate} {1}{how}.", "602.2", "deciding")
MANA_ABILITY = Phrase(
    "activate", "{0} {0:activate} a mana ability of {1}, which doesn't use the stack.", "605.3b", "detail"
)
TRIGGERED_MANA = Phrase("note", "A mana ability of {0} triggers and resolves at once.", "605.4a", "detail")
PLAYS_LAND = Phrase("special", "{0} {0:play} {1}, which doesn't use the stack.", "116.2a", "deciding")
SPECIAL_ACTION = Phrase(
    "special", "{0} {0:take} a special action with {1}, without the stack: {action}.", "116.1", "deciding"
)
REVERSED = Phrase("note", "Not allowed: “{statement}”. {reason}", "733.1", "deciding")
NOT_CAST = Phrase("note", "{0} can't be cast. {reason}")

TRIGGERS = Phrase("note", "An ability of {0} triggers, and waits: “{text}”", "603.2", "detail")
ON_THE_STACK = Phrase("trigger", "{0} {0:put} {1} on the stack{how}: “{text}”", "603.3", "deciding")
NO_TARGETS = Phrase("note", "{0} is removed from the stack. {reason}", "603.3d", "deciding")
DELAYED = Phrase("event", "{0} sets up a delayed trigger.", "603.7", "detail")

RESOLVES = Phrase("resolve", "{0} resolves.", "608.1", "deciding")
STARTS_TO_RESOLVE = Phrase("resolve", "{0} is next to resolve.", "608.1", "detail")
IF_NOW_FALSE = Phrase(
    "note", "{0} does nothing, because its “if” clause is no longer true.", "603.4 608.2a", "deciding"
)
ILLEGAL_TARGET = Phrase("note", "{0} is no longer a legal target. {reason}", "608.2b")
FIZZLES = Phrase(
    "note",
    "All of {0:'s} targets are illegal, so it doesn't resolve and none of its effects happen.",
    "608.2b",
    "deciding",
)
COPIES = Phrase("event", "{0} {0:make} a copy of {1}.", "707.10")
NEW_TARGETS = Phrase("event", "{0} is now {how}.", "115.7", "deciding")
SAME_TARGETS = Phrase("note", "The targets of {0} don't change.", "115.7")
ENCODED = Phrase("event", "{0} is encoded on {1}.", "702.99a")
ON_AN_ADVENTURE = Phrase("note", "{0} may play {1} from exile, but not as an Adventure.", "715.3d")
NO_LONGER_BESTOWED = Phrase(
    "note", "{0} is no longer bestowed, and resolves as a creature spell.", "702.103e", "deciding"
)
LOCKS = Phrase("event", "{0} {0:lock} {door}.", "709.5g")
UNPREPARED = Phrase("event", "{0} is no longer prepared.", "722.3b")
MERGES = Phrase("event", "{0} is put {where} {1}, and they are one permanent.", "702.140c 730.2", "deciding")
NO_LONGER_MUTATING = Phrase("note", "{0} resolves as an ordinary creature spell.", "702.140b", "deciding")
X_IS_ZERO = Phrase("note", "{0} is cast without a cost that has X in it, so X is 0.", "107.3b", "deciding")
CHOOSES = Phrase("choice", "{0} {0:choose} {what}.")
IF_FAILS = Phrase("note", "{0} doesn't trigger, because its “if” clause is false: {why}.", "603.4")
SILENCED = Phrase("note", "{0} doesn't trigger, because of {1}.", "603.2", "deciding")
TRIGGERS_AGAIN = Phrase("note", "An ability of {0} triggers an additional time, because of {1}.", "603.2d", "deciding")
