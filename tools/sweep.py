"""Play supported cards on a stock board, to find crashes: `python -m tools.sweep [--sample N] [--matching REGEX]`."""

import traceback
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

import click

from engine.abilities.ability import Activated, expand
from engine.abilities.cards import Characteristics
from engine.abilities.node import Node, substitute
from engine.abilities.terms import Zone
from engine.game.errors import LimitExceeded, Unsupported
from rulings.memory import collect_garbage_rarely
from rulings.referee.playing import Play
from rulings.reference.library import Library
from rulings.scenario.reader import read_scenario
from rulings.scenario.script import Script, Thing
from rulings.scenario.story import target_zones
from rulings.settings import load_settings
from tools.cards import supported_cards

_BOARD = """It is my turn.
I control a 2/2 white Human Soldier, a 1/1 green Elf token, an artifact, an enchantment, Forest, Island.
Opp controls a 3/3 black Zombie with flying, a 1/1 red Goblin, an artifact, an enchantment, a planeswalker, Swamp.
My hand: Grizzly Bears, Plains, Shock. Opp's hand: Hill Giant, Mountain, Lightning Bolt.
My graveyard: Llanowar Elves, Giant Growth, Mountain. Opp's graveyard: Gray Ogre, Divination.
My library: Serra Angel, Forest, Opt, 9 Island. Opp's library: Craw Wurm, Island, 9 Swamp.
"""
_TWO_TURNS = "Continue through the upkeep of turn 3."


_ANY_CARD = "Memnite"
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


def scenarios(face: Characteristics) -> Iterator[str]:
    """Cast it, activate each ability, attack with it, kill it, and run two turns."""
    card = _ANY_CARD
    if face.is_permanent:
        yield f"I play {card}. I cast Shock on opp. I attack with the 2/2. {_TWO_TURNS}"
        blocked = f"I attack with {card}. Opp blocks it with the 3/3. In my second main phase, " * (
            "Creature" in face.types
        )
        yield f"I control {card}. {blocked}{card} dies."
    else:
        aims_at_spells = Zone.STACK in target_zones(face.abilities)
        yield (
            "Opp casts Lightning Bolt on me. In response " * aims_at_spells
            + f"I cast {card}. I attack with the 2/2. {_TWO_TURNS}"
        )
    where = f"I control {card}. " * face.is_permanent + f"My hand: {card}. My graveyard: {card}. "
    for ordinal, _ in zip(
        _ORDINALS, (one for one in expand(face.abilities) if isinstance(one, Activated)), strict=False
    ):
        yield f"{where}I activate {card}'s {ordinal} ability."


@cache
def _script(text: str) -> Script:
    return read_scenario(_BOARD + text, Library()).script


def _about(script: Script, name: str, face: int, label: str) -> Script:
    """Reading takes longer than playing, so each scenario is read once, and the card is swapped in."""

    def swap(node: Node) -> Node | None:
        return (
            replace(node, card=name, face=face, label=label)
            if isinstance(node, Thing) and node.card == _ANY_CARD
            else None
        )

    facts, items = (
        tuple(substitute(one, swap) for one in script.facts),
        tuple(substitute(one, swap) for one in script.items),
    )
    return script._replace(facts=facts, items=items)


def crash_of(name: str, library: Library) -> str | None:
    for place, face in enumerate(library.card(name).faces):
        for text in scenarios(face):
            try:
                Play.of(_about(_script(text), name, place, face.name), library, {}).outcome()
            except (LimitExceeded, Unsupported):
                continue
            except Exception:
                return f"{text.replace(_ANY_CARD, f'[[{face.name}]]')}\n{traceback.format_exc(limit=-3)}"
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
