"""The notation of the grammar's templates: `$`, `[optional]`, `(these|those)` and `draw*`."""

import re
from functools import cache

WORD = r"\{[^}]+\}|'s\b|[^\W\d_]+(?:-[^\W\d_]+)*(?:'(?:t|re|ve|d|m|ll)\b)?|\d+|\S"
_TOKEN = re.compile(rf"(?:{WORD})\*?")
Tokens = tuple[str, ...]


@cache
def tokens_of(template: str) -> Tokens:
    return tuple(_TOKEN.findall(f"({template})" if "|" in template else template))


def spellings(token: str) -> Tokens:
    if len(token) == 1 or not token.endswith("*"):
        return (token,)
    return token[:-1], token[:-1] + ("es" if token.endswith(("s*", "ch*", "sh*")) else "s")


def openings(tokens: Tokens) -> list[tuple[str, Tokens]]:
    """Each word or slot that can come first, with what is then left. The word is "" where nothing need come."""
    if not tokens:
        return [("", ())]
    if tokens[0] not in ("(", "["):
        if tokens[0][-1] != "*":
            return [(tokens[0], tokens[1:])]
        return [(word, tokens[1:]) for word in spellings(tokens[0])]
    alternatives, rest = _group(tokens)
    return list(dict.fromkeys([found for one in alternatives for found in openings(one + rest)]))


def _group(tokens: Tokens) -> tuple[list[Tokens], Tokens]:
    """The alternatives in the bracket that the tokens start with, and what follows it."""
    alternatives: list[Tokens] = [()] * (tokens[0] == "[")
    depth, start = 0, 1
    for at, token in enumerate(tokens):
        if token in ("(", "["):
            depth += 1
        elif token in (")", "]"):
            depth -= 1
            if not depth:
                return [*alternatives, tokens[start:at]], tokens[at + 1 :]
        elif token == "|" and depth == 1:
            alternatives.append(tokens[start:at])
            start = at + 1
    raise ValueError(f"A bracket isn't closed in “{' '.join(tokens)}”")
