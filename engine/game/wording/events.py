"""Events, and what replaces or stops them."""

from functools import singledispatch

from engine.abilities.mana import spoken
from engine.abilities.terms import Verb, Zone
from engine.game import events
from engine.game.event import Event
from engine.game.game import Game, is_player
from engine.game.objects import Id
from engine.game.trace import Phrase, counted

REPLACED = Phrase("replacement", "{0} changes what happens: “{text}”", "614.1", "deciding")
PREVENTED = Phrase("replacement", "{0} {0:prevent} {amount} of the damage from {1} to {2}.", "615.1", "deciding")
UNPREVENTABLE = Phrase("note", "The damage from {0} can't be prevented.", "615.12")
REGENERATES = Phrase("replacement", "{0} regenerates instead of being destroyed.", "701.19a", "deciding")
COMMANDER_HOME = Phrase("replacement", "{0} goes to the command zone instead.", "903.9b", "deciding")
IMPOSSIBLE = Phrase("note", "{reason}", "", "deciding")
NOTHING_TO_ENCHANT = Phrase("note", "{0} has nothing it could enchant, so it doesn't enter.", "303.4g")
CONTROL = Phrase("event", "{0} now {0:control} {1}.", "613.1b", "deciding")
EFFECT_BEGINS = Phrase("event", "{what}.", "611.2", "deciding")
SPEED = Phrase("event", "{0:'s} speed becomes {speed}.", "702.179")
EMBLEM = Phrase("event", "{0} {0:get} an emblem.", "114.2")
ARRANGES = Phrase("event", "{0} {0:look} at {cards} and {0:put} {moved} {where}.")

_PLACE = {
    Zone.HAND: "{1:'s} hand",
    Zone.GRAVEYARD: "{1:'s} graveyard",
    Zone.LIBRARY: "{1:'s} library",
    Zone.EXILE: "exile",
    Zone.COMMAND: "the command zone",
}
_MOVED = {
    Verb.DESTROY: ("{0} is destroyed and goes to ", "701.8a"),
    Verb.SACRIFICE: ("{0} is sacrificed and goes to ", "701.21a"),
    Verb.DISCARD: ("{0} is discarded and goes to ", "701.9a"),
    Verb.COUNTER: ("{0} is countered and goes to ", "701.6a"),
    Verb.MILL: ("{0} is milled and goes to ", "701.17a"),
    Verb.RESOLVE: ("{0} goes to ", "608.2n"),
}
_STATUS = {
    Verb.TAP: Phrase("event", "{0} becomes tapped.", "701.26a", "detail"),
    Verb.UNTAP: Phrase("event", "{0} untaps.", "701.26b", "detail"),
    Verb.PHASE_OUT: Phrase("event", "{0} phases out. It changes no zone.", "702.26b"),
    Verb.PHASE_IN: Phrase("event", "{0} phases in. It doesn't enter the battlefield.", "702.26c"),
    Verb.TRANSFORM: Phrase("event", "{0} transforms.", "701.27a"),
    Verb.TURN_FACE_UP: Phrase("event", "{0} is turned face up.", "708.8"),
    Verb.TURN_FACE_DOWN: Phrase("event", "{0} is turned face down.", "708.2"),
}
_ANNOUNCED = {
    Verb.REVEAL: Phrase("event", "{0} {0:reveal} {1}.", "701.20a", "detail"),
    Verb.SEARCH: Phrase("event", "{0} {0:search} {1:'s} library.", "701.23a", "detail"),
    Verb.SHUFFLE: Phrase("event", "{1:'s} library is shuffled.", "701.24a", "detail"),
}


def _tell(game: Game, event: Event, phrase: Phrase, *about: Id, **words: object) -> int:
    return game.say(phrase, *about, rule=event.rule, event=event, **words)


@singledispatch
def tell(event: Event, game: Game) -> int | None:
    """Put an event that is about to happen into the trace. Announcements mostly have their own entries."""
    phrase = _ANNOUNCED.get(event.verb)
    return _tell(game, event, phrase, event.actor, event.subject) if phrase else None


