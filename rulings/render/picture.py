"""The board before and after, drawn for a phone's width."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from rulings.render.text import cut
from rulings.result import Permanent, PlayerState

WIDTH, MARGIN, GAP = 720, 14, 8
COLUMNS, TILE_HEIGHT, MOST_TILES = 3, 86, 12
_TILE_WIDTH = (WIDTH - 2 * MARGIN - (COLUMNS - 1) * GAP) // COLUMNS
_BACK, _TILE, _INK, _FAINT = "#1e1f22", "#313338", "#f2f3f5", "#a8adb5"
_MARKS = {"": _TILE, "changed": "#f0b232", "new": "#3ecf72", "leaves": "#f2555a"}
_COLORS = {"white": "#f5f0d0", "blue": "#4c9be8", "black": "#8e7f99", "red": "#e8604c", "green": "#4caf6e"}
_ALT_TEXT = 1024


class Tile(NamedTuple):
    name: str
    size: str
    state: str
    color: str
    mark: str


@cache
def _font(size: int, weight: str = "Regular") -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(files("font_roboto") / "files" / f"Roboto-{weight}.ttf"), size)


def _tile(one: Permanent, mark: str) -> Tile:
    state = ["tapped"] * one["tapped"] + [f"{one['damage']} damage"] * bool(one["damage"])
    state += [f"{count}× {kind}" for kind, count in one["counters"].items()]
    state += [f"on {one['attached_to']}"] * bool(one["attached_to"]) + one["keywords"]
    colors = [_COLORS[color] for color in one["colors"]]
    size = "" if one["power"] is None else f"{one['power']}/{one['toughness']}"
    color = "#d4af37" if len(colors) > 1 else colors[0] if colors else _FAINT
    return Tile(one["name"] or "Face-down creature", size, ", ".join(state), color, mark)


def _tiles(player: PlayerState, others: Sequence[PlayerState], after: bool) -> list[tuple[Tile, int]]:
    """Equal ones counted, and those that change first."""
    elsewhere = {one["id"]: (other["name"], one) for other in others for one in other["battlefield"]}

    def mark(one: Permanent) -> str:
        if one["id"] not in elsewhere:
            return "new" if after else "leaves"
        return "changed" * (after and elsewhere[one["id"]] != (player["name"], one))

    counted = Counter(_tile(one, mark(one)) for one in player["battlefield"])
    return sorted(counted.items(), key=lambda entry: (not entry[0].mark, not entry[0].size))


def _standing(player: PlayerState) -> str:
    counters = [f"{count} {kind}" for kind, count in player["counters"].items()]
    return " · ".join([f"{player['life']} life", *counters, *["lost"] * player["lost"], *["won"] * player["won"]])


def _write(
    draw: ImageDraw.ImageDraw, at: tuple[int, int], text: str, font: ImageFont.FreeTypeFont, fill: str, room: int
) -> None:
    text = cut(text, 80)
    while font.getlength(text) > room:
        text = text[:-2] + "…"
    draw.text(at, text, font=font, fill=fill)


def _draw_tile(draw: ImageDraw.ImageDraw, x: int, y: int, tile: Tile, count: int) -> None:
    draw.rounded_rectangle((x, y, x + _TILE_WIDTH, y + TILE_HEIGHT), 8, _TILE, _MARKS[tile.mark], 3)
    draw.rectangle((x + 7, y + 9, x + 11, y + TILE_HEIGHT - 9), tile.color)
    left, room = x + 18, _TILE_WIDTH - 26
    _write(draw, (left, y + 6), f"{count}× " * (count > 1) + tile.name, _font(21, "Medium"), _INK, room)
    _write(draw, (left, y + 32), tile.size, _font(22, "Bold"), _INK, room - 80)
    draw.text((x + _TILE_WIDTH - 9, y + 35), tile.mark, font=_font(18), fill=_MARKS[tile.mark], anchor="ra")
    _write(draw, (left, y + 58), tile.state, _font(18), _FAINT, room)


def _draw_side(
    draw: ImageDraw.ImageDraw, y: int, players: Sequence[PlayerState], others: Sequence[PlayerState], after: bool
) -> int:
    draw.text((MARGIN, y), "AFTER" if after else "BEFORE", font=_font(20, "Bold"), fill=_FAINT)
    draw.line((MARGIN + 90, y + 12, WIDTH - MARGIN, y + 12), _TILE, 2)
    y += 32
    for player, other in zip(players, others, strict=True):
        differs = after and _standing(player) != _standing(other)
        _write(
            draw,
            (MARGIN, y),
            f"{player['name']} · {_standing(player)}",
            _font(24, "Bold"),
            _MARKS["changed"] if differs else _INK,
            400,
        )
        zones = (
            f"hand {len(player['hand'])} · graveyard {len(player['graveyard'])}"
            + f" · exile {len(player['exile'])}" * bool(player["exile"])
        )
        draw.text((WIDTH - MARGIN, y + 5), zones, font=_font(19), fill=_FAINT, anchor="ra")
        tiles = _tiles(player, others, after)
        if len(tiles) > MOST_TILES:
            more = sum(count for _, count in tiles[MOST_TILES - 1 :])
            tiles[MOST_TILES - 1 :] = [(Tile(f"and {more} more", "", "", _TILE, ""), 1)]
        for place, (tile, count) in enumerate(tiles):
            row, column = divmod(place, COLUMNS)
            _draw_tile(draw, MARGIN + column * (_TILE_WIDTH + GAP), y + 36 + row * (TILE_HEIGHT + GAP), tile, count)
        y += 40 + -(-len(tiles) // COLUMNS) * (TILE_HEIGHT + GAP)
    return y


def draw_board(before: Sequence[PlayerState], after: Sequence[PlayerState]) -> bytes:
    """A PNG."""
    rows = sum(-(-min(len(one["battlefield"]), MOST_TILES) // COLUMNS) for one in (*before, *after))
    image = Image.new("RGB", (WIDTH, 100 + 80 * len(before) + rows * (TILE_HEIGHT + GAP)), _BACK)
    draw = ImageDraw.Draw(image)
    bottom = _draw_side(draw, _draw_side(draw, MARGIN, before, after, after=False) + GAP, after, before, after=True)
    png = BytesIO()
    image.crop((0, 0, WIDTH, bottom + GAP)).save(png, "PNG", compress_level=3)
    return png.getvalue()


def describe_board(before: Sequence[PlayerState], after: Sequence[PlayerState]) -> str:
    """The picture's alt text."""

    def sides(players: Sequence[PlayerState], others: Sequence[PlayerState]) -> Iterator[str]:
        for player in players:
            tiles = (
                " ".join(filter(None, (f"{count}×" * (count > 1), *tile[:3])))
                for tile, count in _tiles(player, others, players is after)
            )
            yield f"{player['name']}, {_standing(player)}: {'; '.join(tiles) or 'no permanents'}."

    half = _ALT_TEXT // 2 - 10
    return f"Before: {cut(' '.join(sides(before, after)), half)} After: {cut(' '.join(sides(after, before)), half)}"
