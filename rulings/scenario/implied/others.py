"""Things that only "other" or "one of" tells apart from those already named."""

import re

from engine.abilities.node import Node, find, substitute
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.mentions import all_acted_on
from rulings.scenario.script import ME, Activate, Details, Holding, Item, Play, Statement, Thing
from rulings.scenario.stand_ins import described
from rulings.scenario.story import Story

_HELPS_OTHERS = r"(creatures|permanents) you control (get|gain|have|during)|on an artifact or creature you control"
_OF_THE_OTHERS = frozenset({"dies", "survives", "untaps", "boosted", "has", "what", "counters", "gets counters"})
_OF_OTHERS = r"players|opponents|\b(an)?other |creatures you control"


def _is_one_of_several(story: Story, thing: Thing) -> bool:
    """ "One of my Squirrels" isn't Chatterfang, if that is the only one named."""
    if not thing.kind or thing.kind.name or thing.other or not re.search(r"one of (my|their|his|her) ", story.words):
        return False
    fitting = [one for one in story.cards_of(thing.whose) if story.is_alike(thing, one)]
    return thing.whose is not None and len(fitting) == 1 and bool(fitting[0].card) and fitting[0].count == 1


def _would_be_gone(story: Story, item: Item, target: Thing) -> bool:
    """Ghost Quarter on "my own land" isn't aimed at itself, since it is sacrificed."""
    match item:
        case Item(who, Activate(card, Details(targets=aimed_at))) if target in aimed_at and target.whose == who:
            others = [one for one in story.cards_of(who) if story.is_alike(target, one) and one.card != card.card]
            is_a_sort = target.kind is not None and not target.kind.name and story.is_alike(target, card)
            return is_a_sort and not others and bool(re.search(r"sacrifice this \w+: [^.]*target", story.text(card)))
    return False


def _a_new_one(like: Thing) -> tuple[Thing, Holding]:
    """One that no card can be taken for, and its place on the battlefield."""
    kind = like.kind and replace(like.kind, name=f"other {described(like.kind)}", plural=False)
    new = replace(like, kind=kind, definite=True, other=False, plural=False)
    return new, Holding(like.whose, Zone.BATTLEFIELD, (replace(new, whose=None, definite=False),))


def told_apart(story: Story, statement: Statement) -> list[Statement] | None:
    """A card that acts on others isn't "their other creatures", nor "their creature" that was told of before it."""
    match statement:
        case Item(None, said.Question(about=Thing(other=True, kind=said.Kind(name=""), whose=said.Who()) as one)):
            known = [card for card in story.cards_of(one.whose) if story.is_alike(one, card)]
            creates = any("create" in story.text(card) for card in story.cards_of(one.whose))
            if not creates and [(bool(card.card), card.count) for card in known] == [(True, 1)]:
                new, held = _a_new_one(one)
                return [held, substitute(statement, dict[Node, Node]({one: new}).get)]
        case Item(None, said.Question(asks, Thing(kind=said.A_CREATURE.kind, whose=said.Who()) as one)) if (
            asks in _OF_THE_OTHERS and one.count == 1 and not one.state
        ):
            known = [card for card in story.cards_of(one.whose) if story.is_alike(one, card)]
            helps = len(known) == 1 and known[0].card and re.search(_HELPS_OTHERS, story.text(known[0]))
            if helps and (one.plural or not (story.is_targeted(known[0]) or story.fights(known[0]))):
                new, held = _a_new_one(one)
                return [held, substitute(statement, dict[Node, Node]({one: new}).get)]
        case Holding(said.Who() as who, Zone.BATTLEFIELD, (card,)) if card.card and "only" not in story.words:
            aimed_at = (one for item in story.items for how in find(item, Details) for one in how.targets)
            vague = [one for one in aimed_at if isinstance(one, Thing) and one.kind == said.A_CREATURE.kind]
            for one in (one for one in vague if one.whose == who and not story.is_listed(one)):
                if story.is_alike(one, card) and re.search(_OF_OTHERS, story.text(card)):
                    new, held = _a_new_one(one)
                    story.items[:] = [substitute(item, dict[Node, Node]({one: new}).get) for item in story.items]
                    return [held, statement]
    return None


def _another_attacker(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I block their other attacker" adds one to a lone attacker."""
    match statement, story.items[-1:]:
        case Item(deed=said.Block((Thing(other=True, kind=said.Kind() as kind) as one,)) as block), [
            Item(deed=said.Attack((Thing(count=1, plural=False, pronoun="") as first,)) as attack) as earlier
        ]:
            name = f"other {described(replace(kind, marks=()))}".strip()
            new = replace(one, kind=replace(kind, marks=(), types=kind.types or ("Creature",), name=name), other=False)
            story.facts.append(Holding(earlier.who or one.whose, Zone.BATTLEFIELD, (replace(new, whose=None),)))
            story.items[-1] = replace(earlier, deed=replace(attack, attackers=(first, new)))
            return [replace(statement, deed=replace(block, attackers=(replace(new, definite=True),)))]
    return None


def another_one(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Their other creature" is a new one, if only one such is known."""
    if not isinstance(statement, Item) or not isinstance(deed := statement.deed, Play | Activate | said.Happening):
        return _another_attacker(story, statement)
    parties = deed.parties if isinstance(deed, said.Happening) else (*deed.details.targets, *deed.details.paid_with)
    for one in (one for one in parties if isinstance(one, Thing) and one.kind and one.count > 1 and one.whose):
        is_event = isinstance(deed, said.Happening) and deed.zone is Zone.BATTLEFIELD
        if is_event and sum(card.count for card in story.cards_of(one.whose) if story.is_alike(one, card)) < one.count:
            new = replace(one, whose=None, definite=False)
            return [Holding(one.whose, Zone.BATTLEFIELD, (new,)), statement]  # "Two of my creatures die"
    for one in (one for one in parties if isinstance(one, Thing) and one.whose):
        if _is_one_of_several(story, one) or _would_be_gone(story, statement, one):
            new, held = _a_new_one(one)
            return [held, substitute(statement, dict[Node, Node]({one: new}).get)]
    for one in (one for one in parties if isinstance(one, Thing) and one.other and one.count == 1 and not one.plural):
        if (
            not one.kind
            or one.pronoun
            or not story.face(one).is_permanent
            or getattr(deed, "zone", None) is Zone.OUTSIDE
        ):
            continue
        who = one.whose or statement.who or ME
        known = [card for card in story.cards_of(who) if story.is_alike(one, card)]
        known = [card for card in known if not card.card or "the other" in story.words]
        if sum(card.count for card in known) <= 1:
            new = replace(one, kind=replace(one.kind, name=f"other {described(one.kind)}"), other=False, definite=True)
            held = Holding(who, Zone.BATTLEFIELD, (replace(new, whose=None, definite=False),))
            # An unlisted 2/2 that was aimed at would otherwise be taken for the new one.
            first = [card for card in all_acted_on(story) if card.whose == who and card.kind and card.kind.size]
            there = [fact for card in first for fact in story.put(card, who)]
            return [*there, held, substitute(statement, dict[Node, Node]({one: new}).get)]
    return None
