"""Which events fit each pattern."""

from engine.abilities import patterns
from engine.abilities.node import Filter
from engine.abilities.terms import Verb, Zone
from engine.game import events
from engine.game.context import Context, Match, Mismatch, fits, holds, match
from engine.game.event import Event
from engine.game.objects import NOBODY, Id

Seen = Match | Mismatch | None


def fill_roles(context: Context, **roles: tuple[Filter | None, Id]) -> Seen:
    """A match if each role's holder fits its filter."""
    for wanted, entity in roles.values():
        if wanted is not None and (entity == NOBODY or not fits(wanted, entity, context)):
            return Mismatch(wanted, entity)
    return Match({role: entity for role, (_, entity) in roles.items()})


@match.register
def _does(pattern: patterns.Does, event: Event, context: Context) -> Seen:
    if event.verb is not pattern.verb or pattern.detail not in (None, event.detail):
        return None
    subject = event.new if isinstance(event, events.Move) and event.to is Zone.BATTLEFIELD else event.subject
    return fill_roles(context, actor=(pattern.actor, event.actor), subject=(pattern.subject, subject))


@match.register
def _moves(pattern: patterns.Moves, event: Event, context: Context) -> Seen:
    if (
        not isinstance(event, events.Move)
        or pattern.origin not in (None, event.origin)
        or pattern.to not in (None, event.to)
    ):
        return None
    game = context.game
    proposed = event.subject in game.state.objects
    if game[event.subject].is_ability or (event.to is Zone.OUTSIDE and event.origin is not Zone.BATTLEFIELD):
        return None
    as_it_will_be = event.to is Zone.BATTLEFIELD and pattern.to is Zone.BATTLEFIELD
    subject = event.new if as_it_will_be or not (proposed or pattern.looks_back) else event.subject
    return fill_roles(context, subject=(pattern.subject, subject), owner=(pattern.owner, game[event.subject].owner))


@match.register
def _begins(pattern: patterns.Begins, event: Event, context: Context) -> Seen:
    if not isinstance(event, events.StepBegins) or event.step not in pattern.steps:
        return None
    if pattern.whose is None and event.actor != context.game.state.active:
        return None  # 805.4d: once for the team
    return fill_roles(context, actor=(pattern.whose, event.actor))


@match.register
def _unblocked(pattern: patterns.Unblocked, event: Event, context: Context) -> Seen:
    if not isinstance(event, events.NotBlocked):
        return None
    return fill_roles(context, actor=(pattern.attacker, event.actor), subject=(pattern.defender, event.subject))


@match.register
def _chapter(pattern: patterns.Chapter, event: Event, context: Context) -> Seen:
    if (event.verb, event.detail, event.subject) != (Verb.PUT_COUNTERS, "lore", context.source):
        return None
    now = context.game[event.subject].counters.get("lore", 0)
    return Match({}) if now - event.amount < pattern.number <= now else None


@match.register
def _state(pattern: patterns.Whenever, event: Event, context: Context) -> Seen:
    return None


@match.register
def _one_or_more(pattern: patterns.OneOrMore, event: Event, context: Context) -> Seen:
    return match(pattern.event, event, context)


@match.register
def _while(pattern: patterns.While, event: Event, context: Context) -> Seen:
    seen = match(pattern.event, event, context)
    if not isinstance(seen, Match):
        return seen
    inner = Context(context.game, context.frame)
    for role, entity in seen.roles.items():
        inner.name(role, (entity,))
    return seen if holds(pattern.condition, inner) else Mismatch(pattern.condition)


@match.register
def _nth(pattern: patterns.Nth, event: Event, context: Context) -> Seen:
    seen = match(pattern.event, event, context)
    if not isinstance(seen, Match):
        return seen
    alike = [
        one
        for one in context.game.this_turn
        if one.actor == event.actor and isinstance(match(pattern.event, one, context), Match)
    ]
    place = alike.index(event) if event in alike else len(alike)
    return seen if place + 1 == pattern.number else None


@match.register
def _any_event(pattern: patterns.AnyEvent, event: Event, context: Context) -> Seen:
    each = [match(one, event, context) for one in pattern.events]
    return next((seen for seen in each if isinstance(seen, Match)), None) or next((seen for seen in each if seen), None)
