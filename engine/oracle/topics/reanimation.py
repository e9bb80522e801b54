"""Graveyards and exile: wordings that name cards by where they are or where they could go."""

from engine.abilities import actions, conditions, filters, flow, refs
from engine.abilities.card_actions import CouldEnchant
from engine.abilities.filters import CARD, every
from engine.abilities.node import Filter
from engine.abilities.terms import Zone
from engine.oracle.grammar import maybe
from engine.oracle.phrases import objects, paragraph, qualifier, thing
from engine.oracle.topics.adjectives import adjectives
from engine.oracle.topics.nouns import qualifiers

_IN_EXILE = every(CARD, filters.InZone(Zone.EXILE))

qualifier.add("that could enchant $", CouldEnchant, objects)
qualifier.means("put onto the battlefield with ~", filters.PUT_THERE_BY_THIS)
thing.means("the creature put onto the battlefield with ~", refs.All(filters.CREATURE_PUT_THERE), penalty=-1)
thing.add(
    "the cards $",
    lambda more: refs.All(every(CARD, *more)) if any(isinstance(one, filters.Is) for one in more) else None,
    qualifiers,
    penalty=2,
)


def _exiled(described: Filter | None, more: tuple[Filter, ...] | None) -> Filter:
    return every(_IN_EXILE, described or filters.ANYTHING, *(more or ()))


thing.add("target $ exiled card $", lambda *said: refs.Target(_exiled(*said)), maybe(adjectives), maybe(qualifiers))
thing.add("an exiled card $", lambda more: refs.Choose(_exiled(None, more)), qualifiers)

_WELDED, _SCRAP = refs.Bound("welded"), refs.Bound("scrap")
paragraph.means(
    "choose target artifact a player controls and target artifact card in that player's graveyard . if both targets "
    "are still legal as this ability resolves , that player simultaneously sacrifices the artifact and returns the "
    "artifact card to the battlefield .",
    flow.then(
        actions.Select(refs.Target(filters.permanent("Artifact"), name=_WELDED.name)),
        actions.Select(
            refs.Target(
                every(filters.cards_in(Zone.GRAVEYARD, refs.ControllerOf(_WELDED)), filters.HasType("Artifact")),
                name=_SCRAP.name,
            )
        ),
        flow.If(
            conditions.AllOf((conditions.Fits(_WELDED, filters.PERMANENT), conditions.Fits(_SCRAP, CARD))),
            flow.By(
                refs.ControllerOf(_WELDED),
                flow.Together((actions.Sacrifice(_WELDED), actions.Put(_SCRAP, Zone.BATTLEFIELD))),
            ),
        ),
    ),
)
