"""Bands of attacking creatures (702.22)."""

from engine.game import ask
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.trace import Phrase, listed

BAND = Phrase("turn_action", "{members} attack as a band.", "702.22c")
BAND_BLOCKED = Phrase("note", "{0} is blocked by {1} too, being in the same band.", "702.22h")
DIVIDES = Phrase("note", "Because of banding, {0} {0:divide} the combat damage of {1}.")


def _has_banding(game: Game, creature: Id) -> bool:
    return game.view(creature).has("banding")


def form_bands(game: Game) -> None:
    """702.22c-d. The default is none."""
    state, attackers = game.state, game.state.combat.attackers
    for leader in [one for one in attackers if _has_banding(game, one)]:
        band, taken = [leader], {one for band in state.bands for one in band}
        while leader not in taken:
            full = not all(_has_banding(game, one) for one in band)
            options = [
                one
                for one, defender in attackers.items()
                if defender == attackers[leader]
                and one not in (*taken, *band)
                and (_has_banding(game, one) or not full)
            ]
            joining = ask.some(game, state.active, f"to band with {game.name(leader)}", options, 0, 1, leader, usual=0)
            if not joining:
                break
            band += joining
        if len(band) > 1:
            state.bands += (tuple(band),)
            game.say(BAND, members=listed([game.name(one) for one in band]))


def band_of(game: Game, attacker: Id) -> list[Id]:
    """The attacker, and the others of its band that are still attacking (702.22f)."""
    band = next((band for band in game.state.bands if attacker in band), (attacker,))
    return [one for one in band if one in game.state.combat.attackers]


def with_bands(game: Game, blocks: tuple[tuple[Id, Id], ...]) -> tuple[tuple[Id, Id], ...]:
    """702.22h"""
    spread = dict.fromkeys((blocker, member) for blocker, attacker in blocks for member in band_of(game, attacker))
    added = tuple(pair for pair in spread if pair not in blocks)
    for blocker, member in added:
        game.say(BAND_BLOCKED, member, blocker)
    return blocks + added


def divider(game: Game, creature: Id, foes: list[Id]) -> Id | None:
    """Who divides the creature's combat damage instead of its controller (702.22j-k)."""
    for foe in foes:
        if _has_banding(game, foe):
            rule = "702.22j" if creature in game.state.combat.attackers else "702.22k"
            game.say(DIVIDES, game.controller(foe), creature, rule=rule)
            return game.controller(foe)
    return None
