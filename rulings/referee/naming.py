"""Which objects of a game a scenario's words stand for."""

import re
from collections.abc import Iterable, Sequence
from itertools import filterfalse

from engine.abilities.ability import Activated, Functioning, Triggered, expand
from engine.abilities.cards import Characteristics
from engine.abilities.record import replace
from engine.abilities.terms import Step, Verb, Zone
from engine.abilities.types import SUBTYPES
from engine.game.game import Game, is_player
from engine.game.objects import FIRST_OBJECT, Id
from engine.game.trace import Name
from engine.oracle.tokens import own_names, plain, with_tildes
from rulings.reference.names import name_key
from rulings.scenario.script import AbilityName, Kind, Party, Thing, Who
from rulings.scenario.stand_ins import described, stand_in


class Namer:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.seats = {player.name: player.id for player in game.state.players}
        self.filler: set[Id] = set()
        """The blank cards that fill the libraries. They are most of the objects, and no name fits them."""
        self._meant: dict[object, Id] = {}
        """The identity that each name last stood for."""
        self._stood_for: dict[Thing, Thing] = {}
        """The antecedent that each pronoun turned out to have."""

    def player(self, who: Who) -> Id:
        return self.seats[who.name]

    def remember(self, party: Party, entity: Id) -> None:
        if isinstance(party, Thing) and not party.pronoun and not is_player(entity):
            self._meant[party.card, party.kind] = self.game[entity].identity
            self._meant[party.card, party.kind, party.whose] = self.game[entity].identity
        elif isinstance(party, Thing) and not is_player(entity):
            for earlier in [one for one in party.antecedents if self.among(one, [entity])][:1]:
                self.remember(earlier, entity)
                self._stood_for[party] = earlier

    def last_meant(self, thing: Thing, found: list[Id]) -> list[Id]:
        return [one for one in found if self.game[one].identity == self._meant.get((thing.card, thing.kind))] or found

    def among(self, party: Party, pool: Sequence[Id]) -> list[Id]:
        """Those of the pool that the words fit, in its order."""
        if isinstance(party, Who):
            return [one for one in pool if one == self.player(party)]
        if party.card and not party.pronoun:
            pool = list(filterfalse(self.filler.__contains__, pool))
        pool = [one for one in pool if one >= FIRST_OBJECT]
        if party.pronoun:
            return self._antecedent(party, pool)
        if party.ability:
            found = [one for one in pool if self._is_the_ability(party, one)]
            return [one for one in found if party.ability.about in self._text_of(one)] or found
        found = [one for one in pool if self._fits(party, one) and not self.game[one].is_ability]
        named = party.card or (party.kind and party.kind.name)
        found = found or [one for one in pool if named and self._is_the_ability(party, one)]
        if (
            not found and (party.kind or (party.card and party.whose)) and party.definite
        ):  # "Their 4/4" may have changed hands or size since.
            known = self._meant.get((party.card, party.kind, party.whose))
            found = [one for one in pool if self.game[one].identity == known and not self.game[one].is_ability]
        if not found and party.whose and party.definite and (party.card or (party.kind and party.kind.size)):
            found = self._lent(party, pool)
        if party.kind and not (party.plural or party.other or party.place) and len(found) > 1:
            # A stand-in that was described just so is meant, rather than a card that happens to fit.
            alike = [one for one in found if self.game[one].card == stand_in(party.kind)]
            tokens = [one for one in found if self.game[one].token and party.count > 1]
            if alike and (party.kind.size or not party.definite or party.count > 1):
                found = [one for one in found if one in alike or one in tokens]
        is_one_of_a_type = party.kind and SUBTYPES.issuperset(party.kind.types or ("",)) and party.count == 1
        if party.kind and (party.definite or is_one_of_a_type) and not party.plural and len(found) > 1:
            nameless = [one for one in found if self._is_nameless(one)]
            found = nameless if len(nameless) > party.place else found
        if party.kind and party.kind.size and party.definite and not party.plural and self._is_gone(party, found):
            return []
        if party.kind == Kind(marks=("card",)):
            found = [
                one for one in found if not self.game[one].card.name and self.game[one].zone is not Zone.LIBRARY
            ] or found
        if party.other and len(found) > 1:
            meant = self._meant.get((party.card, party.kind))
            found = [one for one in found if self.game[one].identity != meant] if meant else found[1:]
        if party.place:
            found = sorted(found, key=lambda one: self.game[one].identity)[party.place - 1 : party.place]
        return found

    def _lent(self, thing: Thing, pool: Sequence[Id]) -> list[Id]:
        """ "Opp's Angel" may be one that Opp only owns."""
        owner, anyones = thing.whose and self.player(thing.whose), replace(thing, whose=None)
        out = (one for one in pool if self.game[one].zone is Zone.BATTLEFIELD and self.game[one].owner == owner)
        return [one for one in out if self._fits(anyones, one)]

    def _is_gone(self, thing: Thing, found: Sequence[Id]) -> bool:
        """Once the stand-in has left, "the 4/4" isn't a real card of that size."""
        if not found or any(map(self._is_nameless, found)) or not all(map(self.game.exists, found)):
            return False
        left = (one for one, known in self.game.state.last_known.items() if known.object.zone is Zone.BATTLEFIELD)
        return any(self._is_nameless(one) and not self.game[one].token and self._fits(thing, one) for one in left)

    def _is_nameless(self, entity: Id) -> bool:
        """Real cards are called by their names, so "the Zombie" is likelier a token or a stand-in."""
        thing = self.game[entity]
        return thing.token or self.game.card_named(thing.card.full_name) is None

    def sources_among(self, thing: Thing, pool: Sequence[Id]) -> list[Id]:
        """Those that the words fit, leaving aside which ability they name."""
        earlier = tuple(replace(one, ability=None) for one in thing.antecedents)
        return self.among(replace(thing, ability=None, antecedents=earlier), pool)

    def everything(self) -> list[Id]:
        """Every object that is or was in the game, the oldest first."""
        state = self.game.state
        known = [*state.objects.values(), *(one.object for one in state.last_known.values())]
        outside = Zone.OUTSIDE
        return sorted({thing.id for thing in known if thing.zone is not outside})

    def present(self, *zones: Zone) -> list[Id]:
        return [
            one
            for zone in zones
            for one in (self.game.permanents() if zone is Zone.BATTLEFIELD else self.game.zone(zone)[::-1])
        ]

    def words_for(self, party: Party) -> str:
        if isinstance(party, Who):
            return self.game.name(self.player(party))
        if party.antecedents:
            return self.words_for(self._stood_for.get(party, party.antecedents[0]))
        source = party.label or (f"the {described(party.kind)}" if party.kind else party.pronoun)
        if party.ability:
            return f"{Name(source):'s} {party.ability.kind}" if source else f"the {party.ability.kind}"
        return source

    def _antecedent(self, pronoun: Thing, pool: Sequence[Id]) -> list[Id]:
        everyone: list[Id] = []
        cards = [one for one in pool if not self.game[one].is_ability]
        names_no_ability = not pronoun.ability and not any(one.ability for one in pronoun.antecedents[:1])
        if names_no_ability and len(cards) < len(pool) and (found := self._antecedent(pronoun, cards)):
            return found
        for earlier in pronoun.antecedents:
            named = replace(earlier, ability=pronoun.ability or earlier.ability, other=pronoun.other)
            found = self.among(named, pool) or self.among(replace(named, whose=None), pool if named.card else ())
            if not found and not pronoun.ability and named.ability and (named.card or named.kind):
                found = self.among(replace(named, ability=None), cards)  # After "I unearth X", "it" is X.
            if found and pronoun.pronoun != "them":
                return found if pronoun.other else self.last_meant(earlier, found)
            everyone += found
        return list(dict.fromkeys(everyone))

    def _text_of(self, entity: Id) -> str:
        stacked = self.game[entity].stacked
        return stacked.frame.ability.text.lower() if stacked and stacked.frame.ability else ""

    def _is_the_ability(self, thing: Thing, entity: Id) -> bool:
        stacked, named = self.game[entity].stacked, thing.ability or AbilityName()
        if stacked is None or stacked.kind == "spell" or stacked.frame.ability is None:
            return False
        if named.kind != "ability" and stacked.kind != "triggered ability":
            return False
        if named.kind == "delayed trigger" and "delayed" not in stacked.frame.numbers:
            return False
        kind = Triggered if stacked.kind == "triggered ability" else Activated
        return self.names_ability(thing, stacked.frame.source, stacked.frame.ability.text, kind)

    def names_ability(self, thing: Thing, source: Id, text: str, kind: type[Functioning]) -> bool:
        """Whether the words name the ability of `source` that has this text."""
        if is_player(source):
            return not thing.card and not thing.kind
        if not self.sources_among(replace(thing, place=0, other=False), [source]):
            return False
        named, view = thing.ability or AbilityName(), self.game.view(source)
        if named.place:
            own = [one.text.lower() for one in expand(view.abilities) if isinstance(one, kind)]
            return text.lower() in (own[-1:] if named.place < 0 else own[named.place - 1 : named.place])
        return begins_with(text, named.start, (view, *self.game[source].card.faces))

    def _fits(self, thing: Thing, entity: Id) -> bool:
        game, found = self.game, self.game[entity]
        if thing.card and thing.card != found.card.full_name:
            parts = found.merged and [game[part].card.full_name for part in found.merged if part in game.state.objects]
            if thing.card not in parts and game.view(entity).name not in (thing.label, thing.card.partition(" // ")[0]):
                return False
        if thing.whose and game.controller(entity) != self.player(thing.whose):
            return False
        for status in thing.state:
            holds = {"tapped": found.tapped, "untapped": not found.tapped, "token": found.token}
            holds["face down"] = found.face_down
            holds["attacking"] = entity in game.state.combat.attackers or not game.state.combat.defending
            if not holds.get(status.what, True):
                return False
        return thing.kind is None or self.is_of_kind(entity, thing.kind)

    def is_of_kind(self, entity: Id, kind: Kind, as_printed: bool = True) -> bool:
        game, thing = self.game, self.game[entity]
        view, combat = game.view(entity), game.state.combat
        # After combat it is still "my blocker".
        is_over = bool(kind.marks) and game.state.step is Step.SECOND_MAIN
        fought = {(event.verb, event.actor) for event in game.this_turn} if is_over else set()
        marks = {
            "token": thing.token,
            "copy": thing.copy
            or thing.copied is not None
            or (view.name != thing.printed.name and not thing.face_down)
            or (thing.token and thing.printed.mana_cost is not None),
            "spell": thing.zone is Zone.STACK or (thing.zone is Zone.HAND and thing.card.name == described(kind)),
            "card": not thing.token,
            "permanent": thing.zone is Zone.BATTLEFIELD,
            "commander": thing.identity in game.state.commanders,
            "face-down": thing.face_down,
            "attacking": entity in combat.attackers or (Verb.ATTACK, entity) in fought,
            "blocking": entity in combat.blockers or (Verb.BLOCK, entity) in fought,
        }
        views = (view, thing.printed) if as_printed and not thing.face_down else (view,)
        return all(marks[mark] for mark in kind.marks) and any(_looks_like(one, kind) for one in views)


