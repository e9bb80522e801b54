"""Moving cards, and looking at them."""

from engine.abilities import refs
from engine.abilities.node import (
    Amendment,
    Amount,
    Condition,
    Effect,
    Filter,
    Instruction,
    Mention,
    Node,
    Ref,
    amend_all,
)
from engine.abilities.terms import Zone


class Counters(Node):
    kind: str
    amount: Amount = 1


class Arrival(Node):
    """How something is put onto the battlefield, or into exile."""

    tapped: bool = False
    attacking: bool = False
    defender: Ref | None = None
    under_owner: bool = False
    transformed: bool = False
    face_down: bool = False
    attached_to: Ref | None = None
    counters: tuple[Counters, ...] = ()
    controller: Ref | None = None
    """Who controls it, if not the player who puts it there (110.2a)."""


PLAINLY = Arrival()


class Put(Instruction):
    """Move objects to a zone: put, return, exile."""

    what: Ref
    to: Zone
    how: Arrival = PLAINLY
    position: Amount = 0
    """In a library: cards from the top, or -1 for the bottom."""
    random_order: bool = False
    origin: Zone | None = None
    """The zone that the words say it comes from."""
    or_to: tuple[Zone, int] | None = None
    """Another zone and position that the actor may choose."""


class ShuffleIn(Effect):
    """Put objects into their owners' libraries and shuffle those, and `library` in any case (701.24c-d)."""

    put: Put
    library: Ref | None = None


class ExileUntilThisLeaves(Effect):
    """610.3"""

    what: Ref
    holder: Ref = refs.THIS


class Destroy(Instruction):
    what: Ref
    regenerable: bool = True


class Sacrifice(Instruction):
    what: Ref


class Discard(Instruction):
    what: Ref
    detail: str = ""
    """ "cycle" when it pays for cycling (702.29c)."""


class Mill(Instruction, Mention):
    amount: Amount


class Draw(Effect, Mention):
    amount: Amount = 1


class Reveal(Instruction):
    what: Ref


class Select(Effect):
    """Choose or look at something, for later words to refer to."""

    what: Ref
    record: str | None = None
    """The key under which linked abilities find it."""


class Search(Effect, Mention):
    """701.23"""

    filter: Filter
    least: Amount | None = 1
    """None is all of them."""
    most: Amount | None = 1
    library: Ref = refs.ACTOR
    """Whose zones are searched."""
    zones: tuple[Zone, ...] = (Zone.LIBRARY,)
    any_of_zones: bool = False
    one_of_each: tuple[Filter, ...] = ()
    together: Condition | None = None
    """As for `refs.Counted`."""

    @property
    def written_first(self) -> tuple[str, ...]:
        return ("library",)

    @property
    def noun(self) -> Filter | None:
        return self.filter


class Shuffle(Instruction):
    library: Ref = refs.ACTOR


class Scry(Effect):
    amount: Amount
    surveil: bool = False
    library: Ref = refs.ACTOR
    """An opponent's, for fateseal."""


class NoRegeneration(Amendment):
    def amend(self, previous: Effect) -> Effect | None:
        return amend_all(previous, Destroy, regenerable=False)
