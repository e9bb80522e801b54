"""Rulings as files."""

import asyncio
import json

from rulings.render.text import render
from rulings.store import history
from rulings.store.database import Database
from rulings.store.history import Asker, Record

_READ_AT_ONCE = 50


def as_markdown(record: Record, whole_trace: bool = True) -> str:
    return render("markdown", "ruling", record=record, ruling=record.ruling, whole_trace=whole_trace) + "\n\n"


def as_json_line(record: Record) -> str:
    asked = {
        "id": record.id,
        "asked_at": record.asked_at,
        "member": str(record.asker.member),
        "private": not record.is_shared,
    }
    return json.dumps({**asked, "scenario": record.request.text, "ruling": record.ruling}, ensure_ascii=False) + "\n"


async def exported(database: Database, asker: Asker, markdown: bool, skip: int, room: int) -> tuple[bytes, int, bool]:
    """A file of the newest rulings that fit in `room` bytes, how many those are, and whether they are all."""
    file, count = bytearray(), 0
    while records := await history.records(database, asker, _READ_AT_ONCE, skip + count):
        for record in records:
            written = (as_markdown(record, whole_trace=False) if markdown else as_json_line(record)).encode()
            if len(file) + len(written) > room:
                return bytes(file), count, False
            file += written
            count += 1
            await asyncio.sleep(0)
    return bytes(file), count, True
