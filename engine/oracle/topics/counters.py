"""Putting, moving and removing counters (122)."""

from engine.abilities import actions, amounts, filters, flow, refs
from engine.abilities.ability import Triggered
from engine.abilities.actions import Counters, PutCounters, RemoveCounters
from engine.abilities.counters import (
    CHOSEN,
    AddOrRemove,
    AddToCounters,
    AnyAmount,
    CopyCounters,
    CountersRemoved,
    MoveCounters,
    PutChosenKind,
    PutOneKind,
    RemoveAmong,
    TakeBackLater,
    ThoseCounters,
)
from engine.abilities.node import Amount, Condition, Effect, Instruction, Mention, Node, Ref, find, substitute
from engine.abilities.terms import Verb
from engine.oracle.grammar import Rule, list_of, mapped, maybe, table
from engine.oracle.phrases import (
    Noun,
    action,
    amount,
    condition,
    counter_kind,
    counters,
    each,
    how_many,
    its,
    number,
    objects,
    paragraph,
    per,
    player,
    sentence,
    thing,
)
from engine.oracle.quantities import SIZED_EFFECTS
from engine.oracle.topics.abilities import trigger, triggered
from engine.oracle.topics.adjectives import SUSPENDED
from engine.oracle.topics.damage_and_life import BLANK, divided
from engine.oracle.topics.mana import PAYABLE
from engine.oracle.topics.moving import among
from engine.oracle.topics.nouns import head
from engine.oracle.topics.numbers import rounding, scaled
from engine.oracle.topics.references import IT
from engine.oracle.topics.sentences import body, later

PAYABLE.extend((AnyAmount, RemoveAmong))
SIZED_EFFECTS[RemoveAmong] = Verb.REMOVE_COUNTERS
_kind = maybe(counter_kind)
open_amount: Rule[tuple[Amount, Amount | None]] = table({"any (number|amount) of": (0, None)})
open_amount.add("up to $", lambda most: (0, most), how_many)
open_amount.add("$ or more", lambda least: (least, None), number)

several_counters: Rule[Counters] = Rule[Counters]().include(counters)
several_counters.add("a number of $ counters equal to $", Counters, counter_kind, amount)
several_counters.add(
    "half $ $ counters $",
    lambda count, kind, up: Counters(kind, amounts.Half(count, up)),
    how_many,
    counter_kind,
    rounding,
    penalty=1,
)


def _again(on: Ref) -> Ref:
    if isinstance(on, refs.All) or not isinstance(on, Mention):
        return on
    return refs.Pronoun(plural=getattr(on, "most", 1) != 1)


def _together(puts: tuple[Instruction, ...]) -> Instruction:
    return puts[0] if len(puts) == 1 else flow.Together(puts)


def _put(kinds: tuple[Counters, ...], on: Ref) -> Instruction:
    return _together(tuple(PutCounters(one, _again(on) if place else on) for place, one in enumerate(kinds)))


def _put_counted(kind: str, on: Ref, count: Amount) -> Effect:
    return flow.WhereX(PutCounters(Counters(kind, BLANK), on), count, BLANK)


_share: Rule[Instruction] = Rule()
_share.add("$ on $", _put, list_of(several_counters, "and"), objects)
action.add("put* $", _together, list_of(_share, "and"))
action.add(
    "put* $ on $ $",
    lambda held, on, times: _put_counted(held.kind, on, scaled(held.amount, times)),
    counters,
    objects,
    per,
)
action.add("put* [a number of] $ counters on $ equal to $", _put_counted, counter_kind, objects, amount)
action.add(
    "put* $ $ counter* on $",
    lambda limits, kind, on: None if limits[1] is None else AnyAmount(PutCounters(Counters(kind, CHOSEN), on), *limits),
    open_amount,
    counter_kind,
    objects,
)

