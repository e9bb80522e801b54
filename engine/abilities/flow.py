"""Effects that arrange other effects: order, options, conditions, modes, and doing things later."""

from typing import Literal

from engine.abilities.conditions import Did
from engine.abilities.node import (
    Amendment,
    Amount,
    Condition,
    Effect,
    Instruction,
    Node,
    Pattern,
    Quantity,
    Ref,
    Trait,
    find,
)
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


class May(Flow):
    effect: Effect


class OneOf(Effect):
    """The actor chooses which to do as the effect happens."""

    effects: tuple[Effect, ...]
    labels: tuple[str, ...]


class If(Flow):
    condition: Condition
    effect: Effect
    otherwise: Effect | None = None


class Provided(Flow):
    """ "[Effect] if [condition]", where the condition may refer to the effect's objects."""

    effect: Effect
    condition: Condition


class Upgraded(Flow):
    """ "[Usual]. If [condition], [special] instead." """

    usual: Effect
    condition: Condition
    special: Effect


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


class Modal(Effect):
    """700.2"""

    modes: tuple[Mode, ...]
    least: Amount = 1
    most: Amount = 1
    repeats: bool = False


class Later(Effect):
    """An effect with an ability of its own inside, whose targets are chosen when that triggers."""


class Delay(Later):
    """603.7. Without a duration it triggers once."""

    effect: Effect
    event: Pattern
    lasting: "Duration | None" = None


class When(Later):
    """A delayed trigger whose event is written first, so that the effect can refer to it."""

    event: Pattern
    effect: Effect
    lasting: "Duration | None" = None
    once: bool = False


class Reflexive(Later):
    """ "When you do" (603.12)."""

    effect: Effect


class Duration(Node):
    """611.2"""

    ends: Literal["never", "game", "turn", "combat", "next turn begins", "next turn ends", "next step ends"] = "never"
    whose: Ref | None = None
    step: Step | None = None
    as_long_as: Condition | None = None


FOREVER, THIS_TURN, THIS_COMBAT = Duration(), Duration("turn"), Duration("combat")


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

    def amend(self, previous: Effect) -> Effect | None:
        return Upgraded(previous, self.condition, self.special)


class Otherwise(Amendment):
    effect: Effect

    def amend(self, previous: Effect) -> Effect | None:
        if isinstance(previous, If | Provided) and getattr(previous, "otherwise", None) is None:
            return If(previous.condition, previous.effect, self.effect)
        return None


def is_about_did(condition: Condition) -> bool:
    return bool(find(condition, Did))


def then(*effects: Effect) -> Effect:
    flat = tuple(step for effect in effects for step in steps(effect))
    return flat[0] if len(flat) == 1 else Sequence(flat)


def steps(effect: Effect) -> tuple[Effect, ...]:
    return effect.effects if isinstance(effect, Sequence) else (effect,)


NOTHING = Sequence(())
