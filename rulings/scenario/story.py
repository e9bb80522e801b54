"""The statements read so far, and what their cards could do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.abilities import filters, patterns, refs
from engine.abilities.ability import Activated, Functioning, Triggered, expand
from engine.abilities.cards import Characteristics
from engine.abilities.node import Ability, find
from engine.abilities.terms import Zone
from rulings.reference.library import Library
from rulings.scenario import script as said
from rulings.scenario.script import (
    ME,
    OPP,
    Fact,
    Holding,
    Item,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.stand_ins import stand_in


def target_zones(abilities: Sequence[Ability]) -> frozenset[Zone]:
    targets = [target for ability in expand(abilities) for target in find(ability, refs.Target)]
    return frozenset().union(*(filters.zones_of(target.filter) for target in targets))


def opponent_of(who: Who | None) -> Who:
    return ME if who == OPP else OPP


def meant(thing: Thing) -> Thing:
    return replace(thing.antecedents[0], ability=thing.ability) if thing.antecedents else thing


def plain(thing: Thing) -> Thing:
    return replace(meant(thing), ability=None, whose=None, definite=False)


class Story:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.facts: list[Fact] = []
        self.items: list[Item] = []

    def face(self, thing: Thing) -> Characteristics:
        thing = meant(thing)
        if thing.card:
            return self.library.card(thing.card).face(thing.face)
        return stand_in(thing.kind).whole if thing.kind else Characteristics()

    def abilities(self, thing: Thing, kind: type[Functioning]) -> list[Functioning]:
        return [one for one in expand(self.face(thing).abilities) if isinstance(one, kind)]

    def is_alike(self, thing: Thing, other: Thing) -> bool:
        thing, other = meant(thing), meant(other)
        return (
            thing.card == other.card
            if thing.card
            else thing.kind is None or self.face(other).types >= {*thing.kind.types}
        )

    def is_listed(self, thing: Thing) -> bool:
        held = (
            one
            for fact in self.facts
            if isinstance(fact, Holding) and fact.zone is Zone.BATTLEFIELD
            for one in fact.things
        )
        on_the_stack = thing.kind is not None and "spell" in thing.kind.marks
        return not on_the_stack and any(self.is_alike(thing, one) for one in held)

    def was_used(self, thing: Thing) -> bool:
        used = (item.deed for item in self.items)
        return any(
            self.is_alike(thing, deed.what)
            for deed in used
            if isinstance(deed, said.Play | said.Activate | said.Special)
        )

    def has_an_enters_trigger(self, thing: Thing) -> bool:
        events = (event for one in self.abilities(thing, Triggered) for event in find(one, patterns.Moves))
        return any(event.subject == filters.ITSELF and event.to is Zone.BATTLEFIELD for event in events)

    def put(self, thing: Thing, who: Who) -> Iterator[Statement]:
        if not self.is_listed(thing) and not self.was_used(thing) and not thing.pronoun:
            yield Holding(thing.whose or who, Zone.BATTLEFIELD, (replace(thing, ability=None, whose=None),))

    def used(self, use: said.Use) -> said.Action:
        what, face = use.what, self.face(use.what)
        aimed = [one for one in self.abilities(what, Activated) if find(one, refs.Target)]
        if what.ability or (
            face.is_permanent and (aimed or not use.details.targets) and self.abilities(what, Activated)
        ):
            return said.Activate(what, use.details)
        if use.verb == "hit" and "Creature" in face.types:
            return said.Attack((what,), next(iter(use.details.targets), None))
        return said.Play(what, use.details)
