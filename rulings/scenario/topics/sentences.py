"""Clauses with their timing, and the words that join them."""

from dataclasses import replace

from engine.abilities import actions
from engine.oracle.grammar import Rule, flag, mapped, maybe, run_of, table
from rulings.scenario.ordering import asks
from rulings.scenario.phrases import (
    Clause,
    Likeliest,
    Narrowed,
    Reworded,
    Whole,
    Words,
    deeds,
    fact,
    gerund,
    inflected,
    item,
    items,
    reading,
)
from rulings.scenario.script import (
    SAME_PLAYER,
    SUBJECT,
    Action,
    Activate,
    Answer,
    Attack,
    Deed,
    Fact,
    Happening,
    InState,
    Item,
    Listed,
    Pending,
    Play,
    Question,
    Resolves,
    Respond,
    Statement,
    Thing,
    Timing,
    Use,
    Who,
)
from rulings.scenario.topics.players import doer, subject
from rulings.scenario.topics.relative_clauses import PREDICATE_OPENERS, UNSAID
from rulings.scenario.topics.small_talk import small_talk
from rulings.scenario.topics.things import closing, opening, thing_or_ability, things
from rulings.scenario.topics.timing import optional_timing, timing, together

Statements = tuple[Statement, ...]
Clauses = tuple[Clause, ...]


def _timed(statements: Statements, *timings: Timing | None) -> Statements | None:
    first = statements[0]
    if not isinstance(first, Item):
        return None if any(timings) else statements
    when = together(first.when, *timings)
    return when and (replace(first, when=when), *statements[1:])


def _done_by(who: Who, when: Timing | None, done: tuple[Deed, ...]) -> Statements | None:
    if isinstance(done[0], Respond):
        return None
    return _timed(tuple(Item(who, deed) for deed in done), when)


def _is_a_list(text: Words, things: tuple[Thing, ...]) -> bool:
    """Names alone tell the board, unless they are asked."""
    asked = [token.word for token in text.lexicon.tokens[text.offset + text.length :][:1]] == ["?"]
    return all(one.card and not one.definite for one in things) and not (asked and text.length < _SHORT_QUESTION)


_SHORT_QUESTION = 6
_MEANING_TO = (
    "[then] [try to|want to|would like to|decide* to|choose to|go to|will|is going to|is trying to|proceed* to"
    "|attempt* to|go ahead and|manage* to|do|plan* to]"
)
_deeds: Rule[tuple[Deed, ...]] = Rule[tuple[Deed, ...]]().include(deeds).include(inflected(deeds), penalty=1)
items.add("$", lambda one: (one,), item)
items.add("$", lambda one: (one,), fact)
items.add(f"$ {_MEANING_TO} $ $", _done_by, subject, optional_timing, _deeds)
items.add(f"{_MEANING_TO} $", lambda done: _done_by(SAME_PLAYER, None, done), _deeds, penalty=2)
items.add("$ $", lambda who, done: _done_by(who, None, done), subject, gerund(deeds), penalty=2)
items.add("$ (say*|think*|claim*|insist*) [that] $", lambda _, said: said, doer, items, penalty=1)
items.add("$", lambda held: (Listed(held),), Narrowed(things, _is_a_list), penalty=7)

_after: Rule[Thing] = mapped("(after|once|when) $ (resolve|have resolve)", lambda what: what, thing_or_ability)


def _clause(
    early: Thing | None,
    before: Timing | None,
    said: Statements,
    after: Timing | None,
    late: Thing | None,
    hold: bool | None,
) -> Clause | None:
    timed = _timed(said, before, after)
    if timed is None or ((after or late) and isinstance(timed[0], Item) and isinstance(timed[0].deed, Answer)):
        return None
    return Clause((*(Item(None, Resolves(what)) for what in (early, late) if what), *timed), bool(hold))


_bare: Rule[Clause] = Rule()
_bare.add(
    "$ $ $ $ $ $",
    _clause,
    maybe(mapped("$ [,]", lambda what: what, _after)),
    maybe(mapped("$ [,|:]", lambda when: when, timing)),
    items,
    optional_timing,
    maybe(_after),
    flag("([,] and|,) (hold*|retain*) priority"),
)


