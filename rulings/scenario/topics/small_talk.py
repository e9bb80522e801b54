"""Words around a question that say nothing about the game."""

from collections.abc import Iterator

from engine.oracle import phrases as oracle
from engine.oracle.grammar import table
from rulings.scenario.known_names import Sureness
from rulings.scenario.phrases import Words, reading

_DECKS = "(burn|tron|control|aggro|combo|midrange|prowess|storm|elves|goblins|merfolk|affinity|dredge|mill|tokens)"
_FORMATS = "(modern|legacy|pioneer|standard|vintage|pauper|draft|sealed|limited|cube|casual|fnm|arena|mtgo|prerelease)"
_SMALL_TALK = (
    "(hi|hiya|hey|hello|yo|sup) [all|everyone|guys|folks|there|judge|judges|bot|people|yall|y all]",
    "([it is] [the] (two|2) of us [left]|we is the last two [players] [left])",
    "good (morning|afternoon|evening) [all|everyone|judge|folks]",
    "(morning|afternoon|evening) (all|everyone|judge|folks|guys)",
    f"({_FORMATS}|commander|edh) (question|q)",
    "(thanks|thank you|thx|ty|cheers|tia) [in advance|a lot|all|so much|guys|for the help|for any help]",
    "(please|pls|plz|judge|board|actions|lol|help|sorry|hmm|ok so|[please] help [me|us] [out]|any help is appreciated)",
    "(oops|whoops|correction|my bad|no [,] wait|wait [,] no)",
    "(lmao|haha|wtf|btw|tbh|idk|um|uh|wait|real quick|quick one|quick|ugh|ok|okay|so)",
    "[i have] [a] [quick|dumb|stupid|noob|newbie|simple] [rules|ruling] (question|q) [here|for you]",
    "((new|newer) player|noob|newbie) here",
    "[sorry] [i is] new [to (magic|mtg|the game|this)]",
    "(settle|help settle|help us settle) (a|this|our) (argument|bet|debate|dispute) [for us]",
    "[i is] (wondering|curious|not sure|checking|double checking|making sure|confused)",
    "we [is|have been] (argued|arguing|debated|debating) [about (this|it)]"
    " [for [like] (ages|a while|(five|ten|twenty|5|10|15|20|30) (minutes|mins))]",
    "[this] [come up|happen] (last (night|round|game|week)|yesterday|today|tonight|earlier today|the other day)",
    f"[we is|i is] (drafting|[playing|in|on|at] [a] {_FORMATS} [game|match|night|question])",
    f"[i is] (playing|playing against|up against) {_DECKS}",
    f"(i|opp|my opponent|they) is (on|playing) {_DECKS}",
    "[we is|i is] [playing] [at] [the] kitchen table [magic|game]",
    "[i is] playing (with|against) my (kid|son|daughter|friend|buddy|brother|sister|wife|husband|partner|roommate)",
    "(true|true or false|is that true)",
    "([(opp|they|he|she) say*] no (responses|response)|(nobody|no one) respond)",
    "[if] nothing (trigger*|else [happen|on [my|the] board|in play|out|going on])",
)
small_talk = table(dict.fromkeys(_SMALL_TALK, True))


small_talk.add("(idk|i do not (know|get|understand)) how $ work*", bool, oracle.keyword_name)


def _opinion(text: Words, at: int) -> Iterator[tuple[bool, int]]:
    """The rest of the sentence, if it is about the rules and tells nothing of this game."""
    rest = text.tokens[at : text.length]
    names_more = any(
        sureness is Sureness.FULL and text.lexicon.is_first_mention(text.offset + place)
        for place in range(at, text.length)
        for _, _, sureness in text.lexicon.names_at(text.offset + place)
    )
    if not names_more and _OF_RULES.intersection(rest) and not any(word.isdigit() or word in _ASKS for word in rest):
        yield True, text.length


_OF_RULES = {"not", "should", "can", "because", "since", "work", "works", "way", "legal", "illegal", "wrong"}
_ASKS = {",", "if", "when", "after", "while", "what", "how", "who"}
small_talk.add(
    "[but|and] ((i|they|he|she|[my] (opp|opponent|friend)) (say*|said|think*|thought|claim*|insist*"
    "|argue*|swear*)|say*) $",
    bool,
    reading(_opinion),
    penalty=15,
)


def _heading(text: Words, at: int) -> Iterator[tuple[bool, int]]:
    """What comes before a colon, if it names nothing: "this came up at FNM:"."""
    end = text.tokens.index(":") if ":" in text.tokens else 0
    plain = all(
        word.isalpha() and not text.lexicon.is_named(text.offset + place)
        for place, word in enumerate(text.tokens[:end])
    )
    if at == 0 and end > _LONGEST_LABEL and plain and _OF_THE_GAME.isdisjoint(text.tokens[:end]):
        yield True, end


_LONGEST_LABEL = 2
_OF_THE_GAME = {
    "hand",
    "graveyard",
    "yard",
    "library",
    "deck",
    "exile",
    "exiled",
    "zone",
    "top",
    "turn",
    "stack",
    "control",
    "side",
    "opp",
    "opponent",
    "their",
}
small_talk.include(reading(_heading), penalty=3)
_MOST_CHATTER = 12
_FUNCTION_WORDS = """
    a about and at but for had have here i is it last me my of our 's so sorry the this us we with you night
    bot one more thanks thx question situation quick dumb settle argument please pls help new ok okay
"""


_NO_CHATTER_ALONE = {"a", "the", "my", "i", "it", "is", "one", "more", "but", "and", "for", "with", "of", "at", "me"}


def _chatter(text: Words, at: int) -> Iterator[tuple[bool, int]]:
    """On the last try: an opening or an ending in which no word could be about the game."""
    lexicon, harmless = text.lexicon, _FUNCTION_WORDS.split()
    is_asked_too = not {"and", "or"}.isdisjoint(text.tokens[max(0, at - 1) : at + 1]) and text.tokens[0] in (
        "is",
        "do",
        "can",
    )
    for end in range(at + 1, min(at + _MOST_CHATTER, text.length) + 1) if text.lenient and not is_asked_too else ():
        word = text.tokens[end - 1]
        foreign = word.isalpha() and word not in lexicon.vocabulary and not _is_of_the_rules(text, end - 1)
        is_a_verb = foreign and ("i" in text.tokens[max(at, end - 2) : end] or text.tokens[end] == "it")
        if is_a_verb or not (foreign or word in harmless):
            return
        if (at == 0 or end == text.length) and not {*text.tokens[at:end]} <= _NO_CHATTER_ALONE:
            yield True, end


def _is_of_the_rules(text: Words, at: int) -> bool:
    lexicon, typed = text.lexicon, text.typed(at, at + 1)
    proper = at > 0 and typed[0].isupper() and not typed.isupper()
    return (
        proper or lexicon.is_named(text.offset + at) or bool(len(typed) > 3 and lexicon.library.search_rules(typed, 1))
    )


small_talk.include(reading(_chatter), penalty=20)
