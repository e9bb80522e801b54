"""Creating several kinds of token at once, and sentences that add to a token's description."""

from collections.abc import Callable
from dataclasses import replace

from engine.abilities import changes, filters, flow
from engine.abilities.actions import Arrival, Create, Token
from engine.abilities.node import (
    Ability,
    Amendment,
    Amount,
    Condition,
    Effect,
    Filter,
    Instruction,
    Mention,
    Ref,
    substitute,
)


class CreateSeveral(Instruction, Mention):
    batches: tuple[Create, ...]

    @property
    def noun(self) -> Filter | None:
        return filters.either(*(batch.noun or filters.PERMANENT for batch in self.batches))


class Creator(Ref):
    """In an emblem's ability, the object that created the emblem."""


class CreateBlocking(Effect):
    """509.4. The attacker comes first, since "that creature" can't mean the token."""

    attacker: Ref
    create: Create


def _amended(previous: Effect, change: Callable[[Create], Create]) -> Effect | None:
    done = substitute(flow.Sequence((previous,)), lambda node: change(node) if isinstance(node, Create) else None)
    return None if done.effects[0] == previous else done.effects[0]


class TokenHas(Amendment):
    """ "It has …": part of what defines the token, so it is copiable (111.3)."""

    abilities: tuple[Ability, ...]

    def amend(self, previous: Effect) -> Effect | None:
        def change(create: Create) -> Create:
            token = create.token
            if isinstance(token, Token):
                return replace(create, token=replace(token, abilities=token.abilities + self.abilities))
            return replace(create, token=replace(token, exceptions=(*token.exceptions, changes.Gain(self.abilities))))

        return _amended(previous, change)


class TokenEnters(Amendment):
    how: Arrival
    named: str = ""
    """The token's name, if the sentence calls it by that."""

    def amend(self, previous: Effect) -> Effect | None:
        def change(create: Create) -> Create:
            called = not self.named or (isinstance(create.token, Token) and create.token.name == self.named)
            return replace(create, how=self.how) if called and create.how == Arrival() else create

        return _amended(previous, change)


class MoreTokensInstead(Amendment):
    """ "If …, create four of those tokens instead." """

    condition: Condition
    amount: Amount
    how: Arrival | None = None

    def amend(self, previous: Effect) -> Effect | None:
        more = _amended(previous, lambda create: replace(create, amount=self.amount, how=self.how or create.how))
        return more and flow.Upgraded(previous, self.condition, more)
