"""What each event does to the state, once nothing more can replace it."""

import random
from functools import singledispatch

from engine.abilities import refs
from engine.abilities.cards import BOTH_HALVES, DOUBLE_FACED
from engine.abilities.terms import Verb, Zone
from engine.game import events
from engine.game.event import Event
from engine.game.game import Game, is_player
from engine.game.objects import GameObject, Id, Lasting, with_counters
from engine.game.state import LastKnown
from engine.keywords.intrinsic import HELD_BY_ONE_PLAYER
from engine.rules.combatants import add_attacker, remove_from_combat


def last_known(game: Game, entity: Id) -> LastKnown:
    thing = game[entity]._replace(controller=game.controller(entity))
    return LastKnown(thing, game.view(entity), game.copiable(entity), game.state.combat)


@singledispatch
def commit(event: Event, game: Game) -> None:
    """An announcement changes nothing."""


@commit.register
def _move(event: events.Move, game: Game) -> None:
    if event.subject not in game.state.last_known:
        game.state.last_known[event.subject] = _as_it_leaves(game, game[event.subject])
    old, entry = game.take(event.subject), event.entry
    if old.zone is Zone.BATTLEFIELD:
        remove_from_combat(game, old.id)
    in_play = event.to in (Zone.BATTLEFIELD, Zone.STACK)
    resolving = old.zone is Zone.STACK and event.to is Zone.BATTLEFIELD
    controller = entry.controller if in_play else old.owner
    new = GameObject(
        event.new, old.card, old.owner, controller, event.to, old.identity, game.timestamp(),
        face=entry.face if entry.face is not None and in_play else BOTH_HALVES,
        token=old.token or (old.copy and resolving),  # 608.3f
        copy=old.copy and not resolving,
        copied=entry.copied if in_play else None,
        tapped=entry.tapped and in_play,
        face_down=entry.face_down,
        attached_to=entry.attached_to if in_play else None,
        protector=entry.protector,
        held_by=controller,
        designations=entry.designations if in_play else frozenset(),
        casting=old.casting if resolving else None,
    )  # fmt: skip
    if event.to is Zone.OUTSIDE or old.is_ability:
        game.state.last_known[new.id] = game.state.last_known[old.id]._replace(object=new._replace(zone=Zone.OUTSIDE))
        return
    game.state.last_known.pop(new.id, None)
    if event.to is Zone.BATTLEFIELD and entry.components:
        new = new._replace(merged=tuple(_absorbed(game, card) for card in entry.components))
    game.place(new, event.position)
    if resolving:
        chosen = game.state.chosen
        chosen.update({(new.id, kind): word for (holder, kind), word in chosen.items() if holder == old.id})
        if exiled := game.state.linked.get((old.id, "exiled")):  # 607.2q
            game.state.linked[new.id, "exiled"] = exiled
        game.state.effects = tuple(_carried_over(effect, old.id, new.id) for effect in game.state.effects)
    if event.to is Zone.BATTLEFIELD and entry.attacking and entry.defender is not None:
        add_attacker(game, new.id, entry.defender)


def _as_it_leaves(game: Game, thing: GameObject) -> LastKnown:
    if thing.zone is Zone.OUTSIDE:  # No effect reaches it, so the layers can be spared.
        return LastKnown(thing, thing.printed, thing.printed, game.state.combat)
    return last_known(game, thing.id)


def _absorbed(game: Game, card: Id) -> Id:
    """A card that is part of a permanent is kept in no zone until that leaves (712.21)."""
    game.state.last_known[card] = last_known(game, card)
    old = game.take(card)
    part = GameObject(game.new_id(), old.card, old.owner, old.owner, Zone.OUTSIDE, old.identity)
    game.place(part)
    return part.id


def _carried_over(effect: Lasting, spell: Id, permanent: Id) -> Lasting:
    """400.7a-c: an effect on a permanent spell goes on applying to the permanent."""
    if not isinstance(effect.subject, refs.Exactly) or spell not in effect.subject.ids:
        return effect
    frame = effect.frame._replace(source=permanent) if effect.frame.source == spell else effect.frame
    return effect._replace(frame=frame, subject=refs.Exactly((*effect.subject.ids, permanent)))


@commit.register
def _reorder(event: events.Reorder, game: Game) -> None:
    game.place(game.take(event.subject), event.position)


@commit.register
def _failed_draw(event: events.FailedDraw, game: Game) -> None:
    game.put_player(game.player(event.actor)._replace(drew_from_nothing=True))


