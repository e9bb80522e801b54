"""The attack or the block that a question has in mind."""

import re
from collections.abc import Iterator

from engine.abilities.ability import Activated, Triggered
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from rulings.scenario import script as said
from rulings.scenario.asked.referents import likeliest
from rulings.scenario.mentions import (
    all_cast,
    all_named,
    all_texts,
    each_once,
    held_in,
    is_a_body,
    is_a_commander,
)
from rulings.scenario.script import ME, OPP, Item, Kind, Question, Statement, Thing, Who
from rulings.scenario.story import Story, meant, opponent_of, plain


def in_combat(story: Story, item: Item, question: Question) -> list[Statement] | None:
    match question:
        case Question("attacks" | "commander damage", Thing() as about):
            return list(_about_attacking(story, item, question, about))
        case Question("deals", Thing() as about) if [one.deed for one in story.items] == [said.Block()]:
            story.items.clear()  # "…if unblocked" was told first.
            return [Item(story.controller(about) or ME, said.Attack((about,)), implied=True), item]
        case Question("deals", Thing() as about) if not story.items and _drains_as_it_enters(story, about):
            who = story.controller(about) or ME
            story.unlist(about)
            return [Item(who, said.Play(plain(about)), implied=True), replace(item, deed=Question("drains", about))]
        case Question("deals", Thing() as about) if (
            not story.items or _is_to_hit(story) or _is_idle(story, about) or _was_stolen(story)
        ):
            return [*_dealing(story, likeliest(story, about, question)[0] if about.antecedents else about), item]
        case Question("takes", Who() as who, other=Thing() as source) if hitter := _yet_to_attack(story, source):
            return [Item(opponent_of(who), said.Attack((hitter,)), implied=True), item]
        case Question("gains", Who() as who) if _is_to_hit(story) and (
            linked := [one for one in story.cards_of(who) if story.face(one).has("lifelink")]
        ):
            return [Item(who, said.Attack((linked[0],)), said.Timing(story="before"), implied=True), item]
        case Question("protects", word="lifelink"):
            return _with_lifelink(story, item)
        case Question("status", Thing() as about, word="tapped") if "attack" in story.words and not story.items:
            card = (
                likeliest(story, about, question)[0]
                if about.antecedents
                else replace(about, definite=story.is_listed(about))
            )
            return [Item(story.controller(card) or ME, said.Attack((card,)), implied=True), item]
        case Question("takes", Thing() as about) if question.amount and _is_assigned(story, about):
            assigning = said.Answer(about, number=question.amount)
            return [Item(opponent_of(story.controller(about)), assigning, implied=True), item]
        case Question("dies", Thing() as about, word="deathtouch") if not story.items:
            biter, who = Thing(kind=Kind(size=(1, 1), text=("deathtouch",))), story.controller(about) or OPP
            attack = Item(opponent_of(who), said.Attack((biter,)), implied=True)
            return [attack, Item(who, said.Block((biter,), (about,)), implied=True), item]
        case Question("paid", Who() as who) if re.search("to attack|attacker", story.words) and not story.items:
            bodies = tuple(one for one in story.cards_of(who) if is_a_body(story, one))
            return [Item(who, said.Attack(bodies or (said.A_CREATURE,))), item]
        case Question("dies" | "survives" | "deaths") if block := _only_block(story):
            return [block, item]
    return None


def _yet_to_attack(story: Story, source: Thing) -> Thing | None:
    """In "how much does it hit me for?", a creature that has no other way to deal damage."""
    one = likeliest(story, source, Question("deals"))[0] if source.antecedents else source
    fought = any(isinstance(item.deed, said.Attack | said.Block) for item in story.items)
    is_plain = "Creature" in story.face(one).types and not re.search("damage|fight", all_texts(story) + story.text(one))
    return replace(one, state=()) if is_plain and not fought and re.search(r"\bhits? ", story.words) else None


def _with_lifelink(story: Story, item: Item) -> list[Statement] | None:
    """Whether lifelink works shows in the life that is gained. Against Fog, that takes an attack."""
    having = [one for one in all_named(story) if story.face(one).has("lifelink")]
    if len(each_once(having)) == 1 and (who := story.controller(replace(having[0], definite=True))):
        return [replace(item, deed=Question("gains", who, word="any"))]
    if "lifelink" not in all_texts(story) and len(story.items) == 1 and _is_to_hit(story):
        who, one = opponent_of(story.items[0].who), Thing(kind=Kind((2, 2), text=("lifelink",)))
        attack = Item(who, said.Attack((one,)), said.Timing(story="before"), implied=True)
        return [attack, replace(item, deed=Question("gains", who, word="any"))]
    return None


def _drains_as_it_enters(story: Story, card: Thing) -> bool:
    """Players call Gray Merchant's life loss damage."""
    is_about_combat = re.search("combat|hit|swing|attack|unblocked", story.words)
    return bool(card.card) and "enters, each opponent loses" in story.text(card) and not is_about_combat


