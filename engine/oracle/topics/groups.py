"""Several objects chosen together, with a condition on the group: "with different names"."""

from engine.abilities import amounts, filters, refs
from engine.abilities.conditions import Holds
from engine.abilities.node import Condition, Filter, Ref
from engine.abilities.refs import TESTED
from engine.abilities.terms import EVERYWHERE, Zone
from engine.oracle.grammar import Rule, flag, maybe
from engine.oracle.phrases import Noun, compared, noun, stat
from engine.oracle.topics.nouns import head, qualified, qualifiers
from engine.oracle.topics.qualifiers import quality
from engine.oracle.topics.references import Range, quantity, single

Together = tuple[Condition, Filter]
"""What holds of the group, and what that implies of each."""


def _alike(what: filters.Quality, each: Filter = filters.ANYTHING) -> Together:
    return Holds(amounts.MostAlike(what, TESTED), "==", amounts.Count(TESTED)), each


def _unlike(what: filters.Quality) -> Together:
    return Holds(amounts.MostAlike(what, TESTED), "<=", 1), filters.ANYTHING


together: Rule[Together] = Rule()
together.means("from a single graveyard", _alike("owner", filters.InZone(Zone.GRAVEYARD)))
together.means("controlled by the same player", _alike("controller"))
together.means("controlled by the same opponent", _alike("controller", filters.OPPOSING))
together.means("controlled by different players", _unlike("controller"))
together.add("(that share (a|an)|with the same|with equal) $", _alike, quality)
together.add("(with|that each have|that have) different $", _unlike, quality)
together.add("that share no $", _unlike, quality)
together.add(
    "with total $ $",
    lambda which, test: (
        (Holds(amounts.StatOf(TESTED, which), *test), filters.ANYTHING) if test.comparison in ("<=", "<") else None
    ),
    stat,
    compared,
)


def _group(
    count: Range,
    other: bool | None,
    target: bool | None,
    things: Noun,
    joint: Together,
    more: tuple[Filter, ...] | None,
) -> Ref | None:
    whole = qualified(things, tuple(one for one in (joint[1], *(more or ())) if one != filters.ANYTHING))
    if whole is None or not things.plural or (target and filters.zones_of(whole.filter) == EVERYWHERE):
        return None
    if target:
        return refs.Target(whole.filter, *count, other=bool(other), together=joint[0])
    return refs.Choose(filters.every(whole.filter, *[filters.OTHER] * bool(other)), *count, together=joint[0])


single.add("$ $ $ $ $ $", _group, quantity, flag("other"), flag("target"), noun, together, maybe(qualifiers), penalty=1)

single.add(
    "any number of target $ that each have a different mana value $",
    lambda cards, test: refs.Target(
        filters.every(cards.filter, filters.Compare("mana value", *test)), 0, None, together=_unlike("mana value")[0]
    ),
    head,
    compared,
)
