"""Filling in what a scenario leaves to context: missing subjects, pronouns, and the timing that one item gives the next."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from engine.abilities.node import Effect, Node, map_children, walk
from rulings.scenario.phrases import Clause
from rulings.scenario.script import (
    AT_ONCE,
    ME,
    SAME_PLAYER,
    UNTIMED,
    Action,
    Answer,
    Attack,
    Block,
    Fact,
    Item,
    Resolves,
    Respond,
    Script,
    Statement,
    Thing,
    Who,
)

N = TypeVar("N", bound=Node)
_MOST_ANTECEDENTS = 8


class Binder:
    def __init__(self) -> None:
        self.facts: list[Fact] = []
        self.items: list[Item] = []
        self.typed: list[str] = []
        self.players: dict[str, None] = {}
        self._subject = ME
        self._earlier: list[list[Thing]] = []
        self._next_at_once = False

    def script(self) -> Script:
        return Script(tuple(self.facts), tuple(self.items), tuple(self.players))

    def add(self, clause: Clause, typed: str) -> None:
        for statement in clause.statements:
            who = getattr(statement, "who", None)
            self._subject = who if who and who != SAME_PLAYER else self._subject
            named: list[Thing] = []
            bound: Statement = self._bound(statement, named)
            self._earlier += [named] * bool(named)
            self.players.update((one.name, None) for one in walk(bound) if isinstance(one, Who))
            if isinstance(bound, Fact):
                self.facts.append(bound)
            elif isinstance(bound, Item):
                self._add_item(bound, typed)
        self._next_at_once |= clause.holds_priority

    def _add_item(self, item: Item, typed: str) -> None:
        deed = item.deed
        if isinstance(deed, Block) and deed.attackers and item.when == UNTIMED and not self._has(Attack):
            self._add_item(Item(None, Attack(deed.attackers)), typed)
        if isinstance(deed, Respond) or (self._next_at_once and isinstance(deed, Action)):
            item = replace(item, when=AT_ONCE) if item.when == UNTIMED else item
        if not isinstance(deed, Answer):
            self._next_at_once = isinstance(deed, Resolves)
        self.items.append(item)
        self.typed.append(typed)

    def _has(self, kind: type[Node]) -> bool:
        return any(isinstance(item.deed, kind) for item in self.items)

    def _bound(self, node: N, named: list[Thing]) -> N:
        if isinstance(node, Effect):
            return node
        bound = map_children(node, lambda child: self._subject if child == SAME_PLAYER else self._bound(child, named))
        if not isinstance(bound, Thing):
            return bound
        if bound.pronoun:
            return replace(bound, antecedents=tuple(self._antecedents(bound.pronoun, named)))
        if bound.card or bound.kind or bound.ability:
            owner = bound.whose if bound.whose or not bound.kind else None
            named.append(replace(bound, whose=owner, state=(), other=False, definite=True))
        return bound

    def _antecedents(self, pronoun: str, named: list[Thing]) -> Iterable[Thing]:
        if pronoun == "itself" and named:
            return [replace(named[0], ability=None)]
        if pronoun == "them":
            return next((things for things in self._earlier[::-1] if sum(one.count for one in things) > 1), [])
        earlier = (one for things in self._earlier[::-1] for one in things[::-1])
        return list(dict.fromkeys(earlier))[:_MOST_ANTECEDENTS]
