"""Words for an object's abilities, and for whatever may be targeted."""

from engine.abilities.record import replace
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, starting, table
from engine.oracle.topics.words import ordinal
from rulings.scenario.phrases import Likeliest, several
from rulings.scenario.script import AbilityName, Kind, Party, Thing
from rulings.scenario.topics.names import name
from rulings.scenario.topics.numbers import quotation, signed
from rulings.scenario.topics.players import player, whose
from rulings.scenario.topics.things import thing

_TRIGGERED_KEYWORDS = {
    "afflict",
    "afterlife",
    "annihilator",
    "dethrone",
    "exploit",
    "fabricate",
    "melee",
    "modular",
    "myriad",
    "offspring",
    "training",
    "cascade",
    "evolve",
    "exalted",
    "extort",
    "persist",
    "prowess",
    "storm",
    "undying",
    "ward",
}
_TRIGGER = "(trigger*|triggered ability|chapter (trigger|ability))"
_ability_name: Rule[AbilityName] = table({
    "([activated] (ability|effect)|activation)": AbilityName(), _TRIGGER: AbilityName("trigger"),
    "delayed trigger": AbilityName("delayed trigger"), "(ultimate|ult)": AbilityName(place=-1),
})  # fmt: skip
_ABOUT = {
    "(etb|enter [the battlefield])": "enters", "(death|die)": "dies", "(leave* [the battlefield]|ltb)": "leaves",
    **{word: word for word in ("attack", "cast", "combat", "damage", "draw", "end step", "exile", "landfall")},
    **{word: word for word in ("sacrifice", "token", "upkeep", "shuffle", "discard", "return", "counter", "mill")},
    **{word: word for word in ("heroic", "magecraft", "constellation", "raid", "enrage", "valiant")},
    "(life gain|lifegain|drain)": "life",
}  # fmt: skip
_ability_name.add("$ (trigger*|ability|effect)", lambda word: AbilityName("trigger", about=word), table(_ABOUT))
_ability_name.means("etb*", AbilityName("trigger", about="enters"))
_ability_name.means("(plus [ability]|uptick)", AbilityName(start="+")).means(
    "(minus [ability]|downtick)", AbilityName(start="-")
)
_ability_name.means("(firebreathing|pump [ability])", AbilityName(about=" get"))
_ability_name.means("ping [ability]", AbilityName(about="damage")).means("mana ability", AbilityName(about="add"))
_ability_name.means("[own] tap ability", AbilityName(about="{t}")).means("own ability", AbilityName())
_ACTIVATED_BY_VERB = ("untap", "regenerate", "search", "copy", "scry")
_ability_name.add("$ ability", lambda word: AbilityName(about=word), table({word: word for word in _ACTIVATED_BY_VERB}))
_ability_name.add("$ [activated] ability", lambda place: AbilityName(place=place), ordinal)
_ability_name.add("$ trigger", lambda place: AbilityName("trigger", place), ordinal)
_ability_name.add("$ [ability]", lambda cost: AbilityName(start=f"{cost:+}:" if cost else "0:"), signed)
_ability_name.means("- x [ability]", AbilityName(start="-X:"))
_ability_name.add("$ (ability|trigger)", lambda word: AbilityName(start=word), oracle.keyword_name)

_ACTIVATED_KEYWORDS = table({word: word for word in ("channel", "cycling", "ninjutsu")})
ability: Rule[Thing] = Likeliest()
ability.add("$ ['s] $", lambda source, named: replace(source, ability=named), thing, _ability_name)
ability.add("$ ['s] $", lambda source, start: replace(source, ability=AbilityName(start=start)), thing, quotation)
ability.add(
    "$ [trigger]",
    lambda word: Thing(kind=Kind(text=(word,)), definite=True, ability=AbilityName("trigger", start=word)),
    starting(_TRIGGERED_KEYWORDS.__contains__, oracle.keyword_name),
)
ability.add("$ $", lambda source, word: replace(source, ability=AbilityName(start=word)), name, _ACTIVATED_KEYWORDS)
ability.add(
    "(the|its) $ [ability]",
    lambda word: Thing(pronoun="it", ability=AbilityName(start=word)),
    _ACTIVATED_KEYWORDS,
    penalty=-3,
)
ability.add(
    "$ $ of $",
    lambda who, word, source: replace(source, whose=who, ability=AbilityName(start=word)),
    whose,
    _ACTIVATED_KEYWORDS,
    name,
)
ability.add("(a|the) $ trigger", lambda word: Thing(ability=AbilityName("trigger", start=word)), oracle.keyword_name)
ability.add(
    "[the] $ [trigger] (from|on|of|off) $",
    lambda word, source: replace(source, ability=AbilityName("trigger", start=word)),
    starting(_TRIGGERED_KEYWORDS.__contains__, oracle.keyword_name),
    thing,
)
ability.add(
    "[my] $ ['s] $",
    lambda source, word: replace(source, ability=AbilityName("trigger", start=word)),
    name,
    starting(_TRIGGERED_KEYWORDS.__contains__, oracle.keyword_name),
    penalty=3,
)
ability.add("its $", lambda named: Thing(pronoun="it", ability=named), _ability_name)
ability.add("(his|her) $", lambda named: Thing(pronoun="it", ability=named), _ability_name)
ability.add("(the|that) $", lambda named: Thing(ability=named), _ability_name)
ability.add("the $ (of|from|on) $", lambda named, source: replace(source, ability=named), _ability_name, thing)
ability.add("$ $", lambda who, named: Thing(whose=who, ability=named), whose, _ability_name, penalty=1)
ability.add("$", lambda start: Thing(ability=AbilityName(start=start)), quotation)

thing_or_ability: Rule[Thing] = Likeliest[Thing]().include(thing).include(ability)
party: Rule[Party] = Likeliest[Party]().include(thing_or_ability).include(player)
parties = several(party)
