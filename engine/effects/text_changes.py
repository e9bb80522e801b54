"""Text-changing effects (612)."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from engine.abilities import changes, flow, refs, types
from engine.abilities.ability import Keyword
from engine.abilities.actions.continuous import ChangeText, ExchangeText
from engine.abilities.cards import Characteristics
from engine.abilities.changes import FullTextOf, TextBox
from engine.abilities.node import Ability, Node
from engine.abilities.terms import Layer
from engine.game import ask
from engine.game.choices import Option
from engine.game.context import Context, changed, known, perform, present, select
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.trace import Phrase
from engine.rules.durations import begin_effect, still_holds
from engine.rules.happen import settle

N = TypeVar("N", bound=Node)
_WORDS = {
    "color word": types.COLORS,
    "basic land type": tuple(types.BASIC_LAND_MANA),
    "creature type": tuple(sorted(types.CREATURE_TYPES)),
}
_WITH_A_QUALITY = ("protection", "hexproof", "enchant", "affinity", "splice", "champion", "offering", "equip", "ward")
_NOT_TEXT = ("name", "words", "label", "key")
_MOST_WORDS_WRITTEN = 4
"""A longer set of types or colours stands for "every …" or "all …"."""


def _reworded(value: Any, old: str, new: str) -> Any:
    if isinstance(value, Node):
        return _node_reworded(value, old, new)
    if isinstance(value, frozenset | tuple):
        if isinstance(value, frozenset) and len(value) > _MOST_WORDS_WRITTEN:
            return value
        items = [_reworded(item, old, new) for item in value]
        return value if items == list(value) else frozenset(items) if isinstance(value, frozenset) else tuple(items)
    if type(value) is str:
        return new if value == old else f"{new.lower()}walk" if value == f"{old.lower()}walk" else value
    return value


def _node_reworded(node: N, old: str, new: str) -> N:
    """612.2: the words in a keyword's definition aren't text of the object."""
    if isinstance(node, Keyword) and node.name not in _WITH_A_QUALITY and not node.name.endswith(("walk", "cycling")):
        return node
    own = {name: value for name, value in node.parts.items() if name not in _NOT_TEXT or isinstance(node, Keyword)}
    parts = {name: _reworded(value, old, new) for name, value in own.items()}
    if parts == own:
        return node
    if isinstance(node, Ability):
        parts["text"] = node.text.replace(old, new).replace(old.lower(), new.lower())
    return replace(node, **parts)


@lru_cache(maxsize=1000)
def _ability_reworded(ability: Ability, text: str, old: str, new: str) -> Ability:
    """`text` is in the key because equal abilities can differ in it."""
    return _node_reworded(ability, old, new)


@changed.register
def _reword(change: changes.Reword, view: Characteristics, context: Context) -> Characteristics:
    return view._replace(
        types=frozenset(change.new if word == change.old else word for word in view.types),
        abilities=tuple(_ability_reworded(one, one.text, change.old, change.new) for one in view.abilities),
    )


def _choose(prompt: str, words: list[str], telling: set[str], context: Context) -> str:
    options = [
        (Option(word, words=(word.lower(),), likeness=word if word in telling else "absent"), word)
        for word in sorted(words, key=lambda word: word not in telling)
    ]
    return ask.one_of(context.game, context.actor, prompt, options, context.source)


@perform.register
def _change_text(effect: ChangeText, context: Context) -> None:
    game = context.game
    for entity in present(effect.what, context):
        view, words = game.view(entity), [word for kind in effect.kinds for word in _WORDS[kind]]
        text = " ".join([*view.types, *(ability.text for ability in view.abilities)]).lower()
        old = _choose("as the word to replace", words, {word for word in words if word.lower() in text}, context)
        family = next(_WORDS[kind] for kind in effect.kinds if old in _WORDS[kind])
        in_game = {word for one in game.permanents() for word in game.view(one).types}
        others = [word for word in family if word not in (old, effect.barred)]
        new = effect.new or _choose(
            "as the new word", others, in_game | {*types.COLORS, *types.BASIC_LAND_MANA}, context
        )
        if stacked := game[entity].stacked:
            parts = tuple(part._replace(effect=_node_reworded(part.effect, old, new)) for part in stacked.parts)
            game.put(game[entity]._replace(stacked=stacked._replace(parts=parts)))
        until = flow.THIS_TURN if effect.this_turn else flow.FOREVER
        perform(flow.Apply(refs.Exactly((entity,)), (changes.Reword(old, new),), until), context)


EXCHANGED = Phrase("event", "{0} and {1} exchange their text boxes.", "612.5")


@changed.register
def _text_box(change: TextBox, view: Characteristics, context: Context) -> Characteristics:
    return view._replace(abilities=change.abilities)


@changed.register
def _full_text(change: FullTextOf, view: Characteristics, context: Context) -> Characteristics:
    for other in known(change.other, context):
        printed = context.game[other].printed
        return printed._replace(abilities=printed.abilities + change.also)
    return view


def _rules_text(game: Game, entity: Id) -> tuple[Ability, ...]:
    records = [one for one in game.board.applied.get(entity, ()) if one.change.layer is Layer.TEXT]
    return (records[-1].result if records else game.copiable(entity)).abilities


@perform.register
def _exchange_text(effect: ExchangeText, context: Context) -> None:
    game, duration = context.game, flow.Duration(as_long_as=effect.as_long_as)
    pair = [one for one in select(effect.what, context) if one in game.arriving or game.on_battlefield(one)]
    if len(pair) != 2 or not still_holds(game, context.frame, None, duration):  # 701.12a
        return
    game.say(EXCHANGED, *pair)
    for entity, text in zip(pair, [_rules_text(game, one) for one in pair[::-1]], strict=True):
        begin_effect(game, context.frame, refs.Exactly((entity,)), (TextBox(text),), duration)
    settle(game)
