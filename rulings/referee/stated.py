"""The details that come with a cast or an activation, and the decisions that they settle."""

import re
from collections.abc import Callable

from engine.abilities import flow, refs
from engine.abilities.node import find
from engine.abilities.rule_changes import PayWith, Splice
from engine.abilities.terms import Verb, Zone
from engine.game.choices import Division, Number, Pick, Topic
from engine.game.errors import IllegalAction, Reason
from engine.game.objects import Id
from engine.game.trace import counted
from engine.rules.in_force import forbidden, rules_on
from engine.rules.mana_payment import PHYREXIAN_LIFE
from rulings.referee.table import ZONES, Table
from rulings.scenario.script import IN_HAND, UNAIMED, Answer, Details, Party, Thing

FACE_DOWN_WAYS = {"morph", "megamorph", "disguise"}
_SAME_AS = {"multikicker": {"kicker"}, "face down": FACE_DOWN_WAYS, "morph": FACE_DOWN_WAYS}
_MOST_ALIKE = 1_000

WhichOne = Callable[[Pick, Party, list[int]], int | None]
"""Gives the option that the words mean, of those still free."""


def _each(parties: tuple[Party, ...]) -> list[Party]:
    """One for each object meant."""
    return [
        party
        for party in parties
        for _ in range(
            1
            if not isinstance(party, Thing)
            else sum(one.count for one in party.antecedents)
            if party.pronoun == "them"
            else min(party.count, _MOST_ALIKE)
        )
    ]


_ALTERNATIVES = frozenset({"overload", "awaken", "cleave", "spectacle", "surge", "prowl"})
"""The alternative costs that an instant or a sorcery may have."""
_BY_TAPPING = {"convoke": ("Creature", "702.51"), "improvise": ("Artifact", "702.126")}
_CONDITIONS = {
    "spectacle": ("702.137", "an opponent has lost life"),
    "surge": ("702.117", "its caster or a teammate has cast another spell"),
    "prowl": ("702.76", "a source of its caster's that shares a creature type with it has hit a player in combat"),
    "freerunning": ("702.173", "its caster's Assassin or commander has hit a player in combat"),
}


