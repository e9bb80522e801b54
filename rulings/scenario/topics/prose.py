"""Chat's ways of saying what the other topics say formally."""

from dataclasses import replace

from engine.abilities import actions, flow
from engine.abilities.terms import Step, Zone
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.phrases import action, deeds, fact, item, items
from rulings.scenario.script import (
    AT_ONCE,
    ME,
    OPP,
    SAME_PLAYER,
    AbilityName,
    Activate,
    Answer,
    Attack,
    Block,
    Details,
    Happening,
    Holding,
    InState,
    Item,
    Likewise,
    Play,
    Question,
    Respond,
    RunOn,
    Special,
    Standing,
    Status,
    Thing,
    Timing,
    Use,
    Who,
)
from rulings.scenario.topics.actions import details, joined
from rulings.scenario.topics.board import times
from rulings.scenario.topics.events import FIRST, gained
from rulings.scenario.topics.players import player, subject, whose
from rulings.scenario.topics.things import (
    name,
    number,
    party,
    rules_text,
    spell_name,
    thing,
    thing_or_ability,
    things,
)

IT = Thing(pronoun="it")
_FLICKER = flow.then(
    actions.Put(FIRST, Zone.EXILE), actions.Put(FIRST, Zone.BATTLEFIELD, actions.Arrival(under_owner=True))
)
_loyalty: Rule[int] = mapped("+ $", lambda cost: cost, number)
_loyalty.add("- $", lambda cost: -cost, number)

# "I kill it with Shock", "I use Royal Assassin on it", "opp Bolts it"
_EFFECT_VERBS = """
    counter* countered target* targeted kill destroy destroyed exile* exiled bounce* bounced flicker* flickered
    blink* blinked reanimate* reanimated steal* stole ping* pinged pump* pumped burn* burned shoot* shot remove*
    removed copy copies copied enchant* enchanted tap* tapped untap* return* returned save* saved protect* zap*
    shrink* clone* regenerate* redirect*
"""
effect_verb = table({f"({'|'.join(_EFFECT_VERBS.split())})": "", "hit*": "hit"})


def _used(verb: str, at: Thing | Who, card: Thing, how: Details | None) -> Use | None:
    trigger = card.ability is not None and card.ability.kind != "ability"
    return None if trigger else Use(card, joined(Details(targets=(at,)), how), verb)


action.add("$ $ (with|using) $ $", _used, effect_verb, party, thing_or_ability, details, penalty=1)
action.add("(use|crack*|pop*|fire* off) $ $", lambda what, how: Use(what, joined(how)), thing_or_ability, details)
action.add(
    "(use|cast|play|activate|crack*) $ to $ $",
    lambda card, verb, at: _used(verb, at, card, None),
    thing_or_ability,
    effect_verb,
    party,
)
action.add("sacrifice $ to $ $", lambda card, _, at: Activate(card, Details(targets=(at,))), thing, effect_verb, party)
action.add(
    "(tap*|tapped) $ to $ $", lambda card, _, at: Activate(card, Details(targets=(at,))), thing, effect_verb, party
)
action.add("(tap*|tapped) $ targeting $", lambda card, at: Activate(card, Details(targets=(at,))), thing, party)
action.add(
    "flash* $ back $", lambda what, how: Play(what, joined(Details(keywords=("flashback",)), how)), thing, details
)
action.add("(sacrifice|crack*|use|tap*|tapped) $ for mana", lambda source: Activate(source, for_mana=True), thing)
action.add(
    "$ $ $",
    lambda card, at, how: Play(card, joined(Details(targets=(at,)), how)),
    spell_name,
    party,
    details,
    penalty=4,
)
action.add("$ $", lambda card, how: Play(card, joined(how)), spell_name, details, penalty=6)
action.add(
    "(flash* in|flashed in|resolve|hard cast|recast*|replay*|summon*) $ $",
    lambda what, how: Play(what, joined(how)),
    thing,
    details,
)
action.add(
    "(equip|equipped) $",
    lambda what: Activate(Thing(ability=AbilityName(start="Equip")), Details(targets=(what,))),
    thing,
    penalty=2,
)
action.add(
    "(move*|attach*) $ to $",
    lambda what, to: Activate(replace(what, ability=AbilityName(start="Equip")), Details(targets=(to,))),
    thing,
    thing,
    penalty=6,
)
action.add("(tick* up|plus*) $", lambda walker: Activate(replace(walker, ability=AbilityName(start="+"))), thing)
action.add(
    "(tick* down|minus*) $ $",
    lambda walker, how: Activate(replace(walker, ability=AbilityName(start="-")), joined(how)),
    thing,
    details,
)
action.add(
    "(ult*|ultimate*) $ $",
    lambda walker, how: Activate(replace(walker, ability=AbilityName(place=-1)), joined(how)),
    thing,
    details,
)
action.add("give $ $", lambda what, text: gained(what, text, "until end of turn"), thing, rules_text)
action.add("(flicker*|blink*) $", lambda what: Happening((what,), _FLICKER), thing, penalty=2)
action.means("(attack|swing [in])", Attack((IT,)), penalty=3)
action.add("(attack|swing at) $", lambda defender: Attack((IT,), defender), player, penalty=3)
action.add(
    "(chump*|chump block*) $ with $",
    lambda attackers, blockers: Block(attackers or (), blockers),
    maybe(things),
    things,
)
item.means("(unblocked|[it] is unblocked|[it] go through|no one blocks|nothing blocks)", Item(None, Block()))
item.add("$ (is|go) (unblocked|not blocked)", lambda _: Item(None, Block()), things)
item.add(
    "$ $ $",
    lambda source, _, at: Item(None, Activate(source, Details(targets=(at,)))),
    thing,
    table({"ping*": True}),
    party,
)

