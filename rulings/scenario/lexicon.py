"""Which words of one scenario name cards and players."""

import re
from collections.abc import Collection, Iterator
from enum import IntEnum, auto
from functools import lru_cache
from itertools import combinations

from rapidfuzz import fuzz

from engine.abilities.types import PLANESWALKER_TYPES, SUBTYPES
from engine.game.trace import plural
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Text
from engine.oracle.topics.words import NUMBER_WORDS
from rulings.reference.library import Library, Name
from rulings.reference.names import name_key, nickname_starts, nicknames, singulars
from rulings.reference.tables import FIRST_NAME
from rulings.scenario.inflections import base_forms
from rulings.scenario.printed_keywords import printed_keywords
from rulings.scenario.script import Kind, Thing
from rulings.scenario.tokens import Token

_MOST_WORDS = 20
_MOST_SHORT_WORDS = 4
_JOINERS = {"a", "and", "at", "for", "from", "in", "of", "on", "the", "to", "with"}
_BEFORE_A_PERMANENT = {"my", "his", "her", "their", "'s"}
_BEFORE_A_RECALL = {"with", "is", "on", "kill", "block"}
_SUBJECTS = {"i", "they", "he", "she", "opp", "opponent", "and", "then"}
_ALSO_VERBS = {"push"}
"""Nicknames that are words of the notation too, though never right after a subject."""
_SLANG_NOUNS = {"walker", "flyer", "outlet", "rock", "sweeper", "edict", "wipe"}
"""Each is a kind of card, unless a card has been named that is called so."""
_COUNTING = {"a", "other", "many", "any", *NUMBER_WORDS}
_PUNCTUATION = re.compile(r'[.,:?("]')
_SUBTYPES = {word.lower() for word in SUBTYPES}
_BETTER_KNOWN_AS_CARDS = {"atog", "juggernaut", "lhurgoyf", "masticore"}
_WALKERS = {word.lower() for word in PLANESWALKER_TYPES}


class Sureness(IntEnum):
    GIVEN = auto()
    """To a stand-in."""
    FULL = auto()
    PART = auto()
    """Of a name that stands in full elsewhere."""
    SHORT = auto()
    VERB = auto()
    """A name in the past tense: "Bolted"."""
    DOUBTFUL = auto()
    """A novelty, or a name that is also a word of the notation."""


PLAYER = "player"
"""The sign of a word that may be a player's name. That of a card's name is its `Sureness`."""
KEYWORD = "keyword"
"""The sign of a keyword that a named card has."""
Found = tuple[Thing, int, Sureness]
"""A name, the token after it, and how sure the match is."""


def thing_named(name: Name, typed: str = "") -> Thing:
    return Thing(name.card, name.face, label=name.label, typed=typed)


