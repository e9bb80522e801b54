"""Tests of one object or player. The same filters serve targets, triggers, statics, costs and counts."""

from functools import lru_cache
from typing import Literal, TypeAlias

from engine.abilities import refs
from engine.abilities.mana import ManaCost
from engine.abilities.node import Amount, Condition, Filter, Pattern, Ref
from engine.abilities.terms import EVERYWHERE, Aspect, Verb, Zone

Comparison: TypeAlias = Literal["<", "<=", "==", ">=", ">"]
Stat: TypeAlias = Literal["power", "toughness", "mana value", "loyalty", "defense", "life", "speed"]
Quality: TypeAlias = Literal[
    "name", "color", "card type", "permanent type", "creature type", "land type", "basic land type", "subtype",
    "power", "toughness", "mana value", "counter", "controller", "owner",
]  # fmt: skip
Period: TypeAlias = Literal["this turn", "last turn", "this combat", "this game"]
StatusWord: TypeAlias = Literal[
    "tapped", "face down", "attacking", "blocking", "blocked", "unblocked", "token", "card", "commander",
    "started the turn untapped", "transformed",
]  # fmt: skip


class And(Filter):
    filters: tuple[Filter, ...]


class Or(Filter):
    filters: tuple[Filter, ...]


class Not(Filter):
    filter: Filter


class Is(Filter):
    ref: Ref


class IsPlayer(Filter): ...


class OpponentOf(Filter):
    player: Ref
    reads = frozenset({Aspect.CONTROLLER})


class InZone(Filter):
    zone: Zone


class OnStackAs(Filter):
    kind: Literal["spell", "activated ability", "triggered ability"]


class HasType(Filter):
    type: str
    reads = frozenset({Aspect.TYPES})


class HasColor(Filter):
    color: str
    reads = frozenset({Aspect.COLORS})


class ColorCount(Filter):
    comparison: Comparison
    count: int
    reads = frozenset({Aspect.COLORS})


class HasKeyword(Filter):
    keyword: str
    reads = frozenset({Aspect.ABILITIES})


class Named(Filter):
    name: str


class HasChosen(Filter):
    """Has the colour, type or name that a linked ability chose (607.2d)."""

    kind: Literal["color", "type", "name"]
    reads = frozenset({Aspect.TYPES, Aspect.COLORS})


class OfThatKind(Filter):
    """ "Of that type", after a choice. None is left after binding."""

    kind: Literal["color", "type", "name"]


class Shares(Filter):
    quality: Quality
    other: Ref
    reads = frozenset({Aspect.TYPES, Aspect.COLORS})


class ControlledBy(Filter):
    player: Ref
    reads = frozenset({Aspect.CONTROLLER})


class OwnedBy(Filter):
    player: Ref


class Status(Filter):
    status: StatusWord


class Designated(Filter):
    """Has a designation such as monstrous or the monarch."""

    designation: str


class Compare(Filter):
    stat: Stat
    comparison: Comparison
    amount: Amount
    reads = frozenset({Aspect.SIZE})


class HasCounters(Filter):
    kind: str | None = None
    comparison: Comparison = ">="
    amount: Amount = 1


class HasX(Filter):
    """Has {X} in its mana cost."""


class HasCost(Filter):
    cost: ManaCost


class AttachedTo(Filter):
    host: Filter


class HasAttached(Filter):
    attachment: Filter


class OtherHostFor(Filter):
    """Isn't what the Aura is on, and shares a card type with that."""

    aura: Ref


class InCombatWith(Filter):
    relation: Literal["attacking", "blocking", "blocked by"]
    other: Filter


class Targets(Filter):
    """A spell or ability with such a target."""

    target: Filter
    only: bool = False


class FromSource(Filter):
    """A spell that fits, or an ability whose source does."""

    source: Filter


class Above(Filter):
    """Higher in the same graveyard."""

    card: Ref


class Paid(Filter):
    """Was cast in this way or with this optional cost: "kicker", "flashback"."""

    cost: str


class CastFrom(Filter):
    zone: Zone | None = None


class ThisTurn(Filter):
    """Had this role in such an event this turn."""

    event: Pattern
    role: str = "subject"
    period: Period = "this turn"


class NthThisTurn(Filter):
    """Was the subject of the nth such event this turn."""

    event: Pattern
    number: int


class ArrivedFrom(Filter):
    """Came to its zone from this one."""

    zone: Zone | None
    this_turn: bool = False


class EnteredUnder(Filter):
    """Entered the battlefield under this player's control, whoever has it now."""

    player: Ref


class CastAsThis(Filter):
    """Is this spell, or the spell that became this permanent."""


class CastBy(Filter):
    player: Ref


class CastDuring(Filter):
    """Was cast at such a time."""

    time: Literal["own main phase", "own turn"]


class Where(Filter):
    """The condition holds with the object or player as `refs.TESTED`."""

    condition: Condition


class Ranks(Filter):
    """Its measure, an amount about `refs.TESTED`, compares so with that of each of the others, or of one."""

    measure: Amount
    comparison: Comparison
    others: Ref
    of_each: bool = True


class Parity(Filter):
    measure: Amount
    odd: bool


