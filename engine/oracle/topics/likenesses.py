"""Taking on part of another object, and as-enters choices of size."""

from engine.abilities import amounts, changes, filters, flow, refs
from engine.abilities.likenesses import Copiable, CreatureTypesOf, ExchangeText, FullTextOf, LastExiledCreature
from engine.abilities.node import Effect
from engine.oracle.grammar import Rule, list_of, mapped
from engine.oracle.phrases import Traits, action, clause, condition, granted, noun, objects, predicate, sentence
from engine.oracle.topics.characteristics import one_of
from engine.oracle.topics.forms import Changes, new_form
from engine.oracle.topics.tokens import size

predicate.add(
    "has the full text of $ and has the text $", lambda other, also: (FullTextOf(other, also),), objects, granted
)
clause.add(
    "for as long as $ , exchange the text boxes of $", lambda test, what: ExchangeText(what, test), condition, objects
)
action.add(
    "exchange (its|his|her) text box and another $ 's",
    lambda other: ExchangeText(refs.Several((refs.THIS, refs.Choose(filters.every(other.filter, filters.OTHER))))),
    noun,
)

_LAST = LastExiledCreature()
predicate.means(
    "has the power , toughness , and creature types of the last creature card exiled with (it|~) "
    ". it's still a shapeshifter",
    (
        CreatureTypesOf(_LAST),
        changes.AddTypes(frozenset({"Shapeshifter"})),
        changes.SetSize(amounts.StatOf(_LAST, "power"), amounts.StatOf(_LAST, "toughness")),
    ),
)


def _size_words(found: Changes) -> str | None:
    return next((f"{one.power}/{one.toughness}" for one in found if isinstance(one, changes.SetSize)), None)


def _keeping_types(found: Changes) -> Traits:
    """Naming "creature" here only carries the size."""
    added = (changes.AddTypes(one.types) if isinstance(one, changes.SetTypes) else one for one in found)
    return (Copiable(tuple(added)),)


def _sized_by_choice(shapes: tuple[Changes, ...]) -> Effect | None:
    options = [(label, _keeping_types(one)) for one in shapes if (label := _size_words(one))]
    return flow.Apply(refs.THIS, one_of(*options)) if len(options) == len(shapes) else None


_shape: Rule[Changes] = mapped("$", lambda stats: (changes.SetSize(*stats),), size)
_shape.include(new_form)
clause.add("it becomes your choice of $", _sized_by_choice, list_of(_shape, "or", least=2), penalty=-3)
clause.add(
    "~ enters as $",
    lambda found: flow.Apply(refs.THIS, _keeping_types(found)) if _size_words(found) else None,
    new_form,
    penalty=3,
)
sentence.add(
    "~ 's power becomes the total power of $ and its toughness becomes their total toughness",
    lambda what: flow.Apply(
        refs.THIS, (Copiable((changes.SetSize(amounts.StatOf(what, "power"), amounts.StatOf(what, "toughness")),)),)
    ),
    objects,
)
