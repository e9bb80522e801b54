"""A sentence that a verdict adds, if it turns on something that the scenario left unsaid."""

import re
from collections.abc import Iterator
from itertools import chain

from engine.abilities.cards import Card
from engine.abilities.node import find
from engine.abilities.terms import Step, Zone
from rulings.referee.director import Director
from rulings.scenario.script import Activate, Holding, Play, Question, Script, Thing
from rulings.scenario.stand_ins import described, is_token, stand_in
from rulings.scenario.story import meant

_COUNTS_LANDS = re.compile(r"number of ((?:snow )?(?:lands|Plains|Islands|Swamps|Mountains|Forests)) you control")
_COUNTS_MANA_VALUE = re.compile("mana value")
_HOLDS_IN_EXILE = re.compile("the exiled card|exile [^.]* until this|card exiled with this")
_STEALS_FOR_A_TURN = re.compile("[Gg]ain control of [^.]* until end of turn")
_OF_A_PLACE = {"goes", "returns", "countered", "resolves"}
_AIMS_BY_MANA_VALUE = re.compile("(with|has) mana value")
_COUNTS_A_HAND = re.compile(
    r"(number of cards|for each card) in [\w' ]+ hand|hand, then draws? (cards equal|that many)"
)


def _counted_by(card: Card, pattern: re.Pattern[str]) -> re.Match[str] | None:
    return pattern.search(" ".join(one.text for one in card.whole.abilities))


def _lands(script: Script, director: Director) -> Iterator[str]:
    used = (one.deed.what for one in script.items if isinstance(one.deed, Play | Activate))
    for card in filter(None, map(director.table.card, used)) if director.replies else ():
        counted = _counted_by(card, _COUNTS_LANDS)
        if counted and not any("Land" in director.game.view(one).types for one in director.namer.everything()):
            yield f"{card.name} counts {counted[1]}, and none are listed."


def _sizes(script: Script) -> Iterator[str]:
    if any(isinstance(one.deed, Question) and one.deed.asks == "what" for one in script.items):
        for kind in (one.kind for fact in script.facts for one in find(fact, Thing) if one.kind):
            if "token" in kind.marks and not kind.size and stand_in(kind).whole.power == 2:
                yield f"No size was given for the {described(kind)}, so it starts as a 2/2."


def _mana_values(script: Script, director: Director) -> Iterator[str]:
    """A stand-in that is cast or targeted has no cost, unless one was given."""
    named = (one for part in (*script.facts, *script.items) for one in find(part, Thing) if one.card)
    if not any(_counted_by(card, _COUNTS_MANA_VALUE) for card in filter(None, map(director.table.card, named))):
        return
    asked = (one.deed.asks for one in script.items if isinstance(one.deed, Question))
    matters = _COUNTS_MANA_VALUE if set(asked) - _OF_A_PLACE else _AIMS_BY_MANA_VALUE
    for deed in (one.deed for one in script.items if isinstance(one.deed, Play | Activate) and not one.implied):
        card = director.table.card(deed.what) if deed.what.card else None
        aims = deed.details.targets if card and _counted_by(card, matters) else ()
        for party in (*aims, *[deed.what] * isinstance(deed, Play)):
            kind = meant(party).kind if isinstance(party, Thing) else None
            if kind and not (kind.mana_value or kind.cost or kind.name or "Land" in kind.types or is_token(kind)):
                yield f"No mana value was given for the {described(kind)}, so it counts as 0."


def _hands(script: Script, director: Director) -> Iterator[str]:
    """ "Can I…?" seldom turns on a hand."""
    has_a_hand = any(isinstance(one, Holding) and one.zone is Zone.HAND for one in script.facts)
    if not has_a_hand and not any(one.asked for one in script.items):
        named = (one for part in (*script.facts, *script.items) for one in find(part, Thing) if one.card)
        for card in filter(None, map(director.table.card, named)):
            if _counted_by(card, _COUNTS_A_HAND):
                yield f"{card.name} counts cards in hand, and none are listed."


def _listed(script: Script, zone: Zone) -> list[Thing]:
    return [one for fact in script.facts if isinstance(fact, Holding) and fact.zone is zone for one in fact.things]


def _exiles(script: Script, director: Director) -> Iterator[str]:
    """A card that is only listed in exile is linked to nothing (607.2a)."""
    named = {meant(one).card for item in script.items for one in find(item, Thing)} - {""}
    asked = (one.deed.about for one in script.items if isinstance(one.deed, Question))
    awaited = {meant(one).card for one in asked if isinstance(one, Thing)} & named
    for exiled in (one for one in _listed(script, Zone.EXILE) if one.card in awaited):
        for holder in (one for one in _listed(script, Zone.BATTLEFIELD) if one.card in named):
            if _counted_by(director.table.library.card(holder.card), _HOLDS_IN_EXILE):
                yield f"If {holder.label} exiled it, say “{holder.label} exiling {exiled.label}”."


def _thefts(script: Script, director: Director) -> Iterator[str]:
    """In "I control their Hill Giant with Act of Treason" the spell is only taken to be in hand."""
    is_stolen = any(part.what == "owned by" for one in _listed(script, Zone.BATTLEFIELD) for part in one.state)
    used = {one.card for item in script.items for one in find(item, Thing)}
    for held in (one for one in _listed(script, Zone.HAND) if is_stolen and one.card and one.card not in used):
        is_over = director.game.state.turn > 1 or director.game.state.step is Step.CLEANUP
        if is_over and _counted_by(director.table.library.card(held.card), _STEALS_FOR_A_TURN):
            yield f"That is without casting {held.label}, so nothing ends that control. Say that it is cast."


def counted_and_unlisted(script: Script, director: Director) -> str:
    notes = _lands(script, director), _sizes(script), _mana_values(script, director), _hands(script, director)
    return next(chain(*notes, _exiles(script, director), _thefts(script, director)), "")
