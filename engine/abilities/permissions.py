"""The terms on which an effect lets a card be played, and the sentences that add to them."""

from dataclasses import replace
from typing import TypeVar

from engine.abilities import conditions, flow
from engine.abilities.actions.spells import Cast
from engine.abilities.node import Amendment, Effect, Node, Trait, find, substitute
from engine.abilities.rule_changes.casting import MayPlay, NextSpell, Way

N = TypeVar("N", bound=Node)
NO_TERMS = Way("")


def joined(first: Way, second: Way) -> Way:
    costs = first.costs if second.costs is None else second.costs
    return replace(
        first,
        name=first.name or second.name,
        costs=costs,
        extra=first.extra + second.extra,
        traits=first.traits + second.traits,
        face=first.face or second.face,
    )


def on_terms(node: N, terms: Way, lands_too: bool = False) -> N | None:
    """The node with the terms added to each of its permissions. None if it has none that can take them."""

    def add(part: Node) -> Node | None:
        if isinstance(part, Cast) and not (lands_too and part.lands):
            way = joined(Way(part.way, part.costs, part.extra, traits=part.traits), terms)
            return replace(part, costs=way.costs, extra=way.extra, traits=way.traits)
        if isinstance(part, MayPlay) and part.spells and not (lands_too and part.lands):
            return replace(part, way=joined(part.way or NO_TERMS, terms))
        return joined(part, terms) if isinstance(part, Way) else None

    done = substitute(node, add)
    return None if done == node else done


class OnTerms(Amendment):
    """ "If you cast a spell this way, …" """

    terms: Way
    lands_too: bool = False
    """Whether the words would cover a land as well, which a way of casting can't."""

    def amend(self, previous: Effect) -> Effect | None:
        done = on_terms(flow.Sequence((previous,)), self.terms, self.lands_too)
        return done.effects[0] if done else None


class IfCast(Amendment):
    """ "If you don't cast it", after an offer to cast it at once."""

    cast: bool
    effect: Effect

    def amend(self, previous: Effect) -> Effect | None:
        test = conditions.DID if self.cast else conditions.Untrue(conditions.DID)
        offered = isinstance(previous, Cast) or find(previous, Cast)
        return flow.then(previous, flow.If(test, self.effect)) if offered else None


class NextSpellToo(Amendment):
    """ "That spell can't be countered", after a sentence about the next spell."""

    traits: tuple[Trait, ...]

    def amend(self, previous: Effect) -> Effect | None:
        done = substitute(
            previous, lambda node: NextSpell(node.traits + self.traits) if isinstance(node, NextSpell) else None
        )
        return None if done == previous else done
