"""Taking on part of another object, or the size of several."""

from engine.abilities import amounts, changes, filters, flow, refs
from engine.abilities.likenesses import Copiable, CreatureTypesOf, ExchangeText, FullTextOf, LastExiledCreature
from engine.oracle.phrases import action, clause, condition, granted, noun, objects, predicate, sentence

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


sentence.add(
    "~ 's power becomes the total power of $ and its toughness becomes their total toughness",
    lambda what: flow.Apply(
        refs.THIS, (Copiable((changes.SetSize(amounts.StatOf(what, "power"), amounts.StatOf(what, "toughness")),)),)
    ),
    objects,
)
