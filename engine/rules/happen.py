"""How a game changes: a batch of events is replaced, happens, and triggers abilities."""

from collections.abc import Iterable, Sequence

from engine.abilities.record import replace
from engine.abilities.replacements import Replace
from engine.abilities.terms import Verb, Zone
from engine.game import ask, limits
from engine.game.choices import Topic
from engine.game.context import Context, perform
from engine.game.errors import LimitExceeded
from engine.game.event import Event
from engine.game.events import AddMana, Attachment, CreateTokens, Damage, LifeChange, Move
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Id
from engine.game.wording import events as say
from engine.rules import durations, immediate
from engine.rules.commit import MarkDamage, commit, last_known
from engine.rules.damage_replacement import replace_damage
from engine.rules.designations import begin_stories
from engine.rules.in_force import forbidden_event
from engine.rules.moving import can_move
from engine.rules.replacement import Creation, FollowUp, Intent, LifeLost, creation_of, replace_event
from engine.rules.results import Unfolded, damage_results, toxic_results, unfold
from engine.rules.soulbond import break_pairs
from engine.rules.triggering import check_state_triggers, check_triggers

_SEEN_AFTERWARDS = (Verb.TURN_FACE_UP, Verb.TRANSFORM)
_LOOKED_BACK_ON = (Verb.DAMAGE, Verb.ATTACK, Verb.BLOCK, Verb.PUT_COUNTERS)
_CHECKED_BEFOREHAND = (Verb.CAST, Verb.ACTIVATE, Verb.ATTACK, Verb.BLOCK, Verb.TARGET, Verb.PLAY_LAND, Verb.BEGIN)


def happen(game: Game, proposed: Iterable[Event]) -> list[Event]:
    """Make simultaneous events happen, and give what really did."""
    if len(game.replacing) > limits.NESTED_EVENTS:
        raise LimitExceeded(f"Replacement effects nest more than {limits.NESTED_EVENTS} deep.")
    game.events_instead = game.events_instead + 1 if game.replacing else 0
    if game.events_instead > limits.EVENTS_INSTEAD_OF_ONE:
        raise LimitExceeded(f"One event would be replaced by more than the limit of {limits.EVENTS_INSTEAD_OF_ONE:,}.")
    inherited = game.replacing[-1] if game.replacing else frozenset()
    follow_ups: list[FollowUp] = []
    batch = (
        [replace(event, replaced_by=event.replaced_by | inherited) for event in proposed]
        if inherited
        else list(proposed)
    )
    game.spend(50 * len(batch))
    limits.check(tokens=sum(one.amount for one in batch if isinstance(one, CreateTokens)))
    final = _replaced(game, batch, follow_ups)
    if dealt := [event for event in final if isinstance(event, Damage)]:
        final += _results_of(game, dealt, follow_ups)
    if final:
        ordered = _in_graveyard_order(game, _without_repeats(final)) if len(final) > 1 else final
        final = _commit(game, ordered, follow_ups)
    _follow_up(game, follow_ups)
    return final


def intended(context: Context, deed: str, amount: int = 1, subject: Id = NOBODY) -> int:
    """How much of an action is left to take once effects have replaced it as a whole (121.2a, 616.1g)."""
    game, follow_ups = context.game, list[FollowUp]()
    if amount <= 0 or Replace not in game.board.rules:
        return amount
    inherited = game.replacing[-1] if game.replacing else frozenset()
    intent = Intent(deed=deed, actor=context.actor, subject=subject, amount=amount, replaced_by=inherited)
    left = sum(event.amount for event in replace_event(game, intent, follow_ups))
    _follow_up(game, follow_ups)
    return left


def _follow_up(game: Game, follow_ups: list[FollowUp]) -> None:
    for follow_up in follow_ups:
        context = Context(game, follow_up.frame)
        game.replacing += (follow_up.replaced_by,)
        try:
            with game.because(follow_up.cause):
                perform(follow_up.effect, context)
        finally:
            game.replacing = game.replacing[:-1]


def do(context: Context, proposed: Iterable[Event]) -> list[Event]:
    """`happen`, as a cost or an effect of the context's spell or ability."""
    source = NOBODY if context.paying else context.source
    done = happen(context.game, [replace(event, source=source) for event in proposed])
    context.frame = context.frame._replace(done=(*context.frame.done, *done))
    return done


def _replaced(game: Game, batch: Sequence[Event], follow_ups: list[FollowUp]) -> list[Event]:
    final: list[Event] = []
    if damage := [one for one in batch if isinstance(one, Damage) and _can_happen(game, one)]:
        for event in replace_damage(game, damage, follow_ups):
            final += _unfolded(game, event, follow_ups)
    for proposed in _with_tokens_together(game, batch):
        if isinstance(proposed, Damage) or not _can_happen(game, proposed):
            continue
        if isinstance(proposed, Move):
            game.arriving.add(proposed.new)
        for event in [proposed] if proposed.verb in _SEEN_AFTERWARDS else replace_event(game, proposed, follow_ups):
            final += _unfolded(game, event, follow_ups)
    return final


