"""Proposing zone changes, and seeing a permanent as it would be once it has entered (614.12)."""

from dataclasses import replace

from engine.abilities.replacements import Replace
from engine.abilities.rule_changes import Enchant
from engine.abilities.terms import Verb, Zone
from engine.game import ask
from engine.game.board import InForce
from engine.game.context import fits
from engine.game.errors import Reason
from engine.game.events import Entry, Move
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Id
from engine.game.wording import events as say
from engine.game.wording.nodes import is_not
from engine.rules.combatants import defending_player
from engine.rules.commit import commit, last_known
from engine.rules.in_force import forbidden, rules_on

AS_IT_IS = Entry()


def move(
    game: Game,
    entity: Id,
    to: Zone,
    verb: Verb = Verb.MOVE,
    actor: Id = NOBODY,
    entry: Entry = AS_IT_IS,
    position: int = 0,
    rule: str = "",
) -> Move:
    if entry.controller == NOBODY:
        entry = entry._replace(controller=game[entity].owner if actor == NOBODY else actor)
    return Move(
        verb=verb,
        actor=actor,
        subject=entity,
        origin=game[entity].zone,
        to=to,
        new=game.new_id(),
        entry=entry,
        position=position,
        rule=rule,
    )


def can_move(game: Game, event: Move) -> bool:
    thing = game[event.subject]
    if event.to is Zone.OUTSIDE:
        return True
    if thing.token and thing.zone not in (Zone.BATTLEFIELD, Zone.OUTSIDE):
        return False  # 111.8
    if event.to is not Zone.BATTLEFIELD:
        return True
    if thing.zone is Zone.BATTLEFIELD or (event.entry.face or 0) >= len(thing.card.faces):
        return False  # 712.14a
    return event.entry.face_down or thing.card.face(event.entry.face or 0).is_permanent  # 400.4a


def foresee(game: Game, event: Move) -> list[InForce]:
    """Make `event.new` readable as the permanent-to-be, and give the replacement effects that it brings itself."""
    thing, board = game[event.subject], game.board
    likeness = (thing.card, thing.owner, event.entry) if thing.token and thing.zone is Zone.OUTSIDE else None
    if likeness and (last := game.foreseen) and last[0] is board and last[1] == likeness:
        twin = last[2].object._replace(id=event.new, identity=thing.identity)
        game.state.last_known[event.new] = last[2]._replace(object=twin)
        return []
    with game.trying():
        commit(event, game)
        foreseen = last_known(game, event.new)
        own = [rule for rule in game.board.rules.get(Replace, ()) if rule.frame.source == event.new]
    game.foreseen = None if own or event.entry.attacking else (board, likeness, foreseen)
    game.state.last_known[event.new] = foreseen
    return own


def cant_attach(game: Game, attachment: Id, host: Id) -> Reason | None:
    """Why an Aura, Equipment or Fortification can't be on the host (301.5, 303.4)."""
    types = game.view(attachment).types
    if host == attachment or not game.exists(host):
        return game.reason("{0} is not there to be attached to.", "701.3b", host)
    if "Aura" in types:
        for enchant in rules_on(game, attachment, Enchant):
            if not fits(enchant.rule.host, host, enchant.context):
                return game.reason(
                    "{0} can't enchant it: {why}.",
                    "702.5a",
                    attachment,
                    why=is_not(enchant.rule.host, host, enchant.context),
                )
    elif not game.on_battlefield(host) or not game.is_a(host, "Creature" if "Equipment" in types else "Land"):
        return game.reason("{0} can't be attached to {1}.", "301.5", attachment, host)
    elif "Creature" in types and not game.view(attachment).has("reconfigure"):
        return game.reason("{0} is a creature, so it can't be attached to anything.", "301.5c", attachment)
    return forbidden(game, Verb.ATTACH, attachment, host)


def attackable(game: Game, player: Id) -> list[Id]:
    """506.2, 310.9b"""
    found = game.opponents(player)
    for entity in game.permanents():
        if (
            not game.view(entity).types.isdisjoint(("Planeswalker", "Battle"))
            and defending_player(game, entity) in found
        ):
            found.append(entity)
    return found


def eligible_protectors(game: Game, battle: Id) -> list[Id]:
    """310.9a, 310.12a"""
    return game.opponents(game.controller(battle)) if game.is_a(battle, "Siege") else [game.controller(battle)]


def with_entry_choices(game: Game, event: Move) -> Move | None:
    """Settle what the permanent enchants, attacks or is protected by. None if it can't enter."""
    entry, new = event.entry, event.new
    player = entry.controller
    if game.is_a(new, "Aura") and (event.verb is not Verb.RESOLVE or entry.attached_to is None):
        offered = [*game.in_turn_order(), *game.state.objects] if entry.attached_to is None else [entry.attached_to]
        with game.trying():
            commit(event, game)
            hosts = [host for host in offered if cant_attach(game, new, host) is None]
        if not hosts:
            game.say(say.NOTHING_TO_ENCHANT, event.subject)
            foreseen = game.state.last_known[new]  # It never was on the battlefield.
            game.state.last_known[new] = foreseen._replace(object=foreseen.object._replace(zone=Zone.OUTSIDE))
            return move(game, event.subject, Zone.GRAVEYARD) if event.origin is Zone.STACK else None
        if entry.attached_to is None:  # 303.4f
            hosts = ask.some(game, player, f"for {game.name(new)} to enchant", hosts, source=new)
        entry = entry._replace(attached_to=hosts[0])
    if game.is_a(new, "Battle") and entry.protector is None:
        entry = entry._replace(
            protector=ask.some(
                game, player, f"to protect {game.name(new)}", eligible_protectors(game, new), source=new
            )[0]
        )
    if entry.attacking:  # 508.4, 506.3
        options = attackable(game, player) if game.is_a(new, "Creature") and game.is_active(player) else []
        if entry.defender is None:
            chosen = ask.some(game, player, f"for {game.name(new)} to attack", options, source=new)
        else:
            chosen = [defender for defender in options if defender == entry.defender]
        entry = entry._replace(attacking=bool(chosen), defender=chosen[0] if chosen else None)
    return replace(event, entry=entry)


def affected_player(game: Game, actor: Id, subject: Id) -> Id:
    return game.controller(subject) if subject != NOBODY else actor if is_player(actor) else game.controller(actor)
