"""Using a card, as chat tells it: "I kill it with Shock", "opp Bolts it", "I use Mom to save it from Murder"."""

from dataclasses import replace

from engine.abilities import actions, flow
from engine.abilities.terms import Zone
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.phrases import Narrowed, action, deeds, gerund, inflected, item, items, several
from rulings.scenario.script import (
    AT_ONCE,
    IT,
    PLAIN,
    SAME_PLAYER,
    SOURCE,
    AbilityName,
    Activate,
    Answer,
    Deed,
    Details,
    Happening,
    Holding,
    Item,
    Kind,
    Play,
    Question,
    Status,
    Thing,
    Timing,
    Use,
)
from rulings.scenario.topics.actions import details, ending, joined, way
from rulings.scenario.topics.events import FIRST, gained
from rulings.scenario.topics.players import doer, player
from rulings.scenario.topics.shorthand import ability_of, aimed, in_state, user_of
from rulings.scenario.topics.things import (
    aimed_name,
    attachment,
    counter_kind,
    how_many,
    name,
    number,
    parties,
    party,
    rules_text,
    signed,
    spell_name,
    thing,
    thing_or_ability,
    things,
)

_FLICKER = flow.then(
    actions.Put(FIRST, Zone.EXILE), actions.Put(FIRST, Zone.BATTLEFIELD, actions.Arrival(under_owner=True))
)
_VERBS = """
    counter target kill destroy exile bounce flicker blink reanimate steal ping pump burn shoot remove copy enchant tap
    untap return save protect zap shrink clone regenerate redirect hit eat elk grab nuke blast buff fight drain
"""
_verb = table({verb: verb for verb in _VERBS.split()}).means("(bring|get) back", "return").means("blow up", "destroy")
_verb.means("(get rid of|finish off|take out|deal with)", "kill").means("tap down", "tap").means(
    "take control of", "steal"
)
_named_verb = Narrowed(spell_name, lambda _, card: card.label.lower() not in _VERBS.split())
effect_verb: Rule[str] = Rule[str]().include(_verb).include(inflected(_verb))
_IN_HAND = Status("in", word=Zone.HAND)
_USES = "(use|crack*|pop*|fire* off)"

_effect: Rule[Use] = Rule()
"""What is done, and to what, with the card left open."""
_effect.add("$ $", lambda verb, at: Use(SOURCE, aimed(*at), verb), _verb, parties)
_effect.add("(bring|get|return) $ back", lambda at: Use(SOURCE, aimed(at), "return"), thing)
_effect.add("(tap $ down|finish $ off|blow $ up)", lambda at: Use(SOURCE, aimed(at)), thing)
_effect.add(
    "give $ $",
    lambda at, text: Use(SOURCE, Details(targets=(at,) * (not at.plural), mode_words=text[:1]), "save"),
    thing,
    rules_text,
)
_effect.add("give $ $ / $", lambda at, *_: Use(SOURCE, aimed(at)), thing, signed, signed)
_effect.add("put $ $ [counter*] on $", lambda _, __, at: Use(SOURCE, aimed(at)), how_many, counter_kind, thing)
_effect.add("deal $ [damage] to $", lambda _, at: Use(SOURCE, aimed(at), "deal"), number, party)
_effect.add("make $ (lose|gain|get) $", lambda at, _: Use(SOURCE, aimed(at)), thing, rules_text)
_effect.add("phase* $ out", lambda at: Use(SOURCE, aimed(at), "save"), thing)
_effect.add("$ $ for $", lambda verb, at, _: Use(SOURCE, aimed(at), verb), _verb, party, number)
effect: Rule[Use] = Rule[Use]().include(_effect).include(inflected(_effect))


def _with(use: Use, card: Thing, how: Details | None = None) -> Use:
    return replace(use, what=card, details=joined(use.details, how))


