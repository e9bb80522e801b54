"""What to say to a question that has no board to play."""

import re

from engine.abilities.node import find
from rulings.lookups import rule_text
from rulings.reference.examples import examples, nearest_example
from rulings.reference.library import Library
from rulings.result import Ruling, failure
from rulings.scenario.reader import MOST_CHARACTERS, without_card_names
from rulings.scenario.script import Pair, Question, Script, Thing

_POLICY = re.compile(
    r"\b(tournaments?|penalt\w+|warnings?|game loss|match loss|disqualif\w+|slow play|missed triggers?"
    r"|take ?backs?|proxies|proxy"
    r"|sleeves?|marked cards?|deck ?lists?|ipg|mtr|rel|banned|ban list|cheat\w*(?![^.?!]*\b(in|into|out)\b)"
    r"|forg[eo]t\w* (to|my|his|her|their|a|the|about)|time (is )?called)\b",
    re.IGNORECASE,
)
_MOST_RULES = 3
_LEADING_RULES = 8
_EVERYDAY_WORDS = """
    a an and are be being can do does happen happens how i if in is it my of on rule rules stop the to what when with
    work works you
"""
_EVERYDAY = frozenset(_EVERYDAY_WORDS.split())
_SAYS_LITTLE = re.compile(r"[\w ]+ is an? \w+ ability\b[^.]*\.( \(See [^)]*\))?|[\w ]+")
_TOO_COMMON = frozenset({"ability", "card", "creature", "damage", "play", "player", "spell"})


def has_a_board(script: Script) -> bool:
    """ "What does ward do?" has none, and "What is Tundra?" has enough of one."""
    if any(not isinstance(one, Pair) for one in script.facts) or not all(
        isinstance(item.deed, Question) for item in script.items
    ):
        return True
    things = (one for item in script.items for one in find(item, Thing))
    return any(one.card or (one.kind and one.kind.size) for one in things)


def policy_question(text: str, library: Library) -> Ruling | None:
    if len(text) > MOST_CHARACTERS or not _POLICY.search(text) or not _POLICY.search(without_card_names(text, library)):
        return None
    return failure(
        "That is a question of tournament policy, which is out of scope: I simulate the rules of the game.",
        "Ask the event's judge, or see the Magic Tournament Rules and the Infraction Procedure Guide.",
    )


def _stems(text: str) -> list[str]:
    return [re.sub(r"(?<=\w{3})(ies|y|ing|ed|es|e|s)$", "", word) for word in re.findall(r"[a-z]+", text.lower())]


def _terms_in(text: str, library: Library) -> list[str]:
    """The glossary's, without those inside a longer one."""
    asked, found = f" {' '.join(_stems(text))} ", []
    for term in sorted(library.glossary, key=len, reverse=True):
        words = f" {' '.join(_stems(term.replace('Sickness Rule', 'Sickness')))} "
        if words in asked and words.strip() not in _stems(" ".join(_TOO_COMMON | _EVERYDAY)):
            asked = asked.replace(words, " | ")
            found.append(term)
    return found


def _rules_for(term: str, words: list[str], library: Library) -> list[str]:
    """Those that define a term. One that mentions the rest of the question comes first."""
    others = {*_stems(" ".join(words))} - {*_stems(term)}
    numbers = re.findall(r"\d{3}(?:\.\d+[a-z]?)?", library.glossary[term])[:1]
    rules = [(number, text.splitlines()[0]) for one in numbers for number, text in library.rules_under(one)]
    telling = [(number, text) for number, text in rules if "." in number and not _SAYS_LITTLE.fullmatch(text)][
        :_LEADING_RULES
    ]
    return [number for number, _ in sorted(telling, key=lambda rule: -len(others & {*_stems(rule[1])}))]


def question_without_a_board(text: str, library: Library) -> Ruling:
    words = [word for word in re.findall(r"[a-z]+", text.lower()) if word not in _EVERYDAY]
    defining = [_rules_for(term, words, library) for term in _terms_in(text, library)]
    found = [
        number
        for number, body in library.search_rules(" ".join(words))
        if "." in number and not _SAYS_LITTLE.fullmatch(body)
    ]
    ranked = [*(number for own in defining for number in own[:1]), *(number for own in defining for number in own[1:2])]
    numbers = list(dict.fromkeys([*ranked, *found[: 1 if ranked else _MOST_RULES]]))
    rules = [f"{number}: {rule_text(number, library).splitlines()[0]}" for number in numbers[:_MOST_RULES]]
    example = examples()[nearest_example(" ".join(words))]
    ruling = failure(
        "There is no board here to play." + " These rules match the question." * bool(rules),
        "\n".join([*rules, f"For a ruling, describe a board, as in: {example}"]),
    )
    assert ruling["error"] is not None
    ruling["error"]["example"] = example
    return ruling
