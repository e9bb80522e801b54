"""The poison counters that toxic adds to the results of combat damage (702.164c)."""

from collections.abc import Iterator, Sequence

from engine.abilities.keyworded import Toxic
from engine.abilities.terms import Verb
from engine.game.context import count
from engine.game.events import CounterChange, Damage
from engine.game.game import Game, is_player
from engine.rules.in_force import rules_on


def toxic_results(game: Game, dealt: Sequence[Damage]) -> Iterator[CounterChange]:
    totals: dict[tuple[int, int], int] = {}
    for source, player in dict.fromkeys((one.actor, one.subject) for one in dealt if one.detail == "combat"):
        if is_player(player):
            value = sum(count(found.rule.amount, found.context) for found in rules_on(game, source, Toxic))
            key = game.controller(source), player
            totals[key] = totals.get(key, 0) + value
    for (giver, player), total in totals.items():
        yield CounterChange(
            verb=Verb.PUT_COUNTERS, actor=giver, subject=player, detail="poison", amount=total, rule="702.164c"
        )
