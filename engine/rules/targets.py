"""Which targets are legal, and choosing them (115, 601.2c)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from engine.abilities import actions, amounts, changes, conditions, filters, flow, refs, rule_changes
from engine.abilities.ability import Triggered
from engine.abilities.node import Ability, Effect, Filter, Node, children, find, walk
from engine.abilities.terms import Verb, Zone
from engine.game import ask
from engine.game.choices import Topic
from engine.game.context import Context, count, fits, holds, those_that_fit
from engine.game.errors import IllegalAction, Reason
from engine.game.game import is_player
from engine.game.objects import Id, Ids
from engine.game.trace import Phrase, counted
from engine.game.wording.nodes import is_not
from engine.rules.in_force import forbidden

CHOOSER = "chooser"
_ZONES = tuple(Zone)
_NOT_A_GROUP = Phrase("note", "Those aren't a group that {0} allows, so one that it does allow is taken.", "608.2d")
HARM: list[type[Node]] = [
    actions.Destroy, actions.Sacrifice, actions.Discard, actions.Mill, actions.LoseLife, actions.Tap, actions.Counter,
    actions.DealDamage, actions.Divided, actions.DamageEvenly, actions.Fight, actions.RemoveCounters,
    actions.ExileUntilThisLeaves, changes.Control, changes.Lose, rule_changes.Cant, rule_changes.StaysTapped,
]  # fmt: skip


def everything_that_fits(wanted: Filter, context: Context) -> list[Id]:
    game = context.game
    found = game.in_turn_order() if filters.admits_players(wanted) else []
    zones = filters.zones_of(wanted)
    for zone in _ZONES:
        if zone in zones:
            found += (
                game.permanents()
                if zone is Zone.BATTLEFIELD
                else game.zone(zone)[:: -1 if zone in (Zone.STACK, Zone.LIBRARY) else 1]
            )
    return those_that_fit(wanted, found, context)


def go_together(ref: refs.Counted, group: Sequence[Id], context: Context) -> bool:
    return ref.together is None or not group or holds(ref.together, context.testing(*group))


def a_group(ref: refs.Counted, options: Sequence[Id], context: Context) -> list[Id]:
    """A group that may be chosen together, as large as a pass from each option in turn finds."""
    most = len(options) if ref.most is None else count(ref.most, context)
    best: list[Id] = []
    for first in options:
        group: list[Id] = []
        for one in dict.fromkeys((first, *options)):
            if len(group) < most and go_together(ref, [*group, one], context):
                group.append(one)
        if len(group) > len(best):
            best = group
        if len(best) >= min(most, len(options)):
            break
    return best


def allowed_group(ref: refs.Counted, chosen: list[Id], otherwise: list[Id], context: Context) -> list[Id]:
    """A choice that can't be taken back as an illegal action is made again, from what was chosen if that can be."""
    if go_together(ref, chosen, context):
        return chosen
    context.game.say(_NOT_A_GROUP, context.source)
    part = a_group(ref, chosen, context)
    return part if len(part) >= count(ref.least, context) else otherwise


@lru_cache(maxsize=4096)
def is_harmful(node: Node) -> bool:
    """A guess that only sets default choices."""
    match node:
        case actions.Put(what, to):
            return to is Zone.EXILE or (
                to is not Zone.BATTLEFIELD
                and isinstance(what, refs.Described)
                and Zone.BATTLEFIELD in filters.zones_of(what.filter)
            )
        case changes.Pump(power, toughness):
            return any(isinstance(amount, int) and amount < 0 for amount in (power, toughness))
        case actions.Select(what, record):
            return record is not None and filters.names_players(what)
        case actions.Reveal(refs.All(filter=cards)):
            return Zone.HAND in filters.zones_of(cards)
        case actions.Counters(kind):
            return kind[0] == "-" or kind in ("poison", "stun")
    return isinstance(node, tuple(HARM)) or any(
        is_harmful(child) for child in children(node) if not isinstance(child, Ability)
    )


def targets_in(node: Node, context: Context, harmful: bool = False) -> Iterator[tuple[refs.Target, bool]]:
    """Each instance of "target" that must be chosen, and whether it looks bad to be it."""
    if isinstance(node, refs.Target):
        yield node, harmful
    if isinstance(node, Ability | flow.Later) or not find(node, refs.Target):
        return
    below = children(node)
    if (
        isinstance(node, flow.If | flow.Upgraded)
        and isinstance(node.condition, conditions.Fits)
        and isinstance(node.condition.filter, filters.Paid)
    ):
        # 601.2c: some targets are needed only if a cost was paid.
        paid = holds(node.condition, context)
        if isinstance(node, flow.If):
            below = [branch for branch in (node.effect if paid else node.otherwise,) if branch]
        else:
            below = [node.special if paid and find(node.special, refs.Target) else node.usual]
    for child in below:
        yield from targets_in(child, context, is_harmful(node) if isinstance(node, Effect) else harmful)


def _zones_named(target: refs.Target) -> set[Zone]:
    return {one.zone for one in find(target.filter, filters.InZone)}


