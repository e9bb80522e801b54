"""Playing the players: everyone passes until the next item's moment comes."""

from collections.abc import Sequence
from itertools import count, takewhile
from operator import eq

from engine.abilities.record import replace
from engine.abilities.terms import MAIN_PHASES, Step, Zone
from engine.game.choices import Moment, Plans
from engine.game.errors import Reason
from engine.game.objects import NOBODY, Id
from engine.game.wording.stack import REVERSED
from rulings.referee.answering import Answerer
from rulings.referee.assuming import Revised, Revision
from rulings.referee.attempts import Attempts
from rulings.referee.clock import Clock, declared_in, window
from rulings.referee.declaring import Declarer
from rulings.referee.forecasting import Forecast, StackForecast
from rulings.referee.interrupting import NEEDS_NO_PRIORITY, Interrupter, float_mana
from rulings.referee.planning import plans_of
from rulings.referee.questions.asking import answer
from rulings.referee.questions.figures import MEASURES
from rulings.referee.questions.record import happened
from rulings.referee.replies import Reply, as_far_as_checked, inverted, permitted
from rulings.referee.table import ZONES, Table
from rulings.result import quoted
from rulings.scenario import script as said
from rulings.scenario.script import UNTIMED, Item, Thing
from rulings.scenario.story import target_zones

SORCERY_TIMING = frozenset({"117.1a", "305.1", "602.5d", "606.3"})
_TALL_STACK = 10


class Finished(Exception):
    """The script has been played."""


