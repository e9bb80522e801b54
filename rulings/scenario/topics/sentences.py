"""A sentence: its clauses, and the words that join them."""

from engine.abilities.node import find
from engine.abilities.record import replace
from engine.oracle.grammar import Rule, mapped, maybe
from rulings.scenario.ordering import asks
from rulings.scenario.phrases import (
    Clause,
    Narrowed,
    Reworded,
    Whole,
    Words,
    checking,
    items,
    reading,
)
from rulings.scenario.script import (
    AT_ONCE,
    IT,
    ME,
    OPP,
    UNTIMED,
    Action,
    Answer,
    Attack,
    Block,
    Details,
    Fact,
    Happening,
    Involved,
    Item,
    Play,
    Question,
    Respond,
    Statement,
    Thing,
)
from rulings.scenario.topics.actions import details, joined
from rulings.scenario.topics.asking.keywords import ability_word
from rulings.scenario.topics.clauses import clause
from rulings.scenario.topics.joining import (
    Clauses,
    as_they_do,
    condition_first,
    earlier_first,
    in_answer,
    in_order,
    in_spite_of,
    lacks_a_subject,
    meanwhile,
    one_before_another,
)
from rulings.scenario.topics.kinds import keyword_text
from rulings.scenario.topics.things import closing, opening, thing


def _begins_afresh(text: Words, at: int) -> list[tuple[bool, int]]:
    """With no comma or "and", only a word that can't go on the last clause starts another."""
    word = text.tokens[at]
    if (
        word in ("on", "at")
        and text.tokens[at - 1] == "it"
        and text.tokens[at + 1].isdigit()
        and "life" not in text.tokens
    ):
        return []  # "I pop it on 2" is about counters.
    ending = [one.word for one in text.lexicon.tokens[text.offset + text.length :][:1]]
    if word in ("is", "do", "can", "will") and ending == ["."] and "?" in text.lexicon.text:
        return []  # Whoever uses question marks asks nothing in "A and B are both on my board."
    fresh = (
        word in _OPENERS.split()
        or word in text.lexicon.players
        or (not text.tokens[at - 1].isalnum() and text.tokens[at - 1] != "'s")
    )
    return [(True, at)] if fresh or (at and text.tokens[at - 1] in _ENDS_A_PLEASANTRY) else []


def _is_one_question(first: Clause, second: Clause) -> bool:
    """ "How many rooms" and "do they venture" aren't two, nor are "can I attack with one" and "I just cast"."""
    if asks(first) and not asks(second) and find(second, Action):
        return True
    return asks(second) and any(
        one.about is None and (one.kind or one.asks in ("draws", "times")) for one in find(first, Question)
    )


_OPENERS = """
    i they opp opponent my he she it in holding after immediately on during with at through under by into against
    no nobody now that down putting leaving
    without using off do can could will would is what how who whose which why where
    quick thanks thx ty pls please lol right
"""
_PREPOSITIONS = {"in", "on", "during", "at"}
_ENDS_A_PLEASANTRY = {"hi", "hey", "hello", "guys", "all", "everyone", "question", "judge", "so"}
ASKING = {
    "can", "could", "do", "how", "is", "may", "what", "when", "where", "which", "who", "whose", "why", "will", "would",
    "should",
}  # fmt: skip


def _unknown_question(text: Words, at: int) -> list[tuple[Clause, int]]:
    """The rest of the sentence, unless it goes on to say something about the game."""
    states_more = {"if", "when", "while", "after", "but", "because", "since", "assuming"} & {*text.tokens[at + 1 :]}
    following = text.lexicon.tokens[text.offset + text.length :][:1]
    states_more |= {"."} if at and following and following[0].word == "." else set()
    return [(Clause((Item(None, Question("unknown")),), span=(at, text.length)), text.length)] * (
        text.lenient and not states_more
    )


def _is_a_state(said: Clause) -> bool:
    return said.background or all(isinstance(one, Fact) for one in said.statements)


def _is_no_fact(said: Clause) -> bool:
    """In "after they Bolt me I'm at 2" the life total isn't that of the start."""
    return any(isinstance(one, Item) for one in said.statements)


def _with_an_aside(first: Clause, _: bool, aside: Clause, __: bool, rest: Clauses | None) -> Clauses:
    return (first, aside, *(rest or ()))