def _only_block(story: Story) -> Item | None:
    """One creature attacks into another: "does it die?" is about their fight."""
    match story.items:
        case [Item(Who() as who, said.Attack((Thing(count=1) as attacker,), None), asked=False)]:
            match story.cards_of(opponent_of(who)):
                case [Thing(count=1) as blocker] if "Creature" in story.face(blocker).types and story.is_listed(
                    blocker
                ):
                    if not any("attack" in story.text(one) for one in all_named(story)):
                        return Item(opponent_of(who), said.Block((attacker,), (blocker,)), implied=True)
    return None


def _is_assigned(story: Story, fighter: Thing) -> bool:
    return bool(re.match(r"can \w+ (deal|assign)", story.words)) and story.fights(fighter)


def _about_attacking(story: Story, item: Item, question: Question, about: Thing) -> Iterator[Statement]:
    """ "Does it have to attack?" lets combat come. "Is that commander damage?" needs an attack."""
    status = Question("status", about, word="attacking")
    card = likeliest(story, about, status)[0] if about.antecedents else about
    if isinstance(question.other, Who):
        card = replace(card, whose=question.other)
        status = replace(status, about=card)
    attacked = any(isinstance(one.deed, said.Attack) for one in story.items)
    if question.asks == "attacks" and story.words.startswith("can ") and not item.inverted:
        yield Item(story.controller(card) or ME, said.Attack((card,)), item.when, asked=True)
        return
    if question.asks == "attacks":
        untold = not any(isinstance(one, said.Now) for one in story.facts)
        steps = [one.when.steps[0] for one in story.items[:1] if one.when.steps and not one.when.whose]
        story.facts += [said.Now(story.controller(card) or ME, step) for step in steps if untold]  # Of that same turn.
        is_tapped = any(said.Status("tapped") in find(one, said.Status) for one in story.facts)
        if (
            untold
            and story.items
            and all(isinstance(one.deed, said.Happening) and (one.deed.all_along or is_tapped) for one in story.items)
        ):
            story.facts.append(said.Now(story.controller(card) or ME))
        when = said.Timing(steps=(Step.END_OF_COMBAT,), whose=story.controller(card) or ME)
        yield replace(item, deed=status, when=item.when if attacked else when)
        return
    if not attacked and (
        commander := next((one for one in all_named(story) if one.kind and "commander" in one.kind.marks), None)
    ):
        yield Item(story.controller(commander), said.Attack((replace(commander, state=()),)), implied=True)
    elif not _has_a_commander(story):
        attackers = [
            meant(one) for deed in story.items for attack in find(deed, said.Attack) for one in attack.attackers
        ]
        yield from (said.InState(replace(one, state=(said.Status("commander"),))) for one in attackers[:1] if one.card)
    yield replace(item, deed=Question(question.asks))


def _has_a_commander(story: Story) -> bool:
    return any(map(is_a_commander, all_named(story))) or bool(held_in(story, Zone.OUTSIDE, Zone.COMMAND))


def _is_idle(story: Story, source: Thing) -> bool:
    """Whether it deals its damage by an ability that nobody has activated, with no combat told of."""
    fought = any(isinstance(one.deed, said.Attack | said.Block) for one in story.items)
    pings = any("damage" in one.text for one in story.abilities(source, Activated))
    quiet = not story.abilities(source, Triggered) and not story.is_targeted(source)
    return bool(source.card) and pings and quiet and not fought and not story.was_used(source)


def _was_stolen(story: Story) -> bool:
    return len(story.items) == 1 and story.takes_control()


def _is_to_hit(story: Story) -> bool:
    fought = any(isinstance(one.deed, said.Attack | said.Block) for one in story.items)
    fogged = any("all combat damage" in story.text(one) for one in all_cast(story))
    return not fought and (fogged or bool(re.search(r"(hit|swing) for|unblocked", story.words)))


def _dealing(story: Story, source: Thing) -> Iterator[Statement]:
    """ "How much does it deal?" when nothing has been done."""
    who = (story.items[0].who if _was_stolen(story) else story.controller(source)) or ME
    if is_supposed := bool(source.kind and "unblocked" in story.words):
        yield from story.put(source, who)
    if not (is_supposed or story.is_listed(source) or story.is_targeted(source)) or any(
        isinstance(one, said.Now) for one in story.facts
    ):
        return
    if "combat" not in story.words and any("damage" in one.text for one in story.abilities(source, Activated)):
        yield Item(who, said.Activate(replace(source, ability=said.AbilityName(about="damage"))), implied=True)
    elif "Creature" in story.face(source).types and (
        re.search("combat|hit|swing", story.words) or " deals " not in story.text(source)
    ):
        yield Item(who, said.Attack((source,)), implied=True)
