"""What each filter tests."""

import operator
from collections.abc import Callable

from engine.abilities import filters, refs, types
from engine.abilities.cards import DOUBLE_FACED
from engine.abilities.filters import WhenAnnounced
from engine.abilities.terms import Verb, Zone
from engine.game.context import Context, entities, fits, includes, known, number, select, sifted
from engine.game.event import Event
from engine.game.events import Move
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Combat, Id

COMPARE: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


def combat_of(game: Game, entity: Id) -> Combat:
    """The combat as it is, or as it was when the object left."""
    gone = None if entity in game.state.objects else game.state.last_known.get(entity)
    return gone.combat if gone else game.state.combat


def stat_of(game: Game, entity: Id, stat: filters.Stat) -> int:
    if is_player(entity):
        return {"life": game.player(entity).life, "speed": game.player(entity).speed}.get(stat, 0)
    thing, view = game[entity], game.view(entity)
    if stat in ("power", "toughness"):
        sized = "Creature" in view.types or thing.zone is not Zone.BATTLEFIELD  # 208.3
        return (view.power if stat == "power" else view.toughness) if sized else 0
    if stat != "mana value":
        return thing.counters.get(stat, 0)
    cost = view.mana_cost
    if cost is None and thing.card.layout == "transform" and thing.face == 1 and view.name == thing.card.faces[1].name:
        cost = thing.card.faces[0].mana_cost  # 202.3b
    if "melded" in thing.designations and game.copiable(entity) == thing.copied:  # 712.8g
        fronts = (card.faces[0].mana_cost for card in (thing.card, *(game[part].card for part in thing.merged[:1])))
        return sum(front.value for front in fronts if front)
    x = thing.casting.x if thing.casting and thing.zone is Zone.STACK else 0  # 202.3e
    return cost.with_x(x).value if cost else 0


def counters_on(game: Game, entity: Id, kind: str | None) -> int:
    counters = game.counters(entity)
    return sum(counters.values()) if kind is None else counters.get(kind, 0)


@fits.register
def _and(wanted: filters.And, entity: Id, context: Context) -> bool:
    for part in wanted.filters:  # noqa: SIM110 (twice as fast as `all`, on the hottest path)
        if not fits(part, entity, context):
            return False
    return True


@fits.register
def _or(wanted: filters.Or, entity: Id, context: Context) -> bool:
    return any(fits(part, entity, context) for part in wanted.filters)


@fits.register
def _not(wanted: filters.Not, entity: Id, context: Context) -> bool:
    return not fits(wanted.filter, entity, context)


@sifted.register
def _all_that_are_not(wanted: filters.Not, things: list[Id], context: Context) -> list[Id]:
    unwanted = set(sifted(wanted.filter, things, context))
    return [entity for entity in things if entity not in unwanted]


@fits.register
def _is(wanted: filters.Is, entity: Id, context: Context) -> bool:
    return includes(wanted.ref, entity, context)


@sifted.register
def _all_that_are(wanted: filters.Is, things: list[Id], context: Context) -> list[Id]:
    if isinstance(wanted.ref, refs.All | refs.You):
        return [entity for entity in things if includes(wanted.ref, entity, context)]
    meant = {one for found in entities(wanted.ref, context) for one in context.trail(found)}
    return [entity for entity in things if entity in meant]


@fits.register
def _is_player(wanted: filters.IsPlayer, entity: Id, context: Context) -> bool:
    return is_player(entity)


@fits.register
def _opponent(wanted: filters.OpponentOf, entity: Id, context: Context) -> bool:
    return is_player(entity) and any(
        context.game.are_opponents(entity, other) for other in select(wanted.player, context)
    )


@fits.register
def _in_zone(wanted: filters.InZone, entity: Id, context: Context) -> bool:
    thing = context.game.state.objects.get(entity)
    return thing.zone is wanted.zone if thing else not is_player(entity) and context.game[entity].zone is wanted.zone


@fits.register
def _on_stack(wanted: filters.OnStackAs, entity: Id, context: Context) -> bool:
    stacked = None if is_player(entity) else context.game[entity].stacked
    return stacked is not None and stacked.kind == wanted.kind


@fits.register
def _type(wanted: filters.HasType, entity: Id, context: Context) -> bool:
    return wanted.type in context.game.view(entity).types


@fits.register
def _color(wanted: filters.HasColor, entity: Id, context: Context) -> bool:
    return wanted.color in context.game.view(entity).colors


@fits.register
def _color_count(wanted: filters.ColorCount, entity: Id, context: Context) -> bool:
    return COMPARE[wanted.comparison](len(context.game.view(entity).colors), wanted.count)


