"""The library of a process that runs on while the data is synced."""

from functools import lru_cache
from pathlib import Path

from rulings.reference.library import FILE_NAME, Library


@lru_cache(maxsize=1)
def _opened(home: Path, _changed_at: int) -> Library:
    return Library(home)


def synced_at(home: Path) -> int:
    data = home / FILE_NAME
    return data.stat().st_mtime_ns if data.exists() else 0


def current_library(home: Path) -> Library:
    """Opened anew after a sync."""
    return _opened(home, synced_at(home))
