"""Tuning the memory of a process that simulates."""

import atexit
import gc
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def collect_garbage_rarely(every: int = 50_000) -> None:
    """The grammars are many lasting objects, which the default settings scan over and over, and once more at exit."""
    gc.set_threshold(every, 20, 50)
    atexit.register(gc.freeze)


def with_room_for_calls(work: Callable[[], T]) -> T:
    """Do work that recurses a lot.

    CPython keeps frames in blocks of 16 KB, and maps and unmaps a block each time that calls cross the end of one,
    which can take a third of a parse. This frame claims a large stack, so it gets a block with room for 700 more.
    """
    return work()


with_room_for_calls.__code__ = with_room_for_calls.__code__.replace(co_stacksize=1 << 14)
