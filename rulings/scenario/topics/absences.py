"""What is said not to be there, or not to be done. That is assumed anyway."""

from collections.abc import Iterator

from engine.abilities.record import replace
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule
from rulings.scenario.phrases import Narrowed, Words, fact, items, reading
from rulings.scenario.script import IT, Absent, Involved, Item, Lacks, Play, Setting
from rulings.scenario.topics.kinds import keyword_text
from rulings.scenario.topics.players import doer
from rulings.scenario.topics.shorthand import HAVE, NO_NEWS, out
from rulings.scenario.topics.things import named_card, thing, things

_MOST_WORDS = 5
_NEWS = """
    hand hands library deck card cards mana land lands untapped life counter counters loyalty block blocks blocked pay
    haste priority choice more longer
"""
"""Without these, something is otherwise than it would be assumed."""
_OPENING_A_CLAUSE = """
    and but then if when while so after before except besides than i they he she it opp my their do can is have will
    how what who
"""


def _nothing_in_particular(text: Words, at: int) -> Iterator[tuple[bool, int]]:
    stops = {*_NEWS.split(), *_OPENING_A_CLAUSE.split()}
    stops |= {"target", "targets"} if "with" in text.tokens[max(0, at - 2) : at] else set()
    for end in range(at + 1, min(at + _MOST_WORDS, text.length) + 1):
        word = text.tokens[end - 1]
        if not word.isalpha() or word in stops or text.offset + end - 1 in text.lexicon.within_names:
            return
        yield True, end


def follows_a_question(text: Words, _: object) -> bool:
    """Whether a question came before, for this to vary."""
    return any(one.word == "?" for one in text.lexicon.tokens[: text.offset])


_absent = reading(_nothing_in_particular)
_BUT_LANDS = "[(but|except|besides|other than) lands]"

fact.add(f"$ ({HAVE}|control) (no|nothing) $ {_BUT_LANDS}", lambda *_: NO_NEWS, doer, _absent, penalty=14)
fact.add(f"$ ({HAVE}|control) nothing {_BUT_LANDS}", lambda _: NO_NEWS, doer, penalty=3)
fact.means("(nothing [else]|no other (permanents|creatures)) (but|except|besides|other than) lands", NO_NEWS)
fact.add(
    "$ have (no (poison|counters|energy) [counters] (before|yet|to begin with)|none [before|yet])",
    lambda _: NO_NEWS,
    doer,
    penalty=3,
)
fact.add("$ do not have (one|any) [yet]", lambda _: NO_NEWS, doer, penalty=3)
fact.add("$ ((cast|play|do) nothing else|do nothing)", lambda _: NO_NEWS, doer)
fact.add("$ do not (have|control) (a|any) $", lambda *_: NO_NEWS, doer, _absent, penalty=14)
fact.add(f"there is no $ {_BUT_LANDS}", lambda _: NO_NEWS, _absent, penalty=14)
fact.add("(nobody|no one|neither of us) [have] (cast|play|activate|do|use) $", lambda _: NO_NEWS, _absent, penalty=14)
fact.means("no (creature*|permanent*) [have] (die|left the battlefield) [this turn]", NO_NEWS, penalty=-2)
fact.means("nothing [else] [have] (die|(left|leave*) [the battlefield|play]|happen) [this turn]", NO_NEWS, penalty=6)
fact.add("$ do not (use|activate|spend|respond with) (any|a) $", lambda *_: NO_NEWS, doer, _absent, penalty=14)
fact.add("$ do not attack", lambda _: Setting("no attack"), Rule[object]().include(thing).include(doer), penalty=4)
items.add(
    "$ (do not attack [with anything]|skip attacking) this turn",
    lambda who: (Setting("no attack"), out(who, ())),
    doer,
    penalty=-1,
)
fact.means("(nobody|no one|nothing) attack [this turn]", Setting("no attack"), penalty=-1)
fact.means("no life (is|have been) (gain|gained|lose|lost) [this turn]", NO_NEWS)
fact.add("$ do not (respond|do anything|spend (any|a) counter*)", lambda _: NO_NEWS, doer)
items.add("$ (do not have|have no|is without) $", lambda one, word: (Lacks(one, word),), thing, keyword_text, penalty=2)
items.add("$ is not $", lambda one, word: (Lacks(one, word),), thing, oracle.keyword_name, penalty=2)
items.add("(no|without) [the] $", lambda word: (Lacks(IT, word),), Narrowed(keyword_text, follows_a_question))
items.add(
    "$ (do not (have|control)|have no) $ [out|in play]",
    lambda who, gone: (
        (Absent(tuple(replace(one, whose=who) for one in gone)),)
        if gone[0].card or gone[0].pronoun or gone[0].definite
        else None
    ),
    doer,
    things,
    penalty=4,
)
_named = Narrowed(things, lambda _, gone: all(one.card or one.pronoun or one.definite for one in gone))
items.add("(without|there is no) $ [out|in play]", lambda gone: (Absent(gone),), _named, penalty=4)
items.add("$ is not (out|there|in play|on the battlefield)", lambda gone: (Absent(gone),), _named, penalty=-2)
items.add(
    "$ do not (cast|play|use|activate) $",
    lambda _, gone: (Absent(gone),),
    Narrowed(doer, follows_a_question),
    _named,
)
fact.add(
    "$ (do not|choose not to) (counter|kill|use|cast|activate|animate|crew) (it|that|them)",
    lambda _: NO_NEWS,
    doer,
    penalty=6,
)
fact.add(
    "$ (have not|do not|never) (lose|lost|gain|gained) [any] life [this turn|yet]", lambda _: NO_NEWS, doer, penalty=-2
)
fact.add("$ (have not|do not|never) (draw|drawn|drew) (a card|any cards|anything) this turn", lambda _: NO_NEWS, doer)
items.add("$ do not attack with $", lambda who, one: (Involved(one, who),), doer, thing, penalty=2)
items.add(
    "$ do not kick $",
    lambda who, card: (Item(who, Play(card)),),
    doer,
    named_card,
)
fact.add("$ (have not|do not|never) (take|taken) [any] damage [this turn|yet]", lambda _: NO_NEWS, doer, penalty=2)
