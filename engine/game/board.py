"""What the layers derive from a state."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.abilities.ability import Triggered
from engine.abilities.cards import Characteristics
from engine.abilities.node import Change, Condition, Ref, RuleChange
from engine.game.objects import Frame, Id


class InForce(NamedTuple):
    """A rule change, and where it comes from."""

    rule: RuleChange
    subject: Ref
    frame: Frame
    only_if: Condition | None
    key: tuple[object, ...]
    timestamp: int | None = None
    """That of the lasting effect, if it doesn't come from a static ability."""


class Applied(NamedTuple):
    """One change that the layers made to an object, kept to explain it."""

    change: Change
    source: Id
    result: Characteristics
    waited: bool
    """Whether dependency put it after a later effect (613.8)."""


@dataclass
class Board:
    """Objects that no continuous effect touches are absent, and are as printed."""

    views: dict[Id, Characteristics] = field(default_factory=dict)
    copiable: dict[Id, Characteristics] = field(default_factory=dict)
    controllers: dict[Id, Id] = field(default_factory=dict)
    applied: dict[Id, list[Applied]] = field(default_factory=dict)
    rules: dict[type[RuleChange], list[InForce]] = field(default_factory=dict)
    triggers: list[tuple[Frame, Triggered]] = field(default_factory=list)
