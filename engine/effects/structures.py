"""Flipping, anchor words, read ahead, and the parts of craft and encore."""

from dataclasses import replace
from itertools import cycle

from engine.abilities import filters, flow, patterns, refs, structures
from engine.abilities.ability import Triggered, expand
from engine.abilities.node import find
from engine.abilities.rule_changes import Must
from engine.abilities.terms import Verb, Zone
from engine.effects.matching import Seen, fill_roles
from engine.game import ask
from engine.game.choices import Number, Option, Topic
from engine.game.context import (
    Context,
    Rewritten,
    holds,
    match,
    perform,
    present,
    present_permanents,
    propose,
    rewritten,
)
from engine.game.errors import Unsupported
from engine.game.event import Event
from engine.game.events import Move
from engine.game.game import Game
from engine.game.trace import Phrase
from engine.game.wording.events import tell
from engine.rules.commit import commit
from engine.rules.durations import begin_effect
from engine.rules.state_based import chapters

_FLIPS = Phrase("event", "{0} flips.", "710.2", "deciding")


class Flipping(Event):
    verb: Verb = Verb.KEYWORD_ACTION
    detail: str = "flip"


@propose.register
def _flip(effect: structures.Flip, context: Context) -> list[Event]:
    game, things = context.game, present_permanents(effect.what, context)
    for one in things:
        if game[one].card.layout != "flip" or game.copiable(one).name != game[one].card.face(game[one].face).name:
            raise Unsupported(game.name(one), "flipping a copy of a flip card")
    return [Flipping(actor=context.actor, subject=one) for one in things if game[one].face != 1]


@commit.register
def _flipped(event: Flipping, game: Game) -> None:
    game.put(game[event.subject]._replace(face=1))


@tell.register
def _tell_flip(event: Flipping, game: Game) -> int:
    return game.say(_FLIPS, event.subject, event=event)


@perform.register
def _choose_anchor(effect: structures.ChooseAnchor, context: Context) -> None:
    game, source = context.game, context.source
    choices = [(Option(word, words=(word.lower(), word.lower().removesuffix("s"))), word) for word in effect.words]
    game.state.chosen[source, "anchor"] = ask.one_of(game, context.actor, f"for {game.name(source)}", choices, source)
    game.changed()


@holds.register
def _anchor_is(condition: structures.AnchorIs, context: Context) -> bool:
    return context.game.state.chosen.get((context.source, "anchor")) == condition.word


@rewritten.register
def _read_ahead(rewrite: structures.ReadAhead, event: Event, context: Context) -> Rewritten:
    if not isinstance(event, Move):
        return Rewritten([event])
    game, saga = context.game, event.new
    triggers = (one for one in expand(game.view(saga).abilities) if isinstance(one, Triggered))
    final = max((chapter.number for one in triggers for chapter in find(one, patterns.Chapter)), default=1)
    prompt = f"as the chapter that {game.name(saga)} starts on"
    chapter = game.chooser.number(Number(context.you, Topic.NUMBER, prompt, 1, 1, final, saga))
    # Every Saga gets its first lore counter anyway.
    counters = (*event.entry.counters, *[("lore", chapter - 1)] * (chapter > 1))
    return Rewritten([replace(event, entry=event.entry._replace(counters=counters))])


@perform.register
def _keep_materials(effect: structures.KeepMaterials, context: Context) -> None:
    game = context.game
    exiled = [event for event in context.frame.done if isinstance(event, Move) and event.to is Zone.EXILE]
    for crafted in present_permanents(refs.THIS, context):
        game.state.linked[crafted, "exiled"] = tuple(one.new for one in exiled if one.subject != context.source)
        game.changed()


@perform.register
def _attack_an_opponent_each(effect: structures.AttackAnOpponentEach, context: Context) -> None:
    game = context.game
    for token, opponent in zip(present(effect.tokens, context), cycle(game.opponents(context.you))):
        must = Must(Verb.ATTACK, filters.Is(refs.Exactly((opponent,))))
        begin_effect(game, context.frame, refs.Exactly((token,)), (must,), flow.THIS_TURN)


@match.register
def _final_chapter(pattern: structures.FinalChapterResolves, event: Event, context: Context) -> Seen:
    game = context.game
    stacked = game[event.subject].stacked if isinstance(event, Move) and event.verb is Verb.RESOLVE else None
    if stacked is None or not (own := chapters(stacked.frame.ability)):
        return None
    saga = stacked.frame.source
    last = max((number for ability in expand(game.view(saga).abilities) for number in chapters(ability)), default=0)
    return fill_roles(context, subject=(pattern.saga, saga)) if last in own else None
