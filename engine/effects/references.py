"""What each reference stands for."""

from collections.abc import Sequence
from dataclasses import replace

from engine.abilities import filters, refs
from engine.abilities.node import Effect, Ref
from engine.abilities.refs import LastExiledCreature
from engine.abilities.terms import Verb
from engine.effects.filtering import attachments, combat_of, done_this_way
from engine.game import ask
from engine.game.choices import Topic
from engine.game.context import Context, count, entities, fits, includes, known, players, possible, present, select
from engine.game.errors import IllegalAction
from engine.game.game import is_player
from engine.game.objects import NOBODY, Id
from engine.rules.targets import a_group, allowed_group, everything_that_fits, go_together


@entities.register
def _this(ref: refs.This, context: Context) -> Sequence[Id]:
    return (context.source,)


@entities.register
def _you(ref: refs.You, context: Context) -> Sequence[Id]:
    return (context.you,)


@entities.register
def _actor(ref: refs.Actor, context: Context) -> Sequence[Id]:
    return (context.actor,)


@entities.register
def _active_player(ref: refs.ActivePlayer, context: Context) -> Sequence[Id]:
    return (context.game.state.active,)


@entities.register
def _defending_player(ref: refs.DefendingPlayer, context: Context) -> Sequence[Id]:
    """508.5: that of the attacking creature that the ability is about, if there is one."""
    game, defending = context.game, context.game.state.combat.defending
    about = (*context.frame.named.get("actor", ()), context.source, *select(refs.HOST, context))
    own = [defending[creature] for creature in about if creature in defending]
    return own[:1] or list(dict.fromkeys(defending.values())) or game.opponents(game.state.active)


@entities.register
def _host(ref: refs.Host, context: Context) -> Sequence[Id]:
    hosts = (context.game[source].attached_to for source in known(refs.THIS, context) if not is_player(source))
    return [host for host in hosts if host is not None]


@entities.register(refs.Bound)
@entities.register(refs.Target)
def _named(ref: refs.Bound | refs.Target, context: Context) -> Sequence[Id]:
    return context.frame.named.get(ref.name, ())


@entities.register
def _linked(ref: refs.Linked, context: Context) -> Sequence[Id]:
    return [one for one in context.game.state.linked.get((context.source, ref.key), ()) if context.game.exists(one)]


@entities.register
def _affected(ref: refs.Affected, context: Context) -> Sequence[Id]:
    events = done_this_way(ref.verb, ref.to, context)
    if ref.by is not None:
        events = [event for event in events if includes(ref.by, event.actor, context)]
    subjects = dict.fromkeys(event.subject for event in events if event.subject != NOBODY)
    return [entity for entity in subjects if ref.filter is None or fits(ref.filter, entity, context)]


@entities.register
def _linked_to(ref: refs.LinkedTo, context: Context) -> Sequence[Id]:
    game = context.game
    holders = [step for one in select(ref.what, context) for step in context.trail(one)]
    return [one for holder in holders for one in game.state.linked.get((holder, ref.key), ()) if game.exists(one)]


@entities.register
def _end_of_pile(ref: refs.EndOfPile, context: Context) -> Sequence[Id]:
    piles = (context.game.zone(ref.zone, player)[:: 1 if ref.bottom else -1] for player in players(ref.player, context))
    wanted = count(ref.count, context)
    return [card for pile in piles for card in [one for one in pile if fits(ref.filter, one, context)][:wanted]]


@entities.register
def _attacked_by(ref: refs.AttackedBy, context: Context) -> Sequence[Id]:
    """A creature that has left combat is still read as attacking what it last was (608.2h)."""
    game, found = context.game, []
    for attacker in known(ref.attacker, context):
        declared = [
            event.subject for event in context.frame.trigger if (event.verb, event.actor) == (Verb.ATTACK, attacker)
        ]
        now = combat_of(game, attacker).attackers.get(attacker)
        found += declared if now is None else [now]
    return [one for one in dict.fromkeys(found) if fits(ref.filter, one, context)]


@entities.register
def _attachments_of(ref: refs.AttachmentsOf, context: Context) -> Sequence[Id]:
    worn = (one for host in known(ref.host, context) for one in attachments(context.game, host))
    return [one for one in worn if fits(ref.filter, one, context)]


@entities.register
def _targets_of(ref: refs.TargetsOf, context: Context) -> Sequence[Id]:
    stacked = (context.game[one].stacked for one in known(ref.what, context) if not is_player(one))
    targets = dict.fromkeys(target for one in stacked if one for target in one.targets)
    return [one for one in targets if fits(ref.filter, one, context)]


