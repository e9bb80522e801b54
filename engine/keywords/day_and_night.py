"""Daybound and nightbound (702.145). The rules do the transforming."""

from engine.abilities import conditions
from engine.abilities.replacements import EntersTransformed, as_this_enters
from engine.keywords.table import Meaning, itself, plain


@plain("daybound", "702.145")
def daybound() -> Meaning:
    return (itself(as_this_enters(EntersTransformed()), only_if=conditions.ItIs("night")),)


plain("nightbound", "702.145")(tuple)