def _for_a_result(first: Clause, result: tuple[Statement, ...]) -> Clauses | None:
    """ "Can I blink it and still deal damage?" is done, and then asks for the result."""
    last = first.statements[-1] if first.statements else None
    hoped = {one.asks for part in result for one in find(part, Question)}
    hoped |= {"respond" for part in result if find(part, Respond) and getattr(part, "inverted", False)}
    if not isinstance(last, Item) or hoped <= {"attacks"}:  # "…and attack?" asks whether they may.
        return None
    if not last.asked:
        chose = isinstance(last.deed, Question) and any(find(one, Answer) for one in first.statements)
        return (replace(first, statements=(*first.statements, *result)),) if chose else None
    if last.who is None and isinstance(last.deed, Attack | Block) and hoped == {"survives"}:  # "Can it block and live?"
        fighter = getattr(last.deed, "blockers", last.deed.attackers)[0]
        result = (Item(None, Question("survives", replace(fighter, definite=True))),)
    return (replace(first, statements=(*first.statements[:-1], replace(last, asked=False), *result)),)


def _cast_too(first: Clause, card: Thing, how: Details | None, rest: Clauses | None) -> Clauses | None:
    """ "I cast Opt and then Memnite"."""
    match first.statements[-1:]:
        case (Item(deed=Play() as play) as one,) if card.card or (card.kind and not card.definite):
            told = [part for aside in card.asides for part in find(aside, Details)]  # "…a kicked Bushwhacker"
            also = replace(play, what=replace(card, asides=()), details=joined(*told, how))
            more = replace(one, deed=also, when=UNTIMED)
            return (replace(first, statements=(*first.statements[:-1], replace(one, asked=False), more)), *(rest or ()))
    return None


def _is_only_a_death(said: Clause) -> bool:
    """ "…, which die?" is a question."""
    return said.span[1] - said.span[0] == 1 and bool(find(said, Happening))


def _denied(said: tuple[Statement, ...]) -> tuple[Statement, ...]:
    return tuple(replace(one, inverted=not one.inverted) if isinstance(one, Item) else one for one in said)


def _asked_of(who: str) -> Rule[tuple[Statement, ...]]:
    return Reworded(items, lambda _: (f"do {who}",), back=2)


_hoped: Rule[tuple[Statement, ...]] = Rule()
_hoped.add("(and|to|in order to) $", lambda said: said, _asked_of("i"))
_hoped.add("(and|to) (have|make|let) it $", lambda said: said, _asked_of("it"))
_hoped.add("(and|to) (make|have) (them|him|her|opp) $", lambda said: said, _asked_of("they"))
_hoped.add("and $", lambda said: said, _asked_of("it"), penalty=1)
for _who, _words in (("i", "i"), ("it", "it"), ("they", "(they|he|she|[my] (opp|opponent))")):
    _hoped.add(f"so [that] {_words} [can|will] $", lambda said: said, _asked_of(_who))
    _hoped.add(f"so [that] {_words} (do|can|will) not $", _denied, _asked_of(_who))
_hoped.add("(and|to) (trigger|set off) $", lambda one: (Involved(one), Item(None, Question("triggers", one))), thing)
_hoped.add(
    "(and|to) get [a] $ [trigger] (on|for|from|off) $",
    lambda _, one: (Involved(one), Item(None, Question("triggers", one))),
    keyword_text,
    thing,
)
_hoped.add(
    "(and|to) (trigger|set off|get) $",
    lambda word: (Item(None, Question("triggered", word=word)),),
    ability_word,
    penalty=-2,
)
_hoped.means(
    "without (them|him|her|[my] (opp|opponent)) (responding|being able to respond)",
    (Item(OPP, Respond(), AT_ONCE, asked=True, inverted=True),),
)
_hoped.means(
    "(and|to) (stop|prevent|avoid) (the|its) damage", (Item(None, Question("damage", word="any"), inverted=True),)
)
_hoped.means("without dying", (Item(None, Question("survives", IT, other=ME)),))
_hoped.means("without losing [the game]", (Item(None, Question("survives", ME)),))
_hoped.means("and take no damage", (Item(None, Question("takes", ME, word="any"), inverted=True),))

