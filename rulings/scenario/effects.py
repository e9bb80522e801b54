"""Effects that no card was named for. They are read as Oracle text, so they mean what a card would."""

from functools import lru_cache

from engine.abilities import actions, flow, refs
from engine.abilities.ability import SpellAbility
from engine.abilities.node import Effect, find, substitute
from engine.abilities.terms import Zone
from engine.game.trace import listed
from engine.oracle.compiler import Unreadable, compile_text

FIRST, SECOND = refs.Bound("0"), refs.Bound("1")
"""The parties of a `Happening`."""
FLICKER = flow.then(
    actions.Put(FIRST, Zone.EXILE), actions.Put(FIRST, Zone.BATTLEFIELD, actions.Arrival(under_owner=True))
)


@lru_cache(maxsize=1024)
def effect_of(sentence: str) -> Effect | None:
    failures: list[Unreadable] = []
    found = compile_text(sentence[0].upper() + sentence[1:] + ".", "Unnamed", frozenset({"Instant"}), failures)
    if failures or len(found) != 1 or not isinstance(found[0], SpellAbility) or find(found[0], refs.Target):
        return None
    return substitute(found[0], lambda node: FIRST if node == refs.THIS else None).effect


def gaining(abilities: tuple[str, ...], duration: str) -> Effect | None:
    quoted = [one if one.islower() else f'"{one}"' for one in abilities]
    return effect_of(f"~ gains {listed(quoted)} {duration}".strip())
