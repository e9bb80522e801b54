"""Effects on the status and attachments of permanents."""

from engine.abilities import actions, conditions, filters, flow, permanent_actions, refs, status
from engine.abilities.cards import DOUBLE_FACED
from engine.abilities.rule_changes import CantBe
from engine.abilities.status import DoubleFaced
from engine.abilities.terms import Verb, Zone
from engine.effects.filtering import counters_on
from engine.effects.references import available
from engine.game import ask, events
from engine.game.context import Context, fits, known, number, perform, possible, present, present_permanents, propose
from engine.game.errors import Unsupported
from engine.game.event import Event
from engine.game.game import Game, is_player
from engine.game.objects import Id
from engine.game.trace import Phrase
from engine.game.wording import turn as say_turn
from engine.game.wording.events import tell
from engine.rules.activation_limits import too_new_to_tap
from engine.rules.combatants import remove_from_combat
from engine.rules.commit import commit
from engine.rules.durations import begin_effect
from engine.rules.immediate import HELD_PHASED_OUT, RETURNS_TAPPED
from engine.rules.moving import cant_attach


def _status(verb: Verb, things: list[Id], context: Context) -> list[Event]:
    return [events.StatusChange(verb=verb, actor=context.actor, subject=one) for one in things]


@propose.register(actions.Tap)
@propose.register(actions.Untap)
def _tap(effect: actions.Tap | actions.Untap, context: Context) -> list[Event]:
    tapping = isinstance(effect, actions.Tap)
    things = [one for one in present_permanents(effect.what, context) if context.game[one].tapped != tapping]
    return _status(Verb.TAP if tapping else Verb.UNTAP, things, context)


@possible.register(actions.Tap)
@possible.register(actions.Untap)
def _tap_possible(effect: actions.Tap | actions.Untap, context: Context) -> bool:
    things = available(effect.what, context)
    return things is not None and (
        not things or any(context.game[one].tapped != isinstance(effect, actions.Tap) for one in things)
    )


@propose.register
def _tap_symbol(effect: actions.TapSymbol, context: Context) -> list[Event]:
    return _status(Verb.UNTAP if effect.untap else Verb.TAP, [context.source], context)


@possible.register
def _tap_symbol_possible(effect: actions.TapSymbol, context: Context) -> bool:
    game, source = context.game, context.source
    return game.on_battlefield(source) and game[source].tapped == effect.untap and not too_new_to_tap(context)


@propose.register
def _loyalty(effect: actions.Loyalty, context: Context) -> list[Event]:
    change = number(effect.amount, context)
    verb = Verb.PUT_COUNTERS if change > 0 else Verb.REMOVE_COUNTERS
    return [
        events.CounterChange(
            verb=verb, actor=context.actor, subject=context.source, detail="loyalty", amount=abs(change), rule="606.4"
        )
    ]


@possible.register
def _loyalty_possible(effect: actions.Loyalty, context: Context) -> bool:
    return counters_on(context.game, context.source, "loyalty") + number(effect.amount, context) >= 0  # 606.6


@propose.register
def _attach(effect: actions.Attach, context: Context) -> list[Event]:
    game = context.game
    things, hosts = present_permanents(effect.what, context), present(effect.to, context)
    if len(hosts) > 1 and things:  # A replacement effect can make "the token" several.
        hosts = ask.some(game, context.actor, f"to attach {game.name(things[0])} to", hosts, source=context.source)
    moves = {
        one: host
        for one in things
        for host in hosts
        if game[one].attached_to != host
        and not game.view(one).types.isdisjoint(("Aura", "Equipment", "Fortification"))
        and cant_attach(game, one, host) is None  # 701.3b
    }
    left = [
        Event(verb=Verb.UNATTACH, actor=one, subject=old) for one in moves if (old := game[one].attached_to) is not None
    ]
    return [*left, *(events.Attachment(verb=Verb.ATTACH, actor=one, subject=host) for one, host in moves.items())]


@fits.register
def _new_host(wanted: status.NewHostFor, entity: Id, context: Context) -> bool:
    game, worn = context.game, present_permanents(wanted.attachment, context)
    return any(game[one].attached_to != entity and cant_attach(game, one, entity) is None for one in worn)


@propose.register
def _unattach(effect: status.Unattach, context: Context) -> list[Event]:
    hosts = {one: context.game[one].attached_to for one in present_permanents(effect.what, context)}
    return [
        events.Attachment(verb=Verb.UNATTACH, actor=one, subject=host)
        for one, host in hosts.items()
        if host is not None
    ]


