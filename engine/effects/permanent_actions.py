"""Keyword actions on permanents (701)."""

from collections.abc import Sequence

from engine.abilities import actions, amounts, changes, conditions, filters, flow, patterns, refs
from engine.abilities import permanent_actions as keyword_actions
from engine.abilities.ability import Static
from engine.abilities.node import Quantity, find
from engine.abilities.rule_changes import Cant, CantActivate, StaysTapped
from engine.abilities.terms import Step, Verb, Zone
from engine.effects.counters import counter_change, counters_of
from engine.game import ask, events
from engine.game.context import Context, count, known, perform, possible, present_permanents, select
from engine.game.event import Event
from engine.game.game import is_player
from engine.game.objects import NOBODY, Casting, Id
from engine.game.trace import Phrase
from engine.keywords.table import plain
from engine.rules.designations import confer
from engine.rules.durations import begin_effect
from engine.rules.happen import do, intended

_DETAINED = Phrase(
    "event",
    "{0} is detained: until {1:'s} next turn it can't attack, block or have its abilities activated.",
    "701.35a",
)
_EXERTED = Phrase("event", "{1} {1:exert} {0}, so it won't untap in {1:their} next untap step.", "701.43a", "deciding")
_PROLIFERATES = Phrase("event", "{0} {0:proliferate}.", "701.34a")
_NOT_AGAIN = Phrase("note", "{0} is already monstrous, so nothing happens.", "701.37a", "deciding")
_SUSPECTS_CANT_BLOCK = Static(refs.THIS, (Cant(Verb.BLOCK),), text="Been suspected", rule="701.60c")
_BAD_COUNTERS = ("poison", "rad", "stun", "age")


def announce(context: Context, name: str, subjects: Sequence[Id] = (NOBODY,)) -> None:
    do(context, [Event(verb=Verb.KEYWORD_ACTION, actor=context.actor, subject=one, detail=name) for one in subjects])


def _only(entity: Id) -> refs.Exactly:
    return refs.Exactly((entity,))


@perform.register
def _performed(effect: keyword_actions.Performed, context: Context) -> None:
    for size in find(effect, amounts.Once):  # X is settled before the first step changes anything (608.2h).
        count(size, context)
    perform(effect.effect, context)
    subjects = select(effect.subject, context) if effect.subject else ()
    announce(context, effect.name, subjects or (NOBODY,))


@possible.register
def _performed_possible(effect: keyword_actions.Performed, context: Context) -> bool:
    return effect.name != "blight" or possible(effect.effect, context)  # 701.68b


@perform.register
def _proliferate(effect: keyword_actions.Proliferate, context: Context) -> None:
    game, player = context.game, context.actor
    if not intended(context, "proliferate"):
        return

    def worthwhile(entity: Id) -> bool:
        harmful = any(kind[0] == "-" or kind in _BAD_COUNTERS for kind in counters_of(game, entity))
        return game.are_opponents(player, game.controller(entity)) == harmful

    holders = [one for one in (*game.permanents(), *game.in_turn_order()) if counters_of(game, one)]
    holders.sort(key=lambda one: not worthwhile(one))
    usual = sum(map(worthwhile, holders))
    chosen = ask.some(game, player, "to proliferate", holders, 0, None, context.source, usual=usual)
    given = {  # 701.34b: a team shares its poison counters.
        (game.team(one)[0] if kind == "poison" and is_player(one) else one, kind): one
        for one in chosen
        for kind in counters_of(game, one)
    }
    with game.because(game.say(_PROLIFERATES, player)):
        do(context, [counter_change(context, one, kind, 1) for (_, kind), one in given.items()])
        announce(context, "proliferate")


@perform.register
def _monstrosity(effect: keyword_actions.Monstrosity, context: Context) -> None:
    game, size = context.game, count(effect.size, context)
    for one in present_permanents(refs.THIS, context):
        if "monstrous" in game[one].designations:
            game.say(_NOT_AGAIN, one)
            continue
        if isinstance(effect.size, Quantity) and (effect.size == amounts.X() or find(effect.size, amounts.X)):
            game.put(game[one]._replace(casting=(game[one].casting or Casting())._replace(x=size)))  # 701.37c
        do(context, [counter_change(context, one, "+1/+1", size), confer(context.actor, one, "monstrous")])


