"""Settings, from the environment and `.env`. `.env.example` explains each.

Every command reads them, so no validation framework is used: to import one would take a fifth of a cold start.
"""

import json
import math
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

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


def _whole(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not ((number := _number(text)).is_integer() and number >= least):
            raise ValueError(f"It must be a whole number, at least {least}.")
        return int(number)

    return read


def _positive(text: str) -> float:
    if not (number := _number(text)) > 0:
        raise ValueError("It must be a number above 0.")
    return number


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


def _switch(text: str) -> bool:
    if text.lower() not in (*_ON, *_OFF):
        raise ValueError("It must be true or false.")
    return text.lower() in _ON


def _log_level(text: str) -> str:
    if text.upper() not in ("DEBUG", "INFO", "WARNING", "ERROR"):
        raise ValueError("It must be DEBUG, INFO, WARNING or ERROR.")
    return text.upper()


def _shard_ids(text: str) -> list[int] | None:
    try:
        if isinstance(ids := json.loads(text), list | None):
            return ids and [_whole(0)(str(one)) for one in ids]
    except ValueError:
        pass
    raise ValueError("It must be a list of shard numbers, such as [0, 1].")


_ON, _OFF = ("true", "t", "yes", "y", "on", "1"), ("false", "f", "no", "n", "off", "0")
_READERS: dict[str, Callable[[str], Any]] = {
    "home": lambda text: Path(text).expanduser(),
    "auto_sync": _switch,
    "workers": _whole(1),
    "seconds_a_ruling": _positive,
    "worker_megabytes": _whole(256),
    "queue_size": _whole(1),
    "rulings_a_minute": _whole(1),
    "cache_size": _whole(1),
    "grace_days": _whole(0),
    "shard_count": _whole(1),
    "shard_ids": _shard_ids,
    "log_level": _log_level,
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


def load_settings() -> Settings:
    """The environment overrides `.env`."""
    try:
        stated = _stated(dotenv_values(".env", encoding="utf-8-sig")) | _stated(os.environ)
    except UnicodeError:
        raise BadSettings(".env isn't UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise BadSettings(f"The settings can't be read: {error}.") from None
    values: dict[str, Any] = {}
    faults = []
    for name, text in stated.items():
        try:
            values[name] = _READERS.get(name, str)(text)
        except ValueError as error:
            faults.append(f"STACKTRACE_{name.upper()}: {error}")
    if faults:
        raise BadSettings(" ".join(faults))
    settings = Settings(**values)
    if settings.shard_ids and max(settings.shard_ids) >= (settings.shard_count or 0):
        raise BadSettings("STACKTRACE_SHARD_IDS needs a STACKTRACE_SHARD_COUNT above each of them.")
    return settings
