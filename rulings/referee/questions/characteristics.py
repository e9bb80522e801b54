"""What an object is, layer by layer."""

import re
from collections.abc import Sequence
from itertools import combinations

from engine.abilities import types
from engine.abilities.ability import Static, expand
from engine.abilities.changes import Pump
from engine.abilities.mana import ManaCost, spoken
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Layer, Step, Verb, Zone
from engine.effects.filtering import stat_of
from engine.game.events import AddMana, Move
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Id
from engine.game.trace import counted, listed
from engine.game.wording.events import REGENERATES, REPLACED
from engine.game.wording.nodes import with_article
from engine.game.wording.traits import words_for
from engine.game.wording.turn import OUT_OF_COMBAT, STAYS_TAPPED, UNTAPS_TOO
from engine.rules.activation_limits import is_summoning_sick
from engine.rules.mana_sources import yields
from rulings.referee.changes import keywords_of
from rulings.referee.questions.reasons import obstacle
from rulings.referee.questions.record import current, entries, source_of
from rulings.referee.questions.stories import story_of
from rulings.referee.replies import Reply, called, saying, told
from rulings.referee.table import Table
from rulings.scenario.script import Kind, Question, Thing
from rulings.scenario.topics.actions import WAYS

_OPPOSITES = {"untapped": "tapped", "face up": "face down", "unblocked": "blocked"}
_LAYER_NAMES = {71: "7a", 72: "7b", 73: "7c", 74: "7d"}


def _type_line(words: frozenset[str]) -> list[str]:
    """As it is spoken: "legendary Elf creature"."""
    ordered = sorted(types.in_order(words), key=lambda word: (word not in types.SUPERTYPES, word in types.CARD_TYPES))
    return [word.lower() if word in types.SUPERTYPES | types.CARD_TYPES else word for word in ordered]


def what_it_is(game: Game, entity: Id) -> Reply:
    view, thing = game.view(entity), game[entity]
    size = [f"{view.power}/{view.toughness}"] * ("Creature" in view.types)
    colors = [listed([color for color in types.COLORS if color in view.colors])] * bool(view.colors)
    colors = colors or ["colorless"] * bool(thing.printed.colors)
    line = ["creature of every type"] if view.types >= types.CREATURE_TYPES else _type_line(view.types)
    name = (
        f"{thing.card.name}, as {view.name},"
        if view.name and view.name != thing.card.face(thing.face).name and not thing.room and not thing.merged
        else called(game, entity)
    )
    shown = [one for one in keywords_of(view) if one.split()[0] not in WAYS]  # Those only tell how it could be cast.
    keywords = f" with {listed(shown)}" * bool(shown)
    verb = "is" if entity in game.state.objects else "was last"
    text = f"{name} {verb} {with_article(' '.join(size + colors + line))}{keywords}"
    layers = [layer for layer in Layer if size or layer < Layer.DEFINE_PT]  # 208.3
    text += f", because of {because}." if (because := listed(_shaped_by(game, entity, layers)[:4])) else "."
    if not size and (waiting := dict(thing.counters).get("+1/+1")):
        text += f" It isn't a creature, and has {counted(waiting, '+1/+1 counter')}."
    printed = thing.printed
    is_as_printed = view.name == printed.name and not _shaped_by(game, entity, (Layer.TEXT,))
    if is_as_printed and printed.abilities and not any(one in view.abilities for one in printed.abilities):
        text += " It has lost its printed abilities."
    details = [
        f"Printed: {' '.join(types.in_order(printed.types))}"
        + f", {printed.power}/{printed.toughness}" * ("Creature" in printed.types)
        + "."
    ]
    rules = ["613.1"]
    for applied in game.board.applied.get(entity, ()):
        layer: Layer = applied.change.layer
        source = (
            "its counters"
            if applied.source == entity and thing.counters and layer is Layer.MODIFY_PT
            else game.name(applied.source)
        )
        result = f", making it {applied.result.power}/{applied.result.toughness}" * (layer >= Layer.DEFINE_PT)
        order = ", after an effect that it depends on" if applied.waited else ""
        details.append(
            f"Layer {_LAYER_NAMES.get(layer, layer // 10)}: it "
            f"{words_for(applied.change) or 'changes'} ({source}{order}){result}."
        )
        rules += ["613.8"] * applied.waited
    return Reply(
        None, text[0].upper() + text[1:], tuple(dict.fromkeys(rules)), details=tuple(details) * (len(details) > 1)
    )


def _shaped_by(game: Game, entity: Id, layers: Sequence[Layer] = tuple(Layer)) -> list[str]:
    applied = (one for one in game.board.applied.get(entity, ()) if one.change.layer in layers)
    own = "its counters" if set(game[entity].counters) - {"lore"} else "its own ability"
    return list(dict.fromkeys(own if one.source == entity else game.name(one.source) for one in applied))


def _bonuses(game: Game, entity: Id) -> set[str]:
    """What each effect adds to its size, and what each run of them does."""
    sizes = [game[entity].printed, *(one.result for one in game.board.applied.get(entity, ())), game.view(entity)]
    return {f"{new.power - old.power:+}/{new.toughness - old.toughness:+}" for old, new in combinations(sizes, 2)}


