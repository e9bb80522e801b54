"""Effects that arrange other effects: order, options, conditions, modes, and doing things later."""

from dataclasses import field
from typing import Literal

from engine.abilities.actions import Discard, PayLife, PayMana, RemoveCounters, Sacrifice, Tap
from engine.abilities.actions.zones import Reveal
from engine.abilities.amounts import X
from engine.abilities.conditions import Did, Untrue
from engine.abilities.node import (
    Amendment,
    Amount,
    Condition,
    Effect,
    Filter,
    Instruction,
    Node,
    Pattern,
    Quantity,
    Ref,
    Trait,
    find,
)
from engine.abilities.refs import Bound
from engine.abilities.terms import Step


class Flow(Effect):
    """An effect that itself decides what a following "if you do" means."""


class Sequence(Flow):
    effects: tuple[Effect, ...]


class Together(Instruction):
    instructions: tuple[Instruction, ...]


class By(Flow):
    """The players follow the instructions, each as the actor (608.2e)."""

    players: Ref
    effect: Effect


class ForEach(Flow):
    what: Ref
    effect: Effect
    one_by_one = True


class Repeat(Effect):
    effect: Effect
    times: Amount
    at_once: bool = False
    """ "For each", rather than "do this that many times"."""


class EachTargeted(Flow):
    """A `ForEach` with targets, once they are being chosen: one effect, with targets of its own, for each player."""

    effects: tuple[Effect, ...]
    players: tuple[int, ...]


class Process(Flow):
    """What "repeat this process" repeats."""

    effect: Effect


class Again(Effect):
    """ "Repeat this process": as often as this is reached, or so many more times in all."""

    times: Amount | None = None


class May(Flow):
    effect: Effect
    once_each_turn: bool = False
    """603.2h"""


class OneOf(Effect):
    """The actor chooses which to do as the effect happens."""

    effects: tuple[Effect, ...]
    labels: tuple[str, ...]
    even_if_impossible: bool = False
    """701.55b"""


class If(Flow):
    condition: Condition
    effect: Effect
    otherwise: Effect | None = None


class Cases(Flow):
    """Several "if" sentences, and an "otherwise" for when none of them holds."""

    cases: tuple[If, ...]
    otherwise: Effect


class Provided(Flow):
    """ "[Effect] if [condition]", where the condition may refer to the effect's objects."""

    effect: Effect
    condition: Condition


class Upgraded(Flow):
    """ "[Usual]. If [condition], [special] instead." """

    usual: Effect
    condition: Condition
    special: Effect
    leading: bool = field(default=False, compare=False)
    """Whether "instead" comes first, so that it may replace a whole sentence."""
    settled: bool = field(default=True, compare=False)
    """Whether `usual` is known to be all that is replaced."""


class Unless(Flow):
    """118.12a. With several players, each may pay in turn order until one does."""

    effect: Effect
    players: Ref
    cost: Effect


class WhereX(Effect):
    """An amount that is written after the words that use it. None is left after binding."""

    effect: Effect
    amount: Amount
    variable: Quantity | None = None
    """What stands for it in the effect, if not X."""


class Mode(Node):
    effect: Effect
    costs: tuple[Effect, ...] = ()
    weight: int = 1
    """Its pawprints (700.2i)."""


class Modal(Effect):
    """700.2"""

    modes: tuple[Mode, ...]
    least: Amount = 1
    most: Amount = 1
    repeats: bool = False
    chooser: Literal["you", "opponent", "chance"] = "you"
    unchosen: Literal["this turn", "ever"] | None = None
    """For how long a mode that was chosen can't be chosen again."""
    different_players: bool = False
    """ "Each mode must target a different player." """
    if_so: Condition | None = None
    count_if_so: tuple[int, int] = (1, 1)
    """The least and the most while that condition holds."""
    optional: bool = False
    """Whether no mode at all may be chosen, whatever the least."""


class Later(Effect):
    """An effect with an ability of its own inside, whose targets are chosen when that triggers."""


class Delay(Later):
    """603.7. Without a duration it triggers once."""

    effect: Effect
    event: Pattern
    lasting: "Duration | None" = None
    targets_now: bool = False
    """ "Destroy target creature at end of combat" targets at once. None is left after binding."""


class When(Later):
    """A delayed trigger whose event is written first, so that the effect can refer to it."""

    event: Pattern
    effect: Effect
    lasting: "Duration | None" = None
    once: bool = False


class Reflexive(Later):
    """ "When you do" (603.12)."""

    effect: Effect
    times: Amount | None = None
    """How often it triggers, if that isn't once for doing the last instruction (603.12a)."""
    only_if: Condition | None = None
    """What must have happened, if not the last instruction."""

    @property
    def written_first(self) -> tuple[str, ...]:
        return ("times", "only_if")


class Duration(Node):
    """611.2"""

    ends: Literal["never", "game", "turn", "combat", "next turn begins", "next turn ends", "next step ends"] = "never"
    whose: Ref | None = None
    step: Step | None = None
    as_long_as: Condition | None = None


FOREVER, THIS_TURN, THIS_COMBAT = Duration(), Duration("turn"), Duration("combat")
ALL_GAME = Duration("game")


class Apply(Effect):
    """Create a continuous effect (611.2)."""

    subject: Ref
    traits: tuple[Trait, ...]
    duration: Duration = FOREVER
    one_by_one = True


class UnreadEffect(Effect):
    """The effect of an ability whose cost or trigger was read, and no more."""

    words: str


class Instead(Amendment):
    condition: Condition
    special: Effect
    leading: bool = False

    def amend(self, previous: Effect) -> Effect | None:
        return Upgraded(previous, self.condition, self.special, self.leading, settled=False)


class Otherwise(Amendment):
    effect: Effect

    def amend(self, previous: Effect) -> Effect | None:
        if isinstance(previous, If | Provided) and getattr(previous, "otherwise", None) is None:
            return If(previous.condition, previous.effect, self.effect)
        if isinstance(previous, May) and getattr(previous.effect, "only", None) is None:
            return Sequence((previous, If(Untrue(Did()), self.effect)))
        return None


class PickedBy(Filter):
    """In a target's description, the player who chooses it (601.7). Everything fits."""

    player: Ref


class DidThat(Condition):
    """ "If you [do what the sentence before says]". None is left in a paragraph."""

    effect: Effect


WHO_DID, WHO_DID_NOT = Bound("who did"), Bound("who didn't")
"""The players of the last `By`."""
MODE_CHOOSER = Bound("mode chooser")


def is_about_did(condition: Condition) -> bool:
    return bool(find(condition, Did))


def pays_x(effect: Effect) -> bool:
    """Whether it is a payment whose X the player chooses."""
    if isinstance(effect, PayMana):
        return "X" in effect.cost.symbols
    return isinstance(effect, PayLife | Sacrifice | Discard | RemoveCounters | Reveal | Tap) and X() in effect.below


def then(*effects: Effect) -> Effect:
    flat = tuple(step for effect in effects for step in steps(effect))
    return flat[0] if len(flat) == 1 else Sequence(flat)


def steps(effect: Effect) -> tuple[Effect, ...]:
    return effect.effects if isinstance(effect, Sequence) else (effect,)


NOTHING = Sequence(())