class Stated:
    def __init__(self, table: Table, details: Details, which: WhichOne) -> None:
        self.table, self.details, self.which = table, details, which
        self.keywords = list(details.keywords)
        self.life = details.life or 0
        self._parties = {
            Topic.TARGET: _each(details.targets),
            Topic.COST: _each(details.paid_with),
            Topic.SPLICE: _each(details.spliced),
        }
        self._objections: dict[Party, Reason] = {}
        self._has_targets = False

    def pick(self, decision: Pick) -> list[int]:
        if decision.topic in self._parties:
            return self._objects(decision, self._parties[decision.topic])
        if decision.topic is Topic.MODE and self.details.modes:
            return self._modes(decision)
        if decision.topic is Topic.PHYREXIAN and self.life >= PHYREXIAN_LIFE:
            self.life -= PHYREXIAN_LIFE
            return [0]
        for keyword in self.keywords if decision.topic in (Topic.WAY, Topic.OPTIONAL_COST) else ():
            for index, option in enumerate(decision.options):
                if _SAME_AS.get(keyword, set()).union({keyword}).intersection(option.words):
                    self.keywords.remove(keyword)
                    return [index]
        return self._paid_for(decision) if decision.topic in (Topic.WAY, Topic.OPTIONAL_COST, Topic.WORD) else []

    def _paid_for(self, decision: Pick) -> list[int]:
        """ "Exiling Brainstorm" picks the cost that Brainstorm can pay."""
        for index, option in enumerate(decision.options):
            if any(self.table.namer.among(party, list(option.paid_with)) for party in self._parties[Topic.COST]):
                return [index]
            if self.life and "pay life" in option.words:
                return [index]
        return []

    def number(self, decision: Number) -> int | None:
        return (self.details.life if self.details.x is None else self.details.x) if decision.topic is Topic.X else None

    def divide(self, decision: Division) -> tuple[int, ...] | None:
        if not self.details.shares:
            return None
        left, shares = list(self.details.shares), []
        for recipient in decision.recipients:
            share = next((one for one in left if self.table.namer.among(one.to, [recipient])), None)
            left = [one for one in left if one is not share]
            shares.append(share.amount if share else 0)
        if reason := decision.why_not(tuple(shares)):
            raise IllegalAction(reason)
        return tuple(shares)

    def awaits_objects(self, zone: Zone) -> bool:
        """Whether something that was named, and may be there, has yet to be used."""
        paid = [one for one in self._parties[Topic.COST] if isinstance(one, Thing)]
        paid = [one for one in paid if zone is not Zone.BATTLEFIELD or "delve" not in self.details.keywords]
        return bool(self._parties[Topic.TARGET]) or any((IN_HAND in one.state) == (zone is Zone.HAND) for one in paid)

    @property
    def objection(self) -> Reason | None:
        """Why a stated object could not be used."""
        unused = (party for parties in self._parties.values() for party in parties)
        return next((self._objections[party] for party in unused if party in self._objections), None)

    def check_announcement(self, entity: Id) -> None:
        """Everything stated about a spell or ability must have been part of proposing it."""
        game = self.table.game
        view = game.view(entity)
        # A mode with no target isn't the one meant, if a target was stated.
        aims = self._has_targets or any(
            find(modal, refs.Target) for one in view.abilities for modal in find(one, flow.Modal)
        )
        if self._parties[Topic.TARGET] and aims and (self.objection or not view.is_permanent):
            raise IllegalAction(
                self.objection
                or self._why_no_mode(entity)
                or game.reason("{0} doesn't have that many targets.", "601.2c", entity)
            )
        player = game.controller(entity)
        if (self.details.life or 0) > game.player(player).life:
            raise IllegalAction(game.reason("{0} can't pay more life than {0} {0:have}.", "119.4", player))
        self._check_helpers(entity)
        casting, cost = game[entity].casting, game.view(entity).mana_cost
        if self.details.x and casting and not casting.x and cost and "X" in cost.symbols:
            raise IllegalAction(game.reason("If {0:'s} mana cost isn't paid, X can only be 0.", "107.3b", entity))
        helping = {found.rule.name for found in rules_on(game, entity, PayWith)}
        if "splice" in self.keywords and any(rules_on(game, card, Splice) for card in game.state.objects):
            helping.add("splice")
        for keyword in self.keywords:
            if keyword == "alternative":
                raise IllegalAction(self._why_no_alternative(entity))
            if keyword == UNAIMED and (stacked := game[entity].stacked) and stacked.targets:
                raise IllegalAction(game.reason("{0} needs a target.", "601.2c", entity))
            if keyword in _ALTERNATIVES and casting and "flashback" in casting.paid and view.has(keyword):
                text = "{0} can't be cast with both flashback and {keyword}: each is an alternative cost."
                raise IllegalAction(game.reason(text, "118.9a", entity, keyword=keyword))
            if keyword in _CONDITIONS and view.has(keyword) and casting and casting.origin is Zone.HAND:
                rule, condition = _CONDITIONS[keyword]
                text = "{0} can be cast for its {keyword} cost only if {condition} this turn."
                raise IllegalAction(game.reason(text, rule, entity, keyword=keyword, condition=condition))
            if keyword not in {*helping, UNAIMED}:
                raise IllegalAction(
                    game.reason("{0} can't be cast with {keyword} from there.", "601.3", entity, keyword=keyword)
                )

    def _check_helpers(self, spell: Id) -> None:
        """Even if mana isn't tracked, what is told as being tapped or exiled for it has to be there to."""
        game, namer, player = self.table.game, self.table.namer, self.table.game.controller(spell)
        buried = len(game.zone(Zone.GRAVEYARD, player))
        if "delve" in self.details.keywords and 0 < buried < sum(one.count for one in self.details.paid_with):
            text = "{0:'s} graveyard has only {cards} to exile for delve."
            raise IllegalAction(game.reason(text, "702.66", player, cards=counted(buried, "card")))
        for keyword in (one for one in self.details.keywords if one in _BY_TAPPING):
            needed, rule = _BY_TAPPING[keyword]
            for party in self.details.paid_with:
                fitting = namer.among(party, game.permanents())
                own = (one for one in fitting if game.controller(one) == player and not game[one].tapped)
                if fitting and not any(game.is_a(one, needed) for one in own):
                    text = "{0} can't be tapped for {keyword}: that takes an untapped {needed} of the caster's."
                    raise IllegalAction(game.reason(text, rule, fitting[0], keyword=keyword, needed=needed.lower()))

    def _why_no_mode(self, spell: Id) -> Reason | None:
        """A mode with no legal target is never offered (700.2a)."""
        game, pool = self.table.game, [*self.table.game.in_turn_order(), *self.table.game.permanents()]
        meant = (one for party in self._parties[Topic.TARGET] for one in self.table.namer.among(party, pool))
        return (
            None
            if self._has_targets
            else next(filter(None, (forbidden(game, Verb.TARGET, spell, one) for one in meant)), None)
        )

    def _why_no_alternative(self, spell: Id) -> Reason:
        game = self.table.game
        lines = (one.text for one in game[spell].printed.abilities)
        if text := next((one for one in lines if re.match("If .*(rather than pay|without paying)", one)), ""):
            return game.reason("The condition for that cost isn't met: {0} says “{text}”", "118.9", spell, text=text)
        return game.reason("{0} has no alternative cost from there.", "118.9", spell)

    def left_over(self) -> list[Answer]:
        """Objects that the action itself had no use for. They may be meant for a trigger, or for its resolution."""
        if self.objection:
            raise IllegalAction(self.objection)
        return [Answer(party) for parties in self._parties.values() for party in parties]

    def _modes(self, decision: Pick) -> list[int]:
        game, labels = self.table.game, [option.label for option in decision.options]
        for mode in self.details.modes:
            if f"mode {mode}" not in labels:
                raise IllegalAction(
                    game.reason(
                        "{0} has no mode {mode} with a legal target.", "700.2a 601.2c", decision.source, mode=mode
                    )
                )
        chosen = [labels.index(f"mode {mode}") for mode in self.details.modes]
        if len(chosen) > decision.most or (len(set(chosen)) < len(chosen) and not decision.repeats):
            raise IllegalAction(game.reason("{0} doesn't allow those modes together.", "700.2", decision.source))
        return chosen

    def _objects(self, decision: Pick, parties: list[Party]) -> list[int]:
        self._has_targets |= decision.topic is Topic.TARGET
        chosen: list[int] = []
        for party in list(parties):
            if len(chosen) >= decision.most > 0:
                break
            free = [index for index in range(len(decision.options)) if index not in chosen]
            if (index := self.which(decision, party, free)) is not None:
                chosen.append(index)
                parties.remove(party)
            elif party not in self._objections or not chosen:
                self._objections.setdefault(party, self._why_not(decision, party))
        return chosen

    def _why_not(self, decision: Pick, party: Party) -> Reason:
        table, game = self.table, self.table.game
        pool = [one for one in (*game.in_turn_order(), *table.namer.present(*ZONES)) if one != decision.source]
        found = table.namer.among(party, pool) or table.namer.among(party, [decision.source])
        if not found:
            return table.absent(party, "on the stack" if isinstance(party, Thing) and party.ability else "there")
        if decision.why_not is None:
            return game.reason("{0} can't be used to pay that cost.", "601.2h", found[0])
        return decision.why_not(found[0]) or game.reason(
            "{0} can be chosen only once for one “target”.", "601.2c 115.3", found[0]
        )
