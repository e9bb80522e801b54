"""Revealing a card from the opening hand (103.6b)."""

from engine.abilities import actions, filters, flow, patterns, refs
from engine.abilities.ability import Static
from engine.abilities.node import Ability, Effect, Pattern
from engine.abilities.rule_changes import BeginsInPlay
from engine.abilities.terms import IN_HAND, Step, Verb
from engine.oracle.grammar import table
from engine.oracle.phrases import ability, paragraph, sentence

_REVEAL = "you may reveal ~ from your opening hand . if you do ,"
_first_time = table(
    {
        "the first upkeep": patterns.Begins((Step.UPKEEP,)),
        "your first upkeep": patterns.YOUR_UPKEEP,
        "your first main phase [of the game]": patterns.Begins((Step.FIRST_MAIN,), filters.IS_YOU),
    }
)


def _revealed(later: Effect) -> Ability:
    return Static(refs.THIS, (BeginsInPlay(flow.then(actions.Reveal(refs.THIS), later)),), zones=IN_HAND)


def _at(when: Pattern, effect: Effect) -> Ability:
    return _revealed(flow.When(when, effect))


ability.add(f"{_REVEAL} at the beginning of $ , $", _at, _first_time, paragraph)
ability.add(f"{_REVEAL} $ at the beginning of $ .", lambda effect, when: _at(when, effect), sentence, _first_time)
ability.add(
    f"{_REVEAL} when each opponent casts their first spell of the game , $",
    lambda effect: _revealed(
        flow.ForEach(
            filters.OPPONENTS,
            flow.When(
                patterns.Does(Verb.CAST, filters.every(filters.PLAYER, filters.Is(refs.EACH)), filters.SPELL), effect
            ),
        )
    ),
    paragraph,
)
