"""How much, and how many, over all that has happened."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.abilities import actions, refs
from engine.abilities.node import Effect, find
from engine.abilities.terms import Step, Verb, Zone
from engine.game.context import Context, count
from engine.game.event import Event
from engine.game.events import AddMana, Move
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Id, Stacked
from engine.game.trace import counted, listed, plural
from engine.game.wording import events, stack
from rulings.referee.questions.overview import names
from rulings.referee.questions.reasons import (
    blocked,
    by_the_legend_rule,
    changed_by,
    fruitless_search,
    limited,
    lost_keyword,
    obstacle,
    passed_by,
    stopping,
)
from rulings.referee.questions.record import comes_from, current, entries, happened, known_objects, source_of, steps_to
from rulings.referee.replies import Reply, called, saying
from rulings.referee.table import Table
from rulings.scenario.script import Kind, Question
from rulings.scenario.stand_ins import described


class Measure(NamedTuple):
    verb: Verb | None
    """None for any change of zone."""
    says: str
    unit: str
    topic: str
    """A pattern for rules text that has to do with it."""
    rule: str


MEASURES = {
    "draws": Measure(Verb.DRAW, "{0:draw}", "card", "draw", "121.1"),
    "receives": Measure(None, "{0:get}", "card", "draw|hand", "121.1"),
    "takes": Measure(Verb.DAMAGE, "{0:be} dealt", "damage", "damage", "120.3"),
    "deals": Measure(Verb.DAMAGE, "{0:deal}", "damage", "damage", "120.3"),
    "gains": Measure(Verb.GAIN_LIFE, "{0:gain}", "life", "gain.*life|lifelink", "119.3"),
    "pays": Measure(Verb.LOSE_LIFE, "{0:lose}", "life", "lose.*life|damage|life total", "119.3"),
    "sacrifices": Measure(Verb.SACRIFICE, "{0:sacrifice}", "permanent", "sacrifice", "701.21a"),
    "exiles": Measure(None, "{0:exile}", "card", "exile", "406.2"),
    "reveals": Measure(Verb.REVEAL, "{0:reveal}", "card", "reveal", "701.20a"),
    "mills": Measure(Verb.MILL, "{0:mill}", "card", "mill", "701.17a"),
    "discards": Measure(Verb.DISCARD, "{0:discard}", "card", "discard", "701.9a"),
    "tokens": Measure(None, "{0:get}", "token", "create|token|investigate|search", "111.2"),
    "adds": Measure(Verb.ADD_MANA, "{0:add}", "mana", r"\badd\b", "106.4"),
    "copies": Measure(Verb.COPY, "{0:get}", "copy", "copy|storm", "707.10"),
    "gets counters": Measure(
        Verb.PUT_COUNTERS, "{0:get}", "counter", r"counters? on|poison|infect|toxic|\{E\}", "122.1"
    ),
}
_DEMANDS: dict[str, tuple[str, type[Effect]]] = {
    "sacrifices": ("sacrifice", actions.Sacrifice),
    "discards": ("discard", actions.Discard),
}


def _is_of_the_kind(table: Table, event: Event, question: Question) -> bool:
    asks = question.asks
    if question.outside_combat if event.detail == "combat" else question.combat_only:
        return False
    if asks == "gets counters":
        return event.verb is Verb.PUT_COUNTERS and question.word in ("", event.detail)
    if MEASURES[asks].verb:
        return event.verb is MEASURES[asks].verb
    if not isinstance(event, Move) or (asks == "exiles" and question.zone not in (None, event.origin)):
        return False
    if asks != "tokens":
        return event.to is (Zone.EXILE if asks == "exiles" else Zone.HAND)
    kind = question.kind or Kind(marks=("token",))
    arrives = event.to is Zone.BATTLEFIELD or (event.to is Zone.HAND and "Land" in kind.types)
    return arrives and event.verb not in (Verb.RESOLVE, Verb.PLAY_LAND) and table.namer.is_of_kind(event.new, kind)


def _in_question(table: Table, question: Question) -> list[Event]:
    state, since = table.game.state, table.last_action_at * (question.beyond == "before")
    return state.log[max(table.history, state.turn_began_at * question.this_turn, since) :]


def _party_to(game: Game, event: Event, asks: str) -> Id:
    if asks in ("takes", "gets counters"):
        return event.subject
    if isinstance(event, Move) and asks in ("tokens", "receives"):
        return event.entry.controller if event.to is Zone.BATTLEFIELD else game[event.subject].owner
    if asks == "exiles" and isinstance(event, Move) and event.origin is Zone.LIBRARY and is_player(event.actor):
        return event.actor
    return game.controller(event.source) if asks == "exiles" and event.source != NOBODY else event.actor


def _amount(event: Event) -> int:
    return len(event.mana) if isinstance(event, AddMana) else event.amount


def _tokens(game: Game, made: Sequence[Id]) -> str:
    kinds = Counter(game.name(one).removesuffix("Token").strip() + " token" * game[one].token for one in made)
    return listed([counted(number, name.strip()) for name, number in kinds.items()])


def _in_units(game: Game, found: Sequence[Event], question: Question) -> str:
    unit, total = MEASURES[question.asks].unit, sum(map(_amount, found))
    moves = [one for one in found if isinstance(one, Move)]
    if question.asks == "tokens":
        return _tokens(game, [one.new for one in moves]) or f"no {described(question.kind) if question.kind else unit}"
    if question.asks in ("sacrifices", "exiles", "discards") and all(game.view(one.subject).name for one in moves):
        return names(game, [one.subject for one in moves]) or "nothing"
    if question.asks == "gets counters":
        kinds = {one.detail: sum(other.amount for other in found if other.detail == one.detail) for one in found}
        none = f"no {question.word} counters".replace("  ", " ")
        return listed([counted(number, f"{kind} counter") for kind, number in kinds.items()]) or none
    if unit in ("damage", "life", "mana"):
        return f"{total or 'no'} {'combat ' * question.combat_only}{unit}"
    return counted(total, unit) if total else f"no {plural(unit)}"


def _origins(game: Game, found: Sequence[Event], question: Question) -> str:
    """ " from Shock", ": 2 from Shock and 3 from Hill Giant"."""
    hit = {event.subject for event in game.state.log if event.verb is Verb.DAMAGE}
    shares, parties = Counter[str](), dict[str, set[Id]]()
    for event in found:
        other = (
            event.subject if question.asks == "deals" else event.actor if event.verb is Verb.DAMAGE else event.source
        )
        word = "to" if question.asks == "deals" else "because of" if question.asks in _DEMANDS else "from"
        word = "by" if question.asks == "takes" else word
        origin = (
            f"{word} {called(game, other)}"
            if (other not in (NOBODY, event.subject) and not is_player(other)) or event.verb is Verb.DAMAGE
            else ""
        )
        origin = "" if origin.lower().endswith(" an effect") else origin
        origin = origin or "from damage" * (event.verb is Verb.LOSE_LIFE and event.actor in hit)
        origin = origin or "from lifelink" * event.rule.startswith(("120.3f", "702.15"))
        parties.setdefault(origin, set()).add(other)
        shares["for the turn" if event.detail == "for the turn" else origin] += _amount(event)
    for origin, alike in parties.items():
        if len(alike) > 1 and origin in shares and question.asks in ("takes", "deals"):
            shares[f"{origin.split()[0]} {names(game, sorted(alike))}"] = shares.pop(origin)
    if not shares or "" in shares or len(shares) > 3 or question.asks == "exiles":
        return ""
    return (
        f" {next(iter(shares))}" if len(shares) == 1 else ": " + listed([f"{n} {words}" for words, n in shares.items()])
    )


def _is_made_to(game: Game, player: Id, stacked: Stacked, text: str) -> bool:
    aimed = [one for one in stacked.targets if is_player(one)]
    others = bool(re.search(r"opponent|other player|that player|controller|defending", text))
    return player in aimed if aimed else "each player" in text or others != (player == stacked.frame.controller)


def _shortfall(game: Game, player: Id, asks: str, done: int) -> Reply | None:
    """What an effect calls for, if the scenario lists too little for it."""
    (verb, demand), demands = _DEMANDS[asks], Counter[Id]()
    for _, entry in entries(game, stack.RESOLVES):
        if not (stacked := game[entry.about[0]].stacked):
            continue
        abilities = [stacked.frame.ability] if stacked.frame.ability else game.view(entry.about[0]).abilities
        if not _is_made_to(game, player, stacked, " ".join(one.text.lower() for one in abilities)):
            continue
        effects = [one for part in stacked.parts for one in find(part.effect, demand)]
        for choice in (one for effect in effects for one in find(effect, refs.Choose)):
            demands[source_of(game, entry.about[0])] += count(choice.least, Context(game, stacked.frame))
    for source in list(demands)[:1] if demands.total() > done else ():
        text = "{0} makes {1} {verb} {wanted}, or as many as {1} {1:have}."
        return saying(
            game, text, "609.3", source, player, verb=verb, wanted=counted(demands[source], MEASURES[asks].unit)
        )
    return None


def _with_copies(game: Game, objects: Sequence[Id]) -> Sequence[Id]:
    """What a spell does includes what its copies do, as with storm. They come first, to leave `current` as it is."""
    last = current(game, objects)
    copies = (one.id for one in known_objects(game) if not is_player(last) and one.copy and one.card is game[last].card)
    return [*(one for one in copies if one not in objects), *objects]


def _poisoned(game: Game, player: Id) -> Reply | None:
    poison = game.player(player).counters.get("poison") if is_player(player) else 0
    return (
        saying(game, "{0} {0:have} {some}.", "122.1", player, some=counted(poison, "poison counter"))
        if poison
        else None
    )


def measure(table: Table, subjects: Sequence[Id], question: Question, source: Sequence[Id] | None) -> Reply:
    game, asks, about = table.game, question.asks, current(table.game, subjects)
    kind = MEASURES[asks]
    alike = [event for event in _in_question(table, question) if _is_of_the_kind(table, event, question)]
    subjects = _with_copies(game, subjects) if asks == "deals" else subjects
    source = source and _with_copies(game, source)
    if asks == "deals" and is_player(about):
        found = [one for one in alike if one.actor != NOBODY and game.controller(one.actor) == about]
    elif asks == "deals" and game.on_battlefield(about) and not game.is_a(about, "Creature"):
        found = [one for one in alike if one.actor in subjects or one.source in subjects]  # As with Warstorm Surge.
    elif is_player(about) or asks in ("takes", "deals", "gets counters"):
        found = [one for one in alike if _party_to(game, one, asks) in subjects]
    else:
        # "Does it draw a card?" is about what it makes a player do.
        found, source = alike, subjects
        theirs = [_party_to(game, one, asks) for one in alike if comes_from(game, one, subjects)]
        about = theirs[0] if theirs else game.controller(about)
        found = [one for one in alike if _party_to(game, one, asks) == about]
    replaces = any(entry.about[0] in (source or ()) for _, entry in entries(game, events.REPLACED))
    narrowed = [one for one in found if not source or replaces or comes_from(game, one, source)]
    total, origins = sum(map(_amount, narrowed)), _origins(game, narrowed, question)
    if source and found and not narrowed:
        origins = f" from {called(game, current(game, source))}"
    words = _in_units(game, narrowed, question) + origins
    answer = saying(game, f"{{0}} {kind.says} {{words}}.", kind.rule, about, words=words)
    answer = answer._replace(steps=steps_to(game, narrowed))
    bare = asks in _DEMANDS and not (game.permanents(about) if asks == "sacrifices" else game.zone(Zone.HAND, about))
    if bare and (short := _shortfall(game, about, asks, total)):
        return short.then(answer if total else Reply(None, "None is listed.")).answering(
            total == (question.amount or total) if total and question.word else None
        )
    for twin in (one for one in happened(game) if isinstance(one, Move) and one.rule == "704.5j"):
        if asks == "sacrifices" and not total:
            return by_the_legend_rule(game, twin.subject).then(Reply(None, "That isn't a sacrifice.", ("701.21a",)))
    searched = asks == "tokens" and any(one.verb is Verb.SEARCH and one.actor == about for one in game.state.log)
    if searched and not total and question.kind and "Land" in question.kind.types and fruitless_search(game):
        return saying(game, "{0} may search for one, but none is listed in {0:their} library.", "701.23b", about)
    if total:
        answer = answer.then(_made_besides(game, about, narrowed) if asks == "tokens" else None)
        answer = answer.then(changed_by(game, kind.topic, origins), limited(game, kind.topic))
        answer = answer.then(
            lost_keyword(game, ["infect"]) if asks == "pays" else None, _cut_short(game), _pressed(table)
        )
    else:
        why = _why_none(table, subjects, question, source)
        if why and game.stack and "nothing here fits" in why.text:
            why = saying(game, "{0} hasn't resolved yet.", "608.1", game.stack[-1])
        if why and why.rules == ("603.7",):
            return Reply(None, "Not yet.").then(why)
        answer = answer.then(why, _poisoned(game, about) if asks == "pays" else None)
    details = tuple(entry.text for entry in game.trace if entry.phrase.kind == "replacement")
    yes = total > 0 if question.amount is None else total == question.amount
    by_source = Counter[Id]()
    for event in narrowed:
        by_source[event.actor if asks == "takes" else event.source] += _amount(event)
    shares = list(by_source.values())
    if question.beyond == "the usual" and len(shares) == 1 and not changed_by(game, kind.topic):
        return answer._replace(details=details)  # Whether that is more than usual is for the asker to say.
    if asks in ("pays", "takes") and question.amount and total > question.amount and shares.count(question.amount) == 1:
        return answer._replace(details=details)  # That much is from one source, and there is more besides.
    if (
        asks == "tokens"
        and question.amount
        and total > question.amount
        and " and " in _in_units(game, narrowed, question)
    ):
        return answer._replace(details=details)  # Tokens of several kinds fit, and one kind may be meant.
    return answer._replace(details=details).answering(yes if question.word or asks == "gets counters" else None)


def _cut_short(game: Game) -> Reply | None:
    left = sum(game[one].is_ability for one in game.stack) * (len(game.in_turn_order()) < 2)
    return Reply(None, f"That ends the game, with {counted(left, 'trigger')} unresolved.", ("104.1",)) if left else None


def _pressed(table: Table) -> Reply | None:
    """A creature that has to attack adds to the figures, though nobody said that it does."""
    for one in table.pressed[:1]:
        return saying(table.game, "{0} has to attack too.", "508.1d", one)
    return None


def _made_besides(game: Game, player: Id, counted_already: Sequence[Event]) -> Reply | None:
    made = [one for one in happened(game) if isinstance(one, Move) and one.verb is Verb.CREATE]
    rest = [one.new for one in made if one.entry.controller == player and one not in counted_already]
    return saying(game, "{0} also {0:get} {rest}.", "", player, rest=_tokens(game, rest)) if rest else None


def _why_none(table: Table, subjects: Sequence[Id], question: Question, source: Sequence[Id] | None) -> Reply | None:
    game, topic = table.game, MEASURES[question.asks].topic
    if question.asks == "tokens" and not source:
        made = [one.new for one in _in_question(table, question) if isinstance(one, Move) and one.verb is Verb.CREATE]
        if made:
            owner = game.controller(made[0])
            own = [one for one in made if game.controller(one) == owner]
            instead = saying(game, "{0} {0:get} {made}.", "111.2", owner, made=_tokens(game, own))
            why = obstacle(game, topic) if owner != subjects[0] else None
            return why.then(instead) if why and "doesn't trigger" in why.text else instead
    for one in game.permanents(subjects[0]) if question.asks == "discards" and game.state.step is Step.CLEANUP else ():
        if text := next((ability.text for ability in game.view(one).abilities if "hand size" in ability.text), ""):
            return saying(game, "{0} says “{text}”", "402.2", one, text=text)
    if question.asks == "takes" and not is_player(subjects[0]):
        prevented = (at for at, one in entries(game, events.PREVENTED) if one.about[2] in subjects)
        if (index := next(prevented, None)) is not None:
            return stopping(game, index)
        why = obstacle(game, topic, source)
        return None if why and why.rules[-1:] == ("510.1c",) else why
    why = obstacle(game, topic, subjects if question.asks == "deals" and not is_player(subjects[0]) else source)
    attackers = [one.actor for one in game.state.log if one.verb is Verb.ATTACK]
    if (
        why
        and why.rules == ("510.4",)
        and is_player(subjects[0])
        and question.asks != "gains"
        and any(map(game.on_battlefield, attackers))
    ):
        why = blocked(game)
    return why or lost_keyword(game, re.findall("lifelink|infect", topic)) or passed_by(game, topic)


def for_each_player(table: Table, question: Question, source: Sequence[Id] | None) -> Reply:
    """ "Who draws?", "How many Treasures?"."""
    game = table.game
    alike = [event for event in _in_question(table, question) if _is_of_the_kind(table, event, question)]
    players = [one for one in dict.fromkeys(_party_to(game, event, question.asks) for event in alike) if one != NOBODY]
    seats = table.namer.seats
    players = players or ([seats["Me"]] if "Me" in seats else list(seats.values()))
    each = [measure(table, [one], question, source) for one in players]
    return each[0].then(*each[1:])


def combat_total(table: Table, question: Question) -> Reply:
    """ "How much damage?", "Does any go through?"."""
    game = table.game
    dealt = [event for event in game.state.log if event.verb is Verb.DAMAGE]
    fought = question.asks == "through" and any(one.verb is Verb.ATTACK for one in game.state.log)
    to_players = [event for event in dealt if is_player(event.subject)]
    if fought and to_players and all(event.detail != "combat" for event in to_players):
        return (
            Reply(None, "No combat damage goes through.")
            .then(obstacle(game, "damage"))
            .answering(False if question.word else None)
        )
    counted_here = to_players if question.asks == "through" or to_players else dealt
    others = game.opponents(game.state.active) or [one.id for one in game.state.players if one.id != game.state.active]
    takers = list(dict.fromkeys(event.subject for event in counted_here)) or others[:1]
    each = [measure(table, [one], Question("takes", combat_only=question.combat_only), None) for one in takers[:4]]
    amounts = [event.amount for event in counted_here]
    yes = bool(amounts) if question.amount is None else question.amount in (sum(amounts), *amounts)
    return each[0].then(*each[1:]).answering(yes if question.word else None)


def prevented(game: Game) -> Reply:
    found = list(entries(game, events.PREVENTED))
    total = sum(int(str(one.words["amount"])) for _, one in found)
    by = names(game, list(dict.fromkeys(one.about[0] for _, one in found)))
    if not found:
        return Reply(None, "No damage is prevented.", ("615.1",)).then(obstacle(game, "damage"))
    return Reply(None, f"{total} damage is prevented, by {by}.", ("615.1",), tuple(at for at, _ in found))