def _status(game: Game, objects: Sequence[Id], word: str) -> Reply:
    entity = current(game, objects)
    thing, log = game[entity], game.state.log
    blocked = any(one.verb is Verb.BLOCK and one.subject in objects for one in log)
    declared = any(one.verb is Verb.ATTACK and one.actor == entity for one in log)
    removed = [at for at, one in entries(game, OUT_OF_COMBAT, REGENERATES) if one.about[0] == entity]
    holds, rule = {
        "summoning sick": (entity in game.state.objects and is_summoning_sick(game, entity), "302.6"),
        "tapped": (thing.tapped, "110.5"),
        "face down": (thing.face_down, "110.5"),
        "phased out": (thing.phased_out_under is not None, "702.26b"),
        "blocked": (blocked, "509.1h"),
        "attacking": (entity in game.state.combat.attackers or (declared and not removed), "508.1k 508.4"),
    }[positive := _OPPOSITES.get(word, word)]
    opposite = next((one for one, other in _OPPOSITES.items() if other == positive), f"not {positive}")
    found = saying(game, "{0} is {state}.", rule, entity, state=positive if holds else opposite)
    if positive == "attacking" and removed:
        found = found.then(told(game, removed[-1]))
    if positive == "tapped":
        why = [
            at
            for at, one in enumerate(game.trace)
            if one.phrase in (STAYS_TAPPED, UNTAPS_TOO) and one.about[0] == entity
        ]
        stunned = any((one.verb, one.detail, one.subject) == (Verb.REMOVE_COUNTERS, "stun", entity) for one in log)
        found = found.then(told(game, why[-1]) if why and not stunned else None)
        by_the_rules = any((one.verb, one.subject, one.source) == (Verb.UNTAP, entity, NOBODY) for one in log)
        if by_the_rules and not (holds or why) and game.state.step is Step.UPKEEP and game.state.turn > 1:
            found = found.then(Reply(None, "It untaps in its controller's untap step, as usual.", ("502.3",)))
        found = found.then(
            Reply(None, "It loses a stun counter instead of untapping.", ("122.1d",)) if stunned else None
        )
        if declared and not holds and game.view(entity).has("vigilance"):
            found = found.then(Reply(None, "With vigilance, attacking doesn't tap it.", ("702.20",)))
        tappers = [one.about[0] for _, one in entries(game, REPLACED) if "tapped" in one.text and holds and not why]
        how = "It enters tapped" + ("." if tappers[-1:] == [entity] else ", because of {0}.")
        found = found.then(saying(game, how, "614.1d", tappers[-1]) if tappers else None)
    if positive == "tapped" and not game.exists(entity):
        found = saying(game, "{0} leaves the battlefield {state}.", rule, entity, state=positive if holds else opposite)
        found = found.then(story_of(game, objects))
    return found.answering(holds == (word == positive))


def _as_a_commander(game: Game, card: Id) -> Reply:
    view = game.view(card)
    has_a_body = bool(view.types & {"Creature", "Vehicle"}) or ("Spacecraft" in view.types and view.power is not None)
    if any("can be your commander" in one.text for one in view.abilities):
        return saying(game, "{0} says that it can be your commander.", "903.3a", card).answering(True)
    text = "A commander is a legendary creature, Vehicle, or Spacecraft with a power and toughness."
    return (
        what_it_is(game, card).then(Reply(None, text, ("903.3",))).answering("Legendary" in view.types and has_a_body)
    )


def _as_a_spell(table: Table, entity: Id, kind: Kind) -> Reply:
    game = table.game
    if "Land" in game.view(entity).types or game[entity].token:
        return saying(game, "{0} isn't cast, so it is never a spell.", "112.1", entity).answering(False)
    found = saying(game, "{0} is a spell while it is on the stack, and only then.", "112.1", entity)
    fits = table.namer.is_of_kind(entity, replace(kind, marks=()), False)
    return found.answering(True) if fits else what_it_is(game, entity).answering(False)


def _on_arrival(game: Game, objects: Sequence[Id], word: str) -> Reply | None:
    """If it entered tapped, and hasn't simply stayed so."""
    entity = current(game, objects)
    entries_of = [one.entry for one in game.state.log if isinstance(one, Move) and one.new == entity]
    if not any(one.tapped for one in entries_of) or (game[entity].tapped and game.exists(entity)):
        return None
    untapping = [one.source for one in game.state.log if (one.verb, one.subject) == (Verb.UNTAP, entity)]
    found = saying(game, "{0} enters tapped.", "614.1d", entity)
    then = [saying(game, "Then {0} untaps it.", "701.26b", source_of(game, one)) for one in untapping if one != NOBODY]
    return found.then(*then[:1]).answering(word == "tapped")


