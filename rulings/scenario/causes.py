"""The plainest event that sets a card's trigger off."""

import re

from engine.abilities import actions, patterns
from engine.abilities.ability import Triggered
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.effects import FIRST, effect_of
from rulings.scenario.script import A_CREATURE, ME, Happening, Item, Kind, Play, Statement, Thing, Who
from rulings.scenario.story import Story, opponent_of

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


def cause_of(card: Thing, trigger: Triggered, who: Who) -> list[Statement] | None:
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
    return cause_of(card, own[0], who) if len(own) == 1 and not isinstance(own[0].event, patterns.Begins) else None
