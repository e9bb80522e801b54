"""Chat's verbs for the ways to cast a spell or activate an ability."""

from engine.abilities import actions
from engine.abilities.record import replace
from engine.oracle import phrases as oracle
from engine.oracle.grammar import mapped, maybe, table
from rulings.scenario.effects import FIRST
from rulings.scenario.limits import repeats
from rulings.scenario.phrases import Narrowed, action, deeds, item
from rulings.scenario.script import (
    IN_HAND,
    IT,
    PLAIN,
    SAME_PLAYER,
    SOURCE,
    AbilityName,
    Activate,
    Answer,
    Details,
    Happening,
    Item,
    Kind,
    Play,
    Special,
    Thing,
    Use,
)
from rulings.scenario.topics.ability_names import thing_or_ability
from rulings.scenario.topics.actions import delving, details, ending, endings, joined, way
from rulings.scenario.topics.kinds import kind
from rulings.scenario.topics.loyalty import loyalty
from rulings.scenario.topics.names import ignorable_name, name, typed_as
from rulings.scenario.topics.numbers import how_many, number
from rulings.scenario.topics.shorthand import BURIED, ability_of, in_state
from rulings.scenario.topics.things import named_card, thing, things

action.add(
    "flash* $ back $", lambda what, how: Play(what, joined(Details(keywords=("flashback",)), how)), thing, details
)
action.add(
    "(flash* in|resolve|hard cast|hardcast*|recast*|replay*|summon*) $ $",
    lambda what, how: Play(what, joined(how)),
    thing,
    details,
)
action.add("flash* $ [back] in", Play, thing)
action.add(
    "flash* in $ $",
    lambda what, how: (
        Play(replace(what, kind=replace(what.kind, text=(*what.kind.text, "flash"))), joined(how))
        if what.kind and not what.definite and "flash" not in what.kind.text
        else None
    ),
    thing,
    details,
    penalty=-1,
)
action.add("madness* $", lambda card: Play(card, Details(keywords=("madness",))), thing)
action.add(
    "(pay for $ with life|pay [the] life (for|to cast) $)",
    lambda what: Play(what, Details(answers=(Answer(word="yes", every_time=True),))),
    thing,
)
action.add(
    "pay [the] life for $",
    lambda land: Activate(land) if land.kind and "Search" in " ".join(land.kind.text) else None,
    thing,
    penalty=-1,
)
action.means(
    "([go|make (it|him|her)] monstrous|[activate] monstrosity)",
    Activate(replace(SOURCE, ability=AbilityName(about="monstrosity"))),
    penalty=2,
)
action.add("activate $", lambda how: Activate(IT, how), ending, penalty=3)
action.add("ninjutsu $ in", lambda card: Activate(ability_of(card, "Ninjutsu")), thing)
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
action.add(
    "(sacrifice|discard) $ to (itself|(its|his|her) own [draw|pump|scry|sacrifice|mana] ability) $",
    lambda card, how: Activate(card, joined(Details(paid_with=(card,)), how)),
    thing,
    details,
    penalty=-2,
)
action.means("(ping*|tap to ping|shoot*)", Use(SOURCE), penalty=4)
action.means("sacrifice", Happening((IT,), actions.Sacrifice(FIRST), voluntary=True), penalty=6)
action.add(
    "(sacrifice|crack*|use|tap*|tapped|activate) $ for mana", lambda source: Activate(source, for_mana=True), thing
)
action.add(
    "sacrifice $ for $ [mana]",
    lambda one, _: Happening((one,), actions.Sacrifice(FIRST), voluntary=True),
    thing,
    oracle.color,
)
action.add(
    "(tap*|tapped) $ $",
    lambda card, how: Activate(card, how) if how.targets or how.paid_with else None,
    thing,
    ending,
    penalty=1,
)
action.add(
    "sacrifice $ $",
    lambda card, how: (
        Happening((card,), actions.Sacrifice(FIRST), voluntary=True, or_else=Activate(card, how))
        if how.targets or how.purpose or how.gist or how.answers or how == PLAIN
        else None
    ),
    thing,
    ending,
    penalty=1,
)
action.add(
    "discard $ $",
    lambda card, how: (
        Activate(ability_of(SOURCE, "Discard"), replace(how, targets=(), paid_with=(card,))) if how.purpose else None
    ),
    thing,
    ending,
)
action.add("discard $ to pump $", lambda paid, what: Activate(what, Details(paid_with=paid)), things, thing, penalty=-2)
action.add(
    "discard $ to $", lambda paid, what: Activate(what, Details(paid_with=paid or ())), maybe(things), thing_or_ability
)
action.add(
    "(tap*|tapped|use) $ (for (counters|a counter|a card|damage)"
    "|to (ping|draw [a card]|deal damage|(use|activate) (it|(its|his|her) ability))"
    "|for (its|his|her) [own] [tap] ability)",
    Activate,
    thing,
    penalty=-3,
)
action.add(
    "(tap*|tapped) $ for mana (with|using|via) $",
    lambda paid, what: Activate(what, Details(paid_with=paid), True),
    things,
    name,
)
action.add(
    "convoke $ (with|using|by tapping) $",
    lambda what, by: Play(what, Details(keywords=("convoke",), paid_with=by)),
    thing,
    things,
)
action.add("(animate*|turn* on) $", lambda land: Use(land, verb="animate"), thing)
action.add(
    "(tap*|tapped|use) $ to crew $",
    lambda by, what: Activate(ability_of(what, "Crew"), Details(paid_with=by)),
    things,
    thing,
)
action.add(
    "(tap*|tapped|use) $ (to [help]|for) convoke [on] $",
    lambda by, what: Play(what, Details(keywords=("convoke",), paid_with=by)),
    things,
    thing,
)
_CONVOKED = Thing(kind=Kind(types=("Instant",), text=("convoke",), mana_value=1))
action.add(
    "(tap*|tapped|use) $ (to|for) convoke",
    lambda by: Play(_CONVOKED, Details(keywords=("convoke",), paid_with=by)),
    things,
    penalty=2,
)
action.add(
    "pay $ life (for|to cast) $ $",
    lambda life, what, how: Use(what, joined(Details(life=life), how), "pay"),
    number,
    Narrowed(thing, lambda _, what: what.kind != Kind(marks=("card",))),
    details,
)
_PAYING = Activate(replace(SOURCE, ability=AbilityName(about="pay")))
action.means("pay life", _PAYING, penalty=3)
deeds.add(
    "pay $ life for $ card*",
    lambda life, cards: (_PAYING,) * repeats(life) if life == cards > 0 else None,
    number,
    how_many,
)
action.add(
    "$", lambda start: Activate(ability_of(SOURCE, start)), table({"ninjutsu": "Ninjutsu", "equip": "Equip"}), penalty=3
)
action.add(
    "(pay [the [tax|mana]] (for|to ignore)|ignore*) [the] $",
    lambda card: Special("ignore effect", card),
    ignorable_name,
)
action.add("pay $ (for|to ignore) [the] $", lambda _, card: Special("ignore effect", card), number, ignorable_name)
action.means("(activate|use a ability)", Activate(IT), penalty=7)
action.add(
    "tap* $ for $",
    lambda source, made: Activate(source, Details(gist="create")) if made.plural or "token" in made.marks else None,
    thing,
    kind,
    penalty=4,
)
action.means("crew", Activate(ability_of(SOURCE, "Crew")), penalty=4)
action.add(
    "remove* ((a|one) [+ 1 / + 1|charge] counter|one) $ $",
    lambda card, how: Activate(replace(card or SOURCE, ability=AbilityName(about="remove")), how),
    maybe(mapped("from $", lambda card: card, thing)),
    Narrowed(ending, lambda _, how: bool(how.gist or how.targets)),
    penalty=-2,
)
action.add(
    "sacrifice $ to (bring $ back|return $)",
    lambda paid, card: Activate(replace(card, ability=AbilityName(about="return")), Details(paid_with=paid)),
    things,
    thing,
    penalty=-3,
)
action.add(
    "sacrifice $ (with|using) $",
    lambda paid, outlet: Activate(outlet, Details(paid_with=(paid,))),
    thing,
    typed_as(r"Sacrifice (an?|another) [^.:\n]*:", name),
    penalty=-2,
)
action.add("crew* with $", lambda by: Activate(ability_of(Thing(), "Crew"), Details(paid_with=by)), things)
action.add(
    "use [the] $ (on|of) $ $",
    lambda named, walker, how: Activate(replace(walker, ability=named), how),
    loyalty,
    typed_as(r"\A.*Planeswalker"),
    endings,
    penalty=-3,
)
action.add("use $ $", lambda named, how: Activate(replace(SOURCE, ability=named), joined(how)), loyalty, details)
action.add("tap and sacrifice $ $", lambda card, how: Activate(card, joined(how)), thing, details)
action.add("fetch with $", lambda land: Activate(replace(land, ability=AbilityName(about="search"))), thing)
action.add(
    "pay $ [life|mana] (to|for|into|with) $",
    lambda amount, card: Activate(card, Details(figure=amount)),
    number,
    typed_as(r"Pay \d+ life:"),
)
action.add(
    "ninjutsu $ [in] (off [of]|for|with) $",
    lambda card, by: Activate(ability_of(card, "Ninjutsu"), Details(paid_with=(by,))),
    thing,
    thing,
)


