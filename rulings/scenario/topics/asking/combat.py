"""Questions that bring their own attack or block: "Can it attack and still block?"."""

from engine.abilities.record import replace
from engine.abilities.terms import Step
from engine.oracle.grammar import table
from rulings.scenario.phrases import Narrowed, items
from rulings.scenario.script import (
    A_CREATURE,
    IT,
    ME,
    Action,
    Activate,
    Attack,
    Block,
    Details,
    Item,
    Play,
    Question,
    Timing,
)
from rulings.scenario.story import opponent_of
from rulings.scenario.topics.actions import way_as_a_verb
from rulings.scenario.topics.asking.interactions import can_or_does
from rulings.scenario.topics.asking.permissions import Statements, permission, what_can, who_can
from rulings.scenario.topics.asking.yes_or_no import do, hedges, topic
from rulings.scenario.topics.players import subject
from rulings.scenario.topics.things import simple_thing, thing

items.add(
    "$ to (block|chump) [it]",
    lambda item: (
        (item, Item(item.who, Block((), (item.deed.what,)), asked=True)) if isinstance(item.deed, Play) else None
    ),
    permission,
)
items.add(
    "$ without paying [for it|the tax|anything]",
    lambda item: (item, Item(None, Question("paid", item.who or ME))) if isinstance(item.deed, Attack) else None,
    permission,
)
items.add(
    "$ (keep $ (home|back) [instead of attacking]|hold $ back|(choose not to|not) attack with $)",
    lambda who, one: (Item(None, Question("attacks", replace(one, whose=who)), inverted=True),),
    who_can,
    thing,
)
items.add(
    "$ (choose not to|not) attack",
    lambda who: (Item(None, Question("attacks", replace(A_CREATURE, whose=who, definite=True)), inverted=True),),
    who_can,
)


def _besides_attacking(item: Item, both: bool, other: Action) -> Statements | None:
    """ "Can it attack or block?" asks about each, and "…attack and still block?" about the one after the other."""
    if not isinstance(item.deed, Attack) or len(item.deed.attackers) != 1:
        return None
    (one,) = item.deed.attackers
    again = replace(one, definite=True, state=())
    second = (
        Item(None if both else one.whose or ME, Block((), (again,)))
        if isinstance(other, Block)
        else Item(one.whose or ME, Activate(again))
    )
    return replace(item, asked=not both), replace(second, asked=True)


items.add(
    "$ $ $",
    _besides_attacking,
    permission,
    table({"or": False, "and [still|then]": True}),
    table({"block": Block(), "(ping|use (its|his|her) ability)": Activate(IT)}).means(
        "block (on|during) (their|my opponents|[my] opponent 's) turn", Block(), penalty=-2
    ),
    penalty=-8,
)
items.add(
    "$ use $ to block $",
    lambda who, blocker, attacker: (Item(who, Block((attacker,), (blocker,)), asked=True),),
    who_can,
    thing,
    thing,
)
items.add(
    "$ block after (attacking|it attack)",
    lambda fighters: _besides_attacking(Item(None, Attack(fighters)), True, Block()),
    what_can,
    penalty=-8,
)
items.add(
    "can $ attack the [same] turn [that] i $ (it|him|her)",
    lambda card, way: (
        Item(ME, Play(card, Details(keywords=(way,)))),
        Item(ME, Attack((replace(card, definite=True),)), asked=True),
    ),
    thing,
    way_as_a_verb,
)

items.add(
    "$ $ kill $ (that|which) block* it",
    lambda _, attacker, blocker: (
        Item(None, Attack((attacker,))),
        Item(None, Block((attacker,), (blocker,))),
        Item(None, Question("dies", blocker)),
    ),
    can_or_does,
    thing,
    simple_thing,
    penalty=-4,
)
items.add(
    "$ $ (have|need) to tap $ to attack",
    lambda _, who, one: (Item(who, Attack((one,))), Item(None, Question("status", one, word="tapped"))),
    do,
    subject,
    thing,
)
items.add(
    "(is|do) $ [get] (removed from|leave) combat",
    lambda one: (
        Item(None, Question("status", one, word="attacking"), Timing(steps=(Step.DECLARE_BLOCKERS,)), inverted=True),
    ),
    Narrowed(topic, lambda text, _: "block" not in text.lexicon.text),
    penalty=-4,
)
items.add(
    "$ $ $ gain [any] life (from|off|with) $",
    lambda _, who, __, one: (
        Item(one.whose, Attack((replace(one, kind=one.kind and replace(one.kind, marks=())),)), implied=True),
        Item(None, Question("gains", who, word="any")),
    ),
    do,
    subject,
    hedges,
    Narrowed(thing, lambda _, one: one.kind is not None and "lifelink" in one.kind.text),
    penalty=6,
)
items.add(
    "$ $ kill $ [that] it (block*|blocked|is blocking)",
    lambda _, blocker, attacker: (
        Item(opponent_of(blocker.whose or ME), Attack((replace(attacker, definite=False),))),
        Item(blocker.whose or ME, Block((attacker,), (blocker,))),
        Item(None, Question("dies", attacker)),
    ),
    can_or_does,
    simple_thing,
    simple_thing,
    penalty=-4,
)
