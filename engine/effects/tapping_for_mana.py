"""Triggers on making mana, and replacing what is made (106.12)."""

from dataclasses import replace

from engine.abilities import making_mana, types
from engine.effects.mana import choose_mana
from engine.effects.matching import Seen, fill_roles
from engine.game import limits
from engine.game.context import Context, Rewritten, count, match, rewritten
from engine.game.errors import LimitExceeded
from engine.game.event import Event
from engine.game.events import TAPPED, TAPPED_AGAIN, AddMana


def _letter(kind: str, context: Context) -> str:
    if kind != "chosen":
        return kind
    return types.LETTER_OF.get(context.game.state.chosen.get((context.source, "color"), ""), "")


@match.register
def _tapped_for_mana(pattern: making_mana.TappedForMana, event: Event, context: Context) -> Seen:
    if not isinstance(event, AddMana) or len(event.mana) < pattern.least:
        return None
    if pattern.needs_tap and event.detail != TAPPED and not (pattern.each_time and event.detail == TAPPED_AGAIN):
        return None
    if pattern.kind and _letter(pattern.kind, context) not in [mana.kind for mana in event.mana]:
        return None
    return fill_roles(context, actor=(pattern.player, event.actor), subject=(pattern.what, event.subject))


@rewritten.register
def _produce_instead(rewrite: making_mana.ProduceInstead, event: Event, context: Context) -> Rewritten:
    if not isinstance(event, AddMana):
        return Rewritten([event])
    times = 1 if rewrite.just_one else count(rewrite.times, context)
    if len(event.mana) * times > limits.MANA_ADDED_AT_ONCE:
        raise LimitExceeded(f"That would add more than the limit of {limits.MANA_ADDED_AT_ONCE:,} mana at once.")
    mana = event.mana[:1] if rewrite.just_one else event.mana * times
    if options := [(letter,) for kind in rewrite.kinds if (letter := _letter(kind, context))]:
        (kind,) = choose_mana(options, context)
        mana = tuple(one if rewrite.colored_only and one.kind == "C" else one._replace(kind=kind) for one in mana)
    return Rewritten([replace(event, mana=mana, amount=len(mana))])
