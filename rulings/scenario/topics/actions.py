"""Casting, activating, special actions and combat."""

from dataclasses import replace

from engine.abilities.terms import Step
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, run_of, table
from engine.oracle.topics.words import ordinal
from rulings.scenario.phrases import Likeliest, action, deeds, item, several
from rulings.scenario.script import (
    AT_ONCE,
    IN_HAND,
    PLAIN,
    AbilityName,
    Activate,
    Answer,
    Attack,
    Block,
    Concede,
    Details,
    Item,
    Pass,
    Play,
    Resolves,
    RunOn,
    Share,
    Special,
    Thing,
    Timing,
    Use,
)
from rulings.scenario.topics.board import times
from rulings.scenario.topics.choices import choice
from rulings.scenario.topics.players import subject
from rulings.scenario.topics.things import name, number, parties, party, thing, thing_or_ability, things
from rulings.scenario.topics.timing import moment

MOST_REPEATS = 100
# A way to cast that the engine lacks must still be read, so that the card is named as unsupported.
_WAYS = """
    aftermath awaken bargain bestow blitz buyback casualty cleave conspire convoke dash delve disguise disturb emerge
    entwine escalate escape evoke flashback foretell freerunning fuse gift harmonize impending improvise kicker madness
    mayhem megamorph miracle morph multikicker mutate offspring overload plot prototype prowl replicate retrace sneak
    spectacle splice squad surge warp
"""
_way: Rule[str] = table({word: word for word in _WAYS.split()}).include(oracle.keyword_name, penalty=1)
_way.means("(collect evidence|[its|the] additional cost)", "additional")
_way.means("jump start", "jump-start").means("web slinging", "web-slinging")
_way.means("more than meets the eye", "more than meets the eye")
_PARTICIPLES = {
    "kicked": "kicker", "overloaded": "overload", "evoked": "evoke", "fused": "fuse", "entwined": "entwine",
    "bargained": "bargain", "face down": "face down",
}  # fmt: skip
_participle = table(_PARTICIPLES)

_share: Rule[Share] = Rule()
_share.add("$ [damage|counter*] (to|on|at) $", Share, number, party)

_ending: Rule[Details] = mapped(
    "(targeting|target*|on|at|onto|against|hitting|to|enchanting|aimed at|pointed at) $",
    lambda to: Details(targets=to),
    parties,
)
_ending.add("([with|for|where] x (=|is|equal to|as|of)|for x) $", lambda x: Details(x=x), number)
_ending.add("for $", lambda x: Details(x=x), number)
_ending.add("$", lambda word: Details(keywords=(word,)), _participle)
_ending.add("kicked $", lambda count: Details(keywords=("kicker",) * min(count, MOST_REPEATS)), times)
_ending.add("(with|using|via|for its|paying [its|the]) $ [cost]", lambda words: Details(keywords=words), several(_way))
_ending.means("(for|paying|with|using) (its|the) (alternative|alternate) cost", Details(keywords=("alternative",)))
_ending.means("from [my|their|the] (hand|command zone)", PLAIN)
_ending.add("(choosing|with|using) mode* $", lambda modes: Details(modes=modes), several(number))
_ending.add("(choosing|with|using) the $ mode*", lambda modes: Details(modes=modes), several(ordinal))
_ending.add("[by] (sacrificing|saccing|tapping|returning) $", lambda paid: Details(paid_with=paid), things)
_ending.add(
    "[by] (discarding|exiling|pitching|revealing) $",
    lambda paid: Details(paid_with=tuple(replace(one, state=(IN_HAND,)) for one in paid)),
    things,
)
_ending.add("to (save|protect) $", lambda saved: PLAIN if saved.pronoun else None, thing)
_ending.add("splicing $", lambda cards: Details(spliced=cards), things)
_ending.add("paying $ life", lambda life: Details(life=life), number)
_ending.add("paying $", lambda mana: Details(mana=mana), oracle.mana_cost)
_ending.add("(copying|as a copy of) $", lambda original: Details(answers=(Answer(original),)), thing)
_ending.add(
    "(naming|choosing|getting|fetching|finding) $", lambda chosen: Details(answers=chosen), several(choice), penalty=1
)
_ending.add(
    "(dividing|dealing|distributing) $",
    lambda shares: Details(targets=tuple(share.to for share in shares), shares=shares),
    several(_share),
)


def joined(*parts: Details | None) -> Details:
    merged = PLAIN
    for part in filter(None, parts):
        stated = {field: value for field, value in part.parts.items() if value not in (None, ())}
        merged = replace(
            merged,
            **{
                field: merged.parts[field] + value if isinstance(value, tuple) else value
                for field, value in stated.items()
            },
        )
    return merged


_endings: Rule[Details] = Likeliest()
_endings.add("[,] $", lambda parts: joined(*parts), run_of(_ending, "[,|and]"))
details = maybe(_endings)


def _aimed(at: Thing, how: Details | None) -> Details:
    return joined(Details(targets=(at,)), how)


