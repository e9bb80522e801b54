"""Banding, which the combat rules look for by name."""

from engine.keywords.table import plain

plain("banding", "702.22")(tuple)
