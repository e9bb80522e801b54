"""Choosing and counting by the words of a type line."""

from engine.abilities.node import Effect, Filter, Mention, Quantity, Ref
from engine.abilities.terms import Aspect


class OneOfEachType(Effect, Mention):
    """The actor chooses, for each type, a permanent that has it. One can be chosen for several."""

    kind: Filter
    types: tuple[str, ...]

    @property
    def noun(self) -> Filter | None:
        return self.kind


class TypeWords(Quantity):
    """How many supertypes, card types and subtypes it has."""

    what: Ref
    reads = frozenset({Aspect.TYPES})
