"""Declaring attackers (508)."""

from collections.abc import Sequence

from engine.abilities.node import Filter
from engine.abilities.rule_changes import Must
from engine.abilities.terms import Verb
from engine.game.context import Context, fits
from engine.game.errors import Reason
from engine.game.event import Event
from engine.game.events import StatusChange
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.trace import listed
from engine.game.wording import turn as say
from engine.rules.activation_limits import is_summoning_sick
from engine.rules.commit import add_attacker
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
from engine.rules.in_force import forbidden, rules_on
from engine.rules.moving import attackable


def cant_attack(game: Game, creature: Id, defender: Id) -> Reason | None:
    player = game.controller(creature)
    if not game.is_a(creature, "Creature") or game.is_a(creature, "Battle"):
        return game.reason("{0} isn't a creature that can attack.", "508.1a", creature)
    if not game.is_active(player):
        return game.reason(
            "Only the active player's creatures attack, and {0} {0:control} {1}.", "508.1a", player, creature
        )
    if game[creature].tapped:
        return game.reason("{0} is tapped, so it can't attack.", "508.1a", creature)
    if is_summoning_sick(game, creature):
        return game.reason(
            "{0} hasn't been under {1:'s} control since {1:their} turn began.", "302.6 508.1a", creature, player
        )
    if defender not in attackable(game, player):
        return game.reason("{0} can't be attacked by {1}.", "508.1b 506.2", defender, player)
    return forbidden(game, Verb.ATTACK, creature, defender, "508.1c")


def requirements(game: Game, verb: Verb, creatures: Sequence[Id]) -> list[Requirement]:
    def requirement(creature: Id, to: Filter | None, context: Context) -> Requirement:
        return lambda declared: any(
            one == creature and (to is None or fits(to, other, context)) for one, other in declared
        )

    return [
        requirement(creature, found.rule.to, found.context)
        for creature in creatures
        for found in rules_on(game, creature, Must)
        if found.rule.verb is verb
    ]


def declare(game: Game, stated: Sequence[Pair]) -> list[Objection]:
    """Declare the attack nearest to the stated one. Raises `IllegalAction` if its costs can't be paid."""
    active = game.state.active
    creatures = [one for player in game.team(active) for one in game.permanents(player) if game.is_a(one, "Creature")]

    def objection(declared: Declaration) -> Objection | None:
        alone = next(((pair, reason) for pair in declared if (reason := cant_attack(game, *pair))), None)
        return alone or company_objection(game, Verb.ATTACK, declared, "508.1c")

    def options() -> dict[Id, list[Declaration]]:
        return {
            one: [((one, to),) for to in attackable(game, active) if not cant_attack(game, one, to)]
            for one in creatures
        }

    rules = Rules(Verb.ATTACK, "508.1d", options, requirements(game, Verb.ATTACK, creatures), objection)
    declared, objections = legalize(game, active, tuple(stated), rules)
    if declared:
        attacks = listed([f"{game.name(creature)} at {game.name(defender)}" for creature, defender in declared])
        with game.because(game.say(say.ATTACKS, active, attacks=attacks)):
            tapping = [creature for creature, _ in declared if not game.view(creature).has("vigilance")]
            happen(
                game,
                [StatusChange(verb=Verb.TAP, actor=active, subject=creature, rule="508.1f") for creature in tapping],
            )
            pay_taxes(game, Verb.ATTACK, declared)
            declared = tuple(pair for pair in declared if game.on_battlefield(pair[0]))
            for pair in declared:
                add_attacker(game, *pair)
            happen(game, [Event(verb=Verb.ATTACK, actor=creature, subject=defender) for creature, defender in declared])
    return objections