class Lexicon:
    def __init__(self, text: str, tokens: list[Token], library: Library, vocabulary: frozenset[str]) -> None:
        self.text, self.tokens, self.library, self.vocabulary = text, tokens, library, vocabulary
        self.players: dict[str, str] = {}
        """Each player's word, and their name as first typed."""
        self.corrections: dict[int, list[Found]] = {}
        self.respelt: dict[str, str] = {}
        self.mentioned: dict[str, Name] = {}
        self.printed_text = ""
        """That of the cards that are mentioned, in lower case."""
        self._keywords: set[str] = set()
        self.given: dict[str, Kind] = {}
        """The names that stand-ins were given."""
        self.within_names: set[int] = set()
        self.inside_names: set[int] = set()
        """The tokens of each name of several words."""
        self._known = ""
        """The keys of the given names and of the mentioned cards, one a line."""
        self._starts: dict[int, int] = {}
        self._found: dict[int, list[Found]] = {}
        self._full = [list(self._full_names(at)) for at in range(len(tokens))]
        self._note_mentions()

    def typed(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def _spans(self, at: int, most: int) -> Iterator[tuple[str, int]]:
        for end in range(at + 1, min(at + most, len(self.tokens)) + 1):
            word = self.tokens[end - 1].word
            if word in ("\n", ";") or (word.startswith("[[") and end > at + 1):
                return
            if word[-1].isalnum() or word[0] in '["' or word == "!":
                yield self.typed(at, end), end
            if word.startswith("[[") or not (word[0].isalnum() or end > at + 1):
                return

    def _full_names(self, at: int) -> Iterator[Found]:
        for typed, end in self._spans(at, _MOST_WORDS):
            key = name_key(typed)
            keys = [key] if typed.endswith(("'s", "'", "]]")) else [key, *singulars(key)]
            if key.endswith(" elf"):
                keys.append(plural(key))
            for name in (names[0] for one in keys if one and (names := self.library.names(one))):
                if name.standing < FIRST_NAME and set(re.findall(r'[.,:?!("]', typed)) <= set(name.label):
                    if name.label.startswith("_") and "_" not in typed:
                        continue  # A name with a blank for a sticker.
                    if name.label.startswith("A-") and not typed.lstrip("[").upper().startswith("A-"):
                        continue  # An Alchemy card, where "a" was the article.
                    if key in ("x", "nobody") and not typed.startswith("[["):
                        continue  # "What is X?" is about a number, and "nobody attacks" about no card.
                    if key == "dread" and self.tokens[at - 1].word.startswith("manifest"):
                        continue
                    if self._is_a_keyword(at, end):
                        continue
                    if typed.startswith("the ") and name_key(name.label).removeprefix("the ") in _SUBTYPES:
                        continue  # "The warriors" are no card called The Warrior.
                    ordinary = all(token.word in self.vocabulary for token in self.tokens[at:end])
                    ordinary |= end == at + 1 and typed.islower() and _is_of_the_rules(key)
                    in_the_middle = at > 0 and self.tokens[at - 1].word[-1].isalnum()
                    exact = typed.startswith("[[") or (
                        typed == name.label and (end > at + 1 or (in_the_middle and not name.standing))
                    )
                    if not typed.startswith("[[") and any(nicknames().get(one, name.card) != name.card for one in keys):
                        break  # "Push" is Fatal Push, and no half of Push // Pull.
                    if (
                        not exact
                        and name.standing
                        and (end == at + 1 or name.standing > 1)
                        and typed.islower()
                        and ordinary
                    ):
                        break  # "8 life" is no half of Life // Death.
                    doubtful = not exact and (ordinary or (name.standing > 1 and end == at + 1))
                    yield thing_named(name), end, Sureness.DOUBTFUL if doubtful else Sureness.FULL
                    break
            if not any(map(self.library.begins_a_name, (key, *singulars(key)))):
                return

    def _is_a_keyword(self, at: int, end: int) -> bool:
        """There are cards called Lifelink and Flashback, but not in lower case."""
        typed, before = self.typed(at, end), self.tokens[max(0, at - 1)].word
        keyword = (
            end == at + 1
            and typed.islower()
            and (typed in ("regenerate", "regeneration", "sacrifice") or any(oracle.keyword_name.parse(Text([typed]))))
        )
        return keyword and before not in ("cast", "play", "off")

    def _note_mentions(self) -> None:
        at = 0
        while at < len(self.tokens):
            sure = [found for found in self._full[at] if found[2] is Sureness.FULL]
            thing, end, _ = sure[-1] if sure else (None, at + 1, None)
            if thing and (self._recalls_a_name(at, end) or self._takes_the_next_names_start(at, end)):
                kept = self._full[at] * (self.tokens[at].word != "the")
                self._full[at] = [(one, to, Sureness.DOUBTFUL) for one, to, _ in kept]
                thing, end = None, at + 1
            if thing:
                self.mention(thing)
                self.within_names.update(range(at, end))
                self.inside_names.update(range(at, end) if end > at + 1 else ())
                self._starts.update(dict.fromkeys(range(at, end), at))
            at = end

    def _takes_the_next_names_start(self, at: int, end: int) -> bool:
        """In "redirect Lightning Bolt" the first word is a verb, though there is a Redirect Lightning."""
        following = (found for place in range(at + 1, end) for found in self._full[place])
        return self.tokens[at].word in self.vocabulary and any(
            to > end and sure is Sureness.FULL for _, to, sure in following
        )

    def _recalls_a_name(self, at: int, end: int) -> bool:
        """After Carnage Tyrant, "the Tyrant" isn't the card called The Tyrant."""
        before, card = self.tokens[max(0, at - 1)].word, self._full[at][-1][0].card
        stays = not re.search("Instant|Sorcery", self.library.printed(card).faces[0].type_line)
        after_the = self.tokens[at].word == "the" or before in ("the", "do") or (stays and before in _BEFORE_A_RECALL)
        key = name_key(self.typed(at, end)).removeprefix("the ")
        after_the |= all(name.standing for name in self.library.names(key))  # No card of its own is called that.
        return after_the and self.tokens[at].word[0] != "[" and any(key in _parts(label) for label in self.mentioned)

    def is_printed(self, pattern: str) -> bool:
        """Whether a card that was named says so."""
        return bool(re.search(pattern, self.printed_text, re.IGNORECASE))

    def keywords_like(self, word: str) -> list[str]:
        """The keywords of the named cards that the word is a form of."""
        return [one for one in dict.fromkeys((word, *base_forms(word))) if one in self._keywords]

    def is_first_mention(self, at: int) -> bool:
        cards = [[one.card for one, _, _ in found[-1:]] for found in self._full[: at + 1]]
        return cards[-1] not in cards[:-1]

    def spelt_out(self, besides: Collection[str]) -> dict[str, Thing]:
        """The names of several words that stand in full, and share no word with a name of those cards."""
        names = [(range(at, end), one, sure) for at, found in enumerate(self._full) for one, end, sure in found]
        others = [
            (span, one) for span, one, sure in names if sure is Sureness.FULL and span[1:] and one.card not in besides
        ]
        every = (
            found
            for at in range(len(self.tokens) * bool(others))
            for found in ((at, *one) for one in self.names_at(at))
        )
        taken = {place for at, one, end, _ in every if one.card in besides for place in range(at, end)}
        return {one.label: one for span, one in others if taken.isdisjoint(span)}

    def is_named(self, at: int) -> bool:
        return at in self.within_names or any(sure is not Sureness.DOUBTFUL for _, _, sure in self.names_at(at))

    def mention(self, thing: Thing) -> None:
        if thing.kind and thing.kind.name and name_key(thing.kind.name) not in self.given:
            self.given[name_key(thing.kind.name)] = Kind(name=thing.kind.name)
            self._known += f"{name_key(thing.kind.name)}\n"
            self._found.clear()
        if thing.card and thing.label not in self.mentioned:
            self.mentioned[thing.label] = Name(thing.card, thing.face, thing.label)
            self._known += f"{name_key(thing.card)}\n"
            for face in self.library.printed(thing.card).faces:
                self.printed_text += f"{face.text.lower()}\n"
                self._keywords |= printed_keywords(face.text)
            self._found.clear()

    def similar(self, words: str, least: int) -> list[tuple[Name, float]]:
        """Among all names, and among the single words of those already mentioned."""
        key = name_key(words)
        parts = [
            (name, fuzz.ratio(key, part))
            for name in self.mentioned.values()
            for part in name_key(name.label).split()
            if len(part) > 4
        ]
        return [found for found in parts if found[1] >= least] + self.library.similar(words, least)

    def meet(self, player: str) -> None:
        """ "Player A" is "A" for short."""
        if (word := player.removeprefix("Player ").lower()).isalpha() and word not in ("me", "i"):
            if word not in self.players:
                self._found = {at: found for at, found in self._found.items() if self.tokens[at].word != word}
            self.players[word] = player

    def respell(self, at: int, word: str) -> None:
        self.tokens[at] = self.tokens[at]._replace(word=word)
        self._found.pop(at + 1, None)  # What a word names depends on the one before it.

    def _splits_a_name(self, start: int, end: int) -> bool:
        return self._starts.get(start, start) != start or self._starts.get(end, end) != end

    def _cant_fight(self, at: int, thing: Thing) -> bool:
        """In "block with snap" a shortened name is likelier than the instant."""
        fights = [token.word for token in self.tokens[max(0, at - 2) : at]] in (["block", "with"], ["attack", "with"])
        return (
            fights
            and "Creature" not in self.library.printed(thing.card).faces[0].type_line
            and any(_is_clipped(name_key(thing.label), label) for label in self.mentioned)
        )

    def signs_at(self, at: int) -> frozenset[object]:
        """Which kinds of name may start here, so that the grammar tries no phrase that needs another."""
        word = self.tokens[at].word
        signs: list[object] = [found[2] for found in self.names_at(at)]
        if word in self.players or not (word in self.vocabulary or at in self.inside_names):
            signs.append(PLAYER)
        if self._keywords and self.keywords_like(word):
            signs.append(KEYWORD)
        return frozenset(signs)

    def names_at(self, at: int) -> list[Found]:
        if at not in self._found:
            full = [
                (thing, end, Sureness.DOUBTFUL if self._splits_a_name(at, end) or self._cant_fight(at, thing) else sure)
                for thing, end, sure in self._full[at]
            ]
            self._found[at] = [*full, *self._short_names(at)]
        return self._found[at] + self.corrections.get(at, [])

    def _short_names(self, at: int) -> Iterator[Found]:
        """None of them splits a full name."""
        if self.tokens[at].word in _JOINERS or self._starts.get(at, at) != at:
            return
        full = {end for _, end, sureness in self._full[at] if sureness is Sureness.FULL}
        if (self.tokens[at].word in self.players and len(self.tokens[at].word) > 1) or (
            full and self.tokens[at].word.startswith("[[")
        ):
            return
        for typed, end in self._spans(at, _MOST_SHORT_WORDS):
            if end > at + 1 and not self._may_go_on(self.typed(at, end - 1)):
                return
            if self.tokens[end - 1].word in _JOINERS or self._starts.get(end, end) != end:
                continue
            key, words = name_key(typed), [token.word for token in self.tokens[at:end]]
            if (
                not key
                or _PUNCTUATION.search(typed)
                or (self.tokens[at - 1].word == "with" and self._is_a_keyword(at, end))
            ):
                continue
            if typed.startswith("[[") and key.endswith(" token"):
                yield Thing(kind=Kind(marks=("token",), name=typed.strip("[]"))), end, Sureness.FULL
            if key in self.given:
                yield Thing(kind=self.given[key]), end, Sureness.GIVEN
            ordinary = all(word in self.vocabulary and word not in _SUBTYPES for word in words)
            before = self.tokens[max(0, at - 1)].word
            ordinary &= not (before in _SUBJECTS and key in nicknames() and key in _ALSO_VERBS)
            ordinary &= nicknames().get(key) not in self.mentioned or before in _BEFORE_A_PERMANENT
            ordinary &= not (key in _SLANG_NOUNS and any(key in _parts(label) for label in self.mentioned))
            if ordinary and not (
                len(key) > 2 and (typed[0].isupper() or before in ("the", "cast", "activate", *_BEFORE_A_PERMANENT))
            ):
                continue
            keys = [key] if words[-1] == "'s" else [key, *singulars(key), key + "s"]
            if (before in _COUNTING or before.isdigit()) and end == at + 1 and not _SUBTYPES.isdisjoint(keys[:-1]):
                continue  # "Two other Angels" aren't the one that is named.
            if end == at + 1 and key in _SUBTYPES and self._is_a_stand_in(key, at):
                continue  # After "a 1/1 goblin", "the goblin" is no Goblin Chieftain.
            if end == at + 1 and typed.islower() and any(map(self._is_a_token, keys)):
                continue  # "The shark" is no Shark Typhoon.
            parts = [name for name in self.mentioned.values() if not _parts(name.label).isdisjoint(keys)]
            parts = parts or [one for one in self._other_faces() if not _parts(one.label).isdisjoint(keys)]
            parts = self._likeliest(parts, at) or [
                name for name in self.mentioned.values() if not ordinary and _is_clipped(key, name.label)
            ]
            of_a_group = bool(parts[1:]) or (
                at > 1 and self.tokens[at - 2].word == "of" and self.tokens[at - 3].word == "one"
            )
            if of_a_group and key not in _SUBTYPES and not _SUBTYPES.isdisjoint(singulars(key)):
                continue  # "My slivers" are all of them.
            if parts[1:] and key in _SUBTYPES and before in _BEFORE_A_PERMANENT:
                continue  # Whose it is tells "their sliver" from mine.
            for name in parts:
                yield thing_named(name, typed), end, Sureness.DOUBTFUL if ordinary else Sureness.PART
            if (
                not parts
                and end not in full
                and not self._is_a_keyword(at, end)
                and (not ordinary or key in nicknames())
            ):
                owned = before in (*_BEFORE_A_PERMANENT, "have", "control", "cast", "play")
                owned |= nicknames().get(f"my {key}") in self.mentioned
                bare = before not in (*_COUNTING, *_BEFORE_A_PERMANENT, "the", "/") and not before.isdigit()
                known = self._known_as([*[f"just {key}"] * bare, *keys, *[f"my {key}"] * owned])
                yield from ((thing_named(name, typed), end, Sureness.SHORT) for name in known)
                bases = (
                    [name_key(typed[:-2])] if typed.endswith("'d") else base_forms(key) * key.endswith(("ed", "ing"))
                )
                for name in self._known_as([key, *bases]) if bases and not known else ():
                    yield thing_named(name, typed), end, Sureness.VERB

    def _may_go_on(self, typed: str) -> bool:
        """Whether a longer short name could start with these words."""
        key = name_key(typed)
        return key in nickname_starts() or key.rstrip("s") in self._known or self.library.begins_a_name(key + " ")

    def _is_a_stand_in(self, word: str, at: int) -> bool:
        return any(
            self.tokens[place].word == word and self.tokens[place - 2].word == "/" and place not in self.inside_names
            for place in range(2, at + 1)
        )

    def _is_a_token(self, word: str) -> bool:
        faces = [face for name in self.mentioned.values() for face in self.library.printed(name.card).faces]
        made = word in _SUBTYPES and any(f"{word.title()} creature token" in face.text for face in faces)
        return made and all(word.title() not in face.type_line or "Legendary" in face.type_line for face in faces)

    def _other_faces(self) -> Iterator[Name]:
        for name in self.mentioned.values():
            faces = self.library.printed(name.card).faces
            yield from (Name(name.card, place, face.name) for place, face in enumerate(faces) if place)

    def _likeliest(self, names: list[Name], at: int) -> list[Name]:
        """ "My giant" is Hill Giant, and not Giant Growth."""
        permanents = [
            name
            for name in names
            if not re.search("Instant|Sorcery", self.library.printed(name.card).faces[max(0, name.face)].type_line)
        ]
        return permanents if permanents and self.tokens[max(0, at - 1)].word in _BEFORE_A_PERMANENT else names

    def _known_as(self, keys: list[str]) -> list[Name]:
        for key in keys:
            if key in nicknames() and (name := self.library.find(nicknames()[key])):
                return [name]
            if key not in _SUBTYPES or key in _WALKERS:
                names = self.library.names(key)
                if names := tuple(name for name in names if name.standing == FIRST_NAME) or tuple(
                    name for name in names[:1] if key != keys[0] and not name.standing
                ):
                    best = self.library.best_known(rf"^{key}\b") if names[1:] else []
                    return [one for one in names if [one.card] == [other.card for other in best]] or list(names)
        return []


@lru_cache(maxsize=4096)
def _parts(label: str) -> set[str]:
    """Each run of the name's words but the whole."""
    spellings = (name_key(label).split(), name_key(label.replace("'s", "")).split())
    runs = (words[start:end] for words in spellings for start, end in combinations(range(len(words) + 1), 2))
    return set(map(" ".join, runs)) - {name_key(label)}


def _is_clipped(key: str, label: str) -> bool:
    """ "Champ" for a Champion, "crawler" for Gravecrawler."""
    whole = name_key(label)
    return len(key) > 3 and " " not in key and key != whole and (f" {key}" in f" {whole}" or whole.endswith(key))


def _is_of_the_rules(word: str) -> bool:
    return word in _SUBTYPES - _BETTER_KNOWN_AS_CARDS or oracle.keyword_name.may_start_at(word)