@possible.register
def _unattach_possible(effect: status.Unattach, context: Context) -> bool:
    return any(context.game[one].attached_to is not None for one in available(effect.what, context) or ())


def _transformed_meanwhile(entity: Id, context: Context) -> bool:
    """701.27f: whether another effect has transformed the ability's source since the ability went on the stack."""
    game, ability = context.game, context.game.state.objects.get(context.frame.stack_id)
    if entity != context.source or ability is None or game[entity].timestamp <= ability.timestamp:
        return False
    turns = [event for event in game.this_turn if event.verb is Verb.TRANSFORM and event.subject == entity]
    return bool(turns) and turns[-1] not in context.frame.done


def _can_transform(entity: Id, context: Context) -> bool:
    thing, view = context.game[entity], context.game.view(entity)
    if thing.card.layout not in DOUBLE_FACED or thing.face_down or view.has("daybound") or view.has("nightbound"):
        return False
    return thing.card.face(0 if thing.face == 1 else 1).is_permanent and not _transformed_meanwhile(entity, context)


@propose.register
def _transform(effect: actions.Transform, context: Context) -> list[Event]:
    things = [one for one in present_permanents(effect.what, context) if _can_transform(one, context)]
    return _status(Verb.TRANSFORM, things, context)


@possible.register
def _transform_possible(effect: actions.Transform, context: Context) -> bool:
    things = [one for one in available(effect.what, context) or () if context.game.on_battlefield(one)]
    return any(_can_transform(one, context) for one in things)


@propose.register
def _turn_face(effect: actions.TurnFace, context: Context) -> list[Event]:
    game = context.game
    things = [one for one in present_permanents(effect.what, context) if game[one].face_down == effect.up]
    if effect.up:
        cards = [one for one in present(effect.what, context) if game[one].zone is Zone.EXILE and game[one].face_down]
        for card in cards:  # The event alone would leave an instant or sorcery face down, as it does a permanent.
            game.put(game[card]._replace(face_down=False))
        return _status(Verb.TURN_FACE_UP, cards + [one for one in things if game[one].printed.is_permanent], context)
    return _status(Verb.TURN_FACE_DOWN, [one for one in things if game[one].card.layout not in DOUBLE_FACED], context)


@propose.register
def _phase_out(effect: actions.PhaseOut, context: Context) -> list[Event]:
    things = present_permanents(effect.what, context)
    return [events.StatusChange(verb=Verb.PHASE_OUT, actor=context.game.controller(one), subject=one) for one in things]


@perform.register
def _phase_out_until(effect: status.PhaseOutUntilThisLeaves, context: Context) -> None:
    """610.4"""
    game, holder = context.game, known(refs.THIS, context)[0]
    if not game.on_battlefield(holder):
        return
    things = tuple(present_permanents(effect.what, context))
    perform(actions.PhaseOut(refs.Exactly(things)), context)
    game.state.link(holder, HELD_PHASED_OUT, *things)
    if effect.returns_tapped:
        game.state.link(holder, RETURNS_TAPPED, *things)
    until = flow.Duration(as_long_as=conditions.Fits(refs.Exactly((holder,)), filters.PERMANENT))
    begin_effect(game, context.frame, refs.Exactly(things), (CantBe(Verb.PHASE_IN),), until)


@perform.register
def _remove_from_combat(effect: actions.RemoveFromCombat, context: Context) -> None:
    for one in present_permanents(effect.what, context):
        context.game.say(say_turn.OUT_OF_COMBAT, one)
        remove_from_combat(context.game, one)


@fits.register
def _double_faced(wanted: DoubleFaced, entity: Id, context: Context) -> bool:
    """712.4: a meld card is one too."""
    return not is_player(entity) and context.game[entity].card.layout in (*DOUBLE_FACED, "meld")


_FLIPS = Phrase("event", "{0} flips.", "710.2", "deciding")


class Flipping(Event):
    verb: Verb = Verb.KEYWORD_ACTION
    detail: str = "flip"


@propose.register
def _flip(effect: permanent_actions.Flip, context: Context) -> list[Event]:
    game, things = context.game, present_permanents(effect.what, context)
    for one in things:
        if game[one].card.layout != "flip" or game.copiable(one).name != game[one].card.face(game[one].face).name:
            raise Unsupported(game.name(one), "flipping a copy of a flip card")
    return [Flipping(actor=context.actor, subject=one) for one in things if game[one].face != 1]


@commit.register
def _flipped(event: Flipping, game: Game) -> None:
    game.put(game[event.subject]._replace(face=1))


@tell.register
def _tell_flip(event: Flipping, game: Game) -> int:
    return game.say(_FLIPS, event.subject, event=event)
