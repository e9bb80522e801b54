"""Tests of a target that are made only as it is chosen."""

from engine.abilities.node import Filter


class WhenAnnounced(Filter):
    """ "As you activate this ability": not checked again on resolution."""

    filter: Filter
