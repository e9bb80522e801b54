"""One clause, with its subject and its timing."""

from engine.abilities.record import replace
from engine.oracle.grammar import Rule, flag, mapped, maybe, run_of, table, wordless
from rulings.scenario.phrases import (
    Clause,
    Likeliest,
    Loosely,
    Narrowed,
    Reworded,
    Words,
    deeds,
    fact,
    gerund,
    inflected,
    item,
    items,
)
from rulings.scenario.script import (
    SAME_PLAYER,
    UNTIMED,
    Activate,
    Answer,
    Deed,
    Details,
    Holding,
    Item,
    Listed,
    Now,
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
from rulings.scenario.topics.ability_names import thing_or_ability
from rulings.scenario.topics.actions import ending, endings, joined
from rulings.scenario.topics.names import name
from rulings.scenario.topics.players import SAME, doer, player, subject
from rulings.scenario.topics.relative_clauses import PREDICATE_OPENERS, UNSAID
from rulings.scenario.topics.small_talk import small_talk
from rulings.scenario.topics.things import things
from rulings.scenario.topics.timing import EARLIER, optional_timing, timing, together

Statements = tuple[Statement, ...]


def _at_the_start(facts: Statements, when: Timing | None) -> Statements | None:
    """ "I have 40 life in my upkeep" tells when the scenario starts."""
    if when in (UNTIMED, EARLIER):
        return facts
    if when is None or replace(when, steps=(), whose=None) != UNTIMED or len(when.steps) > 1:
        return None
    return *facts, Now(when.whose, next(iter(when.steps), None))


def _timed(statements: Statements, *timings: Timing | None) -> Statements | None:
    first = statements[0]
    if not isinstance(first, Item):
        return _at_the_start(statements, together(*timings))
    when = together(first.when, *timings)
    return when and (replace(first, when=when), *statements[1:])


def _done_by(who: Who, when: Timing | None, done: tuple[Deed, ...]) -> Statements | None:
    if isinstance(done[0], Respond):
        return None
    return _timed(tuple(Item(who, deed) for deed in done), when)


def _is_a_list(text: Words, things: tuple[Thing, ...]) -> bool:
    """Names alone tell the board, unless they are asked."""
    asked = [token.word for token in text.lexicon.tokens[text.offset + text.length :][:1]] == ["?"]
    return (
        bool(things[0].card)
        and not any(one.definite or one.pronoun for one in things)
        and not (asked and text.length < _SHORT_QUESTION)
    )


_SHORT_QUESTION = 6
items.add(
    "(what|how) about [with] $ $", lambda card, how: (Item(SAME_PLAYER, Play(card, how)),), name, endings, penalty=-2
)
_MEANING_TO = (
    "[then] [try to|want to|would like to|decide* to|choose to|go to|will|is going to|is trying to|proceed* to"
    "|have to|attempt* to|go ahead and|manage* to|do|plan* to|would]"
)
any_deeds: Rule[tuple[Deed, ...]] = Rule[tuple[Deed, ...]]().include(deeds).include(inflected(deeds), penalty=1)
items.add("$", lambda one: (one,), item)
items.add("$", lambda one: (one,), fact)
items.add(f"$ {_MEANING_TO} $ $", _done_by, subject, optional_timing, any_deeds)
items.add(f"{_MEANING_TO} $", lambda done: _done_by(SAME_PLAYER, None, done), any_deeds, penalty=2)
items.add("$ have $ $", _done_by, subject, optional_timing, any_deeds, penalty=5)
items.add("$ (get to|can) $", lambda who, done: _done_by(who, None, done), subject, deeds, penalty=9)
_as_though_done = Reworded(items, lambda word: ("do",) * (word in ("can", "could")))
items.include(Narrowed(_as_though_done, lambda _, said: Item(None, Question("happens")) not in said), penalty=12)
items.add("$ (say*|think*|claim*|insist*) [that] $", lambda _, said: said, doer, items, penalty=1)
items.add("$", lambda held: (Listed(held),), Narrowed(things, _is_a_list), penalty=7)

_after: Rule[Thing] = mapped("(after|once|when) $ (resolve|have resolve)", lambda what: what, thing_or_ability)


def _timed_clause(
    early: Thing | None,
    before: Timing | None,
    said: Statements,
    after: Timing | None,
    late: Thing | None,
    hold: bool | None,
) -> Clause | None:
    timed = _timed(said, before, after)
    if timed is None or (
        (after or late)
        and isinstance(timed[0], Item)
        and isinstance(timed[0].deed, Answer)
        and timed[0].deed.word != "no"
    ):
        return None
    return Clause((*(Item(None, Resolves(what)) for what in (early, late) if what), *timed), bool(hold))


def _resumed(said: Statements, when: Timing, how: Details) -> Statements | None:
    """ "I cast it in response, targeting opp"."""
    match _timed(said, when):
        case (Item(deed=Play() | Activate() | Use() as deed) as item,):
            return (replace(item, deed=replace(deed, details=joined(deed.details, how))),)
    return None


_interrupted: Rule[Statements] = Rule[Statements]().include(items)
_interrupted.add("$ $ [,] $", _resumed, items, timing, ending, penalty=2)
_bare: Rule[Clause] = Rule()
_bare.add(
    "$ $ $ $ $ $",
    _timed_clause,
    maybe(mapped("$ [,]", lambda what: what, _after)),
    maybe(mapped("$ [,|:]", lambda when: when, timing)),
    _interrupted,
    optional_timing,
    maybe(_after),
    flag("([,] and|,) (hold*|retain*) priority"),
)


def under_way(who: Who, done: tuple[Deed, ...], when: Timing | None) -> Clause | None:
    said = _done_by(who, when, done)
    return Clause(said, background=True) if said else None


_bare.add(
    "$ $",
    lambda who, held: Clause((replace(held, who=who),)) if isinstance(held, Holding) else None,
    Rule[Who]().include(subject).include(player),
    gerund(fact),
    penalty=2,
)


_bare.add("$ (is|'s|have been) [in the middle of] $ $", under_way, subject, gerund(deeds), optional_timing)
_bare.add(
    "(by|is) $ $", lambda done, when: under_way(SAME_PLAYER, done, when), gerund(deeds), optional_timing, penalty=2
)
_bare.add("$ $ $", under_way, Rule[Who]().include(subject).include(player), gerund(deeds), optional_timing, penalty=2)
_bare.add("$ $", lambda done, when: under_way(SAME_PLAYER, done, when), gerund(deeds), optional_timing, penalty=6)

_position = wordless(lambda _, at: [(at, at)])
_FILLERS = """
    then | and | but | so | now | if | when | whenever | after that | afterwards | afterward | next | later | first
    | finally | ok | okay | well | say | suppose | imagine | let 's say | lets say | what if
    | (what|how) about [if] | or if | same if
    | (is|would|will|do) (it|that|this|the answer) ([be] [any] different|change [anything]|matter|[be] the same) if |
    meanwhile | assume | assuming | for example | e . g . | hypothetically | right now | as | since
    | because | also | plus | alright | like
    | basically | situation | scenario | in my game | at this point | anyway | oh | oh wait | wait
"""
_TAIL = (
    "[now|next|yet|too|as well|instead|anyway|afterwards|at once|at the same time|simultaneously|for some"
    " reason|[in] total|again"
    "|after|later on|under (my|their|his|her) control|the first time|as normal|as usual|like normal|in the end|besides]"
)
_fillers = maybe(run_of(table({f"({_FILLERS}) [,]": True})))

_unsaid: Rule[Clause] = mapped(
    "$",
    lambda said: replace(said, elliptical=True),
    Reworded(_bare, lambda word: (UNSAID,) if word in PREDICATE_OPENERS else (), back=1),
)


def _with_its_place(said: Rule[Clause]) -> Rule[Clause]:
    placed: Rule[Clause] = Likeliest()
    placed.add(
        f"$ $ $ $ {_TAIL}",
        lambda _, start, found, end: replace(found, span=(start, end)),
        _fillers, _position, said, _position,
    )  # fmt: skip
    return placed


# Both readings are kept, since only the clause before can tell whose subject was left out.
clause: Rule[Clause] = Rule[Clause]().include(_with_its_place(_bare)).include(_with_its_place(_unsaid), penalty=3)
clause.include(_with_its_place(Loosely(Reworded(_bare, lambda word: (SAME,) * word.isalpha(), back=1))), penalty=6)
clause.add("[and] $", lambda _: Clause(()), run_of(small_talk))
