"""Using a card, as chat tells it: "I kill it with Shock", "opp Bolts it", "I use Mom to save it from Murder"."""

from engine.abilities import actions
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.oracle.grammar import Rule, maybe, table
from rulings.scenario.effects import FIRST
from rulings.scenario.phrases import Likeliest, Narrowed, action, deeds, item, items
from rulings.scenario.script import (
    ANOTHER_PLAYER,
    AT_ONCE,
    IT,
    ME,
    SAME_PLAYER,
    SOUGHT,
    SOURCE,
    AbilityName,
    Activate,
    Answer,
    Details,
    Happening,
    Holding,
    Item,
    Kind,
    Play,
    Question,
    Statement,
    Thing,
    Use,
    Who,
)
from rulings.scenario.stand_ins import is_token
from rulings.scenario.topics.ability_names import ability, party, thing_or_ability
from rulings.scenario.topics.actions import details, ending, joined
from rulings.scenario.topics.effect_verbs import base_effect, by_amount, effect, effect_verb, named_verb
from rulings.scenario.topics.names import aimed_name, attachment, name, spell_name, typed_as
from rulings.scenario.topics.numbers import counter_kind, how_many, number, signed
from rulings.scenario.topics.players import doer, player, whose
from rulings.scenario.topics.shorthand import FROM_HAND, aimed, in_state
from rulings.scenario.topics.things import thing, things


def _with(use: Use, card: Thing, how: Details | None = None) -> Use:
    return replace(use, what=card, details=joined(use.details, how))


# A bare keyword does nothing to a target.
means = Likeliest[Thing]().include(thing)
means.include(Narrowed(ability, lambda _, one: not (one.kind and one.kind == Kind(text=one.kind.text))))
action.add(
    "$ (with|using|via) $ $",
    # In "I bounce it with Pacifism on it" the Aura is only worn.
    lambda use, card, how: None if how == aimed(IT) and use.details.targets else _with(use, card, how),
    effect,
    means,
    details,
    penalty=1,
)
action.add(
    "$ (with|using) $ $", lambda verb, card, how: Use(card, joined(how), verb), effect_verb, thing, details, penalty=3
)
action.add(
    "$ $", lambda use, how: None if use.verb in ("hit", "deal") else _with(use, SOURCE, how), effect, details, penalty=8
)
action.add("redirect* [it] to $", lambda card: Activate(card, aimed(IT)), typed_as("Change a target"))
action.means(
    "([activate] regenerate|activate [the|its] (regeneration|regen))",
    Happening((IT,), actions.Regenerate(FIRST), voluntary=True),
    penalty=3,
)
action.add("(use|fire* off) $ $", lambda what, how: Use(what, joined(how)), thing_or_ability, details)
action.add("(crack*|pop*) $ $", lambda what, how: Use(what, joined(how), "crack"), thing_or_ability, details)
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
action.add(
    "have $ (enter [the battlefield]|come in) $", lambda card, how: Play(card, joined(how), False), thing, details
)
action.add("use $ to equip $", lambda card, host: Use(card, aimed(host), "attach"), attachment, thing)
item.add(
    "$ (enter [the battlefield]|come in|etbs) $",
    lambda card, how: (
        Item(card.whose or SAME_PLAYER, Play(replace(card, whose=None, definite=False), how, as_spell=False))
        if how.targets or how.answers or how.x is not None
        else None
    ),
    thing,
    ending,
)
item.add(
    "$ get $ / $ from $",
    lambda at, power, toughness, card: Item(at.whose or SAME_PLAYER, Use(card, by_amount(power or toughness, at))),
    thing,
    signed,
    signed,
    spell_name,
)
item.add(
    "$ get $ $ counter* from $",
    lambda at, count, _, card: Item(card.whose, Use(card, by_amount(count, at))),
    thing,
    how_many,
    counter_kind,
    Rule[Thing]().include(spell_name).include(Narrowed(thing, lambda _, card: bool(card.card and card.whose))),
)
item.add("$ get $ from $", lambda at, card, who: Item(who, Use(card, aimed(at))), thing, spell_name, player)
action.add(
    "(make|create) $ (with|using|off) $", lambda _, card: Use(card, verb="create"), thing, thing_or_ability, penalty=1
)
action.add(
    "get $ (from|off) $",
    lambda made, card: Use(card, verb="create") if made.kind and is_token(made.kind) else None,
    thing,
    name,
    penalty=3,
)
item.add(
    "$ (triggers|triggered|goes off|went off)",
    lambda card: Item(card.whose, Use(card, verb="trigger")),
    thing,
    penalty=12,
)
action.add(
    "(make|create) a [token] copy of $ (with|using) $", lambda at, card: Use(card, aimed(at)), thing, thing_or_ability
)
action.add("pay $ [life|mana] to $", lambda _, use: use, number, base_effect, penalty=2)
_graveyard_exiler = typed_as("(?i)exile (all cards from )?target (player|opponent)'s graveyard")
action.add(
    "exile $ (graveyard|yard) (with|using) $",
    lambda who, card: Use(card, aimed(who), "exile"),
    whose,
    _graveyard_exiler,
    penalty=-2,
)
item.add(
    "can $ (exile|hit) $ (graveyard|yard)",
    lambda card, who: Item(ME, Use(card, aimed(who), "exile"), asked=True),
    _graveyard_exiler,
    whose,
)
action.add("spin* $", lambda top: Activate(replace(top, ability=AbilityName(about="look"))), thing)
deeds.add(
    "take $",
    lambda card: (Answer(in_state(card, replace(FROM_HAND, other=ANOTHER_PLAYER))),) if card.card else None,
    Narrowed(thing, lambda text, _: text.lexicon.is_printed(r"reveals their hand\. you choose")),
    penalty=1,
)
action.add("(give $ flashback)", lambda card: Use(SOURCE, aimed(card)), thing)


