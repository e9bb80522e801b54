"""The cards that a question takes for granted: a land to fetch, a card to discard, something to target."""

from collections.abc import Iterator

from engine.abilities import filters, piles, types
from engine.abilities.cards import BLANK
from engine.abilities.node import Filter, find
from engine.abilities.terms import Zone
from engine.game.context import Context, entities, fits
from engine.game.objects import Frame, Id
from engine.rules.targets import is_harmful
from rulings.referee.answering import Answerer
from rulings.referee.table import Table
from rulings.scenario.script import Activate, Holding, InState, Kind, Play, Question, Script, Status, Thing, Who

_MOST_SUPPLIED = 12
_ZONES = (Zone.BATTLEFIELD, Zone.GRAVEYARD, Zone.HAND, Zone.LIBRARY)
_USUAL_TYPES = ("Land", "Creature", "Artifact", "Instant")


def _qualities(wanted: Filter) -> Iterator[Filter]:
    """Those of its first alternative."""
    if isinstance(wanted, filters.And | filters.Or):
        for part in wanted.filters[: None if isinstance(wanted, filters.And) else 1]:
            yield from _qualities(part)
    else:
        yield wanted


def _likely_kinds(wanted: Filter, zone: Zone) -> Iterator[Kind]:
    parts = list(_qualities(wanted))
    words = tuple(one.type for one in parts if isinstance(one, filters.HasType))
    colors = tuple(one.color for one in parts if isinstance(one, filters.HasColor))
    if zone is not Zone.BATTLEFIELD:
        yield Kind(marks=("card",))
    if words and not (zone is Zone.BATTLEFIELD and not types.PERMANENT_TYPES.union(types.SUBTYPES) & {*words}):
        yield Kind(colors=colors, types=words)
    for word in _USUAL_TYPES[: -1 if zone is Zone.BATTLEFIELD else None]:
        if types.CARD_TYPES.isdisjoint(words):
            yield Kind(colors=colors, types=(word, *words))


