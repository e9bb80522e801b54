"""Damage that would be dealt: by what, to what, and when."""

from typing import NamedTuple

from engine.abilities import conditions, filters, flow, keyworded, patterns, refs
from engine.abilities import replacements as rewrites
from engine.abilities.filters import every
from engine.abilities.node import Filter, walk
from engine.abilities.replacements import DealtAsThough
from engine.abilities.terms import Verb
from engine.oracle.grammar import Rule, mapped, maybe, run_of, table
from engine.oracle.phrases import (
    Noun,
    any_such,
    color,
    compared,
    condition,
    duration,
    noun,
    qualifier,
    statement,
    thing,
)
from engine.oracle.topics.nouns import head
from engine.oracle.topics.replacements import THAT_MUCH, Would, lasting_rule
from engine.oracle.topics.words import damage_kind


def _of_choice(described: Noun, more: tuple[Filter, ...] | None) -> Filter:
    """The qualities are checked again when the damage would be dealt (609.7b)."""
    wanted = every(described.filter, *more or ())
    return every(rewrites.SameSource(rewrites.ChosenSource(wanted)), wanted)


source: Rule[Filter] = Rule[Filter]().include(any_such)
source.add("(a|an) $ of your choice $", _of_choice, head, maybe(run_of(qualifier)), penalty=-2)
source.add(
    "$",
    lambda ref: rewrites.SameSource(ref) if isinstance(ref, refs.Target) and filters.SPELL in walk(ref) else None,
    thing,
    penalty=-1,
)
source.means("sources of the color of your choice", keyworded.OfChoice("color"), penalty=-2)
source.add(
    "$ and/or $ sources", lambda *colors: filters.either(*map(filters.HasColor, colors)), color, color, penalty=-1
)
source.add(
    "a $ or artifact source you control",
    lambda shade: every(filters.either(filters.HasColor(shade), filters.HasType("Artifact")), filters.YOURS),
    color,
)
source.means("creatures it's blocking", every(filters.CREATURE, filters.InCombatWith("blocked by", filters.ITSELF)), -1)
source.means("creatures blocking it", every(filters.CREATURE, filters.InCombatWith("blocking", filters.ITSELF)), 1)
source.means("sources of the last chosen color", filters.HasChosen("color"), 1)
recipient: Rule[Filter] = Rule[Filter]().include(any_such)
recipient.add("$ and/or [one or more] $", filters.either, any_such, any_such, penalty=1)
recipient.add("one or more $", lambda described: described.filter, noun, penalty=1)
recipient.means("one of your opponents", filters.OPPONENT, penalty=1)


class _Part(NamedTuple):
    to: Filter | None = None
    by: Filter | None = None
    until: flow.Duration | None = None


_to: Rule[_Part] = mapped("to $", lambda whom: _Part(to=whom), recipient)
_to.add("$", lambda until: _Part(until=until), duration)
_part: Rule[_Part] = Rule[_Part]().include(_to)
_part.add("by $", lambda what: _Part(by=what), source)


def _damage(kind: str | None, parts: tuple[_Part, ...] | None, by: Filter | None = None) -> Would | None:
    tos = [part.to for part in parts or () if part.to]
    bys = [part.by for part in parts or () if part.by]
    untils = [part.until for part in parts or () if part.until]
    if len(tos) > 1 or len(bys) > 1 or len(untils) > 1:
        return None
    event = patterns.Does(Verb.DAMAGE, next(iter(bys), by), next(iter(tos), None), kind, passive=by is None)
    return Would(event, next(iter(untils), None))


such_damage: Rule[Would] = Rule()
"""combat damage that would be dealt to you this turn"""
such_damage.add("$ damage that would be dealt $", _damage, damage_kind, maybe(run_of(_part)))
such_damage.add(
    "$ damage [that] $ would deal $",
    lambda kind, by, parts: _damage(kind, parts, by),
    damage_kind,
    source,
    maybe(run_of(_to)),
)
such_damage.add(
    "$ damage that would be dealt to and dealt by $ $",
    lambda kind, what, until: Would(rewrites.DamageInvolving(what, kind), until),
    damage_kind,
    any_such,
    maybe(duration),
)

would_damage: Rule[Would] = Rule()
"""After "if" or "the next time"."""
_dealing: Rule[Would] = Rule()
_dealing.add(
    "$ would deal $ damage $", lambda by, kind, parts: _damage(kind, parts, by), source, damage_kind, maybe(run_of(_to))
)
_dealing.add("$ damage would be dealt $", _damage, damage_kind, maybe(run_of(_part)))
_dealing.add(
    "$ would be dealt $ damage $",
    lambda whom, kind, until: _damage(kind, (_Part(whom, None, until),)),
    any_such,
    damage_kind,
    maybe(duration),
)
would_damage.include(_dealing)
would_damage.add("$ while $", lambda would, test: would.provided(test), _dealing, condition)
would_damage.add(
    "$ would deal $ damage $",
    lambda by, size, parts: (would := _damage(None, parts, by)) and would.provided(conditions.Holds(THAT_MUCH, *size)),
    source,
    compared,
    run_of(_to),
)
would_damage.add(
    "$ would deal an amount of $ damage $ $",
    lambda by, kind, size, parts: (
        (would := _damage(kind, parts, by)) and would.provided(conditions.Holds(THAT_MUCH, *size))
    ),
    source,
    damage_kind,
    compared,
    run_of(_to),
)


statement.add(
    "all damage is dealt $ as though its source had $",
    lambda whom, keyword: lasting_rule(DealtAsThough(patterns.Does(Verb.DAMAGE, None, whom), keyword)),
    maybe(mapped("to $", lambda whom: whom, any_such)),
    table({"infect": "infect", "wither": "wither"}),
)
