"""Casting, activating, special actions and combat."""

from engine.abilities.record import replace
from engine.abilities.terms import Step
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, run_of, table
from engine.oracle.topics.words import ordinal
from rulings.scenario.limits import repeats
from rulings.scenario.phrases import Likeliest, Narrowed, action, deeds, item, items, several
from rulings.scenario.script import (
    IN_HAND,
    IT,
    PLAIN,
    Activate,
    Answer,
    Concede,
    Details,
    Item,
    Kind,
    Pass,
    Play,
    Resolves,
    RunOn,
    Share,
    Special,
    Thing,
    Timing,
)
from rulings.scenario.topics.ability_names import parties, party, thing_or_ability
from rulings.scenario.topics.board import times
from rulings.scenario.topics.choices import choice
from rulings.scenario.topics.names import name, typed_as
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import doer, subject
from rulings.scenario.topics.shorthand import BURIED, ability_of, aimed
from rulings.scenario.topics.things import thing, things
from rulings.scenario.topics.timing import moment

# A way to cast that the engine lacks must still be read, so that the card is named as unsupported.
_WAYS = """
    aftermath awaken bargain bestow blitz buyback casualty cleave conspire convoke dash delve disguise disturb emerge
    entwine escalate escape evoke flashback foretell freerunning fuse gift harmonize impending improvise kicker madness
    mayhem megamorph miracle morph multikicker mutate offspring overload plot prototype prowl replicate retrace sneak
    spectacle splice squad surge warp
"""
_VERBAL_WAYS = "bargain bestow blitz cleave disturb entwine escape mutate prototype surge warp"
WAYS = frozenset(_WAYS.split())
way: Rule[str] = table({word: word for word in _WAYS.split()})
_OF_PERMANENTS = (
    "deathtouch defender flying haste hexproof indestructible lifelink menace reach shroud trample vigilance"
)
way.include(Narrowed(oracle.keyword_name, lambda _, word: word not in _OF_PERMANENTS.split()), penalty=1)
way.means("(collect evidence|[its|the] additional cost)", "additional")
way.means("jump start", "jump-start").means("web slinging", "web-slinging")
way.means("more than meets the eye", "more than meets the eye")
_PARTICIPLES = {
    "kicked": "kicker", "overloaded": "overload", "evoked": "evoke", "fused": "fuse", "entwined": "entwine",
    "bargained": "bargain", "bestowed": "bestow", "dashed": "dash", "blitzed": "blitz", "escaped": "escape",
    "face down": "face down",
}  # fmt: skip
participle = table(_PARTICIPLES)

_share: Rule[Share] = Rule()
_share.add("$ [damage|counter*] (to|on|at) $", Share, number, party)