class Supplier:
    """Watches what is sought in one play, and notes what was missing only because nobody listed it."""

    def __init__(self, table: Table, script: Script, answerer: Answerer) -> None:
        self.table, self.game, self.script, self.answerer = table, table.game, script, answerer
        self.missing: dict[tuple[Who | None, Zone, Kind], Holding] = {}

    def seek(self, wanted: Filter, frame: Frame, short_by: int) -> None:
        zones = [zone for zone in _ZONES if zone in filters.zones_of(wanted)]
        if not zones or filters.admits_players(wanted):
            return
        context, zone = Context(self.game, frame), zones[0]
        self._assume_what_is_chosen(wanted, context, zone)
        if self._supply_among_the_top(wanted, context):
            return
        stated = self.answerer.stated
        short_by += self._needed_later(wanted, context) if zone is Zone.HAND and short_by <= 0 else 0
        if short_by <= 0 or (stated and stated.awaits_objects(zone)):
            return
        for kind in _likely_kinds(wanted, zone):
            if (owner := self._owner_to_fit(Thing(kind=kind), wanted, context, zone)) is not None:
                who = Who(self.game.player(owner).name)
                if not self._is_listed(who, zone, kind):
                    earlier = self.missing.get((who, zone, kind))
                    if earlier is None or zone is Zone.LIBRARY:  # Each search needs a card of its own.
                        count = min(short_by + (earlier.things[0].count if earlier else 0), _MOST_SUPPLIED)
                        # Where mana is counted, a land that is only supplied must add none.
                        counted = zone is Zone.BATTLEFIELD and self.game.settings.mana_tracked
                        state = (Status("tapped"),) * (counted and self._is_a_land(Thing(kind=kind)))
                        self.missing[who, zone, kind] = Holding(
                            who, zone, (Thing(kind=kind, count=count, state=state),)
                        )
                return

    def _supply_among_the_top(self, wanted: Filter, context: Context) -> bool:
        """Whether it is sought among cards of a library that nobody listed, as with Collected Company."""
        game, parts = self.game, list(_qualities(wanted))
        among = [one for one in parts if isinstance(one, filters.Is) and isinstance(one.ref, piles.Pile)]
        seen = [card for one in among for card in entities(one.ref, context)]
        if not seen or any(game[card].card is not BLANK or game[card].zone is not Zone.LIBRARY for card in seen):
            return False
        own = filters.And(tuple(one for one in parts if one not in among))
        who = Who(game.player(game[seen[0]].owner).name)
        for kind in (one for one in _likely_kinds(own, Zone.LIBRARY) if not fits(wanted, seen[0], context)):
            if self._owner_to_fit(Thing(kind=kind), own, context, Zone.LIBRARY) is not None:
                self.missing[who, Zone.LIBRARY, kind] = Holding(who, Zone.LIBRARY, (Thing(kind=kind),), on_top=True)
                break
        return True

    def _needed_later(self, wanted: Filter, context: Context) -> int:
        """How many of the cards that fit have yet to be cast."""
        later = [item.deed.what for item in self.script.items[self.answerer.begun + 1 :] if isinstance(item.deed, Play)]
        fitting = [one for one in self.game.zone(Zone.HAND) if fits(wanted, one, context)] if later else []
        return sum(any(self.table.namer.among(card, [one]) for card in later) for one in fitting)

    def _assume_what_is_chosen(self, wanted: Filter, context: Context, zone: Zone) -> None:
        """In "can I fetch Tundra?" it is in the library, whether or not it may be found."""
        namer = self.table.namer
        for offer in self.answerer.offers:
            thing = offer.answer.party
            if not isinstance(thing, Thing) or thing.ability or offer.after > self.answerer.begun:
                continue
            if offer.player not in (context.you, context.actor):
                continue
            one_more = zone is Zone.LIBRARY and not (thing.definite or thing.pronoun)
            if one_more and self._owner_to_fit(thing, wanted, context, zone) is not None:
                self.table.assume_in_library(thing, offer.player)
            elif not namer.among(thing, namer.everything()):
                owner = self._owner_to_fit(thing, wanted, context, zone)
                self.table.assume_if_unheard_of(thing, offer.player if owner is None else owner, zone)

    def _owner_to_fit(self, thing: Thing, wanted: Filter, context: Context, zone: Zone) -> Id | None:
        game, ability = self.game, context.frame.ability
        sources = [ability] if ability else game.view(context.source).abilities
        owners = [context.actor, *game.opponents(context.actor)]
        card = self.table.card(thing)
        for owner in owners[:: -1 if any(map(is_harmful, sources)) else 1]:
            with game.trying():
                if card and fits(wanted, game.create(card, owner, zone).id, context):
                    return owner
        return None

    def _is_listed(self, who: Who, zone: Zone, kind: Kind) -> bool:
        """Whether the scenario tells what is there, apart from the cards that it uses. Nobody lists all their lands."""
        used = {item.deed.what.card for item in self.script.items if isinstance(item.deed, Play | Activate)}
        used |= {self.game[one].card.full_name for one in self.game.stack} - {""}
        holdings = [one.holding for one in self.table.revisions if one.holding and one.holding.zone is not Zone.LIBRARY]
        for fact in self.script.facts:
            described = isinstance(fact, InState) and Holding(fact.thing.whose, Zone.BATTLEFIELD, (fact.thing,))
            holdings += [fact] if isinstance(fact, Holding) else [described] if described else []
        own = [one for one in holdings if one.zone is zone and one.who in (who, None) and not one.on_top]
        others = [thing for one in own for thing in one.things if not thing.card or thing.card not in used]
        if zone is Zone.BATTLEFIELD and self._is_a_land(Thing(kind=kind)):
            return any(self._is_a_land(one) and not one.card for one in others)
        about_one = any(isinstance(one.about, Thing) for item in self.script.items for one in find(item, Question))
        if zone is Zone.BATTLEFIELD and not about_one:
            others = [one for one in others if (card := self.table.card(one)) and card.whole.types >= {*kind.types}]
        return bool(others) or any(not one.things for one in own)

    def _is_a_land(self, thing: Thing) -> bool:
        card = self.table.card(thing)
        return card is not None and "Land" in card.whole.types
