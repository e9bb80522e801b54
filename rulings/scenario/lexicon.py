"""Which words of one scenario name cards and players."""

import re
from collections.abc import Collection

from rapidfuzz import fuzz

from rulings.reference.library import Library, Name
from rulings.reference.names import name_key
from rulings.scenario.full_names import full_names
from rulings.scenario.inflections import base_forms
from rulings.scenario.known_names import Found, KnownNames, Sureness
from rulings.scenario.printed_keywords import printed_keywords
from rulings.scenario.script import Kind, Thing
from rulings.scenario.short_names import is_clipped, parts_of, short_names
from rulings.scenario.tokens import Token

_BEFORE_A_RECALL = {"with", "is", "on", "kill", "block"}
PLAYER = "player"
"""The sign of a word that may be a player's name. That of a card's name is its `Sureness`."""
KEYWORD = "keyword"
"""The sign of a keyword that a named card has."""


class Lexicon(KnownNames):
    def __init__(self, text: str, tokens: list[Token], library: Library, vocabulary: frozenset[str]) -> None:
        super().__init__(text, tokens, library, vocabulary)
        self.corrections: dict[int, list[Found]] = {}
        self.respelt: dict[str, str] = {}
        self.printed_text = ""
        """That of the cards that are mentioned, in lower case."""
        self.within_names: set[int] = set()
        self._keywords: set[str] = set()
        self._found: dict[int, list[Found]] = {}
        self._full = [list(full_names(self, at)) for at in range(len(tokens))]
        self._note_mentions()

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
                self.starts.update(dict.fromkeys(range(at, end), at))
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
        return after_the and self.tokens[at].word[0] != "[" and any(key in parts_of(label) for label in self.mentioned)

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
            self.keys += f"{name_key(thing.kind.name)}\n"
            self._found.clear()
        if thing.card and thing.label not in self.mentioned:
            self.mentioned[thing.label] = Name(thing.card, thing.face, thing.label)
            self.keys += f"{name_key(thing.card)}\n"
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
        return self.starts.get(start, start) != start or self.starts.get(end, end) != end

    def _cant_fight(self, at: int, thing: Thing) -> bool:
        """In "block with snap" a shortened name is likelier than the instant."""
        fights = [token.word for token in self.tokens[max(0, at - 2) : at]] in (["block", "with"], ["attack", "with"])
        return (
            fights
            and "Creature" not in self.library.printed(thing.card).faces[0].type_line
            and any(is_clipped(name_key(thing.label), label) for label in self.mentioned)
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
            whole = {end for _, end, sure in self._full[at] if sure is Sureness.FULL}
            self._found[at] = [*full, *short_names(self, at, whole)]
        return self._found[at] + self.corrections.get(at, [])
