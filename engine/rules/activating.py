"""Activating an ability (602) and taking special actions (116). The caller reverses an `IllegalAction`."""

from collections.abc import Callable
from dataclasses import replace

from engine.abilities import actions
from engine.abilities.ability import Activated, SpecialAction, expand
from engine.abilities.actions.continuous import Offers
from engine.abilities.activation import ActivationWay
from engine.abilities.node import Effect
from engine.abilities.terms import Verb
from engine.game import ask
from engine.game.choices import Moment, Option, Topic
from engine.game.context import Context, count, perform, possible
from engine.game.errors import IllegalAction, require
from engine.game.events import Activation, GameResult
from engine.game.game import Game
from engine.game.objects import Frame, Id
from engine.game.wording import stack as say
from engine.game.wording import turn as say_turn
from engine.rules import announcing
from engine.rules.ability_kinds import is_such
from engine.rules.activation_limits import cant_activate, count_activation, unmet_restriction
from engine.rules.costs import pay_total, total_cost
from engine.rules.happen import happen
from engine.rules.in_force import rules_on
from engine.rules.mana_sources import activate_for_mana
from engine.rules.modes import choose_modes

RULE_ACTIONS: list[Callable[[Game, Id], list[SpecialAction]]] = []
"""The special actions that the rules give an object, whatever its abilities."""


def activated_abilities(game: Game, entity: Id) -> list[Activated]:
    return [ability for ability in expand(game.view(entity).abilities) if isinstance(ability, Activated)]


def activate(game: Game, player: Id, source: Id, ability: Activated) -> None:
    context = Context(game, Frame(source, player, ability))
    announcing.refuse_unread(ability.effect, context)
    require(cant_activate(context, ability))
    if ability.is_mana:
        _announce_x(ability, context)
        _define_x(ability, context)
        activate_for_mana(game, player, source, ability, context.frame.x)
        return
    context = announcing.put_ability_on_stack(game, "activated ability", context.frame)
    entity = context.frame.stack_id
    game.say(say.BEGIN_ACTIVATING, player, entity, text=ability.text)
    effects, mode_costs = choose_modes(ability.effect, context)
    paid = _choose_costs(ability, context)
    _announce_x(replace(ability, costs=paid), context)
    announcing.announce_targets(effects, context)
    _define_x(ability, context)
    total = total_cost(context, [*paid, *mode_costs])
    game.players.observe(Moment.ANNOUNCED, entity)
    pay_total(context, total)
    count_activation(context, ability)
    announcing.record(context)
    words, targeted = announcing.targeting(game, entity)
    with game.because(game.say(say.ACTIVATES, player, entity, rule=ability.rule, how=words)):
        happen(game, [Activation(actor=player, subject=entity, frame=context.frame), *targeted])


def _choose_costs(ability: Activated, context: Context) -> tuple[Effect, ...]:
    """Its own costs, or an alternative that some effect offers. A cycled card is discarded either way."""
    game, source = context.game, context.source
    for way in rules_on(game, source, ActivationWay):
        if is_such(way.rule.kind, context.frame, way.context) and all(possible(one, context) for one in way.rule.costs):
            free = all(isinstance(one, actions.PayMana) and not one.cost.value for one in way.rule.costs)
            choices = [
                (Option("to pay the alternative cost", words=("alternative", "yes")), True),
                (Option("to pay the normal cost", words=("normal", "no")), False),
            ]
            if ask.one_of(
                game,
                context.you,
                f"for {game.name(source)}",
                choices[:: 1 if free else -1],
                source,
                Topic.WAY,
                open=not free,
            ):
                return (
                    *way.rule.costs,
                    *(one for one in ability.costs if isinstance(one, actions.Discard) and one.detail),
                )
    return ability.costs


def _define_x(ability: Activated, context: Context) -> None:
    if ability.x_is is not None:
        context.frame = context.frame._replace(x=count(ability.x_is, context))


def _announce_x(ability: Activated, context: Context) -> None:
    if ability.x_is is not None:
        return
    announcing.announce_x(ability.costs, context)
    if (context.frame.x or 0) < ability.least_x:
        template = "X can't be less than {least} for that ability of {0}."
        raise IllegalAction(context.game.reason(template, "107.3a", context.source, least=ability.least_x))


def special_actions(game: Game, entity: Id) -> list[SpecialAction]:
    """A face-down permanent offers those that it would have face up (702.37e)."""
    with game.trying():
        if game[entity].face_down:
            game.put(game[entity]._replace(face_down=False))
        abilities = expand(game.view(entity).abilities)
        own = [one for one in abilities if isinstance(one, SpecialAction) and game[entity].zone in one.zones]
    own += [one.rule.action for one in rules_on(game, entity, Offers) if isinstance(one.rule.action, SpecialAction)]
    return own + [action for offer in RULE_ACTIONS for action in offer(game, entity)]


def take_special_action(game: Game, player: Id, source: Id, action: SpecialAction) -> None:
    context = Context(game, Frame(source, player, action))
    require(unmet_restriction(context, action))
    offered_to = [one.context.you for one in rules_on(game, source, Offers) if one.rule.action == action]
    if offered_to and player not in offered_to:
        raise IllegalAction(game.reason("That effect lets only {0} end it.", "116.2c", offered_to[0]))
    with game.because(game.say(say.SPECIAL_ACTION, player, source, rule=action.rule, action=action.name)):
        announcing.announce_x(action.costs, context)
        pay_total(context, total_cost(context, action.costs))
        perform(action.effect, context)


def concede(game: Game, player: Id) -> None:
    """104.3a. It isn't an event that anything can stop or replace."""
    game.say(say_turn.CONCEDES, player)
    happen(game, [GameResult(verb=Verb.KEYWORD_ACTION, actor=player, detail="concede", rule="104.3a")])
