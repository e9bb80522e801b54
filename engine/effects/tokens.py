"""Creating tokens (111) and emblems (114)."""

from dataclasses import replace

from engine.abilities import actions, changes, refs, tokens, types
from engine.abilities.cards import DOUBLE_FACED, Card, Characteristics
from engine.abilities.node import Node, map_children
from engine.abilities.terms import Zone
from engine.effects.zones import entry_for
from engine.game import events
from engine.game.context import Context, changed, count, known, number, perform, present_permanents, propose
from engine.game.event import Event
from engine.game.objects import Id
from engine.game.trace import Phrase
from engine.game.wording import events as say
from engine.oracle.granting import MARK
from engine.rules.copying import copy_values

_ENTERS_BLOCKING = Phrase("event", "{0} is blocking {1}, though it never blocked.", "509.4")


def _face(token: actions.Token, context: Context) -> Characteristics:
    subtypes = [word for word in token.order if word in token.types] or sorted(token.types & types.SUBTYPES)
    name = token.name or " ".join([*subtypes, "Token"])  # 111.4
    if "~" in name:  # It is named after the legend that creates it.
        name = name.replace("~", context.game.name(context.source).split(",")[0])
    size = number(token.power, context), number(token.toughness, context)
    return Characteristics(name, token.mana_cost, token.colors, token.types, token.abilities, *size)


def token_card(token: actions.Token, context: Context) -> Card:
    if token.as_chosen:
        color, subtype = (context.game.state.chosen.get((context.source, kind)) for kind in ("color", "type"))
        token = replace(
            token, colors=frozenset(filter(None, [color])), types=token.types.union(filter(None, [subtype]))
        )
    if token.back:
        return Card((_face(token, context), _face(token.back, context)), "transform")
    return Card((_face(token, context),))


def _copy_card(copy: actions.CopyOf, original: Id, context: Context) -> tuple[Card, int | None]:
    """The token, and the face that is up. A copy of a double-faced permanent or card has both faces (707.8a)."""
    game, thing = context.game, context.game[original]
    values, up = copy_values(copy, original, Characteristics(), context), int(thing.face == 1)
    if thing.card.layout not in DOUBLE_FACED or game.copiable(original) != thing.card.faces[up]:
        return Card((values,)), None
    other = thing.card.faces[1 - up]
    for exception in copy.exceptions:
        other = other if isinstance(exception, changes.Keep) else changed(exception, other, context)
    return Card((other, values) if up else (values, other), thing.card.layout), up


@propose.register
def _create(effect: actions.Create, context: Context) -> list[Event]:
    token, game = effect.token, context.game
    cards: list[tuple[Card, int | None]]
    if isinstance(token, actions.Token):
        cards = [(token_card(token, context), None)]
    else:  # 111.5
        copies = [_copy_card(token, one, context) for one in known(token.original, context)]
        cards = [(card, face) for card, face in copies if card.faces[face or 0].is_permanent]
    amount = count(effect.amount, context)
    entry = entry_for(effect.how, context)
    if effect.how.attached_to and (entry.attached_to is None or not game.exists(entry.attached_to)):
        cards = [(card, face) for card, face in cards if "Aura" not in card.whole.types]  # 303.4i
    return [
        events.CreateTokens(actor=context.actor, token=card, amount=amount, entry=entry._replace(face=face))
        for card, face in cards
    ]


@propose.register
def _create_several(effect: tokens.CreateSeveral, context: Context) -> list[Event]:
    return [event for batch in effect.batches for event in propose(batch, context)]


@perform.register
def _create_blocking(effect: tokens.CreateBlocking, context: Context) -> None:
    game, attackers = context.game, present_permanents(effect.attacker, context)[:1]
    perform(effect.create, context)
    for attacker in attackers:
        for token in filter(game.on_battlefield, context.frame.named.get(effect.create.name, ())):
            combat = game.state.combat
            if attacker in combat.attackers and combat.defending[attacker] in game.team(game.controller(token)):
                game.say(_ENTERS_BLOCKING, token, attacker)
                game.state.combat = combat._replace(
                    blocks=(*combat.blocks, (token, attacker)),
                    blockers=combat.blockers | {token},
                    blocked=combat.blocked | {attacker},
                )
                game.changed()


@perform.register
def _emblem(effect: actions.CreateEmblem, context: Context) -> None:
    game = context.game
    creator = game.name(context.source)

    def filled(node: Node) -> Node:
        return refs.Exactly((context.source,)) if isinstance(node, tokens.Creator) else map_children(node, filled)

    abilities = (replace(map_children(one, filled), text=one.text.replace(MARK, creator)) for one in effect.abilities)
    emblem = Characteristics(f"{creator} Emblem", abilities=tuple(abilities))
    game.create(Card((emblem,), "emblem"), context.actor, Zone.COMMAND)
    game.say(say.EMBLEM, context.actor)
