"""Questions about no card or player: "Does anything die?", "Is that legal?"."""

from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, maybe, table
from rulings.scenario.script import OPP, Party, Question
from rulings.scenario.topics.asking.figure_predicates import made
from rulings.scenario.topics.asking.predicates import (
    ANY,
    TO,
    place,
)
from rulings.scenario.topics.asking.yes_or_no import do, question, statement
from rulings.scenario.topics.players import player
from rulings.scenario.topics.things import thing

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
