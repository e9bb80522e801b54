"""Separating objects into two piles, and choosing one (700.3)."""

from collections.abc import Sequence

from engine.abilities.piles import CHOSEN_PILE, OnePile, Separate
from engine.game import ask
from engine.game.choices import Option, Topic
from engine.game.context import Context, entities, perform, players, present
from engine.game.game import Game
from engine.game.objects import NOBODY, Id
from engine.game.trace import Phrase, listed

SEPARATES = Phrase("event", "{0} {0:make} two piles: {first}; and {second}.", "700.3")
_PILES = ("first pile", "second pile")


def _contents(game: Game, pile: Sequence[Id]) -> str:
    return listed([game.name(one) for one in pile]) or "nothing"


@perform.register
def _separate(effect: Separate, context: Context) -> None:
    game, things = context.game, present(effect.what, context)
    first = ask.some(game, context.actor, "for the first pile", things, 0, None, context.source, usual=len(things) // 2)
    second = [one for one in things if one not in first]
    game.say(SEPARATES, context.actor, first=_contents(game, first), second=_contents(game, second))
    context.name(_PILES[0], first)
    context.name(_PILES[1], second)


@entities.register
def _one_pile(ref: OnePile, context: Context) -> Sequence[Id]:
    game, named = context.game, context.frame.named
    if CHOSEN_PILE.name not in named:
        options = []
        for place, name in enumerate(_PILES, 1):
            pile = named.get(name, ())
            label = f"the pile with {_contents(game, pile)}"
            # A pile answers to any of its objects.
            options += [(Option(label, one, (name, f"pile {place}"), name), pile) for one in pile or (NOBODY,)]
        chooser = next(iter(players(ref.chooser, context)), context.actor)
        context.name(CHOSEN_PILE.name, ask.one_of(game, chooser, "", options, context.source, Topic.PILE))
    return context.frame.named[CHOSEN_PILE.name]
