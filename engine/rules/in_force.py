"""The queries through which the rules consult permissions, restrictions and requirements (613.11)."""

from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar, cast

from engine.abilities.node import RuleChange
from engine.abilities.rule_changes import AsThough, Cant, CantBe
from engine.abilities.terms import Verb
from engine.game.board import InForce
from engine.game.context import Context, fits, in_force, includes
from engine.game.errors import Reason
from engine.game.game import Game
from engine.game.objects import NOBODY, Id
from engine.game.wording.nodes import participle

R = TypeVar("R", bound=RuleChange)
DEFENDER_RULE = "702.3"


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

    def reason(self, template: str, rules: str, *about: Id, timing: bool = False, **words: object) -> Reason:
        """A reason that ends by naming where the rule comes from."""
        game, source = self.context.game, self.context.source
        why = (
            f"{game.name(source)} has {self.text.lower()}" if self.cited else f"{game.name(source)} says “{self.text}”"
        )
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
        context = Context(game, origin.frame)
        if includes(origin.subject, entity, context) and in_force(origin.only_if, context := context.about(entity)):
            found.append(Found(cast(R, origin.rule), context, origin))
    return found


def as_though(game: Game, entity: Id, what: str) -> bool:
    return any(found.rule.what == what for found in rules_on(game, entity, AsThough))


def forbidden(game: Game, verb: Verb, actor: Id, subject: Id = NOBODY, rules: str = "101.2") -> Reason | None:
    """Why the actor can't do this to the subject, if an effect says so."""
    for cant in rules_on(game, actor, Cant) if actor != NOBODY else ():
        if cant.rule.verb is not verb or (cant.cited == DEFENDER_RULE and as_though(game, actor, "it had no defender")):
            continue
        if cant.rule.to is None:
            return cant.reason("{0} can't {verb}", rules, actor, verb=verb)
        if subject != NOBODY and fits(cant.rule.to, subject, cant.context):
            return cant.reason("{0} can't {verb} {1}", rules, actor, subject, verb=verb)
    for immune in rules_on(game, subject, CantBe) if subject != NOBODY else ():
        if immune.rule.verb is not verb:
            continue
        if immune.rule.by is None:
            return immune.reason("{0} can't be {done}", rules, subject, done=participle(verb))
        if actor != NOBODY and fits(immune.rule.by, actor, immune.context):
            return immune.reason("{0} can't be {done} by {1}", rules, subject, actor, done=participle(verb))
    return None
