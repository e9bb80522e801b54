"""Creating continuous effects (611.2)."""

from dataclasses import replace
from itertools import combinations

from engine.abilities import actions, amounts, changes, filters, flow, refs, types
from engine.abilities.actions.continuous import Confront, EndOwnEffect, EntersAs, Offers
from engine.abilities.cards import Card
from engine.abilities.changes import Copiable
from engine.abilities.durations import NotYet
from engine.abilities.node import Change, Filter, Node, Quantity, Ref, Trait, substitute
from engine.abilities.replacements import Prevent, Replace
from engine.abilities.rule_changes import Way
from engine.abilities.rule_changes.restrictions import Cant, Goaded, IsGoaded, Must, StaysTapped
from engine.abilities.terms import Verb, Zone
from engine.effects.changes import abilities_taken, as_chosen, choices_of, mentions_a_choice, with_choices
from engine.effects.protection import with_qualities_chosen
from engine.game import ask
from engine.game.choices import Option
from engine.game.context import (
    Context,
    Match,
    changed,
    count,
    fits,
    holds,
    known,
    match,
    number,
    perform,
    possible,
    present,
    select,
)
from engine.game.errors import Unsupported
from engine.game.events import Move
from engine.game.game import is_player
from engine.game.objects import Id
from engine.game.trace import Name, listed
from engine.game.wording import events as say
from engine.game.wording.traits import lasting_words, words_for
from engine.rules.copying import Copied, copy_values
from engine.rules.durations import begin_effect, end_effects, still_holds
from engine.rules.happen import settle
from engine.rules.in_force import forbidden, rules_on

_COLOR_SETS = [" and ".join(some) for size in range(1, 6) for some in combinations(types.COLORS, size)]


def _fixed(trait: Trait, entity: Id, context: Context) -> Trait | None:
    """608.2h: numbers, players, choices and copiable values are determined once, as the effect begins."""
    game = context.game
    if isinstance(trait, changes.BecomeCopy):
        originals = known(trait.copy.original, context)
        own = game.copiable(entity)
        if originals and game.copiable(originals[0]).room:
            raise Unsupported(game[context.source].card.name, "Becoming a copy of a Room")
        return Copied(Card((copy_values(trait.copy, originals[0], own, context),))) if originals else None
    if isinstance(trait, Copiable):
        values = game.copiable(entity)
        for change in trait.traits:
            values = changed(change, values, context) if isinstance(change, Change) else values
        return Copied(Card((values,)))
    if isinstance(trait, changes.Control):
        players = [one for one in select(trait.player, context) if not forbidden(game, Verb.GAIN_CONTROL, one, entity)]
        return changes.Control(refs.Exactly(tuple(players))) if players else None
    if isinstance(trait, changes.Multiply):
        view = game.view(entity)
        return changes.Pump(
            number(trait.power, context) * view.power, number(trait.toughness, context) * view.toughness
        )
    if isinstance(trait, changes.GainFrom):
        return changes.Gain(abilities_taken(trait, context))
    if isinstance(trait, changes.ChosenType | changes.ChosenColor):
        return as_chosen(trait, context)
    if mentions_a_choice(trait) and isinstance(filled := with_choices(trait, choices_of(context)), Trait):
        trait = filled
    if isinstance(trait, Change):
        return substitute(trait, lambda node: number(node, context) if isinstance(node, Quantity) else None)
    if (
        isinstance(trait, Replace)
        and isinstance(trait.rewrite, Prevent)
        and trait.rewrite.shield
        and trait.rewrite.amount is not None
    ):
        trait = replace(trait, rewrite=replace(trait.rewrite, amount=count(trait.rewrite.amount, context)))

    def chosen_now(node: Node) -> Node | int | None:
        if isinstance(node, Way):
            return node  # Its costs are chosen as the spell is cast.
        if isinstance(node, amounts.Once) and not isinstance(trait, Replace):
            return number(node, context)
        return refs.Exactly(tuple(select(node, context))) if isinstance(node, refs.Choose) else None

    return substitute(trait, chosen_now)


