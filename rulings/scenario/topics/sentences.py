"""Clauses with their timing, and the words that join them."""

from dataclasses import replace

from engine.oracle.grammar import Rule, flag, mapped, maybe, run_of, table
from rulings.scenario.phrases import Clause, Likeliest, Words, action, deeds, fact, item, items, reading
from rulings.scenario.script import (
    AT_ONCE,
    SAME_PLAYER,
    Action,
    Affects,
    Answer,
    Attack,
    Block,
    Deed,
    Happening,
    InState,
    Item,
    Listed,
    Question,
    Resolves,
    Respond,
    Statement,
    Thing,
    Timing,
    Use,
    Who,
)
from rulings.scenario.topics.actions import details, joined
from rulings.scenario.topics.players import subject
from rulings.scenario.topics.things import party, thing, thing_or_ability, things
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


_MEANING_TO = (
    "[then] [try to|want to|would like to|decide* to|choose to|go to|will|is going to|is trying to|proceed* to]"
)
items.add("$", lambda one: (one,), item)
items.add("$", lambda one: (one,), fact)
items.add(f"$ {_MEANING_TO} $ $", _done_by, subject, optional_timing, deeds)
items.add(f"{_MEANING_TO} $", lambda done: _done_by(SAME_PLAYER, None, done), deeds, penalty=2)
items.add(
    "$ [out|in play]",
    lambda held: (Listed(held),) if all(one.card and not one.definite for one in held) else None,
    things,
    penalty=7,
)

_CAN = "(can|could|may)"
_asked: Rule[Item] = Rule()
_asked.add(
    f"{_CAN} $ [then] $ $", lambda who, when, deed: Item(who, deed, when or Timing()), subject, optional_timing, action
)
_asked.add("(is|will|would) $ [be] (allowed|able) to $", Item, subject, action)
_asked.add("is it (legal|possible|ok|okay|allowed) (to|for me to) $", lambda deed: Item(Who("Me"), deed), action)
_asked.add(
    f"{_CAN} $ respond to $",
    lambda who, what: Item(who, Respond(), Timing(responding_to=what)),
    subject,
    thing_or_ability,
)
_asked.add(
    f"{_CAN} $ respond with $ $",
    lambda who, what, how: Item(who, Use(what, joined(how)), AT_ONCE),
    subject,
    thing_or_ability,
    details,
)
_asked.add(
    f"{_CAN} $ attack $", lambda attackers, defender: Item(None, Attack(attackers, defender)), things, maybe(party)
)
_asked.add(
    f"{_CAN} $ block $", lambda blockers, attackers: Item(None, Block(attackers or (), blockers)), things, maybe(things)
)
_asked.add(
    f"{_CAN} $ be blocked by $", lambda attacker, blockers: Item(None, Block((attacker,), blockers)), thing, things
)
items.add("$", lambda one: None if isinstance(one.deed, Happening) else (replace(one, asked=True),), _asked, penalty=1)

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

_position: Rule[int] = Rule()
_position.terminal(lambda _, at: [(at, at)])
_FILLERS = """
    then | and | but | so | now | if | when | whenever | after that | afterwards | afterward | next | later | first
    | finally | ok | okay | well | say | suppose | imagine | let 's say | lets say | what if | what about if |
    meanwhile | assume | assuming | for example | e . g . | hypothetically | right now | as | since | because
"""
_fillers = maybe(run_of(table({f"({_FILLERS}) [,]": True})))
_PLEASANTRIES = (
    "(hi|hey|hello|yo|sup) [all|everyone|guys|folks|there|judge|judges|bot|people|yall|y all]",
    "(thanks|thank you|thx|ty|cheers|tia) [in advance|a lot|all|so much|guys|for the help|for any help]",
    "(please|pls|plz|judge|board|actions|lol|help|sorry|hmm|ok so|[please] help [me|us] [out]|any help is appreciated)",
    "[i have] [a] [quick|dumb|stupid|noob|newbie|simple] [rules|ruling] (question|q) [here|for you]",
    "((new|newer) player|noob|newbie) here",
    "(settle|help settle|help us settle) (a|this|our) (argument|bet|debate|dispute) [for us]",
    "[i is] (wondering|curious|not sure|checking|double checking|making sure)",
)
_pleasantry = table(dict.fromkeys(_PLEASANTRIES, True))

_placed: Rule[Clause] = Likeliest()
_placed.add(
    "$ $ $ $", lambda _, start, found, end: replace(found, span=(start, end)), _fillers, _position, _bare, _position
)
_placed.add("$", lambda _: Clause(()), _pleasantry)


def _asks(clause: Clause) -> bool:
    return any(
        isinstance(one, Item) and (one.is_question or isinstance(one.deed, Affects)) for one in clause.statements
    )


def _in_order(first: Clause, rest: Clauses) -> Clauses | None:
    """In "Can I cast it and attack?" the first is done, and the second is asked."""
    match first.statements[-1:], rest[0].statements[:1]:
        case (InState() | Item(who=None, deed=Action()),), (Item(who=who, deed=Happening()),) if who == SAME_PLAYER:
            return None  # Its subject is the object before, and no player.
        case (Item(deed=Action(), asked=True) as one,), (Item(who=who, deed=Action(), asked=False) as other,) if (
            who == SAME_PLAYER
        ):
            done, asked = replace(one, asked=False), replace(other, asked=True)
            return (replace(first, statements=(done,)), replace(rest[0], statements=(asked,)), *rest[1:])
    return (first, *rest)


def _condition_first(first: Clause, rest: Clauses) -> Clauses:
    """ "Does it die if I Bolt it?" is asked after the Bolt."""
    stated = next((place for place, clause in enumerate(rest) if _asks(clause)), len(rest))
    return (*rest[:stated], first, *rest[stated:]) if _asks(first) else (first, *rest)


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


sentence: Rule[Clauses] = Likeliest()
sentence.add("$ [,|:]", lambda one: (one,), _placed)
sentence.add("$ (,|:|-|- -|—|and|then|but|so|while|or) $", _in_order, _placed, sentence, penalty=1)
sentence.add(
    "$ [,] ([even] (if|though|when)|assuming|given that|since|because) $",
    _condition_first,
    _placed,
    sentence,
)
sentence.add("$ [,] (after|once) $", _earlier_first, _placed, sentence)
sentence.add("$ $ $", lambda first, _, rest: (first, *rest), _placed, reading(_begins_afresh), sentence, penalty=4)
sentence.add("[so|and|but] $", lambda one: (one,), reading(_unknown_question, ASKING.__contains__), penalty=50)
