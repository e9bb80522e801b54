"""Assigning and dealing combat damage (510)."""

from itertools import islice, permutations

from engine.abilities.rule_changes import AssignsDamage
from engine.game import ask
from engine.game.choices import Division
from engine.game.errors import Reason
from engine.game.events import Damage
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.wording import turn as say
from engine.rules import banding
from engine.rules.happen import happen
from engine.rules.in_force import as_though, rules_on

_MOST_ORDERS = 24


def first_strikers(game: Game) -> frozenset[Id]:
    combat = game.state.combat
    views = {creature: game.view(creature) for creature in (*combat.attackers, *combat.blockers)}
    return frozenset(
        creature for creature, view in views.items() if view.has("first strike") or view.has("double strike")
    )


def deal_combat_damage(game: Game, first_strike: bool) -> None:
    combat = game.state.combat
    creatures = [*combat.attackers, *sorted(combat.blockers)]
    if first_strike:
        game.state.combat = combat._replace(struck_first=first_strikers(game))
        creatures = [one for one in creatures if one in first_strikers(game)]
        game.say(say.FIRST_STRIKE)
    else:  # 510.4
        creatures = [
            one for one in creatures if one not in (combat.struck_first or ()) or game.view(one).has("double strike")
        ]
    with game.because(game.say(say.COMBAT_DAMAGE)):
        assigned: list[Damage] = []
        for creature in creatures:
            shares = _assign(game, creature, assigned)
            assigned += [
                Damage(actor=creature, subject=to, amount=amount, detail="combat") for to, amount in shares.items()
            ]
        happen(game, assigned)


def _assign(game: Game, creature: Id, earlier: list[Damage]) -> dict[Id, int]:
    combat, view, player = game.state.combat, game.view(creature), game.controller(creature)
    changes = {found.rule.by for found in rules_on(game, creature, AssignsDamage)}
    total = 0 if "nothing" in changes else view.toughness if "toughness" in changes else view.power
    if total <= 0:
        return {}
    attacked = combat.attackers.get(creature)
    beyond = [attacked] if attacked is not None and game.exists(attacked) and attacked not in combat.left else []
    if attacked is not None and (
        creature not in combat.blocked
        or (
            as_though(game, creature, "it were unblocked")
            and ask.yes_or_no(game, player, "assign damage as though unblocked", creature)
        )
    ):
        return dict.fromkeys(beyond, total)  # 510.1b
    foes = [sum(pair) - creature for pair in combat.blocks if creature in pair]
    recipients = foes + beyond * view.has("trample")  # 702.19b
    if len(recipients) < 2:
        return dict.fromkeys(recipients, total)
    if len(foes) > 1:
        game.say(say.DIVIDES_FREELY, creature, rule="510.1d" if attacked is None else "510.1c")
    lethal = [_lethal(game, creature, foe, earlier) for foe in foes]

    def why_not(shares: tuple[int, ...]) -> Reason | None:
        if sum(shares) != total:
            return game.reason("{0} must assign exactly {total} damage.", "510.1a", creature, total=total)
        if sum(shares[len(foes) :]) and any(share < needed for share, needed in zip(shares, lethal, strict=False)):
            return game.reason(
                "{0} must assign lethal damage to every blocker before any tramples over.", "702.19b", creature
            )
        return None

    candidates = [
        _lethal_in_order(total, order, lethal, len(recipients))
        for order in islice(permutations(range(len(foes))), _MOST_ORDERS)
    ]
    if (other := banding.divider(game, creature, foes)) is not None:
        all_on_one = [tuple(total * (to == foe) for to in recipients) for foe in foes]
        player, candidates = other, all_on_one + candidates
    decision = Division(
        player,
        f"for {game.name(creature)}'s combat damage",
        total,
        recipients,
        list(dict.fromkeys(candidates)),
        why_not,
        creature,
    )
    return dict(zip(recipients, game.chooser.divide(decision), strict=True))


def _lethal(game: Game, source: Id, creature: Id, earlier: list[Damage]) -> int:
    """702.2c, 702.19b"""
    assigned = [one for one in earlier if one.subject == creature and one.amount]
    if any(game.view(one.actor).has("deathtouch") for one in assigned):
        return 0
    needed = max(0, game.view(creature).toughness - game[creature].damage - sum(one.amount for one in assigned))
    return min(needed, 1) if game.view(source).has("deathtouch") else needed


def _lethal_in_order(total: int, order: tuple[int, ...], lethal: list[int], places: int) -> tuple[int, ...]:
    shares = [0] * places
    for place in order:
        shares[place] = min(lethal[place], total - sum(shares))
    shares[-1 if places > len(lethal) else order[-1]] += total - sum(shares)
    return tuple(shares)
