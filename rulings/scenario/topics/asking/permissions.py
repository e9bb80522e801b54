"""Asking whether something is allowed: "Can I…?"."""

from engine.abilities import actions
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.oracle.grammar import Rule, mapped, maybe
from rulings.scenario.limits import repeats
from rulings.scenario.phrases import Narrowed, Words, action, in_any_tense, items
from rulings.scenario.script import (
    A_CREATURE,
    AT_ONCE,
    ME,
    UNTIMED,
    Action,
    Activate,
    Attack,
    Block,
    Deed,
    Details,
    Happening,
    Holding,
    Involved,
    Item,
    Play,
    Question,
    Respond,
    Statement,
    Status,
    Thing,
    Timing,
    Use,
    Who,
)
from rulings.scenario.topics.ability_names import party, thing_or_ability
from rulings.scenario.topics.actions import details, ending, joined
from rulings.scenario.topics.asking.tails import nothing_new
from rulings.scenario.topics.attaching import response
from rulings.scenario.topics.board import times
from rulings.scenario.topics.effect_verbs import base_effect
from rulings.scenario.topics.keyword_verbs import present_keyword
from rulings.scenario.topics.names import name, typed_as
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import player, subject, whose
from rulings.scenario.topics.shorthand import BURIED, ability_of, aimed, in_state, out, user_of
from rulings.scenario.topics.things import no_pronoun, thing, things
from rulings.scenario.topics.timing import optional_timing, timing

Statements = tuple[Statement, ...]
_CAN = "(can|could|may|can not)"
_COSTS = (actions.Sacrifice, actions.Tap, actions.Regenerate)

who_can: Rule[Who] = Rule()
for _words in (
    f"{_CAN} $ [even|then|now]",
    "(is|will|would) $ [even] [be] (allowed|able) to",
    "(do|will|would) $ get to",
    "is it (legal|possible|ok|okay|allowed) for $ to",
):
    who_can.add(_words, lambda who: who, subject)
who_can.means("is it (legal|possible|ok|okay|allowed) to", ME)
who_can.add("$ can [not]", lambda who: who, subject, penalty=6)


def _names_one_creature(text: Words, _: str) -> bool:
    """With two, the keyword may be the other's."""
    return len(text.lexicon.mentioned) + text.lexicon.text.count("/") + text.tokens.count("creature") == 1


who_can.add(
    "do $ (let*|allow*) $ [to]", lambda _, who: who, Narrowed(present_keyword, _names_one_creature), player, penalty=2
)

what_can: Rule[tuple[Thing, ...]] = Rule()
for _words in (
    f"{_CAN} $ [even|then|now]",
    "is $ (allowed|able) to",
    "(do|will|would) $ (get|(get|have) (a|the) chance) to",
):
    what_can.add(_words, lambda named: named, things)
what_can.add("$ can [not]", lambda named: named, things, penalty=6)