def _under_way(who: Who, done: tuple[Deed, ...], when: Timing | None) -> Clause | None:
    said = _done_by(who, when, done)
    return said and Clause(said, background=True)


_bare.add("$ (is|'s|have been) [in the middle of] $ $", _under_way, subject, gerund(deeds), optional_timing)
_bare.add(
    "(by|is) $ $", lambda done, when: _under_way(SAME_PLAYER, done, when), gerund(deeds), optional_timing, penalty=2
)
_bare.add("$ $", lambda done, when: _under_way(SAME_PLAYER, done, when), gerund(deeds), optional_timing, penalty=6)

_position: Rule[int] = Rule()
_position.terminal(lambda _, at: [(at, at)])
_FILLERS = """
    then | and | but | so | now | if | when | whenever | after that | afterwards | afterward | next | later | first
    | finally | ok | okay | well | say | suppose | imagine | let 's say | lets say | what if | what about if |
    meanwhile | assume | assuming | for example | e . g . | hypothetically | right now | as | since
    | because | also | plus | alright | like
    | basically | situation | scenario | in my game | at this point | anyway
"""
_fillers = maybe(run_of(table({f"({_FILLERS}) [,]": True})))

_unsaid: Rule[Clause] = Reworded(_bare, lambda word: (UNSAID,) if word in PREDICATE_OPENERS else (), back=1)
_placed: Rule[Clause] = Likeliest()
for _clause_rule, _penalty in ((_bare, 0), (_unsaid, 3)):
    _placed.add(
        "$ $ $ $ [too|as well|instead|anyway]",
        lambda _, start, found, end: replace(found, span=(start, end)),
        _fillers, _position, _clause_rule, _position, penalty=_penalty,
    )  # fmt: skip
_placed.add("$", lambda _: Clause(()), small_talk)


def _as_a_question(item: Item) -> Item | None:
    match item.deed:
        case Happening((Thing() as victim,), actions.Destroy()):
            return Item(None, Question("dies", victim))
        case Happening(_, actions.DealDamage(amount=0)):
            return Item(None, Question("takes", item.who, word="any"), inverted=True)
        case Happening():
            return None
    return replace(item, asked=True)


def _in_order(first: Clause, rest: Clauses) -> Clauses | None:
    """In "Can I cast it and attack?" the first is done, and the second is asked."""
    match first.statements[-1:], rest[0].statements[:1]:
        case (InState() | Item(who=None, deed=Action()),), (Item(who=who, deed=Happening()),) if who == SAME_PLAYER:
            return None  # Its subject is the object before, and no player.
        case (Item(who=Who(), deed=Play() | Activate() | Use()),), (Item(who=None, deed=deed),) if SUBJECT in (
            getattr(deed, "blockers", getattr(deed, "attackers", getattr(deed, "parties", ())))
        ):
            return None  # And here it is the player.
        case (Item(deed=Action(), asked=True) as one,), (Item(who=who, deed=Action(), asked=False) as other,) if (
            who == SAME_PLAYER
        ):
            done, asked = replace(one, asked=False), _as_a_question(other)
            if asked is None:
                return None
            return (
                replace(first, statements=(*first.statements[:-1], done)),
                replace(rest[0], statements=(asked,)),
                *rest[1:],
            )
    return (first, *rest)


def _condition_first(first: Clause, rest: Clauses) -> Clauses:
    """ "Does it die if I Bolt it?" is asked after the Bolt."""
    stated = next((place for place, clause in enumerate(rest) if asks(clause)), len(rest))
    return (*rest[:stated], first, *rest[stated:]) if asks(first) else (first, *rest)


def _earlier_first(first: Clause, rest: Clauses) -> Clauses:
    """ "Opp casts Fog after I attack." What follows the earlier action comes last."""
    return (rest[0], first, *rest[1:])


