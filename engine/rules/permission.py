"""Who may play a card, in which ways, and when (601.3, 305.1-2)."""

from engine.abilities import conditions
from engine.abilities.cards import BOTH_HALVES
from engine.abilities.node import find
from engine.abilities.rule_changes import CastOnlyIf, ExtraLands, MayPlay, SpellLimit, Way
from engine.abilities.terms import Verb, Zone
from engine.game.context import fits, holds, players
from engine.game.errors import Reason
from engine.game.game import Game
from engine.game.objects import Id
from engine.rules.activation_limits import not_sorcery_timing
from engine.rules.in_force import as_though, forbidden, rules_on

NORMALLY = Way("")


def playable_faces(game: Game, card: Id) -> list[int]:
    """The faces or halves between which its player chooses (709.3, 712.11b, 715.3)."""
    printed = game[card].card
    return list(range(len(printed.faces))) if printed.layout in ("split", "modal_dfc", "adventure") else [0]


def _permissions(game: Game, player: Id, card: Id) -> list[MayPlay]:
    thing = game[card]
    found = [one.rule for one in rules_on(game, card, MayPlay) if player in players(one.rule.player, one.context)]
    at_home = thing.zone is Zone.HAND or (thing.zone is Zone.COMMAND and thing.identity in game.state.commanders)
    return [MayPlay()] * (at_home and thing.owner == player) + found


def ways_to_cast(game: Game, player: Id, card: Id, face: int) -> list[Way]:
    """The normal way comes first, if it is allowed."""
    with game.trying():
        if len(game[card].card.faces) > 1:
            game.put(game[card]._replace(face=face))  # 601.3e
        permissions = [one for one in _permissions(game, player, card) if one.spells]
        ways = [one.way for one in permissions if one.way]
        if any(one.way is None for one in permissions):
            ways = [NORMALLY, *(found.rule for found in rules_on(game, card, Way)), *ways]
    return list(dict.fromkeys(ways))


def wrong_time_to_cast(game: Game, player: Id, spell: Id) -> Reason | None:
    if game.is_a(spell, "Instant") or as_though(game, spell, "it had flash"):
        return None
    rule = "307.1" if game.is_a(spell, "Sorcery") else "302.1" if game.is_a(spell, "Creature") else ""
    return not_sorcery_timing(game, player, f"{game.name(player)} can cast {game.name(spell)}", f"117.1a {rule}", spell)


def prohibited(game: Game, player: Id, spell: Id) -> Reason | None:
    for only in rules_on(game, spell, CastOnlyIf):
        if not holds(only.rule.condition, only.context):
            return only.reason(
                "{0} can't be cast now", "601.3", spell, timing=bool(find(only.rule.condition, conditions.Timing))
            )
    for limit in rules_on(game, player, SpellLimit):
        earlier = [event.subject for event in game.this_turn if event.verb is Verb.CAST and event.actor == player]
        counted = [one for one in (*earlier, spell) if fits(limit.rule.spells, one, limit.context)]
        if spell in counted and len(counted) > limit.rule.most:
            return limit.reason("{0} can't cast another such spell this turn", "601.3", player)
    return forbidden(game, Verb.CAST, player, spell, "601.3")


def cant_play_land(game: Game, player: Id, card: Id, face: int) -> Reason | None:
    with game.trying():
        game.put(game[card]._replace(face=face if len(game[card].card.faces) > 1 else BOTH_HALVES))
        if not any(one.lands for one in _permissions(game, player, card)):
            return game.reason(
                "Nothing lets {0} play {1} from the {zone}.", "305.1", player, card, zone=game[card].zone
            )
    if reason := not_sorcery_timing(game, player, f"{game.name(player)} can play a land", "305.1"):
        return reason
    played = sum(event.verb is Verb.PLAY_LAND and event.actor == player for event in game.this_turn)
    if played > sum(found.rule.count for found in rules_on(game, player, ExtraLands)):
        return game.reason("{0} {0:have} no land play left this turn.", "305.2", player)
    return forbidden(game, Verb.PLAY_LAND, player, card)
