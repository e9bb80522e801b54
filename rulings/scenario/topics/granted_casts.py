"""Cards that another card lets a player cast or get back: by cascade, dredge, imprint or a granted flashback."""

from functools import partial

from engine.abilities import actions
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.oracle.grammar import mapped, maybe
from rulings.scenario.phrases import checking, fact, items
from rulings.scenario.script import (
    IT,
    ME,
    Answer,
    Details,
    Happening,
    Holding,
    Involved,
    Item,
    Kind,
    Party,
    Play,
    Question,
    Statement,
    Thing,
    Use,
    Who,
)
from rulings.scenario.topics.ability_names import party
from rulings.scenario.topics.actions import details, joined
from rulings.scenario.topics.names import name, typed_as
from rulings.scenario.topics.players import doer, subject, whose
from rulings.scenario.topics.shorthand import BURIED, NO_NEWS, aimed, in_state
from rulings.scenario.topics.things import no_pronoun, thing

_cascade_source = maybe(mapped("(with|off [of]|from) $", lambda source: source, name))


def _cascading_from(source: Thing | None, who: Who) -> list[Statement]:
    return [Involved(source, who) if source.definite else Item(who, Play(source))] if source else []


def _cascading(who: Who, card: Thing, source: Thing | None, at: Party | None) -> tuple[Statement, ...]:
    return (
        Holding(who, Zone.LIBRARY, (card,), on_top=True),
        *_cascading_from(source, who),
        Item(who, Answer(word="yes")),
        *[Item(who, Answer(at))] * bool(at),
    )


items.add(
    "$ ((cascade*|cascading) into|discover* [into]) $ $ $",
    _cascading,
    doer,
    no_pronoun,
    _cascade_source,
    maybe(mapped("[,] (targeting|at) $", lambda at: at, party)),
)


items.add(
    "$ (cascade*|discover*) into $",
    lambda source, card: _cascading(source.whose or ME, card, replace(source, whose=None), None),
    name,
    no_pronoun,
)
items.add(
    "$ (cascade*|discover*) (with|off [of]|from) $ into $",
    lambda who, source, card: _cascading(who, card, source, None),
    doer,
    name,
    no_pronoun,
)
_after_a_cast = checking(
    lambda text, at: [(True, at)] * ("cast" in text.tokens[:at] and text.lexicon.is_printed("^cascade|\ncascade")),
    "cascade".__eq__,
)
fact.add("$ cascade", lambda _: NO_NEWS, _after_a_cast, penalty=6)
_CASCADED = Thing(kind=Kind(types=("Sorcery",), name="Cascaded Card", mana_value=1))
items.add(
    "can $ cast (the (cascade|cascaded) (card*|spell*)|(the card|the spell|what) [that] (i|they) cascade* into) $",
    lambda who, source: (
        Holding(who, Zone.LIBRARY, (_CASCADED,), on_top=True),
        *_cascading_from(source, who),
        Item(who, Answer(word="yes"), implied=True),
        Item(None, Question("cast", replace(_CASCADED, definite=True))),
    ),
    doer,
    _cascade_source,
    penalty=-8,
)


def _dredging(who: Who, card: Thing) -> tuple[Statement, ...]:
    draws = Item(who, Happening((), actions.Draw()))
    return (
        Holding(who, Zone.GRAVEYARD, (replace(card, whose=None, definite=False),) * (not card.pronoun)),
        draws,
        Item(who, Answer(word="yes"), implied=True),
    )


items.add(
    "can $ dredge",
    lambda who: (*_dredging(who, IT), Item(None, Question("goes", IT, zone=Zone.HAND))),
    subject,
    penalty=-2,
)
items.add("$ dredge* $ [instead of drawing]", _dredging, doer, thing)
items.add(
    "can $ dredge $ [(with|for|off|on|instead of) (the|that|my) draw|instead [of drawing]]",
    lambda who, card: (*_dredging(who, card), Item(None, Question("goes", card, zone=Zone.HAND))),
    subject,
    thing,
)


def _imprinting(who: Who, card: Thing, held: Thing) -> tuple[Statement, ...]:
    return Holding(who, Zone.HAND, (held,)), Item(who, Play(card, Details(answers=(Answer(word="yes"), Answer(held)))))


items.add("$ (have|control) $ (with $ imprinted [on it]|imprinted with $|imprinting $)", _imprinting, doer, name, thing)
items.add("$ $ have $ imprinted [on it]", lambda who, *cards: _imprinting(who or ME, *cards), maybe(whose), name, thing)


def _flashed_back(
    who: Who, card: Thing, giver: Thing, how: Details | None, asked: bool = False
) -> tuple[Statement, ...]:
    cast = Play(replace(card, whose=None), joined(Details(keywords=("flashback",)), how))
    return Item(who, Use(giver, aimed(in_state(card, BURIED)))), Item(who, cast, asked=asked)


_with_flashback = typed_as("gains flashback")
_FLASH_BACK = "((flash* back|flashback*) $|flash* $ back) (with|off [of]|using|via) $ $"
items.add(f"$ {_FLASH_BACK}", _flashed_back, doer, thing, _with_flashback, details, penalty=-2)
items.add(
    f"can $ {_FLASH_BACK}", partial(_flashed_back, asked=True), subject, thing, _with_flashback, details, penalty=-2
)
