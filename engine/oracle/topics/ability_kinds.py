"""Phrases that describe activated abilities: "equip abilities you activate", "an ability of a creature"."""

from dataclasses import replace
from typing import Any, NamedTuple

from engine.abilities import filters, refs
from engine.abilities.activation import ANY_ABILITY, AbilityKind
from engine.abilities.node import Filter, Ref, find
from engine.oracle.grammar import Rule, list_of, mapped, maybe, run_of, table
from engine.oracle.phrases import any_such, its, objects
from engine.oracle.topics.references import as_test

ANY_SOURCE = refs.All(filters.ANYTHING)
_KEYWORD_RULES = {
    "equip": "702.6", "cycling": "702.29", "ninjutsu": "702.49", "outlast": "702.107", "crew": "702.122",
    "embalm": "702.128", "eternalize": "702.129", "boast": "702.142", "exhaust": "702.177", "power-up": "702.193",
    "unearth": "702.84",
}  # fmt: skip


class Abilities(NamedTuple):
    kind: AbilityKind
    of: Ref = ANY_SOURCE


_sort: Rule[AbilityKind] = table(
    {"activated": ANY_ABILITY, "loyalty": AbilityKind(loyalty=True), "mana": AbilityKind(mana=True)}
)
_sort.add("$", lambda rules: AbilityKind(rules=rules), list_of(table(_KEYWORD_RULES), "or"))
_head: Rule[AbilityKind] = mapped("$ (ability|abilities)", lambda kind: kind or ANY_ABILITY, maybe(_sort))

Detail = tuple[tuple[str, Any], ...]
_detail: Rule[Detail] = table(
    {
        "that (isn't a mana ability|aren't mana abilities)": (("mana", False),),
        "that aren't mana abilities or loyalty abilities": (("mana", False), ("loyalty", False)),
        "except [for] mana abilities": (("mana", False),),
        "except [for] loyalty abilities": (("loyalty", False),),
        "with {t} in (its|their) [activation] cost*": (("taps", True),),
        "without {t} in (its|their) [activation] cost*": (("taps", False),),
        "you activate": (("player", filters.IS_YOU),),
        "your opponents activate": (("player", filters.OPPONENT),),
    }
)
_detail.add("that target* $", lambda target: (("targeting", target),), any_such)
_detail.add("of $", lambda source: None if find(source, filters.Targets) else (("of", source),), objects)


def _described(kind: AbilityKind, details: tuple[Detail, ...] | None, owner: Ref = ANY_SOURCE) -> Abilities | None:
    pairs = [pair for detail in details or () for pair in detail]
    fields = dict(pairs)
    if len(fields) < len(pairs) or ("of" in fields and owner != ANY_SOURCE):
        return None
    source = fields.pop("of", owner)
    return Abilities(replace(kind, **fields), source)


_details = maybe(run_of(_detail))
abilities: Rule[Abilities] = Rule()
abilities.add("[a|an|the|each] $ $", _described, _head, _details)
abilities.add("$ $ $", lambda owner, kind, details: _described(kind, details, owner), its, _head, _details)


def _as_kind(found: Abilities) -> AbilityKind | None:
    if found.of == ANY_SOURCE:
        return found.kind
    source: Filter | None = as_test(found.of)
    return source and replace(found.kind, source=source)


ability_kind: Rule[AbilityKind] = mapped("$", _as_kind, abilities)
"""With its source as a test."""
