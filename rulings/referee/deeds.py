"""Carrying out one stated action. Anything here may raise `IllegalAction`, and the caller reverses it."""

from collections.abc import Sequence

from engine.abilities import actions, filters, refs, types
from engine.abilities.ability import Activated, Functioning, SpecialAction, expand, unread_words
from engine.abilities.node import Ability, find
from engine.abilities.record import replace
from engine.abilities.rule_changes import MayPlay
from engine.abilities.terms import Layer, Zone
from engine.game import ask
from engine.game.errors import IllegalAction, Unsupported
from engine.game.objects import NOBODY, Id
from engine.rules import activating, casting, lands, permission
from engine.rules.in_force import rules_on
from engine.rules.targets import is_harmful
from rulings.referee.answering import Answerer
from rulings.referee.happenings import UnnamedEffects
from rulings.referee.stated import Stated
from rulings.referee.table import ZONES, Table
from rulings.scenario import script as said
from rulings.scenario.effects import FIRST
from rulings.scenario.script import Thing
from rulings.scenario.story import target_zones

_ONES_OWN = frozenset({filters.YOURS, filters.OwnedBy(refs.YOU)})


def _price(ability: Activated) -> tuple[int, int]:
    return len(ability.costs), sum(one.cost.value for one in ability.costs if isinstance(one, actions.PayMana))