def _ability(source: Thing, start: str) -> Thing:
    return replace(source, ability=AbilityName(start=start))


action.add("cast $ $", lambda what, how: Play(what, joined(how)), thing, details)
action.add(
    "cast a $ $ $",
    lambda word, what, how: Play(what, joined(Details(keywords=(word,)), how)),
    _participle,
    name,
    details,
)
action.add("(play|drop*) $ $", lambda what, how: Play(what, joined(how), as_spell=False), thing, details)
action.add(
    "$ $ $",
    lambda word, what, how: Play(what, joined(Details(keywords=(word,)), how)),
    table(
        {
            "(flash* back|flashback*)": "flashback",
            "kick*": "kicker",
            "overload*": "overload",
            "evoke*": "evoke",
            "dash*": "dash",
        }
    ),
    thing,
    details,
)
item.add(
    "$ respond [to (it|that)] with $ $",
    lambda who, what, how: Item(who, Use(what, joined(how)), AT_ONCE),
    subject,
    thing,
    details,
)

action.add("activate $ $", lambda what, how: Activate(what, joined(how)), thing_or_ability, details)
action.add(
    "(equip|equipped) $ (to|onto|on) $ $",
    lambda what, to, how: Activate(_ability(what, "Equip"), _aimed(to, how)),
    thing,
    thing,
    details,
)
action.add(
    "(equip|equipped) $ with $", lambda to, what: Activate(_ability(what, "Equip"), _aimed(to, None)), thing, thing
)
action.add(
    "$ $ $",
    lambda start, what, how: Activate(_ability(what, start), joined(how)),
    table({"cycle": "Cycling", "unearth*": "Unearth", "ninjutsu* [in]": "Ninjutsu", "level* up": "Level up"}),
    thing,
    details,
)
action.add(
    "crew* $ $",
    lambda what, by: Activate(_ability(what, "Crew"), Details(paid_with=by or ())),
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
        Activate(replace(one, count=1), for_mana=True) for one in sources for _ in range(min(one.count, MOST_REPEATS))
    ),
    things,
)
deeds.add("$ $", lambda one, count: (one,) * count if 0 < count <= MOST_REPEATS else None, action, times)
deeds.add("$ [again]", lambda one: (one,), action)
deeds.add(
    "(cast|play) $",
    lambda cards: tuple(Play(card, as_spell=False) for card in cards) if len(cards) > 1 else None,
    things,
    penalty=1,
)

action.add(
    "(turn*|turned|flip*) $ face up $", lambda what, how: Special("turn face up", what, joined(how)), thing, details
)
action.add("(turn* face up|unmorph*) $ $", lambda what, how: Special("turn face up", what, joined(how)), thing, details)
action.add(
    "$ $ $",
    lambda verb, what, how: Special(verb, what, joined(how)),
    table({"suspend*": "suspend", "foretell*": "foretell", "plot*": "plot", "unlock*": "unlock"}),
    thing,
    details,
)
action.means("(concede|scoop*)", Concede()).means("pass* [priority]", Pass())

_ATTACK = "(attack|swing [in]|is attacking)"
action.add(f"{_ATTACK} with $", Attack, things)
action.add(f"{_ATTACK} [at] $ with $", lambda defender, attackers: Attack(attackers, defender), party, things)
action.add(f"{_ATTACK} with $ at $", Attack, things, party)
item.add(f"$ {_ATTACK} $", lambda attackers, defender: Item(None, Attack(attackers, defender)), things, maybe(party))
_BLOCK = "[chump|double] (block*|blocked|is blocking)"
action.add(f"{_BLOCK} $ with $", Block, things, things)
action.add(f"{_BLOCK} with $", lambda blockers: Block((), blockers), things)
action.means("((do not|will not|can not) block [it]|take it|declare* no (blocks|blockers))", Block())
item.add(
    f"$ {_BLOCK} $", lambda blockers, attackers: Item(None, Block(attackers or (), blockers)), things, maybe(things)
)
item.add("$ (is|get) blocked by $", lambda attackers, blockers: Item(None, Block(attackers, blockers)), things, things)
item.means("(no (blocks|blockers)|nobody blocks|it (is|go) unblocked|it is not blocked)", Item(None, Block()))

item.add("$ resolve", lambda what: Item(None, Resolves(what)), thing_or_ability)
item.add("$ let* $ resolve", lambda _, what: Item(None, Resolves(what)), subject, thing_or_ability)
item.means("the top [item|object|spell] of the stack resolve", Item(None, Resolves()))
_THROUGH_CLEANUP = Timing(steps=(Step.CLEANUP,))
item.add(
    "(continue|go|play on|skip) (through|to|until) $",
    lambda when: Item(None, RunOn(), replace(when, steps=when.steps or (Step.CLEANUP,))),
    moment,
)
item.means("((end|finish) the turn|the turn ends)", Item(None, RunOn(), _THROUGH_CLEANUP))
item.add("$ (end*|pass*) (the|my|their) turn", lambda _: Item(None, RunOn(), _THROUGH_CLEANUP), subject)
