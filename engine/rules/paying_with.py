"""Objects that pay in place of mana: convoke, improvise, delve and waterbend."""

from typing import NamedTuple

from engine.abilities import types
from engine.abilities.mana import ManaCost
from engine.abilities.rule_changes import PayWith
from engine.abilities.terms import Verb, Zone
from engine.game import ask
from engine.game.choices import Topic
from engine.game.context import Context
from engine.game.errors import IllegalAction
from engine.game.events import Move, StatusChange
from engine.game.objects import NOBODY, Id
from engine.game.wording import stack as say
from engine.rules.happen import do
from engine.rules.in_force import rules_on
from engine.rules.moving import move
from engine.rules.spending import Bill
from engine.rules.targets import everything_that_fits

_WATERBEND = "waterbend"


class Helper(NamedTuple):
    keyword: str
    rule: str
    kinds: tuple[str, ...] = ()
    """The colours of mana that it can stand for, besides generic."""
    exile: bool = False

    @property
    def bends(self) -> bool:
        return self.keyword == _WATERBEND


def helpers_for(context: Context, bill: Bill) -> dict[Id, Helper]:
    game = context.game
    helpers = {
        one: Helper(_WATERBEND, "701.67a")
        for one in (game.permanents(context.actor) if bill.waterbend else ())
        if not game[one].tapped and not game.view(one).types.isdisjoint(("Artifact", "Creature"))
    }
    rules = rules_on(game, bill.purpose, PayWith) if bill.purpose != NOBODY else []
    for found in sorted(rules, key=lambda one: one.rule.colored):
        for one in everything_that_fits(found.rule.what, context):
            kinds = tuple(types.LETTER_OF[color] for color in sorted(game.view(one).colors) if found.rule.colored)
            helpers[one] = Helper(found.rule.name, found.cited, kinds, found.rule.exile)
    return helpers


def announce_help(context: Context, bill: Bill, helpers: dict[Id, Helper]) -> Bill:
    """Use the helpers that the player names, and give what is left to pay."""
    if not helpers:
        return bill
    game, cost = context.game, bill.cost
    free = [one for one in helpers if one not in bill.reserved]
    most = bill.waterbend if all(one.bends for one in helpers.values()) else cost.value
    chosen = ask.some(game, context.actor, "to help pay", free, 0, most, bill.purpose, Topic.COST, usual=0, open=False)
    bent = sum(helpers[one].bends for one in chosen)
    if bent > bill.waterbend:
        raise IllegalAction(
            game.reason("Only {count} of that mana is a waterbend cost.", "701.67b", count=bill.waterbend)
        )
    # Those with the fewest colours choose their symbol first.
    for helper in sorted(chosen, key=lambda one: len(helpers[one].kinds)):
        cost = use_helper(context, helpers.pop(helper), helper, cost)
    return bill._replace(cost=cost, reserved=bill.reserved | set(chosen), waterbend=bill.waterbend - bent)


def use_helper(context: Context, how: Helper, helper: Id, cost: ManaCost) -> ManaCost:
    """702.51b: it pays part of the total cost, and doesn't reduce it."""
    game = context.game
    fitting = [symbol for symbol in cost.symbols if any(letter in symbol for letter in how.kinds)]
    if not fitting and not cost.generic:
        raise IllegalAction(game.reason("{0} can't pay for any of the remaining {cost}.", how.rule, helper, cost=cost))
    game.say(say.PAYS_WITH, helper, rule=how.rule, keyword=how.keyword)
    game.state.link(context.source, how.keyword, helper)  # 702.51c
    tap = StatusChange(verb=Verb.TAP, actor=context.actor, subject=helper, detail=how.keyword)
    for event in do(context, [move(game, helper, Zone.EXILE) if how.exile else tap]):
        if isinstance(event, Move) and event.to is Zone.EXILE:  # 607.2q
            game.state.link(context.source, "exiled", event.new)
    return cost.without(fitting[:1]) if fitting else ManaCost(cost.generic - 1, cost.symbols)
