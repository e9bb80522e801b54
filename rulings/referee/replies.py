"""The answer to one question, and the reasons that the trace gives for it."""

import re
from typing import NamedTuple, cast

from engine.abilities import filters
from engine.abilities.node import Condition, Filter
from engine.abilities.record import replace
from engine.abilities.terms import Verb, Zone
from engine.game.context import Context, holds
from engine.game.errors import Reason
from engine.game.event import Event
from engine.game.events import Move
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Id
from engine.game.trace import Entry, Miss, Name, listed, sentence
from engine.game.wording.conditions import why_false
from engine.game.wording.nodes import failed_part, is_not
from engine.game.wording.stack import MANA_ABILITY
from rulings.referee.table import Table
from rulings.scenario import script as said
from rulings.scenario.script import Question


class Reply(NamedTuple):
    yes: bool | None
    text: str
    rules: tuple[str, ...] = ()
    steps: tuple[int, ...] = ()
    """The trace entries that led there."""
    details: tuple[str, ...] = ()
    summed_up: bool = False
    """Whether the summary of the outcome follows the text."""

    @property
    def body(self) -> str:
        """The text without its yes or no."""
        return re.sub(r"^(Yes|No|Not all)\. ", "", self.text)

    def in_full(self, summary: str) -> str:
        return f"{self.text} {summary * self.summed_up}".strip()

    def answering(self, yes: bool | None) -> "Reply":
        text = self.body[:1].upper() + self.body[1:]
        return self._replace(yes=yes, text=text if yes is None else f"{'Yes' if yes else 'No'}. {text}")

    def then(self, *more: "Reply | None") -> "Reply":
        """With further sentences, each said once."""
        found = self
        for one in more:
            new = (
                [part for part in re.split(r"(?<=\.) (?=[A-Z])(?![^“]*”)", one.body) if part not in found.text]
                if one
                else []
            )
            if one and new:
                found = found._replace(
                    text=" ".join([found.text, *new]).strip(),
                    rules=tuple(dict.fromkeys(found.rules + one.rules)),
                    steps=tuple(sorted({*found.steps, *one.steps})),
                )
        return found


WHAT_CHANGED = Reply(None, "", summed_up=True)
NOT_FOUND = "I can't find"
NOT_UNDERSTOOD = Reply(None, "I didn't understand that question.")


def own_name(game: Game, entity: Id) -> str:
    """A Clone must not pass for what it copies."""
    thing = game[entity]
    return thing.card.name if thing.copied and not thing.token and not thing.copy else game.name(entity)


def called(game: Game, entity: Id) -> str:
    """Its name, with its controller if another player has something of that name."""
    if is_player(entity) or entity == NOBODY:
        return game.name(entity)
    known = (*game.state.objects.values(), *(one.object for one in game.state.last_known.values()))
    thing, name = game[entity], own_name(game, entity)
    others = (one for one in known if one.owner != thing.owner and one.identity != thing.identity)
    shared = any(one.card.name == thing.card.name for one in others)
    whose = game.controller(entity) if thing.zone in (Zone.BATTLEFIELD, Zone.STACK) else thing.owner
    return (
        f"{Name(game.name(whose)):'s} {name}"
        if shared and thing.card.name and not name.lower().startswith("an effect")
        else name
    )


def saying(game: Game, template: str, rules: str, *about: Id, **words: object) -> Reply:
    names = tuple(Name(called(game, entity)) for entity in about)
    return Reply(None, sentence(template, names, words), tuple(rules.split()))


def told(game: Game, index: int) -> Reply:
    """One entry of the trace."""
    return Reply(None, game.trace[index].text, game.trace[index].rules, causes(game, index))


def reply(yes: bool, text: str, rules: tuple[str, ...] = (), steps: tuple[int, ...] = ()) -> Reply:
    return Reply(yes, f"{'Yes' if yes else 'No'}. {text[:1].upper()}{text[1:]}", rules, steps)


def inverted(found: Reply) -> Reply:
    return found if found.yes is None else found.answering(not found.yes)


def _last_step(game: Game) -> Entry | None:
    kinds = ("activate", "special", "resolve", "step", "cast")
    return next((entry for entry in game.trace[::-1] if entry.phrase.kind in kinds), None)


def _no_window(game: Game) -> Reply | None:
    """If what was done last didn't use the stack."""
    last = _last_step(game)
    if game.stack or not last or not (last.phrase.kind == "special" or last.phrase is MANA_ABILITY):
        return None
    keeps = game.reason("There is nothing to respond to, and {0} {0:keep} priority.", "117.3c", last.about[0])
    return reply(False, f"{last.text} {keeps.text}", (*last.rules, *keeps.rules))