class Doer:
    def __init__(self, table: Table, answerer: Answerer) -> None:
        self.table, self.game, self.namer, self.answerer = table, table.game, table.namer, answerer
        self._effects = UnnamedEffects(table, answerer)

    def do(self, player: Id, deed: said.Action) -> None:
        match deed:
            case said.Play():
                self._play(player, deed)
            case said.Activate():
                self._activate(player, deed)
            case said.Special():
                self._special(player, deed)
            case said.Happening():
                self._happen(player, deed)
            case said.Concede():
                activating.concede(self.game, player)

    def _assume_parties(self, player: Id, details: said.Details, abilities: Sequence[Ability]) -> None:
        zones, harmful = target_zones(abilities), any(map(is_harmful, expand(abilities)))
        wanted = [target for ability in expand(abilities) for target in find(ability, refs.Target)]
        own = any(part in _ONES_OWN for target in wanted for part in target.below)
        returns = (one for ability in expand(abilities) for one in find(ability, actions.Put))
        own |= zones == {Zone.GRAVEYARD} and any(one.to is Zone.BATTLEFIELD for one in returns)
        owner = self.game.opponents(player)[0] if harmful and not own and "mutate" not in details.keywords else player
        for place, target in enumerate(details.targets if zones != {Zone.STACK} else ()):
            if isinstance(target, Thing) and not target.ability:
                in_graveyard = Zone.GRAVEYARD in zones and Zone.BATTLEFIELD not in zones
                fought = place == 1 and len(wanted) > 1 and harmful and own
                self.table.assume_if_unheard_of(
                    target,
                    self.game.opponents(player)[0] if fought else owner,
                    Zone.GRAVEYARD if in_graveyard else Zone.BATTLEFIELD,
                )
        for paid in (
            *details.paid_with,
            *(answer.party for answer in details.answers if answer.party and not answer.word),
        ):
            if isinstance(paid, Thing) and said.SOUGHT in paid.state:
                self.table.assume_in_library(paid, player)
            self.table.assume_if_unheard_of(paid, player)

    def _cards_to_play(self, player: Id, thing: Thing) -> list[Id]:
        game = self.game
        found = self.namer.among(thing, self.namer.present(*ZONES[2:]))
        playable = [
            card
            for card in {ask.likeness(game, card): card for card in reversed(found)}.values()
            if (game[card].owner == player and game[card].zone in (Zone.HAND, Zone.COMMAND))
            or len(game[card].card.faces) > 1
            or rules_on(game, card, MayPlay)
        ]
        still_there = [one for one in self.namer.among(thing, game.permanents(player)) if one <= self.table.last_set_up]
        if not playable and still_there and thing.card:
            self.table.assume(thing, player, Zone.HAND)
        if not found and any(game[one].token for one in self.namer.among(thing, self.namer.everything())):
            raise IllegalAction(
                game.reason("A token is no card, and off the battlefield it ceases to exist.", "704.5d")
            )
        if not found:
            raise IllegalAction(self.table.absent(thing, "in a hand, or anywhere else that it could be played from,"))
        return sorted(playable, key=lambda card: (game[card].owner != player, found.index(card))) or found[:1]

    def _play(self, player: Id, deed: said.Play) -> None:
        game = self.game
        card = self.answerer.meant(player, deed.what, self._cards_to_play(player, deed.what), "to play")
        printed, faces = game[card].card, permission.playable_faces(game, card)
        faces = [deed.what.face] if deed.what.face in faces else faces
        labels = [printed.faces[face].name for face in faces]
        face = faces[self.answerer.one_of(player, "to play", [card] * len(faces), faces, labels)]
        if said.FREELY in deed.details.keywords and (stated := self.answerer.stated):
            stated.keywords = [one for one in stated.keywords if one not in (said.FREELY, "alternative")]
            self._assume_parties(player, deed.details, printed.faces[face].abilities)
            self._effects.perform(player, actions.Cast(FIRST, costs=(), lands=True), [[card]])
            if game.exists(card):
                raise IllegalAction(game.reason("{0} can't be cast, even by an effect.", "101.2", card))
            return
        if not deed.as_spell and not deed.details.keywords and "Land" in printed.faces[face].types:
            lands.play_land(game, player, card, face)
            return
        self._assume_parties(player, deed.details, printed.faces[face].abilities)
        casting.cast(game, player, card, face)

    def abilities_named(self, player: Id, deed: said.Activate) -> list[tuple[Id, Activated]]:
        """The likeliest kind only: the player's own, working where they are, and not for mana."""
        game, thing = self.game, deed.what
        pool = [
            one for one in self.namer.present(*ZONES) if game[one].zone is not Zone.LIBRARY and not game[one].is_ability
        ]
        named = [
            (source, ability)
            for source in self.namer.sources_among(thing, pool)
            for ability in activating.activated_abilities(game, source)
            if self.namer.names_ability(thing, source, ability.text, Activated)
            and (ability.is_mana or not deed.for_mana or unread_words(ability))
        ]

        if thing.ability:
            named = [found for found in named if thing.ability.about in found[1].text.lower()]
        if deed.details.targets and not thing.ability:
            named = [(source, ability) for source, ability in named if not ability.is_mana]
            named = [found for found in named if find(found[1], refs.Target)] or named

        elif deed.details.gist:
            named = [found for found in named if deed.details.gist in found[1].text.lower()] or named

        def rank(found: tuple[Id, Activated]) -> tuple[bool, ...]:
            source, ability = found
            foreign = game.controller(source) != player and not ability.anyone
            return game[source].zone not in ability.zones, foreign, ability.is_mana != deed.for_mana

        best = [found for found in named if rank(found) == min(map(rank, named))]
        for color in (types.LETTER_OF.get(one.word) for one in deed.details.answers if deed.for_mana):
            best = [found for found in best if f"{{{color}}}" in found[1].text] or best
        best.sort(key=lambda found: found[1] not in expand(game[found[0]].printed.abilities))
        # Of two ways to do the same thing, the cheaper is meant.
        return sorted(best, key=lambda found: _price(found[1])) if len({one.effect for _, one in best}) == 1 else best

    def _activate(self, player: Id, deed: said.Activate) -> None:
        game, thing = self.game, deed.what
        if card := self.table.card(thing):
            start = thing.ability.start.lower() if thing.ability else ""
            own = [
                one for one in expand(card.whole.abilities) if isinstance(one, Activated) and start in one.text.lower()
            ]
            own.sort(key=lambda one: bool(deed.details.targets) and not find(one, refs.Target))
            zones = sorted(own[0].zones, key=ZONES.index) if own else [Zone.BATTLEFIELD]
            self.table.assume_if_unheard_of(thing, player, zones[0])
        named = self.abilities_named(player, deed)
        if not named:
            sources = self.namer.sources_among(thing, self.namer.present(*ZONES[:-1]))
            if not sources:
                raise IllegalAction(self.table.absent(replace(thing, ability=None)))
            for source in sources if thing.ability and thing.ability.start else ():
                for action in activating.special_actions(game, source):
                    if self.namer.names_ability(thing, source, action.text, SpecialAction):
                        activating.take_special_action(game, player, source, action)
                        return
            self._refuse_unread(sources if thing.card else [])
            template = "{0} has no such ability now." if card else "Nothing in the game has such an ability now."
            applied = game.board.applied.get(sources[0], ())
            by = [
                one.source
                for one in applied
                if one.change.layer in (Layer.TYPE, Layer.ABILITY) and one.source != sources[0]
            ]
            if by and any(isinstance(one, Activated) for one in expand(game[sources[0]].printed.abilities)):
                raise IllegalAction(
                    game.reason("{0} has lost that ability, because of {1}.", "613.1", sources[0], by[-1])
                )
            raise IllegalAction(game.reason(template, "602.1", sources[0]))
        labels = [f"{game.name(source)} (“{ability.text[:50]}”)" for source, ability in named]
        likenesses = [(ask.likeness(game, source), ability) for source, ability in named]
        source, ability = named[
            self.answerer.one_of(player, "to activate", [one for one, _ in named], likenesses, labels)
        ]
        self.namer.remember(thing, source)
        self._assume_parties(player, deed.details, [ability])
        activating.activate(game, player, source, ability)

    def _refuse_unread(self, sources: Sequence[Id]) -> None:
        """What was asked for may be in text that wasn't read."""
        for source in sources:
            abilities: list[Functioning] = list(expand(self.game[source].printed.abilities))
            for words in filter(None, map(unread_words, abilities)):
                raise Unsupported(self.game[source].card.name, words)

    def _special(self, player: Id, deed: said.Special) -> None:
        game = self.game
        if deed.name == "turn face up":
            self.table.assume_if_unheard_of(replace(deed.what, state=(said.Status("face down"),)), player)
        found = self.table.find(
            deed.what, self.namer.present(Zone.BATTLEFIELD, Zone.HAND, Zone.EXILE, Zone.LIBRARY), "there"
        )
        offers = [
            (source, action)
            for source in found
            if (game.controller(source) == player or deed.name == "ignore effect")  # 116.2d
            and (game[source].face_down or deed.name != "turn face up")
            for action in activating.special_actions(game, source)
            if action.name == deed.name
        ]
        if not offers:
            self._refuse_unread(found)
            raise IllegalAction(game.reason("Nothing lets {0} do that with {1}.", "116.2", player, found[0]))
        likenesses = [(ask.likeness(game, source), action) for source, action in offers]
        source, action = offers[self.answerer.one_of(player, f"to {deed.name}", [one for one, _ in offers], likenesses)]
        self.namer.remember(deed.what, source)
        activating.take_special_action(game, player, source, action)

    def _happen(self, player: Id, deed: said.Happening) -> None:
        if deed.or_else:
            ways = [
                "an effect of another card",
                f"the ability of {self.namer.words_for(replace(deed.or_else.what, ability=None))}",
            ]
            if self.answerer.one_of(player, "as the reason for that", [NOBODY] * 2, ways, ways, guess=False):
                self.answerer.stated = Stated(self.table, deed.or_else.details, self.answerer.which)
                self._activate(player, deed.or_else)
                return
        self._effects.happen(player, deed)
