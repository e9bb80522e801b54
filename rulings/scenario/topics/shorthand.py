"""Short ways to build what many phrases mean."""

from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario.script import ME, OPP, SAME_PLAYER, AbilityName, Details, Holding, Party, Status, Thing, Who

BURIED = Status("in", word=Zone.GRAVEYARD)
FROM_HAND = Status("in", word=Zone.HAND)
HAVE = "(have|have get|'s get|with)"
NO_NEWS = Holding(SAME_PLAYER, Zone.BATTLEFIELD, ())
"""What a clause means if it only says what would be assumed."""


HOLDS_A_CARD = r"exile [^.]*until this|return the exiled card"
"""What is "under" Oblivion Ring is in exile."""


def aimed(*targets: Party) -> Details:
    return Details(targets=targets)


def ability_of(source: Thing, start: str) -> Thing:
    return replace(source, ability=AbilityName(start=start))


def in_state(thing: Thing, *state: Status) -> Thing:
    return replace(thing, state=thing.state + state)


def out(who: Who | None, things: tuple[Thing, ...]) -> Holding:
    return Holding(who, Zone.BATTLEFIELD, things)


def user_of(card: Thing, on: Party) -> Who:
    """Whoever would use the card on that."""
    return card.whose or (OPP if ME in (on, getattr(on, "whose", None)) else ME)
