"""Putting triggered abilities on the stack (603.3)."""

from collections import Counter

from engine.abilities import flow
from engine.abilities.node import find
from engine.abilities.terms import Zone
from engine.game import ask
from engine.game.choices import Option, Pick, Topic
from engine.game.errors import IllegalAction
from engine.game.events import Move
from engine.game.game import Game, is_player
from engine.game.objects import Frame, Id, Waiting
from engine.game.wording import stack as say
from engine.rules import announcing
from engine.rules.commit import last_known
from engine.rules.happen import happen
from engine.rules.modes import choose_modes


def put_triggers_on_stack(game: Game) -> bool:
    """In APNAP order. True if any were waiting."""
    waiting = game.state.waiting
    if not waiting:
        return False
    for player in game.in_turn_order():
        for trigger in _in_order(game, player, [one for one in waiting if one.frame.controller == player]):
            game.state.waiting = tuple([one for one in game.state.waiting if one is not trigger])
            _put_on_stack(game, trigger)
    done = set(map(id, waiting))
    game.state.waiting = tuple(one for one in game.state.waiting if id(one) not in done)
    return True


def _text(trigger: Waiting) -> str:
    return trigger.frame.ability.text if trigger.frame.ability else ""


def _in_order(game: Game, player: Id, triggers: list[Waiting]) -> list[Waiting]:
    """603.3b"""
    if len(triggers) < 2:
        return triggers
    options, texts = [], Counter(source for source, _ in {(one.frame.source, _text(one)) for one in triggers})
    for trigger in triggers:
        source, text = trigger.frame.source, _text(trigger)
        name = game.name(source)
        twin = texts[source] > 1
        label = f"{name}'s trigger" + f" “{text[:40]}”" * twin
        options.append(Option(label, source, (text.lower(), *["delayed"] * trigger.delayed), (name, text)))
    decision = Pick(
        player,
        Topic.TRIGGER_ORDER,
        "to go on the stack in that order",
        options,
        tuple(range(len(options))),
        len(options),
        len(options),
    )
    return [triggers[index] for index in ask.pick(game, decision)]


def _following_its_aura(game: Game, frame: Frame) -> Frame:
    """400.7f: an Aura's ability that triggers on its host's leaving finds the Aura in the graveyard."""
    if game.exists(frame.source) or is_player(frame.source) or not game.is_a(frame.source, "Aura"):
        return frame
    if not any(isinstance(event, Move) and event.subject == game[frame.source].attached_to for event in frame.trigger):
        return frame
    moves = (event for event in game.this_turn if isinstance(event, Move) and event.subject == frame.source)
    return frame._replace(done=(*frame.done, *(event for event in moves if event.to is Zone.GRAVEYARD)))


def _put_on_stack(game: Game, trigger: Waiting) -> None:
    for unread in find(trigger.effect, flow.UnreadEffect):
        game.unsimulated[game[trigger.frame.source].card.name, unread.words] = None
        return
    frame = _following_its_aura(game, trigger.frame)
    if trigger.delayed:
        frame = frame._replace(numbers={**frame.numbers, "delayed": 1})
    context = announcing.put_ability_on_stack(game, "triggered ability", frame)
    entity = context.frame.stack_id
    with game.because(trigger.cause):
        try:
            announcing.announce_targets(choose_modes(trigger.effect, context)[0], context)
        except IllegalAction as illegal:
            game.say(say.NO_TARGETS, entity, reason=illegal.reason.text)
            game.state.last_known[entity] = last_known(game, entity)
            game.take(entity)
            return
        words, targeted = announcing.targeting(game, entity)
        rule = "603.7" if trigger.delayed else frame.ability.rule if frame.ability else ""
        with game.because(
            game.say(
                say.ON_THE_STACK, frame.controller, entity, frame.source, rule=rule, how=words, text=_text(trigger)
            )
        ):
            happen(game, targeted)
