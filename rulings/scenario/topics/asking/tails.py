"""The words that trail a question: "…at end of turn", "…even though it has hexproof", "…or not"."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.abilities.terms import Step
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, run_of, table
from rulings.scenario.phrases import Words, reading
from rulings.scenario.script import (
    AT_ONCE,
    ME,
    UNTIMED,
    Kind,
    Thing,
    Timing,
)
from rulings.scenario.topics.asking.figure_predicates import made
from rulings.scenario.topics.asking.predicates import TO, of_a_thing, place, thing_is
from rulings.scenario.topics.asking.yes_or_no import be, do, named
from rulings.scenario.topics.names import typed_as
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import player, subject
from rulings.scenario.topics.timing import timing


class Tail(NamedTuple):
    source: Thing | None = None
    """What the thing asked about is to come from."""
    present: Thing | None = None
    given: Kind | None = None
    when: Timing | None = None
    either: bool = False


def _is_no_news(what: Thing) -> bool:
    """A card is put into play by being named, but "a 2/2 with lifelink" would be lost."""
    counted = bool(what.card) and all(one.what in ("counters", "attacking") for one in what.state)
    return (counted or not what.state) and bool(
        what.card or what.pronoun or what.ability or (what.definite and what.kind and not what.kind.text)
    )


END_OF_TURN = Timing(steps=(Step.CLEANUP,))
THIS_TURN = Tail(when=UNTIMED)
_IDLE = """
    too | as well | now | right now | right then | then | again | anyway | anyways | regardless | either way | at all
    | in total | total | overall | altogether | all together | in all | combined | each | exactly | here | there
    | after | afterwards | afterward | after (that|this|all that|all this) | in the end | at the end | first | though
    | at (that|this) point | in (that|this) (case|situation|scenario) | instead | for good | permanently | for sure
    | right away | straight away | immediately | instantly | on the spot | like normal | as (normal|usual) | normally
    | (in|during|from) [the] (combat|fight) | (from|to) (combat|the) damage | this way | that way | or (not|no|what|nah)
    | (off [of]|from|for|out of|because of) (that|this) | (on|from) the (battlefield|board)
    | from (the|my) command zone | from [my] hand | unblocked | forever | next time
    | (when|after|once) (it|he|she|they|everything|that|this|the stack|it all) (come (back|in)|enter|return*|resolve)
    | per (opponent|player) | after (the|its|that) trigger* [resolve] | when (i|they) get (the|a) (copy|token)
    | when (it|he|she|they) (leave*|go to [my|the|their] hand) | (in|on) (that|this) (draw step|upkeep)
