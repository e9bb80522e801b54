"""Who may play a card, in which ways, and when (601.3)."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from engine.abilities import conditions, flow, refs
from engine.abilities.ability import SpellAbility
from engine.abilities.cards import BOTH_HALVES, Characteristics
from engine.abilities.filters import Paid
from engine.abilities.node import find
from engine.abilities.rule_changes import CastOnlyIf, MayPlay, SpellLimit, Way
from engine.abilities.rule_changes.casting import CastAsThoughFlash, NextSpell, SpellTraits
from engine.abilities.terms import Verb, Zone
from engine.game.context import Context, count, fits, holds, in_force, players
from engine.game.errors import Reason
from engine.game.events import Entry
from engine.game.game import Game
from engine.game.objects import Casting, Frame, Id, Stacked
from engine.rules.activation_limits import not_sorcery_timing
from engine.rules.durations import begin_effect
from engine.rules.in_force import Found, as_though, dormant_rules_on, forbidden, rules_on

NORMALLY = Way("")
Use = tuple[object, ...]
"""The key under which the uses of something limited are counted."""


class Permit(NamedTuple):
    rule: MayPlay
    context: Context
    use: Use | None = None

    def admits(self, entity: Id) -> bool:
        return self.rule.only is None or fits(self.rule.only, entity, self.context)


class Offer(NamedTuple):
    """One permission, with ways that can go together: at most one is an alternative cost (118.9a)."""

    ways: tuple[Way, ...]
    permit: Permit
    uses: tuple[Use, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(way.name for way in self.ways if way.name))

    @property
    def is_alternative(self) -> bool:
        return any(way.costs is not None for way in self.ways)


def playable_faces(game: Game, card: Id) -> list[int]:
    """The faces or halves between which its player chooses (709.3, 712.11b, 715.3, 720.3)."""
    printed = game[card].card
    return list(range(len(printed.faces))) if printed.layout in ("split", "modal_dfc", "adventure") else [0]


def _permit(game: Game, player: Id, card: Id, found: Found[MayPlay]) -> Permit | None:
    rule, context = found.rule, found.context
    if player not in players(rule.player, context) or not in_force(rule.when, context):
        return None
    if rule.origins is not None and game[card].zone not in rule.origins:
        return None
    if rule.later and any(
        one.timestamp == found.origin.timestamp and one.turn == game.state.turn for one in game.state.effects
    ):
        return None
    if rule.most is None:
        return Permit(rule, context)
    use = ("permission", found.origin.key, game.state.turn * rule.each_turn)
    return Permit(rule, context, use) if game.state.uses.get(use, 0) < count(rule.most, context) else None


def permits(game: Game, player: Id, card: Id) -> list[Permit]:
    """Those without a limit come first."""
    thing = game[card]
    found = [permit for one in rules_on(game, card, MayPlay) if (permit := _permit(game, player, card, one))]
    at_home = thing.zone is Zone.HAND or (thing.zone is Zone.COMMAND and thing.identity in game.state.commanders)
    own = [Permit(MayPlay(), Context(game, Frame(card, player)))] * (at_home and thing.owner == player)
    return own + sorted(found, key=lambda permit: permit.use is not None)


@contextmanager
def showing(game: Game, card: Id, face: int) -> Iterator[None]:
    thing = game[card]
    face = face if len(thing.card.faces) > 1 else BOTH_HALVES
    with game.trying():
        if thing.face != face or thing.face_down:
            game.put(thing._replace(face=face, face_down=False))
        yield


def spell_entry(game: Game, player: Id, card: Id, face: int, ways: Sequence[Way]) -> Entry:
    """How the card goes onto the stack."""
    face = next((way.face for way in ways if way.face is not None), face)
    values: Characteristics | None = game[card].copied
    for small in (way.prototype for way in ways if way.prototype):  # 718.3b
        values = game[card].card.face(face)
        values = values._replace(
            mana_cost=small.mana_cost, colors=small.mana_cost.colors, power=small.power, toughness=small.toughness
        )
    return Entry(player, face=face, face_down=any(way.face_down for way in ways), copied=values)


def begin_traits(game: Game, frame: Frame, ways: Sequence[Way]) -> None:
    for way in ways:
        granted = SpellAbility(flow.NOTHING, text=way.name.capitalize() or "The effect that let it be cast")
        own, spell = frame._replace(ability=granted), refs.Exactly((frame.source,))
        if plain := tuple(trait for trait in way.traits if not isinstance(trait, SpellTraits)):
            begin_effect(game, own, spell, plain, way.duration)
        for some in way.traits:
            if isinstance(some, SpellTraits) and fits(some.only, frame.source, Context(game, frame)):
                begin_effect(game, own, spell, some.traits, some.duration)


@contextmanager
def as_spell(game: Game, player: Id, card: Id, face: int, ways: Sequence[Way] = ()) -> Iterator[None]:
    """See the card, under its own id, as the spell that it would be."""
    with game.trying():
        entry, thing = spell_entry(game, player, card, face, ways), game.take(card)
        frame = Frame(card, player, stack_id=card)
        game.place(
            thing._replace(
                zone=Zone.STACK,
                controller=player,
                face=face if entry.face is None else entry.face,
                face_down=entry.face_down,
                copied=entry.copied,
                casting=Casting(player, thing.zone, tuple(way.name for way in ways)),
                stacked=Stacked("spell", frame),
            )
        )
        begin_traits(game, frame, ways)
        yield


def _own_ways(game: Game, player: Id, card: Id, face: int, ways: Sequence[Way]) -> list[tuple[Way, tuple[Use, ...]]]:
    with as_spell(game, player, card, face, ways):
        found = [(one.rule, ("way", one.origin.key, game.state.turn)) for one in rules_on(game, card, Way)]
        coming = [trait for one in rules_on(game, card, NextSpell) for trait in one.rule.traits]
        found += [(trait, ("way", (), 0)) for trait in coming if isinstance(trait, Way)]
    return [
        (way, (use,) * way.once_each_turn) for way, use in found if not (way.once_each_turn and use in game.state.uses)
    ]


def _offers(game: Game, player: Id, card: Id, face: int, permit: Permit) -> Iterator[Offer]:
    plain = Offer((permit.rule.way,) if permit.rule.way else (), permit, (permit.use,) if permit.use else ())
    own = _own_ways(game, player, card, face, plain.ways)
    bases = [(plain, own)]
    for way, uses in own:
        if way.costs is None:
            varied = Offer((*plain.ways, way), permit, plain.uses + uses)
            bases.append((varied, _own_ways(game, player, card, face, varied.ways)))
    for base, _ in bases:
        yield base
    for base, available in bases:
        for way, uses in () if base.is_alternative else available:
            placed = not way.from_hand or game[card].zone is Zone.HAND or permit.rule.only == Paid(way.name)
            if way.costs is not None and placed:
                yield Offer((*base.ways, way), permit, base.uses + uses)


def _could_fit(game: Game, player: Id, card: Id, face: int, offer: Offer) -> bool:
    if offer.permit.rule.only is None:
        return True
    with as_spell(game, player, card, face, offer.ways):
        cost = game.view(card).mana_cost
        return offer.permit.admits(card) or (cost is not None and "X" in cost.symbols and not offer.is_alternative)


def ways_to_cast(game: Game, player: Id, card: Id, face: int, offered: Permit | None = None) -> list[Offer]:
    """The normal way comes first, if it is allowed. `offered` is the permission of a resolving effect."""
    with showing(game, card, face):
        granted = [offered] if offered else [one for one in permits(game, player, card) if one.rule.spells]
    offers: dict[object, Offer] = {}
    for permit in granted:
        for offer in _offers(game, player, card, face, permit):
            if (offer.ways, ()) not in offers and _could_fit(game, player, card, face, offer):
                offers.setdefault((offer.ways, offer.uses), offer)
    return sorted(offers.values(), key=lambda offer: (offer.is_alternative, any(way.costs for way in offer.ways)))


def why_no_way(game: Game, player: Id, card: Id, face: int) -> Reason:
    with showing(game, card, face):
        for found in rules_on(game, card, MayPlay):
            rule = found.rule
            if (
                rule.spells
                and player in players(rule.player, found.context)
                and game[card].zone in (rule.origins or Zone)
            ):
                if _permit(game, player, card, found):
                    return found.reason("{0} isn't a spell that may be cast that way", "601.3e", card)
                if rule.later or rule.when:
                    return game.reason(
                        "{0} may cast {1} from there, but not this turn.", f"{found.cited} 601.3", player, card
                    )
                return found.reason("{0} {0:have} used that permission already", "601.3", player)
        for found in dormant_rules_on(game, card, MayPlay):
            if player in players(found.rule.player, found.context) and game[card].zone in (found.rule.origins or ()):
                return found.reason("The condition for casting {0} from there isn't met", "601.3", card)
    return game.reason("Nothing lets {0} cast {1} from {where}.", "601.3", player, card, where=where(game, card))


def where(game: Game, card: Id) -> str:
    zone = game[card].zone
    return {Zone.EXILE: "exile", Zone.COMMAND: "the command zone"}.get(zone, f"the {zone}")


def count_uses(game: Game, uses: Sequence[Use]) -> None:
    for use in uses:
        game.state.uses[use] = game.state.uses.get(use, 0) + 1


def wrong_time_to_cast(game: Game, player: Id, spell: Id) -> Reason | None:
    if game.is_a(spell, "Instant") or as_though(game, spell, "it had flash"):
        return None
    if rules_on(game, spell, CastAsThoughFlash):
        return None
    rule = "307.1" if game.is_a(spell, "Sorcery") else "302.1" if game.is_a(spell, "Creature") else ""
    return not_sorcery_timing(game, player, f"{game.name(player)} can cast {game.name(spell)}", f"117.1a {rule}", spell)


def timing_may_change(game: Game, spell: Id) -> bool:
    """601.3b: whether choices still to be made could let it be cast now."""
    return any(origin.frame.source == spell for origin in game.board.rules.get(CastAsThoughFlash, ()))


def prohibited(game: Game, player: Id, spell: Id) -> Reason | None:
    for only in rules_on(game, spell, CastOnlyIf):
        if isinstance(only.rule.condition, conditions.SorceryTiming):
            own = bool(only.cited) or only.context.source == spell
            what = f"{game.name(player)} can cast {game.name(spell)}{' that way' * own}"
            if reason := not_sorcery_timing(game, player, what, f"{only.cited} 601.3", spell):
                because = "" if own else f" That is because of {game.name(only.context.source)}."
                return reason._replace(text=reason.text + because)
        elif not holds(only.rule.condition, only.context):
            return only.reason(
                "{0} can't be cast now", "601.3", spell, timing=bool(find(only.rule.condition, conditions.Timing))
            )
    for limit in rules_on(game, player, SpellLimit):
        earlier = [event.subject for event in game.this_turn if event.verb is Verb.CAST and event.actor == player]
        counted = [one for one in (*earlier, spell) if fits(limit.rule.spells, one, limit.context)]
        if spell in counted and len(counted) > limit.rule.most:
            return limit.reason("{0} can't cast another such spell this turn", "601.3", player)
    return forbidden(game, Verb.CAST, player, spell, "601.3")
