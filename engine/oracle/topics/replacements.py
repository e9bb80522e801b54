"""The shape of a replacement effect: "if [event] would happen, [outcome] instead"."""

from dataclasses import replace
from typing import NamedTuple

from engine.abilities import amounts, filters, flow, patterns, refs
from engine.abilities import replacements as rewrites
from engine.abilities.ability import Functioning, Static
from engine.abilities.node import (
    Ability,
    Condition,
    Effect,
    Filter,
    Mention,
    Pattern,
    Rewrite,
    Trait,
    find,
    substitute,
    walk,
)
from engine.abilities.replacements import Replace
from engine.oracle.flaws import FLAWS
from engine.oracle.grammar import Rule, mapped, maybe
from engine.oracle.phrases import ability, clause, condition, paragraph, statement

THAT_MUCH = amounts.EventAmount()


class Would(NamedTuple):
    """An event that would happen, and the "this turn" that may stand among its words."""

    event: Pattern
    until: flow.Duration | None = None

    def provided(self, test: Condition) -> "Would":
        """ "It" in the condition is the first object that the event names."""
        things = [(role, wanted) for role, wanted in self.event.roles if not filters.admits_players(wanted)]
        if things:
            it = refs.THIS if things[0][1] == filters.ITSELF else refs.Bound(things[0][0])
            test = substitute(test, lambda node: it if node == refs.Pronoun() else None)
        return Would(patterns.While(self.event, test), self.until)


class Outcome(NamedTuple):
    rewrite: Rewrite
    optional: bool = False
    only_for: Filter | None = None
    """The subject that the event must name, when the outcome names it again."""


def lasting_rule(rule: Trait, until: flow.Duration = flow.FOREVER) -> flow.Apply:
    """The rule is the controller's, so that it begins even if its source is gone by then (113.7a)."""
    event = rule.event if isinstance(rule, Replace) else None
    own_move = isinstance(event, patterns.Moves) and event.subject == filters.ITSELF
    return flow.Apply(refs.THIS if own_move else refs.YOU, (rule,), until)


def replacing(event: Pattern, rewrite: Rewrite, optional: bool = False) -> flow.Apply:
    return lasting_rule(Replace(event, rewrite, optional))


def afterwards(rewrite: Rewrite, more: Effect) -> Rewrite | None:
    """The rewrite, with further sentences as part of it."""
    if isinstance(rewrite, rewrites.DoInstead):
        return rewrites.DoInstead(flow.then(rewrite.effect or flow.NOTHING, more))
    if isinstance(rewrite, rewrites.Prevent | rewrites.Redirect):
        return replace(rewrite, then=flow.then(rewrite.then or flow.NOTHING, more))
    return None


def _rule(would: Would, outcome: Outcome, once: bool = False) -> Replace | None:
    if outcome.only_for is not None and dict(would.event.roles).get("subject") != outcome.only_for:
        return None
    return Replace(would.event, outcome.rewrite, outcome.optional, once)


def _timed(would: Would, outcome: Outcome, once: bool = False) -> Effect | None:
    rule = _rule(would, outcome, once)
    return lasting_rule(rule, would.until) if rule and would.until else None


def _static(would: Would, outcome: Outcome) -> flow.Apply | None:
    rule = _rule(would, outcome)
    return lasting_rule(rule) if rule and not would.until else None


def _long(test: Condition | None, would: Would, outcome: Outcome, more: Effect) -> Static | None:
    rewrite = afterwards(outcome.rewrite, more)
    applied = rewrite and _static(would, outcome._replace(rewrite=rewrite))
    return applied and Static(applied.subject, applied.traits, test, condition_first=True)


_as_long_as = maybe(mapped("as long as $ ,", lambda test: test, condition))


def add_replacement(would: Rule[Would], outcome: Rule[Outcome]) -> None:
    """Every sentence that joins such an event to such an outcome."""
    statement.add("if $ , $", _static, would, outcome)
    clause.add("if $ , $", _timed, would, outcome)
    clause.add("the next time $ , $", lambda event, result: _timed(event, result, once=True), would, outcome)
    ability.add("$ if $ , $ . $", _long, _as_long_as, would, outcome, paragraph, penalty=1)


def _reaches_into_a_replacement(found: Functioning) -> bool:
    """What a replacement effect names doesn't exist yet when the sentences after it are carried out."""
    outside = list(walk(found, stop=(Ability, Replace)))
    rewriting = [one.rewrite for one in outside if isinstance(one, Replace)]
    inner = {one.name for rewrite in rewriting for one in find(rewrite, Mention) if not isinstance(one, refs.Target)}
    return any(isinstance(one, refs.Bound) and one.name in inner for one in outside)


FLAWS.append(_reaches_into_a_replacement)
