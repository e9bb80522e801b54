"""Where each item goes in the story, and the timing that one item gives the next."""

import re
from itertools import takewhile

from engine.abilities.record import replace
from rulings.scenario import script as said
from rulings.scenario.limits import check_items
from rulings.scenario.markers import ABOUT_SPELLS
from rulings.scenario.script import (
    AT_ONCE,
    UNTIMED,
    Item,
    Statement,
)
from rulings.scenario.story import Story

_OF_THE_MOMENT = frozenset({"what", "is", "has", "mana value"})
"""Questions that don't wait for a spell that is said to be on the stack."""


class Sequencer:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.typed: list[str] = []
        """The words of each item."""
        self.last: Statement | None = None
        """The latest statement, as it was told."""
        self.next_at_once = False
        self._refusal: Item | None = None

    def drop(self, places: set[int]) -> None:
        self.story.items[:] = [one for at, one in enumerate(self.story.items) if at not in places]
        self.typed[:] = [one for at, one in enumerate(self.typed) if at not in places]

    def add(self, item: Item, typed: str) -> None:
        deed, items = item.deed, self.story.items
        self.typed[:] = [*self.typed[: len(items)], *[typed] * (len(items) - len(self.typed))]
        check_items(len(items) + 1)
        if isinstance(deed, said.RunOn) and [
            replace(one.when, next=False) for one in items[-1:] if one.deed == deed
        ] == [item.when]:
            item = replace(item, when=replace(item.when, next=True))
        if isinstance(deed, said.Respond) or (
            self.next_at_once and isinstance(deed, said.Action) and not self._is_moot(deed)
        ):
            item = replace(item, when=AT_ONCE) if item.when == UNTIMED else item
        meanwhile = isinstance(deed, said.Action) or (
            isinstance(deed, said.Question)
            and deed.asks in _OF_THE_MOMENT
            and item.when == UNTIMED
            and not re.search(r"\b(will|would|after|resolv)", self.story.words)
        )
        if (awaited := self.story.awaited) and meanwhile and self.story.is_in_play(awaited):
            item, self.story.awaited = (
                replace(item, when=replace(item.when, responding_to=awaited, perhaps_at_once=False)),
                None,
            )
        if isinstance(deed, said.Answer):
            item = self._answering(item, deed)
        else:
            self.next_at_once = isinstance(deed, said.Resolves)
        place = 0 if isinstance(deed, said.Happening) and deed.all_along else len(items)
        acts = [one for one in items if isinstance(one.deed, said.Action)]
        early = bool(acts) and all(one.when == AT_ONCE and one.who != item.who for one in acts)
        if (
            early
            and isinstance(deed, said.Play)
            and isinstance(self.last, Item)
            and isinstance(self.last.deed, said.Affects)
        ):
            place = items.index(acts[0])  # "Does it survive Shock if I respond with Opt?"
        if isinstance(deed, said.Question) and self._is_supposed_done(deed):
            self.add(replace(items[-1], asked=False), self.typed[-1].removesuffix("?"))
            place += 1
        if isinstance(deed, said.Answer) and not item.implied:
            place -= self._casts_it_covers(deed)
        if item.when.story == "before":
            item, place = replace(item, when=UNTIMED), 0
        if self.story.next_place is not None:
            place, self.story.next_place = self.story.next_place, None
        items.insert(place, item)
        self.typed.insert(place, typed)

    def _casts_it_covers(self, answer: said.Answer) -> int:
        """Besides the last. "Nobody pays" and "they pay once" are about all the spells just told."""
        is_counted = re.search(r"\bpa\w+ (only )?(once|twice|for one|for two)", self.story.words)
        if not is_counted and answer != said.Answer(word="no", every_time=True):
            return 0
        passed = (said.Play, said.Answer) if is_counted else said.Play
        told = takewhile(lambda one: isinstance(one.deed, passed), self.story.items[::-1])
        return max(0, sum(isinstance(one.deed, said.Play) for one in told) - 1)

    def _is_moot(self, deed: said.Action) -> bool:
        """Once the only spell has resolved there is nothing to respond to, so a sorcery may wait for its turn."""
        match self.story.items, deed:
            case [Item(deed=said.Play(first)), Item(deed=said.Resolves())], said.Play(card) if self.story.asks:
                return "Instant" in self.story.face(first).types and "Sorcery" in self.story.face(card).types
        return False

    def _answering(self, item: Item, answer: said.Answer) -> Item:
        """ "They don't pay" holds each time that they are asked, unless they go on to answer again."""
        items = self.story.items
        for place, earlier in enumerate(items):
            if earlier is self._refusal and earlier.who == item.who and answer.word in ("yes", "no"):
                items[place] = replace(earlier, deed=said.Answer(word="no"))
        if answer == said.Answer(word="no") and self.story.wants_a_result and re.search(r"\bpay", self.story.words):
            item = self._refusal = replace(item, deed=replace(answer, every_time=True))
        return item

    def _is_supposed_done(self, question: said.Question) -> bool:
        """ "Can I Bolt it, does it die?", "Can I pump it three times? How big does it get?"."""
        if not self.story.items:
            return False
        *earlier, last = self.story.items
        if not last.asked or last.inverted:
            return False
        aimed = isinstance(last.deed, said.Play | said.Activate) and bool(last.deed.details.targets)
        if question.asks in ("paid", "triggered") and re.search(r"(have|need) to pay", self.story.words):
            return isinstance(last.deed, said.Play | said.Activate | said.Attack)
        is_a_use = isinstance(last.deed, said.Play | said.Activate)
        is_a_response = last.when.at_once or last.when.responding_to is not None
        if is_a_use and is_a_response and question.asks in ("survives", "dies"):
            return True
        if self.story.runs_on and is_a_use and " still " in self.story.words:
            return True
        if self.story.runs_on and is_a_use and question.asks in ("draws", "gains", "tokens"):
            return True
        return (aimed and (self.story.runs_on or question.asks in ABOUT_SPELLS)) or earlier[-1:] == [
            replace(last, asked=False)
        ]
