"""Replacement effects that change which tokens are created, and how many (614.16)."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import cast

from engine.abilities import filters, replacements
from engine.abilities.actions import Create
from engine.abilities.node import Filter
from engine.abilities.terms import Verb, Zone
from engine.effects.matching import Seen, fill_roles
from engine.game.context import Context, Rewritten, fits, match, propose, rewritten
from engine.game.event import Event
from engine.game.events import CreateTokens
from engine.rules.replacement import Creation, creation_of


def _is_of(kind: Filter, tokens: CreateTokens, context: Context) -> bool:
    """By the characteristics that the token is created with, before any continuous effect (701.7b)."""
    if kind == filters.ANYTHING:
        return True
    with context.game.trying():
        token = context.game.create(tokens.token, tokens.actor, Zone.OUTSIDE)
        return fits(kind, token.id, context)


def _parts(event: Event) -> tuple[CreateTokens, ...]:
    return cast(Creation, event).parts


def _as(event: Event, parts: Iterable[CreateTokens]) -> Rewritten:
    return Rewritten([replace(creation_of(tuple(parts)), replaced_by=event.replaced_by)])


def _like(model: CreateTokens, tokens: Sequence[Create], context: Context, times: int = 1) -> list[CreateTokens]:
    """The new tokens come in the way that the effect said, such as tapped."""
    made = [event for one in tokens for event in propose(one, context) if isinstance(event, CreateTokens)]
    entry = model.entry._replace(attached_to=None, face=None)
    return [replace(model, token=one.token, amount=one.amount * times, entry=entry) for one in made]


@match.register
def _creates(pattern: replacements.Creates, event: Event, context: Context) -> Seen:
    if not isinstance(event, Creation) or not any(_is_of(pattern.kind, one, context) for one in event.parts):
        return None
    return fill_roles(context, actor=(pattern.creator, event.actor))


@rewritten.register
def _multiply(rewrite: replacements.MultiplyTokens, event: Event, context: Context) -> Rewritten:
    parts = (
        replace(one, amount=one.amount * rewrite.times) if _is_of(rewrite.kind, one, context) else one
        for one in _parts(event)
    )
    return _as(event, parts)


@rewritten.register
def _add(rewrite: replacements.AddTokens, event: Event, context: Context) -> Rewritten:
    return _as(event, [*_parts(event), *_like(_parts(event)[0], rewrite.tokens, context)])


@rewritten.register
def _swap(rewrite: replacements.SwapTokens, event: Event, context: Context) -> Rewritten:
    parts = [
        new
        for old in _parts(event)
        for new in (_like(old, rewrite.tokens, context, old.amount) if _is_of(rewrite.kind, old, context) else [old])
    ]
    return _as(event, parts) if parts else Rewritten([])


@match.register
def _first_tokens(pattern: replacements.FirstTokens, event: Event, context: Context) -> Seen:
    earlier = any(one.verb is Verb.CREATE and one.actor == event.actor for one in context.game.this_turn)
    return None if earlier else match(pattern.event, event, context)
