"""Tapping creatures for their power."""

from engine.abilities import crewing, patterns
from engine.abilities.terms import Verb
from engine.game.context import (
    Context,
    Match,
    Mismatch,
    count,
    match,
    number,
    perform,
    possible,
    present_permanents,
    propose,
)
from engine.game.event import Event
from engine.game.events import StatusChange
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.trace import Phrase, listed
from engine.rules.happen import do
from engine.rules.in_force import rules_on
from engine.rules.targets import everything_that_fits
from engine.rules.totals import choose_totalling

_RULES = {crewing.CREW: "702.122a", crewing.SADDLE: "702.171a"}
_TAPS = Phrase("note", "{0} {0:tap} {names} to {purpose} {1}.")
_SADDLED = Phrase("event", "{0} is saddled until end of turn.", "702.171b")


def _worth(game: Game, creature: Id, purpose: str) -> int:
    rules = [one.rule for one in rules_on(game, creature, crewing.CountsAs) if purpose in one.rule.purposes]
    view = game.view(creature)
    return view.toughness if any(one.toughness for one in rules) else view.power + sum(one.bonus for one in rules)


def _able(effect: crewing.TapWithPower, context: Context) -> dict[Id, int]:
    game = context.game
    return {
        one: _worth(game, one, effect.purpose)
        for one in everything_that_fits(effect.what, context)
        if not game[one].tapped and not (effect.purpose == crewing.CREW and rules_on(game, one, crewing.CantCrew))
    }


@possible.register
def _enough_power(effect: crewing.TapWithPower, context: Context) -> bool:
    return sum(max(0, power) for power in _able(effect, context).values()) >= count(effect.total, context)


@propose.register
def _tap_with_power(effect: crewing.TapWithPower, context: Context) -> list[Event]:
    game, rule = context.game, _RULES.get(effect.purpose, "118.3")
    chosen = choose_totalling(context, _able(effect, context), count(effect.total, context), "to tap", "power", rule)
    events: list[Event] = [StatusChange(verb=Verb.TAP, actor=context.actor, subject=one) for one in chosen]
    if effect.purpose and chosen:
        names = listed([game.name(one) for one in chosen])
        game.say(_TAPS, context.actor, context.source, rule=rule, names=names, purpose=effect.purpose)
        events += [
            Event(verb=Verb.KEYWORD_ACTION, actor=one, subject=context.source, detail=effect.purpose) for one in chosen
        ]
    return events


@perform.register
def _become_mounted(effect: crewing.BecomeMounted, context: Context) -> None:
    things = present_permanents(effect.what, context)
    for one in things if effect.how == crewing.SADDLED else ():
        context.game.say(_SADDLED, one)
    do(
        context,
        [Event(verb=Verb.KEYWORD_ACTION, actor=context.actor, subject=one, detail=effect.how) for one in things],
    )
    context.game.changed()


@number.register
def _station_power(amount: crewing.StationPower, context: Context) -> int:
    tapped = (event.subject for event in context.frame.done if event.verb is Verb.TAP)
    return sum(_worth(context.game, one, crewing.STATION) for one in tapped)


@match.register
def _crews_or_saddles(pattern: crewing.CrewsOrSaddles, event: Event, context: Context) -> Match | Mismatch | None:
    if event.detail not in _RULES:
        return None
    return match(patterns.Does(pattern.verb, pattern.actor, pattern.subject), event, context)
