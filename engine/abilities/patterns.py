"""Kinds of event, for triggers, replacement effects and looking back over the turn."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from engine.abilities import filters, refs
from engine.abilities.node import Condition, Filter, Pattern, Ref
from engine.abilities.terms import Step, Verb, Zone

Roles = tuple[tuple[str, Filter], ...]
FIRST_ROLE = "doer"
"""Another name for the grammatical subject of an event."""
CRIME = "commit a crime"
_LOOKING_BACK = (
    Verb.SACRIFICE,
    Verb.DESTROY,
    Verb.DISCARD,
    Verb.PHASE_OUT,
    Verb.UNATTACH,
    Verb.COUNTER,
    Verb.LOSE_GAME,
)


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
    not_from: Zone | None = None
    not_to: Zone | None = None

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
        named = isinstance(self.whose, filters.Is) and self.whose != filters.IS_YOU
        return (("actor", filters.PLAYER if named or self.whose is None else self.whose),)


class Unblocked(Pattern):
    """ "Attacks and isn't blocked" (509.3g)."""

    attacker: Filter
    defender: Filter | None = None

    @property
    def roles(self) -> Roles:
        return _roles(actor=self.attacker, subject=self.defender)


class Assault(Pattern):
    """A player attacks (508.3c-e). Each of their attackers is one such event."""

    player: Filter
    defender: Filter | None = None
    attacker: Filter | None = None

    @property
    def roles(self) -> Roles:
        return _roles(player=self.player, subject=self.defender, actor=self.attacker)


class Meets(Pattern):
    """ "Blocks or becomes blocked by": one is the actor and the other the subject, whichever of them blocks."""

    one: Filter
    other: Filter

    @property
    def roles(self) -> Roles:
        return _roles(actor=self.one, subject=self.other)


class Expends(Pattern):
    """700.14"""

    player: Filter
    mana: int

    @property
    def roles(self) -> Roles:
        return _roles(actor=self.player)


class PutsOnto(Pattern):
    """A player puts a permanent onto the battlefield, in any way."""

    player: Filter
    what: Filter

    @property
    def roles(self) -> Roles:
        return _roles(actor=self.player, subject=self.what)


class Chapter(Pattern):
    """714.2b"""

    number: int


class Whenever(Pattern):
    """A state, not an event (603.8)."""

    state: Condition

    @property
    def roles(self) -> Roles:
        return (("source", filters.ITSELF),) * (refs.THIS in self.state.below)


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
    or_later: bool = False


class NthOfAll(Qualified):
    """The nth such event of the turn, whoever's it is."""

    number: int


class FirstTime(Qualified):
    """ "For the first time each turn". Only a trigger can have it."""


class EachOne(Qualified):
    """An event of several counters triggers once for each."""


class Sized(Qualified):
    comparison: filters.Comparison
    size: int


class Reaches(Qualified):
    """Counters are put on the subject, and this one of that kind is among them."""

    number: int


class From(Qualified):
    """The event moves its subject out of this zone."""

    zone: Zone


class Unnamed(Qualified):
    """An event whose roles nothing refers to, so that they hide no names."""


class Concerning(Qualified):
    """An event whose words also name an object: "the upkeep of enchanted creature's controller"."""

    what: Ref

    @property
    def roles(self) -> Roles:
        return (("subject", filters.Is(self.what)), *self.event.roles)


class ExtraDraw(Qualified):
    """A draw other than the first of its player's draw step."""


class CausedBy(Qualified):
    """By the effect of such a spell or ability, and so not as a cost."""

    cause: Filter

    @property
    def roles(self) -> Roles:
        """The cause's controller is "that opponent"."""
        theirs = filters.OPPOSING in filters.conjuncts(self.cause)
        return (*self.event.roles, *[("causer", filters.OPPONENT)] * theirs)


class AnyEvent(Pattern):
    events: tuple[Pattern, ...]

    @property
    def roles(self) -> Roles:
        """Only the roles that every alternative has."""
        each = [dict(event.roles) for event in self.events]
        if all(filters.ITSELF in roles.values() for roles in each):
            return (("source", filters.ITSELF),)
        firsts = [event.roles[0] for event in self.events if event.roles]
        if len(firsts) == len(each) and len({wanted for _, wanted in firsts}) == 1 and len(set(firsts)) > 1:
            return ((FIRST_ROLE, firsts[0][1]),)
        shared = [role for role in each[0] if all(role in roles for roles in each)]
        found = tuple((role, filters.either(*(roles[role] for roles in each))) for role in shared)
        return found or (("source", filters.ITSELF),) * any(filters.ITSELF in roles.values() for roles in each)


def alternatives(event: Pattern) -> tuple[Pattern, ...]:
    return event.events if isinstance(event, AnyEvent) else (event,)


def any_of(*events: Pattern) -> Pattern:
    flat = tuple(dict.fromkeys(one for event in events for one in alternatives(event)))
    return flat[0] if len(flat) == 1 else AnyEvent(flat)


def layers(event: Pattern) -> Iterator[Pattern]:
    """The pattern, then each that it qualifies."""
    yield event
    if isinstance(event, Qualified):
        yield from layers(event.event)


def core(event: Pattern) -> Pattern:
    return core(event.event) if isinstance(event, Qualified) else event


def qualify(event: Pattern, wrap: Callable[[Pattern], Pattern]) -> Pattern:
    """Qualify each alternative, and keep "one or more" outermost."""
    each = [
        replace(one, event=wrap(one.event)) if isinstance(one, OneOrMore) else wrap(one) for one in alternatives(event)
    ]
    return any_of(*each)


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


LOSE_CONTROL = "lose control"


class YouLoseControl(Pattern):
    """Another player gains control of it, or it leaves the battlefield."""

    subject: Filter

    @property
    def looks_back(self) -> bool:
        return True  # 603.10d

    @property
    def roles(self) -> Roles:
        return (("subject", self.subject),)


class DamageOfAtLeast(Qualified):
    """The damage of one moment adds up to this much, for each holder of the roles in `per`."""

    least: int
    per: tuple[str, ...]


class RevealedAsDrawn(Pattern):
    """Such a card is the first that you draw this turn, and you reveal it (121.9, 702.94a)."""

    card: Filter
    optional: bool = True

    @property
    def roles(self) -> Roles:
        return (("subject", self.card),)