def _from_hand(cards: tuple[Thing, ...]) -> Details:
    return Details(paid_with=tuple(in_state(one, IN_HAND) for one in cards))


action.add("pitch* $ to $", lambda paid, card: Activate(card, _from_hand(paid)), things, typed_as(r"Discard [^.\n]*:"))
action.add(
    "pitch* $ (to|for) $ $",
    lambda paid, card, how: Play(card, joined(Details(keywords=("alternative",)), _from_hand(paid), how)),
    things,
    typed_as(r"(?i)exile .* from your hand( rather than|\.)"),
    details,
)
item.add(
    "$ sacrifice $",
    lambda card, paid: Item(card.whose or SAME_PLAYER, Activate(card, Details(paid_with=paid))),
    typed_as(r"Sacrifice (an?|another) [^.:\n]*:"),
    things,
    penalty=2,
)
item.add(
    "$ (delve*|delved) [away] $",
    lambda card, cards: Item(
        card.whose or SAME_PLAYER,
        Play(card, Details(keywords=("delve",), paid_with=tuple(in_state(one, BURIED) for one in cards))),
    ),
    name,
    things,
)


item.add(
    "$ use [the|its|his|her] $ $",
    lambda walker, named, how: Item(walker.whose or SAME_PLAYER, Activate(replace(walker, ability=named), joined(how))),
    named_card,
    loyalty,
    details,
)
action.add(
    "(exile|delve) [away] $ [card*] (for|to cast|to) $ $",
    lambda count, card, how: Play(card, joined(delving(count), how)),
    number,
    typed_as("Delve"),
    details,
)
action.add(
    "use $ to sacrifice $ $",
    lambda card, paid, how: Activate(card, joined(Details(paid_with=paid), how)),
    thing_or_ability,
    things,
    details,
)
