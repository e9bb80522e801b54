"""Print random supported cards with their compiled forms, to read one against the other: `python -m tools.sample`."""

import click

from rulings.reference.library import Library
from rulings.settings import load_settings
from tools.cards import supported_cards

_SHORTER = {
    "zones={battlefield, command, exile, graveyard, hand, library, stack}": "anywhere",
    "InZone(battlefield)": "Permanent",
}


@click.command()
@click.option("--sample", default=200, help="How many cards.")
@click.option("--seed", default=0)
@click.option("--matching", default="", help="Only cards whose name or text matches this regular expression.")
def main(sample: int, seed: int, matching: str) -> None:
    library = Library(load_settings().home)
    for name in supported_cards(library, sample, seed, matching):
        for face in library.card(name).faces:
            click.echo(f"== {face.name} ({' '.join(sorted(face.types))})")
            for ability in face.abilities:
                form = repr(ability)
                for long, short in _SHORTER.items():
                    form = form.replace(long, short)
                click.echo(f"  {ability.text}\n    {form}")


if __name__ == "__main__":
    main()
