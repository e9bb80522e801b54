"""Cards that were drawn."""

from engine.abilities.drawn import DrawnThisTurn
from engine.oracle.phrases import qualifier

qualifier.means("drawn this turn", DrawnThisTurn(), penalty=5)
