"""When each condition holds."""

from engine.abilities import conditions, filters, refs
from engine.abilities.node import Filter
from engine.effects.filtering import COMPARE
from engine.game.context import Context, fits, holds, known, number, select
from engine.game.events import StepBegins
from engine.game.objects import Id
from engine.rules import permission
from engine.rules.activation_limits import not_sorcery_timing


@holds.register
def _all(condition: conditions.AllOf, context: Context) -> bool:
    return all(holds(part, context) for part in condition.conditions)


@holds.register
def _any(condition: conditions.AnyOf, context: Context) -> bool:
    return any(holds(part, context) for part in condition.conditions)


@holds.register
def _untrue(condition: conditions.Untrue, context: Context) -> bool:
    return not holds(condition.condition, context)


def _is_about_place(wanted: Filter) -> bool:
    if isinstance(wanted, filters.Or):
        return all(map(_is_about_place, wanted.filters))
    parts = filters.conjuncts(wanted)
    located = [isinstance(part, filters.InZone) for part in parts if not isinstance(part, filters.OwnedBy)]
    return bool(located) and all(located)


def _differ(wanted: Filter, cards: list[Id], context: Context) -> bool:
    """607.3: each would then need its own answer."""
    return len({fits(wanted, card, context) for card in cards}) > 1


@holds.register
def _fits(condition: conditions.Fits, context: Context) -> bool:
    game = context.game
    if condition.what == refs.Linked("exiled") and _differ(condition.filter, known(condition.what, context), context):
        game.unsimulated[game[context.source].card.name, "A condition that only some of the exiled cards meet"] = None
    if _is_about_place(condition.filter):  # Where it is now, not where it last was.
        found = [context.trail(entity)[-1] for entity in select(condition.what, context)]
        return any((game.exists(one) or one in game.arriving) and fits(condition.filter, one, context) for one in found)
    return any(fits(condition.filter, entity, context) for entity in known(condition.what, context))


@holds.register
def _for_some(condition: conditions.ForSome, context: Context) -> bool:
    return any(holds(condition.condition, context.about(entity)) for entity in select(condition.what, context))


@holds.register
def _holds(condition: conditions.Holds, context: Context) -> bool:
    return COMPARE[condition.comparison](number(condition.left, context), number(condition.right, context))


@holds.register
def _did(condition: conditions.Did, context: Context) -> bool:
    return context.did


@holds.register
def _during(condition: conditions.During, context: Context) -> bool:
    game = context.game
    theirs = condition.whose is None or any(
        fits(condition.whose, player, context) for player in game.team(game.state.active)
    )
    if condition.first and any(
        isinstance(event, StepBegins) and event.step not in (condition.steps or ())
        for event in game.state.log[game.state.turn_began_at :]
    ):
        return False
    return theirs and (condition.steps is None or game.state.step in condition.steps)


@holds.register
def _sorcery_timing(condition: conditions.SorceryTiming, context: Context) -> bool:
    return not_sorcery_timing(context.game, context.you, "", "") is None


@holds.register
def _instant_timing(condition: conditions.InstantTiming, context: Context) -> bool:
    return context.game.state.priority == context.you


@holds.register
def _could_begin_casting(condition: conditions.CouldBeginCasting, context: Context) -> bool:
    game, player, card = context.game, context.you, context.source
    return not (permission.wrong_time_to_cast(game, player, card) or permission.prohibited(game, player, card))


@holds.register
def _time(condition: conditions.ItIs, context: Context) -> bool:
    return context.game.state.time == condition.time
