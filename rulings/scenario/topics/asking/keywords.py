"""Questions with a keyword as their subject: "Does hexproof save it?"."""

from collections.abc import Iterator

from engine.abilities.record import replace
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, maybe, table
from rulings.scenario.phrases import Words, checking
from rulings.scenario.script import SOMEONE, Party, Question, Thing
from rulings.scenario.topics.asking.predicates import (
    TRIGGERED_KEYWORDS,
)
from rulings.scenario.topics.asking.yes_or_no import do, hedges, question, statement
from rulings.scenario.topics.keyword_verbs import printed_keyword
from rulings.scenario.topics.players import player
from rulings.scenario.topics.things import thing


def _is_no_name(text: Words, at: int) -> Iterator[tuple[bool, int]]:
    """ "Mentor" is the keyword, unless Mentor of the Meek has been named."""
    if not any(text.tokens[at] in label.lower().split() for label in text.lexicon.mentioned):
        yield True, at


# A keyword as the subject: "Does hexproof save it?"

_keyword: Rule[str] = Rule()
_keyword.add("[the|its|my|their|his|her|having] $ $", lambda _, word: word, checking(_is_no_name), oracle.keyword_name)
_ABILITY_WORDS = "landfall magecraft constellation flurry heroic raid revolt delirium morbid enrage valiant"
ability_word = table({word: word for word in _ABILITY_WORDS.split()})
_keyword.include(ability_word)
_keyword.add("$ $", lambda word, _: word, printed_keyword, maybe(oracle.number), penalty=2)
_keyword.means("summoning sickness", "summoning sickness")
_keyword.add("(pro|protection from) $", lambda color: f"protection from {color}", oracle.color)
_object = Rule[Party]().include(thing).include(player)
_keyword_does: Rule[Question] = table({
    "(matter|help|apply|work|count|do anything|change anything|kick in)": Question("protects"),
    "(stop|prevent|block|beat) (it|that|this|them|the damage|the spell)": Question("protects"),
})  # fmt: skip
_keyword_does.means("(trigger*|go off|happen)", Question("triggered"), penalty=2)
_keyword_does.add(
    "(beat|stop|kill|win against|get around|go before) $", lambda _: Question("happens"), oracle.keyword_name
)
_keyword_does.add("(save|protect) $", lambda party: Question("survives", party), _object)
_keyword_does.means("(save|protect) (him|her)", Question("survives", Thing(pronoun="it", kind=SOMEONE)), penalty=-2)
_keyword_does.add("keep $ alive", lambda party: Question("survives", party), _object)
_keyword_does.add("(kill|get|destroy) $", lambda what: Question("dies", what), thing)
_keyword_does.add("(bring $ back|bring back $|return $)", lambda what: Question("returns", what), thing)


def _by_keyword(word: str, asked: Question) -> Question:
    if asked.asks == "protects" and word in TRIGGERED_KEYWORDS:
        return Question("triggered", word=word)
    return replace(asked, word=word if asked.asks == "survives" else word.partition(" from ")[0])


question.add(
    "$ $ $ $", lambda _, word, __, asked: _by_keyword(word, asked), do, _keyword, hedges, _keyword_does, penalty=-1
)
statement.add("$ $ $", lambda word, _, asked: _by_keyword(word, asked), _keyword, maybe(do), _keyword_does)
