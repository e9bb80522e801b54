"""Tuning the garbage collector for a process that simulates."""

import atexit
import gc


def collect_garbage_rarely(every: int = 50_000) -> None:
    """The grammars are many lasting objects, which the default settings scan over and over, and once more at exit."""
    gc.set_threshold(every, 20, 50)
    atexit.register(gc.freeze)
