"""Text boxes, full text and creature types taken from another object (612.5, 612.6)."""

from collections.abc import Sequence

from engine.abilities import flow, refs, types
from engine.abilities.cards import Characteristics
from engine.abilities.likenesses import CreatureTypesOf, ExchangeText, FullTextOf, LastExiledCreature, TextBox
from engine.abilities.node import Ability
from engine.abilities.terms import Layer
from engine.game.context import Context, changed, entities, known, perform, select
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.trace import Phrase
from engine.rules.durations import begin_effect, still_holds
from engine.rules.happen import settle

EXCHANGED = Phrase("event", "{0} and {1} exchange their text boxes.", "612.5")


@changed.register
def _text_box(change: TextBox, view: Characteristics, context: Context) -> Characteristics:
    return view._replace(abilities=change.abilities)


@changed.register
def _full_text(change: FullTextOf, view: Characteristics, context: Context) -> Characteristics:
    for other in known(change.other, context):
        printed = context.game[other].printed
        return printed._replace(abilities=printed.abilities + change.also)
    return view


@changed.register
def _creature_types(change: CreatureTypesOf, view: Characteristics, context: Context) -> Characteristics:
    for other in known(change.other, context):
        theirs = context.game.view(other).types & types.CREATURE_TYPES
        return view._replace(types=types.consistent(view.types - types.CREATURE_TYPES | theirs))
    return view


@entities.register
def _last_exiled(ref: LastExiledCreature, context: Context) -> Sequence[Id]:
    return [one for one in select(refs.Linked("exiled"), context) if context.game.is_a(one, "Creature")][-1:]


def _rules_text(game: Game, entity: Id) -> tuple[Ability, ...]:
    records = [one for one in game.board.applied.get(entity, ()) if one.change.layer is Layer.TEXT]
    return (records[-1].result if records else game.copiable(entity)).abilities


@perform.register
def _exchange_text(effect: ExchangeText, context: Context) -> None:
    game, duration = context.game, flow.Duration(as_long_as=effect.as_long_as)
    pair = [one for one in select(effect.what, context) if one in game.arriving or game.on_battlefield(one)]
    if len(pair) != 2 or not still_holds(game, context.frame, None, duration):  # 701.12a
        return
    game.say(EXCHANGED, *pair)
    for entity, text in zip(pair, [_rules_text(game, one) for one in pair[::-1]], strict=True):
        begin_effect(game, context.frame, refs.Exactly((entity,)), (TextBox(text),), duration)
    settle(game)
