"""The statements read so far, and what their cards could do."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from engine.abilities import actions, filters, patterns, refs
from engine.abilities.ability import Activated, Functioning, Triggered, expand
from engine.abilities.cards import Characteristics
from engine.abilities.node import Ability, find
from engine.abilities.record import replace
from engine.abilities.rule_changes import Enchant
from engine.abilities.terms import Zone
from rulings.reference.library import Library
from rulings.scenario import script as said
from rulings.scenario.script import (
    ME,
    OPP,
    Fact,
    Holding,
    Item,
    Kind,
    Party,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.stand_ins import stand_in

ABILITY_WORDS = {
    "animate": "becomes",
    "crack": "sacrifice",
    "kill": "destroy",
    "bounce": "return",
    "ping": "damage",
    "edict": "sacrifices",
}
_INBORN = ("token", "commander")


def target_zones(abilities: Sequence[Ability]) -> frozenset[Zone]:
    return _target_zones(tuple(abilities))


@lru_cache(maxsize=4096)
def _target_zones(abilities: tuple[Ability, ...]) -> frozenset[Zone]:
    targets = [target for ability in expand(abilities) for target in find(ability, refs.Target)]
    hosts = [enchant.host for ability in expand(abilities) for enchant in find(ability, Enchant)]
    return frozenset().union(*map(filters.zones_of, (*hosts, *(target.filter for target in targets))))


def opponent_of(who: Who | None) -> Who:
    return ME if who == OPP else OPP


def meant(thing: Thing) -> Thing:
    return replace(thing.antecedents[0], ability=thing.ability) if thing.antecedents else thing


def plain(thing: Thing) -> Thing:
    return replace(meant(thing), ability=None, whose=None, definite=False)


class Story:
    def __init__(self, library: Library, questions: Sequence[said.Question], asks: bool) -> None:
        self.asks = asks
        """Whether anything is asked, be it only whether an action is allowed."""
        self.library, self.questions = library, questions
        """All that the scenario asks, with their pronouns still unbound."""
        self.wants_a_result = any(one.asks not in ("happens", "legal", "works") for one in questions)
        """Whether a question asks what comes of the actions, and so takes it that they could be done."""
        self.facts: list[Fact] = []
        self.items: list[Item] = []
        self.awaited: Thing | None = None
        """What is said to be on the stack, for the next action to respond to."""
        self.renamed: dict[Kind | str, Thing] = {}
        """What each description, or each card that was named by mistake, has turned out to be."""
        self.next_place: int | None = None
        """Where the next item goes, if it happened before some that were told already."""
        self.just_described: Thing | None = None
        """What the statement before told more of, after the actions."""
        self.is_later = False
        """Whether it began in an earlier turn."""
        self.has_hit = False
        """Whether the last attack was told as having dealt its damage."""
        self.has_attacked = False
        """Whether it was told as being over."""
        self.whole_hands: set[Who | None] = set()
        """The players whose hand was counted before they played anything from it."""
        self.runs_on = self.follows = False
        self.words = ""
        """Those of the clause in hand, as typed."""
        self.affects: list[said.Affects] = []
        """The questions about what one card does to another."""
        self.involved: list[Thing] = []
        """The cards that a question names in passing."""
        self._texts: dict[object, str] = {}
        self.goes_on = False
        """Whether the statement in hand shares its subject with the one before."""
        self.present_life: list[Fact] = []
        """The life totals that were told in the present tense."""
        self.unused: list[str] = []
        """Typed words that turned out to fit nothing."""
        self.supposed = ""
        """The words of the "what if" that is being added."""
        self.added: list[Item] = []
        """Its own items so far."""
        self.dropped: set[int] = set()
        """The places of the items that it supposes not to be done."""

    def face(self, thing: Thing) -> Characteristics:
        thing = meant(thing)
        if thing.card:
            return self.library.card(thing.card).face(thing.face)
        return stand_in(thing.kind).whole if thing.kind else Characteristics()

    def abilities(self, thing: Thing, kind: type[Functioning]) -> list[Functioning]:
        return [one for one in expand(self.face(thing).abilities) if isinstance(one, kind)]

    def targets(self, thing: Thing, kind: type[Functioning] = Functioning) -> list[refs.Target]:
        return [one for ability in self.abilities(thing, kind) for one in find(ability, refs.Target)]

    def has_targets(self, thing: Thing, kind: type[Functioning] = Functioning) -> bool:
        return bool(self.targets(thing, kind))

    def text(self, thing: Thing) -> str:
        thing = meant(thing)
        if (key := (thing.card, thing.face, thing.kind)) not in self._texts:
            self._texts[key] = " ".join(one.text.lower() for one in self.face(thing).abilities)
        return self._texts[key]

    def is_alike(self, thing: Thing, other: Thing) -> bool:
        thing, other = meant(thing), meant(other)
        return thing.card == other.card if thing.card else thing.kind is None or self._fits(other, thing.kind)

    def _fits(self, thing: Thing, kind: Kind) -> bool:
        face, marks = self.face(thing), thing.kind.marks if thing.kind else ()
        sized = kind.size in (None, (face.power, face.toughness))
        return (
            sized
            and all(face.has(line) for line in kind.text if line.isalpha())
            and face.types >= {*kind.types}
            and face.colors >= {*kind.colors}
            and all(one in marks for one in kind.marks if one in _INBORN)
        )

    def is_listed(self, thing: Thing, zone: Zone = Zone.BATTLEFIELD) -> bool:
        whose = thing.whose if thing.kind else None
        holdings = (fact for fact in self.facts if isinstance(fact, Holding) and fact.zone is zone)
        held = [
            one for fact in holdings for one in fact.things if not whose or (one.whose or fact.who) in (whose, None)
        ]
        held += [fact.thing for fact in self.facts if isinstance(fact, said.InState) and zone is Zone.BATTLEFIELD]
        on_the_stack = thing.kind is not None and "spell" in thing.kind.marks
        return not on_the_stack and any(self.is_alike(thing, one) for one in held)

    def unlist(self, card: Thing) -> None:
        """Take a card off the board that the story starts with, since it has yet to arrive."""
        for place, fact in enumerate(self.facts):
            if isinstance(fact, Holding) and fact.zone is Zone.BATTLEFIELD and meant(card).card:
                self.facts[place] = replace(
                    fact, things=tuple(one for one in fact.things if one.card != meant(card).card)
                )

    def is_listed_as_such(self, thing: Thing) -> bool:
        return any(one.kind == thing.kind for fact in self.facts for one in find(fact, Thing))

    def fights(self, thing: Thing) -> bool:
        deeds = (item.deed for item in self.items if isinstance(item.deed, said.Attack | said.Block))
        return any(self.is_alike(thing, one) for deed in deeds for one in find(deed, Thing))

    def is_targeted(self, thing: Thing) -> bool:
        targets = (one for item in self.items for details in find(item, said.Details) for one in details.targets)
        return any(isinstance(one, Thing) and self.is_alike(thing, one) for one in targets)

    def _is_aimed_at_in_a_graveyard(self, card: Thing) -> bool:
        casts = (one.deed for one in self.items if isinstance(one.deed, said.Play) and card.card)
        return any(
            target_zones(self.face(cast.what).abilities) == {Zone.GRAVEYARD} and self.is_alike(card, one)
            for cast in casts
            for one in cast.details.targets
            if isinstance(one, Thing)
        )

    def takes_control(self) -> bool:
        used = (one.deed.what for one in self.items if isinstance(one.deed, said.Play | said.Activate))
        return any("gain control" in self.text(one) or "you control enchanted" in self.text(one) for one in used)

    def has_the_turn(self, who: Who) -> bool:
        """Whether, with no turn stated, they cast something that needs their own."""
        if any(isinstance(fact, said.Now) for fact in self.facts) or any(one.when.whose for one in self.items):
            return False
        cast = (self.face(one.deed.what) for one in self.items if one.who == who and isinstance(one.deed, said.Play))
        return any("Instant" not in face.types and not face.has("flash") for face in cast)

    def has_actions(self) -> bool:
        return any(isinstance(one.deed, said.Action) for one in self.items)

    def has_a_hand(self, who: Who | None) -> bool:
        return any(isinstance(one, Holding) and (one.who, one.zone) == (who, Zone.HAND) for one in self.facts)

    def may_be_a_permanent(self, thing: Thing) -> bool:
        return any(face.is_permanent for face in self.library.card(thing.card).faces)

    def copies(self, thing: Thing) -> bool:
        return any(find(one, actions.CopyOf) for one in self.abilities(thing, Functioning))

    def is_in_play(self, thing: Thing) -> bool:
        return self.was_used(thing) or self.is_listed(thing)

    def _possessions(self) -> Iterator[tuple[Who | None, Thing]]:
        """The cards that are out, in hand or cast, the latest first."""
        for item in reversed(self.items):
            things = getattr(item.deed, "blockers", getattr(item.deed, "attackers", ()))
            for thing in (item.deed.what,) if isinstance(item.deed, said.Play | said.Activate) else things:
                yield item.who or meant(thing).whose, replace(meant(thing), ability=None)
            targets = (*getattr(item.deed, "details", said.PLAIN).targets, getattr(item.deed, "party", None))
            yield from ((one.whose, one) for one in targets if isinstance(one, Thing) and one.whose and not one.ability)
        for fact in reversed(self.facts):
            if isinstance(fact, Holding) and fact.zone in (Zone.BATTLEFIELD, Zone.HAND):
                yield from ((one.whose or fact.who or ME, one) for one in fact.things[::-1] if one.count)
            elif isinstance(fact, said.InState):
                yield fact.thing.whose or ME, meant(fact.thing)

    def cards_of(self, who: Who | None) -> list[Thing]:
        """The latest first."""
        own = (
            replace(thing, state=(), whose=None, definite=True)
            for holder, thing in self._possessions()
            if holder == who
        )
        return list({(one.card, one.kind): one for one in own}.values())

    def controller(self, party: Party) -> Who | None:
        if isinstance(party, Who):
            return party
        known = party.definite or party.pronoun or party.card
        holders = (who for who, other in self._possessions() if known and who and self.is_alike(party, other))
        return party.whose or meant(party).whose or next(holders, None)

    def is_threatened(self, who: Who | None) -> bool:
        """Whether another player has just cast or activated something."""
        return any(one.who != who and isinstance(one.deed, said.Play | said.Activate) for one in self.items[-1:])

    def aims_at_permanents(self, thing: Thing) -> bool:
        return not self.face(thing).is_permanent and Zone.BATTLEFIELD in target_zones(self.face(thing).abilities)

    def was_used(self, thing: Thing) -> bool:
        used = (item.deed for item in self.items)
        return any(
            self.is_alike(thing, deed.what)
            for deed in used
            if isinstance(deed, said.Play | said.Activate | said.Special)
        )

    def has_entered(self, thing: Thing) -> bool:
        """By an unnamed effect."""
        events = (one.deed for one in self.items if isinstance(one.deed, said.Happening))
        entering = (party for one in events if one.zone is Zone.OUTSIDE for party in one.parties)
        return any(isinstance(one, Thing) and self.is_alike(thing, one) for one in entering)

    def has_an_enters_trigger(self, thing: Thing) -> bool:
        events = (event for one in self.abilities(thing, Triggered) for event in find(one, patterns.Moves))
        return any(event.subject == filters.ITSELF and event.to is Zone.BATTLEFIELD for event in events)

    def put(self, thing: Party, who: Who) -> Iterator[Statement]:
        if not isinstance(thing, Thing) or thing.pronoun:
            return
        is_new = thing.kind and thing.count > 1 and not thing.definite and not self.is_listed_as_such(thing)
        chosen = (one.party for item in self.items for one in find(item, said.Answer) if one.topic is None)
        is_chosen = any(isinstance(one, Thing) and one.card and one.card == thing.card for one in chosen)
        in_combat = bool(thing.card) and not thing.whose and thing.definite and self.fights(thing)
        worn = (one.other for fact in self.facts for one in find(fact, said.Status) if one.what == "wearing")
        is_worn = any(isinstance(one, Thing) and one.card and one.card == thing.card for one in worn)
        if self._is_aimed_at_in_a_graveyard(thing) and not self.is_in_play(thing):
            buried = Holding(thing.whose or who, Zone.GRAVEYARD, (plain(thing),))
            yield from [buried] * (not self.is_listed(thing, Zone.GRAVEYARD))
        elif is_new or not (
            self.is_in_play(thing) or (thing.card and self.has_entered(thing)) or is_chosen or in_combat or is_worn
        ):
            yield Holding(thing.whose or who, Zone.BATTLEFIELD, (replace(thing, ability=None, whose=None),))

    def used(self, use: said.Use) -> said.Action:
        what, face = use.what, self.face(use.what)
        aimed = [one for one in self.abilities(what, Activated) if find(one, refs.Target)]
        aims_as_it_enters = bool(target_zones(face.abilities)) or self.copies(what)
        is_a_token = (kind := meant(what).kind) is not None and "token" in kind.marks
        only_makes_mana = all(one.is_mana for one in self.abilities(what, Activated) if isinstance(one, Activated))
        if (
            "respond" in self.words
            and only_makes_mana
            and self.has_an_enters_trigger(what)
            and not self.is_in_play(what)
        ):
            return said.Play(what, use.details, as_spell="Land" not in face.types)
        if (
            what.ability
            or is_a_token
            or (
                face.is_permanent
                and (aimed or not use.details.targets or self.is_listed(what) or not aims_as_it_enters)
                and self.abilities(what, Activated)
            )
        ):
            word = ABILITY_WORDS.get(use.verb, use.verb)
            word = "exile this" if use.verb == "crack" and word not in self.text(what) else word
            told_apart = (
                word and not what.ability and any(word in one.text.lower() for one in self.abilities(what, Activated))
            )
            return said.Activate(
                replace(what, ability=said.AbilityName(about=word)) if told_apart else what, use.details
            )
        return said.Play(what, use.details, as_spell="Land" not in face.types)
