"""Graveyards and exile: wordings that name cards by where they are or where they could go."""

from engine.abilities import actions, changes, conditions, filters, flow, refs
from engine.abilities.card_actions import CouldEnchant
from engine.abilities.filters import CARD, every
from engine.abilities.node import Filter
from engine.abilities.terms import Zone
from engine.keywords import evergreen
from engine.oracle.grammar import maybe, token
from engine.oracle.phrases import clause, objects, paragraph, qualifier, thing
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

_AN_AURA = changes.AddTypes(frozenset({"Aura"}))
clause.add(
    "it becomes an aura with $",
    lambda _: flow.Apply(refs.THIS, (_AN_AURA, changes.Gain((evergreen.enchant(filters.CREATURE_PUT_THERE),)))),
    token(lambda word: word.startswith('"enchant creature put onto the battlefield with ') or None),
)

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