# The board, told as a story
fact.add(
    "$ have $ (on|attached to) it",
    lambda host, worn: InState(replace(host, state=(Status("wearing", other=worn),))),
    thing,
    thing,
)
fact.add(
    "$ is on $", lambda worn, host: InState(replace(worn, state=(Status("attached to", other=host),))), name, thing
)
fact.add(
    "$ (is|get) (enchanted|equipped) (with|by) $",
    lambda host, worn: InState(replace(host, state=(Status("wearing", other=worn),))),
    thing,
    thing,
)
fact.add(
    "$ have $",
    lambda one, text: (
        Holding(
            one.whose or SAME_PLAYER, Zone.BATTLEFIELD, (replace(one, whose=None, kind=replace(one.kind, text=text)),)
        )
        if one.kind and one.whose
        else None
    ),
    thing,
    rules_text,
)
item.add(
    "$ have $",
    lambda one, text: (deed := gained(one, text, "")) and Item(None, replace(deed, all_along=True)),
    thing,
    rules_text,
    penalty=2,
)
_BOTH = "(both of us|we both|both players|each of us|we)"
items.add(
    f"{_BOTH} is [both] (at|on) $ [life] [each]",
    lambda life: tuple(Standing(who, "life", life) for who in (ME, OPP)),
    number,
)
items.add(
    "$ and $ is [both] (at|on) $ [life] [each]",
    lambda one, other, life: tuple(Standing(who, "life", life) for who in (one, other)),
    subject,
    subject,
    number,
)
items.add(
    f"{_BOTH} [both|each] (have|control) $ [out|in play]",
    lambda held: tuple(Holding(who, Zone.BATTLEFIELD, held) for who in (ME, OPP)),
    things,
)
fact.add("$ 's (at|on) $ [life]", lambda who, life: Standing(who, "life", life), subject, number)
items.add(
    "$ have no (blockers|creatures|responses|response)",
    lambda who: (Holding(who, Zone.BATTLEFIELD, ()),),
    subject,
)
items.add(
    "(it|my commander) [have] (die|been cast) $ [before]", lambda count: (Standing(SAME_PLAYER, "tax", count),), times
)
item.add("so do $", lambda who: Item(who, Likewise()), subject)
item.add(
    "$ (draw for [the|my|their] turn|go to [my|their] draw step|untap* and draw)",
    lambda who: Item(who, RunOn(), Timing(steps=(Step.DRAW,), whose=who)),
    subject,
)
action.add(
    "$ $ $",
    lambda cost, walker, how: Activate(replace(walker, ability=AbilityName(start=f"{cost:+}:")), joined(how)),
    _loyalty,
    thing,
    details,
)
fact.add("with $ in [my|the] (graveyard|yard|gy)", lambda held: Holding(SAME_PLAYER, Zone.GRAVEYARD, held), things)
fact.add("who is at $ [life]", lambda life: Standing(OPP, "life", life), number)
items.add(
    "$ (have|control) $ (attacking|that attack|that is attacking)",
    lambda who, held: (Holding(who, Zone.BATTLEFIELD, held), Item(who, Attack(held))) if len(held) == 1 else None,
    subject,
    things,
)
items.add(
    "$ (have|control) $ blocking $",
    lambda who, held, attackers: (Holding(who, Zone.BATTLEFIELD, held), Item(who, Block(attackers, held))),
    subject,
    things,
    things,
)

