"""`python -m tools.citations` lists what the table of citations lacks; `--stamp` marks it as checked."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

import click

from rulings.reference.citations import citations, fingerprint
from rulings.reference.library import Library
from rulings.settings import load_settings

ROOT = Path(__file__).parent.parent
_NUMBERS = re.compile(r"( ?\d{3}(\.\d+[a-z]*)?)+ ?")


def _strings(path: Path) -> Iterator[str]:
    """But no docstrings, which no player sees."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


def cited_in_the_source() -> set[str]:
    paths = (*(ROOT / "engine").rglob("*.py"), *(ROOT / "rulings/referee").rglob("*.py"))
    return {number for path in paths for text in _strings(path) if _NUMBERS.fullmatch(text) for number in text.split()}


def _order(number: str) -> list[tuple[int, str]]:
    return [(int(part) if part.isdigit() else len(part), part) for part in re.findall(r"\d+|[a-z]+", number)]


@click.command()
@click.option("--stamp", is_flag=True, help="Record the synced rules' fingerprints, and drop rules no longer cited.")
def main(stamp: bool) -> None:
    library, cited = Library(load_settings().home), sorted(cited_in_the_source(), key=_order)
    for number in cited:
        text = library.rule(number)
        if number not in citations() or citations()[number].fingerprint != fingerprint(text or ""):
            click.echo(f"{number} {text.splitlines()[0] if text else '(no such rule)'}")
    if stamp:
        lines = (
            f"{one} {fingerprint(library.rule(one) or '')} {citations()[one].gist}\n"
            for one in cited
            if one in citations()
        )
        (ROOT / "rulings/reference/citations.txt").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
