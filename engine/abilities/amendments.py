"""Sentences that repeat or limit the one before (608.2c)."""

from dataclasses import replace

from engine.abilities import actions, amounts, conditions, counters, flow, refs
from engine.abilities.node import Amendment, Condition, Effect, Ref, find


class DoesTheSame(Amendment):
    players: Ref

    def amend(self, previous: Effect) -> Effect | None:
        return None if find(previous, refs.Target) else flow.then(previous, flow.By(self.players, previous))


class BreaksTheTie(Amendment):
    """ "If two or more creatures are tied for least power, you choose one of them": that is how it is chosen."""

    def amend(self, previous: Effect) -> Effect | None:
        return previous if find(previous, refs.Choose) and not isinstance(previous, flow.By) else None


class CapsCounters(Amendment):
    """ "This ability can't cause the total number of +1/+0 counters on ~ to be greater than four." """

    kind: str
    total: int

    def amend(self, previous: Effect) -> Effect | None:
        if not isinstance(previous, counters.AnyAmount) or previous.most is None:
            return None
        if not isinstance(put := previous.effect, actions.PutCounters) or (put.counters.kind, put.on) != (
            self.kind,
            refs.THIS,
        ):
            return None
        room = amounts.Sum((self.total, amounts.times(-1, amounts.CountersOn(self.kind, refs.THIS))))
        fits = conditions.Holds(previous.most, "<=", room)
        return flow.If(fits, previous, replace(previous, most=room))


class MoreManaInstead(Amendment):
    """ "If [condition], add three mana of that type instead." """

    condition: Condition
    times: int

    def amend(self, previous: Effect) -> Effect | None:
        if not isinstance(previous, actions.AddMana) or previous.times != 1:
            return None
        return flow.If(self.condition, replace(previous, times=self.times), previous)
