"""Damage that is dealt as though its source had infect or wither (609.4)."""

from engine.abilities.replacements import DealtAsThough
from engine.game.context import Match, match
from engine.game.event import Event
from engine.game.game import Game
from engine.rules.in_force import rules_of


def dealt_with(game: Game, damage: Event, keyword: str) -> bool:
    """Whether the damage has the results of a source with this keyword."""
    return game.view(damage.actor).has(keyword) or any(
        found.rule.keyword == keyword and isinstance(match(found.rule.event, damage, found.context), Match)
        for found in rules_of(game, DealtAsThough)
    )
