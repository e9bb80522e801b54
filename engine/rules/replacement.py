"""Applying replacement and prevention effects to one proposed event (614-616)."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, cast

from engine.abilities import amounts, filters, patterns, refs, replacements
from engine.abilities.ability import Static, expand
from engine.abilities.node import Effect, Rewrite, find, walk
from engine.abilities.replacements import Replace
from engine.abilities.terms import Verb, Zone
from engine.game import ask, limits
from engine.game.board import InForce
from engine.game.choices import Option, Topic
from engine.game.context import Context, Match, Mismatch, applicable, in_force, match, perform, rewritten
from engine.game.errors import LimitExceeded
from engine.game.event import Event
from engine.game.events import CreateTokens, LifeChange, Move
from engine.game.game import Game
from engine.game.objects import NOBODY, Frame, Id
from engine.game.trace import Miss
from engine.game.wording import events as say
from engine.rules.in_force import Found, forbidden, rules_of
from engine.rules.moving import affected_player, foresee

_WORDED_APART = (replacements.Prevent, replacements.RegenerationShield)


class FollowUp(NamedTuple):
    """What a replacement effect does besides changing the event."""

    effect: Effect
    frame: Frame
    replaced_by: frozenset[object]
    cause: int | None
    occasion: object = None
    """Equal for those that are one and the same."""


class Intent(Event):
    """An action is about to be taken as a whole (121.2a). It is only ever replaced; its parts are what happen."""

    verb: Verb = Verb.KEYWORD_ACTION
    deed: str


class LifeLost(LifeChange):
    """Life lost to damage, by a player who gains some in the same event."""

    regained: int


class Creation(Event):
    """All the tokens that one player creates at once, which are one event to a replacement effect."""

    verb: Verb = Verb.KEYWORD_ACTION
    parts: tuple[CreateTokens, ...]


def creation_of(parts: tuple[CreateTokens, ...]) -> Creation:
    first, total = parts[0], sum(one.amount for one in parts)
    return Creation(actor=first.actor, amount=total, source=first.source, replaced_by=first.replaced_by, parts=parts)


def cant_be_prevented(game: Game, damage: Event, or_redirected: bool = False) -> bool:
    """615.12"""
    return (not or_redirected and forbidden(game, Verb.PREVENT, NOBODY, damage.actor) is not None) or any(
        isinstance(match(found.rule.event, damage, found.context), Match)
        for found in rules_of(game, replacements.Unpreventable)
        if found.rule.fixed or not or_redirected
    )


Only = Callable[[Found[Replace]], bool]


def replace_event(game: Game, event: Event, follow_ups: list[FollowUp], only: Only | None = None) -> list[Event]:
    """What happens instead of the event, once every applicable effect has had one chance (616.1f)."""
    if Replace not in game.board.rules and not isinstance(event, Move) and event.verb is not Verb.PUT_COUNTERS:
        return [event]
    replaced = replace_once(game, event, follow_ups, lambda one: replace_event(game, one, follow_ups, only), only)
    return [_commander_goes_home(game, event)] if replaced is None else replaced


def replace_once(
    game: Game,
    event: Event,
    follow_ups: list[FollowUp],
    go_on: Callable[[Event], list[Event]],
    only: Only | None = None,
) -> list[Event] | None:
    """Apply one effect, and pass each resulting event through `go_on`. None if no effect applies."""
    candidates = list(filter(only, _candidates(game, event)))
    if not candidates:
        return None
    if len(event.replaced_by) + len(candidates) > (most := limits.REPLACEMENTS_OF_ONE_EVENT):
        raise LimitExceeded(f"More than the limit of {most} replacement effects would apply to one event.")
    found = _choose(game, event, candidates)
    event = replace(event, replaced_by=event.replaced_by | {_key(found.origin)})
    context, rule = found.context, found.rule
    if rule.optional and not ask.yes_or_no(
        game, context.you, f"apply {game.name(context.source)}", context.source, words=("object",)
    ):
        return go_on(event)
    entry = game.cause
    if not (isinstance(rule.rewrite, _WORDED_APART) or found.text.startswith("Its ") or event.verb is Verb.ATTACK):
        entry = game.say(say.REPLACED, context.source, rule=found.cited, text=found.text)
    if rule.once:
        _use_up(found, event, follow_ups)
    numbers = {**context.frame.numbers, "effect": found.origin.timestamp or 0}
    context.frame = context.frame._replace(trigger=(event,), numbers=numbers)
    outcome = rewritten(rule.rewrite, event, context)
    results: list[Event] = []
    for changed in outcome.events:
        results += go_on(changed)
    if outcome.then is not None:
        moves = tuple(one for one in results if isinstance(one, Move))
        frame = context.frame._replace(trigger=moves or (event,), done=context.frame.done + outcome.done)
        key = _occasion(found, event, outcome.then)
        for earlier in [one for one in follow_ups if one.occasion == key]:
            follow_ups.remove(earlier)
            frame = frame._replace(
                trigger=earlier.frame.trigger + frame.trigger, done=earlier.frame.done + outcome.done
            )
        follow_ups.append(FollowUp(outcome.then, frame, event.replaced_by, entry, key))
    return results


def _use_up(found: Found[Replace], event: Event, follow_ups: list[FollowUp]) -> None:
    """A "next time" effect on damage covers all that is dealt at once (615.8), so it ends only afterwards."""
    expire = replacements.Expire(found.origin.timestamp)
    if event.verb is not Verb.DAMAGE:
        perform(expire, found.context)
    elif not (isinstance(found.rule.rewrite, replacements.Prevent) and cant_be_prevented(found.context.game, event)):
        follow_ups.insert(0, FollowUp(expire, found.context.frame, frozenset(), None))


def _occasion(found: Found[Replace], event: Event, then: Effect) -> object:
    """Damage dealt at once is one event, unless the effect tells its sources or its recipients apart."""
    if event.verb is not Verb.DAMAGE:
        return object()
    by_source = "actor" in dict(found.rule.event.roles) or refs.EVENT_ACTOR in walk(then)
    return _key(found.origin), by_source and event.actor, event.subject


def _key(origin: InForce) -> object:
    """Stays the same while an entering permanent's other abilities change."""
    return origin.key if origin.timestamp else (origin.key, origin.rule)


