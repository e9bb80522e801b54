"""The keywords, sorted by what follows their name on a card."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, ParamSpec

from engine.abilities import actions, amounts, conditions, flow, keyworded, refs
from engine.abilities.ability import Keyword, Static
from engine.abilities.node import Ability, Amount, Condition, Effect, Filter, Ref, Trait
from engine.abilities.replacements import EntersWith, as_this_enters
from engine.abilities.terms import EVERYWHERE, ON_BATTLEFIELD, Verb, Zone

P = ParamSpec("P")
Costs = tuple[Effect, ...]
Meaning = tuple[Ability, ...]


@dataclass
class Shape(Generic[P]):
    """The keywords that take the same parameters."""

    keywords: dict[str, Callable[P, Keyword]]

    def __call__(self, name: str, rule: str) -> Callable[[Callable[P, Meaning]], Callable[P, Keyword]]:
        def define(meaning: Callable[P, Meaning]) -> Callable[P, Keyword]:
            def build(*args: P.args, **kwargs: P.kwargs) -> Keyword:
                return keyword(name, rule, *meaning(*args, **kwargs))

            self.keywords[name] = build
            return build

        return define


plain: Shape[[]] = Shape({})
numbered: Shape[[Amount]] = Shape({})
costed: Shape[[Costs]] = Shape({})
numbered_and_costed: Shape[[Amount, Costs]] = Shape({})
"""Written "Suspend 1—{R}"."""
qualified: Shape[[Filter]] = Shape({})
"""Written "Affinity for artifacts"."""


def keyword(name: str, rule: str, *meaning: Ability) -> Keyword:
    text = name.capitalize()
    parts = tuple(replace(ability, text=ability.text or text, rule=ability.rule or rule) for ability in meaning)
    return Keyword(name, parts, text=text, rule=rule)


def itself(*traits: Trait, zones: frozenset[Zone] = ON_BATTLEFIELD, only_if: Condition | None = None) -> Static:
    """A static ability about its own object."""
    return Static(refs.THIS, traits, only_if, zones=zones)


def when_casting(*traits: Trait, only_if: Condition | None = None) -> Static:
    """A static ability about how its own card is cast (113.6d-e)."""
    return itself(*traits, zones=EVERYWHERE, only_if=only_if)


def enters_with(kind: str, count: Amount, only_if: Condition | None = None) -> Static:
    return itself(as_this_enters(EntersWith(actions.Counters(kind, count))), only_if=only_if)


def grow(count: Amount = 1, what: Ref = refs.THIS, deed: str = "") -> Effect:
    """Put +1/+1 counters on it. `deed` is what it has then done, if it got any."""
    counters = actions.PutCounters(actions.Counters("+1/+1", count), what)
    got_some = conditions.Holds(amounts.AmountThisWay(Verb.PUT_COUNTERS), ">", 0)
    return flow.then(counters, flow.If(got_some, keyworded.Mark(deed, what))) if deed else counters
