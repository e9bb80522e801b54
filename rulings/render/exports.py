"""Rulings as files."""

import json

from rulings.render.text import render
from rulings.store.history import Record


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