ending: Rule[Details] = mapped(
    "(targeting|target*|on|at|onto|against|hitting|to|enchanting|aimed at|pointed at) $",
    lambda to: Details(targets=to),
    parties,
)
ending.add("([with|for|where] x (=|is|equal to|as|of)|for x) $", lambda x: Details(x=x), number)
ending.add("for $", lambda x: Details(x=x), number)
ending.add("$", lambda word: Details(keywords=(word,)), participle)
ending.means(
    "((with|promising|giving) (the|a) gift|(promising|gifting) a (card|food|fish|treasure))",
    Details(keywords=("gift",)),
)
ending.means("(as a prototype|prototyped)", Details(keywords=("prototype",)))
ending.add("kicked $", lambda count: Details(keywords=("kicker",) * repeats(count)), times)
ending.add("(with|using|via|for its|paying [its|the]) $ [cost]", lambda words: Details(keywords=words), several(way))
ending.means("(for|paying|with|using) (its|the) (alternative|alternate) cost", Details(keywords=("alternative",)))
ending.means("(from [my|their|his|her] hand)", PLAIN)
ending.add("(choosing|with|using) mode* $", lambda modes: Details(modes=modes), several(number))
ending.add("(choosing|with|using) the $ mode*", lambda modes: Details(modes=modes), several(ordinal))
ending.add("[by] (sacrificing|saccing|tapping|returning) $", lambda paid: Details(paid_with=paid), things)
ending.add(
    "[by] (discarding|exiling|pitching|revealing) $",
    lambda paid: Details(paid_with=tuple(replace(one, state=(IN_HAND,)) for one in paid)),
    things,
)
ending.add("splicing $", lambda cards: Details(spliced=cards), things)
ending.add("paying $ life", lambda life: Details(life=life), number)
ending.add("paying $", lambda life: Details(life=life), number, penalty=3)
ending.means("(with|choosing|picking) both modes", Details(modes=(1, 2)))
ending.add("paying $", lambda mana: Details(mana=mana), oracle.mana_cost)
ending.add("(copying|as a copy of) $", lambda original: Details(answers=(Answer(original),)), thing)
ending.add(
    "(naming|choosing|picking|getting|fetching|finding) $",
    lambda chosen: Details(answers=chosen),
    several(choice),
    penalty=1,
)
ending.add(
    "(dividing|dealing|distributing) $",
    lambda shares: Details(targets=tuple(share.to for share in shares), shares=shares),
    several(_share),
)


ending.add(
    "(,|:|for) $",
    lambda shares: Details(targets=tuple(share.to for share in shares), shares=shares) if shares[1:] else None,
    several(_share),
    penalty=1,
)


def joined(*parts: Details | None) -> Details:
    merged, *others = [one for one in parts if one] or [PLAIN]
    for part in others:
        stated = {field: value for field, value in part.parts.items() if value != PLAIN.parts[field]}
        merged = replace(
            merged,
            **{
                field: merged.parts[field] + value if isinstance(value, tuple) else value
                for field, value in stated.items()
            },
        )
    return merged


endings: Rule[Details] = Likeliest()
endings.add("[,] $", lambda parts: joined(*parts), run_of(ending, "[,|and]"))
details = maybe(endings)


def delving(count: int) -> Details:
    return Details(keywords=("delve",), paid_with=(Thing(kind=Kind(marks=("card",)), count=count, state=(BURIED,)),))


def _aimed(at: Thing, how: Details | None) -> Details:
    return joined(Details(targets=(at,)), how)


action.add("cast $ $", lambda what, how: Play(what, joined(how)), thing, details)
action.add(
    "cast [a] $ $ $",
    lambda word, what, how: Play(what, joined(Details(keywords=(word,)), how)),
    participle,
    name,
    details,
)
action.add(
    "(play|drop*|slam*|jam*|play out|run out) $ $",
    lambda what, how: Play(what, joined(how), as_spell=False),
    thing,
    details,
)
way_as_a_verb = table(
    {
        "(flash* back|flashback*)": "flashback",
        "jump start*": "jump-start",
        "kick*": "kicker",
        "overload*": "overload",
        "evoke*": "evoke",
        "dash*": "dash",
        **{f"{word}*": word for word in _VERBAL_WAYS.split()},
        "morph*": "face down",
    }
)
action.add(
    "$ $ $",
    lambda word, what, how: Play(what, joined(Details(keywords=(word,)), how)),
    way_as_a_verb,
    thing,
    details,
    penalty=-1,
)

