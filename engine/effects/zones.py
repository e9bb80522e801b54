"""Effects that move cards, and those on libraries."""

from dataclasses import replace

from engine.abilities import actions, filters, refs
from engine.abilities.terms import Verb, Zone
from engine.effects.control_flow import repeats
from engine.effects.references import available
from engine.game import ask, events
from engine.game.context import (
    Context,
    count,
    fits,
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
from engine.game.trace import counted, listed
from engine.game.wording import events as say
from engine.rules.happen import do
from engine.rules.in_force import forbidden
from engine.rules.moving import move


def entry_for(how: actions.Arrival, context: Context) -> events.Entry:
    host = present(how.attached_to, context) if how.attached_to else []
    defenders = [_defender(one, context) for one in select(how.defender, context)] if how.defender else []
    return events.Entry(
        NOBODY if how.under_owner else context.actor,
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


@propose.register
def _put(effect: actions.Put, context: Context) -> list[Event]:
    game = context.game
    things = [
        one for one in present(effect.what, context) if not is_player(one) and effect.origin in (None, game[one].zone)
    ]
    entry = entry_for(effect.how, context)
    if effect.how.attached_to and entry.attached_to is None:
        things = [one for one in things if not game.is_a(one, "Aura")]  # 303.4i
    if effect.to is Zone.LIBRARY and effect.position >= 0 and len(things) > 1 and not effect.random_order:
        things = ask.some(
            game, context.actor, "to put back first", things, len(things), None, context.source, open=False
        )
    return [
        move(
            game,
            one,
            effect.to,
            Verb.MOVE,
            context.actor,
            entry._replace(controller=game[one].owner) if effect.how.under_owner else entry,
            effect.position,
        )
        for one in things
    ]


@perform.register
def _exile_until(effect: actions.ExileUntilThisLeaves, context: Context) -> None:
    game = context.game
    holder = known(refs.THIS, context)[0]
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


@propose.register
def _sacrifice(effect: actions.Sacrifice, context: Context) -> list[Event]:
    things = [one for one in present(effect.what, context) if _can_sacrifice(one, context)]
    return [move(context.game, one, Zone.GRAVEYARD, Verb.SACRIFICE, context.actor) for one in things]


@possible.register
def _sacrifice_possible(effect: actions.Sacrifice, context: Context) -> bool:
    things = available(effect.what, context)
    return things is not None and all(
        _can_sacrifice(one, context) and not forbidden(context.game, Verb.SACRIFICE, context.actor, one)
        for one in things[:1]
    )


@propose.register
def _discard(effect: actions.Discard, context: Context) -> list[Event]:
    game = context.game
    cards = [one for one in present(effect.what, context) if game[one].zone is Zone.HAND]
    return [
        replace(move(game, card, Zone.GRAVEYARD, Verb.DISCARD, game[card].owner), detail=effect.detail)
        for card in cards
    ]


@propose.register
def _mill(effect: actions.Mill, context: Context) -> list[Event]:
    cards = select(refs.TopCards(refs.ACTOR, effect.amount), context)
    return [move(context.game, card, Zone.GRAVEYARD, Verb.MILL, context.actor) for card in cards]


@possible.register
def _mill_possible(effect: actions.Mill, context: Context) -> bool:
    return len(context.game.zone(Zone.LIBRARY, context.actor)) >= count(effect.amount, context)  # 701.17b


@perform.register
def _draw(effect: actions.Draw, context: Context) -> None:
    """121.2: one at a time."""
    done = [
        event
        for _ in repeats(count(effect.amount, context))
        for event in do(context, [events.Draw(actor=context.actor)])
    ]
    context.name(
        effect.name, (event.new for event in done if isinstance(event, events.Move) and event.verb is Verb.DRAW)
    )


@propose.register
def _reveal(effect: actions.Reveal, context: Context) -> list[Event]:
    return [Event(verb=Verb.REVEAL, actor=context.actor, subject=card) for card in present(effect.what, context)]


@perform.register
def _select(effect: actions.Select, context: Context) -> None:
    chosen = tuple(select(effect.what, context))
    if effect.record:
        context.game.state.linked[context.source, effect.record] = chosen
        context.game.changed()


@perform.register
def _search(effect: actions.Search, context: Context) -> None:
    game, player, found = context.game, context.actor, []
    for owner in players(effect.library, context):
        if do(context, [Event(verb=Verb.SEARCH, actor=player, subject=owner)]):
            cards = [card for card in game.zone(Zone.LIBRARY, owner)[::-1] if fits(effect.filter, card, context)]
            least = count(effect.least, context) if effect.filter == filters.CARD else 0  # 701.23b, 701.23d
            most = None if effect.most is None else count(effect.most, context)
            found += ask.some(
                game, player, f"to find with {game.name(context.source)}", cards, least, most, context.source
            )
    context.name(effect.name, found)


@propose.register
def _shuffle(effect: actions.Shuffle, context: Context) -> list[Event]:
    return [events.Shuffle(actor=player, subject=player) for player in players(effect.library, context)]


@perform.register
def _scry(effect: actions.Scry, context: Context) -> None:
    """701.22, 701.25"""
    game, player = context.game, context.actor
    cards = list(select(refs.TopCards(refs.ACTOR, effect.amount), context))
    if not count(effect.amount, context):
        return
    where = "into the graveyard" if effect.surveil else "on the bottom"
    away = ask.some(
        game,
        player,
        f"to put {where}",
        cards,
        0,
        None,
        context.source,
        usual=0,
        open=any(game.view(card).name for card in cards),
    )
    moved = listed([game.name(card) for card in away]) or "none"
    game.say(
        say.ARRANGES,
        player,
        rule="701.25a" if effect.surveil else "701.22a",
        cards=counted(len(cards), "card"),
        moved=moved,
        where=where,
    )
    if effect.surveil:
        do(context, [move(game, card, Zone.GRAVEYARD, actor=player) for card in away])
    else:
        for card in away:
            game.place(game.take(card), -1)
    do(context, [Event(verb=Verb.SURVEIL if effect.surveil else Verb.SCRY, actor=player)])