def _decided(traits: tuple[Trait, ...], context: Context) -> list[Trait]:
    """608.2d: one choice serves all the objects."""
    game, found = context.game, list[Trait]()
    prompt = f"for {game.name(context.source)}"
    for trait in traits:
        if isinstance(trait, changes.YourChoice):
            options = [(Option(one.label, words=(one.label.lower(),)), one.traits) for one in trait.alternatives]
            found += _decided(ask.one_of(game, context.actor, prompt, options, context.source), context)
        elif not isinstance(trait, changes.Asking):
            found.append(trait)
        elif trait.kind == "colors":
            game.state.chosen[context.source, "color"] = ask.word(
                game, context.actor, prompt, _COLOR_SETS, context.source
            )
        else:
            perform(actions.ChooseWord(trait.kind), context)
    return found


def fixed_for(traits: list[Trait], entity: Id, context: Context) -> tuple[Trait, ...]:
    own: list[Trait] = []
    for trait in traits:
        if not isinstance(trait, changes.Provided):
            own.append(trait)
        elif holds(trait.condition, context):
            own += trait.traits
    return tuple(fixed for trait in own if (fixed := _fixed(trait, entity, context)))


def _affected(effect: flow.Apply, context: Context) -> list[Id]:
    game = context.game
    arriving = (
        [one for one in select(effect.subject, context) if one in game.arriving] if effect.subject == refs.THIS else []
    )
    things = arriving or present(effect.subject, context)
    if isinstance(effect.subject, refs.This | refs.Bound | refs.Host) and all(
        isinstance(trait, changes.Pump) for trait in effect.traits
    ):
        return [one for one in things if is_player(one) or game[one].zone is Zone.BATTLEFIELD or one in arriving]
    return things


def _reaches_later_objects(trait: Trait, subject: Node) -> bool:
    """611.2c: a change to the rules does, unless it stands for a designation."""
    if isinstance(trait, Change | changes.Provided | Goaded) or (isinstance(trait, StaysTapped) and not trait.whose):
        return False
    return isinstance(subject, refs.All) or (
        isinstance(subject, refs.Several) and all(isinstance(one, refs.All | refs.You) for one in subject.refs)
    )


def _timed(duration: flow.Duration, entity: Id, context: Context) -> flow.Duration:
    """The duration for one object. "Its controller's next" step follows the object if it changes hands."""
    if isinstance(duration.as_long_as, NotYet):
        return replace(duration, as_long_as=replace(duration.as_long_as, since=len(context.game.state.log)))
    if duration.whose is None:
        return duration
    if duration.whose == refs.ControllerOf(refs.EACH):
        return replace(duration, whose=refs.ControllerOf(refs.Exactly((entity,))))
    return replace(duration, whose=refs.Exactly(tuple(select(duration.whose, context))))


@perform.register
def _apply(effect: flow.Apply, context: Context) -> None:
    effect = with_qualities_chosen(effect, context)
    if effect.subject == refs.THIS and all(
        isinstance(one, Replace) and refs.THIS not in one.below for one in effect.traits
    ):
        effect = replace(effect, subject=refs.YOU)  # 113.7a: the rule doesn't need its source.
    game, subject = context.game, effect.subject
    asks = any(isinstance(node, changes.Asking) for node in effect.below)
    standing = dict(game.state.chosen) if asks else None
    everlasting = all(_reaches_later_objects(trait, subject) for trait in effect.traits)
    things = [] if everlasting else _affected(effect, context)
    if (
        everlasting
        and isinstance(subject, refs.All)
        and refs.Bound(subject.name) in (context.frame.ability or effect).below
    ):
        select(subject, context)  # Later words are about those that there are now.
    traits = _decided(effect.traits, context) if things or everlasting else list(effect.traits)
    rules = [trait for trait in traits if _reaches_later_objects(trait, subject)]
    own = [trait for trait in traits if trait not in rules]
    apart = refs.EACH in effect.duration.below
    groups: dict[tuple[tuple[Trait, ...], flow.Duration, Id | None], list[Id]] = {}
    for entity in things:
        inner = context.about(entity) if len(things) > 1 or isinstance(subject, refs.All) else context
        if fixed := fixed_for(own, entity, inner):
            key = fixed, _timed(effect.duration, entity, inner), entity if apart else None
            groups.setdefault(key, []).append(entity)
    general = fixed_for(rules, context.source, context)
    if standing is not None:
        game.state.chosen = standing
    for (fixed, duration, _), group in groups.items():
        if still_holds(game, context.frame, refs.Exactly(tuple(group)), duration):  # 611.2b
            tell(fixed, group, duration, context)
            begin_effect(game, context.frame, refs.Exactly(tuple(group)), fixed, duration)
    if general:
        if mentions_a_choice(subject) and isinstance(filled := with_choices(subject, choices_of(context)), Ref):
            subject = filled
        duration = _timed(effect.duration, context.source, context)
        tell(general, [], duration, context)
        begin_effect(game, context.frame, subject, general, duration)
    settle(game)


