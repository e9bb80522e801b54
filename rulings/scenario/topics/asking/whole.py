"""Whole questions: one with the words that trail it, and two in one."""

from engine.abilities.record import replace
from engine.oracle.grammar import Rule, mapped, maybe
from rulings.scenario.phrases import Likeliest, Narrowed, items
from rulings.scenario.script import (
    ME,
    OPP,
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
from rulings.scenario.topics.asking.figure_predicates import counters, made
from rulings.scenario.topics.asking.predicates import ANY, of_a_player, of_a_thing, thing_is
from rulings.scenario.topics.asking.tails import END_OF_TURN, THIS_TURN, Tail, trailing
from rulings.scenario.topics.asking.yes_or_no import about, do, named, question, statement
from rulings.scenario.topics.kinds import keyword_text, kind
from rulings.scenario.topics.players import subject, whose
from rulings.scenario.topics.things import thing

Statements = tuple[Statement, ...]
_TOTALS = frozenset({"draws", "receives", "discards", "tokens"})
"""Those for which "this turn" runs on to its end."""

_DONE_BY_A_CARD = frozenset({"deals", "drains", "tokens", "draws", "gains", "exiles", "mills"})
_WITH_AN_ACTION = frozenset({"dies", "survives", "takes", "affected"})


def with_its_tails(asked: Question, tails: tuple[Tail, ...] | None) -> Statements | None:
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
        rest = with_its_tails(replace(asked, word=""), tails) if source else (Item(None, asked, when),)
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
    if THIS_TURN in (tails or ()):
        when = END_OF_TURN if asked.asks in _TOTALS else UNTIMED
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
whole_question.add("$ $", with_its_tails, question, trailing)


def _and_also(first: Question, second: Question, tails: tuple[Tail, ...] | None) -> Statements | None:
    """ "Do I draw and gain life?", "Does it die and come back?"."""
    party = first.other if isinstance(first.other, Who) else first.about
    other = about(party, second) if party and first.asks != "cost" else None
    rest = other and with_its_tails(other, tails)
    return rest and (*rest[:-1], Item(None, first), rest[-1])


_OF_TRAITS = ("is", "has", "status", "survives")
_second = Rule[Question]().include(of_a_player).include(of_a_thing, penalty=1)
_second.add("(a|the) $", lambda what: Question("tokens", kind=what, word=ANY), made)
_second.means("(a|the) card", Question("receives", word=ANY)).means("the life", Question("gains", word=ANY))
whole_question.add("$ and $ $", _and_also, question, _second, trailing, penalty=-1)
_trait = Rule[Question]().include(thing_is)
_trait.add("$", lambda word: Question("has", word=word), keyword_text)
whole_question.add(
    "$ and $ $",
    _and_also,
    Narrowed(question, lambda _, first: first.asks in _OF_TRAITS and isinstance(first.about, Thing)),
    _trait,
    trailing,
    penalty=-4,
)
whole_question.add(
    "$ or $ $",
    _and_also,
    question,
    Narrowed(of_a_player, lambda _, one: "counters" in one.asks or one.asks == "pays"),
    trailing,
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
    lambda asked, tails, *_: with_its_tails(asked, tails) if asked.asks == "what" else None,
    question,
    trailing,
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
    trailing,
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
        (rest := with_its_tails(second, tails)) and (*rest[:-1], Item(None, first), rest[-1])
        if isinstance(first.about, Who) and isinstance(second.about, Who)
        else None
    ),
    question,
    statement,
    trailing,
    penalty=-1,
)
items.include(whole_question)
items.add(
    "$ (say*|said|think*|claim*|insist*) [that] $ $ [,] (is (that|this|he|she|they) (right|true|correct)|true)",
    lambda _, asked, tails: with_its_tails(asked, tails),
    subject,
    statement,
    trailing,
    penalty=-3,
)
items.add(
    "$ [both] $ and $ [both] $ $",
    lambda _, one, other, asked, tails: (
        (
            (first := about(one, asked))
            and (second := about(replace(other, whose=other.whose or one.whose), asked))
            and (rest := with_its_tails(second, tails))
            and (*rest[:-1], Item(None, first, getattr(rest[-1], "when", UNTIMED)), rest[-1])
        )
        or None
    ),
    do,
    named,
    named,
    Narrowed(of_a_thing, lambda _, asked: asked.asks in ("dies", "survives", "triggers")),
    trailing,
    penalty=4,
)
items.add(
    "$ (from|off|when) $ (hitting|attacking|hit*|connecting|dealing damage to) [them|him|her|opp|my opponent]",
    lambda asked, one: (Item(one.whose or ME, Attack((one,))), Item(None, Block()), Item(None, asked)),
    Narrowed(question, lambda _, asked: asked.about == ME and asked.asks in ("gains", "draws", "tokens")),
    Narrowed(thing, lambda _, one: one.whose == ME),
    penalty=2,
)
