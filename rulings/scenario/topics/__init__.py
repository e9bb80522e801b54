"""The notation's grammar, one module a topic."""

from rulings.scenario.topics import actions, board, choices, events, interactions, prose, questions

__all__ = ["actions", "board", "choices", "events", "interactions", "prose", "questions"]
