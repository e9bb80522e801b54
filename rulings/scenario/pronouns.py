"""What "it", "them" and their kin may stand for."""

import re
from collections.abc import Iterable

from engine.abilities import filters
from engine.abilities.ability import Triggered
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario.errors import Unreadable
from rulings.scenario.implied.designations import as_it_is_made
from rulings.scenario.markers import A_SPELL
from rulings.scenario.mentions import is_a_body, tokens_made
from rulings.scenario.script import (
    A_CREATURE,
    BIGGEST,
    HER,
    ME,
    OPP,
    SMALLEST,
    SOMEONE,
    THEM,
    Holding,
    Kind,
    Party,
    Play,
    Standing,
    Status,
    Thing,
    Who,
)
from rulings.scenario.story import Story, target_zones

_MOST_ANTECEDENTS = 8


def recalled(thing: Thing) -> Thing:
    """As later words would refer to it."""
    return replace(thing, state=(), asides=(), other=False, definite=True)


class Antecedents:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._earlier: list[list[Thing]] = []
        self.subject: Thing | None = None
        """That of the last clause, if it was a thing."""
        self._him: tuple[Thing, ...] = ()
        """What the last "him" or "her" most likely was."""

    def note(self, things: list[Thing]) -> None:
        """Those of one statement, the likeliest last."""
        things = [one for one in things if one.count]
        self._earlier += [things] * bool(things)

    @property
    def _latest_first(self) -> list[Thing]:
        things = (one for things in self._earlier[::-1] for one in things[::-1])
        found = dict.fromkeys(self._story.renamed.get(one.kind or one.card, one) for one in things)
        return sorted(found, key=self._is_filler)

    def _is_filler(self, thing: Thing) -> bool:
        """As in "with a land and a creature in my graveyard"."""
        story, zones = self._story, (Zone.GRAVEYARD, Zone.HAND, Zone.LIBRARY)
        held = (one for fact in story.facts if isinstance(fact, Holding) and fact.zone in zones for one in fact.things)
        is_plain = thing.kind is not None and not thing.kind.size and not story.was_used(thing)
        return is_plain and any(one.kind == thing.kind for one in held)

    def _of(self, pronoun: Thing, named: list[Thing]) -> Iterable[Thing]:
        if pronoun.ability and pronoun.ability.kind != "ability":
            able = [one for one in (*named[::-1], *self._latest_first) if self._story.abilities(one, Triggered)]
            if able:
                return [replace(one, ability=None) for one in able[:_MOST_ANTECEDENTS]]
        if pronoun.ability and (word := pronoun.ability.about) and (able := self._that_say(word)):
            return able
        if named and (pronoun.pronoun == "itself" or (pronoun.ability and not self._earlier)):
            return [replace(named[0], ability=None)]
        if named[1:] and not self._earlier:
            return named[:0:-1]
        if pronoun.pronoun == "them" and (tokens := tokens_made(self._story)) and self._has_no_group():
            return [tokens]
        if pronoun.pronoun == "them" and "both" in self._story.words and self._earlier:
            pairs = [one for one in self._earlier[-1] if one.count == 2]
            if len(pairs) == 1:
                return pairs
        if (
            pronoun.pronoun == "them"
            and self._earlier
            and any(not self._story.face(one).is_permanent for one in self._earlier[-1])
        ):
            counted = [one for things in self._earlier[::-1] for one in things if one.count > 1]
            if counted and sum(one.count for one in self._earlier[-1] if self._story.face(one).is_permanent) < 2:
                return counted[:1]  # A spell and its one target are no "they".
        if pronoun.pronoun in ("them", "one"):
            groups = (things for things in self._earlier[::-1] if sum(one.count + one.plural for one in things) > 1)
            return next(groups, self._latest_first[:2] or named)
        return sorted(self._latest_first, key=lambda one: one.count > 1)[:_MOST_ANTECEDENTS]

    def _has_no_group(self) -> bool:
        bodies = [one for one in self._latest_first if is_a_body(self._story, one) and not self._story.was_used(one)]
        return sum(one.count + one.plural for one in bodies) < 2 and "both" not in self._story.words

    def controller(self) -> Who | None:
        permanents = (one for one in self._latest_first if self._story.face(one).is_permanent)
        return next(map(self._story.controller, permanents), None)

    def _that_say(self, word: str) -> list[Thing]:
        return [replace(one, ability=None) for one in self._latest_first if word in self._story.text(one)]

    def bound(self, pronoun: Thing, named: list[Thing], typed: str) -> Thing:
        """`named` are the things before it in its own statement."""
        if pronoun.pronoun == "source":
            return pronoun
        if pronoun.pronoun == "subject" and self.subject:
            return replace(self.subject, state=pronoun.state, ability=pronoun.ability)
        found = tuple(self._of(pronoun, named))
        if not found:
            word = "it" if pronoun.pronoun == "subject" else pronoun.pronoun
            raise Unreadable(f"I can't tell what “{word}” is in “{typed}”.", "Name the card.", word)
        if pronoun.kind == SOMEONE:
            people = tuple(one for one in found if self._is_a_person(one))
            just_cast = [one.deed for one in self._story.items[-2:] if isinstance(one.deed, Play)]
            goes_on = self._story.runs_on or "again" in self._story.words
            goes_on &= not any(re.search("whenever another [^,]* enters", self._story.text(one)) for one in people)
            goes_on &= "return the exiled card" not in self._story.text(found[0])
            if found[:1] == self._him or (
                goes_on and any(self._story.is_alike(found[0], one.what) for one in just_cast)
            ):
                people = found[:1] * ("Creature" in self._story.face(found[0]).types) or people
            found, pronoun = people or found, replace(pronoun, kind=None)
            self._him = found[:1]
        permanents = [one for one in found if self._story.face(one).is_permanent] or list(found)
        if pronoun == Thing(pronoun="one") and re.search(r"\bcan \w+ (still )?(play|cast) one\b", self._story.words):
            pronoun = Thing(pronoun="another") if any(map(self._story.was_used, found)) else pronoun
        if pronoun.pronoun == "another":
            cast = [one for one in found if self._story.was_used(one)]
            cast = [one for one in named[-1:] or found[:1] if one.kind and "sac" in self._story.words] or cast
            if not cast and any(isinstance(one, Standing) and one.what == "spells" for one in self._story.facts):
                return A_SPELL
            again = next(iter(cast or [one for one in found if one.card]), found[0])
            playing = pronoun.place or "play" in self._story.words
            lands = [one for one in found if one.kind and "Land" in one.kind.types and playing]
            asked = bool(again.card) and again in cast and bool(re.search(r"\b(can|could) \w+ cast", self._story.words))
            return replace((lands or [again])[0], whose=None, definite=False, count=1, ability=None, other=asked)
        if pronoun.pronoun == "one" and re.search(r"\b(have|has|got) (\w+ )?\w+ left\W*$", self._story.words):
            raise Unreadable(f"I can't tell what is left in “{typed}”.", "Say “3 mana left” or “3 life”.", "left")
        if pronoun.pronoun == "one" and (pronoun.place or {BIGGEST, SMALLEST} & {*pronoun.state}):
            return self._picked_out(pronoun, typed)
        if pronoun.pronoun == "one":
            groups = [one for one in self._latest_first if one.count > 1 and one in permanents] or permanents
            return replace(groups[0], count=pronoun.count, state=pronoun.state)
        if pronoun.whose and not any(one.card and self._story.face(one).is_permanent for one in found):
            spells = [one for one in found if one.card]
            if spells and all(re.search("creature card.*graveyard", self._story.text(one)) for one in spells):
                buried = Status("in", word=Zone.GRAVEYARD)  # "I cast Exhume. Do I get mine?"
                return replace(A_CREATURE, whose=pronoun.whose, definite=True, state=(buried,))
        if pronoun.whose:
            holders = [(self._story.controller(one), one) for one in permanents]
            holders.sort(key=lambda held: "Creature" not in self._story.face(held[1]).types and held[0] is not None)
            own = [one for wanted in (pronoun.whose, None) for holder, one in holders if holder == wanted]
            return replace((own or permanents)[0], whose=pronoun.whose, state=pronoun.state)
        return replace(pronoun, pronoun="it" if pronoun.pronoun == "subject" else pronoun.pronoun, antecedents=found)

    def _picked_out(self, pronoun: Thing, typed: str) -> Thing:
        """ "The second one", "the bigger one"."""
        groups = ([one for one in things if self._story.face(one).is_permanent] for things in self._earlier[::-1])
        group = next((one for one in groups if sum(thing.count for thing in one) > 1), [])
        if not group and pronoun.place == 1:
            group = [one for things in self._earlier for one in things if self._story.face(one).is_permanent][:1]
        if len(group) == 1 and 0 < pronoun.place <= group[0].count:
            return replace(group[0], count=1, place=pronoun.place)
        if len(group) > 1 and all(one.count == 1 for one in group):
            if 0 < pronoun.place <= len(group):
                return group[pronoun.place - 1]
            sizes = [f"{face.power}+{face.toughness}" for face in map(self._story.face, group)]
            totals = [sum(map(int, one.split("+"))) for one in sizes if re.fullmatch(r"\d+\+\d+", one)]
            if not pronoun.place and len(totals) == len(group):
                best = (max if BIGGEST in pronoun.state else min)(totals)
                if totals.count(best) == 1:
                    return group[totals.index(best)]
        raise Unreadable(f"I can't tell which one is meant in “{typed}”.", "Name the card.", "one")

    def _is_a_person(self, thing: Thing) -> bool:
        types = self._story.face(thing).types
        return "Legendary" in types and not types.isdisjoint(("Creature", "Planeswalker"))

    def described(self, thing: Thing) -> Thing:
        """ "The wipe" is the card that was named, if one fits."""
        thing = self._as_a_token(as_it_is_made(self._story, thing))
        if not (thing.kind and thing.kind.name and thing.kind.text and thing.definite and not thing.whose):
            return thing
        face = self._story.face
        fitting = (one for one in self._latest_first if face(one).is_permanent == face(thing).is_permanent)
        return next(
            (one for one in fitting if face(one).types >= face(thing).types or not face(one).is_permanent), thing
        )

    def _as_a_token(self, thing: Thing) -> Thing:
        """After Geist of Saint Traft attacks, "the Angel" is his."""
        story, kind = self._story, thing.kind
        if not (kind and thing.definite and len(kind.types) == 1 and kind == Kind(types=kind.types)):
            return thing
        makes = rf"create [^.]*\b{kind.types[0].lower()} (\w+ )?creature token"
        is_made = any(re.search(makes, story.text(one)) and story.fights(one) for one in self._latest_first)
        is_told = any(story.is_alike(thing, one) for one in self._latest_first)
        return replace(thing, kind=replace(kind, marks=("token",))) if is_made and not is_told else thing

    def attacked(self, word: Who, by: Who) -> Party:
        """The opponent's "him" or "her" is the planeswalker that was last named, and so is the asker's "her"."""
        story = self._story
        walkers = [one for one in self._latest_first if "Planeswalker" in story.face(one).types]
        if by == OPP:
            return next(iter(walkers), ME)
        is_one = word == HER or any(one.word == "loyalty" for one in story.questions)
        return next((one for one in walkers if is_one and story.controller(one) != by), OPP)

    def saved(self, word: Who) -> Thing | None:
        """Nobody asks how to save their opponent."""
        bodies = [one for one in self._latest_first if is_a_body(self._story, one)]
        own = tuple(one for one in bodies if self._story.controller(one) != OPP)
        return (Thing(pronoun="them", antecedents=own) if word == THEM else own[0]) if own else None

    def targeted(self, word: Who, card: Thing, by: Who) -> Party:
        """ "I cast it on him": the opponent, unless the card or the story says that a permanent is meant."""
        story = self._story
        targets = story.targets(card)
        permanents = [one for one in self._latest_first if story.face(one).is_permanent and one.card != card.card]
        permanents = permanents if card.card else [one for one in self._latest_first if story.face(one).is_permanent]
        permanents = [replace(one, ability=None) for one in permanents]
        people = list(filter(self._is_a_person, permanents))
        if by == OPP:  # Nobody means the opponent by the opponent's own "her".
            people = people or [one for one in permanents if "Creature" in story.face(one).types]
        if people and word != THEM and (by == OPP or (word == HER and not targets)):
            return people[0]
        enchants = Zone.BATTLEFIELD in target_zones(story.face(card).abilities) and "enchant player" not in story.text(
            card
        )
        if not permanents or not (targets or enchants or (card.pronoun and by == OPP)):
            return OPP
        if any(filters.admits_players(one.filter) for one in targets):
            walkers = [one for one in people if "Planeswalker" in story.face(one).types]
            meant = [] if word == THEM else people if word == HER else walkers
            return meant[0] if meant else OPP
        if word == THEM:
            return Thing(pronoun="them", antecedents=tuple(self._of(Thing(pronoun="them"), [])))
        return Thing(pronoun="it", antecedents=tuple(dict.fromkeys(people + permanents))[:_MOST_ANTECEDENTS])