_no_player = Narrowed(
    thing_or_ability, lambda _, one: one.pronoun != "them" and (one.kind is None or bool(one.ability))
)
permission: Rule[Item] = Rule()
permission.add("$ $ $", lambda who, when, deed: Item(who, deed, when or Timing()), who_can, optional_timing, action)
permission.add("could $ have $", Item, subject, in_any_tense(action), penalty=1)
permission.add(
    "$ respond to $", lambda who, what: Item(who, Respond(), Timing(responding_to=what)), who_can, thing_or_ability
)
permission.add(
    "$ respond $ $",
    lambda who, when, done: Item(who, done[0], when or AT_ONCE) if len(done) == 1 else None,
    who_can,
    maybe(mapped("to $", lambda what: Timing(responding_to=what), thing_or_ability)),
    response,
)
permission.add(
    f"{_CAN} $ convoke $",
    lambda helpers, card: Item(helpers[0].whose or ME, Play(card, Details(keywords=("convoke",), paid_with=helpers))),
    things,
    thing,
)
permission.add(
    "$ crew $",
    lambda by, what: Item(by[0].whose or ME, Activate(ability_of(what, "Crew"), Details(paid_with=by))),
    what_can,
    thing,
)
permission.add("$ (attack|swing) $", lambda attackers, at: Item(None, Attack(attackers, at)), what_can, maybe(party))
permission.add("$ [chump] block $", lambda blockers, at: Item(None, Block(at or (), blockers)), what_can, maybe(things))
permission.add(
    "$ be blocked $",
    lambda attackers, blockers: Item(None, Block(attackers, blockers or (A_CREATURE,))),
    what_can,
    maybe(mapped("by $", lambda blockers: blockers, things)),
)
permission.add(
    f"{_CAN} $ (target|enchant|be (cast|use) on) $",
    lambda source, at: Item(source.whose or ME, Use(source, aimed(at))),
    _no_player,
    party,
)
permission.add(
    f"{_CAN} $ be (targeted|enchanted|hit) (by|with) $",
    lambda at, source: Item(user_of(source, at), Use(source, aimed(at))),
    thing,
    thing_or_ability,
)
permission.add(
    f"{_CAN} $ $ $",
    lambda source, use, how: Item(source.whose or ME, replace(use, what=source, details=joined(use.details, how))),
    _no_player,
    base_effect,
    details,
    penalty=6,
)
permission.add(
    "do $ return $ from $ (graveyard|yard)",
    lambda source, card, who: Item(
        source.whose or ME, Use(source, aimed(in_state(card, Status("in", word=Zone.GRAVEYARD, other=who))), "return")
    ),
    typed_as(r"return target [^.]*graveyard"),
    thing,
    whose,
)
permission.add(
    f"{_CAN} $ (tap|use (its|his|her) [tap] ability)",
    lambda what: Item(what.whose or ME, Activate(what)) if what.card else None,
    thing,
    penalty=-3,
)
permission.add(
    f"({_CAN} $ be (cast|play)|is $ (castable|playable)) from [my|the] (graveyard|yard)",
    lambda card: Item(card.whose or ME, Play(in_state(card, BURIED), as_spell=False)),
    thing,
)
permission.add(
    "is $ [even] a (legal|valid) target (for|of) $",
    lambda at, source: Item(user_of(source, at), Use(source, aimed(at))),
    party,
    thing_or_ability,
    penalty=2,
)
permission.add(
    f"{_CAN} $ be (tapped|sacrifice|discard|discarded) (for|to) $",
    lambda paid, card: Item(paid.whose or ME, Activate(card, Details(paid_with=(paid,)))),
    thing,
    name,
)
permission.add(f"{_CAN} $ be activate", lambda what: Item(what.whose or ME, Activate(what)), thing_or_ability)
permission.add(
    f"({_CAN} $|is $ able to) [be] (tap|tapped) for mana",
    lambda what: Item(what.whose or ME, Activate(what, for_mana=True)),
    thing,
)


def _question(item: Item) -> Statements | None:
    """Of events, only those that may be the cost of an ability."""
    deed = item.deed
    if deed == Block():
        return None  # "Can they take it?" isn't about leaving it unblocked.
    paid = isinstance(deed, Happening) and deed.parties and isinstance(deed.effect, _COSTS)
    return (replace(item, asked=True),) if paid or not isinstance(deed, Happening) else None


items.add("$", _question, permission, penalty=1)


def _either(item: Item, other: Thing) -> Statements | None:
    """ "Can I Doom Blade A or B?" asks about each."""
    match item.deed:
        case Use(Thing(card=card), verb=verb) as deed if verb and card and other.card and not other.whose:
            second: Deed = replace(deed, what=other)  # "…with Shock or Bolt"
        case Play(_, Details(targets=(Thing(),)) as how) | Use(_, Details(targets=(Thing(),)) as how) as deed:
            second = replace(deed, details=replace(how, targets=(other,)))
        case Block(_, (Thing(),)) as deed:
            second = replace(deed, blockers=(other,))
        case Attack((Thing(),)) as deed:
            second = replace(deed, attackers=(other,))
        case Play(_, Details(targets=())) as deed:
            second = replace(deed, what=other)
        case _:
            return None
    if getattr(item.deed, "verb", "") in ("kill", "destroy"):
        return None  # Each would have to be played out on its own.
    return replace(item, asked=True), replace(item, deed=second, asked=True)


