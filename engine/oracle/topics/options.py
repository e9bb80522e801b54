"""Options that a player chooses between, each labelled with the card's own words."""

import re
from typing import NamedTuple

from engine.abilities import flow
from engine.abilities.node import Effect
from engine.oracle.grammar import Rule, peek

_BASE_FORMS = {"has": "have", "does": "do", "searches": "search"}


class Labelled(NamedTuple):
    effect: Effect
    label: str
    """Completes "chooses to"."""


_Position = tuple[list[str], int]
_here: Rule[_Position] = peek(lambda text, at: (text.tokens, at))


def _label(verb: str, start: _Position, end: _Position) -> str:
    first, *rest = (*verb.split(), *start[0][start[1] : end[1]])
    words = " ".join([_BASE_FORMS.get(first) or re.sub(r"(?<!s)s$", "", first), *rest]).replace("~", "it")
    words = re.sub(r" (?=[,.']|/)|(?<=[/+-]) |(?<=\}) (?=\{)|[«»]", "", words)
    return re.sub(r"\{.*?\}|\bx\b", lambda symbol: symbol[0].upper(), words)


def labelled(option: Rule[Effect], verb: str = "") -> Rule[Labelled]:
    """`verb` is for options that share one: "pay {2} or 2 life"."""
    rule: Rule[Labelled] = Rule()
    rule.add("$ $ $", lambda start, effect, end: Labelled(effect, _label(verb, start, end)), _here, option, _here)
    return rule


def one_of(*options: Labelled) -> Effect:
    return flow.OneOf(tuple(option.effect for option in options), tuple(option.label for option in options))
