"""Figures as they stand: life, counters, mana, and what there is to pay."""

import sys
from collections.abc import Sequence

from engine.abilities import actions, types
from engine.abilities.mana import ManaCost, spoken
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Verb, Zone
from engine.game.context import Context, count
from engine.game.events import Move
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Id
from engine.game.trace import Name, counted, listed
from engine.game.wording import stack
from engine.rules.lands import land_plays
from rulings.referee.questions.figures import MEASURES
from rulings.referee.questions.overview import life_totals, names
from rulings.referee.questions.prices import help_to_pay
from rulings.referee.questions.reasons import changed_by, limited, obstacle
from rulings.referee.questions.record import current, entries, happened
from rulings.referee.questions.triggers import often
from rulings.referee.replies import Reply, saying
from rulings.referee.table import Table
from rulings.scenario.script import Kind, Question, Who


def _demanded(game: Game, player: Id) -> list[Reply]:
    """The mana that spells and abilities ask the player for as they resolve."""
    found = []
    for _, choice in entries(game, stack.CHOOSES):
        cause = game.trace[choice.cause] if choice.cause is not None else None
        if choice.about[0] != player or "to pay" not in choice.text or not cause or cause.phrase is not stack.RESOLVES:
            continue
        stacked = game[cause.about[0]].stacked
        for pay in (one for part in (stacked.parts if stacked else ()) for one in find(part.effect, actions.PayMana)):
            assert stacked
            times = count(pay.times, Context(game, stacked.frame))
            if "X" not in str(pay.cost):
                mana = f"{{{pay.cost.generic * times}}}" if not pay.cost.symbols else str(pay.cost) * times
                found.append(saying(game, "{0} asks {1} for {mana}.", "118.12a", cause.about[0], player, mana=mana))
    return found


def _delved(game: Game, spell: Id, working: str) -> Reply | None:
    costs = (one for one in game.state.log if isinstance(one, Move) and one.source == NOBODY)
    count = sum((one.origin, one.to) == (Zone.GRAVEYARD, Zone.EXILE) for one in costs)
    delves = count and game.view(spell).has("delve")
    if not delves:
        return None
    left = ManaCost.read(working.rpartition("= ")[2].partition(" ")[0]).reduced(ManaCost(count))
    return Reply(None, f"Delve pays {{{count}}} of that, which leaves {left}.", ("702.66",))


def _paid(game: Game, player: Id, asks_if_required: bool) -> Reply:
    if asked := _demanded(game, player):
        again = f" That happens {often(len(asked))}." * (len(asked) > 1 and len({one.text for one in asked}) == 1)
        found = asked[0].then(*asked[1:])
        found = found._replace(text=found.text + again)
        return (
            found.then(Reply(None, "Paying is a choice.", summed_up=True)).answering(False)._replace(summed_up=True)
            if asks_if_required
            else found
        )
    payments = [(at, one) for at, one in entries(game, stack.PAYS) if one.about[0] == player]
    sums = [one for _, one in entries(game, stack.TOTAL_COST) if game.controller(one.about[0]) == player]
    if sums and len(payments) <= len(sums):
        found = saying(game, "{0} costs {sum}.", "601.2f", sums[-1].about[0], sum=sums[-1].words["sum"])
        delved = _delved(game, sums[-1].about[0], str(sums[-1].words["sum"]))
        return found.then(delved) if delved else found.then(*help_to_pay(game[sums[-1].about[0]].printed))
    mana = listed([str(one.words["mana"]) for _, one in payments]) or "no mana"
    found = saying(game, "{0} {0:pay} {mana}.", "601.2h", player, mana=mana)
    attacks = [one for one in game.state.log if one.verb is Verb.ATTACK and game.controller(one.actor) == player]
    arrivals = (one.new for one in game.state.log if isinstance(one, Move) and one.entry.attacking)
    for entity in (one for one in arrivals if attacks and payments):
        text = "That is for the creatures that were declared. {0} enters attacking, which costs nothing."
        found = found.then(saying(game, text, "508.4", entity))
    return found._replace(steps=tuple(at for at, _ in payments))


