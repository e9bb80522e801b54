"""Setting, defining, doubling and switching power and toughness (613.4)."""

from dataclasses import replace
from typing import Literal

from engine.abilities import actions, amounts, changes, filters, flow, refs
from engine.abilities.ability import Static
from engine.abilities.changes import Copiable, CreatureTypesOf
from engine.abilities.node import Ability, Amount, Node, Ref, find, map_children, substitute
from engine.abilities.refs import LastExiledCreature
from engine.abilities.replacements import EntersShaped
from engine.abilities.terms import ON_BATTLEFIELD
from engine.oracle.binding import AFTER_BINDING
from engine.oracle.grammar import Rule, list_of, mapped, maybe, table
from engine.oracle.phrases import (
    Traits,
    ability,
    action,
    amount,
    compared,
    duration,
    its,
    number,
    objects,
    predicate,
    qualifier,
    sentence,
    statement,
)
from engine.oracle.topics.characteristics import one_of, timed_within
from engine.oracle.topics.tokens import figure, size

_stats: Rule[tuple[bool, bool]] = table(
    {"power": (True, False), "toughness": (False, True), "power and [base] toughness": (True, True)}
)


def _set(which: tuple[bool, bool], value: Amount) -> changes.SetSize:
    return changes.SetSize(value if which[0] else None, value if which[1] else None)


def _size_of(other: Ref) -> changes.SetSize:
    again = refs.Pronoun() if isinstance(other, refs.Counted) else other
    return changes.SetSize(amounts.StatOf(other, "power"), amounts.StatOf(again, "toughness"))


_whole: Rule[changes.SetSize] = mapped("$", lambda stats: changes.SetSize(*stats), size)
_whole.add(
    "[equal to] $ power and toughness", lambda other: None if isinstance(other, refs.Counted) else _size_of(other), its
)
_wholes: Rule[Traits] = mapped("$", lambda one: (one,), _whole)
_wholes.add(
    "$",
    lambda sizes: one_of(
        *((f"{power}/{toughness}", (changes.SetSize(power, toughness),)) for power, toughness in sizes)
    ),
    list_of(size, "or", least=2),
)
predicate.add("(has|have) base power and toughness $", lambda traits: traits, _wholes)
predicate.add("(has|have) base $ $", lambda which, value: None if all(which) else (_set(which, value),), _stats, figure)
predicate.add("(has|have) base $ [each] equal to $", lambda which, value: (_set(which, value),), _stats, amount)
predicate.add(
    "(has|have) base power $ or base toughness $",
    lambda power, toughness: one_of(
        ("power", (changes.SetSize(power, None),)), ("toughness", (changes.SetSize(None, toughness),))
    ),
    number,
    number,
)

_own: Rule[tuple[Ref, tuple[bool, bool]]] = Rule()
"""~'s power, the power and toughness of target creature"""
_own.add("$ $", lambda what, which: (what, which), its, _stats)
_own.add("the $ of $", lambda which, what: (what, which), _stats, objects)
_base: Rule[tuple[Ref, tuple[bool, bool]]] = Rule()
_base.add("$ base $", lambda what, which: (what, which), its, _stats)
_base.add("the base $ of $", lambda which, what: (what, which), _stats, objects)


def _to_whole(own: tuple[Ref, tuple[bool, bool]], traits: Traits) -> flow.Apply | None:
    return flow.Apply(own[0], traits) if all(own[1]) else None


def _to_amount(own: tuple[Ref, tuple[bool, bool]], value: Amount) -> flow.Apply:
    return flow.Apply(own[0], (_set(own[1], value),))


def _lasting(effect: flow.Apply | None, until: flow.Duration | None) -> flow.Apply | None:
    return effect and flow.Apply(effect.subject, effect.traits, until or flow.FOREVER)


_whole.add("[equal to] the power and toughness of $", _size_of, objects)
statement.add("$ become $", _to_whole, _base, _wholes)
statement.add("$ [each] (become*|is|are) [each] [equal to] $", _to_amount, _base, amount)
action.add(
    "change* $ to $ $",
    lambda own, traits, until: _lasting(_to_whole(own, traits), until),
    _base,
    _wholes,
    maybe(duration),
)
action.add(
    "change* $ to $ $",
    lambda own, value, until: _lasting(_to_amount(own, value), until),
    _base,
    amount,
    maybe(duration),
)
action.add(
    "$ $ $",
    lambda more, own, until: flow.Apply(
        own[0], (changes.Multiply(more * own[1][0], more * own[1][1]),), until or flow.FOREVER
    ),
    table({"double*": 1, "triple*": 2}),
    _own,
    maybe(duration),
)
action.add(
    "switch* $ $",
    lambda own, until: flow.Apply(own[0], (changes.SwitchSize(),), until) if all(own[1]) else None,
    _own,
    duration,
)

