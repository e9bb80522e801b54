"""Questions that bring their own action: "Does Shock kill it?"."""

from engine.abilities import types
from engine.abilities.record import replace
from engine.abilities.terms import Step
from engine.oracle.grammar import Rule, maybe, table
from rulings.scenario.phrases import Narrowed, item, items
from rulings.scenario.script import (
    AT_ONCE,
    IT,
    ME,
    OPP,
    SOMEONE,
    AbilityName,
    Activate,
    Affects,
    Answer,
    Details,
    Involved,
    Item,
    Kind,
    Play,
    Question,
    RunOn,
    Thing,
    Timing,
    Use,
)
from rulings.scenario.story import opponent_of
from rulings.scenario.topics.ability_names import thing_or_ability
from rulings.scenario.topics.actions import ending, joined
from rulings.scenario.topics.asking.yes_or_no import do, hedges, topic
from rulings.scenario.topics.names import name, typed_as
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import player, subject
from rulings.scenario.topics.shorthand import aimed, user_of
from rulings.scenario.topics.things import bare_card, thing

can_or_does = Rule[bool]().include(do).means("(can|could)", True)
affecting_verb = table({
    "(kill|destroy|wipe|finish off|blow up)": "dies", "(damage|deal damage to|hurt)": "takes",
    "(exile|hit|take|remove|bounce|affect|get|find|fetch|grab|get rid of|deal with|touch)": "affected",
    "(work (on|against)|apply to|do anything (to|against))": "affected",
    "counter": "countered", "(stop|prevent|shut (off|down)|turn off|hose*)": "stops", "(trigger|set off)": "triggers",
    "(save|protect)": "saves", "(pump|buff|boost)": "boosted",
})  # fmt: skip
too = maybe(table({"(too|as well|anyway|at all|then|here|now|or not|outright|for good)": True}))


def _one_of_the_sort(sort: Thing) -> Thing | None:
    """For "does it hit planeswalkers?" and "…tokens?"."""
    if not (kind := sort.kind) or sort.definite or sort.whose:
        return None
    if kind == Kind(marks=("token",)):
        return Thing(kind=replace(kind, size=(2, 2)))
    return (
        Thing(kind=replace(kind, plural=False))
        if (kind.plural or kind.text) and types.PERMANENT_TYPES & {*kind.types}
        else None
    )


def affecting_item(source: Thing, verb: str, other: Thing) -> Item | None:
    if source.kind == SOMEONE and (verb == "affected" or other.whose == ME):
        return None  # "Does she get it?" and "Can he kill my 2/2?" are about a player.
    if source.pronoun == "them" and verb in ("countered", "stops"):
        return None
    if verb == "affected" and other.pronoun and other.ability:
        return None  # "Does it get its ETB?"
    if verb == "affected" and (one := _one_of_the_sort(other)):
        return Item(None, Affects(source, verb, one))
    if verb == "affected" and not (other.card or other.pronoun or other.definite or (other.kind and other.kind.size)):
        return None  # "Does it get a counter?", "Does it hit a graveyard?"
    return Item(None, Affects(source, verb, other))


