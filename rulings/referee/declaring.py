"""Turning stated attacks and blocks into one declaration."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.game import ask
from engine.game.errors import IllegalAction, Reason
from engine.game.objects import Id
from engine.rules import attacking, blocking
from engine.rules.declarations import Pair
from engine.rules.moving import attackable
from rulings.referee.answering import Answerer
from rulings.referee.table import Table
from rulings.scenario.script import Attack, Block, Item, Party, Thing, Who


class Declarer:
    def __init__(self, table: Table, answerer: Answerer) -> None:
        self.table, self.game, self.namer, self.answerer = table, table.game, table.namer, answerer

    def declare(self, items: Mapping[int, Item], attacks: bool) -> dict[int, Reason]:
        """Make the declaration, and give the reason for each item that didn't stand in full."""
        game, pairs, refused = self.game, dict[Pair, int](), dict[int, Reason]()
        for index, item in items.items():
            try:
                found = (
                    self._attacks(item, item.deed, list(pairs))
                    if isinstance(item.deed, Attack)
                    else self._blocks(item, list(pairs))
                )
                pairs |= dict.fromkeys(found, index)
            except IllegalAction as illegal:
                refused[index] = illegal.reason
        declare = attacking.declare if attacks else blocking.declare
        stated, unpaid = list(pairs), None
        while True:
            snapshot = game.snapshot()
            try:
                objections = declare(game, stated)
                break
            except IllegalAction as illegal:
                game.restore(snapshot)
                unpaid = unpaid or illegal.reason
                refused.setdefault(pairs[stated.pop()], unpaid)
        if attacks and stated:
            told = dict(pairs.keys())
            self.table.pressed = [one for one in game.state.combat.attackers if one not in told]
        for pair, reason in objections:
            refused.setdefault(pairs[pair], reason)
        return refused

    def _pick(self, player: Id, thing: Thing, found: Sequence[Id], prompt: str) -> list[Id]:
        if thing.pronoun == "them" or thing.plural:
            return list(found)
        if thing.count > 1:
            return list(found[: thing.count])
        likenesses = [ask.likeness(self.game, one) for one in found]
        chosen = found[self.answerer.one_of(player, prompt, found, likenesses, guess=False)]
        self.namer.remember(thing, chosen)
        return [chosen]

    def _own(self, player: Id, thing: Thing) -> list[Id]:
        # "A creature blocks a creature" is about two of them.
        side = (
            Who(self.game.player(player).name) if thing.kind and not thing.whose and not thing.definite else thing.whose
        )
        self.table.assume_if_unheard_of(replace(thing, whose=side), player)
        game, permanents = self.game, self.namer.present(Zone.BATTLEFIELD)
        own = [one for one in permanents if game.controller(one) in game.team(player)]
        creatures = [one for one in own if game.is_a(one, "Creature")]
        return (
            self.namer.among(thing, creatures)
            or self.namer.among(thing, own)
            or self.table.find(thing, permanents, "on the battlefield")
        )

    def _defender(self, player: Id, named: Party | None) -> Id:
        game = self.game
        if named is None:
            opponents = game.opponents(player)
            return opponents[self.answerer.one_of(player, "to attack", opponents, opponents, guess=False)]
        self.table.assume_if_unheard_of(named, game.opponents(player)[0])
        everyone = [player.id for player in game.state.players] + game.permanents()
        legal = self.namer.among(named, attackable(game, player))
        return (legal or self.table.find(named, everyone, "on the battlefield"))[0]

    def _attacks(self, item: Item, attack: Attack, earlier: list[Pair]) -> list[Pair]:
        game = self.game
        player = self.namer.player(item.who) if item.who else game.state.active
        defender, chosen = self._defender(player, attack.defender), [creature for creature, _ in earlier]
        alike = Counter(attack.attackers)
        for thing in (replace(one, count=one.count * times) for one, times in alike.items()):
            found = self._own(player, thing)
            free = [one for one in found if one not in chosen]
            if len(free) < thing.count and (thing.count > 1 or thing.kind) and not thing.definite:
                for lacking in (thing.count - len(free), thing.count):  # Stand-ins are meant before real cards.
                    self.table.assume(replace(thing, count=lacking), player, Zone.BATTLEFIELD)
            if not free:
                raise IllegalAction(game.reason("{0} is attacking already.", "508.1a", found[0]))
            able = [one for one in free if not attacking.cant_attack(game, one, defender)]
            chosen += self._pick(player, thing, able if len(able) >= thing.count else free, "to attack with")
        return [(creature, defender) for creature in chosen[len(earlier) :]]

    def _blocks(self, item: Item, earlier: list[Pair]) -> list[Pair]:
        game, block = self.game, item.deed
        assert isinstance(block, Block)
        combat, pairs = game.state.combat, list(earlier)
        player = self.namer.player(item.who) if item.who else next(iter(combat.defending.values()))
        for named in block.attackers or [Thing()] * bool(block.blockers):
            attackers = self.table.find(named, list(combat.attackers), "attacking")
            for thing in block.blockers:
                found = self._own(player, thing)
                busy = {creature for creature, _ in pairs}
                able = [one for one in found if any(not blocking.cant_block(game, one, other) for other in attackers)]
                options = [one for one in able if one not in busy] or able or found
                if thing is block.blockers[0]:
                    attackers = self._pick(player, named, attackers, "to block")
                pairs += [
                    (one, attacker)
                    for one in self._pick(player, thing, options, "to block with")
                    for attacker in attackers
                ]
        return pairs[len(earlier) :]
