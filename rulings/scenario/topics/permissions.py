"""Asking whether something is allowed: "Can I…?"."""

from engine.abilities import actions
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.game.choices import Topic
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.limits import repeats
from rulings.scenario.phrases import Narrowed, Words, action, deeds, gerund, in_any_tense, items
from rulings.scenario.script import (
    A_CREATURE,
    AT_ONCE,
    IT,
    ME,
    OPP,
    UNTIMED,
    Action,
    Activate,
    Answer,
    Attack,
    Block,
    Deed,
    Details,
    Happening,
    Holding,
    Involved,
    Item,
    Listed,
    Now,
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
from rulings.scenario.story import opponent_of
from rulings.scenario.topics.ability_names import party, thing_or_ability
from rulings.scenario.topics.actions import details, ending, joined, way_as_a_verb
from rulings.scenario.topics.board import times
from rulings.scenario.topics.keyword_verbs import present_keyword
from rulings.scenario.topics.names import name, typed_as
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import player, subject, whose
from rulings.scenario.topics.question_endings import alternative, nothing_new
from rulings.scenario.topics.shorthand import BURIED, ability_of, aimed, in_state, out, user_of
from rulings.scenario.topics.things import no_pronoun, thing, things
from rulings.scenario.topics.timing import optional_timing, timing
from rulings.scenario.topics.using import base_effect, response

Statements = tuple[Statement, ...]
_CAN = "(can|could|may|can not)"
_COSTS = (actions.Sacrifice, actions.Tap, actions.Regenerate)

_can: Rule[Who] = Rule()
for _words in (
    f"{_CAN} $ [even|then|now]",
    "(is|will|would) $ [even] [be] (allowed|able) to",
    "(do|will|would) $ get to",
    "is it (legal|possible|ok|okay|allowed) for $ to",
):
    _can.add(_words, lambda who: who, subject)
_can.means("is it (legal|possible|ok|okay|allowed) to", ME)
_can.add("$ can [not]", lambda who: who, subject, penalty=6)


def _names_one_creature(text: Words, _: str) -> bool:
    """With two, the keyword may be the other's."""
    return len(text.lexicon.mentioned) + text.lexicon.text.count("/") + text.tokens.count("creature") == 1


_can.add(
    "do $ (let*|allow*) $ [to]", lambda _, who: who, Narrowed(present_keyword, _names_one_creature), player, penalty=2
)

_it_can: Rule[tuple[Thing, ...]] = Rule()
for _words in (
    f"{_CAN} $ [even|then|now]",
    "is $ (allowed|able) to",
    "(do|will|would) $ (get|(get|have) (a|the) chance) to",
):
    _it_can.add(_words, lambda named: named, things)
_it_can.add("$ can [not]", lambda named: named, things, penalty=6)

_no_player = Narrowed(
    thing_or_ability, lambda _, one: one.pronoun != "them" and (one.kind is None or bool(one.ability))
)
_asked: Rule[Item] = Rule()
_asked.add("$ $ $", lambda who, when, deed: Item(who, deed, when or Timing()), _can, optional_timing, action)
_asked.add("could $ have $", Item, subject, in_any_tense(action), penalty=1)
_asked.add("$ respond to $", lambda who, what: Item(who, Respond(), Timing(responding_to=what)), _can, thing_or_ability)
_asked.add(
    "$ respond $ $",
    lambda who, when, done: Item(who, done[0], when or AT_ONCE) if len(done) == 1 else None,
    _can,
    maybe(mapped("to $", lambda what: Timing(responding_to=what), thing_or_ability)),
    response,
)
_asked.add(
    f"{_CAN} $ convoke $",
    lambda helpers, card: Item(helpers[0].whose or ME, Play(card, Details(keywords=("convoke",), paid_with=helpers))),
    things,
    thing,
)
_asked.add(
    "$ crew $",
    lambda by, what: Item(by[0].whose or ME, Activate(ability_of(what, "Crew"), Details(paid_with=by))),
    _it_can,
    thing,
)
_asked.add("$ (attack|swing) $", lambda attackers, at: Item(None, Attack(attackers, at)), _it_can, maybe(party))
_asked.add("$ [chump] block $", lambda blockers, at: Item(None, Block(at or (), blockers)), _it_can, maybe(things))
_asked.add(
    "$ be blocked $",
    lambda attackers, blockers: Item(None, Block(attackers, blockers or (A_CREATURE,))),
    _it_can,
    maybe(mapped("by $", lambda blockers: blockers, things)),
)
_asked.add(
    f"{_CAN} $ (target|enchant|be (cast|use) on) $",
    lambda source, at: Item(source.whose or ME, Use(source, aimed(at))),
    _no_player,
    party,
)
_asked.add(
    f"{_CAN} $ be (targeted|enchanted|hit) (by|with) $",
    lambda at, source: Item(user_of(source, at), Use(source, aimed(at))),
    thing,
    thing_or_ability,
)
_asked.add(
    f"{_CAN} $ $ $",
    lambda source, use, how: Item(source.whose or ME, replace(use, what=source, details=joined(use.details, how))),
    _no_player,
    base_effect,
    details,
    penalty=6,
)
_asked.add(
    "do $ return $ from $ (graveyard|yard)",
    lambda source, card, who: Item(
        source.whose or ME, Use(source, aimed(in_state(card, Status("in", word=Zone.GRAVEYARD, other=who))), "return")
    ),
    typed_as(r"return target [^.]*graveyard"),
    thing,
    whose,
)
_asked.add(
    f"{_CAN} $ (tap|use (its|his|her) [tap] ability)",
    lambda what: Item(what.whose or ME, Activate(what)) if what.card else None,
    thing,
    penalty=-3,
)
_asked.add(
    f"({_CAN} $ be (cast|play)|is $ (castable|playable)) from [my|the] (graveyard|yard)",
    lambda card: Item(card.whose or ME, Play(in_state(card, BURIED), as_spell=False)),
    thing,
)
_asked.add(
    "is $ [even] a (legal|valid) target (for|of) $",
    lambda at, source: Item(user_of(source, at), Use(source, aimed(at))),
    party,
    thing_or_ability,
    penalty=2,
)
_asked.add(
    f"{_CAN} $ be (tapped|sacrifice|discard|discarded) (for|to) $",
    lambda paid, card: Item(paid.whose or ME, Activate(card, Details(paid_with=(paid,)))),
    thing,
    name,
)
_asked.add(f"{_CAN} $ be activate", lambda what: Item(what.whose or ME, Activate(what)), thing_or_ability)
_asked.add(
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


items.add("$", _question, _asked, penalty=1)
items.add(
    "$ to (block|chump) [it]",
    lambda item: (
        (item, Item(item.who, Block((), (item.deed.what,)), asked=True)) if isinstance(item.deed, Play) else None
    ),
    _asked,
)
items.add(
    "$ before (it (bounce*|get bounced) [itself]|i (return|bounce) a land)",
    lambda item: (
        (replace(item, when=AT_ONCE, asked=True, any_chance=True),) if isinstance(item.deed, Activate) else None
    ),
    _asked,
    penalty=-3,
)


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


items.add("$ [,] or [on|with] $", _either, _asked, no_pronoun, penalty=2)
items.add(
    "$ and [then] $",
    lambda item, other: (
        (item, Item(item.who, Activate(other), asked=True)) if isinstance(item.deed, Activate | Use) else None
    ),
    _asked,
    Narrowed(thing_or_ability, lambda _, one: one.ability is not None and one.ability.start[:1] in ("+", "-", "0")),
    penalty=-4,
)
items.add("is it (illegal|against the rules) to $", lambda deed: (Item(ME, deed, asked=True, inverted=True),), action)
items.add("$ [,] or $", lambda item, _: _question(item), _asked, nothing_new, penalty=25)
items.add("$ (instead of|rather than) $", lambda item, _: _question(item), _asked, nothing_new, penalty=25)
items.add(
    "$ without paying [for it|the tax|anything]",
    lambda item: (item, Item(None, Question("paid", item.who or ME))) if isinstance(item.deed, Attack) else None,
    _asked,
)
items.add(
    "$ without (paying|spending) any mana",
    lambda item: (
        (Item(None, Question("cost", replace(item.deed.what, whose=item.who), word="free")),)
        if isinstance(item.deed, Play)
        else None
    ),
    _asked,
)
items.add("$ even though $ do not (pay|spend) [any] mana [for it]", lambda item, _: _question(item), _asked, subject)
items.add("$ even though (it|he|she) have $ power", lambda item, _: _question(item), _asked, number, penalty=2)


items.add(
    "$ sacrifice $ $ $",
    lambda who, card, when, how: (Item(who, Activate(card, how), when, asked=True),) if how.targets else None,
    _can,
    thing,
    timing,
    ending,
    penalty=4,
)


def _repeatedly(who: Who, deed: Action, count: int) -> Statements | None:
    return (*[Item(who, deed)] * (count - 1), Item(who, deed, asked=True)) if repeats(count) else None


items.add("$ $ $ [(in|on) (one|a|the same) turn|a turn|in a row]", _repeatedly, _can, action, times)


def _repeatedly_in_response(who: Who, deed: Action, count: int, when: Timing, how: Details | None) -> Statements | None:
    if not isinstance(deed, Activate | Use) or repeats(count) < 2 or not (when.at_once or when.responding_to):
        return None
    last = Item(who, replace(deed, details=joined(deed.details, how)), AT_ONCE, asked=True)
    return Item(who, deed, when), *[Item(who, deed, AT_ONCE)] * (count - 2), last


items.add("$ $ $ $ $", _repeatedly_in_response, _can, action, times, timing, details, penalty=-2)
items.add(
    "$ (put|send|move|return) $ [back] (in|into|to) (the|my) command zone $",
    lambda who, commander, _: (
        Item(who, Answer(word="yes"), implied=True),
        Item(None, Question("goes", commander, zone=Zone.COMMAND)),
    ),
    _can,
    thing,
    maybe(alternative),
)

_chosen: Rule[Thing] = mapped(
    "(get|fetch|find|grab|take|pick|choose|vote for|search (for|up)|tutor [for|up]|go get"
    "|bring back|put in|drop in|make me discard) $",
    lambda card: card,
    thing,
)
_chosen.add("(put|cheat) $ (in|into play|onto the battlefield)", lambda card: card, thing)
_chosen.add("bring $ back", lambda card: card, thing, penalty=4)


def _choosing(who: Who, card: Thing, source: Thing | None) -> Statements:
    first = [Involved(source, who)] if source else []
    return (
        *first,
        Item(who, Answer(word="yes", every_time=True), implied=True),
        Item(who, Answer(card), implied=True),
        Item(None, Question("chosen", card, other=who)),
    )


items.add(
    "$ $ $", _choosing, _can, _chosen, maybe(mapped("(with|off [of]|using|for) $", lambda one: one, thing)), penalty=6
)


items.add(
    "$ (take|grab|get) $ with $",
    lambda who, spell, card: (Item(who, Play(card, aimed(spell)), AT_ONCE, asked=True),),
    _can,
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
items.add("$ respond (to|when) $ $ $", _responding, _can, _doer, gerund(deeds), maybe(response))


def _each_cast(who: Who, cards: tuple[Thing, ...]) -> Statements | None:
    """The place that follows the last card is that of all."""
    place = tuple(one for one in cards[-1].state if one.what == "in")
    *first, last = (Item(who, Play(replace(one, state=one.state or place), as_spell=False)) for one in cards)
    return (*first, replace(last, asked=True)) if first else None


items.add("$ (cast|play) [both] $", _each_cast, _can, things)


def _fed_to_both(who: Who, paid: Thing, one: Thing, other: Thing) -> Statements:
    """A stand-in gets a size, so that the second outlet can't pass for it."""
    paid = replace(paid, kind=replace(paid.kind, size=(2, 2))) if paid.kind == A_CREATURE.kind and paid.kind else paid
    return (
        Item(who, Activate(one, Details(paid_with=(paid,)))),
        Item(who, Activate(other, Details(paid_with=(replace(paid, definite=True),))), AT_ONCE, asked=True),
    )


items.add("$ sacrifice $ to [both] $ and $", _fed_to_both, _can, thing, name, name)
items.add(
    "$ (keep $ (home|back) [instead of attacking]|hold $ back|(choose not to|not) attack with $)",
    lambda who, one: (Item(None, Question("attacks", replace(one, whose=who)), inverted=True),),
    _can,
    thing,
)
items.add(
    "$ (choose not to|not) attack",
    lambda who: (Item(None, Question("attacks", replace(A_CREATURE, whose=who, definite=True)), inverted=True),),
    _can,
)
items.add(
    "$ [choose to] (bring $ back|return $) (with|using) $",
    lambda _, one, word: (Item(None, Question("returns", one, word=word)),),
    _can,
    thing,
    oracle.keyword_name,
)
items.add(
    "$ put in $ $",
    lambda who, card, when: (Now(when.whose, *when.steps[:1]), *_choosing(who, card, None)) if when.whose else None,
    _can,
    thing,
    timing,
)
items.add("(do|will|would) $ put in $", lambda who, card: _choosing(who, card, None), subject, thing, penalty=2)


items.add(
    "$ (put|move) (the|its|those) counters (on|onto|to) $",
    lambda who, at: (
        Involved(at, who),
        Item(who, Answer(word="yes"), implied=True),
        Item(who, Answer(at, topic=Topic.TARGET)),
        Item(None, Question("gets counters", at)),
    ),
    _can,
    thing,
)


def _once_flashed_in(item: Item, when: Timing, who: Who) -> Statements | None:
    """It was flashed in on the turn that is asked about."""
    if not isinstance(item.deed, Activate | Use) or not when.whose:
        return None
    cast = Item(who, Play(replace(item.deed.what, ability=None)))
    return Now(when.whose), cast, replace(item, when=UNTIMED, asked=True)


items.add(
    "$ $ (if|when|after) $ (flash*|flashed) (it|him|her) in",
    _once_flashed_in,
    _asked,
    timing,
    subject,
    penalty=-3,
)
items.add(
    "can $ (use|tap) $ [for mana] to (cast|pay for) $",
    lambda who, source, card: (Item(who, Play(card), asked=True), out(who, (source,))) if card.card else None,
    subject,
    thing,
    name,
    penalty=4,
)


def _besides_attacking(item: Item, both: bool, other: Action) -> Statements | None:
    """ "Can it attack or block?" asks about each, and "…attack and still block?" about the one after the other."""
    if not isinstance(item.deed, Attack) or len(item.deed.attackers) != 1:
        return None
    (one,) = item.deed.attackers
    again = replace(one, definite=True, state=())
    second = (
        Item(None if both else one.whose or ME, Block((), (again,)))
        if isinstance(other, Block)
        else Item(one.whose or ME, Activate(again))
    )
    return replace(item, asked=not both), replace(second, asked=True)


items.add(
    "$ $ $",
    _besides_attacking,
    _asked,
    table({"or": False, "and [still|then]": True}),
    table({"block": Block(), "(ping|use (its|his|her) ability)": Activate(IT)}).means(
        "block (on|during) (their|my opponents|[my] opponent 's) turn", Block(), penalty=-2
    ),
    penalty=-8,
)
_asked.add("$ double block $", lambda blockers, at: Item(None, Block(at or (), blockers)), _it_can, maybe(things))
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
    "$ (through|into|past) $",
    lambda item, card: (
        (item, Item(OPP, Use(card, aimed(item.deed.what)), AT_ONCE), Item(None, Question("resolves", item.deed.what)))
        if isinstance(item.deed, Play)
        else None
    ),
    _asked,
    Narrowed(
        thing,
        lambda text, card: (
            bool(card.card) and text.lexicon.library.printed(card.card).faces[0].text.startswith("Counter target")
        ),
    ),
    penalty=-2,
)
items.add(
    "$ (cast|flash in) $ and (blink|flicker) $",
    lambda who, card, one: (Item(who, Use(card, aimed(one), "blink"), asked=True),),
    _can,
    typed_as(r"exile [^.]*target[^.]*then return"),
    thing,
)
items.add(
    "$ use $ to block $",
    lambda who, blocker, attacker: (Item(who, Block((attacker,), (blocker,)), asked=True),),
    _can,
    thing,
    thing,
)
items.add(
    "$ block after (attacking|it attack)",
    lambda fighters: _besides_attacking(Item(None, Attack(fighters)), True, Block()),
    _it_can,
    penalty=-8,
)
items.add(
    "$ play $ [(off|from) the top] (off [of]|with|using) $",
    lambda who, land, source: (
        Involved(source, who),
        Holding(who, Zone.LIBRARY, (land,), on_top=True),
        Item(who, Play(replace(land, definite=True), as_spell=False), asked=True),
    ),
    _can,
    Narrowed(thing, lambda _, land: not (land.state or land.pronoun or land.definite)),
    typed_as("play lands from the top of your library", name),
    penalty=-4,
)
items.add(
    "can $ attack the [same] turn [that] i $ (it|him|her)",
    lambda card, way: (
        Item(ME, Play(card, Details(keywords=(way,)))),
        Item(ME, Attack((replace(card, definite=True),)), asked=True),
    ),
    thing,
    way_as_a_verb,
)
items.add(
    "$ (send|point|aim) (the|that) damage (to|at) $",
    lambda who, at: (
        Item(who, Answer(at, topic=Topic.TARGET)),
        Item(None, Question("takes", at, word="any")),
    ),
    _can,
    party,
)
items.add(
    "can $ sacrifice itself [to its [own] ability]",
    lambda one: (Item(one.whose or ME, Activate(one, Details(paid_with=(one,))), asked=True),),
    thing,
    penalty=-2,
)
