"""A spell's alternative and additional costs in words, and when it may be cast."""

from dataclasses import replace

from engine.abilities import actions, amounts, conditions, filters, flow, patterns, refs
from engine.abilities.ability import Group, Static, Triggered
from engine.abilities.casting import CastAsSorcery, ControlledAsCast, ExileTypes, ThisUnnamed
from engine.abilities.conditions import During, Fits, Untrue
from engine.abilities.node import Ability, Amount, Condition, Effect, Ref
from engine.abilities.rule_changes import CastOnlyIf, CostChange, ExtraCost, Way
from engine.abilities.rule_changes.casting import AfterResolving, CastAsThoughFlash
from engine.abilities.terms import COMBAT_PHASE, ON_STACK, TURN, Step, Zone
from engine.keywords.casting import paid
from engine.keywords.table import itself, when_casting
from engine.oracle.grammar import Rule, flag, list_of, mapped, maybe, table
from engine.oracle.phrases import (
    Costs,
    ability,
    amount,
    cost,
    costs,
    how_many,
    mana_cost,
    noun,
    number,
    objects,
    paragraph,
    per,
    player,
    restriction,
    statement,
    type_word,
)
from engine.oracle.topics.casting_terms import FLASH, of_the_spell
from engine.oracle.topics.conditions import simple, whose_turn

_ADDITIONAL = "as an additional cost to cast ~ ,"
_LABELS = {
    actions.PayMana: "pay mana",
    actions.PayLife: "pay life",
    actions.Sacrifice: "sacrifice",
    actions.Discard: "discard",
    actions.Reveal: "reveal",
    actions.Tap: "tap",
    actions.Put: "exile",
}


def _one_of(each: tuple[Effect, ...]) -> Costs:
    labels = (_LABELS.get(type(one), f"pay cost {place}") for place, one in enumerate(each, 1))
    return (flow.OneOf(each, tuple(labels)),)


def _gains_life(who: Ref, amount: Amount) -> Costs:
    return (flow.By(who, actions.GainLife(amount)),)


def _independent(price: Costs) -> Costs | None:
    """ "And exile it" belongs to the cost before it."""
    return None if any(isinstance(getattr(one, "what", None), refs.Pronoun) for one in price) else price


_price: Rule[Costs] = mapped("$", _independent, costs)
_price.add("$", _one_of, list_of(cost, "or", least=2), penalty=1)
_price.add("have $ gain $ life", _gains_life, player, how_many)
_price.means("choose a creature type", (actions.ChooseWord("creature type"),))

_SHOWN = refs.Bound("chosen for the cost")


def _choose_or_reveal(first: Ref, second: Ref) -> Costs | None:
    if not isinstance(first, refs.Choose) or not isinstance(second, refs.Choose):
        return None
    choose, reveal = actions.Select(replace(first, name=_SHOWN.name)), actions.Reveal(replace(second, name=_SHOWN.name))
    return (flow.OneOf((choose, reveal), ("choose", "reveal")),)


_price.add("choose $ or reveal $", _choose_or_reveal, objects, objects)
amount.means("the power of the creature you chose or the card you revealed", amounts.StatOf(_SHOWN, "power"))
cost.add(
    "exile any number of $ $ with $ or more card types among them",
    lambda other, cards, least: ExileTypes(filters.every(cards.filter, *[filters.OTHER] * bool(other)), least),
    flag("other"),
    noun,
    number,
)

ability.add(f"{_ADDITIONAL} $ .", lambda price: Static(refs.THIS, (ExtraCost(price),)), _price, penalty=-1)
ability.add(f"{_ADDITIONAL} you may $ .", lambda price: when_casting(ExtraCost(price, "additional", True)), _price)
ability.add(
    f"{_ADDITIONAL} you may $ . when you do , $",
    lambda price, done: Group(
        (
            when_casting(ExtraCost(price, "additional", True)),
            Triggered(patterns.While(patterns.CAST_THIS, paid("additional")), done, zones=ON_STACK),
        )
    ),
    _price,
    paragraph,
)


def _instead(price: Costs, spells: Ref = refs.THIS) -> flow.Apply:
    return flow.Apply(spells, (Way("alternative", of_the_spell(price)),))