def _unfolded(game: Game, event: Event, follow_ups: list[FollowUp]) -> list[Event]:
    if event.amount <= 0 and not isinstance(event, MarkDamage):
        return []
    itself, contained = unfold(event, game)
    if not contained:
        return list(itself)
    inner = [
        replace(one, replaced_by=event.replaced_by, source=event.source if one.source == NOBODY else one.source)
        for one in contained
    ]
    return [*itself, *_replaced(game, inner, follow_ups)]


def _results_of(game: Game, dealt: Sequence[Damage], follow_ups: list[FollowUp]) -> list[Event]:
    """120.4c. What replaces a loss of life sees the life that is gained along with it."""
    results = [*damage_results(game, dealt), *toxic_results(game, dealt)]
    gains = _replaced(game, [one for one in results if one.verb is Verb.GAIN_LIFE], follow_ups)
    others = [
        LifeLost(**vars(one), regained=sum(gain.amount for gain in gains if gain.actor == one.actor))
        if type(one) is LifeChange and gains
        else one
        for one in results
        if one.verb is not Verb.GAIN_LIFE
    ]
    return [*_replaced(game, others, follow_ups), *gains]


def _with_tokens_together(game: Game, batch: Sequence[Event]) -> Sequence[Event]:
    creations = [one for one in batch if isinstance(one, CreateTokens) and one.amount > 0 and not one.detail]
    if not creations or Replace not in game.board.rules:
        return batch
    creators = dict.fromkeys(one.actor for one in creations)
    together = [creation_of(tuple(one for one in creations if one.actor == player)) for player in creators]
    return [*(one for one in batch if one not in creations), *together]


@unfold.register
def _each_kind_of_token(event: Creation, game: Game) -> Unfolded:
    return [], [replace(one, detail="settled") for one in event.parts]


def _can_happen(game: Game, event: Event) -> bool:
    if isinstance(event, MarkDamage):
        return True
    if event.amount <= 0 or (isinstance(event, Move) and not can_move(game, event)):
        return False
    reason = None if event.verb in _CHECKED_BEFOREHAND else forbidden_event(game, event)
    if reason:
        game.say(say.IMPOSSIBLE, event.subject, rule=" ".join(reason.rules), reason=reason.text)
    return reason is None


def _without_repeats(batch: list[Event]) -> list[Event]:
    """An object leaves its zone once, however many reasons it has (704.7)."""
    first = {event.subject: event for event in reversed(batch) if isinstance(event, Move)}
    return [event for event in batch if not isinstance(event, Move) or first[event.subject] is event]


def _in_graveyard_order(game: Game, batch: list[Event]) -> list[Event]:
    """404.3"""
    dying = {
        event.subject: event
        for event in batch
        if isinstance(event, Move) and event.to is Zone.GRAVEYARD and event.verb is not Verb.MILL
    }
    for owner in game.in_turn_order() if len(dying) > 1 else ():
        cards = [card for card in dying if game[card].owner == owner and not game[card].token]
        if len(cards) > 1:
            order = iter(
                ask.some(
                    game,
                    owner,
                    "to go into the graveyard first",
                    cards,
                    len(cards),
                    None,
                    topic=Topic.GRAVEYARD_ORDER,
                    open=False,
                )
            )
            batch = [
                dying[next(order)] if isinstance(event, Move) and event.subject in cards else event for event in batch
            ]
    return batch


def _commit(game: Game, batch: list[Event], follow_ups: list[FollowUp]) -> list[Event]:
    before = game.board
    game.state.last_known.update(
        {event.subject: last_known(game, event.subject) for event in batch if isinstance(event, Move)}
    )
    exiled = {event.new: event.subject for event in batch if isinstance(event, Move) and event.to is Zone.EXILE}
    told = [(event, None if event.subject in exiled else say.tell(event, game)) for event in batch]
    for event in batch:
        there = event.subject in game.state.objects or event.subject == NOBODY or is_player(event.subject)
        if there or isinstance(event, AddMana | Attachment):  # The mana's source, or the host, may be gone.
            commit(event, game)
        if isinstance(event, Move):
            game.arriving.discard(event.new)
    for event in batch:
        if event.subject in exiled:
            say.tell(event, game)
        if event.verb in _SEEN_AFTERWARDS:
            replace_event(game, event, follow_ups)  # 708.11, 712.20: its own abilities apply as it turns
    game.state.log += batch
    if game.state.board_reads_events:  # A static ability may ask what has happened this turn.
        game.changed()
    for event in (one for one in batch if one.verb in _LOOKED_BACK_ON):
        things = (
            one for one in (event.actor, event.subject) if one in game.state.objects or one in game.state.last_known
        )
        game.as_it_was[event] = {one: (game.view(one), game.controller(one)) for one in things}
    immediate.end_if_decided(game)
    check_triggers(game, told, before)
    settle(game)
    return batch


def settle(game: Game) -> None:
    """Do what happens at once after any change, without waiting for state-based actions."""
    while durations.end_lapsed(game):
        pass
    break_pairs(game)
    for consequence in (*immediate.CONSEQUENCES, begin_stories):
        if events := consequence(game):
            happen(game, events)
    check_state_triggers(game)
