"""The things that a story has mentioned, by the part they play in it."""

import re
from collections.abc import Sequence

from engine.abilities import actions
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from engine.game.choices import Topic
from rulings.scenario import script as said
from rulings.scenario.script import Holding, Question, Thing
from rulings.scenario.story import Story, meant, target_zones

_END_OF_LAST_TURN = said.Item(None, said.RunOn(), said.Timing(steps=(Step.CLEANUP,)))
_MAKES_SEVERAL = re.compile(r"(?<!controller )create (two|three|four|five|six|x|a number of) [^.]*creature tokens")


def all_named(story: Story) -> list[Thing]:
    statements = (*story.facts, *(item for item in story.items if not isinstance(item.deed, Question)))
    return [one for statement in statements for one in find(statement, Thing) if one.card or one.kind]


def is_a_body(story: Story, thing: Thing) -> bool:
    return not story.face(thing).types.isdisjoint(("Creature", "Planeswalker"))


def is_a_commander(thing: Thing) -> bool:
    return said.Status("commander") in thing.state or (thing.kind is not None and "commander" in thing.kind.marks)


def is_same(one: Thing, other: Thing) -> bool:
    owners_fit = not one.whose or not other.whose or one.whose == other.whose
    return (one.card, one.kind) == (other.card, other.kind) and owners_fit


def all_acted_on(story: Story, or_activated: bool = False) -> list[Thing]:
    """The latest first."""
    found: list[Thing] = []
    for deed in (item.deed for item in reversed(story.items) if not isinstance(item.deed, Question)):
        details = getattr(deed, "details", said.PLAIN)
        parties = [*(details.targets[::-1] or details.paid_with), *getattr(deed, "parties", ())]
        parties += [deed.party] if isinstance(deed, said.Answer) and deed.party and deed.topic is Topic.TARGET else []
        parties += [one.party for one in details.answers if one.party and isinstance(deed, said.Activate)]
        parties += [one for one in find(deed, Thing) if one.pronoun == "it"]
        parties += [deed.what] if or_activated and isinstance(deed, said.Activate) and not parties else []
        for party in (one for one in parties if isinstance(one, Thing)):
            on_the_stack = isinstance(deed, said.Happening) and deed.zone is Zone.STACK
            on_the_stack |= isinstance(deed, said.Play) and target_zones(story.face(deed.what).abilities) == {
                Zone.STACK
            }
            permanents = (one for one in party.antecedents if story.face(one).is_permanent and not on_the_stack)
            found.append(next(permanents, meant(party)))
    return found


def all_cast(story: Story) -> list[Thing]:
    return [meant(item.deed.what) for item in reversed(story.items) if isinstance(item.deed, said.Play)]


def held_in(story: Story, *zones: Zone) -> list[Thing]:
    holdings = (fact for fact in reversed(story.facts) if isinstance(fact, Holding) and fact.zone in zones)
    return [replace(one, whose=one.whose or fact.who, state=()) for fact in holdings for one in fact.things[::-1]]


def among(things: Sequence[Thing], others: Sequence[Thing]) -> list[Thing]:
    """In the order of the others."""
    return list(dict.fromkeys(one for other in others for one in things if is_same(one, other)))


def each_once(things: Sequence[Thing]) -> tuple[Thing, ...]:
    return tuple(one for place, one in enumerate(things) if not among([one], things[:place]))


def all_creatures(story: Story) -> tuple[Thing, ...]:
    """The last group that one player has, or else all that were named."""
    holdings = [fact for fact in story.facts if isinstance(fact, Holding) and fact.zone is Zone.BATTLEFIELD]
    for fact in reversed(holdings):
        bodies = [replace(one, whose=fact.who, state=()) for one in fact.things if is_a_body(story, one)]
        if sum(one.count for one in bodies) > 1:
            return tuple(bodies)
    named = [replace(one, state=()) for one in all_named(story) if is_a_body(story, one)]
    return each_once(named)


def tokens_made(story: Story) -> Thing | None:
    """Those of the last spell or ability that makes several."""
    for item in story.items[::-1]:
        if isinstance(item.deed, said.Play | said.Activate) and _MAKES_SEVERAL.search(story.text(item.deed.what)):
            return Thing(kind=said.Kind(marks=("token",)), whose=item.who, definite=True, plural=True)
    return None


def since_last_turn(story: Story) -> list[said.Item] | None:
    """What has been told after the end of "last turn", if there was one."""
    ends = [at for at, one in enumerate(story.items) if one == _END_OF_LAST_TURN]
    return story.items[ends[-1] + 1 :] if ends and story.is_later else None


def is_put_in(story: Story, card: Thing) -> bool:
    """Whether it has been chosen for an effect, and so isn't cast."""
    chosen = (one.party for item in story.items for one in find(item, said.Answer))
    return any(isinstance(one, Thing) and one.card and story.is_alike(card, one) for one in chosen)


def all_texts(story: Story) -> str:
    return " ".join(map(story.text, all_named(story)))


def last_deed(story: Story) -> said.Deed | None:
    return story.items[-1].deed if story.items else None


def has_died(story: Story, thing: Thing) -> bool:
    events = (one for item in story.items for one in find(item, said.Happening))
    deaths = (one for one in events if isinstance(one.effect, actions.Put) and one.effect.to is Zone.GRAVEYARD)
    return any(isinstance(one, Thing) and is_same(meant(one), thing) for death in deaths for one in death.parties)
