"""What can be asked of a thing or of a player: the words after the subject of a yes-or-no question.

A predicate's question has no `about`, unless it is about its object. The subject is then its `other`.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from engine.abilities.terms import Zone
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.phrases import Narrowed, Words, reading
from rulings.scenario.script import Kind, Party, Question, Thing
from rulings.scenario.topics.keyword_verbs import printed_keyword
from rulings.scenario.topics.players import player, whose
from rulings.scenario.topics.things import (
    ability,
    counter_kind,
    how_many,
    keyword_text,
    kind,
    name,
    number,
    signed,
    thing,
)

ANY = "any"
"""The `word` of a question about a figure that wants a yes or a no."""
IT = Thing(pronoun="it")

of_a_thing: Rule[Question] = Rule()
of_a_player: Rule[Question] = Rule()
of_either: Rule[Question] = Rule()
thing_is: Rule[Question] = Rule()
"""What follows "is it"."""
player_is: Rule[Question] = Rule()
done_to_it: Rule[Question] = Rule()
"""What follows "is it" or "does it get"."""


def _asking(rule: Rule[Question], meanings: dict[str, str]) -> None:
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
TO = "(to|into|in|onto|on|on top of)"


def _goes(zone: Zone) -> Question:
    return Question("enters") if zone is Zone.BATTLEFIELD else Question("goes", zone=zone)


def _stays(zone: Zone) -> Question:
    return Question("survives") if zone is Zone.BATTLEFIELD else Question("in", zone=zone)


of_a_thing.add(f"(go|end up|get put|be put|get sent) {TO} $", _goes, place)
of_a_thing.add("(hit|reach|touch) $", _goes, place)
of_a_thing.add(
    f"((go|come) back|return*|get returned|bounce) {TO} $",
    lambda zone: Question("returns") if zone is Zone.BATTLEFIELD else _goes(zone),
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
    done_to_it.means(_words, _goes(_to))

_asking(of_a_thing, {
    "(die|blow up|perish|bite it|kick the bucket|count as (dying|a death))": "dies",
    "(survive|live|make it|stick [around]|(stay|remain) [alive|around|out|put])": "survives",
    "(go away|disappear|vanish|leave [the battlefield|play]|(fall|come|drop) off|cease to exist)": "gone",
    "(resolve|succeed)": "resolves",
    "(fizzle|fail|whiff|miss)": "fizzles",
    "(enter [the battlefield]|etb|come (in|into play|down))": "enters",
    "(trigger*|go off|fire|proc|happen|go on the stack|care|see (it|that|them))": "triggers",
    "(trigger*|go off) (once|twice|two times|multiple times|more than once|for (each|both|all) [of them|one|creature])":
        "times",
    "(come back|return*)": "returns",
    "(work|apply|matter|help|count|do (anything|something|its thing|its job)|have (any|a) effect|kick in)": "acts",
    "(grow|shrink|get (bigger|smaller|pumped|buffed|boosted))": "boosted",
    "(get|keep|have) (the|its|a|that|any) (bonus|buff|pump|boost|anthem)": "boosted",
    "(get|keep|have|lose) (its|the|all|all its|any) (abilities|ability|types|text)": "what",
    "lose (the|its) (bonus|buff|pump|boost)": "what",
    "(get through|connect|go through)": "connects",
    "(stay|remain) (attached|equipped|on [it])": "attached",
})  # fmt: skip
_asking(done_to_it, {
    "(destroy|destroyed|kill|wiped [out]|blown up)": "dies", "(counter|countered)": "countered",
    "sacrifice": "sacrificed", "triggered": "triggers", "(saved|protected|spared)": "survives",
    "(hit|affected)": "affected", "(pumped|buffed|boosted)": "boosted", "(returned|brought back)": "returns",
    "removed": "gone",
})  # fmt: skip
_asking(thing_is, {
    "(dead|toast|a goner)": "dies", "(alive|safe|fine|ok|okay|around|there)": "survives",
    "wasted": "fizzles",
    "(gone|lost)": "gone", "back": "returns",
    "(attached|equipped)": "attached", "(bigger|smaller)": "boosted",
    "(mine|theirs|his|hers|yours|under (my|their|his|her) control)": "controller",
})  # fmt: skip
of_a_thing.add("(see|notice|count) $ (die|dying|enter|entering|leave)", lambda _: Question("triggers"), thing)
of_a_thing.means("(trigger*|go off) (once or twice|twice or once|(for|off|on) itself)", Question("times"), penalty=-2)
of_a_thing.add("count for $", lambda what: Question("triggers", what), thing, penalty=-3)
of_a_thing.add("(trigger*|go off) for (each|every|both) $", lambda _: Question("times"), thing, penalty=-2)
of_a_thing.means("have to go", Question("gone"))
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
    "attacking": "attacking",
})  # fmt: skip
_quality: Rule[Question] = mapped("$", lambda word: Question("status", word=word), _status)
_quality.add("a $", lambda wanted: Question("is", kind=wanted), kind)
_quality.add("$", lambda wanted: Question("is", kind=wanted), kind, penalty=1)
_quality.add("$", lambda color: Question("is", kind=Kind(colors=(color,))), oracle.color)
_quality.add("$", lambda word: Question("has", word=word), oracle.keyword_name)
thing_is.include(_quality)
_ARRIVE = "(enter [the battlefield]|come (in|into play|back)|return*)"
of_a_thing.add(
    f"(become|stay|remain|count as|keep being|turn into|end up [as]|{_ARRIVE} [as]) $", lambda asked: asked, _quality
)
for _word in ("tapped", "untapped"):
    of_a_thing.means(f"(enter [the battlefield]|come (in|into play)) {_word}", Question("arrives", word=_word), -1)
of_a_thing.add("(enter|come in) with $", lambda word: Question("has", word=word), keyword_text)
of_a_thing.add("(come back|return*) with $", lambda word: Question("returns", kind=Kind(text=(word,))), keyword_text)
of_a_thing.means("(untap*|get to untap)", Question("untaps"), penalty=-1)
of_a_thing.means("(keep attacking|stay in combat)", Question("deals", word=ANY))
of_a_thing.means("(count as|deal|do) commander damage", Question("commander damage"), penalty=-1)
thing_is.means("commander damage", Question("commander damage"), penalty=-1)
of_a_thing.add("get $", lambda word: Question("status", word=word), _status)
of_a_thing.means("tap", Question("status", word="tapped"))
of_a_thing.means("have summoning sickness", Question("status", word="summoning sick"))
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
of_a_thing.add("(get|keep|have) [the|its] $ / $ [bonus|buff]", lambda *_: Question("boosted"), signed, signed)
mana_color: Rule[str] = Rule[str]().include(oracle.color).means("colorless", "colorless")
of_a_thing.add("(tap for|make|produce|add) $ [mana]", lambda color: Question("makes", word=color), mana_color)
of_a_thing.means("(tap for|make|produce) mana", Question("makes", word=ANY))
of_a_thing.means("cost [me|them|him|her] (more|less|extra|anything)", Question("cost"))
of_a_thing.add("cost [me|them|him|her] $ [mana|more|less]", lambda _: Question("cost"), number)
thing_is.means("(cheaper|more expensive)", Question("cost")).means("free", Question("cost", word="free"))

# Figures

some: Rule[int] = table(
    {
        "(a|any|the|that|its|their|my|his|her|some|more|another|[a|any|the] extra)": -1,
        "(a (new|second)|the (normal|regular))": -1,
        "no": 0,
    }
)
some.add("[the|its|all|the full|(a|the) (extra|other)] $ [more|extra]", lambda count: count, number)
DAMAGE = "[combat|trample|lethal] damage"
figures: tuple[tuple[str, str, str], ...] = (
    ("draws", "draw", "card*"),
    ("gains", "(gain|heal)", "life"),
    ("pays", "lose", "life"),
    ("takes", "(take|(get|be) dealt|get (hit|burned) for)", DAMAGE),
    ("deals", "(deal|do|hit for|swing for)", DAMAGE),
    ("discards", "(discard|pitch)", "card*"),
    ("mills", "mill", "card*"),
    ("sacrifices", "sacrifice", "(permanent*|creature*|land*|thing*)"),
    ("exiles", "(exile|exiles)", "(permanent*|creature*|card*|thing*)"),
)
"""What is asked, its verb and its unit."""
_amount = maybe(some)


def _figure(asks: str) -> "Rule[Question]":
    return mapped("$", lambda count: Question(asks, word=ANY, amount=None if count == -1 else count), _amount)


for _asks, _verb, _unit in figures:
    of_either.add(f"{_verb} $ {_unit}", lambda asked: asked, _figure(_asks))
    of_either.add(f"{_verb} $", lambda asked: None if asked.amount is None else asked, _figure(_asks))
    of_either.means(f"{_verb} (anything|any|something)", Question(_asks, word=ANY))
    if _asks in ("draws", "gains", "discards", "mills", "sacrifices"):
        of_either.means(_verb, Question(_asks, word=ANY))
for _words, _asks in {
    "get $ life [back]": "gains", "get $ card* [in hand]": "receives", "(get|make|add|have) $ mana": "adds",
    "(get|be) (drained|drain) [for] $": "pays", "(get|be) (pinged|damaged|hurt|burned) [for] $": "takes",
}.items():  # fmt: skip
    of_either.add(_words, lambda asked: asked, _figure(_asks))
of_a_thing.means("(get|be) hit back", Question("takes", word=ANY))
of_a_thing.means("take (both|both hits|it all)", Question("takes"))
of_a_player.means("get [any|some] damage (in|through)", Question("through", word=ANY))
of_a_player.add(
    "(fetch|search for|find|tutor for|go get) $ $", lambda *_: Question("does", word="search"), _amount, kind
)
of_a_player.means("(lose|keep) (the|my|their|that) mana", Question("mana"))
of_a_player.means("(lose|keep) (either [one|of them]|any of them)", Question("left"))
of_a_player.means("take ((any|some|all) of (it|that)|the (rest|extra|excess))", Question("takes", word=ANY))
of_a_player.means("get (the|a|my|their) drain [trigger]", Question("drains", word=ANY))
of_a_player.means("get (double|value|anything out of (it|this|that))", Question("happens"))
of_a_player.add("(kill|finish off) $", lambda who: Question("loses", who), player, penalty=2)
of_a_player.means("ping [something|anything|someone|them|me]", Question("triggered"), penalty=-1)
of_a_player.means("pay [the|for|its] ward [cost]", Question("triggered", word="ward"), penalty=-1)
of_a_player.add("pay [the] $ [more|extra] [mana]", lambda _: Question("paid"), number, penalty=-1)
of_a_player.means("(see|look at) (their|his|her|my) hand", Question("happens"))
of_a_player.add("get the $ damage", lambda amount: Question("deals", word=ANY, amount=amount), number)
of_a_player.means("get a new one", Question("happens"))
of_a_player.add("(get|add|make) $ $ [mana]", lambda *_: Question("adds"), _amount, mana_color, penalty=1)
of_a_thing.means("(bounce [itself]|return itself)", _goes(Zone.HAND))
of_a_thing.means("((deal|do) [its] damage|strike|hit) first", Question("strikes first"), penalty=-2)
of_a_player.add("untap $", lambda what: Question("untaps", what), thing)
of_a_player.add(
    "get $ (card*|spell*) back",
    lambda count: Question("receives", word=ANY, amount=count if count > 1 else None),
    how_many,
    penalty=-2,
)
of_a_player.add("(bounce|return) $", lambda what: replace(_goes(Zone.HAND), about=what), thing, penalty=1)
of_a_thing.add(
    "get $",
    lambda what: Question("triggers") if what.ability and what.ability.kind == "trigger" else None,
    ability,
    penalty=3,
)
of_a_player.add("(look at|reveal|see) [the top] $ [cards]", lambda _: Question("happens"), number)
of_a_thing.add(
    "(get|keep) the $ (bonus|buff|pump|boost)",
    lambda _: Question("boosted"),
    Rule[object]().include(oracle.keyword_name).include(name),
)
of_a_player.means("take [any] commander damage", Question("commander damage"))
of_a_player.add("get the $ or the (life|mana|card) back", lambda _: Question("happens"), kind)
of_a_player.means("(get|be) hit", Question("takes", word=ANY))
of_a_thing.means("(hit|strike) back", Question("deals", word=ANY)).means("drain", Question("drains", word=ANY))
of_a_player.means("drain [them|him|her|me]", Question("drains", word=ANY))
thing_is.means(f"(dealt {DAMAGE}|damaged)", Question("takes", word=ANY))
player_is.means(f"(dealt {DAMAGE}|damaged)", Question("takes", word=ANY))
_victim = Rule[Party]().include(player).include(thing)
of_a_thing.add(f"(deal|do) $ {DAMAGE} to $", lambda asked, to: replace(asked, about=to), _figure("takes"), _victim)
for _words, _asks in {
    "(gain|give) $ $ life": "gains", "gain $ $": "gains", "(draw|give|get) $ $ card*": "draws",
    "(drain|cost) $ [for] $ [life]": "pays", "(hit|damage|ping|hurt|burn) $ [for] $": "takes",
    "make $ discard $ [card*]": "discards", "make $ lose $ life": "pays",
}.items():  # fmt: skip
    of_a_thing.add(_words, lambda who, asked: replace(asked, about=who), player, _figure(_asks))
of_a_thing.add("(kill|finish) $ [off]", lambda who: Question("loses", who), player)
of_a_thing.add("(save $|keep $ alive)", lambda who: Question("survives", who), player)
of_a_thing.add("win $ the game", lambda who: Question("wins", who), player)

PLAYER_COUNTERS = ("poison", "energy", "experience", "rad")
player_counter = table({word: word for word in PLAYER_COUNTERS}).means("infect", "poison")
counters: Rule[str] = mapped("$ counter*", lambda word: word, counter_kind)
counters.means("counter*", "").means("loyalty", "loyalty").add("$ [counter*]", lambda word: word, player_counter)
counters.add(
    "$ counter*",
    lambda _: "",
    Narrowed(printed_keyword, lambda text, word: not text.lexicon.is_printed(f"{word} counter")),
    penalty=-1,
)
of_either.add(
    "(get|gain|take|receive) $ $ [on it]",
    lambda count, word: Question("gets counters", word=word, amount=None if count == -1 else count),
    _amount,
    counters,
)
of_a_player.means("(get|be) poisoned", Question("gets counters", word="poison"))
of_a_thing.add(
    f"(have|keep|{_ARRIVE} with) $ $ [on it]",
    lambda count, word: Question("has counters", word=word, amount=None if count == -1 else count),
    _amount,
    counters,
)
of_a_thing.add("give $ $ $", lambda what, _, word: Question("counters", what, word=word), thing, some, counters)
of_a_thing.add("lose $ $", lambda _, word: Question("counters", word=word), _amount, counters)


def _could_be_made(text: Words, found: Kind) -> bool:
    """After Commander's Sphere, "the sphere" is that card."""
    named = (
        " ".join([*text.lexicon.mentioned, *re.findall(r"(?:their|my|'?s) (\w+)", text.lexicon.text)]).lower().split()
    )
    recalled = (one for one in found.types if one.lower() in named and f"the {one.lower()}" in " ".join(text.tokens))
    return not {"card", "spell"} & {*found.marks} and all(
        text.lexicon.is_printed(rf"\b{one}\b[\w ]* token") for one in recalled
    )


