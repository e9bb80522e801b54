"""Yes-or-no questions about a result: an auxiliary, a subject and a predicate.

"Can I…?" is in `sentences`, since any action can follow it.
"""

from collections.abc import Iterator

from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.lexicon import Sureness
from rulings.scenario.markers import ABOUT_SPELLS, ABOUT_TRIGGERS, POSSESSION
from rulings.scenario.phrases import Words, action, checking, gerund, item, items
from rulings.scenario.script import IT, ME, OPP, SOMEONE, Holding, Item, Party, Question, Respond, Thing, Who
from rulings.scenario.topics.ability_names import thing_or_ability
from rulings.scenario.topics.board import zone
from rulings.scenario.topics.figure_predicates import PLAYER_COUNTERS, counters, made
from rulings.scenario.topics.keyword_verbs import printed_keyword
from rulings.scenario.topics.kinds import kind
from rulings.scenario.topics.names import name
from rulings.scenario.topics.players import player, subject
from rulings.scenario.topics.predicates import (
    ANY,
    TO,
    TRIGGERED_KEYWORDS,
    done_to_it,
    mana_color,
    of_a_player,
    of_a_thing,
    place,
    player_is,
    thing_is,
)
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


def _is_no_name(text: Words, at: int) -> Iterator[tuple[bool, int]]:
    """ "Mentor" is the keyword, unless Mentor of the Meek has been named."""
    if not any(text.tokens[at] in label.lower().split() for label in text.lexicon.mentioned):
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

# A keyword as the subject: "Does hexproof save it?"

_keyword: Rule[str] = Rule()
_keyword.add("[the|its|my|their|his|her|having] $ $", lambda _, word: word, checking(_is_no_name), oracle.keyword_name)
_ABILITY_WORDS = "landfall magecraft constellation flurry heroic raid revolt delirium morbid enrage valiant"
ability_word = table({word: word for word in _ABILITY_WORDS.split()})
_keyword.include(ability_word)
_keyword.add("$ $", lambda word, _: word, printed_keyword, maybe(oracle.number), penalty=2)
_keyword.means("summoning sickness", "summoning sickness")
_keyword.add("(pro|protection from) $", lambda color: f"protection from {color}", oracle.color)
_object = Rule[Party]().include(thing).include(player)
_keyword_does: Rule[Question] = table({
    "(matter|help|apply|work|count|do anything|change anything|kick in)": Question("protects"),
    "(stop|prevent|block|beat) (it|that|this|them|the damage|the spell)": Question("protects"),
})  # fmt: skip
_keyword_does.means("(trigger*|go off|happen)", Question("triggered"), penalty=2)
_keyword_does.add(
    "(beat|stop|kill|win against|get around|go before) $", lambda _: Question("happens"), oracle.keyword_name
)
_keyword_does.add("(save|protect) $", lambda party: Question("survives", party), _object)
_keyword_does.means("(save|protect) (him|her)", Question("survives", Thing(pronoun="it", kind=SOMEONE)), penalty=-2)
_keyword_does.add("keep $ alive", lambda party: Question("survives", party), _object)
_keyword_does.add("(kill|get|destroy) $", lambda what: Question("dies", what), thing)
_keyword_does.add("(bring $ back|bring back $|return $)", lambda what: Question("returns", what), thing)


def _by_keyword(word: str, asked: Question) -> Question:
    if asked.asks == "protects" and word in TRIGGERED_KEYWORDS:
        return Question("triggered", word=word)
    return replace(asked, word=word if asked.asks == "survives" else word.partition(" from ")[0])


question.add(
    "$ $ $ $", lambda _, word, __, asked: _by_keyword(word, asked), do, _keyword, hedges, _keyword_does, penalty=-1
)
statement.add("$ $ $", lambda word, _, asked: _by_keyword(word, asked), _keyword, maybe(do), _keyword_does)

# No subject in particular

