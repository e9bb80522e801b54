"""Making the players' decisions: from the action's details, then from their answers, and otherwise as open choices."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from engine.abilities.ability import Static, Triggered
from engine.abilities.node import find
from engine.abilities.terms import Zone
from engine.game import ask
from engine.game.choices import Division, Number, Pick, Topic
from engine.game.errors import Reason
from engine.game.game import is_player
from engine.game.objects import NOBODY, Id
from engine.game.trace import Name, listed, sentence
from engine.game.wording.stack import CHOOSES
from rulings.referee.forks import Forks, ways_to_pick
from rulings.referee.stated import FACE_DOWN_WAYS, Stated
from rulings.referee.table import Table
from rulings.scenario.script import Action, Answer, Item, Party, Play, Script, Status, Thing
from rulings.scenario.story import meant
from rulings.scenario.topics.choices import ALL_OF_IT, NO_MORE

_GUESSED = (Topic.MODE, Topic.WAY, Topic.COST, Topic.TARGET)
_ONLY_BY_NAME = (Topic.TRIGGER_ORDER, Topic.DECLARATION, Topic.COIN, Topic.DIE)
_TOLD_ELSEWHERE = (Topic.TARGET, Topic.MODE, Topic.OPTIONAL_COST, Topic.WAY, Topic.PHYREXIAN, Topic.SPLICE, Topic.X)


class Offer(NamedTuple):
    player: Id
    answer: Answer
    item: int
    """Its place in the script, or that of the action it came with."""
    after: int
    """The action from whose beginning it is on offer."""


class Answerer:
    """The game's chooser."""

    def __init__(self, table: Table, items: Sequence[Item], forced: Mapping[int, int]) -> None:
        self.table, self.game, self.forks = table, table.game, Forks(forced)
        self.offers: list[Offer] = []
        self.begun = -1
        self.stated: Stated | None = None
        self.glanced_at: set[int] = set()
        self.open_xs: dict[int, int] = {}
        """For an item that leaves its X unsaid: the one that was taken."""
        self.objections: dict[int, Reason] = {}
        """For an item that names a trigger's target: why that isn't a legal one."""
        self._aimed_at = {
            index: item.deed.details.targets
            for index, item in enumerate(items)
            if isinstance(item.deed, Play) and len(item.deed.details.targets) == 1
        }
        """The one target that was told with each cast, which may be that of its trigger."""
        after = -1
        for index, item in enumerate(items):
            if isinstance(item.deed, Answer):
                self.offers.append(Offer(table.namer.player(item.who) if item.who else NOBODY, item.deed, index, after))
            elif isinstance(item.deed, Action) and not item.asked:
                after = index

    @staticmethod
    def named_cards(script: Script) -> list[Answer]:
        statements = (*script.facts, *script.items)
        chosen = [one.other for part in statements for one in find(part, Status) if one.what == "chosen"]
        named = [Answer(meant(one), meant(one).label.lower()) for one in chosen if isinstance(one, Thing)]
        return named + [answer for item in script.items for answer in find(item, Answer)]

    @property
    def standing_objections(self) -> list[Reason]:
        """Those to answers that found no use later on."""
        return [self.objections[one.item] for one in self.offers if one.item in self.objections]

    def offer_first(self, player: Id, answers: Sequence[Answer], item: int) -> None:
        self.offers = [*(Offer(player, answer, item, -1) for answer in answers), *self.offers]

    @contextmanager
    def answering_first(self, player: Id, answers: Sequence[Answer]) -> Iterator[None]:
        self.offer_first(player, answers, -1)
        yield
        self.offers = [offer for offer in self.offers if offer.item != -1]

    def _offered(self, player: Id, topic: Topic | None) -> list[Offer]:
        deciders = (player, self.game.deciding_for(player))
        return [
            offer
            for offer in self.offers
            if offer.after <= self.begun
            and offer.player in (*deciders, NOBODY)
            and (offer.answer.topic is topic or (offer.answer.topic is None and topic not in _ONLY_BY_NAME))
        ]

    def _use(self, offer: Offer) -> None:
        if offer.answer.every_time:
            self.glanced_at.add(offer.item)
            return
        place = next(place for place, other in enumerate(self.offers) if other is offer)
        self.offers = self.offers[:place] + self.offers[place + 1 :]

    def _words(self, player: Id, what: str, prompt: str) -> str:
        return sentence(CHOOSES.template, (Name(self.game.name(player)),), {"what": f"{what} {prompt}".strip()})

    def _labels(self, entities: Sequence[Id], labels: Sequence[str]) -> list[str]:
        """Told apart by controller where they would be equal."""
        game = self.game
        owners = [NOBODY if one == NOBODY or is_player(one) else game.controller(one) for one in entities]
        shared = {
            label
            for label in set(labels)
            if len({who for other, who in zip(labels, owners, strict=True) if other == label}) > 1
        }
        return [
            f"{Name(game.name(who)):'s} {label}" if label in shared and who != NOBODY else label
            for label, who in zip(labels, owners, strict=True)
        ]

    def one_of(
        self,
        player: Id,
        prompt: str,
        entities: Sequence[Id],
        likenesses: Sequence[object],
        labels: Sequence[str] = (),
        guess: bool = True,
    ) -> int:
        """Which of several things the player's words mean."""
        distinct = sorted({likeness: place for place, likeness in reversed(list(enumerate(likenesses)))}.values())
        if len(distinct) == 1:
            return distinct[0]
        names = self._labels(
            [entities[place] for place in distinct],
            [labels[place] if labels else self.game.name(entities[place]) for place in distinct],
        )
        return distinct[self.forks.take([self._words(player, name, prompt) for name in names], guess)]

    def meant(self, player: Id, thing: Thing, found: Sequence[Id], prompt: str, guess: bool = True) -> Id:
        """The one of those objects that the words stand for, now and later."""
        chosen = found[self.one_of(player, prompt, found, [ask.likeness(self.game, one) for one in found], guess=guess)]
        self.table.namer.remember(thing, chosen)
        return chosen

    def which(self, decision: Pick, party: Party, free: list[int]) -> int | None:
        options, namer = decision.options, self.table.namer
        if decision.topic in (Topic.TRIGGER_ORDER, Topic.REPLACEMENT) and isinstance(party, Thing):
            kind = Triggered if decision.topic is Topic.TRIGGER_ORDER else Static
            delayed = party.ability is not None and party.ability.kind == "delayed trigger"
            fitting = [
                index
                for index in free
                if namer.names_ability(party, options[index].entity, options[index].words[0], kind)
                and (not delayed or "delayed" in options[index].words)
            ]
        else:
            found = namer.among(party, [options[index].entity for index in free])
            fitting = [index for index in free if options[index].entity in found]
        if not fitting:
            return None
        entities, labels = [options[index].entity for index in fitting], [options[index].label for index in fitting]
        chosen = fitting[
            self.one_of(
                decision.player,
                decision.prompt,
                entities,
                [options[index].likeness for index in fitting],
                labels,
                guess=False,
            )
        ]
        namer.remember(party, options[chosen].entity)
        return chosen

    def _named_by(self, decision: Pick, answer: Answer, free: list[int]) -> int | None:
        if answer.serves and not self.table.namer.among(answer.serves, [decision.source]):
            return None
        if answer.party is not None and (index := self.which(decision, answer.party, free)) is not None:
            return index
        word = answer.word or ("" if answer.party or answer.number is None else str(answer.number))
        return next((index for index in free if word and word in decision.options[index].words), None)

    def _object_to(self, offer: Offer, decision: Pick) -> None:
        party, namer = offer.answer.party, self.table.namer
        is_meant = (
            offer.answer.topic is Topic.TARGET or not decision.options or party in self._aimed_at.get(offer.item, ())
        )
        if party and decision.why_not and decision.topic is Topic.TARGET and is_meant:
            for one in namer.among(party, namer.present(Zone.BATTLEFIELD, Zone.GRAVEYARD))[:1]:
                if reason := decision.why_not(one):
                    self.objections[offer.item] = reason

    def _withdraw_objections(self, offers: Sequence[Offer], decision: Pick) -> None:
        """601.2c: what one "target" of a spell rules out, its next may allow."""
        for offer in offers if decision.topic is Topic.TARGET else ():
            party = offer.answer.party if offer.item in self.objections else None
            if party and self.table.namer.among(party, [option.entity for option in decision.options]):
                del self.objections[offer.item]

    def _answered(self, decision: Pick, chosen: list[int]) -> bool:
        """Add what the player's answers name. True if they end the decision."""
        ordering = decision.topic is Topic.TRIGGER_ORDER
        offers = self._offered(decision.player, decision.topic)
        if not any("pay" in words for words in (decision.prompt, *(one.label for one in decision.options))):
            offers = [one for one in offers if one.player != NOBODY]  # "Nobody pays" declines nothing else.
        for offer in offers if not decision.options else ():
            self._object_to(offer, decision)
        self._withdraw_objections(offers, decision)
        for place, offer in enumerate(offers):
            answer = offer.answer
            if len(chosen) >= decision.most - ordering:
                break
            if answer.word == NO_MORE and len(chosen) >= decision.least:
                self._use(offer)
                return True
            free = [index for index in range(len(decision.options)) if index not in chosen or decision.repeats]
            if (index := self._named_by(decision, answer, free)) is None:
                self._object_to(offer, decision)
                continue
            chosen.append(index)
            # An answer that only happens to fit here may be meant for a later decision.
            if (decision.topic is Topic.GRAVEYARD_ORDER and not answer.topic) or (
                answer.party and answer.number is not None
            ):
                self.glanced_at.add(offer.item)
                continue
            self._use(offer)
            if len(chosen) == decision.most and [one.answer.word for one in offers[place + 1 : place + 2]] == [NO_MORE]:
                self._use(offers[place + 1])
        if not chosen and decision.options and "object" in decision.options[0].words:
            chosen += [0] * any(offer.answer.party for offer in offers)
        return bool(chosen) and len(chosen) >= decision.least

    def pick(self, decision: Pick) -> tuple[int, ...]:
        chosen = self.stated.pick(decision) if self.stated else []
        settled = self._answered(decision, chosen)
        if decision.topic in _TOLD_ELSEWHERE and (
            settled or len(decision.options) == decision.least == decision.most == 1
        ):
            return tuple(chosen) if settled else (0,)
        labels = self._labels(
            [option.entity for option in decision.options], [option.label for option in decision.options]
        )

        def what(way: Sequence[int]) -> str:
            return listed([labels[index] for index in way]) or "nothing"

        if not settled:
            guess = self.stated is not None and decision.topic in _GUESSED
            ways = ways_to_pick(
                decision._replace(open=decision.open or (guess and decision.topic is Topic.WAY)), chosen
            )
            if decision.topic is Topic.WAY:
                is_aimed = self.stated is not None and bool(self.stated.details.targets)
                unmeant = FACE_DOWN_WAYS | ({"overload"} if is_aimed else set())  # 702.96b: that has no target.
                ways = ways[:1] + [way for way in ways[1:] if unmeant.isdisjoint(decision.options[way[0]].words)]
            words = [self._words(decision.player, what(way), decision.prompt) for way in ways]
            chosen = list(ways[self.forks.take(words, guess, decision.open)])
        if decision.topic not in _TOLD_ELSEWHERE and len(decision.options) > 1 and (decision.open or settled):
            self.game.say(CHOOSES, decision.player, what=f"{what(chosen)} {decision.prompt}".strip())
        return tuple(chosen)

    def number(self, decision: Number) -> int:
        value = self.stated.number(decision) if self.stated else None

        def allowed(number: int) -> bool:
            return decision.least <= number <= (number if decision.most is None else decision.most)

        for offer in self._offered(decision.player, decision.topic) if value is None else ():
            if offer.answer.number is not None and offer.answer.party is None and allowed(offer.answer.number):
                self._use(offer)
                value = offer.answer.number
                break
        if value is None:
            usual = (2, 3) if decision.topic is Topic.X else ()
            every = range(decision.least, decision.most + 1) if decision.topic is Topic.DIE and decision.most else ()
            values = list(
                filter(
                    allowed,
                    dict.fromkeys(
                        (decision.default, decision.least, *usual, *every, decision.most or decision.default)
                    ),
                )
            )
            words = [self._words(decision.player, str(one), decision.prompt) for one in values]
            value = values[self.forks.take(words, guess=self.stated is not None)]
            if decision.topic is Topic.X and self.stated and values[1:]:
                self.open_xs[self.begun] = value
        if decision.topic not in _TOLD_ELSEWHERE:
            self.game.say(CHOOSES, decision.player, what=f"{value} {decision.prompt}")
        return value

    def divide(self, decision: Division) -> tuple[int, ...]:
        if self.stated and (stated := self.stated.divide(decision)):
            return stated

        def what(shares: tuple[int, ...]) -> str:
            return listed(
                [
                    f"{share} to {self.game.name(to)}"
                    for to, share in zip(decision.recipients, shares, strict=True)
                    if share
                ]
            )

        shares = self._assigned(decision)
        if shares is None:
            words = [self._words(decision.player, what(way), decision.prompt) for way in decision.candidates]
            shares = decision.candidates[self.forks.take(words)]
        self.game.say(CHOOSES, decision.player, what=f"{what(shares)} {decision.prompt}")
        return shares

    def _assigned(self, decision: Division) -> tuple[int, ...] | None:
        """The division that the player's answers give, if it is legal. The rest goes to those not named."""
        used: dict[int, Offer] = {}
        for offer in self._offered(decision.player, None):
            if offer.answer.word == ALL_OF_IT and offer.answer.party:
                for one in self.table.namer.among(offer.answer.party, list(decision.recipients))[:1]:
                    self._use(offer)
                    return tuple(decision.total * (one == other) for other in decision.recipients)
            free = [one for place, one in enumerate(decision.recipients) if place not in used]
            full = sum(one.answer.number or 0 for one in used.values()) >= decision.total and offer.answer.number
            if offer.answer.party and offer.answer.number is not None and not full:
                used.update(
                    (decision.recipients.index(one), offer)
                    for one in self.table.namer.among(offer.answer.party, free)[:1]
                )
        shares = [(used[place].answer.number or 0) if place in used else 0 for place in range(len(decision.recipients))]
        fitting = [way for way in decision.candidates if all(way[place] == shares[place] for place in used)]
        for place in reversed(range(len(shares))):
            if place not in used:
                fitting.append((*shares[:place], max(0, decision.total - sum(shares)), *shares[place + 1 :]))
        legal = [way for way in (tuple(shares), *fitting) if decision.why_not(way) is None]
        if not used or not legal:
            return None
        for offer in used.values():
            self._use(offer)
        return legal[0]
