"""What the special parts of keyword abilities do."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile

from engine.abilities import actions, changes, filters, flow, keyworded, refs
from engine.abilities.ability import Keyword
from engine.abilities.node import Ability, find
from engine.abilities.terms import Step, Verb, Zone
from engine.effects.filtering import names_of
from engine.effects.matching import Seen, fill_roles
from engine.game import ask
from engine.game.context import (
    Context,
    entities,
    fits,
    holds,
    match,
    perform,
    possible,
    present,
    present_permanents,
    propose,
)
from engine.game.event import Event
from engine.game.events import Move, StepBegins
from engine.game.game import is_player
from engine.game.objects import Id
from engine.game.trace import Phrase
from engine.oracle.tokens import tokenize
from engine.rules.activation_limits import is_summoning_sick

HAUNTS = Phrase("event", "{0} haunts {1}.", "702.55b")
DAMAGE_REMOVED = Phrase("event", "All damage is removed from {0}.")


@entities.register
def _recorded(ref: keyworded.Recorded, context: Context) -> Sequence[Id]:
    recorded = context.game.state.linked.get((context.source, ref.key), ())
    return [one for one in recorded if fits(ref.filter, one, context)]


@fits.register
def _spelled(wanted: keyworded.Spelled, entity: Id, context: Context) -> bool:
    return any(tuple(tokenize(name)) == wanted.tokens for name in names_of(context.game, entity))


@fits.register
def _entering(wanted: keyworded.Entering, entity: Id, context: Context) -> bool:
    game = context.game
    foreseen = (game.state.last_known[one].object for one in game.arriving if one in game.state.last_known)
    return not is_player(entity) and any(one.identity == game[entity].identity for one in foreseen)


@fits.register
def _summoning_sick(wanted: keyworded.SummoningSick, entity: Id, context: Context) -> bool:
    return is_summoning_sick(context.game, entity)


@holds.register
def _new_since_last_upkeep(condition: keyworded.NewSinceLastUpkeep, context: Context) -> bool:
    upkeeps = 0
    for event in reversed(context.game.state.log):
        if isinstance(event, StepBegins) and event.step is Step.UPKEEP and event.actor == context.you:
            upkeeps += 1
        if upkeeps == 2:
            break
        if isinstance(event, Move) and event.new == context.source:
            return True
        if event.verb is Verb.GAIN_CONTROL and (event.actor, event.subject) == (context.you, context.source):
            return True
    return False


@propose.register
def _exploit(effect: keyworded.Exploit, context: Context) -> list[Event]:
    deed = "exploit" if context.game.on_battlefield(context.source) else ""
    return [replace(event, detail=deed) for event in propose(actions.Sacrifice(effect.what), context)]


@match.register
def _exploits(pattern: keyworded.Exploits, event: Event, context: Context) -> Seen:
    if (event.verb, event.detail) != (Verb.SACRIFICE, "exploit"):
        return None
    return fill_roles(context, actor=(pattern.exploiter, event.source), subject=(pattern.victim, event.subject))


def _is_backup(ability: Ability) -> bool:
    return isinstance(ability, Keyword) and ability.name == "backup"


@perform.register
def _back_up(effect: keyworded.BackUp, context: Context) -> None:
    game = context.game
    printed = game.copiable(context.source).abilities
    if not any(map(_is_backup, printed)):  # 702.165d: it has since been turned face down, or become a copy.
        printed = game[context.source].printed.abilities
    below = tuple(one for one in dropwhile(lambda one: not _is_backup(one), printed) if not _is_backup(one))
    if below and (others := tuple(one for one in present_permanents(effect.who, context) if one != context.source)):
        perform(flow.Apply(refs.Exactly(others), (changes.Gain(below),), flow.THIS_TURN), context)


@perform.register
def _remove_damage(effect: keyworded.RemoveDamage, context: Context) -> None:
    game = context.game
    for one in present_permanents(effect.what, context):
        game.say(DAMAGE_REMOVED, one)
        game.put(game[one]._replace(damage=0, deathtouched=False))


@propose.register
def _mark(effect: keyworded.Mark, context: Context) -> list[Event]:
    things = [one for one in present(effect.what, context) if context.game[one].zone is Zone.BATTLEFIELD]
    actor = context.you if effect.what == refs.THIS else context.source
    return [Event(verb=Verb.KEYWORD_ACTION, actor=actor, subject=one, detail=effect.deed) for one in things]


@match.register
def _resolved(pattern: keyworded.Resolved, event: Event, context: Context) -> Seen:
    return match(pattern.event, event, context) if event.verb is Verb.RESOLVE else None


@perform.register
def _haunt(effect: keyworded.Haunt, context: Context) -> None:
    game = context.game
    perform(actions.Put(refs.THIS, Zone.EXILE, origin=Zone.GRAVEYARD), context)
    for card in present(refs.THIS, context):
        for victim in present(effect.victim, context) if game[card].zone is Zone.EXILE else ():
            game.say(HAUNTS, card, victim)
            game.state.linked[card, keyworded.HAUNTED] = (victim,)


@fits.register
def _cast_this_turn(wanted: keyworded.CastThisTurn, entity: Id, context: Context) -> bool:
    arrived = any(isinstance(event, Move) and event.new == entity for event in context.game.this_turn)
    return arrived and fits(filters.CastFrom(), entity, context)


@perform.register
def _offer(effect: keyworded.Offer, context: Context) -> None:
    action = effect.action.format(context.game.name(context.source))
    names_object = ("object",) * bool(find(effect, refs.Choose))
    words = (*effect.yes, *names_object)
    agreed = possible(effect.effect, context) and ask.yes_or_no(
        context.game, context.actor, action, context.source, effect.usual, words=words, declining=effect.no
    )
    if agreed:
        perform(effect.effect, context)
    context.did = agreed


@perform.register
def _keep_materials(effect: keyworded.KeepMaterials, context: Context) -> None:
    game = context.game
    exiled = [event for event in context.frame.done if isinstance(event, Move) and event.to is Zone.EXILE]
    for crafted in present_permanents(refs.THIS, context):
        game.state.linked[crafted, "exiled"] = tuple(one.new for one in exiled if one.subject != context.source)
        game.changed()
