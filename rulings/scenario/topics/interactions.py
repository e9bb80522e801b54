"""Questions that bring their own action: "Does Shock kill it?"."""

from engine.abilities import actions, types
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from engine.game.choices import Topic
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.effects import FIRST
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
    Attack,
    Block,
    Details,
    Happening,
    Holding,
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
from rulings.scenario.topics.actions import details, ending, joined
from rulings.scenario.topics.board import zone
from rulings.scenario.topics.figure_predicates import counters
from rulings.scenario.topics.kinds import kind
from rulings.scenario.topics.names import name, typed_as
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import player, subject
from rulings.scenario.topics.predicates import of_a_thing
from rulings.scenario.topics.questions import do, hedges, topic
from rulings.scenario.topics.shorthand import aimed, out, user_of
from rulings.scenario.topics.things import bare_card, named_card, simple_thing, thing

_SHIELDS = ("hexproof", "indestructible", "shroud")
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
    "$ $ $ $",
    lambda _, source, evades, word: (
        Item(None, Affects(source, "", Thing(kind=Kind((2, 2), text=(word,)))))
        if word in _SHIELDS
        else Involved(source),
        Item(None, Question("protects", word=word), inverted=evades),
    ),
    can_or_does,
    name,
    table({"(get around|get past|bypass*|ignore*|beat|go through)": True, "care about": False}),
    oracle.keyword_name,
)
items.add(
    "$ $ $ (get around|get past|bypass*|ignore*|beat|go through|care about) $",
    lambda _, source, how, word: (
        (
            out(OPP, (Thing(kind=Kind(types=("Creature",), text=(word,))),)),
            Item(ME, Play(source, how)),
            Item(None, Question("affected", Thing(kind=Kind(types=("Creature",)), whose=OPP), other=source)),
        )
        if how.keywords
        else None
    ),
    can_or_does,
    name,
    ending,
    oracle.keyword_name,
)
items.add(
    "$ $ make $ pay $ (for|to cast) $ $",
    lambda _, tax, who, __, card, how: (
        Involved(tax, opponent_of(who)),
        Item(who, Play(card, joined(how))),
        Item(None, Question("paid", who)),
    ),
    do,
    name,
    player,
    Rule[object]().include(number).means("(more|extra|anything)", True),
    thing,
    details,
)
items.add(
    "$ $ double the (loyalty|counters) [that] $ (enter|come in|start*) with",
    lambda _, doubler, card: (Involved(doubler), Item(ME, Play(card)), Item(None, Question("counters", card))),
    do,
    name,
    name,
)
items.add(
    "$ $ (get|go) (through|past|around) $",
    lambda _, attacker, fog: (
        Item(ME, Attack((attacker,))),
        Item(OPP, Play(replace(fog, whose=None))),
        Item(None, Question("takes", OPP, word="any")),
    ),
    can_or_does,
    typed_as(r"\A.*Creature"),
    typed_as(r"\A.*Instant[\s\S]*Prevent all combat damage"),
    penalty=-2,
)
items.add(
    "$ $ (pump|buff|boost) the token* (it|she|he) (make|create)",
    lambda _, card: (
        Item(card.whose or ME, Use(replace(card, whose=None), verb="set off")),
        Item(None, Question("what", Thing(kind=Kind(marks=("token",)), definite=True))),
    ),
    do,
    name,
    penalty=-6,
)
items.add(
    "$ $ (get|go|resolve) (through|past|around) $",
    lambda _, spell, guard: (
        Involved(guard, OPP),
        Item(opponent_of(guard.whose or OPP), Play(spell)),
        Item(None, Question("resolves", spell)),
    ),
    can_or_does,
    typed_as(r"\A(?!.*Land)"),
    named_card,
)


