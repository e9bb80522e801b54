"""What follows a noun and says more about it. A clause with no subject is read as though it had one."""

from engine.abilities import actions
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.effects import FIRST
from rulings.scenario.phrases import Narrowed, Reworded, checking, items, several
from rulings.scenario.script import (
    IT,
    ME,
    OPP,
    SAME_PLAYER,
    SOURCE,
    SUBJECT,
    Activate,
    Answer,
    Attack,
    Block,
    Details,
    Happening,
    InState,
    Item,
    Kind,
    Made,
    Pending,
    Play,
    Statement,
    Status,
    Thing,
    Timing,
    Use,
    Who,
)
from rulings.scenario.stand_ins import is_token
from rulings.scenario.story import opponent_of
from rulings.scenario.topics.ability_names import ability, party
from rulings.scenario.topics.actions import details, ending, joined, way
from rulings.scenario.topics.board import zone
from rulings.scenario.topics.events import change, gained, pumped
from rulings.scenario.topics.kinds import keyword_text, kind, merged
from rulings.scenario.topics.names import instant_name, name, spell_name, typed_as
from rulings.scenario.topics.players import player, subject, whose
from rulings.scenario.topics.shorthand import aimed, in_state
from rulings.scenario.topics.things import simple_thing, status, statuses, thing, things
from rulings.scenario.topics.timing import optional_timing

UNSAID = "…"
"""Stands where a subject was left out. Nobody can type it, since it is cleaned to three full stops."""
_PARTICIPLES = {"attacking", "blocked", "blocking", "unblocked", "stolen", "targeted", "exiled", "entering", "coming"}
PREDICATE_OPENERS = _PARTICIPLES | {
    *("attack", "block", "blocks", "swing", "connect", "connects", "hit", "hits", "deal", "fight", "kill", "go"),
    *("is", "get", "have", "take", "die", "enter", "come", "do", "become", "gain", "lose", "can", "taps"),
    *("live", "survive"),
}

thing.means(UNSAID, SUBJECT)


def _told(about: Thing, said: tuple[Statement, ...], when: Timing | None = None) -> Thing | None:
    first = said[0]
    if SUBJECT not in (replace(one, state=()) for one in find(first, Thing)[:2]):
        return None
    if isinstance(first, InState) and not when:
        return in_state(about, *first.thing.state)
    if not isinstance(first, Item) or any(isinstance(one, Item) and one.is_question for one in said):
        return None
    return replace(about, asides=(replace(first, when=when or first.when), *said[1:]))


def _cast_by(card: Thing, who: Who, how: Details | None, when: Timing | None) -> Thing | None:
    is_new = card.kind and (card.kind.size or "Creature" in card.kind.types or is_token(card.kind))
    if is_new and how is None and when == Timing(story="last turn"):
        return in_state(replace(card, whose=who), Status(""))
    if is_new and how is None and not (when and when.story):
        return in_state(replace(card, whose=who), Status("summoning sick"))
    return _told(replace(card, whose=who), (Item(who, Play(SUBJECT, joined(how), as_spell=False)),), when)


def _in_apposition(one: Thing, more: Kind) -> Thing | None:
    """ "Their blocker, a 2/2"."""
    if (
        one.kind is None
        or one.kind.size
        or not (one.whose or one.kind.marks)
        or ("token" in one.kind.marks and not (more.size and one.definite))
    ):
        return None
    return replace(one, kind=merged((one.kind, more)))


def _granted(card: Thing, text: tuple[str, ...]) -> Thing | None:
    if card.kind and card.state:
        return replace(card, kind=merged((card.kind, Kind(text=text))))
    deed = gained(SUBJECT, text, "") if card.card and not card.asides else None
    return deed and _told(card, (Item(None, replace(deed, all_along=True)),))


