"""Left and right."""

from engine.abilities import filters, flow, refs
from engine.abilities.filters import every
from engine.abilities.rule_changes import Cant
from engine.abilities.seating import ChooseDirection, Direction, NextTo, TakeFromNeighbor
from engine.abilities.terms import Verb
from engine.oracle.grammar import table
from engine.oracle.phrases import action, clause, objects, statement, whose
from engine.oracle.topics.references import single

single.add(
    "the $ (to|on) $ $",
    lambda opponent, who, side: refs.All(every(filters.PLAYER, NextTo(who, side, opponent))),
    table({"player": False, "opponent": True}),
    whose,
    table(dict[str, Direction](left="left", right="right")),
)
action.means("choose* left or right", ChooseDirection())
clause.add(
    "each player gains control of $ controlled by the next player in the chosen direction",
    lambda what: TakeFromNeighbor(what) if isinstance(what, refs.All) else None,
    objects,
)
_NEAREST = every(filters.PLAYER, NextTo(refs.ControllerOf(refs.EACH), "chosen", opponent=True))
_OPEN_TO_ATTACK = filters.either(
    _NEAREST, every(filters.permanent("Planeswalker"), filters.ControlledBy(refs.All(_NEAREST)))
)
statement.means(
    "each player may attack only the nearest opponent in the [last] chosen direction"
    " and planeswalkers controlled by that (opponent|player)",
    flow.Apply(refs.All(filters.CREATURE), (Cant(Verb.ATTACK, filters.Not(_OPEN_TO_ATTACK)),)),
)
