"""Choosing and counting by the words of a type line."""

from engine.abilities import filters, refs
from engine.abilities.type_lines import OneOfEachType, TypeWords
from engine.game.context import Context, known, number, perform, select


@perform.register
def _one_of_each(effect: OneOfEachType, context: Context) -> None:
    context.harmful = True
    choices = (refs.Choose(filters.every(effect.kind, filters.HasType(word))) for word in effect.types)
    context.name(effect.name, dict.fromkeys(one for choice in choices for one in select(choice, context)))


@number.register
def _type_words(amount: TypeWords, context: Context) -> int:
    return sum(len(context.game.view(one).types) for one in known(amount.what, context))
