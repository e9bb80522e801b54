"""Resolving the top of the stack (608)."""

from engine.abilities import filters, refs
from engine.abilities.ability import Keyword, Triggered
from engine.abilities.actions.continuous import StillResolves
from engine.abilities.casting import ResolvesIntoGraveyard, StillBestowed, StillExiled
from engine.abilities.changes import Gain
from engine.abilities.flow import Duration
from engine.abilities.node import find
from engine.abilities.piles import OutsideTheGame
from engine.abilities.replacements import Replace
from engine.abilities.rooms import DOORS
from engine.abilities.rule_changes.casting import AfterResolving, EntersAttacking, MayPlay
from engine.abilities.terms import Verb, Zone
from engine.game import ask, limits
from engine.game.choices import Moment, Option
from engine.game.context import Context, Match, in_force, match, perform
from engine.game.errors import Reason
from engine.game.events import Designation, Entry, Shuffle
from engine.game.game import Game
from engine.game.objects import Casting, Frame, Id, Ids, Part, Stacked
from engine.game.wording import stack as say
from engine.rules.casting import AURA_TARGET, MUTATE_TARGET, spell_text
from engine.rules.durations import begin_effect
from engine.rules.happen import happen
from engine.rules.in_force import rules_of, rules_on
from engine.rules.merging import merge
from engine.rules.moving import move
from engine.rules.spell_costs import keep_granted
from engine.rules.targets import targets_in, why_not

NOTHING_OUTSIDE = "Nobody has cards outside the game."
_WHILE_BESTOWED = Duration(as_long_as=StillBestowed())


def resolve_top(game: Game) -> None:
    game.resolutions += 1
    limits.check(resolutions=game.resolutions)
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
    fizzles = fizzles and not any(find(part.effect, StillResolves) for part in parts)
    bestowed = [one for one in game.state.effects if one.frame.source == entity and one.duration == _WHILE_BESTOWED]
    mutating = [part.targets[MUTATE_TARGET.name] for part in parts if MUTATE_TARGET.name in part.targets]
    stopped = fizzles and not (bestowed or mutating)
    with game.because(game.say(say.STARTS_TO_RESOLVE if stopped else say.RESOLVES, entity)):
        for target, reason in illegal.items():
            game.say(say.ILLEGAL_TARGET, target, reason=reason.text)
        if fizzles and bestowed:
            game.state.effects = tuple(one for one in game.state.effects if one not in bestowed)
            game.changed()
            game.say(say.NO_LONGER_BESTOWED, entity)
        elif fizzles and mutating:
            game.say(say.NO_LONGER_MUTATING, entity)
        elif fizzles:
            game.say(say.FIZZLES, entity)
            _leave_stack(game, entity, Verb.MOVE)
            return
        game.players.observe(Moment.RESOLVING, entity)
        if mutating and not fizzles:
            happen(game, [merge(game, entity, mutating[0][0])])
        elif stacked.kind == "spell" and game.view(entity).is_permanent:
            _become_permanent(context, entity, parts)
        else:
            _follow_instructions(context, parts)
        if game.exists(entity) and game[entity].card.layout == "adventure" and game[entity].face == 1:
            _finish_inset_spell(context, entity)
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
    own = context.frame.ability
    by_keyword = {one.effect: one for one in spell_text(context.game, context.frame.stack_id) if one.rule}
    for part in parts:
        context.frame = context.frame._replace(ability=by_keyword.get(part.effect, own))
        for name, targets in part.targets.items():
            context.name(name, targets)
        shares: dict[object, int] = {("share", target): share for target, share in part.shares.items()}
        context.frame = context.frame._replace(numbers={**context.frame.numbers, **shares})
        if find(part.effect, OutsideTheGame):
            context.game.assumed[NOTHING_OUTSIDE] = None
        perform(part.effect, context)


