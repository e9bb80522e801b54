"""Filling in templates. In Discord and Markdown every value is escaped, so users' words stay words."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import cache
from typing import Literal

import click
from jinja2 import Environment, PackageLoader, StrictUndefined

from rulings.result import Step

Medium = Literal["discord", "markdown", "terminal"]
PAGE = 1_800
"""Characters: about two screens of a phone."""
_BREAK = "\u200b"


def escaped(value: object) -> str:
    """No markup, mention, tag or link survives."""
    text = re.sub(r"[\\*_~`|<>\[\]#]|:(?=\S)|^[-+]", r"\\\g<0>", " ".join(str(value).split()))
    text = re.sub(r"^(\d+)([.)] )", r"\1\\\2", text)
    return re.sub(r"@|(?<=\w)\.(?=[^\W\d_]{2})|(?<=:)/(?=/)", rf"\g<0>{_BREAK}", text)


def brief(step: str) -> str:
    """Without a trigger's whole text, which the Cards button has."""
    return re.sub(r"(on the stack.*?): “.*”$", r"\1.", step).replace("State-based actions are checked:", "State-based:")


def folded(trace: list[Step]) -> Iterator[Step]:
    """Each run of routine steps as one line."""
    run: list[Step] = []
    for step in [*trace, None]:
        if step and step["weight"] == "routine":
            run.append(step)
            continue
        begun = [one for one in run if one["kind"] == "step"]
        if passes := sum(one["kind"] == "pass" for one in run):
            text = f"Priority is passed {'once' if passes == 1 else f'{passes} times'}; no state-based action applies."
            yield Step(kind="pass", text=text, rules=["117.3d", "704.3"], weight="routine", stack=[])
        yield from [*begun[-1:], *([step] if step else [])]
        run = []


@cache
def _environment(medium: Medium) -> Environment:
    environment = Environment(
        loader=PackageLoader("templates", medium),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=None if medium == "terminal" else escaped,
    )
    environment.filters.update(
        style=click.style,
        folded=folded,
        cut=cut,
        brief=brief,
        day=lambda seconds: datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%d"),
    )
    return environment


def render(medium: Medium, template: str, **values: object) -> str:
    return re.sub(r"\n{3,}", "\n\n", _environment(medium).get_template(f"{template}.j2").render(values)).strip()


def cut(text: str, most: int) -> str:
    """At most this many UTF-16 units, the stricter way to count."""
    encoded = text.encode("utf-16-le", errors="replace")
    return (
        text
        if len(encoded) <= 2 * most
        else encoded[: 2 * most - 2].decode("utf-16-le", errors="ignore").rstrip("\\") + "…"
    )


def pages(text: str) -> list[str]:
    """Split between lines, and within one only if it is longer than a page."""
    found = [""]
    for line in _short_lines(text.splitlines()):
        if len(found[-1]) + len(line) >= PAGE:
            found.append("")
        found[-1] += f"{line}\n"
    return [page.strip() for page in found if page.strip()] or [""]


def _short_lines(lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        # An escape and the character that it guards stay together.
        yield from re.findall(rf"(?:\\.|.){{1,{PAGE // 2}}}", line) if len(line) > PAGE else [line]
