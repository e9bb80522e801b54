"""Melding two cards into one permanent (701.42, 712.4)."""

from engine.abilities import actions, filters, refs
from engine.abilities.ability import unread_words
from engine.abilities.melding import Meld
from engine.abilities.node import find
from engine.abilities.terms import Zone
from engine.effects.zones import entry_for
from engine.game.context import Context, perform, select
from engine.game.errors import Unsupported
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.trace import Phrase
from engine.rules.happen import do
from engine.rules.moving import move

MELDS = Phrase("event", "{0} and {1} meld into {name}.", "701.42a", "deciding")
NO_PAIR = Phrase("note", "Only the two cards of a meld pair can be melded, so these stay exiled.", "701.42b 701.42c")


_NOT_ALONE = "The rules for meld cards"
"""What the compiler leaves unread on the back of a meld pair, which is no card by itself (712.4b)."""


def _is_pair(game: Game, cards: list[Id], effect: Meld) -> bool:
    if len(cards) != 2 or not all(game.exists(card) and game[card].zone is Zone.EXILE for card in cards):
        return False
    first, second = (game[card] for card in cards)
    melds = any(one.into == effect.into for ability in first.card.faces[0].abilities for one in find(ability, Meld))
    named = filters.Named(second.card.name) in filters.conjuncts(effect.partner)
    return melds and named and not first.token and not second.token


@perform.register
def _meld(effect: Meld, context: Context) -> None:
    game = context.game
    both = (context.source, *select(refs.Choose(effect.partner), context))
    perform(actions.Put(refs.Exactly(both), Zone.EXILE), context)
    cards = [context.trail(one)[-1] for one in both]
    if not _is_pair(game, cards, effect):
        game.say(NO_PAIR)
        return
    if (melded := game.card_named(effect.into)) is None:
        raise Unsupported(game[context.source].card.name, f"Melding into {effect.into}")
    back = melded.faces[0]
    back = back._replace(abilities=tuple(one for one in back.abilities if unread_words(one) != _NOT_ALONE))
    game.say(MELDS, *cards, name=back.name)
    cards.sort(key=lambda card: game[card].identity not in game.state.commanders)  # 903.3
    entry = entry_for(effect.how, context)._replace(
        copied=back, designations=frozenset({"melded"}), components=(cards[1],)
    )
    do(context, [move(game, cards[0], Zone.BATTLEFIELD, actor=context.actor, entry=entry)])