statement.add("you may $ rather than pay ~ 's mana cost", _instead, _price, penalty=-1)
statement.add("you may pay $ to cast ~", lambda mana: _instead((actions.PayMana(mana),)), mana_cost)
statement.add("rather than pay ~ 's mana cost , you may $", _instead, _price)
statement.add(
    "you may $ rather than pay the mana cost for $",
    lambda price, spells: (
        _instead(price, refs.All(spells.filter))
        if spells.plural and filters.zones_of(spells.filter) == {Zone.STACK}
        else None
    ),
    _price,
    noun,
)
ability.add(
    "you may cast ~ as though it had flash if you pay $ more to cast it .",
    lambda mana: when_casting(Way("flash", extra=(actions.PayMana(mana),), traits=(FLASH,))),
    mana_cost,
)
ability.add(
    "you may cast ~ as though it had flash if you $ as an additional cost to cast it .",
    lambda price: when_casting(Way("flash", extra=price, traits=(FLASH,))),
    costs,
)
_AT_CLEANUP = flow.Delay(
    flow.By(refs.ControllerOf(refs.THIS), actions.Sacrifice(refs.THIS)), patterns.Begins((Step.CLEANUP,))
)
_HURRIED = conditions.AllOf((Fits(refs.THIS, filters.CastFrom()), Untrue(CastAsSorcery())))
ability.means(
    "you may cast ~ as though it had flash . if you cast it any time a sorcery couldn't have been cast , "
    "the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step .",
    Group((when_casting(CastAsThoughFlash()), itself(AfterResolving(_AT_CLEANUP), zones=ON_STACK, only_if=_HURRIED))),
)

_AFTER_COMBAT = TURN[TURN.index(Step.SECOND_MAIN) :]
_ATTACKED = conditions.exists(filters.every(filters.CREATURE, filters.InCombatWith("attacking", filters.IS_YOU)))
_when: Rule[Condition] = Rule[Condition]().include(restriction)
_part = table(
    {
        "combat": COMBAT_PHASE,
        "the declare attackers step": (Step.DECLARE_ATTACKERS,),
        "the declare blockers step": (Step.DECLARE_BLOCKERS,),
    }
)
_when.add("during $ on $ turn", During, _part, whose_turn, penalty=1)
_when.add(
    "during combat on $ turn before blockers are declared",
    lambda who: During((Step.BEGINNING_OF_COMBAT, Step.DECLARE_ATTACKERS), who),
    whose_turn,
    penalty=1,
)
_when.means("after combat", During(_AFTER_COMBAT), penalty=1)
_when.means(
    "before combat or during combat before blockers are declared",
    During(TURN[: TURN.index(Step.DECLARE_BLOCKERS)]),
    penalty=1,
)
_when.means(
    "during an opponent's turn after their upkeep step",
    During(TURN[TURN.index(Step.DRAW) :], filters.OPPONENT),
    penalty=1,
)
_when.means("if you've been attacked this step", _ATTACKED, penalty=1)


def _only(tests: tuple[Condition, ...]) -> Ability:
    return Static(refs.THIS, tuple(map(CastOnlyIf, tests)))


ability.add("cast ~ only $ .", _only, list_of(_when, "and only"), penalty=-1)
ability.add("you can't cast ~ $ .", lambda test: _only((Untrue(test),)), _when, penalty=-1)

_PAID = Fits(ThisUnnamed(), filters.Paid("additional"))
_behold = mapped("(a|an) $", lambda kind: kind, type_word)
simple.add("you controlled (a|an) $ as you cast ~", lambda kind: ControlledAsCast(kind.filter), noun, penalty=-1)
simple.add(
    "you revealed $ card or controlled (a|an) $ as you cast ~",
    lambda _, kind: conditions.AnyOf((_PAID, ControlledAsCast(kind.filter))),
    _behold,
    noun,
    penalty=-1,
)


_payer = table({"you pay": filters.YOURS, "your opponents pay": filters.OPPOSING})
_named_way = table({name: name for name in ("flashback", "blitz", "dash", "escape")})
statement.add(
    "$ costs $ cost $ $ $",
    lambda name, payer, mana, less, times: (
        flow.Apply(
            refs.All(filters.every(filters.SPELL, filters.Paid(name), payer)), (CostChange(mana, less, times or 1),)
        )
        if not mana.symbols
        else None
    ),
    _named_way,
    _payer,
    mana_cost,
    table({"less": True, "more": False}),
    maybe(per),
    penalty=1,
)
simple.add(
    "the $ cost was paid", lambda mana: Fits(ThisUnnamed(), filters.Paid(f"alternative {mana}")), mana_cost, penalty=1
)
simple.means("you cast (~|it) during your main phase", Fits(refs.THIS, filters.Paid("main phase")), penalty=-1)
