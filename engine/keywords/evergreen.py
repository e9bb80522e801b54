"""The keywords of every set, and the older evasion keywords."""

from collections.abc import Callable
from dataclasses import replace

from engine.abilities import actions, amounts, changes, conditions, filters, flow, patterns, refs, types
from engine.abilities.ability import Activated, Keyword, Static, Triggered
from engine.abilities.node import Filter, find
from engine.abilities.replacements import prevent_damage
from engine.abilities.rule_changes import AsThough, BlockerCount, Cant, CantBe, Enchant
from engine.abilities.terms import EVERYWHERE, Verb
from engine.keywords.table import Costs, Meaning, costed, itself, keyword, plain, when_casting

# The rules themselves look for these by name.
BUILT_IN = {
    "deathtouch": "702.2",
    "double strike": "702.4",
    "first strike": "702.7",
    "haste": "702.10",
    "infect": "702.90",
    "lifelink": "702.15",
    "phasing": "702.26",
    "reach": "702.17",
    "start your engines!": "702.179",
    "trample": "702.19",
    "vigilance": "702.20",
    "wither": "702.80",
}
for _name, _rule in BUILT_IN.items():
    plain(_name, _rule)(tuple)


def _blockable_only_by(*blockers: Filter) -> Callable[[], Meaning]:
    return lambda: (itself(CantBe(Verb.BLOCK, filters.Not(filters.either(*blockers)))),)


_ARTIFACT = filters.HasType("Artifact")
plain("flying", "702.9")(_blockable_only_by(filters.HasKeyword("flying"), filters.HasKeyword("reach")))
plain("fear", "702.36")(_blockable_only_by(_ARTIFACT, filters.HasColor("black")))
plain("intimidate", "702.13")(_blockable_only_by(_ARTIFACT, filters.Shares("color", refs.THIS)))
plain("horsemanship", "702.31")(_blockable_only_by(filters.HasKeyword("horsemanship")))
plain("skulk", "702.118")(_blockable_only_by(filters.Compare("power", "<=", amounts.StatOf(refs.THIS, "power"))))


@plain("shadow", "702.28")
def shadow() -> Meaning:
    without = filters.Not(filters.HasKeyword("shadow"))
    return (itself(CantBe(Verb.BLOCK, without), Cant(Verb.BLOCK, without)),)


@plain("menace", "702.111")
def menace() -> Meaning:
    return (itself(BlockerCount(least=2)),)


@plain("defender", "702.3")
def defender() -> Meaning:
    return (itself(Cant(Verb.ATTACK)),)


@plain("flash", "702.8")
def flash() -> Meaning:
    return (when_casting(AsThough("it had flash")),)


@plain("indestructible", "702.12")
def indestructible() -> Meaning:
    return (itself(CantBe(Verb.DESTROY)),)


@plain("shroud", "702.18")
def shroud() -> Meaning:
    return (itself(CantBe(Verb.TARGET)),)


@plain("hexproof", "702.11")
def hexproof() -> Meaning:
    return (itself(CantBe(Verb.TARGET, filters.OPPOSING)),)


def hexproof_from(quality: Filter) -> Keyword:
    return keyword(
        "hexproof", "702.11", itself(CantBe(Verb.TARGET, filters.every(filters.OPPOSING, filters.FromSource(quality))))
    )


def protection(quality: Filter) -> Keyword:
    barred = CantBe(Verb.TARGET, filters.FromSource(quality)), CantBe(Verb.ATTACH, quality), CantBe(Verb.BLOCK, quality)
    text = f"Protection from {words}" if (words := _in_words(quality)) else "Protection"
    return replace(
        keyword("protection", "702.16", replace(itself(*barred, prevent_damage(quality)), text=text)), text=text
    )


def _in_words(quality: Filter) -> str:
    """Empty unless it is made of colours and card types, or is everything."""
    match quality:
        case filters.HasColor(color):
            return color
        case filters.HasType(word) if word in types.CARD_TYPES:
            return f"{word.lower()}s".replace("ys", "ies")
        case filters.ColorCount("==", 0):
            return "colorless"
        case filters.Or(parts) if all(map(_in_words, parts)):
            return " and from ".join(map(_in_words, parts))
    return "everything" if quality == filters.ANYTHING else ""


def spelled_out(ability: Keyword) -> str:
    """Its name, with what a protection is from."""
    words = _in_words(protected_from(ability)) if ability.name == "protection" else ""
    return f"protection from {words}" if words else ability.name


def protected_from(ability: Keyword) -> Filter:
    """The quality of a protection ability."""
    barred = (trait for part in ability.abilities for trait in find(part, CantBe) if trait.verb is Verb.BLOCK)
    return next(barred).by or filters.ANYTHING


def landwalk(name: str, land: Filter) -> Keyword:
    theirs = filters.every(filters.permanent("Land"), land, filters.ControlledBy(refs.DefendingPlayer()))
    return keyword(name, "702.14", itself(CantBe(Verb.BLOCK), only_if=conditions.exists(theirs)))


def enchant(host: Filter) -> Keyword:
    return keyword("enchant", "702.5", itself(Enchant(host), zones=EVERYWHERE))


def equip_only(creature: Filter, costs: Costs) -> Keyword:
    target = refs.Target(filters.every(filters.CREATURE, creature, filters.YOURS))
    return keyword("equip", "702.6", Activated(costs, actions.Attach(refs.THIS, target), (conditions.SorceryTiming(),)))


@costed("equip", "702.6")
def equip(costs: Costs) -> Meaning:
    return equip_only(filters.CREATURE, costs).abilities


@costed("ward", "702.21")
def ward(costs: Costs) -> Meaning:
    targeted = patterns.Does(Verb.TARGET, filters.OPPOSING, filters.ITSELF, passive=True)
    counter = flow.Unless(actions.Counter(refs.EVENT_ACTOR), refs.ControllerOf(refs.EVENT_ACTOR), flow.then(*costs))
    return (Triggered(targeted, counter),)


@plain("prowess", "702.108")
def prowess() -> Meaning:
    cast = patterns.Does(Verb.CAST, filters.IS_YOU, filters.Not(filters.HasType("Creature")))
    return (Triggered(cast, flow.Apply(refs.THIS, (changes.Pump(1, 1),), flow.THIS_TURN)),)


@plain("changeling", "702.73")
def changeling() -> Meaning:
    return (Static(refs.THIS, (changes.AddTypes(types.CREATURE_TYPES),), defining=True, zones=EVERYWHERE),)


@plain("devoid", "702.114")
def devoid() -> Meaning:
    return (Static(refs.THIS, (changes.SetColors(frozenset()),), defining=True, zones=EVERYWHERE),)


@plain("living metal", "702.161")
def living_metal() -> Meaning:
    animated = changes.AddTypes(frozenset({"Artifact", "Creature"}))
    return (itself(animated, only_if=conditions.During(whose=filters.IS_YOU)),)