items.add("$ [,] or [on|with] $", _either, permission, no_pronoun, penalty=2)
items.add(
    "$ and [then] $",
    lambda item, other: (
        (item, Item(item.who, Activate(other), asked=True)) if isinstance(item.deed, Activate | Use) else None
    ),
    permission,
    Narrowed(thing_or_ability, lambda _, one: one.ability is not None and one.ability.start[:1] in ("+", "-", "0")),
    penalty=-4,
)
items.add("is it (illegal|against the rules) to $", lambda deed: (Item(ME, deed, asked=True, inverted=True),), action)
items.add("$ [,] or $", lambda item, _: _question(item), permission, nothing_new, penalty=25)
items.add("$ (instead of|rather than) $", lambda item, _: _question(item), permission, nothing_new, penalty=25)
items.add(
    "$ without (paying|spending) any mana",
    lambda item: (
        (Item(None, Question("cost", replace(item.deed.what, whose=item.who), word="free")),)
        if isinstance(item.deed, Play)
        else None
    ),
    permission,
)
items.add(
    "$ even though $ do not (pay|spend) [any] mana [for it]", lambda item, _: _question(item), permission, subject
)
items.add("$ even though (it|he|she) have $ power", lambda item, _: _question(item), permission, number, penalty=2)


items.add(
    "$ sacrifice $ $ $",
    lambda who, card, when, how: (Item(who, Activate(card, how), when, asked=True),) if how.targets else None,
    who_can,
    thing,
    timing,
    ending,
    penalty=4,
)


def _repeatedly(who: Who, deed: Action, count: int) -> Statements | None:
    return (*[Item(who, deed)] * (count - 1), Item(who, deed, asked=True)) if repeats(count) else None


items.add("$ $ $ [(in|on) (one|a|the same) turn|a turn|in a row]", _repeatedly, who_can, action, times)


def _each_cast(who: Who, cards: tuple[Thing, ...]) -> Statements | None:
    """The place that follows the last card is that of all."""
    place = tuple(one for one in cards[-1].state if one.what == "in")
    *first, last = (Item(who, Play(replace(one, state=one.state or place), as_spell=False)) for one in cards)
    return (*first, replace(last, asked=True)) if first else None


items.add("$ (cast|play) [both] $", _each_cast, who_can, things)


def _fed_to_both(who: Who, paid: Thing, one: Thing, other: Thing) -> Statements:
    """A stand-in gets a size, so that the second outlet can't pass for it."""
    paid = replace(paid, kind=replace(paid.kind, size=(2, 2))) if paid.kind == A_CREATURE.kind and paid.kind else paid
    return (
        Item(who, Activate(one, Details(paid_with=(paid,)))),
        Item(who, Activate(other, Details(paid_with=(replace(paid, definite=True),))), AT_ONCE, asked=True),
    )


items.add("$ sacrifice $ to [both] $ and $", _fed_to_both, who_can, thing, name, name)
items.add(
    "can $ (use|tap) $ [for mana] to (cast|pay for) $",
    lambda who, source, card: (Item(who, Play(card), asked=True), out(who, (source,))) if card.card else None,
    subject,
    thing,
    name,
    penalty=4,
)
permission.add("$ double block $", lambda blockers, at: Item(None, Block(at or (), blockers)), what_can, maybe(things))
items.add(
    "do $ (let*|allow*) $ [to] $ $",
    lambda card, who, deed, when: (
        (Involved(card, who), Item(who, deed, when or UNTIMED, asked=True))
        if isinstance(deed, Play | Attack | Block)
        else None
    ),
    typed_as(r"\A(?!.*(Instant|Sorcery))(?![\s\S]*(: |When))", name),
    player,
    action,
    optional_timing,
)
items.add(
    "$ (cast|flash in) $ and (blink|flicker) $",
    lambda who, card, one: (Item(who, Use(card, aimed(one), "blink"), asked=True),),
    who_can,
    typed_as(r"exile [^.]*target[^.]*then return"),
    thing,
)
items.add(
    "$ play $ [(off|from) the top] (off [of]|with|using) $",
    lambda who, land, source: (
        Involved(source, who),
        Holding(who, Zone.LIBRARY, (land,), on_top=True),
        Item(who, Play(replace(land, definite=True), as_spell=False), asked=True),
    ),
    who_can,
    Narrowed(thing, lambda _, land: not (land.state or land.pronoun or land.definite)),
    typed_as("play lands from the top of your library", name),
    penalty=-4,
)
items.add(
    "can $ sacrifice itself [to its [own] ability]",
    lambda one: (Item(one.whose or ME, Activate(one, Details(paid_with=(one,))), asked=True),),
    thing,
    penalty=-2,
)
