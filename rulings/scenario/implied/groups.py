"""Some of a group: "one of them has flying", "two are tapped", "opp has two"."""

from collections.abc import Callable

from engine.abilities.node import Node, find, substitute
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.implied.descriptions import as_named
from rulings.scenario.limits import repeats
from rulings.scenario.markers import SOME
from rulings.scenario.mentions import all_named
from rulings.scenario.script import Holding, Statement, Thing
from rulings.scenario.story import Story, opponent_of


def _split(story: Story, part: Thing, change: Callable[[Thing], Thing]) -> None:
    found = False

    def split(things: tuple[Thing, ...]) -> tuple[Thing, ...]:
        nonlocal found
        for place, one in enumerate(things):
            if (one.card, one.kind) == (part.card, part.kind) and one.count >= part.count and one.count > 1:
                found, left = True, one.count - part.count
                rest = (replace(one, count=left),) * bool(left)
                return (*things[:place], *rest, change(replace(one, count=part.count)), *things[place + 1 :])
        return things

    def within(node: Node) -> Node | None:
        match node:
            case said.Attack():
                return replace(node, attackers=split(node.attackers))
            case said.Block():
                return said.Block(split(node.attackers), split(node.blockers))
        return None

    for place, fact in reversed(list(enumerate(story.facts))):
        if isinstance(fact, Holding) and fact.zone is Zone.BATTLEFIELD and not found:
            story.facts[place] = replace(fact, things=split(fact.things))
    story.items[:] = [substitute(one, within) for one in story.items]
    if not found:
        raise Unreadable("I can't tell those apart.", "List each: “a 2/2 and a 2/2 with deathtouch”.", "one of")


def some_of_them(story: Story, statement: Statement) -> list[Statement] | None:
    match statement:
        case said.Identified(part, more) if SOME in part.state and part.kind:
            _split(story, part, lambda one: as_named(one, more))
            return []
        case said.InState(part) if SOME in part.state:
            state = tuple(one for one in part.state if one != SOME)
            _split(story, part, lambda one: replace(one, state=one.state + state))
            return []
        case said.Identified(part) if SOME in part.state:
            raise Unreadable("I can't tell those apart.", "Name the card that makes one differ.", "one")
        case Holding(things=(Thing(state=(only,)) as more,)) if only == SOME:
            return [replace(statement, things=(replace(more, state=(), whose=None, definite=False),))]
    return None


def blocked_one_by_one(story: Story, statement: Statement) -> list[Statement] | None:
    """In "opp blocks both", with no blockers named, each attacker has a blocker of its own."""
    attacks = [one for one in story.items if isinstance(one.deed, said.Attack) and not one.asked]
    match statement, attacks[-1:]:
        case said.Item(who, said.Block((group,), (named,)), asked=False), [
            said.Item(attacker, said.Attack(attackers))
        ] if (group.pronoun == "them" or group.count > 1) and (named == said.SOURCE or " each " in story.words):
            who = who or opponent_of(attacker or story.controller(attackers[0]) or said.ME)
            each = [
                replace(one, count=1, place=(place + 1) * (one.count > 1), definite=True, state=())
                for one in attackers
                if group.pronoun or story.is_alike(group, one)
                for place in range(repeats(one.count))
            ]
            left = sum(one.amount for one in group.state if one.what == "except")
            wanted = len(each) - left if group.pronoun == "them" else group.count
            if wanted < len(each) and len(attackers) > 1:
                raise Unreadable("I can't tell which attackers are blocked.", "Name them.", "block")
            if named != said.SOURCE:
                blocks = (said.Item(who, said.Block((one,), (named,))) for one in each)
                return [*story.put(replace(named, count=len(each)), who), *blocks]
            own = [one for one in story.cards_of(who) if "Creature" in story.face(one).types]
            if own and sum(one.count for one in own) < wanted:
                return None
            flyers = any(story.face(one).has("flying") for one in attackers)
            blocker = Thing(kind=said.Kind(types=("Creature",), text=("reach",) * (flyers and not own)))
            held = [Holding(who, Zone.BATTLEFIELD, (replace(blocker, count=wanted),))] * (not own and wanted > 0)
            return [*held, *(said.Item(who, said.Block((one,), (blocker,))) for one in each[: max(0, wanted)])]
    return None


def in_total(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Four artifacts total" counts those that were named."""
    match statement:
        case Holding(who, Zone.BATTLEFIELD, (*named, Thing(kind=said.Kind()) as group)) if story.words.endswith(
            " total"
        ):
            listed = (
                one for fact in story.facts if isinstance(fact, Holding | said.InState) for one in find(fact, Thing)
            )
            own = {
                one.card: one for one in listed if one.card and story.is_listed(one) and story.controller(one) == who
            }
            own |= {
                one.card: one for one in all_named(story) if one.whose == who and one.card and not story.was_used(one)
            }
            used = (one.deed.what for one in story.items if one.who == who and isinstance(one.deed, said.Activate))
            own |= {one.card: one for one in used if one.card}
            counted = sum(one.count for one in (*own.values(), *named) if story.is_alike(group, one))
            story.words = story.words.removesuffix(" total")
            rest = [replace(group, count=group.count - counted)] * (group.count > counted)
            return [replace(statement, things=(*named, *rest))]
    return None
