"""Buttons, pick lists and forms. All that a click needs is in its `custom_id`, so they work after a restart."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import discord
from discord import ui

from cogs.services import Interaction
from rulings.render.text import cut
from rulings.store.history import Request

FIELD_LENGTH = 4_000
NOTE_LENGTH = 400
_OPTIONS, _OPTION_LENGTH = 25, 100
_EXAMPLE = Request(
    "I control Grizzly Bears",
    "Opp casts Lightning Bolt on it. In response I cast Giant Growth on the Bears. Does it survive?",
)


class Address(NamedTuple):
    """What a component does, and to what."""

    action: str
    subject: str = ""
    detail: str = ""

    def __str__(self) -> str:
        return ":".join(("st", self.action, self.detail, self.subject))

    @staticmethod
    def of(interaction: Interaction) -> "Address | None":
        parts = str(_data(interaction).get("custom_id", "")).split(":", 3)
        return Address(parts[1], parts[3], parts[2]) if len(parts) == 4 and parts[0] == "st" else None


def _data(interaction: Interaction) -> dict[str, Any]:
    return dict(interaction.data or {})


def picked(interaction: Interaction) -> str:
    return str(_data(interaction)["values"][0])


def filled_in(interaction: Interaction) -> dict[str, str]:
    def fields(components: Sequence[dict[str, Any]]) -> Iterator[tuple[str, str]]:
        for one in components:
            if "custom_id" in one:
                yield one["custom_id"], one.get("value") or "".join(one.get("values", ()))
            yield from fields(one.get("components") or ([one["component"]] if "component" in one else []))

    return dict(fields(_data(interaction)["components"]))


def button(
    label: str, address: Address, row: int = 0, primary: bool = False, disabled: bool = False
) -> ui.Item[ui.View]:
    style = discord.ButtonStyle.primary if primary else discord.ButtonStyle.secondary
    return ui.Button(label=label, custom_id=str(address), row=row, style=style, disabled=disabled)


def pick_list(prompt: str, address: Address, options: Sequence[tuple[str, str]], row: int = 1) -> ui.Item[ui.View]:
    """`options` are values and labels."""
    fitting = {value: label for value, label in options if len(value) <= _OPTION_LENGTH}
    listed = [discord.SelectOption(label=cut(label, _OPTION_LENGTH), value=value) for value, label in fitting.items()]
    return ui.Select(custom_id=str(address), placeholder=prompt, options=listed[:_OPTIONS], row=row)


def view_of(*items: ui.Item[ui.View]) -> ui.View:
    view = ui.View(timeout=None)
    for item in items:
        view.add_item(item)
    view.stop()  # So that discord.py doesn't keep it in memory; `cogs.clicks` gets the clicks.
    return view


def _form(title: str, address: Address, *fields: ui.Label[ui.Modal]) -> ui.Modal:
    form = ui.Modal(title=title, custom_id=str(address))
    for field in fields:
        form.add_item(field)
    form.stop()
    return form


def _text(
    label: str, name: str, length: int, value: str = "", example: str = "", required: bool = False
) -> ui.Label[ui.Modal]:
    field: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id=name,
        style=discord.TextStyle.paragraph,
        default=value[:length] or None,
        placeholder=example or None,
        max_length=length,
        required=required,
    )
    return ui.Label(text=label, component=field)


def scenario_form(request: Request) -> ui.Modal:
    """With no scenario, its fields show a worked example."""
    return _form(
        "Ask for a ruling",
        Address("ask", detail="private" * request.private),
        _text("The board", "board", FIELD_LENGTH, request.board, _EXAMPLE.board),
        _text("What happens, and your question", "actions", FIELD_LENGTH, request.actions, _EXAMPLE.actions),
    )


def report_form(ruling_id: str) -> ui.Modal:
    note = _text(
        "What should happen, and why?",
        "note",
        NOTE_LENGTH,
        example="The bot's operator will see this and the scenario.",
        required=True,
    )
    return _form("Report a wrong ruling", Address("reported", ruling_id), note)


def review_form(ruling_id: str, confirming: bool) -> ui.Modal:
    note = _text("Note for this server", "note", NOTE_LENGTH, required=not confirming)
    return _form(
        "Confirm this ruling" if confirming else "Dispute this ruling",
        Address("reviewed", ruling_id, "yes" * confirming),
        note,
    )