items.add(
    "$ (block*|fight) each other",
    lambda both: (
        (
            Item(ME, Attack((replace(both[0], count=1, whose=ME),))),
            Item(OPP, Block((), (replace(both[-1], count=1, whose=OPP),))),
        )
        if sum(one.count for one in both) == 2
        else None
    ),
    things,
)
deeds.means(
    "(put|send*|move*|return*) (it|my commander|them|him|her) [back] (in|into|to) the command zone",
    (Answer(word="yes"),),
)
items.add(
    "can $ (put|send|move|return) $ [back] (in|into|to) (the|my) command zone",
    lambda who, commander: (Item(who, Answer(word="yes")), Item(None, Question("fate", commander))),
    subject,
    thing,
)
items.add(
    "(cascade*|cascaded) into $",
    lambda card: (Holding(SAME_PLAYER, Zone.LIBRARY, (card,), on_top=True), Item(SAME_PLAYER, Answer(word="yes"))),
    name,
)

action.add("(animate*|animated|turn* on) $", Activate, thing)
action.means("(block*|blocked) [it|them]", Block((), (IT,)), penalty=4)
items.add(
    "$ $ $ in response (with|using) $ $",
    lambda who, verb, at, card, how: (deed := _used(verb, at, card, how)) and (Item(who, deed, AT_ONCE),),
    subject, effect_verb, party, thing_or_ability, details,
)  # fmt: skip
item.add(
    "$ (is|get) (hit|kill|destroyed|exiled|countered|bounced|targeted) (by|with) $",
    lambda at, card: Item(card.whose or (OPP if at.whose == ME else ME), Use(card, Details(targets=(at,)))),
    thing,
    thing,
)
items.add(
    "(casting|playing|having cast) $",
    lambda cards: tuple(Item(SAME_PLAYER, Play(one, as_spell=False)) for one in cards),
    things,
    penalty=6,
)
fact.add(
    "$ (have|control) $ (on|equipped to|attached to|enchanting) $",
    lambda who, worn, host: InState(
        replace(host, whose=host.whose or who, state=(Status("wearing", other=replace(worn, whose=who)),))
    ),
    subject,
    thing,
    thing,
    penalty=1,
)
item.add(
    "$ (take|is dealt) $ damage from $",
    lambda at, _, card: Item(card.whose or (OPP if at.whose == ME else ME), Use(card, Details(targets=(at,)))),
    thing,
    number,
    spell_name,
)

item.add(
    "can $ (target|enchant|be cast on|be used on) $",
    lambda source, at: Item(source.whose or ME, Use(source, Details(targets=(at,))), asked=True),
    thing_or_ability,
    party,
)
item.add(
    "can $ be (targeted|enchanted|hit) (by|with) $",
    lambda at, source: Item(
        source.whose or (OPP if at.whose == ME else ME), Use(source, Details(targets=(at,))), asked=True
    ),
    thing,
    thing_or_ability,
)
item.add("can $ be activate", lambda what: Item(what.whose or ME, Activate(what), asked=True), thing_or_ability)
item.add("can $ tap for mana", lambda what: Item(what.whose or ME, Activate(what, for_mana=True), asked=True), thing)
items.add(
    "can $ $ $ [(in|on) (one|a|the same) turn|a turn|in a row]",
    lambda who, deed, count: (
        (*[Item(who, deed)] * (count - 1), Item(who, deed, asked=True)) if 0 < count < 10 else None
    ),
    subject,
    action,
    times,
)

_doing: Rule[Play | Activate | Attack | Special] = Rule()
_doing.add("playing $ $", lambda what, how: Play(what, joined(how), as_spell=False), thing, details)
_doing.add("casting $ $", lambda what, how: Play(what, joined(how)), thing, details)
_doing.add("(activating|using|cracking) $ $", lambda what, how: Activate(what, joined(how)), thing_or_ability, details)
_doing.add("tapping $ for mana", lambda what: Activate(what, for_mana=True), thing)
_doing.add("attacking with $", Attack, things)
_doing.add("(turning $ face up|unmorphing $)", lambda what: Special("turn face up", what), thing)
_doer = Rule[Who]().include(player).include(whose).include(subject, penalty=1)
items.add(
    "can $ respond to $ $",
    lambda who, doer, deed: (Item(doer, deed), Item(who, Respond(), asked=True)),
    subject,
    _doer,
    _doing,
)
items.add(
    "$ respond by $",
    lambda who, deed: (Item(who, deed, AT_ONCE),),
    Rule[Who]().include(subject).means("", SAME_PLAYER, 2),
    _doing,
)
