"""How much, and how many."""

from collections.abc import Callable, Sequence

from engine.abilities.terms import Verb
from engine.game.errors import Reason
from engine.game.event import Event
from engine.game.game import Game, is_player
from engine.game.objects import Id
from engine.game.trace import counted, listed
from engine.game.wording.stack import PAYS
from rulings.referee.questions.fates import current
from rulings.referee.replies import Reply, causes, entry_of, obstacle, reply
from rulings.referee.table import Table
from rulings.scenario.script import Question

_Counts = Callable[[Event, Sequence[Id]], bool]


MEASURES: dict[str, tuple[str, str, _Counts]] = {
    "draws": ("{0} {0:draw} {cards}.", "121.1", lambda event, who: event.verb is Verb.DRAW and event.actor in who),
    "takes": (
        "{0} {0:be} dealt {total} damage.",
        "120.3",
        lambda event, who: event.verb is Verb.DAMAGE and event.subject in who,
    ),
    "deals": (
        "{0} {0:deal} {total} damage.",
        "120.3",
        lambda event, who: event.verb is Verb.DAMAGE and event.actor in who,
    ),
    "gains": (
        "{0} {0:gain} {total} life.",
        "119.3",
        lambda event, who: event.verb is Verb.GAIN_LIFE and event.actor in who,
    ),
    "pays": (
        "{0} {0:lose} {total} life.",
        "119.3",
        lambda event, who: event.verb is Verb.LOSE_LIFE and event.actor in who,
    ),
    "sacrifices": (
        "{0} {0:sacrifice} {total} of the permanents listed.",
        "701.21a",
        lambda event, who: event.verb is Verb.SACRIFICE and event.actor in who,
    ),
    "mills": ("{0} {0:mill} {cards}.", "701.17a", lambda event, who: event.verb is Verb.MILL and event.actor in who),
    "discards": (
        "{0} {0:discard} {cards}.",
        "701.9a",
        lambda event, who: event.verb is Verb.DISCARD and event.actor in who,
    ),
    "tokens": (
        "{0} {0:create} {tokens}.",
        "111.2",
        lambda event, who: event.verb is Verb.CREATE and event.actor in who,
    ),
}


def measure(game: Game, subjects: Sequence[Id], question: Question) -> Reply:
    template, rule, counts = MEASURES[question.asks]
    if question.asks not in ("takes", "deals"):
        subjects = [game.controller(current(game, subjects)) if not is_player(subjects[0]) else subjects[0]]
    who = list(subjects)
    if question.asks == "deals" and is_player(who[0]):
        who = [
            event.actor
            for event in game.state.log
            if event.verb is Verb.DAMAGE and game.controller(event.actor) == subjects[0]
        ]
    found = [event for event in game.state.log if counts(event, who)]
    total = sum(event.amount for event in found)
    about = subjects[0] if is_player(subjects[0]) else current(game, subjects)
    said = game.reason(template, rule, about, total=total, cards=counted(total, "card"), tokens=counted(total, "token"))
    if for_the_turn := sum(event.detail == "for the turn" for event in found):
        said = said._replace(text=f"{said.text[:-1]}, counting {for_the_turn} for the turn.")
    if not total and (stopped := obstacle(game)):
        said = Reason(f"{said.text} {stopped.text}", (*said.rules, *stopped.rules))
    replaced = [index for index, entry in enumerate(game.trace) if entry.phrase.kind == "replacement"]
    steps = tuple(sorted({*replaced, *(index for event in found for index in causes(game, entry_of(game, event)))}))
    details = tuple(game.trace[index].text for index in replaced)
    return (
        reply(total > 0 if question.amount is None else total == question.amount, said.text, said.rules, steps)
        if question.word
        else Reply(None, said.text, said.rules, steps)
    )._replace(details=details)


def combat_total(game: Game, question: Question) -> Reply:
    """ "How much damage?", "Does any go through?"."""
    dealt = [event for event in game.state.log if event.verb is Verb.DAMAGE]
    to_players = [event for event in dealt if is_player(event.subject)]
    counted_here = to_players if question.asks == "through" or to_players else dealt
    takers = list(dict.fromkeys(event.subject for event in counted_here)) or game.opponents(game.state.active)[:1]
    each = [measure(game, [one], Question("takes")) for one in takers]
    found = each[0]._replace(text=" ".join(one.text for one in each))
    return reply(bool(counted_here), found.text, found.rules, found.steps) if question.word else found


def figure(table: Table, subjects: Sequence[Id], question: Question) -> Reply:
    game = table.game
    entity = subjects[0] if is_player(subjects[0]) else current(game, subjects)
    if question.asks == "paid":
        paid = [str(one.words["mana"]) for one in game.trace if one.phrase is PAYS and one.about[0] == entity]
        return Reply(
            None, game.reason("{0} {0:pay} {mana}.", "", entity, mana=listed(paid) or "no mana").text, ("601.2h",)
        )
    if question.asks == "mana":
        pool = "".join(f"{{{mana.kind}}}" for mana in game.player(entity).pool) or "no mana"
        return Reply(
            None, game.reason("{0} {0:have} {pool} in {0:their} pool.", "", entity, pool=pool).text, ("106.4",)
        )
    if question.asks == "life":
        return Reply(
            None, game.reason("{0} {0:be} at {life} life.", "", entity, life=game.player(entity).life).text, ("119.3",)
        )
    counters = game.player(entity).counters if is_player(entity) else game[entity].counters
    words = listed(
        [counted(count, f"{kind} counter") for kind, count in counters.items() if question.word in ("", kind)]
    )
    return Reply(
        None, game.reason("{0} {0:have} {words}.", "", entity, words=words or "no such counters").text, ("122.1",)
    )
