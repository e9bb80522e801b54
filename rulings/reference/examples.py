"""The gallery of classic interactions. Each runs on the starter cards."""

from functools import cache
from importlib.resources import files

from rapidfuzz import fuzz, process, utils


@cache
def examples() -> dict[str, str]:
    """Each scenario by its title."""
    blocks = files(__package__).joinpath("examples.txt").read_text(encoding="utf-8").strip().split("\n\n")
    return {title: scenario for title, _, scenario in (block.partition("\n") for block in blocks)}


def nearest_example(words: str) -> str:
    """A title."""
    found = process.extract(words, list(examples()), scorer=fuzz.token_set_ratio, processor=utils.default_process)
    return found[0][0]