sentence: Rule[Clauses] = Whole(lambda clauses: (clauses[0].background, clauses[0].elliptical))
_after_an_aside = mapped("[,|and|but] $", lambda rest: rest, sentence)
sentence.add("$ [,] $", _for_a_result, clause, _hoped, penalty=2)
sentence.add(
    "$ after $ $",
    lambda first, earlier, result: (
        (earlier, *done) if find(earlier, Attack) and (done := _for_a_result(first, result)) else None
    ),
    clause,
    clause,
    _hoped,
    penalty=2,
)
sentence.add(
    "$ [,] $",
    lambda first, result: (replace(first, statements=(*first.statements, *result)),) if first.span[0] else None,
    clause,
    Narrowed(_hoped, lambda text, said: text.tokens[0] == "can" and asks(Clause(said)) and "stop" not in text.tokens),
    penalty=6,
)
sentence.add(
    "$ [,] (then|and then) $ $ [[in|on] the same turn|this turn] $",
    _cast_too,
    clause,
    thing,
    details,
    maybe(_after_an_aside),
    penalty=3,
)
sentence.add(
    "$ , which $",
    lambda first, rest: (
        (first, *rest) if rest[0].elliptical and not (len(rest) == 1 and _is_only_a_death(rest[0])) else None
    ),
    clause,
    sentence,
    penalty=-4,
)
sentence.add(
    "$ , who $",
    lambda first, rest: (first, *rest) if rest[0].elliptical and not find(rest[0], Happening) else None,
    clause,
    sentence,
    penalty=-4,
)
sentence.add("$ [,|:]", lambda one: (one,), clause)
sentence.add("$ (,|:|-|- -|—|and|then|but|so|- >|>) $", in_order, clause, sentence, penalty=1)
_outside_a_size = checking(
    lambda text, at: [(True, at)] * (not text.tokens[at - 2].isdigit() or not text.tokens[at].isdigit())
)
sentence.add("$ / $ $", lambda first, _, rest: in_order(first, rest), clause, _outside_a_size, sentence, penalty=1)
sentence.add(
    "$ [,] or $",
    lambda first, rest: (first, *rest) if asks(first) and asks(rest[0]) else None,
    clause,
    sentence,
    penalty=1,
)
sentence.add("$ [,] (while|as) $", meanwhile, clause, sentence, penalty=1)
sentence.add(
    "$ [,] with $",
    lambda first, rest: meanwhile(first, rest) if _is_a_state(rest[0]) else None,
    clause,
    sentence,
    penalty=1,
)
sentence.add("$ $ $ $ $", _with_an_aside, clause, opening, clause, closing, maybe(_after_an_aside), penalty=2)
sentence.add(
    "$ [,] ([even] (if|though|when)|assuming|given that|since|because|as long as|considering|although) $",
    condition_first,
    clause,
    sentence,
)
sentence.add("$ [,] (even though|although) $", in_spite_of, clause, sentence, penalty=-1)
sentence.add("$ (when|as) $", as_they_do, clause, sentence, penalty=-1)
sentence.add("$ in response to $", in_answer, clause, Narrowed(sentence, lambda _, rest: rest[0].background))
sentence.add(
    "before $ , $",
    lambda later, rest: None if asks(later) or asks(rest[0]) else (rest[0], later, *rest[1:]),
    clause,
    sentence,
    penalty=4,
)
sentence.add("$ before $", one_before_another, clause, sentence, penalty=2)
sentence.add(
    "$ [,] (after|once) $",
    lambda first, rest: None if lacks_a_subject(first, rest[0]) else earlier_first(first, rest),
    clause,
    sentence,
)
_afresh = checking(lambda text, at: _begins_afresh(text, at) * (text.tokens[at] not in _PREPOSITIONS))
_afresh.include(checking(_begins_afresh), penalty=1)
sentence.add(
    "(after|once) $ $ $",
    lambda first, _, rest: (first, *rest) if find(first, Action) and not asks(first) and _is_no_fact(rest[0]) else None,
    clause,
    Rule[object]().include(_afresh).means(",", True),
    sentence,
    penalty=6,
)
sentence.add(
    "$ $ $",
    lambda first, _, rest: None if _is_one_question(first, rest[0]) else (first, *rest),
    clause,
    _afresh,
    sentence,
    penalty=4,
)
sentence.add("[so|and|but] $", lambda one: (one,), reading(_unknown_question, ASKING.__contains__), penalty=50)
