"""Pairing creatures (702.95)."""

from collections.abc import Sequence

from engine.abilities import keyworded
from engine.game.context import (
    Context,
    entities,
    fits,
    perform,
    present_permanents,
)
from engine.game.objects import Id
from engine.rules import soulbond
from engine.rules.happen import settle


@entities.register
def _soulmate(ref: keyworded.Soulmate, context: Context) -> Sequence[Id]:
    return soulbond.mates(context.game, context.source)


@fits.register
def _paired(wanted: keyworded.Paired, entity: Id, context: Context) -> bool:
    return any(fits(wanted.other, mate, context) for mate in soulbond.mates(context.game, entity))


@perform.register
def _pair(effect: keyworded.Pair, context: Context) -> None:
    for other in present_permanents(effect.other, context):
        soulbond.pair(context.game, context.source, other)
    settle(context.game)
