"""Choosing modes (700.2)."""

from engine.abilities import flow
from engine.abilities.node import Ability, Effect, find
from engine.abilities.rule_changes.paying import Escalate
from engine.game import ask
from engine.game.choices import Option, Pick, Topic
from engine.game.context import Context, count, holds
from engine.game.errors import IllegalAction
from engine.game.game import is_player
from engine.game.trace import listed
from engine.game.wording import stack as say
from engine.rules.in_force import rules_on
from engine.rules.targets import has_targets


def modal_of(ability: Ability | None) -> flow.Modal | None:
    return next(iter(find(ability, flow.Modal)), None) if ability else None


def choose_modes(effect: Effect, context: Context) -> tuple[list[Effect], list[Effect]]:
    """The effect in parts, one for each chosen mode, and the costs of those modes."""
    parts: list[Effect] = []
    costs: list[Effect] = []
    if not any(isinstance(step, flow.Modal) for step in flow.steps(effect)):
        return [effect], costs
    for step in flow.steps(effect):
        modes = _pick_modes(step, context) if isinstance(step, flow.Modal) else [flow.Mode(step)]
        parts += [mode.effect for mode in modes]
        costs += [cost for mode in modes for cost in mode.costs]
        if len(modes) > 1 and context.source == context.frame.stack_id:  # 702.120a
            for found in rules_on(context.game, context.source, Escalate):
                costs += found.rule.costs * (len(modes) - 1)
    return parts, costs


def _how_many(modal: flow.Modal, context: Context) -> tuple[int, int]:
    source = context.source
    casting = context.game[source].casting if source == context.frame.stack_id and not is_player(source) else None
    if casting and "entwine" in casting.paid:  # 702.42a
        return len(modal.modes), len(modal.modes)
    if modal.if_so is not None and holds(modal.if_so, context):
        return modal.count_if_so
    return count(modal.least, context), count(modal.most, context)


def _use(modal: flow.Modal, place: int, context: Context) -> tuple[object, ...]:
    turn = context.game.state.turn if modal.unchosen == "this turn" else None
    return context.source, modal, place, turn


def _pick_modes(modal: flow.Modal, context: Context) -> list[flow.Mode]:
    game, stacked, player = context.game, context.frame.stack_id, context.you
    fresh = [place for place in range(len(modal.modes)) if _use(modal, place, context) not in game.state.uses]
    legal = [place for place in fresh if has_targets(modal.modes[place].effect, context)]
    least, most = _how_many(modal, context)
    too_few = len(legal) < (min(least, 1) if modal.repeats else least)
    name = game.name(stacked)
    if modal.optional and (too_few or not ask.yes_or_no(game, player, f"choose modes for {name}", stacked)):
        return []
    if too_few:
        raise IllegalAction(game.reason("Too few modes of {0} can be chosen.", "700.2a 601.2c", stacked))
    if modal.chooser == "opponent":  # 700.2e
        player = ask.some(game, player, "to choose the mode", game.opponents(player), source=stacked, open=False)[0]
        context.name(flow.MODE_CHOOSER.name, (player,))
    options = [Option(f"mode {place + 1}", words=(f"mode {place + 1}",)) for place in legal]
    default = tuple(sorted(index % len(legal) for index in range(min(max(least, 1), most)))) if legal else ()
    prompt = f"{'at random ' * (modal.chooser == 'chance')}for {name}"
    cap = most if modal.repeats else min(most, len(legal))
    decision = Pick(player, Topic.MODE, prompt, options, default, least, cap, stacked, repeats=modal.repeats)
    chosen = sorted(legal[index] for index in ask.pick(game, decision))
    if sum(modal.modes[place].weight for place in chosen) > most:
        raise IllegalAction(
            game.reason("Those modes of {0} have more than {most} pawprints.", "700.2i", stacked, most=most)
        )
    if modal.unchosen:
        game.state.uses.update({_use(modal, place, context): 1 for place in chosen})
    game.say(say.ANNOUNCE, player, what=listed([f"mode {place + 1}" for place in chosen]) or "no mode")
    return [modal.modes[place] for place in chosen]
