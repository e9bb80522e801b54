"""Choosing words, names and numbers."""

from engine.abilities import actions, choosing, filters, refs, types
from engine.abilities.cards import Card
from engine.abilities.choosing import OneOfEachType
from engine.abilities.terms import Zone
from engine.effects.filtering import stat_of
from engine.game import ask
from engine.game.choices import Option, Topic
from engine.game.context import Context, fits, holds, number, perform, select
from engine.game.objects import Id

_ANOTHER_CARD = "a card that isn't in the game"
_NUMBERS_OFFERED = 20


def _record(context: Context, kind: str, word: str) -> None:
    context.game.state.chosen[context.source, kind] = word
    context.game.changed()


def _prompt(context: Context) -> str:
    return f"for {context.game.name(context.source)}"


@perform.register
def _among(effect: choosing.ChooseAmong, context: Context) -> None:
    game = context.game
    seen = {word for entity in game.state.objects for word in game.view(entity).types}
    # Subtypes that nothing in the game has are all alike, and come last.
    absent = {word for word in effect.words if word in types.SUBTYPES and word not in seen and len(effect.words) > 8}
    choices = [
        (Option(word, words=(word.lower(),), likeness="absent" if word in absent else word), word)
        for word in sorted(effect.words, key=lambda word: word in absent)
    ]
    word = ask.one_of(game, context.actor, _prompt(context), choices, context.source)
    _record(context, "color" if effect.kind == "color" else "type", word)


@perform.register
def _quality(effect: choosing.ChooseQuality, context: Context) -> None:
    _record(context, effect.kind, ask.word(context.game, context.actor, _prompt(context), effect.words, context.source))


@perform.register
def _name(effect: choosing.ChooseName, context: Context) -> None:
    game = context.game
    things = sorted(game.state.objects.values(), key=lambda one: not game.are_opponents(one.owner, context.actor))
    faces = {face.name: face for one in things if not one.token for face in one.card.faces if face.name}
    with game.trying():
        cards = {name: game.create(Card((face,)), context.actor, Zone.OUTSIDE).id for name, face in faces.items()}
        names = [name for name, card in cards.items() if fits(effect.card, card, context)]
    word = ask.word(game, context.actor, _prompt(context), [*names, _ANOTHER_CARD], context.source, Topic.NAME)
    _record(context, "name", word)


@perform.register
def _number(effect: choosing.ChooseNumber, context: Context) -> None:
    game = context.game
    most = _NUMBERS_OFFERED if effect.most is None else effect.most
    in_play = {stat_of(game, one, stat) for one in game.state.objects for stat in ("mana value", "power", "toughness")}
    choices = [
        (Option(str(one), words=(str(one),), likeness=one if one in in_play or most <= 10 else "other"), str(one))
        for one in range(effect.least, most + 1)
    ]
    prompt = "at random " * effect.random + _prompt(context)
    _record(context, "number", ask.one_of(game, context.actor, prompt, choices, context.source, Topic.NUMBER))


@number.register
def _chosen_number(amount: choosing.ChosenNumber, context: Context) -> int:
    return int(context.game.state.chosen.get((context.source, "number"), 0))


@fits.register
def _parity(wanted: choosing.OfChosenParity, entity: Id, context: Context) -> bool:
    parity = "odd" if stat_of(context.game, entity, wanted.stat) % 2 else "even"
    return context.game.state.chosen.get((context.source, "parity")) == parity


@perform.register
def _sides(effect: choosing.ChooseSides, context: Context) -> None:
    game, sides = context.game, dict[str, list[Id]](friend=[], foe=[])
    for player in game.in_turn_order():
        words = ["foe", "friend"] if game.are_opponents(player, context.actor) else ["friend", "foe"]
        sides[ask.word(game, context.actor, f"for {game.name(player)}", words, context.source)].append(player)
    for side, chosen in sides.items():
        game.state.linked[context.source, side] = tuple(chosen)


@fits.register
def _of_kind(wanted: choosing.OfChosenKind, entity: Id, context: Context) -> bool:
    kind = "land" if context.game.is_a(entity, "Land") else "nonland"
    return context.game.state.chosen.get((context.source, "kind")) == kind


@perform.register
def _one_of_each(effect: OneOfEachType, context: Context) -> None:
    context.harmful = True
    choices = (refs.Choose(filters.every(effect.kind, filters.HasType(word))) for word in effect.types)
    context.name(effect.name, dict.fromkeys(one for choice in choices for one in select(choice, context)))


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


@perform.register
def _choose_anchor(effect: choosing.ChooseAnchor, context: Context) -> None:
    game, source = context.game, context.source
    choices = [(Option(word, words=(word.lower(), word.lower().removesuffix("s"))), word) for word in effect.words]
    game.state.chosen[source, "anchor"] = ask.one_of(game, context.actor, f"for {game.name(source)}", choices, source)
    game.changed()


@holds.register
def _anchor_is(condition: choosing.AnchorIs, context: Context) -> bool:
    return context.game.state.chosen.get((context.source, "anchor")) == condition.word
