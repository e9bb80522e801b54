"""Searching (701.23)."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from engine.abilities import actions, filters, refs
from engine.abilities.node import Filter
from engine.abilities.rule_changes import MayPlay, Way
from engine.abilities.rule_changes.paying import SpendAsThough
from engine.abilities.rule_changes.searching import ControlledWhileSearching, ExilesWhatIsFound, SearchesTop
from engine.abilities.terms import Verb, Zone
from engine.effects.playing import let_play_from_exile
from engine.game import ask
from engine.game.context import Context, count, fits, perform, players, possible, select
from engine.game.event import Event
from engine.game.events import Move
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.trace import Phrase
from engine.rules.happen import do, happen
from engine.rules.in_force import forbidden_event, rules_on
from engine.rules.moving import move

ONLY_THE_TOP = Phrase("event", "{0} can search only the top {depth} cards, because of {1}.", "701.23f")
EXILES_IT = Phrase(
    "replacement", "Because of {1}, {0} {0:exile} what is found, and {2} may play it.", "614.1", "deciding"
)
_CONTROLLED = Phrase("note", "{2} {2:control} {0} during the search, because of {1}.", "723.5")


def _zones_to_search(effect: actions.Search, owner: Id, context: Context) -> list[Zone]:
    """With "and/or" the library may be left alone, and so unshuffled. Looking through the others costs nothing."""
    game, zones = context.game, list(effect.zones)
    if Zone.LIBRARY not in zones:
        return zones
    others: list[Zone] = [zone for zone in zones if zone is not Zone.LIBRARY]

    if effect.any_of_zones:
        elsewhere = any(fits(effect.filter, card, context) for zone in others for card in game.zone(zone, owner))
        if elsewhere and not ask.yes_or_no(game, context.actor, "search the library too", context.source, open=False):
            return others
    return zones if do(context, [Event(verb=Verb.SEARCH, actor=context.actor, subject=owner)]) else others


def _find(effect: actions.Search, wanted: Filter, cards: list[Id], most: int | None, context: Context) -> list[Id]:
    game, prompt = context.game, f"to find with {context.game.name(context.source)}"
    cards = [card for card in cards if fits(wanted, card, context)]
    # 701.23b, 701.23d: only cards of a stated quality in a hidden zone may be left unfound.
    sure = [card for card in cards if wanted == filters.CARD or game[card].zone is Zone.GRAVEYARD]
    if effect.least is None:
        rest = [card for card in cards if card not in sure]
        return sure + ask.some(game, context.actor, prompt, rest, 0, None, context.source)
    least = 0 if effect.any_of_zones and wanted != filters.CARD else min(count(effect.least, context), len(sure))
    if effect.together is None:
        return ask.some(game, context.actor, prompt, cards, least, most, context.source)
    group = refs.Choose(filters.Is(refs.Exactly(tuple(cards))), least, most, together=effect.together)
    return list(select(group, context))


@possible.register
def _search_possible(effect: actions.Search, context: Context) -> bool:
    """A player who can't search can't choose to, and so doesn't shuffle (608.2d)."""
    if effect.zones != (Zone.LIBRARY,) or isinstance(effect.library, refs.Choose):
        return True
    game, player = context.game, context.actor
    return any(
        not forbidden_event(game, Event(verb=Verb.SEARCH, actor=player, subject=owner, source=context.source))
        for owner in players(effect.library, Context(game, context.frame))
    )


def _finds(effect: actions.Search, cards: list[Id], context: Context) -> list[Id]:
    if not effect.one_of_each:
        return _find(
            effect, effect.filter, cards, None if effect.most is None else count(effect.most, context), context
        )
    found: list[Id] = []
    for wanted in effect.one_of_each:
        found += _find(effect, wanted, [card for card in cards if card not in found], 1, context)
    return found


def _seek(effect: actions.Search, owner: Id, cards: list[Id], context: Context) -> None:
    most = 1 if effect.most is None or effect.one_of_each else count(effect.most, context)
    for wanted in effect.one_of_each or (effect.filter,):
        there = filters.every(wanted, filters.cards_in(Zone.LIBRARY, refs.Exactly((owner,))))
        context.game.seeking(there, context.frame, most - sum(fits(wanted, card, context) for card in cards))


def _depth(game: Game, player: Id) -> int | None:
    limits = [(count(one.rule.count, one.context), one.context.source) for one in rules_on(game, player, SearchesTop)]
    if not limits:
        return None
    depth, source = min(limits)
    game.say(ONLY_THE_TOP, player, source, depth=depth)
    return depth


@perform.register
def _search(effect: actions.Search, context: Context) -> None:
    game = context.game
    found: list[Id] = []
    for owner in players(effect.library, context):
        zones = _zones_to_search(effect, owner, context)
        depth = {Zone.LIBRARY: _depth(game, context.actor)} if Zone.LIBRARY in zones else {}
        cards = [card for zone in zones for card in game.zone(zone, owner)[::-1][: depth.get(zone)]]
        if Zone.LIBRARY in zones:
            _seek(effect, owner, cards, context)
        if owner == context.actor and Zone.LIBRARY in zones:
            with searching_own_library(game, owner):
                finds = _finds(effect, cards, context)
            found += kept(game, owner, finds)
        else:
            found += _finds(effect, cards, context)
    context.name(effect.name, found)


_WITH_ANY_COLOR = MayPlay(way=Way("", traits=(SpendAsThough(),)))


@contextmanager
def searching_own_library(game: Game, player: Id) -> Iterator[None]:
    """723.1a: of several effects, the latest decides."""
    before = game.state.controlled
    for found in sorted(
        rules_on(game, player, ControlledWhileSearching), key=lambda one: game[one.context.source].timestamp
    ):
        game.state.controlled = {**before, player: found.context.you}
        game.say(_CONTROLLED, player, found.context.source, found.context.you)
    try:
        yield
    finally:
        game.state.controlled = before


def kept(game: Game, player: Id, cards: Sequence[Id]) -> list[Id]:
    """Those of the cards, found in a search of the player's own library, that the search's effect still gets."""
    takers = sorted(rules_on(game, player, ExilesWhatIsFound), key=lambda one: game[one.context.source].timestamp)
    if not (takers and cards):
        return list(cards)
    game.say(EXILES_IT, player, takers[-1].context.source, takers[-1].context.you)
    for event in happen(game, [move(game, card, Zone.EXILE, actor=player) for card in cards]):
        if isinstance(event, Move) and event.to is Zone.EXILE:
            let_play_from_exile(event.new, _WITH_ANY_COLOR, takers[-1].context)
    return []
