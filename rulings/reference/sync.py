"""Getting the reference data into the data folder. A failed sync leaves the old data whole."""

import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from rulings.problems import Trouble
from rulings.reference import scryfall, tables
from rulings.reference.library import FILE_NAME, Library
from rulings.reference.rulebook import read_rulebook
from rulings.reference.starter import starter_cards


class SyncError(Trouble): ...


class Sources(NamedTuple):
    """Files to read. What is None stays as it was."""

    cards: Path | None = None
    rulings: Path | None = None
    rules: Path | None = None


_LOADERS: dict[str, Callable[[sqlite3.Connection, Path], int]] = {
    "cards": lambda database, path: tables.store_cards(database, scryfall.read_cards(path)),
    "rulings": lambda database, path: tables.store_rulings(database, scryfall.read_rulings(path)),
    "rules": lambda database, path: tables.store_rulebook(database, read_rulebook(path)),
}


def install(home: Path, sources: Sources) -> dict[str, int]:
    """Build the new data beside the old, then swap it in. Gives how many of each kind were read."""
    try:
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home) as folder:
            new, old = Path(folder) / FILE_NAME, home / FILE_NAME
            if keeps_some := old.exists() and not all(sources):
                with closing(Library(home)) as kept:
                    kept.check()
                shutil.copyfile(old, new)
            with closing(sqlite3.connect(new)) as database, database:
                tables.create_tables(database)
                if not keeps_some and not sources.cards:
                    tables.store_cards(database, starter_cards())
                if sources.cards or not keeps_some:
                    tables.note(database, "cards", "synced" if sources.cards else tables.STARTER)
                counts = {kind: _load(database, kind, path) for kind, path in sources._asdict().items() if path}
            new.replace(old)
    except (OSError, sqlite3.Error) as error:
        advice = " The disk may be full." * getattr(error, "sqlite_errorname", "").startswith("SQLITE_IOERR")
        raise SyncError(f"Can't write the card data in {home}: {error}.{advice}") from error
    return counts


def _load(database: sqlite3.Connection, kind: str, path: Path) -> int:
    try:
        if count := _LOADERS[kind](database, path):
            return count
        raise ValueError(f"it holds no {kind}")
    except KeyError as error:
        raise SyncError(f"That isn't a {kind} file: one of its entries has no field {error}.") from error
    except (OSError, EOFError, zlib.error, ValueError, TypeError) as error:
        raise SyncError(f"The {kind} file is cut short or isn't such a file: {error}.") from error
