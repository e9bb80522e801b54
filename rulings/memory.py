"""Tuning the garbage collector for a process that simulates."""

import gc


def collect_garbage_rarely() -> None:
    """The grammars are a million lasting objects, which the default settings scan over and over."""
    gc.set_threshold(50_000, 20, 50)
