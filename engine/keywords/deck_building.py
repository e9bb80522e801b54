"""Keywords and text that do their work before the game begins (702.124, 702.139, 113.6n)."""

from engine.abilities import actions, filters, flow, keyworded, patterns, refs
from engine.abilities.ability import Keyword, Triggered
from engine.abilities.terms import Zone
from engine.keywords.table import keyword, plain

for _name in ("partner", "choose a background", "doctor's companion"):
    plain(_name, "702.124")(tuple)

COMPANION = keyword("companion", "702.139")
DECK_RULE = keyword("deck construction", "113.6n")


def partner_with(name: tuple[str, ...]) -> Keyword:
    found = refs.Bound("partner")
    search = actions.Search(filters.every(filters.CARD, keyworded.Spelled(name)), name=found.name)
    fetch = flow.then(search, actions.Reveal(found), actions.Put(found, Zone.HAND), actions.Shuffle())
    return keyword(
        "partner", "702.124j", Triggered(patterns.enters(), flow.By(refs.Target(filters.PLAYER), flow.May(fetch)))
    )
