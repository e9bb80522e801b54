"""A card's own keyword as a verb: "I saddle it", "I warp it in", "I exploit the token"."""

from collections.abc import Iterator

from engine.abilities.terms import Zone
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, maybe
from rulings.scenario.lexicon import KEYWORD
from rulings.scenario.phrases import Narrowed, Words, action, reading
from rulings.scenario.script import ByKeyword, Details, Status, Thing
from rulings.scenario.topics.actions import details, joined
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.shorthand import FROM_HAND, aimed, in_state
from rulings.scenario.topics.things import thing, things


def _printed_keyword(text: Words, at: int) -> Iterator[tuple[str, int]]:
    return ((word, at + 1) for word in text.lexicon.keywords_like(text.tokens[at]))


printed_keyword = reading(_printed_keyword, str.isalpha, needs=KEYWORD)
present_keyword = Narrowed(
    oracle.keyword_name, lambda text, word: text.lexicon.is_printed(word) or text.lexicon.text.lower().count(word) > 1
)
"""One that something in the scenario has, so that a question loses nothing by leaving it out."""
_FROM_THE_TOP = Status("in", word=Zone.LIBRARY)
_helpers: Rule[Details] = Rule()
_helpers.add("(with|using|by tapping) $", lambda paid: Details(paid_with=paid), things, penalty=-3)
_helpers.add("(over|under) $", aimed, thing)


def _used(word: str, _: int | None, what: Thing | None, helpers: Details | None, how: Details | None) -> ByKeyword:
    return ByKeyword(word, what, joined(helpers, how))


action.add(
    "[activate|use] [the|its] $ [ability] $ [in|out|on|of] $ [in|out] $ $",
    _used,
    printed_keyword, maybe(number), maybe(thing), maybe(_helpers), details,
    penalty=4,
)  # fmt: skip
action.add("put $ on $", ByKeyword, printed_keyword, thing)
action.add("$ into $", lambda word, card: ByKeyword(word, in_state(card, _FROM_THE_TOP)), printed_keyword, thing)
action.add(
    "discard $ (to|for|with) $", lambda card, word: ByKeyword(word, in_state(card, FROM_HAND)), thing, printed_keyword
)
