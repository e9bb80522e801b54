"""An emblem whose text names the planeswalker that made it."""

from engine.abilities.ability import Functioning
from engine.abilities.linked_emblems import CreateLinkedEmblem
from engine.abilities.node import Effect
from engine.oracle.grammar import token
from engine.oracle.granting import MARK
from engine.oracle.lines import read_ability
from engine.oracle.phrases import action
from engine.oracle.tokens import quoted_text

_EXILED_WITH_MAKER = f"exiled with {MARK}"


def _emblem(text: str) -> Effect | None:
    own = text.replace(_EXILED_WITH_MAKER, "exiled with ~")
    found = None if "~" in text or MARK in own else read_ability(own)
    return CreateLinkedEmblem(found) if isinstance(found, Functioning) else None


action.add(
    "get* an emblem with $", _emblem, token(lambda word: quoted_text(word) if _EXILED_WITH_MAKER in word else None)
)
