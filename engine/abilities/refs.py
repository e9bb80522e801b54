"""Ways to refer to objects and players."""

from dataclasses import field
from typing import Literal

from engine.abilities.node import Amount, Condition, Filter, Mention, Pattern, Ref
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

    called: Filter | None = field(default=None, compare=False)
    """The noun that the text uses, for binding later words."""


class HostPlayer(Host):
    """ "Enchanted player"."""


class Affected(Ref):
    """What such an event happened to earlier in this spell or ability: "the sacrificed creature"."""

    verb: Verb | None
    """None is any change of zone."""
    to: Zone | None = None
    filter: Filter | None = None
    by: Ref | None = None


class InEvents(Ref):
    """The subjects of such events this turn."""

    event: Pattern


class ChosenThisWay(Ref):
    """None is left after binding."""


class SameRecipient(Ref):
    """In "it deals 4 damage instead". None is left after binding."""


class Bound(Ref):
    """What an earlier mention, or a role of the trigger event, stands for."""

    name: str


class Linked(Ref):
    """What a linked ability of this object recorded (607), such as "exiled" or "chosen"."""

    key: str


class LinkedTo(Ref):
    """What a linked ability of some object recorded: "exiled with it"."""

    what: Ref
    key: str


class Exactly(Ref):
    """Particular objects or players, fixed when an effect was created."""

    ids: tuple[int, ...]


class Pronoun(Ref):
    """ "It", "that creature", "those players". None is left after binding."""

    noun: Filter | None = None
    plural: bool = False
    reflexive: bool = False
    which: Literal["", "both", "other", "chosen", "event"] = ""
    """ "Both creatures", "the other creature"."""
    personal: bool = field(default=False, compare=False)
    """ "He" and "she" are the legend that has the ability."""
    opponent: bool = field(default=False, compare=False)
    """Whether the word is "opponent" rather than "player"."""


class Described(Ref, Mention):
    filter: Filter

    @property
    def noun(self) -> Filter | None:
        return self.filter


class All(Described):
    each: bool = field(default=False, compare=False, kw_only=True)
    """Whether the word is "each", so that "a card from each opponent's graveyard" is one for each."""


class Counted(Described):
    least: Amount = 1
    most: Amount | None = 1
    """None is any number."""
    together: Condition | None = field(default=None, kw_only=True)
    """What must hold of those chosen as a group, which is `TESTED` there: "with different names"."""


class Target(Counted):
    """One instance of the word "target" (115.1)."""

    other: bool = False
    """ "Another target": not an earlier target, or, if there is none, not this object."""
    opponent_chooses: bool = False
    random: bool = False


class Choose(Counted):
    """Chosen by the actor as the instruction is followed (608.2d)."""

    random: bool = False
    per: Ref | None = None
    """Players for each of whom, as `TESTED`, a choice is made."""


class TopCards(Ref, Mention):
    player: Ref
    count: Amount = 1
    zone: Zone = Zone.LIBRARY


class EndOfPile(Ref, Mention):
    """ "The top creature card of your graveyard", "the bottom card of your library"."""

    player: Ref
    zone: Zone
    filter: Filter
    count: Amount = 1
    bottom: bool = False

    @property
    def noun(self) -> Filter | None:
        return self.filter


class AttackedBy(Ref):
    """The player, planeswalker or battle that a creature is attacking, if it fits."""

    attacker: Ref
    filter: Filter


class AttachmentsOf(Ref):
    """What is attached to a permanent and fits, or was when the permanent left."""

    host: Ref
    filter: Filter


class TargetsOf(Ref):
    """The targets of a spell or ability that fit."""

    what: Ref
    filter: Filter


class ControllerOf(Ref):
    what: Ref
    reads = frozenset({Aspect.CONTROLLER})


class OwnerOf(Ref):
    what: Ref


class Several(Ref):
    refs: tuple[Ref, ...]


THIS, YOU, ACTOR, HOST = This(), You(), Actor(), Host()
EVENT_SUBJECT, EVENT_ACTOR = Bound("subject"), Bound("actor")
EACH = Bound("each")
"""The object or player that `flow.ForEach`, or an effect on several objects, is dealing with."""
TESTED = Bound("tested")
"""The object or player that `filters.Where` or `filters.Ranks` is looking at."""


class LastExiledCreature(Ref):
    """The last creature card exiled with this object."""
