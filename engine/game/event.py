"""What all events have in common."""

from dataclasses import field
from typing import ClassVar, dataclass_transform

from engine.abilities.record import Record
from engine.abilities.terms import Verb


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
class _ByName(Record):
    """Its fields are given by name, and it equals only itself."""

    _by_name_only: ClassVar[bool] = True


class Event(_ByName):
    """An actor does something to a subject. Proposed first, then replaced, then made to happen.

    A bare `Event` changes nothing: it announces something for abilities to trigger on.
    """

    verb: Verb
    actor: int = -1
    subject: int = -1
    amount: int = 1
    detail: str = ""
    source: int = -1
    """The spell or ability whose effect this is."""
    rule: str = ""
    """The rule that makes it happen, when no effect does."""
    replaced_by: frozenset[object] = frozenset()
    """The replacement effects that have had their chance (614.5)."""
