"""A relative clause that only points back: after Act of Treason, "the creature I stole" is that spell's target."""

import re
from collections.abc import Sequence

from engine.abilities import actions
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario.script import (
    SOURCE,
    Action,
    Activate,
    Attack,
    Block,
    Happening,
    Item,
    Party,
    Play,
    Statement,
    Thing,
    Use,
)
from rulings.scenario.story import Story, meant

_TEXT_THAT_DOES_IT = {
    "steal": "gain control|you control enchanted",
    "pump": r"gets \+",
    "kill": r"destroy|damage|gets -",
    "bounce": "return .* hand",
    "blink": "exile .* return",
    "reanimate": "graveyard.* battlefield",
    "copy": "copy",
}


def _acted_on(story: Story, earlier: Item, aside: Statement) -> Sequence[Party]:
    """Those of the earlier item, if the clause tells the same deed again."""
    if not isinstance(aside, Item) or earlier.asked or (aside.who and earlier.who not in (aside.who, None)):
        return ()
    match aside.deed, earlier.deed:
        case (Attack(), Attack(fighters)) | (Block(blockers=(Thing(pronoun="subject"),)), Block(blockers=fighters)):
            return fighters
        case Use(means, verb=verb), Play(card, how) | Activate(card, how):
            if means == SOURCE:
                fits = verb in _TEXT_THAT_DOES_IT and bool(re.search(_TEXT_THAT_DOES_IT[verb], story.text(card)))
            else:
                fits = bool(means.card) and story.is_alike(means, card)
            return (how.targets or [one.party for one in how.answers if one.party]) if fits else ()
        case Happening(effect=actions.Put(to=Zone.GRAVEYARD)), Play(card, how) | Activate(card, how):
            is_the_only_cause = sum(isinstance(one.deed, Action) for one in story.items) == 1
            return how.targets if is_the_only_cause and "destroy target" in story.text(card) else ()
    return ()


def pointed_back_at(story: Story, thing: Thing) -> Thing | None:
    """None unless the story has told that deed of just one thing that fits."""
    if thing.count > 1 or thing.plural or thing.other or not (thing.definite or thing.card):
        return None
    parties = (one for item in story.items for one in _acted_on(story, item, thing.asides[0]))
    found = {meant(one) for one in parties if isinstance(one, Thing) and story.is_alike(thing, one)}
    if len(found) != 1 or (one := found.pop()).count > 1:
        return None
    return replace(one, state=thing.state, ability=thing.ability, other=False, definite=True)
