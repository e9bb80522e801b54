"""Picking among cards that have just been seen."""

from dataclasses import replace

from engine.abilities import actions, filters, flow, refs
from engine.abilities.filters import CARD, every
from engine.abilities.node import Amount, Effect, Filter, Ref
from engine.abilities.piles import CHOSEN_PILE, IN_PILE, ONE_PILE, REST, ChosenBy, OutsideTheGame, Placements, Separate
from engine.abilities.terms import Zone
from engine.abilities.types import CARD_TYPES
from engine.oracle.binding import AFTER_BINDING
from engine.oracle.grammar import Rule, flag, list_of, mapped, maybe, run_of
from engine.oracle.phrases import (
    Destination,
    Noun,
    action,
    destination,
    noun,
    objects,
    place,
    qualifier,
    sentence,
    thing,
    whose,
)
from engine.oracle.piles import bind_piles
from engine.oracle.topics.moving import among, is_located, movable, put
from engine.oracle.topics.nouns import head, in_place, qualifiers, this_way
from engine.oracle.topics.references import quantity

_THOSE = "(them|those cards|these cards|the revealed cards|the milled cards|the exiled cards|those exiled cards)"
_THOSE_OBJECTS = refs.Pronoun(filters.ANYTHING, plural=True)
_TURNED_UP = "(revealed|exiled|milled|looked at)"

qualifier.means(f"from among {_THOSE}", IN_PILE).means("from it", IN_PILE)
qualifier.means("from among (them|those cards)", filters.Is(_THOSE_OBJECTS), penalty=1)
qualifier.means("from among the exiled cards", filters.Is(refs.Linked("exiled")), penalty=1)
qualifier.add(
    "from among [the] $ $ this way", lambda kind, how: every(kind.filter, how, IN_PILE), head, this_way, penalty=-1
)
qualifier.add(
    "from among [the] $ $",
    lambda kind, more: every(kind.filter, *more) if kind.plural and CARD in filters.conjuncts(kind.filter) else None,
    head,
    run_of(qualifier, penalty=-1),  # What follows is said of these cards, not of the noun before them.
    penalty=1,
)
qualifier.means("from outside the game", filters.Is(OutsideTheGame()))

_some: Rule[tuple[Amount, Amount | None]] = mapped("$", lambda count: count, quantity).means("any number", (0, None))
thing.add(f"$ of {_THOSE}", lambda count: refs.Choose(every(CARD, IN_PILE), *count), quantity)
thing.means(f"any number of {_THOSE}", refs.Choose(every(CARD, IN_PILE), 0, None))
thing.add(
    f"$ of {_THOSE} [chosen] at random",
    lambda count: refs.Choose(every(CARD, IN_PILE), count[0], count[1], random=True),
    quantity,
)
thing.add("$ of (them|those cards)", lambda count: refs.Choose(filters.Is(_THOSE_OBJECTS), *count), quantity, penalty=1)
thing.add(
    "$ of the exiled cards", lambda count: refs.Choose(filters.Is(refs.Linked("exiled")), *count), quantity, penalty=1
)
thing.means(
    "(the rest [of the cards|of those cards|of the revealed cards|of the exiled cards]|the other|the others"
    f"|(all|the) (other|remaining) [revealed|exiled] cards {_TURNED_UP} this way"
    f"|(each other|the other) card {_TURNED_UP} this way|the rest of the cards {_TURNED_UP} this way"
    "|(all other|the other|the remaining) (revealed|exiled) cards|the (other|remaining) card*)",
    REST,
    penalty=-2,
)
thing.means(
    f"(all|the) cards {_TURNED_UP} this way that weren't (put onto the battlefield|cast|put into your hand) [this way]",
    refs.All(every(CARD, IN_PILE)),
    penalty=-2,
)
thing.means(
    "(all|the) (revealed|exiled) cards (that weren't cast|not cast) [this way]", refs.All(every(CARD, IN_PILE)), -2
)


thing.add("a random $", lambda kind: refs.Choose(kind.filter, random=True), noun)
thing.add(f"(all|any) of {_THOSE} $", lambda more: refs.All(every(CARD, IN_PILE, *more)), qualifiers, penalty=1)
thing.add(
    "$ of those $",
    lambda count, kind: (
        refs.Choose(every(kind.filter, IN_PILE), *count)
        if kind.filter != CARD and CARD in filters.conjuncts(kind.filter)
        else None
    ),
    _some,
    noun,
    penalty=1,
)
thing.add(
    "$ $ of $ choice $",
    lambda count, kind, who, more: (
        ChosenBy(
            every(kind.filter, *(more or ())),
            count[0],
            count[1],
            chooser=refs.Choose(filters.OPPONENT) if who == filters.OPPONENTS else who,
        )
        if CARD in filters.conjuncts(kind.filter) and (who == filters.OPPONENTS or isinstance(who, refs.Target))
        else None
    ),
    quantity,
    noun,
    whose,
    maybe(qualifiers),
    penalty=1,
)

