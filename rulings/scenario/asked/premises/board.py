"""What a question takes to be on the battlefield, or on a permanent."""

import re
from collections.abc import Iterator

from engine.abilities import actions
from engine.abilities.ability import Functioning, Triggered
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.rules.targets import is_harmful
from rulings.scenario import script as said
from rulings.scenario.mentions import (
    all_cast,
    all_named,
    all_texts,
    among,
    is_a_body,
)
from rulings.scenario.script import ME, Item, Question, Statement, Thing, Who
from rulings.scenario.story import Story, meant, opponent_of, plain, target_zones

_ON_ANY_CREATURE = ("prowess", "exalted", "extort")


def on_the_board(story: Story, item: Item, question: Question) -> list[Statement] | None:
    match question:
        case Question(about=Thing() as about) if state := _only_told_now(story, about):
            return [said.InState(replace(about, state=state)), item]
        case Question("triggers", Thing() as about) if host := _bearer(story, about):
            return [said.InState(replace(host, state=(said.Status("wearing", other=plain(about)),))), item]
        case Question("triggers", Thing(kind=said.Kind(None, (), (), (), (word,)))) if word not in all_texts(story):
            if word in _ON_ANY_CREATURE and story.has_actions():
                return [said.Holding(ME, Zone.BATTLEFIELD, (Thing(kind=said.Kind((2, 2), text=(word,))),)), item]
        case Question("triggers", Thing(ability=said.AbilityName(start=word)) as about) if word and about.card:
            return [*story.put(about, ME), item]
        case Question("dies" | "survives", Thing(whose=Who(), count=1, plural=False) as about) if about.card:
            if not among([about], all_named(story)):
                _aim_at(story, about)
        case Question("dies" | "survives", Thing(whose=Who(), count=1, plural=False) as about) if about.kind:
            if about.kind.size and story.is_listed(about) and not story.is_targeted(about) and not story.fights(about):
                _aim_at(story, about)
        case Question("goes", Thing(whose=Who() as owner) as about, zone=Zone.EXILE) if about.card:
            if not among([about], all_named(story)) and _aim_at_a_graveyard(story, about):
                return [said.Holding(owner, Zone.GRAVEYARD, (plain(about),)), item]
        case Question("acts", Thing() as about) if _is_a_bystander(story, about):
            return [*story.put(about, opponent_of(story.items[-1].who)), replace(item, deed=Question("what", about))]
        case Question("counters" | "has counters", Thing() as about) if _is_bare(story, about):
            counter = said.Status("counters", 1, question.word or "+1/+1")
            return [said.InState(replace(meant(about), state=(counter,))), item]
        case Question("gets counters", Who() as who) if "instead of" in story.words:
            return [replace(item, deed=replace(question, either=True)), replace(item, deed=Question("pays", who))]
        case Question("status", Thing(whose=None) as about, word="summoning sick") if not (story.items or story.facts):
            return [*[Item(ME, said.Play(plain(about), as_spell=False))] * bool(about.card), item]
        case Question("attached", Thing() as about) if about.card:
            return [*_worn(story, about), item]
    return None


def _is_a_bystander(story: Story, land: Thing) -> bool:
    """ "Does Urborg still work?" after Blood Moon takes it that Urborg is out."""
    is_static = "Land" in story.face(land).types and not story.abilities(land, Triggered)
    return is_static and bool(land.card) and story.has_actions() and not among([land], all_named(story))


def _is_bare(story: Story, creature: Thing) -> bool:
    """Whether "its counters" were never told, and can have come from nothing."""
    told = any(one.what == "counters" for part in (*story.facts, *story.items) for one in find(part, said.Status))
    given = any(
        "counter" in story.text(one) or not one.kind
        for one in (meant(creature), *filter(story.is_listed, all_named(story)))
    )
    given |= any(find(one.effect, actions.PutCounters) for item in story.items for one in find(item, said.Happening))
    return (
        bool(re.search(r"(lose|keep) (its|the) ", story.words))
        and not told
        and not given
        and "counter" not in " ".join(map(story.text, all_cast(story)))
    )


def _worn(story: Story, card: Thing) -> Iterator[Statement]:
    """ "Does Rancor stay on it?" takes it that Rancor is on it."""
    named = all_named(story)
    if not among([card], named) and (host := next((one for one in named[::-1] if is_a_body(story, one)), None)):
        yield said.InState(replace(host, definite=True, state=(said.Status("wearing", other=plain(card)),)))


def _only_told_now(story: Story, thing: Thing) -> tuple[said.Status, ...]:
    """The counters of one that was named without them before the question."""
    earlier = among([thing], all_named(story))
    is_news = earlier and not any(one.state for one in all_named(story) if story.is_alike(thing, one))
    return tuple(one for one in thing.state if one.what == "counters" and is_news and not story.was_used(thing))


def _bearer(story: Story, gear: Thing) -> Thing | None:
    """Of an Equipment that only the question names: the asker's one fighter."""
    is_new = "Equipment" in story.face(gear).types and not among([gear], all_named(story))
    own = [one for one in story.cards_of(gear.whose or ME) if is_new and is_a_body(story, one) and story.fights(one)]
    return replace(own[0], whose=gear.whose or ME) if len(own) == 1 else None


def _aim_at(story: Story, creature: Thing) -> None:
    """The spells that were told with no target are about the creature that only the question names."""
    for place, item in enumerate(story.items):
        match item:
            case Item(who, said.Play(card, said.Details(targets=(), modes=()) as how) as cast) if (
                story.aims_at_permanents(card)
            ):
                harms = any(map(is_harmful, story.abilities(card, Functioning)))
                if (
                    len(story.targets(card)) == 1
                    and harms != (who == creature.whose)
                    and "overload" not in how.keywords
                ):
                    story.items[place] = replace(item, deed=replace(cast, details=replace(how, targets=(creature,))))


def _aim_at_a_graveyard(story: Story, card: Thing) -> bool:
    """The same for Reanimate, and for the Scavenging Ooze that answers it. Whether any was."""
    before = list(story.items)
    for place, item in enumerate(before):
        match item.deed:
            case said.Play(used, said.Details(targets=())) | said.Activate(used, said.Details(targets=())) as deed if (
                target_zones(story.face(used).abilities) == {Zone.GRAVEYARD}
            ):
                story.items[place] = replace(item, deed=replace(deed, details=replace(deed.details, targets=(card,))))
    return story.items != before
