"""Putting, removing and moving counters (122)."""

from collections import Counter
from collections.abc import Mapping
from itertools import islice

from engine.abilities import actions, counters, flow, refs
from engine.abilities.node import Effect, Ref, walk
from engine.abilities.terms import Verb, Zone
from engine.effects.references import available
from engine.game import ask, events
from engine.game.choices import Division, Number, Topic
from engine.game.context import Context, count, known, number, perform, possible, present, propose
from engine.game.errors import Reason
from engine.game.event import Event
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Id
from engine.rules.announcing import divisions
from engine.rules.in_force import cant_get_counters


def counters_of(game: Game, entity: Id, kind: str | None = None) -> Mapping[str, int]:
    held = game.counters(entity)
    return held if kind is None else {name: many for name, many in held.items() if name == kind}


def counter_change(context: Context, entity: Id, kind: str, change: int) -> Event:
    verb = Verb.PUT_COUNTERS if change > 0 else Verb.REMOVE_COUNTERS
    return events.CounterChange(verb=verb, actor=context.actor, subject=entity, detail=kind, amount=abs(change))


def is_about_each(recipients: Ref) -> bool:
    """Whether `refs.EACH` in an amount is the recipient, and not what a surrounding "for each" is dealing with."""
    return isinstance(recipients, refs.All) and refs.EACH not in walk(recipients)


def _can_hold_counters(entity: Id, context: Context) -> bool:
    """A permanent that has died is a card that the effect wasn't about."""
    if is_player(entity) or (entity == context.source and context.game[entity].zone is Zone.STACK):
        return True
    return context.game[entity].zone in (Zone.BATTLEFIELD, Zone.EXILE, Zone.COMMAND)


def _holders(ref: Ref, context: Context) -> list[Id]:
    return [one for one in present(ref, context) if _can_hold_counters(one, context)]


def _total(ref: Ref, kind: str | None, context: Context) -> list[int]:
    """How many each possible holder has."""
    return [sum(counters_of(context.game, one, kind).values()) for one in available(ref, context) or ()]


def _picked(held: Mapping[str, int], amount: int | None, context: Context) -> Mapping[str, int]:
    """That many of the counters, the actor choosing the kind of each."""
    if amount is None or amount >= sum(held.values()):
        return held
    picked: Counter[str] = Counter()
    while picked.total() < amount:
        kinds = sorted(kind for kind in held if picked[kind] < held[kind])
        if len(kinds) == 1:
            picked[kinds[0]] += amount - picked.total()
        else:
            picked[ask.word(context.game, context.actor, "as the kind of counter", kinds, context.source)] += 1
    return picked


def _ask_number(context: Context, prompt: str, default: int, least: int, most: int) -> int:
    if least >= most:
        return most
    context.game.free_choices += 1
    return context.game.chooser.number(
        Number(context.actor, Topic.NUMBER, prompt, default, least, most, context.source)
    )


@propose.register
def _put(effect: actions.PutCounters, context: Context) -> list[Event]:
    each = is_about_each(effect.on) and refs.EACH in walk(effect.counters)
    kind, amount = effect.counters.kind, effect.counters.amount
    return [
        counter_change(context, one, kind, count(amount, context.about(one) if each else context))
        for one in _holders(effect.on, context)
    ]


@possible.register
def _put_possible(effect: actions.PutCounters, context: Context) -> bool:
    things = available(effect.on, context)
    able = (
        _can_hold_counters(one, context) and not cant_get_counters(context.game, one, effect.counters.kind)
        for one in things or ()
    )
    return things == [] or any(able)


@propose.register
def _put_one_kind(effect: counters.PutOneKind, context: Context) -> list[Event]:
    options, found = {option.kind: option for option in effect.options}, []
    for one in _holders(effect.on, context):
        kind = ask.word(context.game, context.actor, "as the kind of counter", list(options), context.source)
        found.append(counter_change(context, one, kind, count(options[kind].amount, context)))
    return found