@perform.register
def _endure(effect: keyword_actions.Endure, context: Context) -> None:
    game, size = context.game, count(effect.size, context)
    spirit = actions.Token(frozenset({"Creature", "Spirit"}), frozenset({"white"}), size, size)
    for one in known(effect.what, context) if size else ():  # 701.63b
        inner = Context(game, context.frame._replace(actor=game.controller(one)))
        action = f"put counters on {game.name(one)} rather than create a Spirit"
        if game.on_battlefield(one) and ask.yes_or_no(game, inner.actor, action, context.source, words=("counters",)):
            do(inner, [counter_change(inner, one, "+1/+1", size)])
        else:
            perform(actions.Create(1, spirit), inner)
        announce(inner, "endure", (one,))


@possible.register
def _endure_possible(effect: keyword_actions.Endure, context: Context) -> bool:
    return True


@perform.register
def _earthbend(effect: keyword_actions.Earthbend, context: Context) -> None:
    animated = (
        changes.AddTypes(frozenset({"Land", "Creature"})),
        changes.Gain((plain.keywords["haste"](),)),
        changes.SetSize(0, 0),
    )
    size = count(effect.size, context)
    for land in map(_only, present_permanents(effect.land, context)):
        perform(flow.Apply(land, animated), context)
        perform(actions.PutCounters(actions.Counters("+1/+1", size), land), context)
        gone = tuple(patterns.Moves(filters.Is(land), Zone.BATTLEFIELD, to) for to in (Zone.GRAVEYARD, Zone.EXILE))
        back = actions.Put(land, Zone.BATTLEFIELD, actions.Arrival(tapped=True))
        perform(flow.When(patterns.AnyEvent(gone), back), context)
        announce(context, "earthbend", land.ids)


@perform.register
def _detain(effect: keyword_actions.Detain, context: Context) -> None:
    game, things = context.game, present_permanents(effect.what, context)
    bans = (Cant(Verb.ATTACK), Cant(Verb.BLOCK), CantActivate(refs.All(filters.PLAYER), even_mana=True))
    for one in things:
        game.say(_DETAINED, one, context.you)
        begin_effect(game, context.frame, _only(one), bans, flow.Duration("next turn begins", _only(context.you)))
    announce(context, "detain", things)


@perform.register
def _exert(effect: keyword_actions.Exert, context: Context) -> None:
    game, player, things = context.game, _only(context.actor), present_permanents(effect.what, context)
    for one in things:
        game.say(_EXERTED, one, context.actor)
        while_theirs = refs.All(filters.every(filters.Is(_only(one)), filters.ControlledBy(player)))
        until = flow.Duration("next step ends", player, Step.UNTAP)
        begin_effect(game, context.frame, while_theirs, (StaysTapped(),), until)
    announce(context, "exert", things)


@possible.register
def _exert_possible(effect: keyword_actions.Exert, context: Context) -> bool:
    return isinstance(effect.what, refs.Choose) or bool(present_permanents(effect.what, context))  # 701.43c


@perform.register
def _suspect(effect: keyword_actions.Suspect, context: Context) -> None:
    game, before = context.game, len(context.frame.done)
    perform(actions.Designate(effect.what, "suspected"), context)
    gained = changes.Gain((plain.keywords["menace"](), _SUSPECTS_CANT_BLOCK))
    for event in context.frame.done[before:]:
        if isinstance(event, events.Designation):
            suspect = _only(event.subject)
            until = flow.Duration(as_long_as=conditions.Fits(suspect, filters.Designated("suspected")))
            begin_effect(game, context.frame, suspect, (gained,), until)


@perform.register
def _time_travel(effect: keyword_actions.TimeTravel, context: Context) -> None:
    game, player = context.game, context.actor
    suspended = [one for one in game.zone(Zone.EXILE, player) if game.view(one).has("suspend")]
    timed = [one for one in (*suspended, *game.permanents(player)) if "time" in game[one].counters]
    changed = []
    for one in ask.some(game, player, "to time travel", timed, 0, None, context.source):
        ways = ("remove", "add") if one in suspended else ("add", "remove")
        way = ask.word(game, player, f"for a time counter on {game.name(one)}", ways, context.source)
        changed.append(counter_change(context, one, "time", 1 if way == "add" else -1))
    do(context, changed)
    announce(context, "time travel")
