"""Keywords that give a designation, or follow one: ascend (702.131), daybound and nightbound (702.145)."""

from engine.abilities import actions, conditions, filters, flow, refs
from engine.abilities.ability import SpellAbility
from engine.abilities.designations import BLESSING
from engine.abilities.replacements import EntersTransformed, as_this_enters
from engine.keywords.table import Meaning, itself, plain

PERMANENTS_TO_ASCEND = 10


@plain("ascend", "702.131")
def ascend() -> Meaning:
    """On a permanent the rules watch for it; on an instant or sorcery it is part of the spell."""
    spell = conditions.Fits(refs.THIS, filters.either(filters.HasType("Instant"), filters.HasType("Sorcery")))
    enough = conditions.exists(filters.every(filters.PERMANENT, filters.YOURS), ">=", PERMANENTS_TO_ASCEND)
    return (SpellAbility(flow.If(conditions.AllOf((spell, enough)), actions.Designate(refs.YOU, BLESSING))),)


@plain("daybound", "702.145")
def daybound() -> Meaning:
    return (itself(as_this_enters(EntersTransformed()), only_if=conditions.ItIs("night")),)


plain("nightbound", "702.145")(tuple)  # The rules do the transforming.
