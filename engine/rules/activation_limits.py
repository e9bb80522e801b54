"""When an activated ability may be activated (602.5, 606.3)."""

from engine.abilities import actions, conditions
from engine.abilities.ability import Activated, SpecialAction
from engine.abilities.activation import ActivationPermit
from engine.abilities.node import find
from engine.abilities.rule_changes import CantActivate
from engine.abilities.rule_changes.paying import MayNotActivate
from engine.abilities.terms import MAIN_PHASES, Zone
from engine.game.context import Context, fits, holds, players
from engine.game.errors import Reason
from engine.game.game import Game
from engine.game.objects import NOBODY, Frame, Id
from engine.game.wording.conditions import why_false
from engine.rules.ability_kinds import is_such
from engine.rules.in_force import as_though, rules_on


def not_sorcery_timing(game: Game, player: Id, what: str, rules: str, apart_from: Id = NOBODY) -> Reason | None:
    """307.1"""
    if not game.is_active(player):
        problem = game.reason("it is {0:'s} turn", "", game.state.active).text
    elif game.state.step not in MAIN_PHASES:
        problem = f"it is the {game.state.step}"
    elif any(entity != apart_from for entity in game.stack):
        problem = "the stack isn't empty"
    else:
        return None
    template = "{what} only in {0:their} own main phase with the stack empty, and {problem}."
    return game.reason(template, rules, player, timing=True, what=what, problem=problem[0].lower() + problem[1:])


def is_summoning_sick(game: Game, entity: Id) -> bool:
    """302.6"""
    view = game.view(entity)
    return (
        "Creature" in view.types
        and game[entity].summoning_sick
        and not view.has("haste")
        and not as_though(game, entity, "it had haste")
    )


def _permits(context: Context) -> list[str]:
    found = rules_on(context.game, context.source, ActivationPermit)
    return [one.rule.allows for one in found if is_such(one.rule.kind, context.frame, one.context)]


def too_new_to_tap(context: Context) -> bool:
    """302.6, for the {T} or {Q} in the cost of the context's ability."""
    return is_summoning_sick(context.game, context.source) and "no summoning sickness" not in _permits(context)


def _limits(context: Context, ability: Activated) -> list[tuple[tuple[object, ...], int, str, str]]:
    turn, source = context.game.state.turn, context.source
    limits: list[tuple[tuple[object, ...], int, str, str]] = []
    if ability.is_loyalty:
        limits.append(((source, "loyalty", turn), 1, "no more of its loyalty abilities this turn", "606.3"))
    if ability.per_turn:
        limits.append(((source, ability, turn), ability.per_turn, "that ability no more this turn", "602.5b"))
    if ability.per_game:
        limits.append(((source, ability), ability.per_game, "that ability no more", "602.5b"))
    permits = _permits(context) if limits else []
    more = ("two uses" in permits) + permits.count("another use")
    return [(key, most + more, words, rule) for key, most, words, rule in limits]


def count_activation(context: Context, ability: Activated) -> None:
    for key, *_ in _limits(context, ability):
        context.game.state.uses[key] = context.game.state.uses.get(key, 0) + 1


def unmet_restriction(context: Context, ability: Activated | SpecialAction) -> Reason | None:
    game, player = context.game, context.you
    for condition in ability.only_if:
        if isinstance(condition, conditions.SorceryTiming):
            reason = not_sorcery_timing(game, player, f"{game.name(player)} can do that", f"{ability.rule} 602.5d")
            if reason and "instant timing" not in _permits(context):
                return reason
        elif not holds(condition, context):
            template = "{0} doesn't allow that now, because {why}: “{text}”"
            timing = bool(find(condition, conditions.Timing))
            why, rules = why_false(condition, context), f"{ability.rule} 602.5"
            return game.reason(template, rules, context.source, timing=timing, why=why, text=ability.text)
    return None


def _banned(context: Context, ability: Activated) -> Reason | None:
    game, player, source = context.game, context.you, context.source
    for ban in rules_on(game, source, CantActivate):
        if (
            player in players(ban.rule.player, ban.context)
            and (ban.rule.even_mana or not ability.is_mana)
            and is_such(ban.rule.kind, context.frame, ban.context)
        ):
            return ban.reason("{0:'s} ability can't be activated", "602.5", source)
    for limit in rules_on(game, player, MayNotActivate):
        if is_such(limit.rule.kind, context.frame, limit.context):
            return limit.reason("{0} can't activate {1:'s} ability", "602.5", player, source)
    return None


def cant_activate(context: Context, ability: Activated) -> Reason | None:
    game, player, source = context.game, context.you, context.source
    if game[source].zone not in ability.zones:
        return game.reason("That ability of {0} doesn't work from the {zone}.", "113.6", source, zone=game[source].zone)
    if game.controller(source) != player and not ability.anyone:
        return game.reason("Only {0:'s} controller can activate its abilities.", "602.2", source)
    if ability.only_by and not fits(ability.only_by, player, Context(game, Frame(source, game.controller(source)))):
        return game.reason("{0} may not activate that ability of {1}.", "602.2", player, source)
    if reason := _banned(context, ability):
        return reason
    for key, most, words, rule in _limits(context, ability):
        if game.state.uses.get(key, 0) >= most:
            return game.reason(
                "{1} has been used already: {0} can activate {words}.", rule, player, source, words=words
            )
    if (
        ability.is_loyalty
        and "instant timing" not in _permits(context)
        and (reason := not_sorcery_timing(game, player, f"{game.name(player)} can activate a loyalty ability", "606.3"))
    ):
        return reason
    for symbol in (cost for cost in ability.costs if isinstance(cost, actions.TapSymbol)):
        if game[source].zone is Zone.BATTLEFIELD and game[source].tapped != symbol.untap:
            return game.reason(
                "{0} is already {state}.", "107.5", source, state="untapped" if symbol.untap else "tapped"
            )
        if too_new_to_tap(context):
            return game.reason(
                "{0} hasn't been under {1:'s} control since {1:their} turn began.", "302.6", source, player
            )
    return unmet_restriction(context, ability)
