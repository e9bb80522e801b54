"""The messages that the bot sends."""

import logging
import sqlite3
from io import BytesIO
from typing import Any

import discord

from cogs.components import Address, button, pick_list, view_of
from cogs.services import Interaction, Refused, Services
from rulings import keys
from rulings.problems import Trouble
from rulings.render.picture import describe_board
from rulings.render.text import cut, escaped, pages, render
from rulings.result import Problem
from rulings.store import reviews
from rulings.store.database import StoreError
from rulings.store.history import Record

DESCRIPTION = 4_096
_COLORS = {"ruled": 0x3ECF72, "partial": 0xF0B232, "unsupported": 0xF0B232, "error": 0xF2555A}
_log = logging.getLogger(__name__)

Message = dict[str, Any]
"""Arguments for sending or editing."""


def embed(text: str, title: str = "", footer: str = "", color: int = 0x5865F2) -> discord.Embed:
    made = discord.Embed(title=cut(title, 256) or None, description=cut(text, DESCRIPTION), color=color)
    return made.set_footer(text=footer) if footer else made


def _small_print(record: Record) -> str:
    """A footer takes no markup, links or mentions, so it needs no escaping."""
    ruling = record.ruling
    assumed = [*ruling["readings"], *ruling["assumptions"]]
    assumed += ["There were too many open choices to try them all."] * (not ruling["search_complete"])
    lines = [
        f"Read as: {cut(' '.join(ruling['read_as']), 600)}",
        f"Assumed: {cut(' '.join(assumed), 600)}" * bool(assumed),
    ]
    return "\n".join([*filter(None, lines), f"Ruling {record.id}"])


async def ruling_message(services: Services, record: Record, server: int | None) -> Message:
    """The first screen: enough to settle it at the table."""
    ruling = record.ruling
    stale = keys.is_stale(record.keys, ruling, services.library)
    notes = await reviews.reviews_of(services.database, record, server)
    text = render("discord", "ruling", ruling=ruling, stale=stale, reviews=notes)
    card = embed(text, footer=_small_print(record), color=_COLORS[ruling["status"]])
    files = []
    if picture := await services.desk.picture(record):
        alt_text = describe_board(ruling["before"], ruling["outcomes"][0]["players"])
        files.append(discord.File(BytesIO(picture), "board.png", description=alt_text))
        card.set_image(url="attachment://board.png")
    outcomes = len(ruling["outcomes"])
    offered = (
        ("Full trace", "trace", 0, outcomes),
        (f"{outcomes} outcomes", "outcomes", 0, outcomes > 1),
        ("Rules", "rules", 0, outcomes),
        ("Cards", "cards", 0, ruling["cards"]),
        ("Markdown", "markdown", 0, outcomes),
        ("Rule again", "again", 1, stale),
        ("Edit and rerun", "edit", 1, True),
        ("Report", "report", 1, True),
        ("Judge", "judge", 1, record.is_shared),
    )
    buttons = [
        button(label, Address(action, record.id), row, action in ("trace", "again"))
        for label, action, row, shown in offered
        if shown
    ]
    return {"embed": card, "view": view_of(*buttons), "attachments": files}


def problem_message(problem: Problem, typed: str, draft_id: str | None) -> Message:
    items = [button("Edit and rerun", Address("mend", draft_id), primary=True)] if draft_id else []
    if problem.get("example"):
        items.append(button("Examples", Address("gallery")))
    if draft_id and (names := [(name, name) for name in problem["suggestions"] if len(name) <= 100]):
        items.append(pick_list("Did you mean…", Address("meant", draft_id), names))
    text = render("discord", "problem", problem=problem, typed=typed)
    return {"embed": embed(text, color=_COLORS["error"]), "view": view_of(*items)}


def page_message(title: str, text: str, address: Address) -> Message:
    """The page that the address's detail numbers, or the first."""
    split = pages(text)
    last = len(split) - 1
    page = min(int(address.detail.strip("<>") or 0), last)
    # Marks keep two buttons that lead to one page from sharing an id.
    turns = (("⏮", "<<", 0), ("◀", "<", max(0, page - 1)), ("▶", ">", min(last, page + 1)), ("⏭", ">>", last))
    buttons = [button(label, address._replace(detail=f"{mark}{to}"), disabled=to == page) for label, mark, to in turns]
    footer = f"Page {page + 1} of {last + 1}" * bool(last)
    return {"embed": embed(split[page], title, footer), "view": view_of(*buttons * bool(last))}


async def tell(interaction: Interaction, message: Message) -> None:
    """Send in private, whatever has been said so far."""
    if not interaction.response.is_done():
        await interaction.response.send_message(**message, ephemeral=True)
    elif interaction.extras.get("public"):
        # A public placeholder can't become private, and the first follow-up would fill it.
        await interaction.edit_original_response(content="No ruling. I've told you why in private.")
        await interaction.followup.send(**message, ephemeral=True)
        await interaction.delete_original_response()
    else:
        await interaction.edit_original_response(**message)


def explained(error: BaseException) -> str:
    """Words for the member. A failure is logged in full for the operator."""
    if isinstance(error, Refused):
        return str(error)
    _log.error("An interaction failed", exc_info=error)
    if isinstance(error, Trouble):
        what = "database" if isinstance(error, StoreError) else "card data"
        # A worker's error arrives with its traceback as the cause.
        cause = f" ({error.__cause__})" * isinstance(error.__cause__, sqlite3.Error)
        return f"My {what} has a problem{cause}. Tell this bot's operator."
    return "That went wrong inside Stack Trace. Try again."


async def apologise(interaction: Interaction, error: BaseException) -> None:
    try:
        await tell(interaction, {"embed": embed(escaped(explained(error)), color=_COLORS["error"])})
    except discord.HTTPException as undelivered:
        _log.warning("A reply could not be delivered: %s", undelivered)
