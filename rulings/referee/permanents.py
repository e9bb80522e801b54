"""Putting the listed permanents on the battlefield as though they had been there all along."""

import re
from functools import lru_cache

from engine.abilities import replacements
from engine.abilities.cards import DOUBLE_FACED, Card
from engine.abilities.node import walk
from engine.abilities.record import replace
from engine.abilities.replacements import Replace
from engine.abilities.terms import Zone
from engine.effects.card_actions import give_ward
from engine.game import ask
from engine.game.context import Context
from engine.game.events import Entry, Move
from engine.game.objects import Casting, Frame, GameObject, Id
from engine.rules.commit import commit, last_known
from engine.rules.moving import cant_attach, eligible_protectors, move
from engine.rules.replacement import replace_event
from rulings.referee.answering import Answerer
from rulings.referee.earlier_effects import keep_earlier_effects, settle_control
from rulings.referee.table import Table
from rulings.scenario.errors import Unreadable
from rulings.scenario.script import Answer, Kind, Party, Status, Thing, Who
from rulings.scenario.stand_ins import is_token
from rulings.scenario.story import meant

_USUAL_X = 2
_SIZES = ("size", "power")
_UNSIZED = ("2/2 creature", "creature", "commander")
"""The names of stand-ins whose size was only assumed."""
_TWO_SIDED = (*DOUBLE_FACED, "flip")
_NOT_AT_THE_START = (replacements.EntersTapped, replacements.Toll, replacements.EntersUnder)


@lru_cache(maxsize=4096)
def _has_a_replacement(card: Card) -> bool:
    """To look for one that applies takes two passes through the layers, which a large board can't afford."""
    return any(isinstance(node, Replace) for ability in card.whole.abilities for node in walk(ability, stop=()))


def _grows_by_counters(thing: GameObject) -> bool:
    own = (re.search(r"\+1/\+1 counters? on (it|this creature)", one.text) for one in thing.printed.abilities)
    return not thing.counters and any(own)


