"""Optional costs to attack (508.1g, 701.43d)."""

from collections.abc import Iterable

from engine.abilities.markers import AsItAttacks
from engine.game import ask
from engine.game.context import perform
from engine.game.game import Game
from engine.game.objects import Id
from engine.rules.in_force import rules_on


def offer_optional_costs(game: Game, attackers: Iterable[Id]) -> None:
    for attacker in attackers:
        for found in rules_on(game, attacker, AsItAttacks):
            if ask.yes_or_no(
                game, found.context.you, f"exert {game.name(attacker)}", attacker, False, words=("exert",)
            ):
                perform(found.rule.effect, found.context)
