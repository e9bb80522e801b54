"""Clauses with their timing, and the words that join them."""

from dataclasses import replace

from engine.oracle.grammar import Rule, flag, mapped, maybe, run_of, table
from rulings.scenario.phrases import Clause, Likeliest, action, deeds, fact, item
from rulings.scenario.script import (
    SAME_PLAYER,
    Answer,
    Attack,
    Block,
    Deed,
    Happening,
    Item,
    Resolves,
    Respond,
    Thing,
    Timing,
    Who,
)
from rulings.scenario.topics.players import subject
from rulings.scenario.topics.things import party, thing, thing_or_ability, things
from rulings.scenario.topics.timing import optional_timing, timing, together

Items = tuple[Item, ...]


def _timed(items: Items, *timings: Timing | None) -> Items | None:
    when = together(items[0].when, *timings)
    return when and (replace(items[0], when=when), *items[1:])


def _done_by(who: Who, when: Timing | None, done: tuple[Deed, ...]) -> Items | None:
    if isinstance(done[0], Respond):
        return None
    return _timed(tuple(Item(who, deed) for deed in done), when)


_ADVERB = "[then|also|just|now|still|try to|want to|will]"
_items: Rule[Items] = mapped("$", lambda one: (one,), item)
_items.add(f"$ {_ADVERB} $ $", _done_by, subject, optional_timing, deeds)
_items.add("$", lambda done: _done_by(SAME_PLAYER, None, done), deeds, penalty=2)

_CAN = "(can|could|may)"
_asked: Rule[Item] = Rule()
_asked.add(
    f"{_CAN} $ {_ADVERB} $ $",
    lambda who, when, deed: Item(who, deed, together(when) or Timing()),
    subject,
    optional_timing,
    action,
)
_asked.add("is $ [still] (allowed|able) to $", Item, subject, action)
_asked.add(
    f"{_CAN} $ respond to $",
    lambda who, what: Item(who, Respond(), Timing(responding_to=what)),
    subject,
    thing_or_ability,
)
_asked.add(
    f"{_CAN} $ [still] attack $",
    lambda attackers, defender: Item(None, Attack(attackers, defender)),
    things,
    maybe(party),
)
_asked.add(
    f"{_CAN} $ [still] block $",
    lambda blockers, attackers: Item(None, Block(attackers or (), blockers)),
    things,
    maybe(things),
)
_asked.add(
    f"{_CAN} $ be blocked by $", lambda attacker, blockers: Item(None, Block((attacker,), blockers)), thing, things
)
_items.add("$", lambda one: None if isinstance(one.deed, Happening) else (replace(one, asked=True),), _asked)

_after: Rule[Thing] = mapped("(after|once|when) $ (resolve|have resolve)", lambda what: what, thing_or_ability)


def _clause(
    early: Thing | None,
    before: Timing | None,
    items: Items,
    after: Timing | None,
    late: Thing | None,
    hold: bool | None,
) -> Clause | None:
    timed = _timed(items, before, after)
    if timed is None or (isinstance(timed[0].deed, Answer) and (after or late)):
        return None
    return Clause((*(Item(None, Resolves(what)) for what in (early, late) if what), *timed), bool(hold))


_bare: Rule[Clause] = mapped("$", lambda one: Clause((one,)), fact)
_bare.add(
    "$ $ $ $ $ $",
    _clause,
    maybe(mapped("$ [,]", lambda what: what, _after)),
    maybe(mapped("$ [,|:]", lambda when: when, timing)),
    _items,
    optional_timing,
    maybe(_after),
    flag("([,] and|,) (hold*|retain*) priority"),
)

_position: Rule[int] = Rule()
_position.terminal(lambda _, at: [(at, at)])
_FILLER = "(then|and|but|so|now|if|when|after that|afterwards|next|later|first|finally|ok|okay|say|suppose|let 's say|what if|also|meanwhile)"
_fillers = maybe(run_of(table({f"{_FILLER} [,]": True})))
_pleasantry = table({
    "(hi|hey|hello|yo) [all|everyone|guys|folks|there|judge|judges|bot]": True,
    "(thanks|thank you|thx|ty|cheers) [in advance|a lot|all]": True,
    "(please|pls|judge|[quick] [rules] question|board|actions|right|correct)": True,
})  # fmt: skip

_placed: Rule[Clause] = Likeliest()
_placed.add(
    "$ $ $ $", lambda _, start, found, end: replace(found, span=(start, end)), _fillers, _position, _bare, _position
)
_placed.add("$", lambda _: Clause(()), _pleasantry)

sentence: Rule[tuple[Clause, ...]] = Likeliest()
sentence.add("$ [,|:]", lambda one: (one,), _placed)
sentence.add(
    "$ (,|:|-|--|and|then|but|while|if|when|so) $", lambda first, rest: (first, *rest), _placed, sentence, penalty=1
)
sentence.add("$ $", lambda first, rest: (first, *rest), _placed, sentence, penalty=8)