made: Rule[Kind] = Rule[Kind]().include(Narrowed(kind, _could_be_made))
made.add("$ $", lambda _, found: found, printed_keyword, made, penalty=-1)
made.add("new $", lambda found: found, made)
made.means("basic* [land*]", Kind(types=("Basic", "Land")), penalty=-1)


@lru_cache(maxsize=4096)
def _tokens_named_in(text: str) -> list[str]:
    return re.findall(r"[Cc]reate ([A-Z][^,.]*), a", text)


def _named_token(text: Words, at: int) -> Iterator[tuple[Kind, int]]:
    """Marit Lage, once Dark Depths has been named."""
    faces = (face for one in text.lexicon.mentioned.values() for face in text.lexicon.library.printed(one.card).faces)
    for token in {found for face in faces for found in _tokens_named_in(face.text)}:
        end = min(at + len(token.split()), text.length)
        if text.typed(at, end).lower() == token.lower():
            yield Kind(marks=("token",), name=token), end


made.include(reading(_named_token))
made.add("$ token*", lambda card: Kind(marks=("token",), name=card.label), name, penalty=3)
of_either.add(
    "(get|create|make|receive) $ $",
    lambda count, what: Question("tokens", kind=what, word=ANY, amount=None if count == -1 else count),
    _amount,
    made,
)
of_a_player.add("(get|create|make) $ or $ $", lambda _, __, what: Question("tokens", kind=what), number, number, made)
of_a_thing.add("leave [behind] $ $ [behind]", lambda _, what: Question("tokens", kind=what, word=ANY), _amount, made)
of_a_thing.add("(give|get|make) $ $ $", lambda who, _, what: Question("tokens", who, what, ANY), player, some, made)

