"""The monarch, the initiative, the city's blessing, dungeons, the Ring, speed, day and night."""

from dataclasses import replace

from engine.abilities import actions, conditions, designations, filters, flow, patterns, refs
from engine.abilities.ability import Activated, Static
from engine.abilities.conditions import Fits, Holds, Untrue
from engine.abilities.designations import BLESSING, INITIATIVE, MONARCH, RING_BEARER, YOUR_RING_BEARER
from engine.abilities.filters import Designated, every
from engine.abilities.node import Ability, Filter, Pattern
from engine.abilities.replacements import AsItHappens, as_this_enters
from engine.abilities.terms import ON_BATTLEFIELD, Verb
from engine.oracle.checking import finish
from engine.oracle.grammar import Rule, mapped, table
from engine.oracle.phrases import ability, action, any_such, clause, compared, each, objects, qualifier, whose
from engine.oracle.topics.conditions import definite, simple
from engine.oracle.topics.events import DOER, happening, plain_event
from engine.oracle.topics.nouns import someone
from engine.oracle.topics.references import single


def _announced(detail: str, actor: Filter | None = None, subject: Filter | None = None) -> Pattern:
    return patterns.Does(Verb.KEYWORD_ACTION, actor, subject, detail)


_THE_MONARCH = every(filters.PLAYER, Designated(MONARCH))
_MAX_SPEED = filters.Compare("speed", "==", 4)
_held: Rule[Filter] = table(
    {"the initiative": Designated(INITIATIVE), "the city's blessing": Designated(BLESSING), "max speed": _MAX_SPEED}
)
_standing: Rule[Filter] = table(
    {"(is|are|'s) the monarch": Designated(MONARCH), "(isn't|aren't) the monarch": filters.Not(Designated(MONARCH))}
)
_standing.add("(has|have) $", lambda held: held, _held)
_standing.add("(doesn't|don't) have $", filters.Not, _held)
simple.add("$ $", Fits, someone, _standing)
qualifier.add("who $", lambda held: held, _standing)
simple.means("you're the monarch", Fits(refs.YOU, Designated(MONARCH)))
simple.means("you're not the monarch", Fits(refs.YOU, filters.Not(Designated(MONARCH))))
simple.means("there is no monarch", conditions.exists(_THE_MONARCH, "==", 0))
single.means("the monarch", refs.All(_THE_MONARCH))
single.means("the player who has the initiative", refs.All(every(filters.PLAYER, Designated(INITIATIVE))), penalty=-2)
action.means("become* the monarch", actions.Designate(refs.ACTOR, MONARCH))
action.means("take* the initiative", actions.Designate(refs.ACTOR, INITIATIVE))
action.add("exile $ until an opponent becomes the monarch", designations.ExileUntilNewMonarch, objects)
happening.means("become* the monarch", _announced(MONARCH, subject=DOER))
happening.means("take* the initiative", _announced(INITIATIVE, subject=DOER))

action.means("venture* into the dungeon", designations.Venture())
action.means("venture* into undercity", designations.Venture(undercity=True))
_completed: Rule[str] = table({"a dungeon": "", "tomb of annihilation": "Tomb of Annihilation"})
simple.add(
    "(you've|you have) completed $", lambda name: Holds(designations.DungeonsCompleted(name), ">=", 1), _completed
)
simple.add("you haven't completed $", lambda name: Holds(designations.DungeonsCompleted(name), "==", 0), _completed)
each.means("differently named dungeon* you've completed", designations.DungeonsCompleted())
happening.means("complete* a dungeon", _announced("complete a dungeon", DOER))
happening.means("venture* into the dungeon", _announced("venture", DOER))

clause.means("the ring tempts you", flow.By(refs.YOU, designations.RingTempts()))
single.means("your ring-bearer", refs.All(YOUR_RING_BEARER))
simple.add(
    "$ (is|'s) your ring-bearer", lambda what: conditions.exists(every(YOUR_RING_BEARER, filters.Is(what))), definite
)
simple.means("you don't control a ring-bearer", Untrue(conditions.exists(YOUR_RING_BEARER)))
simple.add(
    "the ring has tempted you $ times this game", lambda test: Holds(designations.TimesTempted(), *test), compared
)
simple.means("you chose a creature other than ~ as your ring-bearer", designations.ChoseRingBearer(filters.OTHER))
plain_event.means("the ring tempts you", _announced("be tempted", filters.IS_YOU))
plain_event.add(
    "you choose $ as your ring-bearer", lambda what: _announced(RING_BEARER, filters.IS_YOU, what), any_such
)

action.add(
    "reduce $ speed by 1 . this effect can't reduce their speed below 1",
    lambda who: designations.ChangeSpeed(who, -1),
    whose,
)


def _at_max_speed(found: Ability) -> Ability | None:
    """702.178b: such an ability works from the zone that it names."""
    done = finish(found)
    if not isinstance(found, Activated) or not isinstance(done, Activated) or done.zones == ON_BATTLEFIELD:
        return None
    return replace(found, only_if=(*found.only_if, Fits(refs.YOU, _MAX_SPEED)))


ability.include(mapped("max speed — $", _at_max_speed, ability), penalty=1)

_DAY, _NIGHT = conditions.ItIs("day"), conditions.ItIs("night")
_NEITHER = Untrue(conditions.AnyOf((_DAY, _NIGHT)))
simple.means("it's neither day nor night", _NEITHER)
ability.means(
    "if it's neither day nor night , it becomes day as ~ enters .",
    Static(refs.THIS, (as_this_enters(AsItHappens(flow.If(_NEITHER, actions.SetTime("day")))),)),
)
plain_event.means(
    "day becomes night or night becomes day",
    patterns.AnyEvent((_announced("change to night"), _announced("change to day"))),
)
simple.means("they're the monarch", Fits(refs.Pronoun(filters.PLAYER), Designated(MONARCH)))
