"""Trigger events: who does what, how often and when."""

from collections.abc import Callable
from dataclasses import replace

from engine.abilities import conditions, filters, patterns, refs
from engine.abilities.node import Condition, Filter, Node, Pattern, Ref, substitute
from engine.abilities.patterns import Begins, Does, Moves
from engine.abilities.terms import ON_BATTLEFIELD, Step, Verb, Zone
from engine.oracle.grammar import Rule, flag, list_of, mapped
from engine.oracle.phrases import adjective, any_such, condition, event, noun, number, player, step_event
from engine.oracle.topics.conditions import YOUR_TURN, steps, timing, whose_turn


class Doer(Filter):
    """Stands for the subject in a `happening`, until the subject is known."""


DOER = Doer()
happening: Rule[Pattern] = Rule()
"""What the subject of a trigger does, with `DOER` for the subject: "dies", "casts a spell"."""
_VERBS: dict[str, Pattern] = {
    "enter* [the battlefield]": patterns.enters(DOER),
    "die*": patterns.dies(DOER),
    "leave* the battlefield": patterns.leaves(DOER),
    "attack*": patterns.attacks(DOER),
    "attack* and (isn't|aren't) blocked": patterns.Unblocked(DOER),
    "block*": Does(Verb.BLOCK, DOER),
    "become* blocked": Does(Verb.BLOCK, subject=DOER),
    "become* tapped": Does(Verb.TAP, subject=DOER),
    "become* untapped": Does(Verb.UNTAP, subject=DOER),
    "(is|are) turned face up": Does(Verb.TURN_FACE_UP, subject=DOER),
    "gain* life": Does(Verb.GAIN_LIFE, DOER),
    "lose* life": Does(Verb.LOSE_LIFE, DOER),
    "draw* a card": Does(Verb.DRAW, DOER),
    "(scry|scries)": Does(Verb.SCRY, DOER),
    "surveil*": Does(Verb.SURVEIL, DOER),
    "(gain or lose|gains or loses) life": patterns.any_of(Does(Verb.GAIN_LIFE, DOER), Does(Verb.LOSE_LIFE, DOER)),
    "lose* the game": Does(Verb.LOSE_GAME, DOER),
    "phase* in": Does(Verb.PHASE_IN, subject=DOER),
    "phase* out": Does(Verb.PHASE_OUT, subject=DOER),
    "transform*": Does(Verb.TRANSFORM, subject=DOER),
    "fight*": Does(Verb.FIGHT, DOER),
}
for _words, _pattern in _VERBS.items():
    happening.means(_words, _pattern)

several_such: Rule[tuple[int, Filter]] = Rule()
"""one or more other creatures, at least two Elves"""
_least = mapped("($ or more|at least $)", lambda least: least, number)
several_such.add(
    "$ $ $",
    lambda least, other, described: (least, filters.every(described.filter, *[filters.OTHER] * bool(other))),
    _least,
    flag("other"),
    noun,
)
several_such.add("$ of your opponents", lambda least: (least, filters.OPPONENT), _least)
any_such.means("one of your opponents", filters.OPPONENT)

_TOGETHER = "together"
"""The `per` of a happening that is plural in its object. It counts once for each subject, unless that is plural too."""


def together(event: Pattern, least: int = 1) -> Pattern:
    return patterns.OneOrMore(event, _TOGETHER, least)


def about(described: Rule[Filter], template: str, build: Callable[[Filter], Pattern | None]) -> None:
    """Add a happening whose object may be "a creature" or "one or more creatures"."""
    happening.add(template, build, described)
    happening.add(template, lambda many: (one := build(many[1])) and together(one, many[0]), several_such)


def with_subject(subject: Filter, happened: Pattern) -> Pattern:
    """ "Their" and "it" later in the event are the subject."""
    is_player = filters.admits_players(subject)
    itself = refs.THIS if subject == filters.ITSELF else refs.Bound(patterns.FIRST_ROLE)
    pronoun = refs.Pronoun(filters.PLAYER) if is_player else refs.Pronoun()

    def swap(node: Node) -> Node | None:
        if node == pronoun and subject != filters.IS_YOU:
            return itself
        return subject if node == DOER else None

    return substitute(patterns.AnyEvent((happened,)), swap).events[0]


def _once_for_each(one: Pattern, subject: Filter) -> Pattern:
    if not isinstance(one, patterns.OneOrMore) or one.per != _TOGETHER:
        return one
    return replace(one, per=next(role for role, wanted in one.roles if wanted == subject))


def done_by(subject: Filter, happenings: tuple[Pattern, ...]) -> Pattern | None:
    """A player's attack is their creatures', and is read apart."""
    each = [one for happened in happenings for one in patterns.alternatives(happened)]
    cores = [patterns.core(one) for one in each]
    if filters.admits_players(subject):
        if any(isinstance(one, Does) and one.verb is Verb.ATTACK and one.actor == DOER for one in cores):
            return None
    elif any(isinstance(one, patterns.Assault) for one in cores):
        return None
    each = [_from_where_it_is(subject, one) for one in each]
    return patterns.any_of(*(with_subject(subject, _once_for_each(one, DOER)) for one in each))


