"""Damage that is dealt as though its source had infect or wither (609.4)."""

from engine.abilities import patterns
from engine.abilities.replacements import DealtAsThough
from engine.abilities.terms import Verb
from engine.oracle.grammar import mapped, maybe, table
from engine.oracle.phrases import any_such, statement
from engine.oracle.topics.replacements import lasting_rule

statement.add(
    "all damage is dealt $ as though its source had $",
    lambda whom, keyword: lasting_rule(DealtAsThough(patterns.Does(Verb.DAMAGE, None, whom), keyword)),
    maybe(mapped("to $", lambda whom: whom, any_such)),
    table({"infect": "infect", "wither": "wither"}),
)
