"""Copiable values (707)."""

from collections.abc import Iterator

from engine.abilities import changes, types
from engine.abilities.ability import Static, expand
from engine.abilities.actions import CopyOf, Counters
from engine.abilities.cards import Card, Characteristics
from engine.abilities.node import Ability, Change
from engine.abilities.terms import Aspect, Layer
from engine.game.context import Context, changed, fits
from engine.game.objects import NOBODY, Id


class Copied(Change):
    """A copy effect whose values were fixed when it began (707.2b)."""

    values: Card
    layer, writes = Layer.COPY, frozenset(Aspect)


def copy_values(copy: CopyOf, original: Id, own: Characteristics, context: Context) -> Characteristics:
    """The original's copiable values with the exceptions made (707.9). `own` is what the copy was before."""
    values = context.game.copiable(original)
    for exception in _exceptions(copy, values, original, context):
        match exception:
            case changes.AlsoEntersWith():
                pass  # See `copy_counters`.
            case changes.NoManaCost():
                values = values._replace(mana_cost=None)
            case changes.Keep("other abilities"):
                others = (one for one in own.abilities if one is not context.frame.ability)
                values = values._replace(abilities=(*values.abilities, *others))
            case changes.Keep("colors"):
                values = _undefined(values, Layer.COLOR)._replace(colors=own.colors)
            case changes.Keep("name"):
                values = values._replace(name=own.name)
            case changes.Keep("this ability") if context.frame.ability:
                values = values._replace(abilities=(*values.abilities, context.frame.ability))
            case changes.SetSize():
                values = changed(exception, _undefined(values, Layer.DEFINE_PT), context)
            case changes.SetColors(adding=False):
                values = changed(exception, _undefined(values, Layer.COLOR), context)
            case changes.SetTypes(words) if words & types.CREATURE_TYPES:
                values = changed(exception, _undefined(values, Layer.TYPE), context)
            case _:
                values = changed(exception, values, context)
    return values._replace(types=types.consistent(values.types))


def copy_counters(
    copy: CopyOf, values: Characteristics, original: Id = NOBODY, context: Context | None = None
) -> list[Counters]:
    """The additional counters that a copy with these values enters with (707.9e)."""
    exceptions = _exceptions(copy, values, original, context)
    return [one.counters for one in exceptions if isinstance(one, changes.AlsoEntersWith)]


def _exceptions(copy: CopyOf, values: Characteristics, original: Id, context: Context | None) -> Iterator[Change]:
    """707.9f"""
    added = (one.types for one in copy.exceptions if isinstance(one, changes.AddTypes))
    words = values.types.union(*added)
    for exception in copy.exceptions:
        if isinstance(exception, changes.IfOriginal):
            yield from exception.exceptions if context and fits(exception.test, original, context) else ()
        elif not isinstance(exception, changes.IfCopyIs):
            yield exception
        elif exception.type in words:
            yield from exception.exceptions


def _undefined(values: Characteristics, layer: Layer) -> Characteristics:
    """707.9d: an ability that defines an overridden value isn't copied."""

    def defines(ability: Ability) -> bool:
        return any(isinstance(one, Static) and one.defining and layer in one.layers for one in expand([ability]))

    return values._replace(abilities=tuple(one for one in values.abilities if not defines(one)))
