"""What can be settled about the board only once the whole story is told: mana, devotion, commanders."""

import re
from collections.abc import Iterator

from engine.abilities import types
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.limits import stated_mana
from rulings.scenario.mentions import all_cast, all_named, among, each_once, held_in, is_a_commander
from rulings.scenario.script import Fact, Holding, Kind, Question, Status, Thing, Who
from rulings.scenario.stand_ins import ENOUGH_LANDS, ONE_OF_EACH
from rulings.scenario.story import Story, meant


def _with_mana_for_the_others(story: Story) -> list[Fact]:
    """Where one player's mana is stated, the others are taken to have enough."""
    stated = [fact.who for fact in story.facts if isinstance(fact, said.Standing) and fact.what == "mana"]
    if not stated:
        return story.facts
    payers = [one.who for one in story.items if isinstance(one.deed, said.Play | said.Activate) and one.who]
    enough = [Holding(who, Zone.BATTLEFIELD, ENOUGH_LANDS) for who in dict.fromkeys(payers) if who not in stated]
    kept = [fact for fact in story.facts if not (isinstance(fact, said.Standing) and fact.what == "mana")]
    return [said.Setting("mana tracked"), *kept, *enough]


def _devoted(story: Story, fact: said.Standing) -> Holding:
    """A stand-in has the mana symbols that the named permanents lack."""
    own = [one for one in story.cards_of(fact.who) if story.face(one).is_permanent]
    named = re.search(r"devotion to (\w+)", " ".join(map(story.text, own)))
    color = fact.word or (named[1] if named else "")
    if color not in types.LETTER_OF:
        raise Unreadable("I can't tell which colour that devotion is to.", "List the permanents instead.", "devotion")
    letter = types.LETTER_OF[color]
    costs = [(story.face(one).mana_cost, one.count) for one in own]
    lacking = stated_mana(fact.amount) - sum(
        count * sum(letter in one for one in cost.symbols) for cost, count in costs if cost
    )
    if lacking < 0:
        raise Unreadable(f"The permanents named give a devotion of {fact.amount - lacking}.", "List them all instead.")
    rest = Kind(types=("Artifact",), name="Other Permanents", cost=f"{{{letter}}}" * lacking)
    return Holding(fact.who, Zone.BATTLEFIELD, (Thing(kind=rest),) * bool(lacking))


def _as_copies(story: Story) -> Iterator[Fact]:
    """A Clone that is out has copied something, or it would have died (704.5f)."""
    named = [one for one in all_named(story) if one.card]
    is_hit = any(map(story.aims_at_permanents, all_cast(story)))
    for clone in each_once([one for one in named if story.copies(one) and story.face(one).toughness == 0]):
        told = (status.what for one in named if one.card == clone.card for status in one.state)
        is_out = story.is_listed(clone) or story.fights(clone) or (story.is_targeted(clone) and (clone.whose or is_hit))
        is_out = is_out and not any(story.is_listed(clone, zone) for zone in (Zone.GRAVEYARD, Zone.HAND))
        if is_out and not story.was_used(clone) and {"copying", "counters", "size"}.isdisjoint(told):
            yield said.InState(replace(clone, state=(Status("copying", other=Thing(kind=Kind((2, 2)))),)))


def _types_for_a_size(story: Story) -> Iterator[Fact]:
    """ "A 2/3 Tarmogoyf" tells how many card types the graveyards hold."""
    buried = held_in(story, Zone.GRAVEYARD)
    lacking = {word for one in buried if one.kind and not one.count for word in one.kind.types}
    is_listed = any(isinstance(one, Holding) and one.zone is Zone.GRAVEYARD for one in story.facts)
    is_listed &= not lacking or any(one.count for one in buried)
    counting = (
        one for one in all_named(story) if "number of card types among cards in all graveyards" in story.text(one)
    )
    sizes = [status.word for one in counting for status in one.state if status.what == "size"]
    for power in (int(size.partition("/")[0]) for size in sizes[:1] if not is_listed):
        there = [one for one in ONE_OF_EACH if one not in lacking][:power]
        yield from [said.Setting("types unsaid")] * (not lacking)
        yield Holding(said.OPP, Zone.GRAVEYARD, tuple(Thing(kind=Kind(types=(one,))) for one in there))


def _drawn_for_the_turn(story: Story) -> Iterator[Fact]:
    """Against Narset, a sorcery that is cast "on my turn" comes after that turn's draw (504.1)."""
    is_limited = any("more than one card each turn" in story.text(one) for one in all_named(story))
    is_told = any(isinstance(one, said.Now) or getattr(one, "what", "") == "draws" for one in story.facts)
    for item in story.items[:1] if is_limited and not is_told else ():
        if item.who and item.when == said.Timing(whose=item.who) and isinstance(item.deed, said.Play):
            yield from [said.Standing(item.who, "draws", 1)] * ("Instant" not in story.face(item.deed.what).types)


def _listed_commander(story: Story, who: Who, cards: tuple[Thing, ...], priced: bool) -> list[Fact]:
    """What makes a permanent the commander, if it is to be priced once it has left, or another player has it."""
    holdings = (one for one in story.facts if isinstance(one, Holding) and one.zone is Zone.BATTLEFIELD)
    out = [replace(one, whose=one.whose or held.who) for held in holdings for one in held.things]
    crown, tax = Status("commander"), said.Standing(who, "tax", 1)  # 903.8: it was cast to get there.
    is_taxed = any(isinstance(one, said.Standing) and replace(one, amount=1) == tax for one in story.facts)
    for one in out:
        if one.whose == who and (among([one], cards) or is_a_commander(one)) and priced and story.has_actions():
            return [said.InState(replace(one, state=(crown,))), *[tax] * (not is_taxed)]
        if among([one], cards) and Status("owned by", other=who) in one.state:
            return [said.InState(replace(one, state=(crown,)))]
    return []


def final_facts(story: Story) -> Iterator[Fact]:
    """ "My commander is X" is on the battlefield, unless it is cast or priced."""
    priced = any(isinstance(one.deed, Question) and one.deed.asks == "cost" for one in story.items)
    placed: set[Who | None] = set()
    for fact in _with_mana_for_the_others(story):
        if not isinstance(fact, Holding) or fact.zone is not Zone.OUTSIDE:
            yield _devoted(story, fact) if isinstance(fact, said.Standing) and fact.what == "devotion" else fact
            continue
        if fact.who in placed:
            continue
        placed.add(fact.who)
        cards = tuple(replace(meant(one), definite=False) for one in fact.things)
        if crowning := _listed_commander(story, fact.who or said.ME, cards, priced):
            yield from crowning
        elif priced or any(story.was_used(one) for one in (*cards, Thing(kind=Kind(marks=("commander",))))):
            yield Holding(fact.who, Zone.COMMAND, cards)
        else:
            crowned = (replace(one, whose=fact.who, state=(*one.state, Status("commander"))) for one in cards)
            yield from map(said.InState, crowned)
    yield from _as_copies(story) if story.asks else ()
    yield from _types_for_a_size(story)
    yield from _drawn_for_the_turn(story) if story.asks else ()
