"""Fetching the reference data from Scryfall and Wizards of the Coast."""

import html
import re
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from datetime import timedelta
from pathlib import Path

import httpx

from rulings.reference.sync import Sources, SyncError, install

_HEADERS = {"User-Agent": "StackTrace/1.0 (Magic rules bot)", "Accept": "application/json;q=0.9,*/*;q=0.8"}
_CHUNK = 1 << 16
_RULES_LINK = re.compile(r"""href=["']([^"']*MagicCompRules[^"']*\.txt)["']""")

Progress = Callable[[Iterator[bytes], int, str], AbstractContextManager[Iterable[bytes]]]
"""Wraps a download's chunks, given how many there are and what it is."""


def _quietly(chunks: Iterator[bytes], count: int, label: str) -> AbstractContextManager[Iterable[bytes]]:
    return nullcontext(chunks)


def download(home: Path, scryfall_url: str, rules_url: str, progress: Progress = _quietly) -> dict[str, int]:
    """Raises `SyncError`, with the old data still in place."""
    try:
        with (
            tempfile.TemporaryDirectory() as folder,
            httpx.Client(headers=_HEADERS, follow_redirects=True, timeout=httpx.Timeout(30, connect=5)) as client,
        ):

            def fetch(url: httpx.URL | str, name: str) -> Path:
                path = Path(folder) / name
                with client.stream("GET", url) as response, path.open("wb") as file:
                    size = int(response.raise_for_status().headers.get("Content-Length", 0))
                    with progress(response.iter_bytes(_CHUNK), size // _CHUNK + 1, name) as chunks:
                        file.writelines(chunks)
                return path

            listed = client.get(scryfall_url).raise_for_status().json()["data"]
            bulk = {one["type"]: one.get("jsonl_download_uri") for one in listed}
            page = client.get(rules_url).raise_for_status()
            if (link := _RULES_LINK.search(page.text)) is None:
                raise SyncError(f"{rules_url} has no link to the rules as a text file.")
            rules = fetch(page.url.join(html.unescape(link[1])), "rules")
            return install(
                home, Sources(fetch(bulk["oracle_cards"], "cards"), fetch(bulk["rulings"], "rulings"), rules)
            )
    except httpx.HTTPStatusError as error:
        wait = " Wait 30 seconds and try again." * (error.response.status_code == httpx.codes.TOO_MANY_REQUESTS)
        raise SyncError(f"{error.request.url.host} answered {error.response.status_code}.{wait}") from error
    except httpx.HTTPError as error:
        raise SyncError(f"The download from {error.request.url.host} failed: {error}.") from error
    except OSError as error:
        raise SyncError(f"The download can't be saved: {error}.") from error
    except (KeyError, TypeError, ValueError, httpx.InvalidURL) as error:
        raise SyncError(f"Scryfall's list of bulk files isn't as expected ({error!r}).") from error


def is_older(path: Path, age: timedelta) -> bool:
    """True also if there is no such file."""
    return not path.exists() or time.time() - path.stat().st_mtime > age.total_seconds()
