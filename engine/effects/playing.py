"""Playing cards as an effect resolves, and the permissions that effects leave behind."""

from itertools import takewhile

from engine.abilities import actions, filters, flow, refs
from engine.abilities import casting as nodes
from engine.abilities.ability import expand
from engine.abilities.node import Filter, find
from engine.abilities.rule_changes import MayPlay, SpellLimit, Way
from engine.abilities.terms import Verb, Zone
from engine.effects.references import available
from engine.game import ask
from engine.game.choices import Option
from engine.game.context import Context, fits, holds, number, perform, possible, present
from engine.game.errors import IllegalAction, require
from engine.game.events import Designation, Move
from engine.game.game import is_player
from engine.game.objects import Id
from engine.game.wording import stack as say
from engine.rules import casting, lands, permission
from engine.rules.durations import begin_effect
from engine.rules.happen import do

_IN_PLAY = (Zone.BATTLEFIELD, Zone.STACK)


def _faces_fitting(wanted: Filter, card: Id, context: Context) -> list[int]:
    game, found = context.game, []
    for face in permission.playable_faces(game, card):
        with permission.as_spell(game, context.actor, card, face):
            if not game.is_a(card, "Land") and fits(wanted, card, context):
                found.append(face)
    return found


@fits.register
def _as_spell(wanted: nodes.AsSpell, entity: Id, context: Context) -> bool:
    game = context.game
    if is_player(entity) or entity not in game.state.objects or game[entity].zone in _IN_PLAY:
        return False
    return bool(game[entity].card.name and _faces_fitting(wanted.spell, entity, context))


def _only(effect: actions.Cast) -> Filter | None:
    tests = [one.spell for one in find(effect.what, nodes.AsSpell)] + ([effect.only] if effect.only else [])
    return filters.every(*tests) if tests else None


def _faces(effect: actions.Cast, card: Id, context: Context) -> list[int]:
    game = context.game
    if is_player(card) or game[card].zone in _IN_PLAY or game[card].zone not in (effect.origins or Zone):
        return []
    faces, only = game[card].card.faces, _only(effect)
    if effect.transformed:
        return [1] * (len(faces) > 1)
    if only:
        return _faces_fitting(only, card, context)
    return [
        face
        for face in permission.playable_faces(game, card)
        if "Land" not in faces[face].types or (effect.lands and not lands.no_land_play(game, context.actor, card, face))
    ]


@possible.register
def _cast_possible(effect: actions.Cast, context: Context) -> bool:
    return any(_faces(effect, card, context) for card in available(effect.what, context) or ())


@perform.register
def _cast(effect: actions.Cast, context: Context) -> None:
    game, player = context.game, context.actor
    cards = [card for card in present(effect.what, context) if _faces(effect, card, context)]
    if len(cards) > 1 and not isinstance(effect.what, refs.Choose):
        cards = ask.some(game, player, "to cast, in that order", cards, 0, None, context.source)
    context.did = False
    for card in cards:
        if game.exists(card) and (faces := _faces(effect, card, context)):
            names = [game[card].card.faces[face].name for face in faces]
            choices = [(Option(name, words=(name.lower(),)), face) for name, face in zip(names, faces, strict=True)]
            face = ask.one_of(game, player, "to cast", choices, card) if len(choices) > 1 else faces[0]
            context.did |= _play(effect, card, face, context)


def _play(effect: actions.Cast, card: Id, face: int, context: Context) -> bool:
    game, player = context.game, context.actor
    snapshot, logged = game.snapshot(), len(game.state.log)
    try:
        if "Land" in game[card].card.faces[face].types:
            require(lands.no_land_play(game, player, card, face))
            lands.put_down(game, player, card, face)
        else:
            way = Way(effect.way, effect.costs, effect.extra, traits=effect.traits)
            casting.cast(game, player, card, face, permission.Permit(MayPlay(way=way, only=_only(effect)), context))
    except IllegalAction as illegal:
        game.restore(snapshot)
        game.say(say.NOT_CAST, card, rule=" ".join(illegal.reason.rules), reason=illegal.reason.text)
        return False
    own = [
        event
        for event in game.state.log[logged:]
        if event.verb is Verb.CAST or (isinstance(event, Move) and event.subject == card)
    ]
    context.frame = context.frame._replace(done=(*context.frame.done, *own))
    return True


def may_cast_free(card: Id, context: Context, only: Filter = filters.ANYTHING) -> None:
    wanted = filters.every(filters.Is(refs.Exactly((card,))), nodes.AsSpell(only))
    perform(flow.May(actions.Cast(refs.All(wanted), ())), context)


@holds.register
def _still_exiled(condition: nodes.StillExiled, context: Context) -> bool:
    game = context.game
    return any(not is_player(one) and game[one].zone is Zone.EXILE for one in present(condition.what, context))


@holds.register
def _last_exiled(condition: nodes.LastExiled, context: Context) -> bool:
    exiled = context.game.state.linked.get((context.source, "exiled"), ())
    return bool(exiled) and exiled[-1] in context.frame.named.get(refs.EACH.name, ())


@holds.register
def _not_yet_cast(condition: nodes.NotYetCast, context: Context) -> bool:
    exiled, log = context.trail(context.source)[-1], context.game.state.log
    spells = {event.new for event in log if isinstance(event, Move) and event.subject == exiled}
    return not any(event.verb is Verb.CAST and event.subject in spells for event in log)


@fits.register
def _nth_cast(wanted: nodes.NthCast, entity: Id, context: Context) -> bool:
    game = context.game
    if not fits(filters.CastFrom(), entity, context) or (wanted.own_turn and not game.is_active(context.you)):
        return False
    casts = [event for event in game.this_turn if event.verb is Verb.CAST and fits(wanted.caster, event.actor, context)]
    earlier = takewhile(lambda spell: spell != entity, (event.subject for event in casts))
    return sum(fits(wanted.kind, spell, context) for spell in earlier) == wanted.number - 1


@number.register
def _cast_this_game(amount: nodes.CastThisGame, context: Context) -> int:
    casts = (event for event in context.game.state.log if event.verb is Verb.CAST and event.actor == context.you)
    return sum(fits(amount.kind, event.subject, context) for event in casts)


@perform.register
def _limit_further(effect: nodes.LimitFurtherSpells, context: Context) -> None:
    already = sum(event.verb is Verb.CAST and event.actor == context.you for event in context.game.this_turn)
    perform(flow.Apply(refs.YOU, (SpellLimit(filters.SPELL, already + effect.most),), flow.THIS_TURN), context)


def let_play_from_exile(card: Id, rule: MayPlay, context: Context) -> None:
    exiled = refs.Exactly((card,))
    begin_effect(context.game, context.frame, exiled, (rule,), flow.Duration(as_long_as=nodes.StillExiled(exiled)))


@perform.register
def _cast_later(effect: nodes.CastLater, context: Context) -> None:
    game = context.game
    for card in present(effect.what, context):
        if not is_player(card) and game[card].zone is Zone.EXILE:
            owner = refs.Exactly((game[card].owner,))
            ways = [effect.way] if effect.way or not effect.printed_cost else []
            for ability in expand(game[card].printed.abilities) if effect.printed_cost else ():
                ways += [one.way for one in find(ability, nodes.CastLater) if one.designation == effect.designation]
            for way in ways:
                let_play_from_exile(card, MayPlay(owner, lands=False, way=way, later=True), context)
            do(context, [Designation(actor=context.actor, subject=card, detail=effect.designation)])