# Several kinds of card from one place
_Item = tuple[tuple[Amount, Amount | None], bool, Filter]
_item: Rule[_Item] = Rule()
_item.add(
    "$ $ $",
    lambda count, target, kind: (
        (count or (1, 1), bool(target), kind.filter)
        if (count or target) and CARD in filters.conjuncts(kind.filter) and not is_located(refs.All(kind.filter))
        else None
    ),
    maybe(quantity),
    flag("target"),
    noun,
)
_source: Rule[Filter] = mapped("(from|in) $", in_place, place).means(f"from (among {_THOSE}|it)", IN_PILE)


def _from_one_place(items: tuple[_Item, ...], source: Filter) -> Ref:
    return refs.Several(
        tuple((refs.Target if target else refs.Choose)(every(kind, source), *count) for count, target, kind in items)
    )


thing.add("$ $", _from_one_place, list_of(_item, "and", least=2), _source, penalty=1)
thing.add(
    "$ $",
    lambda items, source: _from_one_place(
        tuple(((0, count[1]), target, kind) for count, target, kind in items), source
    ),
    list_of(_item, "and/or", least=2),
    _source,
)
sentence.means(
    "for each card type , you may put a card of that type from among (the revealed cards|them) into your hand",
    flow.then(
        *(
            actions.Put(refs.Choose(every(CARD, filters.HasType(kind), IN_PILE), 0), Zone.HAND)
            for kind in sorted(CARD_TYPES)
        )
    ),
    penalty=-3,
)

# Several cards to several places
_bare_pick: Rule[Ref] = mapped("$", lambda count: refs.Choose(every(CARD, IN_PILE), *count), quantity)
_bare_pick.means("any number", refs.Choose(every(CARD, IN_PILE), 0, None))
_bare_pick.means("another", refs.Choose(every(CARD, IN_PILE)))


def _at_once(steps: tuple[Effect, ...]) -> Effect:
    puts = tuple(step for step in steps if isinstance(step, actions.Put) and not step.how.attached_to)
    return Placements(puts) if puts == steps else flow.then(*steps)


_placement: Rule[Effect] = Rule()
_placement.add("$ $", put, movable, destination)
_placement.add("$ $", lambda what, to: put((what, None), to), _bare_pick, destination)
action.add("(put*|return*) $", _at_once, list_of(_placement, "and", least=2))
action.add("put* $ $", lambda what, to: put((what, None), to), _bare_pick, destination)
action.add("exile* $", lambda what: put((what, None), Destination(Zone.EXILE)), _bare_pick, penalty=1)
action.add(
    "exile* $ face down", lambda what: actions.Put(what, Zone.EXILE, actions.Arrival(face_down=True)), _bare_pick
)
action.means("choose* one", actions.Select(refs.Choose(every(CARD, IN_PILE))), penalty=2)


def _choose_among(what: Ref, scope: Noun) -> Effect | None:
    choices = what.refs if isinstance(what, refs.Several) else (what,)
    if not scope.plural or not all(isinstance(one, refs.Choose) for one in choices):
        return None
    if filters.PERMANENT not in filters.conjuncts(scope.filter):
        return None
    return actions.Select(among(what, filters.Is(refs.All(scope.filter))))


action.add("choose* $ from among [the] $", _choose_among, objects, noun)
action.add("choose* from among [the] $ $", lambda scope, what: _choose_among(what, scope), noun, objects)


action.add("separate* $ into (two piles|a face-down pile and a face-up pile)", Separate, objects)
action.means("choose* (a pile|one of (those|the) piles|one pile)", actions.Select(ONE_PILE))
thing.means("(one pile|one of (those|the) piles)", ONE_PILE)
thing.means("(that|the chosen) pile", CHOSEN_PILE)
thing.add("the pile of $ choice", lambda who: replace(ONE_PILE, chooser=who), whose)
thing.add("all $ in the pile of $ choice", lambda _, who: replace(ONE_PILE, chooser=who), head, whose)
thing.means("the other pile", REST)

AFTER_BINDING.append(bind_piles)