def tell(traits: tuple[Trait, ...], things: list[Id], duration: flow.Duration, context: Context) -> None:
    game, words = context.game, [words_for(trait) for trait in traits]
    until = lasting_words(duration)
    if things and all(words) and not any(map(is_player, things)):
        names = [game.name(one) for one in things]
        what = f"{'each of ' * (len(names) > 1)}{listed(names)} {listed(words)}{until}"
    else:
        what = f"{Name(game.name(context.source)):'s} effect begins{until.replace(' until', ', lasting until')}"
    game.say(say.EFFECT_BEGINS, *things, what=what)


@perform.register
def _confront(effect: Confront, context: Context) -> None:
    other = filters.Is(refs.Exactly(tuple(present(effect.other, context))))
    rule = Must(effect.verb, other) if effect.must else Cant(effect.verb, other)
    perform(flow.Apply(effect.subject, (rule,), effect.duration), context)


@fits.register
def _is_goaded(wanted: IsGoaded, entity: Id, context: Context) -> bool:
    return bool(rules_on(context.game, entity, Goaded))


@perform.register
def _end_own_effect(effect: EndOwnEffect, context: Context) -> None:
    action = context.frame.ability
    end_effects(
        context.game,
        lambda lasting: (
            lasting.frame.source == context.source
            and any(isinstance(trait, Offers) and trait.action == action for trait in lasting.traits)
        ),
    )
    settle(context.game)


@holds.register
def _not_yet(condition: NotYet, context: Context) -> bool:
    events = context.game.state.log[condition.since :]
    return not any(isinstance(match(condition.event, event, context), Match) for event in events)


class _CameAfter(Filter):
    """A new object that a card became after `last` was made."""

    last: Id


@fits.register
def _came_after(wanted: _CameAfter, entity: Id, context: Context) -> bool:
    return entity > wanted.last >= context.game[entity].identity


@possible.register
def _enters_as_possible(effect: EntersAs, context: Context) -> bool:
    return possible(effect.effect, context)


@perform.register
def _enters_as(effect: EntersAs, context: Context) -> None:
    """611.2e: the effect is there first, so that replacement effects and triggers see what enters as changed."""
    game, earlier = context.game, len(context.frame.done)
    traits = fixed_for(list(effect.traits), context.source, context)
    begin_effect(
        game, context.frame, refs.All(filters.every(filters.PERMANENT, _CameAfter(game.state.next_id))), traits
    )
    stamp = game.state.clock
    perform(effect.effect, context)
    game.state.effects = tuple(one for one in game.state.effects if one.timestamp != stamp)
    game.changed()
    moves = context.frame.done[earlier:]
    if entered := [one.new for one in moves if isinstance(one, Move) and game.on_battlefield(one.new)]:
        begin_effect(game, context.frame, refs.Exactly(tuple(entered)), traits)
        tell(traits, entered, flow.FOREVER, context)
