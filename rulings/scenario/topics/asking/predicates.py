"""What can be asked of a thing or of a player: the words after the subject of a yes-or-no question.

A predicate's question has no `about`, unless it is about its object. The subject is then its `other`.
"""

from engine.abilities.terms import Zone
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.script import ME, Kind, Question
from rulings.scenario.topics.kinds import keyword_text, kind
from rulings.scenario.topics.numbers import number, signed
from rulings.scenario.topics.players import player, whose
from rulings.scenario.topics.things import thing

ANY = "any"
"""The `word` of a question about a figure that wants a yes or a no."""

of_a_thing: Rule[Question] = Rule()
of_a_player: Rule[Question] = Rule()
of_either: Rule[Question] = Rule()
thing_is: Rule[Question] = Rule()
"""What follows "is it"."""
player_is: Rule[Question] = Rule()
done_to_it: Rule[Question] = Rule()
"""What follows "is it" or "does it get"."""


def asking(rule: Rule[Question], meanings: dict[str, str]) -> None:
    for template, asks in meanings.items():
        rule.means(template, Question(asks))


# Where things go

_owners = Rule[object]().include(whose).means("(the|a|(its|the|their) owner* ['s])", True)
_zone = table({
    "(graveyard*|yard|gy|grave|bin)": Zone.GRAVEYARD, "hand*": Zone.HAND, "(library|deck)": Zone.LIBRARY,
    "(exile|adventure)": Zone.EXILE, "command zone": Zone.COMMAND, "(battlefield|play|board|field)": Zone.BATTLEFIELD,
})  # fmt: skip
place: Rule[Zone] = Rule()
place.add("$ $", lambda _, zone: zone, maybe(_owners), _zone)
_OWNED = (Zone.HAND, Zone.GRAVEYARD, Zone.LIBRARY)
TO = "(to|into|in|onto|on|on top of)"


def goes(zone: Zone) -> Question:
    return Question("enters") if zone is Zone.BATTLEFIELD else Question("goes", zone=zone)


def _stays(zone: Zone) -> Question:
    return Question("survives") if zone is Zone.BATTLEFIELD else Question("in", zone=zone)


of_a_thing.add(f"(go|end up|get put|be put|get sent) {TO} $", goes, place)
of_a_thing.add(
    "((go|come) [back]|return*|get returned|bounce|end up) (to|into|in) $ $",
    lambda who, zone: Question("goes", zone=zone, whose=who) if who == ME and zone in _OWNED else None,
    whose,
    _zone,
    penalty=-1,
)
of_a_thing.add("(hit|reach|touch) $", goes, place)
of_a_thing.add(
    f"((go|come) back|return*|get returned|bounce) {TO} $",
    lambda zone: Question("returns") if zone is Zone.BATTLEFIELD else goes(zone),
    place,
)
of_a_thing.add("(stay|remain) (in|on) $", _stays, place)
thing_is.add("(in|on) $", _stays, place)
of_a_thing.means("(stay|remain) (exile|exiled)", _stays(Zone.EXILE))
thing_is.means("(exile|exiled)", _stays(Zone.EXILE), penalty=-1)
for _words, _to in {
    "(exile|exiled)": Zone.EXILE,
    "(bounce|bounced)": Zone.HAND,
    "(tucked|shuffled in)": Zone.LIBRARY,
}.items():
    done_to_it.means(_words, goes(_to))