_options: Rule[tuple[Counters, ...]] = Rule[tuple[Counters, ...]]().include(list_of(counters, "or", least=2))
_options.add("(a|an) $ counter", lambda kinds: tuple(map(Counters, kinds)), list_of(counter_kind, "or", least=2))
_options.add(
    "a counter from among $", lambda kinds: tuple(map(Counters, kinds)), list_of(counter_kind, "(and|or)", least=2)
)
_options.add(
    "$ $ counters or $ counters",
    lambda count, first, second: (Counters(first, count), Counters(second, count)),
    how_many,
    counter_kind,
    counter_kind,
)
action.add("put* [(your|their) choice of] $ on $", PutOneKind, _options, objects)
action.add(
    "distribute $ among $",
    lambda held, on: divided(refs.THIS, held.amount, on, held.kind),
    several_counters,
    objects,
)

action.add("put* $ $ counters on $", lambda origin, kind, on: CopyCounters(origin, on, kind), its, _kind, objects)
action.add("put* (those|the same number and kind of) counters on $", lambda on: CopyCounters(IT, on), objects)
action.add("put* the same number of each kind of counter on $", lambda on: CopyCounters(IT, on), objects)
action.add("double the number of $ counters on $", lambda kind, on: AddToCounters(on, kind), counter_kind, thing)
action.add("double the number of each kind of counter on $", AddToCounters, thing)
action.means("double the number of each kind of counter you have", AddToCounters(refs.YOU))
sentence.add(
    "for each kind of counter on $ , (put another counter of that kind on (it|that permanent)"
    "|give that permanent or player another counter of that kind)",
    lambda on: AddToCounters(on, each=1),
    thing,
)

_moved: Rule[Amount | str] = Rule[Amount | str]().include(how_many).means("all", "all").means("any number of", CHOSEN)
action.add(
    "move* $ $ counter* from [among] $ (onto|to) $",
    lambda count, kind, origin, to: MoveCounters(kind, None if isinstance(count, str) else count, origin, to),
    _moved,
    _kind,
    objects,
    objects,
)


def _holding(on: Ref, kind: str | None, count: Amount) -> Ref:
    return among(on, filters.HasCounters(kind, ">=", count)) if isinstance(on, refs.Choose) else on


def _remove_some(limits: tuple[Amount, Amount | None], kind: str | None, on: Ref) -> Effect | None:
    single = getattr(on, "most", 1) == 1 and not isinstance(on, refs.All | refs.Choose)
    return AnyAmount(RemoveCounters(kind, CHOSEN, on), *limits) if single else None


action.add(
    "remove* $ $ counter* from $",
    lambda count, kind, on: RemoveCounters(kind, count, _holding(on, kind, count)),
    how_many,
    _kind,
    thing,
)
action.add("remove* all $ counters from $", lambda kind, on: RemoveCounters(kind, None, on), _kind, thing)
action.add("remove* $ $ counter* from $", _remove_some, open_amount, _kind, thing)
action.add(
    "remove* $ from $ $",
    lambda held, on, times: flow.WhereX(RemoveCounters(held.kind, BLANK, on), scaled(held.amount, times), BLANK),
    counters,
    objects,
    per,
)
action.add("remove* a number of $ counters equal to $ from $", RemoveCounters, counter_kind, amount, objects)
_pool: Rule[Ref] = mapped("from among $", lambda ref: ref if isinstance(ref, refs.All) else None, objects)
action.add("remove* $ $ counter* $", lambda count, kind, pool: RemoveAmong(kind, count, pool), how_many, _kind, _pool)
action.add(
    "remove* $ $ counter* $",
    lambda limits, kind, pool: AnyAmount(RemoveAmong(kind, CHOSEN, pool), *limits),
    open_amount,
    _kind,
    _pool,
)
action.add(
    "put* (a|an) $ counter on $ or remove (one|a counter) from it",
    lambda kind, on: flow.then(
        actions.Select(on),
        flow.OneOf((PutCounters(Counters(kind), IT), RemoveCounters(kind, 1, IT)), ("put", "remove")),
    ),
    counter_kind,
    objects,
)
action.means("remove (those counters|them|all of them) [from it]", RemoveCounters(None, ThoseCounters(), refs.THIS))