action.add("activate $ $", lambda what, how: Activate(what, joined(how)), thing_or_ability, details)
action.add(
    "(equip|equipped) $ (to|onto|on) $ $",
    lambda what, to, how: Activate(ability_of(what, "Equip"), _aimed(to, how)),
    thing,
    thing,
    details,
)
action.add(
    "(equip|equipped) $ with $", lambda to, what: Activate(ability_of(what, "Equip"), _aimed(to, None)), thing, thing
)
action.add(
    "$ $ $",
    lambda start, what, how: Activate(ability_of(what, start), joined(how)),
    table(
        {
            "cycle": "Cycling",
            "channel*": "Channel",
            "unearth*": "Unearth",
            "ninjutsu* [in]": "Ninjutsu",
            "level* up": "Level up",
        }
    ),
    thing,
    details,
)
action.add(
    "crew* $ $",
    lambda what, by: Activate(ability_of(what, "Crew"), Details(paid_with=by or ())),
    thing,
    maybe(mapped("with $", lambda by: by, things)),
)
action.add(
    "sacrifice $ to $ $",
    lambda paid, what, how: Activate(what, joined(Details(paid_with=paid), how)),
    things,
    thing_or_ability,
    details,
)
deeds.add(
    "(tap*|tapped) $ for mana",
    lambda sources: tuple(
        Activate(replace(one, count=1), for_mana=True) for one in sources for _ in range(repeats(one.count))
    ),
    things,
)
deeds.add("$ $", lambda one, count: (one,) * repeats(count) or None, action, times)
deeds.add("cast $ $ $", lambda what, count, how: (Play(what, how),) * repeats(count) or None, name, times, endings)
deeds.add("$ [again]", lambda one: (one,), action)
deeds.add(
    "(cast|play) $",
    lambda cards: tuple(Play(card, as_spell=False) for card in cards) if len(cards) > 1 else None,
    things,
    penalty=1,
)

_trick = typed_as(r"\A.*(Instant|Sorcery|Aura)[\s\S]*(([Tt]arget|Enchant) creature|any target)")
deeds.add(
    "(cast|play) $ [,] (and|then|and then) $ (both on|on|at|targeting) $",
    lambda first, second, at: (Play(first, aimed(at)), Play(second, aimed(at))),
    _trick,
    _trick,
    party,
)
deeds.add(
    "(cast|play) $ $ ([,] and|,) $ $",
    lambda first, how, second, other: (
        (Play(first, how), Play(second, other)) if how.targets and other.targets else None
    ),
    name,
    ending,
    typed_as(r"\A.*(Instant|Sorcery)"),
    ending,
    penalty=-2,
)
action.means("pay (the|its) (morph|megamorph|disguise) cost [to (turn|flip) it [face] up]", Special("turn face up", IT))
action.add(
    "(turn*|turned|flip*) $ ([face] up|over) $",
    lambda what, how: Special("turn face up", what, joined(how)),
    thing,
    details,
)
action.add("(turn* face up|unmorph*) $ $", lambda what, how: Special("turn face up", what, joined(how)), thing, details)
action.add(
    "$ $ $",
    lambda verb, what, how: Special(verb, what, joined(how)),
    table({"suspend*": "suspend", "foretell*": "foretell", "plot*": "plot", "unlock*": "unlock"}),
    thing,
    details,
)
action.means("unmorph*", Special("turn face up", IT), penalty=2)
action.means("(concede|scoop*)", Concede()).means("pass* [priority]", Pass())

items.means("(we both|both of us|everyone|we all|both players) pass* [priority]", (Item(None, Resolves()),))
item.add("$ resolve", lambda what: Item(None, Resolves(what)), thing_or_ability)
item.add("$ let* $ resolve", lambda _, what: Item(None, Resolves(what)), subject, thing_or_ability)
item.means("the top [item|object|spell] of the stack resolve", Item(None, Resolves()))
_THROUGH_CLEANUP = Timing(steps=(Step.CLEANUP,))
item.add(
    "[i|we|they] (continue|go|play on|skip|move*|pass*|proceed*) (through|to|until) $",
    lambda when: Item(None, RunOn(), replace(when, steps=when.steps or (Step.CLEANUP,))),
    moment,
)
item.means("((end|finish) the turn|the turn ends)", Item(None, RunOn(), _THROUGH_CLEANUP))
item.add("$ (end*|pass*) [the|my|their|his|her] turn", lambda _: Item(None, RunOn(), _THROUGH_CLEANUP), doer)
