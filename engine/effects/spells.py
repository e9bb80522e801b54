"""Countering, copying and casting spells."""

from engine.abilities import actions, flow, refs
from engine.abilities.cards import Card
from engine.abilities.rule_changes import Way
from engine.abilities.terms import Verb, Zone
from engine.effects.control_flow import repeats
from engine.effects.filtering import stat_of
from engine.game import ask
from engine.game.choices import Option, Topic
from engine.game.context import Context, count, known, perform, present, propose
from engine.game.errors import IllegalAction
from engine.game.event import Event
from engine.game.events import Move
from engine.game.objects import Casting, Id
from engine.game.wording import stack as say
from engine.rules import announcing, casting, permission
from engine.rules.happen import do
from engine.rules.moving import move
from engine.rules.targets import legal_targets, targets_in


@propose.register
def _counter(effect: actions.Counter, context: Context) -> list[Event]:
    game = context.game
    spells = [one for one in present(effect.what, context) if one in game.stack]
    return [move(game, one, effect.to, Verb.COUNTER, context.actor, position=effect.position) for one in spells]


@perform.register
def _copy(effect: actions.Copy, context: Context) -> None:
    game, copies = context.game, []
    for original in known(effect.what, context):
        for _ in repeats(count(effect.times, context)):
            game.say(say.COPIES, context.actor, original)
            copies.append(
                _copy_on_stack(original, effect.new_targets, context)
                if game[original].stacked
                else _copy_card(original, context)
            )
    context.name(effect.name, copies)


def _copy_card(original: Id, context: Context) -> Id:
    """707.12"""
    game = context.game
    copy = game.create(game[original].card, context.actor, game[original].zone)
    game.put(copy._replace(copy=True))
    return copy.id


def _copy_on_stack(original: Id, new_targets: bool, context: Context) -> Id:
    """707.10: with its modes, targets, X and paid costs, but it isn't cast and no mana was spent on it."""
    game, player, thing = context.game, context.actor, context.game[original]
    assert thing.stacked is not None
    copy = game.create(Card((game.copiable(original),)) if thing.face_down else thing.card, player, Zone.STACK)
    source = thing.stacked.frame.source if thing.is_ability else copy.id
    frame = thing.stacked.frame._replace(source=source, controller=player, stack_id=copy.id)
    paid = thing.casting and Casting(paid=thing.casting.paid, x=thing.casting.x, spent=())
    game.put(
        copy._replace(
            copy=True,
            face=-1 if thing.face_down else thing.face,
            casting=paid,
            stacked=thing.stacked._replace(frame=frame),
        )
    )
    if (
        new_targets
        and thing.stacked.targets
        and ask.yes_or_no(
            game, player, f"choose new targets for {game.name(copy.id)}", copy.id, False, words=("object",)
        )
    ):
        choose_new_targets(copy.id, player, context)
    do(context, [Event(verb=Verb.COPY, actor=player, subject=copy.id), *announcing.targeting(game, copy.id)[1]])
    return copy.id


def choose_new_targets(entity: Id, player: Id, context: Context) -> None:
    """115.7d: any target may be left as it is, even an illegal one."""
    game, stacked = context.game, context.game[entity].stacked
    assert stacked is not None
    own, parts = Context(game, stacked.frame), []
    for part in stacked.parts:
        targets, shares = dict(part.targets), dict(part.shares)
        for target, harmful in targets_in(part.effect, own):
            chosen = list(targets.get(target.name, ()))
            for place, old in enumerate(chosen):
                others = [one for one in legal_targets(target, own) if one not in chosen]
                options = [*ask.sensibly_ordered(game, player, others, harmful), old]
                chosen[place] = ask.some(
                    game, player, f"as the target of {game.name(entity)}", options, source=entity, topic=Topic.TARGET
                )[0]
                if old in shares:
                    shares[chosen[place]] = shares.pop(old)
            targets[target.name] = tuple(chosen)
            own.name(target.name, chosen)
        parts.append(part._replace(targets=targets, shares=shares))
    announcing.record(own, parts)


@perform.register
def _cast(effect: actions.Cast, context: Context) -> None:
    game, player = context.game, context.actor
    context.did = False
    for card in present(effect.what, context):
        printed = game[card].card
        faces = [1] if effect.transformed else permission.playable_faces(game, card)
        choices = [
            (Option(printed.faces[face].name, words=(printed.faces[face].name.lower(),)), face)
            for face in faces
            if face < len(printed.faces)
        ]
        if not choices or game[card].zone in (Zone.BATTLEFIELD, Zone.STACK):
            continue
        face = ask.one_of(game, player, "to cast", choices, card) if len(choices) > 1 else choices[0][1]
        snapshot, logged = game.snapshot(), len(game.state.log)
        try:
            casting.cast(game, player, card, face, Way(effect.way, effect.costs))
        except IllegalAction as illegal:
            game.restore(snapshot)
            game.say(say.NOT_CAST, card, rule=" ".join(illegal.reason.rules), reason=illegal.reason.text)
            continue
        own = [
            event
            for event in game.state.log[logged:]
            if event.verb is Verb.CAST or (isinstance(event, Move) and event.subject == card)
        ]
        context.frame, context.did = context.frame._replace(done=(*context.frame.done, *own)), True


@perform.register
def _cascade(effect: actions.Cascade, context: Context) -> None:
    game, exiled = context.game, []
    limit = stat_of(game, context.source, "mana value")
    while library := game.zone(Zone.LIBRARY, context.you):
        moved = [event.new for event in do(context, [move(game, library[-1], Zone.EXILE)]) if isinstance(event, Move)]
        exiled += moved
        if not moved:
            break
        if (
            game.view(moved[0]).name
            and not game.is_a(moved[0], "Land")
            and stat_of(game, moved[0], "mana value") < limit
        ):
            perform(flow.May(actions.Cast(refs.Exactly((moved[0],)), ())), context)
            break
    do(context, [move(game, card, Zone.LIBRARY, position=-1) for card in exiled if game.exists(card)])
