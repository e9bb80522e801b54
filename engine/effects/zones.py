"""Effects that move cards, and those on libraries."""

from dataclasses import replace

from engine.abilities import actions, filters, refs
from engine.abilities.node import Ref
from engine.abilities.terms import Verb, Zone
from engine.effects.control_flow import repeats
from engine.effects.library import arranged
from engine.effects.references import available
from engine.game import ask, events
from engine.game.choices import Option
from engine.game.context import (
    Context,
    count,
    known,
    perform,
    players,
    possible,
    present,
    present_permanents,
    propose,
    select,
)
from engine.game.event import Event
from engine.game.game import is_player
from engine.game.objects import NOBODY, Id
from engine.rules.happen import do, intended
from engine.rules.in_force import forbidden_event
from engine.rules.moving import move
from engine.rules.targets import everything_that_fits, is_harmful


def entry_for(how: actions.Arrival, context: Context) -> events.Entry:
    host = present(how.attached_to, context) if how.attached_to else []
    defenders = [_defender(one, context) for one in select(how.defender, context)] if how.defender else []
    controllers = players(how.controller, context) if how.controller else []
    return events.Entry(
        NOBODY if how.under_owner else controllers[0] if controllers else context.actor,
        how.tapped,
        1 if how.transformed else None,
        how.face_down,
        tuple((counters.kind, count(counters.amount, context)) for counters in how.counters),
        host[0] if host else None,
        how.attacking,
        defenders[0] if defenders else None,
    )


def _defender(entity: Id, context: Context) -> Id:
    """A creature stands for whatever it was attacking (702.49c)."""
    last = context.game.state.last_known.get(entity)
    return (last.combat if last else context.game.state.combat).attackers.get(entity, entity)


def _destination(effect: actions.Put, context: Context) -> tuple[Zone, int]:
    usual = effect.to, effect.position if isinstance(effect.position, int) else count(effect.position, context)
    if effect.or_to is None:
        return usual
    options = []
    for zone, position in (usual, effect.or_to):
        word = zone.value if zone is not Zone.LIBRARY else "bottom" if position < 0 else "top"
        options.append((Option(f"the {word}", words=(word, f"the {word}")), (zone, position)))
    return ask.one_of(context.game, context.actor, "as where to put it", options, context.source)


def _in_library_order(effect: actions.Put, things: list[Id], position: int, context: Context) -> list[Id]:
    """401.4: each owner arranges their own, unless the cards are being looked at in the library."""
    game, order = context.game, []
    for owner in game.in_turn_order():
        own = [one for one in things if game[one].owner == owner]
        looked_at = all(game[one].zone is Zone.LIBRARY for one in own)
        order += arranged(context, context.actor if looked_at else owner, own, position, effect.random_order)
    return order


@propose.register
def _put(effect: actions.Put, context: Context) -> list[Event]:
    game = context.game
    things = [
        one for one in present(effect.what, context) if not is_player(one) and effect.origin in (None, game[one].zone)
    ]
    entry = entry_for(effect.how, context)
    if effect.how.attached_to and entry.attached_to is None:
        things = [one for one in things if not game.is_a(one, "Aura")]  # 303.4i
    if not things:
        return []
    to, position = _destination(effect, context)
    if to is Zone.LIBRARY:
        things = _in_library_order(effect, things, position, context)
    proposed: list[Event] = []
    for one in things:
        if game[one].zone is not to or to is Zone.EXILE:  # 406.7
            own = entry._replace(controller=game[one].owner) if effect.how.under_owner else entry
            proposed.append(move(game, one, to, Verb.MOVE, context.actor, own, position))
        elif to is Zone.LIBRARY:
            proposed.append(events.Reorder(actor=context.actor, subject=one, position=position))
    return proposed


@possible.register
def _put_possible(effect: actions.Put, context: Context) -> bool:
    things = available(effect.what, context)
    if things is None or effect.origin is None or not things:
        return things is not None
    return any(not is_player(one) and context.game[one].zone is effect.origin for one in things)


@perform.register
def _exile_until(effect: actions.ExileUntilThisLeaves, context: Context) -> None:
    game = context.game
    holder = next(iter(known(effect.holder, context)), NOBODY)
    if holder not in game.state.objects:  # 610.3a-b
        return
    before = len(context.frame.done)
    perform(actions.Put(effect.what, Zone.EXILE), context)
    exiled = [
        event for event in context.frame.done[before:] if isinstance(event, events.Move) and event.to is Zone.EXILE
    ]
    game.state.exiled_until_gone += tuple((holder, event.new, event.origin) for event in exiled)


