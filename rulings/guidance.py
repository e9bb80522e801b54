"""What to say to a question that has no board to play."""

import re

from rulings.lookups import rule_text
from rulings.reference.examples import examples, nearest_example
from rulings.reference.library import Library
from rulings.result import Ruling, failure

_POLICY = re.compile(
    r"\b(tournaments?|penalt\w+|warnings?|game loss|match loss|disqualif\w+|slow play|missed triggers?"
    r"|take ?backs?|proxies|proxy"
    r"|sleeves?|marked cards?|deck ?lists?|ipg|mtr|rel|banned|ban list|cheat\w*|forg[eo]t\w*|time (is )?called)\b",
    re.IGNORECASE,
)
_MOST_RULES = 3
_EVERYDAY = {
    "a",
    "an",
    "and",
    "can",
    "do",
    "does",
    "happens",
    "how",
    "i",
    "if",
    "is",
    "it",
    "my",
    "of",
    "the",
    "to",
    "what",
    "when",
    "with",
    "work",
    "works",
}


def policy_question(text: str) -> Ruling | None:
    if not _POLICY.search(text):
        return None
    return failure(
        "That is a question of tournament policy, which is out of scope: I simulate the rules of the game.",
        "Ask the event's judge, or see the Magic Tournament Rules and the Infraction Procedure Guide.",
    )


def question_without_a_board(text: str, library: Library) -> Ruling:
    words = [word for word in re.findall(r"[a-z]+", text.lower()) if word not in _EVERYDAY]
    terms = [term for term in library.glossary if re.search(rf"\b{re.escape(term.lower())}\b", " ".join(words))]
    defined = [
        number
        for term in sorted(terms, key=len, reverse=True)
        for number in re.findall(r"\d{3}\.\d+", library.glossary[term])[:1]
    ]
    found = [number for number, body in library.search_rules(" ".join(words)) if "." in body]
    numbers = list(
        dict.fromkeys(
            found[: _MOST_RULES - bool(defined)]
            + [subrule for number in defined for subrule, _ in library.rules_under(number)[1:3]]
        )
    )
    rules = [f"{number}: {rule_text(number, library).splitlines()[0]}" for number in numbers[:_MOST_RULES]]
    example = examples()[nearest_example(" ".join(words))]
    ruling = failure(
        "There is no board here to play." + " These rules match the question." * bool(rules),
        "\n".join([*rules, f"For a ruling, describe a board, as in: {example}"]),
    )
    assert ruling["error"] is not None
    ruling["error"]["example"] = example
    return ruling
