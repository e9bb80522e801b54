"""Preparation cards (722), and the other cards with an inset spell."""

from collections.abc import Iterator

from engine.abilities import refs, rooms
from engine.abilities.cards import Card
from engine.abilities.rooms import PREPARE_SPELL, PREPARED
from engine.abilities.rule_changes import MayPlay
from engine.abilities.terms import Zone
from engine.effects.playing import let_play_from_exile
from engine.game.context import Context, Rewritten, fits, perform, present_permanents, rewritten
from engine.game.event import Event
from engine.game.events import Designation
from engine.game.game import Game, is_player
from engine.game.objects import Frame, Id
from engine.game.wording import stack as say
from engine.rules.casting import AS_IT_BECOMES_CAST
from engine.rules.happen import do
from engine.rules.moving import move
from engine.rules.state_based import CHECKS, Finding


def _unprepare(game: Game, permanent: Id) -> None:
    if game.exists(permanent) and PREPARED in (thing := game[permanent]).designations:
        game.say(say.UNPREPARED, permanent)
        game.put(thing._replace(designations=thing.designations - {PREPARED}))


@perform.register
def _prepare(effect: rooms.Prepare, context: Context) -> None:
    game = context.game
    for permanent in present_permanents(effect.what, context):
        spell = game.copiable(permanent).inset
        if effect.undo:
            _unprepare(game, permanent)
        elif spell and game.copiable(permanent).prepares and PREPARED not in game[permanent].designations:
            player = game.controller(permanent)
            copy = game.create(Card((spell,)), player, Zone.EXILE)
            game.put(copy._replace(copy=True, designations=frozenset({PREPARE_SPELL})))
            game.state.linked[copy.id, PREPARED], game.state.linked[permanent, PREPARED] = (permanent,), (copy.id,)
            permission = MayPlay(refs.ControllerOf(refs.THIS), lands=False)
            let_play_from_exile(copy.id, permission, Context(game, Frame(permanent, player)))
            do(context, [Designation(actor=context.actor, subject=permanent, detail=PREPARED, rule="722.3a")])


@rewritten.register
def _enters_prepared(rewrite: rooms.EntersPrepared, event: Event, context: Context) -> Rewritten:
    return Rewritten([event], rooms.Prepare(refs.EVENT_SUBJECT))


def _spend_preparation(game: Game, card: Id) -> None:
    if PREPARE_SPELL in game[card].designations:
        _unprepare(game, game.state.linked[card, PREPARED][0])


def _copies_without_a_permanent(game: Game) -> Iterator[Finding]:
    for copy in game.zone(Zone.EXILE):
        if PREPARE_SPELL in game[copy].designations:
            (permanent,) = game.state.linked[copy, PREPARED]
            current = game.state.linked[permanent, PREPARED] == (copy,)
            if not (current and permanent in game.state.objects and PREPARED in game[permanent].designations):
                reason = game.reason("{0} has no prepared permanent any more.", "722.3c 704.5e", copy)
                yield Finding(reason, (move(game, copy, Zone.OUTSIDE),))


AS_IT_BECOMES_CAST.append(_spend_preparation)
CHECKS.append(_copies_without_a_permanent)


@fits.register
def _has_inset(wanted: rooms.HasInset, entity: Id, context: Context) -> bool:
    if is_player(entity):
        return False
    values = context.game.copiable(entity)
    return wanted.subtype in (values.inset or values).types
