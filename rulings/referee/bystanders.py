"""The part played by a permanent that the asker named and the verdict doesn't: the scenario is played without it."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import TypeVar

from engine.abilities.ability import Activated, Static, Triggered
from engine.abilities.node import Node, find, map_children
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.game.errors import LimitExceeded, Unsupported
from engine.game.trace import listed
from rulings.referee.comparing import asked_in, gist_of, is_as_sure
from rulings.referee.director import SORCERY_TIMING
from rulings.referee.doubts import doubt_about
from rulings.referee.playing import Play
from rulings.referee.verdict import with_plain_names
from rulings.reference.library import Library
from rulings.scenario.script import Holding, Script, Status, Thing

N = TypeVar("N", bound=Node)
_TOO_OPEN = frozenset({"happens", "unknown", "deaths", "left", "acts"})
_MOST_NAMED = 4
"""On a fuller board, most cards are only listed."""


def _bystanders(script: Script, library: Library) -> Iterator[Thing]:
    """Those that are out or worn, and that nobody uses, aims at or asks about."""
    parts = (*script.facts, *script.items)
    named = [one for part in parts for one in find(part, Thing) if one.card]
    worn = [one.other for part in parts for one in find(part, Status) if one.what == "wearing"]
    out = [
        one
        for held in script.facts
        if isinstance(held, Holding) and held.zone is Zone.BATTLEFIELD
        for one in held.things
    ]
    for thing in (*out, *worn) if len({one.card for one in named}) <= _MOST_NAMED else ():
        if isinstance(thing, Thing) and thing.card and sum(one.card == thing.card for one in named) == 1:
            face = library.card(thing.card).face(thing.face)
            if (
                face.abilities
                and "Basic" not in face.types
                and not any(one.other for one in thing.state if one.what == "wearing")
            ):
                yield thing


def _without(part: N, card: Thing) -> N:
    if isinstance(part, Holding):
        part = replace(part, things=tuple(one for one in part.things if one != card))
    elif isinstance(part, Thing):
        part = replace(part, state=tuple(one for one in part.state if one.other != card))
    return map_children(part, lambda child: _without(child, card)) if card in find(part, Thing) else part


def _only_looked_on(play: Play, name: str) -> bool:
    """Whether it is there for a static or triggered ability, and that has left no mark on the play."""
    game = play.game
    own = [one for one in game.permanents() if game.name(one) == name and game[one].attached_to is None]
    abilities = [one for entity in own for one in game.view(entity).abilities if isinstance(one, Static | Triggered)]
    if any(isinstance(one, Activated) and not one.is_mana for entity in own for one in game.view(entity).abilities):
        return False
    applies = any(one.source in own for applied in game.board.applied.values() for one in applied)
    is_counted = any(
        re.search("devotion|for each|number of", one.text)
        for entity in game.permanents()
        for one in game.view(entity).abilities
    )
    return bool(abilities) and not (
        play.supplier.missing or applies or is_counted or any(name in one.text for one in game.trace)
    )


def _unused_abilities(play: Play, names: Collection[str]) -> Iterator[str]:
    """Those that nobody activated, and that could let a spell be cast or keep it from being countered."""
    game, replies = play.game, play.director.replies.values()
    topics = ["as though they had flash"] * any(SORCERY_TIMING & {*one.rules} for one in replies)
    topics += ["can't be countered"] * any("701.6a" in one.rules for one in replies)
    topics += ["didn't have defender"] * any("has defender" in one.text for one in replies)
    for entity in (one for one in game.permanents() if game.name(one) in names):
        for ability in (one for one in game.view(entity).abilities if isinstance(one, Activated)):
            if any(topic in ability.text for topic in topics):
                yield f"That is unless {game.name(entity)} is activated first: “{ability.text}”"


def with_bystanders(script: Script, library: Library, play: Play, verdict: str) -> str:
    """A sentence or two to add, to a verdict that is about this one play."""
    names = {one.label: one for one in _bystanders(script, library) if one.label.partition(",")[0] not in verdict}
    if not names or not play.director.replies or asked_in(script) & _TOO_OPEN or play.director.refused:
        return ""
    if verdict != play.verdict or verdict.startswith("I "):
        return ""
    deciding, idle = list[str](), list[str]()
    for name, card in names.items():
        facts = tuple(_without(one, card) for one in script.facts)
        items = tuple(_without(one, card) for one in script.items)
        with suppress(Unsupported, LimitExceeded):
            other = Play.of(script._replace(facts=facts, items=items), library, {}, play.table.revisions)
            if is_as_sure(other, play) and not other.director.refused and not doubt_about(other.director):
                deciding += [name] * (gist_of(other) != gist_of(play))
                idle += [name] * (other.verdict == verdict and _only_looked_on(play, name))
    why_nots = [one for one in play.why_nots() if one.startswith(tuple(idle))]
    unexplained = [name for name in idle if not any(one.startswith(name) for one in why_nots)]
    credit = "is because of" if verdict.startswith(("Yes.", "No.")) else "includes the effect of"
    sentences = [f"That {credit} {listed(deciding)}."] * bool(deciding) + why_nots
    # What is only asked about isn't played, and the card may yet bear on what comes of it.
    is_allowed = verdict.startswith("Yes.") and any(one.asked and not one.inverted for one in script.items[-1:])
    idly = ("doesn't stop that", "don't stop that") if is_allowed else ("makes no difference", "make no difference")
    sentences += [f"{listed(unexplained)} {idly[bool(unexplained[1:])]}."] * bool(unexplained)
    sentences += _unused_abilities(play, names)
    return with_plain_names(play.game, " ".join(sentences))
