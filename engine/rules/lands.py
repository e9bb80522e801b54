"""Playing a land (305)."""

from engine.abilities.rule_changes import ExtraLands
from engine.abilities.terms import Verb, Zone
from engine.game import ask
from engine.game.choices import Option, Topic
from engine.game.errors import Reason, require
from engine.game.events import Entry
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.wording import stack as say
from engine.rules.activation_limits import not_sorcery_timing
from engine.rules.happen import happen
from engine.rules.in_force import forbidden, rules_on
from engine.rules.moving import move
from engine.rules.permission import Permit, count_uses, permits, showing, where


def _land_permits(game: Game, player: Id, card: Id, face: int) -> list[Permit]:
    with showing(game, card, face):
        return [one for one in permits(game, player, card) if one.rule.lands and one.admits(card)]


def use_land_permission(game: Game, player: Id, card: Id, face: int) -> None:
    """Count the use of a limited permission, if the land needs one."""
    own = _land_permits(game, player, card, face)
    if own and all(permit.use for permit in own):
        sources = [(permit.context.source, permit.use) for permit in own if permit.use]
        choices = [(Option(f"the permission of {game.name(source)}", source), use) for source, use in sources]
        prompt = f"for {game.name(card)}"
        count_uses(game, [ask.one_of(game, player, prompt, choices, card, Topic.WAY) if choices[1:] else choices[0][1]])


def land_plays(game: Game, player: Id) -> tuple[int, int]:
    """How many have been used this turn, and how many there are (305.2)."""
    played = sum(event.verb is Verb.PLAY_LAND and event.actor == player for event in game.this_turn)
    return played, 1 + sum(found.rule.count for found in rules_on(game, player, ExtraLands))


def no_land_play(game: Game, player: Id, card: Id, face: int) -> Reason | None:
    """What stops a land being played even by an effect's instruction (305.2b, 305.3)."""
    if not game.is_active(player):
        return game.reason("{0} can play a land only in {0:their} own turn.", "305.3", player)
    played, allowed = land_plays(game, player)
    if played >= allowed:
        return game.reason("{0} {0:have} no land play left this turn.", "305.2", player)
    with showing(game, card, face):
        return forbidden(game, Verb.PLAY_LAND, player, card)


def cant_play_land(game: Game, player: Id, card: Id, face: int) -> Reason | None:
    if not _land_permits(game, player, card, face):
        return game.reason("Nothing lets {0} play {1} from {where}.", "305.1", player, card, where=where(game, card))
    untimely = not_sorcery_timing(game, player, f"{game.name(player)} can play a land", "305.1")
    return untimely or no_land_play(game, player, card, face)


def play_land(game: Game, player: Id, card: Id, face: int = 0) -> None:
    require(cant_play_land(game, player, card, face))
    use_land_permission(game, player, card, face)
    put_down(game, player, card, face)


def put_down(game: Game, player: Id, card: Id, face: int) -> None:
    """Play it, once that is known to be allowed."""
    with game.because(game.say(say.PLAYS_LAND, player, card)):
        happen(game, [move(game, card, Zone.BATTLEFIELD, Verb.PLAY_LAND, player, Entry(player, face=face))])
