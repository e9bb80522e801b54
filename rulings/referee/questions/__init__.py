"""Answering questions about what has happened, and about what things are."""