action.add("$ (with|using|via) $ $", _with, effect, thing_or_ability, details, penalty=1)
action.add(
    "$ (with|using) $ $", lambda verb, card, how: Use(card, joined(how), verb), effect_verb, thing, details, penalty=3
)
action.add(
    "$ $", lambda use, how: None if use.verb in ("hit", "deal") else _with(use, SOURCE, how), effect, details, penalty=8
)
action.means("regenerate", Happening((IT,), actions.Regenerate(FIRST), voluntary=True), penalty=3)
action.add(f"{_USES} $ $", lambda what, how: Use(what, joined(how)), thing_or_ability, details)
items.add(
    "$ $ in response (with|using) $ $",
    lambda who, use, card, how: (Item(who, _with(use, card, how), AT_ONCE),),
    doer, effect, thing_or_ability, details,
)  # fmt: skip
item.add(
    "$ [try to|want to|go to] $",
    lambda card, use: Item(card.whose, _with(use, card)) if use.verb not in ("hit", "kill", "fight") else None,
    thing_or_ability,
    effect,
    penalty=3,
)
action.add("have $ (enter [the battlefield]|come in)", lambda card: Play(card, as_spell=False), thing)
item.add(
    "$ (enter [the battlefield]|come in|etbs) $",
    lambda card, how: (
        Item(card.whose or SAME_PLAYER, Play(replace(card, whose=None, definite=False), how, as_spell=False))
        if how.targets
        else None
    ),
    thing,
    ending,
)
item.add(
    "$ get $ / $ from $",
    lambda at, _, __, card: Item(at.whose or SAME_PLAYER, Use(card, aimed(at))),
    thing,
    signed,
    signed,
    spell_name,
)
item.add("$ get $ from $", lambda at, card, who: Item(who, Use(card, aimed(at))), thing, spell_name, player)
action.add("(make|create) $ (with|using|off) $", lambda _, card: Use(card), thing, thing_or_ability)
action.add("(gain|draw) $ [life|card*] (from|off|with) $", lambda _, card: Use(card), maybe(how_many), name)
action.add("have $ $", lambda card, use: _with(use, card), thing, effect, penalty=3)

# A card's name as a verb
action.add("$ $ $", lambda card, at, how: Use(card, joined(aimed(at), how)), _named_verb, party, details, penalty=3)
action.add("$ $", lambda card, how: Play(card, joined(how)), _named_verb, details, penalty=5)
action.add("$ $ $", lambda card, at, how: Use(card, joined(aimed(at), how)), aimed_name, party, details, penalty=5)
action.add(
    "$ in $",
    lambda card, put: Activate(card, Details(answers=(Answer(word="yes"), Answer(in_state(put, _IN_HAND))))),
    name,
    thing,
    penalty=3,
)
item.add("$ (is|get) $", lambda at, card: Item(None, Use(card, aimed(at))), thing, spell_name, penalty=4)
item.add(
    "$ [is|get] (hit|kill|destroyed|exiled|countered|bounced|targeted|stolen|pumped|copied) (by|with) $",
    lambda at, card: Item(card.whose, Use(card, aimed(at))),
    thing,
    thing_or_ability,
)
item.add(
    "$ (take|is dealt) $ [damage] from $",
    lambda at, _, card: Item(user_of(card, at), Use(card, aimed(at))),
    party,
    number,
    spell_name,
)

# Auras and Equipment
action.add(
    "(put|stick*|slap*|throw*) $ (on|onto) $", lambda card, host: Use(card, aimed(host), "attach"), attachment, party
)
action.add("give $ $", lambda host, card: Use(card, aimed(host), "attach"), thing, spell_name, penalty=1)
action.add("(equip|equipped) $", lambda host: Activate(ability_of(Thing(), "Equip"), aimed(host)), thing, penalty=2)
action.add(
    "(move*|attach*|swap*) $ $ (to|onto|over to) $",
    lambda what, old, to: Use(replace(what, state=what.state + (old or ())), aimed(to), "attach"),
    thing,
    maybe(mapped("from $", lambda host: (Status("attached to", other=host),), thing)),
    thing,
    penalty=2,
)

