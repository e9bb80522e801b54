"""Trigger events of what players do: casting, activating, drawing, discarding, tapping for mana."""

from engine.abilities import conditions, filters, patterns, refs
from engine.abilities.ability import Group, Triggered
from engine.abilities.node import Ability, Condition, Effect, Filter, Pattern
from engine.abilities.patterns import Does, Nth, RevealedAsDrawn
from engine.abilities.terms import Verb, Zone
from engine.oracle.grammar import Rule, flag, list_of, mapped, run_of, table
from engine.oracle.phrases import Noun, ability, any_such, noun, number, paragraph, place
from engine.oracle.topics.conditions import YOUR_TURN
from engine.oracle.topics.events import DOER, THEIR_TURN, about, done_by, happening, plain_event, several_such, together
from engine.oracle.topics.words import ordinal

_LAND = filters.HasType("Land")
_OFF_THE_STACK = (Zone.HAND, Zone.GRAVEYARD, Zone.EXILE, Zone.LIBRARY, Zone.COMMAND)


def as_cast(wanted: Filter) -> Filter:
    """ "A spell from your hand" is on the stack by now."""
    if isinstance(wanted, filters.Or):
        return filters.either(*map(as_cast, wanted.filters))
    return filters.every(
        *(
            filters.CastFrom(part.zone) if isinstance(part, filters.InZone) and part.zone in _OFF_THE_STACK else part
            for part in filters.conjuncts(wanted)
        )
    )


def _casts(what: Filter) -> Pattern | None:
    spell = as_cast(what)
    each = spell.filters if isinstance(spell, filters.Or) else (spell,)
    if any(filters.CARD in filters.conjuncts(one) and filters.SPELL in spell.below for one in each):
        return None  # The "or" belongs inside the description of the spell.
    return Does(Verb.CAST, DOER, spell) if all(Zone.STACK in filters.zones_of(one) for one in each) else None


def _plays(what: Filter) -> Pattern | None:
    """To play a card is to play it as a land or to cast it (701.18b)."""
    parts = filters.conjuncts(what)
    origin = next(
        (part.zone for part in parts if isinstance(part, filters.InZone) and part.zone in _OFF_THE_STACK), None
    )
    plain = filters.every(*(part for part in parts if part != filters.InZone(origin or Zone.OUTSIDE)))
    land: Pattern = Does(Verb.PLAY_LAND, DOER, plain)
    if origin:
        land = patterns.From(land, origin)
    if filters.CARD not in parts:
        return land if filters.PERMANENT in parts else None
    if any(isinstance(part, filters.Is) for part in parts):
        return None  # It is a new object by the time that it has been played.
    return land if _LAND in parts else patterns.any_of(land, Does(Verb.CAST, DOER, as_cast(what)))


def _done_to(verb: str, what: Filter) -> Pattern | None:
    match verb:
        case "cast":
            return _casts(what)
        case "copy":
            return Does(Verb.COPY, DOER, what) if filters.zones_of(what) == {Zone.STACK} else None
        case "cycle":
            return Does(Verb.DISCARD, DOER, what, "cycle")
        case "play":
            return _plays(what)
    return Does(Verb(verb), DOER, what)


def _transitive(verbs: tuple[str, ...], what: Filter) -> Pattern | None:
    each = [_done_to(verb, what) for verb in verbs]
    return None if None in each else patterns.any_of(*(one for one in each if one))


_verb = table(
    {f"{verb}*": verb for verb in ("cast", "create", "cycle", "discard", "mill", "play", "sacrifice", "untap")}
).means("(copy|copies)", "copy")
_verbs = list_of(_verb, "or")
happening.add("$ $", _transitive, _verbs, any_such)
happening.add(
    "$ $",
    lambda verb, many: (one := _done_to(verb, many[1])) and together(one, many[0]),
    _verb,
    several_such,
)


def _taps(what: Filter) -> Pattern | None:
    """Only an untapped permanent can be tapped, and by now it is."""
    untapped = filters.Not(filters.Status("tapped"))
    parts = filters.conjuncts(what)
    return (
        Does(Verb.TAP, DOER, filters.every(*(part for part in parts if part != untapped)))
        if untapped in parts
        else None
    )


about(any_such, "tap* $", _taps)
_elsewhere: Rule[Filter] = mapped(
    "from anywhere other than $",
    lambda where: filters.Not(
        filters.every(filters.CastFrom(where.zone), *[filters.OwnedBy(where.owner)] if where.owner else [])
    ),
    place,
)
happening.add("cast* $ $", lambda what, origin: _casts(filters.every(what, origin)), any_such, _elsewhere, penalty=1)
happening.add(
    "cast* ~ from $",
    lambda where: _casts(filters.every(filters.ITSELF, filters.CastFrom(where.zone))),
    place,
    penalty=1,
)
happening.add("next cast $", _casts, any_such)
happening.add("put* $ onto the battlefield", lambda what: patterns.PutsOnto(DOER, what), any_such)
happening.add(
    "play* a land from $",
    lambda where: (
        None if where.owner else patterns.From(Does(Verb.PLAY_LAND, DOER, filters.permanent("Land")), where.zone)
    ),
    place,
    penalty=1,
)
plain_event.add(
    "the $ $ of a turn is cast",
    lambda nth, spell: patterns.NthOfAll(Does(Verb.CAST, subject=spell.filter), nth),
    ordinal,
    noun,
)
happening.means("kicks a spell", Does(Verb.CAST, DOER, filters.every(filters.SPELL, filters.Paid("kicker"))))
happening.add("turn* $ face up", lambda what: Does(Verb.TURN_FACE_UP, DOER, what), any_such)
happening.means(
    "search* (your|their) library",
    patterns.While(Does(Verb.SEARCH, DOER), conditions.Fits(refs.EVENT_SUBJECT, filters.Is(refs.EVENT_ACTOR))),
)
happening.means("shuffle* (your|their) library", Does(Verb.SHUFFLE, subject=DOER))
happening.means("commit* a crime", Does(Verb.KEYWORD_ACTION, DOER, detail=patterns.CRIME))
happening.add("expend* $", lambda mana: patterns.Expends(DOER, mana), number)
about(any_such, "become* the target of $", lambda what: Does(Verb.TARGET, what, DOER, passive=True))

