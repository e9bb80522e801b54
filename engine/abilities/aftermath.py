"""Losing control of a permanent, as an event."""

from engine.abilities.losing_control import LOSE_CONTROL as LOSE_CONTROL
