"""What shorthand implies, given the cards: "use X", "does X kill Y?", countering a spell that nobody cast."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.abilities import actions, filters, patterns, refs
from engine.abilities.ability import Activated, Functioning, SpellAbility, Triggered, expand
from engine.abilities.cards import Characteristics
from engine.abilities.node import Ability, find
from engine.abilities.rule_changes import ExtraCost
from engine.abilities.terms import Zone
from rulings.reference.library import Library
from rulings.scenario import script as said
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
from rulings.scenario.stand_ins import stand_in

_CAST_BY_A_TRIGGER = frozenset({"madness", "miracle", "rebound", "cascade"})


def target_zones(abilities: Sequence[Ability]) -> frozenset[Zone]:
    targets = [target for ability in expand(abilities) for target in find(ability, refs.Target)]
    return frozenset().union(*(filters.zones_of(target.filter) for target in targets))


def _other(who: Who | None) -> Who:
    return ME if who == OPP else OPP


def _meant(thing: Thing) -> Thing:
    return replace(thing.antecedents[0], ability=thing.ability) if thing.antecedents else thing


def _plain(thing: Thing) -> Thing:
    return replace(_meant(thing), ability=None, whose=None, definite=False)


class Implier:
    """Sees the statements so far, and gives those that the next one stands for."""

    def __init__(self, library: Library, facts: Sequence[Fact], items: list[Item]) -> None:
        self.library, self.facts, self.items = library, facts, items

    def statements(self, statement: Statement) -> Iterator[Statement]:
        match statement:
            case said.Listed(things):
                for thing in things:
                    yield Holding(
                        thing.whose or statement.who,
                        Zone.BATTLEFIELD if self._face(thing).is_permanent else Zone.HAND,
                        (thing,),
                    )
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
                yield from self.statements(replace(statement, deed=self._used(deed)))
            case Item(deed=said.Affects() as deed):
                yield from self._affects(deed)
            case Item(deed=said.Happening(parties=(Thing() as thing,), all_along=True) as deed):
                meant = self._the_one_permanent(thing)
                yield from self._put(meant, self._controller(meant))
                yield replace(statement, deed=replace(deed, parties=(meant,)))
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
        if priced or any(self._was_used(one) for one in fact.things):
            return replace(fact, zone=Zone.COMMAND)
        first, *partners = (
            replace(one, whose=fact.who, state=(*one.state, said.Status("commander"))) for one in fact.things
        )
        return replace(fact, zone=Zone.BATTLEFIELD, things=(first, *partners)) if partners else said.InState(first)

    def _face(self, thing: Thing) -> Characteristics:
        thing = _meant(thing)
        if thing.card:
            return self.library.card(thing.card).face(thing.face)
        return stand_in(thing.kind).whole if thing.kind else Characteristics()

    def _abilities(self, thing: Thing, kind: type[Functioning]) -> list[Functioning]:
        return [one for one in expand(self._face(thing).abilities) if isinstance(one, kind)]

    def _is_alike(self, thing: Thing, other: Thing) -> bool:
        thing, other = _meant(thing), _meant(other)
        return (
            thing.card == other.card
            if thing.card
            else thing.kind is None or self._face(other).types >= {*thing.kind.types}
        )

    def _is_listed(self, thing: Thing) -> bool:
        held = (
            one
            for fact in self.facts
            if isinstance(fact, Holding) and fact.zone is Zone.BATTLEFIELD
            for one in fact.things
        )
        on_the_stack = thing.kind is not None and "spell" in thing.kind.marks
        return not on_the_stack and any(self._is_alike(thing, one) for one in held)

    def _was_used(self, thing: Thing) -> bool:
        used = (item.deed for item in self.items)
        return any(
            self._is_alike(thing, deed.what)
            for deed in used
            if isinstance(deed, said.Play | said.Activate | said.Special)
        )

    def _has_an_enters_trigger(self, thing: Thing) -> bool:
        events = (event for one in self._abilities(thing, Triggered) for event in find(one, patterns.Moves))
        return any(event.subject == filters.ITSELF and event.to is Zone.BATTLEFIELD for event in events)

    def _copies(self, thing: Thing) -> bool:
        return any(find(one, actions.CopyOf) for one in self._abilities(thing, Functioning))

    def _pays_for_the_last(self, item: Item) -> bool:
        """ "I cast Fling and sacrifice the Bears" names the additional cost."""
        last = self.items[-1] if self.items else None
        if not last or not isinstance(last.deed, said.Play) or last.who != item.who or last.deed.details.paid_with:
            return False
        costs = (
            cost
            for one in self._abilities(last.deed.what, Functioning)
            for cost in find(one, ExtraCost)
            if not cost.optional
        )
        return (
            item.when == UNTIMED
            and isinstance(item.deed, said.Happening)
            and any(find(cost, type(item.deed.effect)) for cost in costs)
        )

    def _the_one_permanent(self, thing: Thing) -> Thing:
        meant = list(dict.fromkeys(_plain(one) for one in thing.antecedents if self._face(one).is_permanent)) or [thing]
        if len(meant) > 1:
            raise Unreadable(
                "“It” could be several permanents.", "Name the one that has the ability: “the 2/2 has trample”.", "it"
            )
        return next((one for one in thing.antecedents if _plain(one) == meant[0]), thing)

    def _controller(self, thing: Thing) -> Who:
        fighters = (
            (item.who, getattr(item.deed, "blockers", getattr(item.deed, "attackers", ()))) for item in self.items
        )
        return next(
            (who for who, things in fighters if who and any(_plain(one) == _plain(thing) for one in things)), ME
        )

    def _used(self, use: said.Use) -> said.Action:
        what, face = use.what, self._face(use.what)
        aimed = [one for one in self._abilities(what, Activated) if find(one, refs.Target)]
        if what.ability or (
            face.is_permanent and (aimed or not use.details.targets) and self._abilities(what, Activated)
        ):
            return said.Activate(what, use.details)
        if use.verb == "hit" and "Creature" in face.types:
            return said.Attack((what,), next(iter(use.details.targets), None))
        return said.Play(what, use.details)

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
                    attackers[0].whose or (_other(blocker) if blocker in (ME, OPP) else None), said.Attack(attackers)
                )
        for thing in find(deed, Thing) if not isinstance(deed, said.Attack | said.Block) else ():
            attacking = said.Status("attacking") in thing.state or (thing.kind and "attacking" in thing.kind.marks)
            if attacking and not any(isinstance(one.deed, said.Attack) for one in self.items):
                kind = thing.kind and replace(thing.kind, types=thing.kind.types or ("Creature",), marks=())
                yield Item(
                    thing.whose or _other(who), said.Attack((replace(thing, kind=kind, state=(), definite=False),))
                )
        answered = [item.when.responding_to] if item.when.responding_to else []
        if isinstance(deed, said.Play) and not any(
            isinstance(one.deed, said.Play | said.Activate) for one in self.items
        ):
            zones = target_zones(self._face(deed.what).abilities)
            answered += [one for one in deed.details.targets if isinstance(one, Thing) and zones == {Zone.STACK}]
        if isinstance(deed, said.Happening) and deed.zone is Zone.STACK:
            answered += [one for one in deed.parties if isinstance(one, Thing)]
        for thing in answered[:1] if who in (ME, OPP, None) else ():
            if self._face(thing).types and not self._was_used(thing) and not self._is_listed(thing):
                only_activates = "Land" in self._face(thing).types or (
                    thing.ability and not self._abilities(thing, Triggered)
                )
                # What is saved in response is what the spell was aimed at.
                aims = not self._face(thing).is_permanent and Zone.BATTLEFIELD in target_zones(
                    self._face(thing).abilities
                )
                saved = [
                    one for one in find(deed, Thing) if not self._is_alike(thing, one) and self._face(one).is_permanent
                ]
                saved = [one for one in saved if one != getattr(deed, "what", None)] + [
                    one for one in saved if isinstance(deed, said.Activate)
                ]
                yield Item(
                    _meant(thing).whose or (_other(who) if who else ME),
                    (said.Activate if only_activates else said.Play)(
                        _plain(thing), Details(targets=tuple(saved[:1]) * aims)
                    ),
                )

    def _put(self, thing: Thing, who: Who) -> Iterator[Statement]:
        if not self._is_listed(thing) and not self._was_used(thing) and not thing.pronoun:
            yield Holding(thing.whose or who, Zone.BATTLEFIELD, (replace(thing, ability=None, whose=None),))

    def _affects(self, asked: said.Affects) -> Iterator[Statement]:
        source, other = asked.source, asked.other
        who = source.whose or (_other(other.whose) if other.whose else ME)
        if not self._face(source).types:
            yield Item(None, Question("unknown"))
        elif asked.verb == "triggers":
            yield from self._put(other, who)
            if not self._was_used(source):
                yield Item(who, said.Play(_plain(source), as_spell=False))
            yield Item(None, Question("triggers", other))
        elif asked.verb == "stops" and self._face(source).is_permanent:
            yield from self._stops(source, other, who)
        elif asked.verb in ("stops", "countered"):
            if not self._was_used(source):
                yield from self.statements(Item(who, said.Use(source, Details(targets=(other,)))))
            yield Item(None, Question("countered", other))
        else:
            yield from self._put(other, _other(who))
            aims = any(find(one, refs.Target) for one in self._abilities(source, Functioning))
            fights = "Creature" in self._face(source).types and not aims
            if fights and not any(isinstance(one.deed, said.Attack) for one in self.items):
                yield from (Item(who, said.Attack((source,))), Item(_other(who), said.Block((source,), (other,))))
            elif not fights and not self._was_used(source):
                yield Item(who, self._used(said.Use(source, Details(targets=(other,) * aims))))
            yield Item(None, Question(asked.verb, other, word="any" * (asked.verb == "takes")))

    def _stops(self, source: Thing, other: Thing, who: Who) -> Iterator[Statement]:
        if not self._was_used(source) and not self._is_listed(source):
            naming = (said.Status("chosen", other=_plain(other)),) * any(
                "card name" in one.text for one in self._abilities(source, Functioning)
            )
            yield from self._put(replace(source, state=source.state + naming), who)
        user = other.whose or _other(who)
        triggers = other.ability.kind != "ability" if other.ability else not self._abilities(other, Activated)
        if triggers and self._abilities(other, Triggered):
            if self._has_an_enters_trigger(other) and not self._was_used(other):
                yield Item(user, said.Play(_plain(other), as_spell=False))
            elif not any(isinstance(one.deed, said.Action) for one in self.items):
                yield Item(None, Question("unknown"))
                return
            yield Item(None, Question("triggers", other), inverted=True)
        elif self._abilities(other, Activated) and not self._abilities(other, SpellAbility):
            yield Item(user, said.Activate(other), asked=True, inverted=True)
        else:
            yield from (Item(user, said.Play(_plain(other))), Item(None, Question("happens")))