def _mana_made(game: Game, entity: Id, color: str) -> Reply:
    ways = [way for way in yields(game, game.controller(entity), ManaCost(1)) if way.source == entity]
    made = [spoken(mana.kind for mana in way.mana) for way in ways]
    # Once it has been tapped, what it made is the answer.
    added = [one for one in game.state.log if isinstance(one, AddMana) and any(m.source == entity for m in one.mana)]
    made = list(dict.fromkeys(made)) or [spoken(mana.kind for one in added for mana in one.mana)] * bool(added)
    because = listed(_shaped_by(game, entity, (Layer.TYPE, Layer.ABILITY)))
    text = f"{{0}} makes {{made}}{f', because of {because}' * bool(because)}." if made else "{0} can't make mana now."
    found = saying(game, text, "605.3b" + " 305.7" * bool(because), entity, made=listed(made, "or"))
    letter = "" if color == "any" else types.LETTER_OF.get(color, "C")
    return found.answering(any(letter in one for one in made) if color else None)


def characteristic(table: Table, objects: Sequence[Id], question: Question) -> Reply:
    game = table.game
    entity = current(game, objects)
    found, view = what_it_is(game, entity), game.view(entity)
    if entity not in game.state.objects and question.asks not in ("mana value", "status", "connects"):
        found = found.then(story_of(game, objects))
    match question.asks:
        case "is" if question.kind and "spell" in question.kind.marks and game[entity].zone is not Zone.STACK:
            return _as_a_spell(table, entity, question.kind)
        case "is" if question.kind:
            return found.answering(game.exists(entity) and table.namer.is_of_kind(entity, question.kind, False))
        case "leads":
            return _as_a_commander(game, entity)
        case "has" | "lacks":
            has = any(question.word.startswith(keyword) for keyword in view.keywords)
            return (found if has else _without(game, entity, question.word, found)).answering(
                has == (question.asks == "has")
            )
        case "boosted":
            by = [one.source for one in game.board.applied.get(entity, ()) if one.change.layer >= Layer.SET_PT]
            if isinstance(question.other, Thing) and not game[entity].counters:
                by = table.namer.sources_among(question.other, by)
            grew = any(one.verb is Verb.PUT_COUNTERS and one.subject == entity for one in game.state.log)
            grew |= any(one != entity or not game[entity].counters for one in by)
            why = None if grew else obstacle(game, r"\+\w+/|prowess|exalted") or _not_among(game, entity)
            return found.then(why).answering(grew and (not question.word or question.word in _bonuses(game, entity)))
        case "status":
            at_first = _on_arrival(game, objects, question.word) if question.on_arrival else None
            return at_first or _status(game, objects, question.word)
        case "connects":
            hits = [
                one
                for one in game.state.log
                if one.verb is Verb.DAMAGE and one.actor in objects and is_player(one.subject)
            ]
            text = "{0} deals {amount} damage to a player." if hits else "{0} doesn't get through."
            found = saying(game, text, "510.1", entity, amount=sum(one.amount for one in hits))
            return found.then(None if hits else obstacle(game, "damage", objects)).answering(bool(hits))
        case "attached" | "unattached":
            wanted = question.asks == "attached"
            host = game[entity].attached_to if game.on_battlefield(entity) else None
            if host is None and question.word == "ever":
                host = next(filter(None, (game[one].attached_to for one in objects)), None)
            if host is None:
                return (
                    saying(game, "{0} is attached to nothing.", "701.3d", entity)
                    .then(story_of(game, objects))
                    .answering(not wanted)
                )
            return saying(game, "{0} is attached to {1}.", "701.3a", entity, host).answering(wanted)
        case "makes":
            return _mana_made(game, entity, question.word)._replace(details=found.details)
        case "controller" if game.on_battlefield(entity):
            return saying(game, "{0} {0:control} {1}.", "110.2", game.controller(entity), entity)
        case "controller":
            return story_of(game, objects)
        case "mana value":
            return saying(
                game, "{0} has mana value {value}.", "202.3", entity, value=stat_of(game, objects[-1], "mana value")
            )
    untouched = question.asks == "what" and game.on_battlefield(entity) and not game.board.applied.get(entity)
    return found.then(_not_among(game, entity) if untouched and "Creature" in view.types else None)


def _without(game: Game, entity: Id, word: str, described: Reply) -> Reply:
    """What it is, and then what no longer grants the keyword."""
    if game.board.applied.get(entity) or not game.exists(entity):
        return described
    found = saying(game, "{0} doesn't have {word}.", "613.1f", entity, word=word)
    for other in game.permanents():
        grants = [
            one for one in expand(game[other].printed.abilities) if re.search(f"ha(ve|s) .*{re.escape(word)}", one.text)
        ]
        by = [one.source for one in game.board.applied.get(other, ()) if one.change.layer is Layer.ABILITY]
        if grants and by and grants[0] not in expand(game.view(other).abilities):
            return found.then(
                saying(game, "{0} has lost the ability that grants it, because of {1}.", "613.1f", other, by[-1])
            )
    return found


def _not_among(game: Game, entity: Id) -> Reply | None:
    """The text of a static bonus that passes it by."""
    for other in game.permanents():
        for ability in expand(game.view(other).abilities):
            if (
                isinstance(ability, Static)
                and find(ability, Pump)
                and other != entity
                and "creatures" in ability.text.lower()
            ):
                return saying(game, "{0} doesn't apply to it: “{text}”", "611.3a", other, text=ability.text)
    return None
