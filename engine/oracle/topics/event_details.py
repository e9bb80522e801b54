"""Trigger events told apart by their size."""

from engine.abilities import amounts
from engine.abilities.ability import Functioning, Triggered
from engine.abilities.event_details import DamageOfAtLeast
from engine.abilities.node import find
from engine.abilities.patterns import Does
from engine.abilities.terms import Verb
from engine.oracle.checking import FLAWS
from engine.oracle.grammar import flag, mapped, maybe
from engine.oracle.phrases import any_such, number
from engine.oracle.topics.events import DOER, happening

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
