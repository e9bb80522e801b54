"""Choosing objects whose power or mana value adds up to enough for a cost."""

from collections.abc import Iterator, Mapping
from itertools import islice

from engine.game import ask
from engine.game.choices import Option, Topic
from engine.game.context import Context
from engine.game.errors import IllegalAction
from engine.game.objects import Id
from engine.game.trace import listed

_SETS_LOOKED_AT = 200
_SETS_OFFERED = 6


def _just_enough(worth: Mapping[Id, int], falling: list[Id], total: int) -> Iterator[list[Id]]:
    """The sets that reach the total and have no member to spare."""
    if total <= 0:
        yield []
        return
    for place, first in enumerate(falling):
        if sum(worth[one] for one in falling[place:]) < total:
            return
        yield from ([first, *rest] for rest in _just_enough(worth, falling[place + 1 :], total - worth[first]))


def choose_totalling(
    context: Context, worth: Mapping[Id, int], total: int, purpose: str, measure: str, rule: str
) -> list[Id]:
    """What the player names, which has to be enough. If they name nothing, each least set is an option."""
    game, player, source = context.game, context.actor, context.source
    prompt = f"{purpose} for {game.name(source)}"
    named = ask.some(game, player, prompt, list(worth), 0, None, source, Topic.COST, usual=0, open=False)
    falling = sorted((one for one in worth if worth[one] > 0), key=lambda one: -worth[one])
    sets = [] if named else list(islice(_just_enough(worth, falling, total), _SETS_LOOKED_AT))
    if not sets:
        if (reached := sum(worth[one] for one in named)) < total:
            template = "{0} needs total {measure} {total} or more, and that is only {reached}."
            raise IllegalAction(game.reason(template, rule, source, measure=measure, total=total, reached=reached))
        return named
    needed = game.players.plans(player).needed
    sets.sort(key=lambda things: (not needed.isdisjoint(things), sum(worth[one] for one in things), len(things)))
    distinct: dict[object, list[Id]] = {}
    for things in sets:
        distinct.setdefault(tuple(ask.likeness(game, one) for one in things), things)
    choices = [
        (Option(listed([game.name(one) for one in things]) or "nothing"), things)
        for things in islice(distinct.values(), _SETS_OFFERED)
    ]
    return ask.one_of(game, player, prompt, choices, source, Topic.COST)