def _looks_like(view: Characteristics, kind: Kind) -> bool:
    own = set(name_key(f"{view.name} {' '.join(view.types)} token").split())
    return (
        (kind.size is None or ("Creature" in view.types and kind.size == (view.power, view.toughness)))
        and (not kind.mana_value or (view.mana_cost is not None and view.mana_cost.value == kind.mana_value))
        and view.colors.issuperset(kind.colors)
        and view.types.issuperset(kind.types)
        and own.issuperset(name_key(kind.name).split())
        and all(view.has(line) or not line.isalpha() for line in kind.text)
        and all(_has_text(view, line) for line in kind.text if not line.islower() and not kind.name)
    )


def _has_text(view: Characteristics, line: str) -> bool:
    return any(begins_with(ability.text, line[:30], [view]) for ability in view.abilities)


def _comparable(text: str, names: list[str]) -> str:
    text = with_tildes(plain(text).replace("{this}", "~"), names).lower()
    for name in names:
        text = text.replace(name.lower(), "~")
    return re.sub(r"[^\w~{}:+/-]", "", re.sub(r"\bthis (?:\w+|$)|\bthis$", "~", text))


def begins_with(text: str, start: str, faces: Iterable[Characteristics]) -> bool:
    """Whether an ability's text, with or without its ability word, starts with the quoted words."""
    if not start:
        return True
    names = [name for face in faces for name in own_names(face.name, "Legendary" in face.types)]
    wanted = _comparable(start, names)
    starts = (text, text.partition("— ")[2], re.sub(r"^[\w ]+(?=cycling|ninjutsu)", "", text))  # 702.29f
    return any(_comparable(one, names).startswith(wanted) for one in starts)