"""
_tail: Rule[Tail] = table({f"({_IDLE})": Tail()})
# These would otherwise be read as the moment at which to look.
_tail.means("(right away|immediately|(in|during) combat|(after|once) (it|that) resolve)", Tail(), penalty=-1)
_tail.means(
    "((at|by) [the] end of [the] turn|[at] eot|(when|after|once) the turn (end|ends|is over)"
    "|(when|after|once) (it|(the|that) (pump|buff|bonus|effect)) (wears off|ends))",
    Tail(when=END_OF_TURN),
    penalty=-1,
)
_lasting = Rule[object]().include(named).include(oracle.keyword_name)
_tail.add("[at [the] end of [the] turn] (when|after|once) $ wears off", lambda _: Tail(when=END_OF_TURN), _lasting)
_tail.means("the turn", Tail(when=END_OF_TURN), penalty=4)
_tail.means("(each|every|per) turn", Tail(when=Timing(whose=ME)), penalty=4)
_tail.means("(off [of]|from|for) (their|my|his|her|the) (guys|stuff|creatures|dudes|ping)", Tail())
_tail.add("$", lambda when: Tail(when=when) if not when.at_once else None, timing, penalty=1)
_tail.add("[,|-|:] $ or $", lambda *_: Tail(either=True), number, number)
_tail.means("this turn", THIS_TURN, penalty=-1)
_tail.add("or $", lambda _: Tail(either=True), number)
_tail.add("[,|-|:] $ (counter*|card*|token*|trigger*|time*|damage|life) or $", lambda *_: Tail(), number, number)
_tail.means("[,|-|:] (once|one time) or twice", Tail())
_tail.add("or [a] $ / $", lambda *_: Tail(), number, number)
_tail.means("or poison [counters]", Tail())
_tail.add("or no $", lambda _: Tail(), made)
_tail.means("or no (card*|trigger*|damage|counter*|draw)", Tail())
_tail.add("or $ $ [not]", lambda *_: Tail(), do, subject)
_tail.add(
    "(off [of]|from|for|to|by|on) $",
    lambda what: Tail(source=what) if _is_no_news(what) else None,
    named,
    penalty=2,
)
_tail.add(
    "([even] (with|through)|despite|because of|thanks to|due to|under) $ [out|in play]",
    lambda what: Tail(present=what) if what.card and not what.state else None,
    named,
    penalty=6,
)
_tail.add(
    "(and|plus) $ [out|in play]",
    lambda card: Tail(present=card),
    typed_as(r"\A(?!.*(Instant|Sorcery))[\s\S]* (get|have) "),
    penalty=3,
)
_EVEN_THOUGH = "[,] (even (though|if)|although|since|because) (it|they|he|she)"
_tail.add(
    f"(even (with|through)|despite|through|because [of]|cause of|{_EVEN_THOUGH} (have|is|say*)) [the|its] $",
    lambda word: Tail(given=Kind(text=(word,))),
    oracle.keyword_name,
    penalty=-1,
)
_tail.means(f"{_EVEN_THOUGH} can not be countered", Tail(given=Kind(text=("can't be countered",))), penalty=-1)
_tail.means(
    "from (it|him|her|that) (being (exiled|bounced|destroyed|sacrifice)|dying|leaving|entering)", Tail(), penalty=4
)
_tail.means("back", Tail(), penalty=12)
_tail.means(f"{_EVEN_THOUGH} (is not (destroyed|exiled|countered|kill)|do not (die|resolve))", Tail(), penalty=-1)
_tail.means("[while it is] on the stack", Tail(when=AT_ONCE), penalty=2)
_tail.means("(in a fight|[,] or (once|not until next turn)|or do (i|they) have to wait [a turn])", Tail())
_tail.add("or $ [damage|life]", lambda _: Tail(either=True), number, penalty=1)
_tail.means(f"{_EVEN_THOUGH} is [a] token*", Tail(given=Kind(marks=("token",))), penalty=-1)

# The other half of "does it stay or die?" is answered by the first.
_otherwise = Rule[object]().include(of_a_thing).include(thing_is)
_tail.add(f"[,] or [{TO}] $", lambda _: Tail(either=True), place, penalty=-2)
_otherwise.add("$ (it|he|she|they) $", lambda _, asked: not asked.about or None, do, of_a_thing)
_otherwise.add("$ (it|he|she|they) $", lambda *_: True, be, thing_is)
_otherwise.add("$ $ [have to] (sacrifice|lose|keep) it", lambda *_: True, do, subject)
_tail.add("[,] or $", lambda _: Tail(), _otherwise, penalty=-2)


def _tells_nothing(text: Words, at: int) -> Iterator[tuple[bool, int]]:
    """The rest of the sentence, if it has no new card and sets no condition."""
    new = any(
        text.offset + place in text.lexicon.within_names and text.lexicon.is_first_mention(text.offset + place)
        for place in range(at, text.length)
        if text.offset + place in text.lexicon.inside_names or not text.typed(place, place + 1).islower()
    )
    if not new and SUPPOSING.isdisjoint(text.tokens[at:]) and "," not in text.tokens[at:]:
        yield True, text.length


nothing_new = reading(_tells_nothing)
alternative = mapped("[,] (instead of|rather than|or (do|is|will|would|can|not until)) $", bool, nothing_new)
"""What the asker thinks would happen otherwise."""
_tail.add("$", lambda _: Tail(), alternative, penalty=10)
_tail.add("(for|from|off) (the|those|each|all) $", lambda _: Tail(), nothing_new, penalty=14)
_tail.means("(without paying|before (it|they) (hit|strike) back|with nothing (equipped|attached|on it))", Tail())
_tail.add(
    "[long enough|in time] to (get|stop|prevent|avoid|survive|see|use) $",
    lambda _: Tail(),
    maybe(nothing_new),
    penalty=16,
)
_tail.means(f"(in time|{_EVEN_THOUGH} can not (be (blocked|targeted)|block|attack))", Tail(), penalty=-1)
_tail.means("before i (sacrifice|lose) (it|him|her)", Tail(), penalty=2)
_tail.means("before (it|he|she) (die|leave*|is (gone|destroyed|exiled))", Tail(), penalty=2)
_tail.means("(from|to|because of) [the] legend rule", Tail(), penalty=-1)
_tail.means("before the (damage|drain|trigger|etb|lifegain|life gain)", Tail(), penalty=2)
_tail.add("(against|to) $", lambda _: Tail(), player, penalty=8)
trailing = maybe(run_of(_tail))
SUPPOSING = frozenset({"if", "when", "whenever", "after", "once", "while", "because", "since", "and", "but", "then"})
