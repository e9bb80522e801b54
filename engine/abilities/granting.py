"""Granted abilities that name the object that grants them (201.5a)."""

from engine.abilities import changes
from engine.abilities.node import Ref


class Granter(Ref):
    """None is left in an ability once an object has gained it."""


class GainFromGranter(changes.Gain):
    """Its abilities hold a `Granter`."""
