"""Reading a scenario. Every sentence is read whole, or the error points at the words."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import accumulate, chain

import engine.oracle.compiler  # noqa: F401  (fills the rules that the notation borrows)
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.oracle import phrases as oracle
from engine.oracle.topics.words import NUMBER_WORDS
from rulings.reference.library import Library
from rulings.reference.names import namesakes
from rulings.scenario import mistakes, spelling
from rulings.scenario.binding import Binder
from rulings.scenario.errors import Unreadable
from rulings.scenario.idle_words import without_idle_words
from rulings.scenario.inflections import base_forms
from rulings.scenario.lexicon import Lexicon
from rulings.scenario.limits import check_items
from rulings.scenario.ordering import in_playing_order
from rulings.scenario.phrases import Clause, Words
from rulings.scenario.player_pronouns import with_opponent_named, with_pronouns_named, without_a_stranger
from rulings.scenario.script import Item, Question, Scenario, Script, Thing, Who
from rulings.scenario.seating import with_groups_spelt_out
from rulings.scenario.situations import pair_in
from rulings.scenario.supposing import Sentences, Supposition, asks_afresh, is_news, set_apart
from rulings.scenario.tokens import ASIDES, clean, tokenize
from rulings.scenario.topics.joining import Clauses
from rulings.scenario.topics.sentences import ASKING, sentence

MOST_CHARACTERS = 12_000
MOST_PARTS = 120
"""Of one sentence: names in a list, and clauses."""
MOST_WORDS = 700
MOST_BRACKETS = 4
MOST_DIGITS = 100
_ENDS = {"\n", ";", ".", "?", "!"}
_MOST_CORRECTIONS = 6
_NAMED_LIKE_A_VERB = re.compile(r"(Will|May)(?='s | (has|controls|casts|attacks|plays|blocks|is|cast|played)\b)")
_CORRECTING = re.compile(r"(?i)\W*(sorry|oops|whoops|actually|correction|my bad|no,? wait|wait,? no|i meant?)\b")
_ASKS_OUTRIGHT = re.compile(
    r"(?i)(^|[.,!] )(who|what(?! if| about)|which|how|why|where|does|do|can|is|will) [^.?!]*\?\W*$"
)
"""A summary of what happens must not pass for the answer to that."""
_OPPONENT_WORDS = {"opp", "opponent", "opponents", "friend"}

Span = tuple[int, int]


@cache
def _vocabulary() -> frozenset[str]:
    borrowed = (oracle.keyword_name, oracle.type_word)
    return sentence.vocabulary(without=borrowed) | {*NUMBER_WORDS, *ASKING, *ASIDES, "not", "we", "us", "someone"}


def read_scenario(text: str, library: Library) -> Scenario:
    """Raises `Unreadable`."""
    if len(text) > MOST_CHARACTERS:
        raise Unreadable(
            f"That is longer than the limit of {MOST_CHARACTERS:,} characters.",
            "Leave out the cards that don't matter.",
        )
    if re.search(rf"\d{{{MOST_DIGITS}}}", text):
        raise Unreadable(f"A number must have fewer than {MOST_DIGITS} digits.", "Try a smaller one.")
    text, first = clean(text), None
    try:
        if _is_understood(first := _read_whole(text, library)):
            return first
    except Unreadable as error:
        failure = error
    for plainer in without_idle_words(text):
        with suppress(Unreadable):
            if _is_understood(other := _read_whole(plainer, library)):
                return other
    if first is None:
        raise failure
    return first


def without_card_names(text: str, library: Library) -> str:
    """Those of several words. Scout's Warning is no warning."""
    lexicon = _lexicon(clean(text), library)
    letters = list(lexicon.text)
    for token in map(lexicon.tokens.__getitem__, lexicon.inside_names):
        letters[token.start : token.end] = " " * (token.end - token.start)
    return "".join(letters)


def _is_understood(scenario: Scenario) -> bool:
    return all(item.deed != Question("unknown") for item in scenario.script.items)


