"""What is done to a card, with nobody named as doing it: "it gets Bolted", "it is sacrificed for mana"."""

from engine.oracle.grammar import mapped, maybe, table
from rulings.scenario.phrases import Narrowed, item, items
from rulings.scenario.script import (
    IT,
    ME,
    OPP,
    SAME_PLAYER,
    Activate,
    Details,
    Item,
    Play,
    Special,
    Thing,
    Use,
)
from rulings.scenario.topics.ability_names import party
from rulings.scenario.topics.actions import details, ending, endings, joined, participle
from rulings.scenario.topics.effect_verbs import by_amount
from rulings.scenario.topics.names import attachment, instant_name, name, spell_name, typed_as
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import player
from rulings.scenario.topics.shorthand import aimed, out, user_of
from rulings.scenario.topics.things import thing, things
from rulings.scenario.topics.using import means

items.add(
    "$ (is|get) hit (by|with) $ (and [then]|then) $",
    lambda at, *cards: tuple(Item(user_of(card, at), Use(card, aimed(at))) for card in cards),
    thing,
    spell_name,
    spell_name,
    penalty=-2,
)
item.add(
    "$ (is|get) $ $",
    lambda at, card, who: Item(who, Use(card, aimed(at))),
    thing,
    spell_name,
    maybe(mapped("by $", lambda who: who, player)),
    penalty=4,
)
items.add(
    "$ [both|all] (is|get) $",
    lambda hit, card: (
        (out(hit[0].whose or SAME_PLAYER, hit), Item(user_of(card, hit[0]), Use(card))) if hit[1:] else None
    ),
    things,
    spell_name,
    penalty=4,
)
item.add(
    "$ [is|get] (hit|kill|destroyed|exiled|countered|bounced|targeted|stolen|pumped|copied|phased out|blinked"
    "|flickered|saved|tapped|returned|reanimated|tucked|shuffled (in|away)) (by|with) $ $",
    lambda at, card, how: Item(card.whose, Use(card, joined(aimed(at), how))),
    thing,
    means,
    maybe(Narrowed(ending, lambda _, how: how.x is not None or bool(how.keywords))),
)
item.add(
    "$ (take|is dealt) $ [damage] from $",
    lambda at, amount, card: Item(user_of(card, at), Use(card, by_amount(amount, at))),
    party,
    number,
    spell_name,
)

item.add(
    "$ (get|have) $ (cast|put) on (it|him|her)", lambda at, card: Item(None, Use(card, aimed(at))), thing, spell_name
)
item.add(
    "$ hit* $",
    lambda card, at: Item(user_of(card, at), Use(card, aimed(at))),
    typed_as(r"\A.*(Instant|Sorcery)"),
    thing,
    penalty=3,
)
item.add("$ hit* a player", lambda card: Item(ME, Use(card, aimed(OPP))), spell_name)
item.add("$ have [a|one] $ on it", lambda at, card: Item(None, Use(card, aimed(at))), thing, instant_name, penalty=3)


def _is_cast(card: Thing, way: str | None, how: Details | None) -> Item | None:
    """With nobody named, it is cast by the opponent of whoever has its target."""
    how = joined(Details(keywords=(way,) if way else ()), how)
    if not card.card or card.definite:
        return None
    caster = user_of(card, how.targets[0]) if how.targets and how.targets[0] != OPP else card.whose or SAME_PLAYER
    return Item(caster, Play(card, how, as_spell=False))


item.add("$ get (cast|play)", lambda card: _is_cast(card, None, None), name, penalty=2)
item.add("$ is (cast|play)", lambda card: _is_cast(card, None, None), name, penalty=5)
item.add(
    "it is cast $",
    lambda how: Item(SAME_PLAYER, Play(IT, how)) if how.x is not None or how.keywords else None,
    endings,
    penalty=2,
)
item.add(
    "$ (is|get) (sacrifice|cracked|tapped) for mana",
    lambda one: Item(one.whose or SAME_PLAYER, Activate(one, for_mana=True)),
    thing,
)
item.add(
    "$ (is|get) $",
    lambda card, verb: Item(card.whose or SAME_PLAYER, Special(verb, card)),
    thing,
    table({"plotted": "plot", "foretold": "foretell"}),
)
item.add("[a] $ (is|get) (cast|play) $", lambda card, how: _is_cast(card, None, how), name, endings, penalty=2)
item.add(
    "$ (is|have been) cast (this turn|earlier)",
    lambda card: Item(SAME_PLAYER, Play(card)),
    typed_as(r"\A.*(Instant|Sorcery)", name),
    penalty=-4,
)
item.add("$ (is|get) $ $", _is_cast, name, participle, details, penalty=2)
item.add(
    "$ (is|get) (turned|flipped) [face] up",
    lambda card: Item(card.whose or SAME_PLAYER, Special("turn face up", card)),
    thing,
)
item.add(
    "$ get (equipped|attached|moved) (to|onto) $",
    lambda card, host: Item(card.whose or host.whose or SAME_PLAYER, Use(card, aimed(host), "attach")),
    attachment,
    thing,
)
item.add(
    "$ (is|get) sacrifice to $",
    lambda one, outlet: Item(
        one.whose or SAME_PLAYER, Activate(one if outlet.pronoun == "itself" else outlet, Details(paid_with=(one,)))
    ),
    thing,
    thing,
)
item.add(
    "$ (is|get) activate $",
    lambda card, how: Item(card.whose or SAME_PLAYER, Activate(card, joined(how))) if card.card else None,
    thing,
    details,
    penalty=2,
)