class Modified(Filter):
    """700.9"""

    reads = frozenset({Aspect.TYPES, Aspect.CONTROLLER})


class HasAbility(Filter):
    kind: Literal["any", "activated", "mana"]
    reads = frozenset({Aspect.ABILITIES})


class HeldSinceTurnBegan(Filter):
    """Its controller has controlled it continuously since their most recent turn began."""


class ThisWay(Filter):
    """Was the subject of such an event earlier in this spell or ability, costs included."""

    verb: Verb | None
    to: Zone | None = None


def every(*filters: Filter) -> Filter:
    flat = tuple(dict.fromkeys(part for one in filters for part in conjuncts(one)))
    return flat[0] if len(flat) == 1 else And(flat)


def either(*filters: Filter) -> Filter:
    flat = tuple(dict.fromkeys(part for one in filters for part in (one.filters if isinstance(one, Or) else (one,))))
    return flat[0] if len(flat) == 1 else Or(flat)


def conjuncts(one: Filter) -> tuple[Filter, ...]:
    return one.filters if isinstance(one, And) else (one,)


def one_of_kinds(*filters: Filter) -> Filter:
    """`either`, with what makes them all cards in one place taken out in front, where callers look for it."""
    common = [
        part
        for part in conjuncts(filters[0])
        if (part == CARD or isinstance(part, InZone | OwnedBy)) and all(part in conjuncts(one) for one in filters)
    ]
    if CARD not in common:
        return either(*filters)
    return every(*common, either(*(every(*(part for part in conjuncts(one) if part not in common)) for one in filters)))


def without(one: Filter, *unwanted: Filter) -> Filter:
    return every(*(part for part in conjuncts(one) if part not in unwanted))


def as_cast(one: Filter) -> Filter:
    """For a spell, "from your graveyard" says where it was cast from and not where it is."""
    if isinstance(one, Or):
        return either(*map(as_cast, one.filters))
    if SPELL not in conjuncts(one):
        return one
    return _cast_from(one)


def _cast_from(one: Filter) -> Filter:
    if isinstance(one, And | Or):
        return type(one)(tuple(map(_cast_from, one.filters)))
    return CastFrom(one.zone) if isinstance(one, InZone) and one.zone is not Zone.STACK else one


def permanent(*types: str) -> Filter:
    return every(PERMANENT, *map(HasType, types))


def cards_in(zone: Zone, owner: Ref = refs.ACTOR) -> Filter:
    return every(CARD, InZone(zone), OwnedBy(owner))


@lru_cache(maxsize=4096)
def zones_of(one: Filter) -> frozenset[Zone]:
    """The zones that could hold an object that fits."""
    match one:
        case InZone(zone):
            return frozenset({zone})
        case OnStackAs():
            return frozenset({Zone.STACK})
        case IsPlayer():
            return frozenset()
        case And(parts):
            return EVERYWHERE.intersection(*map(zones_of, parts))
        case Or(parts):
            return frozenset().union(*map(zones_of, parts))
    return EVERYWHERE


@lru_cache(maxsize=4096)
def admits_players(one: Filter) -> bool:
    match one:
        case And(parts):
            return any(map(admits_players, parts))
        case Or(parts):
            return any(map(admits_players, parts))
        case Is(ref):
            return names_players(ref)
    return isinstance(one, IsPlayer)


def names_players(ref: Ref) -> bool:
    if ref == refs.Linked("chosen"):
        return True
    if isinstance(ref, refs.AttackedBy):
        return admits_players(ref.filter)
    if isinstance(ref, refs.Described | refs.Pronoun):
        return ref.noun is not None and admits_players(ref.noun)
    return isinstance(
        ref,
        refs.You
        | refs.Actor
        | refs.HostPlayer
        | refs.ActivePlayer
        | refs.DefendingPlayer
        | refs.ControllerOf
        | refs.OwnerOf,
    )


ANYTHING = And(())
PLAYER = IsPlayer()
OPPONENT = every(PLAYER, OpponentOf(refs.YOU))
PERMANENT = InZone(Zone.BATTLEFIELD)
CREATURE = permanent("Creature")
CARD = Status("card")
SPELL = OnStackAs("spell")
ABILITY = either(OnStackAs("activated ability"), OnStackAs("triggered ability"))
ITSELF = Is(refs.THIS)
OTHER = Not(ITSELF)
OTHER_THAN_THIS = Not(And((ITSELF,)))
"""Spelled out, so that binding can't take it as "other" than something else."""
FIGHTING = (Status("attacking"), Status("blocking"))
IS_YOU = Is(refs.YOU)
YOURS = ControlledBy(refs.YOU)
OPPONENTS = refs.All(OPPONENT)
OPPOSING = ControlledBy(OPPONENTS)
PUT_THERE_BY_THIS = Is(refs.Linked("put onto the battlefield"))
EVERYONE = refs.All(PLAYER)
ANY_TARGET = either(CREATURE, PLAYER, permanent("Planeswalker"), permanent("Battle"))  # 115.4


class WhenAnnounced(Filter):
    """ "As you activate this ability": not checked again on resolution."""

    filter: Filter


CREATURE_PUT_THERE = every(CREATURE, PUT_THERE_BY_THIS)
