"""Hands, graveyards and libraries, as chat tells them."""

from engine.abilities import actions
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.phrases import Narrowed, fact, items
from rulings.scenario.script import (
    ME,
    OPP,
    SAME_PLAYER,
    SOURCE,
    Happening,
    Holding,
    Involved,
    Item,
    Kind,
    Now,
    Play,
    Setting,
    Status,
    Thing,
    Use,
)
from rulings.scenario.stand_ins import ONE_OF_EACH
from rulings.scenario.topics.actions import endings
from rulings.scenario.topics.board import zone
from rulings.scenario.topics.kinds import kind
from rulings.scenario.topics.names import aimed_name, name, spell_name, typed_as
from rulings.scenario.topics.numbers import how_many, number
from rulings.scenario.topics.players import doer, subject, whose
from rulings.scenario.topics.shorthand import FROM_HAND, HAVE, NO_NEWS, aimed, in_state, out
from rulings.scenario.topics.things import thing, things

fact.add(
    "there is no $ in (any|either|the|a) $",
    lambda sort, where: NO_NEWS if sort.types == ("Instant",) else Holding(ME, where, ()),
    kind,
    zone,
)

fact.add(
    f"$ {HAVE} (a empty|no [cards in]|nothing in) [my|their|his|her|the] $ [left]",
    lambda who, where: Holding(who, where, ()),
    doer,
    zone,
)
fact.add("(a empty|no|nothing in) [my|their|his|her|the] $", lambda where: Holding(SAME_PLAYER, where, ()), zone)
fact.add(
    f"$ {HAVE} $ card* left in [my|their|his|her] hand",
    lambda who, count: Holding(who, Zone.HAND, (Thing(kind=Kind(marks=("card",)), count=count),)),
    doer,
    how_many,
)
fact.add(
    "$ card* delve",
    lambda count: Holding(SAME_PLAYER, Zone.GRAVEYARD, (Thing(kind=Kind(marks=("card",)), count=count),)),
    number,
    penalty=-4,
)
things.add("a $ card hand", lambda count: (Thing(kind=Kind(marks=("card",)), count=count, state=(FROM_HAND,)),), number)
fact.add("$ is hellbent", lambda who: Holding(who, Zone.HAND, ()), subject)
fact.means("((theirs|his|hers|mine) is empty|[with] nothing in (theirs|his|hers|mine))", NO_NEWS)
fact.add(
    f"$ {HAVE} $ [left] in [my|their|his|her] $",
    lambda who, count, where: Holding(who, where, (Thing(kind=Kind(marks=("card",)), count=count),)),
    doer,
    number,
    zone,
)
fact.add(
    f"$ {HAVE} $ card* left [in [my|their|his|her] (library|deck)]",
    lambda who, count: Holding(who, Zone.LIBRARY, (Thing(kind=Kind(marks=("card",)), count=count),)),
    doer,
    how_many,
)
fact.add(
    "$ have $ (in (mine|theirs|his|hers)|left)",
    lambda who, count: out(who, (Thing(pronoun="one", count=count, state=(Status("in"),)),)),
    doer,
    number,
)
fact.add("[the] cards in [the] $ is $", lambda where, held: Holding(ME, where, held), zone, things)
fact.add(
    "$ (have|contains) $",
    lambda who, held: out(who, tuple(in_state(one, Status("in")) for one in held)),
    whose,
    things,
    penalty=2,
)
fact.add("[the] $ (have|contains|is) $", lambda where, held: Holding(ME, where, held), zone, things, penalty=1)
fact.add("$ top $ [cards] (is|:) $", lambda who, _, held: Holding(who, Zone.LIBRARY, held, True), whose, number, things)
fact.add("$ top card (is|:) $", lambda who, held: Holding(who, Zone.LIBRARY, held, True), whose, things)
fact.add(
    "$ have $ on top [of [my|their|his|her] (library|deck)]",
    lambda who, held: Holding(who, Zone.LIBRARY, held, True),
    doer,
    things,
)


def _cards(*card_types: str) -> tuple[Thing, ...]:
    return tuple(Thing(kind=Kind(types=(card_type,))) for card_type in card_types)