_THROUGH = "((go|get|come) through|trample* (over|through)|(carry|carries|spill) over)"
_EXTRA = "(extra|excess|leftover|remaining|rest of the)"
_EXCESS = (
    f"[any|the] ({_EXTRA} [damage]|rest|second hit [(from|of) double strike]|[trample|combat] damage|anything|any)"
)
_anything: Rule[Question] = table({
    "(anything|something|anyone|anybody|either [one|creature]|any creature*) [else] (die|get (kill|destroyed))":
        Question("deaths", word=ANY),
    "(anything|something) [else] (happen|change)": Question("changes"),
    "(anything|something) [else] trigger*": Question("triggered"),
    "(anything|anyone|anybody) take [any] damage": Question("damage", word=ANY),
    "anything get (sacrifice|sacrificed)": Question("sacrifices", word=ANY),
    "anything (get (bounce|bounced|countered|returned)|come back)": Question("happens"),
    "(anything|(a|any) card) get (exile|exiled)": Question("exiles", word=ANY),
    "(anyone|anybody) (win|lose)": Question("wins"),
    "(anyone|anybody) lose [any] life": Question("pays", word=ANY),
    "(anyone|anybody) gain [any] life": Question("gains", word=ANY),
    "(anyone|anybody) draw [a card|any cards]": Question("draws", word=ANY),
    "(any|all|either) of (my|their|his|her|the|our) (creatures|guys|tokens) (die|get (kill|destroyed))":
        Question("deaths"),
    "(anything|anyone|any creature*) (survive|live)": Question("left"),
    "we [both|all] (lose|die|draw|tie)": Question("wins"),
    "(that|this|it|the combo) (go infinite|loop [forever])": Question("happens"),
    "((this|that|the) (combo|trick|line|play)|this|that|it) work [(the way|like|how) i think [it do]]":
        Question("works"),
    "the (ability|trigger|spell) (deal|do) [its|the|any] damage": Question("damage", word=ANY),
    "the (whole table|table) (die|lose)": Question("wins"),
    "(the|that) commander damage (count|happen|add up)": Question("commander damage"),
    "the drain trigger*": Question("triggered"),
    "(my|their|his|her|the) (graveyard|yard) get (exile|exiled)": Question("exiles", word=ANY),
    "the attack (happen|go through|work)": Question("through", word=ANY),
    "anything of (mine|theirs|his|hers) (die|get (kill|destroyed))": Question("deaths"),
    "[the] legend rule (apply|matter|kick in|happen|kill ([either] one|it|them|either) [of them])": Question("happens"),
    "(we|they) trade": Question("deaths"),
    f"(my|their|his|her) damage {_THROUGH}": Question("through", word=ANY),
    f"{_EXCESS} {_THROUGH}": Question("through", word=ANY),
    "(the|that|its) damage (happen|get dealt|resolve|count)": Question("damage", word=ANY),
    "(the|that|its) damage (get|be) (prevented|doubled|tripled|reduced|redirected)": Question("damage"),
    "(that|this|it) (win|end) the game": Question("wins"),
})  # fmt: skip
_anything.add(
    "the $ damage (happen|get dealt|go through)",
    lambda count: Question("damage", word=ANY, amount=count),
    oracle.number,
)
_anything.add("all $ (go|get) through", lambda _: Question("through"), oracle.number)
_taker = Rule[Party]().include(player).means("the player", OPP)
for _words in (f"{_EXCESS} $ ([{_THROUGH}|go] to|hit|go)", f"the (extra|other|remaining) $ ([{_THROUGH}|go] to|hit)"):
    _anything.add(
        f"{_words} $", lambda count, who: Question("takes", who, word=ANY, amount=count), maybe(oracle.number), _taker
    )
_anything.means("(that|this|it) count as (a draw|drawing [a card])", Question("draws", word=ANY))
_anything.add("the legend rule (trigger|set off|count for) $", lambda what: Question("triggers", what), thing)
_anything.add(f"anything (go|get put) {TO} $", lambda _: Question("happens"), place)
question.add("$ $", lambda _, asked: asked, do, _anything, penalty=-1)
statement.include(_anything).means("nothing (happen|change)", Question("happens"))
statement.means("no trigger*", Question("triggered")).means("no damage", Question("damage", word=ANY))
statement.add("no $", lambda what: Question("tokens", kind=what, word=ANY) if "token" in what.marks else None, made)
statement.means("(nothing|nobody|no one) die", Question("deaths"))
_YOU = "(i|they|he|she|you|we|opp|it)"
_LEGAL = "(legal|ok|okay|allowed|possible|fine|a legal (play|block|attack|target))"
for _words, _asks in {
    "is (that|this|it) [even] (lethal|it|game [over]|gg|a (draw|tie|win)|enough [to win|for lethal])": "wins",
    "is (that|this|it) lethal commander damage": "wins",
    "(is the game (over|a draw)|do i have lethal)": "wins",
    f"is (that|this|it) [even] {_LEGAL}": "legal",
    "is (he|she) [even] a legal target": "legal",
    f"((can|could) {_YOU} [even] do (that|this|it|so)|is {_YOU} [even] allowed to [do (that|this)])": "legal",
    "is (the|that|its) damage (prevented|doubled|tripled|reduced|redirected|dealt)": "damage",
    "is (that|this|it) [a] (infinite [loop|combo]|loop)": "happens",
    "is (that|this|it) a trade": "deaths",
    "is there (a|any) trigger*": "triggered",
    "(is (that|this) (right|correct|true)|is (i|he|she|they) (right|wrong|correct)|is that how (it|that) (work|works))":
        "happens",
}.items():  # fmt: skip
    question.means(_words, Question(_asks), penalty=-1)
