"""Settings, from the environment and `.env`. `.env.example` explains each.

Every command reads them, so they are checked with click's types: to import pydantic takes a fifth of a cold start.
"""

import json
import os
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from io import StringIO
from pathlib import Path
from typing import Any, NamedTuple

import click
from dotenv import dotenv_values
from platformdirs import user_data_path

from rulings.problems import Trouble


@dataclass
class Settings:
    discord_token: str = field(default="", repr=False)
    home: Path = field(default_factory=lambda: user_data_path("stacktrace", appauthor=False))
    auto_sync: bool = True
    judge_role: str = "Judge"
    workers: int = 2
    seconds_a_ruling: float = 20
    worker_megabytes: int = 1024
    queue_size: int = 500
    rulings_a_minute: int = 10
    cache_size: int = 10_000
    grace_days: int = 30
    shard_count: int | None = None
    shard_ids: list[int] | None = None
    log_level: str = "INFO"
    scryfall_url: str = "https://api.scryfall.com/bulk-data"
    rules_url: str = "https://magic.wizards.com/en/rules"
    discord_api_url: str = "https://discord.com/api/v10"


class BadSettings(Trouble): ...


class _Reader(NamedTuple):
    read: Callable[[str], Any]
    wanted: str


def _whole(least: int) -> _Reader:
    def read(text: str) -> int:
        if not (number := click.FloatRange(least)(text)).is_integer():
            raise ValueError(text)
        return int(number)

    return _Reader(read, f"a whole number, at least {least}")


def _seconds(text: str) -> float:
    if not 0 < (seconds := float(text)) < threading.TIMEOUT_MAX:
        raise ValueError(text)
    return seconds


def _shard_ids(text: str) -> list[int] | None:
    if not isinstance(ids := json.loads(text), list | None):
        raise ValueError(text)
    return ids and [_whole(0).read(str(one)) for one in ids]


_LOG_LEVELS = click.Choice(("DEBUG", "INFO", "WARNING", "ERROR"), case_sensitive=False)
_READERS = {
    "home": _Reader(lambda text: Path(text).expanduser(), "a folder, and its ~ a known user's"),
    "auto_sync": _Reader(click.BOOL, "true or false"),
    "workers": _whole(1),
    "seconds_a_ruling": _Reader(_seconds, "a finite number above 0"),
    "worker_megabytes": _whole(256),
    "queue_size": _whole(1),
    "rulings_a_minute": _whole(1),
    "cache_size": _whole(1),
    "grace_days": _whole(0),
    "shard_count": _whole(1),
    "shard_ids": _Reader(_shard_ids, "a list of shard numbers, such as [0, 1]"),
    "log_level": _Reader(_LOG_LEVELS, "DEBUG, INFO, WARNING or ERROR"),
}
"""The other settings are plain text."""


def _stated(source: Mapping[str, str | None]) -> dict[str, str]:
    """By field name. Editors curl the quotes around a value, and leave odd spaces in and after it."""
    values = {name.lower(): value for name, value in source.items() if value}
    values["stacktrace_discord_token"] = values.get("discord_token") or values.get("stacktrace_discord_token", "")
    return {
        one.name: value.replace("\u00a0", " ").strip().strip("“”‘’").strip()
        for one in fields(Settings)
        if (value := values.get(f"stacktrace_{one.name}"))
    }


def _dot_env() -> Mapping[str, str | None]:
    if not (path := Path(".env")).exists() or path.is_dir():  # A virtual environment may have that name.
        return {}
    from rulings.decoding import decoded  # It adds 10 ms to a start that has nothing to decode.

    return dotenv_values(stream=StringIO(decoded(path.read_bytes(), ".env"), newline=None))


def load_settings() -> Settings:
    """The environment overrides `.env`."""
    try:
        stated = _stated(_dot_env()) | _stated(os.environ)
    except OSError as error:
        raise BadSettings(f"The settings can't be read: {error}.") from None
    values: dict[str, Any] = {}
    faults = []
    for name, text in stated.items():
        try:
            values[name] = _READERS[name].read(text) if name in _READERS else text
        except (click.BadParameter, ValueError, RuntimeError):
            faults.append(f"STACKTRACE_{name.upper()}: It must be {_READERS[name].wanted}.")
    if faults:
        raise BadSettings(" ".join(faults))
    settings = Settings(**values)
    if settings.shard_ids and max(settings.shard_ids) >= (settings.shard_count or 0):
        raise BadSettings("STACKTRACE_SHARD_IDS needs a STACKTRACE_SHARD_COUNT above each of them.")
    return settings
