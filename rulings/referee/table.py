"""A game being refereed, with what was assumed about it."""

from engine.abilities import actions
from engine.abilities.cards import Card
from engine.abilities.node import walk
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.game.errors import IllegalAction, Reason
from engine.game.game import Game
from engine.game.objects import Id
from rulings.referee.assuming import Revised, Revision
from rulings.referee.naming import Namer
from rulings.reference.library import Library
from rulings.scenario.script import Holding, Party, Thing, Who
from rulings.scenario.stand_ins import stand_in

ZONES = (Zone.BATTLEFIELD, Zone.STACK, Zone.HAND, Zone.COMMAND, Zone.EXILE, Zone.GRAVEYARD, Zone.LIBRARY)


class Table:
    def __init__(self, game: Game, library: Library, revisions: tuple[Revision, ...]) -> None:
        self.game, self.library, self.revisions = game, library, revisions
        self.namer = Namer(game)
        self.assumptions: list[str] = []
        self.last_set_up: Id = 0
        """Objects with higher ids came during play."""
        self.pressed: list[Id] = []
        """The creatures that joined the last stated attack because they had to."""
        self.said_to_trigger: list[Thing] = []
        self.is_bare = False
        """Whether the scenario states nothing about the start."""
        self.told_no_attack = False
        self.history = 0
        """How many of the log's events came before the start."""
        self.last_action_at = 0
        """Where in the log the latest stated action begins."""

    def card(self, thing: Thing) -> Card | None:
        if thing.antecedents:
            return self.card(thing.antecedents[0])
        return self.library.card(thing.card) if thing.card else stand_in(thing.kind) if thing.kind else None

    def assume(self, thing: Thing, player: Id, zone: Zone) -> None:
        """Start again with the thing there, unless that has been tried."""
        who = thing.whose or Who(self.game.player(player).name)
        revision = Revision(Holding(who, zone, (replace(thing, ability=None, whose=None, place=0, other=False),)))
        if revision not in self.revisions:
            raise Revised(revision)

    def assume_in_library(self, thing: Thing, player: Id) -> None:
        """Others of its name may be elsewhere."""
        if not any(self.game[one].zone is Zone.LIBRARY for one in self.namer.among(thing, self.namer.everything())):
            self.assume(replace(thing, state=()), player, Zone.LIBRARY)

    def assume_if_unheard_of(self, party: Party, player: Id, zone: Zone = Zone.BATTLEFIELD) -> None:
        if isinstance(party, Thing) and party.pronoun in ("it", "itself") and zone is Zone.BATTLEFIELD:
            permanents = (one for one in party.antecedents if (card := self.card(one)) and card.whole.is_permanent)
            party = next(permanents, party)
        if not isinstance(party, Thing) or party.pronoun or (card := self.card(party)) is None:
            return
        marks = set(party.kind.marks if party.kind else ())
        # A token that some card could have made, and didn't, is missing for a reason.
        described = party.kind and (
            (party.kind.name and not party.kind.text)
            or marks & {"copy", "spell"}
            or ("face-down" in marks and self.game.resolutions)
            or ("token" in marks and not party.kind.size and self.game.resolutions and self._makes_tokens())
        )
        may_be_there = any(face.is_permanent for face in card.faces) or zone is not Zone.BATTLEFIELD
        may_be_there &= zone is not Zone.STACK
        # A card in a hand is no "creature" on the battlefield or in a graveyard.
        hidden = (Zone.HAND, Zone.LIBRARY) if party.kind and zone in (Zone.BATTLEFIELD, Zone.GRAVEYARD) else ()
        known = self.namer.everything()
        known = [one for one in known if self.game[one].zone not in hidden] if hidden else known
        if party.kind and party.kind.size and not party.definite and party.count == 1:  # "A 1/1" is news.
            known = [one for one in known if self.game[one].card == card or self.game[one].token]
        if may_be_there and not described and not self.namer.sources_among(party, known):
            self.assume(party, player, zone)

    def _makes_tokens(self) -> bool:
        cards = {self.game[entity].card for entity in self.namer.everything()}
        abilities = (ability for card in cards for face in card.faces for ability in face.abilities)
        return any(isinstance(node, actions.Create) for ability in abilities for node in walk(ability, stop=()))

    def absent(self, party: Party, where: str = "there") -> Reason:
        words = self.namer.words_for(party)
        moved = self.namer.among(party, self.namer.everything()) if isinstance(party, Thing) else []
        if moved and all(self.game[one].token and not self.game.exists(one) for one in moved):
            return self.game.reason(
                "{what} is gone: off the battlefield, a token ceases to exist.", "704.5d", what=words
            )
        return self.game.reason("{what} isn't {where} now.", "400.7" if moved else "400.1", what=words, where=where)

    def find(self, party: Party, pool: list[Id], where: str) -> list[Id]:
        """Raises `IllegalAction` if nothing fits."""
        if found := self.namer.among(party, pool):
            return found
        raise IllegalAction(self.absent(party, where))
