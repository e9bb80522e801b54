"""What shorthand implies, given the cards: "use X", "does X kill Y?", countering a spell that nobody cast."""

from collections.abc import Iterator
from dataclasses import replace

from engine.abilities import actions, refs
from engine.abilities.ability import Functioning, Triggered
from engine.abilities.node import find
from engine.abilities.rule_changes import ExtraCost
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.affecting import affects
from rulings.scenario.errors import Unreadable
from rulings.scenario.script import (
    ME,
    OPP,
    UNTIMED,
    Details,
    Fact,
    Holding,
    Item,
    Question,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.story import Story, meant, opponent_of, plain, target_zones

_CAST_BY_A_TRIGGER = frozenset({"madness", "miracle", "rebound", "cascade"})


class Implier:
    """Sees the statements so far, and gives those that the next one stands for."""

    def __init__(self, story: Story) -> None:
        self.story, self.items = story, story.items

    def statements(self, statement: Statement) -> Iterator[Statement]:
        match statement:
            case said.Listed(things):
                for thing in things:
                    yield Holding(
                        thing.whose or statement.who,
                        Zone.BATTLEFIELD if self.story.face(thing).is_permanent else Zone.HAND,
                        (thing,),
                    )
            case said.Involved(thing, who) if self.story.face(thing).is_permanent:
                yield from self.story.put(thing, who)
            case said.Involved(thing, who):
                if thing.card and not self.story.was_used(thing):
                    yield from self.statements(Item(thing.whose or who, said.Play(plain(thing))))
            case Item(deed=said.Happening(effect=actions.Sacrifice() | actions.Discard()) as deed) if (
                self._pays_for_the_last(statement)
            ):
                last = self.items[-1]
                assert isinstance(last.deed, said.Play)
                paid = tuple(one for one in deed.parties if isinstance(one, Thing))
                self.items[-1] = replace(
                    last, deed=replace(last.deed, details=replace(last.deed.details, paid_with=paid))
                )
            case Item(deed=said.Play() as deed, asked=False) if not _CAST_BY_A_TRIGGER.isdisjoint(
                deed.details.keywords
            ):
                discarded = any(isinstance(one.deed, said.Happening | said.Play | said.Activate) for one in self.items)
                if "madness" in deed.details.keywords and not discarded:
                    yield Item(statement.who, said.Happening((deed.what,), actions.Discard(refs.Bound("0")), Zone.HAND))
                x = [said.Answer(number=deed.details.x)] * (deed.details.x is not None)
                answers = (said.Answer(word="yes"), *x, *map(said.Answer, deed.details.targets), *deed.details.answers)
                yield from (Item(statement.who, answer) for answer in answers)
            case Item(
                deed=said.Play(
                    details=Details(targets=(Thing() as target,), answers=(said.Answer(Thing() as original, ""),))
                ) as deed
            ) if self._copies(target) and not self._copies(deed.what):
                copy = replace(target, state=(*target.state, said.Status("copying", other=original)))
                yield from self.statements(
                    replace(statement, deed=replace(deed, details=replace(deed.details, targets=(copy,), answers=())))
                )
            case Item(deed=said.Use() as deed):
                yield from self.statements(replace(statement, deed=self.story.used(deed)))
            case Item(deed=said.Affects() as deed):
                for one in affects(self.story, deed):
                    yield from self.statements(one)
            case Item(deed=said.Happening(parties=(Thing() as thing,), all_along=True) as deed):
                permanent = self._the_one_permanent(thing)
                yield from self.story.put(permanent, self._controller(permanent))
                yield replace(statement, deed=replace(deed, parties=(permanent,)))
            case Item():
                yield from self._before(statement)
                yield statement
            case _:
                yield statement

    def placed(self, fact: Fact) -> Fact:
        """ "My commander is X" is on the battlefield, unless it is cast or priced."""
        if not isinstance(fact, Holding) or fact.zone is not Zone.OUTSIDE:
            return fact
        priced = any(isinstance(one.deed, Question) and one.deed.asks == "cost" for one in self.items)
        if priced or any(self.story.was_used(one) for one in fact.things):
            return replace(fact, zone=Zone.COMMAND)
        first, *partners = (
            replace(one, whose=fact.who, state=(*one.state, said.Status("commander"))) for one in fact.things
        )
        return replace(fact, zone=Zone.BATTLEFIELD, things=(first, *partners)) if partners else said.InState(first)

    def _copies(self, thing: Thing) -> bool:
        return any(find(one, actions.CopyOf) for one in self.story.abilities(thing, Functioning))

    def _pays_for_the_last(self, item: Item) -> bool:
        """ "I cast Fling and sacrifice the Bears" names the additional cost."""
        last = self.items[-1] if self.items else None
        if not last or not isinstance(last.deed, said.Play) or last.who != item.who or last.deed.details.paid_with:
            return False
        costs = (
            cost
            for one in self.story.abilities(last.deed.what, Functioning)
            for cost in find(one, ExtraCost)
            if not cost.optional
        )
        return (
            item.when == UNTIMED
            and isinstance(item.deed, said.Happening)
            and any(find(cost, type(item.deed.effect)) for cost in costs)
        )

    def _the_one_permanent(self, thing: Thing) -> Thing:
        named = list(dict.fromkeys(plain(one) for one in thing.antecedents if self.story.face(one).is_permanent)) or [
            thing
        ]
        if len(named) > 1:
            raise Unreadable(
                "“It” could be several permanents.", "Name the one that has the ability: “the 2/2 has trample”.", "it"
            )
        return next((one for one in thing.antecedents if plain(one) == named[0]), thing)

    def _controller(self, thing: Thing) -> Who:
        fighters = (
            (item.who, getattr(item.deed, "blockers", getattr(item.deed, "attackers", ()))) for item in self.items
        )
        return next((who for who, things in fighters if who and any(plain(one) == plain(thing) for one in things)), ME)

    def _before(self, item: Item) -> Iterator[Statement]:
        """The attack that is blocked, and the spell or ability that is answered, if the scenario leaves them out."""
        deed, who = item.deed, item.who
        if (
            isinstance(deed, said.Block)
            and item.when == UNTIMED
            and not any(isinstance(one.deed, said.Attack) for one in self.items)
        ):
            blocker = who or next((one.whose for one in deed.blockers if one.whose), None)
            attackers = deed.attackers or (Thing(kind=said.Kind(types=("Creature",))),) * bool(deed.blockers)
            if attackers:
                yield Item(
                    attackers[0].whose or (opponent_of(blocker) if blocker in (ME, OPP) else None),
                    said.Attack(attackers),
                )
        for thing in find(deed, Thing) if not isinstance(deed, said.Attack | said.Block) else ():
            attacking = said.Status("attacking") in thing.state or (thing.kind and "attacking" in thing.kind.marks)
            if attacking and not any(isinstance(one.deed, said.Attack) for one in self.items):
                kind = thing.kind and replace(thing.kind, types=thing.kind.types or ("Creature",), marks=())
                yield Item(
                    thing.whose or opponent_of(who), said.Attack((replace(thing, kind=kind, state=(), definite=False),))
                )
        answered = [item.when.responding_to] if item.when.responding_to else []
        if isinstance(deed, said.Play) and not any(
            isinstance(one.deed, said.Play | said.Activate) for one in self.items
        ):
            zones = target_zones(self.story.face(deed.what).abilities)
            answered += [one for one in deed.details.targets if isinstance(one, Thing) and zones == {Zone.STACK}]
        if isinstance(deed, said.Happening) and deed.zone is Zone.STACK:
            answered += [one for one in deed.parties if isinstance(one, Thing)]
        for thing in answered[:1] if who in (ME, OPP, None) else ():
            if self.story.face(thing).types and not self.story.was_used(thing) and not self.story.is_listed(thing):
                only_activates = "Land" in self.story.face(thing).types or (
                    thing.ability and not self.story.abilities(thing, Triggered)
                )
                # What is saved in response is what the spell was aimed at.
                aims = not self.story.face(thing).is_permanent and Zone.BATTLEFIELD in target_zones(
                    self.story.face(thing).abilities
                )
                saved = [
                    one
                    for one in find(deed, Thing)
                    if not self.story.is_alike(thing, one) and self.story.face(one).is_permanent
                ]
                saved = [one for one in saved if one != getattr(deed, "what", None)] + [
                    one for one in saved if isinstance(deed, said.Activate)
                ]
                yield Item(
                    meant(thing).whose or (opponent_of(who) if who else ME),
                    (said.Activate if only_activates else said.Play)(
                        plain(thing), Details(targets=tuple(saved[:1]) * aims)
                    ),
                )
