"""Laying out the board that a scenario describes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from engine.abilities.cards import BLANK, Card
from engine.abilities.mana import ManaCost
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.rule_changes import BeginsInPlay
from engine.abilities.terms import Step, Verb, Zone
from engine.game import ask, limits
from engine.game.context import perform
from engine.game.errors import LimitExceeded
from engine.game.event import Event
from engine.game.events import Move
from engine.game.game import Game
from engine.game.objects import Casting, Frame, Id, Mana, Stacked
from engine.game.trace import Name, listed
from engine.rules.commit import last_known
from engine.rules.in_force import rules_on
from rulings.referee import assuming
from rulings.referee.answering import Answerer
from rulings.referee.permanents import Placer
from rulings.referee.table import Table
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.script import Holding, Script, Setting, Thing, Who
from rulings.scenario.stand_ins import stand_in

LIBRARY_SIZE = 40
_EARLIER = {"spells": Verb.CAST, "lands": Verb.PLAY_LAND, "draws": Verb.DRAW}
_PLACES = {
    Zone.BATTLEFIELD: "on the battlefield under {0:'s} control",
    Zone.HAND: "in {0:'s} hand",
    Zone.GRAVEYARD: "in {0:'s} graveyard",
    Zone.LIBRARY: "in {0:'s} library",
}


def set_up(table: Table, script: Script, answerer: Answerer) -> None:
    game = table.game
    assumed = [*assuming.unlisted_cards(script), *(one.holding for one in table.revisions if one.holding)]
    # A default choice takes the first card, which should be a blank one.
    assumed.sort(key=lambda one: one.zone is not Zone.HAND or table.card(one.things[0]) is not BLANK)
    holdings = [*(fact for fact in script.facts if isinstance(fact, Holding)), *assumed]
    if sum(thing.count for holding in holdings for thing in holding.things) > limits.OBJECTS:
        raise LimitExceeded(f"The game would hold more than {limits.OBJECTS:,} objects.")
    # Cards that are only named can still be chosen by name.
    for thing in {
        one.card: one for part in (*script.facts, *script.items) for one in find(part, Thing) if one.card
    }.values():
        if any(thing.label.lower() == answer.word for answer in answerer.named_cards(script)):
            game.create(table.library.card(thing.card), 0, Zone.OUTSIDE)
    for fact in script.facts:
        if isinstance(fact, said.Standing) and fact.what not in ("tax", "commander damage"):
            _apply_standing(table, fact)
        elif isinstance(fact, said.Setting) and fact.what in ("day", "night"):
            game.state.time = fact.what
    table.history = history = len(game.state.log)
    _fill_zones(table, holdings, assumed)
    placer = Placer(table, answerer)
    out = [(thing, one.who) for one in holdings if one.zone is Zone.BATTLEFIELD for thing in one.things]
    with _in_sight(table, [thing for thing, _ in out]):
        for thing, who in out:
            placer.add(thing, _owner(table, thing.whose or who))
    placer.finish([fact.thing for fact in script.facts if isinstance(fact, said.InState)])
    placer.check_sizes()
    for fact in script.facts:
        if isinstance(fact, said.Standing) and fact.what in ("tax", "commander damage"):
            _apply_commander_history(table, fact)
    _set_the_time(table, script)
    table.is_bare = not script.facts
    table.told_no_attack = Setting("no attack") in script.facts
    table.said_to_trigger = [fact.thing for fact in script.facts if isinstance(fact, said.HasTriggered)]
    game.state.waiting = ()
    del game.state.log[history:], game.misses[:]
    game.trace[:] = [entry for entry in game.trace if entry.phrase.kind == "choice"]
    game.state.checked_at, table.last_set_up = history, game.state.next_id
    game.changed()
    for holding in assumed:
        names = listed([table.namer.words_for(one).removeprefix("the ") for one in holding.things])
        names += f" (×{holding.things[0].count})" * (holding.things[0].count > 1)
        place = _PLACES.get(holding.zone, f"in the {holding.zone}").format(Name(game.name(_owner(table, holding.who))))
        table.assumptions.append(f"{names[0].upper()}{names[1:]} starts {place}.")
    _opening_actions(table, holdings)


def _owner(table: Table, who: Who | None) -> Id:
    return table.namer.player(who) if who else table.namer.seats.get("Me", 0)


def _cards(table: Table, things: Sequence[Thing]) -> list[Card]:
    cards = [(table.card(thing), thing.count) for thing in things]
    if any(card is None for card, _ in cards):
        raise Unreadable("I can't tell which card “it” is.", "Give the card's name.")
    return [card for card, count in cards if card for _ in range(count)]


def _fill_zones(table: Table, holdings: list[Holding], assumed: list[Holding]) -> None:
    game = table.game
    for player in game.in_turn_order(0):
        own = [one for one in holdings if one.zone is not Zone.BATTLEFIELD and _owner(table, one.who) == player]
        stated = sorted((one for one in own if one.zone is Zone.LIBRARY), key=lambda one: not one.on_top)
        library = [card for one in stated if one.on_top or one not in assumed for card in _cards(table, one.things)]
        library += [BLANK] * LIBRARY_SIZE * all(one.on_top or one in assumed for one in stated)
        library += [card for one in stated if one in assumed and not one.on_top for card in _cards(table, one.things)]
        created = game.create_all(library[::-1], player, Zone.LIBRARY)
        table.namer.filler.update([one for one, card in zip(created, library[::-1], strict=True) if card is BLANK])
        for holding in (one for one in own if one.zone is not Zone.LIBRARY):
            for thing in holding.things:
                for card in _cards(table, [thing]):
                    made = game.create(card, player, holding.zone)
                    counters = {one.word: one.amount for one in thing.state if one.what == "counters" and one.amount}
                    game.put(made._replace(counters=counters, face_down=said.Status("face down") in thing.state))
                    if holding.zone is Zone.COMMAND or said.Status("commander") in thing.state:
                        game.state.commanders[made.identity] = 0


@contextmanager
def _in_sight(table: Table, things: list[Thing]) -> Iterator[None]:
    """A permanent that chooses a creature type as it is placed may choose that of one that is listed after it."""
    cards = [card for card in dict.fromkeys(map(table.card, things)) if card]
    chooses = any("choose a creature type" in one.text for card in cards for one in card.whole.abilities)
    shown = [
        table.game.create(card, 0, Zone.OUTSIDE).id for card in cards if chooses and "Creature" in card.whole.types
    ]
    yield
    for entity in shown:
        table.game.take(entity)


def _apply_standing(table: Table, fact: said.Standing) -> None:
    game, seat = table.game, table.namer.player(fact.who)
    if fact.what in _EARLIER and fact.amount > limits.REPEATS:
        raise LimitExceeded(f"At most {limits.REPEATS:,} {fact.what} can have been played this turn.")
    shared = fact.what == "life" or fact.word == "poison"
    for player in map(game.player, game.team(seat) if shared else [seat]):
        match fact.what:
            case "life":
                game.put_player(player._replace(life=fact.amount))
            case "counters":
                counters = {kind: count for kind, count in {**player.counters, fact.word: fact.amount}.items() if count}
                game.put_player(player._replace(counters=counters))
            case "pool":
                cost = ManaCost.read(fact.word)
                kinds = [*cost.symbols, *"C" * min(cost.generic, limits.REPEATS)]
                game.put_player(player._replace(pool=player.pool + tuple(map(Mana, kinds))))
            case "title":
                game.put_player(player._replace(designations=player.designations | {fact.word}))
            case "speed":
                game.put_player(player._replace(speed=fact.amount))
            case "revolt" | "morbid":
                _note_earlier_departure(game, seat, "Land" if fact.what == "revolt" else "Creature")
            case _:
                for _ in range(fact.amount):
                    _note_earlier_play(game, seat, _EARLIER[fact.what])


def _note_earlier_play(game: Game, player: Id, verb: Verb) -> None:
    """Of a blank card, which is then gone."""
    card = game.create(BLANK, player, Zone.STACK if verb is Verb.CAST else Zone.OUTSIDE)
    game.put(card._replace(casting=Casting(player), stacked=Stacked("spell", Frame(card.id, player))))
    game.state.last_known[card.id] = last_known(game, card.id)
    game.take(card.id)
    drawn = Move(verb=verb, actor=player, subject=card.id, new=card.id, origin=Zone.LIBRARY, to=Zone.HAND)
    game.state.log.append(drawn if verb is Verb.DRAW else Event(verb=verb, actor=player, subject=card.id))


def _note_earlier_departure(game: Game, player: Id, card_type: str) -> None:
    """Of a token that nothing saw go."""
    gone = game.create(stand_in(said.Kind(types=(card_type,))), player, Zone.BATTLEFIELD)
    game.put(gone._replace(token=True))
    game.state.last_known[gone.id] = last_known(game, gone.id)
    game.take(gone.id)
    game.state.log.append(
        Move(verb=Verb.MOVE, actor=player, subject=gone.id, new=gone.id, origin=Zone.BATTLEFIELD, to=Zone.GRAVEYARD)
    )


def _apply_commander_history(table: Table, fact: said.Standing) -> None:
    game, player = table.game, table.game.player(table.namer.player(fact.who))
    commanders = [thing.id for thing in game.state.objects.values() if thing.identity in game.state.commanders]
    if fact.thing is None:
        found = [one for one in commanders if game[one].owner == player.id]
    else:
        found = table.namer.among(fact.thing, commanders) or table.namer.among(fact.thing, table.namer.everything())
    if not found:
        raise Unreadable(
            "I can't tell which card is that commander.", "List it: “My command zone: Isamaru, Hound of Konda”."
        )
    identity = game[found[0]].identity
    if fact.thing is None:
        game.state.commanders[identity] = fact.amount
    else:
        game.state.commanders.setdefault(identity, 0)
        game.put_player(player._replace(commander_damage={**player.commander_damage, identity: fact.amount}))


def _set_the_time(table: Table, script: Script) -> None:
    game, state = table.game, table.game.state
    stated = [fact for fact in script.facts if isinstance(fact, said.Now)]
    whose = {fact.whose for fact in stated if fact.whose}
    if len(whose) > 1 or len({fact.step for fact in stated if fact.step}) > 1:
        raise Unreadable(
            "The scenario starts at two different times.",
            "Say when it starts once, and time later actions: “In my upkeep, I cast…”.",
        )
    taker = next(iter(whose), None) or (
        None if game.settings.from_the_start else assuming.turn_taker(script, table.library)
    )
    if isinstance(taker, Thing):
        active = next(map(game.controller, table.namer.among(replace(taker, count=1), game.permanents())), 0)
    else:
        active = _owner(table, taker)
    state.active = state.in_rotation = game.team(active)[0]
    state.last_active = (state.active - 1) % len(state.players)
    state.step = next(
        (fact.step for fact in stated if fact.step), Step.UNTAP if game.settings.from_the_start else Step.FIRST_MAIN
    )
    if not whose and not game.settings.from_the_start:
        table.assumptions.append(f"It is {Name(game.name(active)):'s} turn.")


def _opening_actions(table: Table, holdings: list[Holding]) -> None:
    """103.6"""
    game = table.game
    for player in game.in_turn_order():
        if any(one.opening and _owner(table, one.who) == player for one in holdings):
            for card in game.zone(Zone.HAND, player):
                for found in rules_on(game, card, BeginsInPlay) if game.exists(card) else ():
                    allowed = not (found.rule.unless_starting and player == game.state.active)
                    if allowed and ask.yes_or_no(game, player, f"begin the game with {game.name(card)}", card):
                        perform(found.rule.effect, found.context)