def _read_whole(text: str, library: Library) -> Scenario:
    lexicon = _lexicon(text, library)
    spans = list(_sentences(lexicon))
    # A second try knows the players and cards of the later sentences.
    first_tries = [_read(Words(lexicon, *span)) for span in spans]
    read = [found or _read_with_repairs(lexicon, span) for span, found in zip(spans, first_tries, strict=True)]
    sentences = [[_placed(one, span, lexicon) for one in said] for span, said in zip(spans, read, strict=True)]
    check_items(sum(isinstance(one, Item) for said in read for clause in said for one in clause.statements))
    opponent = None
    if _OPPONENT_WORDS.isdisjoint(token.word for token in lexicon.tokens):
        sentences, opponent = with_pronouns_named(sentences, library)
    sentences = with_groups_spelt_out(sentences)
    told, suppositions = set_apart(sentences, [lexicon.typed(*span) for span in spans])
    binder = _bound(lexicon, told)
    things = (one for clause, _ in in_playing_order(sentences) for one in find(clause, Thing))
    readings = {one.typed.lower(): f"“{one.typed}” is {one.label}." for one in things if one.typed}
    readings |= {typed: f"“{typed}” is read as “{word}”." for typed, word in lexicon.respelt.items()}
    readings |= {
        label: f"“{label}” is the card of that name, and not {namesakes()[label]}."
        for label in lexicon.mentioned
        if label in namesakes() and f"[[{label}" not in text and namesakes()[label] not in lexicon.mentioned
    }
    mistakes.refuse_dropped_cards(lexicon, [one for said in read for one in said])
    if not binder.story.facts and not binder.story.items:
        raise Unreadable("There is no scenario here.", f"Describe the board and what happens: {mistakes.EXAMPLE}")
    script, typed = _with_what_ifs(lexicon, binder, told, suppositions)
    script = script._replace(facts=script.facts + pair_in([one for said in sentences for one in said], text))
    script = with_opponent_named(script, opponent) if opponent else without_a_stranger(script, sentences)
    if _ASKS_OUTRIGHT.search(text) and not any(one.is_question for one in script.items):
        script, typed = script._replace(items=(*script.items, Item(None, Question("unknown")))), (*typed, "?")
    unused = (*mistakes.unused_sizes(lexicon, script, typed), *binder.story.unused)
    return Scenario(script, typed, tuple(readings.values()), unused)


def _bound(lexicon: Lexicon, told: Sentences, supposition: Supposition | None = None) -> Binder:
    supposed = supposition.sentences if supposition else []
    binder = Binder(lexicon.library, list(chain(*told, *supposed)))
    for part in filter(None, (told, supposed)):
        if supposition and part is supposed:
            binder.suppose(supposition.words, asks_afresh(supposition))
        for clause, later in in_playing_order(part):
            for other in later:
                binder.foresee(other)
            binder.add(clause, lexicon.typed(*clause.span))
    return binder


def _with_what_ifs(
    lexicon: Lexicon, binder: Binder, told: Sentences, suppositions: list[Supposition]
) -> tuple[Script, tuple[str, ...]]:
    """One that can't be followed, or changes nothing, is a question that wasn't understood."""
    script, typed, others = binder.script(), binder.typed[: len(binder.story.items)], list[str]()
    for supposition in suppositions:
        other = None
        with suppress(Unreadable):
            other = (changed := _bound(lexicon, told, supposition)).script()
        if other and is_news(other, script):
            script = script._replace(what_ifs=(*script.what_ifs, other))
            others += [supposition.words, *changed.typed[: len(other.items)]]
        else:
            script = script._replace(items=(*script.items, Item(None, Question("unknown"))))
            typed.append(supposition.words + "?")
    return script, (*typed, *others)


def _placed(clause: Clause, sentence: Span, lexicon: Lexicon) -> Clause:
    """With its place in the whole text."""
    span = sentence[0] + clause.span[0], sentence[0] + clause.span[1]
    if clause.span[0] and lexicon.tokens[span[0] - 1].word == "later":
        span = span[0] - 1, span[1]
    if [one.word for one in lexicon.tokens[span[1] : sentence[1]][:1]] in (["afterwards"], ["afterward"], ["total"]):
        span = span[0], span[1] + 1
    if re.fullmatch(
        "at the same time|(all )?at once", " ".join(one.word for one in lexicon.tokens[span[1] : sentence[1]])
    ):
        span = span[0], sentence[1]
    past = bool(
        clause.statements
        and re.search(
            r"\b(just|already|unblocked|attacked|blocked|swung|played|had|was)\b", lexicon.typed(*span), re.IGNORECASE
        )
    )
    runs_on = clause.span[0] > 0 and lexicon.tokens[span[0] - 1].word in (",", "and", "but")
    follows = span[0] > 0 and lexicon.tokens[span[0] - 1].word == "then"
    opening = lexicon.text[lexicon.tokens[sentence[0] - 1].end : lexicon.tokens[span[1] - 1].end] if sentence[0] else ""
    corrects = bool(_CORRECTING.match(opening)) and not re.search(r"(?i)\b(also|too|as well|then|respon\w+)\b", opening)
    return replace(
        clause, span=span, background=clause.background or past, runs_on=runs_on, follows=follows, corrects=corrects
    )


