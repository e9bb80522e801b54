"""A trigger that is told without its cause: "I draw off Phyrexian Arena", "Young Pyromancer triggers"."""

import re

from engine.abilities import actions, patterns
from engine.abilities.ability import Activated, Triggered
from engine.abilities.node import Effect, find
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.effects import FIRST, effect_of
from rulings.scenario.errors import Unreadable
from rulings.scenario.implied.figures import states
from rulings.scenario.script import A_CREATURE, ME, Answer, Happening, Item, Kind, Play, Statement, Thing, Use, Who
from rulings.scenario.story import Story, meant, opponent_of, plain

_RESULTS: dict[str, type[Effect]] = {
    "create": actions.Create,
    "draws": actions.Draw,
    "gains": actions.GainLife,
    "trigger": Effect,
}
_SPELLS = {"": "Instant", "noncreature ": "Instant", "instant or sorcery ": "Instant"} | {
    f"{kind.lower()} ": kind for kind in ("Creature", "Artifact", "Enchantment", "Instant", "Sorcery")
}
_DYING = actions.Put(FIRST, Zone.GRAVEYARD)
_DOER = r"whenever (you|an opponent|a player) "
_OTHER = (
    r"whenever (?:this creature or )?(?:an?|another) (?:nontoken )?(creature|land|artifact|enchantment)( you control)? "
)


def _does(who: Who, deed: str) -> list[Statement]:
    words = f"You {deed}" if who == ME else f"{who.name} {deed.replace(' ', 's ', 1)}"
    effect = effect_of(f"you {deed}")
    assert effect is not None
    return [Item(who, Happening((), effect, words=words))]


def _cause(card: Thing, trigger: Triggered, who: Who) -> list[Statement] | None:
    """The plainest event that fits, if it leaves nothing else to assume."""
    event = trigger.text.lower().rpartition(" — ")[2].partition(",")[0]
    doer = opponent_of(who) if "opponent" in event else who
    if isinstance(trigger.event, patterns.Begins) and "if you gained life this turn," in trigger.text:
        return [
            *_does(who, "gain 1 life"),
            Item(None, said.RunOn(), said.Timing(steps=trigger.event.steps[:1], whose=doer)),
        ]
    if trigger.only_if:
        return None
    if isinstance(trigger.event, patterns.Begins):
        return [said.Now(doer, trigger.event.steps[0])]
    if (found := re.fullmatch(rf"{_DOER}casts? (?:or cop\w+ )?an? (.*)spell", event)) and found[2] in _SPELLS:
        spell = Thing(kind=Kind(types=(_SPELLS[found[2]],), marks=("spell",)))
        return [Item(doer, Play(spell))]
    if found := re.fullmatch(rf"{_DOER}(draw|gain)s? (?:a card|life)", event):
        return _does(doer, "draw a card" if found[2] == "draw" else "gain 1 life")
    if found := re.fullmatch(rf"{_OTHER}enters", event):
        new = Thing(kind=Kind(types=(found[1].title(),)))
        enters = Happening(
            (new,), actions.Put(FIRST, Zone.BATTLEFIELD), Zone.OUTSIDE, words=f"Another {found[1]} enters"
        )
        return [Item(who, enters)]
    if re.fullmatch(rf"{_OTHER}dies", event) and "creature dies" in event.replace(" you control", ""):
        dies = Happening((replace(A_CREATURE, definite=True),), _DYING, words="A creature dies")
        return [said.Holding(who, Zone.BATTLEFIELD, (A_CREATURE,)), Item(None, dies)]
    name = re.escape(card.label.lower().partition(",")[0])
    if re.fullmatch(rf"when(ever)? (this creature|{name}.*) (attacks|deals combat damage to a player)", event):
        return [Item(who, said.Attack((card,))), *[Item(None, said.Block())] * ("damage" in event)]
    if re.fullmatch(rf"when (this creature|{name}.*) dies", event):
        return [Item(None, Happening((card,), _DYING, words=f"{card.label} dies"))]
    return None


def plainest_cause(story: Story, card: Thing, who: Who) -> list[Statement] | None:
    """Of its only triggered ability, if that waits for an event."""
    own = [one for one in story.abilities(card, Triggered) if isinstance(one, Triggered)]
    return _cause(card, own[0], who) if len(own) == 1 and not isinstance(own[0].event, patterns.Begins) else None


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
    cause = _cause(card, giving[0], who) if len(giving) == 1 else None
    if giving[0].only_if and any(one.asks in ("gains", "life") for one in story.questions):
        cause = None  # The life that would be assumed would count toward the answer.
    if not cause:
        raise Unreadable(f"I can't tell why {story.face(card).name} triggers.", "Say what sets it off.")
    choices = [Item(who, Answer(word="yes")), Item(opponent_of(who), Answer(word="no"))] * (told != "trigger")
    played = (replace(one, implied=True) if isinstance(one, Item) else one for one in (*choices, *cause))
    return [*story.put(card, who), *played]
