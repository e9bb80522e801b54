"""The reference database: its tables, and filling them."""

import json
import sqlite3
from collections.abc import Iterable, Iterator

from rulings.reference.names import first_name, name_key
from rulings.reference.rulebook import Rulebook
from rulings.reference.scryfall import CardRecord, CardRuling

WHOLE = -1
FIRST_NAME = 9
"""The `standing` of a legend's first name. Lower standings are full names, the best first."""

FORMAT = 1
"""A file with no number is of format 1 too."""
STARTER = "starter"
"""The note on "cards", while only rules or rulings have been synced."""

_SCHEMA = """
CREATE TABLE IF NOT EXISTS cards (
    name TEXT PRIMARY KEY, layout TEXT, faces TEXT, oracle_id TEXT, legal INTEGER, rank INTEGER
);
CREATE TABLE IF NOT EXISTS names (
    key TEXT, standing INTEGER, rank INTEGER, card TEXT, face INTEGER, label TEXT,
    PRIMARY KEY (key, standing, rank, card, face)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS rulings (oracle_id TEXT, date TEXT, text TEXT);
CREATE INDEX IF NOT EXISTS rulings_by_card ON rulings (oracle_id);
CREATE TABLE IF NOT EXISTS rules (number TEXT UNIQUE, text TEXT);
CREATE VIRTUAL TABLE IF NOT EXISTS rule_words USING fts5 (text, content = rules, tokenize = porter);
CREATE TABLE IF NOT EXISTS glossary (term TEXT PRIMARY KEY COLLATE NOCASE, meaning TEXT);
CREATE TABLE IF NOT EXISTS about (key TEXT PRIMARY KEY, value TEXT);
"""


def create_tables(database: sqlite3.Connection) -> None:
    database.executescript(f"{_SCHEMA}; PRAGMA user_version = {FORMAT}")


def _names(record: CardRecord) -> Iterator[tuple[str, int, int, str, int, str]]:
    card, novelty = record.printed, 2 * (not record.legal)
    yield name_key(card.name), novelty, record.rank, card.name, WHOLE, card.name
    for index, face in enumerate(card.faces):
        if len(card.faces) > 1:
            # A prepare spell often has the name of a card of its own.
            standing = 3 if card.layout == "prepare" and index else novelty + 1
            yield name_key(face.name), standing, record.rank, card.name, index, face.name
        if record.legal and "Legendary" in face.type_line and first_name(face.name) != face.name and not index:
            yield name_key(first_name(face.name)), FIRST_NAME, record.rank, card.name, WHOLE, face.name


def store_cards(database: sqlite3.Connection, records: Iterable[CardRecord]) -> int:
    cards = {record.printed.name: record for record in sorted(records, key=lambda record: record.legal)}
    if not cards:
        raise ValueError("it holds no cards")
    database.execute("DELETE FROM cards")
    database.execute("DELETE FROM names")
    database.executemany(
        "INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?)",
        ((name, one.printed.layout, json.dumps(one.printed.faces), *one[1:]) for name, one in cards.items()),
    )
    names = (row for record in cards.values() for row in _names(record))
    database.executemany("INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?, ?, ?)", names)
    return len(cards)


def store_rulings(database: sqlite3.Connection, rulings: Iterable[CardRuling]) -> int:
    database.execute("DELETE FROM rulings")
    return database.executemany("INSERT INTO rulings VALUES (?, ?, ?)", rulings).rowcount


def store_rulebook(database: sqlite3.Connection, rulebook: Rulebook) -> int:
    database.execute("DELETE FROM rules")
    database.execute("DELETE FROM glossary")
    database.executemany("INSERT INTO rules VALUES (?, ?)", rulebook.rules.items())
    database.execute("INSERT INTO rule_words (rule_words) VALUES ('rebuild')")
    database.executemany("INSERT OR IGNORE INTO glossary VALUES (?, ?)", rulebook.glossary.items())
    note(database, "edition", rulebook.edition)
    return len(rulebook.rules)


def note(database: sqlite3.Connection, key: str, value: str) -> None:
    database.execute("INSERT OR REPLACE INTO about VALUES (?, ?)", (key, value))