def _put_in(who: Who, put: Thing, card: Thing) -> tuple[Statement, ...]:
    return (Item(who, Use(card, Details(answers=(Answer(word="yes"), Answer(put))))),)


_BY_MEANS_OF = "(with|off [of]|using|via|through)"
_IN = "(in|into play|onto the battlefield|out)"
items.add(f"$ (put|cheat*) ($ {_IN}|in $) {_BY_MEANS_OF} $", _put_in, doer, thing, thing_or_ability)
_puts_in = typed_as("onto the battlefield")
items.add(
    f"$ (enter [the battlefield]|come in|is put {_IN}) (off [of]|via|through|from|with|by) $",
    lambda put, card: (
        Holding(put.whose or SAME_PLAYER, Zone.LIBRARY, (replace(put, whose=None),), on_top=True),
        *_put_in(put.whose or SAME_PLAYER, put, card),
    ),
    thing,
    typed_as(r"the top [^.]*\. (You may p|P)ut [^.]*onto the battlefield"),
    penalty=-1,
)
items.add(
    f"$ (enter [the battlefield]|come in|(is|get) put {_IN}) (off [of]|via|through|from|with|by) $",
    lambda put, card: _put_in(put.whose or SAME_PLAYER, put, card),
    thing,
    _puts_in,
)
items.add(f"$ put (in $|$ {_IN})", lambda card, put: _put_in(SAME_PLAYER, put, card), _puts_in, thing, penalty=-2)
action.add(
    "$ $ [life|card*] (from|off|with) $",
    lambda asks, count, card: Use(card, Details(purpose=Question(asks, word="any"), figure=count)),
    table({"gain": "gains", "draw": "draws"}),
    maybe(how_many),
    name,
)
action.add("have $ $", lambda card, use: _with(use, card), thing, effect, penalty=3)

action.add(
    "prevent (the|that|its) damage (with|using) $",
    lambda card: Use(card, Details(mode_words=("prevent",)), "save"),
    thing,
)
action.add(
    "remove $ from combat (with|using) $", lambda at, card: Use(card, aimed(at), "save"), thing, thing_or_ability
)
deeds.add(
    "exploit* $ with $",
    lambda one, card: (Play(card, Details(answers=(Answer(word="yes"), Answer(one)))),),
    thing,
    name,
)
deeds.add(
    "(fetch*|find*|tutor* [up|for]|search* [up|for]|grab*) $ (with|using|off) $",
    lambda found, card: (Use(card, verb="search"), *(Answer(in_state(one, SOUGHT)) for one in found)),
    things,
    typed_as("(?i)search your library"),
    penalty=-2,
)
items.add(
    "$ (fetch*|find*|tutor* [up|for]|search* [up|for]|grab*) $",
    lambda card, found: (
        Item(card.whose or SAME_PLAYER, Use(card, verb="search")),
        *(Item(card.whose or SAME_PLAYER, Answer(in_state(one, SOUGHT))) for one in found),
    ),
    typed_as("(?i)search your library"),
    things,
)

# A card's name as a verb
action.add(
    "$ [away] $ $", lambda card, at, how: Use(card, joined(aimed(at), how)), named_verb, party, details, penalty=3
)
action.add("$ $ and $", lambda card, one, other: Use(card, aimed(one, other)), named_verb, thing, thing, penalty=9)
action.add(
    "$ $ (with|from|off) $",
    lambda face, at, card: Use(face, aimed(at)) if face.card == card.card else None,  # An Adventure and its card.
    named_verb,
    party,
    name,
)
deeds.add(
    "$ and $ $",
    lambda first, second, at: (Use(first, aimed(at)), Use(second, aimed(at))),
    Narrowed(named_verb, lambda text, card: "target" in text.lexicon.library.printed(card.card).faces[0].text),
    named_verb,
    party,
)
action.add("take $ (with|using) $", lambda at, card: Use(card, aimed(at), "steal"), thing, spell_name)
action.add("$ $", lambda card, how: Play(card, joined(how)), named_verb, details, penalty=5)
action.add("$ $ $", lambda card, at, how: Use(card, joined(aimed(at), how)), aimed_name, party, details, penalty=5)
action.add(
    "$ in $",
    lambda card, put: Activate(
        card, Details(answers=(Answer(word="yes"), Answer(in_state(put, FROM_HAND))), purpose=Question("enters", put))
    ),
    Narrowed(
        name, lambda text, card: bool(card.card) and " put " in text.lexicon.library.printed(card.card).faces[0].text
    ),
    thing,
    penalty=3,
)
deeds.add(
    "make $ (discard|sacrifice) $ with $",
    lambda who, lost, card: (Use(card, aimed(who)),) if lost.pronoun or lost.kind else None,
    player,
    thing,
    thing,
)
