"""Putting an Aura or an Equipment on something, as chat tells it."""

from engine.abilities.node import find
from engine.abilities.record import replace
from engine.oracle.grammar import Rule, mapped, maybe
from rulings.scenario.effects import FLICKER
from rulings.scenario.phrases import Narrowed, action, deeds, gerund, items
from rulings.scenario.script import (
    AT_ONCE,
    IT,
    SOURCE,
    Activate,
    Answer,
    Deed,
    Happening,
    Item,
    Play,
    Status,
    Thing,
    Timing,
    Use,
)
from rulings.scenario.topics.ability_names import party, thing_or_ability
from rulings.scenario.topics.actions import details, joined
from rulings.scenario.topics.events import gained
from rulings.scenario.topics.kinds import rules_text
from rulings.scenario.topics.names import attachment, name, spell_name
from rulings.scenario.topics.players import doer, player
from rulings.scenario.topics.shorthand import ability_of, aimed, in_state
from rulings.scenario.topics.things import thing, things

# Auras and Equipment


def _as_it_is_now(host: Thing) -> Thing:
    """What already wears something isn't cast again, though it is "the one I just cast"."""
    is_new = any(find(one, Play) for one in host.asides)
    return in_state(replace(host, asides=()), Status("summoning sick")) if is_new else host


action.add(
    "(put|stick*|slap*|throw*) $ (on|onto) $", lambda card, host: Use(card, aimed(host), "attach"), attachment, party
)
action.add(
    "put it (on|onto) $",
    lambda host: Use(IT, aimed(host), "attach"),
    Narrowed(thing, lambda text, _: text.lexicon.is_printed(r"(?m)^enchant ")),
    penalty=4,
)
action.add("give $ [a] $", lambda host, card: Use(card, aimed(host), "attach"), thing, spell_name, penalty=1)
action.add("(equip|equipped) $", lambda host: Activate(ability_of(Thing(), "Equip"), aimed(host)), thing, penalty=2)
action.add(
    "(move*|attach*|swap*) $ $ (to|onto|over to) $",
    lambda what, old, to: Use(replace(what, state=what.state + (old or ())), aimed(to), "attach"),
    thing,
    maybe(mapped("from $", lambda host: (Status("attached to", other=_as_it_is_now(host)),), thing)),
    thing,
    penalty=2,
)

# In response
_responding = maybe(mapped("to $", lambda what: Timing(responding_to=what), thing_or_ability))
response: Rule[tuple[Deed, ...]] = Rule()
response.add("with $ $", lambda what, how: (Use(what, joined(how)),), thing_or_ability, details)
response.add("by $", lambda done: done, gerund(deeds))
items.add(
    "$ [try to|want to] (respond|answer*|react*) $ $",
    lambda who, when, done: tuple(Item(who, deed, (when or AT_ONCE)) for deed in done),
    doer,
    _responding,
    response,
)

# With no card named
action.add("give $ $", lambda what, text: gained(what, text, "until end of turn"), thing, rules_text)
action.add("(flicker*|blink*) $", lambda what: Happening((what,), FLICKER), thing, penalty=2)
deeds.means(
    "(put|send*|move*|return*) (it|my commander|them|him|her) [back] (in|into|to) the command zone",
    (Answer(word="yes"),),
)
deeds.add(
    "(put|drop*|cheat*) ((in|down) $|$ (in|into play|onto the battlefield)) [[tapped and] attacking]",
    lambda cards: (Answer(word="yes"), *map(Answer, cards)),
    things,
    penalty=1,
)
action.add("mill $ (with|using) $", lambda who, card: Use(card, aimed(who)), player, spell_name)
action.add(
    "put a card (in|into) [my|their|his|her] hand (with|from|off) $", lambda card: Use(card, verb="set off"), name
)
action.means("pump", Use(SOURCE, aimed(IT), "pump"), penalty=8)
deeds.add(
    "play and crack* $",
    lambda land: (Play(land, as_spell=False), Use(replace(land, definite=True), verb="crack")),
    thing,
)
