"""An attack that is told by its damage: "I hit them for 3", "it connects"."""

from engine.abilities.record import replace
from engine.abilities.terms import Step
from engine.oracle.grammar import maybe
from rulings.scenario.phrases import Narrowed, Words, item, items
from rulings.scenario.script import (
    ME,
    OPP,
    SOURCE,
    SUBJECT,
    Attack,
    Block,
    InState,
    Item,
    Party,
    RunOn,
    Standing,
    Statement,
    Status,
    Thing,
    Timing,
    Who,
)
from rulings.scenario.story import opponent_of
from rulings.scenario.topics.ability_names import party
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import doer, player, subject
from rulings.scenario.topics.shorthand import in_state
from rulings.scenario.topics.things import thing, things


def hitting(who: Who | None, attackers: tuple[Thing, ...], defender: Party | None = None) -> tuple[Statement, ...]:
    return Item(who, Attack(attackers, defender)), Item(None, Block())


def _hitting_for(one: Thing, power: int, defender: Party | None = None) -> tuple[Statement, ...]:
    return InState(in_state(one, Status("power", power))), *hitting(None, (one,), defender)


def _is_attackable(_: Words, target: Thing) -> bool:
    return target.kind is not None and not {"Planeswalker", "Battle"}.isdisjoint(target.kind.types)


def is_a_creature(text: Words, one: Thing) -> bool:
    printed = one.card and text.lexicon.library.printed(one.card).faces[max(0, one.face)].type_line
    return "Creature" in printed or bool(one.kind and one.kind.size)


def _as_declared(blocker: Thing) -> Thing:
    return replace(blocker, kind=blocker.kind and replace(blocker.kind, marks=()))


items.add(
    "$ (hit*|connect* with|deal combat damage to) $ [unblocked]",
    lambda one, at: hitting(None, one, at),
    things,
    player,
)
items.add(
    "$ deal [combat] damage to $", lambda one, at: hitting(None, one, at), things, Narrowed(thing, _is_attackable)
)
items.add(
    "$ (deal [combat] damage to|damage*) $",
    lambda one, other: (Item(None, Attack((one,))), Item(None, Block((one,), (other,)))),
    Narrowed(thing, lambda _, one: one == SUBJECT or bool(one.kind and one.kind.size)),
    Narrowed(thing, lambda _, one: bool(one.kind and one.kind.size and not one.kind.marks)),
    penalty=2,
)
items.add(
    "$ deal $ [combat] damage to $",
    lambda one, power, blocker: (
        *[InState(in_state(one, Status("power", power or 0)))]
        * (bool(power) and not one.card and not (one.kind and one.kind.size)),
        Item(None, Block((one,), (_as_declared(blocker),))),
        *[Item(None, RunOn(), Timing(steps=(Step.COMBAT_DAMAGE,)))] * (power is None),
    ),
    thing,
    maybe(number),
    Narrowed(thing, lambda _, one: one.kind is not None and "blocking" in one.kind.marks),
    penalty=-2,
)
items.add(
    "$ (connect*|hit*) for $ [more]",
    _hitting_for,
    thing,
    number,
)
items.add(
    "$ deal [combat] damage with $",
    hitting,
    doer,
    Narrowed(things, lambda text, held: is_a_creature(text, held[0])),
    penalty=4,
)
items.add("$ (connect*|get in|hit*) with $ [unblocked]", hitting, doer, things)
items.add("$ hit* $", lambda who, at: hitting(who, (SOURCE,), at), subject, player, penalty=6)
items.add(
    "$ hit* $ with $",
    lambda who, at, one: hitting(who, one, at) if one[0].kind and "commander" in one[0].kind.marks else None,
    doer,
    player,
    things,
)
items.add(
    "$ hit* $ with $ and $",
    lambda who, at, one, other: hitting(who, (one, other), at),
    doer,
    player,
    Narrowed(thing, lambda text, one: bool(one.pronoun) or is_a_creature(text, one)),
    Narrowed(thing, is_a_creature),
    penalty=-2,
)
items.add(
    "$ hit* $",
    lambda one, at: hitting(None, (one,), replace(at, whose=at.whose or opponent_of(one.whose))),
    Narrowed(thing, is_a_creature),
    Narrowed(thing, _is_attackable),
)
items.add("$ hit* $", lambda who, at: hitting(who, (SOURCE,), at), doer, Narrowed(thing, _is_attackable), penalty=6)
items.add("$ hit* $ with $ unblocked", lambda who, at, one: hitting(who, one, at), doer, player, things, penalty=-2)
items.add("$ deal combat damage to $ with $", lambda who, at, one: hitting(who, one, at), doer, party, things)
items.add(
    "$ is at $ [life] and [get|is] attack by $",
    lambda who, life, attackers: (Standing(who, "life", life), Item(opponent_of(who), Attack(attackers))),
    subject,
    number,
    things,
)
item.add(
    "$ (get|is) [being] attack by $", lambda who, attackers: Item(opponent_of(who), Attack(attackers)), subject, things
)
items.add(
    "$ (get|is) hit (by|with) $",
    lambda who, one: hitting(ME if who == OPP else OPP, one, who) if one[0].kind else None,
    subject,
    things,
)
items.add(
    "$ deal $ [combat] [damage] with $",
    lambda who, power, one: hitting(who, (one,)) if one.kind and one.kind.size and one.kind.size[0] == power else None,
    doer,
    number,
    thing,
    penalty=-2,
)
items.add("$ deal $ [combat damage]", _hitting_for, thing, number, penalty=4)
_a_commander = Narrowed(thing, lambda _, one: one.kind is not None and "commander" in one.kind.marks)
items.add("$ deal $ damage to $", _hitting_for, _a_commander, number, player, penalty=-3)
items.add("$ deal $ combat damage to $", _hitting_for, thing, number, player, penalty=1)
items.add("$ (hit*|deal combat damage to) a player", lambda one: hitting(None, one), things, penalty=1)
items.add("$ [both|each] deal combat damage", lambda one: hitting(None, one), things, penalty=1)
items.add(
    "$ have $ deal combat damage to $",
    hitting,
    subject,
    Narrowed(things, lambda _, held: not held[-1].pronoun or not held[1:]),
    party,
)
items.add(
    "$ hit* $ for $ [more] [in combat]",
    lambda one, at, power: _hitting_for(one, power, at),
    thing,
    player,
    number,
    penalty=2,
)
items.add(
    "$ ((get|is) hit for $ [total] by|take $ [combat] damage from) $",
    lambda who, power, one: _hitting_for(replace(one, whose=opponent_of(who)), power, who),
    subject,
    number,
    _a_commander,
)
