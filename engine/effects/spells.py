"""Countering and copying spells and abilities, and changing their targets."""

from collections.abc import Iterator

from engine.abilities import actions, changes, refs
from engine.abilities.ability import SpellAbility, expand
from engine.abilities.actions.spells import THE_COPIES, ChangeTargets
from engine.abilities.cards import BOTH_HALVES, Card, Characteristics
from engine.abilities.node import Effect
from engine.abilities.rule_changes.casting import MoreCopies
from engine.abilities.terms import Verb, Zone
from engine.effects.control_flow import repeats
from engine.effects.zones import entry_for
from engine.game import ask
from engine.game.choices import Topic
from engine.game.context import Context, count, fits, known, perform, possible, present, propose
from engine.game.errors import Unsupported
from engine.game.event import Event
from engine.game.game import Game, is_player
from engine.game.objects import Casting, Id, Stacked
from engine.game.wording import stack as say
from engine.keywords.alternative_costs import BESTOWED
from engine.rules import announcing, permission
from engine.rules.copying import copy_values
from engine.rules.happen import do
from engine.rules.in_force import rules_on
from engine.rules.moving import move
from engine.rules.targets import legal_targets, targets_in

Slot = tuple[int, str, int]
"""One target: its part, its instance of the word, and its place among those."""


@propose.register
def _counter(effect: actions.Counter, context: Context) -> list[Event]:
    game = context.game
    spells = [one for one in present(effect.what, context) if one in game.stack]
    entry = entry_for(effect.how, context)
    return [
        move(game, one, effect.to, Verb.COUNTER, context.actor, entry, effect.position)
        if effect.only is None or fits(effect.only, one, context)
        else move(game, one, Zone.GRAVEYARD, Verb.COUNTER, context.actor)
        for one in spells
    ]


def _originals(effect: actions.Copy, context: Context) -> list[Id]:
    """A card that this effect took from the battlefield is copied where it is now."""
    game = context.game
    found = [one for one in known(effect.what, context) if not is_player(one)]
    return [one if game[one].stacked else context.trail(one)[-1] for one in found]


@possible.register
def _copy_possible(effect: actions.Copy, context: Context) -> bool:
    """707.10: a spell that has left the stack is copied as it last was."""
    return isinstance(effect.what, refs.Choose) or bool(_originals(effect, Context(context.game, context.frame)))


@perform.register
def _copy(effect: actions.Copy, context: Context) -> None:
    game, copies = context.game, []
    for original in _originals(effect, context):
        if not game[original].stacked:
            for _ in repeats(count(effect.times, context) * game.exists(original)):
                game.say(say.COPIES, context.actor, original, rule="707.12")
                copies.append(copy_card(game, original, context.actor, game[original].zone))
            continue
        aims = [(target, effect.new_targets) for target in _aims(effect, original, context)]
        if aims and not game[original].is_ability:
            aims += [(None, True) for _ in rules_on(game, context.actor, MoreCopies)]
        for target, new_targets in aims:
            copy = _copy_on_stack(original, effect, context)
            copying = game.say(say.COPIES, context.actor, original, copy)
            if target is not None:
                _aim_all(game, copy, target)
            elif new_targets and _stacked(game, copy).targets:
                action = f"choose new targets for {game.name(copy)}"
                if ask.yes_or_no(game, context.actor, action, copy, False, words=("object",)):
                    choose_new_targets(copy, context.actor, context)
            copied = Event(verb=Verb.COPY, actor=context.actor, subject=copy)
            with game.because(copying):
                do(context, [copied, *announcing.targeting(game, copy)[1]])
            copies.append(copy)
    context.name(effect.name, copies)
    context.name(THE_COPIES.name, (*context.frame.named.get(THE_COPIES.name, ()), *copies))


def _aims(effect: actions.Copy, original: Id, context: Context) -> list[Id | None]:
    """For each copy, what it must target, if anything (707.10d-e)."""
    game = context.game
    if effect.target is None and effect.for_each_target is None:
        return [None for _ in repeats(count(effect.times, context))]
    with game.trying():
        trial = _copy_on_stack(original, effect, context)
        each = [legal for _, legal, _ in _slots(game, trial)]
    legal = [one for one in (each[0] if each else ()) if all(one in others for others in each)]
    if effect.target is not None:
        return [one for one in present(effect.target, context) if one in legal]
    wanted, aimed = effect.for_each_target, _stacked(game, original).targets
    return [one for one in legal if one not in aimed and wanted and fits(wanted, one, context)]


def copy_card(game: Game, original: Id, player: Id, zone: Zone) -> Id:
    """707.12"""
    copy = game.create(game[original].card, player, zone)
    game.put(copy._replace(copy=True))
    return copy.id


def _stacked(game: Game, entity: Id) -> Stacked:
    stacked = game[entity].stacked
    assert stacked is not None
    return stacked


