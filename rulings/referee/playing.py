"""One play of a script, from the set-up to its outcome."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from engine.abilities.ability import Triggered, Unread, expand
from engine.game.errors import GameOver, LimitExceeded
from engine.game.game import is_player
from engine.game.objects import Id
from engine.game.trace import Miss, Name
from engine.game.wording.turn import LOOP
from engine.rules import turn
from engine.setup import new_game
from rulings.referee import assuming, changes, reporting
from rulings.referee.answering import Answerer, Offer
from rulings.referee.assuming import Revised, Revision
from rulings.referee.director import Director, Finished
from rulings.referee.questions.reasons import setback
from rulings.referee.questions.record import without_filler
from rulings.referee.replies import NOT_UNDERSTOOD, Reply, is_near, why_missed
from rulings.referee.setting_up import set_up
from rulings.referee.supplying import Supplier
from rulings.referee.table import Table
from rulings.referee.verdict import conclusion, summary_of, with_plain_names
from rulings.reference.library import Library
from rulings.result import Answer, Outcome, Refusal, quoted
from rulings.scenario.script import Action, Now, Script

MOST_TURNS = 100
MOST_REVISIONS = 40
_DECIDING_STEPS = 7
_KINDS_BY_WEIGHT = (
    "note",
    "replacement",
    "cast",
    "activate",
    "special",
    "sba",
    "trigger",
    "turn_action",
    "event",
    "choice",
    "resolve",
    "step",
    "priority",
    "pass",
)


class Play:
    def __init__(
        self, script: Script, library: Library, forced: Mapping[int, int], revisions: tuple[Revision, ...]
    ) -> None:
        settings = assuming.settings_of(script)
        self.game = game = new_game(assuming.seated(script, settings), settings)
        game.card_named = lambda name: library.card(name) if library.has_card(name) else None
        self.table = Table(game, library, revisions)
        game.chooser = self.answerer = Answerer(self.table, script.items, forced)
        set_up(self.table, script, self.answerer)
        self.start = changes.survey(game)
        self.before = [] if forced else reporting.player_states(game)
        self.supplier = Supplier(self.table, script, self.answerer)
        if any(item.is_question for item in script.items):
            game.seeking = self.supplier.seek
        game.players = self.director = Director(self.table, script.items, self.answerer)
        begins = settings.from_the_start or any(isinstance(fact, Now) and fact.step for fact in script.facts)
        try:
            turn.play(game, already_begun=not begins)
        except (Finished, GameOver):
            game.changed()
        self.unreached = self.director.finish()
        self.players = reporting.player_states(game)

    @staticmethod
    def of(script: Script, library: Library, forced: Mapping[int, int], revisions: tuple[Revision, ...] = ()) -> "Play":
        """Played again as often as it turns out that something has to be assumed."""
        if any(item.when.turn > MOST_TURNS for item in script.items):
            raise LimitExceeded(f"A scenario may run for at most {MOST_TURNS} turns.")
        hopeless = not revisions and assuming.unlisted_parties(script) > MOST_REVISIONS
        while len(revisions) <= MOST_REVISIONS and not hopeless:
            try:
                return Play(script, library, forced, revisions)
            except Revised as revised:
                revisions += (revised.revision,)
        raise LimitExceeded(f"More than {MOST_REVISIONS} things would have to be assumed. List the cards on the board.")

    @property
    def ending(self) -> str:
        """Equal for plays that end alike."""
        unordered = [
            {
                **player,
                "battlefield": sorted(str({**one, "id": 0}) for one in player["battlefield"]),
                "hand": sorted(player["hand"]),
                "graveyard": sorted(player["graveyard"]),
            }
            for player in self.players
        ]
        return repr(
            (
                unordered,
                sorted(changes.keywords_of(self.game.view(one)) for one in self.game.permanents()),
                sorted(self.director.refused),
                sorted((index, one.yes) for index, one in self.director.replies.items()),
            )
        )

    def unsimulated(self) -> Iterator[tuple[str, str]]:
        yield from self.game.unsimulated
        for card in dict.fromkeys(thing.card for thing in without_filler(self.game)):
            for face in card.faces:
                yield from ((card.name, one.words) for one in expand(face.abilities) if isinstance(one, Unread))

    @cached_property
    def changes(self) -> list[str]:
        return changes.what_changed(self.game, self.start)

    @cached_property
    def _summary(self) -> str:
        game, director, summary = self.game, self.director, summary_of(self.changes)
        if not any(one.text and one != NOT_UNDERSTOOD for one in director.replies.values()) and (
            stopped := setback(game)
        ):
            summary = Reply(None, summary).then(stopped).text
        # The changes of an endless loop only show where the engine stopped looking.
        return next((entry.text for entry in game.trace if entry.phrase is LOOP), summary)

    @cached_property
    def verdict(self) -> str:
        return with_plain_names(self.game, conclusion(self.director, self._summary, bool(self.changes)))

    def outcome(self) -> Outcome:
        game, director, summary = self.game, self.director, self._summary
        replies = sorted(director.replies.items())
        answers = [
            Answer(
                question=quoted(index),
                yes=one.yes,
                text=with_plain_names(game, one.in_full(summary)),
                rules=list(one.rules),
                details=list(one.details),
            )
            for index, one in replies
        ]
        refused = [
            Refusal(statement=quoted(index), reason=one.text, rules=list(one.rules))
            for index, one in sorted(director.refused.items())
        ]
        return Outcome(
            verdict=self.verdict,
            choices=[fork.words for fork in self.answerer.forks.met],
            differs_by=[],
            answers=answers,
            refused=refused,
            changes=list(self.changes),
            notes=list(dict.fromkeys(self._notes())),
            waiting=list(dict.fromkeys(self._waiting())),
            turn=game.state.turn,
            step=str(game.state.step),
            stack=[game.name(entity) for entity in game.stack],
            players=self.players,
            trace=reporting.trace_steps(game),
            deciding=self._deciding(),
        )

    def _deciding(self) -> list[int]:
        """The few steps that led to the answers, and then the weightiest of the rest."""
        trace = self.game.trace
        leading = {index for one in self.director.replies.values() for index in one.steps if index < len(trace)}
        telling: dict[str, int] = {}
        for index, entry in enumerate(trace):
            weighty = entry.phrase.weight == "deciding" or (index in leading and entry.phrase.weight == "normal")
            if weighty and (index in leading or entry.rules[:1] != ("704.5d",)):
                telling.setdefault(entry.text, index)
        ranked = sorted(
            telling.values(),
            key=lambda index: (index not in leading, _KINDS_BY_WEIGHT.index(trace[index].phrase.kind), index),
        )
        return sorted(ranked[:_DECIDING_STEPS])

    def _notes(self) -> Iterator[str]:
        director = self.director
        for index, one in director.replies.items():
            if one == NOT_UNDERSTOOD:
                yield f"I didn't understand the question “{quoted(index)}”."
        yield from (f"The game ended before “{quoted(index)}”." for index in self.unreached)
        for offer in self.answerer.offers:
            stated = offer.item >= 0 and not director.items[offer.item].implied
            if stated and offer.item not in self.answerer.glanced_at and not self._only_agrees(offer):
                yield f"No decision had a legal use for a choice in “{quoted(offer.item)}”."
        if not director.replies:
            yield from self.why_nots()

    def _only_agrees(self, offer: Offer) -> bool:
        """Whether it is the yes that comes with a card that is put into play."""
        return offer.answer.word == "yes" and isinstance(self.director.items[offer.item].deed, Action)

    def why_nots(self) -> Iterator[str]:
        """For each card that looked at an event, and in the end did nothing."""
        game = self.game
        told = {one for entry in game.trace if entry.phrase.kind in ("trigger", "replacement") for one in entry.about}
        misses: dict[Id, list[Miss]] = {}
        for miss in game.misses:
            if miss.frame.source not in told and not is_player(miss.frame.source) and is_near(game, miss):
                misses.setdefault(miss.frame.source, []).append(miss)
        for entity, own in misses.items():
            verb = "trigger" if isinstance(own[-1].frame.ability, Triggered) else "apply"
            yield f"{game.name(entity)} doesn't {verb}: {why_missed(game, own[-1])}."

    def _waiting(self) -> Iterator[str]:
        game = self.game
        yield from (f"A delayed trigger from {game.name(one.frame.source)} is waiting." for one in game.state.delayed)
        for effect in game.state.effects:
            if effect.duration.ends or effect.duration.as_long_as:
                yield f"{Name(game.name(effect.frame.source)):'s} effect hasn't ended yet."
