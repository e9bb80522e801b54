"""Adding and paying mana."""

from collections.abc import Sequence

from engine.abilities import actions, flow, making_mana, refs, types
from engine.abilities.ability import Activated, Triggered
from engine.abilities.actions.mana import Waterbend
from engine.abilities.casting import Announce
from engine.abilities.mana import ManaCost, braced
from engine.abilities.replacements import EntersWith, as_this_enters
from engine.abilities.spending import SpellEntersWith
from engine.effects.control_flow import repeats
from engine.effects.mana_types import mana_options
from engine.effects.numbers import casting_of
from engine.game import ask
from engine.game.choices import Option
from engine.game.context import Context, count, number, perform, players, possible, present, propose, select
from engine.game.event import Event
from engine.game.events import TAPPED, TAPPED_AGAIN, AddMana, Spending
from engine.game.objects import Mana
from engine.game.trace import Phrase
from engine.rules.assumed_mana import UNKNOWN
from engine.rules.costs import with_life_option
from engine.rules.durations import begin_effect
from engine.rules.happen import do
from engine.rules.mana_payment import Bill, can_pay, pay_mana
from engine.rules.mana_sources import Scripted

_NO_TYPE = Phrase("note", "{0} has no type of mana to add, so it adds none.", "106.5")
_LOSES = Phrase("event", "{0} {0:lose} {mana} of unspent mana.", "106.4")


def _bill(effect: actions.PayMana, context: Context) -> Bill:
    x = casting_of(context).x if context.frame.x is None else context.frame.x
    cost: ManaCost = effect.cost.with_x(x) * count(effect.times, context)
    ability = context.frame.ability
    activating = context.paying and isinstance(ability, Activated)
    taps = context.paying and isinstance(ability, Activated) and actions.TapSymbol() in ability.costs
    return Bill(
        with_life_option(cost, context) if context.game.settings.mana_tracked else cost,
        reserved=frozenset({context.source} if taps else ()),
        frame=context.frame if activating or isinstance(ability, Triggered) else None,
        waterbend=cost.generic * isinstance(effect, Waterbend),
    )


@perform.register
def _pay(effect: actions.PayMana, context: Context) -> None:
    bill = _bill(effect, context)
    if not context.paying and not can_pay(context, bill):  # 609.3
        return
    pay_mana(context, bill)
    if isinstance(effect, Waterbend):
        perform(Announce("waterbend"), context)


@possible.register
def _pay_possible(effect: actions.PayMana, context: Context) -> bool:
    return can_pay(context, _bill(effect, context))


def mana_event(kinds: Sequence[str], effect: actions.AddMana, context: Context) -> list[Event]:
    game, ability, source = context.game, context.frame.ability, context.source
    tapped = isinstance(ability, Activated) and ability.is_mana and actions.TapSymbol() in ability.costs  # 106.12
    again = any(isinstance(event, AddMana) for event in context.frame.done)
    snow = game.is_a(source, "Snow")
    mana = tuple(Mana(kind, source, snow, effect.only_for, effect.riders, effect.lasts) for kind in kinds)
    detail = (TAPPED_AGAIN if again else TAPPED) * tapped
    return [AddMana(actor=context.actor, subject=source, mana=mana, amount=len(mana), detail=detail)]


def choose_mana(
    options: Sequence[tuple[str, ...]], context: Context, prompt: str = "as the mana to add"
) -> tuple[str, ...]:
    if len(options) == 1:
        return options[0]
    game, names = context.game, [braced(one) for one in options]
    choices = [
        (Option(name, words=(name.lower(), types.COLOR_OF.get(one[0], "colorless"))), one)
        for name, one in zip(names, options, strict=True)
    ]
    # The default is a type that the player's coming costs are short of.
    have = [mana.kind for mana in game.player(context.actor).pool]
    wanted = [symbol for cost in game.players.plans(context.actor).costs for symbol in cost.symbols]
    short = [symbol for place, symbol in enumerate(wanted) if wanted[: place + 1].count(symbol) > have.count(symbol)]
    if short and not isinstance(game.chooser, Scripted):
        choices.sort(key=lambda choice: choice[1][0] not in short[0])
    return ask.one_of(game, context.actor, prompt, choices, context.source, open=game.settings.mana_tracked)


@propose.register
def _add(effect: actions.AddMana, context: Context) -> list[Event]:
    times, options = len(repeats(count(effect.times, context))), mana_options(effect, context)
    if not options:
        context.game.say(_NO_TYPE, context.source)
    if not options or not times:
        return []
    if effect.one_of_each:
        return mana_event([kind for option in options for kind in option * times], effect, context)
    if not (effect.mixed or effect.different):
        return mana_event(choose_mana(options, context) * times, effect, context)
    kinds: list[str] = []
    for _ in range(times):
        kinds += choose_mana([one for one in options if not (effect.different and one[0] in kinds)], context)
    return mana_event(kinds, effect, context)


@perform.register
def _spell_enters_with(effect: SpellEntersWith, context: Context) -> None:
    for spell in present(refs.EVENT_SUBJECT, context):
        counters = actions.Counters(effect.counters.kind, count(effect.counters.amount, context))
        frame = context.frame._replace(source=spell)
        begin_effect(
            context.game, frame, refs.Exactly((spell,)), (as_this_enters(EntersWith(counters)),), flow.THIS_TURN
        )


@perform.register
def _lose_mana(effect: making_mana.LoseMana, context: Context) -> None:
    game, player = context.game, context.game.player(context.actor)
    if player.pool:
        game.say(_LOSES, player.id, mana=braced(mana.kind for mana in player.pool))
        game.put_player(player._replace(pool=()))


@perform.register
def _double_mana(effect: making_mana.DoubleMana, context: Context) -> None:
    kinds = [mana.kind for mana in context.game.player(context.actor).pool]
    do(context, mana_event(kinds, actions.AddMana(()), context))


@perform.register
def _note_spent(effect: making_mana.NoteSpentMana, context: Context) -> None:
    game = context.game
    paid = [one for one in game.this_turn if isinstance(one, Spending) and one.subject == context.frame.stack_id]
    kinds = [mana.kind for event in paid for mana in event.mana]
    if UNKNOWN in kinds:
        kinds = list(choose_mana([(kind,) for kind in "WUBRGC"], context, "as the mana that was spent"))
    game.state.chosen[context.source, "noted"] = "".join(kinds)


@number.register
def _unspent(amount: making_mana.Unspent, context: Context) -> int:
    pools = (context.game.player(one).pool for one in players(amount.player, context))
    return sum(amount.kind in (None, mana.kind) for pool in pools for mana in pool)


@number.register
def _times_cast(amount: making_mana.TimesFromCommandZone, context: Context) -> int:
    game = context.game
    return sum(game.state.commanders.get(game[one].identity, 0) for one in select(refs.EVENT_SUBJECT, context))
