"""The words before a noun's head: colours, supertypes, "tapped", "nonland"."""

from engine.abilities import filters, types
from engine.abilities.filters import HasType, Not, Status, either, every
from engine.abilities.node import Filter
from engine.abilities.status import DoubleFaced
from engine.abilities.terms import Zone
from engine.oracle.grammar import Rule, list_of, mapped, run_of, table, token
from engine.oracle.phrases import adjective, color
from engine.oracle.topics.words import TYPE_WORDS

IS_PERMANENT_TYPE = either(*map(HasType, sorted(types.PERMANENT_TYPES)))
OUTLAW = either(*map(HasType, ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")))  # 700.12
HISTORIC = either(HasType("Artifact"), HasType("Legendary"), HasType("Saga"))  # 700.6
SUSPENDED = every(  # 702.62b
    filters.CARD, filters.InZone(Zone.EXILE), filters.HasKeyword("suspend"), filters.HasCounters("time")
)
ENCHANTED, EQUIPPED = filters.HasAttached(HasType("Aura")), filters.HasAttached(HasType("Equipment"))
_NEGATABLE: dict[str, Filter] = {
    "outlaw": OUTLAW,
    "historic": HISTORIC,
    "commander": Status("commander"),
    "permanent": IS_PERMANENT_TYPE,
    **{word: HasType(name) for word, name in TYPE_WORDS.items()},
    **{name.lower(): HasType(name) for name in types.SUPERTYPES},
    **{name: filters.HasColor(name) for name in types.COLORS},
    "token": Status("token"),
    "attacking": Status("attacking"),
    "blocking": Status("blocking"),
}

adjective.add("$", filters.HasColor, color)
adjective.include(
    token(
        lambda word: (
            Not(_NEGATABLE[rest]) if word.startswith("non") and (rest := word[3:].lstrip("-")) in _NEGATABLE else None
        )
    )
)
adjective.include(
    table(
        {
            **{name.lower(): HasType(name) for name in types.SUPERTYPES},
            "tapped": Status("tapped"),
            "untapped": Not(Status("tapped")),
            "attacking": Status("attacking"),
            "blocking": Status("blocking"),
            "blocked": Status("blocked"),
            "unblocked": Status("unblocked"),
            "face-down": Status("face down"),
            "face-up": Not(Status("face down")),
            "colorless": filters.ColorCount("==", 0),
            "monocolored": filters.ColorCount("==", 1),
            "multicolored": filters.ColorCount(">", 1),
            "historic": HISTORIC,
            "modified": filters.Modified(),
            "worthy": every(  # 700.16
                HasType("Legendary"),
                Not(HasType("Villain")),
                either(filters.HasColor("red"), filters.HasColor("white")),
            ),
            "transformed": Status("transformed"),
            "kicked": filters.Paid("kicker"),
            "double-faced": DoubleFaced(),
        }
    )
)
_adjective: Rule[Filter] = Rule[Filter]().include(adjective)
_adjective.include(table({"enchanted": ENCHANTED, "equipped": EQUIPPED}), penalty=1)


def _adjectives(groups: tuple[tuple[Filter, ...], ...]) -> Filter | None:
    """ "Blue, black, or red" is one list."""
    if sum(isinstance(group[0], filters.HasColor) for group in groups) > 1:
        return None
    return every(*(either(*group) for group in groups))


adjectives: Rule[Filter] = mapped("$", _adjectives, run_of(list_of(_adjective, "(or|and / or)")))
adjectives.add(
    "$ , $",
    lambda first, rest: _adjectives(tuple((one,) for one in (first, *rest))),
    _adjective,
    run_of(_adjective, "[,]"),
)
