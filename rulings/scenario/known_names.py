"""A scenario's tokens, and what has been found out so far about the names among them."""

from collections.abc import Iterator
from enum import IntEnum, auto

from engine.abilities.types import SUBTYPES
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Text
from rulings.reference.library import Library, Name
from rulings.scenario.script import Kind, Thing
from rulings.scenario.tokens import Token

SUBTYPE_WORDS = {word.lower() for word in SUBTYPES}


class Sureness(IntEnum):
    GIVEN = auto()
    """To a stand-in."""
    FULL = auto()
    PART = auto()
    """Of a name that stands in full elsewhere."""
    SHORT = auto()
    VERB = auto()
    """A name in the past tense: "Bolted"."""
    DOUBTFUL = auto()
    """A novelty, or a name that is also a word of the notation."""


Found = tuple[Thing, int, Sureness]
"""A name, the token after it, and how sure the match is."""


def thing_named(name: Name, typed: str = "") -> Thing:
    return Thing(name.card, name.face, label=name.label, typed=typed)


class KnownNames:
    def __init__(self, text: str, tokens: list[Token], library: Library, vocabulary: frozenset[str]) -> None:
        self.text, self.tokens, self.library, self.vocabulary = text, tokens, library, vocabulary
        self.players: dict[str, str] = {}
        """Each player's word, and their name as first typed."""
        self.mentioned: dict[str, Name] = {}
        self.given: dict[str, Kind] = {}
        """The names that stand-ins were given."""
        self.keys = ""
        """Those of the given names and of the mentioned cards, one a line."""
        self.inside_names: set[int] = set()
        """The tokens of each full name of several words."""
        self.starts: dict[int, int] = {}
        """For each token of a full name, where that name starts."""

    def typed(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def spans(self, at: int, most: int) -> Iterator[tuple[str, int]]:
        """Each stretch from here that could be a name, as typed, with its end."""
        for end in range(at + 1, min(at + most, len(self.tokens)) + 1):
            word = self.tokens[end - 1].word
            if word in ("\n", ";") or (word.startswith("[[") and end > at + 1):
                return
            if word[-1].isalnum() or word[0] in '["' or word == "!":
                yield self.typed(at, end), end
            if word.startswith("[[") or not (word[0].isalnum() or end > at + 1):
                return

    def is_a_keyword(self, at: int, end: int) -> bool:
        """There are cards called Lifelink and Flashback, but not in lower case."""
        typed, before = self.typed(at, end), self.tokens[max(0, at - 1)].word
        keyword = (
            end == at + 1
            and typed.islower()
            and (typed in ("regenerate", "regeneration", "sacrifice") or any(oracle.keyword_name.parse(Text([typed]))))
        )
        return keyword and before not in ("cast", "play", "off")
