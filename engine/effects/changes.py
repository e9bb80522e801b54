"""What each change does to an object's characteristics, in its layer."""

from dataclasses import replace
from functools import lru_cache

from engine.abilities import changes, filters, types
from engine.abilities.ability import Activated, Keyword, Triggered, expand
from engine.abilities.cards import Characteristics
from engine.abilities.changes import CreatureTypesOf
from engine.abilities.node import Ability, Change, Node, map_children, walk
from engine.abilities.terms import Layer
from engine.effects.filtering import COMPARE, stat_of
from engine.game.context import Context, changed, fits, known, number
from engine.game.game import Game, is_player
from engine.game.objects import Id
from engine.rules.copying import Copied

_BASE_LAYERS = (Layer.DEFINE_PT, Layer.SET_PT)
_CHOICES = ("color", "type", "name")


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
    if new & types.CARD_TYPES and (change.only or not new >= {"Artifact", "Creature"}):  # 205.1a-b
        kept -= types.CARD_TYPES - {"Instant", "Sorcery"}
    for family in types.SUBTYPES_OF.values():
        if new & family:
            kept -= family
    result = types.consistent(kept | new)
    abilities = () if result & new & types.BASIC_LAND_MANA.keys() else view.abilities  # 305.7
    return view._replace(types=result, abilities=abilities)


def as_chosen(change: changes.ChosenType | changes.ChosenColor, context: Context) -> Change | None:
    """The change with the chosen word filled in, if one was chosen."""
    word = context.game.state.chosen.get(
        (context.source, "type" if isinstance(change, changes.ChosenType) else "color")
    )
    if word is None:
        return None
    if isinstance(change, changes.ChosenColor):
        return changes.SetColors(frozenset(word.split(" and ")), change.adding)
    return changes.AddTypes(frozenset({word})) if change.adding else changes.SetTypes(frozenset({word}))


@changed.register(changes.ChosenType)
@changed.register(changes.ChosenColor)
def _chosen(
    change: changes.ChosenType | changes.ChosenColor, view: Characteristics, context: Context
) -> Characteristics:
    filled = as_chosen(change, context)
    return changed(filled, view, context) if filled else view


@changed.register
def _set_colors(change: changes.SetColors, view: Characteristics, context: Context) -> Characteristics:
    return view._replace(colors=view.colors | change.colors if change.adding else change.colors)


def choices_of(context: Context) -> tuple[str | None, ...]:
    return tuple(context.game.state.chosen.get((context.source, kind)) for kind in _CHOICES)


@lru_cache(maxsize=2000)
def mentions_a_choice(node: Node) -> bool:
    return any(isinstance(part, filters.HasChosen) for part in walk(node, stop=()))


@lru_cache(maxsize=2000)
def with_choices(node: Node, words: tuple[str | None, ...]) -> Node:
    """ "The chosen colour" in a granted ability is the granter's choice, not the recipient's (607.2d)."""
    if isinstance(node, filters.HasChosen) and node.kind in _CHOICES and (word := words[_CHOICES.index(node.kind)]):
        return {"color": filters.HasColor, "type": filters.HasType, "name": filters.Named}[node.kind](word)
    return map_children(node, lambda part: with_choices(part, words))


@changed.register
def _gain(change: changes.Gain, view: Characteristics, context: Context) -> Characteristics:
    if mentions_a_choice(change) and isinstance(filled := with_choices(change, choices_of(context)), changes.Gain):
        change = filled
    return view._replace(abilities=view.abilities + change.abilities)


def _once_a_turn(ability: Ability) -> Ability:
    if isinstance(ability, Keyword):
        return replace(ability, abilities=tuple(map(_once_a_turn, ability.abilities)))
    return replace(ability, per_turn=1) if isinstance(ability, Activated) else ability


def abilities_taken(change: changes.GainFrom, context: Context) -> tuple[Ability, ...]:
    def of_kind(ability: Ability, kind: str) -> bool:
        if kind == "triggered":
            return isinstance(ability, Triggered)
        if kind in ("activated", "loyalty"):
            return any(
                isinstance(one, Activated) and (kind != "loyalty" or one.is_loyalty) for one in expand([ability])
            )
        return is_keyword(ability, kind)

    found = [
        ability
        for other in known(change.others, context)
        for ability in context.game.view(other).abilities
        if any(of_kind(ability, kind) for kind in change.kinds)
    ]
    if change.once_a_turn:
        found = [_once_a_turn(one) for one in found]
    # Several instances of a keyword among them give just one.
    return tuple(one for place, one in enumerate(found) if not isinstance(one, Keyword) or one not in found[:place])


@changed.register
def _gain_from(change: changes.GainFrom, view: Characteristics, context: Context) -> Characteristics:
    return view._replace(abilities=view.abilities + abilities_taken(change, context))


def is_keyword(ability: Ability, name: str) -> bool:
    return isinstance(ability, Keyword) and (ability.name == name or (name == "landwalk" and ability.rule == "702.14"))


@changed.register
def _lose(change: changes.Lose, view: Characteristics, context: Context) -> Characteristics:
    lost = change.keywords
    kept = (one for one in view.abilities if lost and not any(is_keyword(one, name) for name in lost))
    return view._replace(abilities=tuple(kept))


@changed.register
def _lose_this(change: changes.LoseThisAbility, view: Characteristics, context: Context) -> Characteristics:
    return view._replace(abilities=tuple(one for one in view.abilities if one != context.frame.ability))


@changed.register
def _keep_mana(change: changes.LoseAllButMana, view: Characteristics, context: Context) -> Characteristics:
    kept = (one for one in view.abilities if isinstance(one, Activated | Triggered) and one.is_mana)
    return view._replace(abilities=tuple(kept))


@changed.register
def _set_size(change: changes.SetSize, view: Characteristics, context: Context) -> Characteristics:
    power = view.power if change.power is None else number(change.power, context)
    return view._replace(
        power=power, toughness=view.toughness if change.toughness is None else number(change.toughness, context)
    )


@changed.register
def _pump(change: changes.Pump, view: Characteristics, context: Context) -> Characteristics:
    power = number(change.power, context)
    toughness = power if change.toughness == change.power else number(change.toughness, context)
    return view._replace(power=view.power + power, toughness=view.toughness + toughness)


@changed.register
def _switch(change: changes.SwitchSize, view: Characteristics, context: Context) -> Characteristics:
    return view._replace(power=view.toughness, toughness=view.power)


def _base(game: Game, entity: Id, stat: str) -> int:
    if entity not in game.state.objects and entity in game.state.last_known:
        base = game.copiable(entity)
    else:
        records = [one for one in game.board.applied.get(entity, ()) if one.change.layer in _BASE_LAYERS]
        base = records[-1].result if records else game.copiable(entity)
    return base.power if stat == "power" else base.toughness


@number.register
def _base_size(amount: changes.BaseSize, context: Context) -> int:
    return sum(_base(context.game, one, amount.stat) for one in known(amount.what, context))


@fits.register
def _has_base_size(wanted: changes.HasBaseSize, entity: Id, context: Context) -> bool:
    if is_player(entity):
        return False
    other = stat_of(context.game, entity, wanted.stat) if wanted.amount is None else number(wanted.amount, context)
    return COMPARE[wanted.comparison](_base(context.game, entity, wanted.stat), other)


@changed.register
def _creature_types(change: CreatureTypesOf, view: Characteristics, context: Context) -> Characteristics:
    for other in known(change.other, context):
        theirs = context.game.view(other).types & types.CREATURE_TYPES
        return view._replace(types=types.consistent(view.types - types.CREATURE_TYPES | theirs))
    return view
