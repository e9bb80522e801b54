"""The announcements shared by spells, activated abilities and triggered abilities (601.2b-d)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from engine.abilities import actions, amounts, filters, flow, refs
from engine.abilities.cards import BLANK
from engine.abilities.node import Effect, Node, find, substitute
from engine.abilities.patterns import CRIME
from engine.abilities.terms import Verb, Zone
from engine.game.choices import Division, Number, Topic
from engine.game.context import Context, count, fits, players, possible
from engine.game.errors import IllegalAction, Reason, Unsupported
from engine.game.event import Event
from engine.game.game import Game, is_player
from engine.game.objects import Frame, Id, Part, Stacked
from engine.game.trace import listed
from engine.game.wording import stack as say
from engine.rules.modes import modal_of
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


def has_x(cost: Effect) -> bool:
    return bool(find(cost, amounts.X)) or any("X" in mana.cost.symbols for mana in find(cost, actions.PayMana))


def announce_x(costs: Sequence[Effect], context: Context) -> None:
    """107.3a"""
    if any(map(has_x, costs)):
        game, chooser = context.game, context.frame.stack_id
        others = [cost for cost in costs if find(cost, amounts.X) and not isinstance(cost, actions.PayMana)]

        def payable(x: int) -> bool:
            return all(possible(cost, Context(game, context.frame._replace(x=x))) for cost in others)

        usual = next(filter(payable, (*range(1, 21), 0)), 1)
        prompt = f"as X for {game.name(context.source)}"
        x = game.chooser.number(Number(context.you, Topic.X, prompt, usual, source=chooser))
        context.frame = context.frame._replace(x=x)
        game.say(say.ANNOUNCE, context.you, what=f"X = {x}")


def announce_targets(effects: Sequence[Effect], context: Context) -> None:
    """601.2c-d"""
    game = context.game
    parts: list[Part] = []
    modal = modal_of(context.frame.ability)
    for written in effects:
        refuse_unread(written, context)
        effect = _with_targets_for_each(written, context)
        if modal and modal.different_players:
            effect = _avoiding(effect, [one for part in parts for found in part.targets.values() for one in found])
        targets = _choose_by_whoever_picks(effect, context)
        if names := [game.name(entity) for entities in targets.values() for entity in entities]:
            game.say(say.TARGETS, context.frame.stack_id, targets=listed(names))
        parts.append(Part(effect, targets, _divide(effect, targets, context)))
    record(context, parts)


@fits.register
def _picked_by(wanted: flow.PickedBy, entity: Id, context: Context) -> bool:
    return True


def _choose_by_whoever_picks(effect: Effect, context: Context) -> Mapping[str, tuple[Id, ...]]:
    """The compiler lets another player choose only an effect's one target, and one that doesn't mention "you"."""
    pickers = [player for picked in find(effect, flow.PickedBy) for player in players(picked.player, context)]
    if not pickers:
        return choose_targets(effect, context)
    theirs = Context(context.game, context.frame._replace(controller=pickers[0]))
    targets = choose_targets(effect, theirs)
    context.frame = theirs.frame._replace(controller=context.you)
    return targets


def _avoiding(effect: Effect, targeted: list[Id]) -> Effect:
    fresh = filters.Not(filters.Is(refs.Exactly(tuple(filter(is_player, targeted)))))

    def swap(node: Node) -> Node | None:
        return replace(node, filter=filters.every(node.filter, fresh)) if isinstance(node, refs.Target) else None

    return substitute(flow.Sequence((effect,)), swap).effects[0]


def _with_targets_for_each(effect: Effect, context: Context) -> Effect:
    """ "For each opponent, tap target creature that player controls" has a target for each who has a legal one."""

    def spread(node: Node) -> Node | None:
        if isinstance(node, flow.Later):
            return node
        if not isinstance(node, flow.ForEach) or not (targets := find(node.effect, refs.Target)):
            return None
        own = {one: _for_player(node.effect, targets, one) for one in players(node.what, context)}
        able = {player: part for player, part in own.items() if has_targets(part, context)}
        return flow.EachTargeted(tuple(able.values()), tuple(able))

    return substitute(flow.Sequence((effect,)), spread).effects[0] if find(effect, flow.ForEach) else effect


def _for_player(effect: Effect, targets: Sequence[refs.Target], player: Id) -> Effect:
    names = {target.name for target in targets}

    def swap(node: Node) -> Node | None:
        if isinstance(node, refs.Target):
            wanted = substitute(filters.And((node.filter, *[filters.OTHER] * node.other)), swap)
            return replace(node, filter=filters.every(*wanted.filters), other=False, name=f"{node.name}/{player}")
        if isinstance(node, refs.Bound) and node.name in names:
            return refs.Bound(f"{node.name}/{player}")
        return refs.Exactly((player,)) if node == refs.EACH else None

    return substitute(flow.Sequence((effect,)), swap).effects[0]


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


def targeting(game: Game, entity: Id, changed: bool = False) -> tuple[str, list[Event]]:
    """The words for its targets, and the events of their becoming targets."""
    stacked = game[entity].stacked
    targets = list(dict.fromkeys(stacked.targets)) if stacked else []
    words = f", targeting {listed([game.name(target) for target in targets])}" if targets else ""
    events = [Event(verb=Verb.TARGET, actor=entity, subject=target) for target in targets]
    if not changed and _is_a_crime(game, entity, targets):
        events.append(Event(verb=Verb.KEYWORD_ACTION, actor=game.controller(entity), detail=CRIME))
    return words, events


def _is_a_crime(game: Game, entity: Id, targets: Sequence[Id]) -> bool:
    """700.13. A copy, or a change of targets, is none."""
    player, places = game.controller(entity), (Zone.BATTLEFIELD, Zone.STACK, Zone.GRAVEYARD)
    victims = [game.controller(one) for one in targets if is_player(one) or game[one].zone in places]
    casting = game[entity].casting
    was_cast = casting is not None and casting.origin is not None
    return any(game.are_opponents(player, victim) for victim in victims) and (was_cast or not game[entity].copy)
