"""Yes-or-no questions about a result: an auxiliary, a subject and a predicate.

"Can I…?" is in `permissions`, since any action can follow it.
"""

from collections.abc import Iterator

from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.known_names import Sureness
from rulings.scenario.markers import ABOUT_SPELLS, ABOUT_TRIGGERS, POSSESSION
from rulings.scenario.phrases import Words, action, checking, gerund, item, items
from rulings.scenario.script import IT, ME, OPP, SOMEONE, Holding, Item, Party, Question, Respond, Thing, Who
from rulings.scenario.topics.ability_names import thing_or_ability
from rulings.scenario.topics.asking.figure_predicates import PLAYER_COUNTERS, made
from rulings.scenario.topics.asking.predicates import (
    ANY,
    TRIGGERED_KEYWORDS,
    done_to_it,
    mana_color,
    of_a_player,
    of_a_thing,
    player_is,
    thing_is,
)
from rulings.scenario.topics.board import zone
from rulings.scenario.topics.kinds import kind
from rulings.scenario.topics.names import name
from rulings.scenario.topics.players import subject
from rulings.scenario.topics.things import thing

question: Rule[Question] = Rule()
"""One that is a question by its form."""
statement: Rule[Question] = Rule()
"""One that has the form of a statement: "She comes back?"."""
fragment: Rule[Question] = Rule()
"""One with no subject: "dead?", "tokens?"."""

do = table({"(do|will|would|should|shall|must) [not]": True, "(shouldn't|shouldnt)": True})
be = table({"(is [not]|aren't|arent|wasn't|wasnt)": True})
_hedge = table({"(not|even|then|now|always|automatically|both|all|each|at least|instantly|immediately|ever)": True})
hedges = maybe(Rule[bool]().include(_hedge).means("not even", True))
_modal = table({"((get|have|need) to|end up having to)": True})
modal = maybe(Rule[bool]().include(_hedge).include(_modal).include(mapped("(even|then|not) $", bool, _modal)))
_GOING_TO = "(going|supposed|meant|forced|required|about) to"


def _is_really_named(text: Words, at: int) -> Iterator[tuple[bool, int]]:
    """In "from the command zone" no card is meant, although one is called that."""
    names = text.lexicon.names_at(text.offset + at)
    longest = max(names, key=lambda found: found[1], default=None)
    if (
        not longest
        or longest[2] is not Sureness.DOUBTFUL
        or longest[0].label in text.lexicon.mentioned
        or not text.lexicon.typed(text.offset + at, longest[1]).islower()
        or longest[1] == text.offset + at + 1
    ):
        yield True, at


named: Rule[Thing] = Rule()
named.add("$ $", lambda _, what: what, checking(_is_really_named), thing_or_ability)
topic: Rule[Thing] = Rule[Thing]().include(named)
"""The thing that a question is about."""
topic.means("(mine|yours)", Thing(kind=POSSESSION, whose=ME, definite=True))
topic.means("(theirs|his|hers)", Thing(kind=POSSESSION, whose=OPP, definite=True), penalty=2)
topic.means(
    "(each [one|of them]|(either|neither) [one|of them]|(all|any|none) of them)", Thing(pronoun="them"), penalty=3
)
topic.means("(he|she)", Thing(pronoun="it", kind=SOMEONE), penalty=3)
topic.means("(that|this)", IT, penalty=8)
someone: Rule[Party] = Rule[Party]().include(topic).include(subject).means("the (player|defending player)", OPP)


def about(party: Party, asked: Question) -> Question | None:
    if asked.asks == "tramples":
        return Question("through", word=ANY, other=party)
    if asked.asks in ("happens", "through", "left", "combats") or (
        asked.asks == "commander damage" and isinstance(party, Who)
    ):
        return asked
    if isinstance(party, Who) and asked.word == "transform":
        return Question("happens")  # "Do I flip?" may be about a card or a coin.
    if isinstance(party, Who) and asked.asks == "gets counters" and asked.about:
        return asked
    if isinstance(party, Who) and "counters" in asked.asks and asked.word not in PLAYER_COUNTERS:
        # "How much loyalty does he have?" is about no player, and "Do I get counters?" is about any permanent.
        return replace(asked, asks="gets counters") if party == ME and not asked.about else None
    if isinstance(party, Thing) and party.ability and asked.asks not in ABOUT_SPELLS | ABOUT_TRIGGERS:
        if asked.asks in ("acts", "connects"):
            return Question("resolves", party)
        party, asked = replace(party, ability=None), replace(asked, outside_combat=asked.asks == "deals")
        if not (party.card or party.kind or party.pronoun):
            return asked if asked.about else None
    return replace(asked, other=party) if asked.about else replace(asked, about=party)


_pronoun = table({"they": "they", "he": "he", "she": "she"})
_mortal = table({"(die|get kill)": "loses", "(survive|live|make it)": "survives"})
_verbal: Rule[Question] = Rule()
_verbal.add("$ $ $", lambda what, _, asked: about(what, asked), topic, modal, of_a_thing)
_verbal.add("$ $ $", lambda who, _, asked: about(who, asked), subject, modal, of_a_player)
_verbal.add("the [defending] player $ $", lambda _, asked: about(OPP, asked), modal, of_a_player, penalty=2)
_verbal.add("$ $ $", lambda word, _, asks: Question(asks, OPP, word=word), _pronoun, modal, _mortal, penalty=-1)
_verbal.add("they (both|all) $", lambda asked: about(Thing(pronoun="them"), asked), of_a_thing, penalty=-2)
question.add("$ $", lambda _, asked: asked, do, _verbal)
question.add("when $ $", lambda _, asked: replace(asked, asks_when=True, either=True), do, _verbal, penalty=-1)
question.add(
    "when $ $ $",
    lambda _, what, asked: about(what, replace(asked, asks_when=True, either=True)),
    be,
    topic,
    done_to_it,
    penalty=-1,
)
question.add("why $ $", lambda _, asked: asked, do, _verbal)
statement.include(_verbal)


