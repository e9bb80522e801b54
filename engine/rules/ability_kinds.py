"""Which kind an activation or a payment is of."""

from engine.abilities import actions, changes, filters
from engine.abilities.ability import Activated, SpecialAction, Triggered, expand
from engine.abilities.activation import AbilityKind, PaymentFor
from engine.abilities.making_mana import CostContains
from engine.abilities.mana import FREE, ManaCost
from engine.abilities.node import Filter, find
from engine.game.context import Context, fits
from engine.game.objects import NOBODY, Frame


def has_form(kind: AbilityKind, ability: Activated) -> bool:
    """The part of the test that the ability's text settles."""
    return (
        (not kind.rules or ability.rule.rstrip("abcdefgh") in kind.rules)
        and kind.mana in (None, ability.is_mana)
        and kind.loyalty in (None, ability.is_loyalty)
        and kind.taps in (None, actions.TapSymbol() in ability.costs)
    )


def _is_borrowed(frame: Frame, context: Context) -> bool:
    before = context.game.copiable(frame.source)
    for record in context.game.board.applied.get(frame.source, ()):
        if isinstance(record.change, changes.GainFrom) and frame.ability in list(
            expand(record.result.abilities[len(before.abilities) :])
        ):
            return True
        before = record.result
    return False


def is_such(kind: AbilityKind, frame: Frame, context: Context) -> bool:
    """`frame` is the activation's, and `context` that of the words that describe the kind."""
    if not isinstance(frame.ability, Activated) or not has_form(kind, frame.ability):
        return False
    stacked = None if frame.stack_id == NOBODY else context.game[frame.stack_id].stacked
    targets = stacked.targets if stacked else []
    return (
        (kind.source is None or fits(kind.source, frame.source, context))
        and (kind.player is None or fits(kind.player, frame.controller, context))
        and (not kind.borrowed or _is_borrowed(frame, context))
        and (kind.targeting is None or any(fits(kind.targeting, one, context) for one in targets))
    )


def is_casting(frame: Frame | None) -> bool:
    return frame is not None and frame.stack_id == frame.source


def pays_for(purpose: Filter, frame: Frame | None, context: Context, cost: ManaCost = FREE) -> bool:
    """Whether a payment is for such a spell, ability or action. `frame` is None for one that an effect asks for."""
    match purpose:
        case filters.Or(parts):
            return any(pays_for(part, frame, context, cost) for part in parts)
        case filters.Not(part):
            return not pays_for(part, frame, context, cost)
        case CostContains(symbol):
            printed = context.game.view(frame.source).mana_cost if frame and is_casting(frame) else None
            own = [one.cost for one in find(frame.ability, actions.PayMana)] if frame and frame.ability else []
            return any(symbol in one.symbols for one in (cost, printed or FREE, *own))
    if frame is None:
        return False
    match purpose:
        case AbilityKind():
            return is_such(purpose, frame, context)
        case PaymentFor(name):
            ability = frame.ability
            if isinstance(ability, SpecialAction):
                return name in (ability.name, ability.rule)
            return isinstance(ability, Triggered) and ability.rule == name
    return is_casting(frame) and fits(purpose, frame.source, context)
