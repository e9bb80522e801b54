"""Kinds of event, for triggers, replacement effects and looking back over the turn."""

from engine.abilities import filters
from engine.abilities.node import Condition, Filter, Pattern
from engine.abilities.terms import Step, Verb, Zone

Roles = tuple[tuple[str, Filter], ...]
_LOOKING_BACK = (Verb.SACRIFICE, Verb.DISCARD, Verb.PHASE_OUT, Verb.UNATTACH, Verb.COUNTER, Verb.LOSE_GAME)


def _roles(**roles: Filter | None) -> Roles:
    return tuple((role, wanted) for role, wanted in roles.items() if wanted is not None)


class Does(Pattern):
    """An actor does something to a subject. For an attack or a block, the actor is the creature."""

    verb: Verb
    actor: Filter | None = None
    subject: Filter | None = None
    detail: str | None = None
    """The kind of counter, "combat" or "noncombat" for damage, or the name of a keyword action."""
    passive: bool = False
    """Whether the sentence is about the subject: "is dealt damage", "becomes the target of"."""

    @property
    def looks_back(self) -> bool:
        return self.verb in _LOOKING_BACK

    @property
    def roles(self) -> Roles:
        roles = _roles(actor=self.actor, subject=self.subject)
        return roles[::-1] if self.passive else roles


class Moves(Pattern):
    subject: Filter
    origin: Zone | None = None
    to: Zone | None = None
    owner: Filter | None = None

    @property
    def looks_back(self) -> bool:
        return self.origin in (Zone.BATTLEFIELD, Zone.GRAVEYARD) and self.to is not Zone.BATTLEFIELD

    @property
    def roles(self) -> Roles:
        return _roles(subject=self.subject, owner=self.owner)


class Begins(Pattern):
    steps: tuple[Step, ...]
    whose: Filter | None = None

    @property
    def roles(self) -> Roles:
        return (("actor", self.whose or filters.PLAYER),)


class Unblocked(Pattern):
    """ "Attacks and isn't blocked" (509.3g)."""

    attacker: Filter
    defender: Filter | None = None

    @property
    def roles(self) -> Roles:
        return _roles(actor=self.attacker, subject=self.defender)


class Chapter(Pattern):
    """714.2b"""

    number: int


class Whenever(Pattern):
    """A state, not an event (603.8)."""

    state: Condition


class Qualified(Pattern):
    event: Pattern

    @property
    def looks_back(self) -> bool:
        return self.event.looks_back

    @property
    def roles(self) -> Roles:
        return self.event.roles


class OneOrMore(Qualified):
    """Simultaneous events count once (603.2c), or once for each different holder of the role `per`."""

    per: str | None = None
    least: int = 1


class While(Qualified):
    """The event, if the condition holds as it happens."""

    condition: Condition


class Nth(Qualified):
    """The nth such event of its actor this turn."""

    number: int


class AnyEvent(Pattern):
    events: tuple[Pattern, ...]

    @property
    def roles(self) -> Roles:
        """Only the roles that every alternative has."""
        each = [dict(event.roles) for event in self.events]
        if all(filters.ITSELF in roles.values() for roles in each):
            return (("source", filters.ITSELF),)
        shared = [role for role in each[0] if all(role in roles for roles in each)]
        return tuple((role, filters.either(*(roles[role] for roles in each))) for role in shared)


def alternatives(event: Pattern) -> tuple[Pattern, ...]:
    return event.events if isinstance(event, AnyEvent) else (event,)


def enters(subject: Filter = filters.ITSELF) -> Pattern:
    return Moves(subject, to=Zone.BATTLEFIELD)


def leaves(subject: Filter = filters.ITSELF) -> Pattern:
    return Moves(subject, Zone.BATTLEFIELD)


def dies(subject: Filter = filters.ITSELF) -> Pattern:
    return Moves(subject, Zone.BATTLEFIELD, Zone.GRAVEYARD)


def attacks(attacker: Filter = filters.ITSELF) -> Pattern:
    return Does(Verb.ATTACK, attacker)


CAST_THIS = Does(Verb.CAST, subject=filters.ITSELF)
YOUR_UPKEEP = Begins((Step.UPKEEP,), filters.IS_YOU)
END_STEP = Begins((Step.END,))
