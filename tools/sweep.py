"""Play supported cards on a stock board, to find crashes: `python -m tools.sweep [--sample N] [--matching REGEX]`."""

import traceback
from collections.abc import Iterator

import click

from engine.abilities.ability import Activated, expand
from engine.game.errors import LimitExceeded, Unsupported
from rulings.memory import collect_garbage_rarely
from rulings.referee.playing import Play
from rulings.reference.library import Library
from rulings.scenario.reader import read_scenario
from rulings.settings import load_settings
from tools.cards import supported_cards

_BOARD = """It is my turn.
I control a 2/2 white Human Soldier, a 1/1 green Elf token, an artifact, an enchantment, Forest, Island.
Opp controls a 3/3 black Zombie with flying, a 1/1 red Goblin, an artifact, an enchantment, a planeswalker, Swamp.
My hand: Grizzly Bears, Plains, Shock. Opp's hand: Hill Giant, Mountain, Lightning Bolt.
My graveyard: Llanowar Elves, Giant Growth, Mountain. Opp's graveyard: Gray Ogre, Divination.
On top of my library: Serra Angel, Forest, Opt. On top of opp's library: Craw Wurm, Island.
"""
_TWO_TURNS = "Continue through the upkeep of turn 3."


def scenarios(name: str, library: Library) -> Iterator[str]:
    """Cast it, activate each ability, attack with it, kill it, and run two turns."""
    for face in library.card(name).faces:
        card = f"[[{face.name}]]"
        if not face.is_permanent:
            yield f"{_BOARD}I cast {card}. I attack with the 2/2. {_TWO_TURNS}"
            yield f"{_BOARD}Opp casts Lightning Bolt on me. In response I cast {card}."
        else:
            yield f"{_BOARD}I play {card}. I cast Shock on opp. I attack with the 2/2. {_TWO_TURNS}"
            blocked = f"I attack with {card}. Opp blocks it with the 3/3. " * ("Creature" in face.types)
            yield f"{_BOARD}I control {card}. {blocked}In my second main phase, {card} dies. {_TWO_TURNS}"
        for place, _ in enumerate(one for one in expand(face.abilities) if isinstance(one, Activated)):
            if place < len(ordinals := ("first", "second", "third", "fourth", "fifth")):
                where = f"I control {card}. " * face.is_permanent + f"My hand: {card}. My graveyard: {card}. "
                yield f"{_BOARD}{where}I activate {card}'s {ordinals[place]} ability. End the turn."


def crash_of(name: str, library: Library) -> str | None:
    for text in scenarios(name, library):
        try:
            Play.of(read_scenario(text, library).script, library, {}).outcome()
        except (LimitExceeded, Unsupported):
            continue
        except Exception:
            return f"{text.removeprefix(_BOARD)}\n{traceback.format_exc(limit=-3)}"
    return None


def crashes(
    library: Library, sample: int | None, matching: str = "", seed: int = 0
) -> Iterator[tuple[str, str | None]]:
    """Each supported card that was played, with its crash if it had one."""
    return ((name, crash_of(name, library)) for name in supported_cards(library, sample, seed, matching))


@click.command()
@click.option("--sample", type=int, help="How many cards. All, if left out.")
@click.option("--matching", default="", help="Only cards whose name or text matches this regular expression.")
@click.option("--seed", default=0)
def main(sample: int | None, matching: str, seed: int) -> None:
    collect_garbage_rarely()
    played = crashed = 0
    for name, crash in crashes(Library(load_settings().home), sample, matching, seed):
        played, crashed = played + 1, crashed + bool(crash)
        if crash:
            click.echo(f"== {name}: {crash}")
    click.echo(f"{played} cards played, {crashed} crashed")
    raise SystemExit(bool(crashed))


if __name__ == "__main__":
    main()