@tell.register
def _move(event: events.Move, game: Game) -> int | None:
    thing = game[event.subject]
    if event.to is Zone.STACK:
        return None
    if event.to is Zone.BATTLEFIELD:
        how = " tapped" * event.entry.tapped + (" and" * event.entry.tapped + " attacking") * event.entry.attacking
        phrase = Phrase(
            "event",
            "{0} enters the battlefield{how} under {1:'s} control.",
            "608.3" if event.verb is Verb.RESOLVE else "400.7",
        )
        return _tell(game, event, phrase, event.new, event.entry.controller, how=how)
    if thing.is_ability:
        countered = Phrase("event", "{0} is countered.", "701.6a", "deciding")
        return _tell(game, event, countered, thing.id) if event.verb is Verb.COUNTER else None
    if event.to is Zone.OUTSIDE:
        return _tell(game, event, Phrase("event", "{0} ceases to exist.", "", "detail"), thing.id)
    if event.verb is Verb.DRAW:
        return _tell(game, event, Phrase("event", "{1} {1:draw} {0}.", "121.1"), thing.id, thing.owner)
    start, rule = _MOVED.get(event.verb, ("{0} goes to ", "400.7"))
    if event.verb is Verb.MOVE and (event.origin, event.to) == (Zone.BATTLEFIELD, Zone.GRAVEYARD):
        start, rule = "{0} dies and goes to ", "700.4"
    where = "the bottom of " * (event.to is Zone.LIBRARY and event.position < 0) + _PLACE[event.to]
    phrase = Phrase("event", f"{start}{where}.", rule, "detail" if event.verb is Verb.RESOLVE else "deciding")
    return _tell(game, event, phrase, thing.id, thing.owner)


def _in_library(position: int) -> str:
    if position > 0:
        return f"under the top {counted(position, 'card')} of {{1:'s}} library"
    return "on the bottom of {1:'s} library" if position else "on top of {1:'s} library"


@tell.register
def _reorder(event: events.Reorder, game: Game) -> int | None:
    if not game.view(event.subject).name:
        return None
    phrase = Phrase("event", f"{{0}} is put {_in_library(event.position)}.", "", "detail")
    return _tell(game, event, phrase, event.subject, game[event.subject].owner)


@tell.register
def _failed_draw(event: events.FailedDraw, game: Game) -> int:
    return _tell(
        game, event, Phrase("event", "{0} can't draw from an empty library.", "121.4", "deciding"), event.actor
    )


@tell.register
def _damage(event: events.Damage, game: Game) -> int:
    phrase = Phrase("event", "{0} deals {amount}{kind} damage to {1}.", "120.3", "deciding")
    return _tell(
        game,
        event,
        phrase,
        event.actor,
        event.subject,
        amount=event.amount,
        kind=" combat" * (event.detail == "combat"),
    )


@tell.register
def _life(event: events.LifeChange, game: Game) -> int:
    verb, sign = ("gain", 1) if event.verb is Verb.GAIN_LIFE else ("lose", -1)
    phrase = Phrase("event", f"{{0}} {{0:{verb}}} {{amount}} life, to {{total}}.", "119.3", "normal")
    total = game.player(event.actor).life + sign * event.amount
    return _tell(game, event, phrase, event.actor, amount=event.amount, total=total)


@tell.register
def _counters(event: events.CounterChange, game: Game) -> int:
    template = "{0} {0:get} {counters}." if event.verb is Verb.PUT_COUNTERS else "{0} {0:lose} {counters}."
    counters = counted(event.amount, f"{event.detail} counter")
    return _tell(game, event, Phrase("event", template, "122.1"), event.subject, counters=counters)


@tell.register
def _status(event: events.StatusChange, game: Game) -> int:
    return _tell(game, event, _STATUS[event.verb], event.subject)


@tell.register
def _attachment(event: events.Attachment, game: Game) -> int:
    template = "{0} becomes attached to {1}." if event.verb is Verb.ATTACH else "{0} becomes unattached from {1}."
    return _tell(game, event, Phrase("event", template, "701.3"), event.actor, event.subject)


@tell.register
def _designation(event: events.Designation, game: Game) -> int:
    title = f"the {event.detail}" if is_player(event.subject) else event.detail
    return _tell(game, event, Phrase("event", "{0} {0:become} {title}."), event.subject, title=title)


@tell.register
def _mana(event: events.AddMana, game: Game) -> int:
    mana = spoken(one.kind for one in event.mana)
    return _tell(game, event, Phrase("event", "{0} {0:add} {mana}.", "106.4", "detail"), event.actor, mana=mana)


@tell.register
def _result(event: events.GameResult, game: Game) -> int | None:
    if event.verb is Verb.WIN_GAME:
        return None
    return _tell(game, event, Phrase("event", "{0} {0:lose} the game.", "104.3", "deciding"), event.actor)
