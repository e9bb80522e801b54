"""Where a card lies or came from, and what players did earlier in the same spell or ability."""

from dataclasses import replace

from engine.abilities import actions, amounts, conditions, filters, flow, piles, refs, rooms
from engine.abilities.ability import Functioning
from engine.abilities.conditions import Holds
from engine.abilities.filters import CARD, Not, ThisWay, Where, either, every
from engine.abilities.node import Effect, Filter, find
from engine.abilities.provenance import DirectlyAbove
from engine.abilities.terms import Verb, Zone
from engine.oracle.checking import FLAWS
from engine.oracle.grammar import table
from engine.oracle.phrases import (
    Compared,
    Noun,
    action,
    compared,
    each,
    fact,
    noun,
    number,
    paragraph,
    player_fact,
    qualifier,
    type_word,
    whose,
)
from engine.oracle.topics.conditions import simple, some
from engine.oracle.topics.measures import cast_how
from engine.oracle.topics.numbers import affected_this_way
from engine.oracle.topics.qualifiers import feature

_FALLBACK = 3
_IN_YOUR_GRAVEYARD = every(filters.InZone(Zone.GRAVEYARD), filters.OwnedBy(refs.YOU))
_EXILED_SO_FAR = amounts.StatOf(refs.Affected(Verb.MOVE, Zone.EXILE), "mana value")


def _did_this_way(how: Filter, wanted: tuple[Compared, Filter]) -> Filter | None:
    found = affected_this_way(Noun(wanted[1]), how)
    return found and Where(Holds(amounts.Count(replace(found, by=refs.TESTED)), *wanted[0]))


_did = table({"discarded": ThisWay(Verb.DISCARD), "sacrificed": ThisWay(Verb.SACRIFICE), "drew": ThisWay(Verb.DRAW)})
_do = table({"discard": ThisWay(Verb.DISCARD), "sacrifice": ThisWay(Verb.SACRIFICE), "draw": ThisWay(Verb.DRAW)})
player_fact.add("$ $ this way", _did_this_way, _did, some, penalty=_FALLBACK)
player_fact.add(
    "didn't $ $ this way",
    lambda how, wanted: (done := _did_this_way(how, wanted)) and Not(done),
    _do,
    some,
    penalty=_FALLBACK,
)
fact.means(
    "wasn't put onto the battlefield with this ability", Not(filters.Is(refs.Linked("put onto the battlefield")))
)
each.means("card* manifested this way", amounts.Count(refs.Affected(None, Zone.BATTLEFIELD)), _FALLBACK)
qualifier.add("cast $", lambda how: how, cast_how, penalty=_FALLBACK)
qualifier.add("and with $", lambda what: what, feature, penalty=_FALLBACK)
qualifier.means(
    "that are instant cards , sorcery cards , and / or have an adventure",
    either(filters.HasType("Instant"), filters.HasType("Sorcery"), rooms.HasInset("Adventure")),
)
simple.add(
    "~ is in your graveyard with (a|an) $ directly above it",
    lambda card: conditions.AllOf(
        (
            conditions.Fits(refs.THIS, _IN_YOUR_GRAVEYARD),
            conditions.exists(every(card.filter, _IN_YOUR_GRAVEYARD, DirectlyAbove(refs.THIS))),
        )
    ),
    noun,
)
action.add(
    "exile* cards from the top of $ library until (you exile|they have exiled|that player has exiled) cards"
    " with total mana value $ [this way]",
    lambda owner, test: piles.Dig(owner, every(CARD, Where(Holds(_EXILED_SO_FAR, *test))), exile=True),
    whose,
    compared,
    penalty=_FALLBACK,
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
feature.add(
    "mana value less than or equal to that $",
    lambda word: filters.Compare(
        "mana value", "<=", amounts.StatOf(refs.Pronoun(filters.HasType(word[0])), "mana value")
    ),
    type_word,
    penalty=_FALLBACK,
)
simple.add(
    "that target $", lambda said: conditions.Fits(refs.Pronoun(filters.ANY_TARGET), said), fact, penalty=_FALLBACK
)
