"""The announcements shared by spells, activated abilities and triggered abilities (601.2b-d)."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from engine.abilities import actions, amounts, flow
from engine.abilities.cards import BLANK
from engine.abilities.node import Effect, find
from engine.abilities.terms import Verb, Zone
from engine.game import ask
from engine.game.choices import Division, Number, Option, Pick, Topic
from engine.game.context import Context, count
from engine.game.errors import IllegalAction, Reason, Unsupported
from engine.game.event import Event
from engine.game.game import Game
from engine.game.objects import Frame, Id, Part, Stacked
from engine.game.trace import listed
from engine.game.wording import stack as say
from engine.rules.targets import choose_targets, has_targets


def put_ability_on_stack(game: Game, kind: str, frame: Frame) -> Context:
    thing = game.create(BLANK, frame.controller, Zone.STACK)
    context = Context(game, frame._replace(stack_id=thing.id))
    game.put(thing._replace(stacked=Stacked(kind, context.frame)))
    return context


def record(context: Context, parts: Sequence[Part] | None = None) -> None:
    """Keep what has been announced so far on the object on the stack."""
    thing = context.game[context.frame.stack_id]
    old = thing.stacked or Stacked("spell", context.frame)
    context.game.put(
        thing._replace(stacked=Stacked(old.kind, context.frame, old.parts if parts is None else tuple(parts)))
    )


def refuse_unread(effect: Effect, context: Context) -> None:
    for unread in find(effect, flow.UnreadEffect):
        raise Unsupported(context.game[context.source].card.name, unread.words)


def choose_modes(effect: Effect, context: Context) -> tuple[list[Effect], list[Effect]]:
    """The effect in parts, one for each chosen mode, and the costs of those modes (700.2)."""
    parts: list[Effect] = []
    costs: list[Effect] = []
    if not any(isinstance(step, flow.Modal) for step in flow.steps(effect)):
        return [effect], costs
    for step in flow.steps(effect):
        modes = _pick_modes(step, context) if isinstance(step, flow.Modal) else [flow.Mode(step)]
        parts += [mode.effect for mode in modes]
        costs += [cost for mode in modes for cost in mode.costs]
    return parts, costs


def _pick_modes(modal: flow.Modal, context: Context) -> list[flow.Mode]:
    game, chooser = context.game, context.frame.stack_id
    legal = [place for place, mode in enumerate(modal.modes) if has_targets(mode.effect, context)]
    least, most = count(modal.least, context), count(modal.most, context)
    if len(legal) < (min(least, 1) if modal.repeats else least):
        raise IllegalAction(game.reason("Too few modes of {0} have legal targets.", "700.2a 601.2c", chooser))
    options = [Option(f"mode {place + 1}", words=(f"mode {place + 1}",)) for place in legal]
    default = tuple(sorted(index % len(legal) for index in range(max(least, 1)))) if legal else ()
    most = most if modal.repeats else min(most, len(legal))
    decision = Pick(
        context.you,
        Topic.MODE,
        f"for {game.name(chooser)}",
        options,
        default,
        least,
        most,
        chooser,
        repeats=modal.repeats,
    )
    chosen = sorted(legal[index] for index in ask.pick(game, decision))
    game.say(say.ANNOUNCE, context.you, what=listed([f"mode {place + 1}" for place in chosen]) or "no mode")
    return [modal.modes[place] for place in chosen]


def announce_x(costs: Sequence[Effect], context: Context) -> None:
    """107.3a"""
    if any(
        find(cost, amounts.X) or any("X" in mana.cost.symbols for mana in find(cost, actions.PayMana)) for cost in costs
    ):
        game, chooser = context.game, context.frame.stack_id
        x = game.chooser.number(
            Number(context.you, Topic.X, f"as X for {game.name(context.source)}", 1, source=chooser)
        )
        context.frame = context.frame._replace(x=x)
        game.say(say.ANNOUNCE, context.you, what=f"X = {x}")


def announce_targets(effects: Sequence[Effect], context: Context) -> None:
    """601.2c-d"""
    game, parts = context.game, []
    for effect in effects:
        refuse_unread(effect, context)
        targets = choose_targets(effect, context)
        if names := [game.name(entity) for entities in targets.values() for entity in entities]:
            game.say(say.TARGETS, context.frame.stack_id, targets=listed(names))
        parts.append(Part(effect, targets, _divide(effect, targets, context)))
    record(context, parts)


def divisions(total: int, places: int, least: int) -> Iterator[tuple[int, ...]]:
    """The ways to share out a total, the most even first."""
    if places == 1:
        yield from [(total,)] if total >= least else []
        return
    even = -(-total // places)
    for offset in range(total + 1):
        for first in dict.fromkeys((even + offset, even - offset)):
            if least <= first <= total - least * (places - 1):
                yield from ((first, *rest) for rest in divisions(total - first, places - 1, least))


def _divide(effect: Effect, targets: Mapping[str, tuple[Id, ...]], context: Context) -> dict[Id, int]:
    game, chooser = context.game, context.frame.stack_id
    for divided in find(effect, actions.Divided):
        among, total = targets.get(getattr(divided.among, "name", ""), ()), count(divided.amount, context)
        if not among:
            continue

        def why_not(shares: tuple[int, ...], total: int = total) -> Reason | None:
            if min(shares) < 1 or sum(shares) != total:
                return game.reason(
                    "{0} divides exactly {total}, and each target must get at least 1.", "601.2d", chooser, total=total
                )
            return None

        if len(among) > total:
            raise IllegalAction(why_not((0,)) or Reason("", ()))
        candidates = list(islice(divisions(total, len(among), 1), 16))
        shares = game.chooser.divide(
            Division(context.you, f"for {game.name(chooser)}", total, among, candidates, why_not, chooser)
        )
        game.say(
            say.DIVISION,
            shares=listed([f"{share} to {game.name(one)}" for one, share in zip(among, shares, strict=True)]),
        )
        return dict(zip(among, shares, strict=True))
    return {}


def targeting(game: Game, entity: Id) -> tuple[str, list[Event]]:
    """The words for its targets, and the events of their becoming targets."""
    stacked = game[entity].stacked
    targets = list(dict.fromkeys(stacked.targets)) if stacked else []
    words = f", targeting {listed([game.name(target) for target in targets])}" if targets else ""
    return words, [Event(verb=Verb.TARGET, actor=entity, subject=target) for target in targets]
