"""Designations, speed and the Ring."""

from engine.abilities import actions, changes, designations, filters, flow, patterns, refs
from engine.abilities.ability import Static, Triggered
from engine.abilities.amounts import StatOf
from engine.abilities.cards import Card, Characteristics
from engine.abilities.designations import INITIATIVE, RING_BEARER, YOUR_RING_BEARER
from engine.abilities.rule_changes import CantBe
from engine.abilities.terms import Step, Verb, Zone
from engine.game import ask
from engine.game.context import Context, fits, holds, number, perform, players, present, present_permanents, propose
from engine.game.event import Event
from engine.game.events import Move
from engine.game.game import is_player
from engine.game.objects import NOBODY
from engine.game.trace import Phrase
from engine.game.wording import events as say
from engine.rules.designations import UNTIL_NEW_MONARCH, DesignationLost, confer
from engine.rules.happen import do

_TEMPTS = Phrase("event", "The Ring tempts {0}, and now has {abilities} of its four abilities.", "701.54c")
_COMMAND = frozenset({Zone.COMMAND})
_RING = (
    Static(
        refs.All(YOUR_RING_BEARER),
        (
            changes.AddTypes(frozenset({"Legendary"})),
            CantBe(Verb.BLOCK, filters.Compare("power", ">", StatOf(refs.EACH, "power"))),
        ),
        zones=_COMMAND,
        text="Your Ring-bearer is legendary and can't be blocked by creatures with greater power.",
    ),
    Triggered(
        patterns.attacks(YOUR_RING_BEARER),
        flow.then(actions.Draw(), actions.Discard(refs.Choose(filters.cards_in(Zone.HAND)))),
        zones=_COMMAND,
        text="Whenever your Ring-bearer attacks, draw a card, then discard a card.",
    ),
    Triggered(
        patterns.Does(Verb.BLOCK, filters.CREATURE, YOUR_RING_BEARER),
        flow.ForEach(
            refs.EVENT_ACTOR,
            flow.Delay(
                flow.By(refs.ControllerOf(refs.EACH), actions.Sacrifice(refs.EACH)),
                patterns.Begins((Step.END_OF_COMBAT,)),
            ),
        ),
        zones=_COMMAND,
        text="Whenever a creature blocks your Ring-bearer, its controller sacrifices it at end of combat.",
    ),
    Triggered(
        patterns.Does(Verb.DAMAGE, YOUR_RING_BEARER, filters.PLAYER, "combat"),
        flow.By(filters.OPPONENTS, actions.LoseLife(3)),
        zones=_COMMAND,
        text="Whenever your Ring-bearer deals combat damage to a player, each opponent loses 3 life.",
    ),
)


@propose.register
def _designate(effect: actions.Designate, context: Context) -> list[Event]:
    game, title, found = context.game, effect.designation, []
    for one in present(effect.what, context):
        held = game.player(one).designations if is_player(one) else game[one].designations
        if (is_player(one) or game.on_battlefield(one)) and (title not in held or title == INITIATIVE):  # 726.5
            found.append(confer(context.actor, one, title))
    return found


@propose.register
def _undesignate(effect: designations.Undesignate, context: Context) -> list[Event]:
    return [
        DesignationLost(subject=one, title=effect.designation)
        for one in present_permanents(effect.what, context)
        if effect.designation in context.game[one].designations
    ]


@perform.register
def _tempt(effect: designations.RingTempts, context: Context) -> None:
    game, player = context.game, context.actor
    times = game.state.uses[RING_BEARER, player] = game.state.uses.get((RING_BEARER, player), 0) + 1
    card = Card((Characteristics("The Ring", abilities=_RING[:times]),), "emblem")
    emblems = [game[one] for one in game.zone(Zone.COMMAND, player) if game[one].card.name == card.name]
    game.put((emblems[0] if emblems else game.create(card, player, Zone.COMMAND))._replace(card=card))
    game.say(_TEMPTS, player, abilities=min(times, len(_RING)))
    own = [one for one in game.zone(Zone.BATTLEFIELD) if game.controller(one) == player]
    bearers = [one for one in own if RING_BEARER in game[one].designations]
    creatures = [one for one in dict.fromkeys((*bearers, *own)) if game.exists(one) and game.is_a(one, "Creature")]
    chosen = ask.some(game, player, "as Ring-bearer", creatures, source=context.source)
    for bearer in chosen:
        lost = [DesignationLost(subject=one, title=RING_BEARER) for one in bearers if one != bearer]
        do(context, [*lost, confer(player, bearer, RING_BEARER)])
    do(context, [Event(verb=Verb.KEYWORD_ACTION, actor=player, subject=(*chosen, NOBODY)[0], detail="be tempted")])


@number.register
def _times_tempted(amount: designations.TimesTempted, context: Context) -> int:
    return context.game.state.uses.get((RING_BEARER, context.you), 0)


@holds.register
def _chose(condition: designations.ChoseRingBearer, context: Context) -> bool:
    chosen = (event.subject for event in context.frame.trigger + context.frame.done if event.detail == "be tempted")
    return any(one != NOBODY and fits(condition.creature, one, context) for one in chosen)


@perform.register
def _exile_until(effect: designations.ExileUntilNewMonarch, context: Context) -> None:
    state, before = context.game.state, len(context.frame.done)
    perform(actions.Put(effect.what, Zone.EXILE), context)
    for event in context.frame.done[before:]:
        if isinstance(event, Move) and event.to is Zone.EXILE:
            state.link(context.you, UNTIL_NEW_MONARCH, event.new)
            state.uses[UNTIL_NEW_MONARCH, event.new] = len(state.log)


@perform.register
def _change_speed(effect: designations.ChangeSpeed, context: Context) -> None:
    game = context.game
    for player in map(game.player, players(effect.player, context)):
        if 1 <= (speed := player.speed + effect.change) <= 4:
            game.put_player(player._replace(speed=speed))
            game.say(say.SPEED, player.id, speed=speed)
