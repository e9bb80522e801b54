"""Targets that are chosen in unusual ways."""

from engine.abilities.node import Filter
from engine.abilities.refs import Target


class WhenAnnounced(Filter):
    """ "As you activate this ability": not checked again on resolution."""

    filter: Filter


class RandomTarget(Target):
    """Like any random pick, it is one that the scenario states or that is played out each way."""

    random: bool = True
