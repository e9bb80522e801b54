"""The queries through which the rules consult permissions, restrictions and requirements (613.11)."""

from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar, cast

from engine.abilities import refs
from engine.abilities.changes import Gain
from engine.abilities.node import RuleChange
from engine.abilities.rule_changes.restrictions import (
    AsThough,
    Cant,
    CantBe,
    CantBeMadeTo,
    CantEnter,
    CantGetCounters,
    Disregards,
    TurnLimit,
)
from engine.abilities.terms import Verb, Zone
from engine.game.board import InForce
from engine.game.context import Context, fits, in_force, includes
from engine.game.errors import Reason
from engine.game.event import Event
from engine.game.events import Move
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Id
from engine.game.trace import Name
from engine.game.wording.nodes import participle

R = TypeVar("R", bound=RuleChange)
DEFENDER_RULE, LANDWALK_RULE = "702.3", "702.14"


class Found(NamedTuple, Generic[R]):
    rule: R
    context: Context
    origin: InForce

    @property
    def cited(self) -> str:
        """The rule of the keyword that it comes from, if any."""
        return self.context.frame.ability.rule if self.context.frame.ability else ""

    @property
    def text(self) -> str:
        return self.context.frame.ability.text if self.context.frame.ability else ""

    @property
    def timestamp(self) -> int:
        """613.7"""
        source = self.context.source
        return self.origin.timestamp or (0 if is_player(source) else self.context.game[source].timestamp)

    def comes_from(self, keyword: str) -> bool:
        if keyword == "landwalk":
            return self.cited == LANDWALK_RULE
        return bool(self.cited) and self.text.lower().startswith(keyword)

    def reason(self, template: str, rules: str, *about: Id, timing: bool = False, **words: object) -> Reason:
        """A reason that ends by naming where the rule comes from."""
        game = self.context.game
        source = Name(game.name(self.context.source))
        why = f"{source} {source:have} {self.text.lower()}" if self.cited else f"{source} says “{self.text}”"
        return game.reason(
            template + ": {why}" + "." * bool(self.cited),
            f"{self.cited} {rules}",
            *about,
            timing=timing,
            why=why,
            **words,
        )


def rules_of(game: Game, kind: type[R]) -> Iterator[Found[R]]:
    """Every rule change of a kind whose condition holds."""
    for origin in game.board.rules.get(kind, ()):
        context = Context(game, origin.frame)
        if in_force(origin.only_if, context):
            yield Found(cast(R, origin.rule), context, origin)


def rules_on(game: Game, entity: Id, kind: type[R]) -> list[Found[R]]:
    """Those whose subject includes the entity. In their contexts, `refs.EACH` is that entity."""
    found = []
    for origin in game.board.rules.get(kind, ()):
        if type(origin.subject) is refs.This and origin.timestamp is None and origin.frame.source != entity:
            continue  # The commonest case by far: another object's keyword.
        context = Context(game, origin.frame)
        if includes(origin.subject, entity, context) and in_force(origin.only_if, context := context.about(entity)):
            found.append(Found(cast(R, origin.rule), context, origin))
    return found


def dormant_rules_on(game: Game, entity: Id, kind: type[R]) -> Iterator[Found[R]]:
    """Those that would apply to the entity if their condition held."""
    for origin in game.board.rules.get(kind, ()):
        context = Context(game, origin.frame)
        if includes(origin.subject, entity, context) and not in_force(origin.only_if, context.about(entity)):
            yield Found(cast(R, origin.rule), context.about(entity), origin)


def as_though(game: Game, entity: Id, what: str) -> bool:
    return any(found.rule.what == what for found in rules_on(game, entity, AsThough))


def forbidden(game: Game, verb: Verb, actor: Id, subject: Id = NOBODY, rules: str = "101.2") -> Reason | None:
    """Why the actor can't do this to the subject, if an effect says so."""
    return barred(game, verb, actor, subject, rules) or _shielded(game, verb, actor, subject, rules)


