"""Searches that another player controls, or takes the results of."""

from engine.abilities import filters
from engine.abilities.ability import Static
from engine.abilities.rule_changes.searching import ControlledWhileSearching, ExilesWhatIsFound
from engine.oracle.phrases import ability

ability.means(
    "you control your opponents while they're searching their libraries .",
    Static(filters.OPPONENTS, (ControlledWhileSearching(),)),
)
ability.means(
    "while an opponent is searching their library , they exile each card they find . "
    "you may play those cards for as long as they remain exiled , "
    "and you may spend mana as though it were mana of any color to cast them .",
    Static(filters.OPPONENTS, (ExilesWhatIsFound(),)),
)
