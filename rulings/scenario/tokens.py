"""Typed text to tokens that remember where they came from."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

from anyascii import anyascii

_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚ʼ´", "'") | dict.fromkeys("“”„«»", '"') | dict.fromkeys("−–‐‑", "-") | {"×": "x"}
    | dict.fromkeys("\ufeff\u200b\u200c\u200d\u2060\u00ad")
)  # fmt: skip
_TOKEN = re.compile(
    r"\b[1-9](?:st|nd|rd|th)\b|"
    r"""[^\W\d_]+\d[^\W\d_]{2,}|\[\[[^\]\n]+\]\]|"[^"\n]*"|<@!?\d+>|\{[^}\n]{1,8}\}|'[sS]\b|[^\W\d_]+(?:'(?![sS]\b)[^\W\d_]+)*|\d+|\n|\S"""
)
_PRINTING = re.compile(r" \([A-Z0-9]{3,5}\)(?: [\w-]+)?(?: \*F\*)?[ \t]*$", re.MULTILINE)
"""The set and number on a decklist's line."""
_MARKUP = re.compile(r"(?<![<\w])@(?=\w)|^```\w*$|^[ \t]*(?:>+|[-*•]|#+|\d+[.)])[ \t]+|[`*_]+|~~|\|\|", re.MULTILINE)
_CONTRACTIONS = {
    "im": "i is",
    "we're": "we is",
    "ive": "i have",
    "dont": "do not",
    "doesnt": "do not",
    "didnt": "do not",
    "isnt": "is not",
    "cant": "can not",
    "cannot": "can not",
    "wont": "will not",
    "theyre": "they is",
    "theyve": "they have",
    "whats": "what is",
    "opps": "opp 's",
    "&": "and",
    "u": "you",
    "ur": "your",
    "w": "with",
    "dmg": "damage",
    "wanna": "want to",
    "gonna": "going to",
    "hasnt": "have not",
    "wouldnt": "would not",
    "i'll": "i",
    "they'll": "they",
    "i'd": "i would",
    "havent": "have not",
    "hadnt": "have not",
    "wasnt": "is not",
    "arent": "is not",
    "werent": "is not",
    "shouldnt": "should not",
    "couldnt": "can not",
    "thats": "that is",
    "theres": "there is",
    "hes": "he is",
    "shes": "she is",
    "he'll": "he",
    "it'll": "it will",
    "youre": "you is",
    "regen": "regenerate",
    "whos": "who is",
    "he'd": "he would",
    "she'd": "she would",
    "it'd": "it would",
    "they'd": "they would",
    "weve": "we have",
    "tryna": "try to",
    "bc": "because",
    "cuz": "because",
    "tho": "though",
    "thru": "through",
    "gotta": "have to",
    "atleast": "at least",
    "ded": "dead",
    "hav": "have",
    "dose": "do",
    "deos": "do",
    "elses": "else 's",
    "vs": "against",
    "1st": "first",
    "2nd": "second",
    "3rd": "third",
    "4th": "fourth",
    "5th": "fifth",
    "6th": "sixth",
    "7th": "seventh",
    "8th": "eighth",
    "9th": "ninth",
}
_VERBS = """
    activate/activated assign/assigned attack/attacked cast/casted choose/chose concede/conceded control/controlled
    create/created cycle/cycled deal destroy die/died discard/discarded draw enter/entered equip fight/fought
    gain/gained get/got go/went happen/happened keep/kept kill lose/lost make/made mill/milled pay/paid pick/picked
    play/played put resolve/resolved respond/responded roll/rolled sacrifice swing/swung take/took win/won
    come/came give/gave survive/survived cost apply/applies try/tries/tried use/used become/became own want
"""
_BASE_FORMS = {
    form: forms[0]
    for forms in (verb.split("/") for verb in _VERBS.split())
    for form in (*forms[1:], forms[0] + ("es" if forms[0] == "go" else "s"))
} | {
    "has": "have",
    "had": "have",
    "am": "is",
    "are": "is",
    "was": "is",
    "were": "is",
    "does": "do",
    "did": "do",
    "sac": "sacrifice",
    "sack": "sacrifice",
    "sacced": "sacrifice",
    "saced": "sacrifice",
    "sacked": "sacrifice",
    "sacrificed": "sacrifice",
    "killed": "kill",
    "sacs": "sacrifice",
    "sacing": "saccing",
    "sacking": "saccing",
    "equiped": "equipped",
    "targetting": "targeting",
    "an": "a",
    "'": "'s",
}
ASIDES = frozenset(
    (
        "actually",
        "already",
        "anymore",
        "also",
        "basically",
        "currently",
        "directly",
        "ever",
        "exactly",
        "just",
        "legally",
        "literally",
        "only",
        "really",
        "normally",
        "obviously",
        "simply",
        "somehow",
        "still",
        "technically",
    )
)
"""Words that change no ruling, wherever they stand."""
_AFTER_IT_IS = """
    a the my their his her not already still also just only now tapped untapped attacking blocking blocked unblocked on
    in at been get indestructible summoning equipped enchanted wearing mine theirs being face flipped play
    white blue black red green
"""
_BEFORE_MANA = {"pay", "paying", "for", "with", "and", "have", "make", "add", "float"}
_CONTRACTED_IS = {"it", "that", "there", "what", "who", "he", "she"}


class Token(NamedTuple):
    word: str
    """In lower case, and a verb in its base form."""
    start: int
    end: int


def clean(text: str) -> str:
    """Without typographic variants, invisible characters or chat markup."""
    text = "\n".join(unicodedata.normalize("NFKC", text.translate(_PLAIN)).splitlines())
    text = text if text.isprintable() else "".join(one for one in text if one.isprintable() or one.isspace())
    return _MARKUP.sub("", _PRINTING.sub("", text))


def with_words_replaced(text: str, words: str, by: str) -> str:
    """`words` are as an error quotes them. Where they are part of a longer name with a comma, they stay."""
    pattern = rf"(?<![\w\[]){re.escape(words)}(?![\w\]]|, [A-Z]\w+ (?:of|the) )"
    return re.sub(pattern, lambda _: by, clean(text))


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    for found in _TOKEN.finditer(text):
        start, end = found.span()
        word = found[0] if found[0][0] == '"' else anyascii(found[0]).lower()
        if word == "-" and text[start - 1 : start].isalpha() and text[end : end + 1].isalpha():
            continue
        if unicodedata.category(found[0][0]) in ("So", "Sk", "Mn") or not word:
            continue
        if word == "/" and tokens and tokens[-1].word == "with":
            continue
        if word == "'s" and tokens and tokens[-1].word in _CONTRACTED_IS:
            word = "is"
        is_mana = found[0] in ("W", "U") and bool(tokens) and tokens[-1].word in _BEFORE_MANA
        if not is_mana and (spelt_out := _CONTRACTIONS.get(word) or _CONTRACTIONS.get(word.replace("'", ""))):
            tokens += [Token(part, start, end) for part in spelt_out.split()]
        else:
            tokens.append(Token(_BASE_FORMS.get(word, word), start, end))
    return [part for token, after in pairwise([*tokens, None]) for part in _with_its_apostrophe(token, after)]


def _with_its_apostrophe(token: Token | None, after: Token | None) -> list[Token]:
    """ "Its a token"."""
    assert token is not None
    lacks_one = token.word == "its" and after is not None and after.word in _AFTER_IT_IS.split()
    return [token._replace(word="it"), token._replace(word="is")] if lacks_one else [token]
