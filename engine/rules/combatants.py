"""Who is attacking, blocking and being attacked (506)."""

from engine.game.game import Game, is_player
from engine.game.objects import Id


def defending_player(game: Game, attacked: Id) -> Id:
    if is_player(attacked):
        return attacked
    protector = game[attacked].protector
    return game.controller(attacked) if protector is None else protector  # 310.9d


def remove_from_combat(game: Game, entity: Id) -> None:
    """506.4. A blocked attacker stays blocked (509.1h)."""
    combat = game.state.combat
    if combat.attackers or combat.blockers:
        game.state.combat = combat._replace(
            attackers={attacker: attacked for attacker, attacked in combat.attackers.items() if attacker != entity},
            blocks=tuple(pair for pair in combat.blocks if entity not in pair),
            blockers=combat.blockers - {entity},
            left=combat.left | {entity},
        )
        game.changed()


def add_attacker(game: Game, attacker: Id, attacked: Id) -> None:
    combat = game.state.combat
    game.state.combat = combat._replace(
        attackers={**combat.attackers, attacker: attacked},
        defending={**combat.defending, attacker: defending_player(game, attacked)},
    )
    game.changed()
