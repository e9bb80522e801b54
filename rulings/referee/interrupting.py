"""What is stated to be done in the middle of casting or resolving something, when nobody has priority."""

from engine.abilities import actions
from engine.abilities.mana import ManaCost
from engine.abilities.node import find
from engine.game.choices import Moment
from engine.game.context import Context
from engine.game.errors import Reason
from engine.game.game import Game
from engine.game.objects import NOBODY, Frame, Id, Mana
from engine.rules.mana_payment import Bill, pay_mana
from rulings.referee.answering import Answerer
from rulings.referee.attempts import Attempts
from rulings.scenario import script as said
from rulings.scenario.script import Item

NEEDS_NO_PRIORITY = (said.Happening, said.Concede)


class Interrupter:
    def __init__(self, game: Game, attempts: Attempts, answerer: Answerer) -> None:
        self.game, self.attempts, self.answerer = game, attempts, answerer

    def _is_for_mana(self, item: Item, player: Id) -> bool:
        named = self.attempts.doer.abilities_named(player, item.deed) if isinstance(item.deed, said.Activate) else []
        return any(ability.is_mana for _, ability in named)

    def is_the_time(self, item: Item, player: Id, moment: Moment, about: Id) -> bool:
        if item.when.resolving:
            return moment is Moment.RESOLVING
        waits_to_pay = moment is Moment.ANNOUNCED and self._is_for_mana(item, player)
        return not waits_to_pay or player != self.game.controller(about)

    def interrupt(self, item: Item, player: Id, index: int, moment: Moment, about: Id) -> Reason | None:
        """Do it, or give the reason why it can't be done."""
        game, deed = self.game, item.deed
        stacked = game[about].stacked
        effects = [part.effect for part in stacked.parts] if stacked and item.when.resolving else []
        asks_for_mana = moment is Moment.MANA_WINDOW or any(find(effect, actions.PayMana) for effect in effects)
        allowed = isinstance(deed, NEEDS_NO_PRIORITY) or (asks_for_mana and self._is_for_mana(item, player))
        if isinstance(deed, said.Play) and any(find(effect, actions.Cast) for effect in effects):
            offered = [said.Answer(word="yes"), *map(said.Answer, (deed.what, *deed.details.targets))]
            self.answerer.offer_first(player, offered * (not item.asked), -1)
            return None
        if not (allowed and isinstance(deed, said.Action)):
            return _no_priority(game, item, moment, about)
        holder, game.state.priority = game.state.priority, NOBODY
        go_back = self.attempts.checkpoint()
        reason = self.attempts.attempt(player, deed, index)
        if item.asked:
            go_back()
        game.state.priority = holder
        return reason


def _no_priority(game: Game, item: Item, moment: Moment, about: Id) -> Reason:
    if item.when.resolving:
        rules = "117.2e 608.2g" if moment is Moment.RESOLVING else "117.2e"
        return game.reason("Nobody has priority while {0} is resolving.", rules, about)
    if moment is Moment.RESOLVING:
        text = "{0} had no mana to pay, so there was no chance to activate mana abilities."
        return game.reason(text, "601.2g", about)
    return game.reason("Nobody has priority until {0} has been cast or activated in full.", "601.2 601.2i 117.1", about)


def float_mana(game: Game, purpose: Id, cost: ManaCost) -> None:
    """Have the stated mana in the pool, from where it is spent first."""
    player = game.controller(purpose) if purpose != NOBODY else game.state.priority
    spent = pay_mana(Context(game, Frame(player, player)), Bill(cost, purpose))
    mana = spent or tuple(Mana(kind[0]) for kind in (*cost.symbols, *"C" * min(cost.generic, 100)))
    game.put_player(game.player(player)._replace(pool=mana + game.player(player).pool))
