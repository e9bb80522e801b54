"""What is said not to be there, or not to be done, although it was named."""

from engine.abilities.node import find
from engine.abilities.record import replace
from rulings.scenario import script as said
from rulings.scenario.effects import effect_of
from rulings.scenario.errors import Unreadable
from rulings.scenario.implied.descriptions import described_one, redescribe
from rulings.scenario.mentions import is_a_commander
from rulings.scenario.script import Holding, Item, Statement, Thing
from rulings.scenario.story import Story, meant


def _take_away(story: Story, gone: Thing) -> None:
    def is_gone(one: object) -> bool:
        return isinstance(one, Thing) and bool(one.card or one.kind) and story.is_alike(gone, one)

    def bare(host: Thing) -> Thing:
        return replace(host, state=tuple(one for one in host.state if not is_gone(one.other)))

    for host in [one for part in (*story.facts, *story.items) for one in find(part, Thing) if bare(one) != one]:
        redescribe(story, replace(host, whose=None), bare)
    story.facts[:] = [
        replace(fact, things=tuple(one for one in fact.things if not is_gone(one)))
        if isinstance(fact, Holding) and gone.whose in (None, fact.who or said.ME)
        else fact
        for fact in story.facts
        if not (isinstance(fact, said.InState) and is_gone(fact.thing))
    ]
    for at, item in enumerate(story.items):
        if isinstance(item.deed, said.Play | said.Activate) and is_gone(item.deed.what) and not item.asked:
            story.dropped.add(at)


def absent(story: Story, statement: Statement) -> list[Statement] | None:
    match statement:
        case Item(deed=said.Meant()):
            raise Unreadable("I can't tell what that corrects.", "Say it again in full.", "meant")
        case said.Absent(things) if story.supposed:
            for thing in things:
                _take_away(story, replace(meant(thing), whose=thing.whose))
            return []
        case said.Absent(things):
            for thing in (one for one in things if (one.card or one.pronoun) and story.is_in_play(one)):
                if thing.whose in (None, story.controller(meant(thing))):
                    name = story.face(thing).name
                    raise Unreadable(f"{name} is said both to be there and not to be.", "Say just one of those.", name)
            return [said.Setting("commander")] * any(map(is_a_commander, things))
        case said.Lacks(thing, word):
            able = tuple(one for one in thing.antecedents if word in story.text(one))
            one = described_one(story, replace(thing, antecedents=able or thing.antecedents), strictly=bool(able))
            if word not in story.text(one):
                return []
            if kind := one.kind:
                kept = tuple(line for line in kind.text if not line.lower().startswith(word))
                redescribe(story, one, lambda own: replace(own, kind=replace(kind, text=kept)))
                return []
            if not (effect := effect_of(f"~ loses {word}")):
                raise Unreadable(f"I can't take {word} away from {one.label}.", "Name the card that does.", word)
            losing = said.Happening((replace(one, definite=True),), effect, all_along=True)
            return [*story.put(one, story.controller(one) or said.ME), Item(None, losing)]
    return None
