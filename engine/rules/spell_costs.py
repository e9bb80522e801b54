"""Announcing a spell's alternative and additional costs (601.2b)."""

from collections.abc import Sequence
from typing import Any

from engine.abilities import actions, amounts, changes, filters, flow, patterns, refs
from engine.abilities.ability import Triggered
from engine.abilities.actions.spells import ItsManaCost
from engine.abilities.mana import ManaCost
from engine.abilities.node import Ability, Effect, find, substitute
from engine.abilities.rule_changes import CostChange, ExtraCost, Way
from engine.abilities.terms import ON_STACK
from engine.game import ask
from engine.game.choices import Number, Option, Pick, Topic
from engine.game.context import Context, count, fits, possible, select
from engine.game.errors import IllegalAction
from engine.game.game import Game
from engine.game.objects import Casting, Frame, Id, Ids
from engine.game.wording import stack as say
from engine.rules import announcing
from engine.rules.durations import begin_effect
from engine.rules.in_force import Found, rules_on
from engine.rules.targets import everything_that_fits

MOST_REPEATS = 100
_MANA_VALUE_X = filters.Compare("mana value", "==", amounts.X())


def note(game: Game, spell: Id, **facts: Any) -> None:
    thing = game[spell]
    if (casting := (thing.casting or Casting())._replace(**facts)) != thing.casting:
        game.put(thing._replace(casting=casting))


def keep_granted(game: Game, frame: Frame, abilities: Sequence[Ability]) -> None:
    """400.7g, 611.3d: an ability that let a card be cast stays with the spell, and with the permanent."""
    if abilities and not game[frame.source].face_down:
        begin_effect(game, frame, refs.Exactly((frame.source,)), (changes.Gain(tuple(abilities)),))


def announce(context: Context, ways: Sequence[Way]) -> list[Effect]:
    costs: list[Effect] = [] if any(way.costs is not None for way in ways) else [ItsManaCost()]
    for way in ways:
        own = [*(way.costs or ()), *way.extra]
        costs += [*own[:-1], *_discounted(own[-1], way, context)] if way.discount else own
    for found in rules_on(context.game, context.source, ExtraCost):
        costs += _additional(found, context)
    return [part for cost in costs for part in _settled(cost, context)]


def _settled(cost: Effect, context: Context) -> list[Effect]:
    game, spell = context.game, context.source
    if isinstance(cost, ItsManaCost):
        if (mana_cost := game.view(spell).mana_cost) is None:
            raise IllegalAction(game.reason("{0} has no mana cost, and that can't be paid.", "118.6", spell))
        return [actions.PayMana(mana_cost.reduced(cost.reduced_by))]
    if isinstance(cost, flow.OneOf):
        each = zip(cost.labels, cost.effects, strict=True)
        options = [(_option(label, one, place, context), one) for place, (label, one) in enumerate(each)]
        payable = [option for option in options if _payable(flow.steps(option[1]), context)] or options
        chosen = ask.one_of(game, context.you, f"for {game.name(spell)}", payable, spell)
        return [part for step in flow.steps(chosen) for part in _settled(step, context)]
    return [cost]


def announce_x(costs: list[Effect], context: Context) -> list[Effect]:
    """107.3a. Where a card of mana value X pays the cost, choosing the card is choosing X."""
    game, spell = context.game, context.source
    sized = [one for cost in costs for one in find(cost, refs.Choose) if _MANA_VALUE_X in filters.conjuncts(one.filter)]
    payer = Context(game, context.frame)
    payer.paying = True
    tests = [part for one in sized[:1] for part in filters.conjuncts(one.filter) if part != _MANA_VALUE_X]
    card = refs.Exactly(tuple(select(refs.Choose(filters.every(*tests)), payer)) if sized else ())
    if not card.ids:
        announcing.announce_x(costs, context)
        if context.frame.x is None and fits(filters.HasX(), spell, context):
            game.say(say.X_IS_ZERO, spell)
        return costs
    value = count(amounts.StatOf(card, "mana value"), context)
    x = game.chooser.number(Number(context.you, Topic.X, f"as X for {game.name(spell)}", value, value, value, spell))
    context.frame = context.frame._replace(x=x)
    game.say(say.ANNOUNCE, context.you, what=f"X = {x}")
    return [substitute(cost, lambda node: card if node is sized[0] and x == value else None) for cost in costs]