@entities.register
def _exactly(ref: refs.Exactly, context: Context) -> Sequence[Id]:
    return ref.ids


@entities.register
def _all(ref: refs.All, context: Context) -> Sequence[Id]:
    return everything_that_fits(ref.filter, context)


@entities.register
def _choose(ref: refs.Choose, context: Context) -> Sequence[Id]:
    if ref.per is not None:
        one = replace(ref, per=None)
        return [card for owner in players(ref.per, context) for card in entities(one, context.testing(owner))]
    game, player = context.game, context.actor
    options = ask.sensibly_ordered(
        game, player, everything_that_fits(ref.filter, context), context.harmful, context.source
    )
    most = None if ref.most is None else count(ref.most, context)
    prompt = f"{'at random ' * ref.random}for {game.name(context.source)}"
    topic = Topic.COST if context.paying else Topic.OBJECT
    least = count(ref.least, context)
    game.seeking(ref.filter, context.frame, least - len(options))
    if ref.together is None:
        return ask.some(game, player, prompt, options, least, most, context.source, topic)
    group = a_group(ref, options, context)
    options.sort(key=lambda one: one not in group)
    chosen = ask.some(game, player, prompt, options, min(least, len(group)), most, context.source, topic, len(group))
    if context.paying and not go_together(ref, chosen, context):
        raise IllegalAction(game.reason("Those aren't a group that {0} allows.", "601.2h", context.source))
    return allowed_group(ref, chosen, group, context)


@entities.register
def _top_cards(ref: refs.TopCards, context: Context) -> Sequence[Id]:
    wanted = count(ref.count, context)
    return [
        card for player in players(ref.player, context) for card in context.game.zone(ref.zone, player)[::-1][:wanted]
    ]


@entities.register
def _controller(ref: refs.ControllerOf, context: Context) -> Sequence[Id]:
    return list(dict.fromkeys(context.game.controller(entity) for entity in known(ref.what, context)))


@entities.register
def _owner(ref: refs.OwnerOf, context: Context) -> Sequence[Id]:
    return list(dict.fromkeys(one if is_player(one) else context.game[one].owner for one in select(ref.what, context)))


@entities.register
def _several(ref: refs.Several, context: Context) -> Sequence[Id]:
    found: list[Id] = []
    for part in ref.refs:
        if isinstance(part, refs.Choose) and found:  # One object can't be both "a creature" and "a land".
            fresh = filters.every(part.filter, filters.Not(filters.Is(refs.Exactly(tuple(found)))))
            found += select(replace(part, filter=fresh), context)
        else:
            found += select(part, context)
    return list(dict.fromkeys(found))


def available(ref: Ref, context: Context) -> list[Id] | None:
    """Those that the reference could stand for, without choosing. None if there are too few."""
    if isinstance(ref, refs.Choose) and ref.per is not None:
        each = (everything_that_fits(ref.filter, context.testing(owner)) for owner in players(ref.per, context))
        return [card for cards in each for card in cards] or None
    if isinstance(ref, refs.Choose):
        options = everything_that_fits(ref.filter, context)
        usable = a_group(ref, options, context) if ref.together else options
        least = count(ref.least, context)
        context.game.seeking(ref.filter, context.frame, least - len(options))
        return options if len(usable) >= least else None
    if isinstance(ref, refs.Several):
        parts = [available(part, context) for part in ref.refs]
        options = list(dict.fromkeys(entity for part in parts for entity in part or ()))
        needed = sum(count(part.least, context) for part in ref.refs if isinstance(part, refs.Choose))
        return None if None in parts or len(options) < needed else options
    found = present(ref, Context(context.game, context.frame))
    if isinstance(ref, refs.TopCards | refs.EndOfPile):
        return found if len(found) >= count(ref.count, context) else None
    return found if found or isinstance(ref, refs.All) else None


@possible.register
def _possible_by_default(effect: Effect, context: Context) -> bool:
    """Possible if there is something for each of its own references to stand for."""
    own = (part for part in effect.parts.values() if isinstance(part, Ref))
    return all(available(ref, context) is not None for ref in own)


@entities.register
def _last_exiled(ref: LastExiledCreature, context: Context) -> Sequence[Id]:
    return [one for one in select(refs.Linked("exiled"), context) if context.game.is_a(one, "Creature")][-1:]
