"""Fuzz a parser: `python -m tools.fuzz scenario` or `oracle`. It needs `pip install atheris`."""

import random
import tempfile
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import click

_LONGEST = 600
_SLOW_SECONDS = 5
_TYPE_LINES = ("Instant", "Legendary Creature — Elf", "Enchantment — Saga", "Legendary Planeswalker — Jace")


class Target(NamedTuple):
    parse: Callable[[str], object]
    samples: Sequence[str]


def _target(parser: str) -> Target:
    """Imports the parsers only now, so that atheris can instrument them."""
    from engine.oracle.compiler import PrintedCard, PrintedFace, compile_card
    from rulings.judge import wording_of
    from rulings.keys import keys_of
    from rulings.reference.examples import examples
    from rulings.reference.library import Library
    from rulings.scenario.errors import Unreadable
    from rulings.scenario.reader import read_scenario
    from rulings.settings import load_settings

    library = Library(load_settings().home)

    def oracle(text: str) -> None:
        face = PrintedFace("Fuzz, the Tried", "{X}{G}", _TYPE_LINES[len(text) % len(_TYPE_LINES)], text)
        compile_card(PrintedCard(face.name, (face,)))

    def scenario(text: str) -> None:
        with suppress(Unreadable):
            read = read_scenario(text, library)
            keys_of(read.script, library)
            wording_of(read, library)

    if parser == "oracle":
        faces = (face for record in library.records() for face in record.printed.faces)
        return Target(oracle, [face.text.replace(face.name, "~") for face in faces if face.text])
    notation = (Path(__file__).parent.parent / "docs" / "notation.md").read_text(encoding="utf-8")
    shown = [line.split("`")[1] for line in notation.splitlines() if line.startswith("| `")]
    return Target(scenario, [*shown, *examples().values()])


def _spliced(text: str, other: str, chance: random.Random) -> str:
    """A few words replaced by a few of another text, since changed bytes seldom get past the first word."""
    words, others = text.split(" "), other.split(" ")
    at, start = chance.randint(0, len(words)), chance.randrange(len(others))
    words[at : at + chance.randint(0, 3)] = others[start : start + chance.randint(0, 6)]
    return " ".join(words)


@click.command()
@click.argument("parser", type=click.Choice(["scenario", "oracle"]))
@click.option("--seconds", default=600)
@click.option("--seed", default=1)
def main(parser: str, seconds: int, seed: int) -> None:
    """Prints one input for each place that raises, and each slow input."""
    atheris = import_module("atheris")
    with atheris.instrument_imports(include=["engine", "rulings"]):
        target = _target(parser)
    target.parse(target.samples[0])
    failed: set[str] = set()

    def mutate(data: bytes, most: int, number: int) -> bytes:
        chance = random.Random(number)
        if chance.random() < 0.3:
            return bytes(atheris.Mutate(data, most))
        text = chance.choice(target.samples) if chance.random() < 0.3 else data.decode(errors="ignore")
        return _spliced(text, chance.choice(target.samples), chance).encode()[:most]

    def try_one(data: bytes) -> None:
        text, began = data.decode(errors="ignore"), time.process_time()
        try:
            target.parse(text)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            if (place := f"{type(error).__name__} at {frame.filename}:{frame.lineno}") not in failed:
                failed.add(place)
                click.echo(f"{place}: {error}\n  {text!r}")
        if time.process_time() - began > _SLOW_SECONDS:
            click.echo(f"Slow: {text!r}")

    options = [f"-max_total_time={seconds}", f"-seed={seed}", f"-max_len={_LONGEST}", "-len_control=0", "-timeout=120"]
    atheris.Setup(["fuzz", *options, f"-artifact_prefix={tempfile.gettempdir()}/"], try_one, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