items.add(
    "$ $ (let*|allow*) $ [to] $",
    lambda _, card, one, asked: (
        (Involved(card), Involved(one), Item(None, replace(asked, about=one))) if asked.asks == "makes" else None
    ),
    do,
    name,
    thing,
    of_a_thing,
)
items.add(
    "$ $ $ (get around|get past|bypass*|ignore*|beat) $ on $",
    lambda _, card, how, __, one: (
        (Involved(one, OPP), Item(ME, Play(card, how)), Item(None, Question("affected", one, other=card)))
        if how.keywords
        else None
    ),
    can_or_does,
    name,
    ending,
    oracle.keyword_name,
    thing,
)
items.add(
    "what is the (mana value|cmc|mv) of [my] $ [on the stack] (with|for|if) x (=|is) $ [on the stack]",
    lambda card, x: (Item(ME, Play(card, Details(x=x))), Item(None, Question("mana value", card), AT_ONCE)),
    Narrowed(name, lambda text, _: "stack" in text.tokens),
    number,
)
items.add(
    "$ $ $ $ (that|which) (enter|come in|i (cast|play)) (later [in the turn|this turn]|after [it|that]|afterwards)",
    lambda _, card, verb, one: (
        (
            Item(card.whose or ME, Play(card)),
            Item(one.whose or ME, Happening((one,), actions.Put(FIRST, Zone.BATTLEFIELD), Zone.OUTSIDE)),
            Item(None, Question(verb, replace(one, definite=True))),
        )
        if verb in ("boosted", "dies") and not one.definite
        else None
    ),
    do,
    name,
    affecting_verb,
    simple_thing,
    penalty=-6,
)
items.add(
    "$ $ $ (from|for|off) (itself [entering]|its own (etb|entering))",
    lambda _, card, asked: (
        (Item(card.whose or ME, Play(card)), Item(None, replace(asked, about=card)))
        if asked.asks == "gets counters"
        else None
    ),
    do,
    name,
    of_a_thing,
)
items.add(
    "$ $ (make $ (cheaper|free|cost less|cost more|more expensive)|reduce the cost of $|tax $) $",
    lambda _, card, spell, where: (
        Holding(card.whose or ME, where, (card,)) if where else Involved(card),
        Item(None, Question("cost", spell)),
    ),
    do,
    bare_card,
    thing,
    maybe(mapped("from [my|the] $", lambda where: where, zone)),
)
items.add(
    "$ $ make $ cost $ [mana]",
    lambda _, card, spell, __: (Involved(card), Item(None, Question("cost", spell))),
    do,
    name,
    thing,
    number,
)
items.add(
    "$ $ $ (from|for|off) [the] storm copies of $",
    lambda _, card, asked, spell: (
        (
            Involved(card),
            Item(ME, Play(spell, Details(earlier_spells=2))),
            Item(None, replace(asked, about=card, word="", either=True, asks="times")),
        )
        if asked.asks in ("gets counters", "triggers")
        else None
    ),
    do,
    name,
    of_a_thing,
    name,
)
item.add("is $ enough", lambda source: affecting_item(source, "dies", IT), name)
items.add(
    "$ $ (have|need) to tap $ to attack",
    lambda _, who, one: (Item(who, Attack((one,))), Item(None, Question("status", one, word="tapped"))),
    do,
    subject,
    thing,
)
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
items.add(
    "$ $ double $",
    lambda _, one, other: (Involved(one), Item(ME, Use(other)), Item(None, Question("happens"))),
    can_or_does,
    name,
    name,
    penalty=6,
)
item.add(
    "$ $ see $", lambda _, watcher, one: affecting_item(one, "triggers", watcher), do, typed_as("(?i)whenever"), name
)
items.add(
    "$ $ (put|give) (a|its|the) $ (on|to) (itself|herself|himself)",
    lambda _, card, word: (
        Involved(card),
        Item(card.whose or ME, Answer(card, topic=Topic.TARGET), implied=True),
        Item(None, Question("gets counters", card, word=word)),
    ),
    can_or_does,
    thing,
    counters,
    penalty=-6,
)
items.add(
    "$ $ make $ $",
    lambda _, helper, card, asked: (
        (
            Involved(helper),
            Involved(card),
            Item(None, replace(asked, other=card) if asked.about else replace(asked, about=card)),
        )
        if asked.asks in ("deals", "gains", "draws", "takes", "tokens")
        else None
    ),
    do,
    typed_as(r"\A(?!.*(Instant|Sorcery))", name),
    named_card,
    of_a_thing,
    penalty=3,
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
_A_WALKER = Thing(kind=Kind(types=("Planeswalker",), text=("+1: You gain 1 life.",), loyalty=3))
items.add(
    "$ $ (double|affect|work (on|with)) [my|a|the] ((planeswalker*|walker*) ['s] (+ 1|plus) [ability|abilities]"
    "|loyalty (ability|abilities))",
    lambda _, card: (
        out(ME, (card, _A_WALKER)),
        Item(ME, Activate(replace(_A_WALKER, definite=True))),
        Item(None, Question("gets counters", replace(_A_WALKER, definite=True), word="loyalty", amount=2)),
    ),
    do,
    typed_as("twice that many of (each of )?those [\\w ]*counters"),
    penalty=-4,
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
    "$ $ make $ [into] a $",
    lambda _, helper, card, __: (Involved(helper), Involved(card), Item(None, Question("what", card))),
    do,
    typed_as(r"\A(?!.*(Instant|Sorcery|Aura|Equipment))", name),
    named_card,
    Narrowed(kind, lambda _, sort: bool(sort.size)),
    penalty=-2,
)
items.add(
    "$ $ make $ (come in|enter) tapped",
    lambda _, helper, card: (Involved(helper), Item(None, Question("arrives", card, word="tapped"))),
    do,
    named_card,
    thing,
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
