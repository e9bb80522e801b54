"""Filling in what is left to context: missing subjects, pronouns, and the timing that one item gives the next."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from engine.abilities.node import Effect, Node, find, map_children
from rulings.reference.library import Library
from rulings.scenario.errors import Unreadable
from rulings.scenario.implying import Implier
from rulings.scenario.phrases import Clause
from rulings.scenario.script import (
    AT_ONCE,
    ME,
    SAME_PLAYER,
    UNTIMED,
    Action,
    Answer,
    Fact,
    Happening,
    Holding,
    Item,
    Likewise,
    Resolves,
    Respond,
    Script,
    Standing,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.story import Story

N = TypeVar("N", bound=Node)
_MOST_ANTECEDENTS = 8
MOST_ITEMS = 500


class Binder:
    def __init__(self, library: Library) -> None:
        self._story = Story(library)
        self.facts, self.items = self._story.facts, self._story.items
        self.typed: list[str] = []
        self._players: dict[str, None] = {}
        self._implier = Implier(self._story)
        self._subject = ME
        self._last: Statement | None = None
        self._earlier: list[list[Thing]] = []
        self._next_at_once = False

    def script(self) -> Script:
        return Script(tuple(map(self._implier.placed, self.facts)), tuple(self.items), tuple(self._players))

    def foresee(self, clause: Clause) -> None:
        """Let "it" mean what a clause names that was typed earlier, and is played later."""
        named = [replace(one, state=(), definite=True) for one in find(clause, Thing) if one.card or one.kind]
        self._earlier += [named] * bool(named)

    def add(self, clause: Clause, typed: str) -> None:
        for statement in clause.statements:
            who = getattr(statement, "who", None)
            if isinstance(statement, Item) and isinstance(statement.deed, Likewise):
                if not isinstance(self._last, Item | Holding | Standing):
                    raise Unreadable(f"I can't tell what “{typed}” repeats.", "Say it in full.", typed)
                statement = replace(self._last, who=who or ME)
            self._last = statement
            self._subject = who if who and who != SAME_PLAYER else self._subject
            named: list[Thing] = []
            bound: Statement = self._bound(statement, named, typed)
            # A second "it" means what the first one did.
            named += [one.antecedents[0] for one in find(bound, Thing) if one.pronoun == "it" and not one.ability]
            self._earlier += [named] * bool(named)
            self._players.update((one.name, None) for one in find(bound, Who))
            for one in self._implier.statements(bound):
                self._players.update((who.name, None) for who in find(one, Who))
                if isinstance(one, Item):
                    self._add_item(one, typed + "?" * one.is_question)
                elif isinstance(one, Fact):
                    self.facts.append(one)
        self._next_at_once |= clause.holds_priority

    def _add_item(self, item: Item, typed: str) -> None:
        deed = item.deed
        if len(self.items) >= MOST_ITEMS:
            raise Unreadable(
                f"That is more than the limit of {MOST_ITEMS} actions, choices and questions.", "Try a smaller case."
            )
        if isinstance(deed, Respond) or (self._next_at_once and isinstance(deed, Action)):
            item = replace(item, when=AT_ONCE) if item.when == UNTIMED else item
        if not isinstance(deed, Answer):
            self._next_at_once = isinstance(deed, Resolves)
        place = 0 if isinstance(deed, Happening) and deed.all_along else len(self.items)
        self.items.insert(place, item)
        self.typed.insert(place, typed)

    def _bound(self, node: N, named: list[Thing], typed: str) -> N:
        if isinstance(node, Effect):
            return node
        bound = map_children(
            node, lambda child: self._subject if child == SAME_PLAYER else self._bound(child, named, typed)
        )
        if not isinstance(bound, Thing):
            return bound
        if bound.pronoun:
            antecedents = tuple(self._antecedents(bound, named))
            if not antecedents:
                raise Unreadable(
                    f"I can't tell what “{bound.pronoun}” is in “{typed}”.", "Name the card.", bound.pronoun
                )
            if bound.pronoun == "another":
                return replace(
                    next((one for one in antecedents if one.card), antecedents[0]), whose=None, definite=False
                )  # type: ignore[return-value]
            return replace(bound, antecedents=antecedents)
        if bound.card or bound.kind or bound.ability:
            named.append(replace(bound, state=(), other=False, definite=True))
        return bound

    def _antecedents(self, pronoun: Thing, named: list[Thing]) -> Iterable[Thing]:
        if named and (pronoun.pronoun == "itself" or (pronoun.ability and not self._earlier)):
            return [replace(named[0], ability=None)]
        earlier = list(dict.fromkeys(one for things in self._earlier[::-1] for one in things[::-1]))
        if pronoun.pronoun == "them":
            return next((things for things in self._earlier[::-1] if sum(one.count for one in things) > 1), earlier[:2])
        return earlier[:_MOST_ANTECEDENTS]