statement.means(f"(that|this) is not {_LEGAL}", Question("legal", either=True))
statement.means(f"(that|this) is {_LEGAL}", Question("legal")).means("(that|this) is (lethal|game)", Question("wins"))
statement.means(f"{_YOU} can [not] [do (that|this)]", Question("legal"))
question.means(f"can {_YOU}", Question("legal"), penalty=9)

fragment.include(table({
    "(lethal|game [over]|gg)": Question("wins"), "(legal|ok|okay|allowed)": Question("legal"),
    "trade": Question("deaths"), "[any] trigger*": Question("triggered"),
    "[a|any] (card*|draw)": Question("draws", word=ANY),
    "([total|any] damage)": Question("damage"), "(result|ruling|outcome|thoughts)": Question("happens"),
    "[any] (life gain|lifegain)": Question("gains", word=ANY),
}))  # fmt: skip
fragment.add(
    "[a|any] $", lambda what: Question("tokens", kind=what, word=ANY) if not what.size else None, made, penalty=2
)
fragment.add(
    "[a|any] $",
    lambda word: Question(
        "gets counters", OPP if word == "poison" else ME if word in PLAYER_COUNTERS else IT, word=word
    ),
    counters,
    penalty=2,
)
fragment.add("$", lambda asked: about(IT, asked) if asked.asks not in ("is", "has") else None, thing_is, penalty=3)
fragment.add("$ or $", lambda *_: Question("fate", IT), place, place)
_counted: Rule[Question] = table({
    "trigger*": Question("times"), "damage": Question("damage"), "card*": Question("draws"),
    "drain*": Question("times"),
})  # fmt: skip
_counted.add("$", lambda what: None if what.size else Question("tokens", kind=what), made)
_counted.add("$", lambda word: Question("counters", IT, word=word), counters)
fragment.add("$ or $ $", lambda _, __, asked: asked, oracle.number, oracle.number, _counted)
fragment.add("$ $", lambda _, asked: asked if asked.asks != "tokens" else None, oracle.number, _counted, penalty=3)
fragment.add("$ $ or $", lambda _, asked, __: asked, oracle.number, _counted, oracle.number, penalty=-2)
fragment.add("$ or $", lambda *_: Question("happens"), oracle.number, oracle.number)
fragment.means("(power [and toughness]|toughness|p / t|stats|size)", Question("what", IT))
statement.add("(that|this) kill $", lambda what: Question("dies", what), thing)
question.add("$ (that|this) kill $", lambda _, what: Question("dies", what), do, thing, penalty=-1)
fragment.means("[a|any] drain*", Question("triggered"))
question.add("is (it|that) $ $ or $", lambda _, asked, __: asked, oracle.number, _counted, oracle.number, penalty=-4)
question.add("is that $", lambda _: Question("happens"), oracle.number, penalty=4)
question.add("is it $ or $ [damage]", lambda *_: Question("happens"), oracle.number, oracle.number)
fragment.add("$ $", lambda _, asked: about(ME, asked), modal, of_a_player, penalty=4)
fragment.add("$", lambda asked: about(IT, asked), of_a_thing, penalty=5)
fragment.means("(deal|do) [combat] damage", Question("deals", IT, word=ANY)).means("(die|survive)", Question("deaths"))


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
fragment.add("enough to kill $", lambda what: Question("dies", what), thing)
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
