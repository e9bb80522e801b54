"""Questions that bring the event that might set a trigger off: "Does exiling trigger it?"."""

from collections.abc import Sequence

from engine.abilities import actions
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from engine.oracle.grammar import Rule, table
from engine.oracle.topics.words import ordinal
from rulings.scenario.effects import FIRST
from rulings.scenario.markers import A_SPELL
from rulings.scenario.phrases import Narrowed, deeds, gerund, item, items
from rulings.scenario.script import (
    AT_ONCE,
    ME,
    OPP,
    AbilityName,
    Activate,
    Attack,
    Deed,
    Details,
    Happening,
    Holding,
    Involved,
    Item,
    Kind,
    Now,
    Play,
    Question,
    RunOn,
    Statement,
    Thing,
    Timing,
    Use,
)
from rulings.scenario.story import opponent_of
from rulings.scenario.topics.ability_names import thing_or_ability
from rulings.scenario.topics.actions import ending
from rulings.scenario.topics.asking.interactions import affecting_item, can_or_does, too
from rulings.scenario.topics.asking.yes_or_no import do
from rulings.scenario.topics.kinds import kind
from rulings.scenario.topics.names import name, typed_as
from rulings.scenario.topics.players import whose
from rulings.scenario.topics.shorthand import aimed
from rulings.scenario.topics.things import bare_card, named_card, simple_thing, thing


def _has_come_up(source: Thing) -> bool:
    is_any_of_theirs = (source.plural and source.whose) or (
        source.whose == OPP and source.kind == Kind(marks=("token",))
    )
    return bool(source.pronoun) or (source.definite and not (source.card or source.place or is_any_of_theirs))


_A_BYSTANDER = Thing(kind=Kind((2, 2)))
_A_COPIER = Kind(types=("Instant",), text=("Copy target spell.",), name="Copying Spell")
item.add(
    "$ $ trigger (off [of]|from|on|for) $ $",
    lambda _, other, source, __: (
        Item(None, Question("triggers", other, other=source if source.kind and "copy" in source.kind.marks else None))
        if _has_come_up(source)
        else affecting_item(source, "triggers", other)
    ),
    can_or_does, thing_or_ability, thing, too,
    penalty=-1,
)  # fmt: skip
items.add(
    "$ $ $ (trigger|set off) $",
    lambda _, one, event, other: (
        Involved(other),
        Item(None, replace(event, parties=(one,))),
        Item(None, Question("triggers", other)),
    ),
    can_or_does,
    thing,
    table(
        {
            "dying": Happening((), actions.Put(FIRST, Zone.GRAVEYARD)),
            "(entering|coming in)": Happening((), actions.Put(FIRST, Zone.BATTLEFIELD), Zone.OUTSIDE),
            "(being|getting) sacrifice": Happening((), actions.Sacrifice(FIRST)),
        }
    ),
    bare_card,
)
items.add(
    "$ $ (make $ trigger (twice|again|two times|a (extra|additional|second) time)"
    "|double [my] $ [['s] (trigger|etb|draw)])",
    lambda _, doubler, one: (Involved(doubler), Involved(one), Item(None, Question("times", one))),
    can_or_does,
    typed_as("an additional time"),
    name,
)


def _set_off_by(card: Thing, done: Sequence[Deed]) -> tuple[Statement, ...]:
    return Involved(card), *(Item(card.whose or ME, one) for one in done), Item(None, Question("triggers", card))


items.add(
    "$ $ trigger (off [of]|from|on|for) $",
    lambda _, card, done: _set_off_by(card, done),
    can_or_does,
    name,
    gerund(deeds),
    penalty=3,
)
items.add(
    "$ $ (trigger|set off) [prowess on] $",
    lambda _, done, card: _set_off_by(card, done),
    can_or_does,
    gerund(deeds),
    named_card,
    penalty=5,
)
items.add(
    "$ $ trigger for (each|every|both) $ (from|off|made by) $",
    lambda _, card, __, maker: (
        Involved(card),
        Item(card.whose or ME, Play(maker)),
        Item(None, Question("times", card)),
    ),
    do,
    bare_card,
    kind,
    name,
    penalty=-6,
)
items.add(
    "$ $ trigger (off [of]|from|on|for) $ (fetched|found|searched up|put in) (with|by|off|from) $",
    lambda _, card, found, by: (
        Involved(card),
        *[Holding(card.whose or ME, Zone.LIBRARY, (found,))] * bool(found.card),
        Item(card.whose or ME, Use(by, verb="search")),
        Item(None, Question("triggers", card)),
    ),
    do,
    name,
    simple_thing,
    name,
)
items.add(
    "$ $ trigger (off [of]|from|on|for) [a] $ $",
    lambda _, card, spell, how: (
        (Involved(card), Item(ME, Play(spell, how)), Item(None, Question("triggers", card)))
        if how.x is not None or how.keywords
        else None
    ),
    do,
    name,
    name,
    ending,
    penalty=2,
)


