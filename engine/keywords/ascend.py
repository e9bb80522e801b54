"""Ascend (702.131). On a permanent the rules watch for it; on an instant or sorcery it is part of the spell."""

from engine.abilities import actions, conditions, filters, flow, refs
from engine.abilities.ability import SpellAbility
from engine.abilities.designations import BLESSING
from engine.keywords.table import Meaning, plain

PERMANENTS_TO_ASCEND = 10


@plain("ascend", "702.131")
def ascend() -> Meaning:
    spell = conditions.Fits(refs.THIS, filters.either(filters.HasType("Instant"), filters.HasType("Sorcery")))
    enough = conditions.exists(filters.every(filters.PERMANENT, filters.YOURS), ">=", PERMANENTS_TO_ASCEND)
    return (SpellAbility(flow.If(conditions.AllOf((spell, enough)), actions.Designate(refs.YOU, BLESSING))),)
