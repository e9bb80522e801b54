"""Choosing colours, types and names."""

from engine.abilities import actions, types
from engine.game import ask
from engine.game.choices import Option, Topic
from engine.game.context import Context, perform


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