def _copy_on_stack(original: Id, effect: actions.Copy, context: Context) -> Id:
    """707.10: with its modes, targets, X and paid costs, but it isn't cast and no mana was spent on it."""
    game, player, thing = context.game, context.actor, context.game[original]
    if any(isinstance(one.change, changes.Reword) for one in game.board.applied.get(original, ())):
        raise Unsupported(thing.card.name, "Copying it after its text has been changed")
    stacked, values = _stacked(game, original), None if thing.face_down else thing.copied
    if effect.exceptions:
        values = copy_values(actions.CopyOf(effect.what, effect.exceptions), original, thing.printed, context)
        gone = _spell_effects(thing.printed) - _spell_effects(values)
        stacked = stacked._replace(parts=tuple(part for part in stacked.parts if part.effect not in gone))
    copy = game.create(Card((game.copiable(original),)) if thing.face_down else thing.card, player, Zone.STACK)
    source = stacked.frame.source if thing.is_ability else copy.id
    frame = stacked.frame._replace(source=source, controller=player, stack_id=copy.id)
    how = thing.casting
    game.put(
        copy._replace(
            copy=True,
            face=BOTH_HALVES if thing.face_down else thing.face,
            copied=values,
            casting=how
            and Casting(
                paid=tuple(one for one in how.paid if one != "main phase"), x=how.x, spent=(), promised=how.promised
            ),
            stacked=stacked._replace(frame=frame),
        )
    )
    if how and BESTOWED.name in how.paid:  # 702.103c
        permission.begin_traits(game, frame, [BESTOWED])
    return copy.id


def _spell_effects(values: Characteristics) -> set[Effect]:
    return {ability.effect for ability in expand(values.abilities) if isinstance(ability, SpellAbility)}


def _slots(game: Game, entity: Id) -> Iterator[tuple[Slot, list[Id], bool]]:
    """Each target, what it could legally be, and whether it looks bad to be it. Changes meanwhile are seen."""
    own = Context(game, _stacked(game, entity).frame._replace(controller=game.controller(entity)))
    for index in range(len(_stacked(game, entity).parts)):
        earlier: tuple[Id, ...] = ()
        words = {
            one.name: (one, harmful) for one, harmful in targets_in(_stacked(game, entity).parts[index].effect, own)
        }
        for name, (target, harmful) in words.items():
            for place in range(len(_stacked(game, entity).parts[index].targets.get(name, ()))):
                chosen = _stacked(game, entity).parts[index].targets[name]
                others = chosen[:place] + chosen[place + 1 :]
                legal = [one for one in legal_targets(target, own, earlier) if one not in others]
                yield (index, name, place), legal, harmful
            chosen = _stacked(game, entity).parts[index].targets.get(name, ())
            own.name(name, chosen)
            earlier += chosen


def _target_at(game: Game, entity: Id, slot: Slot) -> Id:
    return _stacked(game, entity).parts[slot[0]].targets[slot[1]][slot[2]]


def _aim(game: Game, entity: Id, slot: Slot, new: Id) -> None:
    """115.7f: a share of a division goes with its target."""
    stacked, old = _stacked(game, entity), _target_at(game, entity, slot)
    index, name, place = slot
    part = stacked.parts[index]
    chosen = (*part.targets[name][:place], new, *part.targets[name][place + 1 :])
    shares = {new if one == old else one: share for one, share in part.shares.items()}
    parts = list(stacked.parts)
    parts[index] = part._replace(targets={**part.targets, name: chosen}, shares=shares)
    frame = stacked.frame._replace(named={**stacked.frame.named, name: chosen})
    game.put(game[entity]._replace(stacked=stacked._replace(frame=frame, parts=tuple(parts))))


def _aim_all(game: Game, entity: Id, new: Id) -> None:
    for slot, _, _ in _slots(game, entity):
        _aim(game, entity, slot, new)


def _choose_target(game: Game, player: Id, entity: Id, options: list[Id]) -> Id:
    return ask.some(game, player, f"as the target of {game.name(entity)}", options, source=entity, topic=Topic.TARGET)[
        0
    ]


def choose_new_targets(entity: Id, player: Id, context: Context) -> None:
    """115.7d: any target may be left as it is, even an illegal one."""
    game = context.game
    for slot, legal, harmful in _slots(game, entity):
        old = _target_at(game, entity, slot)
        others = ask.sensibly_ordered(game, player, [one for one in legal if one != old], harmful)
        _aim(game, entity, slot, _choose_target(game, player, entity, [*others, old]))


def _change_one(effect: ChangeTargets, entity: Id, context: Context) -> None:
    """115.7a-b: with no other legal target, it is unchanged."""
    game, player = context.game, context.actor
    wanted = None if effect.to is None else present(effect.to, context)
    slots = [
        (slot, others, harmful)
        for slot, legal, harmful in _slots(game, entity)
        if (others := [one for one in legal if one != _target_at(game, entity, slot) and one in (wanted or legal)])
    ]
    if not slots or wanted == []:
        return
    olds = [_target_at(game, entity, slot) for slot, _, _ in slots]
    old = ask.some(game, player, "as the target to change", olds, source=context.source)[0] if olds[1:] else olds[0]
    slot, others, harmful = slots[olds.index(old)]
    options = ask.sensibly_ordered(game, player, others, harmful)
    _aim(game, entity, slot, others[0] if wanted else _choose_target(game, player, entity, options))


@perform.register
def _change_targets(effect: ChangeTargets, context: Context) -> None:
    game = context.game
    for entity in [one for one in present(effect.what, context) if one in game.stack]:
        before = _stacked(game, entity).targets
        if effect.every:
            choose_new_targets(entity, context.actor, context)
        else:
            _change_one(effect, entity, context)
        words, targeted = announcing.targeting(game, entity, changed=True)
        if _stacked(game, entity).targets == before:
            game.say(say.SAME_TARGETS, entity)
            continue
        game.say(say.NEW_TARGETS, entity, how=words.removeprefix(", "))
        do(context, [event for event in targeted if event.subject not in before])
