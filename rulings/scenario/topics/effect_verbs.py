"""Verbs for what a card is used to do: "kill it", "bring it back", "give it flying"."""

from engine.abilities.record import replace
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.phrases import Narrowed, in_any_tense
from rulings.scenario.script import (
    HER,
    HIM,
    OPP,
    SOURCE,
    SUBJECT,
    Answer,
    Details,
    Item,
    Party,
    Play,
    Thing,
    Use,
)
from rulings.scenario.topics.ability_names import parties, party, thing_or_ability
from rulings.scenario.topics.kinds import kind, rules_text
from rulings.scenario.topics.names import spell_name
from rulings.scenario.topics.numbers import counter_kind, how_many, number, signed
from rulings.scenario.topics.shorthand import aimed
from rulings.scenario.topics.things import thing

_VERBS = """
    counter target kill destroy exile bounce flicker blink reanimate steal ping pump burn shoot remove copy enchant tap
    untap return save protect zap shrink clone regenerate hit eat elk grab nuke blast buff fight drain redirect edict
    goad detain suspect
"""
_verb = table({verb: verb for verb in _VERBS.split()}).means("(bring|get) back", "return").means("blow up", "destroy")
_verb.means("(get rid of|finish [off]|take out|deal with)", "kill").means("tap down", "tap").means(
    "take control of", "steal"
)
named_verb = Narrowed(
    spell_name, lambda _, card: card.label.lower() not in (*_VERBS.split(), "dredge", "flashback", "sacrifice")
)
effect_verb: Rule[str] = in_any_tense(_verb)


def _redirecting(spell: Thing, old: Party | None, new: Party) -> Use:
    if old:
        spell = replace(spell, definite=True, asides=(Item(spell.whose or OPP, Play(SUBJECT, aimed(old))),))
    return Use(SOURCE, aimed(spell, new), "redirect")


def by_amount(figure: int, *at: Party) -> Details:
    return Details(targets=at, figure=abs(figure))


def _giving(at: Thing, text: tuple[str, ...]) -> Use:
    colors = (Answer(word=one.removeprefix("protection from ")) for one in text if one.startswith("protection from "))
    return Use(SOURCE, Details(targets=(at,) * (not at.plural), mode_words=text[:1], answers=tuple(colors)), "save")


base_effect: Rule[Use] = Rule()
"""What is done, and to what, with the card left open."""
base_effect.add(
    "$ $",
    lambda verb, at: None if verb == "copy" and at[0] in (HIM, HER) else Use(SOURCE, aimed(*at), verb),
    _verb,
    parties,
)
base_effect.add("(bring|get|return) $ back", lambda at: Use(SOURCE, aimed(at), "return"), thing)
base_effect.add(
    "(bounce|return) $ to (my|their|his|her) hand", lambda at: Use(SOURCE, aimed(at), "bounce"), thing, penalty=2
)
base_effect.add("send $ to exile", lambda at: Use(SOURCE, aimed(at), "exile"), thing, penalty=-2)
base_effect.add("tap $ down", lambda at: Use(SOURCE, aimed(at), "tap"), thing)
base_effect.add("(finish $ off|blow $ up)", lambda at: Use(SOURCE, aimed(at), "kill"), thing)
base_effect.add(
    "give $ $",
    _giving,
    thing,
    rules_text,
)
base_effect.add("give $ to $", lambda text, at: _giving(at, text), rules_text, thing)
base_effect.add("make $ $", lambda at, word: _giving(at, (word,)), thing, table({"indestructible": "indestructible"}))
base_effect.add(
    "give $ (pro|protection from) (its|that|their|the attacker 's) color",
    lambda at: Use(SOURCE, aimed(at), "save"),
    thing,
)
base_effect.add(
    "give $ $ / $", lambda at, power, toughness: Use(SOURCE, by_amount(power or toughness, at)), thing, signed, signed
)
base_effect.add(
    "put $ $ [counter*] on $", lambda count, _, at: Use(SOURCE, by_amount(count, at)), how_many, counter_kind, thing
)
base_effect.add("deal $ [damage] to $", lambda amount, at: Use(SOURCE, by_amount(amount, at), "deal"), number, party)
base_effect.add("make $ (lose|gain|get) $", lambda at, _: Use(SOURCE, aimed(at)), thing, rules_text)
base_effect.add(
    "(redirect|change the target of) $ $ (to|onto|at) $",
    _redirecting,
    thing_or_ability,
    maybe(mapped("(from|off [of]) $", lambda old: old, party)),
    party,
    penalty=-2,
)
base_effect.add(
    "(send|point|aim) $ [back] (to|onto|at) $",
    lambda spell, new: _redirecting(spell, None, new),
    thing_or_ability,
    party,
    penalty=4,
)
base_effect.add(
    "return $ to ([my|their|his|her|its owner 's] hand|the battlefield|play)",
    lambda at: Use(SOURCE, aimed(at), "return"),
    thing,
    penalty=1,
)
base_effect.add("(turn*|make) $ into [a] $", lambda at, _: Use(SOURCE, aimed(at), "become"), thing, kind, penalty=6)
base_effect.add("make $ a $", lambda at, _: Use(SOURCE, aimed(at), "become"), thing, kind, penalty=6)
base_effect.add("phase* ($ out|out $)", lambda at: Use(SOURCE, aimed(at), "save"), thing)
base_effect.add("$ $ for $", lambda verb, at, amount: Use(SOURCE, by_amount(amount, at), verb), _verb, party, number)
effect: Rule[Use] = in_any_tense(base_effect)
