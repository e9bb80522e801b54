"""Permissions, restrictions, requirements and cost changes (613.11). Each is about its effect's subject."""

from engine.abilities.rule_changes.casting import BeginsInPlay, CastOnlyIf, ExtraCost, MayPlay, SpellLimit, Splice, Way
from engine.abilities.rule_changes.paying import CantActivate, CostChange, MinimumCost, PayWith
from engine.abilities.rule_changes.restrictions import (
    AssignsDamage,
    AsThough,
    BlockerCount,
    Cant,
    CantBe,
    CombatTax,
    Company,
    CounterLimit,
    Enchant,
    ExtraBlocks,
    ExtraLands,
    HandSize,
    Must,
    MustBeBlocked,
    StaysTapped,
)
from engine.abilities.rule_changes.triggers import DoesntTrigger, TriggersAgain

__all__ = [
    "AsThough",
    "AssignsDamage",
    "BeginsInPlay",
    "BlockerCount",
    "Cant",
    "CantActivate",
    "CantBe",
    "CastOnlyIf",
    "CombatTax",
    "Company",
    "CostChange",
    "CounterLimit",
    "DoesntTrigger",
    "Enchant",
    "ExtraBlocks",
    "ExtraCost",
    "ExtraLands",
    "HandSize",
    "MayPlay",
    "MinimumCost",
    "Must",
    "MustBeBlocked",
    "PayWith",
    "SpellLimit",
    "Splice",
    "StaysTapped",
    "TriggersAgain",
    "Way",
]
