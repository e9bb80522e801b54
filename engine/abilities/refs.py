"""Ways to refer to objects and players."""

from engine.abilities.node import Amount, Filter, Mention, Ref
from engine.abilities.terms import Aspect, Verb, Zone


class This(Ref):
    """The object that has the ability."""


class You(Ref):
    reads = frozenset({Aspect.CONTROLLER})


class Actor(Ref):
    """The player following the instruction: the subject of `flow.By`, otherwise you."""


class ActivePlayer(Ref): ...


class DefendingPlayer(Ref):
    """508.5"""


class Host(Ref):
    """What this object is attached to: "enchanted creature", "equipped creature"."""


class HostPlayer(Host):
    """ "Enchanted player"."""


class Affected(Ref):
    """What such an event happened to earlier in this spell or ability: "the sacrificed creature"."""

    verb: Verb
    to: Zone | None = None
    filter: Filter | None = None


class SameRecipient(Ref):
    """In "it deals 4 damage instead". None is left after binding."""


class Bound(Ref):
    """What an earlier mention, or a role of the trigger event, stands for."""

    name: str


class Linked(Ref):
    """What a linked ability of this object recorded (607), such as "exiled" or "chosen"."""

    key: str


class Exactly(Ref):
    """Particular objects or players, fixed when an effect was created."""

    ids: tuple[int, ...]


class Pronoun(Ref):
    """ "It", "that creature", "those players". None is left after binding."""

    noun: Filter | None = None
    plural: bool = False
    reflexive: bool = False


class Described(Ref, Mention):
    filter: Filter

    @property
    def noun(self) -> Filter | None:
        return self.filter


class All(Described): ...


class Counted(Described):
    least: Amount = 1
    most: Amount | None = 1
    """None is any number."""


class Target(Counted):
    """One instance of the word "target" (115.1)."""

    other: bool = False
    """ "Another target": not an earlier target, or, if there is none, not this object."""
    opponent_chooses: bool = False


class Choose(Counted):
    """Chosen by the actor as the instruction is followed (608.2d)."""

    random: bool = False


class TopCards(Ref, Mention):
    player: Ref
    count: Amount = 1
    zone: Zone = Zone.LIBRARY


class ControllerOf(Ref):
    what: Ref
    reads = frozenset({Aspect.CONTROLLER})


class OwnerOf(Ref):
    what: Ref


class Several(Ref):
    refs: tuple[Ref, ...]


THIS, YOU, ACTOR, HOST = This(), You(), Actor(), Host()
EVENT_SUBJECT, EVENT_ACTOR, EVENT_SOURCE = Bound("subject"), Bound("actor"), Bound("source")
EACH = Bound("each")
"""The object or player that `flow.ForEach`, or an effect on several objects, is dealing with."""