def _both_orders(who: Rule[Party], complement: Rule[Question], penalty: int = 0) -> None:
    """ "Is it dead?" and "It is dead?"."""
    question.add(
        "[why] $ $ $ $", lambda _, one, __, asked: about(one, asked), be, who, hedges, complement, penalty=penalty
    )
    statement.add("$ $ $ $", lambda one, _, __, asked: about(one, asked), who, be, hedges, complement, penalty=penalty)


for _who, _is, _does in ((topic, thing_is, of_a_thing), (subject, player_is, of_a_player)):
    _party = Rule[Party]().include(_who)
    _both_orders(_party, _is)
    question.add("$ $ $ $", lambda _, one, __, asked: about(one, asked), be, _party, hedges, gerund(_does), penalty=2)
    _both_orders(_party, mapped(f"{_GOING_TO} [have to] $", lambda asked: asked, _does))
    statement.add("$ $ $ $", lambda one, _, __, asked: about(one, asked), _party, do, modal, _does)
question.add(
    "is $ (safe|alive|fine|ok|okay|saved)", lambda word: Question("survives", OPP, word=word), _pronoun, penalty=-1
)
question.add("have $ (lose|die)", lambda who: Question("loses", who), subject)
question.add("have $ win", lambda who: Question("wins", who), subject)
question.add("is $ dead", lambda word: Question("loses", OPP, word=word), _pronoun, penalty=-1)
question.add(
    "can $ (tap for|make|produce|add) $ [mana]",
    lambda what, color: Question("makes", what, word=color),
    topic,
    mana_color,
)
question.add(
    "can $ kill $",
    lambda who, what: Question("dies", what, other=who) if what.pronoun else None,
    subject,
    thing,
)
question.add(
    "can $ tap $ for $ [mana]", lambda _, what, color: Question("makes", what, word=color), subject, topic, mana_color
)
question.add(
    "$ $ (kill|finish off) $",
    lambda _, source, word: Question("loses", OPP, word=word, other=source),
    do,
    topic,
    table({"him": "he", "her": "she"}),
    penalty=-3,
)
question.add(
    "can $ tap $ for $ [mana]", lambda _, what, __: Question("makes", what), subject, topic, oracle.number, penalty=-2
)
question.add(
    "is there [a|any] $", lambda what: Question("tokens", kind=what, word=ANY) if "token" in what.marks else None, made
)
question.means("is (the|that|my) [floating] mana (there|in [my] [mana] pool|floating)", Question("mana", ME, word=ANY))
question.add(
    "$ $ (trigger|set off) $",
    lambda _, one, word: Question("triggered", word=word, other=one) if word in TRIGGERED_KEYWORDS else None,
    do,
    topic,
    oracle.keyword_name,
    penalty=-3,
)
question.means("is (my|their|his|her|the) (graveyard|yard) (exile|exiled)", Question("exiles", word=ANY))
for _ending, _penalty in (("", 0), ("next turn", -3)):  # That turn is the one that is told of.
    question.add(
        f"do [the] damage (stay on|wear off) $ {_ending}",
        lambda what: Question("fate", what or IT),
        maybe(thing),
        penalty=_penalty,
    )
question.means("is the damage (there|on it|marked)", Question("fate", IT))
question.means("is there a extra turn", Question("does", word="take an extra turn"))
question.add("$ [the] $ (get|be) (make|create)", lambda _, what: Question("tokens", kind=what, word=ANY), do, made)
question.add("$ [the|its] shield [counter] (save|protect) $", lambda _, what: Question("survives", what), do, thing)
question.add("$ $ count as (dying|a death) for $", lambda _, __, what: Question("triggers", what), do, thing, thing)


def _priority(_: bool, who: Who) -> Item:
    return Item(who, Respond(at_all=True), asked=True)


item.add(
    "$ $ (get|have|receive) (priority|(a|the) (chance|window|opportunity) to (respond|react|do anything))",
    _priority,
    do,
    subject,
)
action.means("respond [to (it|that|this)]", Respond())
action.means("do (anything|something)", Respond(at_all=True))
item.means("is (that|this|it) (illegal|cheating|against the rules)", Item(None, Question("legal"), inverted=True))
question.means("who (have|get|hold*|receive*) priority [first]", Question("priority"))
question.means("how much (power|toughness)", Question("what", IT))
question.means("how (much|big) is the (buff|pump|bonus)", Question("happens"))
items.add(
    "is $ $ (in|while in) [my|the|a] $",
    lambda card, sort, where: (
        (Holding(card.whose or ME, where, (card,)), Item(None, Question("is", card, sort)))
        if where is not Zone.BATTLEFIELD
        else None
    ),
    name,
    mapped("[a] $", lambda sort: sort, kind),
    zone,
    penalty=-6,
)
question.add("$ the counters (go|move) (on|onto|to) $", lambda _, what: Question("gets counters", what), do, thing)
items.add(
    "(can $ be|can i (use|play|run|have) $ as) (a|my) commander",
    lambda card: (Holding(ME, Zone.HAND, (card,)), Item(None, Question("leads", replace(card, definite=True)))),
    name,
    penalty=-8,
)