def _is_about_itself(rule: Replace) -> bool:
    return any(event.subject == filters.ITSELF for event in find(rule.event, patterns.Moves))


def _own_counter_rules(game: Game, entering: Id) -> list[InForce]:
    """614.12: what a permanent says about counters put on itself applies as it enters."""
    return [
        InForce(
            trait, refs.THIS, Frame(entering, game.controller(entering), ability), ability.only_if, (entering, place)
        )
        for place, ability in enumerate(expand(game.view(entering).abilities))
        if isinstance(ability, Static)
        for trait in ability.traits
        if isinstance(trait, Replace) and any(one.subject == filters.ITSELF for one in find(trait.event, patterns.Does))
    ]


def _candidates(game: Game, event: Event) -> list[Found[Replace]]:
    origins = game.board.rules.get(Replace, [])
    if isinstance(event, Move) and event.to is Zone.BATTLEFIELD:
        origins = origins + [own for own in foresee(game, event) if _is_about_itself(cast(Replace, own.rule))]
    elif event.verb is Verb.PUT_COUNTERS and event.subject in game.arriving:
        origins = origins + _own_counter_rules(game, event.subject)
    candidates = []
    game.spend(10 * len(origins))
    applied = event.replaced_by
    for origin in [one for one in origins if _key(one) not in applied] if applied else origins:
        frame, rule = origin.frame, cast(Replace, origin.rule)
        context = Context(game, frame._replace(trigger=(event,), done=frame.trigger + frame.done))
        found = Found(rule, context, origin)
        seen = match(rule.event, event, context)
        if seen is None:
            continue
        if isinstance(seen, Match):
            for role, entity in seen.roles.items():
                # A role that the pattern doesn't name stays that of the trigger that created the effect.
                if role not in frame.named or role in dict(rule.event.roles):
                    context.name(role, (entity,))
            if origin.only_if is not None and not in_force(origin.only_if, context):
                seen = Mismatch(origin.only_if)
            elif applicable(rule.rewrite, event, context):
                candidates.append(found)
        if isinstance(seen, Mismatch):
            game.misses.append(Miss(context.frame, event, seen.failed, seen.on, len(game.trace)))
    return candidates


def _usual_place(rewrite: Rewrite, event: Event) -> int:
    """The default order is the one that suits the affected player: the least damage, the most of anything else."""
    multiplies = isinstance(rewrite, replacements.MultiplyTokens) or (
        isinstance(rewrite, replacements.Resize) and isinstance(rewrite.amount, amounts.Product)
    )
    if event.verb is Verb.DAMAGE:
        return 1 if multiplies else 2 if isinstance(rewrite, replacements.Resize) else 0
    if isinstance(rewrite, replacements.SwapTokens):
        return 1
    return 2 * (multiplies or isinstance(rewrite, replacements.EntersUntapped))


def _choose(game: Game, event: Event, candidates: list[Found[Replace]]) -> Found[Replace]:
    first = min(found.rule.rewrite.order for found in candidates)
    candidates = [found for found in candidates if found.rule.rewrite.order == first]
    if len(candidates) == 1 or all(found.rule.rewrite.commutes for found in candidates):
        return candidates[0]
    candidates.sort(key=lambda found: _usual_place(found.rule.rewrite, event))
    entering = isinstance(event, Move) and event.to is Zone.BATTLEFIELD
    player = cast(Move, event).entry.controller if entering else affected_player(game, event.actor, event.subject)
    choices = [
        (
            Option(
                game.name(one.context.source),
                one.context.source,
                (one.text.lower(),),
                (one.rule, game.name(one.context.source)),
            ),
            one,
        )
        for one in candidates
    ]
    return ask.one_of(game, player, "to apply first", choices, event.subject, Topic.REPLACEMENT)


def _commander_goes_home(game: Game, event: Event) -> Event:
    """903.9b"""
    if not isinstance(event, Move) or event.to not in (Zone.HAND, Zone.LIBRARY) or event.verb is Verb.CREATE:
        return event
    thing = game[event.subject]
    if thing.identity in game.state.commanders and ask.yes_or_no(
        game, thing.owner, f"put {game.name(thing.id)} into the command zone", thing.id
    ):
        game.say(say.COMMANDER_HOME, thing.id)
        return replace(event, to=Zone.COMMAND)
    return event