@propose.register
def _destroy(effect: actions.Destroy, context: Context) -> list[Event]:
    return [
        events.Destroy(actor=context.actor, subject=one, regenerable=effect.regenerable)
        for one in present_permanents(effect.what, context)
    ]


def _can_sacrifice(entity: Id, context: Context) -> bool:
    game = context.game
    return game.on_battlefield(entity) and game.controller(entity) == context.actor  # 701.21a


def _is_barred(verb: Verb, entity: Id, context: Context) -> bool:
    source = NOBODY if context.paying else context.source
    return (
        forbidden_event(context.game, Event(verb=verb, actor=context.actor, subject=entity, source=source)) is not None
    )


def _sacrificeable(what: Ref, context: Context) -> Ref:
    """608.2d: what can't be sacrificed can't be chosen, while there is something that can."""
    if not isinstance(what, refs.Choose):
        return what
    options = everything_that_fits(what.filter, context)
    barred = tuple(one for one in options if _is_barred(Verb.SACRIFICE, one, context))
    if len(barred) in (0, len(options)):
        return what
    return replace(what, filter=filters.every(what.filter, filters.Not(filters.Is(refs.Exactly(barred)))))


@propose.register
def _sacrifice(effect: actions.Sacrifice, context: Context) -> list[Event]:
    things = [one for one in present(_sacrificeable(effect.what, context), context) if _can_sacrifice(one, context)]
    return [move(context.game, one, Zone.GRAVEYARD, Verb.SACRIFICE, context.actor) for one in things]


@possible.register
def _sacrifice_possible(effect: actions.Sacrifice, context: Context) -> bool:
    things = available(_sacrificeable(effect.what, context), context)
    return things is not None and all(
        _can_sacrifice(one, context) and not _is_barred(Verb.SACRIFICE, one, context) for one in things[:1]
    )


@propose.register
def _discard(effect: actions.Discard, context: Context) -> list[Event]:
    game = context.game
    cards = [one for one in present(effect.what, context) if game[one].zone is Zone.HAND]
    return [
        replace(move(game, card, Zone.GRAVEYARD, Verb.DISCARD, game[card].owner), detail=effect.detail)
        for card in cards
    ]


@possible.register
def _discard_possible(effect: actions.Discard, context: Context) -> bool:
    cards = available(effect.what, context)
    return cards is not None and all(
        context.game[one].zone is Zone.HAND and not _is_barred(Verb.DISCARD, one, context) for one in cards[:1]
    )


@possible.register
def _draw_possible(effect: actions.Draw, context: Context) -> bool:
    """121.3: an empty library doesn't rule it out, but an effect that forbids it does."""
    return not _is_barred(Verb.DRAW, NOBODY, context)


@propose.register
def _mill(effect: actions.Mill, context: Context) -> list[Event]:
    cards = select(refs.TopCards(refs.ACTOR, intended(context, "mill", count(effect.amount, context))), context)
    return [move(context.game, card, Zone.GRAVEYARD, Verb.MILL, context.actor) for card in cards]


@possible.register
def _mill_possible(effect: actions.Mill, context: Context) -> bool:
    return len(context.game.zone(Zone.LIBRARY, context.actor)) >= count(effect.amount, context)  # 701.17b


@perform.register
def _draw(effect: actions.Draw, context: Context) -> None:
    """121.2: one at a time."""
    start = len(context.game.state.log)
    times = repeats(intended(context, "draw", count(effect.amount, context)))
    direct = [event for _ in times for event in do(context, [events.Draw(actor=context.actor)])]
    # What a replacement effect draws instead counts as drawn this way, but nothing more is done with it (121.6c).
    moves = [event for event in context.game.state.log[start:] if isinstance(event, events.Move)]
    drawn = [event for event in moves if event.verb is Verb.DRAW]
    context.frame = context.frame._replace(done=tuple(dict.fromkeys((*context.frame.done, *drawn))))
    context.name(effect.name, (event.new for event in drawn if event in direct))


@propose.register
def _reveal(effect: actions.Reveal, context: Context) -> list[Event]:
    return [Event(verb=Verb.REVEAL, actor=context.actor, subject=card) for card in present(effect.what, context)]


@perform.register
def _select(effect: actions.Select, context: Context) -> None:
    context.harmful = context.harmful or is_harmful(effect)
    chosen = tuple(select(effect.what, context))
    if effect.record:
        context.game.state.linked[context.source, effect.record] = chosen
        context.game.changed()
