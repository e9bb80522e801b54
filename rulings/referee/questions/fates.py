"""Whether something died, resolved, triggered or won, and why or why not."""

from collections.abc import Sequence

from engine.abilities.ability import Triggered, expand
from engine.abilities.terms import Layer, Verb, Zone
from engine.game import events
from engine.game.game import Game
from engine.game.objects import NOBODY, Id
from engine.game.trace import counted, listed
from engine.game.wording import stack as say
from engine.game.wording.nodes import with_article
from engine.rules.in_force import forbidden
from rulings.referee.replies import Reply, because_of, causes, entry_of, reply, telling_miss, why_missed
from rulings.referee.table import Table
from rulings.scenario.script import Question


def _moves(game: Game, objects: Sequence[Id]) -> list[events.Move]:
    return [event for event in game.state.log if isinstance(event, events.Move) and event.subject in objects]


def current(game: Game, objects: Sequence[Id]) -> Id:
    """The object as it is, or as it last was on the battlefield."""
    return next((one for one in objects[::-1] if game[one].zone is Zone.BATTLEFIELD), objects[-1])


def _state(game: Game, entity: Id) -> str:
    view, damage = game.view(entity), game[entity].damage
    return f" as {with_article(f'{view.power}/{view.toughness}')}" * (
        "Creature" in view.types
    ) + f" with {damage} damage" * bool(damage)


def dies(table: Table, objects: Sequence[Id], question: Question) -> Reply:
    game, dying = table.game, question.asks == "dies"
    leaving = [move for move in _moves(game, objects) if move.origin is Zone.BATTLEFIELD]
    deaths = [move for move in leaving if move.to is Zone.GRAVEYARD]
    last = current(game, objects)
    if deaths:
        return because_of(game, deaths[0], dying)
    if last not in game.state.objects and leaving:
        return because_of(game, leaving[-1], False)
    if game[last].zone is not Zone.BATTLEFIELD:
        return reply(False, f"{game.name(last)} is never on the battlefield.", ("700.4",))
    steps = tuple(
        index
        for index, entry in enumerate(game.trace)
        if entry.phrase.weight == "deciding" and set(entry.about) & set(objects)
    )
    saved = [game.trace[index] for index in steps if game.trace[index].phrase.kind in ("replacement", "note")][-1:]
    rules = tuple(rule for entry in saved for rule in entry.rules) or (
        "702.12b" if game.view(last).has("indestructible") else "704.5g",
    )
    text = " ".join([f"{game.name(last)} survives{_state(game, last)}.", *(entry.text for entry in saved)])
    return reply(not dying, text, rules, steps)


def fate(table: Table, objects: Sequence[Id], question: Question) -> Reply:
    game, moves = (
        table.game,
        [move for move in _moves(table.game, objects) if move.to not in (Zone.STACK, Zone.OUTSIDE)],
    )
    if question.asks == "fate" and moves:
        found, last = because_of(game, moves[-1], None), objects[-1]
        gone = game[last].token and not game.exists(last)
        return (
            found._replace(text=f"{found.text} There it ceases to exist.", rules=(*found.rules, "704.5d"))
            if gone
            else found
        )
    if question.asks == "fate" and game.on_battlefield(objects[-1]):
        found = dies(table, objects, Question("survives"))
        return found._replace(yes=None, text=found.text.removeprefix("Yes. "))
    if question.asks == "fate":
        return Reply(None, f"{game.name(objects[-1])} stays in the {game[objects[-1]].zone}.")
    arrivals = [
        move
        for move in moves
        if move.to is Zone.BATTLEFIELD and (question.asks == "enters" or move.origin is not Zone.STACK)
    ]
    if arrivals or moves:
        return because_of(game, (arrivals or moves)[-1], bool(arrivals))
    return reply(False, f"{game.name(objects[-1])} doesn't enter the battlefield.", ("400.7",))


def leaves_the_stack(table: Table, objects: Sequence[Id], question: Question) -> Reply:
    game = table.game
    countered = [move for move in _moves(game, objects) if move.verb is Verb.COUNTER]
    if countered:
        return because_of(game, countered[0], question.asks == "countered")
    for phrase, fate in ((say.FIZZLES, "fizzles"), (say.RESOLVES, "resolves")):
        for index, entry in enumerate(game.trace):
            if entry.phrase is phrase and entry.about[0] in objects:
                why = [
                    one
                    for one in game.trace
                    if one.event is None and one.about[:1] == entry.about[:1] and "can't be countered" in one.text
                ]
                return reply(
                    question.asks == fate,
                    " ".join(one.text for one in (*why[:1], entry)),
                    entry.rules,
                    causes(game, index),
                )
    return reply(False, f"{game.name(objects[-1])} doesn't resolve and isn't countered.", ("608.1",))


