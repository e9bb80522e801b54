"""Trigger events."""

from engine.abilities import filters, patterns, refs
from engine.abilities.node import Filter, Pattern, substitute
from engine.abilities.patterns import Begins, Does, Moves
from engine.abilities.terms import Step, Verb, Zone
from engine.oracle.grammar import Rule, flag, list_of, mapped, maybe, table
from engine.oracle.phrases import any_such, condition, event, noun, number, step_event, whose
from engine.oracle.topics.conditions import steps, timing, whose_turn
from engine.oracle.topics.nouns import head
from engine.oracle.topics.replacements import damage_kind
from engine.oracle.topics.words import ordinal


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
    "attacks and isn't blocked": patterns.Unblocked(DOER),
    "block*": Does(Verb.BLOCK, DOER),
    "become* blocked": Does(Verb.BLOCK, subject=DOER),
    "become* tapped": Does(Verb.TAP, subject=DOER),
    "become* untapped": Does(Verb.UNTAP, subject=DOER),
    "is turned face up": Does(Verb.TURN_FACE_UP, subject=DOER),
    "gain* life": Does(Verb.GAIN_LIFE, DOER),
    "lose* life": Does(Verb.LOSE_LIFE, DOER),
    "draw* a card": Does(Verb.DRAW, DOER),
    "(scry|scries)": Does(Verb.SCRY, DOER),
    "surveil*": Does(Verb.SURVEIL, DOER),
}
for _words, _pattern in _VERBS.items():
    happening.means(_words, _pattern)

_owner: Rule[Filter] = mapped("$", lambda who: who.filter if isinstance(who, refs.All) else filters.Is(who), whose)
_owner.means("a", filters.PLAYER)
_origin = table({"from the battlefield": Zone.BATTLEFIELD, "from anywhere": Zone.OUTSIDE})
happening.add(
    "(is|are) put into $ graveyard $",
    lambda owner, origin: Moves(
        DOER, None if origin is Zone.OUTSIDE else origin, Zone.GRAVEYARD, None if owner == filters.PLAYER else owner
    ),
    _owner,
    _origin,
)
happening.add("attack* $", lambda whom: Does(Verb.ATTACK, DOER, whom), any_such)
happening.add("attacks $ and isn't blocked", lambda whom: patterns.Unblocked(DOER, whom), any_such)
happening.add("blocks $", lambda whom: Does(Verb.BLOCK, DOER, whom), any_such)
happening.add("becomes blocked by $", lambda whom: Does(Verb.BLOCK, whom, DOER, passive=True), any_such)
happening.add("becomes the target of $", lambda what: Does(Verb.TARGET, what, DOER, passive=True), any_such)
happening.add(
    "deal* $ damage $",
    lambda kind, to: Does(Verb.DAMAGE, DOER, to, kind),
    damage_kind,
    maybe(mapped("to $", lambda test: test, any_such)),
)
happening.add("(is|are) dealt $ damage", lambda kind: Does(Verb.DAMAGE, None, DOER, kind), damage_kind)
_TRANSITIVE = {"cast*": Verb.CAST, "discard*": Verb.DISCARD, "sacrifice*": Verb.SACRIFICE}
happening.add(
    "$ $",
    lambda verb, what: (
        None if verb is Verb.CAST and filters.zones_of(what).isdisjoint({Zone.STACK}) else Does(verb, DOER, what)
    ),
    table(_TRANSITIVE),
    any_such,
)
happening.add("cycle* $", lambda what: Does(Verb.DISCARD, DOER, what, "cycle"), any_such)
happening.add(
    "play* $",
    lambda what: Does(Verb.PLAY_LAND, DOER, what) if filters.HasType("Land") in filters.conjuncts(what) else None,
    any_such,
)
happening.add(
    "cast* (your|their) $ $ each turn",
    lambda nth, spell: patterns.Nth(Does(Verb.CAST, DOER, spell.filter), nth),
    ordinal,
    head,
)
happening.add("draw* (your|their) $ card each turn", lambda nth: patterns.Nth(Does(Verb.DRAW, DOER), nth), ordinal)


def done_by(subject: Filter, happenings: tuple[Pattern, ...]) -> Pattern | None:
    """A player's attack is their creatures', and is read apart."""
    if filters.admits_players(subject) and any(isinstance(one, Does) and one.verb is Verb.ATTACK for one in happenings):
        return None
    each = tuple(substitute(one, lambda node: subject if node == DOER else None) for one in happenings)
    return each[0] if len(each) == 1 else patterns.AnyEvent(each)


def _several(least: int, other: bool | None, described: Filter, happened: Pattern) -> Pattern | None:
    pattern = done_by(filters.every(described, *[filters.OTHER] * bool(other)), (happened,))
    per_recipient = (
        isinstance(happened, Does)
        and happened.verb is Verb.DAMAGE
        and happened.actor == DOER
        and happened.subject is not None
    )
    return pattern and patterns.OneOrMore(pattern, "subject" if per_recipient else None, least)


plain_event: Rule[Pattern] = Rule()
"""An event with no timing after it. Topics add theirs here, or to `happening`."""
plain_event.add("$ $", done_by, any_such, list_of(happening, "or"))
plain_event.add(
    "$ or more $ $ $",
    lambda least, other, described, happened: _several(least, other, described.filter, happened),
    number,
    flag("other"),
    noun,
    happening,
)
plain_event.means("you attack", patterns.OneOrMore(patterns.attacks(filters.every(filters.CREATURE, filters.YOURS))))
event.include(plain_event)
event.add("$ $", patterns.While, plain_event, timing)
event.add("$ while $", patterns.While, plain_event, condition)

step_event.add(
    "the beginning of $ $", lambda who, when: Begins(when, None if who == filters.PLAYER else who), whose_turn, steps
)
step_event.add("the beginning of combat on $ turn", lambda who: Begins((Step.BEGINNING_OF_COMBAT,), who), whose_turn)
step_event.means("the beginning of each combat", Begins((Step.BEGINNING_OF_COMBAT,)))
step_event.means("end of combat", Begins((Step.END_OF_COMBAT,)))
