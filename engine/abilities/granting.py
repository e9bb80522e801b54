"""Granted abilities that name the object that grants them (201.5a)."""

from engine.abilities import changes, refs


class Granter(refs.Host):
    """Pronouns can refer to it as to a host. None is left in an ability once an object has gained it."""


class GainFromGranter(changes.Gain):
    """Its abilities hold a `Granter`."""