def _on_a_copy(watcher: Thing, copier: Thing) -> tuple[Involved | Item, ...]:
    return (
        Involved(watcher),
        Item(ME, Play(A_SPELL)),
        Item(ME, Play(copier, aimed(replace(A_SPELL, definite=True))), AT_ONCE),
        Item(None, Question("triggers", watcher, other=Thing(kind=Kind(marks=("copy",)), definite=True))),
    )


items.add(
    "$ $ trigger (off [of]|from|on|for) (the copy|[the] copies) (from|made by|off) $",
    lambda _, card, copier: _on_a_copy(card, copier),
    do,
    name,
    typed_as(r"\A.*Instant[\s\S]*Copy target"),
)
item.add(
    "$ $ (trigger|set off) (prowess|landfall|magecraft|constellation) (on|for) $",
    lambda _, source, card: affecting_item(source, "triggers", card),
    do,
    thing,
    bare_card,
    penalty=-6,
)
item.add(
    "$ $ trigger (off [of]|from|on|for) $ spells",
    lambda _, card, who: affecting_item(
        Thing(kind=Kind(marks=("spell",), plural=True), whose=who, plural=True), "triggers", card
    ),
    can_or_does,
    name,
    whose,
    penalty=-6,
)
_leaving: Rule[Happening] = table({
    "exiling": Happening((), actions.Put(FIRST, Zone.EXILE), words="The 2/2 is exiled"),
    "bouncing": Happening((), actions.Put(FIRST, Zone.HAND), words="The 2/2 returns to its owner's hand"),
    "sacrificing": Happening((), actions.Sacrifice(FIRST), words="The 2/2 is sacrificed"),
    "destroying": Happening((), actions.Destroy(FIRST), words="The 2/2 is destroyed"),
})  # fmt: skip
items.add(
    "$ $ [a creature] (trigger|set off) $",
    lambda _, event, card: (
        Involved(card),
        Holding(card.whose or ME, Zone.BATTLEFIELD, (_A_BYSTANDER,)),
        Item(card.whose or ME, replace(event, parties=(replace(_A_BYSTANDER, definite=True),))),
        Item(None, Question("triggers", card)),
    ),
    can_or_does,
    _leaving,
    name,
)
_sees_casts = typed_as(r"(?i)you cast")
for _words in ("$ (copies|a copy) [of (spells|a spell)] (trigger|set off) $", "$ $ trigger (off [of]|from|on) copies"):
    items.add(_words, lambda _, card: _on_a_copy(card, Thing(kind=_A_COPIER)), can_or_does, _sees_casts)
items.add(
    "$ cycling [a card] (trigger|set off|count as casting [a spell] for) $",
    lambda _, card: (
        Involved(card),
        Item(ME, Activate(Thing(kind=Kind(marks=("card",)), ability=AbilityName(start="Cycling")))),
        Item(None, Question("triggers", card)),
    ),
    do,
    name,
)
items.add(
    "$ lifelink (trigger|set off) $",
    lambda _, card: (
        Involved(card),
        Item(card.whose or ME, Attack((Thing(kind=Kind((2, 2), text=("lifelink",))),))),
        Item(None, Question("triggers", card)),
    ),
    can_or_does,
    name,
    penalty=-6,
)
_WATCHING_LANDS = Kind((2, 2), text=("Landfall — Whenever a land you control enters, you gain 1 life.",))
items.add(
    "$ $ (trigger|set off) landfall",
    lambda _, card: (
        Holding(ME, Zone.BATTLEFIELD, (Thing(kind=_WATCHING_LANDS),)),
        Item(ME, Use(card)),
        Item(None, Question("triggered", word="landfall")),
    ),
    can_or_does,
    Narrowed(name, lambda text, card: not text.lexicon.is_printed("landfall")),
)
items.add(
    "$ $ trigger (off [of]|from|on|for) $ [normal|regular|first] draw [step|for [the] turn]",
    lambda _, card, who: (
        Holding(card.whose or opponent_of(who), Zone.BATTLEFIELD, (replace(card, whose=None),)),
        Now(who, Step.DRAW),
        Item(None, RunOn(), Timing(steps=(Step.DRAW,))),
        Item(None, Question("triggers", card)),
    ),
    can_or_does,
    name,
    whose,
    penalty=-6,
)
items.add(
    "$ $ trigger (off [of]|from|on|for) $ $ spell [this turn|of the turn|each turn]",
    lambda _, card, who, place: (
        Involved(card),
        Item(who, Play(A_SPELL, Details(earlier_spells=place - 1))),
        Item(None, Question("triggers", card)),
    ),
    do,
    Narrowed(bare_card, lambda text, _: text.tokens.count("cast") == 0),
    whose,
    ordinal,
    penalty=4,
)
item.add(
    "$ $ get prowess (from|off [of]|for) $",
    lambda _, card, source: affecting_item(source, "triggers", card),
    do,
    bare_card,
    thing,
    penalty=-8,
)
item.add(
    "$ $ (grow|get (bigger|counters|a counter)) (off [of]|from) $",
    lambda _, card, source: affecting_item(source, "triggers", card) if source.kind and source.whose == OPP else None,
    do,
    bare_card,
    thing,
    penalty=-6,
)
