"""Answers that wait for their question."""

from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.game.choices import Topic
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, table, token
from engine.oracle.topics.words import ordinal
from rulings.scenario.limits import MOST_REPEATS, repeats
from rulings.scenario.phrases import Likeliest, deeds, items, several
from rulings.scenario.script import ME, Answer, Involved, Item, Kind, Party, Status, Thing
from rulings.scenario.topics.ability_names import ability, parties, party, thing_or_ability
from rulings.scenario.topics.names import name
from rulings.scenario.topics.numbers import counter_kind, number
from rulings.scenario.topics.players import doer
from rulings.scenario.topics.shorthand import in_state
from rulings.scenario.topics.things import things

NO_MORE = "no more"
ALL_OF_IT = "all the damage"
_WORDS = {
    "(yes|to pay|to do (it|so))": "yes", "(no|not to|not to pay)": "no", "(no more|nothing|none|no target*)": NO_MORE,
    "the (alternative|alternate) cost": "alternative", "the normal cost": "normal", "colorless": "colorless",
    "heads": "heads", "tails": "tails", "odd": "odd", "even": "even", "[the] top": "top", "[the] bottom": "bottom",
}  # fmt: skip

choice: Rule[Answer] = Likeliest[Answer]().include(table({words: Answer(word=word) for words, word in _WORDS.items()}))
choice.add("$", lambda one: Answer(one, one.label.lower() if isinstance(one, Thing) else ""), party)
# A bare type word may also be short for a card that was named: "I choose Goblin".
choice.add("$", lambda word: Answer(Thing(kind=Kind(types=(word[0],))), word[0].lower()), oracle.type_word, penalty=1)
choice.add("[x =] $", lambda value: Answer(number=value), number)
choice.add("mode $", lambda mode: Answer(word=f"mode {mode}"), number)
choice.add("the $ mode", lambda mode: Answer(word=f"mode {mode}"), ordinal)
choice.add("$", lambda color: Answer(word=color), oracle.color)

choice.add("[to] $", lambda word: Answer(word=word), oracle.keyword_name, penalty=2)
choice.add("(not to|no) $", lambda _: Answer(word="no"), oracle.keyword_name, penalty=2)
choice.add("[a|the] $ counter*", lambda _: Answer(word="counter"), maybe(counter_kind))


def _each(named: tuple[Party, ...], topic: Topic | None = None, serves: Thing | None = None) -> tuple[Answer, ...]:
    return tuple(Answer(one, topic=topic, serves=serves) for one in named)


def _found(cards: tuple[Thing, ...]) -> tuple[Answer, ...] | None:
    """One for each card, since a search takes them one by one."""
    few = all(0 < one.count <= MOST_REPEATS for one in cards)
    return tuple(Answer(one) for one in cards for _ in range(one.count)) if few else None


choice.add("$", lambda word: Answer(word=word), token(lambda word: word if word.isalpha() else None), penalty=9)