asking(of_a_thing, {
    "(die|blow up|perish|bite it|kick the bucket|count as (dying|a death))": "dies",
    "(survive|live*|make it|stick [around]|(stay|remain) [alive|around|out|put])": "survives",
    "(go away|disappear|vanish|leave [the battlefield|play]|(fall|come|drop) off|cease to exist)": "gone",
    "(resolve|succeed)": "resolves",
    "(fizzle|fail|whiff|miss)": "fizzles",
    "(enter [the battlefield]|etb|come (in|into play|down))": "enters",
    "(trigger*|go off|fire|proc|ping|happen|go on the stack|care|see (it|that|them))": "triggers",
    "(trigger*|go off) (once|twice|(two|three|four|2|3|4|multiple) times|more than once"
    "|for (each|both|all) [of them|one|creature])":
        "times",
    "(come back|return*)": "returns",
    "(work|apply|matter|help|count|do (anything|something|its thing|its job)|have (any|a) effect|kick in)": "acts",
    "(grow|shrink|get (bigger|smaller|pumped|buffed|boosted))": "boosted",
    "(stay|remain) (big|bigger|small|smaller|shrunk|pumped)": "boosted",
    "count (itself|himself|herself) [for [its|his|her] devotion]": "happens",
    "(get|keep|have) (the|its|a|that|any) (bonus|buff|pump|boost|anthem)": "boosted",
    "(get|keep|have|lose) (its|the|all|all its|any) (abilities|ability|types|text)": "what",
    "lose (the|its) (bonus|buff|pump|boost)": "what",
    "(get through|connect|go through|hit)": "connects",
    "(stay|remain) (attached|equipped|on [it])": "attached",
})  # fmt: skip
asking(done_to_it, {
    "(destroy|destroyed|kill|wiped [out]|blown up)": "dies", "(counter|countered)": "countered",
    "sacrifice": "sacrificed", "triggered": "triggers", "(saved|protected|spared)": "survives",
    "(hit|affected)": "affected", "(pumped|buffed|boosted)": "boosted", "(returned|brought back)": "returns",
    "removed": "gone",
})  # fmt: skip
asking(thing_is, {
    "(dead|toast|a goner)": "dies", "(alive|safe|fine|ok|okay|around|there)": "survives",
    "wasted": "fizzles",
    "(gone|lost)": "gone", "back": "returns",
    "(attached|equipped)": "attached", "(bigger|smaller)": "boosted",
    "(mine|theirs|his|hers|yours|under (my|their|his|her) control)": "controller",
})  # fmt: skip
of_a_thing.add("(see|notice|count) $ (die|dying|enter|entering|leave)", lambda _: Question("triggers"), thing)
of_a_thing.means(
    "(trigger*|go off) (once or twice|twice or once|(for|off|on) (itself|herself|himself) [entering])",
    Question("times"),
    penalty=-2,
)
of_a_thing.add("count for $", lambda what: Question("triggers", what), thing, penalty=-3)
of_a_thing.add("(trigger*|go off) for (each|every|both) $", lambda _: Question("times"), thing, penalty=-2)
of_a_thing.means("trample* (over|through)", Question("tramples"))
of_a_thing.means("(save|protect) (itself|herself|himself)", Question("survives"), penalty=-2)
of_a_thing.means("(give|put|hand out) (a|its|the) counter [on (something|anything)]", Question("triggers"), penalty=2)
of_a_thing.means("rebound", Question("in", zone=Zone.EXILE), penalty=-2)
of_a_thing.means("have to go", Question("gone"))
of_a_thing.means("come back (bigger|smaller)", Question("fate")).means("heal between turns", Question("fate"))
of_a_thing.means("persist back", Question("returns", word="persist"))
of_a_thing.means("(stop|keep) working", Question("acts", word="what"))
of_a_thing.add("(go|come|return*) back to $", lambda _: Question("controller"), player)
of_a_thing.add("(get|be|become) $", lambda asked: asked, done_to_it)
of_a_thing.add("be $", lambda asked: asked, thing_is, penalty=2)
thing_is.include(done_to_it)

# What things are