@fits.register
def _keyword(wanted: filters.HasKeyword, entity: Id, context: Context) -> bool:
    return context.game.view(entity).has(wanted.keyword)


def names_of(game: Game, entity: Id) -> set[str]:
    return set(filter(None, game.view(entity).name.split(" // ")))  # 709.4a


@fits.register
def _named(wanted: filters.Named, entity: Id, context: Context) -> bool:
    return wanted.name in names_of(context.game, entity)


@fits.register
def _chosen(wanted: filters.HasChosen, entity: Id, context: Context) -> bool:
    game = context.game
    words = {"color": game.view(entity).colors, "type": game.view(entity).types, "name": names_of(game, entity)}
    return game.state.chosen.get((context.source, wanted.kind)) in words[wanted.kind]


_TYPES_OF_KIND = {
    "card type": types.CARD_TYPES,
    "permanent type": types.PERMANENT_TYPES,
    "creature type": types.CREATURE_TYPES,
    "land type": types.LAND_TYPES,
    "basic land type": frozenset(types.BASIC_LAND_MANA),
    "subtype": types.SUBTYPES,
}


def qualities(game: Game, entity: Id, quality: filters.Quality) -> frozenset[object]:
    match quality:
        case "name":
            return frozenset(names_of(game, entity))
        case "color":
            return game.view(entity).colors
        case "power" | "toughness" | "mana value":
            return frozenset({stat_of(game, entity, quality)})
        case "counter":
            return frozenset(game.counters(entity))
        case "controller":
            return frozenset({game.controller(entity)})
        case "owner":
            return frozenset({entity if is_player(entity) else game[entity].owner})
    return game.view(entity).types & _TYPES_OF_KIND[quality]


@fits.register
def _shares(wanted: filters.Shares, entity: Id, context: Context) -> bool:
    return bool(_all_that_share(wanted, [entity], context))


@sifted.register
def _all_that_share(wanted: filters.Shares, things: list[Id], context: Context) -> list[Id]:
    game, quality = context.game, wanted.quality
    theirs = {one for other in known(wanted.other, context) for one in qualities(game, other, quality)}
    return [entity for entity in things if not theirs.isdisjoint(qualities(game, entity, quality))]


@fits.register
def _controlled(wanted: filters.ControlledBy, entity: Id, context: Context) -> bool:
    return includes(wanted.player, context.game.controller(entity), context)


@fits.register
def _owned(wanted: filters.OwnedBy, entity: Id, context: Context) -> bool:
    return not is_player(entity) and includes(wanted.player, context.game[entity].owner, context)


@fits.register
def _status(wanted: filters.Status, entity: Id, context: Context) -> bool:
    if is_player(entity):
        return False
    game, thing = context.game, context.game[entity]
    combat = combat_of(game, entity)
    match wanted.status:
        case "tapped":
            return thing.tapped
        case "face down":
            return thing.face_down
        case "token":
            return thing.token
        case "card":
            return not (thing.token or thing.copy or thing.is_ability)
        case "commander":
            return thing.identity in game.state.commanders
        case "started the turn untapped":
            return thing.started_untapped
        case "transformed":
            return thing.card.layout in DOUBLE_FACED and thing.face == 1
        case "attacking":
            return entity in combat.attackers
        case "blocking":
            return entity in combat.blockers
        case "blocked" | "unblocked":
            return (
                combat.blocks_declared
                and entity in combat.attackers
                and (entity in combat.blocked) == (wanted.status == "blocked")
            )


@fits.register
def _designated(wanted: filters.Designated, entity: Id, context: Context) -> bool:
    game = context.game
    return wanted.designation in (game.player(entity).designations if is_player(entity) else game[entity].designations)


@fits.register
def _compare(wanted: filters.Compare, entity: Id, context: Context) -> bool:
    return COMPARE[wanted.comparison](stat_of(context.game, entity, wanted.stat), number(wanted.amount, context))


@fits.register
def _counters(wanted: filters.HasCounters, entity: Id, context: Context) -> bool:
    return COMPARE[wanted.comparison](counters_on(context.game, entity, wanted.kind), number(wanted.amount, context))


@fits.register
def _has_x(wanted: filters.HasX, entity: Id, context: Context) -> bool:
    cost = context.game.view(entity).mana_cost
    return cost is not None and "X" in cost.symbols


@fits.register
def _attached_to(wanted: filters.AttachedTo, entity: Id, context: Context) -> bool:
    host = None if is_player(entity) else context.game[entity].attached_to
    return host is not None and fits(wanted.host, host, context)


