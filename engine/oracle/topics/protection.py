"""Keywords that name a quality: protection, hexproof from, and landwalk."""

from engine.abilities import changes, choosing, conditions, filters, flow, keyworded, refs, types
from engine.abilities.ability import Group, Static
from engine.abilities.making_mana import InCommanderIdentity
from engine.abilities.node import Ability, Filter
from engine.abilities.rule_changes import CantBe
from engine.abilities.terms import Verb
from engine.keywords import evergreen
from engine.keywords.table import itself, keyword
from engine.oracle.grammar import Rule, list_of, mapped, run_of, table
from engine.oracle.phrases import Noun, ability, adjective, compared, noun, statement, type_word
from engine.oracle.topics.keywords import written

for _land in types.BASIC_LAND_MANA:
    written.means(f"{_land.lower()}walk", evergreen.landwalk(f"{_land.lower()}walk", filters.HasType(_land)))

written.add(
    "$ landwalk",
    lambda kind: evergreen.landwalk(f"{kind[0]} landwalk", kind[1]),
    table(
        {
            **{word: (word, filters.HasType(word.capitalize())) for word in ("legendary", "snow", "artifact")},
            "nonbasic": ("nonbasic", filters.Not(filters.HasType("Basic"))),
        }
    ),
)
written.means("desertwalk", evergreen.landwalk("desertwalk", filters.HasType("Desert")))
for _land in types.BASIC_LAND_MANA:
    _snowy = filters.every(filters.HasType("Snow"), filters.HasType(_land))
    written.means(f"snow {_land.lower()}walk", evergreen.landwalk(f"snow {_land.lower()}walk", _snowy))

written.means("landwalk of the chosen type", evergreen.landwalk("landwalk", filters.HasChosen("type")))
written.means(
    "snow landwalk of the chosen type",
    evergreen.landwalk("snow landwalk", filters.every(filters.HasType("Snow"), filters.HasChosen("type"))),
)

quality: Rule[Filter] = Rule[Filter]().include(adjective).means("everything", filters.ANYTHING)
quality.add("$", lambda word: filters.HasType(word[0]), type_word)
quality.means("(all colors|each color)", filters.ColorCount(">", 0)).means(
    "the chosen color", filters.HasChosen("color")
)
quality.add("mana value $", lambda test: filters.Compare("mana value", *test), compared)
quality.add("$ $", lambda described, word: filters.every(described, filters.HasType(word[0])), adjective, type_word)
quality.means("the chosen type", filters.HasChosen("type")).means("the chosen [card] name", filters.HasChosen("name"))
quality.means("the chosen card type", filters.HasChosen("type"))
quality.means("creatures of the chosen type", filters.every(filters.HasType("Creature"), filters.HasChosen("type")))
quality.means("the chosen player", filters.ControlledBy(refs.Linked("chosen")))
quality.means("(each of your opponents|your opponents)", filters.OPPOSING)
quality.means("the color of your choice", keyworded.OfChoice("color"))
quality.means("the color of its controller's choice", keyworded.OfChoice("color", by_its_controller=True))
quality.means("the card type of your choice", keyworded.OfChoice("card type"))
for _word, _other in (("artifacts", filters.HasType("Artifact")), ("colorless", filters.ColorCount("==", 0))):
    quality.means(f"{_word} or from the color of your choice", keyworded.OfChoice("color", (_word,), (_other,)))
quality.means("spells that are one or more colors", filters.every(filters.SPELL, filters.ColorCount(">", 0)))
quality.add("$ spells", lambda described: filters.every(filters.SPELL, described), adjective)
quality.means("(the last chosen color|that color)", filters.HasChosen("color"))
quality.means("(its|each of its) colors", filters.Shares("color", refs.THIS))
quality.add(
    "the colors of $", lambda group: filters.Shares("color", refs.All(group.filter)) if group.plural else None, noun
)
quality.means("each mana value of the chosen quality", choosing.OfChosenParity("mana value"))
quality.means(
    "each mana value other than the chosen number",
    filters.Not(filters.Compare("mana value", "==", choosing.ChosenNumber())),
)
quality.means("each of the exiled card's card types", filters.Shares("card type", refs.Linked("exiled")))
quality.means("permanents that were cast this turn", filters.every(filters.PERMANENT, keyworded.CastThisTurn()))
quality.add(
    "$", lambda words: filters.either(*(filters.HasType(word) for word, _ in words)), list_of(type_word, "and", 2)
)


def _in_any_zone(described: Noun) -> Filter | None:
    """702.16a: a card type or subtype also covers sources that aren't permanents."""
    parts = filters.conjuncts(described.filter)
    typed = any(isinstance(part, filters.HasType) for part in parts)
    return (
        filters.every(*(part for part in parts if not typed or part != filters.PERMANENT)) if described.plural else None
    )


quality.add("$", _in_any_zone, noun, penalty=2)
written.means(
    "hexproof from activated and triggered abilities",
    keyword("hexproof", "702.11", itself(CantBe(Verb.TARGET, filters.every(filters.OPPOSING, filters.ABILITY)))),
    penalty=-1,
)
_qualities: Rule[Filter] = mapped("$", lambda several: filters.either(*several), run_of(quality, "([,] and|,) from"))
written.add("protection from $", evergreen.protection, _qualities)
written.add("hexproof from $", evergreen.hexproof_from, _qualities)


def _against_other_colors(applied: flow.Apply) -> Ability:
    each = (
        Static(
            applied.subject,
            (changes.Gain((evergreen.protection(filters.HasColor(color)),)),),
            conditions.Untrue(InCommanderIdentity(color)),
        )
        for color in types.COLORS
    )
    return Group((Static(applied.subject, applied.traits), *each))


ability.add(
    "$ and has protection from each color that's not in your commander's color identity .",
    _against_other_colors,
    statement,
)
