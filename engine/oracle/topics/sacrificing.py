"""Sacrificing, discarding and destroying a share or a chosen kind of something."""

from engine.abilities import actions, amounts, filters, flow, refs
from engine.abilities.filters import cards_in, every
from engine.abilities.node import Amount, Effect, Filter, Ref
from engine.abilities.sacrificing import EvenOut, SacrificeTotalling
from engine.abilities.terms import Zone
from engine.oracle.grammar import Rule, list_of, mapped, table
from engine.oracle.phrases import Noun, action, clause, destination, how_many, noun, number, player, sentence
from engine.oracle.topics.measures import MOST_DISCARDED
from engine.oracle.topics.moving import is_located, put
from engine.oracle.topics.nouns import head
from engine.oracle.topics.numbers import rounding
from engine.oracle.topics.options import labelled, one_of

_THEIRS = filters.ControlledBy(refs.ACTOR)


def _exactly(wanted: Filter, count: Amount) -> Ref:
    return refs.Choose(wanted, count, count)


def _all_but(wanted: Filter, kept: Amount) -> Ref:
    return _exactly(wanted, amounts.Sum((amounts.Count(refs.All(wanted)), amounts.times(-1, kept))))


def _half(kind: Noun, up: bool) -> Effect:
    own = every(kind.filter, _THEIRS)
    return actions.Sacrifice(_exactly(own, amounts.Half(amounts.Count(refs.All(own)), up)))


action.add("sacrifice* half [of] the $ (they|you) control [of their choice] $", _half, head, rounding)
action.add(
    "sacrifice* all $ (they|you) control except for $",
    lambda kind, kept: actions.Sacrifice(_all_but(every(kind.filter, _THEIRS), kept)),
    head,
    number,
)
action.add(
    "sacrifice* all but $ $ (they|you) control [of their choice]",
    lambda kept, kind: actions.Sacrifice(_all_but(every(kind.filter, _THEIRS), kept)),
    number,
    head,
)
action.add(
    "sacrifice* any number of $ with total power $ or greater",
    lambda kind, total: SacrificeTotalling(kind.filter, total),
    head,
    how_many,
)
action.add("discard* all but $ card*", lambda kept: actions.Discard(_all_but(cards_in(Zone.HAND), kept)), number)
_all_destroyed = labelled(mapped("all $", lambda kind: actions.Destroy(refs.All(kind.filter)), noun), "destroy")
action.add("destroy $ or $", one_of, _all_destroyed, _all_destroyed, penalty=-1)

sentence.add(
    "each player chooses a number of $ they control equal to the number of $ controlled by the player who controls "
    "the fewest , then sacrifices the rest",
    lambda kind, again: EvenOut(kind.filter) if kind == again else None,
    head,
    head,
    penalty=-3,
)
_evened: Rule[Effect] = mapped("sacrifice* $", lambda kind: EvenOut(kind.filter), head)
_evened.means("discard* cards", EvenOut(every(filters.CARD, filters.InZone(Zone.HAND))))
sentence.add("(players|each player) $ the same way", lambda steps: flow.then(*steps), list_of(_evened, "and"))

clause.add(
    "$ discard* their hand* , then draw* cards equal to the greatest number of cards a player discarded this way",
    lambda who: (
        flow.then(
            flow.By(who, actions.Discard(refs.All(cards_in(Zone.HAND)))),
            flow.By(who, actions.Draw(MOST_DISCARDED)),
        )
        if isinstance(who, refs.All)
        else None
    ),
    player,
    penalty=-3,
)


_of_choice: Rule[tuple[Effect, Filter]] = table(
    {
        "of the color of your choice": (actions.ChooseWord("color"), filters.HasChosen("color")),
        "of the creature type of your choice": (actions.ChooseWord("creature type"), filters.HasChosen("type")),
    }
)

action.add(
    "return all $ $ $",
    lambda kind, chosen, to: (
        flow.then(chosen[0], put((refs.All(every(kind.filter, chosen[1])), None), to))
        if is_located(refs.All(kind.filter))
        else None
    ),
    noun,
    _of_choice,
    destination,
)
action.add(
    "destroy all $ $",
    lambda kind, chosen: flow.then(chosen[0], actions.Destroy(refs.All(every(kind.filter, chosen[1])))),
    noun,
    _of_choice,
)