def attachments(game: Game, entity: Id) -> list[Id]:
    """What is attached to it, or was when it left the battlefield."""
    found = [one for one in game.permanents() if game[one].attached_to == entity]
    if not is_player(entity) and entity not in game.state.objects:
        for event in _since_it_left(game, entity):
            if event.verb is Verb.UNATTACH and event.subject == entity:
                found.append(event.actor)
            elif isinstance(event, Move) and game[event.subject].attached_to == entity:
                found.append(event.subject)
    return list(dict.fromkeys(found))


def _since_it_left(game: Game, entity: Id) -> list[Event]:
    """The events from the object's leaving on, with the moves that the same effect made at that time."""
    log = game.state.log
    left = next(
        (at for at in reversed(range(len(log))) if isinstance(log[at], Move) and log[at].subject == entity), None
    )
    if left is None:
        return []
    start = left
    while start and (log[start - 1].verb, log[start - 1].source) == (log[left].verb, log[left].source):
        start -= 1
    return log[start:]


@fits.register
def _has_attached(wanted: filters.HasAttached, entity: Id, context: Context) -> bool:
    game = context.game
    return any(fits(wanted.attachment, one, context) for one in attachments(game, entity))


@fits.register
def _other_host(wanted: filters.OtherHostFor, entity: Id, context: Context) -> bool:
    game = context.game
    hosts = [host for aura in known(wanted.aura, context) if (host := game[aura].attached_to) is not None]
    return any(host != entity and game.view(host).types & game.view(entity).types & types.CARD_TYPES for host in hosts)


@fits.register
def _in_combat(wanted: filters.InCombatWith, entity: Id, context: Context) -> bool:
    combats = combat_of(context.game, entity), combat_of(context.game, context.source)
    pairs = {
        "attacking": [pair for combat in combats for pair in combat.attackers.items()],
        "blocking": [pair for combat in combats for pair in combat.blocks],
        "blocked by": [pair[::-1] for combat in combats for pair in combat.blocks],
    }[wanted.relation]
    return any(one == entity and fits(wanted.other, other, context) for one, other in pairs)


@fits.register
def _targets(wanted: filters.Targets, entity: Id, context: Context) -> bool:
    stacked = None if is_player(entity) else context.game[entity].stacked
    fitting = [fits(wanted.target, target, context) for target in set(stacked.targets if stacked else ())]
    return fitting == [True] if wanted.only else any(fitting)


@fits.register
def _from_source(wanted: filters.FromSource, entity: Id, context: Context) -> bool:
    stacked = None if is_player(entity) else context.game[entity].stacked
    return fits(wanted.source, stacked.frame.source if stacked else entity, context)


@fits.register
def _above(wanted: filters.Above, entity: Id, context: Context) -> bool:
    game = context.game
    pile = () if is_player(entity) else game.zone(Zone.GRAVEYARD, game[entity].owner)
    return entity in pile and any(card in pile[: pile.index(entity)] for card in select(wanted.card, context))


@fits.register
def _paid(wanted: filters.Paid, entity: Id, context: Context) -> bool:
    casting = None if is_player(entity) else context.game[entity].casting
    return casting is not None and wanted.cost in casting.paid


@fits.register
def _cast_from(wanted: filters.CastFrom, entity: Id, context: Context) -> bool:
    casting = None if is_player(entity) else context.game[entity].casting
    return casting is not None and casting.origin is not None and wanted.zone in (None, casting.origin)


def done_this_way(verb: Verb | None, to: Zone | None, context: Context) -> list[Event]:
    """A card is exiled or put somewhere whatever the instruction calls the move."""
    moves = verb is None or (verb is Verb.MOVE and to is not None)
    done = context.frame.done
    if moves:  # Paying with this object, or with something that dies, isn't what "this way" is about.
        done = tuple(
            one for one in done if one.source != NOBODY or (one.subject != context.source and to is not Zone.GRAVEYARD)
        )
    if verb is None and to is None:  # "Returned"
        return [event for event in done if isinstance(event, Move) and event.to in (Zone.HAND, Zone.BATTLEFIELD)]
    return [
        event
        for event in done
        if (isinstance(event, Move) if moves else event.verb is verb) and to in (None, getattr(event, "to", None))
    ]


@fits.register
def _this_way(wanted: filters.ThisWay, entity: Id, context: Context) -> bool:
    return any(entity in context.trail(event.subject) for event in done_this_way(wanted.verb, wanted.to, context))


@fits.register
def _when_announced(wanted: WhenAnnounced, entity: Id, context: Context) -> bool:
    own = context.game.state.objects.get(context.frame.stack_id)
    already = own is not None and own.stacked is not None and entity in own.stacked.targets
    return already or fits(wanted.filter, entity, context)
