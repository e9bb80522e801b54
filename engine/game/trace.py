"""The record of a game, step by step."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from engine.game.event import Event
from engine.game.objects import Frame

Kind: TypeAlias = Literal[
    "step", "turn_action", "sba", "trigger", "priority", "pass", "cast", "activate", "special", "resolve",
    "replacement", "event", "choice", "note",
]  # fmt: skip
Weight: TypeAlias = Literal["routine", "detail", "normal", "deciding"]
_IRREGULAR = {"be": ("are", "is"), "have": ("have", "has"), "don't": ("don't", "doesn't")}


class Phrase(NamedTuple):
    """One kind of trace entry. `{0}` is the first object or player, `{0:'s}` its possessive, `{0:draw}` its verb."""

    kind: Kind
    template: str
    rules: str = ""
    weight: Weight = "normal"


class Name(NamedTuple):
    text: str

    def __format__(self, form: str) -> str:
        return _inflected(self.text, form) if form else self.text


@lru_cache(maxsize=4096)
def _inflected(name: str, form: str) -> str:
    you = name == "you"
    if form == "'s":
        return "your" if you else f"{name}'s"
    if form == "their":
        return "your" if you else "their"
    plain, third = _IRREGULAR.get(form) or (form, form + ("es" if form.endswith(("s", "ch", "o")) else "s"))
    return plain if you else third


def sentence(template: str, names: tuple[Name, ...], words: dict[str, object]) -> str:
    text = template.format(*names, **words)
    return text[:1].upper() + text[1:]


def listed(words: list[str], joiner: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def plural(noun: str) -> str:
    for ending, several in (("lf", "lves"), ("warf", "warves"), ("folk", "folk"), ("Fish", "Fish")):
        if noun.endswith(ending):
            return noun.removesuffix(ending) + several
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("x", "sh", "ch", "ss")) else "s")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun if count == 1 else plural(noun)}"


class Entry(NamedTuple):
    phrase: Phrase
    about: tuple[int, ...]
    names: tuple[Name, ...]
    words: dict[str, object]
    rules: tuple[str, ...]
    cause: int | None
    """The index of the entry that led to this one."""
    stack: tuple[int, ...]
    event: Event | None = None

    @property
    def text(self) -> str:
        return sentence(self.phrase.template, self.names, self.words)


class Miss(NamedTuple):
    """An ability that looked at an event and did not trigger or apply, kept to answer "why not?"."""

    frame: Frame
    event: Event
    failed: object
    """The filter or condition that was not met."""
    on: int
    """The object or player that failed the filter."""
    at: int
    """The length of the trace at the time."""
