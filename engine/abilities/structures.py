"""What Classes, flip cards, Sagas, anchor words and a few activated keywords need."""

from engine.abilities.node import Condition, Effect, Filter, Instruction, Pattern, Ref, Rewrite
from engine.abilities.patterns import Roles


class Flip(Instruction):
    """710.2"""

    what: Ref


class ChooseAnchor(Effect):
    """614.12c"""

    words: tuple[str, ...]


class AnchorIs(Condition):
    word: str


class ReadAhead(Rewrite):
    """702.155b"""

    commutes = True


class KeepMaterials(Effect):
    """702.167c: the crafted permanent can refer to the cards exiled to pay for it."""


class AttackAnOpponentEach(Effect):
    """702.141a: each of the tokens was made for one opponent, and attacks them this turn if able."""

    tokens: Ref


class FinalChapterResolves(Pattern):
    """714.2e"""

    saga: Filter

    @property
    def roles(self) -> Roles:
        return (("subject", self.saga),)
