"""State-based actions (704)."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from engine.abilities import patterns
from engine.abilities.ability import Triggered, expand
from engine.abilities.rule_changes import CounterLimit
from engine.abilities.rule_changes.restrictions import NoLegendRule, SurvivesWithoutLife
from engine.abilities.terms import Verb, Zone
from engine.game import ask
from engine.game.choices import Topic
from engine.game.errors import Reason
from engine.game.event import Event
from engine.game.events import Attachment, CounterChange, Destroy, GameResult, Move
from engine.game.game import Game, is_player
from engine.game.objects import Id
from engine.game.wording import turn as say
from engine.rules.happen import happen, settle
from engine.rules.in_force import forbidden, rules_on
from engine.rules.moving import cant_attach, eligible_protectors, move
from engine.rules.survey import survey
from engine.rules.triggering import pending_frames

COMMANDER_DAMAGE = 21


class Finding(NamedTuple):
    reason: Reason
    events: tuple[Event, ...] = ()


def _moment(game: Game) -> tuple[object, ...]:
    """Equal only if nothing has happened in between. Holding the board keeps its id from being reused."""
    state, board = game.state, game.board
    return id(board), board, len(state.log), state.log[-1:], state.step, state.combat, state.waiting, state.effects


def check_state_based_actions(game: Game) -> bool:
    """One check: all that apply happen as one event (704.3). True if any did."""
    if game.all_clear_at == _moment(game):
        game.say(say.ALL_CLEAR)
        return False
    game.spend(len(game.state.objects))
    settle(game)
    findings = [finding for check in CHECKS for finding in check(game)]
    game.state.checked_at = len(game.state.log)
    for player in game.state.players:
        if player.drew_from_nothing:
            game.put_player(player._replace(drew_from_nothing=False))
    for thing in map(game.state.objects.__getitem__, game.battlefield):
        if thing.deathtouched:
            game.put(thing._replace(deathtouched=False))
    if not findings:
        game.all_clear_at = _moment(game)
        game.say(say.ALL_CLEAR)
        return False
    rules = " ".join(rule for finding in findings for rule in finding.reason.rules)
    subjects = [event.subject for finding in findings for event in finding.events]
    text = " ".join(one.reason.text for one in findings)
    grounds = tuple((event.subject, finding.reason.text) for finding in findings for event in finding.events)
    with game.because(game.say(say.STATE_BASED, *subjects, rule=rules, findings=text, grounds=grounds)):
        happen(game, [replace(event, rule=finding.reason.rules[0]) for finding in findings for event in finding.events])
    return True


def _to_graveyard(game: Game, entity: Id, template: str, rule: str, **words: object) -> Finding:
    return Finding(game.reason(template, rule, entity, timing=False, **words), (move(game, entity, Zone.GRAVEYARD),))


def lethal_poison(game: Game) -> int:
    """704.5c, 704.6b"""
    return 15 if game.settings.two_headed else 10


def _players_lose(game: Game) -> Iterator[Finding]:
    teams = game.settings.two_headed
    for player in map(game.player, game.in_turn_order()):
        if player.life > 0 and not (player.drew_from_nothing or player.counters or player.commander_damage):
            continue
        poison, commander = player.counters.get("poison", 0), max(player.commander_damage.values(), default=0)
        for applies, template, rule in (
            (
                player.life <= 0 and not rules_on(game, player.id, SurvivesWithoutLife),
                f"{{0}} {{0:have}} {player.life} life.",
                "704.6a" if teams else "704.5a",
            ),
            (player.drew_from_nothing, "{0} tried to draw from an empty library.", "704.5b"),
            (
                poison >= lethal_poison(game),
                f"{{0}} {{0:have}} {poison} poison counters.",
                "704.6b" if teams else "704.5c",
            ),
            (
                commander >= COMMANDER_DAMAGE,
                f"{{0}} {{0:have}} taken {commander} combat damage from one commander.",
                "704.6c",
            ),
        ):
            if applies and not any(forbidden(game, Verb.LOSE_GAME, one) for one in game.team(player.id)):
                yield Finding(
                    game.reason(template, rule, player.id), (GameResult(verb=Verb.LOSE_GAME, actor=player.id),)
                )
                break


def _strays_cease(game: Game) -> Iterator[Finding]:
    for thing in [one for one in game.state.objects.values() if one.token or one.copy]:
        if thing.token and thing.zone is Zone.OUTSIDE:
            continue  # It was never created.
        if thing.token and thing.zone is not Zone.BATTLEFIELD:
            yield Finding(
                game.reason("{0} is a token off the battlefield.", "704.5d", thing.id),
                (move(game, thing.id, Zone.OUTSIDE),),
            )
        elif (
            thing.copy
            and thing.zone not in (Zone.STACK, Zone.BATTLEFIELD)
            and "prepare spell" not in thing.designations
        ):
            yield Finding(
                game.reason("{0} is off the stack.", "704.5e", thing.id), (move(game, thing.id, Zone.OUTSIDE),)
            )


def _creatures_die(game: Game) -> Iterator[Finding]:
    for thing, view in survey(game).of_type("Creature"):
        entity = thing.id
        if view.toughness <= 0:
            yield _to_graveyard(game, entity, "{0} has toughness {toughness}.", "704.5f", toughness=view.toughness)
        elif (thing.damage >= view.toughness or thing.deathtouched) and not forbidden(game, Verb.DESTROY, -1, entity):
            if thing.damage >= view.toughness:
                reason = game.reason(
                    "{0} has {damage} damage and toughness {toughness}.",
                    "704.5g",
                    entity,
                    damage=thing.damage,
                    toughness=view.toughness,
                )
            else:
                reason = game.reason("{0} was dealt damage by a source with deathtouch.", "704.5h", entity)
            yield Finding(reason, (Destroy(subject=entity),))


def _out_of_counters(game: Game) -> Iterator[Finding]:
    seen = survey(game)
    for thing, _ in seen.of_type("Planeswalker"):
        if not thing.counters.get("loyalty"):
            yield _to_graveyard(game, thing.id, "{0} has no loyalty.", "704.5i")
    for thing, view in seen.of_type("Battle"):
        if thing.counters.get("defense"):
            continue
        if "Siege" not in view.types:
            yield _to_graveyard(game, thing.id, "{0} has no defense.", "704.5w")
        elif not any(frame.source == thing.id for frame in pending_frames(game)):
            yield _to_graveyard(game, thing.id, "{0} has no defense and no trigger waiting.", "704.5v")


def _legend_rule(game: Game) -> Iterator[Finding]:
    legends: dict[tuple[Id, str], list[Id]] = {}
    for thing, view in survey(game).of_type("Legendary"):
        if view.name and not rules_on(game, thing.id, NoLegendRule):
            legends.setdefault((game.controller(thing.id), view.name), []).append(thing.id)
    for (player, name), group in legends.items():
        # Two commanders that nobody named are different cards.
        unnamed = (game[one].card.described and game[one].identity in game.state.commanders for one in group)
        if len(group) > 1 and not all(unnamed):
            kept = ask.some(game, player, "to keep", group, topic=Topic.KEEP)
            reason = game.reason(
                "{0} {0:control} more than one legendary {name}, and {0:keep} any one.", "704.5j", player, name=name
            )
            yield Finding(reason, tuple(move(game, entity, Zone.GRAVEYARD) for entity in group if entity not in kept))


def _world_rule(game: Game) -> Iterator[Finding]:
    known = game.state.worlds
    if not known and "World" not in survey(game).types:
        return
    worlds = {thing.id: known.get(thing.id, game.state.clock) for thing, _ in survey(game).of_type("World")}
    game.state.worlds = worlds
    newest = [entity for entity, since in worlds.items() if since == max(worlds.values())]
    for entity in worlds if len(worlds) > 1 else ():
        if newest != [entity]:
            yield _to_graveyard(game, entity, "{0} is a world permanent and not the one newest.", "704.5k")


def _attachments(game: Game) -> Iterator[Finding]:
    roles: dict[tuple[Id, Id], Id] = {}
    seen = survey(game)
    worn = [
        (thing, view.types)
        for thing, view in zip(seen.permanents, seen.views, strict=True)
        if thing.attached_to is not None or "Aura" in view.types
    ]
    for thing, types in sorted(worn, key=lambda pair: -pair[0].timestamp):
        entity, host = thing.id, thing.attached_to
        if "Aura" in types and (host is None or "Creature" in types or cant_attach(game, entity, host)):
            yield _to_graveyard(game, entity, "{0} is an Aura with nothing legal to enchant.", "704.5m")
        elif host is None:
            continue
        elif "Role" in types and roles.setdefault((host, game.controller(entity)), entity) != entity:
            yield _to_graveyard(game, entity, "{0} is not the newest Role there.", "704.5z")
        elif "Aura" not in types:
            unattach = (Attachment(verb=Verb.UNATTACH, actor=entity, subject=host),)
            if types.isdisjoint(("Equipment", "Fortification")) or not types.isdisjoint(("Creature", "Battle")):
                yield Finding(game.reason("{0} isn't something that can be attached.", "704.5p", entity), unattach)
            elif is_player(host) or cant_attach(game, entity, host):
                yield Finding(game.reason("{0} can't stay on {1}.", "704.5n", entity, host), unattach)


def _remove(entity: Id, kind: str, amount: int) -> Event:
    return CounterChange(verb=Verb.REMOVE_COUNTERS, subject=entity, detail=kind, amount=amount)


def _counters(game: Game) -> Iterator[Finding]:
    for entity, counters in [(thing.id, thing.counters) for thing in survey(game).permanents if thing.counters]:
        if pairs := min(counters.get("+1/+1", 0), counters.get("-1/-1", 0)):
            reason = game.reason("{0} has both +1/+1 and -1/-1 counters.", "704.5q", entity)
            yield Finding(reason, (_remove(entity, "+1/+1", pairs), _remove(entity, "-1/-1", pairs)))
        for limit in (found.rule for found in rules_on(game, entity, CounterLimit)):
            if (excess := counters.get(limit.kind, 0) - limit.most) > 0:
                yield Finding(
                    game.reason("{0} has more {kind} counters than it can.", "704.5r", entity, kind=limit.kind),
                    (_remove(entity, limit.kind, excess),),
                )


def chapters(ability: object) -> list[int]:
    events = patterns.alternatives(ability.event) if isinstance(ability, Triggered) else ()
    return [event.number for event in events if isinstance(event, patterns.Chapter)]


def _sagas_end(game: Game) -> Iterator[Finding]:
    for saga, _ in survey(game).of_type("Saga"):
        entity = saga.id
        numbers = [number for ability in expand(game.view(entity).abilities) for number in chapters(ability)]
        waiting = any(frame.source == entity and chapters(frame.ability) for frame in pending_frames(game))
        if numbers and game[entity].counters.get("lore", 0) >= max(numbers) and not waiting:
            sacrifice = move(game, entity, Zone.GRAVEYARD, Verb.SACRIFICE, game.controller(entity))
            yield Finding(game.reason("{0:'s} last chapter is done.", "704.5s", entity), (sacrifice,))


def _protectors(game: Game) -> Iterator[Finding]:
    for battle, _ in survey(game).of_type("Battle"):
        entity = battle.id
        protector, eligible = game[entity].protector, eligible_protectors(game, entity)
        missing = protector is None or not game.exists(protector)
        if protector in eligible or (missing and entity in game.state.combat.attackers.values()):
            continue
        rule = "704.5x" if missing else "704.5y"
        for chosen in ask.some(
            game, game.controller(entity), f"to protect {game.name(entity)}", eligible, source=entity
        ):
            game.put(game[entity]._replace(protector=chosen))
            yield Finding(game.reason("{0} needs a new protector: {1}.", rule, entity, chosen))
        if not eligible:
            yield _to_graveyard(game, entity, "Nobody can protect {0}.", rule)


def _engines_start(game: Game) -> Iterator[Finding]:
    for entity in survey(game).having("start your engines!"):
        player = game.player(game.controller(entity))
        if not player.speed:
            game.put_player(player._replace(speed=1))
            yield Finding(
                game.reason("{0} {0:control} {1}, so {0:their} speed becomes 1.", "704.5aa", player.id, entity)
            )


def _commanders_return(game: Game) -> Iterator[Finding]:
    for event in game.state.log[game.state.checked_at :] if game.state.commanders else ():
        if isinstance(event, Move) and event.to in (Zone.GRAVEYARD, Zone.EXILE) and game.exists(event.new):
            thing, action = game[event.new], f"put {game.name(event.new)} into the command zone"
            if thing.identity in game.state.commanders and ask.yes_or_no(game, thing.owner, action, thing.id):
                reason = game.reason(
                    "{0} is a commander that was just put into {zone}.",
                    "704.6d 903.9a",
                    thing.id,
                    zone="exile" if event.to is Zone.EXILE else "a graveyard",
                )
                yield Finding(reason, (move(game, thing.id, Zone.COMMAND),))


CHECKS: list[Callable[[Game], Iterator[Finding]]] = [
    _players_lose, _strays_cease, _creatures_die, _out_of_counters, _legend_rule, _world_rule, _attachments, _counters,
    _sagas_end, _protectors, _engines_start, _commanders_return,
]  # fmt: skip