@propose.register
def _remove(effect: actions.RemoveCounters, context: Context) -> list[Event]:
    holders = _holders(effect.on, context)
    amount = None if effect.amount is None else count(effect.amount, context)
    return [
        counter_change(context, one, kind, -many)
        for one in holders
        for kind, many in _picked(counters_of(context.game, one, effect.kind), amount, context).items()
    ]


@possible.register
def _remove_possible(effect: actions.RemoveCounters, context: Context) -> bool:
    needed = 0 if effect.amount is None else count(effect.amount, context)
    return any(held >= needed for held in _total(effect.on, effect.kind, context))


@propose.register
def _remove_among(effect: counters.RemoveAmong, context: Context) -> list[Event]:
    game, holders = context.game, _holders(effect.among, context)
    held = {one: sum(counters_of(game, one, effect.kind).values()) for one in holders}
    taken: Counter[Id] = Counter()
    for _ in range(min(count(effect.amount, context), sum(held.values()))):
        left = [one for one in holders if taken[one] < held[one]]
        topic = Topic.COST if context.paying else Topic.OBJECT
        taken.update(ask.some(game, context.actor, "to lose a counter", left, source=context.source, topic=topic))
    return [
        counter_change(context, one, kind, -many)
        for one, amount in taken.items()
        for kind, many in _picked(counters_of(game, one, effect.kind), amount, context).items()
    ]


@possible.register
def _remove_among_possible(effect: counters.RemoveAmong, context: Context) -> bool:
    return sum(_total(effect.among, effect.kind, context)) >= count(effect.amount, context)


@propose.register
def _add_or_remove(effect: counters.AddOrRemove, context: Context) -> list[Event]:
    game, found = context.game, []
    for one in _holders(effect.on, context):
        held = counters_of(game, one)
        for kind in held if effect.every_kind else _picked(held, 1, context):
            way = ask.word(game, context.actor, f"for a {kind} counter", ("add", "remove"), context.source)
            found.append(counter_change(context, one, kind, 1 if way == "add" else -1))
    return found


@propose.register
def _divide_now(effect: counters.DivideNow, context: Context) -> list[Event]:
    game, total = context.game, count(effect.amount, context)
    among = _holders(effect.among, context)
    if not among or not total:
        return []

    def why_not(shares: tuple[int, ...]) -> Reason | None:
        whole = min(shares) >= 0 and sum(shares) == total
        return None if whole else game.reason("Exactly {total} must be divided.", "608.2d", total=total)

    candidates = list(islice(divisions(total, len(among), 0), 16))
    prompt = f"for {game.name(context.source)}"
    shares = game.chooser.divide(Division(context.actor, prompt, total, among, candidates, why_not, context.source))
    pairs = list(zip(among, shares, strict=True))
    if effect.counter:
        return [counter_change(context, one, effect.counter, share) for one, share in pairs]
    return [
        events.Damage(actor=source, subject=one, amount=share)
        for source in known(effect.source, context)
        for one, share in pairs
    ]


@possible.register
def _divide_possible(effect: counters.DivideNow, context: Context) -> bool:
    return available(effect.among, context) is not None


@propose.register
def _move(effect: counters.MoveCounters, context: Context) -> list[Event]:
    game, found = context.game, list[Event]()
    origins, destinations = _holders(effect.origin, context), _holders(effect.to, context)
    for origin in origins:
        held = Counter(counters_of(game, origin, effect.kind))
        for to in destinations:
            left = Counter(
                {kind: held[kind] for kind in held if to != origin and not cant_get_counters(game, to, kind)}
            )
            if effect.amount == counters.CHOSEN:
                prompt = f"as the number of counters to move from {game.name(origin)} onto {game.name(to)}"
                amount: int | None = _ask_number(context, prompt, left.total(), 0, left.total())
            else:
                amount = None if effect.amount is None else count(effect.amount, context)
            moved = Counter(_picked(left, amount, context))
            held -= moved
            for kind, many in moved.items():
                found += [counter_change(context, origin, kind, -many), counter_change(context, to, kind, many)]
    return _merged(found, context)


