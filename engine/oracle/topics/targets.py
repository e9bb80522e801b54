"""How and when targets are chosen (601.2c)."""

from dataclasses import replace

from engine.abilities import actions, filters, refs
from engine.abilities.filters import WhenAnnounced
from engine.abilities.node import Ref
from engine.oracle.phrases import action, thing
from engine.oracle.topics.references import single


def _as_announced(target: Ref) -> Ref | None:
    if not isinstance(target, refs.Target) or not set(filters.conjuncts(filters.OPPONENT)) < set(
        filters.conjuncts(target.filter)
    ):
        return None
    return replace(target, filter=filters.every(filters.OPPONENT, WhenAnnounced(target.filter)))


def _all_targets(what: Ref) -> bool:
    return isinstance(what, refs.Several) and all(isinstance(part, refs.Target) for part in what.refs)


thing.add("$ as you activate this ability", _as_announced, single)
thing.add(
    "$ chosen at random [from among your opponents]",
    lambda target: replace(target, random=True) if isinstance(target, refs.Target) and target.most == 1 else None,
    single,
    penalty=2,
)
action.add("choose* $", lambda what: actions.Select(what) if _all_targets(what) else None, thing, penalty=2)
single.means("any target of an opponent's choice", refs.Target(filters.ANY_TARGET, opponent_chooses=True), penalty=1)
