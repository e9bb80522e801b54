"""Sacrificing down to the fewest that a player has, or up to a total power (701.21)."""

from engine.abilities import actions, amounts, filters, flow, refs, sacrificing
from engine.abilities.piles import Pile
from engine.abilities.terms import Zone
from engine.game.context import Context, count, perform, possible
from engine.game.objects import Id
from engine.rules.targets import everything_that_fits
from engine.rules.totals import choose_totalling


@perform.register
def _even_out(effect: sacrificing.EvenOut, context: Context) -> None:
    game, in_hand = context.game, Zone.BATTLEFIELD not in filters.zones_of(effect.kind)
    own = filters.every(effect.kind, filters.OwnedBy(refs.ACTOR) if in_hand else filters.ControlledBy(refs.ACTOR))
    fewest = min(
        count(amounts.Count(refs.All(own)), Context(game, context.frame._replace(actor=player)))
        for player in game.in_turn_order()
    )
    keep = actions.Select(refs.Choose(own, fewest, fewest, name="kept"))
    rest = Pile(True, refs.All(own), without=(refs.Bound("kept"),))
    give_up = actions.Discard(rest) if in_hand else actions.Sacrifice(rest)
    perform(flow.By(refs.All(filters.PLAYER), flow.then(keep, give_up)), context)


def _powers(effect: sacrificing.SacrificeTotalling, context: Context) -> dict[Id, int]:
    own = everything_that_fits(filters.every(effect.kind, filters.ControlledBy(refs.ACTOR)), context)
    return {one: context.game.view(one).power for one in own}


@possible.register
def _enough_power(effect: sacrificing.SacrificeTotalling, context: Context) -> bool:
    return sum(max(0, power) for power in _powers(effect, context).values()) >= count(effect.power, context)


@perform.register
def _sacrifice_totalling(effect: sacrificing.SacrificeTotalling, context: Context) -> None:
    if possible(effect, context):
        total = count(effect.power, context)
        chosen = choose_totalling(context, _powers(effect, context), total, "to sacrifice", "power", "701.21a")
        perform(actions.Sacrifice(refs.Exactly(tuple(chosen))), context)
