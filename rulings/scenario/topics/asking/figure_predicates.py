"""What can be asked about an amount: cards, life, damage, counters and tokens."""

import re
from collections.abc import Iterator
from functools import lru_cache

from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.phrases import Narrowed, Words, checking, reading
from rulings.scenario.script import OPP, SAME_PLAYER, Kind, Party, Question
from rulings.scenario.topics.ability_names import ability
from rulings.scenario.topics.asking.predicates import (
    ANY,
    ARRIVE,
    goes,
    mana_color,
    of_a_player,
    of_a_thing,
    of_either,
    player_is,
    thing_is,
)
from rulings.scenario.topics.keyword_verbs import printed_keyword
from rulings.scenario.topics.kinds import kind
from rulings.scenario.topics.names import name
from rulings.scenario.topics.numbers import counter_kind, how_many, number
from rulings.scenario.topics.players import player
from rulings.scenario.topics.things import thing

some: Rule[int] = table(
    {
        "(a|any|the|that|its|their|my|his|her|some|more|another|[a|any|the] extra)": -1,
        "(a (new|second)|the (normal|regular))": -1,
        "no": 0,
    }
)
some.add("[the|its|all|the full|(a|the) (extra|other)] $ [more|extra]", lambda count: count, number)
COMPARED = "(at least|at most|(more|less|fewer) than|over|under|above|below)"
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
amount = maybe(some)


def exactly(count: int | None) -> int | None:
    """Of what `amount` reads."""
    return None if count == -1 else count


def _figure(asks: str) -> "Rule[Question]":
    return mapped("$", lambda count: Question(asks, word=ANY, amount=exactly(count)), amount)


def _compared(asked: Question) -> "Rule[Question]":
    """The figure itself answers "more than two?"."""
    return mapped(f"{COMPARED} $", lambda _: asked, how_many)


def _searches(count: int | None, _: Kind) -> Question:
    """The library is seldom listed, so how many are found is no yes or no."""
    return Question("does", word="search", either=exactly(count) not in (None, 1))


for _asks, _verb, _unit in figures:
    of_either.add(f"{_verb} $ {_unit}", lambda asked: asked, _figure(_asks))
    of_either.add(f"{_verb} $", lambda asked: None if asked.amount is None else asked, _figure(_asks))
    of_either.means(f"{_verb} (anything|any|something)", Question(_asks, word=ANY))
    of_either.add(f"{_verb} $ [{_unit}]", lambda asked: asked, _compared(Question(_asks)))
    of_either.means(f"{_verb} nothing", Question(_asks, word=ANY, amount=0))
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
of_a_thing.add("(search for|tutor for) $ $", _searches, amount, kind)
of_a_player.add("(fetch|search for|find|tutor for|go get) $ $", _searches, amount, kind)
of_a_player.means("(lose|keep) (the|my|their|that) mana", Question("mana"))
of_a_player.means("(lose|keep) (either [one|of them]|any of them)", Question("left"))
of_a_player.means("take ((any|some|all) of (it|that)|the (rest|extra|excess|second hit))", Question("takes", word=ANY))
of_a_player.means("get (the|a|my|their) drain [trigger]", Question("drains", word=ANY))
of_a_player.means("get (double|value|anything out of (it|this|that))", Question("happens"))
of_a_player.add("(kill|finish off) $", lambda who: Question("loses", who), player, penalty=2)
of_a_player.means("ping [something|anything|someone|them|me]", Question("triggered"), penalty=-1)
of_a_player.means("pay [the|for|its] ward [cost]", Question("triggered", word="ward"), penalty=-1)
of_a_player.add("pay [the] $ [more|extra] [mana]", lambda _: Question("paid"), number, penalty=-1)
of_a_player.add("pay for $", lambda _: Question("paid"), thing, penalty=1)
of_a_player.means("(see|look at) (their|his|her|my) hand", Question("happens"))
of_a_player.add("get the $ damage", lambda amount: Question("deals", word=ANY, amount=amount), number)
of_a_player.means("draw twice", Question("draws", word=ANY, amount=2))
of_a_player.means("get a new one", Question("happens"))
of_a_player.add("(get|add|make) $ $ [mana]", lambda *_: Question("adds"), amount, mana_color, penalty=1)
of_a_thing.means("(bounce [itself]|return itself)", goes(Zone.HAND))
of_a_thing.means("((deal|do) [its] damage|strike|hit) first", Question("strikes first"), penalty=-2)
of_a_player.add("untap $", lambda what: Question("untaps", what), thing)
of_a_player.add(
    "get $ (card*|spell*) back",
    lambda count: Question("receives", word=ANY, amount=count if count > 1 else None),
    how_many,
    penalty=-2,
)
of_a_player.add("(bounce|return) $", lambda what: replace(goes(Zone.HAND), about=what), thing, penalty=1)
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
thing_is.means("(undamaged|unharmed|unhurt)", Question("takes", word=ANY, amount=0))
player_is.means(f"(dealt {DAMAGE}|damaged)", Question("takes", word=ANY))
_victim = Rule[Party]().include(player).include(thing)
of_a_thing.means(f"(deal|do) [any|its] {DAMAGE} to (the|a) [defending] player", Question("through", word=ANY))
of_a_thing.add(f"(deal|do) $ {DAMAGE} to $", lambda asked, to: replace(asked, about=to), _figure("takes"), _victim)
of_either.add(
    "(deal|do|send) $ to $",
    lambda asked, to: replace(asked, about=to) if asked.amount else None,
    _figure("takes"),
    _victim,
)
for _words, _asks in {
    "(gain|give) $ $ life": "gains", "gain $ $": "gains", "(draw|give|get) $ $ card*": "draws",
    "(drain|cost) $ [for] $ [life]": "pays", "(hit|damage|ping|hurt|burn) $ [for] $": "takes",
    "make $ discard $ [card*]": "discards", "make $ lose $ life": "pays",
}.items():  # fmt: skip
    of_a_thing.add(_words, lambda who, asked: replace(asked, about=who), player, _figure(_asks))
