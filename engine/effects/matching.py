"""Which events fit each pattern."""

from itertools import takewhile

from engine.abilities import filters, patterns, refs
from engine.abilities.node import Filter
from engine.abilities.patterns import RevealedAsDrawn
from engine.abilities.terms import Step, Verb, Zone
from engine.effects.filtering import COMPARE, counters_on
from engine.game import events
from engine.game.context import Context, Match, Mismatch, fits, holds, match, select
from engine.game.event import Event
from engine.game.events import Damage, Move
from engine.game.objects import NOBODY, Casting, Id
from engine.rules.triggering import with_first_role

Seen = Match | Mismatch | None
_DOER = refs.Bound(patterns.FIRST_ROLE)


def fill_roles(context: Context, **roles: tuple[Filter | None, Id]) -> Seen:
    """A match if each role's holder fits its filter."""
    first = NOBODY
    for wanted, entity in roles.values():
        if wanted is None:
            continue
        first = entity if first == NOBODY else first
        if entity != NOBODY and _DOER in wanted.below:
            context = Context(context.game, context.frame)
            context.name(patterns.FIRST_ROLE, (first,))
        if entity == NOBODY or not fits(wanted, entity, context):
            return Mismatch(wanted, entity)
    return Match({role: entity for role, (_, entity) in roles.items()})


@match.register
def _does(pattern: patterns.Does, event: Event, context: Context) -> Seen:
    if event.verb is not pattern.verb or pattern.detail not in (None, event.detail):
        return None
    subject = event.new if isinstance(event, events.Move) and event.to is Zone.BATTLEFIELD else event.subject
    if pattern.passive:
        return fill_roles(context, subject=(pattern.subject, subject), actor=(pattern.actor, event.actor))
    return fill_roles(context, actor=(pattern.actor, event.actor), subject=(pattern.subject, subject))


@match.register
def _moves(pattern: patterns.Moves, event: Event, context: Context) -> Seen:
    if (
        not isinstance(event, events.Move)
        or pattern.origin not in (None, event.origin)
        or pattern.to not in (None, event.to)
        or event.origin is pattern.not_from
        or event.to is pattern.not_to
    ):
        return None
    game = context.game
    proposed = event.subject in game.state.objects
    if game[event.subject].is_ability or (event.to is Zone.OUTSIDE and event.origin is not Zone.BATTLEFIELD):
        return None
    as_it_will_be = event.to is Zone.BATTLEFIELD and pattern.to is Zone.BATTLEFIELD
    named_before = isinstance(pattern.subject, filters.Is) and isinstance(pattern.subject.ref, refs.Bound)
    as_it_was = proposed or pattern.looks_back or named_before
    subject = event.subject if as_it_was and not as_it_will_be else event.new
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
    entered = (isinstance(one, events.Move) and one.new == context.source for one in context.game.this_turn)
    if now != pattern.number and context.game.view(context.source).has("read ahead") and any(entered):
        return None  # 702.155a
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
    for role, entity in with_first_role(pattern, seen).items():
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
    return seen if place + 1 == pattern.number or (pattern.or_later and place >= pattern.number) else None


@match.register(patterns.FirstTime)
@match.register(patterns.EachOne)
def _counted_by_the_trigger(pattern: patterns.Qualified, event: Event, context: Context) -> Seen:
    return match(pattern.event, event, context)


@match.register
def _sized(pattern: patterns.Sized, event: Event, context: Context) -> Seen:
    return match(pattern.event, event, context) if COMPARE[pattern.comparison](event.amount, pattern.size) else None


@match.register
def _from(pattern: patterns.From, event: Event, context: Context) -> Seen:
    moved = isinstance(event, events.Move) and event.origin is pattern.zone
    return match(pattern.event, event, context) if moved else None


@match.register
def _unnamed(pattern: patterns.Unnamed, event: Event, context: Context) -> Seen:
    seen = match(pattern.event, event, context)
    return Match({}) if isinstance(seen, Match) else seen


@match.register
def _concerning(pattern: patterns.Concerning, event: Event, context: Context) -> Seen:
    seen = match(pattern.event, event, context)
    if not isinstance(seen, Match):
        return seen
    return Match({**seen.roles, "subject": next(iter(select(pattern.what, context)), NOBODY)})


@match.register
def _reaches(pattern: patterns.Reaches, event: Event, context: Context) -> Seen:
    seen = match(pattern.event, event, context)
    if not isinstance(seen, Match):
        return seen
    now = counters_on(context.game, event.subject, event.detail)
    return seen if now - event.amount < pattern.number <= now else None  # 122.7


@match.register
def _extra_draw(pattern: patterns.ExtraDraw, event: Event, context: Context) -> Seen:
    game, seen = context.game, match(pattern.event, event, context)
    if not isinstance(seen, Match) or game.state.step is not Step.DRAW or not game.is_active(event.actor):
        return seen
    this_step = takewhile(lambda one: not isinstance(one, events.StepBegins), reversed(game.this_turn))
    draws = [one for one in this_step if one.verb is Verb.DRAW and one.actor == event.actor]
    return seen if draws and draws[-1] is not event else None