deeds.add("(choose|pick|name*|vote* [for]|call*) $", lambda chosen: chosen, several(choice))
deeds.add("choose modes $", lambda modes: tuple(Answer(word=f"mode {mode}") for mode in modes), several(number))
deeds.add(
    "(send*|point*|aim*|put) $ (at|on) $", lambda source, named: _each(named, Topic.TARGET, source), ability, parties
)
deeds.add("(find*|fetch*|search* [up|for]|tutor* [up|for]|go get|grab*) $", _found, things)
_amount = Rule[object]().include(number).include(oracle.mana_cost)
_PRICE = "[it|for it|for that|the (cost|tax|ward|mana)|[the life] for ward|[the] life|ward]"
_EACH_TIME = "[for] ((any|all|each|either|both) [of them|one]|anything|everything)"
deeds.means(f"(pay {_PRICE}|do so|accept*)", (Answer(word="yes"),))
deeds.add("pay [the] $ [mana]", lambda _: (Answer(word="yes"),), _amount)
deeds.means(f"pay {_EACH_TIME}", (Answer(word="yes", every_time=True),))
_REFUSES = "((do|can|will) not|never|decline* to|refuse* to|choose not to)"
deeds.means(f"({_REFUSES} (pay {_PRICE}|discard)|decline*)", (Answer(word="no"),))
deeds.means(f"never pay {_PRICE}", (Answer(word="no", every_time=True),), penalty=-1)
deeds.means(f"always pay {_PRICE}", (Answer(word="yes", every_time=True),))
deeds.add(f"{_REFUSES} pay [the] $ [life|mana]", lambda _: (Answer(word="no"),), _amount)
deeds.means(f"({_REFUSES} pay {_EACH_TIME}|pay [for] (nothing|none) [of them])", (Answer(word="no", every_time=True),))
items.means("(nobody|no one) pay [for (it|anything)]", (Item(None, Answer(word="no", every_time=True)),))
_how_often = table({"once": 1, "twice": 2})
_how_often.add("for $ [of them]", lambda count: count, number)
deeds.add(
    "pay [only] $ [only]",
    lambda count: (*[Answer(word="yes")] * repeats(count), Answer(word="no", every_time=True)),
    _how_often,
    penalty=4,
)
deeds.means("attach it", (Answer(word="yes"),), penalty=3)
deeds.means("say* yes", (Answer(word="yes"),)).means("say* no", (Answer(word="no"),))
items.add(
    f"$ {_REFUSES} pay for $",
    lambda who, what: (Involved(replace(what, ability=None), who), Item(who, Answer(word="no"))),
    doer,
    thing_or_ability,
    penalty=2,
)
items.add("$ pay for $", lambda who, _: (Item(who, Answer(word="yes"), implied=True),), doer, name, penalty=8)
deeds.add("target* $ with $", lambda named, source: _each(named, Topic.TARGET, source), parties, ability)
deeds.add("target* $", lambda named: _each(named, Topic.TARGET), parties)
deeds.add("get $", lambda cards: None if any(one.definite for one in cards) else _found(cards), things, penalty=5)
deeds.means("(pick|choose) both [modes]", (Answer(word="mode 1"), Answer(word="mode 2")))
deeds.add(
    "(take|make me discard) $", lambda card: (Answer(in_state(card, Status("in", word=Zone.HAND, other=ME))),), name
)
deeds.add("(pick|choose) $ to keep", lambda kept: _each(kept, Topic.KEEP), things)
deeds.add("(send*|point*|aim*) the $ damage at $", lambda _, named: _each(named, Topic.TARGET), maybe(number), parties)
deeds.means("(send*|point*|aim*) it at me", (Answer(ME, topic=Topic.TARGET),))
deeds.add(
    "(send*|point*|aim*) (everything|it all|them all|all of (it|them)|all [the] (pings|triggers|damage)) at $",
    lambda at: (Answer(at, topic=Topic.TARGET, every_time=True),),
    party,
)
deeds.add("choose to take $ [damage]", lambda _: (Answer(word="yes"),), number)
deeds.add("keep $", lambda kept: _each(kept, Topic.KEEP), things)
deeds.add("apply $ first", lambda source: _each((source,), Topic.REPLACEMENT), thing_or_ability)
deeds.add("put $ (into|in) (my|their|the) graveyard first", lambda cards: _each(cards, Topic.GRAVEYARD_ORDER), things)
deeds.add("put $ on the stack first", lambda order: _each(order, Topic.TRIGGER_ORDER), several(thing_or_ability))
deeds.add("make piles $ / the rest", lambda pile: (*_each(pile), Answer(word=NO_MORE)), things)
deeds.add("make piles $ / $", lambda pile, _: (*_each(pile), Answer(word=NO_MORE)), things, things)
deeds.add("choose the pile with $", lambda cards: _each(cards[:1], Topic.PILE), things)
_share: Rule[Answer] = Rule()
_share.add("$ [damage] to $", lambda amount, to: Answer(to, number=amount), number, party)
deeds.add("assign $", lambda shares: shares, several(_share))
deeds.add(
    "$ the [coin] flip", lambda word: (Answer(word=word, topic=Topic.COIN),), table({"win": "win", "lose": "lose"})
)
deeds.include(mapped("roll [a] $", lambda result: (replace(Answer(number=result), topic=Topic.DIE),), number))
deeds.add("assign (everything|it all|all [of] [the|its] [damage]) to $", lambda to: (Answer(to, ALL_OF_IT),), party)