_defined: Rule[tuple[Amount | None, Amount | None]] = Rule()
_defined.add("power and toughness are each equal to $", lambda both: (both, both), amount)
_defined.add("power and toughness are each $", lambda both: (both, both), number)
_defined.add("power is equal to $", lambda power: (power, None), amount)
_defined.add("toughness is equal to $", lambda toughness: (None, toughness), amount)


def _both_defined(power: Amount, toughness: Amount) -> tuple[Amount, Amount]:
    def that_number(node: Node) -> Amount | None:
        return power if isinstance(node, amounts.ThatMuch) else None

    return power, substitute(amounts.Sum((toughness,)), that_number).terms[0]


_defined.add("power is equal to $ [,] and (its|his|her) toughness is equal to $", _both_defined, amount, amount)
ability.add(
    "~ 's $ .", lambda stats: Static(refs.THIS, (changes.DefineSize(*stats),), defining=True), _defined, penalty=-1
)
# 604.3a: with a condition, or on another object, it defines nothing.
statement.add(
    "$ $",
    lambda what, stats: None if find(what, refs.Target) else flow.Apply(what, (changes.SetSize(*stats),)),
    its,
    _defined,
    penalty=1,
)

_stat: Rule[Literal["power", "toughness"]] = table({"power": "power", "toughness": "toughness"})
amount.add("$ base $", changes.BaseSize, its, _stat, penalty=1)
qualifier.add("with base $ $", lambda which, test: changes.HasBaseSize(which, *test), _stat, compared, penalty=1)
qualifier.add(
    "with base power or toughness $",
    lambda test: filters.either(changes.HasBaseSize("power", *test), changes.HasBaseSize("toughness", *test)),
    compared,
    penalty=1,
)
qualifier.add(
    "with base power and toughness $",
    lambda stats: filters.every(
        changes.HasBaseSize("power", "==", stats[0]), changes.HasBaseSize("toughness", "==", stats[1])
    ),
    size,
    penalty=1,
)
qualifier.means(
    "[each] with power greater than (its|that creature's) base power", changes.HasBaseSize("power", "<", None), -1
)

_x_and_y: Rule[tuple[int, int]] = table({"+ x / + y": (1, 1), "- x / - y": (-1, -1), "+ x / - y": (1, -1)})
_WHERE_X_AND_Y = ", where x is $ [,] and y is $"


def _uneven(signs: tuple[int, int], x: Amount, y: Amount) -> Traits:
    if isinstance(x, amounts.StatOf) and isinstance(y, amounts.StatOf) and y.what == refs.Pronoun():
        y = y if isinstance(x.what, refs.Counted) else amounts.StatOf(x.what, y.stat)  # "And Y is its toughness"
    return (changes.Pump(amounts.times(signs[0], x), amounts.times(signs[1], y)),)


predicate.add(f"get* $ {_WHERE_X_AND_Y}", _uneven, _x_and_y, amount, amount)
timed_within.add(
    f"get* $ $ {_WHERE_X_AND_Y}",
    lambda signs, until, x, y: (_uneven(signs, x, y), until),
    _x_and_y,
    duration,
    amount,
    amount,
)


def _no_longer_defining(node: Node) -> Node:
    if isinstance(node, Static) and node.defining and isinstance(size := node.traits[0], changes.DefineSize):
        return replace(
            node, traits=(changes.SetSize(size.power, size.toughness),), defining=False, zones=ON_BATTLEFIELD
        )
    return node


def _granted_sizes_are_set(found: Ability) -> Ability:
    """604.3a: a granted ability defines no characteristic, unless it comes with a token or a copy."""

    def swap(node: Node) -> Node | None:
        if isinstance(node, actions.CopyOf | actions.Copy | Copiable | EntersShaped):
            return node
        return map_children(node, _no_longer_defining) if isinstance(node, changes.Gain) else None

    return substitute(found, swap) if find(found, changes.Gain) and not find(found, actions.Create) else found


AFTER_BINDING.append(_granted_sizes_are_set)


_LAST = LastExiledCreature()
predicate.means(
    "has the power , toughness , and creature types of the last creature card exiled with (it|~) "
    ". it's still a shapeshifter",
    (
        CreatureTypesOf(_LAST),
        changes.AddTypes(frozenset({"Shapeshifter"})),
        changes.SetSize(amounts.StatOf(_LAST, "power"), amounts.StatOf(_LAST, "toughness")),
    ),
)


sentence.add(
    "~ 's power becomes the total power of $ and its toughness becomes their total toughness",
    lambda what: flow.Apply(
        refs.THIS, (Copiable((changes.SetSize(amounts.StatOf(what, "power"), amounts.StatOf(what, "toughness")),)),)
    ),
    objects,
)