of_a_thing.add("(kill|finish) $ [off]", lambda who: Question("loses", who), player)
of_a_thing.add("(save $|keep $ alive)", lambda who: None if who == SAME_PLAYER else Question("survives", who), player)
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
    lambda count, word: Question("gets counters", word=word, amount=exactly(count)),
    amount,
    counters,
)
of_a_player.add(
    "(get|put) $ $ on $",
    lambda count, word, what: (
        None if what.pronoun else Question("gets counters", what, word=word, amount=exactly(count))
    ),
    amount,
    counters,
    thing,
    penalty=-2,
)
of_a_player.add("get the $ mana", lambda _: Question("adds", word=ANY), name)
of_a_thing.add(
    "(give|deal) $ poison [counters]", lambda count: Question("gets counters", OPP, word="poison", amount=count), number
)
of_a_thing.means("(give|get|make) me [any] mana", Question("adds", word=ANY))
of_a_player.means("(get|be) poisoned", Question("gets counters", word="poison"))
of_a_thing.add(
    f"(have|keep|{ARRIVE} with) $ $ [on it]",
    lambda count, word: Question("has counters", word=word, amount=exactly(count)),
    amount,
    counters,
)
of_a_thing.add("give $ $ $", lambda what, _, word: Question("counters", what, word=word), thing, some, counters)
of_a_thing.add("lose $ $", lambda _, word: Question("counters", word=word), amount, counters)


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
    lambda count, what: Question("tokens", kind=what, word=ANY, amount=exactly(count)),
    amount,
    made,
)
of_a_player.add("(get|create|make) $ or $ $", lambda _, __, what: Question("tokens", kind=what), number, number, made)
of_a_thing.add(
    "leave [behind] $ $ [behind]",
    lambda count, what: Question("tokens", kind=what, word=ANY, amount=exactly(count)),
    amount,
    made,
)
of_a_thing.add(
    "(give|get|make) $ $ $",
    lambda who, count, what: Question("tokens", who, what, ANY, exactly(count)),
    player,
    some,
    made,
)
of_a_thing.add(
    "keep $ them",
    lambda _: Question("has counters"),
    checking(lambda text, at: [(True, at)] * ("counters" in text.lexicon.text), "them".__eq__),
)
of_a_player.add(
    "pay $ life",
    lambda _: Question("triggered", word="ward"),
    Narrowed(number, lambda text, life: text.lexicon.is_printed(f"ward—pay {life} life")),
    penalty=-1,
)
of_a_player.add("drain [them|him|her|me] [for] $", lambda count: Question("drains", word=ANY, amount=count), number)