def permitted(table: Table, item: said.Item, reason: Reason | None) -> Reply:
    game, deed = table.game, item.deed
    if reason:
        sick = " It is summoning sick." * ("302.6" in reason.rules and "summoning" not in reason.text)
        return reply(False, reason.text + sick, reason.rules)
    player = table.namer.player(item.who) if item.who else game.state.active
    responds = not deed.at_all if isinstance(deed, said.Respond) else item.when.at_once and not item.inverted
    if responds and (missing := _no_window(game)) and (isinstance(deed, said.Respond) or player != game.state.priority):
        return missing
    if deed == said.Respond() and not game.stack and (last := _last_step(game)) and last.phrase.kind == "resolve":
        return reply(False, f"{last.text} The stack is empty, so there is nothing to respond to.", ("117.4",))
    if isinstance(deed, said.Attack | said.Block):
        verb, fighters = ("attack", deed.attackers) if isinstance(deed, said.Attack) else ("block", deed.blockers)
        names = listed([table.namer.words_for(one) for one in fighters if one.count == 1 and not one.plural])
        text = f"Nothing stops {names} from {verb}ing." if names else f"That {verb} is legal."
        return reply(True, text, ("508.1" if verb == "attack" else "509.1",))
    if isinstance(deed, said.Play | said.Activate | said.Special):
        verb, rule = {said.Play: ("play", "601.2"), said.Activate: ("activate", "602.2")}.get(
            type(deed), ("take that action with", "116.2")
        )
        verb = "cast" if isinstance(deed, said.Play) and deed.as_spell else verb
        named = deed.what.ability.start if deed.what.ability else ""
        if isinstance(deed, said.Activate) and (deed.for_mana or named.isalpha()):
            source = table.namer.words_for(replace(deed.what, ability=None))
            what = (
                f"tap {source} for mana"
                if deed.for_mana
                else f"activate {named.lower()}" + f" on {source}" * bool(source)
            )
            return reply(True, f"{game.name(player)} can {what}.", ("117.1", "605.3" if deed.for_mana else rule))
        if isinstance(deed, said.Special) and deed.name != "ignore effect":
            verb, _, rest = deed.name.partition(" ")
            what = f"{verb} {table.namer.words_for(deed.what)} {rest}".strip()
            return reply(True, f"{game.name(player)} can {what}.", (rule,))
        if item.inverted and item.when.at_once and player == game.state.active:
            what = table.namer.words_for(deed.what)
            first = game.reason(
                "{0} {0:get} priority first, and can {verb} {what}.", "117.3b", player, verb=verb, what=what
            )
            return reply(True, first.text, first.rules)
        targets = listed([table.namer.words_for(one) for one in deed.details.targets])
        how = f" targeting {targets}" * bool(targets)
        return reply(True, f"{game.name(player)} can {verb} {table.namer.words_for(deed.what)}{how}.", ("117.1", rule))
    if game.stack and game.view(game.stack[-1]).has("split second"):
        text = "{0} has split second: {1} {1:get} priority, but can only use mana abilities and special actions."
        found = game.reason(text, "702.61a 702.61b", game.stack[-1], player)
        return reply(isinstance(deed, said.Respond) and deed.at_all, found.text, found.rules)
    before = f"before {game.name(game.stack[-1])} resolves" if game.stack else f"before the {game.state.step} ends"
    found = game.reason("{0} {0:get} priority {before}.", "117.3 117.4", player, before=before)
    return reply(True, found.text, found.rules)


def entry_of(game: Game, event: Event) -> int | None:
    return next((index for index, entry in enumerate(game.trace) if entry.event is event), None)


def causes(game: Game, index: int | None) -> tuple[int, ...]:
    """The entry and those that led to it, in order."""
    chain: list[int] = []
    while index is not None and index < len(game.trace) and index not in chain:
        chain.append(index)
        index = game.trace[index].cause
    return tuple(chain[::-1])


def is_near(game: Game, miss: Miss) -> bool:
    """False if the event was simply about another object or another step."""
    if not isinstance(miss.failed, Filter):
        return True
    if miss.event.verb is Verb.BEGIN or miss.on == NOBODY:
        return False
    part = failed_part(miss.failed, miss.on, Context(game, miss.frame))
    part = part.filter if isinstance(part, filters.Not) else part
    return (is_player(miss.on) and part != filters.ITSELF) or not isinstance(part, filters.Is | filters.InZone)


def telling_miss(game: Game, misses: list[Miss]) -> Miss | None:
    """The latest near one. One that is of the right card type is nearer than one that isn't."""

    def is_of_another_type(miss: Miss) -> bool:
        if not isinstance(miss.failed, Filter) or miss.on == NOBODY:
            return False
        return isinstance(failed_part(miss.failed, miss.on, Context(game, miss.frame)), filters.HasType)

    near = [miss for miss in reversed(misses) if is_near(game, miss) or miss.failed == filters.OTHER]
    return min(
        (one for one in near if one.event.verb is near[0].event.verb or isinstance(one.event, Move)),
        key=is_of_another_type,
        default=None,
    )


def why_missed(game: Game, miss: Miss) -> str:
    """A clause that names the condition that failed."""
    if isinstance(miss.failed, Filter) and miss.on != NOBODY:
        return is_not(miss.failed, miss.on, Context(game, miss.frame))
    context = Context(game, miss.frame)
    if isinstance(miss.failed, Condition) and not holds(miss.failed, context):
        return why_false(miss.failed, context)
    return "its condition isn't true at that moment"


def own_findings(check: Entry, name: str) -> str:
    """Of all that one check of state-based actions found, what is about the one named."""
    findings = re.split(r"(?<=\.) ", str(check.words["findings"]))
    own = [one for one in findings if name.lower() in one.lower()]
    return " ".join(dict.fromkeys(own or findings))


def grounds_for(check: Entry, entity: Id) -> str:
    """What a check found of one object, which another of the same name may not share."""
    grounds = cast("tuple[tuple[Id, str], ...]", check.words["grounds"])
    return " ".join(dict.fromkeys(text for subject, text in grounds if subject == entity))


def as_far_as_checked(found: Reply, question: Question) -> Reply:
    """Without a "yes" or a "no" that would say more than is known."""
    if question.unchecked == "other plays":  # One play proves that it can be done, and no more.
        return found if found.yes else found.answering(None).then(Reply(None, "I tried only that one way to play it."))
    if question.unchecked == "each one" and (found.yes or question.amount):
        return found.answering(None).then(Reply(None, "That is all of it."))
    if question.unchecked and found.yes:
        return found.answering(None).then(Reply(None, f"I didn't check {question.unchecked}, so see the steps."))
    return found._replace(text=found.body) if question.either else found
