"""The turn-based actions of the beginning, main and ending phases (703.4)."""

from engine.abilities.ability import expand
from engine.abilities.rule_changes.restrictions import (
    AsTheyUntap,
    HandSize,
    StaysTapped,
    UntapLimit,
    UntapsOneType,
    UntapsWithOthers,
)
from engine.abilities.terms import Verb, Zone
from engine.game import ask
from engine.game.context import fits, includes, number, perform
from engine.game.event import Event
from engine.game.events import CounterChange, Draw, StatusChange
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.wording import turn as say
from engine.rules import durations
from engine.rules.happen import happen
from engine.rules.immediate import set_time
from engine.rules.in_force import rules_on
from engine.rules.moving import move
from engine.rules.state_based import chapters

HAND_SIZE = 7


def _active_permanents(game: Game) -> list[Id]:
    return [entity for entity in game.permanents() if game.is_active(game.controller(entity))]


def untap_step(game: Game) -> None:
    _phasing(game)
    _day_and_night(game)
    with game.because(game.say(say.UNTAP, game.state.active)):
        untapping = [one for one in _active_permanents(game) if game[one].tapped and not _stays_tapped(game, one)]
        untapping = [one for player in game.team(game.state.active) for one in _within_limits(game, player, untapping)]
        untapping += _untapping_with_others(game)
        happen(game, [StatusChange(verb=Verb.UNTAP, actor=game.controller(one), subject=one) for one in untapping])
        for player in game.team(game.state.active):
            for found in rules_on(game, player, AsTheyUntap):
                perform(found.rule.effect, found.context)


def _within_limits(game: Game, player: Id, candidates: list[Id]) -> list[Id]:
    """502.3: the player untaps as many as the limits allow, choosing one at a time."""
    own = [one for one in candidates if game.controller(one) == player]
    for single in rules_on(game, player, UntapsOneType):
        words = sorted(single.rule.types, key=lambda word: -sum(game.is_a(one, word) for one in own))
        word = ask.word(game, player, "as the type to untap", words, single.context.source)
        own = [one for one in own if game.is_a(one, word)]
    limits = [
        (found, counted)
        for found in rules_on(game, player, UntapLimit)
        if len(counted := {one for one in own if fits(found.rule.what, one, found.context)}) > found.rule.most
    ]
    contested = [one for one in own if any(one in counted for _, counted in limits)]
    chosen: set[Id] = set()

    def barred_by(entity: Id) -> Id | None:
        full = (found for found, counted in limits if entity in counted and len(counted & chosen) >= found.rule.most)
        return next((found.context.source for found in full), None)

    while options := [one for one in contested if one not in chosen and barred_by(one) is None]:
        chosen.update(ask.some(game, player, "to untap", options))
    for entity in contested:
        if entity not in chosen and (source := barred_by(entity)) is not None:
            game.say(say.UNTAP_LIMIT, entity, source)
    return [one for one in own if one in chosen or one not in contested]


def _untapping_with_others(game: Game) -> list[Id]:
    untapping = []
    for entity in game.permanents() if UntapsWithOthers in game.board.rules else ():
        if game[entity].tapped and not game.is_active(game.controller(entity)):
            causes = [
                found for found in rules_on(game, entity, UntapsWithOthers) if not game.is_active(found.context.you)
            ]
            if causes:
                game.say(say.UNTAPS_TOO, entity, causes[0].context.source)
                untapping.append(entity)
    return untapping


def _phasing(game: Game) -> None:
    """502.1"""
    out = [one for one in _active_permanents(game) if game.view(one).has("phasing")]
    events: list[Event] = [StatusChange(verb=Verb.PHASE_OUT, actor=game.controller(one), subject=one) for one in out]
    for thing in (game[one] for one in game.zone(Zone.BATTLEFIELD)):
        under = thing.phased_out_under
        if under is not None and (game.is_active(under) or not game.exists(under)):
            events.append(StatusChange(verb=Verb.PHASE_IN, actor=under, subject=thing.id))
    if events:
        with game.because(game.say(say.PHASING)):
            happen(game, events)


def _day_and_night(game: Game) -> None:
    """502.2"""
    state = game.state
    last_turn = state.log[state.last_turn_began_at : state.turn_began_at]
    casters = [event.actor for event in last_turn if event.verb is Verb.CAST]
    most = max((casters.count(player) for player in game.team(state.last_active)), default=0)
    if state.turn > 1 and (state.time, min(most, 2)) in (("day", 0), ("night", 2)):
        happen(game, set_time(game, "day" if most else "night", "502.2"))


def _stays_tapped(game: Game, entity: Id) -> bool:
    for found in sorted(rules_on(game, entity, StaysTapped), key=lambda found: found.rule.optional):
        if found.rule.whose and not includes(found.rule.whose, game.controller(entity), found.context):
            continue
        if not found.rule.optional or not ask.yes_or_no(
            game, game.controller(entity), f"untap {game.name(entity)}", entity
        ):
            game.say(say.STAYS_TAPPED, entity, found.context.source)
            return True
    return False


def draw_step(game: Game) -> None:
    for player in filter(game.exists, game.team(game.state.active)):
        with game.because(game.say(say.DRAW, player)):
            happen(game, [Draw(actor=player, detail="for the turn")])


def first_main_phase(game: Game) -> None:
    sagas = [
        one
        for one in _active_permanents(game)
        if game.is_a(one, "Saga") and any(map(chapters, expand(game.view(one).abilities)))
    ]
    if sagas:
        with game.because(game.say(say.LORE, game.state.active)):
            happen(
                game,
                [
                    CounterChange(verb=Verb.PUT_COUNTERS, actor=game.controller(one), subject=one, detail="lore")
                    for one in sagas
                ],
            )


def maximum_hand_size(game: Game, player: Id) -> int | None:
    """402.2, with effects in timestamp order (613.11)."""
    most: int | None = HAND_SIZE
    for found in sorted(rules_on(game, player, HandSize), key=lambda found: found.timestamp):
        if found.rule.change is None:
            most = None
        elif found.rule.sets:
            most = number(found.rule.change, found.context)
        elif most is not None:
            most += number(found.rule.change, found.context)
    return None if most is None else max(0, most)


def cleanup_step(game: Game) -> None:
    for player in filter(game.exists, game.team(game.state.active)):
        most, hand = maximum_hand_size(game, player), game.zone(Zone.HAND, player)
        if most is not None and len(hand) > most:
            with game.because(game.say(say.HAND_SIZE, player, most=most)):
                excess = len(hand) - most
                discarded = ask.some(game, player, "to discard", hand[::-1], excess, excess)
                happen(game, [move(game, card, Zone.GRAVEYARD, Verb.DISCARD, player) for card in discarded])
    game.say(say.CLEANUP)
    for entity in game.zone(Zone.BATTLEFIELD):
        if game[entity].damage:
            game.put(game[entity]._replace(damage=0))
    durations.end_with_turn(game)