class Placer:
    def __init__(self, table: Table, answerer: Answerer) -> None:
        self.table, self.game, self.answerer = table, table.game, answerer
        self._links: list[tuple[Id, Status]] = []
        """What has to wait until every permanent is there."""

    def add(self, thing: Thing, controller: Id) -> list[Id]:
        return [self._add_one(thing, controller) for _ in range(thing.count)]

    def finish(self, described: list[Thing]) -> None:
        game = self.game
        for thing in described:
            found = self.table.namer.among(replace(thing, state=()), list(game.zone(Zone.BATTLEFIELD)))
            for entity in found[: thing.count]:
                self._describe(entity, thing.state)
            if not found:
                self.add(
                    thing, self.table.namer.player(thing.whose) if thing.whose else self.table.namer.seats.get("Me", 0)
                )
        for entity, status in self._links:
            if status.what not in _SIZES:
                self._link(entity, status)
        for entity in game.permanents():
            keep_earlier_effects(game, entity)
        for entity in game.permanents():
            player = game.controller(entity)
            settle_control(game, entity)
            if game.is_a(entity, "Aura") and game[entity].attached_to is None:
                hosts = [
                    one for one in (*game.in_turn_order(), *game.permanents()) if not cant_attach(game, entity, one)
                ]
                if not hosts and "creature" in " ".join(one.text.lower() for one in game.view(entity).abilities[:1]):
                    hosts = self.add(Thing(kind=Kind(types=("Creature",))), player)
                    self.table.assumptions.append(f"{game.name(entity)} enchants a 2/2 creature.")
                hosts = ask.sensibly_ordered(game, player, hosts, harmful=False)
                for host in ask.some(game, player, f"for {game.name(entity)} to enchant", hosts, source=entity):
                    game.put(game[entity]._replace(attached_to=host))
            if game.is_a(entity, "Battle") and game[entity].protector is None:
                protectors = ask.some(
                    game, player, f"to protect {game.name(entity)}", eligible_protectors(game, entity)
                )
                game.put(game[entity]._replace(protector=protectors[0]))

    def check_sizes(self) -> None:
        """A stated size must follow from the board, since the ruling may turn on its cause."""
        game = self.game
        for entity, status in (link for link in self._links if link[1].what in _SIZES):
            view, thing = game.view(entity), game[entity]
            power, toughness = map(int, status.word.split("/")) if status.word else (status.amount, status.amount)
            stated = (power, toughness if status.word else view.toughness)
            if thing.card.name.removeprefix("blocking ").removeprefix("attacking ") in _UNSIZED:
                name = thing.card.name.replace("2/2", f"{power}/{toughness}")
                game.put(
                    thing._replace(card=Card((thing.printed._replace(name=name, power=power, toughness=toughness),)))
                )
            elif stated in ((view.power, view.toughness), (thing.printed.power, thing.printed.toughness)):
                continue
            elif stated[0] - view.power == stated[1] - view.toughness > 0 and _grows_by_counters(thing):
                game.put(thing._replace(counters={"+1/+1": stated[0] - view.power}))
                self.table.assumptions.append(f"{view.name} is that size because of +1/+1 counters.")
            else:
                raise Unreadable(
                    f"On that board {view.name} is {view.power}/{view.toughness}, not {stated[0]}/{stated[1]}.",
                    "Say what makes it that size: “(2 +1/+1 counters)”, “My graveyard: Forest, Opt”.",
                )

    def _add_one(self, thing: Thing, controller: Id) -> Id:
        game, card = self.game, self.table.card(thing)
        is_hidden = any(one.what == "face down" for one in thing.state)
        if card is None or not (any(face.is_permanent for face in card.faces) or is_hidden):
            words = self.table.namer.words_for(thing)
            raise Unreadable(
                f"“{words}” can't be on the battlefield.", f"If it is in a hand, write “I have {words} in my hand”."
            )
        face = 1 if card.layout in _TWO_SIDED and (thing.face == 1 or Status("transformed") in thing.state) else 0
        face_down = is_hidden or bool(thing.kind and "face-down" in thing.kind.marks)
        outside = game.create(card, controller, Zone.OUTSIDE)
        game.put(outside._replace(token=bool(thing.kind and is_token(thing.kind))))
        event = move(game, outside.id, Zone.BATTLEFIELD, entry=Entry(controller, face=face, face_down=face_down))
        if (
            _has_a_replacement(card)
            or card.layout != "normal"
            or card.whole.types & {"Planeswalker", "Battle", "Saga"}
            or thing.state
        ):
            event = self._as_it_would_enter(event, thing)
        commit(event, game)
        counters: dict[str, int] = {}
        for kind, amount in event.entry.counters:
            counters[kind] = counters.get(kind, 0) + amount
        cost = card.whole.mana_cost
        if cost and "X" in cost.symbols and card.whole.toughness == 0 and not thing.state and "+1/+1" in counters:
            counters["+1/+1"] = _USUAL_X
            self.table.assumptions.append(f"{card.name} has {_USUAL_X} +1/+1 counters.")
        kept = {kind: amount for kind, amount in counters.items() if amount}
        game.put(game[event.new]._replace(counters=kept, summoning_sick=False, started_untapped=True, tapped=False))
        if thing.kind and "commander" in thing.kind.marks:
            game.state.commanders[outside.identity] = 0
        if face_down and card.whole.has("disguise"):
            self._describe(event.new, (Status("designated", word="disguised"),))
            give_ward(event.new, Context(game, Frame(event.new, controller)), "disguised")
        if Status("face down", word="cloaked") in thing.state:
            give_ward(event.new, Context(game, Frame(event.new, controller)))
        self._describe(event.new, thing.state)
        return event.new

    def _as_it_would_enter(self, event: Move, thing: Thing) -> Move:
        """With its own counters, choices and copy effect, and nothing that other permanents would do to it."""
        game, player = self.game, event.entry.controller
        answers = [_answer_for(status) for status in thing.state if status.what in ("chosen", "copying")]
        original = next((status.other for status in thing.state if status.what == "copying"), None)
        lent: list[Id] = []
        if isinstance(original, Thing):
            if not self.table.namer.among(original, game.permanents()):
                lent = self.add(replace(original, whose=None, count=1), player)
            answers.insert(0, Answer(word="yes"))
        with self.answerer.answering_first(player, answers):
            replaced = replace_event(
                game,
                event,
                [],
                lambda found: (
                    found.context.source == event.new and not isinstance(found.rule.rewrite, _NOT_AT_THE_START)
                ),
            )
        event = next((one for one in replaced if isinstance(one, Move) and one.to is Zone.BATTLEFIELD), event)
        if isinstance(original, Thing) and event.entry.copied is None:
            copied = game.copiable((lent or self.table.namer.among(original, game.permanents()))[0])
            event = replace(event, entry=event.entry._replace(copied=copied))
        for entity in lent:
            known = last_known(game, entity)
            game.state.last_known[entity] = known._replace(object=game.take(entity)._replace(zone=Zone.OUTSIDE))
        return event

    def _describe(self, entity: Id, state: tuple[Status, ...]) -> None:
        for status in state:
            if status.what in ("attached to", "wearing", *_SIZES):
                self._links.append((entity, status))
            elif status.what == "commander":
                self.game.state.commanders[self.game[entity].identity] = 0
            else:
                self.game.put(self._with(self.game[entity], status))

    def _with(self, thing: GameObject, status: Status) -> GameObject:
        match status:
            case Status("tapped" | "untapped"):
                return thing._replace(tapped=status.what == "tapped", started_untapped=status.what != "tapped")
            case Status("summoning sick"):
                return thing._replace(summoning_sick=True)
            case Status("token"):
                return thing._replace(token=True)
            case Status("face down", word=how):
                return thing._replace(face_down=True, designations=thing.designations | ({how} - {""}))
            case Status("transformed") if thing.card.layout in _TWO_SIDED:
                return thing._replace(face=1)
            case Status("transformed"):
                raise Unreadable(f"{thing.card.name} has no other face.", "Leave out “transformed”.", "transformed")
            case Status("level", amount) if "Class" in thing.printed.types:
                return thing._replace(
                    designations=thing.designations | {f"level {level}" for level in range(2, min(amount, 9) + 1)}
                )
            case Status("level", amount):
                return self._with(thing, Status("counters", amount, "level"))
            case Status("designated", word=word):
                return thing._replace(designations=thing.designations | {word})
            case Status("phased out"):
                return thing._replace(phased_out_under=thing.controller)
            case Status("damage", amount):
                return thing._replace(damage=amount)
            case Status("counters", 0, ""):
                return thing._replace(counters={})
            case Status("counters", amount, ""):
                text = " ".join(ability.text for ability in thing.printed.abilities)
                kinds = {*thing.counters, *re.findall(r"(?:an?|X|two|three|four) (\S+) counters?", text)} or {"+1/+1"}
                if len(kinds) > 1:
                    raise Unreadable(
                        f"I can't tell which counters {thing.card.name} has.", "Name the kind: “2 +1/+1 counters”."
                    )
                return self._with(thing, Status("counters", amount, kinds.pop()))
            case Status("counters", amount, word):
                counters = {kind: count for kind, count in {**thing.counters, word: amount}.items() if count}
                if word == "time" and thing.printed.has("impending"):  # 702.176a: that is how it got them.
                    thing = thing._replace(casting=Casting(thing.owner, Zone.HAND, ("impending",)))
                return thing._replace(counters=counters, counters_timestamp=self.game.timestamp())
            case Status("owned by", other=Who() as who):
                return thing._replace(owner=self.table.namer.player(who))
            case Status("protected by", other=Who() as who):
                return thing._replace(protector=self.table.namer.player(who))
        return thing

    def _link(self, entity: Id, status: Status) -> None:
        game, namer, player = self.game, self.table.namer, self.game[entity].controller
        other: Party = status.other or Thing()
        pool = [one for one in (*game.in_turn_order(), *game.zone(Zone.BATTLEFIELD)) if one != entity]
        if status.what == "wearing":
            taken = {one for one, link in self._links if link.what == "attached to"}
            pool = [
                one for one in pool if one in game.state.objects and game[one].attached_to is None and one not in taken
            ]
        found = sorted(namer.among(other, pool), key=lambda one: game.controller(one) != player)
        if isinstance(other, Thing) and not found:
            found = self.add(other, namer.player(other.whose) if other.whose else player)
        if status.what == "attached to":
            game.put(game[entity]._replace(attached_to=found[0]))
        else:
            for worn in found[: other.count if isinstance(other, Thing) else 1]:
                game.put(game[worn]._replace(attached_to=entity))


def _answer_for(status: Status) -> Answer:
    word = meant(status.other).label.lower() if isinstance(status.other, Thing) else status.word
    return Answer(status.other, word, None if word or status.other else status.amount)