# Ways to cast and activate
action.add(
    "flash* $ back $", lambda what, how: Play(what, joined(Details(keywords=("flashback",)), how)), thing, details
)
action.add(
    "(flash* in|resolve|hard cast|hardcast*|recast*|replay*|summon*) $ $",
    lambda what, how: Play(what, joined(how)),
    thing,
    details,
)
action.add("flash* $ in", Play, thing)
action.add(
    "pitch cast $ $", lambda what, how: Play(what, joined(Details(keywords=("alternative",)), how)), thing, details
)
action.add(
    "(cast|play) $ for $ [cost] $",
    lambda what, word, how: Play(what, joined(Details(keywords=(word,)), how)),
    thing,
    way,
    details,
    penalty=1,
)
action.add(
    "(tap*|tapped) $ (for|to) $", lambda paid, what: Activate(what, Details(paid_with=paid)), things, name, penalty=1
)
action.add("(sacrifice|discard) $ to itself", lambda card: Activate(card, Details(paid_with=(card,))), thing)
action.means("(ping*|tap to ping)", Use(SOURCE), penalty=4)
action.means("sacrifice", Happening((IT,), actions.Sacrifice(FIRST), voluntary=True), penalty=6)
action.add(
    "(sacrifice|crack*|use|tap*|tapped|activate) $ for mana", lambda source: Activate(source, for_mana=True), thing
)
action.add(
    "(tap*|tapped) $ $",
    lambda card, how: Activate(card, how) if how.targets else None,
    thing,
    ending,
    penalty=1,
)
action.add(
    "sacrifice $ $",
    lambda card, how: (
        Happening((card,), actions.Sacrifice(FIRST), voluntary=True, or_else=Activate(card, how))
        if how.targets or how.purpose
        else None
    ),
    thing,
    ending,
    penalty=1,
)
action.add("discard $ to $", lambda paid, what: Activate(what, Details(paid_with=paid or ())), maybe(things), thing)
action.add("(animate*|turn* on) $", Activate, thing)
action.add(
    "(tap*|tapped) $ to crew $",
    lambda by, what: Activate(ability_of(what, "Crew"), Details(paid_with=by)),
    things,
    thing,
)
action.add(
    "(tap*|tapped) $ to convoke $",
    lambda by, what: Play(what, Details(keywords=("convoke",), paid_with=by)),
    things,
    thing,
)
action.add(
    "pay $ life (for|to cast) $",
    lambda life, what: Use(what, Details(life=life), "pay"),
    number,
    thing,
)
action.add(
    "$", lambda start: Activate(ability_of(SOURCE, start)), table({"ninjutsu": "Ninjutsu", "equip": "Equip"}), penalty=3
)

_loyalty: Rule[AbilityName] = mapped("+ $", lambda cost: AbilityName(start=f"+{cost}:"), number)
_loyalty.add("- $", lambda cost: AbilityName(start=f"-{cost}:"), number)
_loyalty.means("(tick* up|uptick*|plus*)", AbilityName(start="+")).means("(ult*|ultimate*)", AbilityName(place=-1))
_loyalty.means("(tick* down|downtick*|minus*)", AbilityName(start="-"))
action.add(
    "$ [' d] $ $",
    lambda named, walker, how: Activate(replace(walker or SOURCE, ability=named), joined(how)),
    _loyalty,
    maybe(thing),
    details,
    penalty=1,
)