def _merged(changes: list[Event], context: Context) -> list[Event]:
    """One event for each object and kind, so that an effect that adds to the number applies once."""
    totals: Counter[tuple[Id, str, int]] = Counter()
    for event in changes:
        totals[event.subject, event.detail, 1 if event.verb is Verb.PUT_COUNTERS else -1] += event.amount
    return [counter_change(context, one, kind, sign * many) for (one, kind, sign), many in totals.items()]


@possible.register
def _move_possible(effect: counters.MoveCounters, context: Context) -> bool:
    return any(_total(effect.origin, effect.kind, context)) and bool(available(effect.to, context))


@propose.register
def _copy(effect: counters.CopyCounters, context: Context) -> list[Event]:
    held = [counters_of(context.game, one, effect.kind) for one in known(effect.origin, context)]
    total: Counter[str] = sum(map(Counter, held), Counter())
    return [
        counter_change(context, one, kind, many) for one in _holders(effect.on, context) for kind, many in total.items()
    ]


@possible.register
def _copy_possible(effect: counters.CopyCounters, context: Context) -> bool:
    return available(effect.on, context) is not None


@propose.register
def _add_to(effect: counters.AddToCounters, context: Context) -> list[Event]:
    return [
        counter_change(context, one, kind, effect.each or many)
        for one in _holders(effect.on, context)
        for kind, many in counters_of(context.game, one, effect.kind).items()
    ]


@perform.register
def _put_chosen_kind(effect: counters.PutChosenKind, context: Context) -> None:
    game = context.game
    if kinds := sorted({kind for one in _holders(effect.among, context) for kind in counters_of(game, one)}):
        kind = ask.word(game, context.actor, "as the kind of counter", kinds, context.source)
        perform(actions.PutCounters(actions.Counters(kind), effect.on), context)


@perform.register
def _take_back(effect: counters.TakeBackLater, context: Context) -> None:
    for put in (one for one in context.frame.done if one.verb is Verb.PUT_COUNTERS and one.detail == effect.kind):
        removal = flow.Delay(actions.RemoveCounters(effect.kind, 1, refs.Exactly((put.subject,))), effect.when)
        perform(flow.Repeat(removal, put.amount), context)


@number.register
def _removed(amount: counters.CountersRemoved, context: Context) -> int:
    """Loyalty that damage took has no actor."""
    removals = (one for one in context.frame.done if one.verb is Verb.REMOVE_COUNTERS and one.actor != NOBODY)
    return sum(one.amount for one in removals if amount.kind in (None, one.detail) and one.rule != "606.4")


@number.register
def _chosen(amount: counters.ChosenAmount, context: Context) -> int:
    return context.frame.numbers.get(amount, 0)


def _capacity(effect: Effect, context: Context) -> int | None:
    """The most that could be paid or removed."""
    if isinstance(effect, actions.PayLife):
        life = max(0, context.game.player(context.actor).life)
        return life if possible(actions.PayLife(1), context) else 0
    if isinstance(effect, actions.RemoveCounters):
        return max(_total(effect.on, effect.kind, context), default=0)
    return sum(_total(effect.among, effect.kind, context)) if isinstance(effect, counters.RemoveAmong) else None


def _most(effect: counters.AnyAmount, context: Context) -> int:
    limits = (_capacity(effect.effect, context), None if effect.most is None else count(effect.most, context))
    return min((limit for limit in limits if limit is not None), default=0)


@perform.register
def _any_amount(effect: counters.AnyAmount, context: Context) -> None:
    least, most = count(effect.least, context), _most(effect, context)
    default = least if isinstance(effect.effect, actions.PayLife) else most
    chosen = _ask_number(context, f"as the amount for {context.game.name(context.source)}", default, least, most)
    context.frame = context.frame._replace(numbers={**context.frame.numbers, counters.CHOSEN: chosen})
    perform(effect.effect, context)


@possible.register
def _any_amount_possible(effect: counters.AnyAmount, context: Context) -> bool:
    return _most(effect, context) >= count(effect.least, context)
