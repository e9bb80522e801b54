"""Input that got no ruling, kept for a while so that its asker can mend it."""

import time
from typing import NamedTuple

from rulings.store.database import Database
from rulings.store.history import Asker, Request, new_id


class Draft(NamedTuple):
    request: Request
    words: str
    """Those at fault."""


async def keep(database: Database, draft: Draft, asker: Asker) -> str:
    draft_id, (board, actions, private) = new_id(), draft.request
    values = (draft_id, *asker, private, board, actions, draft.words, int(time.time()))
    await database.write("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *values)
    return draft_id


async def get(database: Database, draft_id: str, member: int) -> Draft | None:
    rows = await database.rows(
        "SELECT board, actions, private, words FROM drafts WHERE id = ? AND member = ?", draft_id, member
    )
    return next((Draft(Request(board, actions, bool(private)), words) for board, actions, private, words in rows), None)