_status = table({
    "tapped": "tapped", "untapped": "untapped", "summoning sick": "summoning sick", "(face down|facedown)": "face down",
    "face up": "face up", "phased out": "phased out", "blocked": "blocked", "unblocked": "unblocked",
    "(attacking|in combat)": "attacking",
})  # fmt: skip
_quality: Rule[Question] = mapped("$", lambda word: Question("status", word=word), _status)
_quality.add("a $", lambda wanted: Question("is", kind=wanted), kind)
_quality.add("$", lambda wanted: Question("is", kind=wanted), kind, penalty=1)
_quality.add("$", lambda color: Question("is", kind=Kind(colors=(color,))), oracle.color)
_quality.add("$", lambda word: Question("has", word=word), oracle.keyword_name)
thing_is.include(_quality)
ARRIVE = "(enter [the battlefield]|come (in|into play|back)|return*)"
of_a_thing.add(
    f"(become|stay|remain|count as|start [out] as|keep being|turn into|end up [as]|{ARRIVE} as) $",
    lambda asked: asked,
    _quality,
)
of_a_thing.add("(enter [the battlefield]|come (in|into play|back)) $", lambda asked: asked, _quality)
of_a_thing.add("return* $", lambda asked: None if asked.asks == "is" else asked, _quality)  # Else it returns another.
for _word in ("tapped", "untapped"):
    of_a_thing.means(f"(enter [the battlefield]|come (in|into play)) {_word}", Question("arrives", word=_word), -1)
of_a_thing.add("(enter|come in) with $", lambda word: Question("has", word=word), keyword_text)
of_a_thing.add("(come back|return*) with $", lambda word: Question("returns", kind=Kind(text=(word,))), keyword_text)
of_a_thing.means("(untap*|get to untap)", Question("untaps"), penalty=-1)
of_a_thing.means("(keep attacking|stay in combat)", Question("deals", word=ANY))
of_a_thing.means("(count as|deal|do) commander damage", Question("commander damage"), penalty=-1)
thing_is.means("commander damage", Question("commander damage"), penalty=-1)
of_a_thing.add("get $", lambda word: Question("status", word=word), _status)
of_a_thing.add("have $ (power|toughness)", lambda _: Question("what"), number)
of_a_thing.means("(keep coming back|come back (again|every time))", Question("returns"))
of_a_thing.means("tap [to attack|when (it|he|she) attack]", Question("status", word="tapped"))
of_a_thing.means("have summoning sickness", Question("status", word="summoning sick"))
of_a_thing.add("have [a] (mana value|cmc|mv) [of] $", lambda _: Question("mana value"), number)
of_a_thing.means("fly", Question("has", word="flying"))
TRIGGERED_KEYWORDS = frozenset({
    "afterlife", "annihilator", "cascade", "evolve", "exalted", "exploit", "extort", "mentor", "modular", "persist",
    "prowess", "storm", "training", "undying",
})  # fmt: skip
of_a_thing.add("(have|keep|gain) [its] $", lambda word: Question("has", word=word), keyword_text)
of_a_thing.add(
    "get [its|the] $",
    lambda word: Question("triggers" if word in TRIGGERED_KEYWORDS else "has", word=word),
    keyword_text,
)
of_a_thing.add(
    "$", lambda word: Question("triggers", word=word) if word in TRIGGERED_KEYWORDS else None, oracle.keyword_name
)
of_a_thing.add("lose [its] $", lambda word: Question("lacks", word=word), keyword_text)
of_a_thing.add(
    "(get|keep|have) [the|its] $ / $ [bonus|buff]",
    lambda power, toughness: Question("boosted", word=f"{power:+}/{toughness:+}"),
    signed,
    signed,
)
mana_color: Rule[str] = Rule[str]().include(oracle.color).means("colorless", "colorless")
of_a_thing.add("(tap for|make|produce|add) $ [mana]", lambda color: Question("makes", word=color), mana_color)
of_a_thing.means("(tap for|make|produce) mana", Question("makes", word=ANY))
of_a_thing.means("cost [me|them|him|her] (more|less|extra|anything)", Question("cost"))
of_a_thing.add("cost [me|them|him|her] $ [mana|more|less]", lambda _: Question("cost"), number)
thing_is.means("(cheaper|more expensive)", Question("cost")).means("free", Question("cost", word="free"))

of_a_thing.include(of_either)
of_a_player.include(of_either)
