"""Declaring attackers (508)."""

from collections.abc import Iterable, Sequence

from engine.abilities.node import Filter
from engine.abilities.permanent_actions import AsItAttacks
from engine.abilities.rule_changes.restrictions import Goaded, Must, MustAttackWith
from engine.abilities.terms import Verb
from engine.game import ask
from engine.game.context import Context, fits, perform
from engine.game.errors import Reason
from engine.game.event import Event
from engine.game.events import StatusChange
from engine.game.game import Game, is_player
from engine.game.objects import Id
from engine.game.trace import listed
from engine.game.wording import turn as say
from engine.rules.activation_limits import is_summoning_sick
from engine.rules.banding import form_bands
from engine.rules.combatants import add_attacker, defending_player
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
from engine.rules.in_force import as_though, barred, forbidden, rules_on
from engine.rules.moving import attackable


def cant_attack(game: Game, creature: Id, defender: Id) -> Reason | None:
    player = game.controller(creature)
    if not game.is_a(creature, "Creature") and game.view(creature).has("crew"):
        return game.reason(
            "{0} isn't a creature that can attack: it has to be crewed first.", "508.1a 702.122a", creature
        )
    if not game.is_a(creature, "Creature") or game.is_a(creature, "Battle"):
        return game.reason("{0} isn't a creature that can attack.", "508.1a", creature)
    if not game.is_active(player):
        return game.reason(
            "Only the active player's creatures attack, and {0} {0:control} {1}.", "508.1a", player, creature
        )
    if game[creature].tapped:
        return game.reason("{0} is tapped, so it can't attack.", "508.1a", creature)
    if is_summoning_sick(game, creature) and not as_though(game, creature, "it could attack with haste"):
        return game.reason(
            "{0} hasn't been under {1:'s} control since {1:their} turn began.", "302.6 508.1a", creature, player
        )
    if defender not in game.opponents(player) and defender not in attackable(game, player):
        return game.reason("{0} can't be attacked by {1}.", "508.1b 506.2", defender, player)
    # 508.5: "defending player" in a restriction is the one that it would attack.
    combat = game.state.combat
    game.state.combat = combat._replace(defending={**combat.defending, creature: defending_player(game, defender)})
    try:
        return forbidden(game, Verb.ATTACK, creature, defender, "508.1c") or barred(
            game, Verb.ATTACK, player, defender, "508.1c"
        )
    finally:
        game.state.combat = combat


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


def _attack_requirements(game: Game, creatures: Sequence[Id]) -> list[Requirement]:
    def attacks(some: Sequence[Id], not_at: Id | None = None) -> Requirement:
        return lambda declared: any(
            one in some and (not_at is None or (is_player(to) and to != not_at)) for one, to in declared
        )

    required = requirements(game, Verb.ATTACK, creatures)
    for creature in creatures:
        for goader in dict.fromkeys(found.context.you for found in rules_on(game, creature, Goaded)):  # 701.15b-d
            required += [attacks([creature]), attacks([creature], goader)]
    for player in game.team(game.state.active):
        own = [one for one in creatures if game.controller(one) == player]
        required += [attacks(own) for _ in rules_on(game, player, MustAttackWith)]
    return required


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

    rules = Rules(Verb.ATTACK, "508.1d", options, _attack_requirements(game, creatures), objection)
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
            form_bands(game)
            offer_optional_costs(game, [creature for creature, _ in declared])
            happen(game, [Event(verb=Verb.ATTACK, actor=creature, subject=defender) for creature, defender in declared])
    return objections


def offer_optional_costs(game: Game, attackers: Iterable[Id]) -> None:
    for attacker in attackers:
        for found in rules_on(game, attacker, AsItAttacks):
            if ask.yes_or_no(
                game, found.context.you, f"exert {game.name(attacker)}", attacker, False, words=("exert",)
            ):
                perform(found.rule.effect, found.context)
