"""Permanents that an effect changes as it puts them onto the battlefield (611.2e)."""

from engine.abilities import filters, flow, refs
from engine.abilities.actions.continuous import EntersAs
from engine.abilities.node import Filter
from engine.effects.lasting import fixed_for, tell
from engine.game.context import (
    Context,
    fits,
    perform,
    possible,
)
from engine.game.events import Move
from engine.game.objects import Id
from engine.rules.durations import begin_effect


class _CameAfter(Filter):
    """A new object that a card became after `last` was made."""

    last: Id


@fits.register
def _came_after(wanted: _CameAfter, entity: Id, context: Context) -> bool:
    return entity > wanted.last >= context.game[entity].identity


@possible.register
def _enters_as_possible(effect: EntersAs, context: Context) -> bool:
    return possible(effect.effect, context)


@perform.register
def _enters_as(effect: EntersAs, context: Context) -> None:
    """611.2e: the effect is there first, so that replacement effects and triggers see what enters as changed."""
    game, earlier = context.game, len(context.frame.done)
    traits = fixed_for(list(effect.traits), context.source, context)
    begin_effect(
        game, context.frame, refs.All(filters.every(filters.PERMANENT, _CameAfter(game.state.next_id))), traits
    )
    stamp = game.state.clock
    perform(effect.effect, context)
    game.state.effects = tuple(one for one in game.state.effects if one.timestamp != stamp)
    game.changed()
    moves = context.frame.done[earlier:]
    if entered := [one.new for one in moves if isinstance(one, Move) and game.on_battlefield(one.new)]:
        begin_effect(game, context.frame, refs.Exactly(tuple(entered)), traits)
        tell(traits, entered, flow.FOREVER, context)
