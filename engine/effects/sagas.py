"""Read ahead (702.155), and the final chapter of a Saga (714.2e)."""

from dataclasses import replace

from engine.abilities import patterns, sagas
from engine.abilities.ability import Triggered, expand
from engine.abilities.node import find
from engine.abilities.terms import Verb
from engine.effects.matching import Seen, fill_roles
from engine.game.choices import Number, Topic
from engine.game.context import Context, Rewritten, match, rewritten
from engine.game.event import Event
from engine.game.events import Move
from engine.rules.state_based import chapters


@rewritten.register
def _read_ahead(rewrite: sagas.ReadAhead, event: Event, context: Context) -> Rewritten:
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


@match.register
def _final_chapter(pattern: sagas.FinalChapterResolves, event: Event, context: Context) -> Seen:
    game = context.game
    stacked = game[event.subject].stacked if isinstance(event, Move) and event.verb is Verb.RESOLVE else None
    if stacked is None or not (own := chapters(stacked.frame.ability)):
        return None
    saga = stacked.frame.source
    last = max((number for ability in expand(game.view(saga).abilities) for number in chapters(ability)), default=0)
    return fill_roles(context, subject=(pattern.saga, saga)) if last in own else None
