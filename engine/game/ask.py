"""The decisions that rules and effects put to players."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from engine.abilities import refs
from engine.game.choices import Option, Pick, Topic
from engine.game.errors import Reason
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Id

T = TypeVar("T")


def pick(game: Game, decision: Pick) -> tuple[int, ...]:
    if decision.open and len(decision.options) > decision.least:
        game.free_choices += 1
    return game.chooser.pick(decision)


def yes_or_no(
    game: Game,
    player: Id,
    action: str,
    source: Id,
    default: bool = True,
    topic: Topic = Topic.YES_NO,
    words: tuple[str, ...] = (),
    open: bool = True,
    declining: tuple[str, ...] = (),
) -> bool:
    """`action` completes "chooses to …". `words` also mean yes, and `declining` no."""
    options = [Option(f"to {action}", words=("yes", *words)), Option(f"not to {action}", words=("no", *declining))]
    return pick(game, Pick(player, topic, "", options, (0 if default else 1,), source=source, open=open)) == (0,)


def one_of(
    game: Game,
    player: Id,
    prompt: str,
    choices: Sequence[tuple[Option, T]],
    source: Id,
    topic: Topic = Topic.WORD,
    open: bool = True,
) -> T:
    """The first is the default."""
    options = [option for option, _ in choices]
    return choices[pick(game, Pick(player, topic, prompt, options, (0,), source=source, open=open))[0]][1]


def word(game: Game, player: Id, prompt: str, words: Sequence[str], source: Id, topic: Topic = Topic.WORD) -> str:
    return one_of(game, player, prompt, [(Option(one, words=(one.lower(),)), one) for one in words], source, topic)


def likeness(game: Game, entity: Id) -> object:
    """Equal for objects that are interchangeable."""
    if is_player(entity) or game[entity].stacked:
        return entity
    thing, combat = game[entity], game.state.combat
    view = game.view(entity)
    objects = game.state.objects
    attached = [other for other in game.battlefield if objects[other].attached_to == entity]
    worn = tuple(game.view(other).name for other in attached if game.exists(other))
    fighting = combat.attackers.get(entity), tuple(sum(pair) - entity for pair in combat.blocks if entity in pair)
    status = thing.tapped, thing.damage, thing.token, thing.attached_to, thing.summoning_sick, *thing.counters.items()
    traits = view.name, view.power, view.toughness, view.abilities, view.types, view.colors
    marks = thing.designations, thing.face_down, thing.identity in game.state.commanders, _ties(game, entity)
    return thing.card.name, traits, marks, thing.zone, thing.owner, game.controller(entity), status, worn, fighting


def _ties(game: Game, entity: Id) -> tuple[object, ...]:
    """What sets an object apart without changing its characteristics: a shield, a choice, a card that it holds."""
    state = game.state
    named = (one for one in state.effects if isinstance(one.subject, refs.Exactly) and entity in one.subject.ids)
    awaiting = (one for one in state.delayed if any(entity in ids for ids in one.frame.named.values()))
    return (
        tuple((one.traits, one.duration) for one in named),
        tuple(one.effect for one in awaiting),
        tuple((key, word) for (holder, key), word in state.chosen.items() if holder == entity),
        tuple(ids for (holder, _), ids in state.linked.items() if holder == entity),
        tuple(card for holder, card, _ in state.exiled_until_gone if holder == entity),
    )


def some(
    game: Game,
    player: Id,
    prompt: str,
    candidates: Sequence[Id],
    least: int = 1,
    most: int | None = 1,
    source: Id = NOBODY,
    topic: Topic = Topic.OBJECT,
    usual: int | None = None,
    open: bool = True,
    why_not: Callable[[Id], Reason | None] | None = None,
) -> list[Id]:
    """Choose objects or players, as many as possible of `least`. The default is the first `usual`, or all allowed."""
    most = len(candidates) if most is None else min(most, len(candidates))
    if not most and why_not is None:
        return []
    least = min(least, most)
    options = [Option(game.name(one), one, likeness=likeness(game, one) if open else None) for one in candidates]
    default = tuple(range(most if usual is None else max(least, min(usual, most))))
    decision = Pick(player, topic, prompt, options, default, least, most, source, open, why_not=why_not)
    return [candidates[index] for index in pick(game, decision)]


def sensibly_ordered(game: Game, player: Id, candidates: Sequence[Id], harmful: bool, source: Id = NOBODY) -> list[Id]:
    """Harm goes to opponents first and benefits to oneself; a source harms itself last."""

    def rank(entity: Id) -> tuple[bool, bool]:
        return game.are_opponents(player, game.controller(entity)) != harmful, harmful and entity == source

    return sorted(candidates, key=rank)
