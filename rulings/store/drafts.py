"""Input that got no ruling, kept for a while so that its asker can mend it."""

import time
from typing import NamedTuple

from rulings.store.database import Database
from rulings.store.history import Asker, Request, new_id

_KEPT_FOR_A_MEMBER = 25
"""A request that the rate limit turns away is kept too, so nothing else bounds them."""


class Draft(NamedTuple):
    request: Request
    words: str
    """Those at fault."""


async def keep(database: Database, draft: Draft, asker: Asker) -> str:
    draft_id, (board, actions, private) = new_id(), draft.request
    values = (draft_id, *asker, private, board, actions, draft.words, int(time.time()))
    older = "SELECT rowid FROM drafts WHERE member = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?"
    async with database.transaction():
        await database.rows("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *values)
        await database.rows(f"DELETE FROM drafts WHERE rowid IN ({older})", asker.member, _KEPT_FOR_A_MEMBER)
    return draft_id


async def get(database: Database, draft_id: str, member: int) -> Draft | None:
    rows = await database.read(
        "SELECT board, actions, private, words FROM drafts WHERE id = ? AND member = ?", draft_id, member
    )
    return next((Draft(Request(board, actions, bool(private)), words) for board, actions, private, words in rows), None)