def _from_where_it_is(subject: Filter, one: Pattern) -> Pattern:
    """A permanent that "is put into a graveyard" or "is exiled" comes from the battlefield."""
    is_permanent = filters.zones_of(subject) == ON_BATTLEFIELD or subject == filters.Is(refs.HOST)
    unstated = isinstance(one, Moves) and one.origin is None and one.to is not Zone.BATTLEFIELD and not one.not_from
    return replace(one, origin=Zone.BATTLEFIELD) if isinstance(one, Moves) and unstated and is_permanent else one


def done_by_several(least: int, described: Filter, happenings: tuple[Pattern, ...]) -> Pattern | None:
    each = []
    for happened in patterns.alternatives(patterns.any_of(*happenings)):
        plural_object = isinstance(happened, patterns.OneOrMore)
        single = happened.event if isinstance(happened, patterns.OneOrMore) else happened
        if (pattern := done_by(described, (single,))) is None:
            return None
        core = patterns.core(single)
        aimed = isinstance(core, Does) and core.verb in (Verb.DAMAGE, Verb.ATTACK) and core.actor == DOER
        one_target = isinstance(core, Does) and core.subject is not None and not isinstance(core.subject, filters.Or)
        per_recipient = aimed and one_target and not plural_object
        each.append(patterns.OneOrMore(pattern, "subject" if per_recipient else None, least))
    return patterns.any_of(*each)


_happenings = list_of(happening, "or")
plain_event: Rule[Pattern] = Rule()
"""An event with no timing after it. Topics add theirs here, or to `happening`."""
plain_event.add("$ $", done_by, any_such, _happenings)
plain_event.add(
    "$ $", lambda many, happenings: done_by_several(many[0], many[1], happenings), several_such, _happenings
)
plain_event.add(
    "~ and/or $ $",
    lambda many, happenings: done_by_several(many[0], filters.either(filters.ITSELF, many[1]), happenings),
    several_such,
    _happenings,
)


def _while(happened: Pattern, test: Condition) -> Pattern:
    """In "while it has a counter on it", "it" is the event's subject."""

    def wrap(one: Pattern) -> Pattern:
        if one.roles and not isinstance(one.roles[0][1], Doer):
            return patterns.While(one, with_subject(one.roles[0][1], patterns.Whenever(test)).parts["state"])
        return patterns.While(one, test)

    *others, last = patterns.alternatives(happened)
    if (
        others
        and test == conditions.Fits(refs.THIS, filters.PERMANENT)
        and all(filters.ITSELF in one.below for one in others)
    ):
        return patterns.any_of(*others, wrap(last))  # "Cycle this card or cycle another while ~ is on the battlefield"
    return patterns.qualify(happened, wrap)


def _first_time(happened: Pattern) -> Pattern:
    return patterns.qualify(happened, patterns.FirstTime)


_during: Rule[Condition] = Rule[Condition]().include(timing)
_during.means("during each of your turns", YOUR_TURN)
THEIR_TURN = conditions.During(whose=filters.Is(refs.Bound(patterns.FIRST_ROLE)))
_during.means("during (their turn|each of their turns)", THEIR_TURN, penalty=-1)
event.include(plain_event)
event.add("$ $", _while, plain_event, _during)
event.add("$ while $", _while, plain_event, condition)
event.add(
    "$ while $",
    lambda happened, state: _while(happened, conditions.Fits(refs.Pronoun(), state)),
    plain_event,
    adjective,
    penalty=1,
)
event.add("$ for the first time each turn", _first_time, plain_event)
event.add("$ for the first time $", lambda happened, when: _while(_first_time(happened), when), plain_event, _during)

step_event.add(
    "the beginning of $ $", lambda who, when: Begins(when, None if who == filters.PLAYER else who), whose_turn, steps
)
step_event.add("the beginning of combat on $ turn", lambda who: Begins((Step.BEGINNING_OF_COMBAT,), who), whose_turn)
step_event.means("the beginning of each combat", Begins((Step.BEGINNING_OF_COMBAT,)))
step_event.means("end of combat", Begins((Step.END_OF_COMBAT,)))
step_event.add("[the] end of combat on $ turn", lambda who: Begins((Step.END_OF_COMBAT,), who), whose_turn)


def _step_of(when: tuple[Step, ...], who: Ref) -> Pattern:
    begins = Begins(when, filters.Is(who))
    return patterns.Concerning(begins, who.what) if isinstance(who, refs.ControllerOf) else begins


step_event.add("the beginning of the $ of $", _step_of, steps, player)
step_event.add("the beginning of each of $ $", lambda who, when: Begins(when, who), whose_turn, steps, penalty=1)
