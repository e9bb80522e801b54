"""Events told apart by a detail: the size of damage, or a draw's being the first."""

from engine.abilities import amounts, patterns
from engine.abilities.ability import Functioning, Group, Triggered
from engine.abilities.node import Ability, Effect, Pattern, find
from engine.abilities.patterns import DamageOfAtLeast, Does, RevealedAsDrawn
from engine.abilities.terms import Verb
from engine.oracle.flaws import FLAWS
from engine.oracle.grammar import Rule, flag, mapped, maybe, run_of, table
from engine.oracle.phrases import Noun, ability, any_such, noun, number, paragraph
from engine.oracle.topics.conditions import YOUR_TURN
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

_Reaction = tuple[Noun, Effect]
_on_revealing: Rule[_Reaction] = Rule()
_on_revealing.add("whenever you reveal (a|an) $ this way , $", lambda *both: both, noun, paragraph)


def _first_draws(optional: bool | None, own_turns: bool, reactions: tuple[_Reaction, ...]) -> Ability:
    """603.11"""
    each = []
    for card, effect in reactions:
        drawn: Pattern = RevealedAsDrawn(card.filter, bool(optional))
        each.append(Triggered(patterns.While(drawn, YOUR_TURN) if own_turns else drawn, effect))
    return Group(tuple(each))


ability.add(
    "$ reveal the first card you draw $ [as you draw it] . $",
    _first_draws,
    flag("you may"),
    table({"each turn": False, "on each of your turns": True}),
    run_of(_on_revealing),
)
