"""A trigger that is told without its cause: "I draw off Phyrexian Arena", "Young Pyromancer triggers"."""

import re

from engine.abilities import actions
from engine.abilities.ability import Activated, Triggered
from engine.abilities.node import Effect, find
from engine.abilities.record import replace
from rulings.scenario import script as said
from rulings.scenario.causes import cause_of
from rulings.scenario.errors import Unreadable
from rulings.scenario.implied.figures import states
from rulings.scenario.script import ME, Answer, Item, Play, Statement, Use
from rulings.scenario.story import Story, meant, opponent_of, plain

_RESULTS: dict[str, type[Effect]] = {
    "create": actions.Create,
    "draws": actions.Draw,
    "gains": actions.GainLife,
    "trigger": Effect,
}


def uncaused(story: Story, statement: Statement) -> list[Statement] | None:
    """Its cause is played, unless something that could be the cause has been told."""
    if not isinstance(statement, Item) or not isinstance(use := statement.deed, Use) or statement.asked:
        return None
    told = use.details.purpose.asks if use.details.purpose else use.verb
    card, result = plain(use.what), _RESULTS.get(told)
    if result is None or (told != "trigger" and not meant(card).card):
        return None
    giving = [
        one for one in story.abilities(card, Triggered) if isinstance(one, Triggered) and find(one.effect, result)
    ]
    is_activated = told != "trigger" and any(find(one, result) for one in story.abilities(card, Activated))
    if told != "trigger" and (is_activated or not giving or story.has_an_enters_trigger(card)):
        return None
    who = story.controller(card) or statement.who or ME
    if (figure := use.details.figure) and told in ("draws", "gains") and not states(story.text(card), figure):
        story.unused += re.findall(rf"(?:{figure}|[a-z]+) (?:cards|life)", story.words)[:1]
    if not giving:
        raise Unreadable(f"{story.face(card).name} has no triggered ability.", "Say what happens to it.")
    if story.has_actions():
        return [*story.put(card, who), said.HasTriggered(card)]
    if story.has_an_enters_trigger(card) and not story.is_listed(card):
        return [Item(who, Play(card, as_spell=False))]
    cause = cause_of(card, giving[0], who) if len(giving) == 1 else None
    if giving[0].only_if and any(one.asks in ("gains", "life") for one in story.questions):
        cause = None  # The life that would be assumed would count toward the answer.
    if not cause:
        raise Unreadable(f"I can't tell why {story.face(card).name} triggers.", "Say what sets it off.")
    choices = [Item(who, Answer(word="yes")), Item(opponent_of(who), Answer(word="no"))] * (told != "trigger")
    played = (replace(one, implied=True) if isinstance(one, Item) else one for one in (*choices, *cause))
    return [*story.put(card, who), *played]