def _another_fate_is_chosen(game: Game, spell: Id, player: Id) -> bool:
    """616.1: rebound, buyback and their kin replace the same event as the rule for an Adventure or Omen."""
    finishing = move(game, spell, Zone.GRAVEYARD, Verb.RESOLVE, player)
    others = [
        (Option(found.text or f"the effect of {game.name(found.context.source)}", words=(found.text.lower(),)), True)
        for found in rules_of(game, Replace)
        if isinstance(found.rule.event, ResolvesIntoGraveyard)
        and isinstance(match(found.rule.event, finishing, found.context), Match)
    ]
    kind = "Omen" if game.is_a(spell, "Omen") else "Adventure"
    own = Option(f"the rule for an {kind}", words=(kind.lower(),)), False
    return bool(others) and ask.one_of(game, player, "to apply first", [own, *others], spell)


def _finish_inset_spell(context: Context, spell: Id) -> None:
    """715.3d, 720.3d"""
    game, player, thing = context.game, context.game.controller(spell), context.game[spell]
    if _another_fate_is_chosen(game, spell, player):
        return
    if "Omen" in thing.printed.types:
        happen(game, [move(game, spell, Zone.LIBRARY, Verb.RESOLVE, player, rule="720.3d")])
        happen(game, [Shuffle(actor=player, subject=thing.owner)])
        return
    moved = move(game, spell, Zone.EXILE, Verb.RESOLVE, player, rule="715.3d")
    happen(game, [moved])
    if game.exists(moved.new) and game[moved.new].zone is Zone.EXILE and not thing.copy:
        card, rule = refs.Exactly((moved.new,)), MayPlay(only=filters.Not(filters.HasType("Adventure")))
        game.say(say.ON_AN_ADVENTURE, player, moved.new)
        begin_effect(game, Frame(moved.new, player), card, (rule,), Duration(as_long_as=StillExiled(card)))


def _keep_granted_keywords(context: Context, spell: Id) -> None:
    """611.3d: a keyword that was granted to the spell and paid for goes on working for the permanent."""
    game = context.game
    paid, own = (game[spell].casting or Casting()).paid, game.copiable(spell).abilities
    carried = [
        ability
        for effect in game.state.effects
        if effect.subject == refs.Exactly((spell,))
        for trait in effect.traits
        if isinstance(trait, Gain)
        for ability in trait.abilities
    ]
    names = [one.name for one in (*own, *carried) if isinstance(one, Keyword)]
    granted = [one for one in game.view(spell).abilities[len(own) :] if isinstance(one, Keyword)]
    keep_granted(game, context.frame, [one for one in granted if paid.count(one.name) > names.count(one.name)][:1])


def _attacked_by_returned(context: Context) -> Id | None:
    """702.190b"""
    gone = (context.game.state.last_known.get(event.subject) for event in context.frame.done)
    return next(
        (one.combat.attackers[one.object.id] for one in gone if one and one.object.id in one.combat.attackers), None
    )


def _become_permanent(context: Context, spell: Id, parts: list[Part]) -> None:
    """608.3"""
    game, thing = context.game, context.game[spell]
    afterwards = rules_on(game, spell, AfterResolving)
    _keep_granted_keywords(context, spell)
    host = next((target for part in parts for target in part.targets.get(AURA_TARGET, ())), None)
    entry = Entry(
        game.controller(spell), face=thing.face, face_down=thing.face_down, attached_to=host, copied=thing.copied
    )
    if rules_on(game, spell, EntersAttacking):
        entry = entry._replace(tapped=True, attacking=True, defender=_attacked_by_returned(context))
    moved = move(game, spell, Zone.BATTLEFIELD, Verb.RESOLVE, entry.controller, entry)
    for key in ("exiled", "convoke"):  # 607.2q, 702.51c
        game.state.linked[moved.new, key] = game.state.linked.get((spell, key), ())
    game.state.chosen.update({(moved.new, kind): word for (of, kind), word in game.state.chosen.items() if of == spell})
    happen(game, [moved])
    if thing.card.is_room and game.on_battlefield(moved.new) and not thing.face_down:
        happen(game, [Designation(actor=entry.controller, subject=moved.new, detail=DOORS[thing.face], rule="709.5d")])
    for found in afterwards if game.exists(moved.new) else ():
        perform(found.rule.effect, Context(game, found.context.frame._replace(source=moved.new)))


def _leave_stack(game: Game, entity: Id, verb: Verb) -> None:
    """608.2n"""
    if game.exists(entity):
        happen(game, [move(game, entity, Zone.OUTSIDE if game[entity].is_ability else Zone.GRAVEYARD, verb)])