def those_counters(test: Condition, effect: Effect) -> Effect | None:
    """The effect, with "those counters" being all of the kind that the condition counted on this permanent."""
    kinds = {one.kind for one in find(test, filters.HasCounters)} | {one.kind for one in find(test, amounts.CountersOn)}
    if len(kinds) != 1 or not find(effect, ThoseCounters) or find(test, refs.Host):
        return None

    def swap(node: Node) -> Node | None:
        vague = isinstance(node, RemoveCounters) and node.amount == ThoseCounters()
        return RemoveCounters(next(iter(kinds)), None, refs.THIS) if vague else None

    return substitute(flow.Sequence((effect,)), swap).effects[0]


sentence.add(
    "if $ , $", lambda test, effect: (done := those_counters(test, effect)) and flow.If(test, done), condition, body
)

sentence.add(
    "for each kind of counter on $ , put another counter of that kind on it or remove one from it",
    lambda on: AddOrRemove(on, every_kind=True),
    objects,
)
sentence.add(
    "choose a counter on $ . remove that counter from that permanent or card or put another of those counters on it",
    lambda on: AddOrRemove(on, every_kind=False),
    objects,
)
action.add(
    "remove (a|an) $ counter from $ or put (another|a|an) $ counter on it",
    lambda kind, on, same: flow.then(
        actions.Select(on),
        flow.OneOf((RemoveCounters(kind, 1, IT), PutCounters(Counters(same), IT)), ("remove", "put")),
    ),
    counter_kind,
    objects,
    counter_kind,
)
action.add(
    "remove all but $ $ counter* from $",
    lambda kept, kind, on: (
        None
        if isinstance(on, Mention)
        else RemoveCounters(kind, amounts.Sum((amounts.CountersOn(kind, on), -kept)), on)
    ),
    number,
    counter_kind,
    objects,
)
action.add(
    "put* $ and $ on $",
    lambda fixed, options, on: flow.Together((PutCounters(fixed, on), PutOneKind(options, _again(on)))),
    counters,
    mapped("a counter from among $", lambda kinds: tuple(map(Counters, kinds)), list_of(counter_kind, "or", least=2)),
    objects,
)
action.add(
    "give $ $ $",
    lambda who, held, times: PutCounters(Counters(held.kind, scaled(held.amount, times)), who),
    player,
    counters,
    maybe(per),
)

head.means("suspended card", Noun(SUSPENDED)).means("suspended cards", Noun(SUSPENDED, plural=True))

_gets_that_kind: Rule[Ref] = mapped("put (a|an additional|another) counter of that kind on $", lambda on: on, thing)
_gets_that_kind.means("give that permanent or player another counter of that kind", refs.Pronoun(filters.PLAYER))
sentence.add(
    "choose a [kind of] counter on $ . $",
    lambda holder, on: PutChosenKind(refs.All(holder.filter) if isinstance(holder, refs.Choose) else holder, on),
    thing,
    _gets_that_kind,
)
action.add(
    "remove* (a|an) $ counter from each of $",
    lambda kind, on: RemoveCounters(kind, 1, _holding(on, kind, 1)) if isinstance(on, refs.Choose) else None,
    _kind,
    objects,
    penalty=2,
)
triggered.add(
    "$ , if $ , $",
    lambda when, test, effect: (done := those_counters(test, effect)) and Triggered(when, done, test),
    trigger,
    condition,
    paragraph,
)
sentence.add(
    "for each $ counter you put on a creature this way , remove (a|an) $ counter from that creature $",
    lambda kind, same, when: TakeBackLater(kind, when) if kind == same else None,
    counter_kind,
    counter_kind,
    later,
)
each.add("$ counter* removed this way", CountersRemoved, _kind, penalty=-1)
