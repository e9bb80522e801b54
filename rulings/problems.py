"""Failures that are no fault of the program."""


class Trouble(Exception):
    """Its message names the cause, and is fit to show as it is."""
