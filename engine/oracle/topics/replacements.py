"""Replacement and prevention effects."""

from engine.abilities import actions, filters, flow, patterns, refs
from engine.abilities import replacements as rewrites
from engine.abilities.ability import Static
from engine.abilities.node import Amount, Filter, Pattern, Rewrite
from engine.abilities.replacements import Prevent, Replace
from engine.abilities.terms import Verb, Zone
from engine.oracle.grammar import Rule, mapped, maybe, table
from engine.oracle.phrases import (
    ability,
    any_such,
    clause,
    costs,
    counters,
    duration,
    how_many,
    objects,
    paragraph,
    per,
    statement,
    whose,
)
from engine.oracle.topics.conditions import steps, whose_turn
from engine.oracle.topics.numbers import scaled
from engine.oracle.topics.tokens import copy_exceptions


def replacing(event: Pattern, rewrite: Rewrite, optional: bool = False) -> flow.Apply:
    return flow.Apply(refs.THIS, (Replace(event, rewrite, optional),))


statement.add("$ enter* tapped", lambda what: replacing(patterns.enters(what), rewrites.EntersTapped()), any_such)
statement.add(
    "$ enter* with $ on (it|them|him|her) $",
    lambda what, held, times: replacing(
        patterns.enters(what), rewrites.EntersWith(actions.Counters(held.kind, scaled(held.amount, times)))
    ),
    any_such,
    counters,
    maybe(per),
)
ability.add(
    "as ~ enters , you may $ . if you don't , it enters tapped .",
    lambda paid: Static(refs.THIS, (rewrites.as_this_enters(rewrites.EntersTapped(flow.then(*paid))),)),
    costs,
)
ability.add(
    "as ~ enters , $",
    lambda effect: Static(refs.THIS, (rewrites.as_this_enters(rewrites.AsItHappens(effect)),)),
    paragraph,
    penalty=1,
)
_TURNED_UP = patterns.Does(Verb.TURN_FACE_UP, subject=filters.ITSELF)
ability.add(
    "as ~ is turned face up , $",
    lambda effect: Static(refs.THIS, (Replace(_TURNED_UP, rewrites.AsItHappens(effect)),)),
    paragraph,
)
ability.add(
    "as ~ enters or is turned face up , $",
    lambda effect: Static(
        refs.THIS, (Replace(patterns.AnyEvent((patterns.enters(), _TURNED_UP)), rewrites.AsItHappens(effect)),)
    ),
    paragraph,
)
statement.add(
    "you may have ~ enter as a copy of $ $",
    lambda original, exceptions: replacing(
        patterns.enters(), rewrites.EntersAsCopy(actions.CopyOf(original, exceptions or ())), optional=True
    ),
    objects,
    maybe(copy_exceptions),
)

would_move: Rule[Pattern] = mapped("$ would die", patterns.dies, any_such)
would_move.add("$ would leave the battlefield", patterns.leaves, any_such)
_graveyard: Rule[Filter] = mapped(
    "$ graveyard", lambda who: who.filter if isinstance(who, refs.All) else filters.Is(who), whose
)
_graveyard.means("a graveyard", filters.PLAYER)
would_move.add(
    "$ would be put into $ from anywhere",
    lambda what, owner: patterns.Moves(what, None, Zone.GRAVEYARD, None if owner == filters.PLAYER else owner),
    any_such,
    _graveyard,
)
_EXILE_IT = "(exile (it|that card) instead|instead exile it) [of putting it anywhere else]"
statement.add(f"if $ , {_EXILE_IT}", lambda event: replacing(event, rewrites.Redirect(Zone.EXILE)), would_move)
clause.add(
    f"if $ $ , {_EXILE_IT}",
    lambda event, until: flow.Apply(refs.THIS, (Replace(event, rewrites.Redirect(Zone.EXILE)),), until),
    would_move,
    duration,
)
statement.add(
    "skip $ $", lambda who, when: replacing(patterns.Begins(when, who), rewrites.DoInstead()), whose_turn, steps
)

damage_kind = maybe(table({"combat": "combat", "noncombat": "noncombat"}))
_to = maybe(mapped("to $", lambda test: test, any_such))
_by = maybe(mapped("by $", lambda test: test, any_such))


def _prevent(kind: str | None, to: Filter | None, source: Filter | None, size: Amount | None = None) -> Replace:
    return Replace(patterns.Does(Verb.DAMAGE, source, to, kind), Prevent(size, shield=size is not None))


statement.add(
    "prevent all $ damage that would be dealt $ $",
    lambda kind, to, source: flow.Apply(refs.THIS, (_prevent(kind, to, source),)),
    damage_kind,
    _to,
    _by,
)
clause.add(
    "prevent all $ damage that would be dealt $ this turn $ $",
    lambda kind, to, later_to, source: flow.Apply(refs.THIS, (_prevent(kind, to or later_to, source),), flow.THIS_TURN) if (source or later_to) and not (to and later_to) else None,
    damage_kind, _to, _to, _by,
)  # fmt: skip
clause.add(
    "prevent the next $ $ damage that would be dealt to $ this turn",
    lambda size, kind, to: (
        flow.Apply(refs.THIS, (_prevent(kind, to, None, size),), flow.THIS_TURN) if isinstance(to, filters.Is) else None
    ),
    how_many,
    damage_kind,
    any_such,
)
