"""Check that no meaningful word is ignored: `python -m tools.mutate [--sample N]`.

Deleting or changing such a word must change the compiled card, or make it unreadable.
"""

import re
from collections.abc import Callable, Iterator

import click

from engine.oracle.compiler import PrintedCard, compile_card
from engine.oracle.tokens import plain
from rulings.reference.library import Library
from rulings.settings import load_settings
from tools.cards import supported_cards

_MUTATIONS: dict[str, Callable[[str], str]] = {
    r"(?<![\d,])\d+(?![\d,]\d)": lambda number: str(int(number) + 1),
    r"\btwo\b": lambda _: "three",
    r"\bthree\b": lambda _: "four",
    r"\banother\b": lambda _: "a",
    r"\banother (?=target)|\b[Oo]ther ": lambda _: "",
    r" you control\b| an opponent controls\b| your opponents control\b": lambda _: "",
    r"(?<=[Yy]ou) may\b": lambda _: "",
    r" until end of turn\b| this turn\b": lambda _: "",
    r"\bnon-?(?=\w)|\btapped |\bup to (?=\w+ (?:other )?target)": lambda _: "",
}


def mutants(printed: PrintedCard) -> Iterator[tuple[PrintedCard, str]]:
    """Each with the words around its one change."""
    for place, face in enumerate(printed.faces):
        text = plain(face.text)
        for pattern, change in _MUTATIONS.items():
            for found in re.finditer(pattern, text):
                before, after = text[: found.start()], text[found.end() :]
                changed = face._replace(text=before + change(found[0]) + after)
                faces = (*printed.faces[:place], changed, *printed.faces[place + 1 :])
                yield (
                    printed._replace(faces=faces),
                    f"{before.rpartition('.')[2][-70:]}«{found[0]}»{after.partition('.')[0][:50]}".replace("\n", " "),
                )


def survivors(library: Library, sample: int | None, seed: int = 0) -> Iterator[str | None]:
    """For each mutant: None if it was noticed, and otherwise its card and words."""
    for name in supported_cards(library, sample, seed):
        for mutant, words in mutants(library.printed(name)):
            yield f"{name}: {words}" if compile_card(mutant).faces == library.card(name).faces else None


@click.command()
@click.option("--sample", type=int, help="How many cards. All, if left out.")
@click.option("--seed", default=0)
def main(sample: int | None, seed: int) -> None:
    results = list(survivors(Library(load_settings().home), sample, seed))
    unnoticed = [one for one in results if one]
    click.echo("\n".join([*unnoticed, f"{len(results)} mutants, {len(unnoticed)} unnoticed"]))


if __name__ == "__main__":
    main()
