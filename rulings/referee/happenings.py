"""Carrying out what is said to happen, with no card named for it."""

from collections.abc import Sequence
from itertools import takewhile

from engine.abilities import actions, flow
from engine.abilities.cards import Card, Characteristics
from engine.abilities.node import Effect
from engine.abilities.terms import Verb, Zone
from engine.game import limits
from engine.game.context import Context, perform
from engine.game.events import Move
from engine.game.objects import NOBODY, Frame, Id, Stacked
from engine.rules.commit import last_known
from rulings.referee.answering import Answerer
from rulings.referee.table import Table
from rulings.scenario import script as said
from rulings.scenario.script import Thing, Who
from rulings.scenario.stand_ins import is_token
from rulings.scenario.story import meant

_UNNAMED = Card((Characteristics("an effect"),))
_ACTIONS = (Verb.CAST, Verb.ACTIVATE, Verb.ATTACK, Verb.PLAY_LAND)
_RESULTS: dict[type[Effect], Verb] = {
    actions.Create: Verb.CREATE,
    actions.Draw: Verb.DRAW,
    actions.GainLife: Verb.GAIN_LIFE,
    actions.LoseLife: Verb.LOSE_LIFE,
    actions.Mill: Verb.MILL,
}


class UnnamedEffects:
    def __init__(self, table: Table, answerer: Answerer) -> None:
        self.table, self.game, self.namer, self.answerer = table, table.game, table.namer, answerer

    def _entering(self, player: Id, thing: Thing) -> list[Id]:
        game, card = self.game, self.table.card(thing)
        limits.check(objects=thing.count)
        found = (
            []
            if thing.kind
            else self.namer.among(thing, self.namer.present(Zone.HAND, Zone.GRAVEYARD, Zone.EXILE))[: thing.count]
        )
        for _ in range(thing.count - len(found)) if card else ():
            made = game.create(
                card or _UNNAMED, self.namer.player(thing.whose) if thing.whose else player, Zone.OUTSIDE
            )
            game.put(made._replace(token=bool(thing.kind and is_token(thing.kind))))
            found.append(made.id)
        return found

    def _affected(self, player: Id, party: said.Party, zone: Zone) -> list[Id]:
        if isinstance(party, Who):
            return [self.namer.player(party)]
        if zone is Zone.OUTSIDE:
            return self._entering(player, party)
        self.table.assume_if_unheard_of(party, player, zone)
        pool = list(self.game.zone(zone, player)) if zone is Zone.HAND else self.namer.present(zone)
        found = self.table.find(party, pool, "on the battlefield" if zone is Zone.BATTLEFIELD else f"in the {zone}")
        found.sort(key=lambda one: self.game.controller(one) != player)
        if party.pronoun == "them" or party.plural:
            return found
        return (
            found[: party.count]
            if party.count > 1
            else [self.answerer.meant(player, party, found, "as the one meant", guess=False)]
        )

    def _has_just_happened(self, deed: said.Happening) -> bool:
        """In "opp Bolts it and it dies" the death is the Bolt's."""
        gone = [
            one.subject
            for one in self.game.this_turn
            if isinstance(one, Move) and one.origin is deed.zone and self._tells_of(deed.effect, one)
        ]
        present = self.namer.present(deed.zone)
        parties = [meant(one) if isinstance(one, Thing) and one.pronoun == "it" else one for one in deed.parties]
        return any(
            bool(named) and all(self.namer.among(one, gone) and not self.namer.among(one, present) for one in named)
            for named in (deed.parties, parties)
        )

    def _was_brought_about(self, player: Id, effect: Effect) -> bool:
        """By a card, since the player's last action."""
        game, verb = self.game, _RESULTS.get(type(flow.steps(effect)[0]))
        own = [event for event in game.this_turn if event.actor == player or event.verb is Verb.ATTACK]
        since = takewhile(lambda event: event.verb not in _ACTIONS, reversed(own))
        return any(
            one.verb is verb and (one.source == NOBODY or game[one.source].card is not _UNNAMED) for one in since
        )

    def _tells_of(self, effect: Effect, move: Move) -> bool:
        by_a_card = move.source != NOBODY and self.game[move.source].card is not _UNNAMED
        match effect:
            case actions.Put(to=Zone.GRAVEYARD) | actions.Discard():
                return move.to is not Zone.STACK
            case actions.Put(to=zone):
                return by_a_card and move.to is zone
            case actions.Sacrifice():
                return by_a_card and move.verb is Verb.SACRIFICE
        return False

    def happen(self, player: Id, deed: said.Happening) -> None:
        game, doer = self.game, player
        if self._has_just_happened(deed) or (deed.perhaps_told and self._was_brought_about(player, deed.effect)):
            return
        player = self.namer.seats.get("Me", game.state.active) if player < 0 else player
        for party in deed.parties if deed.together and deed.zone is not Zone.OUTSIDE else ():
            self.table.assume_if_unheard_of(party, player, deed.zone)
        parties = [
            self._affected(player, party, Zone.BATTLEFIELD if place and not deed.together else deed.zone)
            for place, party in enumerate(deed.parties)
        ]
        parties = [[one for found in parties for one in found]] if deed.together else parties
        if doer < 0 and parties and parties[0]:
            player = game.controller(parties[0][0])
        if deed.controller:
            self._as_a_spell(self.namer.player(deed.controller), deed.effect, parties)
        else:
            self.perform(player, deed.effect, parties)

    def _as_a_spell(self, player: Id, effect: Effect, parties: Sequence[Sequence[Id]]) -> None:
        """What an opponent makes a player do comes of their spell or ability, and some cards ask about that."""
        game = self.game
        spell = game.create(_UNNAMED, player, Zone.STACK)
        game.put(spell._replace(stacked=Stacked("spell", Frame(spell.id, player))))
        self.perform(player, effect, parties, spell.id)
        game.state.last_known[spell.id] = last_known(game, spell.id)
        game.take(spell.id)

    def perform(self, player: Id, effect: Effect, parties: Sequence[Sequence[Id]], source: Id = NOBODY) -> None:
        source = self.game.create(_UNNAMED, player, Zone.OUTSIDE).id if source == NOBODY else source
        context = Context(self.game, Frame(source, player))
        for place, found in enumerate(parties):
            context.name(str(place), found)
        perform(effect, context)