_predicate = Reworded(items, lambda word: (UNSAID,) if word in PREDICATE_OPENERS else (), back=1)
_participle = Reworded(items, lambda word: (UNSAID,) if word in _PARTICIPLES else (), back=1)
thing.add("$ [,] (that|which) ['s] $ $", _told, simple_thing, _predicate, optional_timing, penalty=2)
thing.add("$ [,] who ['s] $ $", _told, simple_thing, _predicate, optional_timing, penalty=8)
thing.add("$ $", _told, simple_thing, _participle, penalty=3)
thing.add(
    "$ [that|which] $ (cast|play|make|create) $ $", _cast_by, simple_thing, subject, details, optional_timing, penalty=4
)
thing.add(
    "$ [that|which] $ (control|own|have)", lambda one, who: replace(one, whose=who), simple_thing, subject, penalty=3
)
thing.add("$ of (mine|my own)", lambda one: replace(one, whose=ME), simple_thing)
thing.add("$ of (theirs|his|hers)", lambda one: replace(one, whose=OPP), simple_thing)

_SIDE = "(side [of the (board|table|field|battlefield)]|board|field|battlefield)"
place: Rule[Status] = Rule()
place.add(
    "([left] in|from|out of) [the|any|either] $ $",
    lambda who, where: Status("in", word=where, other=who),
    maybe(whose),
    zone,
)
place.add(f"on $ {_SIDE}", lambda who: Status("in", word="battlefield", other=who), whose)
place.means(f"(on the other {_SIDE}|across the table)", Status("in", word="battlefield", other=OPP))
place.add(f"(out|in play) on $ {_SIDE}", lambda who: Status("in", word="battlefield", other=who), whose)
place.include(
    Narrowed(table({"in there": Status("in", word="graveyard")}), lambda text, _: "graveyard" in text.lexicon.text)
)
place.means("in (the|both|all|our) (graveyards|yards)", Status("in", word="graveyard"))
place.means("(out|in play|on [the] (battlefield|field|board|table))", Status("in", word="battlefield"))
place.means("(off|from) the top [of (my|the|their) (library|deck)]", Status("in", word="library"))
place.means("on top [of (my|the|their) (library|deck)]", Status("in", word="library")).means(
    "[from] there", Status("in"), 4
)
place.include(mapped("in $", lambda who: Status("in", other=who), table({"mine": ME, "(theirs|his|hers)": OPP})))
_at_the_end = checking(lambda text, at: [(True, at)] * (at == text.length or text.tokens[at] in (",", "and")), bool)
place.add("in [my] (opponents|(opp|opponent) 's) $", lambda _: Status("in", other=OPP), _at_the_end)
thing.add("$ [that is|which is] $", in_state, simple_thing, place, penalty=2)
thing.add("$ (out|in play) with $", lambda one, state: in_state(one, *state), simple_thing, statuses, penalty=2)
thing.add(
    "$ and $",
    lambda one, text: _granted(one, text) if any(part.what in ("counters", "wearing") for part in one.state) else None,
    simple_thing,
    several(keyword_text),
    penalty=-1,
)
thing.add(
    "$ [that is] cast $",
    lambda card, how: _told(card, (Item(None, Play(SUBJECT, how)),)),
    simple_thing,
    ending,
    penalty=3,
)
_aimed_spell: Rule[Thing] = Rule()
_aimed_spell.add(
    "$ $ (on|at|targeting) $",
    lambda who, card, at: replace(card, whose=who, definite=True, asides=(Item(who, Play(SUBJECT, aimed(at))),)),
    maybe(whose),
    spell_name,
    party,
)
ability.include(_aimed_spell, penalty=1)
thing.add(
    "$ (that|which) is (targeting|aimed at|pointed at) $",
    lambda card, at: _told(card, (Item(card.whose, Play(SUBJECT, aimed(at))),)),
    simple_thing,
    party,
)
thing.add(
    "$ [that] $ (steal|stole|take|(take|gain) control of) [from (them|him|her|me)]",
    lambda one, who: _told(replace(one, whose=opponent_of(who)), (Item(who, Use(SOURCE, aimed(SUBJECT), "steal")),)),
    simple_thing,
    subject,
    penalty=3,
)
_did = table(
    {
        "(pumped|buffed)": "pump",
        "(kill|destroy|destroyed)": "kill",
        "bounced": "bounce",
        "(blinked|flickered)": "blink",
        "reanimated": "reanimate",
        "copied": "copy",
    }
)
_the_thing = Narrowed(simple_thing, lambda _, one: one.definite and one.kind is not None and not one.whose)
thing.add(
    "$ [that] $ $",
    lambda one, who, verb: _told(one, (Item(who, Use(SOURCE, aimed(SUBJECT), verb)),)),
    _the_thing,
    subject,
    _did,
    penalty=3,
)
thing.add(
    "$ [that] $ $ with",
    lambda one, who, deed: _told(one, (Item(who, deed),)),
    _the_thing,
    subject,
    table({"attack": Attack((SUBJECT,)), "(block|blocked)": Block(blockers=(SUBJECT,))}),
    penalty=3,
)
thing.add(
    "$ and $",
    lambda one, state: in_state(one, state) if one.kind and one.kind.text and state.what == "counters" else None,
    simple_thing,
    status,
    penalty=1,
)
thing.add(
    "$ [that] $ (tap|tapped) [for mana]",
    lambda one, who: in_state(replace(one, whose=who), Status("tapped")),
    simple_thing,
    subject,
    penalty=6,
)
thing.add("$ control by $", lambda one, who: replace(one, whose=who), simple_thing, player)
thing.add(
    "$ [that] $ (flash|flashed) back",
    lambda card, who: _told(card, (Item(who, Play(SUBJECT, Details(keywords=("flashback",)))),)),
    simple_thing,
    subject,
)
thing.add(
    "$ [that] $ is casting",
    lambda card, who: _told(card, (Item(who, Play(SUBJECT)), Item(who, Pending(SUBJECT)))),
    simple_thing,
    subject,
)
_paid_for = mapped("$", lambda word: Details(keywords=(word,)), way).means(
    "life", Details(answers=(Answer(word="yes"),))
)
thing.add(
    "$ [that] $ pay $ for",
    lambda card, who, how: _told(card, (Item(who, Play(SUBJECT, how)),)),
    simple_thing,
    subject,
    _paid_for,
)
thing.add("$ with $", _granted, simple_thing, several(keyword_text), penalty=9)