def triggers(table: Table, objects: Sequence[Id], question: Question) -> Reply:
    game, name = table.game, table.game.name(current(table.game, objects))
    entries = [
        index
        for index, entry in enumerate(game.trace)
        if entry.phrase in (say.TRIGGERS, say.TRIGGERED_MANA) and entry.about[0] in objects
    ]
    if question.asks == "times":
        return Reply(None, f"{name} triggers {counted(len(entries), 'time')}.", ("603.2c",), tuple(entries))
    if entries:
        chain, first = causes(game, entries[0]), game.trace[entries[0]]
        often = f" {counted(len(entries), 'time')}" * (len(entries) > 1)
        cause = f", on this: {game.trace[chain[-2]].text}" if len(chain) > 1 else "."
        return reply(True, f"{name} triggers{often}{cause}", first.rules, chain)
    abilities = [
        (one, ability)
        for one in objects
        for ability in expand(game.view(one).abilities)
        if isinstance(ability, Triggered)
    ]
    miss = telling_miss(
        game, [one for one in game.misses if one.frame.source in objects and isinstance(one.frame.ability, Triggered)]
    )
    if miss:
        condition = miss.on == NOBODY
        return reply(
            False,
            f"{name} doesn't trigger: {why_missed(game, miss)}.",
            ("603.4" if condition else "603.2",),
            causes(game, entry_of(game, miss.event)),
        )
    return _never_triggered(game, objects, [ability for _, ability in abilities])


def _never_triggered(game: Game, objects: Sequence[Id], abilities: Sequence[Triggered]) -> Reply:
    entity = current(game, objects)
    name, printed = game.name(entity), expand(game[entity].printed.abilities)
    if any(isinstance(one, Triggered) for one in printed) and not any(
        isinstance(one, Triggered) for one in expand(game.view(entity).abilities)
    ):
        sources = [
            one.source for one in game.board.applied.get(entity, ()) if one.change.layer in (Layer.TYPE, Layer.ABILITY)
        ]
        because = f", because of {game.name(sources[-1])}" if sources else ""
        return reply(False, f"{name} doesn't trigger: it doesn't have that ability{because}.", ("603.2", "613.1"))
    if not abilities:
        return reply(False, f"{name} has no triggered ability.", ("603.1",))
    for index, entry in reversed(list(enumerate(game.trace))):
        if entry.phrase.kind == "note" and entry.about[:1] == (entity,) and "trigger" in entry.phrase.template:
            return reply(False, entry.text, entry.rules, (index,))
        if entry.phrase.kind == "replacement" and entry.about[:1] != (entity,):
            return reply(
                False,
                f"{name} doesn't trigger: its event never happens. {entry.text}",
                ("603.2", *entry.rules),
                (index,),
            )
    waits_for = listed([f"“{one.text.partition(',')[0]}”" for one in dict.fromkeys(abilities)], "or")
    return reply(False, f"{name} doesn't trigger: nothing fits {waits_for} while the ability works.", ("603.2",))


def game_result(game: Game, player: Id | None, asks: str | None) -> Reply:
    losses = [event for event in game.state.log if isinstance(event, events.GameResult)]
    winners = [one.id for one in game.state.players if one.won]
    if player is not None and game.player(player).life <= 0 and (saved := forbidden(game, Verb.LOSE_GAME, player)):
        return reply(asks == "survives", saved.text, saved.rules)
    if player is not None and not game.player(player).lost and not winners:
        return reply(
            asks == "survives",
            game.reason(
                "{0} {0:be} still in the game, at {life} life.", "", player, life=game.player(player).life
            ).text,
            ("104.3",),
        )
    own = [event for event in losses if event.actor == player] or losses
    why = because_of(game, own[-1], None) if own else Reply(None, "")
    drawn = not game.in_turn_order()
    if drawn and why.steps:
        why = why._replace(
            text=" ".join(str(game.trace[index].words.get("findings", "")) for index in why.steps).strip()
        )
    result = (
        "The game is a draw."
        if drawn
        else " ".join(game.reason("{0} {0:win}.", "", one).text for one in winners) or "Nobody has won yet."
    )
    text, rules = f"{why.text} {result}".strip(), (*why.rules, "104.4a" if drawn else "104.2a")
    if player is None:
        return Reply(None, text, rules, why.steps)
    found = game.player(player)
    return reply({"loses": found.lost, "wins": found.won}.get(asks or "", not found.lost), text, rules, why.steps)
