"""The answer to one question, and the reasons that the trace gives for it."""

import re
from typing import NamedTuple

from engine.abilities import filters
from engine.abilities.ability import Triggered
from engine.abilities.node import Condition, Filter
from engine.abilities.terms import Verb
from engine.game.context import Context, holds
from engine.game.errors import Reason
from engine.game.event import Event
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY
from engine.game.trace import Entry, Miss
from engine.game.wording.conditions import why_false
from engine.game.wording.nodes import failed_part, is_not
from engine.game.wording.stack import FIZZLES, MANA_ABILITY, REVERSED, STARTS_TO_RESOLVE
from engine.game.wording.turn import BLOCKS
from rulings.referee.table import Table
from rulings.scenario import script as said


class Reply(NamedTuple):
    yes: bool | None
    text: str
    rules: tuple[str, ...] = ()
    steps: tuple[int, ...] = ()
    """The trace entries that led there."""
    details: tuple[str, ...] = ()


def reply(yes: bool, text: str, rules: tuple[str, ...] = (), steps: tuple[int, ...] = ()) -> Reply:
    return Reply(yes, f"{'Yes' if yes else 'No'}. {text[:1].upper()}{text[1:]}", rules, steps)


def inverted(found: Reply) -> Reply:
    return found if found.yes is None else reply(not found.yes, found.text.partition(" ")[2], found.rules, found.steps)


def permitted(table: Table, item: said.Item, reason: Reason | None) -> Reply:
    game, deed = table.game, item.deed
    if reason:
        return reply(False, reason.text, reason.rules)
    player = table.namer.player(item.who) if item.who else game.state.active
    if isinstance(deed, said.Attack | said.Block):
        attacks = isinstance(deed, said.Attack)
        return reply(True, f"That {'attack' if attacks else 'block'} is legal.", ("508.1" if attacks else "509.1",))
    if isinstance(deed, said.Play | said.Activate | said.Special):
        verb, rule = {said.Play: ("play", "601.2"), said.Activate: ("activate", "602.2")}.get(
            type(deed), ("do that with", "116.2")
        )
        verb = "cast" if isinstance(deed, said.Play) and deed.as_spell else verb
        return reply(
            True, f"{game.name(player)} can {verb} {table.namer.words_for(deed.what)} at that point.", ("117.1", rule)
        )
    last = next(
        (
            entry
            for entry in game.trace[::-1]
            if entry.phrase.kind in ("activate", "special", "resolve", "step", "cast")
        ),
        None,
    )
    if (
        isinstance(deed, said.Respond)
        and not deed.at_all
        and not game.stack
        and last
        and (last.phrase.kind == "special" or last.phrase is MANA_ABILITY)
    ):
        keeps = game.reason("There is nothing to respond to, and {0} {0:keep} priority.", "117.3c", last.about[0])
        return reply(False, f"{last.text} {keeps.text}", (*last.rules, *keeps.rules))
    before = f"before {game.name(game.stack[-1])} resolves" if game.stack else f"before the {game.state.step} ends"
    found = game.reason("{0} {0:get} priority {before}.", "117.3 117.4", player, before=before)
    return reply(True, found.text, found.rules)


def entry_of(game: Game, event: Event) -> int | None:
    return next((index for index, entry in enumerate(game.trace) if entry.event is event), None)


def causes(game: Game, index: int | None) -> tuple[int, ...]:
    """The entry and those that led to it, in order."""
    chain: list[int] = []
    while index is not None and index < len(game.trace) and index not in chain:
        chain.append(index)
        index = game.trace[index].cause
    return tuple(chain[::-1])


def _own_findings(check: Entry, result: Entry) -> str:
    """Of all that one check of state-based actions found, what is about this result."""
    findings = re.split(r"(?<=\.) ", str(check.words["findings"]))
    own = [one for one in findings if result.names and result.names[0].text.lower() in one.lower()]
    return " ".join(dict.fromkeys(own or findings))


def because_of(game: Game, event: Event, yes: bool | None) -> Reply:
    """An event as the trace tells it, with the state-based action or the spell behind it."""
    chain = causes(game, entry_of(game, event))
    entries = [game.trace[index] for index in chain[-2:] if game.trace[index].phrase.kind != "step"]
    if entries and entries[0].phrase is STARTS_TO_RESOLVE:
        entries[:1] = [entry for entry in game.trace[chain[-2] : chain[-1]] if entry.phrase is FIZZLES]
    text = " ".join(
        _own_findings(entry, entries[-1]) if entry.phrase.kind == "sba" else entry.text for entry in entries
    )
    rules = tuple(dict.fromkeys(rule for entry in entries for rule in entry.rules if rule not in ("704.3", "608.1")))
    return Reply(None, text, rules, chain) if yes is None else reply(yes, text, rules, chain)


def obstacle(game: Game) -> Reason | None:
    """The last thing that stopped or changed an event, to explain why nothing came of it."""
    for entry in reversed(game.trace):
        stops = entry.phrase.kind == "note" and entry.phrase.weight == "deciding" and entry.phrase is not REVERSED
        if stops or (entry.phrase.kind == "replacement" and "enters" not in entry.text):
            return Reason(entry.text, entry.rules)
    if miss := telling_miss(game, [one for one in game.misses if isinstance(one.frame.ability, Triggered)]):
        return Reason(f"{game.name(miss.frame.source)} doesn't trigger: {why_missed(game, miss)}.", ("603.2",))
    combat = [entry for entry in game.trace if entry.phrase is BLOCKS]
    return (
        Reason(f"{combat[-1].text} A blocked creature stays blocked.", ("509.1h",))
        if combat and not any(event.verb is Verb.DAMAGE and event.detail == "combat" for event in game.state.log)
        else None
    )


def is_near(game: Game, miss: Miss) -> bool:
    """False if the event was simply about another object or another step."""
    if not isinstance(miss.failed, Filter):
        return True
    if miss.event.verb is Verb.BEGIN or miss.on == NOBODY:
        return False
    part = failed_part(miss.failed, miss.on, Context(game, miss.frame))
    return is_player(miss.on) or not isinstance(part, filters.Is | filters.Not | filters.InZone)


def telling_miss(game: Game, misses: list[Miss]) -> Miss | None:
    return next((miss for miss in reversed(misses) if is_near(game, miss) or miss.failed == filters.OTHER), None)


def why_missed(game: Game, miss: Miss) -> str:
    """A clause that names the condition that failed."""
    if isinstance(miss.failed, Filter) and miss.on != NOBODY:
        return is_not(miss.failed, miss.on, Context(game, miss.frame))
    context = Context(game, miss.frame)
    if isinstance(miss.failed, Condition) and not holds(miss.failed, context):
        return why_false(miss.failed, context)
    return "its condition isn't true at that moment"
