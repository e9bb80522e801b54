"""Whole questions: what makes a statement one, the words that trail it, and two in one."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from engine.abilities.record import replace
from engine.abilities.terms import Step
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, Text, mapped, maybe, run_of, table, wordless
from rulings.scenario.phrases import Likeliest, Narrowed, Words, checking, items, reading
from rulings.scenario.script import (
    AT_ONCE,
    ME,
    OPP,
    SAME_PLAYER,
    UNTIMED,
    Affects,
    Attack,
    Block,
    Involved,
    Item,
    Kind,
    Question,
    Statement,
    Thing,
    Timing,
    Who,
)
from rulings.scenario.topics.ability_names import thing_or_ability
from rulings.scenario.topics.figure_predicates import counters, made
from rulings.scenario.topics.keyword_verbs import present_keyword
from rulings.scenario.topics.kinds import keyword_text, kind
from rulings.scenario.topics.names import typed_as
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import player, subject, whose
from rulings.scenario.topics.predicates import ANY, TO, of_a_player, of_a_thing, place, thing_is
from rulings.scenario.topics.questions import about, be, do, fragment, named, question, statement
from rulings.scenario.topics.things import thing
from rulings.scenario.topics.timing import timing

Statements = tuple[Statement, ...]


class Tail(NamedTuple):
    source: Thing | None = None
    """What the thing asked about is to come from."""
    present: Thing | None = None
    given: Kind | None = None
    when: Timing | None = None
    either: bool = False


def _is_no_news(what: Thing) -> bool:
    """A card is put into play by being named, but "a 2/2 with lifelink" would be lost."""
    counted = bool(what.card) and all(one.what in ("counters", "attacking") for one in what.state)
    return (counted or not what.state) and bool(
        what.card or what.pronoun or what.ability or (what.definite and what.kind and not what.kind.text)
    )


_END_OF_TURN = Timing(steps=(Step.CLEANUP,))
_THIS_TURN = Tail(when=UNTIMED)
_TOTALS = frozenset({"draws", "receives", "discards", "tokens"})
"""Those for which "this turn" runs on to its end."""
_IDLE = """
    too | as well | now | right now | right then | then | again | anyway | anyways | regardless | either way | at all
    | in total | total | overall | altogether | all together | in all | combined | each | exactly | here | there
    | after | afterwards | afterward | after (that|this|all that|all this) | in the end | at the end | first | though
    | at (that|this) point | in (that|this) (case|situation|scenario) | instead | for good | permanently | for sure
    | right away | straight away | immediately | instantly | on the spot | like normal | as (normal|usual) | normally
    | (in|during|from) [the] (combat|fight) | (from|to) (combat|the) damage | this way | that way | or (not|no|what|nah)
    | (off [of]|from|for|out of|because of) (that|this) | (on|from) the (battlefield|board)
    | from (the|my) command zone | from [my] hand | unblocked | forever | next time
    | (when|after|once) (it|he|she|they|everything|that|this|the stack|it all) (come (back|in)|enter|return*|resolve)
    | per (opponent|player) | after (the|its|that) trigger* [resolve] | when (i|they) get (the|a) (copy|token)
    | when (it|he|she|they) (leave*|go to [my|the|their] hand) | (in|on) (that|this) (draw step|upkeep)
