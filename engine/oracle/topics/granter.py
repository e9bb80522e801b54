"""A card's own name inside an ability that it grants (201.5a)."""

from engine.abilities.granter import Granter
from engine.oracle.phrases import card_name
from engine.oracle.topics.references import single

single.add("$", Granter, card_name, penalty=2)
