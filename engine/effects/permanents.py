"""Effects on the status, counters and attachments of permanents, and tokens."""

from engine.abilities import actions, refs, types
from engine.abilities.cards import DOUBLE_FACED, Card, Characteristics
from engine.abilities.node import Ref
from engine.abilities.terms import Verb, Zone
from engine.effects.filtering import counters_on
from engine.effects.references import available
from engine.effects.zones import entry_for
from engine.game import ask, events
from engine.game.context import Context, count, known, number, perform, possible, present, present_permanents, propose
from engine.game.event import Event
from engine.game.game import is_player
from engine.game.objects import Id
from engine.game.wording import events as say
from engine.game.wording import turn as say_turn
from engine.rules.activation_limits import is_summoning_sick
from engine.rules.commit import remove_from_combat
from engine.rules.copying import copy_values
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
    return game.on_battlefield(source) and game[source].tapped == effect.untap and not is_summoning_sick(game, source)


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


def _can_hold_counters(ref: Ref, context: Context) -> list[Id]:
    """A permanent that has died is a card that the effect wasn't about."""
    return [
        one
        for one in present(ref, context)
        if is_player(one) or context.game[one].zone in (Zone.BATTLEFIELD, Zone.EXILE, Zone.COMMAND)
    ]


@propose.register
def _put_counters(effect: actions.PutCounters, context: Context) -> list[Event]:
    things = _can_hold_counters(effect.on, context)
    return [
        events.CounterChange(
            verb=Verb.PUT_COUNTERS,
            actor=context.actor,
            subject=one,
            detail=effect.counters.kind,
            amount=count(effect.counters.amount, context.about(one) if isinstance(effect.on, refs.All) else context),
        )
        for one in things
    ]


@propose.register
def _remove_counters(effect: actions.RemoveCounters, context: Context) -> list[Event]:
    game, found = context.game, []
    for one in _can_hold_counters(effect.on, context):
        held = game.player(one).counters if is_player(one) else game[one].counters
        kinds = [effect.kind] if effect.kind else sorted(held)
        if effect.amount is not None and len(kinds) > 1:
            kinds = [ask.word(game, context.actor, "as the kind of counter to remove", kinds, context.source)]
        for kind in kinds:
            amount = (
                held.get(kind, 0) if effect.amount is None else min(held.get(kind, 0), count(effect.amount, context))
            )
            found.append(
                events.CounterChange(
                    verb=Verb.REMOVE_COUNTERS, actor=context.actor, subject=one, detail=kind, amount=amount
                )
            )
    return list(found)


@possible.register
def _remove_possible(effect: actions.RemoveCounters, context: Context) -> bool:
    needed = 0 if effect.amount is None else count(effect.amount, context)
    return any(counters_on(context.game, one, effect.kind) >= needed for one in available(effect.on, context) or ())


def token_card(token: actions.Token, context: Context) -> Card:
    subtypes = [word for word in token.order if word in token.types] or sorted(token.types & types.SUBTYPES)
    name = token.name or " ".join([*subtypes, "Token"])  # 111.4
    size = number(token.power, context), number(token.toughness, context)
    return Card((Characteristics(name, None, token.colors, token.types, token.abilities, *size),))


@propose.register
def _create(effect: actions.Create, context: Context) -> list[Event]:
    token, game = effect.token, context.game
    if isinstance(token, actions.Token):
        cards = [token_card(token, context)]
    else:
        originals = known(token.original, context)
        cards = [
            Card((copy_values(token, one, Characteristics(), context),))
            for one in originals
            if game.copiable(one).is_permanent
        ]  # 111.5
    entry = entry_for(effect.how, context)
    if effect.how.attached_to and entry.attached_to is None:
        cards = [card for card in cards if "Aura" not in card.whole.types]  # 303.4i
    return [
        events.CreateTokens(actor=context.actor, token=card, amount=count(effect.amount, context), entry=entry)
        for card in cards
    ]


@perform.register
def _emblem(effect: actions.CreateEmblem, context: Context) -> None:
    game = context.game
    game.create(
        Card((Characteristics(f"{game.name(context.source)} Emblem", abilities=effect.abilities),), "emblem"),
        context.actor,
        Zone.COMMAND,
    )
    game.say(say.EMBLEM, context.actor)


@propose.register
def _attach(effect: actions.Attach, context: Context) -> list[Event]:
    game = context.game
    things, hosts = present_permanents(effect.what, context), present(effect.to, context)[:1]
    return [
        events.Attachment(verb=Verb.ATTACH, actor=one, subject=host)
        for one in things
        for host in hosts
        if game[one].attached_to != host
        and not game.view(one).types.isdisjoint(("Aura", "Equipment", "Fortification"))
        and cant_attach(game, one, host) is None  # 701.3b
    ]


@propose.register
def _transform(effect: actions.Transform, context: Context) -> list[Event]:
    game, things = context.game, []
    for one in present_permanents(effect.what, context):
        thing, view, stack_id = game[one], game.view(one), context.frame.stack_id
        stale = (
            one == context.source
            and stack_id in game.state.objects
            and thing.timestamp > game[stack_id].timestamp
            and not context.frame.done
        )  # 701.27f
        bound = view.has("daybound") or view.has("nightbound")
        if (
            thing.card.layout in DOUBLE_FACED
            and not (thing.face_down or stale or bound)
            and thing.card.face(0 if thing.face == 1 else 1).is_permanent
        ):
            things.append(one)
    return _status(Verb.TRANSFORM, things, context)


@propose.register
def _turn_face(effect: actions.TurnFace, context: Context) -> list[Event]:
    game = context.game
    things = [one for one in present_permanents(effect.what, context) if game[one].face_down == effect.up]
    if effect.up:
        return _status(Verb.TURN_FACE_UP, [one for one in things if game[one].printed.is_permanent], context)
    return _status(Verb.TURN_FACE_DOWN, [one for one in things if game[one].card.layout not in DOUBLE_FACED], context)


@propose.register
def _phase_out(effect: actions.PhaseOut, context: Context) -> list[Event]:
    things = present_permanents(effect.what, context)
    return [events.StatusChange(verb=Verb.PHASE_OUT, actor=context.game.controller(one), subject=one) for one in things]


@perform.register
def _remove_from_combat(effect: actions.RemoveFromCombat, context: Context) -> None:
    for one in present_permanents(effect.what, context):
        context.game.say(say_turn.OUT_OF_COMBAT, one)
        remove_from_combat(context.game, one)


@propose.register
def _designate(effect: actions.Designate, context: Context) -> list[Event]:
    things = [one for one in present(effect.what, context) if is_player(one) or context.game.on_battlefield(one)]
    return [events.Designation(actor=context.actor, subject=one, detail=effect.designation) for one in things]