_ability_word: Rule[Holding] = table({
    "delirium": Holding(SAME_PLAYER, Zone.GRAVEYARD, _cards("Land", "Creature", "Instant", "Sorcery")),
    "threshold": Holding(SAME_PLAYER, Zone.GRAVEYARD, (Thing(kind=Kind(marks=("card",)), count=7),)),
    "metalcraft": out(SAME_PLAYER, (Thing(kind=Kind(types=("Artifact",)), count=3),)),
})  # fmt: skip
fact.add(f"$ {HAVE} $ [on|active|online]", lambda who, held: replace(held, who=who), doer, _ability_word)
fact.add("$ [is] (on|active|online)", lambda held: held, _ability_word)
thing.add(  # "Does Shock kill Etched Champion with metalcraft?" is about its controller's artifacts.
    "$ $ with $",
    lambda who, card, held: replace(card, whose=who or OPP, asides=(replace(held, who=who or OPP),)),
    maybe(whose),
    Narrowed(typed_as(r"\A.*Creature[\s\S]*(Metalcraft|Delirium|Threshold)"), lambda text, _: text.tokens[0] == "do"),
    _ability_word,
    penalty=-5,
)
items.add(
    "$ cast $ with $ $",
    lambda who, card, held, how: (replace(held, who=who), Item(who, Play(card, how))),
    doer,
    name,
    _ability_word,
    endings,
    penalty=-3,
)
_revealed = mapped(
    "$ [off the top|(off|to|for|with) the trigger]", lambda card: None if card.definite or card.pronoun else card, thing
)
fact.add(
    "$ (reveal*|flip*|flip* over) $",
    lambda who, card: Holding(who, Zone.LIBRARY, (card,), True),
    doer,
    _revealed,
    penalty=3,
)
items.add(
    "$ (reveal*|flip*) $ (with|to|off|for) $",
    lambda who, card, by: (Involved(by, who), Holding(who, Zone.LIBRARY, (card,), True), Now(who, Step.UPKEEP)),
    doer,
    thing,
    typed_as("your upkeep, reveal the top", name),
    penalty=-2,
)
items.add(
    "$ (reveal*|flip*) $",
    lambda one, card: (
        (Involved(one), Holding(one.whose or SAME_PLAYER, Zone.LIBRARY, (card,), True))
        if card.card and not card.whose
        else None
    ),
    thing,
    _revealed,
    penalty=3,
)
fact.add(
    "$ (hit*|see*) $",
    lambda who, cards: (
        None if any(one.definite or one.pronoun for one in cards) else Holding(who, Zone.LIBRARY, cards, True)
    ),
    doer,
    Narrowed(things, lambda text, _: text.lexicon.is_printed("the top")),
    penalty=3,
)
fact.add(
    "$ is (at|down to) $ card* in [my|their] $",
    lambda who, count, where: Holding(who, where, (Thing(kind=Kind(marks=("card",)), count=count),)),
    doer,
    how_many,
    zone,
)
items.add(
    "$ mill $",
    lambda _, card: (
        Holding(card.whose, Zone.LIBRARY, (replace(card, whose=None),), True),
        Item(card.whose, Happening((), actions.Mill(1))),
    ),
    doer,
    Narrowed(thing, lambda _, card: bool(card.card and card.whose) and not card.state),
)
items.add(
    "$ mill $ last card",
    lambda _, who: (
        Holding(who, Zone.LIBRARY, (Thing(kind=Kind(marks=("card",))),)),
        Item(who, Happening((), actions.Mill(1))),
    ),
    doer,
    whose,
)
items.add(
    "$ mill $",
    lambda who, cards: (
        Holding(who, Zone.LIBRARY, cards, True),
        Item(who, Happening((), actions.Mill(sum(one.count for one in cards)))),
    ),
    doer,
    Narrowed(
        things, lambda _, cards: all(not one.definite and (one.card or (one.kind and one.kind.types)) for one in cards)
    ),
    penalty=1,
)
items.add(
    "$ $ $ (graveyard|yard) with $ in it",
    lambda who, card, owner, held: (Holding(owner, Zone.GRAVEYARD, held), Item(who, Use(card, aimed(owner)))),
    doer,
    Narrowed(Rule[Thing]().include(aimed_name).include(spell_name), lambda _, card: card.label != "Exile"),
    whose,
    things,
)
items.add(
    "$ (exile|exiles) $ (graveyard|yard) with $ in it",
    lambda who, owner, held: (Holding(owner, Zone.GRAVEYARD, held), Item(who, Use(SOURCE, aimed(owner), "exile"))),
    doer,
    whose,
    things,
)
items.add(
    f"$ [there is|{HAVE}] $ [different] [card] types (in|among [cards in])"
    " [my|their|his|her|the|all|both] (graveyard*|yard*)",
    lambda who, count: (
        (Setting("types unsaid"), Holding(who, Zone.GRAVEYARD, _cards(*ONE_OF_EACH[:count])))
        if count <= len(ONE_OF_EACH)
        else None
    ),
    doer,
    number,
)
items.add(
    "$ (draw|drew|topdeck*) $ [for [the|my] turn]",
    lambda who, card: (
        Holding(who, Zone.LIBRARY, (card,), on_top=True),
        Item(who, Happening((), actions.Draw(), perhaps_told=True)),
    ),
    doer,
    name,
    penalty=3,
)
items.add(
    "$ cast $ with $ (out|in play) $",
    lambda who, card, held, how: (out(who, held), Item(who, Play(card, how))),
    doer,
    name,
    things,
    endings,
    penalty=-6,
)