item.add(
    "$ $ $ $ $ $",
    lambda _, source, __, verb, other, ___: affecting_item(source, verb, other),
    can_or_does, topic, hedges, affecting_verb, topic, too,
    penalty=1,
)  # fmt: skip
item.add(
    "(is $|(would|will) $ be) enough to kill $",
    lambda source, other: affecting_item(source, "dies", other),
    topic,
    topic,
)
item.add(
    "$ $ (affect|hit|work (on|against)) $", lambda *_: Item(None, Question("happens")), do, topic, player, penalty=6
)
item.add("what $ $ do (to|against) $", lambda _, source, other: affecting_item(source, "fate", other), do, thing, thing)
item.add(
    "$ $ (survive|live through|dodge) $",
    lambda _, other, source: affecting_item(source, "survives", other),
    can_or_does,
    topic,
    thing,
)
item.add("is $ (immune to|safe from) $", lambda other, source: affecting_item(source, "survives", other), topic, name)
item.add(
    "$ $ die (to|from) $", lambda _, other, source: affecting_item(source, "dies", other), can_or_does, topic, thing
)
items.add(
    "$ $ $ $ (for|[with] x =) $",
    lambda _, one, asks, card, x: (
        Involved(one, one.whose or ME),
        Item(opponent_of(one.whose or ME), Play(replace(card, whose=None), Details(x=x))),
        Item(None, Question(asks, one)),
    ),
    can_or_does,
    thing,
    table({"die (to|from)": "dies", "(survive|live through)": "survives"}),
    typed_as(r"\A.*(Instant|Sorcery)(?![\s\S]*target)"),
    number,
)
item.add(
    "can $ (counter|stop) $ with $",
    lambda who, other, source: affecting_item(replace(source, whose=who), "countered", other),
    subject,
    thing_or_ability,
    name,
)
item.add(
    "can $ (kill|destroy) $ with $",
    lambda who, other, source: affecting_item(replace(source, whose=who), "dies", other),
    subject,
    thing,
    name,
)
items.add(
    "$ $ (have|need) to pay [the] $ [life] (for $ to|so $ [can]|to (have|make) $) (come in|enter|be) untapped",
    lambda _, who, __, land: (
        Item(who, Answer(word="no"), implied=True),
        Item(None, Question("arrives", land, word="tapped")),
    ),
    do,
    subject,
    maybe(number),
    thing,
)
items.add(
    "$ $ $ $ $",
    lambda _, card, how, kills, other: (
        (
            Item(user_of(card, other), Use(card, joined(how, aimed(other)))),
            Item(None, Question("dies", other) if kills else Question("affected", other, other=card)),
        )
        if how.x is not None or how.keywords
        else None
    ),
    can_or_does,
    bare_card,
    ending,
    table({"(kill|destroy)": True, "(hit|exile|counter|get)": False}),
    thing,
)
items.add(
    "what is the (mana value|cmc|mv) of [my] $ [on the stack] (with|for|if) x (=|is) $ [on the stack]",
    lambda card, x: (Item(ME, Play(card, Details(x=x))), Item(None, Question("mana value", card), AT_ONCE)),
    Narrowed(name, lambda text, _: "stack" in text.tokens),
    number,
)
item.add("is $ enough", lambda source: affecting_item(source, "dies", IT), name)
item.add(
    "[how] $ $ (work|stack|interact|combo) with $",
    lambda _, card, other: Item(None, Question("acts", card, word="with", other=other)),
    do,
    typed_as(r"\A(?!.*Aura)", name),
    Narrowed(thing, lambda _, other: not other.state and not other.pronoun and not other.whose),
    penalty=-4,
)
_AN_ABILITY = Thing(kind=Kind(types=("Artifact",), text=("{T}: You gain 1 life.",)))


def _at_an_ability(_: object, card: Thing) -> tuple[Item, ...]:
    target = replace(_AN_ABILITY, definite=True, ability=AbilityName())
    return Item(OPP, Activate(_AN_ABILITY)), Item(ME, Use(card, aimed(target)), AT_ONCE, asked=True)


items.add(
    "$ $ counter (abilities|[a] [activate] ability|activate abilities)",
    _at_an_ability,
    can_or_does,
    name,
)
items.add("$ i counter (abilities|a [activate] ability) (with|using) $", _at_an_ability, can_or_does, name)
item.add(
    "$ $ see $", lambda _, watcher, one: affecting_item(one, "triggers", watcher), do, typed_as("(?i)whenever"), name
)
items.add(
    "can $ (use|cast) $ (on|against) (abilities|a [activate] ability|activate abilities)",
    _at_an_ability,
    subject,
    typed_as("(?i)counter target"),
)
items.add(
    "$ $ (have|need) to $ $",
    lambda _, card, asks, victim: (
        *[Involved(victim, card.whose or ME)] * bool(victim.card),
        *[Item(card.whose or ME, Play(replace(card, whose=None, definite=False)))] * bool(card.card),
        Item(None, Question(asks, card if victim.pronoun == "itself" else victim, required=True)),
    ),
    do,
    Narrowed(thing, lambda text, card: card.kind is None and text.lexicon.is_printed("enters, [^.]*target")),
    table({"(kill|destroy|shoot)": "dies"}),
    thing,
    penalty=2,
)
item.add(
    "$ $ (stop|prevent) $ ['s] damage",
    lambda _, source, other: affecting_item(source, "stops", other),
    can_or_does,
    name,
    name,
)
_removal = typed_as(r"\A.*(Instant|Sorcery)[\s\S]*([Tt]arget creature|any target)")
items.add(
    "can $ kill $ with $ (and|plus|+) $ [together|in (one|the same) turn]",
    lambda who, one, first, second: (
        Involved(one, opponent_of(who)),
        *(Item(who, Play(card, aimed(replace(one, definite=True)))) for card in (first, second)),
        Item(None, Question("dies", replace(one, definite=True))),
    ),
    subject,
    thing,
    _removal,
    _removal,
    penalty=-6,
)
items.add(
    "do [the] damage from $ (stay on|wear off) $ [next turn|at end of turn]",
    lambda card, one: (
        Item(user_of(card, one), Use(card, aimed(one))),
        Item(None, RunOn(), Timing(steps=(Step.CLEANUP,))),
        Item(None, Question("fate", one)),
    ),
    _removal,
    thing,
    penalty=-4,
)
