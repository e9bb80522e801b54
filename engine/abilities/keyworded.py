"""The parts of keyword abilities (702) that ordinary Oracle text has no words for."""

from typing import Literal

from engine.abilities import actions, filters, flow
from engine.abilities.node import (
    Amount,
    Condition,
    Effect,
    Filter,
    Instruction,
    Mention,
    Pattern,
    Quantity,
    Ref,
    RuleChange,
)
from engine.abilities.patterns import Qualified, Roles


class Toxic(RuleChange):
    """702.164"""

    amount: Amount


class Recorded(Ref):
    """What a linked ability of this object recorded, even if it is gone."""

    key: str
    filter: Filter = filters.ANYTHING


class Soulmate(Ref):
    """The creature that this one is paired with (702.95b)."""


class Paired(Filter):
    other: Filter = filters.ANYTHING


class Spelled(Filter):
    """Has the name that these tokens spell."""

    tokens: tuple[str, ...]


class OfChoice(Filter):
    """ "The color of your choice". It gives way to what is chosen as the effect begins."""

    kind: Literal["color", "card type"]
    other_words: tuple[str, ...] = ()
    others: tuple[Filter, ...] = ()
    """Further options: "from artifacts or from the color of your choice"."""
    by_its_controller: bool = False


class Entering(Filter):
    """Is about to enter the battlefield (614.13a)."""


class CastThisTurn(Filter):
    """A permanent that was a spell cast this turn."""


class SummoningSick(Filter):
    """302.6"""


class OpponentsAttacked(Quantity):
    """702.121a"""


class NewSinceLastUpkeep(Condition):
    """702.30a"""


class Exploits(Pattern):
    """702.110b"""

    exploiter: Filter
    victim: Filter

    @property
    def looks_back(self) -> bool:
        return True

    @property
    def roles(self) -> Roles:
        return ("actor", self.exploiter), ("subject", self.victim)


class Resolved(Qualified):
    """As the last step of the spell's resolution (608.2n)."""


class Haunt(Effect):
    """702.55a"""

    victim: Ref


class Offer(flow.Flow):
    """ "You may", in the keyword's own words. `action` completes "chooses to …"."""

    effect: Effect
    action: str
    usual: bool = True
    yes: tuple[str, ...] = ()
    no: tuple[str, ...] = ()
    """What else a player may say to accept or to decline."""


class Exploit(actions.Sacrifice): ...


class Myriad(Instruction, Mention):
    """The tokens of 702.116a."""


class BackUp(Effect):
    """The creature gains what is printed below backup (702.165a)."""

    who: Ref


class Pair(Effect):
    """702.95c"""

    other: Ref


class PayEach(Effect):
    """A cost paid several times, all or nothing (702.24a)."""

    cost: Effect
    times: Amount


class RemoveDamage(Effect):
    what: Ref


class Mark(Instruction):
    """Announce that a keyword ability has done its work, for "whenever this creature evolves" and the like."""

    deed: str
    what: Ref


DEVOURED, TRIBUTE_PAID, HAUNTED = "devoured", "tribute", "haunted"
ENDURING_STORY = "enduring story"


class KeepMaterials(Effect):
    """702.167c: the crafted permanent can refer to the cards exiled to pay for it."""


class AttackAnOpponentEach(Effect):
    """702.141a: each of the tokens was made for one opponent, and attacks them this turn if able."""

    tokens: Ref
