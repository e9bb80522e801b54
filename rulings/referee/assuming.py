"""What a scenario leaves unsaid about the start: the seats, whose turn it is, and the cards in hand."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from engine.game.errors import LimitExceeded
from engine.game.objects import Player
from engine.game.state import Settings
from rulings.reference.library import Library
from rulings.scenario import script as said
from rulings.scenario.script import ME, OPP, Holding, Item, Script, Thing, Who

MOST_PLAYERS = 8
_LATE_STEPS = ((Step.SECOND_MAIN,), (Step.END,), (Step.CLEANUP,))
FROM_GRAVEYARD = {"aftermath", "disturb", "escape", "flashback", "harmonize", "jump-start", "mayhem", "retrace"}


class Revision(NamedTuple):
    """What one play of a script finds out, for the next to start with."""

    holding: Holding | None = None
    hopeless: int | None = None
    """An item whose moment never comes, so that nobody waits for it."""
    response: int | None = None
    """An item that may be a response, and is legal only as one."""
    lingers: tuple[int, int] | None = None
    """Play goes on after the script: at most through this turn, and until more than this much has resolved."""


class Revised(Exception):
    def __init__(self, revision: Revision) -> None:
        self.revision = revision


def has_setting(script: Script, what: str) -> bool:
    return any(isinstance(fact, said.Setting) and fact.what == what for fact in script.facts)


def settings_of(script: Script) -> Settings:
    states = [status.what for fact in script.facts for status in find(fact, said.Status)]
    zones = [fact.zone for fact in script.facts if isinstance(fact, Holding)]
    kinds = [kind for part in (*script.facts, *script.items) for kind in find(part, said.Kind)]
    states += [mark for kind in kinds for mark in kind.marks]
    commander = has_setting(script, "commander") or "commander" in states or Zone.COMMAND in zones
    return Settings(commander, *(has_setting(script, what) for what in ("two-headed", "mana tracked", "start")))


def seated(script: Script, settings: Settings) -> list[Player]:
    seatings = [fact for fact in script.facts if isinstance(fact, said.Seating)]
    names = list(dict.fromkeys([*(who.name for one in seatings for who in one.players), *script.players]))
    seats = max([4 if settings.two_headed else 2, len(names), *(one.seats for one in seatings)])
    if seats > MOST_PLAYERS:
        raise LimitExceeded(f"A game has at most {MOST_PLAYERS} players here.")
    if len(names) < 2:
        names += [ME.name] if names == [OPP.name] else [OPP.name] if names else [ME.name, OPP.name]
    teams = next((one for one in seatings if one.team_size > 1), None)
    if settings.two_headed and not teams and len(names) == 2:
        names.insert(1, "Player 2")
    spare = (f"Player {seat}" for seat in range(len(names) + 1, 3 * MOST_PLAYERS) if f"Player {seat}" not in names)
    names += [next(spare) for _ in range(seats - len(names))]
    size = teams.team_size if teams else 2 if settings.two_headed else 1
    members = list(dict.fromkeys([*(who.name for who in teams.players), *names])) if teams else names
    life = (60 if settings.commander else 30) if settings.two_headed else 40 if settings.commander else 20
    order = members if settings.two_headed else names  # 810.2: teammates sit together
    return [Player(seat, name, members.index(name) // size, life) for seat, name in enumerate(order)]


def _needs_the_turn(item: Item, library: Library) -> bool:
    deed = item.deed
    if item.when.at_once or item.when.responding_to or item.when.during:
        return False
    if isinstance(deed, said.Activate):
        start = deed.what.ability.start if deed.what.ability else ""
        walker = bool(deed.what.card) and "Planeswalker" in library.card(deed.what.card).whole.types
        return walker or start in ("Equip", "Unearth", "Level up")
    if isinstance(deed, said.Play) and deed.what.card:
        face = library.card(deed.what.card).face(deed.what.face)
        return "Instant" not in face.types and not face.has("flash")
    if isinstance(deed, said.Play) and deed.what.kind:
        return "Instant" not in deed.what.kind.types and "spell" not in deed.what.kind.marks
    return isinstance(deed, said.Attack)


def turn_taker(script: Script, library: Library) -> Who | Thing | None:
    """The active player, or an attacker that they control."""
    actions = [item for item in script.items if isinstance(item.deed, said.Action)]
    for item in sorted(actions, key=lambda one: one.asked and not isinstance(one.deed, said.Attack)):
        in_combat = item.when.steps == (Step.DECLARE_ATTACKERS,) and any(one.is_question for one in script.items)
        is_late = (
            item is actions[0]
            and (item.when.steps in _LATE_STEPS or in_combat)
            and not (item.when.next or item.when.turn)
        )
        if is_late and item.when.whose:
            return item.when.whose
        if item.when.whose or item.when.turn > 1 or item.when.next_turn:
            break
        if _needs_the_turn(item, library) and not (item.asked and item != actions[0] and item.who):
            return item.who or (
                item.deed.attackers[0].whose or item.deed.attackers[0] if isinstance(item.deed, said.Attack) else None
            )
    return next((item.who for item in actions if item.who), None)


def _used_cards(item: Item) -> Iterator[tuple[Thing, Zone]]:
    deed = item.deed
    if isinstance(deed, said.Play):
        usual = Zone.COMMAND if deed.what.kind and "commander" in deed.what.kind.marks else Zone.HAND
        yield deed.what, usual if FROM_GRAVEYARD.isdisjoint(deed.details.keywords) else Zone.GRAVEYARD
    if isinstance(deed, said.Special) and deed.name in ("suspend", "foretell", "plot"):
        yield deed.what, Zone.HAND
    if isinstance(deed, said.Happening) and deed.zone is Zone.HAND:
        yield from ((party, Zone.HAND) for party in deed.parties if isinstance(party, Thing))
    for details in find(deed, said.Details):
        from_hand = [one for one in details.paid_with if said.IN_HAND in one.state]
        yield from ((replace(one, state=()), Zone.HAND) for one in (*from_hand, *details.spliced))


def _has_a_commander(script: Script, who: Who) -> bool:
    return any(isinstance(one, Holding) and one.who == who and one.zone is Zone.COMMAND for one in script.facts)


def _was_aimed_at(items: Sequence[Item], card: Thing, who: Who) -> bool:
    targets = (one for item in items for how in find(item, said.Details) for one in how.targets)
    return any(isinstance(one, Thing) and one.card == card.card != "" and one.whose in (None, who) for one in targets)


def unlisted_cards(script: Script) -> list[Holding]:
    """Each card that a player uses and the board doesn't list for them, once for each time."""
    listed = {
        (fact.who, one.card, one.kind)
        for fact in script.facts
        if isinstance(fact, Holding)
        for one in fact.things
        if one.card or fact.zone is not Zone.BATTLEFIELD
    }
    with_a_hand = {fact.who for fact in script.facts if isinstance(fact, Holding) and fact.zone is not Zone.BATTLEFIELD}
    times: Counter[tuple[Who, Thing]] = Counter()
    zones: dict[tuple[Who, Thing], Zone] = {}
    set_aside = set()
    for place, item in enumerate(script.items):
        for thing, zone in _used_cards(item):
            who = item.who or ME
            if (
                thing.whose not in (None, who)
                or thing.pronoun
                or (who, thing.card, thing.kind) in listed
                or (thing.kind and thing.definite and (zone is not Zone.COMMAND or _has_a_commander(script, who)))
            ):
                continue
            if thing.kind and "card" in thing.kind.marks and who in with_a_hand:
                continue
            if item.asked and zone is Zone.HAND and _was_aimed_at(script.items[:place], thing, who):
                continue  # It is that card, wherever it is now.
            key = who, Thing(thing.card, kind=thing.kind, label=thing.label)
            again = key in zones and (zone is Zone.GRAVEYARD or key in set_aside)
            times[key] += 0 if (item.asked and thing.card) or again else thing.count
            zones.setdefault(key, zone)
            if isinstance(item.deed, said.Special):
                set_aside.add(key)
    return [
        Holding(who, zones[who, thing], (replace(thing, count=max(1, count)),)) for (who, thing), count in times.items()
    ]


def unlisted_parties(script: Script) -> int:
    """How many different things are acted on, and never listed or played. Each takes a replay to find."""
    deeds = [item.deed for item in script.items if not item.asked]
    known = [one for fact in script.facts for one in find(fact, Thing)]
    known += [deed.what for deed in deeds if isinstance(deed, said.Play)]
    events = [deed for deed in deeds if isinstance(deed, said.Happening)]
    known += [one for deed in events if deed.zone is Zone.OUTSIDE for one in find(deed, Thing)]
    parties = [one for deed in deeds for one in getattr(deed, "details", said.PLAIN).targets]
    parties += [one for deed in events for one in deed.parties]
    things = (one for one in parties if isinstance(one, Thing))
    named = {(one.card, one.kind) for one in things if one.card or (one.kind and one.kind.size and not one.definite)}
    return len(named - {(one.card, one.kind) for one in known})
