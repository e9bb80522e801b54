"""The JSON result, a public interface: fields may be added, and none is removed. See `docs/results.md`."""

import re
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

Status: TypeAlias = Literal["ruled", "partial", "unsupported", "error", "crash"]
_QUOTED = re.compile("\ue000(\\d+)\ue001")
_NEVER_QUOTING = {"before", "players", "player", "stack", "rules", "kind", "weight"}
"""Fields that hold only names and numbers. They are most of a ruling."""


class Permanent(TypedDict):
    name: str
    token: bool
    tapped: bool
    power: int | None
    toughness: int | None
    damage: int
    types: list[str]
    colors: list[str]
    keywords: list[str]
    counters: dict[str, int]
    attached_to: str | None
    id: int


class PlayerState(TypedDict):
    name: str
    life: int
    counters: dict[str, int]
    mana_pool: str
    lost: bool
    won: bool
    battlefield: list[Permanent]
    hand: list[str]
    graveyard: list[str]
    exile: list[str]
    library: list[str]
    command: list[str]


class Step(TypedDict):
    kind: str
    text: str
    rules: list[str]
    weight: str
    stack: list[str]
    player: NotRequired[str]


class Answer(TypedDict):
    question: str
    yes: bool | None
    text: str
    rules: list[str]
    details: list[str]


class Refusal(TypedDict):
    statement: str
    reason: str
    rules: list[str]


class Outcome(TypedDict):
    verdict: str
    choices: list[str]
    differs_by: list[str]
    answers: list[Answer]
    refused: list[Refusal]
    changes: list[str]
    notes: list[str]
    waiting: list[str]
    turn: int
    step: str
    stack: list[str]
    players: list[PlayerState]
    trace: list[Step]
    deciding: list[int]


class Unsimulated(TypedDict):
    card: str
    text: str


class Problem(TypedDict):
    message: str
    hint: str
    words: str
    suggestions: list[str]
    example: NotRequired[str]


class Ruling(TypedDict):
    status: Status
    verdict: str
    assumptions: list[str]
    readings: list[str]
    read_as: list[str]
    unsupported: list[Unsimulated]
    error: Problem | None
    search_complete: bool
    outcomes: list[Outcome]
    before: list[PlayerState]
    cards: list[str]
    what_ifs: NotRequired[list["Ruling"]]


def without_outcomes(status: Status, verdict: str, error: Problem | None = None) -> Ruling:
    return Ruling(
        status=status, verdict=verdict, assumptions=[], readings=[], read_as=[], unsupported=[], error=error,
        search_complete=True, outcomes=[], before=[], cards=[],
    )  # fmt: skip


def failure(message: str, hint: str = "", status: Status = "error") -> Ruling:
    return without_outcomes(status, message, Problem(message=message, hint=hint, words="", suggestions=[]))


def quoted(item: int) -> str:
    """Stands for an item's typed words, so that a cached ruling holds nobody's wording."""
    return f"\ue000{item}\ue001"


def with_quotations(part: Any, typed: tuple[str, ...]) -> Any:
    if isinstance(part, str):
        return _QUOTED.sub(lambda found: typed[int(found[1])], part) if "\ue000" in part else part
    if isinstance(part, dict):
        return part | {key: with_quotations(part[key], typed) for key in part.keys() - _NEVER_QUOTING}
    return [with_quotations(one, typed) for one in part] if isinstance(part, list) else part


def cited_rules(outcome: Outcome) -> list[str]:
    """Those that decide it first."""
    deciding = [outcome["trace"][index] for index in outcome["deciding"]]
    rules = [one["rules"] for one in outcome["answers"]] + [one["rules"] for one in outcome["refused"]]
    rules += [step["rules"] for step in deciding + outcome["trace"]]
    return list(dict.fromkeys(rule for several in rules for rule in several))
