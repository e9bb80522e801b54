"""Adding and paying mana, and choosing colours, types and names."""

from engine.abilities import actions, types
from engine.abilities.ability import Activated
from engine.abilities.mana import ManaCost
from engine.effects.control_flow import repeats
from engine.effects.numbers import casting_of
from engine.game import ask
from engine.game.choices import Option, Topic
from engine.game.context import Context, count, perform, possible, propose
from engine.game.event import Event
from engine.game.events import AddMana
from engine.game.objects import Mana
from engine.rules.mana_payment import Bill, can_pay, pay_mana


def _bill(effect: actions.PayMana, context: Context) -> Bill:
    x = casting_of(context).x if context.frame.x is None else context.frame.x
    cost: ManaCost = effect.cost.with_x(x) * count(effect.times, context)
    ability = context.frame.ability
    taps = context.paying and isinstance(ability, Activated) and actions.TapSymbol() in ability.costs
    return Bill(cost, reserved=frozenset({context.source} if taps else ()))


@perform.register
def _pay(effect: actions.PayMana, context: Context) -> None:
    pay_mana(context, _bill(effect, context))


@possible.register
def _pay_possible(effect: actions.PayMana, context: Context) -> bool:
    return can_pay(context, _bill(effect, context))


def mana_event(kinds: list[str], effect: actions.AddMana, context: Context) -> list[Event]:
    game, ability, source = context.game, context.frame.ability, context.source
    tapped = isinstance(ability, Activated) and ability.is_mana and actions.TapSymbol() in ability.costs  # 106.12
    mana = tuple(Mana(kind, source, game.is_a(source, "Snow"), effect.only_for) for kind in kinds)
    return [AddMana(actor=context.actor, subject=source, mana=mana, amount=len(mana), detail="tapped" * tapped)]


@propose.register
def _add(effect: actions.AddMana, context: Context) -> list[Event]:
    game, times = context.game, len(repeats(count(effect.times, context)))
    chosen = game.state.chosen.get((context.source, "color"))
    options = [option or (types.LETTER_OF[chosen or ""],) for option in effect.options if option or chosen]
    if not options or not times:
        return []

    def choose() -> tuple[str, ...]:
        choices = [
            (
                Option(
                    name := "".join(f"{{{kind}}}" for kind in one),
                    words=(name.lower(), types.COLOR_OF.get(one[0], "colorless")),
                ),
                one,
            )
            for one in options
        ]
        return (
            options[0]
            if len(options) == 1
            else ask.one_of(
                game, context.actor, "as the mana to add", choices, context.source, open=game.settings.mana_tracked
            )
        )

    kinds = [kind for _ in range(times) for kind in choose()] if effect.mixed else list(choose() * times)
    return mana_event(kinds, effect, context)


@perform.register
def _choose_word(effect: actions.ChooseWord, context: Context) -> None:
    game, player = context.game, context.actor
    views = [game.view(entity) for entity in game.state.objects]
    seen = [word for view in views for word in sorted(view.types)]
    words = {
        "color": list(types.COLORS),
        "basic land type": list(types.BASIC_LAND_MANA),
        "card type": sorted(types.CARD_TYPES),
        "creature type": list(
            dict.fromkeys([*(word for word in seen if word in types.CREATURE_TYPES), *sorted(types.CREATURE_TYPES)])
        ),
        "name": list(
            dict.fromkeys(face.name for entity in game.state.objects for face in game[entity].card.faces if face.name)
        ),
    }[effect.kind]
    if effect.kind in ("creature type", "name"):
        # Those not in the game are all alike.
        words += ["a card that isn't in the game"] * (effect.kind == "name")
        choices = [
            (
                Option(
                    word, words=(word.lower(),), likeness=word if word in seen or effect.kind == "name" else "absent"
                ),
                word,
            )
            for word in words
        ]
        word = ask.one_of(
            game,
            player,
            f"for {game.name(context.source)}",
            choices,
            context.source,
            Topic.NAME if effect.kind == "name" else Topic.WORD,
        )
    else:
        word = ask.word(game, player, f"for {game.name(context.source)}", words, context.source)
    game.state.chosen[context.source, effect.kind if effect.kind in ("color", "name") else "type"] = word
    game.changed()
