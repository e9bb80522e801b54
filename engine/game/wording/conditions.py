"""Why a condition is false, in plain words."""

from engine.abilities import amounts, conditions, filters, patterns, refs, types
from engine.abilities.node import Amount, Condition, Filter, Ref
from engine.abilities.terms import Verb, Zone
from engine.game.context import Context, holds, known, number
from engine.game.trace import Name, listed
from engine.game.wording.nodes import compared, described, is_not, who, zone_words

UNEXPLAINED = "its condition isn't met"
_EVENTS = {
    Verb.CAST: "number of such spells cast",
    Verb.DRAW: "number of cards drawn",
    Verb.DISCARD: "number of such cards discarded",
    Verb.SACRIFICE: "number of such permanents sacrificed",
    Verb.ATTACK: "number of such creatures that attacked",
    Verb.GAIN_LIFE: "life gained",
    Verb.LOSE_LIFE: "life lost",
    Verb.DAMAGE: "damage dealt",
}
_MOVES: dict[Zone | None, str] = {Zone.BATTLEFIELD: "entered", Zone.GRAVEYARD: "went to a graveyard", None: "left"}


def why_false(condition: Condition, context: Context) -> str:
    """A clause such as "the number of artifacts controlled by you is 2, not 3 or more"."""
    match condition:
        case conditions.AllOf(parts):
            return next((why_false(part, context) for part in parts if not holds(part, context)), UNEXPLAINED)
        case conditions.AnyOf(parts):
            return listed(list(dict.fromkeys(why_false(part, context) for part in parts)))
        case conditions.Holds(left, comparison, right) if words := _measured(left, context):
            return f"{words} is {number(left, context)}, not {compared(comparison, number(right, context))}"
        case conditions.Fits(what, wanted):
            return _unfit(what, wanted, context)
        case conditions.Untrue(conditions.Fits(what, wanted)) if len(found := known(what, context)) == 1:
            return UNEXPLAINED if isinstance(wanted, filters.Where) else is_not(filters.Not(wanted), found[0], context)
        case conditions.During() | conditions.Untrue(conditions.During()):
            state = context.game.state
            return f"it is the {state.step} of {Name(context.game.name(state.active)):'s} turn"
        case conditions.HadEarlierTurn():
            return "this is the first turn of the game"
    return UNEXPLAINED


def _unfit(what: Ref, wanted: Filter, context: Context) -> str:
    found = known(what, context)
    if len(found) != 1:
        return UNEXPLAINED
    if isinstance(wanted, filters.Where):
        return why_false(wanted.condition, context.testing(found[0]))
    if isinstance(wanted, filters.Ranks) and (words := _measured(wanted.measure, inner := context.testing(found[0]))):
        return f"{words} is {number(wanted.measure, inner)}, which doesn't compare as the text asks"
    return is_not(wanted, found[0], context)


def _measured(amount: Amount, context: Context) -> str | None:
    match amount:
        case amounts.Count(refs.All(wanted)):
            return f"the number of {_things(wanted, context)}"
        case amounts.StatOf(refs.All(wanted), stat, combine):
            return f"the {combine} {stat} of {_things(wanted, context)}"
        case amounts.StatOf(what, stat):
            return f"{Name(who(what, context)):'s} {stat}"
        case amounts.CountersOn(kind, what):
            return f"the number of {f'{kind} ' if kind else ''}counters on {who(what, context)}"
        case amounts.Kinds(quality, refs.All(wanted)):
            return f"the number of {quality}s among {_things(wanted, context)}"
        case amounts.ManaSymbols(colors):
            return "devotion to " + listed([color for color in types.COLORS if color in colors])
        case amounts.Party():
            return "the size of the party"
        case amounts.ManaSpent(_, kind, None):
            return "the mana spent" if kind is None else "the mana of that kind spent"
        case amounts.Occurrences(patterns.Does(verb), _, period) if verb in _EVENTS:
            return f"the {_EVENTS[verb]} {period}"
        case amounts.Occurrences(patterns.Moves(to=to), _, period) if to in _MOVES:
            return f"the number of such objects that {_MOVES[to]} {period}"
    return None


def _things(wanted: Filter, context: Context) -> str:
    parts = filters.conjuncts(wanted)
    words = [part.type for part in parts if isinstance(part, filters.HasType)]
    kinds = " ".join(word.lower() if word not in types.SUBTYPES else word for word in types.in_order(frozenset(words)))
    zones = [zone_words(part.zone) for part in parts if isinstance(part, filters.InZone) and part != filters.PERMANENT]
    holders = [described(part, context) for part in parts if isinstance(part, filters.ControlledBy | filters.OwnedBy)]
    head = "cards" if filters.CARD in parts else "permanents" if filters.PERMANENT in parts else "objects"
    said = len(words) + len(zones) + len(holders) + (head != "objects")
    return " ".join(filter(None, ["qualifying" * (said < len(parts)), kinds, head, *zones, *holders]))
