"""Going through a library until the player has enough, or has seen enough."""

from engine.abilities import actions, amounts, filters, flow, piles, refs
from engine.abilities.ability import Functioning
from engine.abilities.conditions import Holds
from engine.abilities.filters import CARD, Where, every
from engine.abilities.node import Effect, find
from engine.abilities.terms import Verb, Zone
from engine.oracle.flaws import FLAWS
from engine.oracle.phrases import (
    action,
    compared,
    number,
    paragraph,
    whose,
)

_EXILED_SO_FAR = amounts.StatOf(refs.Affected(Verb.MOVE, Zone.EXILE), "mana value")

action.add(
    "exile* cards from the top of $ library until (you exile|they have exiled|that player has exiled) cards"
    " with total mana value $ [this way]",
    lambda owner, test: piles.Dig(owner, every(CARD, Where(Holds(_EXILED_SO_FAR, *test))), exile=True),
    whose,
    compared,
    penalty=3,
)


def _controls_a_card_in_a_pile(ability: Functioning) -> bool:
    """In "the number of lands you control from among them", only the lands are controlled."""
    return any(
        CARD in (parts := filters.conjuncts(one.filter)) and filters.YOURS in parts and find(one, piles.Pile)
        for one in find(ability, refs.Choose)
    )


FLAWS.append(_controls_a_card_in_a_pile)


def _leafs_through(size: int, life: int, again: int) -> Effect | None:
    """The cards last looked at are always the top ones."""
    top, kept = refs.TopCards(refs.YOU, size), refs.TopCards(refs.YOU, size, name="kept")
    onward = flow.then(actions.PayLife(life), actions.Put(top, Zone.LIBRARY, position=-1), flow.Again())
    done = flow.then(
        flow.Process(flow.May(onward)),
        actions.Select(kept),
        actions.Shuffle(),
        actions.Put(refs.Bound(kept.name), Zone.LIBRARY),
    )
    return done if size == again else None


paragraph.add(
    "look at the top $ cards of your library . as many times as you choose , you may pay $ life , put those cards on"
    " the bottom of your library in any order , then look at the top $ cards of your library . then shuffle and put"
    " the last cards you looked at this way on top in any order .",
    _leafs_through,
    number,
    number,
    number,
)