# What it is done for
_foiled = maybe(mapped("(from|against) $", lambda threat: threat, thing_or_ability))
_SAVE = "(save|protect|keep|rescue)"
ending.add(
    f"[in order|just] to {_SAVE} $ [alive] $",
    lambda saved, threat: Details(targets=(saved,), against=threat, purpose=Question("survives", saved)),
    thing,
    _foiled,
)
ending.add("to (kill|destroy|finish off) $", lambda at: Details(targets=(at,), purpose=Question("dies", at)), thing)
ending.add(
    "to $",
    lambda use: replace(
        use.details,
        purpose=Question("survives", use.details.targets[0]) if use.verb == "save" and use.details.targets else None,
    ),
    _effect,
    penalty=1,
)
ending.add("to stop $", lambda spell: Details(targets=(spell,), purpose=Question("countered", spell)), thing_or_ability)
ending.add(
    "$",
    lambda use: replace(use.details, mode_words=(use.verb,) * (use.verb in ("destroy", "exile", "counter"))),
    gerund(_effect),
    penalty=2,
)
ending.means("to (gain [the|some] life|draw [a card|cards]|scry|(make|get) a token)", PLAIN)
ending.means("(for free|without paying (its|the) [mana] cost|for its alt cost)", Details(keywords=("alternative",)))
ending.means("(untapped|paying [the] life|and pay [the] life)", Details(answers=(Answer(word="yes"),)))
ending.means("(tapped|without paying [the] [2] life)", Details(answers=(Answer(word="no"),)))
ending.add(
    "(with|using|having|making) $ (on|against|at|fight|hit|bite|targeting) $",
    lambda one, other: None if other == IT else aimed(one, other),
    thing,
    party,
    penalty=1,
)
ending.add(
    "(with|between) $ and $",
    lambda one, other: aimed(one, other) if one.whose and other.whose not in (None, one.whose) else None,
    thing,
    thing,
)
ending.add(
    "[,] all (at|on|targeting) $",
    lambda at: Details(targets=(at,), answers=(Answer(word="no", every_time=True),)),
    party,
)
ending.add(
    "[by] (delving|and delve) [away] $ [cards]",
    lambda count: Details(
        keywords=("delve",),
        paid_with=(Thing(kind=Kind(marks=("card",)), count=count, state=(Status("in", word=Zone.GRAVEYARD),)),),
    ),
    number,
)
ending.add("for $", lambda text: Details(mode_words=text), rules_text, penalty=1)
ending.add(
    "to $ and $",
    lambda use, word: replace(use.details, mode_words=(use.verb, word)),
    _effect,
    table({"draw [a card]": "draw"}),
)
ending.add("for a $", lambda found: Details(answers=(Answer(found),)), name)
action.add(
    "regenerate $ from $",
    lambda saved, threat: Activate(saved, Details(against=threat, purpose=Question("survives", saved))),
    thing,
    thing,
)

# Modes, by what they do
_MODE_WORDS = """
    artifact counter creature damage destroy discard draw enchantment exile graveyard indestructible life nontoken
    planeswalker tap token
"""
_mode_word = table({f"{word}*": word for word in _MODE_WORDS.split()}).means("bounce*", "return")
_mode_word.means("non token", "nontoken").means("double strike", "double strike")
_mode: Rule[str] = Rule[str]().include(_mode_word)
_mode.add("$ [all|a|target] $", lambda first, second: f"{first} {second}", _mode_word, _mode_word)
ending.add(
    "(choosing|picking|with|on|using|for) [the] $ mode*", lambda words: Details(mode_words=words), several(_mode)
)
ending.add("(choosing|picking) [to] $", lambda words: Details(mode_words=words), several(_mode), penalty=3)
ending.add("for $ damage", lambda _: Details(mode_words=("damage",)), number)

# In response
_responding = maybe(mapped("to $", lambda what: Timing(responding_to=what), thing_or_ability))
response: Rule[tuple[Deed, ...]] = Rule()
response.add("with $ $", lambda what, how: (Use(what, joined(how)),), thing_or_ability, details)
response.add("by $", lambda done: done, gerund(deeds))
items.add(
    "$ [try to|want to] respond $ $",
    lambda who, when, done: tuple(Item(who, deed, (when or AT_ONCE)) for deed in done),
    doer,
    _responding,
    response,
)

# With no card named
action.add("give $ $", lambda what, text: gained(what, text, "until end of turn"), thing, rules_text)
action.add("(flicker*|blink*) $", lambda what: Happening((what,), _FLICKER), thing, penalty=2)
deeds.means(
    "(put|send*|move*|return*) (it|my commander|them|him|her) [back] (in|into|to) the command zone",
    (Answer(word="yes"),),
)
deeds.add("put (in|down) $", lambda card: (Answer(word="yes"), Answer(in_state(card, _IN_HAND))), thing)
items.add(
    "$ cascade* into $",
    lambda who, card: (Holding(who, Zone.LIBRARY, (card,), on_top=True), Item(who, Answer(word="yes"))),
    doer,
    name,
)