def could_pay_with(costs: Sequence[Effect], context: Context) -> Ids:
    """The objects that these costs could be paid with, so that naming one can pick the cost."""
    choices = [one for cost in costs for one in find(cost, refs.Choose)]
    tests = [
        filters.every(*(part for part in filters.conjuncts(one.filter) if part != _MANA_VALUE_X)) for one in choices
    ]
    return tuple(entity for test in tests for entity in everything_that_fits(test, context))


def _option(label: str, cost: Effect, place: int, context: Context) -> Option:
    names_object = ("object",) * bool(find(cost, refs.Choose))
    words = (label, label.split()[0], "no" if place else "yes", *names_object)
    return Option(f"to {label}", words=words, paid_with=could_pay_with([cost], context))


def _payable(costs: Sequence[Effect], context: Context) -> bool:
    """Whether it is worth offering. Mana and X are settled later."""
    return all(isinstance(cost, actions.PayMana) or find(cost, amounts.X) or possible(cost, context) for cost in costs)


def _discounted(cost: Effect, way: Way, context: Context) -> list[Effect]:
    """702.48b, 702.119c, 702.180b: the permanent is chosen now, since the total depends on it."""
    game, choice = context.game, find(cost, refs.Choose)[0]
    payer = Context(game, context.frame)
    payer.paying = payer.harmful = True
    chosen = refs.Exactly(tuple(select(choice, payer)))
    if not chosen.ids:
        return [cost] * bool(choice.least)
    if way.discount == "mana cost":
        reduction = (game.view(chosen.ids[0]).mana_cost or ManaCost()).with_x(0)
    else:
        reduction = ManaCost(count(amounts.StatOf(chosen, way.discount or "mana value"), context))
    begin_effect(game, context.frame, refs.Exactly((context.source,)), (CostChange(reduction, less=True),))
    return [substitute(cost, lambda node: chosen if node is choice else None)]


def _additional(found: Found[ExtraCost], context: Context) -> list[Effect]:
    game, spell, extra = context.game, context.source, found.rule
    if not extra.optional:
        return list(extra.costs)
    action, times = f"pay the {extra.name or 'additional'} cost of {game.name(spell)}", 0
    names_object = extra.name == "additional" and any(find(cost, refs.Choose) for cost in extra.costs)
    objects = could_pay_with(extra.costs, context)
    options = [
        Option(f"to {action}", words=("yes", extra.name, *("object",) * names_object), paid_with=objects),
        Option(f"not to {action}", words=("no", *("no more",) * names_object)),
    ]
    while times < (MOST_REPEATS if extra.repeats else 1) and _payable(extra.costs, context):
        if ask.pick(game, Pick(context.you, Topic.OPTIONAL_COST, "", options, (1,), source=spell)) != (0,):
            break
        times += 1
        # 702.33f: one of two kickers is known by its cost.
        marks = [f"{extra.name} {cost.cost}" for cost in extra.costs if isinstance(cost, actions.PayMana)]
        note(game, spell, paid=(*(game[spell].casting or Casting()).paid, extra.name, *marks))
        game.say(say.ANNOUNCE, context.you, what=f"the {extra.name or 'additional'} cost")
    if times and extra.when_cast:
        effect = substitute(flow.Sequence((extra.when_cast,)), lambda node: _counted(node, times)).effects[0]
        trigger = Triggered(patterns.CAST_THIS, effect, zones=ON_STACK, text=found.text, rule=found.cited)
        begin_effect(game, context.frame, refs.Exactly((spell,)), (changes.Gain((trigger,)),))
    return list(extra.costs) * times


def _counted(node: object, times: int) -> int | None:
    return times if isinstance(node, amounts.TimesPaid) else None
