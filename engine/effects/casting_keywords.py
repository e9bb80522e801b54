"""What the casting keywords test and do."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from engine.abilities import actions, amounts, changes, conditions, filters, flow, patterns, refs
from engine.abilities import casting as nodes
from engine.abilities.ability import SpellAbility, Triggered
from engine.abilities.cards import Characteristics
from engine.abilities.node import Node, substitute
from engine.abilities.terms import Step, Verb, Zone
from engine.abilities.types import CARD_TYPES
from engine.effects.playing import may_cast_free
from engine.effects.spells import copy_card
from engine.game import ask
from engine.game.choices import Topic
from engine.game.context import (
    Context,
    Match,
    changed,
    entities,
    fits,
    holds,
    known,
    match,
    number,
    perform,
    possible,
    present,
    select,
)
from engine.game.errors import IllegalAction
from engine.game.event import Event
from engine.game.events import Move
from engine.game.game import is_player
from engine.game.objects import NOBODY, Casting, Id
from engine.game.wording import stack as say
from engine.rules.durations import begin_effect
from engine.rules.happen import do
from engine.rules.moving import cant_attach, move
from engine.rules.spell_costs import note


def _casting(context: Context) -> Casting:
    return context.game[known(refs.THIS, context)[0]].casting or Casting()


@fits.register
def _bracketed(wanted: nodes.Bracketed, entity: Id, context: Context) -> bool:
    return "cleave" in _casting(context).paid or fits(wanted.filter, entity, context)


@holds.register
def _still_bestowed(condition: nodes.StillBestowed, context: Context) -> bool:
    game, aura = context.game, select(refs.EACH, context)[0]
    if is_player(aura) or aura not in game.state.objects:
        return False
    if not game.on_battlefield(aura):
        return True
    host = game[aura].attached_to
    return host is not None and cant_attach(game, aura, host) is None


@holds.register
def _controlled_as_cast(condition: nodes.ControlledAsCast, context: Context) -> bool:
    return condition.what in _casting(context).controlled


@holds.register
def _cast_as_sorcery(condition: nodes.CastAsSorcery, context: Context) -> bool:
    return _casting(context).as_sorcery


@number.register
def _spells_before(amount: nodes.SpellsBefore, context: Context) -> int:
    spells, those = (
        [event.subject for event in context.game.this_turn if event.verb is Verb.CAST],
        select(amount.spell, context),
    )
    return sum(fits(amount.kind, one, context) for one in takewhile(lambda one: one not in those, spells))


@number.register
def _times_mutated(amount: nodes.TimesMutated, context: Context) -> int:
    return sum(event.detail == "mutate" and event.subject == context.source for event in context.game.state.log)


@entities.register
def _this_unnamed(ref: nodes.ThisUnnamed, context: Context) -> Sequence[Id]:
    return (context.source,)


@entities.register
def _promised(ref: nodes.Promised, context: Context) -> Sequence[Id]:
    return [player for player in (_casting(context).promised,) if player != NOBODY]


@match.register
def _resolves(pattern: nodes.ResolvesIntoGraveyard, event: Event, context: Context) -> Match | None:
    finishes = isinstance(event, Move) and event.verb is Verb.RESOLVE and event.to is Zone.GRAVEYARD
    return Match({"subject": event.subject}) if finishes and event.subject == context.source else None


def _each_for_target(node: Node) -> Node | None:
    if not isinstance(node, refs.Target):
        return None
    return refs.All(filters.every(node.filter, *[filters.OTHER] * node.other), name=node.name)


@changed.register
def _overloaded(change: nodes.Overloaded, view: Characteristics, context: Context) -> Characteristics:
    return view._replace(
        abilities=tuple(
            substitute(one, _each_for_target) if isinstance(one, SpellAbility) else one for one in view.abilities
        )
    )


def _card_types(cards: Sequence[Id], context: Context) -> int:
    return len({word for card in cards for word in context.game.view(card).types & CARD_TYPES})


@possible.register
def _exile_types_possible(effect: nodes.ExileTypes, context: Context) -> bool:
    return _card_types(select(refs.All(effect.what), context), context) >= effect.least


@perform.register
def _exile_types(effect: nodes.ExileTypes, context: Context) -> None:
    game, cards = context.game, select(refs.All(effect.what), context)
    enough: list[Id] = []
    for card in cards:
        if _card_types(enough, context) < min(effect.least, _card_types([*enough, card], context)):
            enough.append(card)
    options, prompt = enough + [card for card in cards if card not in enough], f"for {game.name(context.source)}"
    chosen = ask.some(
        game, context.actor, prompt, options, 1, None, context.source, Topic.COST, len(enough), open=False
    )
    if _card_types(chosen, context) < effect.least:
        raise IllegalAction(game.reason("Those cards have too few card types among them.", "118.3 601.2h"))
    perform(actions.Put(refs.Exactly(tuple(chosen)), Zone.EXILE), context)


@perform.register
def _promise_gift(effect: nodes.PromiseGift, context: Context) -> None:
    game, player = context.game, context.you
    for opponent in ask.some(game, player, "to promise the gift to", game.opponents(player), source=context.source):
        note(game, context.source, promised=opponent)


@possible.register
def _promise_possible(effect: nodes.PromiseGift, context: Context) -> bool:
    return bool(context.game.opponents(context.you))


@perform.register
def _announce(effect: nodes.Announce, context: Context) -> None:
    do(context, [Event(verb=Verb.KEYWORD_ACTION, actor=context.actor, subject=context.source, detail=effect.detail)])


@perform.register
def _keep_x(effect: nodes.KeepX, context: Context) -> None:
    if context.frame.x is not None and context.game.exists(context.source):
        note(context.game, context.source, x=context.frame.x)


_YOUR_CREATURE = refs.Choose(filters.every(filters.CREATURE, filters.YOURS))


@possible.register
def _encode_possible(effect: nodes.Encode, context: Context) -> bool:
    there = context.source in context.game.stack and fits(filters.CARD, context.source, context)
    return there and holds(conditions.exists(_YOUR_CREATURE.filter), context)


@perform.register
def _encode(effect: nodes.Encode, context: Context) -> None:
    game, creatures = context.game, tuple(select(_YOUR_CREATURE, context))
    perform(actions.Put(refs.THIS, Zone.EXILE), context)
    card = refs.Exactly(tuple(present(refs.THIS, context)))
    copy = flow.then(actions.Copy(card, name="copy"), actions.Cast(refs.Bound("copy"), ()))
    hit = patterns.Does(Verb.DAMAGE, filters.ITSELF, filters.PLAYER, "combat")
    trigger = Triggered(hit, flow.May(copy), text="Cipher", rule="702.99")
    game.say(say.ENCODED, *card.ids, *creatures)
    until = flow.Duration(as_long_as=nodes.StillExiled(card))
    begin_effect(game, context.frame, refs.Exactly(creatures), (changes.Gain((trigger,)),), until)


def _to_the_bottom(cards: Sequence[Id], context: Context, random_order: bool) -> None:
    left = refs.Exactly(tuple(card for card in cards if context.game.exists(card)))
    perform(actions.Put(left, Zone.LIBRARY, position=-1, random_order=random_order), context)


@perform.register
def _ripple(effect: nodes.Ripple, context: Context) -> None:
    cards = refs.Exactly(tuple(select(refs.TopCards(refs.YOU, effect.amount), context)))
    perform(actions.Reveal(cards), context)
    same = filters.Named(context.game.view(context.source).name)
    for card in cards.ids:
        may_cast_free(card, context, same)
    _to_the_bottom(cards.ids, context, random_order=False)


@perform.register
def _cascade(effect: actions.Cascade, context: Context) -> None:
    game, exiled = context.game, []
    lesser = filters.Compare("mana value", "<", number(amounts.StatOf(refs.THIS, "mana value"), context))
    while library := game.zone(Zone.LIBRARY, context.you):
        moved = [event.new for event in do(context, [move(game, library[-1], Zone.EXILE)]) if isinstance(event, Move)]
        exiled += moved
        if not moved:
            break
        if game.view(moved[0]).name and not game.is_a(moved[0], "Land") and fits(lesser, moved[0], context):
            may_cast_free(moved[0], context, lesser)
            break
    _to_the_bottom(exiled, context, random_order=True)


@perform.register
def _paradigm(effect: nodes.Paradigm, context: Context) -> None:
    game = context.game
    resolved = ("paradigm", context.you, game.view(context.source).name)
    if resolved not in game.state.uses:
        game.state.uses[resolved] = 1
        main_phase = replace(patterns.YOUR_UPKEEP, steps=(Step.FIRST_MAIN,))
        perform(flow.When(main_phase, nodes.CastCopyOfThis(), flow.ALL_GAME), context)
    perform(actions.Put(refs.THIS, Zone.EXILE), context)


@perform.register
def _cast_copy(effect: nodes.CastCopyOfThis, context: Context) -> None:
    may_cast_free(copy_card(context.game, context.source, context.you, Zone.EXILE), context)