"""
_tail: Rule[Tail] = table({f"({_IDLE})": Tail()})
# These would otherwise be read as the moment at which to look.
_tail.means("(right away|immediately|(in|during) combat|(after|once) (it|that) resolve)", Tail(), penalty=-1)
_tail.means(
    "((at|by) [the] end of [the] turn|[at] eot|(when|after|once) the turn (end|ends|is over)"
    "|(when|after|once) (it|(the|that) (pump|buff|bonus|effect)) (wears off|ends))",
    Tail(when=_END_OF_TURN),
    penalty=-1,
)
_lasting = Rule[object]().include(named).include(oracle.keyword_name)
_tail.add("[at [the] end of [the] turn] (when|after|once) $ wears off", lambda _: Tail(when=_END_OF_TURN), _lasting)
_tail.means("the turn", Tail(when=_END_OF_TURN), penalty=4)
_tail.means("(each|every|per) turn", Tail(when=Timing(whose=ME)), penalty=4)
_tail.means("(off [of]|from|for) (their|my|his|her|the) (guys|stuff|creatures|dudes|ping)", Tail())
_tail.add("$", lambda when: Tail(when=when) if not when.at_once else None, timing, penalty=1)
_tail.add("[,|-|:] $ or $", lambda *_: Tail(either=True), number, number)
_tail.means("this turn", _THIS_TURN, penalty=-1)
_tail.add("or $", lambda _: Tail(either=True), number)
_tail.add("[,|-|:] $ (counter*|card*|token*|trigger*|time*|damage|life) or $", lambda *_: Tail(), number, number)
_tail.means("[,|-|:] (once|one time) or twice", Tail())
_tail.add("or [a] $ / $", lambda *_: Tail(), number, number)
_tail.means("or poison [counters]", Tail())
_tail.add("or no $", lambda _: Tail(), made)
_tail.means("or no (card*|trigger*|damage|counter*|draw)", Tail())
_tail.add("or $ $ [not]", lambda *_: Tail(), do, subject)
_tail.add(
    "(off [of]|from|for|to|by|on) $",
    lambda what: Tail(source=what) if _is_no_news(what) else None,
    named,
    penalty=2,
)
_tail.add(
    "([even] (with|through)|despite|because of|thanks to|due to|under) $ [out|in play]",
    lambda what: Tail(present=what) if what.card and not what.state else None,
    named,
    penalty=6,
)
_tail.add(
    "(and|plus) $ [out|in play]",
    lambda card: Tail(present=card),
    typed_as(r"\A(?!.*(Instant|Sorcery))[\s\S]* (get|have) "),
    penalty=3,
)
_EVEN_THOUGH = "[,] (even (though|if)|although|since|because) (it|they|he|she)"
_tail.add(
    f"(even (with|through)|despite|through|because [of]|cause of|{_EVEN_THOUGH} (have|is|say*)) [the|its] $",
    lambda word: Tail(given=Kind(text=(word,))),
    oracle.keyword_name,
    penalty=-1,
)
_tail.means(f"{_EVEN_THOUGH} can not be countered", Tail(given=Kind(text=("can't be countered",))), penalty=-1)
_tail.means(
    "from (it|him|her|that) (being (exiled|bounced|destroyed|sacrifice)|dying|leaving|entering)", Tail(), penalty=4
)
_tail.means("back", Tail(), penalty=12)
_tail.means(f"{_EVEN_THOUGH} (is not (destroyed|exiled|countered|kill)|do not (die|resolve))", Tail(), penalty=-1)
_tail.means("[while it is] on the stack", Tail(when=AT_ONCE), penalty=2)
_tail.means("(in a fight|[,] or (once|not until next turn)|or do (i|they) have to wait [a turn])", Tail())
_tail.add("or $ [damage|life]", lambda _: Tail(either=True), number, penalty=1)
_tail.means(f"{_EVEN_THOUGH} is [a] token*", Tail(given=Kind(marks=("token",))), penalty=-1)

# The other half of "does it stay or die?" is answered by the first.
_otherwise = Rule[object]().include(of_a_thing).include(thing_is)
_tail.add(f"[,] or [{TO}] $", lambda _: Tail(either=True), place, penalty=-2)
_otherwise.add("$ (it|he|she|they) $", lambda _, asked: not asked.about or None, do, of_a_thing)
_otherwise.add("$ (it|he|she|they) $", lambda *_: True, be, thing_is)
_otherwise.add("$ $ [have to] (sacrifice|lose|keep) it", lambda *_: True, do, subject)
_tail.add("[,] or $", lambda _: Tail(), _otherwise, penalty=-2)


def _tells_nothing(text: Words, at: int) -> Iterator[tuple[bool, int]]:
    """The rest of the sentence, if it has no new card and sets no condition."""
    new = any(
        text.offset + place in text.lexicon.within_names and text.lexicon.is_first_mention(text.offset + place)
        for place in range(at, text.length)
        if text.offset + place in text.lexicon.inside_names or not text.typed(place, place + 1).islower()
    )
    if not new and _SUPPOSING.isdisjoint(text.tokens[at:]) and "," not in text.tokens[at:]:
        yield True, text.length


nothing_new = reading(_tells_nothing)
alternative = mapped("[,] (instead of|rather than|or (do|is|will|would|can|not until)) $", bool, nothing_new)
"""What the asker thinks would happen otherwise."""
_tail.add("$", lambda _: Tail(), alternative, penalty=10)
_tail.add("(for|from|off) (the|those|each|all) $", lambda _: Tail(), nothing_new, penalty=14)
_tail.means("(without paying|before (it|they) (hit|strike) back|with nothing (equipped|attached|on it))", Tail())
_tail.add(
    "[long enough|in time] to (get|stop|prevent|avoid|survive|see|use) $",
    lambda _: Tail(),
    maybe(nothing_new),
    penalty=16,
)
_tail.means(f"(in time|{_EVEN_THOUGH} can not (be (blocked|targeted)|block|attack))", Tail(), penalty=-1)
_tail.means("before i (sacrifice|lose) (it|him|her)", Tail(), penalty=2)
_tail.means("before (it|he|she) (die|leave*|is (gone|destroyed|exiled))", Tail(), penalty=2)
_tail.means("(from|to|because of) [the] legend rule", Tail(), penalty=-1)
_tail.means("before the (damage|drain|trigger|etb|lifegain|life gain)", Tail(), penalty=2)
_tail.add("(against|to) $", lambda _: Tail(), player, penalty=8)
_tails = maybe(run_of(_tail))

_DONE_BY_A_CARD = frozenset({"deals", "drains", "tokens", "draws", "gains", "exiles", "mills"})
_WITH_AN_ACTION = frozenset({"dies", "survives", "takes", "affected"})


def _whole(asked: Question, tails: tuple[Tail, ...] | None) -> Statements | None:
    sources, present, given, times, either = (
        [one[at] for one in tails or () if one[at]] for at in range(len(Tail._fields))
    )
    if len(sources) > 1 or len(times) > 1:
        return None
    asked = replace(asked, either=True, asks="pays" if asked.asks == "loses" else asked.asks) if either else asked
    source = next((one.source for one in tails or () if one.source), None)
    when = next((one.when for one in tails or () if one.when), UNTIMED)
    also = [one.present for one in tails or () if one.present]
    checks = [Item(None, Question("given", kind=one.given)) for one in tails or () if one.given]
    if asked.asks == "survives" and asked.word and isinstance(asked.about, Thing):  # "Does hexproof save it?"
        granted = Item(None, Question("given", asked.about, Kind(text=(asked.word,))))
        rest = _whole(replace(asked, word=""), tails) if source else (Item(None, asked, when),)
        return rest and (granted, *rest)
    if (asked.asks, asked.word) == ("status", "blocked") and isinstance(asked.about, Thing) and source:
        return (Item(None, Block((asked.about,), (source,)), when, asked=True),)
    acts = asked.asks in _WITH_AN_ACTION and (asked.asks != "takes" or asked.word == ANY) and not (present or given)
    if acts and source and source.card and not source.ability and isinstance(asked.about, Thing):
        return (Item(None, Affects(source, asked.asks, asked.about), when),)
    if (
        asked.asks == "triggers"
        and source
        and source.card
        and not source.ability
        and isinstance(asked.about, Thing)
        and not source.definite
    ):
        return (Item(None, Affects(source, "triggers", replace(asked.about, ability=None)), when),)
    if _THIS_TURN in (tails or ()):
        when = _END_OF_TURN if asked.asks in _TOTALS else UNTIMED
    if source:
        asked = _from(asked, source)
    does_it = asked.asks in _DONE_BY_A_CARD or (source and asked.asks in ("triggers", "times"))
    parts = (asked.about if does_it else None, asked.other, *also)
    user = OPP if asked.about == ME and asked.asks in ("pays", "takes", "discards") else ME
    involved = [
        Involved(one, user if one == asked.other else ME) for one in parts if isinstance(one, Thing) and one.card
    ]
    return (*involved, *checks, Item(None, asked, when))


def _from(asked: Question, source: Thing) -> Question:
    if asked.asks in ("triggered", "times") and not isinstance(asked.about, Thing):
        return replace(asked, other=source)
    is_news = (
        source.card
        or (asked.asks == "draws" and source.pronoun == "it")
        or (asked.asks == "takes" and source.whose and source.kind and source.kind.size)
    )
    return replace(asked, other=source) if is_news and not isinstance(asked.other, Thing) else asked


whole_question: Rule[Statements] = Likeliest()
whole_question.add("$ $", _whole, question, _tails)


def _and_also(first: Question, second: Question, tails: tuple[Tail, ...] | None) -> Statements | None:
    """ "Do I draw and gain life?", "Does it die and come back?"."""
    party = first.other if isinstance(first.other, Who) else first.about
    other = about(party, second) if party and first.asks != "cost" else None
    rest = other and _whole(other, tails)
    return rest and (*rest[:-1], Item(None, first), rest[-1])


_OF_TRAITS = ("is", "has", "status", "survives")
_second = Rule[Question]().include(of_a_player).include(of_a_thing, penalty=1)
_second.add("(a|the) $", lambda what: Question("tokens", kind=what, word=ANY), made)
_second.means("(a|the) card", Question("receives", word=ANY)).means("the life", Question("gains", word=ANY))
whole_question.add("$ and $ $", _and_also, question, _second, _tails, penalty=-1)
_trait = Rule[Question]().include(thing_is)
_trait.add("$", lambda word: Question("has", word=word), keyword_text)
whole_question.add(
    "$ and $ $",
    _and_also,
    Narrowed(question, lambda _, first: first.asks in _OF_TRAITS and isinstance(first.about, Thing)),
    _trait,
    _tails,
    penalty=-4,
)
whole_question.add(
    "$ or $ $",
    _and_also,
    question,
    Narrowed(of_a_player, lambda _, one: "counters" in one.asks or one.asks == "pays"),
    _tails,
    penalty=-3,
)
whole_question.add(
    "what is $ life [total] and $",
    lambda who, word: (Item(None, Question("life", who)), Item(None, Question("counters", who, word=word))),
    whose,
    counters,
)
_guess = mapped("[is (it|he|she)] [a] $", bool, kind)
whole_question.add(
    "$ $ (,|-|:) $ $",
    lambda asked, tails, *_: _whole(asked, tails) if asked.asks == "what" else None,
    question,
    _tails,
    _guess,
    maybe(mapped("or $", bool, _guess)),
    penalty=-1,
)
_OF_A_MOMENT = frozenset({"what", "life", "counters", "draws", "gains", "tokens"})
_event: Rule[bool] = mapped("$ (resolve|die|enter|trigger*|leave|is attached)", bool, thing_or_ability)
_event.add("$ (draw|search|discard|untap|sacrifice|take a card|lose|win|die)", bool, subject)
_event.add("$ (get|make) (the|a) $", lambda *_: True, subject, made)
whole_question.add(
    "$ (before|before or after|after or before) $",
    lambda asked, _: (*[Item(None, asked)] * isinstance(asked.about, Who), Item(None, Question("order"))),
    question,
    _event,
    penalty=-3,
)
whole_question.add(
    "$ before $ (resolve|enter)",
    lambda asked, spell: (
        (Item(None, asked, Timing(responding_to=spell)), *[Item(None, Question("order"))] * bool(asked.word))
        if asked.asks in _OF_A_MOMENT and not spell.ability
        else None
    ),
    question,
    thing_or_ability,
    penalty=-5,
)
whole_question.add(
    "$ or $ $",
    _and_also,
    Narrowed(question, lambda _, first: first.asks == "has"),
    mapped("$", lambda word: Question("has", word=word), keyword_text),
    _tails,
    penalty=-6,
)
whole_question.add(
    "what is $ life [total] and (theirs|his|hers|[my] (opp|opponent) 's)",
    lambda _: (Item(None, Question("life")),),
    whose,
)
whole_question.add(
    "$ and $ $",
    lambda first, second, tails: (
        (rest := _whole(second, tails)) and (*rest[:-1], Item(None, first), rest[-1])
        if isinstance(first.about, Who) and isinstance(second.about, Who)
        else None
    ),
    question,
    statement,
    _tails,
    penalty=-1,
)
items.include(whole_question)
items.add(
    "$ (say*|said|think*|claim*|insist*) [that] $ $ [,] (is (that|this|he|she|they) (right|true|correct)|true)",
    lambda _, asked, tails: _whole(asked, tails),
    subject,
    statement,
    _tails,
    penalty=-3,
)

# A statement is a question only if something marks it as one.

_tag = table({
    "[,] (right|correct|yes|yeah|no|or (not|no|what|nah))": True,
    "[,] (do|is|will|can|would) [not] (it|he|she|they|i)": True,
})  # fmt: skip
_tag_words = cache(_tag.vocabulary)
_WONDERING = re.compile(r"\b(still|or no|or not)\b", re.IGNORECASE)
_SUPPOSING = frozenset({"if", "when", "whenever", "after", "once", "while", "because", "since", "and", "but", "then"})
_ASKING = frozenset({"can", "could", "do", "how", "what", "who", "will", "would", "is", "which", "where", "why"})


def _may_be_asked(text: Text) -> bool:
    """This only saves time: most sentences have nothing that could mark a statement as a question."""
    if not isinstance(text, Words):
        return False
    marks = [mark for mark, _ in _ending(text, text.length)]
    return marks == ["?"] or (
        bool(marks) and (text.tokens[-2] in _tag_words() or bool(_WONDERING.search(text.lexicon.text)))
    )


def _opening(text: Text, at: int) -> Iterator[tuple[int, int]]:
    """Not in "What if it dies?", nor in "Does it trigger when I draw?"."""
    if not _may_be_asked(text):
        return
    before = text.tokens[:at]
    starts = [word for place, word in enumerate(before) if not place or before[place - 1] in (",", "so")]
    if before in ([], ["and"], ["then"], ["but"]) or (
        before[-1] not in _SUPPOSING and _ASKING.isdisjoint(starts) and "what" not in before
    ):
        yield at, at


def _ending(text: Text, at: int) -> Iterator[tuple[str, int]]:
    """The mark that ends the sentence here, which is empty at the end of the scenario."""
    if isinstance(text, Words) and at == text.length:
        after = text.lexicon.tokens[text.offset + at :]
        if after and after[0].word == "?":
            yield "?", at
        elif all(not one.word.isalnum() for one in after):
            yield "", at


def _wonders(text: Text, at: int) -> Iterator[tuple[bool, int]]:
    """Whether the sentence from here has a word that only a question would."""
    if isinstance(text, Words) and at < text.length:
        tokens, start = text.lexicon.tokens, text.offset + at
        typed = text.lexicon.text[tokens[start - 1].end if start else 0 : tokens[text.offset + text.length - 1].end]
        yield bool(_WONDERING.search(typed)), at


_start = wordless(_opening)
_end = wordless(_ending)
_doubt = wordless(_wonders)
_stated: Rule[Statements] = Likeliest()
_stated.add("$ $", _whole, statement, _tails)
_short: Rule[Statements] = Likeliest()
_short.add("$ $", _whole, fragment, _tails)


def _is_set_off(text: Text, at: int) -> Iterator[tuple[bool, int]]:
    if not at or text.tokens[at - 1] in (",", "so", "-", ":", "—") or text.tokens[:at] in (["and"], ["then"], ["but"]):
        yield True, at


_set_off = wordless(_is_set_off)
items.add("$ $ $ $", lambda _, asked, __, ___: asked, _start, _stated, _tag, _end, penalty=-1)
items.add("$ $ mean [that] $", lambda _, __, asked: asked, do, present_keyword, _stated, penalty=1)
items.add("$ $ mean [that] $", lambda _, card, asked: (Involved(card), *asked), do, typed_as(""), _stated, penalty=3)
items.add(
    "$ $ $ $ $",
    lambda _, __, doubt, asked, end: asked if end or doubt else None,
    _set_off,
    _start,
    _doubt,
    _stated,
    _end,
    penalty=-1,
)
items.add(
    "$ $ $ $ $ $",
    lambda _, __, doubt, asked, tag, end: asked if end or doubt or tag else None,
    _set_off,
    _start,
    _doubt,
    _short,
    maybe(_tag),
    _end,
)
items.add(
    "$ $ $", lambda _, __, ___: (Item(None, Question("happens")),), _set_off, table({"(right|correct)": True}), _end
)

_WAS_THAT_RIGHT = re.compile(
    r"\W{0,9}(but |so )?((is|was) (that|this|he|she) (right|correct|true|wrong|legit|how it (works|goes))"
    r"|(is|was|were|are) (they|we|i) (right|wrong|correct)|should(n'?t)? (it|that|i|they|he|she)\b|why( not)?\W*$)",
    re.IGNORECASE,
)


def _is_doubted(text: Text, at: int) -> Iterator[tuple[bool, int]]:
    """Whether what was just told is what the next words call into question."""
    if isinstance(text, Words) and 0 < text.offset + at < len(text.lexicon.tokens):
        following = text.lexicon.text[text.lexicon.tokens[text.offset + at - 1].end :]
        yield from [(True, at)] * bool(_WAS_THAT_RIGHT.match(following))


@lru_cache(maxsize=1)
def _has_a_doubt(text: str) -> bool:
    return bool(_WAS_THAT_RIGHT.search(text))


def _as_reported(asked: Statements) -> Statements | None:
    """A "yes" could be taken for the report or for the event, so the answer has none."""
    match asked[-1]:
        case Item(deed=Question(asks) as told) as last if asks in _REPORTED:
            about = None if told.about == SAME_PLAYER else told.about
            return *asked[:-1], replace(last, deed=replace(told, about=about, either=True, amount=None))
    return None


_REPORTED = frozenset(
    {"draws", "gains", "pays", "takes", "deals", "tokens", "triggers", "returns", "goes", "gets counters", "does"}
)
# The first check only saves time: few scenarios have such words at all.
_may_be_doubted = checking(lambda text, at: [(True, at)] * _has_a_doubt(text.lexicon.text), bool)
items.add(
    "$ $ $", lambda _, asked, __: _as_reported(asked), _may_be_doubted, _stated, wordless(_is_doubted), penalty=-6
)
question.means("should [not] (it|that|i|they|he|she) (have|not have)", Question("happens"), penalty=3)
question.add("should [not] (it|that) (be|have been) $", lambda _: Question("happens"), number, penalty=3)
items.add(
    "$ [both] $ and $ [both] $ $",
    lambda _, one, other, asked, tails: (
        (
            (first := about(one, asked))
            and (second := about(replace(other, whose=other.whose or one.whose), asked))
            and (rest := _whole(second, tails))
            and (*rest[:-1], Item(None, first, getattr(rest[-1], "when", UNTIMED)), rest[-1])
        )
        or None
    ),
    do,
    named,
    named,
    Narrowed(of_a_thing, lambda _, asked: asked.asks in ("dies", "survives", "triggers")),
    _tails,
    penalty=4,
)
items.add(
    "$ (from|off|when) $ (hitting|attacking|hit*|connecting|dealing damage to) [them|him|her|opp|my opponent]",
    lambda asked, one: (Item(one.whose or ME, Attack((one,))), Item(None, Block()), Item(None, asked)),
    Narrowed(question, lambda _, asked: asked.about == ME and asked.asks in ("gains", "draws", "tokens")),
    Narrowed(thing, lambda _, one: one.whose == ME),
    penalty=2,
)
