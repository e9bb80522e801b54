"""Looking things up in the reference data."""

import json
import re
import sqlite3
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import compress, islice
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from rapidfuzz import fuzz, process

from engine.abilities.cards import Card
from engine.oracle.compiler import PrintedCard, PrintedFace, compile_card
from rulings.problems import Trouble
from rulings.reference import tables
from rulings.reference.names import name_key, nicknames
from rulings.reference.scryfall import CardRecord, CardRuling
from rulings.reference.starter import starter_cards

FILE_NAME = "reference.sqlite"
_RIVALS = 5
_OBSCURE = 3000
"""Ranks come from one format, so past this one they say little."""
_LEAD = 3
"""A card stands out if the next one's rank is this many times its own."""


class Name(NamedTuple):
    """One way to name a card."""

    card: str
    face: int
    label: str
    standing: int = 0


@lru_cache(maxsize=4096)
def compiled(printed: PrintedCard) -> Card:
    return compile_card(printed)


def search_query(words: str) -> str:
    """An FTS5 query for all the words, in which nothing a user types is an operator."""
    return " ".join(f'"{word}"' for word in re.findall(r"\w+(?:\.\w+)*", words)) or '""'


class Library:
    """The synced data in `home`, or the starter cards if there is none."""

    def __init__(self, home: Path | None = None) -> None:
        self._path, self.is_starter = (home or Path()) / FILE_NAME, True
        if home is None or not self._path.exists():
            self._database = sqlite3.connect(":memory:", check_same_thread=False)
            tables.create_tables(self._database)
            tables.store_cards(self._database, starter_cards())
        else:
            # A sync replaces the file and never changes it.
            address = f"{self._path.resolve().as_uri()}?immutable=1"
            try:
                self._database = sqlite3.connect(address, uri=True, check_same_thread=False)
            except sqlite3.Error as error:
                raise Trouble(f"Can't open {self._path}: {error}. This user must be allowed to read it.") from error
            if (found := self._rows("PRAGMA user_version")[0][0]) > tables.FORMAT:
                raise Trouble(
                    f"{self._path} is of format {found}, from a newer release. "
                    "Upgrade Stack Trace, or replace it with a full `stacktrace sync`."
                )
            self.is_starter = self.about("cards") == tables.STARTER
        self.names = lru_cache(maxsize=50_000)(self._names)
        self.begins_a_name = lru_cache(maxsize=50_000)(self._begins_a_name)
        self.best_known = lru_cache(maxsize=4096)(self._best_known)
        self.printed = lru_cache(maxsize=4096)(self._printed)
        self.card = lru_cache(maxsize=4096)(self._card)

    def close(self) -> None:
        self._database.close()

    def check(self) -> None:
        """Read every page. Raises `Trouble` if one is damaged."""
        if (finding := self._rows("PRAGMA quick_check(1)")[0][0]) != "ok":
            raise self._damaged(sqlite3.DatabaseError(finding.splitlines()[-1]))

    def _rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._database.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise self._damaged(error) from error

    def _damaged(self, error: Exception) -> Trouble:
        return Trouble(
            f"Can't read {self._path}: {error}. It is damaged or from another release; "
            "a full `stacktrace sync` replaces it."
        )

    def about(self, key: str) -> str:
        """ "edition" or "cards", or "" if it isn't known."""
        return next((value for (value,) in self._rows("SELECT value FROM about WHERE key = ?", key)), "")

    def _names(self, key: str) -> tuple[Name, ...]:
        """The best first."""
        query = "SELECT card, face, label, standing FROM names WHERE key = ? ORDER BY standing, rank, card, face"
        return tuple(map(Name._make, self._rows(query, key)))

    def _begins_a_name(self, key: str) -> bool:
        following = self._rows("SELECT key FROM names WHERE key >= ? ORDER BY key LIMIT 1", key)
        return any(other.startswith(key) for (other,) in following)

    def _printed(self, name: str) -> PrintedCard:
        assert name, "A stand-in has no printed card, and that is no fault of the file's."
        try:
            ((layout, faces),) = self._rows("SELECT layout, faces FROM cards WHERE name = ?", name)
            return PrintedCard(name, tuple(map(PrintedFace._make, json.loads(faces))), layout)
        except (ValueError, TypeError) as error:
            raise self._damaged(error) from error

    def has_card(self, name: str) -> bool:
        return any(found.card == name for found in self.names(name_key(name)))

    def _card(self, name: str) -> Card:
        return compiled(self.printed(name))

    def records(self) -> Iterator[CardRecord]:
        for name, oracle_id, legal, rank in self._rows("SELECT name, oracle_id, legal, rank FROM cards"):
            yield CardRecord(self._printed(name), oracle_id, bool(legal), rank)

    @cached_property
    def _keys(self) -> list[str]:
        query = "SELECT key FROM names WHERE standing < ? GROUP BY key ORDER BY min(standing) > 1, min(rank), key"
        return [key for (key,) in self._rows(query, tables.FIRST_NAME)]

    def similar(self, words: str, least: int = 70, most: int = 5) -> list[tuple[Name, float]]:
        """Names spelt nearly like the words, each with its likeness out of 100."""
        found = process.extract(name_key(words), self._keys, scorer=fuzz.ratio, score_cutoff=least, limit=most)
        return [(self.names(key)[0], score) for key, score, _ in found]

    def completions(self, words: str, most: int = 25) -> list[Name]:
        """Names that start with the words, then those that hold them."""
        key = name_key(words)
        holding = [other for other in self._keys if key in other]
        starting = islice((other for other in holding if other.startswith(key)), most)
        best = dict.fromkeys([*[key] * (key in holding), *starting, *holding[:most]])
        return [self.names(other)[0] for other in islice(best, most)]

    @cached_property
    def _ranked(self) -> list[tuple[str, int]]:
        query = "SELECT key, min(rank, ?) FROM names WHERE standing < 2 ORDER BY rank, key"
        return self._rows(query, _OBSCURE)

    def _best_known(self, pattern: str) -> list[Name]:
        """The legal cards whose keys match: the one that stands out, or else the few most played."""
        matches = map(re.compile(pattern).search, map(itemgetter(0), self._ranked))
        found = list(islice(compress(self._ranked, matches), _RIVALS))
        names = {self.names(key)[0].card: (self.names(key)[0], rank) for key, rank in reversed(found)}
        best = sorted(names.values(), key=lambda one: one[1])
        return [name for name, rank in best if rank < _LEAD * best[0][1]]

    def find(self, words: str) -> Name | None:
        """The one card that a name, a nickname or a legend's first name stands for."""
        key = name_key(words)
        found = self.names(key)
        if found and found[0].standing < tables.FIRST_NAME:
            return found[0]
        found = self.names(name_key(nicknames()[key])) if key in nicknames() else found
        return found[0] if len(found) == 1 or (found and key in nicknames()) else None

    def rulings(self, card: str) -> list[CardRuling]:
        query = "SELECT rulings.* FROM rulings JOIN cards USING (oracle_id) WHERE name = ? ORDER BY date"
        return list(map(CardRuling._make, self._rows(query, card)))

    def rule(self, number: str) -> str | None:
        return next((text for (text,) in self._rows("SELECT text FROM rules WHERE number = ?", number)), None)

    def rules_under(self, number: str) -> list[tuple[str, str]]:
        """A rule and its subrules."""
        below = "" if number[-1].isalpha() else number + ("[a-z]*" if "." in number else ".*")
        query = "SELECT number, text FROM rules WHERE number = ? OR number GLOB ? ORDER BY rowid"
        return self._rows(query, number, below)

    def rule_numbers(self, start: str, most: int = 25) -> list[str]:
        query = "SELECT number FROM rules WHERE substr(number, 1, ?) = ? ORDER BY length(number), rowid LIMIT ?"
        return [number for (number,) in self._rows(query, len(start), start, most)]

    def search_rules(self, words: str, most: int = 10) -> list[tuple[str, str]]:
        query = """SELECT number, rules.text FROM rule_words JOIN rules ON rules.rowid = rule_words.rowid
            WHERE rule_words MATCH ? ORDER BY rule_words.rank LIMIT ?"""
        return self._rows(query, search_query(words), most)

    @cached_property
    def glossary(self) -> dict[str, str]:
        return dict(self._rows("SELECT term, meaning FROM glossary"))