def barred(game: Game, verb: Verb, actor: Id, subject: Id, rules: str) -> Reason | None:
    """Only by what is said of the actor."""
    for cant in rules_on(game, actor, Cant) if actor != NOBODY else ():
        if cant.rule.verb is not verb or (cant.cited == DEFENDER_RULE and as_though(game, actor, "it had no defender")):
            continue
        if cant.rule.to is None:
            return cant.reason("{0} can't {verb}", rules, actor, verb=verb)
        if subject != NOBODY and fits(cant.rule.to, subject, cant.context):
            return cant.reason("{0} can't {verb} {1}", rules, actor, subject, verb=verb)
    for limit in rules_on(game, actor, TurnLimit) if actor != NOBODY else ():
        if limit.rule.verb is verb and _times_this_turn(game, verb, actor) >= limit.rule.most:
            return limit.reason("{0} can't {verb} again this turn", rules, actor, verb=verb)
    return None


def _shielded(game: Game, verb: Verb, actor: Id, subject: Id, rules: str) -> Reason | None:
    for immune in rules_on(game, subject, CantBe) if subject != NOBODY else ():
        if immune.rule.verb is not verb or (immune.cited and _disregarded(game, immune, actor, subject)):
            continue
        if immune.rule.by is None:
            return immune.reason("{0} can't be {done}", rules, subject, done=participle(verb))
        if actor != NOBODY and fits(immune.rule.by, actor, immune.context):
            return immune.reason("{0} can't be {done} by {1}", rules, subject, actor, done=participle(verb))
    return None


def _times_this_turn(game: Game, verb: Verb, actor: Id) -> int:
    return sum(event.verb is verb and event.actor == actor and isinstance(event, Move) for event in game.this_turn)


def _disregarded(game: Game, immune: Found[CantBe], actor: Id, subject: Id) -> bool:
    """609.4"""
    for own, other, passive in ((actor, subject, False), (subject, actor, True)):
        for rule, context, _ in rules_on(game, own, Disregards) if own != NOBODY else ():
            relevant = rule.passive == passive and rule.verb is immune.rule.verb and immune.comes_from(rule.keyword)
            if relevant and rule.granted_here:
                relevant = _is_granted_by(game, subject, immune, context.source)
            if relevant and (rule.other is None or (other != NOBODY and fits(rule.other, other, context))):
                return True
    return False


def _is_granted_by(game: Game, entity: Id, immune: Found[CantBe], granter: Id) -> bool:
    place = immune.origin.key[1]
    return any(
        isinstance(record.change, Gain)
        and record.source == granter
        and any(
            ability is game.view(entity).abilities[cast(int, place)]
            for ability in record.result.abilities[-len(record.change.abilities) :]
        )
        for record in game.board.applied.get(entity, ())
    )


def forbidden_event(game: Game, event: Event) -> Reason | None:
    """Why a proposed event can't happen, if an effect says so (614.17)."""
    verb, actor, subject = event.verb, event.actor, event.subject
    if isinstance(event, Move) and event.to is Zone.BATTLEFIELD:
        for barred in rules_on(game, subject, CantEnter):
            return barred.reason("{0} can't enter the battlefield", "614.17", subject)
    if verb is Verb.PUT_COUNTERS and (reason := cant_get_counters(game, subject, event.detail)):
        return reason
    for safe in rules_on(game, actor, CantBeMadeTo) if actor != NOBODY and event.source != NOBODY else ():
        # What is resolving stays on the stack until it has finished (608.2n).
        cause = next((one for one in game.stack[-1:] if _source_of(game, one) == event.source), event.source)
        about = safe.rule.to is None or (subject != NOBODY and fits(safe.rule.to, subject, safe.context.about(actor)))
        if safe.rule.verb is verb and about and fits(safe.rule.cause, cause, safe.context.about(actor)):
            return safe.reason("{1} can't make {0} {verb}", "614.17", actor, event.source, verb=verb)
    return forbidden(game, verb, actor, subject, "614.17")


def _source_of(game: Game, entity: Id) -> Id:
    stacked = game[entity].stacked
    return stacked.frame.source if stacked else entity


def cant_get_counters(game: Game, entity: Id, kind: str) -> Reason | None:
    for found in rules_on(game, entity, CantGetCounters):
        if found.rule.kind in (None, kind):
            return found.reason("{0} can't get {kind} counters", "614.17", entity, kind=kind)
    return None
