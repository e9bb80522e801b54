"""Looking back over the event log."""

from collections.abc import Iterator, Sequence

from engine.abilities import amounts, conditions, filters, refs
from engine.abilities.node import Pattern
from engine.abilities.status import ArrivedBy
from engine.abilities.terms import Step, Verb
from engine.effects.how_cast import spell_of
from engine.game.context import Context, Match, Mismatch, entities, fits, holds, includes, match, number
from engine.game.event import Event
from engine.game.events import Activation, Move, StepBegins
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Id


def events_in(game: Game, period: filters.Period) -> list[Event]:
    state = game.state
    if period == "last turn":
        return state.log[state.last_turn_began_at : state.turn_began_at]
    events = state.log if period == "this game" else game.this_turn
    if period == "this combat":
        starts = [
            place
            for place, event in enumerate(events)
            if isinstance(event, StepBegins) and event.step is Step.BEGINNING_OF_COMBAT
        ]
        return events[max(starts, default=0) :]
    return events


def _match_as_it_was(pattern: Pattern, event: Event, context: Context) -> Match | Mismatch | None:
    """608.2i: what counts is what its permanents were then, and who controlled them."""
    game = context.game
    then = game.as_it_was.get(event)
    if not then or all(was == (game.view(one), game.controller(one)) for one, was in then.items()):
        return match(pattern, event, context)
    board = game.board
    views, controllers = board.views, board.controllers
    board.views = views | {one: view for one, (view, _) in then.items()}
    board.controllers = controllers | {one: player for one, (_, player) in then.items()}
    try:
        return match(pattern, event, context)
    finally:
        board.views, board.controllers = views, controllers


def _matches(pattern: Pattern, period: filters.Period, context: Context) -> Iterator[tuple[Event, Match]]:
    for event in events_in(context.game, period):
        if isinstance(seen := _match_as_it_was(pattern, event, context), Match):
            yield event, seen


@fits.register
def _had_role(wanted: filters.ThisTurn, entity: Id, context: Context) -> bool:
    return any(seen.roles.get(wanted.role) == entity for _, seen in _matches(wanted.event, wanted.period, context))


@number.register
def _occurrences(amount: amounts.Occurrences, context: Context) -> int:
    found = _matches(amount.event, amount.period, context)
    if amount.distinct:
        return len({seen.roles.get(amount.distinct) for _, seen in found})
    return sum(event.amount if amount.total else 1 for event, _ in found)


@entities.register
def _in_events(ref: refs.InEvents, context: Context) -> Sequence[Id]:
    return list(dict.fromkeys(seen.roles["subject"] for _, seen in _matches(ref.event, "this turn", context)))


@fits.register
def _nth(wanted: filters.NthThisTurn, entity: Id, context: Context) -> bool:
    subjects = [seen.roles["subject"] for _, seen in _matches(wanted.event, "this turn", context)]
    return subjects[wanted.number - 1 : wanted.number] in ([entity], [spell_of(context.game, entity)])


@holds.register
def _had_earlier_turn(condition: conditions.HadEarlierTurn, context: Context) -> bool:
    return context.game.state.turn > 1 or not context.game.settings.from_the_start


@number.register
def _declared_power(amount: amounts.DeclaredPower, context: Context) -> int:
    """It is first asked for as the attack triggers abilities, and kept from then on."""
    game = context.game
    attackers = [event.actor for event in events_in(game, "this combat") if event.verb is Verb.ATTACK]
    key = ("declared power", sum(event.verb is Verb.ATTACK for event in game.state.log))
    return game.state.uses.setdefault(key, sum(game.view(one).power for one in attackers)) if attackers else 0


def _arrival(events: list[Event], entity: Id) -> Move | None:
    return next((event for event in reversed(events) if isinstance(event, Move) and event.new == entity), None)


@fits.register
def _arrived_from(wanted: filters.ArrivedFrom, entity: Id, context: Context) -> bool:
    game = context.game
    move = _arrival(game.this_turn if wanted.this_turn else game.state.log, entity)
    return move is not None and wanted.zone in (None, move.origin)


@fits.register
def _entered_under(wanted: filters.EnteredUnder, entity: Id, context: Context) -> bool:
    move = _arrival(context.game.state.log, entity)
    first = NOBODY if move is None else move.entry.controller
    return includes(wanted.player, context.game.controller(entity) if first == NOBODY else first, context)


@fits.register
def _held(wanted: filters.HeldSinceTurnBegan, entity: Id, context: Context) -> bool:
    return not is_player(entity) and not context.game[entity].summoning_sick


def _of_this_ability(verb: Verb, context: Context) -> int:
    game, frame = context.game, context.frame
    subjects = {event.subject for event in game.this_turn if event.verb is verb and event.subject != NOBODY}
    frames = [stacked.frame for one in subjects if (stacked := game[one].stacked) and game[one].is_ability]
    return sum(one.source == frame.source and one.ability == frame.ability for one in frames)


@number.register
def _resolutions(amount: amounts.Resolutions, context: Context) -> int:
    return 1 + _of_this_ability(Verb.RESOLVE, context)


@number.register
def _activations(amount: amounts.Activations, context: Context) -> int:
    frames = (event.frame for event in context.game.this_turn if isinstance(event, Activation))
    return sum(one.source == context.source and one.ability == context.frame.ability for one in frames)


@fits.register
def _arrived_by(wanted: ArrivedBy, entity: Id, context: Context) -> bool:
    move = _arrival(context.game.this_turn, entity)
    return move is not None and move.verb is wanted.verb and (not wanted.by or includes(wanted.by, move.actor, context))
