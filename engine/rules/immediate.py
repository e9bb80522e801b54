"""What follows from a change at once, and is no state-based action."""

from collections.abc import Callable
from operator import attrgetter

from engine.abilities.designations import RING_BEARER
from engine.abilities.patterns import LOSE_CONTROL
from engine.abilities.terms import Verb, Zone
from engine.game.board import Board
from engine.game.errors import GameOver
from engine.game.event import Event
from engine.game.events import StatusChange
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.wording import events as say
from engine.game.wording import turn as say_turn
from engine.keywords.intrinsic import HELD_BY_ONE_PLAYER
from engine.rules import designations
from engine.rules.combatants import defending_player, remove_from_combat
from engine.rules.commit import commit, last_known
from engine.rules.moving import move
from engine.rules.survey import survey
from engine.rules.triggering import check_triggers

HELD_PHASED_OUT, RETURNS_TAPPED = "phased out until it leaves", "tapped as it phases in"
_HAS_LOST = attrgetter("lost")


def end_if_decided(game: Game) -> None:
    if not any(map(_HAS_LOST, game.state.players)):
        return
    living = game.in_turn_order()
    if not living:
        game.say(say_turn.GAME_DRAWN)
        raise GameOver
    if not game.opponents(living[0]):
        for winner in [player for player in game.state.players if not game.are_opponents(player.id, living[0])]:
            game.put_player(winner._replace(won=True))
            game.say(say_turn.GAME_WON, winner.id)
        raise GameOver


def _leave_the_game(game: Game) -> list[Event]:
    """800.4a"""
    if not any(map(_HAS_LOST, game.state.players)):
        return []
    inherited: list[Event] = []
    for player in game.state.players:
        if player.lost and "left" not in player.designations:
            game.put_player(player._replace(designations=frozenset({"left"})))
            game.say(say_turn.LEAVES, player.id)
            game.state.waiting = tuple(one for one in game.state.waiting if one.frame.controller != player.id)
            heir = game.in_turn_order()[0]  # 725.4, 726.4
            inherited += [
                designations.confer(heir, heir, one) for one in sorted(player.designations & HELD_BY_ONE_PLAYER)
            ]
            theirs = [
                move(game, thing.id, Zone.OUTSIDE) for thing in game.state.objects.values() if thing.owner == player.id
            ]
            before = game.board
            game.state.last_known.update({event.subject: last_known(game, event.subject) for event in theirs})
            for event in theirs:
                commit(event, game)
            check_triggers(game, [(event, None) for event in theirs if event.origin is Zone.BATTLEFIELD], before)
    orphans = [one for one in (*game.permanents(), *game.stack) if not game.exists(game.controller(one))]
    return [*inherited, *(move(game, one, Zone.EXILE, rule="800.4a") for one in orphans)]


def _announce_lost_control(game: Game, losers: dict[Id, Id]) -> None:
    """603.10d: such a trigger belongs to the player who controlled its source just before."""
    before = [
        (frame._replace(controller=losers.get(frame.source, frame.controller)), one)
        for frame, one in game.board.triggers
    ]
    lost = [
        Event(verb=Verb.KEYWORD_ACTION, actor=loser, subject=entity, detail=LOSE_CONTROL)
        for entity, loser in losers.items()
    ]
    check_triggers(game, [(event, None) for event in lost], Board(rules=game.board.rules, triggers=before))


def _notice_control_changes(game: Game) -> list[Event]:
    seen = survey(game)
    controllers, combat = seen.board.controllers, game.state.combat
    changed = [
        (thing.id, controller)
        for thing in seen.permanents
        if (controller := controllers.get(thing.id, thing.controller)) != thing.held_by
    ]
    if not (changed or combat.attackers or combat.blockers):
        return []
    fighting, taken = [*combat.attackers, *combat.blockers], dict(changed)
    leaving = [one for one in fighting if not game.is_a(one, "Creature") or one in taken]
    leaving += [
        to
        for by, to in combat.attackers.items()
        if to not in combat.left and defending_player(game, to) != combat.defending[by]
    ]
    if changed:
        _announce_lost_control(game, {entity: game[entity].held_by for entity, _ in changed})
    for entity, controller in changed:
        kept = game[entity].designations - {RING_BEARER}  # 701.54a
        game.put(game[entity]._replace(held_by=controller, summoning_sick=True, designations=kept))
    for entity in leaving:
        game.say(say_turn.OUT_OF_COMBAT, entity)
        remove_from_combat(game, entity)
    for entity, controller in changed:
        game.say(say.CONTROL, controller, entity)
    return [Event(verb=Verb.GAIN_CONTROL, actor=controller, subject=entity) for entity, controller in changed]


def _return_from_exile(game: Game) -> list[Event]:
    """610.3"""
    if not game.state.exiled_until_gone:
        return []
    due = [held for held in game.state.exiled_until_gone if held[0] not in game.state.objects]
    game.state.exiled_until_gone = tuple(held for held in game.state.exiled_until_gone if held not in due)
    return [move(game, card, zone, rule="610.3") for _, card, zone in due if game.exists(card)]


def _phase_back_in(game: Game) -> list[Event]:
    """610.4"""
    if not (linked := game.state.linked):
        return []
    due = [key for key in linked if key[1] == HELD_PHASED_OUT and key[0] not in game.state.objects]
    found: list[Event] = []
    for holder, _ in due:
        tapped = linked.pop((holder, RETURNS_TAPPED), ())
        for thing in (game[one] for one in linked.pop((holder, HELD_PHASED_OUT)) if one in game.state.objects):
            if (under := thing.phased_out_under) is not None:
                found.append(StatusChange(verb=Verb.PHASE_IN, actor=under, subject=thing.id, rule="610.4"))
                found += [StatusChange(verb=Verb.TAP, subject=thing.id)] * (thing.id in tapped and not thing.tapped)
    return found


def set_time(game: Game, time: str, rule: str = "") -> list[Event]:
    """Make it day or night (731), and give the event that announces it."""
    if game.state.time == time:
        return []
    changes, game.state.time = game.state.time is not None, time
    game.changed()
    game.say(say_turn.TIME, rule=rule, time=time)
    return [Event(verb=Verb.KEYWORD_ACTION, detail=f"{'change to' if changes else 'begin with'} {time}")]


def _follow_day_and_night(game: Game) -> list[Event]:
    """702.145c-g"""
    seen = survey(game)
    if "daybound" not in seen.keywords and "nightbound" not in seen.keywords:
        return []
    either = dict.fromkeys(seen.having("nightbound"), False) | dict.fromkeys(seen.having("daybound"), True)
    bound = {one: by_day for one, by_day in either.items() if game[one].card.layout == "transform"}
    if bound and game.state.time is None:
        return set_time(game, "day" if any(bound.values()) else "night", "702.145d")
    night = game.state.time == "night"
    wrong_face = [one for one, by_day in bound.items() if by_day == night and by_day == (game[one].face != 1)]
    return [StatusChange(verb=Verb.TRANSFORM, subject=one, rule="702.145c") for one in wrong_face]


CONSEQUENCES: list[Callable[[Game], list[Event]]] = [
    _leave_the_game, _notice_control_changes, _return_from_exile, _follow_day_and_night, designations.ascend,
    designations.return_for_new_monarch, _phase_back_in,
]  # fmt: skip
