"""What can be asked of a player, and of keyword actions."""

from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.oracle.grammar import table
from rulings.scenario.phrases import checking
from rulings.scenario.script import SOMEONE, Kind, Question, Thing
from rulings.scenario.topics.ability_names import ability
from rulings.scenario.topics.asking.figure_predicates import COMPARED, amount, exactly
from rulings.scenario.topics.asking.predicates import (
    ANY,
    TO,
    asking,
    done_to_it,
    goes,
    of_a_player,
    of_a_thing,
    of_either,
    place,
    player_is,
    thing_is,
)
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.things import thing

# Keyword actions and other events

deed = table({
    "(scry|scries)": "scry", "surveil*": "surveil",
    "(search|tutor|fetch) [(my|their|his|her) (library|deck)]": "search",
    "shuffle*": "shuffle", "explore*": "explore", "connive*": "connive", "proliferate*": "proliferate",
    "investigate*": "investigate", "populate": "populate", "venture*": "venture", "amass": "amass",
    "discover": "discover", "learn": "learn",
    "(transform*|flip)": "transform", "phase* out": "phase out", "phase* in": "phase in", "fight": "fight",
    "regenerate*": "regenerate", "(get|take) ((a|the|another) [extra]|(my|their) extra) turn": "take an extra turn",
    "(become|be) the monarch": "become the monarch", "(get|make) (a|the) copy": "copy a spell",
})  # fmt: skip
of_either.add("$", lambda word: Question("does", word=word), deed, penalty=-1)
of_either.add(
    "$ $",
    lambda word, count: Question("does", word=word, amount=count),
    table({"scry": "scry", "surveil": "surveil"}),
    number,
)
thing_is.means("(transformed|flipped)", Question("does", word="transform"))
done_to_it.means("regenerated", Question("does", word="regenerate"))

# Players

asking(of_a_player, {
    "(lose [the game]|die|deck [out|myself|themselves])": "loses", "win [the game]": "wins",
    "(survive|live|stay alive)": "survives", "get (anything|something) [back|in hand]": "happens",
    "pay [anything|extra|more|the tax|[any] mana]": "paid", "lose (anything|something) [else]": "happens",
})  # fmt: skip
_not_a_state = checking(lambda text, at: [(True, at)] * (text.tokens[at] != "unblocked"), bool)
of_a_player.add("make it $", lambda _: Question("survives"), _not_a_state)
asking(player_is, {"(dead|out|toast|done)": "loses", "(alive|safe|fine|ok|okay|in the game)": "survives"})
of_a_player.add("be $", lambda asked: asked, player_is)
of_a_player.add(
    "(go [down|up] to|drop to|end [up] (at|on)|stay (at|on)) $ [life]", lambda at: Question("life", amount=at), number
)
of_a_player.add(f"have {COMPARED} $ life", lambda _: Question("life"), number)
of_a_player.add("go (above|over|below|past) $ [life]", lambda _: Question("life"), number)
of_a_player.add(
    "get $ (trigger*|ping*|etb*)", lambda count: Question("triggered", amount=exactly(count)), amount, penalty=-2
)
of_a_player.add(
    "[get] $", lambda what: Question("triggers", what) if what.card or what.kind or what.pronoun else None, ability
)
of_a_player.add("get the $", lambda what: Question("triggers", what) if what.kind else None, ability)
of_a_player.add(
    "get $",
    lambda what: Question("triggered") if what.ability and what.ability.kind == "trigger" else None,
    ability,
    penalty=3,
)
_with_an_object = table({
    "keep": Question("keeps"), "get back": Question("back"), "sacrifice": Question("sacrificed"),
    "lose": Question("gone"), "(kill|destroy)": Question("dies"), "discard": goes(Zone.GRAVEYARD),
    "exile": goes(Zone.EXILE), "(control|keep control of)": Question("controller"),
})  # fmt: skip
of_a_player.add("$ $", lambda asked, what: replace(asked, about=what), _with_an_object, thing, penalty=1)
of_a_player.add(
    "shuffle $ (in|away|back|into [my|their|his|her] (library|deck))",
    lambda what: replace(goes(Zone.LIBRARY), about=what),
    thing,
)
of_a_player.means("(spend|use|have|keep) (the|that|my|their) [floating] mana", Question("mana", word=ANY), penalty=-1)
of_a_player.add("get $ (in|into) [my|their|his|her] hand", lambda what: replace(goes(Zone.HAND), about=what), thing)
of_a_player.means(
    "sacrifice half [of] (my|their|his|her) (permanents|creatures|lands)", Question("sacrifices", word=ANY)
)
of_a_player.add(
    "keep (the|my|their) $ [experience] counters",
    lambda _: Question("has counters", word="experience"),
    checking(lambda text, at: [(True, at)] * ("experience" in text.lexicon.text)),
    penalty=-1,
)
of_a_player.means("keep (anything|something|any [creatures|permanents])", Question("left"))
of_a_player.means("discard (my|their|his|her) [whole] hand", Question("discards", word=ANY))
of_a_player.means(
    "(reveal [(a|the|my|their|his|her) ([top] card|hand)]|flip [over] (the|my|their) top card)",
    Question("does", word="reveal"),
    penalty=-1,
)
of_a_thing.means("(shuffle|get shuffled) (back [in]|in|away)", goes(Zone.LIBRARY))
of_a_player.means("attack", Question("attacks", Thing(kind=Kind(types=("Creature",)), definite=True)), penalty=3)
of_a_player.add("attack with $", lambda one: Question("attacks", one), thing, penalty=3)
of_a_thing.means("attack [him|her|them|me]", Question("attacks"), penalty=3)
of_a_player.add("get $ back [(in|to|into) [my|their|his|her] hand]", lambda what: Question("back", what), thing)
of_a_player.add(
    f"(return|put|send|bounce) $ [back] {TO} $", lambda what, zone: replace(goes(zone), about=what), thing, place
)
of_a_player.means(
    "((get rid of|bin) one [of them]|(get rid of|lose|sacrifice) one [of them] to the legend rule)", Question("left")
)
of_a_player.means(
    "keep both [of them|copies|the (real one|original) and the (copy|token)]", Question("left"), penalty=3
)
of_a_player.means("get (a|the|another) [extra|additional|second] (combat [phase]|one)", Question("combats"), penalty=-1)
of_a_player.add(
    "get $ [extra|additional|more] (combats|combat phases)", lambda _: Question("combats", either=True), number
)
of_a_thing.means("attack again", Question("combats"), penalty=-1)
of_a_thing.means("(get|give) (me|them|him|her) (a|another) [extra|additional] combat [phase]", Question("combats"))
of_a_player.add(
    "get $", lambda what: Question("gets", what) if what.kind in (None, SOMEONE) else None, thing, penalty=3
)
of_a_player.add("get $", lambda what: Question("gets", what) if what.kind and what.definite else None, thing, penalty=8)
# The summary of what changed answers these.
of_a_player.means("(take|reveal|flip|look at|see|pick|choose) (a|any|the|the top) card*", Question("happens"))
of_a_player.add(
    "(reanimate|steal|tap) $",
    lambda _: Question("happens"),
    thing,
    penalty=2,
)
