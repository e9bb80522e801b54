"""Which mana may pay a cost, what its being spent does (106.6), and losing unspent mana (500.5)."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.abilities import refs
from engine.abilities.ability import expand
from engine.abilities.mana import ManaCost, braced
from engine.abilities.node import Effect
from engine.abilities.rule_changes.paying import KeepsMana, SpendAsThough, SpendOnlyFrom
from engine.abilities.spending import Rider
from engine.abilities.terms import COMBAT_PHASE, Step
from engine.game.context import Context, fits, perform
from engine.game.events import Spending
from engine.game.game import Game
from engine.game.objects import NOBODY, Frame, Id, Mana, Waiting
from engine.game.trace import Phrase
from engine.game.wording import turn as say_turn
from engine.rules.ability_kinds import is_casting, pays_for
from engine.rules.happen import happen
from engine.rules.in_force import rules_on

_RIDER = Phrase("note", "Mana from {0} was spent on {1}, and that does something more.", "106.6", "detail")
_KEPT = Phrase("note", "{0} {0:keep} {mana} as the step ends.", "500.5", "routine")


class Bill(NamedTuple):
    cost: ManaCost
    purpose: Id = NOBODY
    """The spell or ability being paid for."""
    reserved: frozenset[Id] = frozenset()
    """Sources that the other costs need."""
    frame: Frame | None = None
    """That of the spell, ability or special action being paid for."""
    waterbend: int = 0
    others: tuple[Effect, ...] = ()
    """The costs that have to be payable afterwards."""


def source_limits(context: Context, bill: Bill) -> list[SpendOnlyFrom]:
    found = rules_on(context.game, bill.purpose, SpendOnlyFrom) if is_casting(bill.frame) else []
    return [one.rule for one in found]


def usable(context: Context, bill: Bill, mana: Sequence[Mana]) -> list[Mana]:
    """106.6"""
    game, limits = context.game, source_limits(context, bill)
    return [
        one
        for one in mana
        if (
            one.only_for is None
            or pays_for(one.only_for, bill.frame, Context(game, Frame(one.source, context.actor)), bill.cost)
        )
        and all(limit.source and one.source != NOBODY and fits(limit.source, one.source, context) for limit in limits)
    ]


def _or_else(symbol: str, kind: str, standing_for: str | None) -> str:
    """The symbol as a hybrid one that this type of mana can pay for too."""
    halves = symbol.split("/")
    fits_it = not set(standing_for or "WUBRG").isdisjoint(halves) and kind not in halves
    return f"{kind}/{symbol}" if fits_it else symbol


def as_payable(context: Context, bill: Bill, cost: ManaCost) -> ManaCost:
    """609.4b: a symbol that any mana may pay for is as good as generic."""
    game = context.game
    found = rules_on(game, context.actor, SpendAsThough)
    found += rules_on(game, bill.purpose, SpendAsThough) if is_casting(bill.frame) else []
    allowed = [one.rule for one in found if not one.rule.purpose or pays_for(one.rule.purpose, bill.frame, one.context)]
    for one in allowed:
        if one.only:
            cost = ManaCost(cost.generic, tuple(_or_else(symbol, one.only, one.only_as) for symbol in cost.symbols))
    allowed = [one for one in allowed if not one.only]
    if not allowed:
        return cost
    strict = ("S",) if any(one.any_type for one in allowed) else ("S", "C")
    kept = tuple(symbol for symbol in cost.symbols if symbol in strict)
    return ManaCost(cost.generic + len(cost.symbols) - len(kept), kept)


def note_spending(context: Context, bill: Bill, spent: Sequence[Mana]) -> None:
    game = context.game
    if bill.purpose == NOBODY or not spent:
        return
    for mana in spent:
        for rider in mana.riders:
            maker = next((one for one in expand(game.view(mana.source).abilities) if rider in one.below), None)
            own = Context(game, Frame(mana.source, context.actor, maker))
            own.name(refs.EVENT_SUBJECT.name, (bill.purpose,))
            if isinstance(rider, Rider) and pays_for(rider.purpose, bill.frame, own):
                entry = game.say(_RIDER, mana.source, bill.purpose)
                if rider.triggers:
                    game.state.waiting += (Waiting(own.frame, rider.effect, entry, delayed=True),)
                else:
                    perform(rider.effect, own)
    happen(game, [Spending(actor=context.actor, subject=bill.purpose, mana=tuple(spent), amount=len(spent))])


def _outlasts_the_step(game: Game, mana: Mana) -> bool:
    step = game.state.step
    if mana.lasts == "combat":
        return step in COMBAT_PHASE and step is not Step.END_OF_COMBAT
    return mana.lasts == "turn" and step is not Step.CLEANUP


def empty_pools(game: Game) -> None:
    """500.5"""
    for player in [one for one in game.state.players if one.pool]:
        rules = [found.rule for found in rules_on(game, player.id, KeepsMana)]
        kept, lost = [], []
        for mana in player.pool:
            fitting = [rule for rule in rules if rule.kind in (None, mana.kind)]
            if _outlasts_the_step(game, mana):
                kept.append(mana)
            elif fitting:
                unchanged = any(rule.becomes is None for rule in fitting)
                kept.append(mana._replace(kind=mana.kind if unchanged else fitting[0].becomes or mana.kind, lasts=""))
            else:
                lost.append(mana)
        if lost:
            game.say(say_turn.MANA_EMPTIES, player.id, mana=braced(one.kind for one in lost))
        if kept:
            game.say(_KEPT, player.id, mana=braced(one.kind for one in kept))
        game.put_player(player._replace(pool=tuple(kept)))
