"""Another player paying for part of a spell with assist (702.132a)."""

from engine.abilities.mana import ManaCost
from engine.abilities.rule_changes.paying import Assisted
from engine.game import ask
from engine.game.choices import Number, Topic
from engine.game.context import Context
from engine.game.objects import Id, Mana
from engine.rules.ability_kinds import is_casting
from engine.rules.in_force import rules_on
from engine.rules.mana_payment import can_pay, pay_mana
from engine.rules.spending import Bill


def assistance(context: Context, bill: Bill) -> tuple[Bill, tuple[Mana, ...]]:
    """What is left to pay, and the mana that the other player spent. By default they help only if it is needed."""
    game, spell, generic = context.game, context.source, bill.cost.generic
    if not generic or not is_casting(context.frame) or not rules_on(game, spell, Assisted):
        return bill, ()

    def rest(share: int) -> Bill:
        return bill._replace(cost=ManaCost(generic - share, bill.cost.symbols))

    def as_helper(player: Id) -> Context:
        return Context(game, context.frame._replace(actor=player))

    short = next((share for share in range(generic + 1) if can_pay(context, rest(share))), 0)
    others = [player for player in game.in_turn_order() if player != context.you]
    able = [one for one in others if short and can_pay(as_helper(one), bill._replace(cost=ManaCost(short)))]
    others.sort(key=lambda one: (one not in able, game.are_opponents(context.you, one)))
    usual = min(1, len(able))
    for helper in ask.some(game, context.you, "to assist", others, 0, 1, spell, Topic.COST, usual, open=bool(able)):
        decision = Number(helper, Topic.NUMBER, "as the mana to assist with", short or generic, 0, generic, spell)
        share = game.chooser.number(decision)
        return rest(share), pay_mana(as_helper(helper), bill._replace(cost=ManaCost(share)))
    return bill, ()
