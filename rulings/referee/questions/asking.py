"""Finding what a question is about, and who answers it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from engine.abilities.terms import Verb, Zone
from engine.game.errors import Reason
from engine.game.game import is_player
from engine.game.objects import Id
from rulings.referee.attempts import Attempts
from rulings.referee.questions.characteristics import characteristic, cost
from rulings.referee.questions.fates import dies, fate, game_result, leaves_the_stack, triggers
from rulings.referee.questions.figures import MEASURES, combat_total, figure, measure
from rulings.referee.replies import Reply, reply
from rulings.referee.table import Table
from rulings.scenario.script import Question, Thing, Who

WHAT_CHANGED = Reply(None, "")
"""Stands for the summary of the outcome."""
NOT_UNDERSTOOD = Reply(None, "I didn't understand that question.")

_ZONES_ASKED = {"countered": Zone.STACK, "resolves": Zone.STACK, "fizzles": Zone.STACK}


def answer(table: Table, attempts: Attempts, question: Question, refused: Sequence[Reason]) -> Reply:
    game, about = table.game, question.about
    if question.asks in ("happens", "unknown"):
        return WHAT_CHANGED if question.asks == "happens" else NOT_UNDERSTOOD
    if question.asks == "legal":
        return reply(False, refused[-1].text, refused[-1].rules) if refused else reply(True, "All of that is legal.")
    if about is None:
        return game_result(game, None, None) if question.asks == "wins" else combat_total(game, question)
    if isinstance(about, Thing) and (about.pronoun == "them" or about.count > 1):
        each = [answer(table, attempts, replace(question, about=one), refused) for one in _singly(about)]
        yes = None if each[0].yes is None else all(one.yes for one in each)
        text = " ".join(dict.fromkeys(one.text if yes is None else one.text.partition(" ")[2] for one in each))
        rules, steps = (
            tuple(dict.fromkeys(rule for one in each for rule in one.rules)),
            sum((one.steps for one in each), ()),
        )
        return Reply(None, text, rules, steps) if yes is None else reply(yes, text, rules, steps)
    if isinstance(about, Who):
        subjects = [table.namer.player(about)]
    elif question.asks == "cost":
        return cost(table, attempts, about)
    elif not (subjects := _history(table, about, question)):
        return Reply(None, f"{table.namer.words_for(about)} isn't in this scenario.")
    if question.asks in MEASURES:
        return measure(game, subjects, question)
    if is_player(subjects[0]) and question.asks in ("loses", "wins", "survives"):
        return game_result(game, subjects[0], question.asks)
    return _ANSWERS[question.asks](table, subjects, question)


def _singly(several: Thing) -> list[Thing]:
    things = several.antecedents or (several,)
    return [
        replace(one, count=1, place=place * (one.count > 1))
        for one in things
        for place in range(1, min(one.count, 8) + 1)
    ]


def _history(table: Table, thing: Thing, question: Question) -> list[Id]:
    """The objects that the one card meant has been, the oldest first."""
    game, namer = table.game, table.namer
    if thing.card and not thing.ability and not namer.sources_among(thing, namer.everything()):
        on_the_battlefield = (
            question.asks not in _ZONES_ASKED and table.library.card(thing.card).face(thing.face).is_permanent
        )
        table.assume_if_unheard_of(
            thing, namer.seats.get("Me", 0), Zone.BATTLEFIELD if on_the_battlefield else Zone.HAND
        )
    everything = namer.everything()
    likely = [one for one in everything if game[one].zone is _ZONES_ASKED.get(question.asks, Zone.BATTLEFIELD)]
    find = namer.sources_among if question.asks in ("triggers", "times") else namer.among
    if thing.pronoun and question.asks in ("dies", "survives", "takes"):
        bodies = [one for one in likely if not game.view(one).types.isdisjoint(("Creature", "Planeswalker"))]
        likely = bodies if namer.among(thing, bodies) else likely
    if question.asks == "deals":
        likely = [event.actor for event in game.state.log if event.verb is Verb.DAMAGE] * bool(thing.pronoun) or likely
    found = namer.last_meant(thing, find(thing, likely) or find(thing, everything))
    if question.asks in ("triggers", "times"):
        identities = {game[one].identity for one in found}
    else:
        # Of several alike, the one that something happened to is the one asked about.
        touched = [one for one in found if not game.exists(one) or game[one].damage]
        identities = {
            game[one].identity
            for one in (touched if question.asks in ("dies", "survives", "fate") and touched else found)[-1:]
        }
    return [one for one in everything if game[one].identity in identities]


_ANSWERS: dict[str, Callable[[Table, Sequence[Id], Question], Reply]] = {
    **dict.fromkeys(("dies", "survives"), dies),
    **dict.fromkeys(("fate", "enters", "returns"), fate),
    **dict.fromkeys(("countered", "resolves", "fizzles"), leaves_the_stack),
    **dict.fromkeys(("triggers", "times"), triggers),
    **dict.fromkeys(("what", "is", "has", "status", "controller", "mana value", "makes"), characteristic),
    **dict.fromkeys(("life", "counters", "mana", "paid"), figure),
}