_DRAW = Does(Verb.DRAW, DOER)
happening.means(
    "draw* a card except the first one (they|you) draw in each of (their|your) draw steps", patterns.ExtraDraw(_DRAW)
)
_nths = list_of(ordinal, "or")


def _nth(happened: Pattern | None, places: tuple[int, ...], when: Condition | None) -> Pattern | None:
    if happened is None:
        return None
    each = [Nth(happened, place) for place in places]
    return patterns.any_of(*(patterns.While(one, when) if when else one for one in each))


_which_turns: Rule[tuple[Condition | None]] = table(
    {
        "(each turn|in a turn|this turn)": (None,),
        "during each of your turns": (YOUR_TURN,),
        "during (their turn|each of their turns)": (THEIR_TURN,),
        "during each opponent's turn": (conditions.During(whose=filters.OPPONENT),),
    }
)
happening.add(
    "cast* (your|their) $ $ $",
    lambda places, spell, turns: _nth(_casts(spell.filter), places, turns[0]),
    _nths,
    noun,
    _which_turns,
)
happening.add("draw* (your|their) $ card $", lambda places, turns: _nth(_DRAW, places, turns[0]), _nths, _which_turns)
_LATER_SPELL = Nth(Does(Verb.CAST, DOER, filters.SPELL), 2, or_later=True)
happening.means("cast* a spell other than (your first spell|the first spell they cast) each turn", _LATER_SPELL)
happening.means(
    "cast a spell during your turn other than your first spell that turn", patterns.While(_LATER_SPELL, YOUR_TURN)
)
happening.means("(is|are) cast", Does(Verb.CAST, subject=DOER))

happening.add("tap* $ for mana", lambda what: Does(Verb.ADD_MANA, DOER, what, "tapped"), any_such)
happening.means("is tapped for mana", Does(Verb.ADD_MANA, None, DOER, "tapped"))


def _caused(cause: Filter, happened: Pattern) -> Pattern | None:
    if filters.zones_of(cause) != {Zone.STACK}:
        return None
    return patterns.qualify(happened, lambda one: patterns.CausedBy(one, cause))


_to_do: Rule[Pattern] = Rule()
_to_do.add("$ to $", lambda who, happened: done_by(who, (happened,)), any_such, happening)
_to_do.add(
    "$ to be put into your graveyard from the battlefield",
    lambda what: patterns.Moves(what, Zone.BATTLEFIELD, Zone.GRAVEYARD, filters.IS_YOU),
    any_such,
)
plain_event.add("$ causes $", _caused, any_such, _to_do)
plain_event.add(
    "$ counters $", lambda cause, what: _caused(cause, Does(Verb.COUNTER, subject=what)), any_such, any_such
)
plain_event.add(
    "$ destroys $", lambda cause, what: _caused(cause, Does(Verb.DESTROY, subject=what)), any_such, any_such
)

_FROM_YOUR_HAND = filters.every(filters.CastFrom(Zone.HAND), filters.OwnedBy(refs.YOU))
happening.add(
    "[each] lose* exactly $ life", lambda size: patterns.Sized(Does(Verb.LOSE_LIFE, DOER), "==", size), number
)
happening.add(
    "play* a land or cast* $ from anywhere other than your hand",
    lambda spell: patterns.any_of(
        *(patterns.From(Does(Verb.PLAY_LAND, DOER, filters.permanent("Land")), zone) for zone in _OFF_THE_STACK[1:]),
        Does(Verb.CAST, DOER, filters.every(spell, filters.Not(_FROM_YOUR_HAND))),
    ),
    any_such,
    penalty=-1,
)


_Reaction = tuple[Noun, Effect]
_on_revealing: Rule[_Reaction] = Rule()
_on_revealing.add("whenever you reveal (a|an) $ this way , $", lambda *both: both, noun, paragraph)


def _first_draws(optional: bool | None, own_turns: bool, reactions: tuple[_Reaction, ...]) -> Ability:
    """603.11"""
    each = []
    for card, effect in reactions:
        drawn: Pattern = RevealedAsDrawn(card.filter, bool(optional))
        each.append(Triggered(patterns.While(drawn, YOUR_TURN) if own_turns else drawn, effect))
    return Group(tuple(each))


ability.add(
    "$ reveal the first card you draw $ [as you draw it] . $",
    _first_draws,
    flag("you may"),
    table({"each turn": False, "on each of your turns": True}),
    run_of(_on_revealing),
)