# Keyword actions and other events

deed = table({
    "(scry|scries)": "scry", "surveil*": "surveil",
    "(search|tutor|fetch) [(my|their|his|her) (library|deck)]": "search",
    "shuffle*": "shuffle", "explore*": "explore", "connive*": "connive", "proliferate*": "proliferate",
    "investigate*": "investigate", "populate": "populate", "venture*": "venture", "amass": "amass",
    "discover": "discover", "learn": "learn",
    "(transform*|flip)": "transform", "phase* out": "phase out", "phase* in": "phase in", "fight": "fight",
    "regenerate*": "regenerate", "(get|take) ((a|the|another) [extra]|(my|their) extra) turn": "take an extra turn",
    "(become|be) the monarch": "become the monarch", "(get|make) (a|the) copy": "copy a spell",
})  # fmt: skip
of_either.add("$", lambda word: Question("does", word=word), deed, penalty=-1)
of_either.add("$ $", lambda word, _: Question("does", word=word), table({"scry": "scry", "surveil": "surveil"}), number)
thing_is.means("(transformed|flipped)", Question("does", word="transform"))
done_to_it.means("regenerated", Question("does", word="regenerate"))

# Players

_asking(of_a_player, {
    "(lose [the game]|die|deck [out|myself|themselves])": "loses", "win [the game]": "wins",
    "(survive|live|make it|stay alive)": "survives", "get (anything|something) [back|in hand]": "happens",
    "pay [anything|extra|more|the tax|[any] mana]": "paid", "lose (anything|something) [else]": "happens",
})  # fmt: skip
_asking(player_is, {"(dead|out|toast|done)": "loses", "(alive|safe|fine|ok|okay|in the game)": "survives"})
of_a_player.add("be $", lambda asked: asked, player_is)
of_a_player.add(
    "(go [down|up] to|drop to|end [up] (at|on)|stay (at|on)) $ [life]", lambda at: Question("life", amount=at), number
)
of_a_player.add("go (above|over|below|past) $ [life]", lambda _: Question("life"), number)
of_a_player.add("get $ (trigger*|ping*|etb*)", lambda _: Question("triggered"), _amount, penalty=-2)
of_a_player.add(
    "[get] $", lambda what: Question("triggers", what) if what.card or what.kind or what.pronoun else None, ability
)
of_a_player.add("get the $", lambda what: Question("triggers", what) if what.kind else None, ability)
of_a_player.add(
    "get $",
    lambda what: Question("triggered") if what.ability and what.ability.kind == "trigger" else None,
    ability,
    penalty=3,
)
_with_an_object = table({
    "keep": Question("keeps"), "get back": Question("back"), "sacrifice": Question("sacrificed"),
    "lose": Question("gone"), "(kill|destroy)": Question("dies"), "discard": _goes(Zone.GRAVEYARD),
    "exile": _goes(Zone.EXILE), "(control|keep control of)": Question("controller"),
})  # fmt: skip
of_a_player.add("$ $", lambda asked, what: replace(asked, about=what), _with_an_object, thing, penalty=1)
of_a_player.add(
    "shuffle $ (in|away|back|into [my|their|his|her] (library|deck))",
    lambda what: replace(_goes(Zone.LIBRARY), about=what),
    thing,
)
of_a_player.means("(spend|use|have|keep) (the|that|my|their) [floating] mana", Question("mana", word=ANY), penalty=-1)
of_a_player.add("get $ (in|into) [my|their|his|her] hand", lambda what: replace(_goes(Zone.HAND), about=what), thing)
of_a_player.means("discard (my|their|his|her) [whole] hand", Question("discards", word=ANY))
of_a_player.means(
    "(reveal [(a|the|my|their|his|her) [top] card]|flip [over] (the|my|their) top card)",
    Question("does", word="reveal"),
    penalty=-1,
)
of_a_thing.means("(shuffle|get shuffled) (back [in]|in|away)", _goes(Zone.LIBRARY))
of_a_player.means("attack", Question("attacks", Thing(kind=Kind(types=("Creature",)), definite=True)), penalty=3)
of_a_thing.means("attack [him|her|them|me]", Question("attacks"), penalty=3)
of_a_player.add("get $ back [(in|to|into) [my|their|his|her] hand]", lambda what: Question("back", what), thing)
of_a_player.add(
    f"(return|put|send|bounce) $ [back] {TO} $", lambda what, zone: replace(_goes(zone), about=what), thing, place
)
of_a_player.means(
    "((get rid of|bin) one [of them]|(get rid of|lose|sacrifice) one [of them] to the legend rule)", Question("left")
)
of_a_player.means(
    "keep both [of them|copies|the (real one|original) and the (copy|token)]", Question("left"), penalty=3
)
of_a_player.means("get (a|the|another) [extra|additional|second] (combat [phase]|one)", Question("combats"), penalty=-1)
of_a_thing.means("(get|give) (me|them|him|her) (a|another) [extra|additional] combat [phase]", Question("combats"))
of_a_player.add("get $", lambda what: Question("gets", what) if not what.kind else None, thing, penalty=3)
of_a_player.add("get $", lambda what: Question("gets", what) if what.kind and what.definite else None, thing, penalty=8)
# The summary of what changed answers these.
of_a_player.means("(take|reveal|flip|look at|see|pick|choose) (a|any|the|the top) card*", Question("happens"))
of_a_player.add(
    "(put in|reanimate|steal|tap) $",
    lambda _: Question("happens"),
    thing,
    penalty=2,
)
of_a_thing.include(of_either)
of_a_player.include(of_either)