def why_not(target: refs.Target, entity: Id, context: Context, earlier: Ids = ()) -> Reason | None:
    game, targeter = context.game, context.frame.stack_id
    if not game.exists(entity):
        return game.reason("{0} is no longer there; a card that changes zones is a new object.", "400.7", entity)
    if entity == targeter:
        return game.reason("A spell or ability can't target itself.", "115.5")
    if not fits(target.filter, entity, context):
        if entity in game.stack and isinstance(target.filter, filters.Or) and Zone.STACK not in _zones_named(target):
            return game.reason("{0} can't target {1}: it is still on the stack.", "115.1 601.2c", targeter, entity)
        return game.reason(
            "{0} can't target {1}: {why}.", "115.1 601.2c", targeter, entity, why=is_not(target.filter, entity, context)
        )
    chosen = context.frame.named.get(target.name, ())
    if entity in chosen and not go_together(target, chosen, context):
        return game.reason("The targets of {0} are no longer a group that it allows.", "608.2b", targeter)
    if target.other and entity in (earlier or context.trail(context.source)):
        return game.reason("{0} needs another target than {1}.", "601.2c", targeter, entity)
    return forbidden(game, Verb.TARGET, targeter, entity, "601.2c")


def legal_targets(target: refs.Target, context: Context, earlier: Ids = ()) -> list[Id]:
    return [
        one for one in everything_that_fits(target.filter, context) if why_not(target, one, context, earlier) is None
    ]


def has_targets(effect: Effect, context: Context) -> bool:
    """Whether enough legal targets exist for it to be chosen as a mode (700.2a)."""
    return all(
        len(legal_targets(target, context)) >= count(target.least, context)
        for target, _ in targets_in(effect, context)
        if not any(isinstance(node, refs.Bound) and node != refs.TESTED for node in walk(target))
    )


def choose_targets(effect: Effect, context: Context) -> Mapping[str, Ids]:
    chosen: dict[str, Ids] = {}
    restricting: set[Node] = set()
    settled = context.frame.numbers
    for target, harmful in targets_in(effect, context):
        if target.name not in chosen:
            earlier = tuple(entity for entities in chosen.values() for entity in entities)
            chosen[target.name] = _choose(target, harmful, earlier, effect, context)
            context.name(target.name, chosen[target.name])
            restricting |= {one for one in target.filter.below if type(one) is amounts.Once}
    # 608.2b: an X in a target's description is worked out again on resolution. An AsActivated one is not.
    kept = {key: value for key, value in context.frame.numbers.items() if key in settled or key not in restricting}
    context.frame = context.frame._replace(numbers=kept)
    return chosen


def _beaten_ones_last(candidates: list[Id], context: Context) -> list[Id]:
    """Among opponents, a trigger's default passes over one whose life the stack already threatens in full."""
    game = context.game
    opponents = [one for one in candidates if is_player(one) and game.are_opponents(context.you, one)]
    if len(opponents) < 2 or not isinstance(context.frame.ability, Triggered):
        return candidates
    left = {one: game.player(one).life for one in opponents}
    for part in (part for entity in game.stack if (stacked := game[entity].stacked) for part in stacked.parts):
        losses = [one.amount for one in part.effect.below if isinstance(one, actions.LoseLife | actions.DealDamage)]
        for aimed in (one for targets in part.targets.values() for one in targets if one in left):
            left[aimed] -= next((one for one in losses if isinstance(one, int)), 0)
    in_turn = iter(sorted(opponents, key=lambda one: left[one] <= 0))
    return [next(in_turn) if one in left else one for one in candidates]


def _choose(target: refs.Target, harmful: bool, earlier: Ids, effect: Effect, context: Context) -> Ids:
    game, player, targeter = context.game, context.you, context.frame.stack_id
    if target.opponent_chooses:
        player = ask.some(game, player, "to choose the target", game.opponents(player), source=targeter)[0]
        context.name(CHOOSER, (player,))
    least = count(target.least, context)
    most = None if target.most is None else count(target.most, context)
    for divided in find(effect, actions.Divided):
        if divided.among == target and most is None:
            most = max(least, count(divided.amount, context))
    candidates = ask.sensibly_ordered(game, player, legal_targets(target, context, earlier), harmful, context.source)
    game.seeking(target.filter, context.frame, least - len(candidates))
    candidates = _beaten_ones_last(candidates, context) if harmful else candidates
    candidates.sort(key=lambda entity: entity in earlier)
    usual = 1 if most is None or any(map(is_player, candidates)) else most
    prompt = f"{'at random ' * target.random}as the target of {game.name(targeter)}"
    group = candidates
    if target.together is not None:
        group = a_group(target, candidates, context)
        candidates.sort(key=lambda entity: entity not in group)
        usual = min(usual, len(group))
    chosen = ask.some(
        game, player, prompt, candidates, least, most, targeter, Topic.TARGET,
        usual=usual, why_not=lambda entity: why_not(target, entity, context, earlier),
    )  # fmt: skip
    if isinstance(context.frame.ability, Triggered):
        chosen = allowed_group(target, chosen, group, context)
    elif not go_together(target, chosen, context):
        raise IllegalAction(game.reason("Those aren't a group of targets that {0} allows.", "601.2c", targeter))
    if len(chosen) < least:
        need = (
            "a legal target, and there is none"
            if least == 1
            else f"{counted(least, 'different legal target')}, and there are only {len(chosen)}"
        )
        raise IllegalAction(game.reason("{0} needs {need}.", "601.2c", targeter, need=need))
    return tuple(chosen)
