"""Oracle text to tokens."""

import re

from engine.abilities import types
from engine.oracle.templates import WORD

QUOTE, NAME = '"', "«"
_SELF_NOUNS = "|".join(
    [
        *(word.lower() for word in sorted(types.PERMANENT_TYPES)),
        "spell",
        "card",
        "permanent",
        "token",
        "emblem",
        *sorted(types.SUBTYPES - types.PLANESWALKER_TYPES),
    ]
)
_THIS = re.compile(rf"\b[Tt]his (?:{_SELF_NOUNS})\b")
_TOKEN = re.compile(rf'"[^"]*"|«[^»]*»|{WORD}')
_A_NAME = r"[A-Z][\w'-]*(?:,? (?:(?:of|the|to) )*[A-Z][\w'-]*)*"
_NAMED = re.compile(rf"\bnamed ({_A_NAME})")
_SECOND_NAME = re.compile(rf"(?<=») (and|or) ([A-Z][\w'-]* (?:(?:of|the|to) )*{_A_NAME})(?=[,.])")
_NAME_MAY_START = re.compile(r"(?<![\w-])")
_NAME_MAY_END = re.compile(r"(?![\w-])(?! (?:planeswalker|emblem))")
_QUOTED_ABILITY_WORD = re.compile(r"^[A-Z][a-z]+ — (?=When|At )")
_PLAIN = str.maketrans({"−": "-", "’": "'", "‘": "'", "“": '"', "”": '"', "–": "—"})


def plain(text: str) -> str:
    """Without reminder text or typographic variants."""
    return re.sub(r" ?\([^)]*(?:\)|$)", "", text).translate(_PLAIN).strip()


def own_names(name: str, legendary: bool) -> list[str]:
    """The name, and the short forms that a legend's text uses for it (201.5c), longest first."""
    names = [name.removeprefix("A-")]
    if legendary:
        words = re.split(r", | (?:the|of|and) ", names[0])[0].split()
        names += [" ".join(words[:length]) for length in range(len(words), 0, -1)]
        names.insert(1, names[0].split(", ")[0])
    return [
        one
        for one in names
        if one and one != "The" and (one == names[0] or one not in types.SUBTYPES - types.PLANESWALKER_TYPES)
    ]


def with_tildes(text: str, names: list[str]) -> str:
    """`~` for the object itself. Its name inside a granted ability is left, since `~` there is whatever gains it."""
    pieces = re.split(r'("[^"]*")', text)
    for place in range(0, len(pieces), 2):
        piece = pieces[place].replace(f"named {names[0]}", f"named «{names[0]}»") if names else pieces[place]
        piece = re.sub(r"(?<=meld them into )[^.]+", r"«\g<0>»", piece)
        parts = re.split(r"(«[^»]*»)", _SECOND_NAME.sub(r" \1 «\2»", _NAMED.sub(r"named «\1»", piece)))
        for name in (one for one in names if one in piece):
            parts[::2] = [_with_tilde_for(name, part) for part in parts[::2]]
        pieces[place] = _THIS.sub("~", "".join(parts))
    return "".join(pieces)


def _with_tilde_for(name: str, text: str) -> str:
    """No pattern is made of the name, since to compile one takes as long as to read a line."""
    kept, done, at = [], 0, text.find(name)
    while at >= 0:
        if _NAME_MAY_START.match(text, at) and _NAME_MAY_END.match(text, at + len(name)):
            kept.append(text[done:at])
            done = at + len(name)
        at = text.find(name, max(at + 1, done))
    return "~".join([*kept, text[done:]])


def tokenize(text: str) -> list[str]:
    """Lower case, but a quotation or a name is one token as written. A quotation's last stop also ends the sentence."""
    tokens = []
    for found in _TOKEN.finditer(text):
        word = found[0]
        if word[0] not in (QUOTE, NAME) or len(word) == 1:
            tokens.append(word.lower())
            continue
        tokens.append(word)
        rest = text[found.end() :].lstrip()
        if word.endswith((',"', '."', ".'\"")) and (
            not rest or rest[0].isupper() or rest[0].isdigit() or rest.startswith(("~", "•", "+ {", "{P}"))
        ):
            tokens.append(".")
        elif word.endswith(',"'):
            tokens.append(",")
    return tokens


def quoted_text(word: str) -> str | None:
    """The text of a quotation token, as an ability of its own."""
    if len(word) < 3 or word[0] != QUOTE:
        return None
    inner = re.sub(r"(?<=\s)'|(?<=[.,])'", '"', word[1:-1].rstrip(","))
    return with_tildes(_QUOTED_ABILITY_WORD.sub("", inner), [])
