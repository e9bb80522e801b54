"""Mana abilities (605), and finding out what a player's sources could produce."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.abilities import actions, flow
from engine.abilities.ability import Activated, expand
from engine.abilities.mana import FREE, ManaCost
from engine.abilities.node import find
from engine.abilities.terms import Zone
from engine.game import ask
from engine.game.choices import Defaults, Pick, Topic
from engine.game.context import Context, perform, possible
from engine.game.errors import IllegalAction
from engine.game.events import CounterChange, LifeChange, Move
from engine.game.game import Game
from engine.game.objects import NOBODY, Frame, Id, Mana
from engine.game.wording import stack as say
from engine.rules.activation_limits import cant_activate, count_activation

MOST_VARIANTS = 40


class Yield(NamedTuple):
    """One way to use one source."""

    source: Id
    mana: tuple[Mana, ...]
    ability: Activated | None = None
    """None for an object that pays through convoke or its kin."""
    answers: tuple[int, ...] = ()
    cost: ManaCost = FREE
    drawback: int = 0


class Scripted(Defaults):
    """Answers the choices of colour in a mana ability from a list, and notes how many options each had."""

    def __init__(self, answers: tuple[int, ...]) -> None:
        self.answers = answers
        self.widths: list[int] = []

    def pick(self, decision: Pick) -> tuple[int, ...]:
        if decision.topic is not Topic.WORD:
            return decision.default
        self.widths.append(len(decision.options))
        return (self.answers[len(self.widths) - 1],) if len(self.widths) <= len(self.answers) else (0,)


def activate_for_mana(
    game: Game, player: Id, source: Id, ability: Activated, x: int | None = None, mana_paid: bool = False
) -> None:
    """605.3"""
    context = Context(game, Frame(source, player, ability, x=x))
    costs = sorted(ability.costs, key=lambda cost: not isinstance(cost, actions.PayMana))
    with game.because(game.say(say.MANA_ABILITY, player, source)):
        context.paying = True
        for cost in costs:
            if not (mana_paid and isinstance(cost, actions.PayMana)):
                if not possible(cost, context):
                    raise IllegalAction(
                        game.reason("{0} can't pay the cost of {1:'s} mana ability.", "602.2b 118.3", player, source)
                    )
                perform(cost, context)
        context.paying = False
        count_activation(context, ability)
        perform(ability.effect, context)


def mana_abilities(game: Game, player: Id) -> Iterator[tuple[Id, Activated]]:
    for source in (*game.permanents(player), *game.zone(Zone.HAND, player)):
        for ability in expand(game.view(source).abilities):
            if isinstance(ability, Activated) and game[source].zone in ability.zones and ability.is_mana:
                yield source, ability


def yields(game: Game, player: Id) -> list[list[Yield]]:
    """For each source, the ways it could be used while a cost is being paid. Found by trying them."""
    found: dict[Id, list[Yield]] = {}
    tried: dict[object, list[Yield]] = {}
    holder, game.state.priority = game.state.priority, NOBODY
    for source, ability in list(mana_abilities(game, player)):
        kind = ask.likeness(game, source), ability, game.state.chosen.get((source, "color"))
        if kind not in tried:
            tried[kind] = list(_try_out(game, player, source, ability))
        found.setdefault(source, []).extend(one._replace(source=source) for one in tried[kind])
    game.state.priority = holder
    return [sorted(ways, key=lambda one: (one.drawback, one.cost.value)) for ways in found.values() if ways]


def _try_out(game: Game, player: Id, source: Id, ability: Activated) -> Iterator[Yield]:
    if cant_activate(Context(game, Frame(source, player, ability)), ability):
        return
    cost = sum((one.cost for one in ability.costs if isinstance(one, actions.PayMana)), FREE)
    queue: list[tuple[int, ...]] = [()]
    seen = set()
    for answers in queue:
        chooser, logged = Scripted(answers), len(game.state.log)
        with game.trying(chooser):
            game.put_player(game.player(player)._replace(pool=()))
            try:
                activate_for_mana(game, player, source, ability, mana_paid=True)
            except IllegalAction:
                return
            mana, events = game.player(player).pool, game.state.log[logged:]
        for place in range(len(answers), len(chooser.widths)):
            prefix = (*answers, *[0] * (place - len(answers)))
            queue += [(*prefix, other) for other in range(1, chooser.widths[place])][
                : max(0, MOST_VARIANTS - len(queue))
            ]
        drawback = sum(3 if isinstance(one, Move) else isinstance(one, LifeChange | CounterChange) for one in events)
        if mana and (kinds := tuple(sorted(one.kind for one in mana))) not in seen:
            seen.add(kinds)
            yield Yield(source, mana, ability, answers, cost, drawback)


def unread_mana_text(game: Game, player: Id) -> Iterator[tuple[str, str]]:
    """Abilities that weren't read and may make mana."""
    for source in (*game.permanents(player), *game.zone(Zone.HAND, player)):
        for ability in expand(game.view(source).abilities):
            for unread in find(ability, flow.UnreadEffect):
                if isinstance(ability, Activated) and "add " in unread.words.lower():
                    yield game[source].card.name, unread.words
