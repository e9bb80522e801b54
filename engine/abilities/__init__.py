"""Frozen, typed descriptions of cards and of what they do."""
