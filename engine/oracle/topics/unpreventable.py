"""Damage that can't be prevented (615.12)."""

from engine.abilities import actions, filters, flow, patterns, refs
from engine.abilities import replacements as rewrites
from engine.abilities.ability import Static
from engine.abilities.node import find
from engine.abilities.replacements import Modify, Unpreventable
from engine.abilities.rule_changes import CantBe
from engine.abilities.terms import ON_STACK, Verb
from engine.oracle.grammar import flag
from engine.oracle.phrases import (
    ability,
    condition,
    sentence,
    statement,
)
from engine.oracle.topics.replacements import (
    Would,
    lasting_rule,
)
from engine.oracle.topics.sentences import body, clauses
from engine.oracle.topics.would_damage import such_damage

_ANY_DAMAGE = patterns.Does(Verb.DAMAGE)


def _unpreventable(would: Would, fixed: bool | None) -> flow.Apply:
    return lasting_rule(Unpreventable(would.event, bool(fixed)), would.until or flow.FOREVER)


_NOT_PREVENTED = "can't be prevented $"
_fixed = flag("or dealt instead to another permanent or player")
statement.add(f"$ {_NOT_PREVENTED}", _unpreventable, such_damage, _fixed, penalty=1)
statement.means(
    "combat damage can't be prevented", lasting_rule(Unpreventable(patterns.Does(Verb.DAMAGE, detail="combat"))), 1
)
_OWN_DAMAGE_STANDS = (Unpreventable(_ANY_DAMAGE),)
sentence.means("(the|this|that) damage can't be prevented", Modify(_OWN_DAMAGE_STANDS, "damage"))
body.add(
    "$ and (the|that) damage can't be prevented",
    lambda effect: rewrites.Modified(effect, _OWN_DAMAGE_STANDS) if find(effect, actions.DealDamage) else None,
    clauses,
)
ability.add(
    "if $ , ~ can't be countered and the damage can't be prevented .",
    lambda test: Static(
        refs.THIS,
        (CantBe(Verb.COUNTER), Unpreventable(patterns.Does(Verb.DAMAGE, filters.ITSELF))),
        test,
        zones=ON_STACK,
    ),
    condition,
)
