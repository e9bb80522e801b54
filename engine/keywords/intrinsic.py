"""Abilities that an object has because of its types, and those that players have."""

from functools import cache

from engine.abilities import actions, amounts, conditions, filters, flow, patterns, refs, types
from engine.abilities.ability import Activated, Triggered
from engine.abilities.designations import INITIATIVE, MONARCH, ChangeSpeed, Venture
from engine.abilities.node import Ability, Amount
from engine.abilities.replacements import EntersWith, as_this_enters
from engine.abilities.terms import Step, Verb, Zone
from engine.keywords.table import itself, keyword


def _enters_with(kind: str, amount: Amount, rule: str) -> Ability:
    ability = itself(as_this_enters(EntersWith(actions.Counters(kind, amount))))
    return keyword(f"its {kind} counters", rule, ability).abilities[0]


_DEFEATED = patterns.While(
    patterns.Does(Verb.REMOVE_COUNTERS, None, filters.ITSELF, "defense"),
    conditions.Fits(refs.THIS, filters.Not(filters.HasCounters("defense"))),
)
_BY_TYPE: dict[str, Ability] = {
    **{
        land: Activated(
            (actions.TapSymbol(),), actions.AddMana(((mana,),)), text=f"{{T}}: Add {{{mana}}}.", rule="305.6"
        )
        for land, mana in types.BASIC_LAND_MANA.items()
    },
    "Planeswalker": _enters_with("loyalty", amounts.Printed("loyalty"), "306.5b"),
    "Battle": _enters_with("defense", amounts.Printed("defense"), "310.4b"),
    "Saga": _enters_with("lore", 1, "714.3a"),
    "Siege": Triggered(
        _DEFEATED,
        flow.then(actions.Put(refs.THIS, Zone.EXILE), flow.May(actions.Cast(refs.THIS, (), transformed=True))),
        text="When this Siege is defeated, exile it and you may cast it transformed for free.",
        rule="310.12b",
    ),
}


@cache
def intrinsic_abilities(of_types: frozenset[str]) -> tuple[Ability, ...]:
    return tuple(ability for word, ability in _BY_TYPE.items() if word in of_types)


SPEED = Triggered(
    patterns.While(
        patterns.OneOrMore(patterns.Does(Verb.LOSE_LIFE, filters.OPPONENT)), conditions.During(whose=filters.IS_YOU)
    ),
    ChangeSpeed(refs.YOU, 1),
    conditions.Holds(amounts.StatOf(refs.YOU, "speed"), "<", 4),
    per_turn=1,
    text="Speed goes up once in each of your turns in which an opponent loses life.",
    rule="702.179d",
)
_THE_MONARCH_DRAWS = Triggered(
    patterns.Begins((Step.END,), filters.IS_YOU),
    actions.Draw(),
    text="The monarch draws in their end step.",
    rule="725.2",
)
_THE_CROWN_IS_TAKEN = Triggered(
    patterns.Does(Verb.DAMAGE, filters.CREATURE, filters.IS_YOU, "combat"),
    actions.Designate(refs.ControllerOf(refs.EVENT_ACTOR), MONARCH),
    text="Whoever deals the monarch combat damage with a creature becomes the monarch.",
    rule="725.2",
)
_INITIATIVE = (
    Triggered(
        patterns.YOUR_UPKEEP,
        Venture(undercity=True),
        text="The player with the initiative ventures into Undercity in their upkeep.",
        rule="726.2",
    ),
    Triggered(
        patterns.OneOrMore(patterns.Does(Verb.DAMAGE, filters.CREATURE, filters.IS_YOU, "combat")),
        actions.Designate(refs.ControllerOf(refs.EVENT_ACTOR), INITIATIVE),
        text="Whoever deals the player with the initiative combat damage with creatures takes it.",
        rule="726.2",
    ),
    Triggered(
        patterns.Does(Verb.KEYWORD_ACTION, subject=filters.IS_YOU, detail=INITIATIVE),
        Venture(undercity=True),
        text="A player who takes the initiative ventures into Undercity.",
        rule="726.2",
    ),
)
BY_DESIGNATION: dict[str, tuple[Triggered, ...]] = {
    MONARCH: (_THE_MONARCH_DRAWS, _THE_CROWN_IS_TAKEN),
    INITIATIVE: _INITIATIVE,
}
HELD_BY_ONE_PLAYER = frozenset({MONARCH, INITIATIVE})
