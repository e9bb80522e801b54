"""Looking ahead in the script, so that paying mana now leaves enough for later."""

from collections.abc import Sequence

from engine.abilities import actions
from engine.abilities.ability import Keyword
from engine.abilities.mana import FREE, ManaCost
from engine.abilities.node import Node, find
from engine.game.choices import Plans
from engine.game.objects import Id
from rulings.referee.deeds import Doer
from rulings.scenario.script import Activate, Attack, Block, Item, Play

_MOST_COSTS = 6


def _mana_in(*nodes: Node) -> ManaCost:
    return sum((paid.cost for node in nodes for paid in find(node, actions.PayMana)), FREE)


def plans_of(doer: Doer, player: Id, later: Sequence[Item]) -> Plans:
    """The player's actions before their lands next untap."""
    game, namer = doer.game, doer.namer
    turn, seats = game.state.turn, len(game.state.players)
    untaps_in = turn + ((player - game.state.active) % seats or seats)
    costs: list[ManaCost] = []
    needed: set[Id] = set()
    for item in later:
        turn, deed = item.when.turn or turn + item.when.next_turn, item.deed
        if turn >= untaps_in:
            break
        if item.who and namer.player(item.who) != player:
            continue
        if isinstance(deed, Play) and (card := doer.table.card(deed.what)):
            face = card.face(deed.what.face)
            ways = [
                part
                for one in face.abilities
                if isinstance(one, Keyword) and one.name in deed.details.keywords
                for part in one.abilities
            ]
            stated = _mana_in(*ways[:1])
            cost = (
                stated if stated.value and "kicker" not in deed.details.keywords else (face.mana_cost or FREE) + stated
            )
            costs.append(cost.with_x(deed.details.x or 0))
        elif isinstance(deed, Activate):
            for source, ability in doer.abilities_named(player, deed)[:1]:
                needed.add(source)
                costs.append(_mana_in(*ability.costs).with_x(deed.details.x or 0))
        elif isinstance(deed, Attack | Block):
            fighters = deed.attackers if isinstance(deed, Attack) else deed.blockers
            needed.update(one for thing in fighters for one in namer.among(thing, game.permanents(player)))
    return Plans(tuple(cost for cost in costs if cost.value)[:_MOST_COSTS], frozenset(needed))
