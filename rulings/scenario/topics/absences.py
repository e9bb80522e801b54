"""What is said not to be there, or not to be done. That is assumed anyway."""

from collections.abc import Iterator

from rulings.scenario.phrases import Words, fact, reading
from rulings.scenario.topics.kinds import keyword_text
from rulings.scenario.topics.players import doer
from rulings.scenario.topics.shorthand import HAVE, NO_NEWS
from rulings.scenario.topics.things import thing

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
    for end in range(at + 1, min(at + _MOST_WORDS, text.length) + 1):
        word = text.tokens[end - 1]
        if not word.isalpha() or word in stops or text.offset + end - 1 in text.lexicon.within_names:
            return
        yield True, end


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
fact.means("nothing [else] [have] (die|(left|leave*) [the battlefield|play]|happen) [this turn]", NO_NEWS, penalty=6)
fact.add("$ do not (use|activate|spend|respond with) (any|a) $", lambda *_: NO_NEWS, doer, _absent, penalty=14)
fact.add("$ do not (respond|do anything|spend (any|a) counter*)", lambda _: NO_NEWS, doer)
fact.add("$ do not have $", lambda one, _: None if one.card else NO_NEWS, thing, keyword_text, penalty=3)
