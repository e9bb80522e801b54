"""Activated keywords with parameters of their own: typecycling and craft."""

from engine.abilities import filters, refs
from engine.abilities.filters import every
from engine.abilities.node import Filter
from engine.abilities.terms import Zone
from engine.keywords import activated
from engine.oracle.grammar import Rule, list_of, mapped, table, token
from engine.oracle.phrases import Noun, noun, number
from engine.oracle.topics.keywords import price, written
from engine.oracle.topics.references import single
from engine.oracle.topics.words import TYPE_WORDS

_cycled_type = token(lambda word: TYPE_WORDS.get(word.removesuffix("cycling")) if word.endswith("cycling") else None)
_cycled: Rule[tuple[str, ...]] = mapped("$", lambda word: (word,), _cycled_type)
_cycled.add("$ $", lambda first, word: (first, word), table({"basic": "Basic", "artifact": "Artifact"}), _cycled_type)
written.add("$ $", activated.typecycling, _cycled, price)


def _material(described: Noun) -> Filter:
    """702.167b: without the word "card", it is a permanent or a card in the graveyard."""
    parts = filters.conjuncts(described.filter)
    kind = every(*(part for part in parts if part not in (filters.PERMANENT, filters.CARD)))
    cards = filters.cards_in(Zone.GRAVEYARD)
    where = cards if filters.CARD in parts else filters.either(every(filters.PERMANENT, filters.YOURS), cards)
    return every(where, kind, filters.OTHER)


_kind: Rule[Filter] = mapped("$", _material, noun)
_materials: Rule[tuple[refs.Choose, ...]] = Rule()
_materials.add("$", lambda kind: (refs.Choose(kind),), _kind)
_materials.add("$ $", lambda count, kind: (refs.Choose(kind, count, count),), number, _kind)
_materials.add("$ or more $", lambda least, kind: (refs.Choose(kind, least, None),), number, _kind)
_materials.means("one or more", (refs.Choose(_material(Noun(filters.ANYTHING)), 1, None),))
_materials.include(list_of(mapped("(a|an) $", refs.Choose, _kind), "and", least=2))
written.add("craft with $ $", activated.craft, _materials, price)

single.means("the exiled card* used to craft (it|~)", refs.Linked("exiled"))  # 702.167c