class MarkDamage(Event):
    """120.3e; `detail` is "deathtouch" if the source had it."""

    verb: Verb = Verb.KEYWORD_ACTION


@commit.register
def _mark_damage(event: MarkDamage, game: Game) -> None:
    thing = game[event.subject]
    game.put(thing._replace(damage=thing.damage + event.amount, deathtouched=thing.deathtouched or bool(event.detail)))


@commit.register
def _damage(event: events.Damage, game: Game) -> None:
    """Its results are events of their own; only commander damage is recorded here (903.10a)."""
    if (
        event.detail == "combat"
        and is_player(event.subject)
        and (commander := game[event.actor].identity) in game.state.commanders
    ):
        player = game.player(event.subject)
        taken = {**player.commander_damage, commander: player.commander_damage.get(commander, 0) + event.amount}
        game.put_player(player._replace(commander_damage=taken))


@commit.register
def _life(event: events.LifeChange, game: Game) -> None:
    for player in map(game.player, game.team(event.actor)):  # 810.9
        game.put_player(player._replace(life=player.life + event.amount * (1 if event.verb is Verb.GAIN_LIFE else -1)))


@commit.register
def _counters(event: events.CounterChange, game: Game) -> None:
    change = event.amount * (1 if event.verb is Verb.PUT_COUNTERS else -1)
    if is_player(event.subject):
        for player in map(game.player, game.team(event.subject) if event.detail == "poison" else [event.subject]):
            game.put_player(player._replace(counters=with_counters(player.counters, event.detail, change)))
    elif thing := game.state.objects.get(event.subject):
        stamp = game.timestamp() if change > 0 else thing.counters_timestamp
        game.put(thing._replace(counters=with_counters(thing.counters, event.detail, change), counters_timestamp=stamp))


@commit.register
def _status(event: events.StatusChange, game: Game) -> None:
    thing = game[event.subject]
    match event.verb:
        case Verb.TAP | Verb.UNTAP:
            game.put(thing._replace(tapped=event.verb is Verb.TAP))
        case Verb.PHASE_OUT:
            remove_from_combat(game, thing.id)
            game.put(thing._replace(phased_out_under=event.actor))
        case Verb.PHASE_IN:
            game.put(thing._replace(phased_out_under=None))
        case Verb.TRANSFORM if thing.card.layout in DOUBLE_FACED:
            game.put(thing._replace(face=0 if thing.face == 1 else 1, timestamp=game.timestamp()))
        case Verb.TURN_FACE_UP | Verb.TURN_FACE_DOWN:
            down = event.verb is Verb.TURN_FACE_DOWN
            if down or thing.printed.is_permanent:  # 701.40g
                kept = thing.designations - {"manifested", "cloaked", "disguised"}
                game.put(thing._replace(face_down=down, designations=kept, timestamp=game.timestamp()))


@commit.register
def _attachment(event: events.Attachment, game: Game) -> None:
    if thing := game.state.objects.get(event.actor):
        attaching = event.verb is Verb.ATTACH
        game.put(
            thing._replace(attached_to=event.subject, timestamp=game.timestamp())
            if attaching
            else thing._replace(attached_to=None)
        )


@commit.register
def _designation(event: events.Designation, game: Game) -> None:
    if not is_player(event.subject):
        game.put(game[event.subject]._replace(designations=game[event.subject].designations | {event.detail}))
        return
    for player in game.state.players:
        if player.id == event.subject:
            game.put_player(player._replace(designations=player.designations | {event.detail}))
        elif event.detail in HELD_BY_ONE_PLAYER:
            game.put_player(player._replace(designations=player.designations - {event.detail}))


@commit.register
def _mana(event: events.AddMana, game: Game) -> None:
    player = game.player(event.actor)
    game.put_player(player._replace(pool=player.pool + event.mana))


@commit.register
def _shuffle(event: events.Shuffle, game: Game) -> None:
    cards = list(game.zone(Zone.LIBRARY, event.subject))
    game.state.shuffles += 1
    random.Random(game.state.shuffles).shuffle(cards)
    game.state.zones[Zone.LIBRARY, event.subject] = tuple(cards)
    game.changed()


@commit.register
def _result(event: events.GameResult, game: Game) -> None:
    winning = event.verb is Verb.WIN_GAME
    for loser in game.opponents(event.actor) if winning else game.team(event.actor):  # 104.2b, 810.8a
        game.put_player(game.player(loser)._replace(lost=True))
