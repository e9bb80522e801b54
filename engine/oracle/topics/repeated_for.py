""" "Repeat this process for …": the same sentences again, about another type or keyword."""

from engine.abilities import actions, filters, flow, refs
from engine.abilities.node import Effect, Node, find, substitute, walk
from engine.oracle.grammar import Rule, list_of, mapped, maybe, run_of
from engine.oracle.phrases import keyword_name, paragraph, sentence, type_word
from engine.oracle.topics.paragraphs import joined_sentences
from engine.oracle.topics.sentences import body


def _word_of(node: Node) -> str | None:
    match node:
        case filters.HasType(word) | filters.HasKeyword(word) | actions.Counters(word):
            return word
    return None


def _with_word(effect: Effect, old: str, new: str) -> Effect:
    def swap(node: Node) -> Node | None:
        if isinstance(node, refs.Target):  # It has one target, however often the process is followed.
            return refs.Pronoun(filters.PLAYER)
        if _word_of(node) != old:
            return None
        if isinstance(node, actions.Counters):
            return actions.Counters(new, node.amount)
        return filters.HasType(new) if isinstance(node, filters.HasType) else filters.HasKeyword(new)

    return substitute(flow.Sequence((effect,)), swap).effects[0]


def _repeated(process: Effect, words: tuple[str, ...], rest: Effect | None = None) -> Effect | None:
    """The process must name exactly one word of the sort that is to be changed."""
    sort = filters.HasType if words[0][0].isupper() else filters.HasKeyword
    named = {_word_of(node) for node in walk(process) if isinstance(node, sort)}
    if len(named) != 1 or not all(map(filters.names_players, find(process, refs.Target))) or not (old := named.pop()):
        return None
    return flow.then(process, *(_with_word(process, old, word) for word in words), rest or flow.NOTHING)


_process: Rule[Effect] = mapped("$ .", joined_sentences, run_of(sentence, ".", penalty=1))
_words: Rule[tuple[str, ...]] = Rule[tuple[str, ...]]().include(list_of(keyword_name, "and", least=2))
_words.include(list_of(mapped("(a|an) $", lambda word: word[0], type_word), "and"))
paragraph.add("$ [then] repeat this process for $ . $", _repeated, _process, _words, maybe(_process), penalty=1)
sentence.add(
    "$ , then repeats this process for $",
    lambda done, words: (
        (inner := _repeated(done.effect, words)) and flow.By(done.players, inner) if isinstance(done, flow.By) else None
    ),
    body,
    _words,
    penalty=1,
)
