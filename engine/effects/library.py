"""Shuffling, looking through and arranging libraries."""

import random
from collections.abc import Sequence

from engine.abilities import actions, piles, refs
from engine.abilities.actions.zones import ShuffleIn
from engine.abilities.terms import Verb, Zone
from engine.game import ask, events
from engine.game.context import Context, count, entities, fits, perform, players, possible, propose, select
from engine.game.event import Event
from engine.game.game import is_player
from engine.game.objects import Id
from engine.game.trace import counted, listed
from engine.game.wording import events as say
from engine.rules.happen import do, intended
from engine.rules.moving import move
from engine.rules.targets import everything_that_fits


def arranged(context: Context, player: Id, cards: Sequence[Id], position: int, at_random: bool = False) -> list[Id]:
    """The order in which cards, given top first, go to one place in a library (401.4). By default it is kept."""
    game, order = context.game, list(cards if position < 0 else cards[::-1])
    if at_random:
        random.Random(game.timestamp()).shuffle(order)
    elif len({game.view(card).name for card in cards}) > 1:
        if position < 0:
            return ask.some(
                game, player, "to put on the bottom first", order, len(order), None, context.source, open=False
            )
        # The order on top decides the next draws, so each place is an open choice.
        left, order = order, []
        while left:
            order += ask.some(game, player, "to put back next, under those that follow", left, source=context.source)
            left.remove(order[-1])
    return order


@entities.register
def _pile(ref: piles.Pile, context: Context) -> Sequence[Id]:
    game = context.game
    assert ref.of is not None
    placed = {event.subject for event in context.frame.done if isinstance(event, events.Reorder)}
    placed.update(entities(piles.PLACED, context))
    placed.update(context.trail(one)[-1] for picked in ref.without for one in entities(picked, context))
    now = ((first, context.trail(first)[-1]) for first in entities(ref.of, context))
    return [
        card
        for first, card in now
        if not is_player(card)
        and game.exists(card)
        and card not in placed
        and not (ref.own and game[card].owner != context.actor)
        and (card == first if ref.zone is None else game[card].zone is ref.zone)
    ]


@entities.register
def _moved_from(ref: piles.MovedFrom, context: Context) -> Sequence[Id]:
    moves = (event for event in context.frame.done if isinstance(event, events.Move) and event.verb is Verb.MOVE)
    return [event.subject for event in moves if event.to is ref.to and ref.origin in (None, event.origin)]


@entities.register
def _chosen_by(ref: piles.ChosenBy, context: Context) -> Sequence[Id]:
    game, options = context.game, everything_that_fits(ref.filter, context)
    game.seeking(ref.filter, context.frame, count(ref.least, context) - len(options))
    choosers = players(ref.chooser, context) if options else []
    most = None if ref.most is None else count(ref.most, context)
    prompt, least = f"for {game.name(context.source)}", count(ref.least, context)
    return ask.some(game, choosers[0], prompt, options, least, most, context.source) if choosers else []


@entities.register
def _dug(ref: piles.Dug, context: Context) -> Sequence[Id]:
    return context.frame.named.get(ref.name, ())


@perform.register
def _dig(effect: piles.Dig, context: Context) -> None:
    game, seen, found = context.game, [], []
    for owner in players(effect.library, context):
        missing = count(effect.count, context)
        for card in game.zone(Zone.LIBRARY, owner)[::-1]:
            if not missing:
                break
            exactly = refs.Exactly((card,))
            perform(actions.Put(exactly, Zone.EXILE) if effect.exile else actions.Reveal(exactly), context)
            seen.append(context.trail(card)[-1])
            # A card that the scenario doesn't name is of no kind in particular, not even "nonland".
            if game.view(seen[-1]).name and fits(effect.filter, seen[-1], context):
                found.append(seen[-1])
                missing -= 1
    context.name(effect.cards.name, seen)
    context.name(effect.name, found)


@possible.register
def _dig_possible(effect: piles.Dig, context: Context) -> bool:
    return True


@possible.register
def _shuffle_in_possible(effect: ShuffleIn, context: Context) -> bool:
    return possible(effect.put, context)


@propose.register
def _shuffle(effect: actions.Shuffle, context: Context) -> list[Event]:
    return [events.Shuffle(actor=player, subject=player) for player in players(effect.library, context)]


@perform.register
def _shuffle_in(effect: ShuffleIn, context: Context) -> None:
    """701.24c-d: the library is shuffled even if nothing goes into it."""
    game, what, before = context.game, effect.put.what, len(context.frame.done)
    perform(effect.put, context)
    cards = [event.subject for event in context.frame.done[before:] if isinstance(event, events.Move | events.Reorder)]
    if not isinstance(what, refs.All | refs.Choose | refs.Several | refs.TopCards | refs.EndOfPile):
        cards += [one for one in select(what, context) if not is_player(one)]
    owners = {game[card].owner for card in cards} | set(players(effect.library, context) if effect.library else ())
    do(context, [events.Shuffle(actor=owner, subject=owner) for owner in game.apnap(sorted(owners))])


@perform.register
def _scry(effect: actions.Scry, context: Context) -> None:
    """701.22, 701.25, 701.29"""
    game, player = context.game, context.actor
    depth, fateseal = count(effect.amount, context), effect.library != refs.ACTOR
    if not (effect.surveil or fateseal):
        depth = intended(context, "scry", depth)
    if not depth:
        return
    cards = list(select(refs.TopCards(effect.library, depth), context))
    where = "into the graveyard" if effect.surveil else "on the bottom"
    known = any(game.view(card).name for card in cards)
    away = ask.some(game, player, f"to put {where}", cards, 0, None, context.source, usual=0, open=known)
    staying = [card for card in cards if card not in away]
    order = arranged(context, player, staying, 0)
    game.say(
        say.ARRANGES,
        player,
        rule="701.25a" if effect.surveil else "701.29a" if fateseal else "701.22a",
        cards=counted(len(cards), "card"),
        moved=listed([game.name(card) for card in away]) or "none",
        where=where,
    )
    if effect.surveil:
        do(context, [move(game, card, Zone.GRAVEYARD, actor=player) for card in away])
    else:
        for card in away:
            game.place(game.take(card), -1)
    for card in filter(game.exists, order):
        game.place(game.take(card))
    if fateseal:
        do(context, [Event(verb=Verb.KEYWORD_ACTION, actor=player, detail="fateseal")])
    else:
        do(
            context,
            [Event(verb=Verb.SURVEIL if effect.surveil else Verb.SCRY, actor=player, amount=max(1, len(cards)))],
        )


@propose.register
def _placements(effect: piles.Placements, context: Context) -> list[Event]:
    proposed: list[Event] = []
    for put in effect.instructions:
        proposed += propose(put, context)
        context.name(piles.PLACED.name, (event.subject for event in proposed))
    context.name(piles.PLACED.name, ())
    return proposed


@possible.register
def _placements_possible(effect: piles.Placements, context: Context) -> bool:
    return possible(effect.instructions[0], context)


@entities.register
def _outside(ref: piles.OutsideTheGame, context: Context) -> Sequence[Id]:
    return ()
