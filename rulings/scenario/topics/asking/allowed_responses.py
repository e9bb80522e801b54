"""Asking whether there is time to act: "Can I respond to that?", "Does it use the stack?"."""

from engine.abilities.record import replace
from engine.oracle.grammar import Rule, maybe
from rulings.scenario.limits import repeats
from rulings.scenario.phrases import Narrowed, action, deeds, gerund, items
from rulings.scenario.script import (
    AT_ONCE,
    ME,
    OPP,
    UNTIMED,
    Action,
    Activate,
    Deed,
    Details,
    Happening,
    Item,
    Listed,
    Now,
    Play,
    Question,
    Respond,
    Thing,
    Timing,
    Use,
    Who,
)
from rulings.scenario.story import opponent_of
from rulings.scenario.topics.ability_names import thing_or_ability
from rulings.scenario.topics.actions import details, joined
from rulings.scenario.topics.asking.permissions import Statements, permission, who_can
from rulings.scenario.topics.attaching import response
from rulings.scenario.topics.board import times
from rulings.scenario.topics.names import name, typed_as
from rulings.scenario.topics.players import player, subject, whose
from rulings.scenario.topics.shorthand import aimed
from rulings.scenario.topics.things import thing
from rulings.scenario.topics.timing import timing

items.add(
    "$ before (it (bounce*|get bounced) [itself]|i (return|bounce) a land)",
    lambda item: (
        (replace(item, when=AT_ONCE, asked=True, any_chance=True),) if isinstance(item.deed, Activate) else None
    ),
    permission,
    penalty=-3,
)


def _repeatedly_in_response(who: Who, deed: Action, count: int, when: Timing, how: Details | None) -> Statements | None:
    if not isinstance(deed, Activate | Use) or repeats(count) < 2 or not (when.at_once or when.responding_to):
        return None
    last = Item(who, replace(deed, details=joined(deed.details, how)), AT_ONCE, asked=True)
    return Item(who, deed, when), *[Item(who, deed, AT_ONCE)] * (count - 2), last


items.add("$ $ $ $ $", _repeatedly_in_response, who_can, action, times, timing, details, penalty=-2)


items.add(
    "$ (take|grab|get) $ with $",
    lambda who, spell, card: (Item(who, Play(card, aimed(spell)), AT_ONCE, asked=True),),
    who_can,
    thing,
    typed_as(r"When .* enters, (exile|counter) target .*spell"),
)


def _responding(who: Who, doer: Who, done: tuple[Deed, ...], how: tuple[Deed, ...] | None) -> Statements:
    # A land or a mana ability gives no chance, whatever the response would be.
    stackless = any(getattr(deed, "for_mana", False) or not getattr(deed, "as_spell", True) for deed in done)
    answer = how[0] if how and not stackless and not isinstance(how[0], Happening) else Respond()
    unused = tuple(one.what for one in how or () if isinstance(one, Use) and one.what.card and one != answer)
    held = [Listed(unused, who)] * bool(unused)
    return *held, *(Item(doer, deed) for deed in done), Item(who, answer, AT_ONCE, asked=True)


_doer = Rule[Who]().include(player).include(whose).include(subject, penalty=1)
items.add("$ respond (to|when) $ $ $", _responding, who_can, _doer, gerund(deeds), maybe(response))


def _once_flashed_in(item: Item, when: Timing, who: Who) -> Statements | None:
    """It was flashed in on the turn that is asked about."""
    if not isinstance(item.deed, Activate | Use) or not when.whose:
        return None
    cast = Item(who, Play(replace(item.deed.what, ability=None)))
    return Now(when.whose), cast, replace(item, when=UNTIMED, asked=True)


items.add(
    "$ $ (if|when|after) $ (flash*|flashed) (it|him|her) in",
    _once_flashed_in,
    permission,
    timing,
    subject,
    penalty=-3,
)
items.add(
    "(can $ be countered|is $ counterable) (by|with) $",
    lambda spell, card: (
        Item(card.whose or OPP, Use(card, Details(targets=(spell,), purpose=Question("countered", spell))), asked=True),
    ),
    thing_or_ability,
    name,
)


def _on_the_stack(card: Thing) -> Statements:
    return Item(card.whose or ME, Use(card)), Item(opponent_of(card.whose), Respond(), AT_ONCE, asked=True)


items.add(
    "do $ use the stack",
    _on_the_stack,
    thing_or_ability,
)
items.add("do $ go on the stack", _on_the_stack, typed_as(r"\A(?![\s\S]*(When|At the))", name), penalty=-3)
items.add(
    "$ (through|into|past) $",
    lambda item, card: (
        (item, Item(OPP, Use(card, aimed(item.deed.what)), AT_ONCE), Item(None, Question("resolves", item.deed.what)))
        if isinstance(item.deed, Play)
        else None
    ),
    permission,
    Narrowed(
        thing,
        lambda text, card: (
            bool(card.card) and text.lexicon.library.printed(card.card).faces[0].text.startswith("Counter target")
        ),
    ),
    penalty=-2,
)