def _all_granted(group: tuple[Thing, ...], text: tuple[str, ...]) -> tuple[Thing, ...] | None:
    each = [
        replace(one, kind=merged((one.kind, Kind(text=text)))) if one.kind else _granted(one, text) for one in group
    ]
    return tuple(one for one in each if one) if all(each) else None


_ALL_OF_THEM = "[,] (both|each|all) [of them]"
_opens_a_list = checking(lambda text, at: [(True, at)] * (not at or text.tokens[at - 1] not in ("and", ",")))
_group: Rule[tuple[Thing, ...]] = Rule()
_group.add("$ $", lambda _, group: group if group[1:] or group[0].count > 1 else None, _opens_a_list, several(thing))
things.add(f"$ {_ALL_OF_THEM} with $", _all_granted, _group, several(keyword_text), penalty=3)
things.add(
    f"$ {_ALL_OF_THEM} [with] $",
    lambda group, state: tuple(in_state(one, *state) for one in group),
    _group,
    statuses,
    penalty=3,
)
thing.add("$ (that|which) have $", _granted, simple_thing, several(keyword_text), penalty=1)
thing.add(
    "$ [that] $ (targeted|hit|is targeting|is trying to (kill|exile|destroy)) with $",
    lambda one, who, card: _told(one, (Item(who, Use(card, aimed(SUBJECT))), Item(who, Pending(card)))),
    simple_thing,
    subject,
    name,
    penalty=1,
)
thing.add(
    "$ [that] $ $",
    lambda one, who, card: _told(one, (Item(who, Use(card, aimed(SUBJECT))),)),
    simple_thing,
    subject,
    Narrowed(instant_name, lambda _, card: card.typed.lower().endswith(("ed", "'d"))),
    penalty=3,
)
thing.add(
    "$ [that] $ (sacrifice|discard|exile|exiled|draw|drew)",
    lambda one, _: one if one.definite else None,
    simple_thing,
    subject,
    penalty=5,
)
thing.add(
    "$ (pumped|buffed) (with|by) $",
    lambda one, card: _told(one, (Item(card.whose or one.whose or SAME_PLAYER, Use(card, aimed(SUBJECT))),)),
    simple_thing,
    typed_as(r"\A.*(Instant|Sorcery)[\s\S]*gets \+"),
    penalty=4,
)
thing.add(
    "$ [that] $ (steal|stole|take|reanimate*|bounce*|return*|bring back|brought back|exile|exiled|pump*|pumped) with $",
    lambda one, who, card: _told(one, (Item(who, Use(card, aimed(SUBJECT))),)),
    simple_thing,
    subject,
    name,
    penalty=1,
)
thing.add(
    "$ [that] $ (get|make|create)",
    lambda one, who: replace(one, whose=who) if one.definite and one.kind and "token" in one.kind.marks else None,
    simple_thing,
    subject,
    penalty=5,
)
thing.add(
    "$ [that] it (target*|targeted|is targeting)",
    lambda one: _told(one, (Item(None, Use(IT, aimed(SUBJECT), "target")),)) if one.kind and one.kind.size else None,
    simple_thing,
    penalty=1,
)
thing.add(
    "$ , (all|both|each) [of them] [a] $",
    lambda group, more: replace(group, kind=merged((group.kind, more))) if group.kind and group.count > 1 else None,
    simple_thing,
    kind,
    penalty=-3,
)
thing.add(
    "$ , (my|their|his|her) commander",
    lambda one: in_state(one, Status("commander")) if one.card else None,
    simple_thing,
    penalty=2,
)
thing.add("$ , a $", _in_apposition, simple_thing, kind, penalty=2)
_before_a_verb = checking(lambda _, at: [(True, at)], PREDICATE_OPENERS.__contains__)
thing.add("$ , a $ , $", lambda one, more, _: _in_apposition(one, more), simple_thing, kind, _before_a_verb)
thing.add(
    "$ , $",
    lambda one, more: (
        (whole := _in_apposition(one, more.kind)) and in_state(whole, *more.state)
        if more.kind and more.kind.size and more.state and not more.definite and one.kind and one.kind.marks
        else None
    ),
    simple_thing,
    simple_thing,
    penalty=-2,
)
thing.add("$ that is [a] $", _in_apposition, simple_thing, kind, penalty=6)
thing.add("$ animated", lambda land: _told(land, (Item(None, Activate(SUBJECT)),)), simple_thing, penalty=2)
ability.add("$ [that is] on the stack", lambda spell: spell, simple_thing, penalty=3)
thing.add(
    "$ (with|that have|which have) $ / $ [until end of turn|this turn]",
    lambda one, power, toughness: (deed := pumped(SUBJECT, power, toughness)) and _told(one, (Item(None, deed),)),
    simple_thing,
    change,
    change,
    penalty=3,
)
thing.add(
    "$ (with|that have|which have) a (regeneration|regenerate|regen) shield [on (it|him|her)|up]",
    lambda one: _told(one, (Item(None, Happening((SUBJECT,), actions.Regenerate(FIRST), all_along=True)),)),
    simple_thing,
)


thing.add(
    "$ with [a] $ [cast] on (it|him|her)",
    lambda one, card: _told(one, (Item(None, Use(card, aimed(SUBJECT))),)),
    simple_thing,
    typed_as(r"\A.*(Instant|Sorcery)[\s\S]*[Tt]arget creature.* (gets|gains) "),
)


def _made_by(made: Thing, card: Thing) -> Thing | None:
    if made.kind is None or made.kind.size not in (None, (0, 0)):
        return None
    return replace(made, kind=replace(made.kind, size=None), definite=True, asides=(Item(made.whose, Made(card)),))


_maker = Narrowed(
    name, lambda text, card: bool(card.card) and "reate " in text.lexicon.library.printed(card.card).faces[0].text
)
thing.add("$ (from|made by|off [of]) $", _made_by, simple_thing, _maker, penalty=1)
thing.add(
    "$ $ ['s] $",
    lambda who, card, sort: (
        _made_by(Thing(kind=sort, whose=who), card)
        if sort.types and ("token" in sort.marks or sort.types == ("Construct",))
        else None
    ),
    maybe(whose),
    _maker,
    kind,
    penalty=2,
)