def _begins_afresh(text: Words, at: int) -> list[tuple[bool, int]]:
    """With no comma or "and", only a word that can't go on the last clause starts another."""
    word = text.tokens[at]
    fresh = (
        word in _OPENERS
        or word in text.lexicon.players
        or (not text.tokens[at - 1].isalnum() and text.tokens[at - 1] != "'s")
    )
    return [(True, at)] if fresh or (at and text.tokens[at - 1] in _ENDS_A_PLEASANTRY) else []


_OPENERS = {
    *(
        "i",
        "they",
        "opp",
        "opponent",
        "my",
        "he",
        "she",
        "it",
        "in",
        "holding",
        "after",
        "immediately",
        "on",
        "during",
        "with",
        "at",
        "through",
        "under",
        "by",
        "into",
        "against",
        "without",
    ),
    *(
        "do",
        "can",
        "could",
        "will",
        "would",
        "is",
        "what",
        "how",
        "who",
        "why",
        "where",
        "quick",
        "thanks",
        "thx",
        "ty",
        "pls",
        "please",
        "lol",
        "right",
    ),
}
_ENDS_A_PLEASANTRY = {"hi", "hey", "hello", "guys", "all", "everyone", "question", "judge", "so"}
ASKING = {
    "can",
    "could",
    "do",
    "how",
    "is",
    "may",
    "what",
    "when",
    "where",
    "which",
    "who",
    "whose",
    "why",
    "will",
    "would",
    "should",
}


def _unknown_question(text: Words, at: int) -> list[tuple[Clause, int]]:
    """The rest of the sentence, unless it goes on to say something about the game."""
    states_more = {"if", "when", "while", "after", "but", "because", "since", "assuming"} & {*text.tokens[at + 1 :]}
    following = text.lexicon.tokens[text.offset + text.length :][:1]
    states_more |= {"."} if at and following and following[0].word == "." else set()
    return [(Clause((Item(None, Question("unknown")),), span=(at, text.length)), text.length)] * (
        text.lenient and not states_more
    )


def _meanwhile(first: Clause, rest: Clauses) -> Clauses | None:
    pending = any(isinstance(one, Item) and isinstance(one.deed, Pending | Attack) for one in rest[0].statements)
    return (rest[0], first, *rest[1:]) if rest[0].background or pending or asks(first) else _in_order(first, rest)


def _is_a_state(clause: Clause) -> bool:
    return clause.background or all(isinstance(one, Fact) for one in clause.statements)


def _with_an_aside(first: Clause, _: bool, aside: Clause, __: bool, rest: Clauses | None) -> Clauses:
    return (first, aside, *(rest or ()))


sentence: Rule[Clauses] = Whole()
_after_an_aside = mapped("[,|and|but] $", lambda rest: rest, sentence)
sentence.add("$ [,|:]", lambda one: (one,), _placed)
sentence.add("$ (,|:|-|- -|—|and|then|but|so|/|- >|>) $", _in_order, _placed, sentence, penalty=1)
sentence.add(
    "$ [,] or $",
    lambda first, rest: (first, *rest) if asks(first) and asks(rest[0]) else None,
    _placed,
    sentence,
    penalty=1,
)
sentence.add("$ [,] (while|as) $", _meanwhile, _placed, sentence, penalty=1)
sentence.add(
    "$ [,] with $",
    lambda first, rest: _meanwhile(first, rest) if _is_a_state(rest[0]) else None,
    _placed,
    sentence,
    penalty=1,
)
sentence.add("$ $ $ $ $", _with_an_aside, _placed, opening, _placed, closing, maybe(_after_an_aside), penalty=2)
sentence.add(
    "$ [,] ([even] (if|though|when)|assuming|given that|since|because|as long as|considering|although) $",
    _condition_first,
    _placed,
    sentence,
)
sentence.add("$ [,] (after|once) $", _earlier_first, _placed, sentence)
sentence.add("$ $ $", lambda first, _, rest: (first, *rest), _placed, reading(_begins_afresh), sentence, penalty=4)
sentence.add("[so|and|but] $", lambda one: (one,), reading(_unknown_question, ASKING.__contains__), penalty=50)
