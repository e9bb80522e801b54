"""Copiable values (707)."""

from engine.abilities import changes, types
from engine.abilities.ability import Static
from engine.abilities.actions import CopyOf
from engine.abilities.cards import Card, Characteristics
from engine.abilities.node import Change
from engine.abilities.terms import Aspect, Layer
from engine.game.context import Context, changed
from engine.game.objects import Id


class Copied(Change):
    """A copy effect whose values were fixed when it began (707.2b)."""

    values: Card
    layer, writes = Layer.COPY, frozenset(Aspect)


def copy_values(copy: CopyOf, original: Id, own: Characteristics, context: Context) -> Characteristics:
    """The original's copiable values with the exceptions made (707.9). `own` is what the copy was before."""
    values = context.game.copiable(original)
    for exception in copy.exceptions:
        match exception:
            case changes.Keep("colors"):
                values = values._replace(colors=own.colors)
            case changes.Keep("name"):
                values = values._replace(name=own.name)
            case changes.Keep("this ability") if context.frame.ability:
                values = values._replace(abilities=(*values.abilities, context.frame.ability))
            case changes.SetSize():
                # 707.9d: the ability that defined the overridden value isn't copied.
                kept = (
                    one for one in values.abilities if not (isinstance(one, Static) and Layer.DEFINE_PT in one.layers)
                )
                values = changed(exception, values._replace(abilities=tuple(kept)), context)
            case _:
                values = changed(exception, values, context)
    return values._replace(types=types.consistent(values.types))