class Director:
    def __init__(self, table: Table, items: Sequence[Item], answerer: Answerer) -> None:
        self.table, self.game, self.namer, self.items, self.answerer = table, table.game, table.namer, items, answerer
        self.clock, self.attempts, self.declarer = Clock(table), Attempts(table, answerer), Declarer(table, answerer)
        self._interrupter = Interrupter(self.game, self.attempts, answerer)
        self.refused: dict[int, Reason] = {}
        self.replies: dict[int, Reply] = {}
        self.after_combat: set[int] = set()
        """The actions that were told of during combat, and had to wait until it was over."""
        self._queue = [index for index, item in enumerate(items) if not isinstance(item.deed, said.Answer)]
        while (
            self._queue
            and isinstance(items[self._queue[-1]].deed, said.Question)
            and items[self._queue[-1]].when == UNTIMED
        ):
            self._queue.pop()
        self._hopeless = {revision.hopeless for revision in table.revisions}
        self._awaited: Id | None = None
        self._too_early: Reason | None = None
        self._aim: tuple[object, frozenset[Zone]] = None, frozenset()
        self._finishing = False
        self._forecast, self._stack_forecast = Forecast(self.game), StackForecast(self.game)
        self._attack_forecast = Forecast(self.game)
        self._responding = {one.response: True for one in table.revisions if one.response is not None}
        self._lingers = next((one.lingers for one in table.revisions if one.lingers is not None), None)

    @property
    def _item(self) -> Item | None:
        return self.items[self._queue[0]] if self._queue else None

    @property
    def has_stood_still(self) -> bool:
        """Whether it is still the step that it began in, with nothing resolved and no reason found for that."""
        unexplained = all(". " not in one.body for one in self.replies.values())
        return unexplained and not self.clock.steps and not self.game.resolutions and not happened(self.game)

    def _next(self) -> int:
        """Take the item in hand off the queue."""
        self.clock.since, self._awaited, self._too_early = self.clock.now, None, None
        index = self._queue.pop(0)
        if not self.items[index].is_question:
            self.answerer.begun = max(self.answerer.begun, index)
        return index

    def _settle(self, index: int, reason: Reason | None) -> None:
        """Record whether an action was, or would be, legal."""
        item = self.items[index]
        if isinstance(item.deed, said.Question):
            refused = [self.refused[one] for one in sorted(self.refused)]
            refused += self.answerer.standing_objections if item.deed.asks in ("legal", "works") else []
            found = answer(self.table, self.attempts, item.deed, refused)
            self.replies[index] = as_far_as_checked(found, item.deed)
        elif item.asked:
            self.replies[index] = permitted(self.table, item, reason)
        elif (
            reason
            and isinstance(item.deed, said.Action)
            and not (isinstance(item.deed, said.Block) and not item.deed.blockers)
        ):
            self.refused[index] = reason
            self.game.say(REVERSED, rule=" ".join(reason.rules), statement=quoted(index), reason=reason.text)
        if item.inverted and index in self.replies:
            self.replies[index] = inverted(self.replies[index])

    def finish(self) -> list[int]:
        """Answer the questions that are left, and give the actions that were never reached."""
        for index, item in enumerate(self.items):
            if item.is_question and index not in self.replies:
                self._settle(index, self.game.reason("The game is over.", "104.1"))
        return [
            index
            for index in self._queue
            if isinstance(self.items[index].deed, said.Action) and not self.items[index].asked
        ]

    # Priority

    def act(self, player: Id) -> bool:
        game, refusals = self.game, len(self.refused)
        if len(game.stack) > _TALL_STACK and not any(self._may_respond(self.items[one]) for one in self._queue[:1]):
            self._stack_forecast.look_at_the_stack()
        while item := self._item:
            if self._has_missed(item):
                reason = self._too_early or self._why_never(item)
                self._settle(self._next(), reason)
            elif not self._is_ready(item):
                return False
            elif item.is_question or isinstance(item.deed, said.Resolves):
                self._consider(item)
            elif not isinstance(item.deed, NEEDS_NO_PRIORITY) and self._doer(item) != player:
                # 733.2: after a reversal nothing has changed, so the others haven't passed up their chance.
                return len(self.refused) > refusals and not game.is_active(player)
            elif isinstance(item.deed, said.Pass):
                self._next()
                return False
            elif (done := self._take(item)) is not False:
                return bool(done)
        self._finishing = bool(game.state.combat.defending)
        if not game.stack and not self._finishing:
            self._stop()
        return False

    def _may_respond(self, item: Item) -> bool:
        waits = item.when == UNTIMED or bool(item.when.turn or item.when.next_turn)
        return not waits or isinstance(item.deed, said.Resolves) or self._aims_at_the_stack(item)

    def _stop(self) -> None:
        if not self._lingers or self.game.state.turn > self._lingers[0] or self.game.resolutions > self._lingers[1]:
            raise Finished

    def _doer(self, item: Item) -> Id:
        """A player who controls another acts as them (723.5)."""
        player = self.namer.player(item.who) if item.who else NOBODY
        if player == NOBODY and isinstance(item.deed, said.Activate):
            sources = self.namer.sources_among(item.deed.what, self.game.permanents())
            return next(map(self.game.controller, sources), self.game.state.active)
        active = self.game.state.active
        return (
            active
            if player != active == self.game.state.priority
            and self.game.deciding_for(active) == player
            and self._is_theirs(item, active)
            else player
        )

    def _is_theirs(self, item: Item, player: Id) -> bool:
        what, game = getattr(item.deed, "what", None), self.game
        found = self.namer.sources_among(what, self.namer.present(Zone.BATTLEFIELD, Zone.HAND)) if what else []
        return bool(found) and all(game.controller(one) == player for one in found)

    def _has_missed(self, item: Item) -> bool:
        game, when = self.game, window(item)
        if item.who and isinstance(item.deed, said.Action) and not game.exists(self.namer.player(item.who)):
            self._too_early = game.reason("{0} {0:have} left the game.", "800.4a", self.namer.player(item.who))
            return True
        if game.stack:
            return False
        if self._queue[0] in self._hopeless:
            return bool(
                when.responding_to
                or when.during
                or declared_in(item)
                or not self.clock.is_due(when)
                or self._awaits_a_trigger(item)
            )
        if isinstance(item.deed, said.Block) and not (item.when.turn or item.when.next_turn or item.when.whose):
            return game.state.combat.blocks_declared or not game.state.combat.defending
        return self._is_too_late_to_attack(item) or self.clock.is_past(when, step_is_over=declared_in(item) is not None)

    def _is_too_late_to_attack(self, item: Item) -> bool:
        """ "Can I attack?" after one's own combat isn't about the other player's turn."""
        game = self.game
        if not (isinstance(item.deed, said.Attack) and item.asked and item.when == UNTIMED):
            return False
        found = self.namer.among(item.deed.attackers[0], game.permanents())
        is_over = (
            game.state.step in (Step.SECOND_MAIN, Step.END) and Step.DECLARE_ATTACKERS not in game.state.steps_left
        )
        return is_over and bool(found) and all(game.is_active(game.controller(one)) for one in found)

    def _why_never(self, item: Item) -> Reason:
        if awaited := item.when.responding_to or item.when.during or self._awaits_a_trigger(item):
            return self.game.reason(
                "{what} is never on the stack at such a time.", "405.1", what=self.namer.words_for(awaited)
            )
        return self.clock.why_missed(item)

    def _awaits_a_trigger(self, item: Item) -> Thing | None:
        targets = getattr(item.deed, "details", said.PLAIN).targets if item.when == UNTIMED else ()
        return next((one for one in targets if isinstance(one, Thing) and one.ability), None)

    def _is_ready(self, item: Item) -> bool:
        game, when, deed = self.game, item.when, item.deed
        if declared_in(item) or when.during or isinstance(deed, said.RunOn) or not self.clock.is_due(when):
            return False
        if (
            self._too_early
            and not SORCERY_TIMING.isdisjoint(self._too_early.rules)
            and self._queue[0] not in self._hopeless
        ):
            return not game.stack and game.state.step in MAIN_PHASES and game.is_active(self._doer(item))
        if isinstance(deed, said.Resolves):
            if self._awaited is None and game.stack:
                found = self.namer.among(deed.what, game.stack[::-1]) if deed.what else game.stack[-1:]
                self._awaited = next(iter(found), None)
            return not game.stack or (self._awaited is not None and self._awaited not in game.stack)
        if item.any_chance and item.asked and len(game.stack) > 1 and self._why_not(item, self._queue[0]):
            return False
        if when.perhaps_at_once and game.stack and self._responds(item):
            return True
        if awaited := when.responding_to or self._awaits_a_trigger(item):
            # A question is about all that happens before it resolves.
            return bool(self.namer.among(awaited, game.stack[-1:] if isinstance(deed, said.Question) else game.stack))
        if isinstance(deed, said.Question) and deed.asks in MEASURES and when.at_once and game.stack:
            return not game[game.stack[-1]].is_ability
        return not game.stack or when.at_once or isinstance(deed, said.Pass) or self._aims_at_the_stack(item)

    def _responds(self, item: Item) -> bool:
        """An open choice, made once."""
        if (index := self._queue[0]) not in self._responding:
            ways = ["to wait", "to act in response"]
            self._responding[index] = bool(self.answerer.one_of(self._doer(item), "", [NOBODY] * 2, ways, ways, False))
        return self._responding[index]

    def _zones_aimed_at(self, player: Id, deed: said.Activate) -> frozenset[Zone]:
        """While a tall stack resolves, the ability is looked up again only if a permanent has come or gone."""
        key = self._queue[0], tuple(self.game.permanents())
        if self._aim[0] != key or len(self.game.stack) < _TALL_STACK:
            self._aim = key, target_zones([ability for _, ability in self.attempts.doer.abilities_named(player, deed)])
        return self._aim[1]

    def _aims_at_the_stack(self, item: Item) -> bool:
        deed = item.deed
        if isinstance(deed, said.Happening):
            return deed.zone is Zone.STACK
        if isinstance(deed, said.Play) and (card := self.table.card(deed.what)):
            zones = target_zones(card.face(deed.what.face).abilities)
        elif isinstance(deed, said.Activate):
            zones = self._zones_aimed_at(self._doer(item), deed)
        else:
            return False
        if not deed.details.targets:
            return zones == {Zone.STACK} and (
                isinstance(deed, said.Activate) or bool(self.namer.among(deed.what, self.namer.present(*ZONES[2:])))
            )
        return Zone.STACK in zones and any(self.namer.among(target, self.game.stack) for target in deed.details.targets)

    def _consider(self, item: Item) -> None:
        """A question needs no priority, since passing to its player would move the game on."""
        index = self._next()
        self._settle(index, self._why_not(item, index))

    def _why_not(self, item: Item, index: int) -> Reason | None:
        if isinstance(item.deed, said.Attack | said.Block):
            return self.clock.why_missed(item)
        if not isinstance(item.deed, said.Action):
            return None
        with self.attempts.supposing():
            self.game.state.priority = self._doer(item)
            return self.attempts.attempt(self.game.state.priority, item.deed, index)

    def _take(self, item: Item) -> bool | None:
        """True if it was done, False if it was refused, and None if it waits for a later step."""
        assert isinstance(item.deed, said.Action)
        self._forecast.look(item, sum(1 for _ in takewhile(lambda one: self.items[one] == item, self._queue)))
        kept = list(self._queue), self.clock.since, self.answerer.begun, dict(self.refused)
        index = self._next()
        after, self.table.last_action_at = list(self._queue), len(self.game.state.log)
        if isinstance(item.deed, said.Attack | said.Block):
            reason: Reason | None = self.clock.why_missed(item)
        else:
            reason = self.attempts.attempt(self._doer(item), item.deed, index)
        if reason is None:
            return True
        self._queue, self.refused = after, kept[3]
        pinned = item.when.at_once or item.when.steps or item.when.responding_to or index in self._hopeless
        # "Can I do that?" of something told in combat isn't answered by doing it afterwards.
        doubted = any(one.deed == said.Question("legal") for one in self.items[index + 1 : index + 2])
        if reason.timing and not pinned and not (doubted and self.game.state.combat.defending):
            self._queue, self.clock.since, self.answerer.begun, self._too_early = *kept[:3], reason
            if self.game.state.combat.defending and not SORCERY_TIMING.isdisjoint(reason.rules):
                self.after_combat.add(index)
            return None
        is_asked_about = any(one.is_question and one.deed != said.Question("legal") for one in self.items)
        if self._responding.get(index) is False and is_asked_about and not self.answerer.forks.forced:
            raise Revised(Revision(response=index))
        self._settle(index, reason)
        return False

    # Combat

    def declare_attackers(self) -> None:
        self._declare(Step.DECLARE_ATTACKERS)

    def declare_blockers(self) -> None:
        self._declare(Step.DECLARE_BLOCKERS)

    def _declare(self, step: Step) -> None:
        stated: dict[int, Item] = {}
        attacks = step is Step.DECLARE_ATTACKERS
        while (item := self._item) and declared_in(item) is step and self.clock.is_due(window(item)):
            if attacks and item.when.turn:
                self._look_ahead_to_like_attacks(item)
            index = self._next()
            if item.asked:
                with self.attempts.supposing():
                    reason = self.declarer.declare({**stated, index: item}, attacks).get(index)
                self._settle(index, reason)
            else:
                stated[index] = item
        for index, reason in self.declarer.declare(stated, attacks).items():
            self._settle(index, reason)

    def _look_ahead_to_like_attacks(self, item: Item) -> None:
        """Those that are told for each of that player's turns to come."""
        turns = count(item.when.turn, len(self.game.state.players))
        alike = (replace(item, when=replace(item.when, turn=turn)) for turn in turns)
        rounds = sum(1 for _ in takewhile(bool, map(eq, (self.items[one] for one in self._queue), alike)))
        self._attack_forecast.look(replace(item, when=UNTIMED), rounds)

    # Moments without priority

    def observe(self, moment: Moment, about: Id = NOBODY) -> None:
        if moment in (Moment.STEP_ENDED, Moment.STEP_SKIPPED):
            self._end_step(moment is Moment.STEP_SKIPPED)
            return
        if stated := self.answerer.stated:
            if moment is Moment.ANNOUNCED:
                stated.check_announcement(about)
            if moment is Moment.MANA_WINDOW and stated.details.mana:
                float_mana(self.game, about, stated.details.mana)
        while (
            (item := self._item)
            and item.when.during
            and about != NOBODY
            and self.namer.among(item.when.during, [about])
        ):
            if not self._interrupter.is_the_time(item, self._doer(item), moment, about):
                break
            self._interrupt(item, moment, about)

    def _interrupt(self, item: Item, moment: Moment, about: Id) -> None:
        player, index = self._doer(item), self._next()
        self._settle(index, self._interrupter.interrupt(item, player, index, moment, about))

    def _end_step(self, skipped: bool) -> None:
        state, ran_on, waiting = self.game.state, False, len(self._queue)
        repeats = state.step is Step.CLEANUP and Step.CLEANUP in state.steps_left
        while (item := self._item) and not repeats and self.clock.is_ending(window(item)):
            ran_on = isinstance(item.deed, said.RunOn)
            if isinstance(item.deed, NEEDS_NO_PRIORITY) and not item.asked and not skipped:
                self._take(item)
            else:
                reason = self._too_early or self.clock.why_missed(item, skipped)
                self._settle(self._next(), reason)
        self.clock.steps += 1
        if item := self._item:
            seats = len(state.players)
            if state.step is Step.CLEANUP and not repeats and not state.turn % seats:
                self._forecast.look(item, (item.when.turn - state.turn) // seats)
            if self.clock.has_waited_too_long(item.when) and self._queue[0] not in self._hopeless:
                raise Revised(Revision(hopeless=self._queue[0]))
        elif ran_on or (
            (waiting or self._finishing) and not state.combat.defending and not state.waiting and not skipped
        ):
            self._stop()

    def plans(self, player: Id) -> Plans:
        return plans_of(self.attempts.doer, player, [self.items[index] for index in self._queue])