def _lexicon(text: str, library: Library) -> Lexicon:
    whole = Lexicon(text, tokenize(text), library, _vocabulary())
    kept = [token for at, token in enumerate(whole.tokens) if token.word not in ASIDES or at in whole.within_names]
    lexicon = whole if len(kept) == len(whole.tokens) else Lexicon(text, kept, library, _vocabulary())
    for at, token in enumerate(kept):
        if at not in lexicon.within_names and _NAMED_LIKE_A_VERB.match(text, token.start):
            lexicon.tokens[at] = token._replace(word=token.word + "x")  # No longer a word of the notation.
        elif token.word not in lexicon.vocabulary and not token.word.endswith("ing"):
            bases = [base for base in base_forms(token.word) if base in lexicon.vocabulary]
            if bases and not spelling.is_of_the_game(token.word) and not lexicon.is_named(at):
                lexicon.tokens[at] = token._replace(word=bases[0] if text[token.start].islower() else token.word)
    return lexicon


def _sentences(lexicon: Lexicon) -> Iterator[Span]:
    start, tokens = 0, lexicon.tokens
    for at, token in enumerate([*tokens, None]):
        if token is None or (token.word in _ENDS and at not in lexicon.within_names):
            parts = sum(one.word in (",", "and", "then") for one in tokens[start:at])
            if parts > MOST_PARTS or at - start > MOST_WORDS:
                limit = f"One sentence is past the limit of {MOST_PARTS} parts or {MOST_WORDS} words."
                raise Unreadable(limit, "Split it into several.")
            depths = accumulate((one.word == "(") - (one.word == ")") for one in tokens[start:at])
            if max(depths, default=0) > MOST_BRACKETS:
                raise Unreadable(f"One sentence nests brackets past the limit of {MOST_BRACKETS} deep.", "Split it up.")
            if at > start:
                yield start, at
            start = at + 1


def _read(words: Words) -> Clauses | None:
    try:
        readings = sentence.parse(words)
    except RecursionError:
        raise Unreadable("One sentence nests too deeply to read.", "Split it into several.") from None
    if not readings:
        return None
    things = [one for clause in readings[0] for one in find(clause, Thing)]
    players = dict.fromkeys(one.name for clause in readings[0] for one in find(clause, Who)).keys()
    short = [one for one in things if one.typed]
    recalled = len({one.card for one in short}) > 1 or (
        short and not players.isdisjoint(re.findall(r"\w+", short[0].label))
    )
    if recalled and short[0].label not in words.lexicon.mentioned:
        # In "he O-Rings it and I destroy the Ring" the second name is part of the first. So is "Konrad", no player.
        words.lexicon.mention(short[0])
        return _read(Words(words.lexicon, words.offset, words.offset + words.length, words.lenient, words.loose))
    mistakes.refuse_ambiguous_names(readings)
    for player in players:
        words.lexicon.meet(player)
    for thing in things:
        words.lexicon.mention(thing)
    return readings[0]


def _read_respelt(words: Words) -> Clauses | None:
    """With a slip in an ordinary word put right, if the sentence then reads."""
    lexicon = words.lexicon
    for at, word in spelling.respellings(words):
        kept = lexicon.tokens[at]
        lexicon.respell(at, word)
        if found := _read(Words(lexicon, words.offset, words.offset + words.length)):
            if word not in base_forms(kept.word):
                lexicon.respelt[lexicon.typed(at, at + 1)] = word
            return found
        lexicon.respell(at, kept.word)
    return None


def _read_with_repairs(lexicon: Lexicon, span: Span) -> Clauses:
    for _ in range(_MOST_CORRECTIONS):
        words = Words(lexicon, *span)
        if found := _read(words) or _read(Words(lexicon, *span, loose=True)) or _read_respelt(words):
            return found
        if not spelling.correct_a_name(words):
            break
    if not mistakes.may_be_a_card(words) and (found := _read(Words(lexicon, *span, lenient=True))):
        unknown = all(one.statements == (Item(None, Question("unknown")),) for one in found if one.statements)
        # With no other sentence, the cards in the question were the board.
        if not (unknown and lexicon.within_names and lexicon.within_names <= set(range(*span))):
            return found
    raise mistakes.explained(words)