def _counters(table: Table, entity: Id, question: Question) -> Reply:
    game = table.game
    counters = game.counters(entity)
    own = {kind: number for kind, number in counters.items() if question.word in ("", kind)}
    none = f"no {question.word} counters".replace("  ", " ")
    words = listed([counted(number, f"{kind} counter") for kind, number in own.items()]) or none
    there = is_player(entity) or entity in game.state.objects
    found = saying(
        game, "{0} {0:have} {words}." if there else "{0} had {words} when it left.", "122.1", entity, words=words
    )
    topic, total = MEASURES["gets counters"].topic, sum(own.values())
    if (
        not total
        and not is_player(entity)
        and any(
            one.subject != entity and isinstance(one, Move) and one.new == entity and one.origin is not Zone.STACK
            for one in game.state.log
        )
    ):
        found = found.then(limited(game, "counter") or Reply(None, "It came back as a new object.", ("400.7",)))
    else:
        found = found.then(changed_by(game, "counter") if total else obstacle(game, topic))
    found = found.then(limited(game, "damage") if "loyalty" in own else None)
    yes = total > 0 if question.amount is None else total == question.amount
    return found.answering(yes if question.asks == "has counters" else None)


def _land_plays(game: Game, player: Id) -> Reply:
    played, allowed = land_plays(game, player)
    lands = "any number of lands" if allowed > sys.maxsize else counted(allowed, "land")
    found = saying(game, "{0} may play {lands} in {0:their} turn.", "305.2", player, lands=lands)
    left = f"With {played} played, that leaves {max(0, allowed - played) or 'none'}."
    return found.then(Reply(None, left) if played and allowed <= sys.maxsize else None, limited(game, "play lands"))


def standing(table: Table, subjects: Sequence[Id], question: Question) -> Reply:
    """A figure as it is now."""
    game, entity = table.game, current(table.game, subjects)
    player = entity if is_player(entity) else game.controller(entity)
    match question.asks:
        case "paid":
            return _paid(game, player, question.required)
        case "mana":
            pool = spoken(mana.kind for mana in game.player(player).pool) or "no mana"
            found = saying(game, "{0} {0:have} {pool} in {0:their} pool.", "106.4", player, pool=pool)
            emptied = Reply(None, "A pool empties as each step and phase ends.", ("106.4",))
            found = found.then(emptied if question.word and not game.player(player).pool else None)
            return found.answering(bool(game.player(player).pool) if question.word else None)
        case "devotion":
            costs = [game.view(one).mana_cost for one in game.permanents(player)]
            total = sum(types.LETTER_OF[question.word] in symbol for cost in costs if cost for symbol in cost.symbols)
            return saying(
                game, "{0:'s} devotion to {color} is {total}.", "700.5", player, color=question.word, total=total
            )
        case "untapping":
            freed = [
                one.subject
                for one in happened(game)
                if one.verb is Verb.UNTAP and game.controller(one.subject) == player
            ]
            found = Reply(None, f"{len(freed) or 'None'} of them untap{'s' * (len(freed) < 2)}.", ("502.3",))
            return found.then(limited(game, "untap"))
        case "land plays":
            return _land_plays(game, player)
        case "speed":
            return saying(game, "{0:'s} speed is {speed}.", "702.179", player, speed=game.player(player).speed or 0)
        case "hand":
            cards = counted(len(game.zone(Zone.HAND, player)), "card")
            return saying(
                game,
                "{0} {0:have} {cards} in hand, counting only what was listed or drawn.",
                "402.1",
                player,
                cards=cards,
            )
        case "owns" if question.kind:
            own = [
                one for one in game.permanents(player) if table.namer.is_of_kind(one, question.kind, as_printed=False)
            ]
            text = "{0} {0:end} up with " + (
                "{total}: {own}." if len({*map(game.name, own)}) > 1 or len(own) == 1 else "{own}." if own else "none."
            )
            return saying(game, text, "110.2", player, total=len(own), own=names(game, own))
        case "life":
            found = life_totals(game, [player]).then(limited(game, "life|damage"))
            return found.answering(None if question.amount is None else question.amount == game.player(player).life)
    return _counters(table, entity, question)


def in_a_zone(table: Table, question: Question) -> Reply:
    """How many cards a player has there, or all of them together."""
    game, zone, kind = table.game, question.zone or Zone.GRAVEYARD, question.kind or Kind()
    owners = [table.namer.player(question.about)] if isinstance(question.about, Who) else game.in_turn_order()
    there = [one for one in game.state.objects.values() if one.zone is zone and one.owner in owners and not one.token]
    total = sum(table.namer.is_of_kind(one.id, replace(kind, marks=())) for one in there)
    cards = counted(total, " ".join([*kind.types, "card"]).lower())
    whose = format(Name(game.name(owners[0])), "'s") if len(owners) == 1 else "every"
    where = "exile" if zone is Zone.EXILE else f"{whose} {zone}"
    return Reply(None, f"That makes {cards} in {where}, counting only what was listed or put there.", ("400.1",))
