"""Trigger events of attacking, blocking and damage (508.3, 509.3)."""

from engine.abilities import amounts, conditions, filters, patterns, refs
from engine.abilities.ability import Functioning, Triggered
from engine.abilities.node import Amount, Filter, Pattern, find
from engine.abilities.patterns import Assault, DamageOfAtLeast, Does, OneOrMore
from engine.abilities.terms import Verb
from engine.oracle.flaws import FLAWS
from engine.oracle.grammar import Rule, flag, mapped, maybe
from engine.oracle.phrases import Compared, any_such, compared, noun, number
from engine.oracle.topics.events import DOER, about, happening, plain_event, several_such, together
from engine.oracle.topics.words import damage_kind

_ATTACKING = filters.every(filters.CREATURE, filters.Status("attacking"))
_YOUR_ATTACK = OneOrMore(patterns.attacks(filters.every(filters.CREATURE, filters.YOURS)))

about(any_such, "attack* $", lambda whom: Does(Verb.ATTACK, DOER, whom))
happening.add("attack* $ and (isn't|aren't) blocked", lambda whom: patterns.Unblocked(DOER, whom), any_such)
_ALONE = conditions.exists(_ATTACKING, "==", 1)  # 506.5
happening.means("attacks alone", patterns.While(patterns.attacks(DOER), _ALONE))
happening.add("attacks $ alone", lambda whom: patterns.While(Does(Verb.ATTACK, DOER, whom), _ALONE), any_such)
happening.means("(is|are) attacked", together(Does(Verb.ATTACK, subject=DOER)))  # 508.3b

_company: Rule[tuple[int, Filter]] = Rule[tuple[int, Filter]]().include(several_such)
_company.add("another $", lambda described: (1, described.filter), noun)


def _with_company(leader: Filter, company: tuple[int, Filter]) -> Pattern | None:
    if not isinstance(leader, filters.Is):
        return None
    wanted = [part for part in filters.conjuncts(company[1]) if part != filters.OTHER]
    others = filters.every(_ATTACKING, *wanted, filters.Not(leader))
    return patterns.While(patterns.attacks(leader), conditions.exists(others, ">=", company[0]))


plain_event.add("$ and $ attack", _with_company, any_such, _company)
plain_event.add("you attack with $ and $", _with_company, any_such, _company)

_attackers: Rule[tuple[int, Filter]] = Rule[tuple[int, Filter]]().include(several_such)
_attackers.add("$", lambda described: (1, described.filter) if described.plural else None, noun)
_with = maybe(mapped("with $", lambda many: many, _attackers))


def _assault(defender: Filter | None, attackers: tuple[int, Filter] | None, each: bool) -> Pattern:
    least, wanted = attackers or (1, None)
    return OneOrMore(Assault(DOER, defender, wanted), "subject" if each else None, least)


plain_event.means("you attack", _YOUR_ATTACK, penalty=-2)
happening.add("attack* $", lambda attackers: _assault(None, attackers, False), _with)
happening.add("attack* $ $", lambda whom, attackers: _assault(whom, attackers, True), any_such, _with)
happening.add("attack* $ $", lambda whom, attackers: _assault(whom[1], attackers, False), several_such, _with)
happening.add(
    "attack* you and/or $ $",
    lambda whom, attackers: _assault(filters.either(filters.IS_YOU, whom[1]), attackers, False),
    several_such,
    _with,
)
_MINE = filters.every(_ATTACKING, filters.YOURS)


def _your_attack_if(left: Amount, test: Compared) -> Pattern:
    return patterns.qualify(_YOUR_ATTACK, lambda one: patterns.While(one, conditions.Holds(left, *test)))


plain_event.add(
    "you attack with creatures with total power $",
    lambda test: _your_attack_if(amounts.StatOf(refs.All(_MINE), "power"), test),
    compared,
    penalty=-1,
)
plain_event.add(
    "you attack with exactly $ creatures",
    lambda size: _your_attack_if(amounts.Count(refs.All(_MINE)), Compared("==", size)),
    number,
)
happening.add(
    "deal $ damage to your opponents",
    lambda kind: together(Does(Verb.DAMAGE, DOER, filters.OPPONENT, kind)),
    damage_kind,
    penalty=-2,
)
happening.add("attack* with $", lambda one: Assault(DOER, attacker=one), any_such, penalty=1)  # 508.3c

about(any_such, "block* $", lambda whom: Does(Verb.BLOCK, DOER, whom))
about(any_such, "become* blocked by $", lambda whom: Does(Verb.BLOCK, whom, DOER, passive=True))
# What follows "by" goes with both verbs.
happening.add("blocks or becomes blocked by $", lambda whom: patterns.Meets(DOER, whom), any_such, penalty=-1)
happening.add(
    "blocks or becomes blocked by $",
    lambda many: together(patterns.Meets(DOER, many[1]), many[0]),
    several_such,
    penalty=-1,
)

happening.add("deal* $ damage", lambda kind: Does(Verb.DAMAGE, DOER, None, kind), damage_kind)
happening.add("deal* $ damage to $", lambda kind, to: Does(Verb.DAMAGE, DOER, to, kind), damage_kind, any_such)
happening.add(
    "deal* $ damage to $",
    lambda kind, to: together(Does(Verb.DAMAGE, DOER, to[1], kind), to[0]),
    damage_kind,
    several_such,
)
happening.add(
    "deals $ $ damage to $",
    lambda size, kind, to: (
        patterns.Sized(Does(Verb.DAMAGE, DOER, to, kind), size.comparison, size.amount)
        if isinstance(size.amount, int)
        else None
    ),
    compared,
    damage_kind,
    any_such,
)
happening.add("(is|are) dealt $ damage", lambda kind: Does(Verb.DAMAGE, None, DOER, kind), damage_kind)
happening.add(
    "(is|are) dealt $ damage by $",
    lambda kind, by: Does(Verb.DAMAGE, by, DOER, kind, passive=True),
    damage_kind,
    any_such,
)
plain_event.add("you're dealt $ damage", lambda kind: Does(Verb.DAMAGE, None, filters.IS_YOU, kind), damage_kind)
plain_event.add("$ damage is dealt to $", lambda kind, to: Does(Verb.DAMAGE, None, to, kind), damage_kind, any_such)


happening.add(
    "(is|are) dealt $ or more damage $",
    lambda least, single: DamageOfAtLeast(
        Does(Verb.DAMAGE, None, DOER), least, ("subject", "actor") if single else ("subject",)
    ),
    number,
    flag("by a single source"),
    penalty=1,
)
happening.add(
    "deal* $ or more damage $",
    lambda least, to: DamageOfAtLeast(Does(Verb.DAMAGE, DOER, to), least, ("actor", "subject") if to else ("actor",)),
    number,
    maybe(mapped("to $", lambda to: to, any_such)),
    penalty=1,
)


def _needs_the_total(ability: Functioning) -> bool:
    """Such a trigger keeps only the first of the events that it added up."""
    return isinstance(ability, Triggered) and bool(
        find(ability, DamageOfAtLeast) and find(ability, amounts.EventAmount)
    )


FLAWS.append(_needs_the_total)
