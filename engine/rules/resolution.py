"""Resolving the top of the stack (608)."""

from engine.abilities.ability import Triggered
from engine.abilities.terms import Verb, Zone
from engine.game import limits
from engine.game.choices import Moment
from engine.game.context import Context, in_force, perform
from engine.game.errors import LimitExceeded, Reason
from engine.game.events import Entry
from engine.game.game import Game
from engine.game.objects import Id, Ids, Part, Stacked
from engine.game.wording import stack as say
from engine.rules.casting import AURA_TARGET
from engine.rules.happen import happen
from engine.rules.moving import move
from engine.rules.targets import targets_in, why_not


def resolve_top(game: Game) -> None:
    game.resolutions += 1
    if game.resolutions > limits.RESOLUTIONS:
        raise LimitExceeded(f"More than {limits.RESOLUTIONS:,} spells and abilities would resolve.")
    entity = game.stack[-1]
    stacked = game[entity].stacked
    assert stacked is not None
    context = Context(game, stacked.frame._replace(controller=game.controller(entity)))
    ability = stacked.frame.ability
    if (
        isinstance(ability, Triggered)
        and "delayed" not in stacked.frame.numbers
        and not in_force(ability.only_if, context)
    ):
        game.say(say.STARTS_TO_RESOLVE, entity)
        game.say(say.IF_NOW_FALSE, entity)
        _leave_stack(game, entity, Verb.MOVE)
        return
    parts, illegal = _recheck_targets(stacked, context)
    fizzles = bool(illegal) and not any(targets for part in parts for targets in part.targets.values())
    with game.because(game.say(say.STARTS_TO_RESOLVE if fizzles else say.RESOLVES, entity)):
        for target, reason in illegal.items():
            game.say(say.ILLEGAL_TARGET, target, reason=reason.text)
        if fizzles:
            game.say(say.FIZZLES, entity)
            _leave_stack(game, entity, Verb.MOVE)
            return
        game.players.observe(Moment.RESOLVING, entity)
        if stacked.kind == "spell" and game.view(entity).is_permanent:
            _become_permanent(game, entity, parts)
        else:
            _follow_instructions(context, parts)
        _leave_stack(game, entity, Verb.RESOLVE)


def _recheck_targets(stacked: Stacked, context: Context) -> tuple[list[Part], dict[Id, Reason]]:
    """608.2b: the parts with only their legal targets, and why the others aren't."""
    parts: list[Part] = []
    illegal: dict[Id, Reason] = {}
    for part in stacked.parts:
        legal: dict[str, Ids] = {}
        earlier: Ids = ()
        for name, chosen in part.targets.items():
            context.name(name, chosen)
        for target, _ in targets_in(part.effect, context):
            if target.name not in legal:
                chosen = part.targets.get(target.name, ())
                failed = {one: reason for one in chosen if (reason := why_not(target, one, context, earlier))}
                legal[target.name] = tuple(one for one in chosen if one not in failed)
                earlier, illegal = earlier + chosen, illegal | failed
        parts.append(part._replace(targets=legal))
    return parts, illegal


def _follow_instructions(context: Context, parts: list[Part]) -> None:
    for part in parts:
        for name, targets in part.targets.items():
            context.name(name, targets)
        shares: dict[object, int] = {("share", target): share for target, share in part.shares.items()}
        context.frame = context.frame._replace(numbers={**context.frame.numbers, **shares})
        perform(part.effect, context)


def _become_permanent(game: Game, spell: Id, parts: list[Part]) -> None:
    """608.3"""
    thing = game[spell]
    host = next((target for part in parts for target in part.targets.get(AURA_TARGET, ())), None)
    entry = Entry(
        game.controller(spell), face=thing.face, face_down=thing.face_down, attached_to=host, copied=thing.copied
    )
    happen(game, [move(game, spell, Zone.BATTLEFIELD, Verb.RESOLVE, entry.controller, entry)])


def _leave_stack(game: Game, entity: Id, verb: Verb) -> None:
    """608.2n"""
    if game.exists(entity):
        happen(game, [move(game, entity, Zone.OUTSIDE if game[entity].is_ability else Zone.GRAVEYARD, verb)])
