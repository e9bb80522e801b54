"""Declaring blockers (509)."""

from collections.abc import Sequence
from itertools import combinations

from engine.abilities.rule_changes.restrictions import (
    BlockedByAll,
    BlockerCount,
    ExtraBlocks,
    MustBeBlocked,
    MustBlockEach,
)
from engine.abilities.terms import Verb
from engine.game.context import count, fits
from engine.game.errors import Reason
from engine.game.event import Event
from engine.game.events import NotBlocked
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.trace import counted, listed
from engine.game.wording import turn as say
from engine.rules.attacking import requirements
from engine.rules.banding import with_bands
from engine.rules.declarations import (
    Declaration,
    Objection,
    Pair,
    Requirement,
    Rules,
    company_objection,
    legalize,
    pay_taxes,
)
from engine.rules.happen import happen
from engine.rules.in_force import Found, as_though, forbidden, rules_on


def cant_block(game: Game, creature: Id, attacker: Id) -> Reason | None:
    combat = game.state.combat
    if not game.is_a(creature, "Creature") or game.is_a(creature, "Battle"):
        return game.reason("{0} isn't a creature that can block.", "509.1a", creature)
    if game[creature].tapped and not as_though(game, creature, "it could block untapped"):
        return game.reason("{0} is tapped, so it can't block.", "509.1a", creature)
    if attacker not in combat.attackers:
        return game.reason("{0} isn't attacking.", "509.1a", attacker)
    if game.controller(creature) not in game.team(combat.defending[attacker]):
        return game.reason(
            "{0} isn't attacking {1} or anything {1} {1:defend}.", "509.1a", attacker, game.controller(creature)
        )
    return forbidden(game, Verb.BLOCK, creature, attacker, "509.1b") or forbidden(
        game, Verb.BLOCK, game.controller(creature), rules="509.1b"
    )


def _capacity(game: Game, creature: Id) -> int:
    every = len(game.state.combat.attackers)
    extras = rules_on(game, creature, ExtraBlocks)
    return min(every, 1 + sum(every if rule.count is None else count(rule.count, own) for rule, own, _ in extras))


def _objection(game: Game, declared: Declaration) -> Objection | None:
    for pair in declared:
        if reason := cant_block(game, *pair):
            return pair, reason
    for pair in reversed(declared):
        creature, attacker = pair
        if sum(one == creature for one, _ in declared) > _capacity(game, creature):
            return pair, game.reason("{0} can't block that many creatures.", "509.1a", creature)
        blockers = sum(other == attacker for _, other in declared)
        for found in rules_on(game, attacker, BlockerCount):
            if not found.rule.least <= blockers <= (found.rule.most or blockers):
                return pair, found.reason(
                    "{0} can't be blocked by {number}", "509.1b", attacker, number=counted(blockers, "creature")
                )
    return company_objection(game, Verb.BLOCK, declared, "509.1b")


def _must_be_blocked(attacker: Id, found: Found[MustBeBlocked]) -> Requirement:
    by = found.rule.by
    return lambda declared: any(
        other == attacker and (by is None or fits(by, one, found.context)) for one, other in declared
    )


def _includes(pair: Pair) -> Requirement:
    return lambda declared: pair in declared


def declare(game: Game, stated: Sequence[Pair]) -> list[Objection]:
    """Declare the blocks nearest to the stated ones. Raises `IllegalAction` if their costs can't be paid."""
    combat = game.state.combat
    defenders = [
        one for one in game.in_turn_order() if any(one in game.team(player) for player in combat.defending.values())
    ]
    creatures = [one for player in defenders for one in game.permanents(player) if game.is_a(one, "Creature")]

    def options() -> dict[Id, list[Declaration]]:
        legal = {
            one: [(one, attacker) for attacker in combat.attackers if not cant_block(game, one, attacker)]
            for one in creatures
        }
        return {
            one: [chosen for size in range(_capacity(game, one)) for chosen in combinations(pairs, size + 1)]
            for one, pairs in legal.items()
        }

    required = requirements(game, Verb.BLOCK, creatures)
    required += [
        _must_be_blocked(one, found) for one in combat.attackers for found in rules_on(game, one, MustBeBlocked)
    ]
    required += [
        _includes((one, attacker))
        for one in creatures
        for _ in rules_on(game, one, MustBlockEach)
        for attacker in combat.attackers
    ]
    required += [
        _includes((one, attacker))
        for attacker in combat.attackers
        for _ in rules_on(game, attacker, BlockedByAll)
        for one in creatures
    ]
    rules = Rules(Verb.BLOCK, "509.1c", options, required, lambda declared: _objection(game, declared))
    declared, objections = legalize(game, defenders[0] if defenders else game.state.active, tuple(stated), rules)
    blocks = listed([f"{game.name(creature)} blocks {game.name(attacker)}" for creature, attacker in declared])
    with game.because(game.say(say.BLOCKS, blocks=blocks) if declared else game.say(say.NO_BLOCKS)):
        pay_taxes(game, Verb.BLOCK, declared)
        declared = with_bands(game, declared)
        blocked = frozenset(attacker for _, attacker in declared)
        game.state.combat = combat = game.state.combat._replace(
            blocks=declared,
            blockers=frozenset(creature for creature, _ in declared),
            blocked=blocked,
            blocks_declared=True,
        )
        game.changed()
        unblocked = [
            NotBlocked(actor=attacker, subject=to)
            for attacker, to in combat.attackers.items()
            if attacker not in blocked
        ]
        happen(
            game,
            [
                *(Event(verb=Verb.BLOCK, actor=creature, subject=attacker) for creature, attacker in declared),
                *unblocked,
            ],
        )
    return objections
