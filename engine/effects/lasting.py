"""Creating continuous effects (611.2), and what each change does in its layer."""

from dataclasses import replace

from engine.abilities import actions, changes, filters, flow, patterns, refs, types
from engine.abilities.ability import Keyword
from engine.abilities.cards import Card, Characteristics
from engine.abilities.node import Change, Node, Quantity, Trait, substitute
from engine.abilities.replacements import Prevent, RegenerationShield, Replace
from engine.abilities.terms import Verb, Zone
from engine.game.context import Context, changed, count, known, number, perform, present, present_permanents, select
from engine.game.game import is_player
from engine.game.objects import Id
from engine.game.trace import Name, listed
from engine.game.wording import events as say
from engine.game.wording.nodes import trait_words
from engine.rules.copying import Copied, copy_values
from engine.rules.durations import begin_effect, still_holds
from engine.rules.happen import settle

_UNTIL = {
    "turn": " until end of turn",
    "combat": " until end of combat",
    "next turn begins": " until its controller's next turn",
}


def _fixed(trait: Trait, entity: Id, context: Context) -> Trait | None:
    """608.2h: numbers, players and copiable values are determined once, as the effect begins."""
    if isinstance(trait, changes.BecomeCopy):
        originals = known(trait.copy.original, context)
        own = context.game.copiable(entity)
        return Copied(Card((copy_values(trait.copy, originals[0], own, context),))) if originals else None
    if isinstance(trait, changes.Control):
        return changes.Control(refs.Exactly(tuple(select(trait.player, context))))
    if isinstance(trait, Change):
        return substitute(trait, lambda node: number(node, context) if isinstance(node, Quantity) else None)
    if (
        isinstance(trait, Replace)
        and isinstance(trait.rewrite, Prevent)
        and trait.rewrite.shield
        and trait.rewrite.amount is not None
    ):
        trait = replace(trait, rewrite=replace(trait.rewrite, amount=count(trait.rewrite.amount, context)))

    def chosen_now(node: Node) -> Node | None:
        return refs.Exactly(tuple(select(node, context))) if isinstance(node, refs.Choose) else None

    return substitute(trait, chosen_now)


def _affected(effect: flow.Apply, context: Context) -> list[Id]:
    game = context.game
    arriving = (
        [one for one in select(effect.subject, context) if one in game.arriving] if effect.subject == refs.THIS else []
    )
    things = arriving or present(effect.subject, context)
    if isinstance(effect.subject, refs.This | refs.Bound | refs.Host) and all(
        isinstance(trait, changes.Pump) for trait in effect.traits
    ):
        return [one for one in things if is_player(one) or game[one].zone is Zone.BATTLEFIELD]
    return things


@perform.register
def _apply(effect: flow.Apply, context: Context) -> None:
    game, duration = context.game, effect.duration
    own = [trait for trait in effect.traits if isinstance(trait, Change) or not isinstance(effect.subject, refs.All)]
    things = _affected(effect, context) if own else []
    if duration.whose is not None:
        whose = select(duration.whose, context.about(things[0]) if things else context)
        duration = replace(duration, whose=refs.Exactly(tuple(whose)))
    groups: dict[tuple[Trait, ...], list[Id]] = {}
    for entity in things:
        inner = context.about(entity) if len(things) > 1 or isinstance(effect.subject, refs.All) else context
        groups.setdefault(tuple(fixed for trait in own if (fixed := _fixed(trait, entity, inner))), []).append(entity)
    for traits, group in groups.items():
        subject = refs.Exactly(tuple(group))
        if still_holds(game, context.frame, subject, duration):  # 611.2b
            _tell(traits, group, duration, context)
            begin_effect(game, context.frame, subject, traits, duration)
    # 611.2c: a change to the rules also reaches objects that come later.
    if rules := tuple(
        fixed for trait in effect.traits if trait not in own and (fixed := _fixed(trait, context.source, context))
    ):
        _tell(rules, [], duration, context)
        begin_effect(game, context.frame, effect.subject, rules, duration)
    settle(game)


def _tell(traits: tuple[Trait, ...], things: list[Id], duration: flow.Duration, context: Context) -> None:
    game, words = context.game, [trait_words(trait) for trait in traits]
    until = _UNTIL.get(duration.ends, "")
    if things and all(words) and not any(map(is_player, things)):
        names = [game.name(one) for one in things]
        what = f"{'each of ' * (len(names) > 1)}{listed(names)} {listed(words)}{until}"
    else:
        what = f"{Name(game.name(context.source)):'s} effect begins{until.replace(' until', ', lasting until')}"
    game.say(say.EFFECT_BEGINS, *things, what=what)


@perform.register
def _regenerate(effect: actions.Regenerate, context: Context) -> None:
    for entity in present_permanents(effect.what, context):
        subject = refs.Exactly((entity,))
        shield = Replace(patterns.Does(Verb.DESTROY, subject=filters.Is(subject)), RegenerationShield(), once=True)
        context.game.say(
            say.EFFECT_BEGINS, entity, rule="701.19a", what=f"{context.game.name(entity)} gets a regeneration shield"
        )
        begin_effect(context.game, context.frame, subject, (shield,), flow.THIS_TURN)


@changed.register
def _copied(change: Copied, view: Characteristics, context: Context) -> Characteristics:
    return change.values.whole


@changed.register
def _rename(change: changes.Rename, view: Characteristics, context: Context) -> Characteristics:
    return view._replace(name=change.name)


@changed.register
def _add_types(change: changes.AddTypes, view: Characteristics, context: Context) -> Characteristics:
    return view._replace(types=types.consistent(view.types | change.types))


@changed.register
def _remove_types(change: changes.RemoveTypes, view: Characteristics, context: Context) -> Characteristics:
    return view._replace(types=types.consistent(view.types - change.types))


@changed.register
def _set_types(change: changes.SetTypes, view: Characteristics, context: Context) -> Characteristics:
    kept, new = view.types, change.types
    if new & types.CARD_TYPES and not new >= {"Artifact", "Creature"}:  # 205.1a-b
        kept -= types.CARD_TYPES - {"Instant", "Sorcery"}
    for family in types.SUBTYPES_OF.values():
        if new & family:
            kept -= family
    abilities = () if new & types.BASIC_LAND_MANA.keys() else view.abilities  # 305.7
    return view._replace(types=types.consistent(kept | new), abilities=abilities)


@changed.register
def _set_colors(change: changes.SetColors, view: Characteristics, context: Context) -> Characteristics:
    return view._replace(colors=view.colors | change.colors if change.adding else change.colors)


@changed.register
def _gain(change: changes.Gain, view: Characteristics, context: Context) -> Characteristics:
    return view._replace(abilities=view.abilities + change.abilities)


@changed.register
def _lose(change: changes.Lose, view: Characteristics, context: Context) -> Characteristics:
    lost = change.keywords
    return view._replace(
        abilities=tuple(one for one in view.abilities if lost and not (isinstance(one, Keyword) and one.name in lost))
    )


@changed.register
def _set_size(change: changes.SetSize, view: Characteristics, context: Context) -> Characteristics:
    power = view.power if change.power is None else number(change.power, context)
    return view._replace(
        power=power, toughness=view.toughness if change.toughness is None else number(change.toughness, context)
    )


@changed.register
def _pump(change: changes.Pump, view: Characteristics, context: Context) -> Characteristics:
    return view._replace(
        power=view.power + number(change.power, context), toughness=view.toughness + number(change.toughness, context)
    )


@changed.register
def _switch(change: changes.SwitchSize, view: Characteristics, context: Context) -> Characteristics:
    return view._replace(power=view.toughness, toughness=view.power)
