"""Trying an action, and reversing it if it is illegal (733)."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from engine.game.errors import GameOver, IllegalAction, Reason
from engine.game.objects import Id
from rulings.referee.answering import Answerer
from rulings.referee.deeds import Doer
from rulings.referee.stated import Stated
from rulings.referee.table import Table
from rulings.scenario.script import PLAIN, Action

_MOST_GUESSES = 24


class Void(Exception):
    """The open choice being tried makes a legal action illegal, so it is no outcome."""


class Attempts:
    def __init__(self, table: Table, answerer: Answerer) -> None:
        self.table, self.game, self.answerer = table, table.game, answerer
        self.doer = Doer(table, answerer)

    def checkpoint(self) -> Callable[[], None]:
        """Gives a function that takes the game and the answers back to now."""
        game, answerer = self.game, self.answerer
        snapshot, offers, forks, cause = game.snapshot(), answerer.offers, len(answerer.forks.met), game.cause

        def go_back() -> None:
            game.restore(snapshot)
            game.cause, answerer.offers = cause, offers
            del answerer.forks.met[forks:]

        return go_back

    @contextmanager
    def supposing(self) -> Iterator[None]:
        """Whatever is done inside is taken back."""
        go_back, forks = self.checkpoint(), self.answerer.forks
        forced, forks.forced = forks.forced, {}
        try:
            yield
        except GameOver:
            pass
        finally:
            forks.forced = forced
            go_back()

    def attempt(self, player: Id, deed: Action, index: int) -> Reason | None:
        """None if it was done. Otherwise the game is as it was."""
        answerer, forks = self.answerer, self.answerer.forks
        details, outer = getattr(deed, "details", PLAIN), answerer.stated
        go_back, first_fork = self.checkpoint(), len(forks.met)
        reasons: list[Reason] = []
        forks.begin_action()
        forced = False
        while True:
            answerer.stated = stated = Stated(self.table, details, answerer.which)
            answerer.offer_first(player, details.answers, index)
            try:
                self.doer.do(player, deed)
                answerer.offer_first(player, stated.left_over(), index)
                return None
            except IllegalAction as illegal:
                reasons.append(illegal.reason if illegal.reason.timing else stated.objection or illegal.reason)
            finally:
                answerer.stated = outer
            forced |= any(first_fork <= fork < len(forks.met) for fork in forks.forced)
            go_back()
            if len(reasons) >= _MOST_GUESSES or not forks.guess_again():
                break
        if forced and not reasons[0].timing:
            raise Void
        # Of two equip abilities, the restricted one's reason isn't the one that decides.
        return min(reasons, key=lambda reason: (not reason.timing, "can't be targeted" not in reason.text))
