"""The events contained in other events, each of which can be replaced in its turn (616.1g)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import singledispatch

from engine.abilities.damage import EXCESS
from engine.abilities.keyworded import Toxic
from engine.abilities.replacements import DealtAsThough
from engine.abilities.terms import Verb, Zone
from engine.game import events, limits
from engine.game.context import Match, count, match
from engine.game.event import Event
from engine.game.events import CounterChange, Damage
from engine.game.game import Game, is_player
from engine.game.objects import Id
from engine.rules.commit import MarkDamage
from engine.rules.in_force import rules_of, rules_on
from engine.rules.merging import separate
from engine.rules.moving import move, with_entry_choices

_COUNTED_DOWN = (("Planeswalker", "loyalty"), ("Battle", "defense"))
Unfolded = tuple[Sequence[Event], Sequence[Event]]
"""What happens as it is, and what is proposed next."""


@singledispatch
def unfold(event: Event, game: Game) -> Unfolded:
    return [event], []


@unfold.register
def _destroy(event: events.Destroy, game: Game) -> Unfolded:
    return [], [move(game, event.subject, Zone.GRAVEYARD, Verb.DESTROY, event.actor, rule=event.rule)]


@unfold.register
def _draw(event: events.Draw, game: Game) -> Unfolded:
    library = game.zone(Zone.LIBRARY, event.actor)
    if not library:
        return [events.FailedDraw(actor=event.actor)], []
    return [], [replace(move(game, library[-1], Zone.HAND, Verb.DRAW, event.actor), detail=event.detail)]


@unfold.register
def _create(event: events.CreateTokens, game: Game) -> Unfolded:
    limits.check(tokens=event.amount)
    tokens = [game.create(event.token, event.actor, Zone.OUTSIDE) for _ in range(event.amount)]
    for token in tokens:
        game.put(token._replace(token=True))
    return [], [move(game, token.id, Zone.BATTLEFIELD, Verb.CREATE, event.actor, event.entry) for token in tokens]


@unfold.register
def _move(event: events.Move, game: Game) -> Unfolded:
    settled = with_entry_choices(game, event) if event.to is Zone.BATTLEFIELD else event
    if settled is None or settled.to is not event.to:
        return [], [settled] if settled else []
    host = game[event.subject].attached_to
    worn = event.origin is Zone.BATTLEFIELD and host is not None and game.is_a(event.subject, "Equipment")
    itself = [settled, *[Event(verb=Verb.UNATTACH, actor=event.subject, subject=host or 0)] * worn]  # 701.3d
    itself += separate(game, settled)
    totals: dict[str, int] = {}
    for kind, amount in settled.entry.counters if settled.to in (Zone.BATTLEFIELD, Zone.EXILE) else ():
        totals[kind] = totals.get(kind, 0) + amount
    if settled.to is Zone.EXILE:
        return [*itself, *_put_counters(settled, totals)], []
    return itself, _put_counters(settled, totals)  # 122.6


def _put_counters(event: events.Move, totals: dict[str, int]) -> list[Event]:
    actor = event.entry.controller
    return [
        events.CounterChange(
            verb=Verb.PUT_COUNTERS, actor=actor, subject=event.new, detail=kind, amount=amount, source=event.new
        )
        for kind, amount in totals.items()
    ]


@unfold.register
def _phase(event: events.StatusChange, game: Game) -> Unfolded:
    """702.26g: what is attached phases with its host."""
    if event.verb not in (Verb.PHASE_OUT, Verb.PHASE_IN):
        return [event], []
    worn = [one for one in game.zone(Zone.BATTLEFIELD) if game[one].attached_to == event.subject]
    return [event], [replace(event, subject=one) for one in worn if game.exists(one) == (event.verb is Verb.PHASE_OUT)]


def excess_damage(game: Game, to: Id, dealt: Sequence[Event]) -> int:
    """120.10: how much of this damage, all dealt to a permanent at one time, is more than it takes."""
    thing, view, enough = game[to], game.view(to), []
    if "Creature" in view.types:
        lethal = max(0, view.toughness - thing.damage)
        enough.append(min(lethal, 1) if any(game.view(one.actor).has("deathtouch") for one in dealt) else lethal)
    enough += [thing.counters.get(kind, 0) for card_type, kind in _COUNTED_DOWN if card_type in view.types]
    return max(0, sum(one.amount for one in dealt) - min(enough)) if enough else 0


def _excess(game: Game, dealt: Sequence[events.Damage]) -> Iterator[Event]:
    for to in dict.fromkeys(event.subject for event in dealt if not is_player(event.subject)):
        blows = [event for event in dealt if event.subject == to]
        if amount := excess_damage(game, to, blows):
            for detail in (EXCESS, f"{blows[0].detail} {EXCESS}"):
                yield Event(verb=Verb.KEYWORD_ACTION, actor=blows[0].actor, subject=to, amount=amount, detail=detail)


def damage_results(game: Game, dealt: Sequence[events.Damage]) -> Iterator[Event]:
    """120.3, for damage dealt at the same time."""
    lost: dict[Id, int] = {}
    gained: dict[Id, int] = {}
    for event in dealt:
        source, amount, to = game.view(event.actor), event.amount, event.subject
        dealer = game.controller(event.actor)
        if source.has("lifelink"):
            gained[event.actor] = gained.get(event.actor, 0) + amount
        if is_player(to):
            if dealt_with(game, event, "infect"):
                yield events.CounterChange(
                    verb=Verb.PUT_COUNTERS, actor=dealer, subject=to, detail="poison", amount=amount, rule="120.3b"
                )
            else:
                lost[to] = lost.get(to, 0) + amount
            continue
        for card_type, kind in _COUNTED_DOWN:
            if game.is_a(to, card_type):
                yield events.CounterChange(
                    verb=Verb.REMOVE_COUNTERS,
                    subject=to,
                    detail=kind,
                    amount=min(amount, game[to].counters.get(kind, 0)),
                )
        if game.is_a(to, "Creature"):
            withers = dealt_with(game, event, "wither") or dealt_with(game, event, "infect")
            if withers:
                yield events.CounterChange(
                    verb=Verb.PUT_COUNTERS, actor=dealer, subject=to, detail="-1/-1", amount=amount, rule="120.3d"
                )
            yield MarkDamage(
                subject=to, amount=0 if withers else amount, detail="deathtouch" * source.has("deathtouch")
            )
    yield from _excess(game, dealt)
    for player, amount in lost.items():
        yield events.LifeChange(verb=Verb.LOSE_LIFE, actor=player, amount=amount, detail="damage")
    for dealer, amount in gained.items():
        yield events.LifeChange(verb=Verb.GAIN_LIFE, actor=game.controller(dealer), amount=amount, rule="702.15b")


def dealt_with(game: Game, damage: Event, keyword: str) -> bool:
    """Whether the damage has the results of a source with this keyword."""
    return game.view(damage.actor).has(keyword) or any(
        found.rule.keyword == keyword and isinstance(match(found.rule.event, damage, found.context), Match)
        for found in rules_of(game, DealtAsThough)
    )


def toxic_results(game: Game, dealt: Sequence[Damage]) -> Iterator[CounterChange]:
    totals: dict[tuple[int, int], int] = {}
    for source, player in dict.fromkeys((one.actor, one.subject) for one in dealt if one.detail == "combat"):
        if is_player(player):
            value = sum(count(found.rule.amount, found.context) for found in rules_on(game, source, Toxic))
            key = game.controller(source), player
            totals[key] = totals.get(key, 0) + value
    for (giver, player), total in totals.items():
        yield CounterChange(
            verb=Verb.PUT_COUNTERS, actor=giver, subject=player, detail="poison", amount=total, rule="702.164c"
        )