@match.register
def _caused_by(pattern: patterns.CausedBy, event: Event, context: Context) -> Seen:
    game, seen = context.game, match(pattern.event, event, context)
    if not isinstance(seen, Match):
        return seen
    causes = (
        one for one in reversed(game.stack) if (stacked := game[one].stacked) and stacked.frame.source == event.source
    )
    # 609.1: an effect that is only stated, with no card for it, is still that of a spell or ability.
    is_stated = event.source != NOBODY and game[event.source].zone is Zone.OUTSIDE
    cause = next(causes, event.source if is_stated else NOBODY)
    if cause == NOBODY or not fits(pattern.cause, cause, context):
        return Mismatch(pattern.cause, cause)
    return Match({**seen.roles, "causer": game.controller(cause)})


@match.register
def _puts_onto(pattern: patterns.PutsOnto, event: Event, context: Context) -> Seen:
    if not isinstance(event, events.Move) or event.to is not Zone.BATTLEFIELD:
        return None
    player = event.entry.controller if event.actor == NOBODY else event.actor
    return fill_roles(context, actor=(pattern.player, player), subject=(pattern.what, event.new))


@match.register
def _nth_of_all(pattern: patterns.NthOfAll, event: Event, context: Context) -> Seen:
    seen = match(pattern.event, event, context)
    if not isinstance(seen, Match):
        return seen
    earlier = takewhile(lambda one: one is not event, context.game.this_turn)
    return (
        seen
        if sum(isinstance(match(pattern.event, one, context), Match) for one in earlier) + 1 == pattern.number
        else None
    )


@match.register
def _assault(pattern: patterns.Assault, event: Event, context: Context) -> Seen:
    if event.verb is not Verb.ATTACK:
        return None
    return fill_roles(
        context,
        player=(pattern.player, context.game.controller(event.actor)),
        subject=(pattern.defender, event.subject),
        actor=(pattern.attacker, event.actor),
    )


@match.register
def _meets(pattern: patterns.Meets, event: Event, context: Context) -> Seen:
    if event.verb is not Verb.BLOCK:
        return None
    seen = fill_roles(context, actor=(pattern.one, event.actor), subject=(pattern.other, event.subject))
    if isinstance(seen, Match):
        return seen
    return fill_roles(context, actor=(pattern.one, event.subject), subject=(pattern.other, event.actor))


@match.register
def _expends(pattern: patterns.Expends, event: Event, context: Context) -> Seen:
    if event.verb is not Verb.CAST:
        return None

    def spent(cast: Event) -> int:
        return (context.game[cast.subject].casting or Casting()).total

    earlier = takewhile(lambda one: one is not event, context.game.this_turn)
    before = sum(spent(one) for one in earlier if one.verb is Verb.CAST and one.actor == event.actor)
    if not before < pattern.mana <= before + spent(event):
        return None
    return fill_roles(context, actor=(pattern.player, event.actor))


@match.register
def _any_event(pattern: patterns.AnyEvent, event: Event, context: Context) -> Seen:
    each = [match(one, event, context) for one in pattern.events]
    return next((seen for seen in each if isinstance(seen, Match)), None) or next((seen for seen in each if seen), None)


@match.register
def _at_least(pattern: patterns.DamageOfAtLeast, event: Event, context: Context) -> Seen:
    seen, log = match(pattern.event, event, context), context.game.state.log
    if not isinstance(seen, Match):
        return seen
    if event not in log:
        return None
    # Damage dealt at one time stands together in the log, ahead of its results.
    place = log.index(event)
    batch = [*takewhile(_is_damage, reversed(log[:place])), *takewhile(_is_damage, log[place:])]
    alike = [
        one
        for one in batch
        if all(getattr(one, role) == getattr(event, role) for role in pattern.per)
        and isinstance(match(pattern.event, one, context), Match)
    ]
    first = min(alike, key=log.index) is event
    return seen if first and sum(one.amount for one in alike) >= pattern.least else None


def _is_damage(event: Event) -> bool:
    return isinstance(event, Damage)


@match.register
def _revealed_as_drawn(pattern: RevealedAsDrawn, event: Event, context: Context) -> Seen:
    game = context.game
    if not isinstance(event, Move) or event.verb is not Verb.DRAW or event.actor != context.you:
        return None
    draws = (one for one in game.this_turn if isinstance(one, Move) and one.verb is Verb.DRAW)
    if next(one for one in draws if one.actor == event.actor).new != event.new:
        return None
    seen = fill_roles(context, subject=(pattern.card, event.new))
    if pattern.optional and isinstance(seen, Match):
        game.assumed[f"{game.name(event.new)} is revealed as it is drawn."] = None
    return seen
