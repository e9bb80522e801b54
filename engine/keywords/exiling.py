"""Keywords that hold a card in exile."""

from engine.abilities import actions, conditions, filters, flow, patterns, refs
from engine.abilities.ability import Keyword, Triggered
from engine.abilities.filters import every
from engine.abilities.node import Amount, Filter
from engine.abilities.piles import IN_PILE, REST
from engine.abilities.terms import Zone
from engine.keywords.table import Meaning, keyword, numbered


@numbered("hideaway", "702.75")
def hideaway(count: Amount) -> Meaning:
    hide = flow.then(
        actions.Select(refs.TopCards(refs.YOU, count)),
        actions.Put(refs.Choose(IN_PILE), Zone.EXILE, actions.Arrival(face_down=True)),
        actions.Put(REST, Zone.LIBRARY, position=-1, random_order=True),
    )
    return (Triggered(patterns.enters(), hide),)


def champion(kind: Filter) -> Keyword:
    exile = actions.Put(refs.Choose(every(kind, filters.YOURS, filters.OTHER)), Zone.EXILE)
    back = actions.Put(refs.Linked("exiled"), Zone.BATTLEFIELD, actions.Arrival(under_owner=True))
    keep = flow.then(flow.May(exile), flow.If(conditions.Untrue(conditions.DID), actions.Sacrifice(refs.THIS)))
    return keyword("champion", "702.72", Triggered(patterns.enters(), keep), Triggered(patterns.leaves(), back))
