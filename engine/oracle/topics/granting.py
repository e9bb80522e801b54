"""The name of the object that grants an ability."""

from engine.abilities.granting import Granter
from engine.oracle.granting import MARK
from engine.oracle.topics.references import single

single.means(MARK, Granter())
